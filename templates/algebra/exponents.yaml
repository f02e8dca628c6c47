# At level 1 something grows fast from `start` for some `periods`. At level 2 it is near `outcome`, and depends on a driver, in
# units that put it between 2 and 7, and on a `price`. At level 3 the driver starts in the `driver` range and grows severalfold.
# `letters` are the symbols of the outcome, the driver and the price. The `elasticity` range takes in 0.5, 1 or 2.
include: [../micro/_numbers.yaml, _powers.yaml]
macros:
  path(): "{{ letters[0] }}(t) = {{ scale }} * {{ factors[0].size }}^t"
  periods(): "{{ factors[0].exponent }}"
  law(): "{{ letters[0] }} = {{ scale }} * {{ factors[0].formula(letters[1]) }} * {{ factors[1].formula(letters[2]) }}"
  varies(driver, price): "{{ proportional(factors[0].exponent, driver) }} and {{ proportional(factors[1].exponent, price) }}"
  moved(up, down): "{{ up if factors[1].base > 1 else down }}"
  fares(): "from {{ factors[1].former|money }} to {{ factors[1].size|money }}"
  sizes(which): "from {{ factors[which].former }} to {{ factors[which].size }}"
  step(factor): >-
    {{ factor.formula("(" ~ factor.size|number ~ "/" ~ factor.former|number ~ ")" if level == 3 else factor.size|number) }}
    {{ factor.value|equals }} {{ factor.value|about }}

types:
  default:
    question: "{{ 'Give a percentage, to' if level == 3 else 'Use' }} three significant figures."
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
  ranges: {periods: [5, 11]}
