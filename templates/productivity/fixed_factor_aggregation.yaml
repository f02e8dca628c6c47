# Groups of identical `firm`s, called by `names` under the `heading`, rent a factor counted in `unit`s and make goods
# counted in `good`s. Level 3 gives marginal products at zero and at `mark`, which is no more than the least `amount`.
include: [../micro/_numbers.yaml]
macros:
  stock: "{{ holdings[0] }} {{ units }}"
  held(owner): "{{ holdings[owner] }} {{ units }}"
  chosen(): "{{ names[asked] }}"
  schedule(): |
    | {{ heading }} | {{ firm|cap }}s | Price per {{ good }} | {% if level == 1 %}Marginal product ({{ good }}s per {{ unit }}){% elif level == 2 %}Output ({{ good }}s){% else %}Marginal product at 0 {{ units }} | Marginal product at {{ mark }} {{ units }}{% endif %} |
    | --- | --- | --- | --- |{{ ' --- |' if level == 3 else '' }}
    {% for group in groups %}
    | {{ names[loop.index0] }} | {{ group.firms }} | {{ padded(group.price, decimals) }} | {% if level == 1 %}{{ group.product.first_slope }} - {{ 2 * group.product.bend if 2 * group.product.bend != 1 else '' }}x{% elif level == 2 %}{{ group.product.formula("x") }}{% else %}{{ group.product.first_slope }} | {{ group.product.slope(mark) }}{% endif %} |
    {% endfor %}
  shown: "{{ 'marginal product' if level == 1 else 'output' }}"

types:
  default:
    question: "Round to {{ 'two decimal places' if level == 2 else 'the nearest cent' }}."
    option: "{{ option|places(2) if level == 2 else option|places(2)|money }}"
    explanation: |
      At each {{ firm }}'s best amount x, the output price times the marginal product equals the factor's price, R.
      {% for group in groups %}
      For {{ names[loop.index0] }}, {{ group.price }} × ({{ group.product.first_slope }} - {{ 2 * group.product.bend }}x) = R, so the {{ group.firms }} {{ firm }}s together demand about
      {{ group.response|sig(5) }} × ({{ group.choke }} - R) {{ units }}, or nothing if R is above {{ group.choke|money }}.
      {% endfor %}
      Total demand equals the stock of {{ holdings[0] + holdings[1] + holdings[2] if level == 3 else holdings[0] }} {{ units }} at R ≈ {{ problem.rent|places(4 if level == 2 else 2)|money }}.
      {% for group in groups %}
      {% if group.choke < problem.rent %}
      At that price, the {{ names[loop.index0] }} group is priced out.
      {% endif %}
      {% endfor %}
      {% if level == 2 %}
      Putting this R into the condition for {{ chosen() }} gives x ≈ {{ answer }}.
      {% endif %}

defaults:
  words: {unit: acre, units: acres, decimals: 0}

