include: [../matrix_games/_players.yaml]

fragments:
  game: |
    {% include "names" %}
    Each {{ period }}'s payoffs are {{ unit }}.

    {{ g.payoffs() }}
    The game is repeated forever. A pair of long-run average payoffs per {{ period }} is feasible if some agreed schedule
    of outcomes yields it, whether or not either side would want to keep to the schedule. The schedule must yield the
    pair exactly. Consider the pairs
    {{ g.pairs(points) }}, in which {{ g.whose(0) }} payoff comes first.
    Which one of them is {{ "feasible" if wanted else "not feasible" }}?
  working: |
    {% include "names" %}
    The feasible pairs are the weighted averages of the outcomes' payoffs. Call the two payoffs x and y.

    {% for point, shares, bound in findings %}
    {% if shares %}
    - {{ g.pair(point) }} is feasible: it equals
      {% for share, cell in shares %}{{ share|fraction }} × {{ g.pair(cell) }}{{ "." if loop.last else " + " }}{% endfor %}
    {% else %}
    - {{ g.pair(point) }} is not feasible: every outcome, and so every average, has
      {{ inequality(bound) }}, but this pair gives {{ bound.value }}.
    {% endif %}
    {% endfor %}

macros:
  term(weight, letter): '{{ weight|abs if weight|abs != 1 else "" }}{{ letter }}'
  inequality(bound): >-
    {{ term(bound.x, "x") }} {{ "-" if bound.y < 0 else "+" }} {{ term(bound.y, "y") }}
    {{ "≥" if bound.is_floor else "≤" }} {{ bound.limit }}

types:
  feasible:
    question: '{% include "game" %}'
    option: "{{ g.pair(option) }}"
    explanation: '{% include "working" %}'
    free:
      shape: one of the pairs, written as in the question
      answers:
        - "{{ g.pair(option) }}"
        - "({{ option[0] }},{{ option[1] }})" # without its space, (45,102) reads as one number
        - "The pair {{ g.pair(option) }}"
  infeasible:
    question: '{% include "game" %}'
    option: "{{ g.pair(option) }}"
    explanation: '{% include "working" %}'
    free:
      shape: one of the pairs, written as in the question
      answers:
        - "{{ g.pair(option) }}"
        - "({{ option[0] }},{{ option[1] }})" # without its space, (45,102) reads as one number
        - "The pair {{ g.pair(option) }}"

stories:
  - number: 1
    domain: environment
    role: skipper
    setup: >-
      Every week <name> <takes> a boat to one fishing ground, and a trawler from the next port picks a ground too. The
      fish move between grounds when disturbed, so each catch depends on where both boats go. The two crews are
      discussing a rotation and want to know what it could bring each boat.
    words:
      rival: the trawler
      period: week
      moves: ["fishes the {}"]
      actions: [[reef, channel, sandbank, estuary]]
      unit: catches, in crates
  - number: 2
    domain: environment
    role: mushroom dealer
    setup: >-
      Each fall <name> <sends> a crew to pick wild mushrooms in one part of a large forest, while a hunting lodge leases
      one part for the season. The pickers move the deer around, and hunting closes some of the trails. The two sides
      are discussing a long-term plan.
    words:
      rival: the lodge
      period: year
      moves: ["sends the crew to the {}", "leases the {}"]
      actions: [[pine stand, oak stand, birch stand], [north slope, valley floor, plateau]]
      unit: net incomes in thousands of dollars
  - number: 3
    domain: entertainment
    role: producer
    setup: >-
      <Name> <chooses> the Sunday evening show at a local radio station, which has just one rival in town. One show
      can take listeners from the other or get more people to turn on the radio. The two stations are discussing a
      permanent agreement to coordinate their schedules.
    words:
      rival: the rival station
      period: week
      moves: ["airs {}"]
      actions: [[jazz, drama, comedy, interviews], [opera, news, sports, documentaries]]
      unit: numbers of listeners, in hundreds
  - number: 4
    domain: entertainment
    role: street performer
    setup: >-
      <Name> <juggles> for tips in the old town every day, and a violinist plays there too. Each performer picks one
      spot for the day. The spots are close together, so one act can gather a crowd for the other or draw the crowd
      away. The two sides are discussing a rotation.
    words:
      rival: the violinist
      period: day
      moves: ["performs at the {}"]
      actions: [[fountain, bridge, clock tower, market hall]]
      unit: tips in dollars
  - number: 5
    domain: food
    role: baker
    setup: >-
      <Name> <sells> bread at a market counter shared with a delicatessen, and each business puts out one special a
      day. Many customers buy the two specials together. The businesses keep separate accounts, but can plan their
      menus jointly.
    words:
      rival: the delicatessen
      period: day
      moves: ["offers {}"]
      actions: [[bagels, focaccia, rye bread, baguettes], [salmon, olives, pastrami, soup]]
      unit: profits on the specials, in dollars
  - number: 6
    domain: food
    role: farmer
    setup: >-
      Each Saturday <name> <drives> a produce van to one of the county's towns, and a dairy sends out a van as well. The
      towns are close together, and either van can take shoppers from the other or bring more of them out for both. The
      two sides are discussing a joint schedule.
    words:
      rival: the dairy
      period: week
      moves: ["sells in {}"]
      actions: [[Ashford, Milton, Redfield, Norwood]]
      unit: numbers of customers
  - number: 7
    domain: industry
    role: proprietor
    setup: >-
      <Name> <runs> a print shop in the same building as a bindery, and each business takes on one kind of job a week.
      The workshops share a paper cutter and a freight elevator, so each one's choice of job affects the other's
      output.
    words:
      rival: the bindery
      period: week
      moves: ["prints {}", "binds {}"]
      actions: [[posters, labels, calendars, menus], [albums, ledgers, novels, manuals]]
      unit: profits in hundreds of dollars
  - number: 8
    domain: industry
    role: contractor
    setup: >-
      <Name> <owns> a quarry and <picks> one rock face to work each month. The concrete plant next door, which buys
      much of the stone, picks one product to cast. Different faces yield stone that suits different products, and the
      two businesses are discussing a long-term production plan.
    words:
      rival: the plant
      period: month
      moves: ["works the {} face", "casts {}"]
      actions: [[north, south, east, west], [pipes, slabs, beams, blocks]]
      unit: profits in thousands of dollars
  - number: 9
    pool: example
    domain: transport
    role: boat owner
    setup: >-
      <Name> <runs> a water taxi from one river landing each day, and a sightseeing boat picks a landing too. Each boat
      takes some passengers from the other and brings it others. The port authority proposes a standing schedule for
      both.
    words:
      rival: the sightseeing boat
      period: day
      moves: ["uses the {} landing"]
      actions: [[castle, museum, casino, park]]
      unit: numbers of passengers
  - number: 10
    pool: example
    domain: community
    role: librarian
    setup: >-
      <Name> <hosts> a public event at the town library every month, on the same evening as one at the arts center.
      One event can take the other's audience or bring people downtown for both, and a town committee wants to know
      what attendance a joint calendar could bring each venue.
    words:
      rival: the arts center
      period: month
      moves: ["holds a {}"]
      actions: [[reading, lecture, book swap], [recital, workshop, screening]]
      unit: numbers of people attending
