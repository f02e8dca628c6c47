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
      The weekly harvest is {{ formula() }}. <His> lease fixes K at {{ technology.machines }}, and wages are the only cost that varies.
      {% else %}
      Bags and ice cost {{ extra }}, and all remaining costs are fixed. The average harvest per hour falls in a straight line as the week's
      digging increases. It is {{ pace(0) }} with {{ week(0) }} of digging and {{ pace(1) }} with {{ week(1) }}.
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
      Each week the farm grows {{ formula() }}. Rent and all other expenses come to a fixed {{ lease|money }} a week.

      If the farm chooses its hours optimally, what is its weekly profit net of all these costs?
      {% else %}
      {% if level == 2 %}
      Each week the farm grows {{ formula() }}. The farm has {{ technology.machines }} rooms and cannot change that number. Expenses other than
      wages do not depend on output.
      {% else %}
      Compost and packaging add {{ extra }}; no other expense depends on output. A week with {{ week(0) }} of work yields an average of
      {{ pace(0) }} per hour, and a week with {{ week(1) }} averages {{ pace(1) }}. Average yield is a linear function of weekly hours.
      {% endif %}
      With one of its coolers out of service, the farm can ship at most {{ most() }} this week.

      How many hours of work should the farm hire this week to earn the most profit?
      {% endif %}
  - number: 3
    domain: industry
    role: stone supplier
    words: {unit: ton, good: flagstone, labor: quarry labor, capital: stone saws}
    ranges: {price: [150, 260, 5], wage: [22, 32, 0.5], hours: [120, 400, 5], machines: [2, 6], materials: [15, 40]}
    setup: |
      <Name> <runs> a small quarry. Its flagstone has a market price of {{ sold }}, and labor costs {{ wage|money }} per hour.
      {% if level == 1 %}
      The quarry's weekly production function is {{ formula() }}. Apart from wages, <name> <pays> only a flat {{ lease|money }} a week to the
      landowner.

      Counting both wages and the landowner's fee, what is the quarry's maximum profit per week?
      {% else %}
      {% if level == 2 %}
      The quarry's weekly production function is {{ formula() }}. In the short run the quarry has {{ technology.machines }} saws, and labor is its
      only variable cost.
      {% else %}
      The only other variable cost is a royalty of {{ extra }}. As the pit gets more crowded, output per worker-hour declines linearly with
      total weekly hours, passing through {{ pace(0) }} at {{ week(0) }} and {{ pace(1) }} at {{ week(1) }}.
      {% endif %}
      The county has just limited the quarry to {{ most() }} a week.

      To maximize profit, how many hours of quarry labor should <name> now employ each week?
      {% endif %}
  - number: 4
    domain: industry
    words: {unit: pound, good: recovered copper, labor: stripping work, capital: workbenches}
    ranges: {price: [3, 4.5, 0.1], wage: [17, 24, 0.5], hours: [90, 320, 5], machines: [3, 8], materials: [0.2, 0.6, 0.05]}
    setup: |
      A recycler strips copper from discarded appliances, which it gets for free. A smelter buys the copper for {{ sold }}, and the wage is
      {{ wage|money }} an hour.
      {% if level == 1 %}
      In a week, {{ formula() }}. Overhead is {{ lease|money }} a week regardless of output, and there are no further costs.

      How large a weekly profit can the recycler make once wages and overhead are paid?
      {% else %}
      {% if level == 2 %}
      In a week, {{ formula() }}. The recycler's {{ technology.machines }} benches and its overhead are fixed, and there are no further costs.
      {% else %}
      Freight to the smelter costs the recycler {{ extra }}, and overhead is fixed. Workers take the richest appliances first, so the copper
      recovered per hour, averaged over the week, drops at a constant rate as hours are added. That average is {{ pace(0) }} in a week of
      {{ week(0) }} and {{ pace(1) }} in a week of {{ week(1) }}.
      {% endif %}
      From now on the smelter, which is the only buyer, will accept no more than {{ most() }} a week.

      What is the recycler's profit-maximizing number of labor hours per week?
      {% endif %}
  - number: 5
    domain: services
    role: laundry owner
    words: {unit: pound, good: laundry, labor: attendant time, capital: washers}
    ranges: {price: [1.3, 2.2, 0.05], wage: [15, 21, 0.5], hours: [90, 300, 5], machines: [8, 18], materials: [0.2, 0.4, 0.05]}
    setup: |
      <Name> <runs> a wash-and-fold service in a city where competition sets the price at {{ sold }}. <He> can hire any amount of attendant
      time for {{ wage|money }} an hour.
      {% if level == 1 %}
      The shop's weekly volume is {{ formula() }}. Treat its other costs as a fixed {{ lease|money }} a week.

      With the best choice of staffing, how much profit is left each week after all costs?
      {% else %}
      {% if level == 2 %}
      The shop's weekly volume is {{ formula() }}. There is room for only the {{ technology.machines }} washers already installed. Treat all
      costs but wages as fixed.
      {% else %}
      Detergent and hot water cost {{ extra }}, and the shop's other costs are fixed. Attendants average {{ pace(0) }} an hour when the weekly schedule
      totals {{ week(0) }}, but only {{ pace(1) }} when it totals {{ week(1) }}. At other staffing levels, the average lies on the straight
      line through these two points.
      {% endif %}
      During a drought, water restrictions allow the shop to wash up to {{ most() }} a week.

      Under the restrictions, how many attendant hours a week give <name_obj> the greatest profit?
      {% endif %}
  - number: 6
    domain: services
    words: {unit: page, good: finished transcript, labor: typing, capital: workstations}
    ranges: {price: [3, 5.5, 0.25], wage: [19, 28, 0.5], hours: [100, 340, 5], machines: [5, 10], materials: [0.25, 0.75, 0.05]}
    setup: |
      A transcription bureau gets its work from the courts, which pay a set rate of {{ sold }}. Its typists are paid {{ wage|money }} for each
      hour worked.
      {% if level == 1 %}
      Weekly output follows {{ formula() }}. The courts will take every page the bureau can type. Its office costs {{ lease|money }} a week, and it
      has no other expenses.

      Find the bureau's maximum weekly profit, net of typists' pay and the office.
      {% else %}
      {% if level == 2 %}
      Weekly output follows {{ formula() }}. The bureau is committed to {{ technology.machines }} workstations, and only its payroll changes
      with output.
      {% else %}
      Besides payroll, its one variable expense is printing and binding, at {{ extra }}. Pages per typist-hour fall linearly with the bureau's
      total hours for the week: the figure is {{ technology.averages[0] }} at {{ week(0) }} and {{ technology.averages[1] }} at {{ week(1) }}.
      {% endif %}
      Next week the courts will send as much work as the bureau wants, up to {{ most() }}.

      Find the hours of typing that make next week's profit as large as possible.
      {% endif %}
  - number: 7
    domain: agriculture
    role: farmer
    words: {unit: pound, good: berries, labor: picking, capital: acres in fruit}
    ranges: {price: [2, 3.6, 0.1], wage: [15, 21, 0.5], hours: [120, 450, 5], machines: [3, 9], materials: [0.3, 0.6, 0.05]}
    setup: |
      <Name> <is> planning the last week of the harvest. Blueberries fetch {{ sold }}, pickers cost {{ wage|money }} an hour, and unpicked fruit is
      worthless.
      {% if level == 1 %}
      The week's crop will be {{ formula() }}. <Name> <owes> {{ lease|money }} for the week's use of a cold room, however much is picked.

      What is the most that <name> can clear for the week after paying for the pickers and the cold room?
      {% else %}
      {% if level == 2 %}
      The week's crop will be {{ formula() }}. <Name> <has> {{ technology.machines }} acres in fruit, and picking is the only cost still to be
      paid.
      {% else %}
      The only other cost still to be paid is for containers, at {{ extra }}. <Name> <expects> an average of {{ pace(0) }} per hour from
      {{ week(0) }} of picking, or {{ pace(1) }} per hour from {{ week(1) }}. Every added hour lowers the average by the same amount.
      {% endif %}
      The cold room holds {{ most() }}, and no more than that can be sold.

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
      The composting site produces {{ formula() }}, both per week. Equipment costs a fixed {{ lease|money }} a week, and the manure is free.

      After labor and equipment costs, what weekly profit does the site earn at its optimum?
      {% else %}
      {% if level == 2 %}
      In a week the composting site produces {{ formula() }}. The site's {{ technology.machines }} loaders are a fixed input, and the manure is free.
      {% else %}
      The manure is free, but each cubic yard needs {{ materials|money }} of straw. The average product of labor is linear in weekly hours of
      yard work. It equals {{ pace(0) }} per hour at {{ week(0) }}, falling to {{ pace(1) }} by {{ week(1) }}.
      {% endif %}
      The site's revised license permits a weekly output of {{ most() }} or less.

      If the cooperative maximizes profit, how many hours of yard work does it use in a week?
      {% endif %}
  - number: 9
    pool: example
    domain: food
    role: salt maker
    words: {unit: pound, good: sea salt, labor: raking and sorting, capital: evaporation ponds}
    ranges: {price: [3, 6, 0.25], wage: [16, 23, 0.5], hours: [90, 260, 5], machines: [4, 12], materials: [0.4, 0.9, 0.05]}
    setup: |
      <Name> <harvests> sea salt for a distributor that offers {{ sold }}. Seasonal help is available at an hourly rate of {{ wage|money }}.
      {% if level == 1 %}
      A week's yield is {{ formula() }}. The ponds rent for {{ lease|money }} weekly, and nothing else has to be bought.

      Compute the largest profit that <name> can make in a week, with the rent deducted.
      {% else %}
      {% if level == 2 %}
      A week's yield is {{ formula() }}. <Name> <owns> {{ technology.machines }} ponds, <has> no land for more, and <pays> for nothing but help.
      {% else %}
      Packing the salt costs {{ extra }}, and nothing else has to be bought. Plotted against weekly hours, the average yield per hour is a
      straight line that shows {{ pace(0) }} for {{ week(0) }} and {{ pace(1) }} for {{ week(1) }}.
      {% endif %}
      The distributor has set a ceiling of {{ most() }} on next week's order, and <name> <has> no other outlet.

      Compute the most profitable number of hours of help for that week.
      {% endif %}
  - number: 10
    pool: example
    domain: industry
    words: {unit: pound, good: yarn, labor: operator time, capital: spinning frames}
    ranges: {price: [14, 26], wage: [18, 26, 0.5], hours: [90, 260, 5], machines: [3, 7], materials: [1.5, 3.5, 0.25]}
    setup: |
      A fiber mill spins its customers' wool for the prevailing fee of {{ sold }}. Operators receive an hourly wage of {{ wage|money }}.
      {% if level == 1 %}
      The mill's technology for one week is {{ formula() }}. All its other costs are fixed and total {{ lease|money }} per week.

      What is the mill's profit for a week, fixed costs included, when it hires optimally?
      {% else %}
      {% if level == 2 %}
      The mill's technology for one week is {{ formula() }}. For now K stays at {{ technology.machines }}, and all costs except wages are fixed.
      {% else %}
      Soap and power cost {{ materials|money }} for each pound spun. Mean output per operator-hour decreases linearly in the hours scheduled
      for the week, from {{ pace(0) }} at {{ week(0) }} through {{ pace(1) }} at {{ week(1) }} and beyond.
      {% endif %}
      Customers have brought in enough wool for {{ most() }} of yarn this week, and the mill may decline any of it.

      How many operator-hours is it most profitable to schedule this week?
      {% endif %}
