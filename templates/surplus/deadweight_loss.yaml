# A divisible good, sold by the `unit`. `cost` is the marginal cost of the first unit, and `fall` is the drop in price that
# sells one more. Level 3 gives two periods' records in place of formulas.
include: [../micro/_numbers.yaml, _dollars.yaml]
macros:
  curve(): P = {{ demand.inverse_formula("Q") }}
  marginal(): MC = {{ cost.linear }} + {{ 2 * cost.square }}Q
  each_at(amount): "{{ amount|money }} {{ unit|a }}"
  flat(): "{{ each_at(cost.linear) }}"
  sale(n): "{{ periods[n].sold|count(unit) }} at {{ each_at(periods[n].price) }}"
  spent(n): "{{ periods[n].total_cost|money }}"
  records(corner, first, second): >-
    {{ table([corner, "Price per " ~ unit, unit ~ "s sold", "Total cost"],
    [[first, periods[0].price|money, periods[0].sold, spent(0)], [second, periods[1].price|money, periods[1].sold, spent(1)]]) }}

types:
  default:
    question: Ignore externalities and income effects. Round to three significant figures.
    option: "{{ option|sig|money }}"
    explanation: |
      {% if level == 3 %}
      Marginal cost is the change in total cost divided by the change in sales, or {{ each_at(curves.cost.linear) }}. Along the line through the two records, sales
      fall by {{ roughly(-curves.demand.slope) }} for each dollar, and reach zero at a price of {{ dollars(curves.demand.zero_price) }}.
      {% endif %}
      Marginal revenue starts at the same height as demand and falls twice as fast. It equals marginal cost at an output of {{ roughly(curves.output) }}, where
      the price is {{ dollars(curves.demand.price(curves.output)) }} and marginal cost is {{ dollars(curves.cost.marginal(curves.output)) }}. The efficient output, at which price equals
      marginal cost, is {{ roughly(curves.efficient) }}. The loss is half of the gap between the monopoly's price and its marginal cost, times the difference in output, or
      {{ answer }} to three significant figures.

