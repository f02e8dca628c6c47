# `goods` are seven or more things of one `kind`.
fragments:
  market: |
    At present
    {% for item in items %}{{ people[loop.index0] }} has {{ item }}{{ "." if loop.last else ", and" if loop.revindex == 2 else "," }}
    {% endfor %}
    Each cares only about the {{ kind }} that they end up with, and ranks them strictly as follows, best first:

    {% for ranking in rankings %}
    - {{ people[loop.index0] }}: {% for item in ranking %}{{ items[item] }}{{ "" if loop.last else ", " }}{% endfor %}{{ "" }}
    {% endfor %}

    <Name> <applies> the top trading cycles procedure to these rankings. In each round, everyone still taking part
    points to the holder of their favorite remaining {{ kind }}, possibly themselves. Each person in a cycle gets the
    {{ kind }} of the person they point to and leaves with it. Rounds continue until nobody is left.
  working: |
    With everyone pointing to the best {{ kind }} still available, the cycles give:

    {% for trades in rounds %}
    - Round {{ loop.index }}:
      {% for person, item in trades.items() %}
      {{ people[person] }} {{ "keeps" if person == item else "gets" }} {{ items[item] }}{{ "." if loop.last else ";" }}
      {% endfor %}
    {% endfor %}

types:
  item: &sentences
    question: |
      {% include "market" %}
      {% if asks_recipient %}
      Who ends up with {{ items[asked] }}?
      {% else %}
      Which {{ kind }} does {{ people[asked] }} end up with?
      {% endif %}
    option: "{{ people[option] if asks_recipient else items[option]|cap }}"
    explanation: |
      {% include "working" %}

      So {{ people[key if asks_recipient else asked] }} ends up with {{ items[asked if asks_recipient else key] }}.
  recipient: *sentences

stories:
  - number: 1
    domain: housing
    role: residence director
    setup: >
      <Name> <runs> a college's spring room exchange.
      Each student taking part has a room in a different hall, and no money may change hands.
    words:
      kind: hall
      goods: [Alder Hall, Birch Hall, Cedar Hall, Elm Hall, Hazel Hall, Maple Hall, Rowan Hall, Willow Hall]

  - number: 2
    domain: housing
    role: housing officer
    setup: >
      Several public housing tenants have asked to move, but no apartment is vacant.
      <Name> <has> been asked to arrange swaps among them.
    words:
      kind: address
      goods: [Mill Street, Canal Road, Park Lane, Bridge Street, Station Road, Quarry Hill, Harbor Way, Church Walk]

  - number: 3
    domain: labor
    role: ward manager
    setup: >
      Each nurse on a ward covers one night a week.
      Some have complained about the roster, so <name> <invites> them to trade nights.
    words:
      kind: night
      goods: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

  - number: 4
    domain: labor
    role: sales director
    setup: >
      <Name> <oversees> sales representatives who each hold one territory.
      Once a year they may exchange territories, though nobody can be forced to.
    words:
      kind: territory
      goods: [Ohio, Texas, Oregon, Florida, Nevada, Maine, Utah, Kansas]

  - number: 5
    domain: travel
    role: timeshare administrator
    setup: >
      The members of a vacation club each own a week at a different resort.
      <Name> <organizes> this summer's exchange among them.
    words:
      kind: resort
      goods: [Aspen, Cancun, Maui, Tahoe, Bermuda, Malta, Phuket, Crete]

  - number: 6
    domain: travel
    role: crew scheduler
    setup: >
      An airline lets its senior pilots trade the routes that they were assigned for next month.
      <Name> <has> collected their requests.
    words:
      kind: route
      goods: [Tokyo, Lima, Nairobi, Paris, Sydney, Delhi, Toronto, Seoul]

  - number: 7
    domain: community
    role: garden secretary
    setup: >
      Each member of a community garden tends one plot.
      <Name> <wants> to settle all their requests to move before planting begins.
    words:
      kind: plot
      goods: [the pond plot, the gate plot, the hill plot, the shed plot, the hedge plot, the well plot, the corner plot, the orchard plot]

  - number: 8
    domain: community
    role: market organizer
    setup: >
      <Name> <manages> a town's weekend market.
      The traders hold permanent stalls, and have agreed to a reshuffle without side payments.
    words:
      kind: stall
      goods: [the fountain stall, the arcade stall, the clock stall, the entrance stall, the bridge stall, the bandstand stall, the library stall, the chapel stall]

  - number: 9
    pool: example
    domain: education
    role: music teacher
    setup: >
      A school has lent each of its beginners one instrument.
      After a trial month, <name> <lets> them swap.
    words:
      kind: instrument
      goods: [the flute, the cello, the oboe, the trumpet, the violin, the clarinet, the trombone]

  - number: 10
    pool: example
    domain: health
    role: residency coordinator
    setup: >
      Junior doctors were assigned their next rotations by lottery.
      <Name> <offers> them one chance to exchange.
    words:
      kind: rotation
      goods: [cardiology, surgery, pediatrics, oncology, neurology, radiology, psychiatry]
