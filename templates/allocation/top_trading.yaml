# `goods` are seven or more things of one `kind`. `has` has a slot for one, as does `named`, which adds an article if
# need be. `place` is what the goods are named after, where that is not their kind.
# Each domain leaves out one kind of question, which keeps the element within 36 cells.
defaults:
  words: {named: "{}", place: ""}
macros:
  holdings(cast, has): |
    {% for person, item in zip(cast, items) -%}
    {{ "" if loop.first else ", and " if loop.last else ", " }}{{ person }} {{ has.format(item) }}
    {%- endfor %}
  unlabeled(item): '{{ items[item].removesuffix(" " ~ (place or kind)|cap) }}'
fragments:
  market: |
    {% set cast = people.first(items|length) %}
    At present {{ holdings(cast, has) }}.
    Each person cares only about the {{ kind }} they end up with, and ranks the {{ kinds }} as follows, from best to worst:

    {{ wishes(cast) }}

    <Name> <applies> the top trading cycles procedure to these rankings. In each round, everyone still taking part
    points to the holder of their favorite remaining {{ kind }}. Each person in a cycle gets the {{ kind }} of the person
    they point to and drops out; pointing to oneself counts as a cycle. Rounds continue until nobody is left.
  working: |
    With everyone pointing to the best {{ kind }} still available, the cycles give:

    {% for trades in rounds %}
    - Round {{ loop.index }}:
      {% for person, item in trades.items() %}
      {{ people[person] }} {{ "keeps" if person == item else "gets" }} {{ named.format(items[item]) }}{{ "." if loop.last else ";" }}
      {% endfor %}
    {% endfor %}

types:
  item:
    question: |
      {% include "market" %}
      Which {{ kind }} does {{ cast[asked] }} end up with?
    option: "{{ named.format(items[option])|cap }}"
    explanation: |
      {% include "working" %}

      So {{ people[asked] }} ends up with {{ named.format(items[key]) }}.
    free:
      shape: the name of one {{ place or kind }}
      answers:
        - "{{ items[option]|cap }}"
        - "{{ unlabeled(option) }}"
        - "{{ items[option] }} {{ kind }}"
        - "{{ cast[asked] }} gets {{ named.format(items[option]) }}"
        - "{{ cast[asked] }} ends up with {{ named.format(items[option]) }}"
  recipient: &recipient
    question: |
      {% include "market" %}
      Who ends up with {{ named.format(items[asked]) }}?
    option: "{{ cast[option] }}"
    explanation: |
      {% include "working" %}

      So {{ people[key] }} ends up with {{ named.format(items[asked]) }}.
    free:
      shape: the name of one person
      answers:
        - "{{ cast[option] }}"
        - "{{ cast[option] }} gets {{ named.format(items[asked]) }}"
        - "{{ cast[option] }} ends up with {{ named.format(items[asked]) }}"
  first_cycle:
    question: |
      {% include "market" %}
      Which people form a cycle in the first round?
    option: "{{ named_among(cast, option) }}"
    explanation: |
      In the first round,
      {% for ranking in rankings %}{{ people[loop.index0] }} points to {{ people[ranking[0]] }}{{ "." if loop.last else ", and" if loop.revindex == 2 else "," }}
      {% endfor %}
      Following the pointing leads back to the same person only for {{ answer }}, so they make up the cycle.
    free:
      shape: the names of the people in that cycle, each given once and separated by commas
      any_order: true
  allocation: &everyone
    question: |
      {% include "market" %}
      Which {{ kind }} does each person end up with?
    option: "{{ allotted(cast, option) }}"
    explanation: '{% include "working" %}'
    free:
      shape: the {{ kinds }} that {{ cast|listing }} end up with, in that order and separated by commas
      answers:
        - '{% for item in option %}{{ items[item] }}{{ "" if loop.last else ", " }}{% endfor %}'
        - "{% for item in option %}{{ unlabeled(item) }}, {% endfor %}"
        - "{% for item in option %}{{ named.format(items[item]) }}, {% endfor %}"
        - "{% for person, item in zip(cast, option) %}{{ person }}: {{ unlabeled(item) }}, {% endfor %}"
        - "{% for person, item in zip(cast, option) %}{{ person }}: {{ named.format(items[item]) }}, {% endfor %}"
        - "{% for person, item in zip(cast, option) %}{{ person }} gets {{ named.format(items[item]) }}, {% endfor %}"
  outcome: *everyone
  contested_item: *recipient

