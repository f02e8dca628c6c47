# A price taker that sells a divisible good by the `unit`. Level 3 gives one period's accounts in place of a formula.
include: [../micro/_numbers.yaml, _dollars.yaml]
macros:
  marginal(): MC = {{ marginal_formula }}
  total(): C(q) = {{ cost.formula("q") }}
  each_at(amount): "{{ amount|money }} {{ unit|a }}"
  lot(size): "{{ size|count(unit) }}"
  fixed: "{{ cost.fixed|money }}"
  books_total(): "{{ (costs.variable + costs.fixed)|money }}"

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig|money }}"
    explanation: |
      {% if level == 3 %}
      In the accounts, variable cost is {{ costs.variable|money }}, or {{ dollars(costs.variable / costs.output) }} {{ unit|a }} on average. The last {{ unit }} cost
      {{ costs.price|money }}, the old price, and the average lies halfway along a straight marginal cost curve. So marginal cost starts at
      {{ cost.linear|money }} and rises by {{ (costs.price - cost.linear)|money }} over {{ lot(costs.output) }}.
      {% else %}
      Here {{ marginal() }}.
      {% endif %}
      Marginal cost equals the price of {{ price|money }} at an output of {{ roughly(unlimited) }}.
      {% if capacity and capacity < unlimited %}
      That is beyond the capacity, so output is {{ capacity }}.
      {% elif capacity %}
      That is within the capacity.
      {% endif %}
      Revenue is {{ dollars(price * output) }} and variable cost is {{ dollars(cost.variable(output)) }}. Producer surplus is the
      difference, or {{ answer }} to three significant figures. The sunk {{ fixed }} is not deducted.