stories:
  - number: 1
    domain: agriculture
    role: land agent
    words: {firm: farm, good: bushel, heading: Cooperative, names: [Elmwood, Fairview, Granton], mark: 50, decimals: 2}
    ranges: {price: [4, 8, 0.25], rent: [180, 320, 10], amount: [60, 200, 10]}
    setup: |
      <Name> <works> in a river basin where all cropland is rented by the year. The farms belong to {{ groups|length|word }} cooperatives, each of which gets its own price for grain. Farms in a cooperative are identical,
      maximize profit taking prices and the rent as given, and have no other cost that varies with acreage.
      {% if level < 3 %}
      The basin has {{ stock }}, with no other use. The table gives one farm's yearly {{ shown }} on x acres.
      {% else %}
      A trust owns {{ held(0) }}, a college {{ held(1) }} and a family the remaining {{ held(2) }}, and each will accept any positive rent. A farm's marginal product, in bushels per acre, falls in a straight line as it rents more.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      When the land market clears, how many acres should <name> expect each {{ chosen() }} farm to rent?
      {% else %}
      What yearly rent per acre should <name> expect to clear the land market?
      {% endif %}
  - number: 2
    domain: agriculture
    words: {firm: grower, good: bale, unit: acre-foot, units: acre-feet, heading: District, names: [Mesa, Canyon, Butte], mark: 20, decimals: 2}
    ranges: {price: [8, 16, 0.5], rent: [80, 160, 5], amount: [30, 120, 5]}
    setup: |
      Hay growers buy irrigation water on a competitive exchange. Water is their only variable input, and they maximize profit at the hay price of their own district. Within a district, all growers are alike.
      {% if level < 3 %}
      This season's water supply is fixed at {{ stock }}. Below, x is the acre-feet that one grower applies, and the last column is that grower's {{ shown }}.
      {% else %}
      All the water comes from three reservoirs, which hold {{ held(0) }}, {{ held(1) }} and {{ held(2) }} and must be emptied this season. Each grower's marginal product of water, in bales per acre-foot, is linear in the amount applied.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      In equilibrium, how many acre-feet does one grower in the {{ chosen() }} district buy?
      {% else %}
      What is the equilibrium price of an acre-foot of water on the exchange?
      {% endif %}
  - number: 3
    domain: aquaculture
    role: harbor commissioner
    words: {firm: grower, good: bushel, heading: Brand, names: [Gull Rock, Seal Point, Tern Cove], mark: 5}
    ranges: {price: [40, 80, 2], rent: [600, 1200, 50], amount: [6, 20]}
    setup: |
      <Name> <oversees> a bay whose seabed is leased to oyster growers, in plots of any size. Growers who sell under the same brand have the same technology and price. They are profit-maximizing price takers,
      and the lease is the only cost of a larger plot.
      {% if level < 3 %}
      Exactly {{ stock }} are suitable, and all will be leased. A single grower's annual {{ shown }} with x acres is shown here.
      {% else %}
      The state offers {{ held(0) }}, the town {{ held(1) }} and a land trust {{ held(2) }}, all equally good, for whatever they will bring. For each grower, the marginal product in bushels per acre declines at a constant rate with plot size.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      <Name> <lets> competition set the rent. How many acres does a {{ chosen() }} grower end up leasing?
      {% else %}
      <Name> <lets> competition set the rent. What does an acre lease for per year?
      {% endif %}
  - number: 4
    domain: aquaculture
    words: {firm: farm, good: crate, heading: Village, names: [Belmar, Coralin, Delmora], mark: 10}
    ranges: {price: [20, 40], rent: [300, 600, 20], amount: [10, 40]}
    setup: |
      Fish farms from {{ groups|length|word }} villages bid for space in a sheltered lagoon. A village's farms are all the same, and the prices listed are net of every cost except rent. No farm is big enough to affect a price, and each seeks the highest profit.
      {% if level < 3 %}
      The lagoon's {{ stock }} are supplied perfectly inelastically. The formulas give the yearly {{ shown }} of a farm that occupies x acres.
      {% else %}
      Three clans own the lagoon, holding {{ held(0) }}, {{ held(1) }} and {{ held(2) }}, and they supply it perfectly inelastically. The marginal product of space at any one farm, in crates per acre a year, follows a straight line through the two values listed.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      Find the acreage that each farm from {{ chosen() }} occupies at the market-clearing rent.
      {% else %}
      Find the annual rent per acre at which the farms demand exactly the whole lagoon.
      {% endif %}
  - number: 5
    domain: rangeland_and_forest
    role: appraiser
    words: {firm: rancher, good: pound, heading: County, names: [Benton, Custer, Dawson], mark: 100, decimals: 2}
    ranges: {price: [1.5, 2.9, 0.1], rent: [25, 50], amount: [120, 400, 20]}
    setup: |
      <Name> <is> assessing a plateau used for summer grazing. Cattle ranchers rent pasture there competitively to maximize profit, and their output is the weight that their herds gain. Ranchers differ only by county, and grazing costs them nothing but the rent.
      {% if level < 3 %}
      The plateau's area is {{ stock }}, all of it for rent at any price. Here is the {{ shown }} of a rancher who grazes x acres.
      {% else %}
      Three landlords divide the plateau, with {{ held(0) }}, {{ held(1) }} and {{ held(2) }}, and none has another use for the grass. For every rancher, the marginal product of pasture, in pounds per acre, is a linear function of the area grazed.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      What should <name> put down as the equilibrium acreage of one {{ chosen() }} County rancher?
      {% else %}
      What should <name> put down as the equilibrium rent on an acre for the summer?
      {% endif %}
  - number: 6
    domain: rangeland_and_forest
    words: {firm: producer, good: gallon, heading: Town, names: [Alder, Brookfield, Corwin], mark: 10}
    ranges: {price: [30, 58, 2], rent: [150, 300, 10], amount: [15, 60, 5]}
    setup: |
      Syrup producers lease tapping rights in a maple forest each spring. Producers from one town are identical and receive the price shown, after processing costs. Each leases the most profitable area, treating that price and the lease rate as fixed.
      {% if level < 3 %}
      The forest contains {{ stock }}, and its owners would rather lease them at any rate than leave them untapped. In the table, a producer's {{ shown }} depends on x, the acres tapped.
      {% else %}
      The forest consists of three tracts of equal quality, of {{ held(0) }}, {{ held(1) }} and {{ held(2) }}, whose owners will lease at any rate. A producer's marginal product, measured in gallons per acre, drops linearly with the area tapped.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      Once the lease rate has equated demand and supply, how many acres does a producer from {{ chosen() }} tap?
      {% else %}
      Which lease rate, in dollars per acre, equates demand and supply this spring?
      {% endif %}
  - number: 7
    domain: manufacturing
    role: market organizer
    words: {firm: studio, good: piece, unit: hour, units: hours, heading: Guild, names: [Northside, Riverside, Hilltop], mark: 10}
    ranges: {price: [14, 28], rent: [30, 60, 2], amount: [12, 40]}
    setup: |
      <Name> <runs> a monthly auction of furnace time for a town's glass studios. The studios in each guild are alike. Each studio takes the hourly rate as given and books the hours that maximize its profit. The prices below are net of materials and labor.
      {% if level < 3 %}
      There are {{ stock }} to sell, with no reserve price. The table lists a studio's monthly {{ shown }} when it books x hours.
      {% else %}
      Three furnace owners put up {{ held(0) }}, {{ held(1) }} and {{ held(2) }}, with no reserve price. A studio's marginal product, in pieces per hour, decreases along a straight line as it books more time.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      If <name> <sets> the one rate at which the bookings just fill the time, how many hours does each {{ chosen() }} studio book?
      {% else %}
      What single hourly rate should <name> set so that the bookings just fill the time?
      {% endif %}
  - number: 8
    domain: manufacturing
    words: {firm: workshop, good: casting, unit: megawatt-hour, units: megawatt-hours, heading: Industrial park, names: [Eastgate, Westgate, Southgate], mark: 20, decimals: 2}
    ranges: {price: [6, 12, 0.5], rent: [90, 180, 10], amount: [20, 80, 5]}
    setup: |
      On an isolated grid, a fixed amount of hydropower is left each month for metal workshops. The workshops buy it in a perfectly competitive market, and their other costs are fixed. All those in an industrial park share one technology and one output price.
      {% if level < 3 %}
      The amount left is {{ stock }}, which cannot be stored. A profit-maximizing workshop that uses x megawatt-hours has the {{ shown }} below.
      {% else %}
      Three dams contribute {{ held(0) }}, {{ held(1) }} and {{ held(2) }}, which cost nothing and cannot be stored. Every workshop maximizes profit, and its marginal product in castings per megawatt-hour is linear in its power use.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      How many megawatt-hours go to each workshop in {{ chosen() }} when this market is in equilibrium?
      {% else %}
      How many dollars does a megawatt-hour cost when this market is in equilibrium?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: broker
    words: {firm: vineyard, good: case, heading: Label, names: [Lakeview, Oakridge, Stonehill], mark: 5}
    ranges: {price: [50, 100, 5], rent: [2000, 4000, 100], amount: [8, 30]}
    setup: |
      <Name> <arranges> leases in a wine region whose boundaries are set by law. Vineyards selling under one label are identical. Each chooses its area for the greatest profit at given prices, and the prices per case already deduct all costs other than land.
      {% if level < 3 %}
      The region's {{ stock }} are leased out whatever the rent. One vineyard's {{ shown }} per year from x acres is as follows.
      {% else %}
      The region's three proprietors lease out their {{ held(0) }}, {{ held(1) }} and {{ held(2) }} whatever the rent. One vineyard's marginal product, in cases per acre each year, diminishes linearly with its area.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      Calculate how many acres <name> will lease to each {{ chosen() }} vineyard at the competitive rent.
      {% else %}
      Calculate the competitive rent that <name> will quote for an acre for one year.
      {% endif %}
  - number: 10
    pool: example
    domain: manufacturing
    words: {firm: producer, good: ton, heading: Port, names: [Marsa, Salina, Tavira], mark: 5}
    ranges: {price: [50, 100, 5], rent: [500, 1000, 50], amount: [8, 30]}
    setup: |
      Salt producers rent evaporation pans on a tidal flat, and have no other variable input. Producers who ship through the same port are alike. They compete as price takers, each aiming for maximum profit.
      {% if level < 3 %}
      The pans total {{ stock }} and are good for nothing else. With x acres, a producer has the following {{ shown }} in a season.
      {% else %}
      The pans are good for nothing else. They belong to three estates, which have {{ held(0) }}, {{ held(1) }} and {{ held(2) }}. The graph of a producer's marginal product, in tons per acre, against the area rented is a straight line.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      Determine the equilibrium number of acres rented by a producer who ships through {{ chosen() }}.
      {% else %}
      Determine the season's equilibrium rent for one acre of pans.
      {% endif %}
