# `news` is what lowers demand and what raises it. At level 3 each story tells both a fixed stock and free entry.
include: [../micro/_numbers.yaml]
macros:
  curve: "Q = {{ demand.formula('P') }}"
  stock: "{{ quantity|count(unit) }}"
  supply: "{% if is_fixed %}perfectly inelastic at {{ stock }}{% else %}perfectly elastic at {% if level == 2 %}the cost per {{ unit }}, initially {{ price|money }}{% else %}{{ price|money }} per {{ unit }}{% endif %}{% endif %}"
  cause: "{{ news[1] if shift > 0 else news[0] }}"
  moves: "{{ 'raises' if shift > 0 else 'lowers' }}"
  by: "by {{ (shift if shift > 0 else -shift)|count(unit) }}"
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
    words: {unit: space, news: [a new tram line, a new office tower]}
    ranges: {price: [9, 18], quantity: [3000, 9000, 100], cost: [0.5, 1.25, 0.25]}
    setup: |
      <Name> <tracks> the competitive market for all-day parking downtown.
      {% if level < 3 %}
      Drivers' daily demand is {{ curve }}, where Q is the number of spaces and P is the fee in dollars. The supply of parking is {{ supply }}.
      {% else %}
      Drivers now rent {{ stock }} a day at {{ price|money }} each, and would rent {{ fall }} fewer for every extra dollar on the fee.
      {% if is_fixed %}
      Every space is taken, and zoning forbids adding more.
      {% else %}
      Vacant land is plentiful, and anyone can open or close a lot at the same constant daily cost per space. The market always reaches its long-run equilibrium.
      {% endif %}
      {% endif %}
      Then {{ cause }} {{ moves }} the quantity demanded {{ by }} at every fee.
      {% if level > 1 %}Meanwhile the daily cost of providing a space {{ cost_moves }}{{ margin("stays well below the fee") }}.{% endif %}

      What change in the lot owners' total daily revenue should <name> predict? A decline counts as negative.
  - number: 2
    domain: transport
    words: {unit: ride, news: [the loss of a major airline, the arrival of a major airline]}
    ranges: {price: [28, 55], quantity: [8000, 24000, 500], cost: [1.5, 4, 0.5]}
    setup: |
      Independent drivers compete to carry passengers from an airport, and the fare adjusts to clear the market.
      {% if level < 3 %}
      At a fare of P dollars, travelers want {{ curve }} rides a week. The weekly supply of rides is {{ supply }}.
      {% else %}
      The fare is {{ price|money }}, and travelers take {{ stock }} a week. Their demand is linear, with {{ fall }} fewer rides for each $1 increase.
      {% if is_fixed %}
      The airport limits the number of pickups per week, and that limit is being reached.
      {% else %}
      Drivers join or quit freely until none makes an economic profit, and all have the same constant cost per ride.
      {% endif %}
      {% endif %}
      Now {{ cause }} {{ moves }} weekly demand {{ by }}, whatever the fare.
      {% if level > 1 %}Because of fuel prices, the drivers' cost per ride {{ cost_moves }}{{ margin("the fare still exceeds it") }}.{% endif %}

      Once the market has adjusted, by how much has weekly spending on rides changed? Use a minus sign for a drop.
  - number: 3
    domain: farming
    role: agricultural economist
    words: {unit: ton, news: [the closing of a feedlot, the opening of a feedlot]}
    ranges: {price: [160, 260, 5], quantity: [20000, 60000, 1000], cost: [8, 20]}
    setup: |
      <Name> <advises> the many small hay growers of an isolated valley, who take the price as given.
      {% if level < 3 %}
      Local buyers purchase {{ curve }} tons a year when a ton costs P dollars. The growers' yearly supply is {{ supply }}.
      {% else %}
      The growers sell {{ stock }} a year at {{ price|money }} a ton. Buyers cut their purchases by {{ fall }} tons for each dollar that the price goes up.
      {% if is_fixed %}
      Every suitable field is already in hay and has no other use. Yields cannot be changed.
      {% else %}
      Equally good land lies idle, so any amount can be grown at the same cost per ton. Entry and exit keep economic profit at zero.
      {% endif %}
      {% endif %}
      <Name> <learns> that {{ cause }} {{ moves }} yearly demand {{ by }} at any given price.
      {% if level > 1 %}In addition, the cost of growing a ton {{ cost_moves }}{{ margin("remains far less than a ton sells for") }}.{% endif %}

      Find the signed change in the growers' yearly sales revenue, from the old equilibrium to the new one.
  - number: 4
    domain: farming
    words: {unit: bushel, news: [a health scare, a seafood craze]}
    ranges: {price: [45, 90], quantity: [10000, 40000, 1000], cost: [2, 7]}
    setup: |
      Clam farms along a coast sell their harvest in a perfectly competitive market.
      {% if level < 3 %}
      With P in dollars per bushel and Q in bushels per season, the demand curve for clams is {{ curve }}. The farms have a supply curve that is {{ supply }}.
      {% else %}
      A season's sales are {{ stock }}, at {{ price|money }} apiece. Along the straight demand curve, a $1 price cut adds {{ fall }} bushels.
      {% if is_fixed %}
      The state leases no new beds, and the existing beds always yield the same harvest.
      {% else %}
      New beds are open to all comers, and a bushel costs the same to raise however many farms there are. Farms enter or leave until they just break even.
      {% endif %}
      {% endif %}
      {{ cause|cap }} causes a parallel shift in demand that {{ moves }} the quantity demanded {{ by }} a season.
      {% if level > 1 %}At the same time, the farms' cost per bushel {{ cost_moves }}{{ margin("every bushel is still profitable") }}.{% endif %}

      How much does the equilibrium value of a season's sales change, counting a decrease as negative?
  - number: 5
    domain: tourism
    role: tourism officer
    words: {unit: trip, news: [a bad review in a travel magazine, a feature in a travel magazine]}
    ranges: {price: [70, 130, 5], quantity: [12000, 40000, 1000], cost: [4, 10]}
    setup: |
      <Name> <reports> on a river town where dozens of outfitters compete to sell individual rafting trips.
      {% if level < 3 %}
      Visitors book {{ curve }} trips a summer, P being the dollar price of a trip. On the outfitters' side, supply is {{ supply }}.
      {% else %}
      Visitors book {{ stock }} a summer at the market price of {{ price|money }}. Bookings respond linearly to the price, falling by {{ fall }} per dollar.
      {% if is_fixed %}
      The park service caps the number of trips, and the outfitters fill the cap every summer.
      {% else %}
      The river has room for any number of outfitters, all with one constant cost per trip. They come and go until economic profits vanish.
      {% endif %}
      {% endif %}
      This year, {{ cause }} {{ moves }} the number demanded at each price {{ by }}.
      {% if level > 1 %}Because of new insurance rates, the cost of running a trip {{ cost_moves }}{{ margin("is still comfortably covered by the price") }}.{% endif %}

      What signed change in the outfitters' combined summer revenue should <name> report for the new equilibrium?
  - number: 6
    domain: tourism
    words: {unit: night, news: [the closure of a nearby trail, the opening of a nearby trail]}
    ranges: {price: [24, 48], quantity: [15000, 45000, 1000], cost: [1.5, 3.5, 0.5]}
    setup: |
      Many small campgrounds around a lake rent out identical sites at a market-clearing nightly rate.
      {% if level < 3 %}
      Campers' demand over a season is {{ curve }}, with Q the nights booked and P the rate in dollars. The campgrounds' supply is {{ supply }}.
      {% else %}
      Over a season, campers pay {{ price|money }} a night for {{ stock }}. Each dollar added to the rate reduces bookings by {{ fall }} nights.
      {% if is_fixed %}
      The sites are full all season, and the rest of the shore is a protected wetland where no one may build.
      {% else %}
      Landowners can add or remove sites at will, at a constant cost per night that is the same for all. They do so until nobody gains by entering or leaving.
      {% endif %}
      {% endif %}
      At every rate, {{ cause }} then {{ moves }} demand {{ by }}.
      {% if level > 1 %}Separately, the cost of providing a site for a night {{ cost_moves }}{{ margin("it never comes close to the rate") }}.{% endif %}

      Calculate what campers spend in a season after the market adjusts, minus what they spent before.
  - number: 7
    domain: real_estate
    role: housing researcher
    words: {unit: apartment, news: [a factory closing, a factory opening]}
    ranges: {price: [800, 1400, 50], quantity: [24000, 60000, 1000], cost: [40, 100, 10]}
    setup: |
      <Name> <studies> a city in which competing landlords rent out identical apartments, with no rent control.
      {% if level < 3 %}
      At a monthly rent of P dollars, the number of apartments demanded is {{ curve }}. <Name> <treats> the housing supply as {{ supply }}.
      {% else %}
      Tenants occupy {{ stock }} at {{ price|money }} a month. For every $10 more in rent, they would want {{ 10 * fall }} fewer.
      {% if is_fixed %}
      No apartment is vacant, and the city allows neither new building nor conversion to other uses.
      {% else %}
      Apartments can be freely built or converted to other uses, and the full monthly cost of supplying one does not depend on how many there are. <Name> <compares> long-run equilibria.
      {% endif %}
      {% endif %}
      Suppose that {{ cause }} {{ moves }} demand {{ by }} at all rents.
      {% if level > 1 %}Suppose also that a landlord's monthly cost per apartment {{ cost_moves }}{{ margin("remains well under the rent") }}.{% endif %}

      By how many dollars does the total rent paid each month change? Give a reduction as a negative amount.
  - number: 8
    domain: real_estate
    words: {unit: locker, news: [a drop in college enrollment, a jump in college enrollment]}
    ranges: {price: [50, 95, 5], quantity: [3000, 9000, 100], cost: [3, 7]}
    setup: |
      The self-storage business in a college town is competitive, and all of its lockers are the same size.
      {% if level < 3 %}
      Customers rent {{ curve }} lockers if the monthly charge is P dollars. The industry's supply of lockers is {{ supply }}.
      {% else %}
      Customers rent {{ stock }} for {{ price|money }} a month each. Their demand curve is linear, and {{ fall }} more lockers are wanted for each dollar off the charge.
      {% if is_fixed %}
      Every locker is in use, and the council has permanently banned new ones.
      {% else %}
      There are no barriers to entry or exit, and every operator has the same constant monthly cost per locker. Consider only the long run.
      {% endif %}
      {% endif %}
      At any given charge, {{ cause }} {{ moves }} customers' demand {{ by }}.
      {% if level > 1 %}In the same year, the monthly cost of operating a locker {{ cost_moves }}{{ margin("continues to be lower than the charge") }}.{% endif %}

      What is the resulting change in the industry's monthly revenue, with a loss of revenue shown as negative?
  - number: 9
    pool: example
    domain: transport
    role: harbor master
    words: {unit: mooring, news: [a slump in boating, a boom in boating]}
    ranges: {price: [120, 240, 10], quantity: [3000, 7000, 100], cost: [6, 18]}
    setup: |
      <Name> <oversees> a large bay where many private owners rent out moorings as price takers.
      {% if level < 3 %}
      Boaters ask for {{ curve }} moorings when the rent is P dollars a month, and they face a supply that is {{ supply }}.
      {% else %}
      Boaters hold {{ stock }} at a rent of {{ price|money }} a month, and would give up {{ fall }} of them per dollar of extra rent.
      {% if is_fixed %}
      All moorings are occupied, and there is no room for another.
      {% else %}
      Anyone may lay or lift a mooring, and each costs the same per month. Owners do so until the economic profit is gone.
      {% endif %}
      {% endif %}
      Regardless of the rent, {{ cause }} {{ moves }} the number requested {{ by }}.
      {% if level > 1 %}Simultaneously, each mooring's monthly cost {{ cost_moves }}{{ margin("is always less than the rent") }}.{% endif %}

      Work out the owners' monthly receipts in the new equilibrium less those in the old.
  - number: 10
    pool: example
    domain: farming
    words: {unit: gallon, news: [a shift in tastes away from syrup, a shift in tastes toward syrup]}
    ranges: {price: [30, 55], quantity: [40000, 90000, 1000], cost: [1.5, 4, 0.5]}
    setup: |
      A region's maple syrup comes from hundreds of small producers, none of whom can affect the price.
      {% if level < 3 %}
      Annual demand in gallons is {{ curve }} for a price of P dollars, while annual supply is {{ supply }}.
      {% else %}
      Annual output is {{ stock }}, which sells for {{ price|money }} a gallon. Demand is linear, and shrinks by {{ fall }} gallons with each $1 rise.
      {% if is_fixed %}
      Every producer has a quota and fills it. The quotas never change.
      {% else %}
      Untapped maples abound, and newcomers can make syrup at the same constant cost as everyone else. Free entry and exit leave no economic profit.
      {% endif %}
      {% endif %}
      Later, {{ cause }} {{ moves }} annual demand {{ by }} at each possible price.
      {% if level > 1 %}For unrelated reasons, the cost of making a gallon {{ cost_moves }}{{ margin("the price stays above it") }}.{% endif %}

      Compute the change in producers' equilibrium revenue per year, which is negative if revenue shrinks.
