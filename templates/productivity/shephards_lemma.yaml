# The two `inputs` are hired by the hour, the cheaper first, and `letters` are the symbols of their prices.
include: [../micro/_numbers.yaml]
macros:
  function(): >-
    C({{ letters[0] }}, {{ letters[1] }}, Q) = {{ known.scale if known.scale != 1 else '' }}Q * {{ known.index.formula(letters) }}, where Q is {{ output }},
    {{ letters[0] }} is the hourly price of {{ inputs[0] }} and {{ letters[1] }} is the hourly price of {{ inputs[1] }}
  rates: "{{ prices[0]|money }} an hour for {{ inputs[0] }} and {{ prices[1]|money }} an hour for {{ inputs[1] }}"
  wanted: "{{ inputs[asked] }}"
  other: "{{ inputs[1 - asked] }}"
  total(): "{{ known.total|money }}"
  markup(): "{{ known.markup|percent }}"
  slope(amount): "At the margin, the {{ amount }} rises by {{ known.rise|money }} per dollar added to the hourly price of {{ other }}"

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      By Shephard's lemma, the amount of an input is the derivative of the least cost with respect to its price.
      {% if level == 3 %}
      Without the markup, the cost is {{ total() }} / {{ 1 + known.markup }} {{ problem.cost|equals }} {{ problem.cost|about|money }}, and its derivative
      with respect to the price of {{ other }} is {{ known.rise }} / {{ 1 + known.markup }}. So the hours of {{ other }} are
      {{ roughly(known.rise / (1 + known.markup)) }}. At {{ prices[1 - asked]|money }} an hour, they leave about
      {{ (problem.hours * prices[asked])|places(2)|money }} for {{ wanted }}. Dividing by {{ prices[asked]|money }} gives {{ answer }} hours.
      {% else %}
      At Q = {{ known.output }}, {{ letters[0] }} = {{ prices[0] }} and {{ letters[1] }} = {{ prices[1] }}, the cost is about {{ problem.cost|places(2)|money }}.
      Its derivative with respect to {{ letters[asked] }} is
      {% if level == 1 %}
      {{ known.index.exponents[asked] }} times the cost, divided by {{ letters[asked] }},
      {% else %}
      the cost times the share of the {{ letters[asked] }} term in the sum inside the brackets, {{ roughly(problem.hours / problem.affordable) }}, divided by {{ letters[asked] }},
      {% endif %}
      which comes to {{ answer }} hours.
      {% endif %}

