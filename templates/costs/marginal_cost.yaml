# All costs and outputs are for a month, and every good is divisible. At level 3 the four `sites` share one wage.
include: [../micro/_numbers.yaml]
macros:
  cost_function(): "C({{ letter }}) = {{ costs.formula(letter) }}"
  production(): "{{ letter }} = {{ costs.technology.formula(['L', 'K']) }}"
  sheet(): |
    | {{ site|cap }} | Capacity ({{ unit }}s a month) | Labor hours per {{ unit }} | {{ supplies }} per {{ unit }} |
    | --- | --- | --- | --- |
    {% for plant in costs.plants %}
    | {{ sites[loop.index0] }} | {{ plant.capacity }} | {{ plant.hours }} | {{ plant.materials|money }} |
    {% endfor %}

types:
  default:
    question: Round to the nearest dollar.
    option: "{{ option|money }}"
    explanation: |
      {% if level == 1 %}
      Marginal cost is the derivative of total cost, in which the fixed cost plays no part:
      {{ costs.linear }} - {{ -2 * costs.square }} × {{ output }} + {{ 3 * costs.cube }} × {{ output }}^2, which rounds to {{ answer }}.
      {% elif level == 2 %}
      With K = {{ costs.machines }}, an output of {{ output }} takes about {{ costs.hours(output)|places(1) }} hours. The marginal product of labor is its exponent times
      output per hour, or about {{ costs.marginal_product(output)|sig(5) }}. The payment for K does not change with output, so marginal cost is
      {{ costs.materials|money }} + {{ costs.wage|money }}/{{ costs.marginal_product(output)|sig(5) }}, which rounds to {{ answer }}.
      {% else %}
      Counting labor at {{ costs.wage|money }} an hour, the variable costs per {{ unit }} are, from lowest to highest,
      {% for plant in costs.ranked %}{{ 'and ' if loop.last else '' }}{{ costs.unit_cost(plant)|money }}{{ '.' if loop.last else ', ' }}{% endfor %}

      Filling the cheapest first means producing
      {% for plant, load in costs.loads(output) %}{{ '' if loop.first else ' and ' if loop.last else ', ' }}{{ load }} at {{ costs.unit_cost(plant)|money }}{% endfor %}.
      The last {{ site }} used has room to spare, and the fixed cost does not change, so marginal cost rounds to {{ answer }}.
      {% endif %}

defaults:
  words: {unit: ton, supplies: Materials and energy, sites: [North, South, East, West]}
  ranges:
    machines: [3, 8]
    wage: [18, 30]

