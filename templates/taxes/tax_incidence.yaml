# Both sides are businesses, so either could remit the tax. `lot` is the step of the slopes, and `step` a round change in price.
include: [../micro/_numbers.yaml]
macros:
  remitters: "{{ buyers if buyers_remit else sellers }}"
  others: "{{ sellers if buyers_remit else buyers }}"
  side: "{{ buyers if of_buyers else sellers }}"
  dollars(amount): "{{ 'about ' if amount|equals != '=' else '' }}{{ amount|about(5)|money }}"
  levy: "{{ tax|money }} {{ unit|a }}"
  old_levy: "{{ old_tax|money }} {{ unit|a }}"
  going(): "{{ price|money }} {{ unit|a }}"
  lots(size): "{{ size|count(unit) }}"
  demanded(): "Q = {{ demand.formula('P') }}"
  supplied(): "Q = {{ supply.formula('P') }}"
  fall: "{{ (-demand.slope)|count(unit) }}"
  rise: "{{ supply.slope|count(unit) }}"
  net_price: "{{ 'pay per ' ~ unit ~ ', including any tax they remit' if of_buyers else 'keep per ' ~ unit ~ ', after any tax they remit' }}"

types:
  default:
    question: "Round to {{ 'three significant figures' if level == 3 else 'the nearest cent' }}."
    option: "{{ option|sig|money if level == 3 else option|places(2)|money }}"
    explanation: |
      {% set share = supply.slope / (supply.slope - demand.slope) %}
      {% set increase = tax - old_tax %}
      {% if level == 1 %}
      Without the tax, {{ demand.formula('P') }} = {{ supply.formula('P') }} gives a price of {{ dollars(price) }}.
      {% elif level == 2 %}
      At present the {{ buyers }} pay {{ problem.before.paid|money }} in all and the {{ sellers }} keep {{ problem.before.kept|money }}.
      Moving the liability changes neither amount. Only the increase of {{ increase|money }} does.
      {% else %}
      Supply follows marginal cost, so a $1 rise in the price adds {{ rise }} to the quantity supplied. It takes {{ fall }} off the quantity demanded.
      {% endif %}
      Whoever remits the tax, the {{ buyers }} bear {{ supply.slope }}/({{ supply.slope }} + {{ -demand.slope }}) of the {{ increase|money }},
      which is {{ dollars(share * increase) }}, and the {{ sellers }} bear the rest, {{ dollars((1 - share) * increase) }}.
      {% if level == 3 %}
      The quantity falls from {{ quantity }} to {{ roughly(after.quantity) }}. The {{ side }} lose their part of the tax times the average of
      the two quantities, {{ ((share if of_buyers else 1 - share) * tax)|about }} × {{ ((quantity + after.quantity) / 2)|about }}, which rounds to {{ answer }}.
      {% else %}
      So the {{ buyers }} pay {{ after.paid|places(2)|money }} in all and the {{ sellers }} keep {{ after.kept|places(2)|money }}, to the nearest cent.
      {% if level == 2 %}As the {{ others }} now remit nothing, the price between the two sides is theirs: {{ answer }}.{% else %}The answer is {{ answer }}.{% endif %}
      {% endif %}

