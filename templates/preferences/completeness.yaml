# `columns` are the headings of the cost, the benefit and the extra attribute. `offer` turns a name into a phrase.
types:
  default:
    question: |
      {% set x, y = offer.format(first), offer.format(second) %}
      {{ attribute_table(names, attributes, noun|cap, *columns) }}

      Only the features in the table matter to <name_obj>, and how to weigh them is a matter of taste. What should <name>
      say if asked to compare {{ x }} with {{ y }}?
    option:
      prefers_first: That <he> strictly <prefers> {{ x }} to {{ y }}
      prefers_second: That <he> strictly <prefers> {{ y }} to {{ x }}
      indifferent: That <he> <is> indifferent between {{ x }} and {{ y }}
      cannot_decide: That <he> cannot decide how {{ x }} and {{ y }} compare
    explanation: |
      Every pair involves a trade-off. For example, {{ offer.format(first) }} offers
      {{ unit.format(attributes[0][1]|number) }} for {{ attributes[0][0]|money }}, while {{ offer.format(second) }}
      offers {{ unit.format(attributes[1][1]|number) }} for {{ attributes[1][0]|money }}.
      So either strict preference is reasonable, and so
      is indifference. Completeness requires one of those three for every pair, and rules out only leaving a pair
      unranked.

defaults:
  words:
    names: [Alcott, Birchall, Colby, Dunmore, Everly, Farrow, Gresham, Hartley, Ingram, Kendrick, Lathrop, Merritt]

stories:
  - number: 1
    domain: housing
    role: tenant
    setup: >-
      <Name's> lease runs out in the spring. A weekend of viewings has produced a shortlist of apartments.
    ranges: {cost: [1100, 2100, 25], benefit: [480, 980, 10], extra: [10, 55, 5]}
    words:
      noun: street
      offer: the {} Street apartment
      unit: "{} square feet"
      columns: [Monthly rent ($), Floor area (square feet), Commute (minutes)]

  - number: 2
    domain: housing
    role: homeowner
    setup: >-
      A hailstorm has ruined <name's> roof. Several licensed roofers have inspected the damage and sent
      written quotes for replacing it.
    ranges: {cost: [9000, 17000, 200], benefit: [8, 30], extra: [2, 12]}
    words:
      noun: roofer
      offer: the {} quote
      unit: "{} years of warranty"
      columns: [Price ($), Warranty (years), Wait before work starts (weeks)]

  - number: 3
    domain: technology
    role: graduate student
    setup: >-
      <Name> <needs> a laptop for a year of fieldwork, often far from a power outlet. The campus store carries a few
      models that run the necessary software.
    ranges: {cost: [650, 1600, 25], benefit: [7, 22], extra: [950, 1900, 50]}
    words:
      noun: model
      offer: the {} laptop
      unit: "{} hours of battery life"
      columns: [Price ($), Battery life (hours), Weight (grams)]

  - number: 4
    domain: technology
    role: video editor
    setup: >-
      <Name> <works> from home and <spends> much of the day sending large files to clients. These providers can run a
      faster internet line to the house.
    ranges: {cost: [45, 130], benefit: [100, 900, 50], extra: [3, 28]}
    words:
      noun: provider
      offer: the {} plan
      unit: "{} Mbps"
      columns: [Monthly charge ($), Upload speed (Mbps), Wait for installation (days)]

  - number: 5
    domain: travel
    role: tourist
    setup: >-
      <Name> <is> planning a week by the sea in high season. Most hotels in town are already full, but a booking site
      still shows a few with a free room.
    ranges: {cost: [95, 260, 5], benefit: [180, 480, 10], extra: [2, 25]}
    words:
      noun: hotel
      offer: the {} Hotel
      unit: "{} square feet"
      columns: [Nightly rate ($), Room size (square feet), Walk to the beach (minutes)]

  - number: 6
    domain: travel
    role: hiker
    setup: >-
      For years <name> <has> wanted to walk in the Andes. A travel agent has listed the guided treks that still have
      places this summer.
    ranges: {cost: [1200, 3400, 50], benefit: [6, 18], extra: [4, 16]}
    words:
      noun: operator
      offer: the {} trek
      unit: "{} days on the trail"
      columns: [Price ($), Days on the trail, Group size]

  - number: 7
    domain: education
    role: parent
    setup: >-
      <Name> <is> choosing a music school for <his> daughter, who wants to study the cello more seriously. The schools
      in the area have each described what they would provide next year.
    ranges: {cost: [1400, 3600, 50], benefit: [18, 44, 2], extra: [5, 40, 5]}
    words:
      noun: school
      offer: the {} School
      unit: "{} lessons"
      columns: [Annual fee ($), Private lessons a year, Drive from home (minutes)]

  - number: 8
    domain: education
    role: accountant
    setup: >-
      <Name> will take a professional examination in the fall and <does> not want to prepare alone. Colleagues have
      recommended some review courses.
    ranges: {cost: [800, 2600, 50], benefit: [30, 120, 5], extra: [2, 10]}
    words:
      noun: course
      offer: the {} course
      unit: "{} hours of teaching"
      columns: [Tuition ($), Live teaching (hours), Graded mock exams]

  - number: 9
    pool: example
    domain: transport
    role: courier
    setup: >-
      <Name> <works> in a city that is closing its center to gasoline engines. A dealer has these electric
      delivery vans on the lot.
    ranges: {cost: [32000, 56000, 500], benefit: [120, 290, 5], extra: [200, 420, 10]}
    words:
      noun: model
      offer: the {} van
      unit: "{} miles of range"
      columns: [Price ($), Range (miles), Cargo space (cubic feet)]

  - number: 10
    pool: example
    domain: sports
    role: swimmer
    setup: >-
      Having moved across town, <name> <is> looking for a new place to train. These clubs have a pool and are taking
      members.
    ranges: {cost: [35, 110], benefit: [15, 70, 5], extra: [5, 35, 5]}
    words:
      noun: club
      offer: the {} Club
      unit: "{} hours of lap swimming a week"
      columns: [Monthly dues ($), Lap swimming (hours a week), Trip from home (minutes)]
