# Labor and `capital`, whose symbol is `letter`, are counted in `units`, which are of like value.
include: [../micro/_numbers.yaml]
macros:
  symbols: "L is {{ units[0] }}s of labor and {{ letter }} is {{ units[1] }}s of {{ capital }}"
  function(): >-
    {% if level == 1 %}Q = {{ known.production.formula(["L", letter]) }}, where Q is {{ unit }}s of {{ product }}, {{ symbols }}{% else %}proportional to
    {{ known.formula(["L", letter]) }}, where {{ symbols }}{% endif %}
  amounts(pair): "{{ pair[0] }} {{ units[0] }}s of labor and {{ pair[1] }} {{ units[1] }}s of {{ capital }}"
  now: "{{ amounts(supplies) }}"
  before(): "{{ amounts(known.employed) }}"
  fetches(): "{{ known.price|money }} {{ unit|a }}"
  paid(factor): "{{ known.pay[factor]|money }} {{ units[factor]|a }}"

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig|money if level == 1 else option|sig|percent }}"
    explanation: |
      Each factor is paid the value of its marginal product.
      {% if level == 1 %}
      Labor's marginal product is {{ problem.share }}Q/L, so labor receives {{ problem.share|percent }} of revenue. With both factors fully employed, Q is about
      {{ (problem.revenue / known.price)|sig(5) }} and revenue is about {{ problem.revenue|sig(5)|money }}. Labor's part rounds to {{ answer }}.
      {% else %}
      {% if level == 2 %}
      Labor's pay relative to the other factor's is then the ratio of the two terms in the brackets,
      ({{ known.weights[0] }}/{{ known.weights[1] }}) × ({{ supplies[0] }}/{{ supplies[1] }})^({{ known.curvature|fraction }}),
      {% else %}
      At first, labor earns {{ (known.pay[0] * known.employed[0])|money }} and the other factor {{ (known.pay[1] * known.employed[1])|money }}, a ratio of
      {{ roughly(problem.weight / (1 - problem.weight)) }}. Labor per unit of the other factor is then multiplied by
      {{ roughly(supplies[0] * known.employed[1] / supplies[1] / known.employed[0]) }}. The ratio of earnings is multiplied by this number raised to the power 1 - 1/{{ known.substitution }},
      {% endif %}
      which gives {{ roughly(problem.share / (1 - problem.share)) }}. Under constant returns the two factors receive all of the revenue, so labor's share is
      this ratio divided by one plus the ratio, or {{ answer }}.
      {% endif %}

defaults:
  words: {units: [hour, hour]}
  ranges: {labor: [4000, 16000, 100], wage: [16, 26, 0.5]}

