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
    {% set own_facts = [facts[0].replace(one.whose, "its") if seat else facts[0],
                        facts[1] if seat else facts[1].replace(two.whose, "its")] %}
    {% set replies = moves[1][:game.actions(1)|length] %}
    {% set both = game.priors[1]|length > 1 %}

types:
  default: &equilibrium
    question: |
      {% include "cast" %}
      The two sides choose at the same time. {{ one.who|cap }} can {{ moves[0]|listing("or") }}, and
      {{ two.who }} can {{ replies|listing("or") }}.
      Before choosing, only {{ one.who }} will learn {{ own_facts[0] }}, which is
      {{ chances(kinds[0], game.priors[0]) }}.
      {% if both %}
      Likewise, only {{ two.who }} will learn {{ own_facts[1] }}, which is
      {{ chances(kinds[1], game.priors[1]) }}. These two facts are independent.
      {% endif %}

      Each side maximizes its expected payoff, and the probabilities and payoffs are common knowledge.

      {{ stakes }} In each table, the rows are {{ one.whose }} actions, and {{ one.whose }} payoff comes
      first.

      {{ type_tables(game, facts, kinds, moves) }}

      {% set first = plan_texts(moves[0], game.priors[0]|length, own_facts[0], kinds[0]) %}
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
      <Name> <is> sending a spring catalog of shoes to the printer, just as a department store sends its own. Neither side
      will see the other's until both are in the mail.
    words:
      seat: 0
      other: the department store
      stakes: Payoffs are scores for the season, which reflect sales, leftover stock and new customers.
      facts: [the main material in the shoe stock, the department store's core clientele]
      kinds: [[leather, canvas, suede], [young, retired]]
      moves: [[feature boots, feature sandals], [advertise gifts, advertise clothing, advertise luggage]]

  - number: 2
    domain: retail
    role: vendor
    setup: >-
      <Name> <runs> a small stall at a weekend market, where a large farm stand also trades. Requests for next week's places and
      days are due today, in sealed
      envelopes.
    words:
      seat: 1
      other: the farm stand
      stakes: Payoffs are utility scores, which weigh takings against waste and effort.
      facts: [the farm stand's ripest crop, the small stall's most plentiful product]
      kinds: [[plums, corn, squash], [honey, cheese]]
      moves: [[set up by the gate, set up by the fountain], [trade on Saturday, trade on Sunday, trade on Friday evening]]

  - number: 3
    domain: technology
    role: designer
    setup: >-
      <Name> <is> finishing a video game, and a rival studio is finishing another. Each side must lock in a launch plan before a trade
      show, and keeps its work under wraps until then.
    words:
      seat: 0
      other: the rival
      stakes: The tables show each side's utility from the launch.
      facts: [the game mode that tests best, the rival's keenest audience]
      kinds: [[racing, survival, exploration], [teenagers, adults]]
      moves: [[launch in spring, launch in fall], [release on consoles, release on phones, release on desktops]]

  - number: 4
    domain: technology
    role: supplier
    setup: >-
      <Name> <builds> docks for a laptop manufacturer's machines. Both sides must order tooling today, and neither
      shares its engineering reports.
    words:
      seat: 1
      other: the manufacturer
      stakes: Payoffs are utility scores that reflect profit and reputation.
      facts: [the new laptop's weak point, the dock's production bottleneck]
      kinds: [[heat, weight, battery life], [assembly, testing]]
      moves: [[keep the old port, adopt a new port], [make a travel dock, make a desk dock, make a wall dock]]

  - number: 5
    domain: agriculture
    role: vegetable farmer
    setup: >-
      <Name> <has> just leased a new field, and <sells> to the same wholesalers as a neighboring cooperative. Seed
      orders are due this week, and are placed in private.
    words:
      seat: 0
      other: the cooperative
      stakes: Payoffs are each grower's utility from the season.
      facts: [the soil in the new field, the cooperative's cleanest water source]
      kinds: [[clay, sand, loam], [a well, a canal]]
      moves: [[plant onions, plant carrots], [grow leeks, grow beets, grow cabbages]]

  - number: 6
    domain: agriculture
    role: beekeeper
    setup: >-
      <Name> <has> hives beside a large seed farm. Each side settles its plans for the summer without consulting the
      other.
    words:
      seat: 1
      other: the farm
      stakes: The entries are utility scores for the summer's earnings and work.
      facts: [the farm's chief pest, the honey's chief customer]
      kinds: [[aphids, beetles, moths], [a bakery, a brewery]]
      moves: [[sow clover, sow mustard], [use the north meadow, use the south meadow, use the orchard]]

  - number: 7
    domain: politics
    role: candidate
    setup: >-
      <Name> <is> challenging the incumbent for a seat on the county board. Both campaigns must book their last week of
      advertising by tonight.
    words:
      seat: 0
      other: the rival campaign
      stakes: Payoffs are utility scores that reflect both votes and campaign costs.
      facts: [the top concern among new donors, the rival campaign's strongest district]
      kinds: [[schools, roads, taxes], [the north, the south]]
      moves: [[buy radio time, send mailers], [defend the record, announce a new plan, publicize endorsements]]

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
      facts: [the chief worry of the association's members, the client's priority]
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
      facts: [the largest group booked on the walks, the company's spare vehicle]
      kinds: [[families, students, retirees], [a minibus, a double-decker]]
      moves: [[tour the castle, tour the harbor], [run mornings, run afternoons, run evenings]]

  - number: 10
    pool: example
    domain: food
    role: caterer
    setup: >-
      <Name> <is> taking a van to a street fair, where it will stand next to a restaurant's stall. Menus go to the organizer on the
      same day and cannot be changed.
    words:
      seat: 1
      other: the restaurant
      stakes: Payoffs are utility scores that count publicity as well as profit.
      facts: [the restaurant's surplus ingredient, the van's available oven]
      kinds: [[chicken, fish, lamb], [gas, electric]]
      moves: [[serve wraps, serve skewers], [sell pies, sell flatbreads, sell pretzels]]
