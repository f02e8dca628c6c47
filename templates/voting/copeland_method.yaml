include: [_ballots.yaml, ../_names.yaml]
fragments:
  rule: |
    {{ ballots(voters, kinds) }}
    The decision is made by Copeland's method. Every {{ kind }} meets every other in a head-to-head majority vote
    based on these rankings, and earns 1 point for a win, 0.5 for a tie and 0 for a loss.
  results: |
    The head-to-head votes are:
    {{ contests() }}
    Counting 1 for each win and 0.5 for each tie gives
    {{ figures_for(scores.values(), names) }}.
types:
  winner:
    question: '{% include "rule" %} Which {{ kind }} earns the most points?'
    option: "{{ names[option]|cap }}"
    free: &free
      shape: the name of one {{ kind }}
      answers:
        - "{{ names[option]|cap }}"
        - "{{ own_words(names[option], names) }}"
        - "{{ kind }} {{ names[option] }}"
        - "{{ names[option] }} {{ kind }}"
    explanation: '{% include "results" %} {{ answer }} has the most points.'
  score:
    question: '{% include "rule" %} How many points does {{ names[asked] }} earn?'
    option: "{{ option|places(1) }}"
    explanation: '{% include "results" %} So {{ names[asked] }} earns {{ key|count("point") }}.'
  beaten_winner:
    question: |
      {% include "rule" %} The {{ kind }} with the most points wins. If two share the highest total, the winner is the
      one that beat the other head to head. Which {{ kind }} wins?
    option: "{{ names[option]|cap }}"
    free: *free
    explanation: |
      {% include "results" %}
      {% if leaders|length > 1 %}
      {{ leaders|listing|cap }} share the highest total. Their own contest goes to {{ names[key] }}, which
      therefore wins.
      {% else %}
      {{ answer }} has the most points, although it loses a contest.
      {% endif %}

added_stories: {types: [winner, score], levels: [1, 2, 3]}

defaults:
  ranges: {bloc: [4, 20]}

stories:
  - number: 1
    domain: finance
    role: trustee
    setup: >-
      <Name> <oversees> a small pension plan that is replacing its investment manager. The participants have heard each
      firm's pitch and ranked the firms, and <name> must certify the result.
    ranges: {bloc: [8, 36]}
    words:
      voters: participants
      kind: firm
      kinds: firms
      candidates: [Ashgrove, Bellwether, Cornerstone, Dunmore Park, Evermont, Fairhaven]

  - number: 2
    domain: finance
    setup: >-
      The creditors of a bankrupt retailer have received competing plans for its reorganization. Ahead of the formal
      vote, they are holding an informal poll, with one ballot each, to decide which plan to back.
    words:
      voters: creditors
      kind: plan
      kinds: plans
      candidates: [the Garner plan, the Holt plan, the Ingram plan, the Keane plan, the Lowell plan, the Mercer plan]

  - number: 3
    domain: energy
    role: project manager
    setup: >-
      <Name> must find a site for a village's wind turbine. No one wants it too near home, and every household has
      ranked the possible sites.
    ranges: {bloc: [8, 36]}
    words:
      voters: households
      kind: site
      kinds: sites
      candidates: [Barrow Hill, Cold Moor, High Acre, Kite Ridge, Long Down, Raven Top]

  - number: 4
    domain: energy
    setup: >-
      The utilities in a power pool need a common supplier of smart meters. An earlier vote split several ways and
      satisfied no one, so they have now submitted full rankings.
    ranges: {bloc: [2, 12]}
    words:
      voters: utilities
      kind: supplier
      kinds: suppliers
      candidates: [Amperon, Gridwell, Lumetric, Ohmline, Voltara, Wattson]

  - number: 5
    domain: health
    role: medical director
    setup: >-
      <Name> <is> about to license one system for a hospital's patient records, and <has> promised to let the physicians
      choose it. Each physician has tried the finalists for a week and handed in a ranking.
    words:
      voters: physicians
      kind: system
      kinds: systems
      candidates: [Carepath, Chartwell, Medora, Clinix, Wardbook, Vitalis]

  - number: 6
    domain: health
    setup: >-
      A network of rural clinics can fund one new shared service. Needs vary from place to place, and each clinic has
      sent in its own ranking.
    ranges: {bloc: [2, 12]}
    words:
      voters: clinics
      kind: service
      kinds: services
      candidates: [the mobile lab, the night hotline, the dental van, the diet program, the pharmacy courier, the eye unit]

  - number: 7
    domain: retail
    role: city official
    setup: >-
      <Name> must move a street market while its square is repaved. To find a location that holds up well against each
      of the alternatives, <name> <has> asked the vendors to rank the possibilities.
    words:
      voters: vendors
      kind: location
      kinds: locations
      candidates: [Canal Street, Depot Yard, Foundry Lane, Union Park, Harbor Walk, Kings Court]

  - number: 8
    domain: retail
    setup: >-
      The franchisees of a hardware chain pay jointly for one advertising campaign a year. An agency has presented its
      concepts, and each franchisee has ranked them.
    words:
      voters: franchisees
      kind: campaign
      kinds: campaigns
      candidates: [Built Right, Weekend Hero, Ask Us, Fix It First, Good Neighbor, Nailed It]

  - number: 9
    pool: example
    domain: community
    role: librarian
    setup: >-
      <Name> <is> ordering one book for all of a town's reading circles to take up this winter, and <has> collected a
      ranked ballot from each reader.
    words:
      voters: readers
      kind: book
      kinds: books
      candidates: [The Crossing, Ash Garden, Tin Roof, Far Shore, The Apprentice, Snowline]

  - number: 10
    pool: example
    domain: trade
    setup: >-
      An association of exporters will open one overseas office. Its members sell to different markets, and have
      ranked the cities accordingly.
    words:
      voters: exporters
      kind: city
      kinds: cities
      candidates: [Lima, Nairobi, Hanoi, Warsaw, Istanbul, Jakarta]
