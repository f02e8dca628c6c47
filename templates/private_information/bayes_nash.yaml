# The first player has private types at every level, the second only at the last. `seat` is the decision maker's
# place. For each player, `facts` names what is private, `kinds` its values and `moves` the two actions. The
# second player's third action is needed only by `candidates`.
include: [_chances.yaml]

added_stories: {types: [default], levels: [1, 2, 3]}

macros:
  type_tables(game, facts, kinds, moves): |
    {% for kind, games in zip(kinds[0], game.games) %}
    {% for one in games %}
    If {{ facts[0] }} is {{ kind }}{% if loop.length > 1 %} and {{ facts[1] }} is {{ kinds[1][loop.index0] }}{% endif %}:
    {{ payoff_table("action", moves[0], moves[1][:one.shape[1]], one.row_payoffs, one.column_payoffs) }}
    {% endfor %}
    {% endfor %}
  plan_list(side, plan, form): >-
    {% for action in plan %}{{ (form if plan|length > 1 else "{0}").format(moves[side][action], kinds[side][loop.index0]) }}
    {{- "" if loop.last else ", " }}{% endfor %}

fragments:
  cast: |
    {% set players = parties(seat, other) %}{% set one, two = players %}
    {% set own_facts = [facts[0].replace(one.whose, "its" if seat else "<his>"),
                        facts[1] if seat else facts[1].replace(two.whose, "its")] %}
    {% set replies = moves[1][:game.actions(1)|length] %}
    {% set both = game.priors[1]|length > 1 %}

types:
  default: &equilibrium
    question: |
      {% include "cast" %}
      The two sides choose at the same time. {{ one.who|cap }} can {{ moves[0]|listing("or") }}, and
      {{ two.who }} can {{ replies|listing("or") }}.
      Only {{ one.who }} {{ "knows" if seat else "<knows>" }} whether {{ own_facts[0] }} is
      {{ alternatives(kinds[0], game.priors[0]) }}.
      {% if both %}
      Likewise, only {{ two.who }} {{ "<knows>" if seat else "knows" }} whether {{ own_facts[1] }} is
      {{ alternatives(kinds[1], game.priors[1]) }}. These two facts are independent.
      {% endif %}

      Each side maximizes its expected payoff, and the probabilities and payoffs are common knowledge.

      {{ stakes }} In each table, the rows are {{ one.whose }} actions, and {{ one.whose }} payoff comes
      first.

      {{ type_tables(game, facts, kinds, moves) }}

      {% set first = plan_texts(moves[0], game.priors[0]|length, own_facts[0], kinds[0], type == "candidates") %}
      {% set second = plan_texts(replies, game.priors[1]|length, own_facts[1], kinds[1]) %}
      The game has exactly one Bayes-Nash equilibrium in pure strategies. What is it?
    option: >-
      {{ one.who|cap }} will {{ first[option[0]] }}; {{ two.who }} will {{ second[option[1]] }}
    explanation: |
      {% include "cast" %}
      In equilibrium, each type's action is a best reply to the other side's whole plan. {{ answer }}. Against these
      plans, the expected payoffs are:

      {% for side, own, actions, sums in steps %}
      - For {{ players[side].whom }}{{ ", if " ~ own_facts[side] ~ " is " ~ kinds[side][own] if both or not side else "" }}:
        {% for terms, total in sums %}
        {% if terms|length > 1 %}
        {% for chance, payoff in terms %}{{ chance }} × {{ payoff }} {{ "=" if loop.last else "+" }} {% endfor %}
        {% endif %}
        {{ total }} from choosing to {{ moves[side][actions[loop.index0]] }}{{ "." if loop.last else ", against" if loop.first else " and" }}
        {% endfor %}
      {% endfor %}

      No type gains by switching, whereas under any other pair of plans some type does.
    free:
      shape: >-
        {{ one.whose }} action in each case ({{ kinds[0][:game.priors[0]|length]|join(", then ") }}) followed by
        {{ two.whose }} action{% if both %} in each case ({{ kinds[1][:2]|join(", then ") }}){% endif %}, worded as in the
        tables and separated by commas
      answers:
        - '{{ plan_list(0, option[0], "{0}") }}, {{ plan_list(1, option[1], "{0}") }}'
        - '{{ plan_list(0, option[0], "{0} if {1}") }}, {{ plan_list(1, option[1], "{0} if {1}") }}'
        - '{{ plan_list(0, option[0], "{1}: {0}") }}, {{ plan_list(1, option[1], "{1}: {0}") }}'
        - '{{ plan_list(0, option[0], "{0} ({1})") }}, {{ plan_list(1, option[1], "{0} ({1})") }}'
        - '{{ one.whom }}: {{ plan_list(0, option[0], "{0}") }}; {{ two.whom }}: {{ plan_list(1, option[1], "{0}") }}'
        - '{{ one.whom }}: {{ plan_list(0, option[0], "{0} if {1}") }}; {{ two.whom }}: {{ plan_list(1, option[1], "{0} if {1}") }}'
  candidates: *equilibrium

