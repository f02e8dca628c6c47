# `seat` is 0 if the decision maker moves first. `moves` has the actions of each turn: three at the first (only `opening`
# needs the third), three at the second and two at the third, each followed by one that ends the game, and two at the
# fourth. Payoffs are drawn without regard to the moves, so `stakes` calls them scores rather than profits.
# `deal` is what is bargained over, `deal_units` the size of its amounts, and `no_deal` where the fallbacks come from.
include: [_trees.yaml]

defaults:
  words: {deal_units: thousands of dollars, no_deal: each side takes up its next best opportunity}

added_stories: {types: [outcome, payoff, bargaining], levels: [1, 2, 3]}

fragments:
  working: |
    {% set text = TreeText(seat, other, moves) %}
    Work back from the last decisions, with each mover foreseeing the later choices:

    {% include "best_moves" %}

    So play runs "{{ text.path(played) }}"

types:
  outcome:
    question: |
      {% include "game" %}
      Which sequence of moves does backward induction predict?
    option: "{{ text.path(option)|cap }}"
    explanation: '{% include "working" %} and ends there.'
    free:
      shape: the moves in the order played, worded as in the table and separated by commas
      answers:
        - '{{ text.path(option).replace(" →", ",")|cap }}'
        - "{% for action in option %}{{ text.players[loop.index0 % 2].whom }}: {{ moves[loop.index0][action] }}; {% endfor %}"
        - "{% for action in option %}to {{ moves[loop.index0][action] }}, {% endfor %}"
  payoff:
    question: |
      {% include "game" %}
      If play follows backward induction, what is {{ text.players[asked].whose }} payoff?
    option: "{{ option }}"
    free:
      shape: the exact number, in the units in which the payoffs are given
    explanation: '{% include "working" %} and {{ text.players[asked].whose }} payoff is {{ answer }}.'
  bargaining:
    question: |
      {% set players = parties(seat, other) %}
      {{ deal }} The two sides take turns proposing a split, for at most {{ talks.sums|length|word }} rounds. An
      accepted offer ends the talks, and a refusal leads to the next round. All amounts are in {{ deal_units }}.

      {% for total in talks.sums %}
      - In round {{ loop.index }}, the sum to be divided is {{ total }}, and it is {{ players[loop.index0 % 2].whose }} turn to propose.
      {% endfor %}

      If an offer is accepted, each side's payoff is just its share. If the last offer is refused, {{ no_deal }}. The
      payoffs are then {{ talks.fallbacks[0] }} for {{ players[0].whom }} and {{ talks.fallbacks[1] }} for
      {{ players[1].whom }}. Each side maximizes its own payoff, with no discounting, cannot commit to a later move, and
      accepts an offer when indifferent. All this is common knowledge.

      If play follows backward induction, what is {{ players[asked].whose }} payoff?
    option: "{{ option }}"
    free:
      shape: the exact number of {{ deal_units }}
    explanation: |
      {% set players = parties(seat, other) %}
      Work back from the last round. Each proposer offers just what the other side would get by refusing, and keeps the
      rest:

      {% for turn in range(splits|length)|reverse %}{% set given = splits[turn][1 - turn % 2] %}
      - In round {{ turn + 1 }}, refusing would bring {{ players[1 - turn % 2].whom }} {{ given }}, which leaves
        {{ talks.sums[turn] }} - {{ given }} = {{ splits[turn][turn % 2] }} for {{ players[turn % 2].whom }}.
      {% endfor %}

      The first offer is accepted, so {{ players[asked].whose }} payoff is {{ answer }}.
  opening:
    question: |
      {% include "game" %}
      Which first move does backward induction predict?
    option: "{{ text.move(0, option)|cap }}"
    explanation: '{% include "working" %}, and the first move is to {{ text.move(0, key) }}.'
    free:
      shape: the first move, worded as in the table
      answers: ["To {{ moves[0][option] }}"]

