include: [../matrix_games/_players.yaml]

fragments:
  game: |
    {% include "names" %}
    Each {{ period }}'s payoffs are {{ unit }}.

    {{ g.payoffs() }}
    The game is repeated forever. A pair of long-run average payoffs per {{ period }} is feasible if some agreed schedule
    of outcomes yields it, whether or not either side would want to keep to the schedule. The schedule must yield the
    pair exactly, so even a narrow miss counts. Consider the pairs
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
    role: boat captain
    setup: >-
      Every week <name> <picks> a fishing ground, and so does a trawler from the next port. One boat can scare the
      fish away from the other's nets or drive them in. The two crews are discussing a rotation and want to know what
      it could bring each boat.
    words:
      rival: the trawler
      period: week
      moves: ["fishes the {}"]
      actions: [[reef, channel, sandbank, estuary]]
      unit: catches, in crates
  - number: 2
    domain: environment
    role: timber manager
    setup: >-
      Each year <name> <cuts> trees in one part of a vast forest, never more than will grow back, while a hunting
      lodge leases one part for the season. Logging moves the deer around, and hunting closes some of the haul roads.
    words:
      rival: the lodge
      period: year
      moves: ["logs the {}", "leases the {}"]
      actions: [[pine stand, oak stand, birch stand], [north slope, valley floor, plateau]]
      unit: net incomes in thousands of dollars
  - number: 3
    domain: entertainment
    role: radio programmer
    setup: >-
      <Name> <fills> the Sunday evening slot at a local station, opposite a national network. One show can take
      listeners from the other or get more people to turn on the radio, and talks have begun on a permanent agreement
      to coordinate the two schedules.
    words:
      rival: the network
      period: week
      moves: ["airs {}"]
      actions: [[jazz, drama, comedy, interviews], [opera, news, sports, documentaries]]
      unit: numbers of listeners, in hundreds
  - number: 4
    domain: entertainment
    role: street juggler
    setup: >-
      <Name> <works> the old town every day, as does a string quartet. Depending on the spots chosen, one act gathers
      a crowd for the other or draws the crowd away.
    words:
      rival: the quartet
      period: day
      moves: ["performs at the {}"]
      actions: [[fountain, bridge, clock tower, market hall]]
      unit: tips in dollars
  - number: 5
    domain: food
    role: baker
    setup: >-
      <Name> <shares> a counter with a delicatessen, and each business puts out one special a day. The receipts are
      kept separate, but the menus can be planned together.
    words:
      rival: the delicatessen
      period: day
      moves: ["offers {}"]
      actions: [[bagels, focaccia, rye bread, baguettes], [salmon, olives, pastrami, soup]]
      unit: profits on the specials, in dollars
  - number: 6
    domain: food
    role: vegetable grower
    setup: >-
      Each Saturday <name> <sets> up a produce stall at one of the county's markets, and a dairy sends a van to one of
      them. Each seller's regulars follow it from town to town, which can bring the other seller customers or take
      them away.
    words:
      rival: the dairy
      period: week
      moves: ["sells in {}"]
      actions: [[Ashford, Milton, Redfield, Norwood]]
      unit: profits in tens of dollars
  - number: 7
    domain: industry
    role: print shop owner
    setup: >-
      <Name> <rents> one floor of an old mill, below a bindery. The two workshops share a freight elevator and a power
      supply, so the kind of job that each takes on affects the other's output.
    words:
      rival: the bindery
      period: week
      moves: ["prints {}", "binds {}"]
      actions: [[posters, labels, calendars, menus], [albums, ledgers, novels, manuals]]
      unit: profits in hundreds of dollars
  - number: 8
    domain: industry
    role: quarry manager
    setup: >-
      <Name> <picks> one rock face to work each month. A concrete plant at the gate buys part of the stone and uses
      the same haul road, and the two businesses are discussing a long-term production plan.
    words:
      rival: the plant
      period: month
      moves: ["works the {} face", "casts {}"]
      actions: [[north, south, east, west], [pipes, slabs, beams, blocks]]
      unit: profits in thousands of dollars
  - number: 9
    pool: example
    domain: transport
    role: water taxi owner
    setup: >-
      <Name> <picks> up passengers at one river landing each day, and a sightseeing boat ties up at one too. Each boat
      takes some passengers from the other and brings it others. The port authority proposes a standing timetable for
      both.
    words:
      rival: the sightseeing boat
      period: day
      moves: ["uses the {} landing"]
      actions: [[castle, museum, casino, park]]
      unit: profits in tens of dollars
  - number: 10
    pool: example
    domain: community
    role: librarian
    setup: >-
      <Name> <hosts> a public event every month, on the same evening as one at the arts center. One event can take the
      other's audience or bring people downtown for both, and a town committee wants to know what attendance a joint
      calendar could bring the library and the center.
    words:
      rival: the arts center
      period: month
      moves: ["holds a {}"]
      actions: [[reading, lecture, book swap], [recital, workshop, screening]]
      unit: numbers of people attending
