# `moves` and `actions` give the decision maker's, then the rival's if they differ.
include: [_players.yaml]

fragments:
  names: >-
    {% set g = tell(moves, rival, renamed=renamed|default(none)) %}
    {%- set other = 1 - player %}{% set actor = player if inferred else other %}
  motive: >-
    {% if player != stage.seat %}<Name> <wants> to see the game from {{ g.whose(player) }} point of view.{% endif %}
  play: |
    {% if type == "pure" %}{{ g.does(actor, play) }}{% else %}{{ g.who(actor, "randomizes") }}, choosing
    {{ g.mix(actor, play) }}{% endif %}
  ask: |
    {% include "names" %}
    {% if inferred %}
    The choices are made once and at the same time. Each side is risk neutral and wants only to maximize its own
    payoff. Payoffs are {{ unit }}.

    {{ g.payoffs() }}
    {{ g.who(other, "believes")|cap }}, rightly or wrongly, that {% include "play" %}.
    {{ g.who(other, "plays")|cap }} a best response to this belief. What is {{ g.whose(player) }} best response to the
    action that {{ g.who(other, "takes") }}?
    {% else %}
    {{ g.rules(unit) }}
    {% include "motive" %}
    Suppose that {% include "play" %}.
    {% if type == "pure" %}
    What is {{ g.whose(player) }} best response?
    {% else %}
    Which action gives {{ g.whom(player) }} the highest expected payoff?
    {% endif %}
    {% endif %}
  working: |
    {% include "names" %}
    {% for chooser, shares, lines, values, best in steps %}
    {% if 100 in shares %}
    If {{ g.does(1 - chooser, shares.index(100)) }}, {{ g.whose(chooser) }} payoffs are:
    {% else %}
    Against these probabilities, {{ g.whose(chooser) }} expected payoffs are:
    {% endif %}

    {% for action in g.order(chooser) %}
    - {{ g.action(chooser, action) }}:
      {% if 100 not in shares %}{% for reply in g.order(1 - chooser) %}
      {{ Fraction(shares[reply], 100) }} × {{ lines[action][reply] }} {{ "=" if loop.last else "+" }}
      {% endfor %}{% endif %}
      {{ values[action] }}
    {% endfor %}

    So {{ g.whose(chooser) }} best response is {{ g.action(chooser, best) }}.
    {% endfor %}

types:
  pure:
    question: '{% include "ask" %}'
    option: "{{ g.action(player, option) }}"
    explanation: '{% include "working" %}'
    free:
      shape: the name of one of {{ g.whose(player) }} actions
      answers:
        - "{{ g.action(player, option) }}"
        - "{{ g.does(player, option) }}"
        - "{{ move_of(player, option) }}"
        - "{{ imperative(move_of(player, option)) }}"
        - '{{ move_of(player, option).partition(" ")[2] }}'
  mixed: &mixed
    question: '{% include "ask" %}'
    option: "{{ g.action(player, option) }}"
    explanation: '{% include "working" %}'
    free:
      shape: the name of one of {{ g.whose(player) }} actions
      answers:
        - "{{ g.action(player, option) }}"
        - "{{ g.does(player, option) }}"
        - "{{ move_of(player, option) }}"
        - "{{ imperative(move_of(player, option)) }}"
        - '{{ move_of(player, option).partition(" ")[2] }}'
  close_mixed: *mixed