stories:
  - number: 1
    domain: agriculture
    role: farmer
    words: {unit: ton}
    ranges: {price: [140, 240], output: [200, 900, 10]}
    setup: |
      <Name> <grows> hay and <sells> it at the going price, choosing each year's output to maximize profit.
      {% if level == 1 %}
      Marginal cost in dollars per ton is {{ marginal() }}, where q is in tons per year. This year's barn rent of {{ fixed }} has been paid and is not refundable.
      {% elif level == 2 %}
      Growing q tons a year costs {{ total() }} dollars, and the constant term is rent on a barn, which must be paid even if nothing is grown. The fields can yield at most {{ lot(capacity) }}.
      {% else %}
      Last year, with hay at {{ each_at(costs.price) }}, output was {{ lot(costs.output) }} at a total cost of {{ books_total() }}. The only fixed cost in that total was
      {{ fixed }} for a barn lease, which cannot be canceled. Marginal cost rises linearly with output, and the cost function is the same this year.
      {% endif %}

      Hay fetches {{ each_at(price) }} this year. What is <name's> producer surplus for the year?
  - number: 2
    domain: agriculture
    words: {unit: gallon}
    ranges: {price: [30, 52, 0.25], output: [800, 3500, 50]}
    setup: |
      A maple farm is one of many that sell syrup in bulk, so it has no influence on the price. The farm makes the quantity that maximizes its profit.
      {% if level == 1 %}
      When it makes q gallons in a season, its marginal cost is {{ marginal() }} dollars a gallon. Insurance costs {{ fixed }} a season, whether or not any sap is boiled.
      {% elif level == 2 %}
      A season's total cost for q gallons is {{ total() }}, in dollars, and the fixed part is owed even if no sap is boiled. The evaporator can turn out no more than {{ lot(capacity) }} a season.
      {% else %}
      Last season it sold {{ lot(costs.output) }} at {{ each_at(costs.price) }}. It spent {{ costs.variable|money }} on fuel, labor and other variable inputs, and {{ fixed }} on insurance that is
      owed even if no sap is boiled. Its marginal cost curve is an upward-sloping straight line and is the same every season.
      {% endif %}

      How much producer surplus does the farm earn this season, when bulk syrup sells for {{ each_at(price) }}?
  - number: 3
    domain: materials
    role: contractor
    words: {unit: ton}
    ranges: {price: [14, 26, 0.1], output: [700, 2000, 50]}
    setup: |
      <Name> <owns> a gravel pit that sells in a perfectly competitive market and always produces the profit-maximizing amount.
      {% if level == 1 %}
      At a monthly output of q tons, the marginal cost of a ton is {{ marginal() }} dollars. The county's license fee of {{ fixed }} a month is a sunk cost.
      {% elif level == 2 %}
      The pit's monthly cost function is {{ total() }} dollars for q tons, where the constant term is a sunk license fee. The license limits output to {{ lot(capacity) }} a month.
      {% else %}
      In May, gravel sold for {{ each_at(costs.price) }}. The pit produced {{ lot(costs.output) }} and made a profit of {{ (costs.price * costs.output - costs.variable - costs.fixed)|money }}
      after paying its one fixed cost, a sunk monthly license fee of {{ fixed }}. Marginal cost is linear and increasing in output, and cost conditions do not vary from month to month.
      {% endif %}

      In June the market price is {{ each_at(price) }}. Find the pit's producer surplus in June.
  - number: 4
    domain: materials
    words: {unit: ton}
    ranges: {price: [160, 260], output: [200, 800, 10]}
    setup: |
      A mill presses sawdust into fuel pellets. The mill is too small to affect the price of pellets, and it chooses its output to maximize profit.
      {% if level == 1 %}
      Its marginal cost curve is {{ marginal() }}, in dollars per ton, with q in tons per month. Monthly rent of {{ fixed }} is due even if the mill produces nothing.
      {% elif level == 2 %}
      With q in tons per month, its total cost in dollars is {{ total() }}. The fixed cost is rent, which is due even if the mill produces nothing. The press has a capacity of {{ lot(capacity) }} a month.
      {% else %}
      Last month's books show sales of {{ (costs.price * costs.output)|money }} from {{ lot(costs.output) }}, and expenses of {{ books_total() }}. Of the expenses, {{ fixed }} was rent, which is due
      even if the mill produces nothing. All other expenses were variable. Marginal cost is linear and increasing, and the cost function does not change from month to month.
      {% endif %}

      What is the mill's monthly producer surplus now that pellets sell for {{ each_at(price) }}?
  - number: 5
    domain: food
    role: orchard owner
    words: {unit: gallon}
    ranges: {price: [28, 56, 0.2], output: [1000, 4000, 50]}
    setup: |
      <Name> <makes> olive oil, <takes> the wholesale price as given, and <maximizes> profit at each harvest.
      {% if level == 1 %}
      When q gallons are produced, marginal cost is {{ marginal() }} dollars per gallon. Renting a press for this harvest cost {{ fixed }}, and that payment is sunk.
      {% elif level == 2 %}
      The total cost of producing q gallons is {{ total() }} dollars, and the fixed cost is sunk. Storage space limits output to {{ lot(capacity) }} per harvest.
      {% else %}
      At the previous harvest the price was {{ each_at(costs.price) }}, and output was {{ lot(costs.output) }}. Variable costs averaged {{ each_at(costs.variable / costs.output) }}.
      Renting a press costs a further {{ fixed }} per harvest, prepaid and not refundable. The marginal cost schedule is a rising straight line that stays the same from harvest to harvest.
      {% endif %}

      Wholesalers are offering {{ each_at(price) }} at this harvest. How much producer surplus will <name> get?
  - number: 6
    domain: food
    words: {unit: ton}
    ranges: {price: [380, 620, 2], output: [80, 300, 5]}
    setup: |
      A flour mill can sell any quantity at the market price, and sets its weekly output to maximize profit.
      {% if level == 1 %}
      When it makes q tons of flour a week, its marginal cost is {{ marginal() }} dollars a ton. The mill also owes {{ fixed }} a week in interest, however much or little it grinds.
      {% elif level == 2 %}
      Making q tons of flour a week costs {{ total() }} dollars in total. The fixed cost is interest, which is owed even in an idle week. The mill cannot make more than {{ lot(capacity) }} of flour a week.
      {% else %}
      When flour was {{ each_at(costs.price) }}, the mill made {{ lot(costs.output) }} a week and its weekly total cost was {{ books_total() }}. Had it made nothing, it would still have paid {{ fixed }}
      a week in interest. Marginal cost is an increasing linear function of output. Neither the technology nor any input price has changed.
      {% endif %}

      Calculate the mill's weekly producer surplus at the current flour price of {{ each_at(price) }}.
  - number: 7
    domain: recycling
    role: entrepreneur
    words: {unit: ton}
    ranges: {price: [220, 400], output: [100, 500, 10]}
    setup: |
      <Name> <owns> a scrap firm that collects and shreds old steel. The firm is a price taker, and each month it picks the tonnage that maximizes its profit.
      {% if level == 1 %}
      Collecting more means driving farther. Marginal cost is {{ marginal() }} dollars per ton at an output of q tons a month. The firm's yard costs {{ fixed }} a month under a binding lease.
      {% elif level == 2 %}
      Supplying q tons in a month costs the firm {{ total() }} dollars. The constant term is rent on its yard, which is owed even at zero output. Its shredder can handle at most {{ lot(capacity) }} a month.
      {% else %}
      Collecting more means driving farther. Assume that marginal cost increases linearly with tonnage. In March, the price was {{ each_at(costs.price) }} and the firm delivered {{ lot(costs.output) }}.
      Variable costs came to {{ costs.variable|money }}, and rent on the firm's yard was {{ fixed }} under a binding lease. The firm has the same cost function in April.
      {% endif %}

      If shredded steel sells for {{ each_at(price) }} in April, what will the firm's producer surplus be that month?
  - number: 8
    domain: recycling
    words: {unit: cubic yard}
    ranges: {price: [24, 44, 0.25], output: [1200, 3400, 50]}
    setup: |
      A company turns yard waste into compost. It competes with many other suppliers, takes the market price as given, and maximizes its annual profit.
      {% if level == 1 %}
      For an annual volume of q cubic yards, its marginal cost in dollars per cubic yard is {{ marginal() }}. It pays an unavoidable permit fee of {{ fixed }} a year.
      {% elif level == 2 %}
      For an annual volume of q cubic yards, its total cost is {{ total() }} dollars. The fixed cost is an unavoidable permit fee. The site has room to make at most {{ lot(capacity) }} a year.
      {% else %}
      Its report for last year lists {{ lot(costs.output) }} sold at {{ costs.price|money }} each, and a profit of {{ (costs.price * costs.output - costs.variable - costs.fixed)|money }}. Every expense was
      variable except an unavoidable annual permit fee of {{ fixed }}. The company's marginal cost curve is linear and slopes upward, and will be unchanged in the coming year.
      {% endif %}

      The price for the coming year is {{ each_at(price) }}. What annual producer surplus will the company receive?
  - number: 9
    pool: example
    domain: materials
    role: woodlot owner
    words: {unit: cord}
    ranges: {price: [180, 300], output: [80, 300, 5]}
    setup: |
      <Name> <sells> firewood at the local market rate, and <cuts> as much each winter as is most profitable.
      {% if level == 1 %}
      The marginal cost of a cord, in dollars, is {{ marginal() }} when q cords are cut. This winter's road access fee of {{ fixed }} has been paid and is sunk.
      {% elif level == 2 %}
      The total cost of cutting q cords is {{ total() }} dollars, and the fixed component is sunk. A forestry plan allows no more than {{ lot(capacity) }} a winter.
      {% else %}
      Last winter the rate was {{ each_at(costs.price) }}, and <he> cut {{ lot(costs.output) }}. Costs totaled {{ books_total() }}, all variable apart from a sunk yearly road access fee of {{ fixed }}.
      Marginal cost rises linearly with the amount cut, and the cost curve is the same every winter.
      {% endif %}

      Compute <name's> producer surplus this winter, with firewood at {{ each_at(price) }}.
  - number: 10
    pool: example
    domain: food
    words: {unit: ton}
    ranges: {price: [90, 170], output: [400, 1500, 25]}
    setup: |
      A saltworks evaporates seawater and sells the salt in a competitive market. Each summer the saltworks harvests the most profitable quantity.
      {% if level == 1 %}
      In a summer when it harvests q tons, marginal cost equals {{ marginal() }} dollars a ton. Upkeep of its sea wall costs {{ fixed }} a summer, even with no harvest.
      {% elif level == 2 %}
      A summer's harvest of q tons costs it {{ total() }} dollars, and the fixed cost is paid even with no harvest. Its ponds can produce {{ lot(capacity) }} at most.
      {% else %}
      Last summer it sold {{ lot(costs.output) }} at a price of {{ each_at(costs.price) }}. Variable costs were {{ costs.variable|money }}. Upkeep of its sea wall costs {{ fixed }} a summer, even
      with no harvest. The marginal cost of salt is linear and rising in output, and the curve has not shifted.
      {% endif %}

      This summer, salt sells for {{ each_at(price) }}. Determine the producer surplus of the saltworks for the summer.
