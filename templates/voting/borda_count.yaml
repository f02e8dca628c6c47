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
  winner:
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
  score:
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

defaults:
  ranges: {bloc: [4, 24]}

stories:
  - number: 1
    domain: sports
    role: league statistician
    setup: >-
      At the end of the season, the sportswriters who cover a hockey league rank the finalists for team of the year.
      <Name> <is> responsible for the count.
    words:
      voters: writers
      kind: team
      kinds: teams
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
    role: prize administrator
    setup: >-
      Independent booksellers decide a yearly prize for a first novel. The ballots are in, and <name> <has> sorted
      them into piles of identical rankings.
    ranges: {bloc: [8, 40]}
    words:
      voters: booksellers
      kind: novel
      kinds: novels
      candidates: [Driftwood, The Tenant, Small Hours, Northern Line, Kin, The Mapmaker]

  - number: 4
    domain: entertainment
    setup: >-
      In a regional song contest, every juror ranks all the finalists. The totals will decide both the trophy and the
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
      A software company lets its business customers steer its development plans. <Name> <has> asked each of them to
      rank the features under consideration.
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
    role: grants officer
    setup: >-
      A land trust has more parcels on offer than it can buy. <Name> <invites> its donors to rank them, and will
      approach the sellers in the resulting order.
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
    role: fair organizer
    setup: >-
      At a county fair, visitors who taste every entry in the pie contest may hand in a ranking. <Name> <tallies> the
      cards at closing time.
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
