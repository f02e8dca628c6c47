# At level 1 something grows fast from `start` for some `periods`. At level 2 it is near `outcome`, and depends on a driver, in
# units that put it between 2 and 7, and on a `price`. At level 3 the driver starts in the `driver` range and grows severalfold in some `years`.
# `letters` are the symbols of the outcome, the driver and the price. The `elasticity` range takes in 0.5, 1 or 2.
include: [../micro/_numbers.yaml, _powers.yaml]
macros:
  path(): "{{ letters[0] }}(t) = {{ scale }} * {{ factors[0].size }}^t"
  periods(): "{{ factors[0].exponent }}"
  law(): "{{ letters[0] }} = {{ scale }} * {{ factors[0].formula(letters[1]) }} * {{ factors[1].formula(letters[2]) }}"
  varies(driver, price): "{{ proportional(factors[0].exponent, driver) }} and {{ proportional(factors[1].exponent, price) }}"
  moved(up, down): "{{ up if factors[1].base > 1 else down }}"
  fare(price): "{{ price|money if factors[1].former.denominator == factors[1].size.denominator == 1 else padded(price, 2) }}"
  fares(): "from {{ fare(factors[1].former) }} to {{ fare(factors[1].size) }}"
  sizes(which): "from {{ factors[which].former }} to {{ factors[which].size }}"
  step(factor): >-
    {{ factor.formula("(" ~ factor.size|number ~ "/" ~ factor.former|number ~ ")" if level == 3 else factor.size|number) }}
    {{ factor.value|equals }} {{ factor.value|about }}

types:
  default:
    question: "{{ 'Give a percentage, rounded' if level == 3 else 'Round the answer' }} to three significant figures."
    option: "{{ option|sig|percent if level == 3 else option|sig }}"
    explanation: |
      {% if level == 3 %}
      The two changes multiply the quantity by {{ factors|each(step)|listing }}, or by {{ roughly(multiple) }} in all.
      The annual growth factor is that raised to the power 1/{{ years }}, which is about {{ (problem.answer() + 1)|places(5) }}, so the rate is {{ answer }}.
      {% else %}
      Since {{ factors|each(step)|listing }}, the answer is {{ scale }}{% for factor in factors %} × {{ factor.value|about }}{% endfor %},
      which rounds to {{ answer }}.
      {% endif %}

defaults:
  ranges: {periods: [5, 11], years: [5, 10]}