added_stories: {types: [pure, mixed], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: politics
    role: council member
    setup: >-
      <Name> <is> running for mayor of a small city and must choose the theme of one last rally. So must the incumbent.
      Both campaigns want to sign up volunteers, and either one's theme can steal attention from the other or fire up
      its supporters.
    words:
      rival: the incumbent
      moves: ["speaks on {}"]
      actions: [[housing, transit, schools, policing, jobs]]
      unit: numbers of new volunteers
  - number: 2
    domain: politics
    role: activist
    setup: >-
      <Name> <leads> a campaign for better public transit and can afford to canvass just one type of district. A civic
      league that backs the same cause is choosing the subject of a study. Each side raises its own funds, and donors
      respond both to the canvassing and to the study.
    words:
      rival: the league
      moves: ["canvasses the {} districts", "publishes a study of {}"]
      actions: [[coastal, rural, suburban, downtown], [congestion, safety, emissions, employment]]
      unit: donations in thousands of dollars
  - number: 3
    domain: food
    role: chef
    setup: >-
      <Name> <runs> a small restaurant and <is> choosing next month's lunch special. The bistro on the corner is doing
      the same. Office workers read both chalkboards before deciding where to eat, or whether to eat out at all.
    words:
      rival: the bistro
      moves: ["serves {}"]
      actions: [[risotto, ramen, paella, goulash], [quiche, chowder, lasagna, curry]]
      unit: the month's profits on the specials, in hundreds of dollars
  - number: 4
    domain: food
    role: brewer
    setup: >-
      <Name> <has> a beer stall at a food festival, in the same tent as a cheese maker. Each side will sell a single
      variety, which must be made months ahead, and some pairings of beer and cheese tempt visitors more than others.
    words:
      rival: the cheese maker
      moves: ["pours a {}", "brings {}"]
      actions: [[stout, lager, porter, wheat beer], [cheddar, brie, gouda, blue cheese]]
      unit: festival profits in hundreds of dollars
  - number: 5
    domain: housing
    role: property developer
    setup: >-
      <Name> <owns> one half of an abandoned rail yard, and a pension fund owns the other. Both owners must file
      building plans by the same deadline. What goes up on one half may compete for tenants with the other half, or make
      it more attractive.
    words:
      rival: the fund
      moves: ["builds {}"]
      actions: [[apartments, offices, townhouses, shops, studios]]
      renamed: {studios: film studios}
      unit: profits in hundreds of thousands of dollars
  - number: 6
    domain: housing
    role: landlord
    setup: >-
      <Name> <has> the money to add one amenity to a student apartment building before the fall. A private dormitory
      down the road is adding one too. The two buildings compete for tenants, but their amenities also draw students
      to the neighborhood.
    words:
      rival: the dormitory
      moves: ["adds a {}"]
      actions: [[laundry, roof deck, bike room, study lounge], [gym, garden, cinema room, cafeteria]]
      unit: added yearly rents in thousands of dollars
  - number: 7
    domain: energy
    role: entrepreneur
    setup: >-
      <Name> <is> choosing a site for a new bank of car chargers. An oil company is deciding which of its gas stations
      in the same city to convert to charging. The two sites will compete for drivers, but better coverage will also
      put more electric cars on the road.
    words:
      rival: the oil company
      moves: ["installs chargers at the {}", "converts its {} station"]
      actions: [[stadium, mall, airport, marina], [highway, downtown, riverside, hilltop]]
      unit: yearly profits from the new chargers, in thousands of dollars
  - number: 8
    domain: energy
    role: contractor
    setup: >-
      <Name> <installs> solar panels and <is> choosing the month for this year's advertising campaign. A heat pump
      dealership in the same town is scheduling its own. Homeowners have limited budgets, but those who buy one
      product often go on to buy the other.
    words:
      rival: the dealership
      moves: ["advertises in {}"]
      actions: [[March, April, May, September, October]]
      unit: added profits in thousands of dollars
  - number: 9
    pool: example
    domain: entertainment
    role: podcast producer
    setup: >-
      <Name> <is> choosing the subject of a new audio series, and a radio network is doing the same. Listeners who
      discover one show sometimes move on to the other, and sometimes have no time left for it.
    words:
      rival: the network
      moves: ["covers {}"]
      actions: [[history, science, crime, music, travel]]
      unit: new subscribers in thousands
  - number: 10
    pool: example
    domain: labor
    role: recruiter
    setup: >-
      <Name> <represents> an engineering firm at a campus job fair and can advertise one perk. A bank at the next
      booth is choosing a perk for its own banner, and either banner can bring students to both booths or lure them
      from the other.
    words:
      rival: the bank
      moves: ["advertises {}"]
      actions: [[remote work, mentoring, travel, sabbaticals], [bonuses, tuition aid, housing aid, flexible hours]]
      unit: numbers of strong applications
