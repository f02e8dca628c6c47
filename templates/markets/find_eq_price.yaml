# Quantities in the equations are in thousands, which makes them about as large as the prices.
include: [../micro/_numbers.yaml]
macros:
  d(): "{{ demand.formula() }}"
  s(): "{{ supply.formula() }}"
  point(index): "{{ demanded[index]|count(unit) }} at {{ quoted[index]|money }}"
  low(): "{{ cost|money }}"
  step(): "{{ padded(rise, 2) }}"
  rest(): "{{ firms - limited }}"
  most(): "{{ capacity|count(unit) }}"

types:
  default:
    question: Round to the nearest cent.
    option: "{{ option|places(2)|money }}"
    explanation: |
      {% if level < 3 %}
      {% set given, taken = ("P", "Q") if supply.is_inverse else ("Q", "P") %}
      {% if demand.is_inverse == supply.is_inverse %}
      Both equations give {{ given }}, so set their right-hand sides equal: {{ d()[4:] }} = {{ s()[4:] }}.
      {% else %}
      The supply equation gives {{ given }}. Substitute it into the demand equation:
      {{ taken }} = {{ demand.constant }} - {{ -demand.coefficient }}({{ s()[4:] }}).
      {% endif %}
      The {{ "positive root" if level == 2 else "solution" }} is {{ taken }} {{ crossing[0]|equals }} {{ crossing[0]|about }}, and then
      {{ given }} {{ crossing[1]|equals }} {{ crossing[1]|about }}.
      {% else %}
      The quantity demanded is {{ point(0) }} and falls by {{ roughly(-lines[0].slope) }} for each dollar added to the price. Each seller produces until
      marginal cost equals the price, so without any limit supply would start at {{ low() }} and grow by {{ roughly(lines[1].slope) }} for each dollar.
      The two lines cross at a price of {{ roughly(candidates[0]) }} dollars, and marginal cost at {{ most() }} is {{ roughly(kink) }} dollars.
      {% if candidates[0] > kink %}
      So the limit binds. From {{ (firms * capacity)|count(unit) }} at that marginal cost, only the other {{ rest() }} sellers expand, and supply grows by
      {{ roughly(lines[2].slope) }} for each dollar until it meets demand.
      {% else %}
      So the limit does not bind.
      {% endif %}
      {% endif %}
      To the nearest cent, the equilibrium price is {{ answer }}.

defaults:
  ranges: {firms: [20, 60], capacity: [500, 1500, 50]}
