include: [_ballots.yaml, ../_names.yaml]
macros:
  higher_points: '{{ points[:-1]|join(", ") }}'
fragments:
  rule: |
    {{ ballots(voters, kinds) }}
    The rankings are scored by the Borda count. On each ballot, the points awarded are
    {{ higher_points }} and {{ last_place }}, in order from first choice to last.
  total: |
    {% for size, ranking in profile %}{{ size }} × {{ points[ranking.index(candidate)] }} {{ "=" if loop.last else "+" }} {% endfor %}
    {{- scores[candidate] }}
  totals: |
    Multiply each group's size by the points that it gives, and add up:

    {% for candidate in scores %}
    - {{ names[candidate]|cap }}: {% include "total" %}
    {% endfor %}
types:
  winner: &winner
    question: '{% include "rule" %} The highest total wins. Which {{ kind }} wins?'
    option: "{{ names[option]|cap }}"
    free:
      shape: the name of one {{ kind }}
      answers:
        - "{{ names[option]|cap }}"
        - "{{ own_words(names[option], names) }}"
        - "{{ kind }} {{ names[option] }}"
        - "{{ names[option] }} {{ kind }}"
    explanation: |
      {% include "totals" %}

      {{ answer }} has the most points.
  score: &score
    question: '{% include "rule" %} How many points does {{ names[asked] }} earn in total?'
    option: "{{ option }}"
    explanation: |
      {% set candidate = asked %}
      Multiply each group's size by the points that it gives to {{ names[asked] }}, and add up:
      {% include "total" %}.
  ranking:
    question: '{% include "rule" %} What is the order of the {{ kinds }}, from the highest total to the lowest?'
    option: "{{ order(option) }}"
    free:
      shape: the names of all the {{ kinds }} in that order, on one line and separated by commas
      answers:
        - "{{ order(option) }}"
        - "{{ short_names(option, names) }}"
    explanation: |
      {% include "totals" %}

      From the highest total down, the order is {{ answer }}.
  close_winner: *winner
  close_score: *score

added_stories: {types: [winner, score, ranking], levels: [1, 2, 3]}

defaults:
  ranges: {bloc: [4, 24]}

stories:
  - number: 1
    domain: sports
    role: statistician
    setup: >-
      <Name> <works> for a hockey league and must count the ballots for its club of the year. The sportswriters who
      cover the league have each ranked the finalists.
    words:
      voters: writers
      kind: club
      kinds: clubs
      candidates: [Norwood, Oakfield, Port Ellis, Redcliff, Stanmore, Thornbury]

  - number: 2
    domain: sports
    setup: >-
      A rowing federation is awarding its next championship. So that a venue loved by a few and disliked by the rest
      has no advantage, it asks each member club for a full ranking.
    words:
      voters: clubs
      kind: venue
      kinds: venues
      candidates: [Lake Arden, Lake Bryce, Lake Corin, Lake Dorsey, Lake Emmet, Lake Farrow]

  - number: 3
    domain: entertainment
    role: administrator
    setup: >-
      <Name> <runs> a yearly prize for a first novel. The judges are independent booksellers, whose ballots are in
      and ready to be counted.
    ranges: {bloc: [8, 40]}
    words:
      voters: booksellers
      kind: novel
      kinds: novels
      candidates: [Driftwood, The Tenant, Small Hours, Northern Line, Kin, The Mapmaker]

  - number: 4
    domain: entertainment
    setup: >-
      In a regional song contest, every juror ranks all the finalists. The result will decide both the trophy and the
      order of the tracks on the contest's album.
    ranges: {bloc: [2, 12]}
    words:
      voters: jurors
      kind: song
      kinds: songs
      candidates: [Wildfire, Home Again, Satellite, Blue Morning, Overdrive, Lullaby]

  - number: 5
    domain: technology
    role: product manager
    setup: >-
      <Name> <is> planning a software company's next release and <has> asked its business customers to rank the features
      under consideration. Their rankings will set the priorities.
    ranges: {bloc: [8, 45]}
    words:
      voters: customers
      kind: feature
      kinds: features
      candidates: [offline mode, single sign-on, data export, a mobile app, audit logging, faster search]

  - number: 6
    domain: technology
    setup: >-
      The astronomers who share an observatory must tell their funder which new instrument matters most. Each has
      submitted a complete ranking.
    words:
      voters: astronomers
      kind: instrument
      kinds: instruments
      candidates: [the spectrograph, the infrared camera, the polarimeter, the coronagraph, the laser guide, the photometer]

  - number: 7
    domain: environment
    role: conservation officer
    setup: >-
      <Name> <buys> land for a nature trust, which has been offered more parcels than it can afford. To decide which
      sellers to approach first, <name> <has> asked the trust's donors to rank the parcels.
    ranges: {bloc: [6, 36]}
    words:
      voters: donors
      kind: parcel
      kinds: parcels
      candidates: [Aspen Bluff, Beaver Marsh, Crow Wood, Deer Meadow, Eagle Ridge, Fern Gully]

  - number: 8
    domain: environment
    setup: >-
      A watershed council is deciding which stream to restore first. The landowners in the valley have different
      favorites, and the council wants their lower preferences to count too.
    words:
      voters: landowners
      kind: stream
      kinds: streams
      candidates: [Alder Creek, Birch Run, Clay Brook, Dove Creek, Elm Fork, Flint Run]

  - number: 9
    pool: example
    domain: food
    role: volunteer
    setup: >-
      <Name> <is> in charge of the pie contest at a county fair. Visitors who tasted every entry have handed in their
      rankings, and <name> must add them up before the ribbons are awarded.
    words:
      voters: visitors
      kind: pie
      kinds: pies
      candidates: [the apple pie, the cherry pie, the pecan pie, the peach pie, the lemon pie, the plum pie]

  - number: 10
    pool: example
    domain: travel
    setup: >-
      A professional society rotates its conference among resort towns. For next year's meeting it has sent a ranked
      ballot to its fellows.
    words:
      voters: fellows
      kind: town
      kinds: towns
      candidates: [Belmar, Clearwater Bay, Dune Harbor, Silver Springs, Larkspur, Vista Point]
