# An industry makes its `output` from labor and `capital`, whose symbol is `letter`. `causes` are of a fall in
# productivity and of a rise.
include: [../micro/_numbers.yaml]
macros:
  function(): >-
    Q = Z * L^{{ labor_share }} * {{ letter }}^{{ 1 - labor_share }}, where Q is {{ output }}, L is labor, {{ letter }} is {{ capital }} and Z is total factor productivity
  size(change): "{{ (change if change > 0 else -change)|percent }}"
  moved(change): "{{ 'rises' if change > 0 else 'falls' }} by {{ size(change) }}"
  shifts: "{{ 'raises' if gain > 0 else 'lowers' }}"
  cause: "{{ causes[1 if gain > 0 else 0] }}"
  more: "{{ size(gain) }} {{ 'more' if gain > 0 else 'less' }}"
  bill(factor): "{{ (price * problem.shares[factor])|money }}"

types:
  default:
    question: Give a fall as a negative number. Round to the nearest cent.
    option: "{{ option|places(2)|money }}"
    explanation: |
      With constant returns and free entry, the price equals the unit cost.
      {% if level == 3 %}
      So it starts at {{ bill(0) }} + {{ bill(1) }} = {{ price|money }}. Fixed cost shares mean a Cobb-Douglas technology, whose exponents are the
      shares, {{ labor_share }} and {{ 1 - labor_share }}.
      {% endif %}
      {% if level > 1 %}
      Input prices multiply the unit cost by {{ 1 + moves[0] }}^{{ labor_share }}{% if level == 3 %} × {{ 1 + moves[1] }}^{{ 1 - labor_share }}{% endif %}
      ≈ {{ problem.input_index|places(5) }}.
      {% endif %}
      Productivity is multiplied by {{ 1 + gain }}, which divides the unit cost by {{ 1 + gain }}. The new price is
      {{ price|money }}{% if level > 1 %} × {{ problem.input_index|places(5) }}{% endif %} / {{ 1 + gain }} ≈ {{ (price + problem.change)|places(2)|money }}, a change of {{ answer }}.

