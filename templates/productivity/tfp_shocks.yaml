# An industry makes its output from labor and `capital`, whose symbol is `letter`. `causes` are of a fall in
# productivity and of a rise.
include: [../micro/_numbers.yaml]
macros:
  function(): >-
    Q = Z * L^{{ labor_share }} * {{ letter }}^{{ 1 - labor_share }}, where L is labor, {{ letter }} is {{ capital }} and Z is total factor productivity
  size(change): "{{ (change if change > 0 else -change)|percent }}"
  moved(change): "{{ 'rises' if change > 0 else 'falls' }} by {{ size(change) }}"
  shifts: "{{ 'raises' if gain > 0 else 'lowers' }}"
  cause: "{{ causes[1 if gain > 0 else 0] }}"
  more: "{{ size(gain) }} {{ 'more' if gain > 0 else 'less' }}"
  bill(factor): "{{ (price * problem.shares[factor])|money }}"

types:
  default:
    question: Give a fall as a negative amount. Round to the nearest cent.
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
    words: {capital: equipment, letter: K, causes: [a beetle outbreak, a better way of splitting logs]}
    ranges: {price: [180, 340]}
    setup: |
      <Name> <is> advising customers on the cost of heating with wood. Firewood comes from many identical, competitive firms with constant returns to scale, and entry is free.
      {% if level == 1 %}
      The long-run price is {{ price|money }} a cord. Then {{ cause }} {{ shifts }} every firm's total factor productivity by {{ size(gain) }}, while input prices stay the same.
      {% elif level == 2 %}
      Each firm produces {{ function() }}. The long-run price is {{ price|money }} a cord. Then {{ cause }} {{ shifts }} Z by {{ size(gain) }}, and the wage
      {{ moved(moves[0]) }}. The rental rate of equipment stays the same.
      {% else %}
      A cord costs {{ bill(0) }} in labor and {{ bill(1) }} in equipment, the only inputs. Firms minimize cost, and these cost shares would be the same at any input prices.
      After {{ cause }}, any given inputs yield {{ more }} firewood. At the same time, the wage {{ moved(moves[0]) }}, and the rental rate of equipment {{ moved(moves[1]) }}.
      {% endif %}

      By how many dollars should <name> expect the long-run price of a cord to change?
  - number: 2
    domain: forestry
    words: {capital: machinery, letter: M, causes: [a rule that restricts skid trails, better mapping of the forest]}
    ranges: {price: [140, 260]}
    setup: |
      Logging contractors compete to cut timber for landowners. All have the same constant-returns technology, and contractors enter or leave until profit is zero.
      {% if level == 1 %}
      They now charge {{ price|money }} per thousand board feet. Because of {{ cause }}, total factor productivity in logging {{ moved(gain) }}. No input becomes cheaper or more expensive.
      {% elif level == 2 %}
      That technology is {{ function() }}. Contractors now charge {{ price|money }} per thousand board feet. Because of {{ cause }}, Z {{ moved(gain) }}. Meanwhile
      loggers' pay {{ moved(moves[0]) }}, and machinery costs the same as before.
      {% else %}
      Cutting a thousand board feet takes {{ bill(0) }} of labor, {{ bill(1) }} of machinery and nothing else. The cheapest method always splits spending in this proportion, whatever the
      inputs cost. Because of {{ cause }}, every combination of inputs yields {{ more }} timber than before. Meanwhile loggers' pay {{ moved(moves[0]) }} and the price of machinery {{ moved(moves[1]) }}.
      {% endif %}

      Once the industry has adjusted, what is the dollar change in the charge per thousand board feet?
  - number: 3
    domain: mining
    role: road builder
    words: {capital: quarrying capital, letter: X, causes: [a limit on blasting, an improved blasting pattern]}
    ranges: {price: [140, 320]}
    setup: |
      <Name> <buys> crushed stone by the truckload from a perfectly competitive quarrying industry. Anyone can open a quarry just like the others, and doubling a quarry's inputs doubles its output.
      {% if level == 1 %}
      In the present long-run equilibrium a truckload sells for {{ price|money }}. Next year, {{ cause }} will {{ 'raise' if gain > 0 else 'cut' }} total factor productivity at all quarries by
      {{ size(gain) }} for good. What quarries pay for their inputs will not change.
      {% elif level == 2 %}
      A quarry's production function is {{ function() }}. In the present long-run equilibrium a truckload sells for {{ price|money }}. Suppose that {{ cause }} permanently {{ shifts }} Z by
      {{ size(gain) }} and that the quarry wage {{ moved(moves[0]) }}, with no change in the price of capital.
      {% else %}
      The full cost of a truckload is {{ bill(0) }} for labor plus {{ bill(1) }} for capital. Cost-minimizing quarries keep labor's share of cost constant when input prices move.
      Suppose that {{ cause }} leaves quarries with {{ more }} stone from the same inputs, that the quarry wage {{ moved(moves[0]) }} and that the price of capital {{ moved(moves[1]) }}.
      {% endif %}

      In the long run, how much does the price that <name> <pays> for a truckload change, in dollars?
  - number: 4
    domain: mining
    words: {capital: pumping equipment, letter: E, causes: [a shift to a wetter climate, a shift to a drier climate]}
    ranges: {price: [60, 150]}
    setup: |
      Sea salt is harvested along a long coast by small, identical, price-taking producers. There are no barriers to entry, and returns to scale are constant.
      {% if level == 1 %}
      Salt has settled at {{ price|money }} a ton. Then {{ cause }} {{ shifts }} total factor productivity along the whole coast by {{ size(gain) }}. The prices of all inputs are unaffected.
      {% elif level == 2 %}
      A producer's harvest is {{ function() }}. Salt has settled at {{ price|money }} a ton. Over a decade, {{ cause }} {{ shifts }} Z by {{ size(gain) }} and the local wage
      {{ moved(moves[0]) }}. The price of pumping equipment holds steady.
      {% else %}
      Per ton, producers spend {{ bill(0) }} on labor and {{ bill(1) }} on pumps, their only two inputs. At any input prices, the least-cost plan divides spending in the same ratio.
      Over a decade, {{ cause }} {{ shifts }} the harvest from any given inputs by {{ size(gain) }}, the local wage {{ moved(moves[0]) }} and the price of pumps {{ moved(moves[1]) }}.
      {% endif %}

      Find the change in the long-run equilibrium price of salt, in dollars per ton.
  - number: 5
    domain: services
    role: podcast producer
    words: {capital: computing, letter: S, causes: [a stricter checking requirement, a more efficient workflow]}
    ranges: {price: [60, 130]}
    setup: |
      <Name> <has> interviews transcribed by an agency. Agencies are alike, produce under constant returns and can enter freely, so competition keeps their economic profit at zero.
      {% if level == 1 %}
      The rate today is {{ price|money }} per hour of audio. With {{ cause }}, total factor productivity at every agency {{ moved(gain) }}. Wages and other input prices remain as they are.
      {% elif level == 2 %}
      An agency's output is {{ function() }}. The rate today is {{ price|money }} per hour of audio. With {{ cause }}, Z {{ moved(gain) }} at every agency.
      The typists' wage {{ moved(moves[0]) }}, but computing costs what it did before.
      {% else %}
      An hour of audio costs an agency {{ bill(0) }} for typists and {{ bill(1) }} for computing, and there are no further costs. Agencies economize so that neither input's cost share depends on input prices.
      With {{ cause }}, any mix of inputs transcribes {{ more }} audio. The typists' wage {{ moved(moves[0]) }}, and the price of computing {{ moved(moves[1]) }}.
      {% endif %}

      What dollar change in the rate per hour of audio should <name> budget for, once the market has settled?
  - number: 6
    domain: services
    words: {capital: cleaning equipment, letter: G, causes: [a ban on a fast-acting solvent, a quicker cleaning technique]}
    ranges: {price: [120, 280]}
    setup: |
      Carpet cleaning in a large city is a perfectly competitive trade with free entry and exit. Every cleaner uses one and the same technology, which has constant returns.
      {% if level == 1 %}
      The equilibrium price of cleaning a house is {{ price|money }}. As a result of {{ cause }}, the trade's total factor productivity {{ moved(gain) }}. Cleaners face the same input prices as before.
      {% elif level == 2 %}
      The number of houses cleaned is {{ function() }}. The equilibrium price is {{ price|money }} a house. As a result of {{ cause }}, Z {{ moved(gain) }}. In addition,
      the hourly wage {{ moved(moves[0]) }}, while equipment prices do not move.
      {% else %}
      The cost of cleaning a house consists of {{ bill(0) }} in wages and {{ bill(1) }} in equipment rental. When cleaners minimize cost, wages make up a fixed fraction of it, regardless of input prices.
      As a result of {{ cause }}, output from any set of inputs {{ moved(gain) }}. In addition, the hourly wage {{ moved(moves[0]) }} and the rental rate {{ moved(moves[1]) }}.
      {% endif %}

      How many dollars does the price of cleaning a house change by, from the old long-run equilibrium to the new one?
  - number: 7
    domain: fisheries
    role: restaurant owner
    words: {capital: gear, letter: R, causes: [a shellfish parasite, a faster-growing strain]}
    ranges: {price: [55, 120]}
    setup: |
      <Name> <buys> farmed oysters every week. The oyster farms are identical price takers operating at constant returns to scale, and new farms open whenever there is a profit to be made.
      {% if level == 1 %}
      A bushel has long cost {{ price|money }}. Now {{ cause }} spreads to all the farms and {{ shifts }} their total factor productivity by {{ size(gain) }}, leaving input prices unchanged.
      {% elif level == 2 %}
      A farm grows {{ function() }}. A bushel has long cost {{ price|money }}. Now {{ cause }} spreads to all the farms and {{ shifts }} Z by {{ size(gain) }}.
      The wage of farmhands {{ moved(moves[0]) }}, and the price of gear is unchanged.
      {% else %}
      Growing a bushel costs {{ bill(0) }} for farmhands and {{ bill(1) }} for gear, with no other expense. A farm's cheapest input mix has these same cost shares at all input prices. Now {{ cause }}
      spreads to all the farms, so that given inputs produce {{ size(gain) }} {{ 'more' if gain > 0 else 'fewer' }} oysters. The wage of farmhands {{ moved(moves[0]) }}, and the price of gear {{ moved(moves[1]) }}.
      {% endif %}

      After entry and exit have run their course, by how many dollars will the price that <name> <pays> for a bushel have changed?
  - number: 8
    domain: fisheries
    words: {capital: boat time, letter: T, causes: [a lasting rise in water temperature, a new seeding method]}
    ranges: {price: [380, 760, 2]}
    setup: |
      A fisheries ministry is forecasting the price of farmed kelp. It assumes perfect competition, free entry, and a single technology with constant returns for all growers.
      {% if level == 1 %}
      Kelp starts at its long-run price of {{ price|money }} a ton. In the forecast, {{ cause }} {{ shifts }} growers' total factor productivity by {{ size(gain) }}, and input prices are held fixed.
      {% elif level == 2 %}
      The crop is {{ function() }}. Kelp starts at its long-run price of {{ price|money }} a ton. In the forecast, {{ cause }} {{ shifts }} Z by {{ size(gain) }},
      the crew wage {{ moved(moves[0]) }}, and the price of boat time is held fixed.
      {% else %}
      Growers' whole cost per ton is {{ bill(0) }} for crews and {{ bill(1) }} for boats. They minimize cost, and the split between the two has been found not to vary with input prices.
      In the forecast, {{ cause }} {{ shifts }} the crop from every input bundle by {{ size(gain) }}, the crew wage {{ moved(moves[0]) }}, and the charge for boats {{ moved(moves[1]) }}.
      {% endif %}

      What long-run change in the price of a ton of kelp, in dollars, does the ministry forecast?
  - number: 9
    pool: example
    domain: services
    role: orchard owner
    words: {capital: lift time, letter: H, causes: [a slower safety procedure, a simpler cutting pattern]}
    ranges: {price: [300, 640, 2]}
    setup: |
      <Name> <pays> a crew to prune <his> apple trees. Competing crews share a technology with constant returns, and free entry drives the price down to cost.
      {% if level == 1 %}
      Pruning is priced at {{ price|money }} an acre. All crews then adopt {{ cause }}, which {{ shifts }} total factor productivity by {{ size(gain) }} and has no effect on input prices.
      {% elif level == 2 %}
      The area pruned is {{ function() }}. Pruning is priced at {{ price|money }} an acre. All crews then adopt {{ cause }}, which {{ shifts }} Z by {{ size(gain) }}.
      In the same years pruners' pay {{ moved(moves[0]) }}, but lifts rent for the same amount.
      {% else %}
      An acre's cost is made up of {{ bill(0) }} for pruners and {{ bill(1) }} for lifts, and cost-minimizing crews would keep these shares under any input prices. All crews then adopt {{ cause }},
      with which any inputs prune {{ more }} land. In the same years pruners' pay {{ moved(moves[0]) }}, and the rent on lifts {{ moved(moves[1]) }}.
      {% endif %}

      Calculate the eventual change in what <name> <pays> per acre, in dollars.
  - number: 10
    pool: example
    domain: mining
    words: {capital: rig time, letter: V, causes: [a tightening of safety standards, an advance in drilling technique]}
    ranges: {price: [90, 190]}
    setup: |
      The market for drilling water wells is competitive and open to newcomers. Drillers are equally efficient, and their output scales in proportion to their inputs.
      {% if level == 1 %}
      Drilling goes for {{ price|money }} a meter in long-run equilibrium. Following {{ cause }}, drillers' total factor productivity {{ moved(gain) }} at unchanged input prices.
      {% elif level == 2 %}
      The depth drilled is {{ function() }}. Drilling goes for {{ price|money }} a meter in long-run equilibrium. Following {{ cause }}, Z {{ moved(gain) }}.
      The drilling wage {{ moved(moves[0]) }}, while the price of rig time stays put.
      {% else %}
      A meter's total cost is {{ bill(0) }} of labor and {{ bill(1) }} of rig time. The optimal shares of the two in cost are independent of their prices. Following {{ cause }}, the depth
      drilled with any particular inputs {{ moved(gain) }}. The drilling wage {{ moved(moves[0]) }}, while the price of rig time {{ moved(moves[1]) }}.
      {% endif %}

      Determine the resulting long-run change in the price per meter, in dollars.
