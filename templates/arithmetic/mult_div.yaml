# A rate story has a chain of four `measures`, and for each link a sentence forwards and one backwards. Choose units
# that make any rate from 0.4 to 2.5 believable. A percentage story has four `peers`, none obviously the largest.
# `compared` takes a peer, a percentage, one of the two `directions` (down, up) and the peer that is the base.
macros:
  rate(hundredths): "{{ Fraction(hundredths, 100) }}"

fragments:
  calculation: |
    {% for link in links %} {{ "×" if link.forward else "÷" }} {{ rate(link.hundredths) }}{% endfor %}
    {{ "=" if Fraction((key|sig).units) / Fraction(10) ** (key|sig).places == key else "≈" }} {{ answer }}.

types:
  rates:
    question: |
      {% for place in told -%}
      {% set hundredths, forward = links[place] %}
      {{ rates[place][0 if forward else 1].format(rate(hundredths)) }}
      {% endfor %}
      {{ plan.format(starts[0]|number, periods[0], starts[1]|number, periods[1]) }}

      To three significant figures, {{ ask.format(measures[links|length], periods[asked]) }}
    option: "{{ option|sig }}"
    explanation: |
      Start from the {{ starts[asked] }} {{ measures[0] }} {{ periods[asked] }}.
      {% for link in links %}
      To get {{ measures[loop.index] }}, {{ "multiply" if link.forward else "divide" }} by {{ rate(link.hundredths) }}.
      {% endfor %}
      So {{ starts[asked] }}{% include "calculation" %}
  percentages: &percentages
    question: |
      {{ figures.format(peers[0], starts[0]|money, periods[0], starts[1]|money, periods[1])|cap }}
      {{ periods[asked]|cap }}{{ ":" if links|length > 1 else "," }}
      {% if links|length > 1 %}

      {% endif %}
      {% for place in told %}
      {% set hundredths, forward = links[place] %}
      {% set subject, base = peers[place + 1 if forward else place], peers[place if forward else place + 1] %}
      {% set fact = compared.format(subject, (hundredths - 100)|abs, directions[1 if hundredths > 100 else 0], base) %}
      {{ "- " ~ fact|cap if links|length > 1 else fact }}
      {% endfor %}

      To three significant figures, {{ ask.format(peers[links|length], periods[asked]) }}
    option: "{{ option|sig|money }}"
    explanation: |
      {% for link in links -%}
      {% set earlier, later = peers[loop.index0], peers[loop.index] %}
      {{ measure.format(later if link.forward else earlier)|cap }} was {{ rate(link.hundredths) }} times
      {{ measure.format(earlier if link.forward else later) }}, so {{ "multiply" if link.forward else "divide" }}.
      {% endfor %}
      This gives {{ starts[asked]|money }}{% include "calculation" %}
  close_percentages: *percentages

added_stories: {types: [rates, percentages], levels: [1, 2, 3]}

defaults:
  ranges: {quantity: [40, 480, 2], amount: [1200, 4800, 20]}