stories:
  - number: 1
    domain: energy
    role: utility planner
    words: {letters: [N, s, p]}
    ranges: {start: [400, 2400, 10], outcome: [4000, 20000, 100], price: [2.5, 4, 0.05], elasticity: [0.7, 1.5, 0.1], driver: [20, 60]}
    setup: |
      <Name> <tracks> how many rooftop solar systems are installed in one state each year.
      {% if level == 1 %}
      The state's solar market is just taking off. The forecast of annual installations t years from now is {{ path() }}.

      How many installations does the forecast give for t = {{ periods() }}?
      {% elif level == 2 %}
      Annual installations are given by {{ law() }}, where s is the state's annual rebate budget in millions of dollars and p is the price of a system in dollars per watt.

      How many installations a year should be expected with a rebate budget of ${{ factors[0].size }} million and a price of {{ factors[1].size|money }} per watt?
      {% else %}
      Annual installations are {{ varies("the number of licensed installers", "the price of a system per watt") }}. Nothing else affects them.
      Over the past {{ years }} years, the number of installers rose {{ sizes(0) }}, while the price per watt {{ moved("rose", "fell") }} {{ fares() }}.

      At what compound annual rate did installations grow over those years?
      {% endif %}
  - number: 2
    domain: energy
    words: {letters: [Q, c, p]}
    ranges: {start: [1000, 9000, 50], outcome: [20000, 90000, 1000], price: [32, 48], elasticity: [0.9, 2, 0.1], driver: [400, 1500, 50], years: [4, 8]}
    setup: |
      A small country's energy ministry is projecting annual sales of electric cars.
      {% if level == 1 %}
      Sales in the year just ended (year 0) were {{ scale }} cars. The ministry assumes that each year's sales will be {{ factors[0].size }} times those of the year before.

      How many electric cars does the ministry expect to be sold in year {{ periods() }}?
      {% elif level == 2 %}
      The ministry's demand equation is {{ law() }}, where Q is the number of electric cars sold per year, c is the number of public chargers in thousands, and p is the average price of an electric car in thousands of dollars.

      How many cars does the equation predict will be sold when c = {{ factors[0].size }} and p = {{ factors[1].size }}?
      {% else %}
      In the ministry's model, sales are {{ varies("the number of public chargers", "the average price of an electric car") }}. Everything else is held constant.
      Over the next {{ years }} years, the ministry plans to expand the charging network {{ sizes(0) }} chargers, and expects the average price to
      {{ moved("climb", "drop") }} from {{ (1000 * factors[1].former)|money }} to {{ (1000 * factors[1].size)|money }}.

      What compound annual growth rate of sales does the model imply for those {{ years }} years?
      {% endif %}
  - number: 3
    domain: trade
    role: entrepreneur
    words: {letters: [X, k, f]}
    ranges: {start: [150, 900, 5], outcome: [1500, 7000, 100], price: [180, 300, 5], elasticity: [0.4, 1, 0.05], driver: [300, 900, 50], periods: [5, 8]}
    setup: |
      <Name> <is> writing a business plan to support a blueberry export company's loan application.
      {% if level == 1 %}
      The company is young and growing fast. The plan counts the current year as year 0, and puts exports in year t at {{ path() }} tons.

      The loan would fall due in year {{ periods() }}. How many tons of exports does the plan project for that year?
      {% elif level == 2 %}
      Exports per season, in tons, follow {{ law() }}, where k is the area of cold storage in thousands of square feet and f is the freight rate in dollars a ton.
      Next season the company will have {{ 1000 * factors[0].size }} square feet of cold storage and pay {{ factors[1].size|money }} a ton for freight.

      How many tons of exports should the plan project for next season?
      {% else %}
      The company's export volume depends on just two things: it is {{ varies("the area of cold storage", "the freight rate") }}.
      In the past {{ years }} years, the company has enlarged its cold storage {{ sizes(0) }} square feet, and the freight rate has gone {{ fares() }} a ton.

      What was the compound annual growth rate of export volume during that time?
      {% endif %}
  - number: 4
    domain: trade
    words: {letters: [V, m, f]}
    ranges: {start: [4000, 20000, 100], outcome: [90000, 300000, 5000], price: [320, 500, 10], elasticity: [0.8, 1.6, 0.1], driver: [300, 900, 20]}
    setup: |
      An island's tourist board is studying the number of visitors who come each year.
      {% if level == 1 %}
      In the year its airport opened, the island had {{ scale }} visitors. In each of the following {{ periods() }} years, the island had {{ factors[0].size }} times as many visitors as the year before.

      How many visitors came in the last of those years?
      {% elif level == 2 %}
      The board estimates that with an annual advertising budget of m million dollars and an airfare of f dollars, the island draws {{ law() }} visitors a year.

      How many visitors a year should the board expect if the budget is ${{ factors[0].size }} million and the airfare is {{ factors[1].size|money }}?
      {% else %}
      The number of visitors is {{ varies("the number of hotel rooms", "the airfare") }}, and responds to nothing else.
      Over a period of {{ years }} years, the island went {{ sizes(0) }} hotel rooms, and the airfare {{ moved("increased", "decreased") }} {{ fares() }}.

      Over that period, at what compound annual rate did the number of visitors grow?
      {% endif %}
  - number: 5
    domain: finance
    role: treasurer
    words: {letters: [M, y, r]}
    ranges: {start: [15, 165], outcome: [150, 500, 10], price: [3, 6, 0.25], elasticity: [0.2, 0.6, 0.05], driver: [8, 24]}
    setup: |
      <Name> <manages> the cash balance of a fast-growing company.
      {% if level == 1 %}
      The balance, in thousands of dollars, has followed {{ path() }}, where t is the number of years since the company was founded.

      The company is now {{ periods() }} years old. What is its cash balance, in thousands of dollars?
      {% elif level == 2 %}
      The company's rule is to hold {{ law() }} thousand dollars in cash when its annual spending is y million dollars and the interest rate is r percent.

      What balance does the rule call for when y = {{ factors[0].size }} and r = {{ factors[1].size }}, in thousands of dollars?
      {% else %}
      Under a long-standing company rule, the amount held in cash is {{ varies("annual spending", "the interest rate") }}.
      During the last {{ years }} years, annual spending rose
      from ${{ factors[0].former }} million to ${{ factors[0].size }} million, and the interest rate moved from {{ factors[1].former }}% to {{ factors[1].size }}%.

      What was the cash balance's compound annual growth rate during that period?
      {% endif %}
  - number: 6
    domain: finance
    role: payments analyst
    words: {letters: [T, g, f]}
    ranges: {start: [2000, 18000, 100], outcome: [60000, 250000, 5000], price: [18, 30], elasticity: [0.4, 1, 0.05], driver: [500, 1500, 50], periods: [5, 7], years: [3, 6]}
    setup: |
      <Name> <is> forecasting demand for a service that lets people send money by phone.
      {% if level == 1 %}
      The service handles {{ scale }} transfers a day now, and that figure is expected to grow by a factor of {{ factors[0].size }} every year.

      How many transfers a day is the service expected to handle {{ periods() }} years from today?
      {% elif level == 2 %}
      The number of daily transfers is {{ law() }} when the service has g thousand agents who accept cash deposits and the fee is f cents a transfer.

      How many transfers a day would the service handle with {{ 1000 * factors[0].size }} agents and a fee of {{ factors[1].size }} cents?
      {% else %}
      Customers deposit cash with local agents and pay a fee for each transfer. Daily transfers are {{ varies("the number of agents", "the fee") }}, and no other factor matters.
      Over the next {{ years }} years, the service will expand {{ sizes(0) }} agents and {{ moved("raise", "cut") }} its fee {{ sizes(1) }} cents.

      What will the compound annual growth rate of daily transfers be over that period?
      {% endif %}
  - number: 7
    domain: retail
    role: retailer
    words: {letters: [Q, n, w]}
    ranges: {start: [100, 900, 5], outcome: [1500, 8000, 100], price: [40, 75, 5], elasticity: [0.3, 1, 0.05], driver: [600, 1600, 100], periods: [5, 8], years: [4, 7]}
    setup: |
      <Name> <sells> groceries online and <needs> a forecast of orders before leasing a new warehouse.
      {% if level == 1 %}
      The business is new and expanding quickly. The projection for t years after the start of the lease is {{ path() }} orders a day. The lease would run for {{ periods() }} years.

      How many orders a day are projected for the end of the lease?
      {% elif level == 2 %}
      Stocking n thousand products and delivering in w minutes attracts {{ law() }} orders a week. With the new warehouse, the business would stock
      {{ 1000 * factors[0].size }} products and deliver in {{ factors[1].size }} minutes.

      How many weekly orders would the business then receive?
      {% else %}
      Weekly orders are {{ varies("the number of products stocked", "the delivery time") }}, and depend on nothing else.
      The lease would run for {{ years }} years. During that time, the number of products stocked would rise {{ sizes(0) }}, and the delivery time would
      {{ moved("lengthen", "shorten") }} {{ sizes(1) }} minutes.

      At what compound annual rate would weekly orders grow over the term of the lease?
      {% endif %}
  - number: 8
    domain: retail
    role: market analyst
    words: {letters: [S, m, p]}
    ranges: {start: [20, 180], outcome: [400, 1500, 10], price: [3.6, 5.2, 0.1], elasticity: [1.2, 2.2, 0.1], driver: [200, 800, 25]}
    setup: |
      <Name> <is> preparing a sales report on a brand of oat milk.
      {% if level == 1 %}
      Ever since the brand's launch, its monthly sales, in thousands of cartons, have matched the trend {{ path() }}, where t is the brand's age in years.

      The brand is now {{ periods() }} years old. What are its monthly sales, in thousands of cartons?
      {% elif level == 2 %}
      A regression gives monthly sales, in thousands of cartons, as {{ law() }}, when the annual marketing budget is m million dollars and a carton sells for p dollars.

      With a marketing budget of ${{ factors[0].size }} million and a price of {{ factors[1].size|money }}, what monthly sales does the regression predict, in thousands of cartons?
      {% else %}
      The number of cartons sold each year has always been {{ varies("the number of stores carrying the brand", "the shelf price") }}. Nothing else has affected sales.
      The brand was in {{ factors[0].former }} stores {{ years }} years ago, priced at {{ padded(factors[1].former, 2) }} a carton. Today it is in {{ factors[0].size }} stores at {{ padded(factors[1].size, 2) }} a carton.

      What compound annual growth rate in cartons sold should the report show for those {{ years }} years?
      {% endif %}
  - number: 9
    pool: example
    domain: retail
    role: filmmaker
    words: {letters: [S, n, p]}
    ranges: {start: [1000, 9000, 50], outcome: [20000, 80000, 1000], price: [7, 12, 0.5], elasticity: [0.8, 1.6, 0.1], driver: [400, 1200, 50]}
    setup: |
      <Name> <owns> a streaming service for documentaries, and <is> gathering figures for an investor.
      {% if level == 1 %}
      The service's audience has grown exponentially: t years after its launch, the number of subscribers is {{ path() }}.

      How many subscribers does the service have today, {{ periods() }} years after its launch?
      {% elif level == 2 %}
      With a catalog of n thousand films and a price of p dollars a month, the service attracts {{ law() }} subscribers.

      How many subscribers would it attract with {{ 1000 * factors[0].size }} films and a price of {{ factors[1].size|money }} a month?
      {% else %}
      The number of subscribers is {{ varies("the size of the film catalog", "the monthly price") }}, and is unaffected by anything else.
      In the service's first {{ years }} years, the catalog grew {{ sizes(0) }} films and the monthly price changed {{ fares() }}.

      What was the compound annual growth rate of subscribers in those years?
      {% endif %}
  - number: 10
    pool: example
    domain: trade
    words: {letters: [T, k, f]}
    ranges: {start: [10, 90], outcome: [200, 700, 10], price: [140, 220, 5], elasticity: [0.4, 1, 0.05], driver: [400, 1000, 50], periods: [5, 8]}
    setup: |
      A new port is planning for growth in its container traffic.
      {% if level == 1 %}
      The port moved {{ 1000 * scale }} containers in the year just ended. Its target for each coming year is {{ factors[0].size }} times the previous year's volume.

      If the port exactly meets its target {{ periods() }} years in a row, how many thousands of containers will it move in the last of those years?
      {% elif level == 2 %}
      With k thousand feet of wharf and a handling charge of f dollars per container, the port moves {{ law() }} thousand containers a year.

      How many thousands of containers a year would it move with {{ 1000 * factors[0].size }} feet of wharf and a charge of {{ factors[1].size|money }}?
      {% else %}
      The port's annual volume is {{ varies("the length of its wharf", "its handling charge") }}, with all else held equal. A program lasting {{ years }} years
      will extend the wharf {{ sizes(0) }} feet and {{ moved("raise", "lower") }} the charge {{ fares() }} per container.

      At what compound annual rate will volume grow over the course of the program?
      {% endif %}
