# Quantities in the equations are in thousands, which makes them about as large as the prices.
include: [../micro/_numbers.yaml]
macros:
  d(): "{{ demand.formula() }}"
  s(): "{{ supply.formula() }}"
  point(index): "{{ demanded[index]|count(unit) }} at {{ quoted[index]|money }}"
  low(): "{{ costs[0]|money }}"
  high(): "{{ costs[1]|money }}"
  most(): "{{ capacity|count(unit) }}"

types:
  default:
    question: "{% if level == 3 %}Fixed costs are sunk. {% endif %}Round to the nearest cent."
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
      marginal cost equals the price, so supply starts at {{ low() }} and grows by {{ roughly(lines[1].slope) }} for each dollar, up to the total
      capacity of {{ (firms * capacity)|count(unit) }} at {{ high() }}. The two lines cross at a price of {{ roughly(candidates[0]) }} dollars.
      {% if candidates[0] > costs[1] %}
      That is above {{ high() }}, so capacity binds, and the price rises until buyers want only {{ (firms * capacity)|count(unit) }}.
      {% else %}
      That is not above {{ high() }}, so capacity does not bind.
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
      <Name> <is> preparing a bid for a road job and <needs> a forecast of the price of gravel, which many competing pits sell.
      {% if level < 3 %}
      A trade journal estimates the region's demand curve as {{ d() }} and its supply curve as {{ s() }}. Here P is dollars per ton and Q is
      thousands of tons a week.
      {% else %}
      The region has {{ firms }} identical pits, and each can dig at most {{ most() }} a week. A pit's marginal cost rises linearly from {{ low() }}
      a ton at zero output to {{ high() }} at its limit. Builders' weekly demand is a straight line that passes through {{ point(0) }} and {{ point(1) }}.
      {% endif %}

      What equilibrium price per ton should <name> expect?
  - number: 2
    domain: construction
    words: {unit: cubic yard}
    ranges: {price: [24, 50]}
    setup: |
      Landscapers in a growing metropolitan area buy topsoil in a competitive market.
      {% if level < 3 %}
      With Q in thousands of cubic yards a month and P in dollars per cubic yard, their purchases follow {{ d() }}. Deliveries by the soil
      dealers follow {{ s() }}.
      {% else %}
      Their monthly demand is linear: they would order {{ point(0) }} each, or {{ point(1) }} each. The soil comes from {{ firms }} dealers with the
      same costs. Each dealer's marginal cost starts at {{ low() }} and climbs at a constant rate with its output, reaching {{ high() }} at its monthly
      capacity of {{ most() }}.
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
      This fall, growers' supply is described by {{ s() }}, and buyers' demand by {{ d() }}. The price P is in dollars a bushel, and the
      quantity Q is in thousands of bushels.
      {% else %}
      This fall, each of {{ firms }} orchards has {{ most() }} on its trees, and unpicked fruit is worthless. In every orchard, the marginal cost of picking and
      packing increases linearly, from {{ low() }} a bushel when nothing is picked to {{ high() }} when everything is. Buyers, whose demand curve is straight, would take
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
      Let Q be the season's sales in thousands of bushels, and let P be the dollar price of a bushel. A fisheries study finds that {{ d() }} along the
      demand curve, while {{ s() }} along the supply curve.
      {% else %}
      There are {{ firms }} identical boats, each licensed to land up to {{ most() }} a season. A boat's marginal cost is linear in its catch: {{ low() }}
      a bushel at first, and {{ high() }} when the license is used up. Two points on the season's linear demand curve are {{ point(0) }} and {{ point(1) }}.
      {% endif %}

      Find the equilibrium price of a bushel of oysters.
  - number: 5
    domain: services
    role: tutor
    words: {unit: hour}
    ranges: {price: [30, 70]}
    setup: |
      <Name> <is> moving to a city where math tutoring is sold competitively, and <wants> to know the going rate.
      {% if level < 3 %}
      Families there demand lessons according to {{ d() }}, and tutors supply them according to {{ s() }}, where P is the hourly fee in dollars and Q
      counts thousands of hours a month.
      {% else %}
      Lessons come from {{ firms }} agencies, none of which can staff more than {{ most() }} a month. At each agency, the marginal cost of an hour grows
      linearly with the hours taught, from {{ low() }} at none to {{ high() }} at the maximum. In a month, families would book {{ point(0) }} an hour
      and {{ point(1) }}, and their demand is linear.
      {% endif %}

      What hourly fee clears the market?
  - number: 6
    domain: services
    words: {unit: hour}
    ranges: {price: [26, 55]}
    setup: |
      An online platform matches households with cleaning companies. It adjusts a single hourly rate until the hours requested equal the hours offered.
      {% if level < 3 %}
      Its records show that requests satisfy {{ d() }} and offers satisfy {{ s() }}, when the rate is P dollars and Q is measured in thousands of hours per week.
      {% else %}
      Weekly requests fall linearly with the rate, and would be {{ point(0) }} and {{ point(1) }}. The {{ firms }} companies are price takers. Each has a
      marginal cost that runs in a straight line from {{ low() }} an hour with no work to {{ high() }} at {{ most() }} a week, the most that its crews can work.
      {% endif %}

      Where does the hourly rate settle?
  - number: 7
    domain: raw_materials
    role: paper mill buyer
    words: {unit: ton}
    ranges: {price: [28, 56], capacity: [800, 2000, 100]}
    setup: |
      <Name> <is> budgeting for pulpwood, which is traded under perfect competition.
      {% if level < 3 %}
      A consultant's report gives the loggers' supply as {{ s() }} and the mills' demand as {{ d() }}. In the report, Q stands for thousands of tons per month
      and P for the delivered price of a ton, in dollars.
      {% else %}
      A consultant reports that the area's {{ firms }} logging crews can each deliver no more than {{ most() }} per month. For any crew, marginal cost per ton goes up evenly
      with output, from {{ low() }} when idle to {{ high() }} at full capacity. In a month the mills would buy {{ point(0) }} a ton or {{ point(1) }}, along a linear demand curve.
      {% endif %}

      What market-clearing price per ton should go into <name's> budget?
  - number: 8
    domain: raw_materials
    words: {unit: ton}
    ranges: {price: [60, 110], capacity: [1000, 2500, 100]}
    setup: |
      Recycling plants compete to sell baled cardboard to a large number of box makers.
      {% if level < 3 %}
      The box makers' demand is {{ d() }}, and the plants' supply is {{ s() }}. In both equations, P is the price in dollars per ton and Q is quarterly volume in thousands of tons.
      {% else %}
      Quarterly demand, which is linear in the price per ton, is {{ point(0) }} and drops to {{ point(1) }}. All {{ firms }} plants are alike. Marginal cost at a plant is {{ low() }}
      at zero volume and increases linearly to {{ high() }} at {{ most() }} a quarter, beyond which the baler cannot go.
      {% endif %}

      What does a ton of cardboard sell for in equilibrium?
  - number: 9
    pool: example
    domain: raw_materials
    role: highway superintendent
    words: {unit: ton}
    ranges: {price: [50, 95], capacity: [1000, 2500, 100]}
    setup: |
      <Name> <has> to order road salt for the winter. No buyer or seller in the state can influence its price.
      {% if level < 3 %}
      Statewide, {{ d() }} is the demand equation and {{ s() }} is the supply equation, for a price of P dollars a ton and a winter total of Q thousand tons.
      {% else %}
      Statewide demand for the winter lies on the line through {{ point(0) }} a ton and {{ point(1) }}. Each of the {{ firms }} distributors can haul in {{ most() }} at most,
      and over that range its marginal cost moves linearly from {{ low() }} up to {{ high() }}.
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
      If the charge is P dollars and Q thousand acres are cut, the farmers' side of the market obeys {{ d() }} and the contractors' side obeys {{ s() }}.
      {% else %}
      The farmers have a linear demand, and would hire out {{ point(0) }} an acre, against {{ point(1) }}. A contractor's marginal cost begins at {{ low() }} and rises uniformly to
      {{ high() }} at {{ most() }}, which is all that one contractor can cut in a season. The valley has {{ firms }} contractors, all with these costs.
      {% endif %}

      Which charge per acre brings supply and demand into balance?
