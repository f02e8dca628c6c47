# Labor and one kind of `machine`, whose symbol is `letter`, make `product`, counted in `unit`s. Figures are weekly.
include: [../micro/_numbers.yaml]
macros:
  function(): >-
    Q = Z * {{ problem.index.formula(["L", letter]) }}, where Q is {{ unit }}s of {{ product }}, L is labor hours,
    {{ letter }} is {{ machine }} hours and Z is total factor productivity
  used(): "{{ hours[0] }} labor hours and {{ hours[1] }} {{ machine }} hours"
  made(): "{{ evidence }} {{ unit }}s"
  fee(): "{{ (first_prices if level == 3 else evidence).price|money }} per {{ unit }}"
  pay(): "{{ (first_prices if level == 3 else evidence).wage|money }} an hour"
  records(earlier, later): >-
    {{ table(["Typical week", "Output (" ~ unit ~ "s)", "Labor hours", machine|cap ~ " hours"],
    [[earlier, outputs[0]|number, labor[0]|number, machines[0]|number], [later, outputs[1]|number, labor[1]|number, machines[1]|number]]) }}

types:
  default:
    question: >-
      {% if level == 3 %}Do not use a growth-rate approximation, and give a fall as a negative number.{% endif %}
      Round to three significant figures.
    option: "{{ option|sig|percent if level == 3 else option|sig }}"
    explanation: |
      {% if level == 3 %}
      Labor's exponent is its share of revenue in the earlier year, {{ first_prices.wage|money }} × {{ labor[0] }} /
      ({{ first_prices.price|money }} × {{ outputs[0] }}), which is {{ roughly(problem.exponents[0]) }}. With constant returns, the other
      exponent is {{ roughly(problem.exponents[1]) }}. Productivity is output divided by the inputs raised to these powers, so it is multiplied by
      ({{ outputs[1] }}/{{ outputs[0] }}) / (({{ labor[1] }}/{{ labor[0] }})^{{ problem.exponents[0]|about }} ×
      ({{ machines[1] }}/{{ machines[0] }})^{{ problem.exponents[1]|about }}) ≈ {{ (1 + problem.residual(problem.exponents))|places(5) }}.
      That is a change of {{ answer }}.
      {% else %}
      {% if level == 2 %}
      At the best amount of labor, the price times the marginal product, {{ exponents[0] }}Q/L, equals the wage. So Q =
      {{ evidence.wage }} × {{ hours[0] }} / ({{ exponents[0] }} × {{ evidence.price }}) {{ problem.output|equals }} {{ problem.output|about }}.
      {% endif %}
      The inputs give {{ hours[0] }}^{{ exponents[0] }} × {{ hours[1] }}^{{ exponents[1] }} ≈ {{ problem.index.value(hours)|sig(5) }}.
      Z is the output, {{ roughly(problem.output) }}, divided by this number, which rounds to {{ answer }}.
      {% endif %}

defaults:
  ranges: {labor: [240, 900, 10], wage: [17, 26, 0.5]}