stories:
  - number: 1
    domain: retail
    role: shopkeeper
    setup: >-
      <Name> <owns> a shoe store and <is> sending its spring catalog to the printer, just as the department store next
      door sends its own. Each catalog will draw shoppers to both stores, and neither side will see the other's until
      both are in the mail.
    words:
      seat: 0
      other: the department store
      stakes: Payoffs are scores for the season, which reflect sales, leftover stock and new customers.
      facts: [the main material in <name's> new stock, the department store's core clientele]
      kinds: [[leather, canvas, suede], [young, retired]]
      moves: [[feature boots, feature sandals], [advertise gifts, advertise clothing, advertise luggage]]

  - number: 2
    domain: retail
    role: vendor
    setup: >-
      <Name> <runs> a small stall one day a week at a market where a large farm stand trades daily and draws much of the
      crowd. For the coming month, the farm stand must request a spot, and the stall must request a trading day. Neither
      sees the other's request.
    words:
      seat: 1
      other: the farm stand
      stakes: Payoffs are utility scores, which weigh takings against waste and effort.
      facts: [the farm stand's featured crop, the stall's featured product]
      kinds: [[plums, corn, squash], [honey, cheese]]
      moves: [[set up by the gate, set up by the fountain], [trade on Saturday, trade on Sunday, trade on Monday]]

  - number: 3
    domain: technology
    role: designer
    setup: >-
      <Name> <is> finishing a video game with several modes, and a rival studio is finishing a game of its own. At a
      trade show, <name> must announce a launch date, and the rival must announce a platform. Each side keeps its
      plans under wraps until then.
    words:
      seat: 0
      other: the rival
      stakes: The tables show each side's utility from the launch.
      facts: [<name's> best game mode, the rival's main audience]
      kinds: [[racing, survival, exploration], [teenagers, adults]]
      moves: [[launch in spring, launch in fall], [release on consoles, release on phones, release on desktops]]

  - number: 4
    domain: technology
    role: supplier
    setup: >-
      <Name> <builds> docking stations for one manufacturer's laptops. Both sides must order tooling for next year's
      models today, and neither will see the other's order.
    words:
      seat: 1
      other: the manufacturer
      stakes: Payoffs are utility scores that reflect profit and reputation.
      facts: [the new laptop's weak point, the main market for the docks]
      kinds: [[heat, weight, battery life], [offices, schools]]
      moves: [[keep the old port, adopt a new port], [make a travel dock, make a desk dock, make a charging dock]]

  - number: 5
    domain: agriculture
    role: vegetable farmer
    setup: >-
      <Name> <has> just leased a field and had its soil tested. The crop will compete with produce from a large
      cooperative in the next county. Seed orders are due this week and are placed in private.
    words:
      seat: 0
      other: the cooperative
      stakes: Payoffs are each grower's utility from the season.
      facts: [the soil in the new field, the cooperative's source of water this year]
      kinds: [[clay, sand, loam], [a well, a canal]]
      moves: [[plant onions, plant carrots], [grow leeks, grow beets, grow cabbages]]

  - number: 6
    domain: agriculture
    role: beekeeper
    setup: >-
      <Name> <has> hives beside a large seed farm, whose crops the bees pollinate. The farm must choose what to sow just
      as the hives are being placed for the summer, and neither side consults the other.
    words:
      seat: 1
      other: the farm
      stakes: The entries are utility scores for the summer's earnings and work.
      facts: [the farm's worst pest problem, the breed of the bees]
      kinds: [[aphids, beetles, moths], [Italian, Russian]]
      moves: [[sow clover, sow mustard], [use the north meadow, use the south meadow, use the orchard]]

  - number: 7
    domain: politics
    role: candidate
    setup: >-
      <Name> <is> challenging the incumbent for a seat on the county board. Both campaigns must book their last week of
      advertising by tonight, and neither will see the other's booking or polling.
    words:
      seat: 0
      other: the rival campaign
      stakes: >-
        Payoffs are utility scores that reflect each side's chance of winning, its costs and its reputation afterward.
      facts: [the top concern among <name's> voters, the rival campaign's strongest district]
      kinds: [[schools, roads, taxes], [the north, the south]]
      moves: [[buy radio time, send mailers], [defend its record, announce a new plan, publicize endorsements]]

  - number: 8
    domain: politics
    role: lobbyist
    setup: >-
      <Name> <is> filing a client's comments on a draft regulation, and a trade association is filing its own. The
      filings stay sealed until the deadline has passed.
    words:
      seat: 1
      other: the association
      stakes: The tables give each side's utility from the rule that results.
      facts: [the association's chief concern, the client's priority]
      kinds: [[cost, timing, liability], [exports, hiring]]
      moves: [[seek an exemption, seek a delay], [submit a legal brief, submit an economic study, submit a petition]]

  - number: 9
    pool: example
    domain: travel
    role: historian
    setup: >-
      <Name> <leads> walking tours in a town where a bus company also runs tours. Next summer's brochures are about to be
      printed, and neither side can see the other's bookings.
    words:
      seat: 0
      other: the company
      stakes: Payoffs are utility scores that reflect takings and reviews.
      facts: [the largest group in <name's> bookings, the company's main source of customers]
      kinds: [[families, students, retirees], [cruise ships, hotels]]
      moves: [[tour the castle, tour the harbor], [run morning tours, run afternoon tours, run evening tours]]

  - number: 10
    pool: example
    domain: food
    role: caterer
    setup: >-
      <Name> <is> taking a food truck to a street fair, where it will stand next to a restaurant's stall. Menus go to
      the organizer on the same day and cannot be changed.
    words:
      seat: 1
      other: the restaurant
      stakes: Payoffs are utility scores that count publicity as well as profit.
      facts: [the restaurant's surplus ingredient, the truck's type of oven]
      kinds: [[chicken, fish, lamb], [gas, electric]]
      moves: [[serve wraps, serve skewers], [sell pies, sell flatbreads, sell pretzels]]