stories:
  - number: 1
    domain: industry
    types: [rates]
    role: production planner
    setup: >-
      <Name> <is> working out what a paper mill will need to fill its orders. Every requirement is proportional to
      output.
    words:
      measures: [rolls of paper, tons of pulp, hours of refining, megawatt-hours of electricity]
      rates:
        - ["Each roll of paper takes {} tons of pulp.", "Each ton of pulp makes {} rolls of paper."]
        - ["Refining a ton of pulp takes {} hours.", "The mill refines {} tons of pulp an hour."]
        - ["Each hour of refining uses {} megawatt-hours of electricity.", "The refining machine runs for {} hours on a megawatt-hour of electricity."]
      plan: Customers have ordered {} rolls {} and {} rolls {}.
      periods: [for April, for May]
      ask: how many {} will the orders {} require?
  - number: 2
    domain: industry
    types: [percentages, close_percentages]
    setup: >-
      A furniture maker runs several workshops and suspects that some of them waste power. It has looked up their
      electricity bills for the start of the year.
    words:
      peers: [the Hillside workshop, the Canal workshop, the Station workshop, the Market workshop]
      measure: the bill at {}
      compared: "the bill at {} was {}% {} than the bill at {}."
      directions: [lower, higher]
      figures: "{} was billed {} {} and {} {}."
      periods: [in January, in February]
      ask: "how much was {} billed {}?"
  - number: 3
    domain: agriculture
    types: [rates]
    role: farmer
    setup: <Name> <grows> herbs under contract and <is> drawing up a budget, using fixed rates from past seasons.
    words:
      measures: [truckloads of herbs, acres of land, tons of compost, hours of spreading]
      rates:
        - ["It takes {} acres to grow a truckload of herbs.", "An acre yields {} truckloads of herbs."]
        - ["Every acre gets {} tons of compost.", "A ton of compost covers {} acres."]
        - ["Spreading a ton of compost takes {} hours.", "In an hour, a worker spreads {} tons of compost."]
      plan: The contract is for {} truckloads {} and {} truckloads {}.
      periods: [this year, next year]
      ask: how many {} should the budget allow for {}?
    ranges: {quantity: [40, 160]}
  - number: 4
    domain: agriculture
    types: [percentages, close_percentages]
    role: bookkeeper
    setup: >-
      <Name> <is> working out how much each kind of fruit in an orchard earns per acre, to help the owners decide
      what to replant.
    words:
      peers: [plums, pears, apricots, peaches]
      measure: the revenue per acre from {}
      compared: "{} earned {}% {} per acre than {} did."
      directions: [less, more]
      figures: "An acre of {} earned {} {} and {} {}."
      periods: [in 2023, in 2024]
      ask: "how much did an acre of {} earn {}?"
    ranges: {amount: [4000, 9800, 20]}
  - number: 5
    domain: transport
    types: [rates]
    setup: >-
      A rural county patches its gravel roads twice a year. Its engineers estimate each job from standard
      rates.
    words:
      measures: [miles of road, truckloads of gravel, hours of spreading, hours of rolling]
      rates:
        - ["Patching a mile of road takes {} truckloads of gravel.", "A truckload of gravel is enough to patch {} miles of road."]
        - ["Each truckload takes {} hours to spread.", "The crews spread {} truckloads an hour."]
        - ["Each hour of spreading calls for {} hours of rolling.", "The work takes {} hours of spreading for every hour of rolling."]
      plan: The county will patch {} miles {} and {} miles {}.
      periods: [in the spring, in the fall]
      ask: how many {} will be needed {}?
    ranges: {quantity: [30, 190]}
  - number: 6
    domain: transport
    types: [percentages, close_percentages]
    role: freight buyer
    setup: >-
      Before negotiating a new contract, <name> <has> looked up what several shipping lines charged last year.
    words:
      peers: [Northstar Lines, Meridian Freight, Bluewater Cargo, Albatross Shipping]
      measure: the rate at {}
      compared: "{} charged {}% {} per container than {} did."
      directions: [less, more]
      figures: "{} charged {} a container {} and {} {}."
      periods: [in the summer, in the winter]
      ask: "what did {} charge for a container {}?"
  - number: 7
    domain: housing
    types: [rates]
    role: contractor
    setup: <Name> <is> pricing the plastering of a large housing development. The plaster will be sprayed on with a pump.
    words:
      measures: [apartments, tons of plaster, hours of pumping, gallons of diesel]
      rates:
        - ["An apartment takes {} tons of plaster on average.", "A ton of plaster is enough for {} apartments on average."]
        - ["Pumping a ton of plaster takes {} hours.", "The pump sprays {} tons an hour."]
        - ["The pump burns {} gallons of diesel an hour.", "The pump runs for {} hours on a gallon of diesel."]
      plan: There are {} apartments to finish {} and {} apartments {}.
      periods: [in the first phase, in the second phase]
      ask: how many {} will be needed {}?
  - number: 8
    domain: housing
    types: [percentages, close_percentages]
    setup: >-
      A tenants' association wants to show how much the cost of housing differs across the city. It has twice surveyed
      the monthly rents of two-bedroom apartments.
    words:
      peers: [Eastgate, Millbrook, Fairview, Oakdale]
      measure: the average rent in {}
      compared: "the average rent in {} was {}% {} than in {}."
      directions: [lower, higher]
      figures: "Rents in {} averaged {} {} and {} {}."
      periods: [in the first survey, in the second survey]
      ask: "what was the average rent in {} {}?"
    ranges: {amount: [1200, 2800, 10]}
  - number: 9
    pool: example
    domain: food
    types: [rates]
    role: jam maker
    setup: <Name> <is> planning how to fill the summer's orders from several grocery stores.
    words:
      measures: [cases of jam, flats of berries, hours of cooking, pounds of propane]
      rates:
        - ["A case of jam uses {} flats of berries.", "A flat of berries makes {} cases of jam."]
        - ["Cooking a flat of berries takes {} hours.", "The kettle cooks {} flats of berries an hour."]
        - ["The kettle burns {} pounds of propane an hour.", "A pound of propane heats the kettle for {} hours."]
      plan: The stores want {} cases {} and {} cases {}.
      periods: [in July, in August]
      ask: how many {} will the orders due {} require?
    ranges: {quantity: [40, 160]}
  - number: 10
    pool: example
    domain: education
    types: [percentages, close_percentages]
    setup: >-
      A guide for adult students compares evening colleges. One of its pages lists their fees for a diploma in
      bookkeeping.
    words:
      peers: [Lakeside College, Westfield College, Harbor College, Summit College]
      measure: the fee at {}
      compared: "the diploma cost {1}% {2} at {0} than at {3}."
      directions: [less, more]
      figures: "{} charged {} {} and {} {}."
      periods: [last fall, last spring]
      ask: "what did {} charge for the diploma {}?"
