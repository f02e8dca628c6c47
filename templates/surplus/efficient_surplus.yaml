# A divisible good, sold by the `unit`. At level 3 each unit does others a `spillover` of harm or benefit. `volume` is
# the whole market's, and `order` is one trader's at level 2.
include: [../micro/_numbers.yaml, _dollars.yaml]
macros:
  demanded(): Qd = {{ demand.formula("P") }}
  supplied(): Qs = {{ supply.formula("P") }}
  lot(size): "{{ size|count(unit, units) }}"
  each_at(amount): "{{ amount|money }} {{ unit|a }}"
  fewer(): "{{ lot(-demand.slope) }}"
  more(): "{{ lot(supply.slope) }}"
  effect(): "{{ (harm if harm > 0 else -harm)|money }}"
  tables(): >-
    {{ table([buyer, "Maximum demand (" ~ units ~ ")", "Value per " ~ unit], rows[0]) }}
    {{ table([seller, "Capacity (" ~ units ~ ")", "Cost per " ~ unit], rows[1]) }}
  gain(trade): "{{ trade.quantity }} × ({{ trade.value|money }} - {{ trade.cost|money }})"

types:
  default:
    question: "{% if level != 2 %}Ignore income effects. {% endif %}Round to three significant figures."
    option: "{{ option|sig|money }}"
    explanation: |
      {% if level == 2 %}
      Match the highest values with the lowest costs, and stop once the next {{ unit }} would cost at least as much as it is worth. The gains are
      {{ trades|each(gain)|listing }}, which add up to {{ surplus|money }}. To three significant figures, that is {{ answer }}.
      {% else %}
      {% if level == 3 %}
      The description gives {{ demanded() }} and {{ supplied() }}.
      {% endif %}
      The first {{ unit }} is worth {{ dollars(demand.zero_price) }} to buyers and costs sellers {{ dollars(supply.zero_price) }}.
      {% if level == 3 %}
      With the {{ spillover }} of {{ effect() }} to others, its net gain is {{ dollars(spread - harm) }}.
      {% else %}
      Its net gain is {{ dollars(spread) }}.
      {% endif %}
      The net gain falls in a straight line, and reaches zero at a quantity of {{ roughly(best.quantity) }}. The greatest total surplus is half of that
      quantity times the net gain on the first {{ unit }}, or {{ answer }} to three significant figures.
      {% endif %}

