# Each list of `actions` needs five.
include: [_players.yaml]

fragments:
  game: |
    {% include "names" %}
    {{ g.rules(unit) }}
    An action is strictly dominated if another of the same player's remaining actions pays strictly more against every
    remaining action of the other side. Such actions are removed one at a time, for both sides, until none is left
    to remove.
  working: |
    {% include "names" %}
    {% if steps %}
    At each step, just one action is strictly dominated among those that remain:
    {% else %}
    No action of either side is strictly dominated, so nothing is removed.
    {% endif %}

    {% for chooser, worse, better in steps %}
    {% set gone = steps[:loop.index0]|rejectattr("player", "eq", chooser)|map(attribute="action")|list %}
    - {{ loop.index|ordinal|cap }}, {{ g.whose(chooser) }} action "{{ g.action(chooser, worse) }}" (paying
      {{ g.line(chooser, worse, gone) }}) is dominated by "{{ g.action(chooser, better) }}"
      (paying {{ g.line(chooser, better, gone) }}).
    {% endfor %}

types:
  survivor: &survivor
    question: |
      {% include "game" %}
      Which of {{ g.whose(player) }} actions remain at the end?
    option: >-
      {{ "Only " ~ g.listed(player, option) if option|length < stage.game.shape[player]
      else "All " ~ option|length|word ~ " actions" }}
    explanation: |
      {% include "working" %}

      {% if key|length > 1 %}
      Every remaining action is the best response to some remaining action of the other side, so none can be removed.
      {% endif %}
      That leaves {{ g.whom(player) }} with {{ g.listed(player, key) }}, and {{ g.whom(1 - player) }} with
      {{ g.listed(1 - player, left[1 - player]) }}.
    free:
      shape: the names of all of {{ g.whose(player) }} actions that remain, separated by commas
      any_order: true
      answers:
        - "{{ g.listed(player, option) }}"
        - '{{ "All" if option|length == stage.game.shape[player] else "" }}'
        - '{{ "All of them" if option|length == stage.game.shape[player] else "" }}'
        - '{{ "All " ~ option|length|word if option|length == stage.game.shape[player] else "" }}'
  order:
    question: |
      {% include "game" %}
      In this game, exactly one action is strictly dominated at each step. Counting both sides' actions, which is the
      {{ step|ordinal }} to be removed?
    option: '{{ g.whose(option[0])|cap }} action "{{ g.action(*option) }}"'
    explanation: |
      {% include "working" %}

      So {{ g.whose(key[0]) }} action "{{ g.action(*key) }}" is the {{ step|ordinal }} to go.
    free:
      shape: the side whose action it is, followed by the name of the action
      any_order: true
      answers:
        - '{{ g.whom(option[0])|cap ~ ", " ~ g.action(*option) }}'
        - '{{ g.whose(option[0]) ~ " " ~ g.action(*option) }}'
        - '{{ g.action(*option) ~ " for " ~ g.whom(option[0]) }}'
        - '{{ g.does(*option) }}'
        - '{{ unshared_action(option) }}'
        - '{{ pronoun_action("I", option) }}'
        - '{{ pronoun_action("my action", option) }}'
        - '{{ pronoun_action("your", option) }}'
        - '{{ pronoun_action("your action", option) }}'
  late_survivor: *survivor

