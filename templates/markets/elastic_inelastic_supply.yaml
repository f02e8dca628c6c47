# `news` is what lowers demand and what raises it. At level 3 each story tells both a fixed stock and free entry.
include: [../micro/_numbers.yaml]
macros:
  curve: "Q = {{ demand.formula('P') }}"
  stock: "{{ quantity|count(unit) }}"
  supply: "{% if is_fixed %}perfectly inelastic at {{ stock }}{% else %}perfectly elastic at {% if level == 2 %}the cost per {{ unit }}, initially {{ price|money }}{% else %}{{ price|money }} per {{ unit }}{% endif %}{% endif %}"
  cause: "{{ news[1] if shift > 0 else news[0] }}"
  moves: "{{ 'raises' if shift > 0 else 'lowers' }}"
  by: "by {{ (shift if shift > 0 else -shift)|count(unit) }}"
  more: "{{ (shift if shift > 0 else -shift)|number }} {{ 'more' if shift > 0 else 'fewer' }} {{ unit }}s"
  cost_moves: "{{ 'rises' if cost_change > 0 else 'falls' }} by {{ (cost_change if cost_change > 0 else -cost_change)|money }}"
  margin(words): "{% if is_fixed %}, {{ 'but' if cost_change > 0 else 'and' }} {{ words }}{% endif %}"

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig|money }}"
    explanation: |
      At first the price is {{ price|money }} and the quantity is {{ quantity }}, so revenue is {{ (price * quantity)|money }}.
      {% if is_fixed %}
      Supply is vertical, so the quantity stays the same{{ " and the change in cost does not affect the price" if level > 1 else "" }}. To offset the shift in demand, the
      price changes by {{ shift }}/{{ fall }}, to {{ roughly(after[0]) }} dollars.
      {% else %}
      Supply is horizontal, so the price {% if level == 1 %}stays at{% else %}follows the unit cost to{% endif %} {{ after[0]|money }}. The quantity becomes
      {{ quantity }} {{ shift|number|signed }}{% if level > 1 %} - {{ fall }} × {{ cost_change|number|bracketed }}{% endif %} = {{ after[1] }}.
      {% endif %}
      The new revenue, price times quantity, rounds to {{ (after[0] * after[1])|places(0)|money }}. To three significant figures, the change is {{ answer }}.

