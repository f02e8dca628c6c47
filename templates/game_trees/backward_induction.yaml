# `seat` is 0 if the decision maker moves first. `moves` has the actions of each turn: two at the first and third,
# three at the second, each followed by one that ends the game, and two at the fourth. `deal` is what is bargained over.
include: [_trees.yaml]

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
      {{ deal }} Offers of a split alternate, for at most {{ talks.sums|length|word }} rounds. An
      accepted offer ends the talks, and a refusal leads to the next round. All amounts are in thousands of dollars.

      {% for total in talks.sums %}
      - In round {{ loop.index }}, there is {{ total }} to divide, and it is {{ players[loop.index0 % 2].whose }} turn to propose.
      {% endfor %}

      If the last offer is refused, there is no deal, and other opportunities will bring {{ players[0].whom }}
      {{ talks.fallbacks[0] }} and {{ players[1].whom }} {{ talks.fallbacks[1] }} instead. Each side maximizes the amount
      that it gets, with no discounting, cannot commit to a later move, and accepts an offer when indifferent. All this
      is common knowledge.

      If play follows backward induction, what is {{ players[asked].whose }} payoff?
    option: "{{ option }}"
    free:
      shape: the exact number of thousands of dollars
    explanation: |
      {% set players = parties(seat, other) %}
      Work back from the last round. Each proposer offers just what the other side would get by refusing, and keeps the
      rest:

      {% for turn in range(splits|length)|reverse %}{% set given = splits[turn][1 - turn % 2] %}
      - In round {{ turn + 1 }}, refusing would bring {{ players[1 - turn % 2].whom }} {{ given }}, which leaves
        {{ talks.sums[turn] }} - {{ given }} = {{ splits[turn][turn % 2] }} for {{ players[turn % 2].whom }}.
      {% endfor %}

      The first offer is accepted, so {{ players[asked].whose }} payoff is {{ answer }}.

