# The two `inputs` are hired by the hour, the cheaper first, and `letters` are the symbols of their prices.
include: [../micro/_numbers.yaml]
macros:
  function(): >-
    C({{ letters[0] }}, {{ letters[1] }}, Q) = {{ known.scale if known.scale != 1 else '' }}Q * {{ known.index.formula(letters) }}, where Q is {{ output }},
    {{ letters[0] }} is the hourly price of {{ inputs[0] }} and {{ letters[1] }} is that of {{ inputs[1] }}
  rates: "{{ prices[0]|money }} an hour for {{ inputs[0] }} and {{ prices[1]|money }} an hour for {{ inputs[1] }}"
  wanted: "{{ inputs[asked] }}"
  other: "{{ inputs[1 - asked] }}"
  total(): "{{ known.total|money }}"
  markup(): "{{ known.markup|percent }}"
  rise(): "{{ known.rise|money }}"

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
      It pays {{ rates }}.
      {% if level < 3 %}
      Its cost function, in dollars, is {{ function() }}. This year's crop is {{ known.output }} tons.
      {% else %}
      Its quote for this year's crop is {{ total() }}, which is its cost plus {{ markup() }}. It always quotes on this basis, and says that at the margin the quote rises by
      {{ rise() }} for each dollar added to the hourly price of {{ other }}.
      {% endif %}

      How many hours of {{ wanted }} should <name> expect the harvest to take?
  - number: 2
    domain: agriculture
    words: {inputs: [hand weeding, robot weeding], letters: [h, m], output: acres weeded}
    ranges: {low_rate: [16, 23], high_rate: [45, 75, 5], output: [60, 300, 10], unit_cost: [150, 320, 10]}
    setup: |
      A weeding service keeps organic vegetable fields clean using two inputs, hand weeding and robot weeding. Its costs are {{ rates }}.
      {% if level < 3 %}
      The least it can spend on a job is {{ function() }}. All prices are in dollars. A farm books the service for {{ known.output }} acres.
      {% else %}
      The service prices every job at {{ markup() }} above the least possible cost, and it has priced one farm's season at {{ total() }}. For very small
      changes in the hourly cost of {{ other }}, that price moves by {{ rise() }} per dollar, in the same direction.
      {% endif %}

      If the service minimizes its cost, how many hours of {{ wanted }} does it use on this farm?
  - number: 3
    domain: construction
    role: city engineer
    words: {inputs: [manual digging, excavator work], letters: [w, x], output: yards of trench}
    ranges: {low_rate: [24, 36], high_rate: [90, 140, 5], output: [400, 2000, 50], unit_cost: [25, 60]}
    setup: |
      <Name> <is> reviewing a bid to dig a trench for a water main. The bidder's only expenses are {{ rates }}, and it combines the two as cheaply as possible.
      {% if level < 3 %}
      The bid discloses the firm's minimum cost in dollars: {{ function() }}. The trench will be {{ known.output }} yards long.
      {% else %}
      The bid is {{ total() }}, including a markup that is always {{ markup() }} of cost. An appendix gives the derivative of the bid with respect to the hourly rate for {{ other }}:
      {{ rise() }} per dollar, with the trench and the other rate held fixed.
      {% endif %}

      How many hours of {{ wanted }} should <name> conclude that the bidder plans to use?
  - number: 4
    domain: construction
    words: {inputs: [hand clearing, machine mulching], letters: [u, v], output: acres cleared}
    ranges: {low_rate: [22, 32], high_rate: [80, 130, 5], output: [12, 60], unit_cost: [900, 1800, 50]}
    setup: |
      A developer is having brush removed from a building site. The clearing company can substitute between hand clearing and machine mulching, and always picks the least costly plan.
      The going rates are {{ rates }}.
      {% if level < 3 %}
      In dollars, the company's total cost is {{ function() }}. The site covers {{ known.output }} acres.
      {% else %}
      The company bills the cost of these two inputs plus a markup of {{ markup() }}. For this site the bill is {{ total() }}. A slight increase in the rate for {{ other }} would
      raise the bill at a rate of {{ rise() }} per dollar of increase.
      {% endif %}

      How many hours of {{ wanted }} are in the company's plan for the site?
  - number: 5
    domain: professional_services
    role: corporate lawyer
    words: {inputs: [paralegal time, attorney time], letters: [p, t], output: boxes of documents}
    ranges: {low_rate: [30, 48, 2], high_rate: [90, 150, 5], output: [40, 200, 5], unit_cost: [400, 900, 25]}
    setup: |
      <Name> <is> sending a document review to an outside firm. The firm staffs each review at the lowest cost, paying {{ rates }}.
      {% if level < 3 %}
      The dollar cost of a review to the firm is {{ function() }}. <Name> <has> {{ known.output }} boxes to send.
      {% else %}
      Its fee is always this staffing cost marked up by {{ markup() }}, and for <name's> review the fee is {{ total() }}. At the margin, the fee goes up by {{ rise() }} per
      extra dollar that an hour of {{ other }} costs the firm.
      {% endif %}

      How many hours of {{ wanted }} will the firm devote to <name's> review?
  - number: 6
    domain: professional_services
    words: {inputs: [junior translators' time, senior translators' time], letters: [j, s], output: pages translated}
    ranges: {low_rate: [22, 30], high_rate: [55, 80, 5], output: [300, 1500, 50], unit_cost: [30, 60]}
    setup: |
      A translation agency has won a contract for a set of technical manuals. Its freelancers charge {{ rates }}.
      {% if level < 3 %}
      The agency's cost function, measured in dollars, is {{ function() }}. The manuals run to {{ known.output }} pages.
      {% else %}
      Under the contract, the client pays the smallest freelance bill at which the manuals can be translated, plus {{ markup() }} of that bill. The client now owes {{ total() }}.
      The marginal effect of the hourly charge for {{ other }} on the amount owed is {{ rise() }} per dollar.
      {% endif %}

      To translate the manuals at the least cost, how many hours of {{ wanted }} should the agency book?
  - number: 7
    domain: logistics
    role: retailer
    words: {inputs: [manual counting, drone scanning], letters: [n, d], output: aisles counted}
    ranges: {low_rate: [17, 24], high_rate: [50, 80, 5], output: [60, 240, 5], unit_cost: [120, 260, 10]}
    setup: |
      <Name> <has> ordered a stock count of <his> warehouses from a specialist. The specialist is a cost minimizer whose only outlays are {{ rates }}.
      {% if level < 3 %}
      Its minimized outlay, in dollars, is given by {{ function() }}. The warehouses have {{ known.output }} aisles in all.
      {% else %}
      It always adds {{ markup() }} to its outlay, and has sent <name_obj> an estimate of {{ total() }}. If {{ other }} became marginally cheaper, the estimate would drop by
      {{ rise() }} per dollar taken off the hourly rate.
      {% endif %}

      <Name> <has> to arrange access to the buildings. How many hours of {{ wanted }} will the count involve?
  - number: 8
    domain: logistics
    words: {inputs: [dock labor, crane service], letters: [w, k], output: tons unloaded}
    ranges: {low_rate: [28, 40], high_rate: [110, 170, 10], output: [1000, 4000, 100], unit_cost: [9, 18]}
    setup: |
      A stevedoring company is to unload a ship full of mixed cargo. The port charges the company {{ rates }}, and the company needs nothing else.
      {% if level < 3 %}
      The cheapest way to unload a ship costs {{ function() }}. Costs and prices are in dollars, and this ship carries {{ known.output }} tons.
      {% else %}
      The company's offer to a shipowner is always its minimum cost with {{ markup() }} on top. For this ship the offer is {{ total() }}. Plotted against the port's hourly charge for
      {{ other }} alone, the offer has a slope of {{ rise() }} per dollar at the current charges.
      {% endif %}

      What is the company's cost-minimizing order of {{ wanted }} for this ship, in hours?
  - number: 9
    pool: example
    domain: professional_services
    role: app developer
    words: {inputs: [testers' time, engineers' time], letters: [t, g], output: features tested}
    ranges: {low_rate: [25, 38], high_rate: [70, 110, 5], output: [30, 120, 5], unit_cost: [300, 700, 25]}
    setup: |
      <Name> <outsources> the testing of a new release. The vendor spends {{ rates }}, and divides the work between the two so as to spend the least.
      {% if level < 3 %}
      Its resulting spending in dollars is {{ function() }}. The release has {{ known.output }} features.
      {% else %}
      The vendor charges what it spends and {{ markup() }} more, or {{ total() }} for this release. A tiny rise in the hourly cost of {{ other }} would add to this charge at
      {{ rise() }} per dollar.
      {% endif %}

      Find the number of hours of {{ wanted }} that go into testing <name's> release.
  - number: 10
    pool: example
    domain: construction
    words: {inputs: [hand scraping, sandblasting], letters: [h, b], output: square yards stripped}
    ranges: {low_rate: [22, 32], high_rate: [65, 100, 5], output: [1000, 4000, 100], unit_cost: [12, 28]}
    setup: |
      A painting firm must strip the old paint from a bridge. It faces prices of {{ rates }}, and any combination of the two methods is allowed.
      {% if level < 3 %}
      With the best combination, its expenditure in dollars is {{ function() }}. The bridge has {{ known.output }} square yards of painted steel.
      {% else %}
      The county reimburses the cost of the cheapest combination and adds a premium of {{ markup() }}, for a payment of {{ total() }}. That payment grows with the hourly price of
      {{ other }} at a marginal rate of {{ rise() }} per dollar.
      {% endif %}

      Determine the hours of {{ wanted }} in the combination that strips the bridge most cheaply.