stories:
  - number: 1
    domain: forestry
    role: stove dealer
    words: {output: cords of firewood, capital: equipment, letter: N, causes: [a stricter safety rule, a better way of splitting logs]}
    ranges: {price: [180, 340], labor_share: [0.55, 0.7, 0.05]}
    setup: |
      <Name> <is> advising customers on the cost of heating with wood. Firewood comes from many identical, competitive firms that can enter freely and produce under constant returns.
      {% if level == 1 %}
      The long-run price is {{ price|money }} a cord. Then {{ cause }} {{ shifts }} every firm's total factor productivity by {{ size(gain) }}, while input prices stay the same.
      {% elif level == 2 %}
      Each firm produces according to {{ function() }}. A cord sells for {{ price|money }} in long-run equilibrium. Then {{ cause }} {{ shifts }} Z by {{ size(gain) }}. Separately, the woodcutters' wage
      {{ moved(moves[0]) }}, while equipment prices stay the same.
      {% else %}
      Producing a cord costs {{ bill(0) }} in labor and {{ bill(1) }} in equipment, and the logs are free. Firms minimize cost, and the two cost shares would be the same at any input prices.
      Then, because of {{ cause }}, any given inputs yield {{ more }} firewood. At the same time, the wage {{ moved(moves[0]) }}, and the rental rate of equipment {{ moved(moves[1]) }}.
      {% endif %}

      By how many dollars should <name> expect the long-run price of a cord to change?
  - number: 2
    domain: forestry
    words: {output: the volume of timber cut, capital: machinery, letter: M, causes: [a new soil protection rule, better mapping of the forest]}
    ranges: {price: [140, 260], labor_share: [0.3, 0.45, 0.05]}
    setup: |
      Logging contractors compete to cut timber for landowners. All contractors have the same constant-returns technology, and they enter or leave until profit is zero.
      {% if level == 1 %}
      The long-run price of logging is {{ price|money }} per thousand board feet. Because of {{ cause }}, total factor productivity in logging {{ moved(gain) }}. Input prices do not change.
      {% elif level == 2 %}
      A contractor's production function is {{ function() }}. The long-run price of logging is {{ price|money }} per thousand board feet. Because of {{ cause }}, Z {{ moved(gain) }}. Meanwhile,
      the loggers' wage {{ moved(moves[0]) }}, and machinery costs the same as before.
      {% else %}
      Initially, cutting a thousand board feet costs {{ bill(0) }} for labor and {{ bill(1) }} for machinery, the only inputs. The cost-minimizing shares of spending on labor and machinery do not depend on input prices.
      Then, because of {{ cause }}, every combination of inputs yields {{ more }} timber. Meanwhile, the loggers' wage {{ moved(moves[0]) }} and the rental rate of machinery {{ moved(moves[1]) }}.
      {% endif %}

      Once the industry has adjusted, what is the change in the price of logging, in dollars per thousand board feet?
  - number: 3
    domain: mining
    role: paving contractor
    words: {output: truckloads of stone, capital: capital, letter: K, causes: [a limit on blasting, an improved blasting pattern]}
    ranges: {price: [140, 320], labor_share: [0.25, 0.45, 0.05]}
    setup: |
      <Name> <buys> crushed stone by the truckload from a perfectly competitive quarrying industry. Quarries are identical, entry is free, and doubling a quarry's inputs doubles its output.
      {% if level == 1 %}
      In the present long-run equilibrium, a truckload sells for {{ price|money }}. Next year, {{ cause }} will permanently {{ 'raise' if gain > 0 else 'lower' }} total factor productivity at all quarries by
      {{ size(gain) }}. Input prices will not change.
      {% elif level == 2 %}
      A quarry's production function is {{ function() }}. In the present long-run equilibrium, a truckload sells for {{ price|money }}. Suppose that {{ cause }} permanently {{ shifts }} Z by
      {{ size(gain) }} and that the wage {{ moved(moves[0]) }}, with no change in the price of capital.
      {% else %}
      The full cost of a truckload is {{ bill(0) }} for labor plus {{ bill(1) }} for capital. Quarries minimize cost, and labor's share of cost stays constant when input prices move.
      Suppose that {{ cause }} {{ shifts }} the output from any given inputs by {{ size(gain) }}. Suppose also that the wage {{ moved(moves[0]) }} and the price of capital {{ moved(moves[1]) }}.
      {% endif %}

      In the long run, by how many dollars will the price that <name> <pays> for a truckload change?
  - number: 4
    domain: mining
    words: {output: tons of salt, capital: pumping equipment, letter: E, causes: [a shift to a wetter climate, a shift to a drier climate]}
    ranges: {price: [60, 150], labor_share: [0.55, 0.7, 0.05]}
    setup: |
      Small, identical, price-taking producers harvest sea salt along a coast. There are no barriers to entry, and returns to scale are constant.
      {% if level == 1 %}
      The price of salt has settled at {{ price|money }} a ton. Then {{ cause }} {{ shifts }} total factor productivity along the whole coast by {{ size(gain) }}. The prices of all inputs are unaffected.
      {% elif level == 2 %}
      Each producer has the production function {{ function() }}. The price of salt has settled at {{ price|money }} a ton. Over the next decade, {{ cause }} {{ shifts }} Z by {{ size(gain) }}, and the local wage
      {{ moved(moves[0]) }}. The price of pumping equipment holds steady.
      {% else %}
      Per ton, producers spend {{ bill(0) }} on labor and {{ bill(1) }} on pumps, their only two inputs. At any input prices, the least-cost plan divides spending in this same ratio.
      Over the next decade, {{ cause }} {{ shifts }} the harvest from any given inputs by {{ size(gain) }}. In the same period, the local wage {{ moved(moves[0]) }} and the price of pumps {{ moved(moves[1]) }}.
      {% endif %}

      Find the change in the long-run equilibrium price of salt, in dollars per ton.
  - number: 5
    domain: services
    role: podcast producer
    words: {output: hours of audio transcribed, capital: office capital, letter: S, causes: [a stricter privacy rule, a more efficient workflow]}
    ranges: {price: [60, 130], labor_share: [0.7, 0.8, 0.05]}
    setup: |
      <Name> <pays> a transcription agency to type up interviews. All such agencies are identical, have constant returns to scale and can enter freely, so competition keeps their economic profit at zero.
      {% if level == 1 %}
      The price is initially {{ price|money }} per hour of audio. Then {{ cause }} {{ shifts }} total factor productivity at every agency by {{ size(gain) }}. Wages and other input prices remain as they are.
      {% elif level == 2 %}
      An agency's production function is {{ function() }}. The price is initially {{ price|money }} per hour of audio. Then {{ cause }} {{ shifts }} Z at every agency by {{ size(gain) }}.
      At the same time, the typists' wage {{ moved(moves[0]) }}, but the price of office capital does not change.
      {% else %}
      Transcribing an hour of audio costs an agency {{ bill(0) }} for typists and {{ bill(1) }} for office space and equipment, and there are no other costs. When agencies minimize cost, these two cost shares are independent of input prices.
      Then {{ cause }} {{ shifts }} the output from every mix of inputs by {{ size(gain) }}. At the same time, the typists' wage {{ moved(moves[0]) }}, and the price of office space and equipment {{ moved(moves[1]) }}.
      {% endif %}

      What long-run change in the price, in dollars per hour of audio, should <name> expect?
  - number: 6
    domain: services
    words: {output: the number of jobs done, capital: cleaning equipment, letter: G, causes: [worsening traffic between jobs, a quicker cleaning technique]}
    ranges: {price: [120, 280], labor_share: [0.6, 0.75, 0.05]}
    setup: |
      Carpet cleaning in a large city is a perfectly competitive trade with free entry and exit. Every cleaning firm uses the same technology, which has constant returns to scale.
      {% if level == 1 %}
      The long-run equilibrium price is {{ price|money }} a job. As a result of {{ cause }}, every firm's total factor productivity {{ moved(gain) }}. The firms face the same input prices as before.
      {% elif level == 2 %}
      The production function is {{ function() }}. The long-run equilibrium price is {{ price|money }} a job. As a result of {{ cause }}, Z {{ moved(gain) }}. In addition,
      the hourly wage {{ moved(moves[0]) }}, while the rental rate of equipment is unchanged.
      {% else %}
      The cost of a cleaning job initially consists of {{ bill(0) }} in wages and {{ bill(1) }} in equipment rental. When firms minimize cost, wages make up a fixed fraction of total cost, regardless of input prices.
      As a result of {{ cause }}, output from any set of inputs {{ moved(gain) }}. In addition, the hourly wage {{ moved(moves[0]) }} and the equipment rental rate {{ moved(moves[1]) }}.
      {% endif %}

      By how many dollars does the price of a job change from the old long-run equilibrium to the new one?
  - number: 7
    domain: fisheries
    role: restaurant owner
    words: {output: bushels of oysters, capital: gear, letter: R, causes: [a lasting decline in water quality, a lasting improvement in water quality]}
    ranges: {price: [55, 120], labor_share: [0.55, 0.7, 0.05]}
    setup: |
      <Name> <buys> farmed oysters every week. The oyster farms are identical price takers with constant returns to scale, and farms enter or exit until profit is zero.
      {% if level == 1 %}
      A bushel has long sold for {{ price|money }}. Now {{ cause }} {{ shifts }} every farm's total factor productivity by {{ size(gain) }}, leaving input prices unchanged.
      {% elif level == 2 %}
      A farm's production function is {{ function() }}. A bushel has long sold for {{ price|money }}. Now {{ cause }} {{ shifts }} Z on all the farms by {{ size(gain) }}.
      At the same time, the farmhands' wage {{ moved(moves[0]) }}. The price of gear is unchanged.
      {% else %}
      Growing a bushel costs {{ bill(0) }} for farmhands and {{ bill(1) }} for gear, with no other expense. A farm's cheapest input mix has these same cost shares at all input prices. Now {{ cause }}
      {{ shifts }} every farm's yield from any given inputs by {{ size(gain) }}. At the same time, the farmhands' wage {{ moved(moves[0]) }}, and the price of gear {{ moved(moves[1]) }}.
      {% endif %}

      After entry and exit have run their course, by how many dollars will the price that <name> <pays> for a bushel have changed?
  - number: 8
    domain: fisheries
    words: {output: tons of kelp, capital: boat time, letter: T, causes: [a lasting rise in water temperature, a new seeding method]}
    ranges: {price: [380, 760, 2], labor_share: [0.4, 0.65, 0.05]}
    setup: |
      A fisheries ministry is forecasting the price of farmed kelp. The ministry assumes perfect competition, free entry, and a single constant-returns technology for all growers.
      {% if level == 1 %}
      Kelp starts at its long-run price of {{ price|money }} a ton. In the forecast, {{ cause }} {{ shifts }} growers' total factor productivity by {{ size(gain) }}, and input prices are held fixed.
      {% elif level == 2 %}
      A grower's production function is {{ function() }}. Kelp starts at its long-run price of {{ price|money }} a ton. In the forecast, {{ cause }} {{ shifts }} Z by {{ size(gain) }},
      the wage {{ moved(moves[0]) }}, and the price of boat time is held fixed.
      {% else %}
      Each ton now costs {{ bill(0) }} for labor and {{ bill(1) }} for boat time, the only inputs. Growers minimize cost, and each input's share of cost does not vary with input prices.
      In the forecast, {{ cause }} {{ shifts }} the yield from any given inputs by {{ size(gain) }}, the wage {{ moved(moves[0]) }}, and the price of boat time {{ moved(moves[1]) }}.
      {% endif %}

      What long-run change in the price of a ton of kelp, in dollars, does the ministry forecast?
  - number: 9
    pool: example
    domain: services
    role: orchard owner
    words: {output: acres pruned, capital: lift time, letter: H, causes: [a slower safety procedure, a simpler cutting pattern]}
    ranges: {price: [300, 640, 2], labor_share: [0.6, 0.75, 0.05]}
    setup: |
      <Name> <pays> a crew to prune apple trees. Competing crews share a technology with constant returns, and free entry keeps the price equal to unit cost.
      {% if level == 1 %}
      Pruning is priced at {{ price|money }} an acre. All crews then adopt {{ cause }}, which {{ shifts }} total factor productivity by {{ size(gain) }} and has no effect on input prices.
      {% elif level == 2 %}
      A crew's production function is {{ function() }}. Pruning is priced at {{ price|money }} an acre. All crews then adopt {{ cause }}, which {{ shifts }} Z by {{ size(gain) }}.
      Meanwhile, the pruners' wage {{ moved(moves[0]) }}, but the price of lift time stays the same.
      {% else %}
      The cost of pruning an acre is made up of {{ bill(0) }} for pruners and {{ bill(1) }} for rented lifts. Cost-minimizing crews would keep these cost shares under any input prices. All crews then adopt {{ cause }},
      which {{ shifts }} the area pruned with any given inputs by {{ size(gain) }}. Meanwhile, the pruners' wage {{ moved(moves[0]) }}, and the rent on lifts {{ moved(moves[1]) }}.
      {% endif %}

      Calculate the long-run change in what <name> <pays> per acre, in dollars.
  - number: 10
    pool: example
    domain: mining
    words: {output: meters drilled, capital: rig time, letter: V, causes: [a tightening of safety standards, an advance in drilling technique]}
    ranges: {price: [90, 190], labor_share: [0.3, 0.45, 0.05]}
    setup: |
      The market for drilling water wells is perfectly competitive and open to newcomers. Drillers are equally efficient and operate under constant returns to scale.
      {% if level == 1 %}
      Drilling goes for {{ price|money }} a meter in long-run equilibrium. Following {{ cause }}, drillers' total factor productivity {{ moved(gain) }}. Input prices are unchanged.
      {% elif level == 2 %}
      A driller's production function is {{ function() }}. Drilling goes for {{ price|money }} a meter in long-run equilibrium. Following {{ cause }}, Z {{ moved(gain) }}.
      Meanwhile, the drillers' wage {{ moved(moves[0]) }}, while the price of rig time is unchanged.
      {% else %}
      The total cost of drilling a meter is {{ bill(0) }} for labor and {{ bill(1) }} for rig time. The inputs' optimal cost shares are independent of their prices. Following {{ cause }}, the depth
      drilled with any given inputs {{ moved(gain) }}. Meanwhile, the drillers' wage {{ moved(moves[0]) }}, and the price of rig time {{ moved(moves[1]) }}.
      {% endif %}

      Determine the resulting long-run change in the price per meter, in dollars.