stories:
  - number: 1
    domain: retail
    role: grocer
    setup: >-
      <Name> <owns> a profitable country store and <is> thinking of opening a branch in a town that one supermarket has
      had to itself. The supermarket's managers are following the plan closely.
    words:
      seat: 0
      other: the supermarket
      deal: >-
        There is room for a deal, as a shared delivery depot would yield savings. The longer the talks run, the less
        it saves.
      stakes: Payoffs are each business's total yearly profit, in thousands of dollars.
      moves:
        - [open downtown, open by the highway, stay out]
        - [cut prices, extend its hours, add a deli, move to another town]
        - [stock local produce, stock imported foods, sell the branch]
        - [mail coupons, start home delivery]

  - number: 2
    domain: retail
    role: bookseller
    setup: >-
      <Name> <runs> a shop whose lease is up for renewal. The landlord takes a share of the shop's book sales as well as
      rent, so each side has a stake in what the other does with the premises.
    words:
      seat: 1
      other: the landlord
      deal: >-
        A festival wants to hire the premises for the summer, which takes the consent of both sides. Its fee falls as
        the date nears.
      stakes: The table gives each side's yearly income from all its business, in thousands of dollars.
      moves:
        - [offer a long lease, offer a short lease, sell the building]
        - [add a cafe, add a children's room, add a record section, move out]
        - [redo the facade, pave the parking lot, buy out the lease]
        - [open on Sundays, open in the evenings]

  - number: 3
    domain: technology
    role: app developer
    setup: >-
      <Name> <sells> a scheduling app through a large software platform. The platform earns commission on the app but
      also has products of its own to promote, and both sides are planning next year's releases.
    words:
      seat: 0
      other: the platform
      deal: >-
        A hospital chain would pay for a joint package, but its budget shrinks while the two sides argue over their
        shares.
      stakes: Payoffs are next year's earnings in this line of business, in thousands of dollars.
      moves:
        - [build a tablet version, build a watch version, license the code out]
        - [feature the app, bundle the app, launch a rival app, close the category]
        - [charge a subscription, carry ads, sell the business]
        - [change its search ranking, change its commission]

  - number: 4
    domain: technology
    role: sensor designer
    setup: >-
      A camera maker is planning its next model, and <name> <holds> patents on sensors that it could use. Nothing is
      under contract, so the project advances one decision at a time.
    words:
      seat: 1
      other: the camera maker
      deal: >-
        A license would create a profit to be shared, though every delay brings rival cameras closer to market.
      stakes: Each payoff is that side's profit, counting its other uses of the time, in thousands of dollars.
      moves:
        - [plan a compact model, plan a studio model, keep the old model]
        - [design for speed, design for low light, design for resolution, take another client]
        - [assemble in house, outsource assembly, sell the project]
        - [tune the sensor for stills, tune the sensor for video]

  - number: 5
    domain: agriculture
    role: fruit grower
    setup: >-
      <Name> <has> a field to replant, and the valley has only one packing house. What the land earns depends on
      decisions that the two sides take in turn over the coming seasons.
    words:
      seat: 0
      other: the packing house
      deal: >-
        For now, the last crop from the old trees is waiting to be packed, and it loses value while the two sides haggle
        over the proceeds.
      stakes: The payoffs are yearly profits, in thousands of dollars.
      moves:
        - [plant pears, plant cherries, rent out the field]
        - [build a cold store, build a juice line, build a cannery, leave the valley]
        - [go organic, farm conventionally, sell the orchard]
        - [sell abroad, sell at home]

  - number: 6
    domain: agriculture
    role: rancher
    setup: >-
      <Name> <grazes> cattle downstream from a vineyard. The two properties draw on the same creek, so every change to
      one alters what the other can earn.
    words:
      seat: 1
      other: the vineyard
      deal: >-
        The county will pay the two neighbors to restore the creek once they agree how to share the grant, which is cut
        for each missed deadline.
      stakes: Payoffs are net farm income for the year, in thousands of dollars.
      moves:
        - [dig a pond, drill a well, leave things as they are]
        - [grow alfalfa, enlarge the herd, switch to sheep, lease out the pasture]
        - [plant the hillside, plant the creek bank, sell its water right]
        - [irrigate in spring, irrigate in summer]

  - number: 7
    domain: entertainment
    role: concert promoter
    setup: >-
      <Name> <is> considering a new summer festival in a city where an arena already books most touring acts. The two
      programs would compete for audiences, though a busy season can also bring visitors to both.
    words:
      seat: 0
      other: the arena
      deal: >-
        A sponsor would back a joint program, but will pay less the later the two sides settle their shares.
      stakes: The table shows each side's profit on its whole season, in thousands of dollars.
      moves:
        - [announce a June date, announce an August date, stick to club shows]
        - [book rock acts, book comedians, book ice shows, rent itself out for the summer]
        - [use the park, use the waterfront, sell the festival]
        - [offer season passes, offer family tickets]

  - number: 8
    domain: entertainment
    role: novelist
    setup: >-
      A film studio holds an option on <name's> latest book. The agreement gives each side a say at different stages of
      the adaptation, and ties both sides' earnings to how it turns out.
    words:
      seat: 1
      other: the studio
      deal: >-
        A streaming service has bid for the rights, which neither side can sell alone. Its bid drops as interest in the
        book fades.
      stakes: Payoffs are what each side clears, after costs and any fees, in thousands of dollars.
      moves:
        - [develop a film, develop a series, resell the option]
        - [write the script, name a screenwriter, name a director, buy the rights back]
        - [cast stars, cast newcomers, sell the production]
        - [publish a sequel, publish a prequel]

  - number: 9
    pool: example
    domain: transport
    role: ferry operator
    setup: >-
      <Name> <has> a spare boat and could put it on a route now served only by a bus company. Each side can see the
      other's timetable as soon as it changes.
    words:
      seat: 0
      other: the bus company
      deal: >-
        A combined boat and bus ticket would bring in extra money, but less of the season is left after each round of
        talks.
      stakes: Payoffs are annual profits, counting the return on anything sold, in thousands of dollars.
      moves:
        - [sail at rush hour, sail at midday, charter the boat out]
        - [add an express, lower its fares, add more stops, sell the route]
        - [carry bicycles, carry freight, sell the boat]
        - [serve the pier, serve the rail station]

  - number: 10
    pool: example
    domain: food
    role: baker
    setup: >-
      A hotel across the square from <name's> bakery is rethinking its ground floor. The two businesses share many
      customers, and each adjusts to whatever the other has just done.
    words:
      seat: 1
      other: the hotel
      deal: >-
        A conference wants the two to cater it together, and trims its order each time they fail to agree on terms.
      stakes: The payoffs are each one's yearly profit from food and its premises, in thousands of dollars.
      moves:
        - [open a tea room, open a bistro, rent the floor as offices]
        - [focus on bread, focus on cakes, focus on sandwiches, move across town]
        - [hire a pastry chef, buy pastries in, lease the kitchen out]
        - [set up a terrace, start a delivery round]
