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
    role: competition economist
    words: {unit: cubic yard}
    ranges: {cost: [70, 110], fall: [0.04, 0.15, 0.002]}
    setup: |
      <Name> <is> investigating the only concrete plant in a remote county. The plant charges all contractors one price.
      {% if level < 3 %}
      Inverse demand is {{ curve() }}, where Q is cubic yards per month and P is in dollars.
      {% if level == 1 %}Each cubic yard costs the plant {{ cost.linear|money }} to make.{% else %}The plant's marginal cost, in dollars, is {{ marginal() }}.{% endif %}
      {% else %}
      Its books cover two months in which it tried different prices. The demand curve is a straight line and marginal cost is constant. Demand and cost conditions are the same every month.
      {{ records("Month", "April", "May") }}
      {% endif %}

      If the plant sets its price to maximize profit, what monthly deadweight loss should <name> find?
  - number: 2
    domain: construction
    words: {unit: ton}
    ranges: {cost: [40, 62, 0.5], fall: [0.02, 0.08, 0.002]}
    setup: |
      After a merger, one company owns every asphalt plant within hauling distance of a city. It cannot price discriminate.
      {% if level < 3 %}
      To sell Q tons a week, it must charge {{ curve() }} dollars a ton.
      {% if level == 1 %}Its marginal cost is constant at {{ flat() }}.{% else %}Its marginal cost rises with weekly output, and is {{ marginal() }} dollars.{% endif %}
      {% else %}
      In one week it sold {{ sale(0) }}, with total costs of {{ spent(0) }}. In another it sold {{ sale(1) }}, with total costs of {{ spent(1) }}. Weekly demand is linear and stable.
      Costs consist of a fixed weekly overhead and a constant amount per ton.
      {% endif %}

      The company now moves to its most profitable price. How large is the deadweight loss per week, relative to the efficient output?
  - number: 3
    domain: energy
    role: utility regulator
    words: {unit: barrel}
    ranges: {cost: [70, 110], fall: [0.04, 0.16, 0.002]}
    setup: |
      <Name> <is> deciding whether to cap the price charged by an island's sole dealer in heating oil. The dealer posts a single price for all customers.
      {% if level < 3 %}
      Islanders buy Q barrels a month when the price in dollars is {{ curve() }}.
      {% if level == 1 %}Supplying oil costs the dealer {{ flat() }} at any volume.{% else %}The dealer supplies oil at a marginal cost of {{ marginal() }} dollars a barrel.{% endif %}
      {% else %}
      The dealer's filing gives monthly figures for two trial prices, under identical demand and cost conditions. Sales fall linearly with the price, and every additional barrel adds the same amount to cost.
      {{ records("Trial", "First", "Second") }}
      {% endif %}

      Without a cap, the dealer will maximize its profit. What would the monthly deadweight loss be in that case?
  - number: 4
    domain: energy
    words: {unit: ton}
    ranges: {cost: [120, 200], fall: [0.1, 0.45, 0.005]}
    setup: |
      A mountain town gets all its wood pellets from one mill, and freight is too expensive for rivals to compete. Everyone pays the mill the same price.
      {% if level < 3 %}
      The town's demand over a winter is described by {{ curve() }}, with P in dollars and Q in tons.
      {% if level == 1 %}The mill can produce any amount for {{ flat() }}.{% else %}The mill's marginal cost curve, in the same units, is {{ marginal() }}.{% endif %}
      {% else %}
      Two winters ago the mill sold {{ sale(0) }} and spent {{ spent(0) }} in all. Last winter it sold {{ sale(1) }} and spent {{ spent(1) }}. The same straight demand curve applies every winter, as
      do the same fixed cost and the same constant marginal cost.
      {% endif %}

      This winter the mill acts as a profit-maximizing monopolist. Calculate the resulting deadweight loss for the winter.
  - number: 5
    domain: agriculture
    role: patent scholar
    words: {unit: gallon}
    ranges: {cost: [30, 70, 0.5], fall: [0.01, 0.045, 0.001]}
    setup: |
      <Name> <is> estimating the social cost of the patent on a fungicide for vineyards. The patent holder is the only seller and uses uniform pricing.
      {% if level < 3 %}
      Growers' willingness to pay for another gallon is {{ curve() }} dollars when Q gallons are sold per month.
      {% if level == 1 %}Production has a constant marginal cost of {{ flat() }}.{% else %}At that output, production has a marginal cost of {{ marginal() }} dollars.{% endif %}
      {% else %}
      Court documents reveal the results of two pricing tests, each lasting a month. <Name> <takes> both demand and total cost to be linear and unchanging.
      {{ records("Test", "First", "Second") }}
      {% endif %}

      How much total surplus is lost each month when the patent holder charges the monopoly price rather than producing the efficient amount?
  - number: 6
    domain: agriculture
    words: {unit: bushel}
    ranges: {cost: [12, 24, 0.1], fall: [0.002, 0.009, 0.0005]}
    setup: |
      A seed company has exclusive rights to a drought-resistant variety of wheat. It sells the seed to all farmers on the same terms, at one price per bushel.
      {% if level < 3 %}
      The inverse demand for Q bushels a season is {{ curve() }}, in dollars.
      {% if level == 1 %}Growing and cleaning the seed costs {{ flat() }}, however much is sold.{% else %}Growing and cleaning one more bushel costs {{ marginal() }} dollars.{% endif %}
      {% else %}
      In its first season it sold {{ sale(0) }}, and in its second {{ sale(1) }}. Its total costs were {{ spent(0) }} and {{ spent(1) }}, respectively. Demand follows one straight line in all seasons.
      Apart from an unchanging fixed cost, costs are proportional to the amount sold.
      {% endif %}

      Find the deadweight loss in a season when the company chooses the price that earns it the most profit.
  - number: 7
    domain: services
    role: harbor commissioner
    words: {unit: ton}
    ranges: {cost: [30, 60, 0.5], fall: [0.03, 0.09, 0.002]}
    setup: |
      <Name> <is> reviewing the concession that lets just one firm sell ice to a port's fishing fleet. The concession requires a uniform price but does not limit it.
      {% if level < 3 %}
      The fleet's monthly demand curve is {{ curve() }}, for Q tons at P dollars each.
      {% if level == 1 %}The firm's cost of making ice is {{ flat() }} at every level of output.{% else %}As the freezers work harder, marginal cost climbs according to {{ marginal() }}, also in dollars.{% endif %}
      {% else %}
      The firm has submitted the accounts below. The fleet's demand is linear and does not shift between months. Nor does the firm's cost function, which has a fixed part and a constant cost per ton.
      {{ records("Month", "June", "July") }}
      {% endif %}

      Suppose that the firm prices for maximum profit. By how much does monthly total surplus fall short of its efficient level?
  - number: 8
    domain: services
    words: {unit: ton}
    ranges: {cost: [16, 34, 0.5], fall: [0.005, 0.025, 0.001]}
    setup: |
      A single barge line carries all the freight on a river, where shippers have no other carrier to turn to. It quotes every shipper the same rate.
      {% if level < 3 %}
      Shippers send Q tons a week when the freight rate is {{ curve() }} dollars per ton.
      {% if level == 1 %}Carrying an extra ton always costs the line {{ cost.linear|money }}.{% else %}Carrying an extra ton costs the line {{ marginal() }} dollars.{% endif %}
      {% else %}
      When it carried {{ sale(0) }}, a week's operations cost it {{ spent(0) }}. When it changed the rate and carried {{ sale(1) }}, the weekly cost was {{ spent(1) }}. Nothing else has changed.
      Tonnage is a linear function of the rate, and the marginal cost of a ton does not depend on the tonnage.
      {% endif %}

      What weekly deadweight loss arises if the barge line picks the rate that maximizes its profit?
  - number: 9
    pool: example
    domain: construction
    role: legislative aide
    words: {unit: ton}
    ranges: {cost: [10, 20, 0.5], fall: [0.002, 0.008, 0.0005]}
    setup: |
      <Name> <is> drafting a memo on a zoning rule that leaves one sand pit with a local monopoly. The pit has one price for all its buyers.
      {% if level < 3 %}
      It faces the demand curve {{ curve() }}, in which P is dollars per ton and Q is tons per month.
      {% if level == 1 %}Digging sand has a flat marginal cost of {{ cost.linear|money }}.{% else %}Digging sand has the rising marginal cost {{ marginal() }}.{% endif %}
      {% else %}
      The table shows two months of its business. Assume a linear demand curve and a linear total cost curve, both the same in every month.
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
      {% if level == 1 %}Generation costs {{ flat() }}, whatever the load.{% else %}The marginal cost of generation is {{ marginal() }} dollars.{% endif %}
      {% else %}
      One week, the generator delivered {{ sale(0) }} and incurred costs of {{ spent(0) }}. The next, it delivered {{ sale(1) }} and its costs were {{ spent(1) }}. Users stay on one straight demand curve,
      and the generator has a steady fixed cost and a flat marginal cost.
      {% endif %}

      Compute the deadweight loss for a week in which the generator charges its profit-maximizing rate.