stories:
  - number: 1
    domain: agriculture
    role: vineyard owner
    words: {inputs: [hand picking, machine harvesting], letters: [w, r], output: tons of grapes}
    ranges: {low_rate: [18, 26], high_rate: [70, 110, 5], output: [80, 400, 10], unit_cost: [90, 180, 5]}
    setup: |
      <Name> <hires> a contractor to bring in the grape harvest. The contractor uses the cheapest mix of hand picking and machine harvesting, and has no other costs.
      The going rates are {{ rates }}.
      {% if level < 3 %}
      The contractor's cost function, in dollars, is {{ function() }}. This year's crop is {{ known.output }} tons.
      {% else %}
      The contractor always adds {{ markup() }} to its cost when it quotes for a job. The quote for this year's crop is {{ total() }}. {{ slope("quote") }}.
      {% endif %}

      How many hours of {{ wanted }} should <name> expect the contractor to use?
  - number: 2
    domain: agriculture
    words: {inputs: [hand weeding, robot weeding], letters: [h, m], output: acres weeded}
    ranges: {low_rate: [16, 23], high_rate: [45, 75, 5], output: [60, 300, 10], unit_cost: [150, 320, 10]}
    setup: |
      A weeding service works for organic vegetable farms. Its only inputs are hand weeding and robot weeding, and it pays {{ rates }}.
      {% if level < 3 %}
      The service's minimum cost for a job, in dollars, is {{ function() }}. A farm books the service for {{ known.output }} acres.
      {% else %}
      The service's fee for any job is {{ markup() }} above the minimum cost of that job. For a job on one large farm, the fee is {{ total() }}. {{ slope("fee") }}.
      {% endif %}

      If the service minimizes its cost, how many hours of {{ wanted }} does it use on this farm?
  - number: 3
    domain: construction
    role: city engineer
    words: {inputs: [manual digging, excavator work], letters: [w, x], output: yards of trench}
    ranges: {low_rate: [24, 36], high_rate: [90, 140, 5], output: [400, 2000, 50], unit_cost: [25, 60]}
    setup: |
      <Name> <is> reviewing a firm's bid to dig a trench for a water main. The firm's only expenses are {{ rates }}, and it combines the two inputs as cheaply as possible.
      {% if level < 3 %}
      The firm's cost function, in dollars, is {{ function() }}. The trench will be {{ known.output }} yards long.
      {% else %}
      The firm always bids its cost plus a markup of {{ markup() }}, and its bid for this trench is {{ total() }}. {{ slope("bid") }}.
      {% endif %}

      How many hours of {{ wanted }} should <name> conclude that the firm plans to use?
  - number: 4
    domain: construction
    words: {inputs: [hand clearing, machine mulching], letters: [u, v], output: acres cleared}
    ranges: {low_rate: [22, 32], high_rate: [80, 130, 5], output: [12, 60], unit_cost: [900, 1800, 50]}
    setup: |
      A developer has hired a company to remove brush from a building site. The company can substitute between hand clearing and machine mulching, and always picks the least costly plan.
      It pays {{ rates }}.
      {% if level < 3 %}
      In dollars, the company's cost function is {{ function() }}. The site covers {{ known.output }} acres.
      {% else %}
      The company bills the developer for the cost of these two inputs plus {{ markup() }}. For this site the bill is {{ total() }}. {{ slope("bill") }}.
      {% endif %}

      How many hours of {{ wanted }} are in the company's plan for the site?
  - number: 5
    domain: professional_services
    role: corporate lawyer
    words: {inputs: [paralegal time, attorney time], letters: [p, t], output: boxes of documents}
    ranges: {low_rate: [30, 48, 2], high_rate: [90, 150, 5], output: [40, 200, 5], unit_cost: [400, 900, 25]}
    setup: |
      <Name> <is> sending documents to an outside firm for review. The firm staffs each review with only paralegals and attorneys, at the lowest possible cost. It pays {{ rates }}.
      {% if level < 3 %}
      The firm's staffing cost, in dollars, is {{ function() }}. There are {{ known.output }} boxes to review.
      {% else %}
      The firm's charge is always its staffing cost marked up by {{ markup() }}. For these documents the charge is {{ total() }}. {{ slope("charge") }}.
      {% endif %}

      How many hours of {{ wanted }} will the firm devote to <name's> documents?
  - number: 6
    domain: professional_services
    words: {inputs: [junior translator time, senior translator time], letters: [j, s], output: pages translated}
    ranges: {low_rate: [22, 30], high_rate: [55, 80, 5], output: [300, 1500, 50], unit_cost: [30, 60]}
    setup: |
      A translation agency has won a contract to translate a set of technical manuals. The agency hires freelancers, paying {{ rates }}.
      {% if level < 3 %}
      The agency's cost function, measured in dollars, is {{ function() }}. The manuals run to {{ known.output }} pages.
      {% else %}
      The agency has no other costs. Under the contract, the client's payment is the minimum cost of translating the manuals plus {{ markup() }}. At current prices, the payment is {{ total() }}.
      {{ slope("payment") }}.
      {% endif %}

      To translate the manuals at the least cost, how many hours of {{ wanted }} should the agency book?
  - number: 7
    domain: logistics
    role: inventory manager
    words: {inputs: [manual counting, drone scanning], letters: [n, d], output: aisles counted}
    ranges: {low_rate: [17, 24], high_rate: [50, 80, 5], output: [60, 240, 5], unit_cost: [120, 260, 10]}
    setup: |
      <Name> <has> hired an auditing firm to count the stock in a retail chain's warehouses. The firm minimizes its cost, and its only inputs are manual counting and drone scanning. It pays {{ rates }}.
      {% if level < 3 %}
      The firm's cost in dollars is given by {{ function() }}. The warehouses have {{ known.output }} aisles in all.
      {% else %}
      The firm always invoices its cost plus {{ markup() }}, and the invoice for this count comes to {{ total() }}. {{ slope("invoice") }}.
      {% endif %}

      How many hours of {{ wanted }} does the stock count involve?
  - number: 8
    domain: logistics
    words: {inputs: [dock labor, crane time], letters: [w, k], output: tons unloaded}
    ranges: {low_rate: [28, 40], high_rate: [110, 170, 10], output: [1000, 4000, 100], unit_cost: [9, 18]}
    setup: |
      A stevedoring company is about to unload a cargo ship. The port charges the company {{ rates }}, and the company needs no other inputs.
      {% if level < 3 %}
      The minimum cost of unloading a ship, in dollars, is {{ function() }}. This ship carries {{ known.output }} tons.
      {% else %}
      The company always sets its unloading fee {{ markup() }} above its minimum cost. For this ship the fee is {{ total() }}. {{ slope("unloading fee") }}.
      {% endif %}

      How many hours of {{ wanted }} should the company order to unload this ship at the lowest cost?
  - number: 9
    pool: example
    domain: professional_services
    role: app developer
    words: {inputs: [tester time, engineer time], letters: [t, g], output: features tested}
    ranges: {low_rate: [25, 38], high_rate: [70, 110, 5], output: [30, 120, 5], unit_cost: [300, 700, 25]}
    setup: |
      <Name> <outsources> the testing of a new release to a vendor. The vendor pays {{ rates }}, and chooses the cheapest mix of the two.
      {% if level < 3 %}
      The vendor's cost function, with cost in dollars, is {{ function() }}. The release has {{ known.output }} features.
      {% else %}
      The vendor has no other costs, and always adds a {{ markup() }} markup. Its testing fee for this release is {{ total() }}. {{ slope("testing fee") }}.
      {% endif %}

      Find the number of hours of {{ wanted }} that go into testing <name's> release.
  - number: 10
    pool: example
    domain: construction
    words: {inputs: [hand scraping, sandblasting], letters: [h, b], output: square yards stripped}
    ranges: {low_rate: [22, 32], high_rate: [65, 100, 5], output: [1000, 4000, 100], unit_cost: [12, 28]}
    setup: |
      A painting firm must strip the old paint from a county bridge. The firm can combine two methods, and pays {{ rates }}.
      {% if level < 3 %}
      With the cheapest combination, the dollar cost is {{ function() }}. The bridge has {{ known.output }} square yards of painted steel.
      {% else %}
      The county pays the firm the cost of the cheapest combination plus {{ markup() }}, for a total of {{ total() }}. {{ slope("total") }}.
      {% endif %}

      Determine the number of hours of {{ wanted }} in the cheapest combination.