stories:
  - number: 1
    domain: agriculture
    role: union researcher
    words: {product: beans, unit: ton, capital: land, letter: T, units: [week, acre]}
    ranges: {price: [700, 1000, 20], wage: [560, 800, 20]}
    setup: |
      <Name> <is> studying pay in a remote valley that grows beans. Growers take all prices as given, and the wage and the land rent adjust until both factors are fully employed.
      {% if level < 3 %}
      The valley's harvest is {{ function() }}. Each season the valley has a fixed {{ now }}.
      {% else %}
      Labor and land are the only inputs, with constant returns and a constant elasticity of substitution of {{ known.substitution }}. A decade ago, a season used {{ before() }}, at a wage of
      {{ paid(0) }} and a rent of {{ paid(1) }}. The technology is unchanged, but the valley now has {{ now }}.
      {% endif %}
      {% if level == 1 %}
      Beans sell for {{ fetches() }}.
      {% endif %}

      {{ 'How many dollars' if level == 1 else 'What percentage' }} of this season's revenue should <name> expect to go to workers?
  - number: 2
    domain: agriculture
    words: {product: rice, unit: ton, capital: paddy, letter: P, units: [month, acre]}
    ranges: {price: [300, 480, 10], wage: [180, 320, 10]}
    setup: |
      Rice farms on an island hire workers and rent paddy in competitive markets that clear.
      {% if level < 3 %}
      The island's yearly crop is {{ function() }}. Whatever the wage and the rent, {{ now }} are on offer each year.
      {% else %}
      The farms use no other input. Returns to scale are constant, and the elasticity of substitution between labor and paddy is always {{ known.substitution }}. When the island offered {{ before() }} a year,
      workers earned {{ paid(0) }} and paddy rented for {{ paid(1) }}. Migration and changes in irrigation have since brought the supplies to {{ now }}. Farming methods are the same.
      {% endif %}

      {% if level == 1 %}
      If rice is exported at {{ fetches() }}, how much of the crop's value is paid out as wages, in dollars?
      {% else %}
      In the current equilibrium, what percentage of the crop's value is paid out as wages?
      {% endif %}
  - number: 3
    domain: manufacturing
    role: regional planner
    words: {product: cloth, unit: yard, capital: loom time, letter: M}
    ranges: {price: [2, 5, 0.25]}
    setup: |
      <Name> <is> writing a report on a weaving town. Its many mills compete for weavers and looms, so each input earns the value of its marginal product.
      {% if level < 3 %}
      Weekly output in the town is {{ function() }}. The mills employ the entire weekly supply of {{ now }}.
      {% else %}
      Labor and looms alone produce cloth under an unchanging CES technology with constant returns, whose elasticity of substitution is {{ known.substitution }}. At the last census, the mills employed {{ before() }}
      a week, paying {{ paid(0) }} for labor and {{ paid(1) }} for looms. Today's weekly supplies, all employed, are {{ now }}.
      {% endif %}

      {% if level == 1 %}
      The mills receive {{ fetches() }} for weaving. What dollar figure should <name> report for the weavers' part of weekly revenue?
      {% else %}
      What percentage should <name> report as the weavers' share of the mills' revenue today?
      {% endif %}
  - number: 4
    domain: manufacturing
    words: {product: tile, unit: square meter, capital: kiln time, letter: K}
    ranges: {price: [12, 28]}
    setup: |
      A district is home to dozens of price-taking tile workshops. Neither workers nor kilns can move in or out at short notice, and the wage and the kiln rent clear the local markets.
      {% if level < 3 %}
      The district's production per week is {{ function() }}. There are {{ now }} to be hired each week.
      {% else %}
      Tiles are made from labor and kiln time alone, at constant returns, and the elasticity of substitution is fixed at {{ known.substitution }}. With {{ before() }} available each week, labor cost
      {{ paid(0) }} and kiln time {{ paid(1) }}. Some years later, with no technical change, there are {{ now }}.
      {% endif %}

      {% if level == 1 %}
      At a tile price of {{ fetches() }}, how many dollars of the district's weekly sales does labor receive?
      {% else %}
      With these supplies, what percentage of the district's sales revenue does labor receive?
      {% endif %}
  - number: 5
    domain: natural_resources
    role: tax official
    words: {product: shrimp, unit: pound, capital: ponds, letter: X, units: [month, acre]}
    ranges: {price: [2, 4, 0.25], wage: [400, 700, 20]}
    setup: |
      <Name> <needs> to estimate wage income in a delta where shrimp are farmed. The markets for shrimp, labor and ponds are perfectly competitive, and no worker or pond is left idle.
      {% if level < 3 %}
      Annual production is {{ function() }}. The delta's factor supplies are perfectly inelastic, at {{ now }} a year.
      {% else %}
      The farms have a constant-returns CES production function in labor and ponds, with a substitution elasticity of {{ known.substitution }}. An old survey found {{ before() }} in use per year,
      earning {{ paid(0) }} and {{ paid(1) }} respectively. The function still holds, but this year's supplies are {{ now }}.
      {% endif %}

      {% if level == 1 %}
      Shrimp fetch {{ fetches() }}. How many dollars of the farms' annual receipts should <name> count as wages?
      {% else %}
      What percentage of the farms' receipts this year should <name> count as wages?
      {% endif %}
  - number: 6
    domain: natural_resources
    words: {product: slate, unit: ton, capital: saw time, letter: S}
    ranges: {price: [180, 360, 10], wage: [20, 30, 0.5]}
    setup: |
      Small firms in a mountain region cut slate with hired workers and rented automatic saws. No firm can influence any price, and demand equals supply for both inputs.
      {% if level < 3 %}
      Together the firms' weekly output is {{ function() }}. The region supplies exactly {{ now }} per week.
      {% else %}
      Doubling these two inputs doubles output, and the elasticity of substitution between them is {{ known.substitution }} at every input mix. Initially the region supplies {{ before() }} per week.
      The wage is {{ paid(0) }}, and saws rent for {{ paid(1) }}. Then the supplies shift to {{ now }}, and nothing else changes.
      {% endif %}

      {% if level == 1 %}
      Slate is worth {{ fetches() }}. Find the part of weekly revenue, in dollars, that makes up the equilibrium wage bill.
      {% else %}
      Find the {{ 'new ' if level == 3 else '' }}equilibrium wage bill as a percentage of the firms' revenue.
      {% endif %}
  - number: 7
    domain: services
    role: journalist
    words: {product: laundry, unit: pound, capital: washer time, letter: W}
    ranges: {price: [0.7, 1.3, 0.1], wage: [15, 22, 0.5]}
    setup: |
      <Name> <is> investigating who gets the money spent at a resort island's laundries. The laundries maximize profit at given prices, and together they hire all the labor and washer time on the island.
      {% if level < 3 %}
      The amount washed in a week is {{ function() }}. The island has {{ now }} a week.
      {% else %}
      No other input is needed. The technology has stayed the same for years, with constant returns and a constant elasticity of substitution equal to {{ known.substitution }}. The island used to have
      {{ before() }} a week, which were hired at {{ paid(0) }} and {{ paid(1) }}, in that order. It now has {{ now }}.
      {% endif %}

      {% if level == 1 %}
      Customers pay {{ fetches() }}. How many dollars of customers' weekly spending will <name> find going to the staff?
      {% else %}
      What percentage of customers' current spending will <name> find going to the staff?
      {% endif %}
  - number: 8
    domain: services
    words: {product: freight handled, unit: ton, capital: conveyor time, letter: F}
    ranges: {price: [14, 30], wage: [19, 28, 0.5]}
    setup: |
      The warehouses around a border crossing form a competitive industry. Bidding among them sets the wage and the conveyor rental rate at the levels that clear both markets.
      {% if level < 3 %}
      The industry's weekly volume is {{ function() }}. Supply is fixed at {{ now }} weekly.
      {% else %}
      Volume is a CES function of just labor and conveyor time, homogeneous of degree one, and its elasticity of substitution is {{ known.substitution }}. Before a new visa and customs regime, weekly supply was {{ before() }}.
      Workers got {{ paid(0) }} and conveyor owners {{ paid(1) }}. The regime changes only the supplies, to {{ now }}.
      {% endif %}

      {% if level == 1 %}
      Handling is priced at {{ fetches() }}. Of the industry's weekly revenue, how many dollars are labor income?
      {% else %}
      What is labor's share of the industry's revenue{{ ' under the new regime' if level == 3 else '' }}, as a percentage?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: statistician
    words: {product: tea leaves, unit: ton, capital: hillside, letter: H, units: [month, acre]}
    ranges: {price: [280, 440, 10], wage: [160, 280, 10]}
    setup: |
      <Name> <compiles> the income accounts of a tea-growing province. Its estates are competitive, use every available worker and acre, and pay each factor its marginal revenue product.
      {% if level < 3 %}
      A year's pickings are {{ function() }}. The province is endowed with {{ now }} annually.
      {% else %}
      Tea takes only labor and land. It is grown at constant returns with a CES technology, in which the elasticity of substitution equals {{ known.substitution }}. The previous accounts list
      {{ before() }}, priced at {{ paid(0) }} and {{ paid(1) }}. The new accounts, for the same technology, list {{ now }}.
      {% endif %}

      {% if level == 1 %}
      Leaves bring in {{ fetches() }}. How many dollars of the estates' yearly takings should <name> enter as labor's?
      {% else %}
      What percentage of the estates' latest takings should <name> enter as labor's?
      {% endif %}
  - number: 10
    pool: example
    domain: manufacturing
    words: {product: machined steel, unit: pound, capital: lathe time, letter: N}
    ranges: {price: [4, 9, 0.5], wage: [24, 34]}
    setup: |
      A city's machine shops are price takers in every market. Flexible wages and rental rates keep all of its machinists and automatic lathes at work.
      {% if level < 3 %}
      What the shops make in a week is {{ function() }}. They can draw on {{ now }} every week.
      {% else %}
      These are the shops' sole inputs, returns are constant, and {{ known.substitution }} is the constant elasticity of substitution. The shops once drew on {{ before() }} every week,
      when machinists made {{ paid(0) }} and lathes {{ paid(1) }}. With the same know-how, they now draw on {{ now }}.
      {% endif %}

      {% if level == 1 %}
      The work sells at {{ fetches() }}. Calculate how many dollars of the weekly proceeds the machinists earn.
      {% else %}
      Calculate the percentage of the shops' present proceeds that the machinists earn.
      {% endif %}