stories:
  - number: 1
    domain: energy
    role: utility planner
    words: {letters: [N, s, p]}
    ranges: {start: [400, 2400, 10], outcome: [4000, 20000, 100], price: [2.5, 4, 0.05], elasticity: [0.7, 1.5, 0.1], driver: [20, 60]}
    setup: |
      <Name> <tracks> how many rooftop solar systems are installed in <his> state each year, since the grid has to be upgraded to take their power.
      {% if level == 1 %}
      <His> forecast for t years from now is {{ path() }}.

      How many installations <does> <he> expect at t = {{ periods() }}?
      {% elif level == 2 %}
      <Name> <forecasts> the number with {{ law() }}, where s is the state's rebate budget in millions of dollars and p is the installed price in dollars per watt.

      How many installations should <he> plan for with a budget of ${{ factors[0].size }} million and a price of {{ factors[1].size|money }} per watt?
      {% else %}
      <Name> <has> found the number to be {{ varies("the number of licensed installers", "the price per watt") }}, with nothing else affecting it.
      Over {{ years }} years, the count of installers went {{ sizes(0) }}, while the price {{ moved("rose", "fell") }} {{ fares() }}.

      At what compound annual rate did installations grow over those years?
      {% endif %}
  - number: 2
    domain: energy
    words: {letters: [Q, c, p]}
    ranges: {start: [1000, 9000, 50], outcome: [20000, 90000, 1000], price: [32, 48], elasticity: [0.9, 2, 0.1], driver: [400, 1500, 50]}
    setup: |
      A small country's energy ministry is projecting annual sales of electric cars.
      {% if level == 1 %}
      This year {{ scale }} were sold, and it assumes that each year's sales will be {{ factors[0].size }} times those of the year before.

      What sales does it project after {{ periods() }} years of such growth?
      {% elif level == 2 %}
      Its demand equation is {{ law() }}. Here Q is cars sold, c is public chargers in thousands, and p is the average price in thousands of dollars.

      What sales does the equation predict when c = {{ factors[0].size }} and p = {{ factors[1].size }}?
      {% else %}
      It treats sales as {{ varies("the number of public chargers", "the average price of a car") }}, and holds all else constant.
      Its plan for the next {{ years }} years expands the network {{ sizes(0) }} chargers, and assumes that the price
      {{ moved("climbs", "drops") }} from {{ (1000 * factors[1].former)|money }} to {{ (1000 * factors[1].size)|money }}.

      What steady yearly growth rate, compounded, would take sales to the level that the plan implies?
      {% endif %}
  - number: 3
    domain: trade
    role: fruit exporter
    words: {letters: [X, k, f]}
    ranges: {start: [150, 900, 5], outcome: [1500, 7000, 100], price: [180, 300, 5], elasticity: [0.4, 1, 0.05], driver: [300, 900, 50]}
    setup: |
      <Name> <ships> blueberries overseas and <is> writing a business plan for a lender.
      {% if level == 1 %}
      Counting the current season as year 0, the plan puts exports in year t at {{ path() }} tons.

      The loan falls due in year {{ periods() }}. How many tons does the plan promise for that year?
      {% elif level == 2 %}
      Past seasons fit {{ law() }}, in which X is tons exported, k is cold storage in thousands of square feet and f is the freight rate in dollars a ton.
      Next season <he> will have {{ 1000 * factors[0].size }} square feet and pay {{ factors[1].size|money }} a ton.

      What tonnage should go in the plan?
      {% else %}
      <His> export volume depends on just two things: it is {{ varies("the area of cold storage", "the freight rate") }}.
      In the past {{ years }} years, <he> <has> enlarged the storage {{ sizes(0) }} square feet, and freight has gone {{ fares() }} a ton.

      The lender asks for the volume's compound annual growth rate during that time. What is it?
      {% endif %}
  - number: 4
    domain: trade
    words: {letters: [V, h, f]}
    ranges: {start: [4000, 20000, 100], outcome: [90000, 300000, 5000], price: [320, 500, 10], elasticity: [0.8, 1.6, 0.1], driver: [300, 900, 20]}
    setup: |
      Tourism has become an island's largest export.
      {% if level == 1 %}
      In the year its airport opened, it had {{ scale }} visitors. The yearly number was then multiplied by {{ factors[0].size }} for {{ periods() }} years in a row.

      How many visitors came in the last of those years?
      {% elif level == 2 %}
      The tourist board estimates that with h thousand hotel rooms and an airfare of f dollars, the island draws {{ law() }} visitors a year.

      How many will come if there are {{ 1000 * factors[0].size }} rooms and the fare is {{ factors[1].size|money }}?
      {% else %}
      Yearly arrivals are {{ varies("the stock of hotel rooms", "the airfare") }}, and respond to nothing else.
      Between two surveys taken {{ years }} years apart, the stock grew {{ sizes(0) }} rooms and the fare {{ moved("increased", "decreased") }} {{ fares() }}.

      Had arrivals risen by the same percentage in every year between the surveys, what would that percentage have been?
      {% endif %}
  - number: 5
    domain: finance
    role: treasurer
    words: {letters: [M, y, r]}
    ranges: {start: [15, 165], outcome: [150, 500, 10], price: [3, 6, 0.25], elasticity: [0.2, 0.6, 0.05], driver: [8, 24]}
    setup: |
      <Name> <manages> the cash balance of a fast-growing company.
      {% if level == 1 %}
      The balance, in thousands of dollars, has followed {{ path() }}, where t counts the years since the company was founded.

      The company is now {{ periods() }} years old. How many thousands of dollars does it hold?
      {% elif level == 2 %}
      <His> rule is to hold {{ law() }} thousand dollars when monthly payments are y million dollars and the interest rate is r percent.

      How many thousands of dollars does the rule call for at y = {{ factors[0].size }} and r = {{ factors[1].size }}?
      {% else %}
      Following an inventory model of money demand, <he> <has> always kept the balance {{ varies("annual payments", "the interest rate") }}. The board has asked why so much more money now sits idle.
      The company's annual payments took {{ years }} years to rise
      from ${{ factors[0].former }} million to ${{ factors[0].size }} million. Meanwhile the interest rate moved from {{ factors[1].former }}% to {{ factors[1].size }}%.

      How fast did the balance grow per year over that period, with annual compounding?
      {% endif %}
  - number: 6
    domain: finance
    role: payments analyst
    words: {letters: [T, g, f]}
    ranges: {start: [2000, 18000, 100], outcome: [60000, 250000, 5000], price: [18, 30], elasticity: [0.4, 1, 0.05], driver: [500, 1500, 50]}
    setup: |
      <Name> <is> sizing the computer systems for a service that lets people send money by phone.
      {% if level == 1 %}
      It handles {{ scale }} transfers a day now, and <he> <expects> that figure to grow by a factor of {{ factors[0].size }} annually.

      How many daily transfers must the systems be able to handle {{ periods() }} years from today?
      {% elif level == 2 %}
      Daily transfers are given by {{ law() }} when the service has g thousand cash agents and charges f cents a transfer.
      The company is aiming for {{ 1000 * factors[0].size }} agents and a fee of {{ factors[1].size }} cents.

      How many transfers a day would that bring?
      {% else %}
      <He> <takes> the service's daily transfers to be {{ varies("its number of cash agents", "its fee per transfer") }}, other things being unchanged.
      Within {{ years }} years the company means to go {{ sizes(0) }} agents, and to {{ moved("raise", "cut") }} the fee {{ sizes(1) }} cents.

      What average annual growth in transfers, on a compound basis, should <he> allow for until then?
      {% endif %}
  - number: 7
    domain: retail
    role: retailer
    words: {letters: [Q, n, w]}
    ranges: {start: [100, 900, 5], outcome: [1500, 8000, 100], price: [40, 75, 5], elasticity: [0.3, 1, 0.05], driver: [600, 1600, 100]}
    setup: |
      <Name> <sells> groceries online and <needs> an estimate of weekly orders before leasing a warehouse.
      {% if level == 1 %}
      <His> projection for t years into the lease is {{ path() }} orders a week.

      How many weekly orders does that mean when the lease ends, after {{ periods() }} years?
      {% elif level == 2 %}
      Stocking n thousand products and delivering in w minutes attracts {{ law() }} orders a week. The new site would let <him> stock
      {{ 1000 * factors[0].size }} products and deliver in {{ factors[1].size }} minutes.

      How many weekly orders would it attract?
      {% else %}
      Orders are {{ varies("the count of products stocked", "delivery time") }}, and depend on nothing else.
      From the start of the lease to its end {{ years }} years later, <name's> range would widen {{ sizes(0) }} products, and deliveries would
      {{ moved("slow", "speed up") }} {{ sizes(1) }} minutes.

      Express the resulting growth in orders as a constant rate per year, compounded annually.
      {% endif %}
  - number: 8
    domain: retail
    role: brand manager
    words: {letters: [S, m, p]}
    ranges: {start: [20, 180], outcome: [400, 1500, 10], price: [3.6, 5.2, 0.1], elasticity: [1.2, 2.2, 0.1], driver: [200, 800, 25]}
    setup: |
      <Name> <is> presenting the sales record of an oat milk to the board.
      {% if level == 1 %}
      Ever since its launch, monthly sales have matched the trend {{ path() }}, in thousands of cartons, with t the brand's age in years.

      How many thousands of cartons a month does it sell now that it is {{ periods() }} years old?
      {% elif level == 2 %}
      A regression gives monthly sales, in thousands of cartons, as {{ law() }}, with m the annual marketing budget in millions of dollars and p the dollar price of a carton.

      The board is considering whether to spend ${{ factors[0].size }} million on marketing and charge {{ factors[1].size|money }}. How many thousands of cartons a month would sell?
      {% else %}
      Cartons sold have always been {{ varies("the number of stores carrying it", "its shelf price") }}, and those two factors explain the whole record.
      It was in {{ factors[0].former }} stores {{ years }} years ago, priced at {{ factors[1].former|money }}. Today it is in {{ factors[0].size }} stores at {{ factors[1].size|money }}.

      What compound yearly rate of growth in cartons sold should <he> report?
      {% endif %}
  - number: 9
    pool: example
    domain: retail
    role: founder
    words: {letters: [S, n, p]}
    ranges: {start: [1000, 9000, 50], outcome: [20000, 80000, 1000], price: [7, 12, 0.5], elasticity: [0.8, 1.6, 0.1], driver: [400, 1200, 50]}
    setup: |
      <Name> <owns> a streaming service for documentaries, and <is> gathering figures for an investor who may buy a stake in it.
      {% if level == 1 %}
      The service's paying audience has grown exponentially: t years after opening, the subscriber count is {{ path() }}.

      Calculate the count today, {{ periods() }} years after opening.
      {% elif level == 2 %}
      A catalog of n thousand films at p dollars a month wins {{ law() }} subscribers.

      Calculate the subscriber count for {{ 1000 * factors[0].size }} films at {{ factors[1].size|money }} a month.
      {% else %}
      The subscriber count, which nothing else affects, is {{ varies("the catalog's size", "the monthly charge") }}.
      During <his> first {{ years }} years, <he> built the catalog up {{ sizes(0) }} films and changed the charge {{ fares() }}.

      Calculate the annualized (compound) growth rate of subscribers.
      {% endif %}
  - number: 10
    pool: example
    domain: trade
    words: {letters: [T, k, f]}
    ranges: {start: [10, 90], outcome: [200, 700, 10], price: [140, 220, 5], elasticity: [0.4, 1, 0.05], driver: [400, 1000, 50]}
    setup: |
      A young port is competing for container traffic.
      {% if level == 1 %}
      It moved {{ scale }} thousand containers in the year just ended, and its target multiplies the volume by {{ factors[0].size }} every year.

      What volume, in thousands of containers, does the target call for after {{ periods() }} such increases?
      {% elif level == 2 %}
      With k thousand feet of wharf and a handling charge of f dollars, it moves {{ law() }} thousand containers a year.

      How many thousands does it move with {{ 1000 * factors[0].size }} feet and a charge of {{ factors[1].size|money }}?
      {% else %}
      Its volume is {{ varies("the length of its wharf", "its handling charge") }}, all else equal. A program lasting {{ years }} years
      extends the wharf {{ sizes(0) }} feet and takes the charge {{ fares() }}.

      Which fixed annual growth rate would compound to the same gain in volume?
      {% endif %}