stories:
  - number: 1
    domain: construction
    role: paving contractor
    words: {unit: ton}
    ranges: {price: [22, 45]}
    setup: |
      <Name> <is> preparing a bid for a road job and <needs> to forecast the price of gravel, which many competing pits sell.
      {% if level < 3 %}
      A trade journal estimates that, near current prices, the region's demand curve is {{ d() }} and its supply curve is {{ s() }}. Here P is the price in
      dollars per ton, and Q is thousands of tons a week.
      {% else %}
      The region has {{ firms }} pits, whose fixed costs are sunk. At every pit, the marginal cost of a ton starts at {{ low() }} and rises linearly, by {{ step() }} for each 100 tons dug in a week.
      Permits limit {{ limited }} of the pits to {{ most() }} a week each, and the others have no limit. Builders' weekly demand is a straight line through {{ point(0) }} a ton and {{ point(1) }}.
      {% endif %}

      What equilibrium price per ton should <name> expect?
  - number: 2
    domain: construction
    words: {unit: cubic yard}
    ranges: {price: [24, 50]}
    setup: |
      Landscapers in a large metropolitan area buy topsoil from dealers in a competitive market.
      {% if level < 3 %}
      Over the relevant range of prices, the landscapers' demand is {{ d() }} and the dealers' supply is {{ s() }}, with Q in thousands of cubic yards a month and P in dollars per cubic yard.
      {% else %}
      Monthly demand is linear: the landscapers would order {{ point(0) }} per cubic yard, or {{ point(1) }}. There are {{ firms }} dealers. Each has a linear marginal cost that starts at {{ low() }} per cubic yard
      and climbs by {{ step() }} with every 100 cubic yards of monthly output. Fixed costs are sunk. The {{ limited }} smallest dealers can each deliver at most {{ most() }} a month, while the rest can deliver any amount.
      {% endif %}

      At what price per cubic yard is there neither a shortage nor a surplus of topsoil?
  - number: 3
    domain: food
    role: cider maker
    words: {unit: bushel}
    ranges: {price: [18, 36], capacity: [600, 1600, 50]}
    setup: |
      <Name> <buys> apples at a wholesale market where everyone takes the price as given.
      {% if level < 3 %}
      This fall, at any realistic price, growers' supply is {{ s() }} and buyers' demand is {{ d() }}. The price P is in dollars a bushel, and the
      quantity Q is in thousands of bushels.
      {% else %}
      This fall, {{ limited }} small orchards have {{ most() }} each on their trees, and {{ rest() }} large orchards have more fruit than they could profitably pick. Growing costs are sunk, and unpicked fruit is worthless.
      In every orchard, the marginal cost of picking and packing a bushel increases linearly from {{ low() }}, by {{ step() }} per 100 bushels picked. Buyers have a linear demand curve and would take
      {{ point(0) }} a bushel but only {{ point(1) }}.
      {% endif %}

      How much will <name> pay for a bushel once the market clears?
  - number: 4
    domain: food
    words: {unit: bushel}
    ranges: {price: [40, 80], firms: [40, 90], capacity: [400, 900, 50]}
    setup: |
      All the oysters harvested from a bay are sold at a competitive dockside auction.
      {% if level < 3 %}
      Let Q be the season's quantity in thousands of bushels, and let P be the dollar price of a bushel. A fisheries study finds that, for prices in the usual range, demand is given by {{ d() }} and supply by {{ s() }}.
      {% else %}
      Of the bay's {{ firms }} boats, {{ limited }} have licenses that allow up to {{ most() }} per boat in a season. The other licenses are unrestricted. Every boat's marginal cost is linear in its catch: {{ low() }}
      a bushel at first, and {{ step() }} higher for every 100 bushels landed. All fixed costs are sunk. Two points on the season's linear demand curve are {{ point(0) }} a bushel and {{ point(1) }}.
      {% endif %}

      Find the equilibrium price of a bushel of oysters.
  - number: 5
    domain: services
    role: tutor
    words: {unit: hour}
    ranges: {price: [30, 70]}
    setup: |
      <Name> <is> moving to a large city and <wants> to know the going rate in its competitive market for math lessons.
      {% if level < 3 %}
      For fees that are not unusually high or low, the demand for lessons is {{ d() }} and the supply is {{ s() }}, where P is the hourly fee in dollars and Q
      is thousands of hours a month.
      {% else %}
      Lessons come from {{ firms }} agencies, which have no avoidable fixed costs. At each agency, the marginal cost of an hour begins at {{ low() }} and grows linearly, by {{ step() }} per 100 hours taught in a month.
      For lack of classrooms, {{ limited }} of the agencies cannot teach more than {{ most() }} a month each. The rest face no such limit. Families' monthly demand is linear, and they would book {{ point(0) }} an hour
      or {{ point(1) }}.
      {% endif %}

      What hourly fee clears the market?
  - number: 6
    domain: services
    words: {unit: hour}
    ranges: {price: [26, 55]}
    setup: |
      An online platform matches households with cleaning companies. It adjusts a single hourly rate until the hours demanded equal the hours supplied.
      {% if level < 3 %}
      Within the range of rates that the platform uses, demand is {{ d() }} and supply is {{ s() }}, where P is the rate in dollars and Q is thousands of hours per week.
      {% else %}
      Weekly demand falls linearly with the rate, from {{ point(0) }} an hour to {{ point(1) }}. The {{ firms }} companies are price takers with no fixed costs. Each company's
      marginal cost is {{ low() }} an hour at zero output and increases linearly, by {{ step() }} for every 100 hours worked per week. Staff shortages cap {{ limited }} of the companies at {{ most() }} a week each. The others can expand freely.
      {% endif %}

      What is the equilibrium hourly rate?
  - number: 7
    domain: raw_materials
    role: purchasing manager
    words: {unit: ton}
    ranges: {price: [28, 56], capacity: [800, 2000, 100]}
    setup: |
      <Name> <is> drawing up a paper mill's budget for pulpwood, which is traded under perfect competition.
      {% if level < 3 %}
      A consultant's report gives the loggers' supply as {{ s() }} and the mills' demand as {{ d() }}, both valid near today's price. In the report, Q stands for thousands of tons per month
      and P for the delivered price of a ton, in dollars.
      {% else %}
      The area has {{ limited }} small logging crews, each able to deliver no more than {{ most() }} per month, and {{ rest() }} large crews with ample capacity. Equipment costs are sunk. For any crew, marginal cost is a linear function
      of monthly output, starting from {{ low() }} a ton and going up by {{ step() }} for every 100 tons. The area's mills have a linear monthly demand, and would buy {{ point(0) }} a ton or {{ point(1) }}.
      {% endif %}

      What market-clearing price per ton should go into the budget?
  - number: 8
    domain: raw_materials
    words: {unit: ton}
    ranges: {price: [60, 110], capacity: [1000, 2500, 100]}
    setup: |
      Many recycling plants compete to sell baled cardboard to a large number of box makers.
      {% if level < 3 %}
      At the prices seen in this market, the box makers' demand is {{ d() }}, and the plants' supply is {{ s() }}. In both equations, P is dollars per ton and Q is quarterly volume in thousands of tons.
      {% else %}
      Quarterly demand, which is linear in the price per ton, is {{ point(0) }} and drops to {{ point(1) }}. All {{ firms }} plants have sunk fixed costs and the same linear marginal cost curve. It starts at {{ low() }}
      a ton and rises by {{ step() }} per 100 tons of a plant's quarterly output. The {{ limited }} older plants can each bale only {{ most() }} a quarter, but the newer plants have no capacity constraint.
      {% endif %}

      What does a ton of cardboard sell for in equilibrium?
  - number: 9
    pool: example
    domain: raw_materials
    role: highway superintendent
    words: {unit: ton}
    ranges: {price: [50, 95], capacity: [1000, 2500, 100]}
    setup: |
      <Name> <has> to order road salt for the winter. The state has a competitive market for salt.
      {% if level < 3 %}
      Around normal prices, the statewide demand equation is {{ d() }} and the supply equation is {{ s() }}, for a price of P dollars a ton and a winter total of Q thousand tons.
      {% else %}
      Statewide demand for the winter lies on the line through {{ point(0) }} a ton and {{ point(1) }}. Each of the {{ firms }} distributors has no fixed cost and a marginal cost that rises linearly from {{ low() }} a ton,
      by {{ step() }} with each 100 tons it sells. Storage space restricts {{ limited }} distributors to {{ most() }} apiece, and the rest are unconstrained.
      {% endif %}

      Compute the competitive price of a ton of salt.
  - number: 10
    pool: example
    domain: services
    words: {unit: acre}
    ranges: {price: [28, 52], capacity: [1000, 2500, 100]}
    setup: |
      Wheat farmers in a valley hire harvesting contractors by the acre, and both sides are price takers.
      {% if level < 3 %}
      Let P be the charge in dollars per acre, and let Q be thousands of acres cut. For plausible charges, the farmers' demand curve is {{ d() }}, and the contractors' supply curve is {{ s() }}.
      {% else %}
      The farmers have a linear demand, and would hire contractors for {{ point(0) }} an acre or for {{ point(1) }}. Machinery costs are sunk. A contractor's marginal cost per acre is {{ low() }} initially and rises at a constant
      {{ step() }} per 100 acres cut. Of the valley's {{ firms }} contractors, {{ limited }} can cut at most {{ most() }} each, and the others can cut any area.
      {% endif %}

      What charge per acre brings supply and demand into balance?
