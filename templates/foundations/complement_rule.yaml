# Level 1 uses `causes`, three of the exclusive reasons for a mishap. The other levels use three `kinds` of item.
types:
  default:
    question: |
      {% if exclusive %}
      {{ records }} The cause is {{ causes[0] }} in {{ percents[0] }}% of cases, {{ causes[1] }} in {{ percents[1] }}% and
      {{ causes[2] }} in {{ percents[2] }}%. The remaining cases have other causes.

      If {{ item|a }} {{ mishap }}, what is the probability that the cause is neither {{ causes[asked[0]] }}
      nor {{ causes[asked[1]] }}?
      {% else %}
      {{ lead }}

      {% for group in groups %}
      - {{ group.size|word|cap }} {{ kinds[loop.index0] }} {{ item }}s, each of which {{ mishap }} with probability {{ group.percent }}%.
      {% endfor %}

      {{ independence }} What is the probability that
      {% if asked|length == 1 %}
      {{ "at least one" if all_struck else "none" }} of the {{ kinds[asked[0]] }} {{ item }}s {{ mishap }}?
      {% elif all_struck %}
      at least one {{ kinds[asked[0]] }} {{ item }} {{ mishap }} and also at least one {{ kinds[asked[1]] }} {{ item }} {{ mishap }}?
      {% else %}
      either no {{ kinds[asked[0]] }} {{ item }} {{ mishap }} or no {{ kinds[asked[1]] }} {{ item }} {{ mishap }} (or both)?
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
    setup: >-
      <Name> <schedules> freight for a firm that refunds its fee on every late delivery. Delays are therefore worth
      studying closely.
    words:
      item: shipment
      mishap: arrives late
      causes: [weather, congestion, missing paperwork]
      kinds: [rail, road, sea]
      lead: "This week <he> <is> tracking:"
      records: Every late arrival is traced to exactly one cause.
      independence: The shipments travel separately, and their delays are independent.
  - number: 2
    domain: transport
    setup: >-
      A regional airline must compensate passengers for long delays. It is estimating how much to set aside for the
      winter.
    words:
      item: flight
      mishap: is delayed
      causes: [fog, a crew shortage, a mechanical fault]
      kinds: [morning, midday, evening]
      lead: "Next month's charter schedule lists:"
      records: Its operations log assigns each delay a single cause.
      independence: The flights are on different days, and each is delayed or not independently of the others.
  - number: 3
    domain: finance
    role: loan officer
    setup: >-
      <Name> <lends> to young businesses, some of which never repay. The bank's credit committee has asked for a
      report on the risks.
    words:
      item: loan
      mishap: goes into default
      causes: [weak sales, rising costs, the owner's illness]
      kinds: [restaurant, farm, workshop]
      lead: "<His> portfolio consists of:"
      records: The bank's files attribute each default to one cause only.
      independence: The borrowers are unrelated, so treat all defaults as independent.
  - number: 4
    domain: finance
    setup: >-
      An investment bank earns its fee on a takeover only if the deal is completed. Its partners want to know how much
      of that income is at risk.
    words:
      item: deal
      mishap: falls through
      causes: [a regulator's veto, a lack of financing, a rival bid]
      kinds: [mining, media, software]
      lead: "It is now advising on:"
      records: In their experience, a failed deal always has exactly one cause.
      independence: The fate of each deal is independent of the others.
  - number: 5
    domain: energy
    role: maintenance planner
    setup: >-
      <Name> <orders> spare parts for a wind power company. Parts take months to arrive, so next year's breakdowns
      have to be anticipated.
    words:
      item: turbine
      mishap: breaks down
      causes: [a worn gearbox, a faulty generator, a cracked blade]
      kinds: [offshore, coastal, inland]
      lead: "The company operates:"
      records: Service reports trace each breakdown to a single component.
      independence: These figures are for the coming year, and the turbines break down independently of one another.
  - number: 6
    domain: energy
    setup: >-
      A geothermal developer must pay for every well that it drills, whether or not the well is usable. Its investors
      have asked about the chances of failure.
    words:
      item: well
      mishap: has to be abandoned
      causes: [low temperature, poor flow, a collapse]
      kinds: [valley, ridge, plateau]
      lead: "Its drilling plan includes:"
      records: Its geologists give exactly one cause for each abandoned well.
      independence: The sites are far enough apart that the results of all the wells are independent.
  - number: 7
    domain: technology
    role: product manager
    setup: >-
      <Name> <tests> prototypes to their limits before approving them for production. Each failure sends a design back
      to the engineers.
    words:
      item: prototype
      mishap: fails the test
      causes: [overheating, a software error, a cracked case]
      kinds: [phone, camera, speaker]
      lead: "The next round covers:"
      records: A test stops at the first fault, so each failure has exactly one cause.
      independence: Each prototype passes or fails independently of the rest.
  - number: 8
    domain: technology
    setup: A software firm sells annual contracts, and its revenue forecast depends on how many are renewed.
    words:
      item: contract
      mishap: is canceled
      causes: [the price, poor support, a missing feature]
      kinds: [hospital, school, factory]
      lead: "These are coming up for renewal:"
      records: Exit interviews establish a single cause for every cancellation.
      independence: Each contract is with a different customer, and the customers decide independently.
  - number: 9
    pool: example
    domain: agriculture
    role: beekeeper
    setup: >-
      <Name> <sells> honey and <loses> some colonies every winter. Replacements have to be ordered well before spring.
    words:
      item: hive
      mishap: is lost over the winter
      causes: [disease, starvation, dampness]
      kinds: [orchard, meadow, rooftop]
      lead: "<His> apiary has:"
      records: Inspection always reveals exactly one cause for a lost hive.
      independence: Assume that the hives survive or die independently of one another.
  - number: 10
    pool: example
    domain: housing
    setup: >-
      A builder pays a penalty on any project that is not finished on time, and wants to allow for this in its prices.
    words:
      item: project
      mishap: misses its deadline
      causes: [a late permit, rain, a shortage of materials]
      kinds: [kitchen, roofing, basement]
      lead: "The order book holds:"
      records: The site managers report one cause, and only one, for each missed deadline.
      independence: Each project has its own crew, and their delays are independent.