stories:
  - number: 1
    domain: construction
    role: county economist
    words: {unit: ton, units: tons, buyer: builder, seller: quarry, spillover: harm}
    ranges: {price: [18, 34], volume: [800, 3000, 50], order: [100, 600, 10]}
    setup: |
      <Name> <is> studying the local market for crushed stone.
      {% if level == 1 %}
      Builders demand {{ demanded() }} tons a week and competitive quarries supply {{ supplied() }}, where P is the price in dollars per ton. Nobody else is affected by the trade.
      {% elif level == 2 %}
      This week there are four builders and four quarries. Any quarry can supply any builder, and each party can trade any amount up to its limit below. The trade affects no third parties.
      {{ tables() }}
      {% else %}
      The competitive market now clears at {{ each_at(price) }}, with {{ lot(volume) }} sold a week. Demand and supply are both linear: each $1 rise in price lowers
      builders' quantity demanded by {{ fewer() }} and raises quarries' quantity supplied by {{ more() }}. Every ton sold also does {{ effect() }} of damage to public roads. Neither builders nor quarries pay for the damage.
      {% endif %}

      {% if level == 3 %}
      If the quantity can be set at any level, what is the greatest weekly total surplus of builders and quarries, net of road damage?
      {% else %}
      What is the greatest total surplus that builders and quarries together can achieve in a week?
      {% endif %}
  - number: 2
    domain: construction
    words: {unit: cubic yard, units: cubic yards, buyer: contractor, seller: plant, spillover: harm}
    ranges: {price: [110, 170, 5], volume: [1200, 4000, 100], order: [100, 500, 10]}
    setup: |
      A regional planning board is studying the market for ready-mix concrete.
      {% if level == 1 %}
      At P dollars per cubic yard, weekly demand from contractors is {{ demanded() }} and weekly supply from price-taking plants is {{ supplied() }}, both in cubic yards. There are no externalities.
      {% elif level == 2 %}
      The tables show contractors' demands and plants' capacities for next week. All plants make the same concrete, and their costs include delivery.
      Orders can be split or partly filled. There are no externalities.
      {{ tables() }}
      {% else %}
      Price-taking plants currently sell {{ lot(volume) }} a week at the equilibrium price of {{ each_at(price) }}. The market's demand and supply curves are linear. For every dollar that the price rises,
      the quantity that contractors demand falls by {{ fewer() }} and the quantity that plants supply rises by {{ more() }}. Carbon emissions and air pollution from making the concrete impose an uncompensated cost of {{ effect() }} per cubic yard on the public.
      {% endif %}

      {% if level == 3 %}
      Counting contractors, plants and the public, how large is one week's total surplus at the socially efficient quantity?
      {% else %}
      Counting both contractors and plants, how large is one week's total surplus under an efficient allocation?
      {% endif %}
  - number: 3
    domain: agriculture
    role: water manager
    words: {unit: acre-foot, units: acre-feet, buyer: grower, seller: well owner, spillover: harm}
    ranges: {price: [60, 140, 5], volume: [1500, 5000, 100], order: [100, 700, 10]}
    setup: |
      <Name> <is> evaluating a valley's market for irrigation water, in which well owners sell to growers.
      {% if level == 1 %}
      Over a season, growers' demand is {{ demanded() }} and well owners' competitive supply is {{ supplied() }}. Quantities are in acre-feet, and P is in dollars per acre-foot. Pumping has no effect on third parties.
      {% elif level == 2 %}
      A canal links all the wells to all the farms at no cost. Each party can trade any volume up to the seasonal maximum listed below. Pumping has no effect on third parties.
      {{ tables() }}
      {% else %}
      Under competition, {{ lot(volume) }} change hands each season at {{ each_at(price) }}. Demand and supply are linear: each $1 rise in price lowers the quantity demanded by {{ fewer() }}
      and raises the quantity supplied by {{ more() }}. Pumping draws down a nearby river, and each acre-foot costs a downstream fishery {{ effect() }}. The traders ignore this loss.
      {% endif %}

      {% if level == 3 %}
      At the socially efficient level of pumping, what is the season's total surplus, net of the fishery's loss?
      {% else %}
      Find the largest possible sum of the growers' and well owners' gains from trade for the season.
      {% endif %}
  - number: 4
    domain: agriculture
    words: {unit: bushel, units: bushels, buyer: farm, seller: dealer, spillover: benefit}
    ranges: {price: [18, 32], volume: [1000, 4000, 50], order: [100, 600, 10]}
    setup: |
      Farms in a watershed plant rye as a cover crop each fall, and buy the seed from dealers. A conservation agency is estimating the gains from this market.
      {% if level == 1 %}
      When a bushel costs P dollars, the farms want {{ demanded() }} bushels, and the dealers, who take the price as given, offer {{ supplied() }} bushels. Count only the farms' and dealers' gains.
      {% elif level == 2 %}
      The tables give the figures for one fall. The seed is all alike, and a farm may buy any amount up to its maximum and split its purchases among dealers. Count only the farms' and dealers' gains.
      {{ tables() }}
      {% else %}
      Without intervention, the competitive market clears at {{ lot(volume) }} and a price of {{ each_at(price) }}. Supply and demand are linear. A $1 increase in price would reduce the quantity demanded by {{ fewer() }}
      and increase the quantity supplied by {{ more() }}. By reducing runoff, each bushel planted saves the town's water utility {{ effect() }}. The farms are not paid for this benefit.
      {% endif %}

      {% if level == 3 %}
      Including the utility's savings, what is one fall's total surplus if the socially optimal amount of seed is planted?
      {% else %}
      What is the maximum total surplus that one fall's sales of seed can generate?
      {% endif %}
  - number: 5
    domain: energy
    role: policy analyst
    words: {unit: ton, units: tons, buyer: factory, seller: mine, spillover: harm}
    ranges: {price: [60, 120, 2], volume: [1500, 5000, 100], order: [200, 900, 25]}
    setup: |
      <Name> <is> preparing a briefing on a district where small mines sell coal to factories.
      {% if level == 1 %}
      The monthly demand curve is {{ demanded() }} and the mines' competitive supply curve is {{ supplied() }}, for quantities in tons and a price of P dollars a ton. The briefing leaves pollution aside.
      {% elif level == 2 %}
      The figures below are monthly. All the coal is of one grade, shipping is free, and each party can trade any tonnage up to its maximum. The briefing leaves pollution aside.
      {{ tables() }}
      {% else %}
      In the competitive equilibrium, factories burn {{ lot(volume) }} a month and pay {{ each_at(price) }}. Demand and supply are straight lines. With each one-dollar increase in price,
      the factories' quantity demanded falls by {{ fewer() }} and the mines' quantity supplied rises by {{ more() }}. The smoke from each ton burned causes {{ effect() }} in health costs for the public.
      {% endif %}

      {% if level == 3 %}
      What is monthly total surplus, net of the health costs, at the socially efficient level of coal use?
      {% else %}
      What is the highest attainable sum of consumer and producer surplus per month?
      {% endif %}
  - number: 6
    domain: energy
    words: {unit: ton, units: tons, buyer: greenhouse, seller: forestry crew, spillover: benefit}
    ranges: {price: [30, 60], volume: [1000, 4000, 50], order: [100, 600, 10]}
    setup: |
      Forestry crews chip dead trees and sell the chips to greenhouses as heating fuel. The state forester wants to know how much surplus this trade could create each winter.
      {% if level == 1 %}
      At a price of P dollars a ton, greenhouses demand {{ demanded() }} tons per winter. The crews are price takers and supply {{ supplied() }} tons. Assume no externalities.
      {% elif level == 2 %}
      The tables give the figures for one winter. Loads can be of any size, and every crew can deliver to every greenhouse at the cost shown. Assume no externalities.
      {{ tables() }}
      {% else %}
      In competitive equilibrium, {{ lot(volume) }} are sold per winter at {{ each_at(price) }}. The demand and supply curves are linear. Each $1 rise in the price of chips raises the quantity supplied by {{ more() }}
      and lowers the quantity demanded by {{ fewer() }}. Each ton removed lowers the risk of wildfire, a benefit worth {{ effect() }} to nearby homeowners, who do not pay for it.
      {% endif %}

      {% if level == 3 %}
      Calculate the combined surplus of greenhouses, crews and homeowners in a winter when the socially efficient tonnage is traded.
      {% else %}
      Calculate the combined surplus of greenhouses and crews in a winter when chips are allocated efficiently.
      {% endif %}
  - number: 7
    domain: services
    role: town manager
    words: {unit: hour, units: hours, buyer: landlord, seller: tree service, spillover: benefit}
    ranges: {price: [60, 110, 2], volume: [1000, 3500, 50], order: [40, 240, 5]}
    setup: |
      <Name> <is> looking into the market for pruning, in which landlords hire tree services by the hour.
      {% if level == 1 %}
      At an hourly rate of P dollars, landlords demand {{ demanded() }} hours a month. The tree services are price takers and offer {{ supplied() }} hours. All benefits and costs fall on these two groups.
      {% elif level == 2 %}
      The tree services do equally good work. The tables show monthly demands and capacities. A landlord can hire any number of hours up to the maximum shown and divide the work among services. All benefits and costs fall on these two groups.
      {{ tables() }}
      {% else %}
      At the competitive equilibrium rate of {{ each_at(price) }}, landlords hire {{ lot(volume) }} of work a month. Demand and supply are linear in the hourly rate. Each $1 increase lowers the quantity demanded by {{ fewer() }}
      and raises the quantity supplied by {{ more() }}. Pruning also prevents power outages, an external benefit to neighbors of {{ effect() }} per hour of work.
      {% endif %}

      {% if level == 3 %}
      With the neighbors' benefit included, what is monthly total surplus at the socially optimal amount of pruning?
      {% else %}
      What is the maximum monthly total surplus of landlords and tree services?
      {% endif %}
  - number: 8
    domain: services
    words: {unit: ton, units: tons, buyer: shipper, seller: carrier, spillover: harm}
    ranges: {price: [24, 50], volume: [1000, 4000, 50], order: [100, 600, 20]}
    setup: |
      Shippers hire carriers to truck freight between a port and an inland depot. The port authority is measuring the potential gains from trade on this route.
      {% if level == 1 %}
      Daily demand for trucking, in tons, is {{ demanded() }} at a rate of P dollars a ton. Perfectly competitive carriers supply {{ supplied() }}. Disregard any effects on other people.
      {% elif level == 2 %}
      The shippers' daily demands and the carriers' daily capacities appear below. A shipper can send any tonnage up to its maximum and divide its freight among carriers. Disregard any effects on other people.
      {{ tables() }}
      {% else %}
      The market is perfectly competitive, and clears at {{ lot(volume) }} a day and a rate of {{ each_at(price) }}. Shippers' demand and carriers' supply are linear. Each $1 rise in the rate
      lowers the quantity demanded by {{ fewer() }} a day and raises the quantity supplied by {{ more() }} a day. Each ton hauled imposes {{ effect() }} in noise and congestion costs on people along the route.
      {% endif %}

      {% if level == 3 %}
      Taking these external costs into account, what is the maximum total surplus per day?
      {% else %}
      What is the largest combined surplus that shippers and carriers can obtain in a day?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: extension agent
    words: {unit: cubic yard, units: cubic yards, buyer: orchard, seller: supplier, spillover: benefit}
    ranges: {price: [24, 44], volume: [800, 3000, 50], order: [80, 400, 10]}
    setup: |
      <Name> <is> estimating the potential gains from a spring market in which orchards buy compost from local suppliers.
      {% if level == 1 %}
      Measured in cubic yards, the orchards' demand is {{ demanded() }} and competitive supply is {{ supplied() }}, if a cubic yard sells for P dollars. No one outside the market gains or loses.
      {% elif level == 2 %}
      Any orchard can deal with any supplier, for any volume within the amounts listed. No one outside the market gains or loses.
      {{ tables() }}
      {% else %}
      Without intervention, competition leads to sales of {{ lot(volume) }} at {{ each_at(price) }}. Demand and supply are linear. For each dollar added to the price, orchards demand {{ fewer() }} less and suppliers offer
      {{ more() }} more. Every cubic yard sold keeps waste out of the landfill and spares taxpayers {{ effect() }}.
      {% endif %}

      {% if level == 3 %}
      Compute the spring's total surplus for orchards, suppliers and taxpayers at the socially optimal volume.
      {% else %}
      Compute the spring's total surplus for orchards and suppliers when all gains from trade are realized.
      {% endif %}
  - number: 10
    pool: example
    domain: services
    words: {unit: ton, units: tons, buyer: plowing firm, seller: depot, spillover: harm}
    ranges: {price: [60, 110, 2], volume: [1200, 4000, 100], order: [100, 600, 25]}
    setup: |
      Plowing firms in a snowy city buy road salt from depots. A consultant is estimating the potential surplus in this market.
      {% if level == 1 %}
      For the year, the firms' demand in tons is {{ demanded() }}, and the depots' competitive supply is {{ supplied() }}, where P is the dollar price of a ton. Externalities are negligible.
      {% elif level == 2 %}
      Salt from one depot is as good as salt from another, and is sold in any quantity up to the yearly limits below. Externalities are negligible.
      {{ tables() }}
      {% else %}
      Competing depots sell {{ lot(volume) }} a year at the market-clearing price of {{ each_at(price) }}. Both demand and supply are linear: with each $1 rise in the price of salt,
      the quantity demanded drops by {{ fewer() }} and the quantity supplied grows by {{ more() }}. A ton of salt causes {{ effect() }} of corrosion damage to other people's cars.
      {% endif %}

      {% if level == 3 %}
      Determine annual total surplus, net of the corrosion damage, when the socially efficient amount of salt is used.
      {% else %}
      Determine the annual surplus of firms and depots together at the efficient outcome.
      {% endif %}
