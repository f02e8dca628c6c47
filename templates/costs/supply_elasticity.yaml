# The quantity is a number close to the price, so each story has a period over which that is a plausible output.
include: [../micro/_numbers.yaml]
macros:
  curve(): >-
    {% if is_inverse %}P = {{ supply.inverse_formula(letter) }}{% else %}{{ letter }} = {{ supply.curve.formula('P') }} - {{ supply.less }}{% endif %}
  cost_function(): "C({{ letter }}) = {{ supply.formula(letter) }}"
  cost_at(point): "{{ supply.marginal_costs[point]|money }}"
  lot(point): "{{ supply.outputs[point]|count(unit) }}"
  step(value): "{{ 'about ' if value|equals != '=' else '' }}{{ value|about(5) }}"
  cut(): "{{ supply.commission|percent }}"

types:
  default:
    question: Round to three decimal places.
    option: "{{ option|places(3) }}"
    explanation: |
      {% if level == 1 %}
      At a price of {{ price|money }}, the curve gives a quantity of {{ step(response[0]) }}.
      {% if is_inverse %}
      The price rises by {{ 1 / supply.slope }} per unit, so the derivative of quantity with respect to price is the reciprocal, {{ step(response[1]) }}.
      {% else %}
      The derivative of quantity with respect to price there is {{ step(response[1]) }}.
      {% endif %}
      {% elif level == 2 %}
      The price of {{ price|money }} exceeds the least average variable cost, about {{ supply.shut_down_price|places(2)|money }}, so output is where rising marginal cost equals the price:
      {{ supply.linear }} - {{ -2 * supply.square }}{{ letter }} + {{ 3 * supply.cube }}{{ letter }}^2 = {{ price }}. The larger root is {{ step(response[0]) }}. The slope of marginal cost
      there is {{ step(1 / response[1]) }}, so the derivative of quantity with respect to price is the reciprocal, {{ step(response[1]) }}.
      {% else %}
      After commission the seller keeps {{ (price * (1 - supply.commission))|money }} per {{ unit }}. Marginal cost rises by {{ step(1 / supply.line.slope) }} per {{ unit }}, so it reaches that
      amount at a quantity of {{ step(response[0]) }}. Only {{ (1 - supply.commission)|percent }} of a rise in the market price is kept, so the derivative of quantity with respect to that
      price is {{ 1 - supply.commission }} divided by the slope of marginal cost, or {{ step(response[1]) }}.
      {% endif %}
      The elasticity is this derivative times price over quantity, which rounds to {{ answer }}.

defaults:
  words: {unit: ton}

