# All players choose from the same `actions`. `third` joins at level 3, introduced by the setup or else by `joins`.
fragments:
  names: "{% set g = tell(moves, rival, third) %}"
  game: |
    {% include "names" %}
    {{ joins if profile|length == 3 else "" }}
    The choices are made at the same time, and payoffs are {{ unit }}.

    {{ g.payoffs() }}

types:
  payoff:
    question: |
      {% include "game" %}
      Suppose that {{ g.cell(profile) }}. What is {{ g.whose(player) }} payoff?
    option: "{{ option }}"
    free:
      shape: the exact number, in the units in which the payoffs are given
    explanation: |
      {% include "names" %}
      If {{ g.cell(profile) }}, the payoffs are {{ g.pair(problem.outcome(*profile)) }}.
      The {{ (player + 1)|ordinal }} of these is {{ g.whose(player) }} payoff: {{ answer }}.
  change:
    question: |
      {% include "game" %}
      At first, the plan is that {{ g.cell(profile) }}. Now suppose that {{ g.does(mover, switched[mover]) }} instead,
      and no other choice changes. By how much does {{ g.whose(player) }} payoff change? A decrease counts as negative.
    option: "{{ option }}"
    free:
      shape: the exact number, in the units in which the payoffs are given
    explanation: |
      {% include "names" %}
      {% set before, after = problem.outcome(*profile), problem.outcome(*switched) %}
      The payoffs are {{ g.pair(before) }} under the first plan and {{ g.pair(after) }} after the switch.
      In each case {{ g.whose(player) }} payoff is the {{ (player + 1)|ordinal }} number, so it changes by
      {{ after[player] }} - {{ before[player] }} = {{ answer }}.

defaults:
  words: {joins: ""}

stories:
  - number: 1
    domain: transport
    role: tour operator
    setup: >-
      <Name> <has> one spare bus for weekend excursions and <is> choosing a destination. A regional bus line
      {% if level == 3 %}and a rail company are each{% else %}is{% endif %} adding an excursion from the same town. The
      businesses compete for passengers, but also gain from each other's advertising. A consultant's study estimates
      what each business would earn under every combination of destinations.
    words:
      rival: the bus line
      third: the rail company
      moves: ["runs trips to the {}"]
      actions: [coast, lakes, mountains, capital]
      unit: yearly profits on the trips, in thousands of dollars
  - number: 2
    domain: transport
    role: cab driver
    setup: >-
      <Name> <is> choosing where to wait for taxi fares tomorrow morning. A shuttle van {% if level == 3 %}and a
      limousine{% endif %} will be working in the same town. The drivers compete for fares, but also radio each other
      about waiting passengers.
    words:
      rival: the shuttle
      third: the limousine
      moves: ["waits at the {}"]
      actions: [airport, station, convention center, cruise pier]
      unit: the morning's profits in dollars
  - number: 3
    domain: education
    role: teacher
    setup: >-
      <Name> <runs> a language school and <is> adding one evening course. The community college {% if level == 3 %}and
      the public library are each{% else %}is{% endif %} adding one too. The courses compete for students, but their
      publicity also raises interest in languages generally. A survey has produced enrollment forecasts for every
      combination of courses.
    words:
      rival: the college
      third: the library
      moves: ["offers {}"]
      actions: [Italian, Korean, Arabic, Portuguese]
      unit: numbers of students enrolled
  - number: 4
    domain: education
    role: educator
    setup: >-
      <Name> <is> choosing the subject of a week-long summer camp for children, and so {% if level == 3 %}are the youth
      center and{% else %}is{% endif %} the science museum. The camps compete for sign-ups, but many parents book more
      than one if the subjects go well together.
    words:
      rival: the museum
      third: the youth center
      moves: ["offers {}"]
      actions: [robotics, astronomy, ecology, animation]
      unit: numbers of children signed up
  - number: 5
    domain: consumer_goods
    role: artisan
    setup: >-
      A supermarket has granted <name_obj> shelf space for one new scented soap, beside a new one from a national
      {% if level == 3 %}brand and another from an importer.{% else %}brand.{% endif %} Trials have shown that how well
      a soap sells depends on the scents displayed next to it.
    words:
      rival: the national brand
      third: the importer
      moves: ["launches a {} soap"]
      actions: [lavender, cedar, citrus, mint]
      unit: numbers of bars sold at the store each week
  - number: 6
    domain: consumer_goods
    role: furniture maker
    setup: >-
      <Name> <is> choosing the wood for a new line of dining chairs, and a nearby factory {% if level == 3 %}and a craft
      workshop are{% else %}is{% endif %} doing the same. The businesses compete for timber and customers, but a popular
      chair can also set a fashion that lifts everyone's sales.
    words:
      rival: the factory
      third: the workshop
      moves: ["uses {}"]
      actions: [oak, walnut, ash, maple]
      unit: first-year profits in thousands of dollars
  - number: 7
    domain: community
    role: volunteer
    setup: >-
      <Name> <is> planning a food bank's annual benefit, while the local animal shelter
      {% if level == 3 %}and a hospice plan theirs.{% else %}plans its own.{% endif %} The charities rely on many of the
      same donors, and an event can either put those donors in a giving mood or use up their generosity.
    words:
      rival: the shelter
      third: the hospice
      moves: ["hosts a {}"]
      actions: [concert, quiz night, fun run, craft fair]
      unit: the sums raised for each side's charity, in thousands of dollars
  - number: 8
    domain: community
    role: music teacher
    setup: >-
      <Name> <leads> an amateur choir that needs new singers. The town's drama society {% if level == 3 %}and its brass
      band need{% else %}needs{% endif %} new members too. Each group can staff a recruiting table at one place on
      Saturday. The groups compete for attention, but also send likely recruits to each other.
    words:
      rival: the drama society
      third: the brass band
      moves: ["sets up at the {}"]
      actions: [market, library, park, mall]
      unit: numbers of people who leave their names
  - number: 9
    pool: example
    domain: sports
    role: gym owner
    setup: >-
      <Name> <has> an exercise studio standing empty on weekday evenings, and so {% if level == 3 %}do a hotel spa
      and{% else %}does{% endif %} the municipal sports center. Each venue will start one class. Market research shows
      that a new class can take members from other venues, or start a craze that benefits them all.
    words:
      rival: the sports center
      third: the hotel spa
      moves: ["introduces {}"]
      actions: [yoga, boxing, spinning, dance]
      unit: numbers of new members
  - number: 10
    pool: example
    domain: trade
    role: exporter
    setup: >-
      <Name> <has> the budget to show a new tea harvest at one foreign trade fair. A growers' cooperative
      {% if level == 3 %}and a large plantation from the same region will each{% else %}from the same region will
      also{% endif %} attend just one. The sellers compete for orders, but wholesalers who like one tea often ask for
      others from the region.
    words:
      rival: the cooperative
      third: the plantation
      moves: ["exhibits in {}"]
      actions: [Hamburg, Dubai, Toronto, Osaka]
      unit: new orders in thousands of dollars