stories:
  - number: 1
    domain: transport
    role: city analyst
    words: {unit: space, news: [a new tram line, a new office building]}
    ranges: {price: [9, 18], quantity: [3000, 9000, 100], cost: [0.5, 1.25, 0.25]}
    setup: |
      <Name> <tracks> the competitive market for all-day parking in a suburban business district.
      {% if level < 3 %}
      Drivers' daily demand is {{ curve }}, where Q is the number of spaces and P is the fee in dollars. The supply of parking is {{ supply }}.
      {% else %}
      Drivers now rent {{ stock }} a day at {{ price|money }} each, and would rent {{ fall }} fewer for every $1 added to the fee.
      {% if is_fixed %}
      Every space is taken, and zoning forbids adding more.
      {% else %}
      Vacant land is plentiful, and anyone can open or close a lot at the same constant daily cost per space. The market always reaches its long-run equilibrium.
      {% endif %}
      {% endif %}
      Then {{ cause }} {{ moves }} the quantity demanded {{ by }} at every fee.
      {% if level > 1 %}Meanwhile, the daily cost of providing a space {{ cost_moves }}{{ margin("stays well below the fee") }}.{% endif %}

      What change in the total daily revenue from parking should <name> predict? A decline counts as negative.
  - number: 2
    domain: transport
    words: {unit: ride, news: [an airline cuts its flights, an airline adds flights]}
    ranges: {price: [28, 55], quantity: [8000, 24000, 500], cost: [1.5, 4, 0.5]}
    setup: |
      Independent drivers compete to carry passengers from an airport, and the fare adjusts to clear the market.
      {% if level < 3 %}
      Travelers' weekly demand for rides is {{ curve }}, where P is the fare in dollars. The weekly supply of rides is {{ supply }}.
      {% else %}
      The fare is {{ price|money }}, and travelers take {{ stock }} a week. Their demand is linear, with {{ fall }} fewer rides for each $1 increase in the fare.
      {% if is_fixed %}
      The airport caps the number of pickups per week, and drivers always use every permitted pickup.
      {% else %}
      All drivers have the same constant cost per ride, and they enter or leave the market until economic profit is zero.
      {% endif %}
      {% endif %}
      Now {{ cause }}, and travelers want {{ more }} a week at any given fare.
      {% if level > 1 %}Fuel prices also change, so the drivers' cost per ride {{ cost_moves }}{{ margin("the fare still exceeds that cost") }}.{% endif %}

      Once the market has adjusted, by how much has weekly spending on rides changed? A drop counts as negative.
  - number: 3
    domain: farming
    role: agricultural economist
    words: {unit: ton, news: [the closing of a feedlot, the opening of a feedlot]}
    ranges: {price: [160, 260, 5], quantity: [20000, 60000, 1000], cost: [8, 20]}
    setup: |
      <Name> <advises> the hay growers of an isolated valley, where the hay market is competitive.
      {% if level < 3 %}
      Local buyers demand {{ curve }} tons a year when a ton costs P dollars. The growers' yearly supply is {{ supply }}.
      {% else %}
      The growers sell {{ stock }} a year at {{ price|money }} a ton. Buyers cut their purchases by {{ fall }} tons for each dollar that the price goes up.
      {% if is_fixed %}
      Every suitable field is already in hay and has no other use. Yields cannot be changed.
      {% else %}
      Plenty of equally good land lies idle, so any amount can be grown at the same cost per ton. Entry and exit keep economic profit at zero.
      {% endif %}
      {% endif %}
      {{ cause|cap }} then {{ moves }} the yearly quantity demanded {{ by }} at any given price.
      {% if level > 1 %}In addition, the cost of growing a ton {{ cost_moves }}{{ margin("remains far below the price") }}.{% endif %}

      By how much should <name> expect the growers' yearly revenue to change in equilibrium? A fall counts as negative.
  - number: 4
    domain: farming
    words: {unit: bushel, news: [a health scare, a seafood craze]}
    ranges: {price: [45, 90], quantity: [10000, 40000, 1000], cost: [2, 7]}
    setup: |
      Clam farms along a coast sell their harvest in a perfectly competitive market.
      {% if level < 3 %}
      With P in dollars per bushel and Q in bushels per season, the demand curve for clams is {{ curve }}. The farms' supply curve is {{ supply }}.
      {% else %}
      They sell {{ stock }} a season at {{ price|money }} a bushel. Along the linear demand curve, a $1 price cut adds {{ fall }} bushels to the quantity demanded.
      {% if is_fixed %}
      The state leases no new clam beds, and the existing beds always yield the same harvest.
      {% else %}
      Anyone can lease a new clam bed, and the cost of raising a bushel is constant and the same for all farms. Farms enter or leave until they just break even.
      {% endif %}
      {% endif %}
      {{ cause|cap }} then causes a parallel shift in demand, which {{ moves }} the quantity demanded {{ by }} a season.
      {% if level > 1 %}At the same time, the farms' cost per bushel {{ cost_moves }}{{ margin("every bushel is still profitable") }}.{% endif %}

      By how much does the farms' equilibrium revenue per season change? A decrease counts as negative.
  - number: 5
    domain: tourism
    role: tourism officer
    words: {unit: trip, news: [a bad review in a travel magazine, a glowing review in a travel magazine]}
    ranges: {price: [70, 130, 5], quantity: [12000, 40000, 1000], cost: [4, 10]}
    setup: |
      <Name> <reports> on a river town where dozens of outfitters compete to sell individual rafting trips.
      {% if level < 3 %}
      Visitors demand {{ curve }} trips a summer, where P is the dollar price of a trip. The outfitters' supply is {{ supply }}.
      {% else %}
      Visitors book {{ stock }} a summer at the market price of {{ price|money }}. The number of trips demanded falls by {{ fall }} for each $1 rise in the price.
      {% if is_fixed %}
      The park service caps the number of trips, and the outfitters fill the cap every summer.
      {% else %}
      The river has room for any number of outfitters, all with the same constant cost per trip. Entry and exit quickly eliminate any economic profit or loss.
      {% endif %}
      {% endif %}
      This year, after {{ cause }}, visitors want {{ more }} at each price.
      {% if level > 1 %}Because of new insurance rates, the cost of running a trip {{ cost_moves }}{{ margin("is still comfortably covered by the price") }}.{% endif %}

      What is the change in the outfitters' combined summer revenue from the old equilibrium to the new one? A decline counts as negative.
  - number: 6
    domain: tourism
    words: {unit: night, news: [a nearby trail closes, a new trail opens nearby]}
    ranges: {price: [24, 48], quantity: [15000, 45000, 1000], cost: [1.5, 3.5, 0.5]}
    setup: |
      Many small campgrounds around a lake rent out identical sites at a market-clearing nightly rate.
      {% if level < 3 %}
      Campers' demand over a season is {{ curve }}, where Q is the number of nights and P is the rate in dollars. The campgrounds' supply is {{ supply }}.
      {% else %}
      Over a season, campers book {{ stock }} at {{ price|money }} a night. Each dollar added to the rate reduces the quantity demanded by {{ fall }} nights.
      {% if is_fixed %}
      The sites are full all season, and the rest of the shore is a protected wetland where no one may build.
      {% else %}
      Landowners can freely add or remove sites, and all have the same constant cost per night booked. Competition always drives their economic profit to zero.
      {% endif %}
      {% endif %}
      Then {{ cause }}, and campers want {{ more }} a season at every nightly rate.
      {% if level > 1 %}Separately, the cost of providing a site for a night {{ cost_moves }}{{ margin("remains only a small part of the rate") }}.{% endif %}

      After the market adjusts, what is the change in campers' total spending on sites per season? A reduction counts as negative.
  - number: 7
    domain: real_estate
    role: housing researcher
    words: {unit: apartment, news: [a large factory closes, a large factory opens]}
    ranges: {price: [800, 1400, 50], quantity: [24000, 60000, 1000], cost: [40, 100, 10]}
    setup: |
      <Name> <studies> a city in which competing landlords rent out identical apartments, with no rent control.
      {% if level < 3 %}
      At a monthly rent of P dollars, the number of apartments demanded is {{ curve }}. The supply of housing is {{ supply }}.
      {% else %}
      Tenants occupy {{ stock }} at {{ price|money }} a month. For every $10 more in rent, they would want {{ 10 * fall }} fewer apartments.
      {% if is_fixed %}
      No apartment is vacant, and the city allows neither new building nor conversion to other uses.
      {% else %}
      Apartments can be freely built or converted to other uses, and the full monthly cost per apartment is the same however many there are. The study compares long-run equilibria.
      {% endif %}
      {% endif %}
      Suppose that {{ cause }}, so that tenants demand {{ more }} at every rent.
      {% if level > 1 %}Suppose also that landlords' monthly cost per apartment {{ cost_moves }}{{ margin("remains well under the rent") }}.{% endif %}

      By how many dollars does the total rent paid each month change in equilibrium? A reduction counts as negative.
  - number: 8
    domain: real_estate
    words: {unit: locker, news: [college enrollment drops, college enrollment jumps]}
    ranges: {price: [50, 95, 5], quantity: [3000, 9000, 100], cost: [3, 7]}
    setup: |
      The self-storage business in a college town is competitive, and all lockers are the same size.
      {% if level < 3 %}
      Customers want {{ curve }} lockers if the monthly charge is P dollars. The industry's supply of lockers is {{ supply }}.
      {% else %}
      Customers rent {{ stock }} for {{ price|money }} a month each. Their demand curve is linear, and they would rent {{ fall }} more lockers for each $1 cut in the charge.
      {% if is_fixed %}
      Every locker is in use, and the town council has permanently banned new ones.
      {% else %}
      There are no barriers to entry or exit, and every operator has the same constant monthly cost per locker. Consider only the long run.
      {% endif %}
      {% endif %}
      One year, {{ cause }}. As a result, {{ more }} are demanded at any given charge.
      {% if level > 1 %}In the same year, the monthly cost of providing a locker {{ cost_moves }}{{ margin("stays lower than the charge") }}.{% endif %}

      What is the change in the industry's equilibrium monthly revenue? A loss of revenue counts as negative.
  - number: 9
    pool: example
    domain: transport
    role: coastal planner
    words: {unit: mooring, news: [a slump in boating, a boom in boating]}
    ranges: {price: [120, 240, 10], quantity: [3000, 7000, 100], cost: [6, 18]}
    setup: |
      <Name> <monitors> a large bay where many private owners rent out moorings as price takers.
      {% if level < 3 %}
      Boaters demand {{ curve }} moorings when the rent is P dollars a month. The supply of moorings is {{ supply }}.
      {% else %}
      Boaters rent {{ stock }} at {{ price|money }} a month, and would give up {{ fall }} moorings per dollar of extra rent.
      {% if is_fixed %}
      All moorings are occupied, and there is no room for another.
      {% else %}
      Anyone may install or remove moorings, and every mooring has the same monthly cost. In equilibrium, owners earn no economic profit.
      {% endif %}
      {% endif %}
      After {{ cause }}, boaters want {{ more }} at each level of rent.
      {% if level > 1 %}The monthly cost of providing a mooring also {{ cost_moves }}{{ margin("is always less than the rent") }}.{% endif %}

      Compute the owners' total monthly revenue in the new equilibrium minus their revenue in the old one.
  - number: 10
    pool: example
    domain: farming
    words: {unit: gallon, news: [a diet trend, an advertising campaign]}
    ranges: {price: [30, 55], quantity: [40000, 90000, 1000], cost: [1.5, 4, 0.5]}
    setup: |
      A region's maple syrup comes from hundreds of small producers, none of whom can affect the price.
      {% if level < 3 %}
      Annual demand in gallons is {{ curve }} at a price of P dollars a gallon, while annual supply is {{ supply }}.
      {% else %}
      Annual output is {{ stock }}, which sells for {{ price|money }} a gallon. The quantity demanded shrinks by {{ fall }} gallons with each $1 increase in that price.
      {% if is_fixed %}
      Every producer has a quota and fills it. The quotas never change.
      {% else %}
      Untapped maples abound, and newcomers can make syrup at the same constant cost as everyone else. Free entry and exit leave no economic profit.
      {% endif %}
      {% endif %}
      Later, {{ cause }} {{ moves }} the annual quantity demanded {{ by }} at each possible price.
      {% if level > 1 %}For unrelated reasons, the cost of making a gallon {{ cost_moves }}{{ margin("never reaches the price") }}.{% endif %}

      Compute the change in producers' equilibrium revenue per year. It is negative if revenue shrinks.
