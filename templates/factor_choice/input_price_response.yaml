# Levels 1 and 2 concern one firm, and level 3 its whole industry. `hours` and `industry_hours` are for a month.
include: [../micro/_numbers.yaml]
macros:
  formula(): >-
    Q = z * L^{{ employer.exponents[0] }} * K^{{ employer.exponents[1] }}, where Q is {{ product }}, L is hours of {{ labor }}, K is {{ capital }} and z is a constant
  move: "from {{ wages[0]|money }} to {{ wages[1]|money }}"
  rises: "{{ 'rises' if wages[1] > wages[0] else 'falls' }}"
  risen: "{{ 'risen' if wages[1] > wages[0] else 'fallen' }}"
  rise: "{{ 'rise' if wages[1] > wages[0] else 'fall' }}"
  shift(): "{{ (employer.price_change if employer.price_change > 0 else -employer.price_change)|percent }}"
  share(): "{{ employer.labor_share|percent }}"
  demand(): "{{ employer.demand_elasticity }}"

types:
  default:
    question: Round to the nearest integer. A decrease is negative.
    option: "{{ option|places(0) }}"
    explanation: |
      {% if level == 1 %}
      With K fixed, the value of labor's marginal product equals the wage, so L is proportional to the wage raised to the power
      -1/(1 - {{ employer.exponents[0] }}) {{ elasticity|equals }} {{ elasticity|about }}.
      {% elif level == 2 %}
      {% set a, b = employer.exponents %}
      With both inputs free, the two first-order conditions make L proportional to the wage raised to the power
      -(1 - {{ b }})/{{ 1 - a - b }} {{ elasticity|equals }} {{ elasticity|about }}, and to the price raised to the power 1/{{ 1 - a - b }}.
      {% else %}
      Constant returns and constant cost shares mean Cobb-Douglas technology. With wage w, labor per unit of output is proportional to
      w^({{ employer.labor_share - 1 }}). Unit cost, and so the price, is proportional to w^{{ employer.labor_share }}, which makes output
      proportional to w^({{ employer.labor_share * employer.demand_elasticity }}). Total hours are therefore proportional to w^({{ elasticity }}).
      {% endif %}
      The new hours are {{ hours }} × ({{ wages[1] }}/{{ wages[0] }})^({{ elasticity|about(6) }}){% if level == 2 %} ×
      {{ 1 + employer.price_change }}^(1/{{ 1 - employer.exponents[0] - employer.exponents[1] }}){% endif %} ≈ {{ new_hours|places(2) }}.
      Subtracting {{ hours }} gives a change that rounds to {{ answer }}.

