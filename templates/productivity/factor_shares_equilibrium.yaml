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
  residual: "{{ 'Employers keep any profit.' if level == 1 else '' }}"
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
    words: {product: beans, unit: ton, capital: land, letter: T, units: [week, hectare]}
    ranges: {price: [700, 1000, 20], wage: [560, 800, 20]}
    setup: |
      <Name> <is> studying pay on the bean farms of a remote valley. Growers are profit-maximizing price takers. The wage and the land rent adjust until labor and land are fully employed.
      {% if level < 3 %}
      The valley's harvest is {{ function() }}. Each season, supplies are fixed at {{ now }}.
      {% else %}
      Labor and land are the only inputs, with constant returns to scale and a constant elasticity of substitution of {{ known.substitution }}. A decade ago, the farms used {{ before() }} per season.
      The wage was {{ paid(0) }}, and the rent for a season was {{ paid(1) }}. The technology is unchanged, but this season the valley has {{ now }}.
      {% endif %}
      {% if level == 1 %}
      Beans sell for {{ fetches() }}. {{ residual }}
      {% endif %}

      {{ 'How many dollars' if level == 1 else 'What percentage' }} of this season's revenue should <name> expect to be paid as wages?
  - number: 2
    domain: agriculture
    words: {product: rice, unit: ton, capital: paddy land, letter: P, units: [month, acre]}
    ranges: {price: [300, 480, 10], wage: [180, 320, 10]}
    setup: |
      Rice farms on an island hire workers and rent paddy land in competitive markets that clear.
      {% if level < 3 %}
      The island's yearly crop is {{ function() }}. Whatever the wage and the rent, {{ now }} are supplied each year.
      {% else %}
      The farms use no other input. Returns to scale are constant, and the elasticity of substitution between labor and land is always {{ known.substitution }}. When the yearly supplies were {{ before() }},
      workers earned {{ paid(0) }} and the annual rent was {{ paid(1) }}. The supplies have since changed to {{ now }}. The production function has stayed the same.
      {% endif %}

      {% if level == 1 %}
      Rice is exported at {{ fetches() }}. {{ residual }} How many dollars do the farms pay in wages each year?
      {% else %}
      In {{ 'the new ' if level == 3 else '' }}equilibrium, what percentage of the crop's value is paid out as wages?
      {% endif %}
  - number: 3
    domain: manufacturing
    role: regional planner
    words: {product: cloth, unit: yard, capital: loom time, letter: M}
    ranges: {price: [2, 5, 0.25]}
    setup: |
      <Name> <is> writing a report on a weaving town. The town's many mills compete for weavers and rented looms, so each input earns the value of its marginal product.
      {% if level < 3 %}
      Weekly output in the town is {{ function() }}. The mills employ the entire weekly supply of {{ now }}.
      {% else %}
      Cloth is woven with labor and loom time alone, under an unchanging constant-returns CES technology. The elasticity of substitution is {{ known.substitution }}. At the last census, the mills employed {{ before() }}
      a week, paying {{ paid(0) }} for labor and {{ paid(1) }} for looms. Today the mills employ {{ now }} a week.
      {% endif %}

      {% if level == 1 %}
      The mills receive {{ fetches() }} for weaving. {{ residual }} What weekly wage bill, in dollars, should <name> report for the town's mills?
      {% else %}
      What percentage should <name> report as labor's share of the mills' revenue{{ ' today' if level == 3 else '' }}?
      {% endif %}
  - number: 4
    domain: manufacturing
    words: {product: tile, unit: square meter, capital: kiln time, letter: K}
    ranges: {price: [12, 28]}
    setup: |
      A district is home to dozens of price-taking, profit-maximizing tile workshops. The workshops hire labor and rent kilns, and the wage and the kiln rental rate clear the local markets.
      {% if level < 3 %}
      The district's production per week is {{ function() }}. The weekly supplies are fixed at {{ now }}.
      {% else %}
      Output depends only on labor and kiln time, with constant returns, and the elasticity of substitution is fixed at {{ known.substitution }}. With {{ before() }} available each week, labor cost
      {{ paid(0) }} and kiln time cost {{ paid(1) }}. Some years later, with no technical change, {{ now }} are available each week.
      {% endif %}

      {% if level == 1 %}
      Tile sells for {{ fetches() }}. {{ residual }} How many dollars does labor receive each week?
      {% else %}
      What percentage of the workshops' revenue does labor receive{{ ' at the later date' if level == 3 else '' }}?
      {% endif %}
  - number: 5
    domain: natural_resources
    role: tax official
    words: {product: shrimp, unit: pound, capital: ponds, letter: X, units: [month, acre]}
    ranges: {price: [2, 4, 0.25], wage: [400, 700, 20]}
    setup: |
      <Name> <needs> to estimate wage income on the shrimp farms of a river delta. The markets for shrimp, labor and ponds are perfectly competitive, and no worker or pond is left idle.
      {% if level < 3 %}
      Annual production is {{ function() }}. The delta's annual factor supplies are perfectly inelastic, at {{ now }}.
      {% else %}
      The farms have a constant-returns CES production function in labor and ponds, with an elasticity of substitution equal to {{ known.substitution }}. In the year of the last survey, the farms used {{ before() }}.
      Workers earned {{ paid(0) }}, and ponds rented for {{ paid(1) }} for the year. The production function has not changed, but this year's supplies are {{ now }}.
      {% endif %}

      {% if level == 1 %}
      Shrimp sell for {{ fetches() }}. {{ residual }} How many dollars of the farms' annual revenue should <name> count as wages?
      {% else %}
      What percentage of the farms' {{ 'revenue this year' if level == 3 else 'revenue' }} should <name> count as wages?
      {% endif %}
  - number: 6
    domain: natural_resources
    words: {product: slate, unit: ton, capital: saw time, letter: S}
    ranges: {price: [180, 360, 10], wage: [20, 30, 0.5]}
    setup: |
      Small firms in a mountain region cut slate with hired workers and rented automatic saws. Each firm maximizes profit and is too small to influence any price. Demand equals supply for both inputs.
      {% if level < 3 %}
      The firms' combined weekly output is {{ function() }}. The region supplies exactly {{ now }} per week.
      {% else %}
      Doubling both inputs doubles output, and the elasticity of substitution is {{ known.substitution }} at every input mix. Initially the region supplies {{ before() }} per week.
      The wage is {{ paid(0) }}, and saws rent for {{ paid(1) }}. Then the weekly supplies shift to {{ now }}, with no change in technology.
      {% endif %}

      {% if level == 1 %}
      Cut slate sells for {{ fetches() }}. {{ residual }} Find the equilibrium weekly wage bill, in dollars.
      {% else %}
      Find the {{ 'new ' if level == 3 else '' }}equilibrium wage bill as a percentage of the firms' revenue.
      {% endif %}
  - number: 7
    domain: services
    role: journalist
    words: {product: laundry, unit: pound, capital: washer time, letter: W}
    ranges: {price: [0.7, 1.3, 0.1], wage: [15, 22, 0.5]}
    setup: |
      <Name> <is> writing an article on pay at a resort island's laundries. The laundries maximize profit at given prices, and the island's markets for labor and washer time both clear.
      {% if level < 3 %}
      The laundries' weekly output is {{ function() }}. The island's weekly supplies are perfectly inelastic: {{ now }}.
      {% else %}
      No other input is needed. The technology has stayed the same for years, with constant returns and a constant elasticity of substitution of {{ known.substitution }}. The island used to have
      {{ before() }} a week. The wage was then {{ paid(0) }}, and industrial washers rented for {{ paid(1) }}. The island now has {{ now }} a week.
      {% endif %}

      {% if level == 1 %}
      Customers pay {{ fetches() }}. {{ residual }} How many dollars a week do the laundries pay in wages?
      {% else %}
      What percentage of the laundries' revenue is {{ 'now ' if level == 3 else '' }}paid as wages?
      {% endif %}
  - number: 8
    domain: services
    words: {product: freight handled, unit: ton, capital: conveyor time, letter: F}
    ranges: {price: [14, 30], wage: [19, 28, 0.5]}
    setup: |
      The freight warehouses around a border crossing form a perfectly competitive industry. The warehouses hire labor and rent conveyors, at a wage and a rental rate that clear both markets.
      {% if level < 3 %}
      The industry's weekly volume is {{ function() }}. Each week's supply is fixed at {{ now }}.
      {% else %}
      Output is a CES function of labor and conveyor time, with constant returns to scale. The elasticity of substitution equals {{ known.substitution }}. Five years ago, the weekly supplies were {{ before() }}.
      Workers were paid {{ paid(0) }}, and conveyors rented for {{ paid(1) }}. The technology is the same today, but the weekly supplies are {{ now }}.
      {% endif %}

      {% if level == 1 %}
      The price of handling freight is {{ fetches() }}. {{ residual }} What is weekly labor income in the industry, in dollars?
      {% else %}
      What is labor's share of the industry's revenue{{ ' today' if level == 3 else '' }}, as a percentage?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: statistician
    words: {product: tea leaves, unit: ton, capital: land, letter: H, units: [month, acre]}
    ranges: {price: [280, 440, 10], wage: [160, 280, 10]}
    setup: |
      <Name> <compiles> the income accounts of a tea-growing province. The province's tea estates are competitive, use every available worker and acre, and pay each factor the value of its marginal product.
      {% if level < 3 %}
      The annual harvest is {{ function() }}. Each year the province has {{ now }}.
      {% else %}
      Tea is grown with only labor and land, using a constant-returns CES technology whose elasticity of substitution is {{ known.substitution }}. The accounts for an earlier year list
      {{ before() }}, with a wage of {{ paid(0) }} and an annual rent of {{ paid(1) }}. This year, with the same technology, the estates use {{ now }}.
      {% endif %}

      {% if level == 1 %}
      Tea leaves sell for {{ fetches() }}. {{ residual }} How many dollars should <name> record as the estates' annual wage bill?
      {% else %}
      What percentage of {{ "this year's" if level == 3 else "the estates'" }} revenue should <name> record as labor income?
      {% endif %}
  - number: 10
    pool: example
    domain: manufacturing
    words: {product: machined steel, unit: pound, capital: lathe time, letter: N}
    ranges: {price: [4, 9, 0.5], wage: [24, 34]}
    setup: |
      A city's machine shops maximize profit and are price takers in every market. Flexible wages and rental rates keep all of the city's machinists and automatic lathes at work.
      {% if level < 3 %}
      The shops' total output per week is {{ function() }}. The city has {{ now }} available every week.
      {% else %}
      Labor and lathe time are the only inputs. Returns to scale are constant, and the elasticity of substitution is constant at {{ known.substitution }}. The shops once used {{ before() }} every week.
      Machinists then earned {{ paid(0) }}, and lathes rented for {{ paid(1) }}. With the same technology, the shops now use {{ now }} every week.
      {% endif %}

      {% if level == 1 %}
      The shops charge {{ fetches() }} for machining. {{ residual }} Calculate the machinists' total weekly earnings, in dollars.
      {% else %}
      Calculate the percentage of the shops' revenue that the machinists {{ 'now ' if level == 3 else '' }}earn.
      {% endif %}