added_stories: {types: [survivor, order], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: technology
    role: manufacturer
    setup: >-
      <Name> <sells> smart home devices and <is> choosing which one to launch next. A telecom company is choosing
      which service to bundle with its routers. Some devices and services sell better together than others.
    words:
      rival: the telecom company
      moves: ["launches a {}", "bundles {}"]
      actions: [[thermostat, doorbell, speaker, lock, lamp], [music, storage, security, gaming, television]]
      unit: added profits in hundreds of thousands of dollars
  - number: 2
    domain: technology
    role: investor
    setup: >-
      <Name> <is> choosing the city for a new data center, and a cloud company is choosing the city for its own. Each
      center will back up the other's data over a leased line, so each side's costs and sales depend on both
      locations.
    words:
      rival: the cloud company
      moves: ["builds in {}"]
      actions: [[Reno, Tulsa, Omaha, Boise, Dayton], [Tucson, Wichita, Spokane, Toledo, Fresno]]
      unit: yearly profits in hundreds of thousands of dollars
  - number: 3
    domain: retail
    role: retailer
    setup: >-
      <Name> <owns> a boutique and <is> choosing the material for its fall coats, without knowing what the nearby
      department store has ordered. The two stores compete for shoppers, but either can start a trend from which both
      gain.
    words:
      rival: the department store
      moves: ["stocks {} coats"]
      actions: [[tweed, suede, denim, corduroy, velvet]]
      unit: the season's profits on coats, in thousands of dollars
  - number: 4
    domain: retail
    role: merchant
    setup: >-
      <Name> <runs> a garden center and <is> choosing one product line for the cover of its spring catalog. A hardware
      store's catalog will reach the same homes that week, and the projects that either catalog inspires often need
      goods from both stores.
    words:
      rival: the hardware store
      moves: ["promotes {}"]
      actions: [[shrubs, seeds, fruit trees, ponds, turf], [paint, fencing, grills, lighting, sheds]]
      unit: added spring profits in thousands of dollars
  - number: 5
    domain: sports
    role: promoter
    setup: >-
      <Name> <is> applying to the city to hold a tennis tournament and must name a month. A golf club is doing the same
      for its own championship. The two events compete for the season's sponsors, but each also advertises
      the other to its spectators.
    words:
      rival: the golf club
      moves: ["applies for {}"]
      actions: [[May, June, July, August, September]]
      unit: profits in tens of thousands of dollars
  - number: 6
    domain: sports
    role: entrepreneur
    setup: >-
      <Name> <owns> a ski area on one side of a mountain and <has> the funds for one new attraction. The resort on the
      other side is adding one too, and a joint lift ticket lets skiers use both.
    words:
      rival: the resort
      moves: ["builds a {}"]
      actions: [[halfpipe, sled run, skating rink, race course, zip line], [spa, gondola, ski jump, nursery slope, lodge]]
      renamed: {nursery slope: beginner slope}
      unit: added yearly profits in tens of thousands of dollars
  - number: 7
    domain: education
    role: professor
    setup: >-
      <Name> <heads> a college and <is> choosing the subject of one new master's degree. The technical institute
      across town is proposing a new degree too. The two schools compete for
      applicants, but each also lets its students take the other's courses.
    words:
      rival: the institute
      moves: ["proposes a degree in {}"]
      actions: [[finance, statistics, journalism, public health, planning], [robotics, logistics, design, energy, acoustics]]
      unit: numbers of students enrolled in the first year
  - number: 8
    domain: education
    role: publisher
    setup: >-
      <Name> <is> choosing the subject of a new textbook, and an online tutoring service is choosing the subject of a
      new course. Schools have fixed budgets but like materials that go together, so the sales of each product depend
      on both choices.
    words:
      rival: the tutoring service
      moves: ["covers {}"]
      actions: [[algebra, biology, chemistry, geography, physics]]
      unit: profits on the new products, in tens of thousands of dollars
  - number: 9
    pool: example
    domain: transport
    role: entrepreneur
    setup: >-
      <Name> <rents> out bicycles and <has> a license for one more docking station. A scooter company is placing a new
      hub in the same town. The businesses compete for riders, but people also often go out by bicycle and come back
      by scooter, or the reverse.
    words:
      rival: the scooter company
      moves: ["sets up at the {}"]
      actions: [[pier, cathedral, arena, gardens, bus depot]]
      unit: yearly profits at the new sites, in thousands of dollars
  - number: 10
    pool: example
    domain: environment
    role: conservationist
    setup: >-
      <Name> <is> preparing an appeal for money to restore one habitat, and a wildlife society will mail an appeal for
      one kind of animal on the same day. Many households are on both mailing lists, and one letter can reinforce the
      other or upstage it.
    words:
      rival: the society
      moves: ["raises money for {}"]
      actions: [[wetlands, dunes, meadows, woodland, rivers], [otters, owls, bats, turtles, bees]]
      unit: donations to each side's cause, in thousands of dollars
