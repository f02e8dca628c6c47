# All figures are for a week. `capital` is the fixed input of level 2, and `materials` the cost per unit of level 3.
include: [../micro/_numbers.yaml]
macros:
  formula(): >-
    {% if level == 1 %}Q = {{ technology.formula('L') }}, where Q is {{ unit }}s of {{ good }} and L is hours of {{ labor }}{% else %}Q =
    {{ technology.form.formula(['L', 'K']) }}, where Q is {{ unit }}s of {{ good }}, L is hours of {{ labor }} and K is the number of
    {{ capital }}{% endif %}
  sold: "{{ price|money }} {{ unit|a }}"
  extra: "{{ materials|money }} {{ unit|a }}"
  most(): "{{ limit|count(unit) }}"
  pace(at): "{{ technology.averages[at]|count(unit) }}"
  week(at): "{{ technology.hours[at] }} hours"

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig|money if level == 1 else option|sig }}"
    explanation: |
      {% if level == 2 %}
      With K = {{ technology.machines }}, output is Q ≈ {{ curve.scale|sig(5) }}L^{{ curve.exponent }}.
      {% elif level == 3 %}
      The line through the two records gives output per hour of about {{ curve.first_slope|about(5) }} - L/{{ (1 / curve.bend)|about(5) }}, where L is
      hours. Total output is L times that, so the marginal product is about {{ curve.first_slope|about(5) }} - 2L/{{ (1 / curve.bend)|about(5) }}.
      Each {{ unit }} nets {{ price|money }} - {{ materials|money }} = {{ (price - materials)|money }}.
      {% endif %}
      An extra hour just pays for itself when the marginal product{% if level < 3 %},
      {{ roughly(curve.scale * curve.exponent) }}L^({{ curve.exponent - 1 }}),{% endif %} equals
      {{ wage }}/{{ price - materials }}, which is at L ≈ {{ free_hours|sig(5) }}. Output there is about {{ curve.value(free_hours)|sig(5) }}.
      {% if level == 1 %}
      Revenue of about {{ (price * curve.value(free_hours))|places(2)|money }}, less wages of about {{ (wage * free_hours)|places(2)|money }}
      and the fixed {{ lease|money }}, leaves a profit that rounds to {{ answer }}.
      {% elif free_hours < problem.limit_hours %}
      That is within the limit of {{ limit }}, so the best hours round to {{ answer }}.
      {% else %}
      That exceeds the limit of {{ limit }}, so it is best to hire just enough to reach the limit. Setting Q = {{ limit }} gives hours that
      round to {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: food
    role: shellfish grower
    words: {unit: pound, good: clams, labor: digging, capital: leased acres}
    ranges: {price: [3, 5.5, 0.25], wage: [17, 25, 0.5], hours: [90, 300, 5], machines: [3, 9], materials: [0.3, 0.8, 0.05]}
    setup: |
      <Name> <sells> clams at the going price of {{ sold }} and <hires> diggers at {{ wage|money }} an hour.
      {% if level == 1 %}
      The weekly harvest is {{ formula() }}. The only other cost is the lease on the tidal flat, at {{ lease|money }} a week.

      What is the highest weekly profit that <name> can earn, after wages and the lease?
      {% else %}
      {% if level == 2 %}
      The weekly harvest is {{ formula() }}. The lease on the tidal flat fixes K at {{ technology.machines }}, and wages are the only cost that varies.
      {% else %}
      Bags and ice cost {{ materials|money }} per pound of clams, and there are no other variable costs. The average harvest per hour falls linearly with weekly hours of
      digging. The average is {{ pace(0) }} with {{ week(0) }} of digging and {{ pace(1) }} with {{ week(1) }}.
      {% endif %}
      A new state permit caps the harvest at {{ most() }} a week.

      How many hours of digging a week maximize <name's> profit?
      {% endif %}
  - number: 2
    domain: food
    words: {unit: pound, good: mushrooms, labor: farm work, capital: growing rooms}
    ranges: {price: [4, 7, 0.25], wage: [16, 22, 0.5], hours: [100, 400, 5], machines: [3, 8], materials: [0.8, 1.6, 0.1]}
    setup: |
      A small mushroom farm is a price taker. Wholesalers pay {{ sold }}, and farmhands earn {{ wage|money }} an hour.
      {% if level == 1 %}
      The farm's weekly output is {{ formula() }}. Rent and all other expenses come to a fixed {{ lease|money }} a week.

      If the farm chooses its hours of labor optimally, what is its weekly profit after all costs?
      {% else %}
      {% if level == 2 %}
      The farm's weekly output is {{ formula() }}. The farm has {{ technology.machines }} growing rooms and cannot change that number. Expenses other than
      wages do not depend on output.
      {% else %}
      Compost and packaging cost {{ materials|money }} per pound of mushrooms. Apart from these and wages, all expenses are fixed. A week with {{ week(0) }} of work yields an average of
      {{ pace(0) }} per hour, and a week with {{ week(1) }} averages {{ pace(1) }}. Average yield per hour is a linear function of weekly hours.
      {% endif %}
      With one of its coolers out of service, the farm can sell at most {{ most() }} this week.

      How many hours of work should the farm hire this week to earn the most profit?
      {% endif %}
  - number: 3
    domain: industry
    role: manager
    words: {unit: ton, good: flagstone, labor: quarry labor, capital: stone saws}
    ranges: {price: [150, 260, 5], wage: [22, 32, 0.5], hours: [120, 400, 5], machines: [2, 6], materials: [15, 40]}
    setup: |
      <Name> <runs> a small quarry. Its flagstone has a market price of {{ sold }}, and labor costs {{ wage|money }} per hour.
      {% if level == 1 %}
      The quarry's weekly production function is {{ formula() }}. Apart from wages, the quarry pays only a flat fee of {{ lease|money }} a week to the
      landowner.

      After wages and the landowner's fee, what is the quarry's maximum profit per week?
      {% else %}
      {% if level == 2 %}
      The quarry's weekly production function is {{ formula() }}. In the short run the quarry has {{ technology.machines }} saws, and labor is its
      only variable cost.
      {% else %}
      The only other variable cost is a royalty of {{ extra }}. As the pit gets more crowded, output per worker-hour declines linearly with
      total weekly hours. Output per worker-hour is {{ pace(0) }} at {{ week(0) }} and {{ pace(1) }} at {{ week(1) }}.
      {% endif %}
      The county has just limited the quarry to {{ most() }} a week.

      To maximize profit, how many hours of quarry labor should <name> now employ each week?
      {% endif %}
  - number: 4
    domain: industry
    words: {unit: pound, good: recovered copper, labor: stripping work, capital: workbenches}
    ranges: {price: [3, 4.5, 0.1], wage: [17, 24, 0.5], hours: [90, 320, 5], machines: [3, 8], materials: [0.2, 0.6, 0.05]}
    setup: |
      A recycling firm strips copper from discarded appliances, which it gets for free. A smelter buys the copper for {{ sold }}, and the wage is
      {{ wage|money }} an hour.
      {% if level == 1 %}
      Weekly output is {{ formula() }}. The only cost besides wages is overhead of {{ lease|money }} a week, regardless of output.

      How large a weekly profit can the firm make once wages and overhead are paid?
      {% else %}
      {% if level == 2 %}
      Weekly output is {{ formula() }}. The firm's {{ technology.machines }} workbenches are a fixed input, and wages are the only variable cost.
      {% else %}
      Freight to the smelter costs the firm {{ extra }}, and overhead is fixed. Workers strip the best appliances first, so the average amount of copper
      recovered per hour falls linearly with weekly labor hours. That average is {{ pace(0) }} with
      {{ week(0) }} of labor and {{ pace(1) }} with {{ week(1) }}.
      {% endif %}
      From now on the smelter, which is the only buyer, will accept no more than {{ most() }} a week.

      What is the firm's profit-maximizing number of labor hours per week?
      {% endif %}
  - number: 5
    domain: services
    role: entrepreneur
    words: {unit: pound, good: laundry, labor: attendant time, capital: washers}
    ranges: {price: [1.3, 2.2, 0.05], wage: [15, 21, 0.5], hours: [90, 300, 5], machines: [8, 18], materials: [0.2, 0.4, 0.05]}
    setup: |
      <Name> <runs> a wash-and-fold shop in a city where competition sets the price at {{ sold }}. The shop can hire any amount of attendant
      time for {{ wage|money }} an hour.
      {% if level == 1 %}
      The shop's weekly volume is {{ formula() }}. The shop leases its washers for a fixed {{ lease|money }} a week. Ignore all other costs.

      With the best choice of staffing, how much profit is left each week after wages and the lease?
      {% else %}
      {% if level == 2 %}
      The shop's weekly volume is {{ formula() }}. There is room for only the {{ technology.machines }} washers already installed. Treat all
      costs but wages as fixed.
      {% else %}
      Detergent and hot water cost {{ materials|money }} per pound of laundry, and the shop has no other variable costs. Attendants average {{ pace(0) }} an hour when the weekly schedule
      totals {{ week(0) }}, but only {{ pace(1) }} an hour when the schedule totals {{ week(1) }}. At other staffing levels, the average lies on the straight
      line through these two points.
      {% endif %}
      Because of a drought, water restrictions allow the shop to wash at most {{ most() }} a week.

      Under the restrictions, how many attendant hours a week give the shop the greatest profit?
      {% endif %}
  - number: 6
    domain: services
    words: {unit: page, good: finished transcript, labor: typing, capital: workstations}
    ranges: {price: [3, 5.5, 0.25], wage: [19, 28, 0.5], hours: [100, 340, 5], machines: [5, 10], materials: [0.25, 0.75, 0.05]}
    setup: |
      A transcription bureau gets its work from the courts, which pay a set rate of {{ sold }}. The bureau's typists are paid {{ wage|money }} for each
      hour worked.
      {% if level == 1 %}
      Output per week is {{ formula() }}. The courts will take every page the bureau can type. Office rent is {{ lease|money }} a week, and the
      bureau has no other expenses.

      Find the bureau's maximum weekly profit, net of typists' pay and rent.
      {% else %}
      {% if level == 2 %}
      Output per week is {{ formula() }}. The bureau is committed to {{ technology.machines }} workstations, and only its payroll changes
      with output.
      {% else %}
      Besides payroll, the bureau's one variable expense is printing and binding, at {{ extra }}. Pages per typist-hour fall linearly with the bureau's
      total hours for the week: the figure is {{ technology.averages[0] }} at {{ week(0) }} and {{ technology.averages[1] }} at {{ week(1) }}.
      {% endif %}
      Next week the courts will send any number of pages that the bureau requests, up to {{ limit }}.

      Find the hours of typing that make next week's profit as large as possible.
      {% endif %}
  - number: 7
    domain: agriculture
    role: farmer
    words: {unit: pound, good: berries, labor: picking, capital: acres planted}
    ranges: {price: [2, 3.6, 0.1], wage: [15, 21, 0.5], hours: [120, 450, 5], machines: [3, 9], materials: [0.3, 0.6, 0.05]}
    setup: |
      <Name> <is> planning the last week of the harvest on a blueberry farm. The berries fetch {{ sold }}, pickers cost {{ wage|money }} an hour, and unpicked fruit is
      worthless.
      {% if level == 1 %}
      The week's crop will be {{ formula() }}. The farm must pay {{ lease|money }} for the week's use of a cold room, however much is picked.

      What is the largest profit that <name> can make for the week after paying for the pickers and the cold room?
      {% else %}
      {% if level == 2 %}
      The week's crop will be {{ formula() }}. The farm has {{ technology.machines }} acres planted, and picking is the only cost still to be
      paid.
      {% else %}
      The only other cost still to be paid is for containers, at {{ materials|money }} per pound of berries. The pickers will average {{ pace(0) }} per hour if they work
      {{ week(0) }} in total, or {{ pace(1) }} per hour if they work {{ week(1) }}. This average is linear in total hours.
      {% endif %}
      The farm can sell at most {{ most() }} during the week, because its cold room holds no more.

      How many hours of picking should <name> pay for in order to maximize profit?
      {% endif %}
  - number: 8
    domain: agriculture
    words: {unit: cubic yard, good: compost, labor: yard work, capital: loaders}
    ranges: {price: [28, 48], wage: [18, 26, 0.5], hours: [90, 280, 5], machines: [2, 5], materials: [3, 8, 0.5]}
    setup: |
      A dairy cooperative turns its members' manure into compost. It takes both the price of compost, {{ sold }}, and the hourly wage,
      {{ wage|money }}, as given.
      {% if level == 1 %}
      The weekly output of its composting site is {{ formula() }}. Equipment costs a fixed {{ lease|money }} a week, and the manure is free.

      After labor and equipment costs, what is the most profit that the site can earn in a week?
      {% else %}
      {% if level == 2 %}
      The weekly output of its composting site is {{ formula() }}. The site's {{ technology.machines }} loaders are a fixed input, and labor is the only variable cost.
      {% else %}
      The manure is free, but each cubic yard of compost needs {{ materials|money }} worth of straw. All other nonlabor costs are fixed. The average product of labor is linear in weekly hours of
      yard work. Average product is {{ pace(0) }} per hour at {{ week(0) }} and {{ pace(1) }} per hour at {{ week(1) }}.
      {% endif %}
      The cooperative's license limits weekly output to {{ most() }}.

      If the cooperative maximizes profit, how many hours of yard work does it use in a week?
      {% endif %}
  - number: 9
    pool: example
    domain: food
    role: entrepreneur
    words: {unit: pound, good: sea salt, labor: raking and sorting, capital: evaporation ponds}
    ranges: {price: [3, 6, 0.25], wage: [16, 23, 0.5], hours: [90, 260, 5], machines: [4, 12], materials: [0.4, 0.9, 0.05]}
    setup: |
      <Name> <harvests> sea salt for a distributor that offers {{ sold }}. Seasonal help is available at an hourly rate of {{ wage|money }}.
      {% if level == 1 %}
      A week's yield is {{ formula() }}. The evaporation ponds rent for {{ lease|money }} weekly, and nothing else has to be bought.

      Compute the largest profit that <name> can make in a week, with the rent deducted.
      {% else %}
      {% if level == 2 %}
      A week's yield is {{ formula() }}. The business has {{ technology.machines }} ponds and no land for more. Wages are its only cost.
      {% else %}
      Packing the salt costs {{ extra }}, and nothing else has to be bought. Plotted against weekly hours, the average yield per hour is a
      straight line that shows {{ pace(0) }} for {{ week(0) }} and {{ pace(1) }} for {{ week(1) }}.
      {% endif %}
      The distributor will buy at most {{ most() }} next week, and <name> <has> no other outlet.

      Compute the most profitable number of hours of labor for next week.
      {% endif %}
  - number: 10
    pool: example
    domain: industry
    words: {unit: pound, good: yarn, labor: operator time, capital: spinning frames}
    ranges: {price: [14, 26], wage: [18, 26, 0.5], hours: [90, 260, 5], machines: [3, 7], materials: [1.5, 3.5, 0.25]}
    setup: |
      A fiber mill spins its customers' wool for the prevailing fee of {{ sold }}. Operators receive an hourly wage of {{ wage|money }}.
      {% if level == 1 %}
      The mill's production function for one week is {{ formula() }}. All its other costs are fixed and total {{ lease|money }} per week.

      What is the mill's maximum profit for a week, after subtracting the fixed costs?
      {% else %}
      {% if level == 2 %}
      The mill's production function for one week is {{ formula() }}. For now K stays at {{ technology.machines }}, and all costs except wages are fixed.
      {% else %}
      Soap and power cost {{ materials|money }} for each pound spun, and other nonlabor costs are fixed. Mean output per operator-hour decreases linearly in the hours scheduled
      for the week. The mean is {{ pace(0) }} at {{ week(0) }} and {{ pace(1) }} at {{ week(1) }}.
      {% endif %}
      Customers have brought in enough wool for {{ most() }} of yarn this week, and the mill may decline any of it.

      How many operator-hours should the mill schedule this week to maximize profit?
      {% endif %}