stories:
  - number: 1
    domain: construction
    role: state economist
    words: {unit: cubic yard}
    ranges: {cost: [70, 110], fall: [0.04, 0.15, 0.002]}
    setup: |
      <Name> <is> investigating the only concrete plant in a remote county. The plant charges all contractors one price.
      {% if level < 3 %}
      The plant faces the inverse demand {{ curve() }}, where Q is in cubic yards per month and P is in dollars per cubic yard.
      {% if level == 1 %}Each cubic yard costs the plant {{ cost.linear|money }} to make.{% else %}The plant's marginal cost is {{ marginal() }} dollars per cubic yard.{% endif %}
      {% else %}
      The table shows two months in which the plant tried different prices. The demand curve is a straight line and marginal cost is constant. Demand and cost conditions are the same every month.
      {{ records("Month", "April", "May") }}
      {% endif %}

      If the plant sets its price to maximize profit, what is the monthly deadweight loss?
  - number: 2
    domain: construction
    words: {unit: ton}
    ranges: {cost: [40, 62, 0.5], fall: [0.02, 0.08, 0.002]}
    setup: |
      One company owns the only asphalt plant within hauling distance of a small town. The company cannot price discriminate.
      {% if level < 3 %}
      To sell Q tons a day, it must charge {{ curve() }} dollars a ton.
      {% if level == 1 %}Its marginal cost is constant at {{ flat() }}.{% else %}Its marginal cost is {{ marginal() }} dollars a ton.{% endif %}
      {% else %}
      On one day it sold {{ sale(0) }}, with total costs of {{ spent(0) }}. On another it sold {{ sale(1) }}, with total costs of {{ spent(1) }}. Daily demand is linear.
      Costs consist of a fixed daily overhead and a constant amount per ton. Neither demand nor the cost function changes from day to day.
      {% endif %}

      How large is the deadweight loss per day when the company charges its profit-maximizing price?
  - number: 3
    domain: energy
    role: regulator
    words: {unit: barrel}
    ranges: {cost: [70, 110], fall: [0.04, 0.16, 0.002]}
    setup: |
      <Name> <is> studying a proposed cap on the price charged by an island's sole dealer in heating oil. The dealer posts a single price for all customers.
      {% if level < 3 %}
      The islanders' inverse demand is {{ curve() }}, where P is in dollars per barrel and Q is in barrels per month.
      {% if level == 1 %}Supplying oil costs the dealer {{ flat() }} at any volume.{% else %}The dealer supplies oil at a marginal cost of {{ marginal() }} dollars a barrel.{% endif %}
      {% else %}
      The results of two month-long trials at different prices are below. Demand is linear and marginal cost is constant. Demand and the cost function never shift.
      {{ records("Trial", "First", "Second") }}
      {% endif %}

      Without a cap, the dealer would maximize its profit. What would the monthly deadweight loss be in that case?
  - number: 4
    domain: energy
    words: {unit: ton}
    ranges: {cost: [120, 200], fall: [0.1, 0.45, 0.005]}
    setup: |
      A mountain town gets all its wood pellets from one mill, and freight is too expensive for rivals to compete. The mill charges all its customers the same price.
      {% if level < 3 %}
      The town's inverse demand each winter is {{ curve() }}, with P in dollars per ton and Q in tons.
      {% if level == 1 %}The mill can produce any amount at a cost of {{ flat() }}.{% else %}The mill's marginal cost curve, in the same units, is {{ marginal() }}.{% endif %}
      {% else %}
      Two winters ago the mill sold {{ sale(0) }} and had a total cost of {{ spent(0) }}. Last winter it sold {{ sale(1) }} and had a total cost of {{ spent(1) }}.
      The town's demand is linear, and the mill has a fixed cost and a constant marginal cost. Demand and the cost function are the same every winter.
      {% endif %}

      This winter the mill acts as a profit-maximizing monopolist. Calculate the resulting deadweight loss for the winter.
  - number: 5
    domain: agriculture
    role: law professor
    words: {unit: gallon}
    ranges: {cost: [30, 70, 0.5], fall: [0.01, 0.045, 0.001]}
    setup: |
      <Name> <is> estimating the social cost of the patent on a fungicide for vineyards. The patent holder is the only seller and uses uniform pricing.
      {% if level < 3 %}
      Growers' inverse demand is {{ curve() }} dollars a gallon, where Q is the number of gallons sold per month.
      {% if level == 1 %}Production has a constant marginal cost of {{ flat() }}.{% else %}The marginal cost of production is {{ marginal() }} dollars a gallon.{% endif %}
      {% else %}
      Court documents reveal the results of two pricing tests, each lasting a month. Assume that the demand curve and the total cost function are both linear and do not shift.
      {{ records("Test", "First", "Second") }}
      {% endif %}

      What is the deadweight loss each month when the patent holder charges the monopoly price?
  - number: 6
    domain: agriculture
    words: {unit: bushel}
    ranges: {cost: [12, 24, 0.1], fall: [0.002, 0.009, 0.0005]}
    setup: |
      A seed company has exclusive rights to a specialty barley grown in one valley. The company sells the seed to all farmers at one price per bushel.
      {% if level < 3 %}
      The inverse demand for Q bushels a season is {{ curve() }}, in dollars per bushel.
      {% if level == 1 %}Growing and cleaning the seed costs {{ flat() }}, however much is sold.{% else %}The marginal cost of growing and cleaning the seed is {{ marginal() }}, also in dollars per bushel.{% endif %}
      {% else %}
      In its first season it sold {{ sale(0) }}, and in its second it sold {{ sale(1) }}. Its total costs were {{ spent(0) }} and {{ spent(1) }}, respectively. Demand is linear, and the company has a fixed cost plus a constant cost per bushel. Demand and the cost function are the same in every season.
      {% endif %}

      Find the deadweight loss per season if the company prices to maximize its profit.
  - number: 7
    domain: services
    role: harbor commissioner
    words: {unit: ton}
    ranges: {cost: [30, 60, 0.5], fall: [0.03, 0.09, 0.002]}
    setup: |
      <Name> <is> reviewing the concession that lets just one firm sell ice to a port's fishing fleet. The concession requires the firm to charge every boat the same price, but sets no price ceiling.
      {% if level < 3 %}
      The fleet's monthly inverse demand is {{ curve() }}, where Q is in tons and P is in dollars per ton.
      {% if level == 1 %}The firm's cost of making ice is {{ flat() }} at every level of output.{% else %}The firm's marginal cost of making ice is {{ marginal() }} dollars per ton.{% endif %}
      {% else %}
      The firm has submitted the accounts below. The fleet's demand is linear and does not shift between months. The firm's fixed cost and its constant marginal cost are also the same each month.
      {{ records("Month", "June", "July") }}
      {% endif %}

      Suppose that the firm maximizes its profit. By how much does monthly total surplus fall short of its efficient level?
  - number: 8
    domain: services
    words: {unit: ton}
    ranges: {cost: [16, 34, 0.5], fall: [0.005, 0.025, 0.001]}
    setup: |
      A single barge line carries all the freight on a river, and shippers have no alternative. The line quotes every shipper the same rate.
      {% if level < 3 %}
      Shippers send Q tons a day when the freight rate is {{ curve() }} dollars per ton.
      {% if level == 1 %}The line's marginal cost is a constant {{ flat() }}.{% else %}The line's marginal cost is {{ marginal() }} dollars for each ton carried.{% endif %}
      {% else %}
      When the line carried {{ sale(0) }}, its total cost for the day was {{ spent(0) }}. When it changed the rate and carried {{ sale(1) }}, the day's total cost was {{ spent(1) }}.
      Daily demand is linear in the rate, and marginal cost does not depend on the tonnage. Both demand and the cost function are stable over time.
      {% endif %}

      What daily deadweight loss arises if the barge line picks the rate that maximizes its profit?
  - number: 9
    pool: example
    domain: construction
    role: legislative aide
    words: {unit: ton}
    ranges: {cost: [10, 20, 0.5], fall: [0.002, 0.008, 0.0005]}
    setup: |
      <Name> <is> drafting a memo on a zoning rule that leaves one sand pit with a local monopoly. The pit has one price for all its buyers.
      {% if level < 3 %}
      The pit faces the inverse demand curve {{ curve() }}, where P is the dollar price of a ton and Q is in tons per month.
      {% if level == 1 %}Digging sand has a constant marginal cost of {{ flat() }}.{% else %}Digging sand has a marginal cost, in dollars per ton, of {{ marginal() }}.{% endif %}
      {% else %}
      The pit's results for two months appear below. Assume a linear demand curve and a linear total cost curve, both the same in every month.
      {{ records("Month", "August", "September") }}
      {% endif %}

      What figure should the memo give for the deadweight loss per month under profit-maximizing pricing?
  - number: 10
    pool: example
    domain: energy
    words: {unit: megawatt-hour}
    ranges: {cost: [60, 110, 2], fall: [0.05, 0.2, 0.002]}
    setup: |
      An unregulated generator is the only source of electricity for an isolated mining district. All users are billed at one rate per megawatt-hour.
      {% if level < 3 %}
      Users take Q megawatt-hours a week at a rate of {{ curve() }} dollars.
      {% if level == 1 %}Generation costs {{ flat() }}, whatever the load.{% else %}The marginal cost of generation is {{ marginal() }} dollars per megawatt-hour.{% endif %}
      {% else %}
      One week, the generator delivered {{ sale(0) }} and incurred a total cost of {{ spent(0) }}. The next week, it delivered {{ sale(1) }} and its total cost was {{ spent(1) }}. Weekly demand and total cost are both linear,
      and neither curve shifts from week to week.
      {% endif %}

      Compute the deadweight loss for a week in which the generator charges its profit-maximizing rate.