stories:
  - number: 1
    domain: textiles
    role: business owner
    words: {product: linen washed, unit: pound, machine: washer, letter: W}
    ranges: {price: [0.6, 1.1, 0.05]}
    setup: |
      <Name> <runs> a laundry that serves hotels.
      {% if level < 3 %}
      The laundry's weekly production function is {{ function() }}.
      {% if level == 1 %}
      Last week the laundry washed {{ made() }} using {{ used() }}.
      {% else %}
      Hotels pay {{ fee() }} and workers earn {{ pay() }}, and the laundry takes both rates as given. Washer time is fixed at {{ hours[1] }} hours
      a week, and only labor costs vary. Profit is highest with {{ hours[0] }} labor hours.
      {% endif %}

      What is the laundry's total factor productivity?
      {% else %}
      The laundry's only inputs are labor and washers. Its technology is Cobb-Douglas with constant returns to scale, and the exponents never change.
      Five years ago hotels paid {{ fee() }} of linen and workers earned {{ pay() }}. Taking those rates as given, <name> hired the
      profit-maximizing amount of labor.

      {{ records("Five years ago", "This year") }}

      By what percentage has the laundry's total factor productivity changed over the five years?
      {% endif %}
  - number: 2
    domain: textiles
    words: {product: fabric, unit: yard, machine: loom, letter: M}
    ranges: {price: [0.9, 1.8, 0.05]}
    setup: |
      A mill weaves yarn that its customers supply.
      {% if level < 3 %}
      A lender models the mill's weekly output as {{ function() }}.
      {% if level == 1 %}
      The mill's loan application says that {{ used() }} yield {{ made() }} in a week.
      {% else %}
      The mill does not disclose its output. It has {{ hours[1] }} loom hours a week and chooses labor, its only variable input, to maximize profit.
      At the going weaving fee of {{ fee() }} and the going wage of {{ pay() }}, it hires {{ hours[0] }} labor hours a week.
      {% endif %}

      What value of Z should the lender put in the model?
      {% else %}
      The mill was sold a few years ago, and a lender is reviewing its record. Output depends only on labor, loom time and total factor productivity. The output
      elasticities of the two inputs are constant and add up to one. Before the sale, the weaving fee was {{ fee() }}, and the wage of
      {{ pay() }} equaled the value of labor's marginal product.

      {{ records("Before the sale", "Now") }}

      What percentage change in total factor productivity should the lender report?
      {% endif %}
  - number: 3
    domain: food_processing
    role: plant manager
    words: {product: nuts shelled, unit: pound, machine: sheller, letter: S}
    ranges: {price: [0.3, 0.6, 0.05]}
    setup: |
      <Name> <works> for a company that shells pecans for growers.
      {% if level < 3 %}
      Each week, the company produces according to {{ function() }}.
      {% if level == 1 %}
      The log for the past week shows {{ used() }}, with {{ made() }} shelled.
      {% else %}
      The company is a price taker: it receives {{ fee() }} and pays staff {{ pay() }}. With sheller time fixed at {{ hours[1] }} hours and no other
      variable cost, it maximizes profit by scheduling {{ hours[0] }} labor hours a week.
      {% endif %}

      What value of Z should <name> report to the company's board?
      {% else %}
      The company uses just labor and shelling machines, in a constant-returns Cobb-Douglas process. A reorganization a few years ago
      left the exponents unchanged. Before the reorganization, the company was a profit-maximizing price taker that received {{ fee() }} and paid staff {{ pay() }}.

      {{ records("Before the reorganization", "Today") }}

      By what percentage should <name> say that the company's total factor productivity changed between these two dates?
      {% endif %}
  - number: 4
    domain: food_processing
    words: {product: cleaned seed, unit: bushel, machine: machine, letter: K}
    ranges: {price: [1.5, 3, 0.1], labor: [200, 600, 10]}
    setup: |
      An agricultural economist is studying a plant that cleans farmers' seed for a fee.
      {% if level < 3 %}
      The plant's output per week is {{ function() }}.
      {% if level == 1 %}
      During a week-long visit, the economist counts {{ used() }}. Output for the week is {{ made() }}.
      {% else %}
      The market fee is {{ fee() }} and the market wage is {{ pay() }}. With its machine time fixed, the plant hires labor until the value of its marginal product equals the wage.
      During a week-long visit, the economist counts {{ used() }}.
      {% endif %}

      What estimate of Z do these observations imply?
      {% else %}
      The economist assumes Cobb-Douglas production from labor and machines alone, with fixed exponents that sum to one. Two surveys of the plant are available.
      At the time of the first survey, the fee was {{ fee() }} and the wage {{ pay() }}, and each input was paid the value of its marginal product.

      {{ records("First survey", "Second survey") }}

      Find the percentage change in the plant's total factor productivity from the first survey to the second.
      {% endif %}
  - number: 5
    domain: manufacturing
    role: consultant
    words: {product: finished pipe, unit: meter, machine: lathe, letter: T}
    ranges: {price: [4, 9, 0.25], wage: [24, 36]}
    setup: |
      <Name> <is> advising a workshop that machines pipe for other manufacturers.
      {% if level < 3 %}
      The workshop has the weekly production function {{ function() }}.
      {% if level == 1 %}
      According to the foreman, the workshop needs {{ used() }} to finish {{ made() }} in a week.
      {% else %}
      According to the foreman, the workshop runs its lathes for a fixed {{ hours[1] }} hours a week, and {{ hours[0] }} labor hours is the most profitable
      staffing. Labor is the only variable cost. The market sets the wage at {{ pay() }} and the price of the work at {{ fee() }}.
      {% endif %}

      What value of Z should <name> infer?
      {% else %}
      The workshop uses only labor and lathes. Doubling both would double its output, and the elasticity of output with respect to labor is the same at all times and
      input levels. In the base year the workshop maximized profit at a market price of {{ fee() }} and a market wage of {{ pay() }}.

      {{ records("Base year", "Latest year") }}

      What figure should <name> give for the percentage change in total factor productivity since the base year?
      {% endif %}
  - number: 6
    domain: manufacturing
    words: {product: panels coated, unit: square meter, machine: oven, letter: V}
    ranges: {price: [5, 12, 0.5], wage: [19, 28, 0.5]}
    setup: |
      A trade association rates the efficiency of shops that apply baked coatings to metal panels.
      {% if level < 3 %}
      The association models each shop's weekly output as {{ function() }}.
      {% if level == 1 %}
      One member reports coating {{ made() }} a week with {{ used() }}.
      {% else %}
      One member reports using {{ used() }} a week. This shop keeps {{ fee() }} after paying for materials, and its workers cost {{ pay() }}.
      The shop takes both rates as given, and chooses its labor hours to maximize profit with its oven time fixed.
      {% endif %}

      What is this member's total factor productivity?
      {% else %}
      The association treats output as a Cobb-Douglas function of labor and oven time, with constant returns and unchanging exponents. When one shop joined, it kept {{ fee() }} after
      paying for materials, and its workers cost {{ pay() }}. The shop took both rates as given and chose labor to maximize profit.

      {{ records("On joining", "At the latest review") }}

      By what percentage did this shop's total factor productivity change between joining and the latest review?
      {% endif %}
  - number: 7
    domain: services
    role: analyst
    words: {product: records scanned, unit: page, machine: scanner, letter: N}
    ranges: {price: [0.07, 0.15, 0.01]}
    setup: |
      <Name> <is> valuing a bureau that digitizes paper archives.
      {% if level < 3 %}
      The bureau's output each week is {{ function() }}.
      {% if level == 1 %}
      The bureau's books show weekly totals of {{ made() }}, {{ used() }}.
      {% else %}
      The bureau has a fixed {{ hours[1] }} scanner hours a week. Scanning sells for {{ fee() }} and clerks are paid {{ pay() }}, both in competitive
      markets. The bureau has no other variable costs, and its profit-maximizing choice is {{ hours[0] }} labor hours.
      {% endif %}

      What value of Z should <name> use in the valuation?
      {% else %}
      Clerks and scanners are the bureau's sole inputs. Returns to scale are constant, and each input's output elasticity is a fixed number. Four years ago, scanning sold for
      {{ fee() }} and clerks were paid {{ pay() }}, both in competitive markets, and the bureau was maximizing profit.

      {{ records("Four years ago", "Now") }}

      What is the cumulative percentage change in the bureau's total factor productivity over these four years?
      {% endif %}
  - number: 8
    domain: services
    words: {product: soil tested, unit: sample, machine: instrument, letter: X}
    ranges: {price: [8, 18], wage: [22, 34]}
    setup: |
      A laboratory tests soil for farms and builders.
      {% if level < 3 %}
      The laboratory's director plans with the weekly production function {{ function() }}.
      {% if level == 1 %}
      In the most recent week, the laboratory tested {{ made() }} with {{ used() }}.

      What was the laboratory's total factor productivity that week?
      {% else %}
      The laboratory takes the market price of {{ fee() }} and the technicians' wage of {{ pay() }} as given. Its other costs are fixed. Given {{ hours[1] }} instrument
      hours, the director finds that weekly profit peaks at {{ hours[0] }} labor hours.

      What level of total factor productivity does this imply?
      {% endif %}
      {% else %}
      The laboratory combines technicians' labor and instrument time, and nothing else, under constant returns to scale. Its production function is Cobb-Douglas, with the same exponents
      before and after a recent move. At the old site it charged {{ fee() }} and paid technicians the value of their marginal product, {{ pay() }}.

      {{ records("Old site", "New site") }}

      What was the percentage change in total factor productivity from the old site to the new one?
      {% endif %}
  - number: 9
    pool: example
    domain: food_processing
    role: entrepreneur
    words: {product: roasted coffee, unit: pound, machine: roaster, letter: R}
    ranges: {price: [0.8, 1.6, 0.05], labor: [200, 500, 10]}
    setup: |
      <Name> <owns> a business that roasts beans belonging to coffee shops.
      {% if level < 3 %}
      The business has the weekly technology {{ function() }}.
      {% if level == 1 %}
      A normal week takes {{ used() }} and ends with {{ made() }} ready for delivery.
      {% else %}
      Competition fixes the roasting charge at {{ fee() }} and the wage at {{ pay() }}. The roasters always run {{ hours[1] }} hours a week, and labor is the one
      cost that varies. Profit is highest when the business employs {{ hours[0] }} labor hours.
      {% endif %}

      Calculate the total factor productivity of the business.
      {% else %}
      Production requires only labor and roasters, and follows a Cobb-Douglas function whose constant exponents total one. In the opening year, competition fixed the roasting
      charge at {{ fee() }} and the wage at {{ pay() }}, and <name> employed the most profitable amount of labor.

      {{ records("Opening year", "Current year") }}

      Calculate the percentage by which total factor productivity has changed since the opening year.
      {% endif %}
  - number: 10
    pool: example
    domain: services
    words: {product: freight sorted, unit: ton, machine: conveyor, letter: Y}
    ranges: {price: [30, 60]}
    setup: |
      A depot sorts freight on behalf of several carriers.
      {% if level < 3 %}
      The depot's weekly throughput is {{ function() }}.
      {% if level == 1 %}
      An audit finds that the depot handled {{ made() }} in one week, for which it used {{ used() }}.
      {% else %}
      An audit finds that the depot used {{ used() }} in one week. Carriers paid {{ fee() }}, and the wage of {{ pay() }} was exactly the value of the
      marginal product of labor.
      {% endif %}

      What value of Z do the audit's findings imply?
      {% else %}
      Throughput is a constant-returns Cobb-Douglas function of labor and conveyor time only. The exponents stay the same from year to year. At the time of an earlier audit, carriers paid
      {{ fee() }}, and the wage of {{ pay() }} was exactly the value of the marginal product of labor.

      {{ records("Earlier audit", "Later audit") }}

      What percentage change in the depot's total factor productivity do the two audits reveal?
      {% endif %}