stories:
  - number: 1
    domain: services
    role: entrepreneur
    words: {product: loads of linen, labor: laundry work, capital: washing equipment}
    ranges: {wage: [16, 22, 0.25], hours: [800, 3000, 50], industry_hours: [20000, 60000, 500]}
    setup: |
      {% if level < 3 %}
      <Name> <runs> a laundry that washes hotel linen at the market price. Its monthly output is {{ formula() }}. The laundry has been
      maximizing profit by employing {{ hours }} worker-hours a month. Now the local wage {{ rises }} {{ move }} an hour.
      {% if level == 1 %}
      The equipment is fixed, and the price of laundry service stays the same.
      {% else %}
      The price of laundry service also {{ rises }}, by {{ shift() }}. The laundry always rents the most
      profitable amount of equipment, and the rental rate stays the same.
      {% endif %}

      By how much does the laundry's profit-maximizing number of monthly worker-hours change?
      {% else %}
      <Name> <is> thinking of opening a laundry and <needs> a forecast for the local industry. The city's laundries hire {{ hours }} hours of labor a month in total. They have
      constant returns to scale and compete until price equals unit cost. They minimize cost, and at any input prices {{ share() }} of
      their spending goes to wages and the rest to equipment. Demand for laundry service has a constant price elasticity of {{ demand() }}. Now the local wage
      {{ rises }} {{ move }} an hour, while the rental rate of equipment stays the same.

      What change in the laundries' total monthly labor hours should <name> forecast, once everything has adjusted?
      {% endif %}
  - number: 2
    domain: services
    words: {product: tons of freight, labor: warehouse labor, capital: handling equipment}
    ranges: {wage: [18, 26, 0.25], hours: [1500, 5000, 50], industry_hours: [40000, 95000, 500]}
    setup: |
      The going hourly wage for warehouse workers near a port has {{ risen }} {{ move }}.
      {% if level < 3 %}
      One price-taking warehouse has the monthly production function {{ formula() }}. At the old wage, the warehouse maximized profit
      with {{ hours }} labor hours a month.
      {% if level == 1 %}
      The fee that it earns per ton has not changed, and the warehouse cannot alter its equipment.
      {% else %}
      The fee that it earns per ton has since {{ risen }} by {{ shift() }}, but lease rates for equipment have not moved. The warehouse chooses both inputs
      freely, before and after the change.
      {% endif %}

      What is the change in the warehouse's profit-maximizing labor hours per month?
      {% else %}
      Before the change, the port's warehouses used {{ hours }} labor hours a month in all. Their only other input is equipment, whose lease rate has
      not moved. The warehouses minimize cost, and wages make up {{ share() }} of total cost whatever the two input prices are. Cost per ton does not
      depend on volume, and competition keeps the fee charged to shippers equal to that cost. The price elasticity of shippers' demand is {{ demand() }} at every
      fee.

      Once the market reaches its new long-run equilibrium, by how much will the warehouses' combined monthly labor hours have changed?
      {% endif %}
  - number: 3
    domain: industry
    role: manager
    words: {product: tons of stone, labor: quarry labor, capital: crushing machinery}
    ranges: {wage: [22, 32, 0.25], hours: [900, 3200, 50], industry_hours: [15000, 45000, 500]}
    setup: |
      {% if level < 3 %}
      <Name> <sets> the inputs at a quarry so as to maximize profit, taking all prices as given. The quarry's monthly
      production function is {{ formula() }}. Its workers now put in a total of {{ hours }} hours a month. Next year, hourly pay in the region will {{ rise }} {{ move }}.
      {% if level == 1 %}
      Stone will sell for the same price, and the amount of machinery is fixed by a long lease.
      {% else %}
      The price of stone will also {{ rise }}, by {{ shift() }}. Machinery can be added or returned at any time, at an unchanged rental rate.
      {% endif %}

      By how much should <name> change the quarry's monthly labor hours next year?
      {% else %}
      <Name> <is> preparing a report on a region's quarries. Next year, quarry workers' hourly pay will {{ rise }} {{ move }}, with no change in the cost of
      renting machinery. The quarries produce under constant returns to scale, choose the least-cost mix of labor and machinery, and sell stone at
      average cost. Labor's share of cost is {{ share() }} and does not vary with input prices. Builders' demand for stone has a constant
      elasticity of {{ demand() }}. Employment now totals {{ hours }} hours a month.

      By how much should <name> expect the industry's monthly labor hours to change after full adjustment?
      {% endif %}
  - number: 4
    domain: industry
    words: {product: board feet of lumber, labor: millhand labor, capital: sawing equipment}
    ranges: {wage: [19, 28, 0.25], hours: [1000, 4000, 50], industry_hours: [25000, 80000, 500]}
    setup: |
      {% if level < 3 %}
      A sawmill cuts landowners' timber at the competitive fee per board foot. Its monthly production function is {{ formula() }}. When millhands
      earned {{ wages[0]|money }} an hour, the mill maximized profit by hiring {{ hours }} hours of labor a month. Millhands now earn {{ wages[1]|money }} an hour.
      {% if level == 1 %}
      The fee is the same as before, and K is fixed in the short run.
      {% else %}
      The market fee has {{ risen }} by {{ shift() }} over the same period. The mill always adjusts K to maximize profit, and the price of
      equipment is the same as before.
      {% endif %}

      Find the {{ 'short-run ' if level == 1 else '' }}change in the hours of labor that the mill hires each month.
      {% else %}
      A state's sawmills cut timber for landowners, and free entry holds the sawing fee at the minimum cost per board foot. That cost is the same at any
      scale. At all input prices, the mills find it cheapest to devote {{ share() }} of their spending to millhands and the remainder to
      equipment. Landowners' demand for sawing has a constant elasticity of {{ demand() }} with respect to the fee. When millhands earned
      {{ wages[0]|money }} an hour, the mills hired {{ hours }} hours of labor a month. Millhands now earn {{ wages[1]|money }} an hour, and the price of equipment
      is the same as before.

      Find the long-run change in the hours of labor that the mills hire each month.
      {% endif %}
  - number: 5
    domain: agriculture
    role: entrepreneur
    words: {product: cartons packed, labor: packing work, capital: sorting equipment}
    ranges: {wage: [15, 21, 0.25], hours: [1200, 4500, 50], industry_hours: [30000, 90000, 500]}
    setup: |
      {% if level < 3 %}
      <Name> <runs> a citrus packing house that charges growers the prevailing rate per carton. Output per month is given by {{ formula() }}. Last
      season, the packing house maximized profit with {{ hours }} hours of packing work a month. This season packers' wages have {{ risen }} {{ move }} an hour.
      {% if level == 1 %}
      Neither the rate per carton nor the amount of equipment has changed.
      {% else %}
      The rate per carton has {{ risen }} by {{ shift() }}. The packing house leases the profit-maximizing amount of equipment each season, and the lease rate has
      held steady.
      {% endif %}

      If <name> again <maximizes> profit, what is the change in monthly hours of packing work from last season?
      {% else %}
      <Name> <wants> to know how a change in packers' wages, {{ move }} an hour, will affect jobs in a valley's citrus packing houses.
      Together the houses hire {{ hours }} hours of labor a month. Each house minimizes cost, has constant returns to scale, and charges growers exactly its cost per
      carton. Wages account for {{ share() }} of that cost at any wage, and leased equipment, whose price is steady, accounts for the rest.
      Growers' demand for packing has the same price elasticity, {{ demand() }}, at all prices.

      Once the houses and the growers have fully adjusted, what is the change in the valley's monthly hours of packing work?
      {% endif %}
  - number: 6
    domain: agriculture
    words: {product: pounds of tomatoes, labor: farm labor, capital: greenhouse space}
    ranges: {wage: [15, 22, 0.25], hours: [900, 3600, 50], industry_hours: [20000, 70000, 500]}
    setup: |
      A shift in the supply of farmworkers on an island moves their hourly wage {{ move }}.
      {% if level < 3 %}
      A tomato farm on the island is too small to affect any price, and always maximizes profit. Its monthly crop is {{ formula() }}. Until now the farm has hired
      {{ hours }} hours of labor per month.
      {% if level == 1 %}
      Hold the farm's greenhouse space and the price of tomatoes fixed.
      {% else %}
      At the same time as the wage changes, the price of tomatoes {{ rises }} by {{ shift() }}. The farm can always rent as much or as little space as it likes, and rents
      are unaffected.
      {% endif %}

      By how many hours does the farm's monthly use of labor change?
      {% else %}
      The island's tomato farms have until now hired {{ hours }} hours of labor per month. Their only other input is greenhouse space,
      whose rent is unaffected. Doubling both inputs doubles the crop, and competition keeps the price of tomatoes equal to average cost. A cost-minimizing farm spends a fixed
      {{ share() }} of its total cost on labor, regardless of the wage and the rent. Demand for the island's tomatoes has a constant price elasticity,
      equal to {{ demand() }}.

      Between the old equilibrium and the new one, by how many hours does total monthly employment on these farms change?
      {% endif %}
  - number: 7
    domain: construction
    role: contractor
    words: {product: cubic yards moved, labor: operator time, capital: earthmoving equipment}
    ranges: {wage: [24, 36, 0.25], hours: [800, 3000, 50], industry_hours: [20000, 60000, 500]}
    setup: |
      {% if level < 3 %}
      <Name> <owns> an earthmoving company that takes the market rate per cubic yard as given. The company's output each month is
      {{ formula() }}. At a wage of {{ wages[0]|money }} an hour, the company earns the most profit with {{ hours }} operator hours a month. The wage then
      {{ rises }} to {{ wages[1]|money }}.
      {% if level == 1 %}
      The rate per cubic yard does not move, and the company keeps the same equipment.
      {% else %}
      At the same time, the rate per cubic yard {{ rises }} by {{ shift() }}. At each wage the company also picks the most profitable amount of equipment, which rents for a
      constant price.
      {% endif %}

      By how many hours does the most profitable amount of operator time per month change?
      {% else %}
      <Name> <is> studying a county's earthmoving industry, which hires {{ hours }} operator hours a month at {{ wages[0]|money }} an hour. Bidding
      drives the price per cubic yard down to the lowest attainable unit cost, and there are no economies or diseconomies of scale. Whatever the input prices, operators account for
      {{ share() }} of costs and equipment for the remainder. The volume that builders order has a constant
      elasticity of {{ demand() }} with respect to price.

      Suppose that the wage {{ rises }} to {{ wages[1]|money }} and the rental rate of equipment does not move. By how many hours will the industry's monthly employment change in the long run?
      {% endif %}
  - number: 8
    domain: construction
    words: {product: tons hauled, labor: hauling labor, capital: trucking capacity}
    ranges: {wage: [20, 30, 0.25], hours: [800, 3200, 50], industry_hours: [15000, 50000, 500]}
    setup: |
      {% if level < 3 %}
      A firm hauls debris from building sites in a perfectly competitive market. Its output for a month is {{ formula() }}. The firm initially maximizes
      profit with {{ hours }} labor hours a month. The wage then {{ rises }} {{ move }} per hour.
      {% if level == 1 %}
      Assume that trucking capacity and the charge per ton remain as they were.
      {% else %}
      Across the market, the charge per ton {{ rises }} by {{ shift() }}. Assume that trucking capacity is always variable and that its cost per
      unit remains as it was.
      {% endif %}

      Calculate the change in the firm's monthly labor hours at its new profit maximum.
      {% else %}
      Debris hauling in one city is a perfectly competitive industry with constant returns to scale. Its inputs are labor, currently {{ hours }}
      hours a month, and trucks. Studies find that labor makes up {{ share() }} of a cost-minimizing firm's total cost, no matter what either
      input costs. The demand curve for hauling has a constant elasticity of {{ demand() }}. The wage now {{ rises }} {{ move }} per
      hour, and the rental rate of trucks does not change.

      Calculate the change in the industry's monthly labor hours when the market reaches its new long-run equilibrium.
      {% endif %}
  - number: 9
    pool: example
    domain: services
    role: entrepreneur
    words: {product: cars washed, labor: attendant time, capital: wash machinery}
    ranges: {wage: [15, 20, 0.25], hours: [600, 1800, 50], industry_hours: [12000, 40000, 500]}
    setup: |
      <Name> <runs> a car wash. Hourly pay for attendants in town will {{ rise }} {{ move }}.
      {% if level < 3 %}
      The car wash charges the going price and has the production function {{ formula() }}. The present {{ hours }} attendant hours a month maximize profit.
      {% if level == 1 %}
      The price of a wash and the amount of machinery will both stay as they are.
      {% else %}
      The price of a wash will {{ rise }} by {{ shift() }}. Machinery is rented in whatever amount is most profitable, at a rate that will not change.
      {% endif %}

      What change in monthly attendant hours keeps profit at a maximum?
      {% else %}
      The town's car washes use {{ hours }} attendant hours a month, along with machinery rented at a rate that will not change. All the car washes
      minimize cost, have constant returns to scale and just break even. Attendants' wages are {{ share() }} of costs at any level of pay. Drivers'
      demand for washes has a constant elasticity of {{ demand() }}.

      What change in the town's monthly attendant hours should <name> predict for the long run?
      {% endif %}
  - number: 10
    pool: example
    domain: industry
    words: {product: tons of ice, labor: plant labor, capital: freezing equipment}
    ranges: {wage: [17, 25, 0.25], hours: [700, 2400, 50], industry_hours: [10000, 30000, 500]}
    setup: |
      {% if level < 3 %}
      An ice plant supplies a fishing fleet at a price it cannot influence. Its monthly output of ice is {{ formula() }}. The plant's optimal
      labor input is {{ hours }} hours a month. Then the hourly wage {{ rises }} {{ move }}.
      {% if level == 1 %}
      Only labor can be adjusted, and the price of ice is unchanged.
      {% else %}
      At the same time the price of ice {{ rises }} by {{ shift() }}. Both inputs can always be adjusted, and the rental rate of equipment is unchanged.
      {% endif %}

      Compute the resulting change in the plant's profit-maximizing labor hours per month.
      {% else %}
      Ice plants along a coast sell to the fishing fleet at their minimum unit cost, which is independent of scale. Whatever the input prices,
      {{ share() }} of this cost is labor and the balance is equipment. The fleet's demand for ice has a constant price elasticity of
      {{ demand() }}. The plants' labor input totals {{ hours }} hours a month. Then the hourly wage {{ rises }} {{ move }}. The rental rate of
      equipment is unchanged.

      Compute the resulting change in the plants' total labor hours per month, allowing both inputs and output to adjust.
      {% endif %}
