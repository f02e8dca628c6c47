# Each list of `actions` needs five.
include: [_players.yaml]

macros:
  none_dominated: None of {{ tell(moves, rival).whose(player) }} actions is strictly dominated
  linked(pair, link): >-
    {% if pair %}{{ action_name(player, pair[0])|cap }}{{ link }}{{ action_name(player, pair[1])|cap }}{% endif %}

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

    {% for action in g.order(player) %}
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
    role: manufacturer
    setup: >-
      <Name> <is> retooling an assembly line to make a single product. A machine shop in the same industrial park is
      retooling too. The two businesses bid for the same machinists and sometimes subcontract to each other.
    words:
      rival: the machine shop
      moves: ["makes {}"]
      actions: [[valves, gears, bearings, springs, pumps]]
      unit: yearly profits in tens of thousands of dollars
  - number: 2
    domain: industry
    role: shipyard owner
    setup: >-
      <Name> <is> deciding which type of boat to build for the spring show. An engine maker is deciding which type of
      engine to present there, and buyers like to order a boat and an engine together.
    words:
      rival: the engine maker
      moves: ["builds a {}", "presents its {} engine"]
      actions: [[skiff, trawler, catamaran, launch, houseboat], [diesel, electric, hybrid, gasoline, propane]]
      renamed: {launch: motor launch}
      unit: profits in tens of thousands of dollars
  - number: 3
    domain: trade
    role: merchant
    setup: >-
      <Name> <imports> coffee and <is> choosing the country from which to buy this year's beans. A commodity house faces
      the same choice. Both businesses sell to the same roasters, who treat some origins as substitutes and blend others
      together.
    words:
      rival: the commodity house
      moves: ["buys from {}"]
      actions: [[Kenya, Peru, Honduras, Rwanda, Colombia]]
      unit: profits in tens of thousands of dollars
  - number: 4
    domain: trade
    role: entrepreneur
    setup: >-
      <Name> <operates> a small container ship and <is> choosing its home port for the coming year. An ocean carrier
      is choosing a port as its European hub. The ship will relay the carrier's cargo between the two ports, so what
      each business earns depends on both choices.
    words:
      rival: the carrier
      moves: ["picks {}"]
      actions: [[Antwerp, Bremen, Valencia, Genoa, Gdansk], [Rotterdam, Le Havre, Lisbon, Trieste, Piraeus]]
      unit: yearly profits in tens of thousands of dollars
  - number: 5
    domain: entertainment
    role: publisher
    setup: >-
      <Name> <has> until tonight to pick the subject of a magazine's next cover, and a competitor has the same
      deadline. The two magazines sit side by side on every newsstand, where one cover can steal the other's readers
      or create a buzz that sells both.
    words:
      rival: the competitor
      moves: ["leads with {}"]
      actions: [[fashion, film, food, music, travel]]
      unit: extra copies sold, in hundreds
  - number: 6
    domain: entertainment
    role: curator
    setup: >-
      <Name> <runs> a history museum and <is> choosing the subject of its summer exhibition. The city's art gallery is
      planning an exhibition too. The museum and the gallery compete for local visitors, but the right pair of shows
      brings in tourists who see both.
    words:
      rival: the gallery
      moves: ["exhibits {}"]
      actions: [[maps, masks, fossils, clocks, armor], [portraits, posters, tapestries, photographs, bronzes]]
      unit: numbers of extra visitors, in hundreds
  - number: 7
    domain: food
    role: street vendor
    setup: >-
      <Name> <sells> sandwiches in a seaside town and <is> choosing where to park a food truck next month. A juice van
      is picking a site too. The sites are a short walk apart, so either vendor can bring the other customers or take
      them away.
    words:
      rival: the juice van
      moves: ["parks by the {}"]
      actions: [[beach, campus, zoo, town hall, ferry dock]]
      unit: monthly profits in hundreds of dollars
  - number: 8
    domain: food
    role: shopkeeper
    setup: >-
      <Name> <owns> an ice cream parlor and <is> choosing one new flavor for the summer. The pie shop next door is
      choosing one new filling. Many customers buy from both shops, while others choose between them.
    words:
      rival: the pie shop
      moves: ["adds {}"]
      actions: [[pistachio, caramel, coconut, hazelnut, ginger], [cherry, rhubarb, peach, pecan, plum]]
      unit: added profits in hundreds of dollars
  - number: 9
    pool: example
    domain: law
    role: attorney
    setup: >-
      <Name> <heads> a law firm and <is> choosing one new practice area for it. The only other firm in town is doing
      the same. The two firms compete for clients, but also refer cases to each other.
    words:
      rival: the other firm
      moves: ["takes up {} law"]
      actions: [[tax, patent, family, maritime, labor]]
      unit: yearly profits from the new practice areas, in tens of thousands of dollars
  - number: 10
    pool: example
    domain: agriculture
    role: grower
    setup: >-
      <Name> <is> choosing which flowers to plant in a greenhouse for the wedding season. A large nursery supplies the
      same florists, who treat some flowers as substitutes and combine others in bouquets.
    words:
      rival: the nursery
      moves: ["grows {}"]
      actions: [[roses, lilies, peonies, dahlias, freesias]]
      unit: the season's profits in thousands of dollars
