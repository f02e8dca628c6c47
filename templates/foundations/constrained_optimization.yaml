types:
  linear:
    question: |
      Each {{ unit }} of {{ products[0] }} earns a profit of {{ margins[0]|money }}, and each {{ unit }} of
      {{ products[1] }} earns {{ margins[1]|money }}. Any amount can be made and sold, fractions included.

      | Resource | Per {{ unit }} of {{ products[0] }} | Per {{ unit }} of {{ products[1] }} | Available each month |
      | --- | --- | --- | --- |
      {% for row in resources %}
      | {{ supplies[loop.index0]|cap }} | {{ row.first }} | {{ row.second }} | {{ row.limit }} |
      {% endfor %}

      The limit on {{ supplies[seasonal] }} applies only in {{ periods[0] }}; in {{ periods[1] }} there is as much as
      needed. The other limits always apply. How many {{ unit }}s of {{ products[asked] }} should be made to maximize
      profit in {{ periods[0 if limited else 1] }}?
    option: "{{ option }}"
    explanation: |
      The limit on {{ supplies[seasonal] }} {{ "applies" if limited else "does not apply" }}. Let x and y be the
      {{ unit }}s of {{ products|listing }}. Profit is highest at the corner of the feasible region where
      {% for row in problem.in_force() if row.first * plan[0] + row.second * plan[1] == row.limit %}
      {{ row.first if row.first > 1 else "" }}x + {{ row.second if row.second > 1 else "" }}y = {{ row.limit }}{{ "," if loop.last else " and" }}
      {% endfor %}
      since the ratio of the profits, {{ margins[0] }} to {{ margins[1] }}, lies between these two constraints' ratios
      and no other limit is broken there. That gives x = {{ plan[0] }} and y = {{ plan[1] }}, so the answer is {{ answer }}.
  cobb_douglas:
    question: |
      {% set amounts %}{% for price in prices %}{{ "xyz"[loop.index0] }} {{ inputs[loop.index0] }} at {{ price|money }} each;{% endfor %}{% endset %}
      With {{ amounts.split(";")[:-1]|listing }}, {{ output }} is proportional to
      {% for power in tenths %}{{ "xyz"[loop.index0] }}^{{ Fraction(power, 10) }}{{ "." if loop.last else " × " }}{% endfor %}
      {{ funds.format(budget|money) }} Fractional amounts can be bought.
      {% if cap %}No more than {{ cap }} {{ inputs[2] }} can be had.{% endif %}

      To three significant figures, how many {{ inputs[asked] }} should be bought to maximize {{ output }}?
    option: "{{ option|sig }}"
    explanation: |
      {% set binds = cap and plan[2] == cap %}
      {% set total = Fraction((tenths[:2] if binds else tenths)|sum, 10) %}
      {% set funds = budget - cap * prices[2] if binds else budget %}
      At the optimum, spending on the inputs is in proportion to their exponents.
      {% if cap %}
      That would mean about {{ Fraction(budget * tenths[2], tenths|sum * prices[2])|sig(4) }} {{ inputs[2] }}, so the cap
      {% if binds %}binds: buy {{ cap }}, which leaves {{ funds|money }} for the other two inputs.{% else %}does not bind.{% endif %}
      {% endif %}
      The number of {{ inputs[asked] }} is ({{ Fraction(tenths[asked], 10) }}/{{ total }}) × {{ funds|money }} ÷
      {{ prices[asked]|money }}, or {{ answer }} to three significant figures.

defaults:
  ranges: {margin: [15, 60, 5], price: [20, 90], budget: [6000, 30000, 100]}

stories:
  - number: 1
    domain: industry
    types: [linear]
    role: mill manager
    setup: <Name> <schedules> a textile mill in which two fabrics compete for the same machines.
    words:
      unit: roll
      products: [denim, canvas]
      supplies: [spinning hours, weaving hours, dyeing hours, finishing hours, inspection hours]
      periods: [March, April]
  - number: 2
    domain: industry
    types: [cobb_douglas]
    setup: A quarry hires its crews and equipment by the hour, and can partly substitute one for another.
    words:
      inputs: [hours of labor, hours of drilling, hours of hauling]
      output: the output of stone
      funds: "It has {} to spend on the job."
  - number: 3
    domain: food
    types: [linear]
    setup: A creamery makes two cheeses, and its owners are deciding how to divide their capacity.
    words:
      unit: pallet
      products: [cheddar, gouda]
      supplies: [vat hours, press hours, tanks of milk, shelves, packing hours]
      periods: [February, June]
  - number: 4
    domain: food
    types: [cobb_douglas]
    role: bakery owner
    setup: <Name> <rents> space in a shared kitchen and <is> planning for the holiday rush.
    words:
      inputs: [hours of bakers' time, hours of oven time, hours of mixer time]
      output: the number of loaves
      funds: "<His> budget is {}."
  - number: 5
    domain: agriculture
    types: [linear]
    role: feed miller
    setup: <Name> <blends> two kinds of animal feed from the same stocks.
    words:
      unit: ton
      products: [poultry feed, cattle feed]
      supplies: [sacks of soy meal, sacks of barley, sacks of minerals, drums of molasses, mixing hours]
      periods: [January, September]
  - number: 6
    domain: agriculture
    types: [cobb_douglas]
    setup: An agronomist has estimated how a vineyard's harvest responds to what is put into it.
    words:
      inputs: [bags of fertilizer, hours of pruning, loads of water]
      output: the harvest
      funds: "The owners can spend at most {} this season."
  - number: 7
    domain: technology
    types: [linear]
    setup: A cable maker supplies data centers with two products that pass through the same workshops.
    words:
      unit: reel
      products: [copper cable, fiber cable]
      supplies: [drawing hours, coating hours, testing hours, winding hours, drums of resin]
      periods: [October, November]
  - number: 8
    domain: technology
    types: [cobb_douglas]
    role: research lead
    setup: <Name> <is> dividing a grant among the things that a mapping project needs.
    words:
      inputs: [hours of analysts' time, hours of computing, hours of drone flights]
      output: the area mapped
      funds: "The grant is worth {}."
  - number: 9
    pool: example
    domain: housing
    types: [linear]
    role: sawmill owner
    setup: <Name> <supplies> home builders with two kinds of board.
    words:
      unit: pallet
      products: [flooring, siding]
      supplies: [logs, sawing hours, kiln hours, planing hours, cans of sealant]
      periods: [May, July]
  - number: 10
    pool: example
    domain: politics
    types: [cobb_douglas]
    setup: A campaign for a ballot measure wants to reach as many voters as it can.
    words:
      inputs: [hours of canvassing, minutes of radio time, boxes of leaflets]
      output: the campaign's reach
      funds: "Donors have given it {}."
