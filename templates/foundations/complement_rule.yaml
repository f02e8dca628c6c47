# Level 1 uses `causes`, three of the exclusive reasons for a mishap. The other levels use three `kinds` of item.
types:
  default:
    question: |
      {% if exclusive %}
      When {{ item|a }} {{ mishap }}, there is always exactly one cause. It is {{ causes[0] }} with probability
      {{ percents[0] }}%, {{ causes[1] }} with probability {{ percents[1] }}% and {{ causes[2] }} with probability
      {{ percents[2] }}%. Otherwise it is something else.

      Given that {{ item|a }} {{ mishap }}, what is the probability that the cause is neither {{ causes[asked[0]] }}
      nor {{ causes[asked[1]] }}?
      {% else %}
      {{ lead }}

      {% for group in groups %}
      - {{ group.size|word|cap }} {{ kinds[loop.index0] }} {{ item }}s, each of which {{ mishap }} with probability {{ group.percent }}%.
      {% endfor %}

      What happens to each {{ item }} is independent of what happens to the others. What is the probability that
      {% if asked|length == 1 %}
      {{ "at least one" if all_struck else "none" }} of the {{ kinds[asked[0]] }} {{ item }}s {{ mishap }}?
      {% elif all_struck %}
      at least one {{ kinds[asked[0]] }} {{ item }} {{ mishap }} and at least one {{ kinds[asked[1]] }} {{ item }} {{ mishap }} as well?
      {% else %}
      no {{ kinds[asked[0]] }} {{ item }} {{ mishap }}, or no {{ kinds[asked[1]] }} {{ item }} {{ mishap }}, or both?
      {% endif %}
      {% endif %}
    option: "{{ option|percent if exclusive else option|sig|percent }}"
    explanation: |
      {% if exclusive %}
      The causes exclude each other, so the probability of neither is 100% - {{ percents[asked[0]] }}% -
      {{- " " }}{{ percents[asked[1]] }}% = {{ answer }}.
      {% else %}
      {% for place in asked %}
      {% set group = groups[place] %}
      The probability that no {{ kinds[place] }} {{ item }} {{ mishap }} is {{ Fraction(100 - group.percent, 100) }}^{{ group.size }}
      {{ group.clear()|equals }} {{ group.clear()|about }}{% if all_struck or asked|length > 1 %}, which leaves
      {{ (1 - group.clear())|about }} for at least one{% endif %}.
      {% endfor %}
      {% if asked|length > 1 %}
      Multiplying gives {{ (key if all_struck else 1 - key)|about }} for at least one in each group.
      {{ "" if all_struck else "The event asked about is the opposite of that." }}
      {% endif %}
      So the answer is {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: transport
    role: freight dispatcher
    setup: <Name> <owes> customers a refund for every late delivery, so <he> <studies> delays closely.
    words:
      item: shipment
      mishap: arrives late
      causes: [weather, congestion, missing paperwork]
      kinds: [rail, road, sea]
      lead: "This week <his> list has:"
  - number: 2
    domain: transport
    setup: A regional airline is estimating how much to set aside for compensating passengers in winter.
    words:
      item: flight
      mishap: is delayed
      causes: [fog, a crew shortage, a mechanical fault]
      kinds: [morning, midday, evening]
      lead: "Next month's charter schedule has:"
  - number: 3
    domain: finance
    role: loan officer
    setup: <Name> <lends> to young businesses, some of which never repay.
    words:
      item: loan
      mishap: goes into default
      causes: [weak sales, rising costs, the owner's illness]
      kinds: [restaurant, farm, workshop]
      lead: "<His> portfolio consists of:"
  - number: 4
    domain: finance
    setup: An investment bank earns its fee on a takeover only if the deal is completed.
    words:
      item: deal
      mishap: falls through
      causes: [a regulator's veto, a lack of financing, a rival bid]
      kinds: [mining, media, software]
      lead: "It is now advising on:"
  - number: 5
    domain: energy
    role: maintenance planner
    setup: <Name> <orders> spare parts for a wind power company and <needs> to know what to expect.
    words:
      item: turbine
      mishap: breaks down during the year
      causes: [the gearbox, the generator, a blade]
      kinds: [offshore, coastal, inland]
      lead: "The company operates:"
  - number: 6
    domain: energy
    setup: A geothermal developer must pay for every well that it drills, whether or not the well is usable.
    words:
      item: well
      mishap: has to be abandoned
      causes: [low temperature, poor flow, a collapse]
      kinds: [valley, ridge, plateau]
      lead: "Its drilling plan includes:"
  - number: 7
    domain: technology
    role: product manager
    setup: <Name> <tests> prototypes to their limits before approving them for production.
    words:
      item: prototype
      mishap: fails the test
      causes: [overheating, a software error, a cracked case]
      kinds: [phone, camera, speaker]
      lead: "The next round covers:"
  - number: 8
    domain: technology
    setup: A software firm sells annual contracts, and its revenue forecast depends on how many are renewed.
    words:
      item: contract
      mishap: is canceled
      causes: [the price, poor support, a missing feature]
      kinds: [hospital, school, factory]
      lead: "These are coming up for renewal:"
  - number: 9
    pool: example
    domain: agriculture
    role: beekeeper
    setup: <Name> <is> working out how many replacement bees to order for the spring.
    words:
      item: hive
      mishap: is lost over the winter
      causes: [mites, starvation, damp]
      kinds: [orchard, meadow, rooftop]
      lead: "<His> apiary has:"
  - number: 10
    pool: example
    domain: housing
    setup: A builder pays a penalty on any project that is not finished on time.
    words:
      item: project
      mishap: misses its deadline
      causes: [a late permit, rain, a shortage of materials]
      kinds: [kitchen, roofing, basement]
      lead: "The order book holds:"
