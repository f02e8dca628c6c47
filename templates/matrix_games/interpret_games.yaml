# All players choose from the same `actions`. `third` joins at level 3, introduced by `joins`.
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
      What is {{ g.whose(player) }} payoff if {{ g.cell(profile) }}?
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
      and no other choice changes. By how much does {{ g.whose(player) }} payoff change? Count a decrease as negative.
    option: "{{ option }}"
    free:
      shape: the exact number, in the units in which the payoffs are given
    explanation: |
      {% include "names" %}
      {% set before, after = problem.outcome(*profile), problem.outcome(*switched) %}
      The payoffs are {{ g.pair(before) }} under the first plan and {{ g.pair(after) }} after the switch.
      In each case {{ g.whose(player) }} payoff is the {{ (player + 1)|ordinal }} number, so it changes by
      {{ after[player] }} - {{ before[player] }} = {{ answer }}.

stories:
  - number: 1
    domain: transport
    role: tour operator
    setup: >-
      <Name> <has> one spare coach for weekend excursions, and a national bus line is adding a trip from the same
      terminal. One business's advertising can fill another's seats or empty them. A consultant's study estimates what
      each would earn under every combination of destinations.
    words:
      rival: the bus line
      third: the rail company
      joins: The study also covers a rail company that is planning an excursion train.
      moves: ["runs trips to the {}"]
      actions: [coast, lakes, mountains, capital]
      unit: yearly profits on the trips, in thousands of dollars
  - number: 2
    domain: transport
    role: taxi driver
    setup: >-
      <Name> <picks> one cab stand to work on weekday mornings, and a shuttle van picks one too. People look for rides
      where they are used to seeing vehicles, so one vehicle can bring another fares as well as take them away.
      Dispatch records show what each can expect to take in.
    words:
      rival: the shuttle
      third: the limousine
      joins: A limousine works the same stands.
      moves: ["waits at the {}"]
      actions: [airport, station, convention center, cruise pier]
      unit: the week's morning fares in tens of dollars
  - number: 3
    domain: education
    role: language school director
    setup: >-
      <Name> <is> adding one evening course for adult learners, and so is the community college. Publicity for one
      course can win students for another or lure them away, and a survey has produced enrollment forecasts for every
      combination of languages.
    words:
      rival: the college
      third: the library
      joins: The public library will start a class as well.
      moves: ["teaches {}"]
      actions: [Italian, Korean, Arabic, Portuguese]
      unit: numbers of students enrolled
  - number: 4
    domain: education
    role: summer camp organizer
    setup: >-
      <Name> <is> about to send parents a flyer announcing a week of classes for children, and so is the science
      museum. One program can take sign-ups from another, or spark an interest that fills both.
    words:
      rival: the museum
      third: the youth center
      joins: A third flyer will come from the youth center.
      moves: ["offers {}"]
      actions: [robotics, astronomy, ecology, animation]
      unit: numbers of children signed up
  - number: 5
    domain: consumer_goods
    role: soap maker
    setup: >-
      A supermarket has granted <name_obj> shelf space for one new scented soap, beside a new one from a national
      brand. Trials in a few stores have shown that a neighbor on the shelf sometimes attracts buyers and sometimes
      steals them.
    words:
      rival: the national brand
      third: the importer
      joins: An importer has a place on the same shelf.
      moves: ["launches a {} soap"]
      actions: [lavender, cedar, citrus, mint]
      unit: monthly profits in hundreds of dollars
  - number: 6
    domain: consumer_goods
    role: furniture designer
    setup: >-
      <Name> <is> choosing the wood for a new dining chair without knowing what a nearby factory will use for its own.
      One maker's choice can bid up the price of timber, but can also set a fashion from which others gain.
    words:
      rival: the factory
      third: the workshop
      joins: A craft workshop buys from the same sawmill and is also designing a chair.
      moves: ["works in {}"]
      actions: [oak, walnut, ash, maple]
      unit: first-year profits in thousands of dollars
  - number: 7
    domain: community
    role: charity fundraiser
    setup: >-
      <Name> <is> planning a food bank's annual benefit while the local animal shelter plans its own. The causes rely
      on many of the same donors, and one event can put them in a giving mood for another or use up their generosity.
    words:
      rival: the shelter
      third: the hospice
      joins: The town's hospice appeals to those donors too.
      moves: ["hosts a {}"]
      actions: [concert, quiz night, fun run, craft fair]
      unit: the sums raised, in thousands of dollars
  - number: 8
    domain: community
    role: choir director
    setup: >-
      <Name> <needs> new singers for an amateur ensemble, and the town's drama society needs new actors. Each group
      can staff a single recruiting table on Saturday, and one group's table can draw attention to another's or away
      from it.
    words:
      rival: the drama society
      third: the brass band
      joins: A brass band is recruiting on the same day.
      moves: ["sets up at the {}"]
      actions: [market, library, park, mall]
      unit: numbers of people who leave their names
  - number: 9
    pool: example
    domain: sports
    role: gym owner
    setup: >-
      <Name> <has> an exercise studio standing empty on weekday evenings, and so does the municipal sports center.
      Each will start one class. Market research shows that a new class can take members from other venues, or start a
      craze that fills them.
    words:
      rival: the sports center
      third: the hotel spa
      joins: A hotel spa is also opening a class to the public.
      moves: ["introduces {}"]
      actions: [yoga, boxing, spinning, dance]
      unit: numbers of new members
  - number: 10
    pool: example
    domain: trade
    role: tea exporter
    setup: >-
      <Name> <has> the budget to show a new harvest at one foreign trade fair. A growers' cooperative will also attend
      just one. Wholesalers abroad compare notes, so one seller's tea can win orders for the whole region or outshine
      another's.
    words:
      rival: the cooperative
      third: the plantation
      joins: A large plantation is booking a stand as well.
      moves: ["exhibits in {}"]
      actions: [Hamburg, Dubai, Toronto, Osaka]
      unit: new orders in thousands of dollars