added_stories: {types: [item, recipient, first_cycle, allocation], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: housing
    role: residence director
    setup: >
      <Name> <runs> a college's spring room exchange.
      Each student taking part has a room in a different hall, and no money may change hands.
    types: [item, recipient, allocation, outcome, contested_item]
    words:
      kind: room
      kinds: rooms
      place: hall
      has: lives in {}
      named: the room in {}
      goods: [Alder Hall, Birch Hall, Cedar Hall, Elm Hall, Hazel Hall, Maple Hall, Rowan Hall, Willow Hall]

  - number: 2
    domain: housing
    role: housing officer
    setup: >
      <Name> <runs> a yearly exchange in which public housing tenants may swap apartments. No apartment is vacant, and
      nobody has to move.
    types: [item, recipient, allocation, outcome, contested_item]
    words:
      kind: apartment
      kinds: apartments
      place: street
      has: lives on {}
      named: the apartment on {}
      goods: [Mill Street, Canal Road, Park Lane, Bridge Street, Station Road, Quarry Hill, Harbor Way, Church Walk]

  - number: 3
    domain: labor
    role: ward manager
    setup: >
      <Name> <is> revising a hospital's night roster, and <has> invited several nurses to trade nights. Each of them
      covers one night a week.
    types: [item, first_cycle, allocation, outcome]
    words:
      kind: night
      kinds: nights
      has: covers {}
      goods: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

  - number: 4
    domain: labor
    role: sales director
    setup: >
      <Name> <is> running the annual exchange of territories among a company's sales representatives. Each holds
      one territory, and nobody can be forced to give it up.
    types: [item, first_cycle, allocation, outcome]
    words:
      kind: territory
      kinds: territories
      has: covers {}
      goods: [Ohio, Texas, Oregon, Florida, Nevada, Maine, Utah, Kansas]

  - number: 5
    domain: travel
    role: travel agent
    setup: >
      <Name> <is> organizing this summer's exchange for a vacation club, whose members each own a timeshare at a
      different resort.
    types: [item, recipient, first_cycle, contested_item]
    words:
      kind: timeshare
      kinds: timeshares
      place: resort
      has: has the timeshare in {}
      named: the timeshare in {}
      goods: [Aspen, Cancun, Maui, Tahoe, Bermuda, Malta, Phuket, Crete]

  - number: 6
    domain: travel
    role: crew scheduler
    setup: >
      An airline lets its senior pilots trade the routes that they were assigned for next month.
      <Name> <has> collected the pilots' preferences.
    types: [item, recipient, first_cycle, contested_item]
    words:
      kind: route
      kinds: routes
      has: has the {} route
      named: the {} route
      goods: [Tokyo, Lima, Nairobi, Paris, Sydney, Delhi, Toronto, Seoul]

  - number: 7
    domain: community
    role: volunteer coordinator
    setup: >
      Each member of a community garden tends one plot.
      Before planting begins, <name> <gives> the members a chance to swap.
    types: [recipient, first_cycle, allocation, outcome, contested_item]
    words:
      kind: plot
      kinds: plots
      has: tends the {} plot
      named: the {} plot
      goods: [pond, gate, hill, shed, hedge, well, corner, orchard]

  - number: 8
    domain: community
    role: council official
    setup: >
      <Name> <manages> a town's weekend market. Each vendor has a regular stall, and once a year the vendors may swap
      stalls, though not for money.
    types: [recipient, first_cycle, allocation, outcome, contested_item]
    words:
      kind: stall
      kinds: stalls
      has: has the stall by the {}
      named: the stall by the {}
      goods: [fountain, arcade, clock, entrance, bridge, bandstand, library, chapel]

  - number: 9
    pool: example
    domain: education
    role: music teacher
    setup: >
      <Name> <has> lent one school instrument to each student in a beginners' class. After a trial month, the students
      may swap.
    words:
      kind: instrument
      kinds: instruments
      has: plays the {}
      named: the {}
      goods: [flute, cello, oboe, trumpet, violin, clarinet, trombone]

  - number: 10
    pool: example
    domain: health
    role: residency coordinator
    setup: >
      <Name> <is> offering some junior doctors one chance to exchange their next rotations, which were assigned by
      lottery.
    words:
      kind: rotation
      kinds: rotations
      has: is assigned to {}
      goods: [cardiology, surgery, pediatrics, oncology, neurology, radiology, psychiatry]