stories:
  - number: 1
    domain: agriculture
    role: agricultural economist
    words: {buyers: cheese plants, sellers: dairy farms, unit: hundredweight, lot: 100, step: 2}
    ranges: {price: [17, 24, 0.5], tax: [1.5, 3, 0.1]}
    setup: |
      <Name> <is> studying a competitive market in which dairy farms sell milk to cheese plants.
      {% if level == 1 %}
      Daily demand is {{ demanded() }} and daily supply is {{ supplied() }}, where Q is in hundredweights and P is in dollars per hundredweight. For demand, P is what the plants pay, tax included. For supply, it is what the farms keep after tax.
      To pay for cleaning up rivers, the state introduces a tax of {{ levy }}, which the {{ remitters }} must remit.

      In the new equilibrium, how much do the {{ side }} {{ net_price }}?
      {% elif level == 2 %}
      The market price is {{ going() }}, and the {{ others }} remit a tax of {{ old_levy }}. Each $1 rise in the plants' total cost per hundredweight cuts daily
      purchases by {{ fall }}. Each $1 rise in what the farms keep raises the daily quantity supplied by {{ rise }}. A bill would replace the tax with one of {{ levy }}, remitted by the {{ remitters }}.

      If the bill passes, what price will the plants pay to the farms themselves?
      {% else %}
      Milk is untaxed, and {{ lots(quantity) }} a day sell at {{ going() }}. At {{ (price + step)|money }}, the plants would buy only {{ lots(demand.quantity(price + step)) }}.
      The farms' marginal cost rises by {{ step|money }} for every {{ lots(supply.slope * step) }} added to their combined daily output. Both relationships are linear over the relevant range.

      A bill would make the {{ remitters }} remit a tax of {{ levy }}. How much surplus would the {{ side }} lose each day?
      {% endif %}
  - number: 2
    domain: agriculture
    words: {buyers: cider makers, sellers: orchards, unit: bin, lot: 10, step: 10}
    ranges: {price: [110, 190, 5], tax: [10, 24]}
    setup: |
      Many small orchards sell apples by the bin to many small cider makers, and all take the price as given.
      {% if level == 1 %}
      If a bin costs them P dollars in all, the cider makers buy {{ demanded() }} bins a season. If a bin nets them P dollars, the orchards offer {{ supplied() }}.
      The county now starts collecting a tax of {{ levy }} from the {{ remitters }}.

      Once the market has adjusted, what will the {{ side }} {{ net_price }}?
      {% elif level == 2 %}
      Apples now trade at {{ going() }}, and the county separately collects a tax of {{ old_levy }} from the {{ others }}. Next season it will collect {{ levy }} from the {{ remitters }} instead.
      The cider makers buy {{ -demand.slope }} fewer bins for every extra dollar that a bin costs them in all. The orchards offer {{ supply.slope }} more bins for every extra dollar that a bin nets them.

      If nothing else changes, what will an orchard charge a cider maker for a bin next season?
      {% else %}
      With no tax, the price is {{ going() }} and {{ lots(quantity) }} are sold a season. The cider makers would cut their orders by {{ lots(-demand.slope * step) }} for each {{ step|money }} added to the price.
      The orchards' marginal cost is linear in the harvest over the relevant range, and would be {{ (price - step)|money }} at {{ lots(supply.quantity(price - step)) }}.

      The county now starts collecting a tax of {{ levy }} from the {{ remitters }}. By how much does the combined surplus of the {{ side }} fall per season?
      {% endif %}
  - number: 3
    domain: natural_resources
    role: port official
    words: {buyers: processors, sellers: boats, unit: crate, lot: 5, step: 10}
    ranges: {price: [80, 140, 2], tax: [6, 16, 0.5]}
    setup: |
      <Name> <oversees> a competitive dockside market where fishing boats sell crab to processors.
      {% if level == 1 %}
      The processors' weekly demand for crates is {{ demanded() }}, with P their full cost per crate in dollars. The boats' supply is {{ supplied() }}, with P their net receipts per crate.
      The port is introducing a landing tax of {{ levy }} and will bill the {{ remitters }} for it.

      What should <name> expect the {{ side }} to {{ net_price }}?
      {% elif level == 2 %}
      Crab changes hands at {{ going() }}, and the port afterward bills the {{ others }} a landing tax of {{ old_levy }}. Demand and supply are straight lines: the weekly quantity demanded
      drops by {{ fall }} for each $1 rise in the processors' full cost per crate, and the quantity supplied grows by {{ rise }} for each $1 rise in the boats' net receipts per crate.

      The port is raising the tax to {{ levy }} and will bill only the {{ remitters }} for it. At what price should <name> expect crab to change hands?
      {% else %}
      The boats land {{ lots(quantity) }} a week and get {{ going() }}. Fishing harder is costly: each further {{ lots(supply.slope * step) }} a week adds {{ step|money }} to the fleet's marginal cost.
      The processors would take {{ lots(demand.quantity(price - step)) }} a week if the price were {{ (price - step)|money }}. Treat demand and marginal cost as straight lines over the relevant range.

      The port is introducing a landing tax of {{ levy }} and will bill the {{ remitters }} for it. What weekly loss of surplus should <name> expect for the {{ side }}?
      {% endif %}
  - number: 4
    domain: natural_resources
    words: {buyers: mills, sellers: loggers, unit: cord, lot: 20, step: 5}
    ranges: {price: [70, 120, 2], tax: [6, 14, 0.5]}
    setup: |
      In a forested region, loggers compete to sell pulpwood and mills compete to buy it.
      {% if level == 1 %}
      The mills demand {{ demanded() }} cords a month at a tax-inclusive price of P dollars. The loggers supply {{ supplied() }} cords at an after-tax price of P dollars.
      A new law makes the {{ remitters }} liable for a timber tax of {{ levy }}.

      Under this law, how much will the {{ side }} {{ net_price }}?
      {% elif level == 2 %}
      The price at the mill gate is {{ going() }}. The {{ others }} are liable for a timber tax of {{ old_levy }}, which they send to the state themselves. A new law shifts the liability to the {{ remitters }}
      and sets the tax at {{ levy }}. The monthly quantity demanded falls by {{ fall }} for each $1 rise in the tax-inclusive price, and the quantity supplied rises by {{ rise }} for each $1 rise in the after-tax price.

      Under this law, how much will a mill pay a logger for each cord?
      {% else %}
      They trade {{ lots(quantity) }} a month at {{ going() }}, free of tax. What the mills will pay for one more cord declines steadily with the amount they buy, by {{ step|money }} per {{ lots(-demand.slope * step) }}.
      Over the relevant range, the cost of cutting one more cord rises steadily with the amount cut, by {{ step|money }} per {{ lots(supply.slope * step) }}.

      A new law makes the {{ remitters }} liable for a timber tax of {{ levy }}. How much worse off are the {{ side }} as a group, in dollars of surplus a month?
      {% endif %}
  - number: 5
    domain: construction
    role: budget analyst
    words: {buyers: contractors, sellers: quarries, unit: ton, lot: 100, step: 2}
    ranges: {price: [15, 26, 0.5], tax: [1.5, 3, 0.25]}
    setup: |
      <Name> <advises> a county council on taxing the gravel that quarries sell to contractors. The gravel market is perfectly competitive.
      {% if level == 1 %}
      In tons a week, demand is {{ demanded() }}, where P is the dollar cost of a ton to contractors. Supply is {{ supplied() }}, where P is what quarries retain from a ton.
      The council votes for its first gravel tax, {{ levy }}, to be remitted by the {{ remitters }}.

      When the tax takes effect, what will the {{ side }} {{ net_price }}?
      {% elif level == 2 %}
      Quarries now invoice contractors {{ going() }}, and a tax of {{ old_levy }} is paid to the county by the {{ others }}. The council votes to have the {{ remitters }} pay it from now on, and to increase it to {{ levy }}.
      Contractors order {{ -demand.slope }} fewer tons a week whenever their overall cost goes up by $1 a ton. Quarries dig {{ supply.slope }} more tons a week whenever they retain $1 more a ton.

      What will the quarries' invoice price be after the change?
      {% else %}
      Gravel costs {{ going() }}, and sales are {{ lots(quantity) }} a week. Contractors order {{ -demand.slope * step }} fewer tons a week whenever their cost goes up by {{ step|money }} a ton.
      The quarries' marginal cost is linear in their total output over the relevant range, and would reach {{ (price + step)|money }} at {{ lots(supply.quantity(price + step)) }} a week.

      The council votes for its first gravel tax, {{ levy }}, to be remitted by the {{ remitters }}. What is the weekly burden on the {{ side }}, measured as lost surplus?
      {% endif %}
  - number: 6
    domain: construction
    words: {buyers: builders, sellers: suppliers, unit: cubic yard, lot: 10, step: 10}
    ranges: {price: [120, 175, 5], tax: [8, 20]}
    setup: |
      A large city has a competitive market for ready-mix concrete.
      {% if level == 1 %}
      Builders want {{ demanded() }} cubic yards a day when their all-in price is P dollars, and suppliers deliver {{ supplied() }} when they clear P dollars after tax.
      To fund road repairs, the city imposes a tax of {{ levy }}. The {{ remitters }} write the checks to the city.

      At the market-clearing price, how much do the {{ side }} {{ net_price }}?
      {% elif level == 2 %}
      Builders pay suppliers {{ going() }}. The {{ others }} also write checks to the city for a road repair tax of {{ old_levy }}.
      A dollar more on the builders' all-in price always lowers the quantity demanded by {{ fall }} a day. A dollar more for suppliers after tax always raises the quantity supplied by {{ rise }} a day.

      The city raises the tax to {{ levy }}, and has the {{ remitters }} write the checks instead. How much do builders then pay suppliers per cubic yard?
      {% else %}
      It clears at {{ going() }}, with builders pouring {{ lots(quantity) }} a day. Their demand is a straight line that also passes through {{ lots(demand.quantity(price + step)) }} at {{ (price + step)|money }}.
      Over the relevant range, suppliers' marginal cost rises linearly, by {{ step|money }} with every increase of {{ lots(supply.slope * step) }} in the industry's daily deliveries.

      To fund road repairs, the city imposes a new tax of {{ levy }}, and the {{ remitters }} write the checks. How much daily surplus does the tax cost the {{ side }}?
      {% endif %}
  - number: 7
    domain: energy
    role: trade journalist
    words: {buyers: greenhouses, sellers: pellet makers, unit: ton, lot: 5, step: 20}
    ranges: {price: [180, 260, 5], tax: [14, 30]}
    setup: |
      <Name> <writes> news reports on the market for the wood pellets that heat commercial greenhouses. No buyer or seller can influence the price.
      {% if level == 1 %}
      The monthly demand curve is {{ demanded() }} and the supply curve is {{ supplied() }}. Q is in tons, and P is in dollars a ton, gross of tax for demand and net of tax for supply.
      The government has announced a new excise tax of {{ levy }}, due from the {{ remitters }}.

      How much will the {{ side }} {{ net_price }}?
      {% elif level == 2 %}
      Pellet makers receive {{ going() }} from greenhouses, and an excise tax of {{ old_levy }} is then due from the {{ others }}. The government has announced that the tax will go up to {{ levy }} and will be due from the {{ remitters }} only.
      Monthly purchases fall by {{ fall }} for each $1 rise in the price including tax. Monthly production increases by {{ rise }} for each $1 rise in the price net of tax.

      After the change, how much will greenhouses pay pellet makers per ton?
      {% else %}
      Monthly sales stand at {{ lots(quantity) }}, at {{ going() }}. Each {{ step|money }} rise in the price reduces orders by {{ lots(-demand.slope * step) }} a month.
      Every {{ lots(supply.slope * step) }} taken off monthly production lowers the pellet makers' marginal cost by {{ step|money }}. Both relationships are linear over the relevant range.

      The government has announced a new excise tax of {{ levy }}, due from the {{ remitters }}. How much surplus will the {{ side }} lose each month?
      {% endif %}
  - number: 8
    domain: energy
    words: {buyers: trucking firms, sellers: refiners, unit: barrel, lot: 20, step: 5}
    ranges: {price: [130, 190, 5], tax: [8, 22]}
    setup: |
      Refiners sell biodiesel directly to trucking firms, with many competitors on both sides.
      {% if level == 1 %}
      Trucking firms purchase {{ demanded() }} barrels a week, P being their outlay per barrel in dollars. Refiners produce {{ supplied() }} barrels, P being their proceeds per barrel.
      Biodiesel has been untaxed, but a fuel tax of {{ levy }} is now levied on the {{ remitters }}.

      With the tax in place, what do the {{ side }} {{ net_price }}?
      {% elif level == 2 %}
      The contract price, which is what a trucking firm pays to a refiner, is {{ going() }}. A fuel tax of {{ old_levy }} is levied on the {{ others }}. A reform abolishes it and levies {{ levy }} on the {{ remitters }}.
      Weekly purchases shrink by {{ fall }} for each additional dollar of outlay per barrel, tax included. Weekly production expands by {{ rise }} for each additional dollar of proceeds per barrel, after tax.

      What is the equilibrium contract price after the reform?
      {% else %}
      While biodiesel is exempt from fuel tax, {{ lots(quantity) }} a week go for {{ going() }}. Purchases depend linearly on the price, and would be {{ lots(demand.quantity(price - step)) }} at {{ (price - step)|money }}.
      The cost of refining one more barrel is linear in weekly production over the relevant range, and would be {{ (price + step)|money }} at {{ lots(supply.quantity(price + step)) }}.

      Biodiesel then loses its exemption, and a tax of {{ levy }} is levied on the {{ remitters }}. What is the resulting fall in the weekly surplus of the {{ side }}?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: extension agent
    words: {buyers: ranchers, sellers: growers, unit: bale, lot: 20, step: 5}
    ranges: {price: [50, 90, 2], tax: [4, 10, 0.5]}
    setup: |
      <Name> <follows> the competitive hay auctions at which growers sell round bales to ranchers.
      {% if level == 1 %}
      Each month ranchers bid for {{ demanded() }} bales if they must spend P dollars on each, and growers bring {{ supplied() }} bales if they take home P dollars from each.
      The {{ remitters }} are about to be assessed a new tax of {{ levy }}.

      Find what the {{ side }} will then {{ net_price }}.
      {% elif level == 2 %}
      The hammer price, which ranchers pay to growers, is {{ going() }}. The {{ others }} are assessed a tax of {{ old_levy }} after each sale. Soon the {{ remitters }} will be assessed in their place, at {{ levy }}.
      Ranchers take {{ -demand.slope }} fewer bales a month per extra dollar they must spend on a bale, and growers bring {{ supply.slope }} more bales per extra dollar they take home from one.

      Find the new hammer price.
      {% else %}
      Each month {{ lots(quantity) }} fetch {{ price|money }} apiece. Ranchers take {{ -demand.slope * step }} fewer bales per {{ step|money }} increase in the price, and the growers' marginal cost
      goes up {{ step|money }} per {{ lots(supply.slope * step) }} of monthly sales, both along straight lines.

      The {{ remitters }} are about to be assessed a new tax of {{ levy }}. Find the monthly surplus that the {{ side }} will lose.
      {% endif %}
  - number: 10
    pool: example
    domain: manufacturing
    words: {buyers: foundries, sellers: scrap yards, unit: ton, lot: 5, step: 20}
    ranges: {price: [260, 400, 10], tax: [20, 44, 2]}
    setup: |
      Price-taking foundries buy scrap iron from price-taking scrap yards.
      {% if level == 1 %}
      The foundries melt {{ demanded() }} tons a week when scrap costs them P dollars a ton, and the yards gather {{ supplied() }} tons when it earns them P dollars a ton.
      The treasury begins taxing the {{ remitters }} {{ levy }}.

      Compute what the {{ side }} now {{ net_price }}.
      {% elif level == 2 %}
      The yards' quote is {{ going() }}, and the treasury taxes the {{ others }} {{ old_levy }} on the sale. It then stops doing so, and taxes the {{ remitters }} {{ levy }}.
      Counting tax, each dollar more that a ton costs the foundries reduces weekly use by {{ fall }}, and each dollar more that it earns the yards brings in another {{ rise }}.

      Compute the yards' new quote, which is all that a foundry pays them for a ton.
      {% else %}
      The foundries melt {{ lots(quantity) }} a week at today's {{ going() }}, and would melt {{ lots(demand.quantity(price + step)) }} at {{ (price + step)|money }}.
      Gathering another {{ lots(supply.slope * step) }} a week would push the yards' marginal cost up by {{ step|money }}. Assume linear demand and linear marginal cost.

      The treasury begins taxing the {{ remitters }} {{ levy }}. Compute the surplus per week that this takes from the {{ side }}.
      {% endif %}