stories:
  - number: 1
    domain: agriculture
    role: investor
    words: {letter: h}
    ranges: {price: [130, 240, 2]}
    setup: |
      <Name> <owns> a farm that grows hay and takes the market price as given.
      {% if level == 1 %}
      The farm's supply curve is {{ curve() }}, where h is tons per season and P is the price in dollars per ton.
      {% elif level == 2 %}
      Growing h tons in a season costs {{ cost_function() }} dollars, and the farm chooses h to maximize profit. The fixed cost is sunk.
      {% else %}
      The marginal cost of growing hay rises linearly with the season's crop: it is {{ cost_at(0) }} a ton at {{ lot(0) }} and {{ cost_at(1) }} at {{ lot(1) }}. On top of that, the auction house
      that sells the crop keeps {{ cut() }} of the proceeds. The farm grows the amount that maximizes profit.
      {% endif %}

      Hay sells for {{ price|money }} a ton. What is the point elasticity of the farm's supply with respect to this market price?
  - number: 2
    domain: agriculture
    words: {letter: x, unit: cubic yard}
    ranges: {price: [36, 70]}
    setup: |
      A dairy makes compost and sells it in a competitive market, where a cubic yard now fetches {{ price|money }}.
      {% if level == 1 %}
      The weekly number of cubic yards it offers, x, is related to the dollar price P by {{ curve() }}.
      {% elif level == 2 %}
      It sets its weekly output of x cubic yards for the greatest profit, given a total cost in dollars of {{ cost_function() }}. The fixed cost is sunk.
      {% else %}
      A garden center handles the sales in return for {{ cut() }} of the price. Apart from that fee, the dairy's marginal cost is {{ cost_at(0) }} a cubic yard when it makes {{ lot(0) }} a week and {{ cost_at(1) }} when it
      makes {{ lot(1) }}, and is linear in output. The dairy aims for the greatest profit.
      {% endif %}

      For a very small rise in the market price, what is the percentage change in the dairy's output of compost divided by the percentage change in the price?
  - number: 3
    domain: energy
    role: energy analyst
    words: {letter: b, unit: barrel}
    ranges: {price: [52, 95]}
    setup: |
      <Name> <is> studying how a small oil producer responds to the world price of crude, which the producer cannot influence.
      {% if level == 1 %}
      At P dollars a barrel, the producer pumps b barrels a day, where {{ curve() }}.
      {% elif level == 2 %}
      The producer maximizes profit, and pumping b barrels a day costs it {{ cost_function() }} dollars. The fixed cost is sunk.
      {% else %}
      The producer maximizes profit after paying the landowner a royalty of {{ cut() }} of revenue. Its marginal pumping cost is a linear function of daily output, equal to {{ cost_at(0) }} a barrel at
      {{ lot(0) }} and to {{ cost_at(1) }} at {{ lot(1) }}.
      {% endif %}

      Find the producer's point elasticity of supply with respect to the world price when crude is at {{ price|money }} a barrel.
  - number: 4
    domain: energy
    words: {letter: m, unit: megawatt-hour}
    ranges: {price: [45, 110]}
    setup: |
      A generator that burns wood waste is a price taker in a wholesale electricity market. The grid operator wants to know how sensitive the generator's output is to the price.
      {% if level == 1 %}
      The generator's offers follow the curve {{ curve() }}, with m in megawatt-hours a day and P in dollars per megawatt-hour.
      {% elif level == 2 %}
      Delivering m megawatt-hours in a day costs the generator {{ cost_function() }} dollars, and it delivers whatever amount is most profitable. The fixed cost is sunk.
      {% else %}
      The generator delivers whatever amount is most profitable, and a power marketer takes {{ cut() }} of its sales revenue. Excluding that charge, the generator's marginal cost curve is a straight line through
      {{ cost_at(0) }} per megawatt-hour at {{ lot(0) }} a day and {{ cost_at(1) }} at {{ lot(1) }} a day.
      {% endif %}

      At a wholesale price of {{ price|money }} per megawatt-hour, what is the point elasticity of its output with respect to that price?
  - number: 5
    domain: construction
    role: purchasing agent
    words: {letter: s}
    ranges: {price: [60, 140]}
    setup: |
      <Name> <buys> stone for a landscaping firm and <wonders> how much more a local quarry would produce if the going price rose. The quarry is too small to affect that price, now {{ price|money }} a ton.
      {% if level == 1 %}
      Its supply curve is {{ curve() }}, where s is tons per week and P is dollars per ton.
      {% elif level == 2 %}
      It is a profit maximizer whose weekly cost of s tons, in dollars, is {{ cost_function() }}. The fixed cost is sunk.
      {% else %}
      It is a profit maximizer, and owes the county a severance tax of {{ cut() }} of its gross sales. Its marginal cost before tax climbs at a constant rate as weekly output grows, from {{ cost_at(0) }} a ton at
      {{ lot(0) }} to {{ cost_at(1) }} at {{ lot(1) }}.
      {% endif %}

      What is the quarry's price elasticity of supply, measured as a point elasticity at the going price?
  - number: 6
    domain: construction
    words: {letter: v, unit: cubic yard}
    ranges: {price: [120, 190]}
    setup: |
      A ready-mix concrete plant is one of many in a large city, so it must accept the prevailing price of {{ price|money }} per cubic yard.
      {% if level == 1 %}
      Its daily supply is described by {{ curve() }}. Here v is the volume in cubic yards and P is the price in dollars per cubic yard.
      {% elif level == 2 %}
      Each day it mixes the volume v, in cubic yards, that earns the most profit. Its daily costs add up to {{ cost_function() }} dollars. The fixed cost is sunk.
      {% else %}
      Each day it mixes the volume that earns the most profit. All orders come through a broker, who charges the plant {{ cut() }} of their value. The marginal cost of mixing and delivery increases linearly with
      daily volume, from {{ cost_at(0) }} per cubic yard at {{ lot(0) }} up to {{ cost_at(1) }} at {{ lot(1) }}.
      {% endif %}

      How elastic is the plant's supply with respect to the prevailing price? Give the point elasticity.
  - number: 7
    domain: services
    role: linguist
    words: {letter: t, unit: hour}
    ranges: {price: [45, 95]}
    setup: |
      <Name> <runs> a translation agency that can sell as many hours of work as it likes at the market rate of {{ price|money }} an hour.
      {% if level == 1 %}
      When the rate is P dollars an hour, the agency supplies t hours a week according to {{ curve() }}.
      {% elif level == 2 %}
      Providing t hours a week has a total cost of {{ cost_function() }} dollars. The agency picks its hours so that profit is highest. The fixed cost is sunk.
      {% else %}
      The online platform that brings in the clients deducts {{ cut() }} from every payment. Excluding this fee, the agency's marginal cost is linear in hours sold. It is {{ cost_at(0) }} an hour at {{ lot(0) }} a week and {{ cost_at(1) }} at
      {{ lot(1) }}. The agency picks its hours so that profit is highest.
      {% endif %}

      At today's market rate, what is the point elasticity of hours supplied with respect to the market rate?
  - number: 8
    domain: services
    words: {letter: n, unit: acre}
    ranges: {price: [36, 64]}
    setup: |
      A contractor harvests grain for farmers at the region's standard fee per acre, over which it has no control.
      {% if level == 1 %}
      With the fee at P dollars an acre, it takes on n acres a day, and its supply curve can be written as {{ curve() }}.
      {% elif level == 2 %}
      It takes on the profit-maximizing number of acres a day, n, and its cost function in dollars per day is {{ cost_function() }}. The fixed cost is sunk.
      {% else %}
      It takes on the profit-maximizing number of acres a day, and hands {{ cut() }} of its fees to a booking agent. The marginal cost of the harvesting itself goes up by the same amount with each acre. It is
      {{ cost_at(0) }} an acre at {{ lot(0) }} a day and {{ cost_at(1) }} at {{ lot(1) }}.
      {% endif %}

      The standard fee is {{ price|money }} an acre. Using derivatives, calculate the elasticity of the contractor's acreage with respect to the standard fee.
  - number: 9
    pool: example
    domain: recycling
    role: economist
    words: {letter: y}
    ranges: {price: [70, 150]}
    setup: |
      <Name> <is> forecasting the output of a cardboard recycler, a competitive firm whose bales currently trade at {{ price|money }} per ton.
      {% if level == 1 %}
      The estimated supply relation between tons per week, y, and dollars per ton, P, is {{ curve() }}.
      {% elif level == 2 %}
      The forecast assumes profit maximization and an estimated cost of {{ cost_function() }} dollars for y tons per week. The fixed cost is sunk.
      {% else %}
      The forecast assumes profit maximization and a linear marginal cost of baling, estimated to be {{ cost_at(0) }} a ton for an output of {{ lot(0) }} per week and {{ cost_at(1) }} for {{ lot(1) }}. The recycler must also
      pass {{ cut() }} of its receipts to the city.
      {% endif %}

      What point elasticity of supply, with respect to the market price, should the forecast use?
  - number: 10
    pool: example
    domain: household
    words: {letter: f, unit: cord}
    ranges: {price: [200, 320, 5]}
    setup: |
      A family business cuts firewood in an area with many other sellers, all of whom get {{ price|money }} a cord.
      {% if level == 1 %}
      If f stands for its yearly sales in cords and P for the price in dollars, the business's supply curve is {{ curve() }}.
      {% elif level == 2 %}
      The business seeks the largest possible profit, and a year's output of f cords costs it {{ cost_function() }} dollars. The fixed cost is sunk.
      {% else %}
      The business seeks the largest possible profit, and gives the forest's owner {{ cut() }} of what customers pay. Its own marginal cost lies on a straight line, with a value of {{ cost_at(0) }} a cord at
      {{ lot(0) }} a year and of {{ cost_at(1) }} at {{ lot(1) }}.
      {% endif %}

      Determine the point elasticity of its yearly sales with respect to the price that customers pay.