stories:
  - number: 1
    domain: food
    role: sales manager
    words: {letter: b, unit: barrel, site: press house, supplies: Apples and energy, sites: [Hillside, Creek, Old Barn, Village]}
    ranges: {unit_cost: [110, 250], output: [220, 380, 5]}
    setup: |
      <Name> <needs> to quote a price for a small extra order at a cider company that now makes {{ output }} barrels a month.
      {% if level == 1 %}
      The company's total monthly cost of b barrels is {{ cost_function() }} dollars.
      {% elif level == 2 %}
      With L hours of labor and K presses, the company makes {{ production() }} barrels a month. It leases {{ costs.machines|word }} presses at
      {{ costs.rental|money }} a month each and cannot add any. It also pays wages of {{ costs.wage|money }} an hour and {{ costs.materials|money }} a barrel for apples.
      {% else %}
      The company divides the work among four press houses so as to minimize cost. It pays {{ costs.wage|money }} an hour for labor at all of them, and a total rent of
      {{ costs.fixed|money }} a month whether or not it uses them all.

      {{ sheet() }}
      {% endif %}

      {% if level < 3 %}
      What is the company's marginal cost at the present output, measured as a derivative in dollars per barrel?
      {% else %}
      How much would one more barrel a month add to the company's costs?
      {% endif %}
  - number: 2
    domain: food
    words: {letter: t, site: kitchen, supplies: Ingredients and energy, sites: [Harbor, Market, Station, Riverside]}
    ranges: {unit_cost: [820, 1950], output: [36, 60]}
    setup: |
      A sauerkraut producer is deciding whether to expand a little beyond its current {{ output }} tons a month.
      {% if level == 1 %}
      Producing t tons in a month costs it {{ cost_function() }} dollars in total.
      {% elif level == 2 %}
      Its monthly output in tons is {{ production() }}, where L is hours worked and K is the number of packing machines. K is fixed at {{ costs.machines }}, and each machine
      rents for {{ costs.rental|money }} a month. Workers earn {{ costs.wage|money }} an hour, and cabbage, salt and jars cost {{ costs.materials|money }} per ton of sauerkraut.
      {% else %}
      It has four kitchens and always divides its output among them at least cost. Workers earn {{ costs.wage|money }} for each hour they put in. Overhead is
      {{ costs.fixed|money }} a month, even if some kitchens stand empty.

      {{ sheet() }}
      {% endif %}

      At the current output, what is the derivative of the producer's total cost with respect to output, in dollars per ton?
  - number: 3
    domain: recycling
    role: analyst
    words: {letter: x, site: depot, supplies: Energy and disposal fees}
    ranges: {unit_cost: [100, 210], output: [280, 420, 5]}
    setup: |
      <Name> <is> reviewing costs for a county that sorts {{ output }} tons of household recycling every month. A nearby town asks the county to take on slightly more.
      {% if level == 1 %}
      The county's total cost of sorting x tons, in dollars a month, is {{ cost_function() }}.
      {% elif level == 2 %}
      The county can sort {{ production() }} tons a month using L staff hours and K conveyor lines. It has {{ costs.machines|word }} lines, a number it cannot change, with a
      monthly upkeep of {{ costs.rental|money }} apiece. Staff hours cost {{ costs.wage|money }} each, and energy and disposal fees add {{ costs.materials|money }} for every ton sorted.
      {% else %}
      The county can send any load to any of its depots at no cost, and keeps its spending as low as it can. Sorters are hired as needed at {{ costs.wage|money }} an hour. Upkeep of
      the depots, used or not, comes to {{ costs.fixed|money }} a month.

      {{ sheet() }}
      {% endif %}

      What is the county's marginal cost per ton, for a very small increase in the amount sorted?
  - number: 4
    domain: recycling
    words: {letter: y, site: line, supplies: Scrap and power, sites: [Red, Blue, Green, Yellow]}
    ranges: {unit_cost: [450, 1040], output: [65, 110]}
    setup: |
      A recycler turns scrap plastic into pellets. It wants to compare its marginal cost with the market price.
      {% if level == 1 %}
      Its accountants put the monthly cost of y tons of pellets at {{ cost_function() }} dollars.
      {% elif level == 2 %}
      Its production function is {{ production() }}, for y tons of pellets a month, L operator hours and K extruders. A long-term contract fixes the number of extruders at
      {{ costs.machines|word }}, for {{ costs.rental|money }} per extruder per month. An operator hour costs {{ costs.wage|money }}, and a ton of pellets uses
      {{ costs.materials|money }} of scrap and power.
      {% else %}
      Each of its four lines can run at any rate up to capacity, and it schedules them at least cost. Operators are paid {{ costs.wage|money }} per hour worked. The building
      costs a fixed {{ costs.fixed|money }} every month.

      {{ sheet() }}
      {% endif %}

      Find the recycler's marginal cost (the slope of its total cost curve) at {{ output }} tons a month, in dollars per ton.
  - number: 5
    domain: construction
    role: production planner
    words: {letter: s, site: yard, supplies: Rough stone and power, sites: [Upper, Lower, Canal, Ridge]}
    ranges: {unit_cost: [210, 520], output: [130, 210, 5]}
    setup: |
      <Name> <is> scheduling work for a masonry supplier that expects to produce {{ output }} tons of cut stone in June. One customer may trim an order slightly.
      {% if level == 1 %}
      Cutting s tons during a month costs the supplier {{ cost_function() }} dollars altogether.
      {% elif level == 2 %}
      A month's output is {{ production() }} tons, given L hours of cutting and K saws. The supplier is committed to {{ costs.machines|word }} saws for June, at
      {{ costs.rental|money }} each. It pays cutters {{ costs.wage|money }} for every hour needed, and spends {{ costs.materials|money }} on rough stone and power per finished ton.
      {% else %}
      The supplier's four yards cut identical stone, and the schedule is always revised to keep total cost to a minimum. Cutters are paid only for the hours needed, at
      {{ costs.wage|money }} an hour. June's {{ costs.fixed|money }} lease on the yards is owed in any case.

      {{ sheet() }}
      {% endif %}

      For a very small reduction in June's output, how many dollars would the supplier save per ton not produced?
  - number: 6
    domain: construction
    words: {letter: v, unit: cubic yard, site: plant, sites: [Airport, Quarry Road, Junction, Lakeside]}
    ranges: {unit_cost: [230, 550], output: [120, 200, 5]}
    setup: |
      A state highway department buys concrete barriers under a contract that pays a flat fee plus a price per cubic yard. That price equals the manufacturer's marginal cost, defined as the derivative of total cost.
      {% if level == 1 %}
      An audit finds that casting v cubic yards a month has a total cost, in dollars, of {{ cost_function() }}.
      {% elif level == 2 %}
      An audit finds that K molds and L crew hours yield {{ production() }} cubic yards a month. The manufacturer has a fixed set of {{ costs.machines|word }} molds, each costing
      {{ costs.rental|money }} monthly. The hourly wage is {{ costs.wage|money }}, and materials come to {{ costs.materials|money }} a cubic yard.
      {% else %}
      The manufacturer must spread production over its plants in the least costly way. An audit finds an hourly wage of {{ costs.wage|money }}, unavoidable monthly overhead of
      {{ costs.fixed|money }}, and the figures below.

      {{ sheet() }}
      {% endif %}

      If the manufacturer's whole output is {{ output }} cubic yards a month, what price per cubic yard does the contract set?
  - number: 7
    domain: agriculture
    role: farmer
    words: {letter: h, unit: acre, site: crew, supplies: Fuel and supplies, sites: [Valley, Hill, River, Town]}
    ranges: {unit_cost: [310, 730], output: [90, 150, 5], wage: [17, 24]}
    setup: |
      <Name> <runs> a service that prunes and sprays other growers' orchards, and <has> {{ output }} acres booked for February.
      {% if level == 1 %}
      Treating h acres in one month brings the service's total cost to {{ cost_function() }} dollars.
      {% elif level == 2 %}
      The service covers {{ production() }} acres in a month when it employs L hours of fieldwork and K tractors. February's {{ costs.machines|word }} tractors are already hired, at
      {{ costs.rental|money }} per tractor, and no more are available. Fieldwork costs {{ costs.wage|money }} an hour, and fuel and supplies cost {{ costs.materials|money }} an acre.
      {% else %}
      Four crews with different equipment are on call, and <name> <assigns> acres to them so that the work costs as little as possible. Every labor hour used costs
      {{ costs.wage|money }}. The equipment costs {{ costs.fixed|money }} for the month, no matter which crews go out.

      {{ sheet() }}
      {% endif %}

      A neighbor asks to add a tiny plot. At what rate, in dollars per acre, does total cost rise as the area grows from {{ output }} acres?
  - number: 8
    domain: agriculture
    words: {letter: q, site: shed, supplies: Boxes and cooling}
    ranges: {unit_cost: [110, 270], output: [230, 360, 5], wage: [16, 22]}
    setup: |
      A growers' cooperative packs its members' pears and charges them a fee per ton equal to its marginal cost, the slope of its total cost function.
      {% if level == 1 %}
      When q tons are packed in a month, that function is {{ cost_function() }}, in dollars.
      {% elif level == 2 %}
      It packs {{ production() }} tons a month, where L is packers' hours and K is the number of grading machines. For this season it is limited to {{ costs.machines|word }} machines, at a monthly
      rental of {{ costs.rental|money }} per machine. Packers get {{ costs.wage|money }} an hour, while boxes and cooling run to {{ costs.materials|money }} a ton.
      {% else %}
      Fruit can go to any of four sheds, and the cooperative picks the allocation with the lowest cost. Packers get {{ costs.wage|money }} an hour, for time worked only. A monthly
      mortgage payment of {{ costs.fixed|money }} covers all the sheds.

      {{ sheet() }}
      {% endif %}

      What is the fee in a month when members bring in {{ output }} tons?
  - number: 9
    pool: example
    domain: services
    role: hospital administrator
    words: {letter: w, site: laundry, supplies: Water and energy}
    ranges: {unit_cost: [490, 1170], output: [55, 95], wage: [16, 22]}
    setup: |
      <Name> <is> budgeting for a hospital group that washes its own linen, at present {{ output }} tons each month.
      {% if level == 1 %}
      The group spends {{ cost_function() }} dollars a month to wash w tons.
      {% elif level == 2 %}
      Monthly tonnage is {{ production() }}, with L the hours of laundry staff and K the number of washers. The group is locked into renting {{ costs.machines|word }} washers for
      {{ costs.rental|money }} a month apiece. Staff time is {{ costs.wage|money }} per hour, and each ton takes {{ costs.materials|money }} of water and energy.
      {% else %}
      Linen is routed among four laundries to make the total bill as small as possible. Staff time is bought as required for {{ costs.wage|money }} per hour, and maintenance is a
      flat {{ costs.fixed|money }} per month for the whole group.

      {{ sheet() }}
      {% endif %}

      Compute the marginal cost of washing at this volume, as an instantaneous rate in dollars per ton.
  - number: 10
    pool: example
    domain: household
    words: {letter: f, unit: cord, site: woodlot, supplies: Logs and fuel, sites: [Birch, Maple, Oak, Ash]}
    ranges: {unit_cost: [110, 250], output: [220, 360, 5]}
    setup: |
      A firewood dealer sells {{ output }} cords a month and wonders whether the last bit of that output pays for itself.
      {% if level == 1 %}
      The dealer's books show total costs of {{ cost_function() }} dollars for a month with sales of f cords.
      {% elif level == 2 %}
      From L hours of work with K firewood processors, the dealer gets {{ production() }} cords per month. There are {{ costs.machines|word }} processors, on fixed monthly payments of
      {{ costs.rental|money }} each. Work is paid at {{ costs.wage|money }} an hour, and logs are {{ costs.materials|money }} a cord.
      {% else %}
      The wood comes from whatever mix of four woodlots is cheapest. Work is paid at {{ costs.wage|money }} an hour everywhere, and access to the woodlots takes a fixed payment of
      {{ costs.fixed|money }} a month.

      {{ sheet() }}
      {% endif %}

      Taking marginal cost to be a derivative, what is the dealer's marginal cost per cord?
