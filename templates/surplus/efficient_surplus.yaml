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
      <Name> <is> assessing how much the local trade in crushed stone could be worth.
      {% if level == 1 %}
      Builders demand {{ demanded() }} tons a week and competitive quarries supply {{ supplied() }}, where P is dollars per ton. Nobody else is affected by the trade.
      {% elif level == 2 %}
      This week there are four builders and four quarries. Any quarry can supply any builder, and each can trade any amount up to the limit shown. Nobody else is affected.
      {{ tables() }}
      {% else %}
      The competitive market now clears at {{ each_at(price) }}, with {{ lot(volume) }} sold a week. Demand and supply are both linear: each extra dollar on the price cuts
      builders' purchases by {{ fewer() }} and raises quarries' offers by {{ more() }}. Every ton sold also does {{ effect() }} of damage to public roads, which neither side pays for.
      {% endif %}

      {% if level == 3 %}
      If the quantity could be set at any level, what is the greatest weekly total surplus of builders and quarries, net of road damage?
      {% else %}
      What is the greatest total surplus that builders and quarries together can achieve in the week?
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
      The tables list next week's contractors and plants. The concrete is identical, orders can be split or partly filled, costs include delivery, and there are no externalities.
      {{ tables() }}
      {% else %}
      Price-taking plants currently pour {{ lot(volume) }} a week at the equilibrium price of {{ each_at(price) }}. For every dollar that the price rises, contractors want {{ fewer() }} less
      and plants offer {{ more() }} more. Both curves are linear. Dust and emissions impose an uncompensated cost of {{ effect() }} per cubic yard on residents.
      {% endif %}

      {% if level == 3 %}
      Counting contractors, plants and residents, how large is one week's total surplus at the socially efficient quantity?
      {% else %}
      Counting both contractors and plants, how large is one week's total surplus under an efficient allocation?
      {% endif %}
  - number: 3
    domain: agriculture
    role: water manager
    words: {unit: acre-foot, units: acre-feet, buyer: grower, seller: well owner, spillover: harm}
    ranges: {price: [60, 140, 5], volume: [1500, 5000, 100], order: [100, 700, 10]}
    setup: |
      <Name> <oversees> a valley where well owners sell irrigation water to growers, and <wants> a benchmark for judging the market.
      {% if level == 1 %}
      Over a season, growers' demand is {{ demanded() }} and well owners' competitive supply is {{ supplied() }}. Quantities are in acre-feet, and the price P is in dollars. Pumping has no effect on third parties.
      {% elif level == 2 %}
      A canal links all the wells to all the farms at no cost. Each party can buy or sell any volume up to its listed maximum for the season, and pumping has no effect on third parties.
      {{ tables() }}
      {% else %}
      Under competition, {{ lot(volume) }} change hands each season at {{ each_at(price) }}. Growers' demand is a straight line that loses {{ fewer() }} per dollar of price, and supply is a straight line
      that gains {{ more() }} per dollar. Pumping draws down a nearby river, and each acre-foot costs a downstream fishery {{ effect() }}. The traders ignore this loss.
      {% endif %}

      {% if level == 3 %}
      With the volume pumped chosen optimally, what would the season's gains to growers and well owners come to, less the fishery's loss?
      {% else %}
      Find the largest possible sum of the growers' and well owners' gains from trade for the season.
      {% endif %}
  - number: 4
    domain: agriculture
    words: {unit: bushel, units: bushels, buyer: farm, seller: dealer, spillover: benefit}
    ranges: {price: [18, 32], volume: [1000, 4000, 50], order: [100, 600, 10]}
    setup: |
      Farms in a watershed buy rye seed from dealers each fall, to plant as a cover crop. A conservation agency is putting a value on this market.
      {% if level == 1 %}
      When a bushel costs P dollars, the farms want {{ demanded() }} bushels, and the dealers, who take the price as given, offer {{ supplied() }}. Only the farms' and dealers' gains are to be counted.
      {% elif level == 2 %}
      The seed is all alike, and any farm may buy part or all of what it wants from any dealers. Only the farms' and dealers' gains are to be counted.
      {{ tables() }}
      {% else %}
      Left alone, the competitive market settles at {{ lot(volume) }} and a price of {{ each_at(price) }}. Both curves are straight. A price one dollar higher would shrink the quantity demanded by {{ fewer() }}
      and expand the quantity supplied by {{ more() }}. By reducing runoff, each bushel planted saves the town's water utility {{ effect() }}, for which the farms get nothing.
      {% endif %}

      {% if level == 3 %}
      What is the maximum total surplus from one fall's seed, over all possible quantities, including the utility's savings?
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
      The monthly demand curve is {{ demanded() }} and the mines' competitive supply curve is {{ supplied() }}, for quantities in tons and a price of P dollars. The briefing leaves pollution aside.
      {% elif level == 2 %}
      The figures below are monthly. All the coal is of one grade, shipping is free, and any tonnage within the limits can be traded. The briefing leaves pollution aside.
      {{ tables() }}
      {% else %}
      In the competitive equilibrium, factories burn {{ lot(volume) }} a month and pay {{ each_at(price) }}. Demand and supply are straight lines. With each one-dollar increase in price,
      factories buy {{ fewer() }} less and mines offer {{ more() }} more. The smoke from a ton causes {{ effect() }} in health costs for the public.
      {% endif %}

      {% if level == 3 %}
      What monthly total surplus, after deducting the health costs, should <name> report for the efficient level of coal use?
      {% else %}
      What should <name> report as the highest attainable total of consumer and producer surplus per month?
      {% endif %}
  - number: 6
    domain: energy
    words: {unit: ton, units: tons, buyer: greenhouse, seller: forestry crew, spillover: benefit}
    ranges: {price: [30, 60], volume: [1000, 4000, 50], order: [100, 600, 10]}
    setup: |
      Forestry crews chip dead trees and sell the chips to greenhouses as heating fuel. The state forester asks how much this trade could add to welfare each winter.
      {% if level == 1 %}
      With P the price of a ton in dollars, greenhouses demand {{ demanded() }} tons per winter, while the crews, acting competitively, supply {{ supplied() }}. Assume that the trade has no side effects.
      {% elif level == 2 %}
      Loads can be of any size, and every crew can deliver to every greenhouse at the cost given. Assume that the trade has no side effects.
      {{ tables() }}
      {% else %}
      At present, competitive supply meets demand at {{ lot(volume) }} per winter and {{ each_at(price) }}. The two schedules are linear. Adding a dollar to the price would bring forth another {{ more() }}
      and reduce the greenhouses' orders by {{ fewer() }}. Each ton removed lowers the risk of wildfire, a benefit worth {{ effect() }} to nearby homeowners, who do not pay for it.
      {% endif %}

      {% if level == 3 %}
      Calculate the combined surplus of greenhouses, crews and homeowners in a winter when the efficient tonnage is traded.
      {% else %}
      Calculate the combined surplus of greenhouses and crews in a winter when chips are allocated efficiently.
      {% endif %}
  - number: 7
    domain: services
    role: town manager
    words: {unit: hour, units: hours, buyer: landlord, seller: tree service, spillover: benefit}
    ranges: {price: [60, 110, 2], volume: [1000, 3500, 50], order: [40, 240, 5]}
    setup: |
      <Name> <is> looking into the market for tree pruning, which landlords hire by the hour from tree services.
      {% if level == 1 %}
      At an hourly rate of P dollars, landlords hire {{ demanded() }} hours a year. The tree services are price takers and offer {{ supplied() }} hours. All benefits and costs fall on these two groups.
      {% elif level == 2 %}
      The services do equally good work, and a landlord can divide any number of hours among them. The hours shown are for one year. All benefits and costs fall on these two groups.
      {{ tables() }}
      {% else %}
      The competitive rate is {{ each_at(price) }}, at which {{ lot(volume) }} are hired a year. Along the linear demand and supply curves, a dollar more per hour lowers the amount hired by {{ fewer() }}
      and lifts the amount offered by {{ more() }}. Pruning also prevents power outages, an external benefit to neighbors of {{ effect() }} per hour of work.
      {% endif %}

      {% if level == 3 %}
      If the town could bring about any amount of pruning, how high could yearly total surplus be, with the neighbors' benefit included?
      {% else %}
      How high can the yearly total surplus of landlords and tree services be?
      {% endif %}
  - number: 8
    domain: services
    words: {unit: ton, units: tons, buyer: shipper, seller: carrier, spillover: harm}
    ranges: {price: [24, 50], volume: [1000, 4000, 50], order: [100, 600, 20]}
    setup: |
      Trucking firms carry freight for shippers between a port and an inland depot. The port authority wants to know the most that this route can contribute to the economy.
      {% if level == 1 %}
      Daily demand for haulage, in tons, is {{ demanded() }} at a rate of P dollars a ton. Perfectly competitive carriers supply {{ supplied() }}. Disregard any effects on other people.
      {% elif level == 2 %}
      A day's demand for haulage and the carriers' capacities appear below. Freight can be divided freely among carriers or left behind. Disregard any effects on other people.
      {{ tables() }}
      {% else %}
      The market is perfectly competitive, and balances at {{ lot(volume) }} a day and a rate of {{ each_at(price) }}. Shippers' demand and carriers' supply are linear in the rate. A dollar more per ton
      would deter {{ fewer() }} of freight and attract {{ more() }} of capacity. Each ton hauled inflicts {{ effect() }} of noise and delay on people along the route.
      {% endif %}

      {% if level == 3 %}
      Taking that harm into account, what is daily social surplus when the tonnage hauled is the one that maximizes it?
      {% else %}
      At most, how much surplus can shippers and carriers share between them in a day?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: extension agent
    words: {unit: cubic yard, units: cubic yards, buyer: orchard, seller: composter, spillover: benefit}
    ranges: {price: [24, 44], volume: [800, 3000, 50], order: [80, 400, 10]}
    setup: |
      <Name> <is> estimating the potential gains from a spring market in which orchards buy compost from composters.
      {% if level == 1 %}
      Measured in cubic yards, the orchards' demand is {{ demanded() }} and competitive supply is {{ supplied() }}, if a cubic yard sells for P dollars. No one outside the market gains or loses.
      {% elif level == 2 %}
      Any orchard can deal with any composter, for any volume within the amounts listed. No one outside the market gains or loses.
      {{ tables() }}
      {% else %}
      Without intervention, competition leads to sales of {{ lot(volume) }} at {{ each_at(price) }}. Demand slopes down at a constant {{ fewer() }} per dollar, and supply slopes up at a constant
      {{ more() }} per dollar. Every cubic yard sold keeps waste out of the landfill and spares taxpayers {{ effect() }}.
      {% endif %}

      {% if level == 3 %}
      Compute the spring's total surplus for orchards, composters and taxpayers at the socially optimal volume.
      {% else %}
      Compute the spring's total surplus for orchards and composters when all gains from trade are realized.
      {% endif %}
  - number: 10
    pool: example
    domain: services
    words: {unit: ton, units: tons, buyer: plowing firm, seller: depot, spillover: harm}
    ranges: {price: [60, 110, 2], volume: [1200, 4000, 100], order: [100, 600, 25]}
    setup: |
      Plowing firms in a snowy city buy road salt from depots. A consultant is asked what the market would yield at its best.
      {% if level == 1 %}
      For the year, the firms' demand in tons is {{ demanded() }}, and the depots compete with a supply of {{ supplied() }}. Here P stands for the dollar price of a ton. Externalities are negligible.
      {% elif level == 2 %}
      Salt from one depot is as good as salt from another, and is sold in any quantity up to the yearly limits below. Externalities are negligible.
      {{ tables() }}
      {% else %}
      Competing depots sell {{ lot(volume) }} a year at the market-clearing price of {{ each_at(price) }}. Purchases and offers both depend linearly on the price: for each dollar more,
      purchases drop by {{ fewer() }} and offers rise by {{ more() }}. A ton of salt causes {{ effect() }} of corrosion to other people's cars.
      {% endif %}

      {% if level == 3 %}
      Determine the annual surplus of firms and depots, minus the corrosion, at the quantity that makes this total largest.
      {% else %}
      Determine the annual surplus of firms and depots together at the efficient outcome.
      {% endif %}
