# Level 1 uses `causes`, three of the exclusive reasons for a mishap, whose percentages `shares` gives in that order.
# The other levels use three `kinds` of item, and `risk` for the chance that each runs. `spared` is the opposite
# of `mishap`. Any of the causes may have the largest share, so none should be rare.
types:
  default:
    question: |
      {% if exclusive %}
      {{ records }} {{ shares.format(percents[0], percents[1], percents[2]) }}

      {{ ask.format(causes[asked[0]], causes[asked[1]]) }}
      {% else %}
      {{ lead }}

      {% for (size, chance), kind in zip(groups, kinds) %}
      - {{ size|word|cap }} {{ kind }} {{ item }}s, {{ risk.format((chance ~ "%")|a) }}.
      {% endfor %}

      {{ independence }}
      {% if asked|length == 1 %}
      What is the probability that {{ "at least one" if all_struck else "neither" if groups[asked[0]].size == 2 else "none" }}
      of the {{ kinds[asked[0]] }} {{ item }}s {{ mishap }}?
      {% elif all_struck %}
      What is the probability that at least one {{ kinds[asked[0]] }} {{ item }} {{ mishap }} and at least one
      {{ kinds[asked[1]] }} {{ item }} {{ mishap }}?
      {% else %}
      Consider the {{ kinds[asked[0]] }} {{ item }}s and the {{ kinds[asked[1]] }} {{ item }}s. What is the probability that,
      in at least one of these two groups,
      {% if spared is defined %}every {{ item }} {{ spared }}{% else %}no {{ item }} {{ mishap }}{% endif %}?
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
    role: dispatcher
    setup: >-
      <Name> <schedules> freight for a firm that refunds its fee on every late delivery. The firm wants to know more about its delays.
    words:
      item: shipment
      mishap: arrives late
      spared: arrives on time
      causes: [weather, congestion, missing paperwork]
      kinds: [rail, road, sea]
      risk: "each with {} chance of arriving late"
      lead: "This week's bookings are:"
      records: Every late arrival is traced to exactly one cause.
      shares: "Weather accounts for {}% of late arrivals, congestion for {}% and missing paperwork for {}%; the rest have other causes."
      ask: "If a shipment arrives late, what is the probability that the cause is neither {} nor {}?"
      independence: The shipments travel separately, and their delays are independent.
  - number: 2
    domain: transport
    setup: >-
      A regional airline must compensate passengers for delays. It is estimating how much to set aside for the
      winter.
    words:
      item: flight
      mishap: is delayed
      spared: avoids a delay
      causes: [fog, a crew shortage, a mechanical fault]
      kinds: [morning, midday, evening]
      risk: "each facing {} chance of a delay"
      lead: "Its charter schedule for the season lists:"
      records: Its operations log assigns each delay a single cause.
      shares: "The log shows that {}% of delays are due to fog, {}% to a crew shortage, {}% to a mechanical fault and the rest to something else."
      ask: "What is the probability that a given delay is due neither to {} nor to {}?"
      independence: The flights are on different days, and each is delayed or not independently of the others.
  - number: 3
    domain: finance
    role: loan officer
    setup: >-
      <Name> <handles> a bank's loans to young businesses, and <is> writing a report on the risks for the credit
      committee.
    words:
      item: loan
      mishap: goes into default
      spared: avoids default
      causes: [weak sales, rising costs, unpaid invoices]
      kinds: [restaurant, farm, retail]
      risk: "each with {} probability of default"
      lead: "The portfolio consists of:"
      records: The bank's files attribute each default to one cause only.
      shares: "The files blame weak sales for {}% of defaults, rising costs for {}%, unpaid invoices for {}% and other troubles for the remainder."
      ask: "If a borrower defaults, what is the probability that neither {} nor {} will be blamed?"
      independence: Assume that all defaults are independent.
  - number: 4
    domain: finance
    setup: >-
      An investment bank earns its fee on a takeover only if the deal is completed. Its partners want to know how much
      of that income is at risk.
    words:
      item: deal
      mishap: falls through
      spared: goes through
      causes: [a regulator's veto, a lack of financing, a rival bid]
      kinds: [mining, media, software]
      risk: "each running {} risk of falling through"
      lead: "The bank is now advising on:"
      records: In the partners' experience, a failed deal always has exactly one cause.
      shares: "A regulator's veto ends {}% of the deals that fail, a lack of financing {}% and a rival bid {}%. The rest fail for other reasons."
      ask: "Given that a deal falls through, what is the probability that the cause is neither {} nor {}?"
      independence: Each deal succeeds or fails independently of the others.
  - number: 5
    domain: energy
    role: maintenance planner
    setup: >-
      <Name> <orders> spare parts for a wind power company. Parts take months to arrive, so next year's breakdowns
      have to be anticipated.
    words:
      item: turbine
      mishap: breaks down
      spared: gets through the year without a breakdown
      causes: [a worn gearbox, a hydraulic leak, an electrical fault]
      kinds: [offshore, coastal, inland]
      risk: "each with {} chance of breaking down"
      lead: "The company operates:"
      records: Service reports trace each breakdown to a single cause.
      shares: "The culprit is a worn gearbox {}% of the time, a hydraulic leak {}% of the time and an electrical fault {}% of the time. Otherwise it is something else."
      ask: "When a turbine breaks down, what is the probability that the culprit is neither {} nor {}?"
      independence: These figures are for the coming year, and the turbines break down independently of one another.
  - number: 6
    domain: energy
    setup: >-
      A geothermal developer abandons any well that does not prove usable, and loses what it spent on drilling. Its
      investors have asked about the risks.
    words:
      item: well
      mishap: is abandoned
      spared: proves usable
      causes: [low temperature, poor flow, corrosive water]
      kinds: [valley, ridge, plateau]
      risk: "each carrying {} risk of being abandoned"
      lead: "The drilling plan includes:"
      records: The company's geologists give exactly one cause for each abandoned well.
      shares: "Of these wells, {}% are given up because of low temperature, {}% because of poor flow, {}% because of corrosive water and the rest for other reasons."
      ask: "If a well is abandoned, what is the probability that the reason is neither {} nor {}?"
      independence: The sites are far enough apart that the results of all the wells are independent.
  - number: 7
    domain: technology
    role: product manager
    setup: >-
      <Name> <tests> prototypes to their limits before approving them for production. Each failure sends a design back
      to the engineers.
    words:
      item: prototype
      mishap: fails
      spared: passes
      causes: [overheating, a software error, a cracked case]
      kinds: [phone, camera, speaker]
      risk: "each with {} chance of failing"
      lead: "The next round covers:"
      records: A test stops at the first fault, so each failure has exactly one cause.
      shares: "Overheating is behind {}% of failures, a software error behind {}% and a cracked case behind {}%. Assorted other faults make up the rest."
      ask: "What is the probability that a given failure comes neither from {} nor from {}?"
      independence: Each prototype passes or fails independently of the rest.
  - number: 8
    domain: technology
    setup: A software firm sells annual contracts, and its revenue forecast depends on how many are renewed.
    words:
      item: contract
      mishap: is canceled
      spared: gets renewed
      causes: [the price, poor support, a missing feature]
      kinds: [hospital, school, factory]
      risk: "each with {} probability of being canceled"
      lead: "These contracts will soon be either renewed or canceled:"
      records: Exit interviews establish a single cause for every cancellation.
      shares: "Of the customers who leave, {}% cite the price, {}% poor support and {}% a missing feature. The rest give some other reason."
      ask: "What is the probability that a departing customer cites neither {} nor {}?"
      independence: Each contract is with a different customer, and the customers decide independently.
  - number: 9
    pool: example
    domain: agriculture
    role: beekeeper
    setup: >-
      <Name> <loses> some hives every winter. Replacements have to be ordered well before spring.
    words:
      item: hive
      mishap: is lost
      spared: survives the winter
      causes: [disease, starvation, cold]
      kinds: [orchard, meadow, rooftop]
      risk: "each facing {} risk of being lost over the winter"
      lead: "The apiary has:"
      records: Inspection always reveals exactly one cause for the loss of a hive.
      shares: "Disease takes {}% of the hives that are lost, starvation {}% and cold {}%. The rest die of other things."
      ask: "If a hive is lost, what is the probability that neither {} nor {} killed it?"
      independence: Assume that the hives survive or die independently of one another.
  - number: 10
    pool: example
    domain: housing
    setup: >-
      A builder pays a penalty on any project that is not finished on time, and wants to allow for this in its prices.
    words:
      item: project
      mishap: misses its deadline
      spared: meets its deadline
      causes: [a late permit, rain, a shortage of materials]
      kinds: [kitchen, roofing, basement]
      risk: "each with {} chance of missing its deadline"
      lead: "The order book holds:"
      records: The site managers report one cause, and only one, for each missed deadline.
      shares: "Their reports put {}% of overruns down to a late permit, {}% to rain, {}% to a shortage of materials and the remainder to other setbacks."
      ask: "When a project overruns, what is the probability that the report names neither {} nor {}?"
      independence: Each project has its own crew, and delays on different projects are independent.
