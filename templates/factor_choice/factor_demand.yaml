# All figures are for a month. `inputs` are labor and a rented machine, and no other cost varies.
include: [../micro/_numbers.yaml]
macros:
  formula(): >-
    Q = z * L^{{ returns[0] }} * K^{{ returns[1] }}, where Q is {{ unit }}s of {{ good }}, L is hours of {{ inputs[0] }}, K is hours of
    {{ inputs[1] }} and z is a constant
  used: "{{ hours[0] }} hours of {{ inputs[0] }} and {{ hours[1] }} hours of {{ inputs[1] }}"
  made: "{{ output|count(unit) }}"
  wage: "{{ prices[0]|money }}"
  rental: "{{ prices[1]|money }}"
  sold(): "{{ price|money }} {{ unit|a }}"
  goal(): "{{ target|count(unit) }}"
  gain(): "{{ returns.gain|percent }}"

types:
  default:
    question: Round to {{ 'the nearest cent' if level == 2 else 'three significant figures' }}.
    option: "{{ option|places(2)|money if level == 2 else option|sig }}"
    explanation: |
      {% set a, b = form.exponents %}
      {% set spent = prices[0] * hours[0] + prices[1] * hours[1] %}
      {% if level == 3 %}
      The exponents add up to s = ln({{ 1 + returns.gain }})/ln(2) ≈ {{ (a + b)|sig(5) }}. The past mix was the cheapest, so it stays the
      cheapest at any scale. Multiplying both inputs by t gives a profit of {{ (price * output)|money }} × t^s - {{ spent|money }} × t. This is
      highest where t^(1 - s) = s × {{ price * output }}/{{ spent }}, so t ≈ {{ (plan[0] / hours[0])|sig(5) }}. Labor is
      {{ hours[0] }} × t, which rounds to {{ answer }} hours.
      {% else %}
      The past month gives z ≈ {{ form.scale|sig(5) }}. The cheapest mix for any output has K/L =
      ({{ b }} × {{ prices[0] }})/({{ a }} × {{ prices[1] }}) {{ (b * prices[0] / a / prices[1])|equals }}
      {{ (b * prices[0] / a / prices[1])|about }}.
      {% if level == 1 %}
      Profit is highest where labor's marginal product is also worth the wage: {{ prices[0] }}L = {{ a }} × {{ price }} × Q. Together with the
      production function, these give Q ≈ {{ form.value(plan)|sig(5) }}, K ≈ {{ plan[1]|sig(5) }} and L ≈ {{ plan[0]|sig(5) }}, which rounds
      to {{ answer }}.
      {% else %}
      For Q = {{ target }} that means L ≈ {{ plan[0]|sig(5) }} and K ≈ {{ plan[1]|sig(5) }}, which cost about
      {{ (prices[0] * plan[0] + prices[1] * plan[1])|places(0)|money }}. Cost is proportional to Q^(1/{{ a + b }}), so marginal cost is this
      total divided by {{ a + b }} × {{ target }}. The output is the most profitable one when the price equals that marginal cost, {{ answer }}.
      {% endif %}
      {% endif %}

