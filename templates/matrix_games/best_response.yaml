# `moves` and `actions` give the decision maker's, then the rival's if they differ.
include: [_players.yaml]

fragments:
  names: "{% set g = tell(moves, rival) %}{% set other = 1 - player %}{% set actor = player if inferred else other %}"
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

    {% for line in lines %}
    - {{ g.action(chooser, loop.index0) }}:
      {% if 100 not in shares %}{% for payoff in line %}
      {{ Fraction(shares[loop.index0], 100) }} × {{ payoff }} {{ "=" if loop.last else "+" }}
      {% endfor %}{% endif %}
      {{ values[loop.index0] }}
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
    role: mayoral candidate
    setup: >-
      <Name> <is> choosing the theme of one last rally before the city votes, and so is the incumbent. Each rally is
      meant to sign up volunteers, and the other side's theme can either steal attention or fire up supporters.
    words:
      rival: the incumbent
      moves: ["speaks on {}"]
      actions: [[housing, transit, schools, policing, jobs]]
      unit: numbers of new volunteers
  - number: 2
    domain: politics
    role: lobbyist
    setup: >-
      A transportation bill is about to go to committee. <Name> <represents> a cycling association and <has> time to
      brief the legislators from just one type of district, while a trucking federation picks the subject of a single
      study. Both sides want money for their own projects.
    words:
      rival: the federation
      moves: ["briefs the {} legislators", "publishes a study of {}"]
      actions: [[coastal, rural, suburban, downtown], [congestion, safety, emissions, employment]]
      unit: the funds that each side wins, in millions of dollars
  - number: 3
    domain: food
    role: restaurant owner
    setup: >-
      <Name> <is> choosing next month's lunch special. So is the bistro on the corner, and office workers read both
      chalkboards before deciding whether to eat out at all.
    words:
      rival: the bistro
      moves: ["serves {}"]
      actions: [[risotto, ramen, paella, goulash], [quiche, chowder, lasagna, curry]]
      unit: the month's profits on the specials, in hundreds of dollars
  - number: 4
    domain: food
    role: brewer
    setup: >-
      <Name> <has> a beer stall at a food festival, in the same tent as a cheese maker. Each side keeps its own
      receipts and has to start a batch months ahead, and some pairings of beer and cheese tempt visitors more than
      others.
    words:
      rival: the cheese maker
      moves: ["pours a {}", "brings {}"]
      actions: [[stout, lager, porter, wheat beer], [cheddar, brie, gouda, blue cheese]]
      unit: festival profits in hundreds of dollars
  - number: 5
    domain: housing
    role: property developer
    setup: >-
      <Name> <owns> one half of an abandoned rail yard, and a pension fund owns the other. Building plans are sealed
      until the city's deadline, and what goes up on one half may compete for tenants with the other or make it more
      attractive.
    words:
      rival: the fund
      moves: ["builds {}"]
      actions: [[apartments, offices, townhouses, shops, studios]]
      unit: profits in hundreds of thousands of dollars
  - number: 6
    domain: housing
    role: landlord
    setup: >-
      <Name> <has> the money to make one improvement to an apartment building before the students return. A private
      dormitory down the road is making one too, and apartment hunters usually tour both.
    words:
      rival: the dormitory
      moves: ["adds a {}"]
      actions: [[laundry, roof deck, bike room, study lounge], [gym, garden, cinema room, cafeteria]]
      unit: added yearly rents in thousands of dollars
  - number: 7
    domain: energy
    role: transportation entrepreneur
    setup: >-
      <Name> <has> a permit for one new bank of car chargers. An oil company is converting one of its gas stations to
      charging, which will change where drivers of electric cars travel and stop.
    words:
      rival: the oil company
      moves: ["installs chargers at the {}", "converts its {} station"]
      actions: [[stadium, mall, airport, marina], [highway, downtown, riverside, hilltop]]
      unit: yearly profits from the new chargers, in tens of thousands of dollars
  - number: 8
    domain: energy
    role: power plant manager
    setup: >-
      <Name> <has> to shut down a gas turbine for a month of maintenance, and a hydroelectric station on the same grid
      needs a month's work too. Each outage affects the other's cost, through power prices and through repair crews
      that may be shared or may be in short supply.
    words:
      rival: the hydro station
      moves: ["shuts down in {}"]
      actions: [[March, April, May, September, October]]
      unit: savings on each side's outage budget, in tens of thousands of dollars
  - number: 9
    pool: example
    domain: entertainment
    role: podcast producer
    setup: >-
      <Name> <is> commissioning a new audio series while a radio network does the same. Listeners who discover one
      show sometimes move on to the other, and sometimes have no time left for it.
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
