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
      <Name> <is> studying a tract of uniform cropland that is rented out by the year. The farms that bid for it have no other land and belong to {{ groups|length|word }} cooperatives, each of which gets its own price for grain. Farms in a cooperative are identical.
      Each farm maximizes profit, taking its price and the rent as given, and rent is its only variable cost.
      {% if level < 3 %}
      The tract covers {{ stock }} and has no other use. The table gives one farm's yearly {{ shown }} on x acres.
      {% else %}
      The tract's three owners hold {{ held(0) }}, {{ held(1) }} and {{ held(2) }}, and will accept any positive rent. A farm's yearly marginal product, in bushels per acre, falls linearly with its acreage.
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
      Hay growers buy irrigation water on a competitive exchange. Water is the only variable input, and each grower maximizes profit at the hay price in the grower's district. Within a district, all growers are alike.
      {% if level < 3 %}
      This season's water supply is fixed at {{ stock }}. The last column of the table gives the {{ shown }} of a grower who applies x acre-feet.
      {% else %}
      All the water comes from three reservoirs, whose supplies this season are fixed at {{ held(0) }}, {{ held(1) }} and {{ held(2) }}. Each grower's marginal product of water, in bales per acre-foot, is linear in the amount applied.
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
      <Name> <oversees> a bay whose seabed is leased to oyster growers, in plots of any size. Growers who sell under the same brand have the same technology and receive the same price. All growers are profit-maximizing price takers,
      and rent is the only cost that varies with plot size.
      {% if level < 3 %}
      The bay has {{ stock }} of seabed, all of which will be leased. The table shows a single grower's annual {{ shown }} with x acres.
      {% else %}
      The state offers {{ held(0) }}, the town {{ held(1) }} and a land trust {{ held(2) }}, at whatever rent the market sets. All of this seabed is equally good. For each grower, the annual marginal product in bushels per acre declines linearly with plot size.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      At the competitive rent, how many acres should <name> expect each {{ chosen() }} grower to lease?
      {% else %}
      What annual rent per acre should <name> expect in a competitive equilibrium?
      {% endif %}
  - number: 4
    domain: aquaculture
    words: {firm: farm, good: crate, heading: Village, names: [Belmar, Coralin, Delmora], mark: 10}
    ranges: {price: [20, 40], rent: [300, 600, 20], amount: [10, 40]}
    setup: |
      Fish farms from {{ groups|length|word }} villages bid for space in a sheltered lagoon. Farms from the same village are identical, and the fish prices in the table are net of every cost except rent. Each farm is a price taker and maximizes its profit.
      {% if level < 3 %}
      The supply of space is perfectly inelastic at {{ stock }}. The formulas give the yearly {{ shown }} of a farm that occupies x acres.
      {% else %}
      The lagoon's three owners hold {{ held(0) }}, {{ held(1) }} and {{ held(2) }}, and will accept any positive rent. All of the space is equally good. At each farm, the marginal product of space, in crates per acre per year, is linear in the area occupied.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      Find the acreage that each farm from {{ chosen() }} occupies at the market-clearing rent.
      {% else %}
      Find the market-clearing annual rent per acre.
      {% endif %}
  - number: 5
    domain: rangeland_and_forest
    role: appraiser
    words: {firm: rancher, good: pound, heading: County, names: [Benton, Custer, Dawson], mark: 100, decimals: 2}
    ranges: {price: [1.5, 2.9, 0.1], rent: [25, 50], amount: [120, 400, 20]}
    setup: |
      <Name> <is> assessing a plateau used for summer grazing. Profit-maximizing cattle ranchers rent pasture there in a competitive market. A rancher's output is the weight that the herd gains over the summer, and rent is the only variable cost. Ranchers from the same county are identical, but herds and grazing methods differ between counties.
      {% if level < 3 %}
      All {{ stock }} of the plateau are offered at any positive rent. The table shows the {{ shown }} of one rancher with x acres of pasture.
      {% else %}
      The plateau belongs to three landlords, who own {{ held(0) }}, {{ held(1) }} and {{ held(2) }} and have no other use for the land. All of the pasture is equally good. For every rancher, the marginal product of pasture, in pounds per acre, is a linear function of the area grazed.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      How many acres should <name> expect one {{ chosen() }} County rancher to rent in equilibrium?
      {% else %}
      What should <name> report as the equilibrium rent per acre for the summer?
      {% endif %}
  - number: 6
    domain: rangeland_and_forest
    words: {firm: producer, good: gallon, heading: Town, names: [Alder, Brookfield, Corwin], mark: 10}
    ranges: {price: [30, 58, 2], rent: [150, 300, 10], amount: [15, 60, 5]}
    setup: |
      Syrup producers lease tapping rights in a maple forest each spring. Producers from the same town are identical, but tapping equipment differs between towns. The syrup prices shown are net of all costs except the lease. Each producer leases the most profitable area, taking the syrup price and the lease rate as given.
      {% if level < 3 %}
      The forest contains {{ stock }}, all of which its owners will lease at any positive rate. The table gives a producer's {{ shown }} for the spring, where x is the number of acres tapped.
      {% else %}
      The forest consists of three equally good tracts, covering {{ held(0) }}, {{ held(1) }} and {{ held(2) }}. Their owners will accept any positive lease rate. A producer's marginal product, measured in gallons per acre, drops linearly with the area tapped.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      At the equilibrium lease rate, how many acres does a producer from {{ chosen() }} tap?
      {% else %}
      What is this spring's equilibrium lease rate, in dollars per acre?
      {% endif %}
  - number: 7
    domain: manufacturing
    role: market organizer
    words: {firm: studio, good: piece, unit: hour, units: hours, heading: Guild, names: [Northside, Riverside, Hilltop], mark: 10}
    ranges: {price: [14, 28], rent: [30, 60, 2], amount: [12, 40]}
    setup: |
      <Name> <runs> a monthly auction of furnace time for a town's glass studios. The studios belong to {{ groups|length|word }} guilds, and studios in the same guild are identical. Each studio takes the hourly rate as given and books the hours that maximize its profit. The prices per piece below are net of all costs except furnace time.
      {% if level < 3 %}
      There are {{ stock }} to sell, with no reserve price. The table lists a studio's monthly {{ shown }} when it books x hours.
      {% else %}
      This month, three furnace owners offer {{ held(0) }}, {{ held(1) }} and {{ held(2) }}, with no reserve price. A studio's marginal product, in pieces per hour, decreases linearly with the hours that it books in the month.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      If <name> <sets> the hourly rate that clears the market, how many hours does each {{ chosen() }} studio book?
      {% else %}
      What hourly rate should <name> set to clear the market?
      {% endif %}
  - number: 8
    domain: manufacturing
    words: {firm: workshop, good: casting, unit: megawatt-hour, units: megawatt-hours, heading: Industrial park, names: [Eastgate, Westgate, Southgate], mark: 20, decimals: 2}
    ranges: {price: [6, 12, 0.5], rent: [90, 180, 10], amount: [20, 80, 5]}
    setup: |
      On an isolated grid, a fixed amount of hydropower is available to metal workshops each month. The workshops buy this power in a perfectly competitive market. Workshops in the same industrial park have the same technology and output price. Prices per casting are net of all costs except power.
      {% if level < 3 %}
      The monthly supply is {{ stock }}, which cannot be stored. Every workshop maximizes profit. The table gives the monthly {{ shown }} of a workshop that uses x megawatt-hours.
      {% else %}
      Three dams supply {{ held(0) }}, {{ held(1) }} and {{ held(2) }} a month. The power costs nothing to generate and cannot be stored. Every workshop maximizes profit, and its marginal product in castings per megawatt-hour is linear in its monthly power use.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      How many megawatt-hours go to each workshop in {{ chosen() }} when this market is in equilibrium?
      {% else %}
      What is the market-clearing price per megawatt-hour, in dollars?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: broker
    words: {firm: vineyard, good: case, heading: Label, names: [Lakeview, Oakridge, Stonehill], mark: 5}
    ranges: {price: [50, 100, 5], rent: [2000, 4000, 100], amount: [8, 30]}
    setup: |
      <Name> <arranges> leases in a wine region whose boundaries are set by law. Vineyards selling under one label are identical. Each chooses its area for the greatest profit at given prices, and the prices per case are net of all costs other than rent.
      {% if level < 3 %}
      The region's {{ stock }} are leased out whatever the rent. One vineyard's {{ shown }} per year from x acres is as follows.
      {% else %}
      The region's three proprietors lease out their {{ held(0) }}, {{ held(1) }} and {{ held(2) }} whatever the rent. All of the land is equally good. One vineyard's marginal product, in cases per acre each year, diminishes linearly with its area.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      Calculate how many acres each {{ chosen() }} vineyard leases at the competitive rent.
      {% else %}
      Calculate the competitive annual rent per acre that <name> should quote.
      {% endif %}
  - number: 10
    pool: example
    domain: manufacturing
    words: {firm: producer, good: ton, heading: Port, names: [Marsa, Salina, Tavira], mark: 5}
    ranges: {price: [50, 100, 5], rent: [500, 1000, 50], amount: [8, 30]}
    setup: |
      Salt producers rent evaporation pans on a tidal flat, and have no other variable input. Producers who ship through the same port are alike. Every producer takes prices as given and maximizes profit.
      {% if level < 3 %}
      The pans cover {{ stock }} and have no other use. With x acres, a producer has the following {{ shown }} in a season.
      {% else %}
      The pans are equally good and have no other use. They belong to three estates, which own {{ held(0) }}, {{ held(1) }} and {{ held(2) }}. A producer's marginal product, in tons per acre per season, falls linearly with the area rented.
      {% endif %}

      {{ schedule() }}

      {% if level == 2 %}
      Determine the equilibrium number of acres rented by a producer who ships through {{ chosen() }}.
      {% else %}
      Determine the season's equilibrium rent for one acre of pans.
      {% endif %}