stories:
  - number: 1
    domain: industry
    role: entrepreneur
    words: {unit: ton, good: gravel, inputs: [pit labor, crusher time]}
    ranges: {price: [12, 22, 0.5], wage: [22, 32, 0.5], rental: [45, 90, 5], hours: [300, 900, 10]}
    setup: |
      <Name> <operates> a gravel pit. The pit hires labor at {{ wage }} an hour and rents crushers at {{ rental }} an hour. No other cost varies with output.
      {% if level < 3 %}
      The pit's monthly production function is {{ formula() }}. Last month, {{ used }} produced {{ made }}. Both inputs can now be changed
      freely.
      {% else %}
      Last month the pit filled a highway order for {{ made }} of gravel at the least possible cost, with {{ used }}. The pit's technology is
      Cobb-Douglas, and doubling both inputs raises monthly output by {{ gain() }}. The order is finished, and both inputs can now be changed freely.
      {% endif %}

      {% if level == 2 %}
      The gravel market is competitive. At what price per ton would <name> maximize profit by producing {{ goal() }} a month?
      {% else %}
      The pit can sell any amount of gravel at {{ sold() }}. How many hours of pit labor a month maximize its profit?
      {% endif %}
  - number: 2
    domain: industry
    words: {unit: ton, good: wood chips, inputs: [forestry labor, chipper time]}
    ranges: {price: [32, 56], wage: [20, 30, 0.5], rental: [40, 80, 5], hours: [300, 900, 10]}
    setup: |
      A small company turns logging waste into wood chips, which it sells to power plants in a competitive market.
      {% if level < 3 %}
      Its output in a month is {{ formula() }}. In March the company made {{ made }} using {{ used }}.
      {% else %}
      In March a contract set its output at {{ made }}, and the cheapest way to make that amount took {{ used }}. The company's production function is
      Cobb-Douglas. Twice as much of both inputs would yield {{ gain() }} more chips.
      {% endif %}
      The only variable inputs are labor, at {{ wage }} an hour, and chippers, at {{ rental }} an hour. These rates will be the same in April,
      when the company can adjust both inputs freely.

      {% if level == 2 %}
      What market price per ton would make {{ goal() }} the company's profit-maximizing output for April?
      {% else %}
      Chips will sell for {{ sold() }} in April. What is the company's profit-maximizing number of labor hours for that month?
      {% endif %}
  - number: 3
    domain: agriculture
    role: contractor
    words: {unit: ton, good: baled hay, inputs: [field labor, baler time]}
    ranges: {price: [28, 46], wage: [17, 25, 0.5], rental: [35, 70, 5], hours: [250, 700, 10]}
    setup: |
      <Name> <owns> a business that bales hay for farmers. Any amount of work is available at the going fee per ton.
      {% if level < 3 %}
      Monthly output is given by {{ formula() }}. In June, the business baled {{ made }} with {{ used }}.
      {% else %}
      In June the business agreed to bale {{ made }} and used the cost-minimizing inputs: {{ used }}. Monthly output is a Cobb-Douglas
      function of these two inputs and grows by {{ gain() }} when both are doubled.
      {% endif %}
      In every month, field labor costs {{ wage }} per hour and baler time costs {{ rental }} per hour. There are no other variable costs. Nothing has been
      booked for July, so both inputs can be chosen freely.

      {% if level == 2 %}
      At what fee per ton would baling {{ goal() }} in July be <name's> most profitable plan?
      {% else %}
      The fee for July is {{ sold() }}. How many hours of field labor does <name's> most profitable plan for July require?
      {% endif %}
  - number: 4
    domain: agriculture
    words: {unit: ton, good: seaweed, inputs: [harvest labor, boat time]}
    ranges: {price: [70, 130, 5], wage: [18, 27, 0.5], rental: [25, 55], hours: [300, 900, 10]}
    setup: |
      A coastal cooperative gathers wild seaweed for fertilizer makers and takes the market price as given. It pays harvesters {{ wage }} an hour,
      charters boats for {{ rental }} an hour, and has no other costs.
      {% if level < 3 %}
      The monthly harvest is {{ formula() }}. A trial month with {{ used }} brought in {{ made }}. The cooperative can now vary labor and boat time
      freely.
      {% else %}
      Under a supply contract, it harvested {{ made }} a month at minimum cost, using {{ used }}. Its production function is Cobb-Douglas,
      and doubling both inputs increases the harvest by {{ gain() }}. The contract has ended, and labor and boat time can vary freely.
      {% endif %}

      {% if level == 2 %}
      What price per ton would lead the cooperative to choose a harvest of {{ goal() }} a month, if it maximizes profit?
      {% else %}
      Seaweed fetches {{ sold() }}. To earn the most profit, how many hours of harvest labor should the cooperative employ each month?
      {% endif %}
  - number: 5
    domain: services
    role: manager
    words: {unit: reel, good: digitized microfilm, inputs: [technician labor, scanner time]}
    ranges: {price: [24, 44], wage: [20, 30, 0.5], rental: [12, 26], hours: [300, 900, 10]}
    setup: |
      <Name> <runs> a bureau that digitizes microfilm for libraries at the market price.
      {% if level < 3 %}
      Its volume per month is given by {{ formula() }}. Last month the bureau digitized {{ made }} using {{ used }}.
      {% else %}
      Last month the bureau's only job was an order for {{ made }}, which took {{ used }}. No cheaper mix could have done that job. The bureau
      has a Cobb-Douglas technology in which doubling the two inputs raises volume by {{ gain() }}.
      {% endif %}
      Technicians earn {{ wage }} an hour and scanner time costs {{ rental }} an hour, the same as last month. Other costs are fixed.
      Both inputs can be set at any level for the coming month.

      {% if level == 2 %}
      What would the market price per reel have to be for the bureau's profit to be highest at a volume of {{ goal() }} a month?
      {% else %}
      Libraries will order any volume at {{ sold() }}. For maximum profit, how many technician hours should <name> schedule?
      {% endif %}
  - number: 6
    domain: services
    words: {unit: acre, good: lawn, inputs: [groundskeeper labor, mower time]}
    ranges: {price: [40, 75], wage: [17, 25, 0.5], rental: [14, 30], hours: [300, 1000, 10]}
    setup: |
      A mowing firm is one of many that serve office parks. The firm pays {{ wage }} an hour for groundskeepers and
      {{ rental }} an hour for mowing machines, and the rest of its costs are fixed.
      {% if level < 3 %}
      The area it can mow in a month is {{ formula() }}. With {{ used }}, the firm currently mows {{ made }} a month. Neither input is fixed.
      {% else %}
      It currently mows {{ made }} a month with {{ used }}, the least-cost combination for that area. The area mowed is a Cobb-Douglas function
      of the inputs. Because new sites are farther away, doubling both inputs would increase the area by only {{ gain() }}. Neither input is fixed.
      {% endif %}

      {% if level == 2 %}
      Find the competitive price per acre at which the firm, maximizing profit, would mow {{ goal() }} a month.
      {% else %}
      The competitive price is {{ sold() }}. Find the firm's profit-maximizing hours of groundskeeper labor per month.
      {% endif %}
  - number: 7
    domain: construction
    role: contractor
    words: {unit: yard, good: trench, inputs: [site labor, excavator time]}
    ranges: {price: [14, 28, 0.5], wage: [24, 36, 0.5], rental: [45, 85, 5], hours: [300, 900, 10]}
    setup: |
      <Name> <runs> a trenching company. A utility pays the company a posted rate per yard and accepts any amount of work at that rate.
      {% if level < 3 %}
      The company's monthly output is {{ formula() }}. In a recent month, the company dug {{ made }} with {{ used }}.
      {% else %}
      Until now the company has been digging {{ made }} a month in the cheapest way, which takes {{ used }}. Output is a Cobb-Douglas function of these
      inputs, and doubling both would raise output by {{ gain() }}.
      {% endif %}
      Labor costs {{ wage }} an hour and excavators rent for {{ rental }} an hour, and both can be hired in any amount. The utility supplies
      everything else.

      {% if level == 2 %}
      At what posted rate per yard would digging {{ goal() }} a month maximize the company's profit?
      {% else %}
      The posted rate is {{ sold() }}. How many hours of site labor should <name> hire per month to get the highest profit?
      {% endif %}
  - number: 8
    domain: construction
    words: {unit: ton, good: road base, inputs: [sorting labor, crusher use]}
    ranges: {price: [10, 18, 0.5], wage: [19, 28, 0.5], rental: [50, 100, 5], hours: [350, 1000, 10]}
    setup: |
      A recycling yard turns demolition rubble, which is delivered free, into road base. The yard pays {{ wage }} per hour for sorting labor and
      {{ rental }} per hour for rented crushers. Its other costs do not depend on output.
      {% if level < 3 %}
      Engineers model its monthly output as {{ formula() }}. In one month, the yard turned out {{ made }} with {{ used }}.
      {% else %}
      Its books for a recent month list {{ made }} of output, made with {{ used }}. An audit confirmed that this mix minimized the cost of that output.
      Engineers report a Cobb-Douglas technology, with output rising by {{ gain() }} whenever both inputs double.
      {% endif %}
      The yard is a price taker and is drawing up a long-run plan in which both inputs can change.

      {% if level == 2 %}
      The plan calls for {{ goal() }} a month. At what price per ton of road base does that output maximize profit?
      {% else %}
      With road base at {{ sold() }}, how many hours of sorting labor per month does the profit-maximizing plan call for?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: manager
    words: {unit: ton, good: cleaned seed, inputs: [warehouse labor, separator time]}
    ranges: {price: [30, 55], wage: [17, 25, 0.5], rental: [20, 42], hours: [250, 700, 10]}
    setup: |
      <Name> <runs> a mill that cleans seed for farmers and takes the market fee as given. The mill's only variable inputs are labor, at
      {{ wage }} an hour, and separator time, at {{ rental }} an hour.
      {% if level < 3 %}
      Throughput in one month is {{ formula() }}. The mill's records show that {{ used }} yield {{ made }}.
      {% else %}
      The least costly way to clean {{ made }} in one month is with {{ used }}. The production function is Cobb-Douglas, and throughput goes up by {{ gain() }} if both
      inputs are doubled.
      {% endif %}
      The mill can choose any level of each input.

      {% if level == 2 %}
      Compute the fee per ton at which a monthly throughput of {{ goal() }} maximizes the mill's profit.
      {% else %}
      Given a fee of {{ sold() }}, compute the monthly hours of warehouse labor that maximize the mill's profit.
      {% endif %}
  - number: 10
    pool: example
    domain: industry
    words: {unit: cubic yard, good: peat, inputs: [bog labor, harvester time]}
    ranges: {price: [12, 22, 0.5], wage: [19, 27, 0.5], rental: [40, 80, 5], hours: [300, 800, 10]}
    setup: |
      A peat company pays {{ wage }} an hour for labor and {{ rental }} an hour for harvesting machines, and buys nothing else.
      {% if level < 3 %}
      Extraction per month is {{ formula() }}. In May, the company extracted {{ made }} by combining {{ used }}.
      {% else %}
      In May, it minimized the cost of extracting {{ made }} by combining {{ used }}. The technology is Cobb-Douglas, and doubling
      both inputs gives {{ gain() }} more peat.
      {% endif %}
      The company now chooses both inputs to maximize profit, treating the price of peat as given.

      {% if level == 2 %}
      If the company decides to extract {{ goal() }} a month, what must the price per cubic yard be?
      {% else %}
      If peat sells for {{ sold() }}, how many hours of labor does the company hire in a month?
      {% endif %}
