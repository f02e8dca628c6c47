# `groups` names four groups of firms, in no order of size or cost. Prices span 20 to 45 of their steps.
include: [../micro/_numbers.yaml]
macros:
  cost: "{{ price|money }} {{ unit|a }}"
  extra(): "{{ overtime.share|percent }}"
  premium(): "{{ overtime.premium|money }}"
fragments:
  groups: |
    {% if level == 1 %}
    | {{ heading }} | {{ members|cap }} | Supply of each, if operating | Shut-down price |
    | --- | --- | --- | --- |
    {% for firm in firms %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | Q = {{ firm.line.formula('P') }} | {{ firm.shut_down|money }} |
    {% endfor %}
    {% elif level == 2 %}
    | {{ heading }} | {{ members|cap }} | Total cost of each, if operating |
    | --- | --- | --- |
    {% for firm in firms %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | {{ firm.formula('Q') }} |
    {% endfor %}
    {% else %}
    | {{ heading }} | {{ members|cap }} | {{ opening|cap }} of each | Cost per {{ unit }} | Normal capacity of each ({{ units }}) |
    | --- | --- | --- | --- | --- |
    {% for firm in firms %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | {{ firm.opening|money }} | {{ firm.unit_cost|money }} | {{ firm.capacity }} |
    {% endfor %}
    {% endif %}

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 2 %}
      A firm that operates sets marginal cost equal to the price, {{ price|money }}. It operates only if that gives a profit.
      {% elif level == 3 %}
      A firm that operates fills its normal capacity, and adds the extra output if the price, {{ price|money }}, exceeds its unit cost plus
      {{ premium() }}. It operates only if that gives a profit after the {{ opening }}.
      {% else %}
      A firm operates only if the price, {{ price|money }}, is above its shut-down price.
      {% endif %}

      {% for each in plans %}
      - {{ groups[loop.index0] }}: output would be {{ roughly(each.output) }},
      {% if level == 1 %}and the shut-down price is {{ firms[loop.index0].shut_down|money }},{% else %}for a {{ 'profit' if each.gain > 0 else 'loss' }} of about {{ (each.gain if each.gain > 0 else -each.gain)|places(0)|money }},{% endif %} so these {{ members }} {{ 'operate' if each.gain > 0 else 'shut down' }}.
      {% endfor %}

      The total is {% for size in sizes %}{{ size }} × {{ amounts[loop.index0]|about }}{{ '' if loop.last else ' + ' }}{% endfor %},
      which rounds to {{ answer }}.

defaults:
  ranges: {size: [4, 24]}

stories:
  - number: 1
    domain: food
    role: flour buyer
    words: {heading: Region, groups: [North, South, East, West], members: mills, unit: ton, units: tons, opening: fixed cost}
    ranges: {price: [400, 600, 20], output: [40, 120, 20], size: [3, 16]}
    setup: |
      <Name> <is> estimating how much flour the country's mills will offer each day. The mills maximize profit and take the price as given.
      {% if level == 1 %}
      Below its shut-down price a mill produces nothing. Otherwise it grinds Q tons a day when flour sells for P dollars a ton.
      {% elif level == 2 %}
      The table gives the daily cost, in dollars, of grinding Q tons. A mill that stays closed for the day pays nothing at all.
      {% else %}
      A mill pays a constant cost for each ton, plus a daily fixed cost that it avoids by staying closed. By running late it can exceed its normal daily capacity by up to
      {{ extra() }}, but each of those tons costs {{ premium() }} more.
      {% endif %}

      {% include "groups" %}

      How many tons a day should <name> expect the mills to supply at {{ cost }}?
  - number: 2
    domain: food
    words: {heading: County, groups: [Adams, Clay, Grant, Wayne], members: presses, unit: gallon, units: gallons, opening: crew cost}
    ranges: {price: [5, 8, 0.25], output: [200, 800, 20]}
    setup: |
      Cider presses in four counties sell to a competitive wholesale market, where cider now fetches {{ cost }}.
      {% if level == 1 %}
      A press makes Q gallons a day at a price of P dollars a gallon, provided that P is at least its shut-down price. If not, it stays idle.
      {% elif level == 2 %}
      Each morning a press either stays idle, at no cost, or makes Q gallons at the dollar cost shown. It chooses whatever is most profitable.
      {% else %}
      Each morning a press either stays idle, at no cost, or pays a flat crew cost for the day plus a cost per gallon. An evening shift can add as much as {{ extra() }} to a press's normal
      daily capacity, at a surcharge of {{ premium() }} on each evening gallon. Every press does whatever is most profitable.
      {% endif %}

      {% include "groups" %}

      What is the market supply of cider, in gallons a day?
  - number: 3
    domain: construction
    role: highway planner
    words: {heading: Area, groups: [Coast, Valley, Plateau, Foothills], members: quarries, unit: ton, units: tons, opening: machinery rental}
    ranges: {price: [12, 20, 0.5], output: [300, 900, 20], size: [3, 16]}
    setup: |
      <Name> <needs> to know how much gravel the state's quarries will produce. No quarry can influence the price.
      {% if level == 1 %}
      In the supply curves below, Q is daily output in tons and P is the price in dollars per ton. A quarry closes whenever the price is under its shut-down price.
      {% elif level == 2 %}
      Each seeks the highest profit. A quarry's daily costs in dollars depend on the tons dug, Q, as shown. All of these costs, including the fixed part, are avoided by closing.
      {% else %}
      Each seeks the highest profit. On any day that it digs, it pays a machinery rental and a constant cost per ton. Overtime lets a quarry dig up to {{ extra() }} beyond its normal
      daily capacity, but each overtime ton costs {{ premium() }} more. There are no other costs.
      {% endif %}

      {% include "groups" %}

      If gravel sells for {{ cost }}, how many tons will the quarries produce per day in total?
  - number: 4
    domain: construction
    words: {heading: Location, groups: [Airport, Docks, Rail yard, Ring road], members: plants, unit: ton, units: tons, opening: opening cost}
    ranges: {price: [60, 90, 2], output: [200, 600, 20], size: [2, 9]}
    setup: |
      The asphalt plants around a large city are profit-maximizing price takers.
      {% if level == 1 %}
      When asphalt is priced at P dollars a ton, a plant mixes Q tons a day. It mixes none at prices lower than its shut-down price.
      {% elif level == 2 %}
      Mixing Q tons in a day costs a plant the amount in the table, in dollars. The constant term covers the crew and the heating, and an idle plant does not pay it.
      {% else %}
      A plant that mixes any asphalt on a given day pays an opening cost, for the crew and the heating, plus a cost per ton. An idle plant pays nothing. Night work can raise a day's output to at most
      {{ extra() }} above normal capacity, and a ton mixed at night costs an additional {{ premium() }}.
      {% endif %}

      {% include "groups" %}

      Today's price is {{ cost }}. How many tons does the industry supply today?
  - number: 5
    domain: forestry
    role: forester
    words: {heading: Forest, groups: [Bear Creek, Pine Hill, Long Lake, Stone Gap], members: yards, unit: cord, units: cords, opening: equipment rental}
    ranges: {price: [200, 320, 10], output: [20, 80, 20]}
    setup: |
      <Name> <tracks> the firewood yards in four forests. All of them sell at the going price of {{ cost }}.
      {% if level == 1 %}
      A yard's weekly output is Q cords at P dollars a cord, unless the price falls short of its shut-down price, in which case its output is zero.
      {% elif level == 2 %}
      A yard's weekly cost is zero if it splits no wood. Otherwise the table gives that cost in dollars, with Q measured in cords. Owners maximize their profit.
      {% else %}
      To produce anything, a yard has to rent its equipment for the week and pay a cost per cord. Weekend work can yield up to {{ extra() }} on top of normal weekly capacity,
      though a weekend cord costs {{ premium() }} extra. A yard that takes the week off has no costs, and owners maximize their profit.
      {% endif %}

      {% include "groups" %}

      What figure should <name> report for total weekly supply, in cords?
  - number: 6
    domain: forestry
    words: {heading: Province, groups: [Northern, Central, Eastern, Western], members: factories, unit: ton, units: tons, opening: opening cost}
    ranges: {price: [150, 240, 5], output: [40, 160, 20], size: [3, 16]}
    setup: |
      Factories in four provinces turn sawdust into fuel pellets, which they export at a world price of {{ cost }}.
      {% if level == 1 %}
      Their supply curves are listed with P in dollars and Q in tons per day. Each curve applies only from the shut-down price upward; below it, supply is zero.
      {% elif level == 2 %}
      Their cost functions are listed in dollars per day, for an output of Q tons. A factory can escape its entire cost by suspending production, and it aims only at profit.
      {% else %}
      On each day that it produces, a factory pays an opening cost plus a cost per ton. It has no costs when idle. It can stretch its normal daily capacity by up to
      {{ extra() }}, paying a premium of {{ premium() }} per ton on the excess. Each factory aims only at profit.
      {% endif %}

      {% include "groups" %}

      Find the combined daily output of pellets, in tons.
  - number: 7
    domain: recycling
    role: scrap broker
    words: {heading: City, groups: [Fairview, Newport, Salem, Dover], members: recyclers, unit: ton, units: tons, opening: setup cost}
    ranges: {price: [100, 160, 5], output: [20, 100, 20], size: [3, 16]}
    setup: |
      <Name> <offers> {{ cost }} for all the baled cardboard that recyclers in four cities care to deliver. They have no other buyer.
      {% if level == 1 %}
      Offered P dollars a ton, a recycler delivers Q tons a day, or nothing if P is below its shut-down price.
      {% elif level == 2 %}
      A recycler's cost of delivering Q tons in a day is shown in dollars, and is zero on a day with no deliveries. Each picks the quantity that earns it the most.
      {% else %}
      A recycler incurs a setup cost and a cost per ton on any day that it bales cardboard, and no cost on other days. With temporary staff it can handle up to {{ extra() }} more
      than its normal daily capacity, at a further {{ premium() }} for each added ton. Each picks the quantity that earns it the most.
      {% endif %}

      {% include "groups" %}

      How many tons will <name> receive each day?
  - number: 8
    domain: recycling
    words: {heading: State, groups: [Iowa, Ohio, Kansas, Indiana], members: refiners, unit: gallon, units: gallons, opening: setup cost}
    ranges: {price: [3, 4.5, 0.1], output: [400, 1200, 100]}
    setup: |
      Small refiners make biodiesel from used cooking oil and sell it in a perfectly competitive market.
      {% if level == 1 %}
      For a refiner in each state, the table shows the gallons Q supplied per week at P dollars a gallon, and the price below which it stops refining.
      {% elif level == 2 %}
      For a refiner in each state, the table shows the dollar cost of making Q gallons in a week. None of this cost is sunk, so making nothing costs nothing. Refiners maximize weekly profit.
      {% else %}
      A refiner makes at most one batch a week and pays a flat setup cost for it, plus a cost per gallon. A batch may be up to {{ extra() }} larger than normal capacity, but
      gallons past that capacity cost {{ premium() }} more each. Skipping a week costs nothing. Refiners maximize weekly profit.
      {% endif %}

      {% include "groups" %}

      How many gallons a week do these refiners supply altogether when biodiesel is {{ cost }}?
  - number: 9
    pool: example
    domain: food
    role: salt merchant
    words: {heading: Bay, groups: [Gull Bay, Sand Bay, Long Bay, Cape Bay], members: saltworks, unit: pound, units: pounds, opening: boiler cost}
    ranges: {price: [2, 3.6, 0.1], output: [200, 800, 20], size: [3, 16]}
    setup: |
      <Name> <trades> in sea salt from the saltworks of four bays, all too small to affect its price.
      {% if level == 1 %}
      The daily supply of one saltworks is Q pounds, where P is the dollar price of a pound. Production stops if P drops under the shut-down price.
      {% elif level == 2 %}
      The daily cost of one saltworks, in dollars, is a function of its output of Q pounds. Stopping production removes that cost completely. All are run for maximum profit.
      {% else %}
      A flat boiler cost and a cost per pound are due only on days when salt is made. Longer hours allow up to {{ extra() }} more than the normal capacity for a day, and add {{ premium() }}
      to the cost of each pound made in them. All the saltworks are run for maximum profit.
      {% endif %}

      {% include "groups" %}

      How many pounds a day come onto the market at {{ cost }}?
  - number: 10
    pool: example
    domain: construction
    words: {heading: District, groups: [Redhill, Marsh End, Whitfield, Easton], members: kilns, unit: ton, units: tons, opening: firing cost}
    ranges: {price: [120, 200, 5], output: [40, 160, 20], size: [3, 16]}
    setup: |
      Independently owned kilns burn limestone to make building lime. Their owners treat the market price, {{ cost }}, as fixed.
      {% if level == 1 %}
      A kiln is left cold if the price, P dollars, is less than its shut-down price. A lit kiln turns out Q tons a week.
      {% elif level == 2 %}
      A cold kiln costs nothing, while a lit one turning out Q tons a week has the dollar cost below. Each owner makes as much profit as possible.
      {% else %}
      A cold kiln costs nothing, while a working one must be fired once a week. Overloading it gives up to {{ extra() }} more lime than its normal capacity for the week,
      and the tons gained cost {{ premium() }} above the usual rate. Each owner makes as much profit as possible.
      {% endif %}

      {% include "groups" %}

      Compute the aggregate quantity of lime supplied, in tons a week.