stories:
  - number: 1
    domain: retail
    role: grocer
    setup: >-
      <Name> <owns> a country store a few miles from a college town with one supermarket.
      {% if type != "bargaining" %}The store is looking at sites for a branch in town, and the supermarket is following the plan closely.{% endif %}
    words:
      seat: 0
      other: the supermarket
      deal: >-
        The school district wants the two stores to supply its kitchens together, but trims the order for as long as
        they fail to agree on how to share the profit.
      no_deal: each store takes on other customers instead
      stakes: Payoffs are utility scores, which reflect each owner's long-term plans as well as profit.
      moves:
        - [open downtown, open by the highway, open near the college, stay out]
        - [cut prices, extend opening hours, add a deli, buy the new branch]
        - [stock local produce, stock imported foods, sell the branch]
        - [mail coupons, start home delivery]

  - number: 2
    domain: retail
    role: shopkeeper
    setup: >-
      <Name> <sells> books from a rented shop in an old market hall.
      {% if type != "bargaining" %}The lease is up for renewal. The landlord takes a share of sales as well as rent, so
      each side has a stake in what the other does with the premises.{% endif %}
    words:
      seat: 1
      other: the landlord
      deal: >-
        A film crew wants to use the shop for a few weeks, which takes the consent of both tenant and landlord. The fee
        that the two would share falls as the crew moves scenes elsewhere.
      deal_units: hundreds of dollars
      no_deal: the shop stays open as usual for those weeks
      stakes: The table gives each side's utility, which takes in risk and effort as well as income.
      moves:
        - [offer a long lease, offer a short lease, offer a rolling lease, sell the building]
        - [add a cafe, add a children's room, add a record section, move out]
        - [redo the facade, pave the parking lot, buy out the lease]
        - [open on Sundays, open in the evenings]

  - number: 3
    domain: technology
    role: software developer
    setup: >-
      <Name> <sells> a scheduling app through a large online platform.
      {% if type != "bargaining" %}The platform earns commission on the app but also has products of its own to promote,
      and both sides are planning next year's releases.{% endif %}
    words:
      seat: 0
      other: the platform
      deal: >-
        A hospital chain would pay for a package that combines the app with the platform's services, but its budget
        shrinks while the two suppliers argue over their shares.
      no_deal: each side spends the time on smaller clients instead
      stakes: Payoffs are scores for how well an outcome serves each side's goals.
      moves:
        - [build a tablet version, build a watch version, build a desktop version, license the code out]
        - [feature the app, bundle the app, launch a rival app, buy the app]
        - [charge a subscription, carry ads, sell the business]
        - [promote the app in search, cut the commission]

  - number: 4
    domain: technology
    role: engineer
    setup: >-
      <Name> <designs> image sensors and <holds> patents that a camera maker could use in its next model.
      {% if type != "bargaining" %}Nothing is under contract, so the project advances one decision at a time.{% endif %}
    words:
      seat: 1
      other: the camera maker
      deal: >-
        A license would create a profit to be shared, but that profit shrinks with every delay as rival cameras near
        the market.
      no_deal: the camera maker uses an older sensor and the patents are licensed elsewhere
      stakes: Payoffs are utility scores, which reflect reputation and time as well as money.
      moves:
        - [plan a compact model, plan a studio model, plan a waterproof model, keep the old model]
        - [design for speed, design for low light, design for resolution, take another client]
        - [assemble in house, outsource assembly, sell the project]
        - [tune the sensor for stills, tune the sensor for video]

  - number: 5
    domain: agriculture
    role: fruit grower
    setup: >-
      <Name> <grows> fruit and <sends> each harvest to a nearby packing house.
      {% if type != "bargaining" %}One field is due for replanting, and the two sides will make their decisions in turn
      over the coming seasons.{% endif %}
    words:
      seat: 0
      other: the packing house
      deal: >-
        This year's crop is waiting to be packed, and it loses value while the two sides haggle over the proceeds.
      no_deal: the fruit goes for juice and the packing house fills its line with another crop
      stakes: The payoffs are utility scores, which weigh income against risk, debt and work.
      moves:
        - [plant pears, plant cherries, plant plums, rent out the field]
        - [build a cold store, build a juice line, build a cannery, lease the field]
        - [go organic, farm conventionally, sell the orchard]
        - [sell abroad, sell at home]

  - number: 6
    domain: agriculture
    role: rancher
    setup: >-
      <Name> <grazes> cattle beside a creek, just downstream from a vineyard.
      {% if type != "bargaining" %}The two properties draw on the same water, so every change to one affects the
      other.{% endif %}
    words:
      seat: 1
      other: the vineyard
      deal: >-
        The county will pay a joint grant if both properties leave the land along the creek unfarmed. The grant is cut
        each time a deadline passes without an agreement on how to share it.
      no_deal: both sides go on farming that land
      stakes: Payoffs are utility scores that reflect income, workload and the risk of a dry year.
      moves:
        - [dig a pond, drill a well, build a weir, leave things as they are]
        - [grow alfalfa, enlarge the herd, switch to sheep, lease out the pasture]
        - [plant the hillside, plant the creek bank, sell the water right]
        - [irrigate in spring, irrigate in summer]

  - number: 7
    domain: entertainment
    role: concert promoter
    setup: >-
      <Name> <is> considering a new summer festival in a city where an arena already books most touring acts.
      {% if type != "bargaining" %}The two programs would compete for audiences, though a busy season can also bring
      visitors to both.{% endif %}
    words:
      seat: 0
      other: the arena
      deal: >-
        A sponsor would back a joint program, but will pay less the longer the two sides take to agree on how to share
        the money.
      no_deal: each side finds a smaller sponsor of its own
      stakes: The table scores each outcome for each side, counting prestige and risk as well as profit.
      moves:
        - [announce a June date, announce an August date, announce a September date, stick to club shows]
        - [book rock acts, book comedians, book ice shows, host a trade fair all summer]
        - [use the park, use the waterfront, sell the festival]
        - [offer season passes, offer family tickets]

  - number: 8
    domain: entertainment
    role: novelist
    setup: >-
      A film studio holds an option on <name's> latest book.
      {% if type != "bargaining" %}The agreement gives each side a say at different stages of the adaptation.{% endif %}
    words:
      seat: 1
      other: the studio
      deal: >-
        A streaming service has bid for the rights, which neither side can sell alone. Its bid drops as interest in the
        book fades.
      no_deal: the sale is off and each side keeps the rights that it has
      stakes: Payoffs are utility scores, since both sides care about acclaim as well as earnings.
      moves:
        - [develop a film, develop a series, develop a musical, resell the option]
        - [write the script, name a screenwriter, name a director, buy the rights back]
        - [cast stars, cast newcomers, sell the production]
        - [publish a sequel, publish a prequel]

  - number: 9
    pool: example
    domain: transport
    role: ferry operator
    setup: >-
      <Name> <has> a spare boat and could put it on a coastal route now served only by a bus company.
      {% if type != "bargaining" %}Each side can see the other's timetable as soon as it changes.{% endif %}
    words:
      seat: 0
      other: the bus company
      deal: >-
        A combined boat and bus ticket would bring in extra money, but less of the season is left after each round of
        talks.
      no_deal: each side runs a summer promotion of its own instead
      stakes: Payoffs are utility scores that reflect both profit and risk.
      moves:
        - [sail at rush hour, sail at midday, sail on weekends, charter the boat out]
        - [add an express, lower bus fares, add more stops, sell the route]
        - [carry bicycles, carry freight, sell the boat]
        - [serve the pier, serve the rail station]

  - number: 10
    pool: example
    domain: food
    role: baker
    setup: >-
      <Name> <has> a pastry shop across the square from a hotel.
      {% if type != "bargaining" %}The hotel is rethinking its ground floor. The two businesses share many customers, and
      each adjusts to whatever the other has just done.{% endif %}
    words:
      seat: 1
      other: the hotel
      deal: >-
        A conference wants the two businesses to cater it together, and trims its order each time they fail to agree on
        how to share the profit.
      deal_units: hundreds of dollars
      no_deal: each side takes other bookings for that week
      stakes: The payoffs are each owner's utility, which depends on hours and reputation as well as profit.
      moves:
        - [open a tea room, open a bistro, open a wine bar, rent the floor as offices]
        - [focus on bread, focus on cakes, focus on sandwiches, move across town]
        - [hire a pastry chef, order pastries from outside, lease out the kitchen]
        - [set up a terrace, start a delivery round]
