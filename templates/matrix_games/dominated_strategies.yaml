# Each list of `actions` needs five.
include: [_players.yaml]

macros:
  none_dominated: None of {{ tell(moves, rival).whose(player) }} actions is strictly dominated
  linked(pair, link): >-
    {% if pair %}{{ stage.actions[player][pair[0]]|cap }}{{ link }}{{ stage.actions[player][pair[1]]|cap }}{% endif %}

fragments:
  game: |
    {% include "names" %}
    {{ g.rules(unit) }}
    An action is strictly dominated if another of the same player's actions pays strictly more against every
    action of the other side.
    Which of {{ g.whose(player) }} actions, if any, is strictly dominated
    {{- ", and by which other action" if with_dominator else "" }}?
  working: |
    {% include "names" %}
    Against the other side's actions in turn, {{ g.whose(player) }} payoffs are:

    {% for action in range(stage.game.shape[player]) %}
    - {{ g.action(player, action) }}: {{ g.line(player, action) }}
    {% endfor %}

    {% if pair %}
    "{{ g.action(player, pair[0]) }}" pays less than "{{ g.action(player, pair[1]) }}" in every case, so it is strictly
    dominated. In every other pair of actions, each pays more than the other at least once.
    {% else %}
    In every pair of actions, each pays more than the other at least once, so none is strictly dominated.
    {% endif %}

types:
  which_action: &which_action
    question: '{% include "game" %}'
    option: "{{ g.action(player, option[0]) if option else none_dominated }}"
    explanation: '{% include "working" %}'
    free:
      shape: the name of the dominated action, or "none"
      answers:
        - '{{ g.action(player, option[0]) if option else "None" }}'
        - '{{ move_of(player, option[0]) if option else "No action" }}'
        - '{{ imperative(move_of(player, option[0])) if option else "None of them" }}'
        - '{{ move_of(player, option[0]).partition(" ")[2] if option else "No action is strictly dominated" }}'
  by_which: &by_which
    question: '{% include "game" %}'
    option: >-
      {{ '"' ~ g.action(player, option[0]) ~ '" is strictly dominated by "' ~ g.action(player, option[1]) ~ '"'
      if option else none_dominated }}
    explanation: '{% include "working" %}'
    free:
      shape: the name of the dominated action followed by that of the action that dominates it, or "none"
      answers:
        - '{{ linked(option, ", ") if option else "None" }}'
        - '{{ linked(option, " by ") if option else "No action" }}'
        - '{{ linked(option, " dominated by ") if option else "None of them" }}'
        - '{{ linked(option, " is dominated by ") if option else "No action is strictly dominated" }}'
        - '{{ linked(option, " strictly dominated by ") }}'
        - '{{ linked(option[::-1], " dominates ") }}'
        - '{{ linked(option[::-1], " strictly dominates ") }}'
  close_action: *which_action
  close_pair: *by_which

added_stories: {types: [which_action, by_which], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: industry
    role: plant manager
    setup: >-
      <Name> <is> retooling an assembly line to make a single product. A machine shop in the same industrial park is
      retooling too; the two businesses bid for the same machinists and sometimes subcontract to each other.
    words:
      rival: the machine shop
      moves: ["makes {}"]
      actions: [[valves, gears, bearings, springs, pumps]]
      unit: yearly profits in tens of thousands of dollars
  - number: 2
    domain: industry
    role: boatbuilder
    setup: >-
      <Name> <is> starting work on a new hull for the spring boat show. An engine maker will present a new motor
      there, and buyers like to order hull and motor together.
    words:
      rival: the engine maker
      moves: ["builds a {}", "presents its {} motor"]
      actions: [[skiff, trawler, catamaran, launch, houseboat], [diesel, electric, hybrid, gasoline, propane]]
      unit: profits in tens of thousands of dollars
  - number: 3
    domain: trade
    role: coffee importer
    setup: >-
      <Name> <is> about to sign the year's one contract for unroasted beans. So is a commodity house. Either buyer's
      order can bid up coffee prices for the other, but can also bring cheaper freight and stir roasters' interest.
    words:
      rival: the commodity house
      moves: ["buys from {}"]
      actions: [[Kenya, Peru, Honduras, Rwanda, Colombia]]
      unit: profits in tens of thousands of dollars
  - number: 4
    domain: trade
    role: freight forwarder
    setup: >-
      <Name> <is> leasing a bonded warehouse at one European port for the coming year, while a shipping line decides
      in private where its new weekly service will call. Rail and feeder ships link the ports, so each choice will
      divert cargo to or from the other business, even at a distant port.
    words:
      rival: the shipping line
      moves: ["leases in {}", "calls at {}"]
      actions: [[Antwerp, Bremen, Valencia, Genoa, Gdansk], [Rotterdam, Le Havre, Lisbon, Trieste, Piraeus]]
      unit: yearly profits in tens of thousands of dollars
  - number: 5
    domain: entertainment
    role: magazine editor
    setup: >-
      <Name> <has> until tonight to settle next month's cover story, and a competitor goes to press at the same hour.
      The two magazines sit side by side on every newsstand, where one cover can steal the other's readers or create a
      buzz that sells both.
    words:
      rival: the competitor
      moves: ["leads with {}"]
      actions: [[fashion, film, food, music, travel]]
      unit: newsstand sales in thousands of copies
  - number: 6
    domain: entertainment
    role: museum curator
    setup: >-
      <Name> <is> arranging loans for a summer exhibition, and the city gallery is arranging its own. Tourists may
      see both, but local visitors usually make time for only one.
    words:
      rival: the gallery
      moves: ["exhibits {}"]
      actions: [[maps, masks, fossils, clocks, armor], [portraits, posters, tapestries, photographs, bronzes]]
      unit: numbers of visitors, in thousands
  - number: 7
    domain: food
    role: food truck owner
    setup: >-
      The city issues street vending permits by the month, each for one site. <Name> <sells> sandwiches, and a juice
      van is applying for a permit too. Each vendor changes where people go for lunch, which can bring the other
      customers or take them away.
    words:
      rival: the juice van
      moves: ["parks by the {}"]
      actions: [[beach, campus, zoo, town hall, ferry dock]]
      unit: monthly profits in hundreds of dollars
  - number: 8
    domain: food
    role: gelato maker
    setup: >-
      <Name> <is> choosing one new flavor for an ice cream shop's summer menu, and the pie shop next door is choosing
      one new filling. Many customers buy from both shops, while others choose between them.
    words:
      rival: the pie shop
      moves: ["adds {}"]
      actions: [[pistachio, caramel, coconut, hazelnut, ginger], [cherry, rhubarb, peach, pecan, plum]]
      unit: added profits in hundreds of dollars
  - number: 9
    pool: example
    domain: law
    role: law firm partner
    setup: >-
      <Name> <is> hiring an attorney to start a new practice area. The only other firm in town is doing the same. The
      two firms compete for clients, but each also sends the other those that it cannot take, such as the opposing
      party in a case.
    words:
      rival: the other firm
      moves: ["takes up {} law"]
      actions: [[tax, patent, family, maritime, labor]]
      unit: yearly profits from the new practice areas, in tens of thousands of dollars
  - number: 10
    pool: example
    domain: agriculture
    role: flower grower
    setup: >-
      <Name> <is> planting a greenhouse for the wedding season. A large nursery supplies the same florists, and either
      crop can crowd out the other or set a fashion in bouquets that helps it.
    words:
      rival: the nursery
      moves: ["grows {}"]
      actions: [[roses, lilies, peonies, dahlias, freesias]]
      unit: the season's profits in thousands of dollars
