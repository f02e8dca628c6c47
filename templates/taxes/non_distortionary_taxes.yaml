# Either of the two `inputs` can be the fixed one, and `bases` are the units in which they are taxed.
macros:
  described(base): >-
    {% if base == 'firm' %}A flat fee per {{ firm }}
    {%- elif base == 'profit' %}A flat percentage of economic profit
    {%- elif base == 'past_output' %}A flat, unexpected, one-time charge per {{ unit }} produced last year
    {%- elif base == 'output' %}A flat charge per {{ unit }} produced this year
    {%- elif base == 'revenue' %}A flat percentage of sales revenue
    {%- elif base == 'payroll' %}A flat percentage of wages paid
    {%- else %}A flat charge per {{ bases[0 if base == 'first_input' else 1] }}{% endif %}
  menu(): |
    | Tax | Revenue this year |
    | --- | --- |
    {% for levy in levies %}
    | {{ described(levy.base) }} | {{ levy.revenue|money }} |
    {% endfor %}
  books(): |
    | {{ firm|cap }} | Output chosen ({{ unit }}s a year) | Marginal cost at zero output | Yearly overhead | Yearly loan payments |
    | --- | --- | --- | --- | --- |
    {% for one in firms %}
    | {{ names[loop.index0] }} | {{ one.output }} | {{ one.first_cost|money }} | {{ one.overhead|money }} | {{ one.loan|money }} |
    {% endfor %}
  stuck(): "{{ inputs[fixed] }}"
  free(): "{{ inputs[1 - fixed] }}"
  marginal(): "MC = {{ supply.inverse_formula('q') }}"
  going(): "{{ price|money }} {{ unit|a }}"
  duty(): "{{ tax|money }} {{ unit|a }}"
  most(): "{{ capacity|count(unit) }}"

types:
  default:
    question: "{{ 'Round to the nearest dollar.' if level == 2 else 'Give the amount in dollars.' }}"
    option: "{{ option|places(0)|money }}"
    explanation: |
      {% if level == 1 %}
      A tax has no deadweight loss if it leaves the most profitable choice where it was. A flat rate does not ensure that.

      {% for levy in levies %}
      - {{ described(levy.base) }} ({{ levy.revenue|money }})
        {%- if levy.base == 'profit' %} scales profit down but leaves its maximum in the same place, so it changes no choice.
      {% elif problem.is_neutral(levy.base) %} falls on something that will not change, so it changes no choice.
      {% else %} can be reduced by producing or using less, so it distorts.
      {% endif %}
      {% endfor %}

      The taxes that change no choice raise {{ answer }}.
      {% elif level == 2 %}
      {% set taxed = supply.quantity(price - tax) %}
      {% set untaxed = supply.quantity(price) %}
      Marginal cost reaches the price net of tax, {{ (price - tax)|money }}, at {{ taxed|count(unit) }}, and the full price at {{ untaxed }}. The new tax does not depend on output.
      {% if capacity <= taxed %}
      The capacity of {{ capacity }} binds under either tax, so output does not change and the gain is {{ answer }}.
      {% else %}
      {% set after = capacity if capacity < untaxed else untaxed %}
      Given the capacity of {{ capacity }}, output rises from {{ taxed }} to {{ after }}. Over those {{ after - taxed }} {{ unit }}s, the price's margin over marginal cost falls from {{ tax|money }} to
      {{ (price - supply.price(after))|money }}. Revenue is unchanged, so the gain is {{ after - taxed }} × ({{ tax }} + {{ price - supply.price(after) }})/2, or {{ answer }}.
      {% endif %}
      {% else %}
      The fee changes no output unless it makes someone close. At the best output, marginal cost equals the price, so revenue less variable cost is a triangle.
      The gain from staying open is that triangle less the overhead. Loan payments are owed either way.

      {% for one in firms %}
      - {{ names[loop.index0] }}: ({{ price }} - {{ one.first_cost }}) × {{ one.output }}/2 - {{ one.overhead }} = {{ problem.gains[loop.index0] }}
      {% endfor %}

      The fee can be no more than the smallest gain, {{ answer }}.
      {% endif %}

defaults:
  ranges: {revenue: [40000, 400000, 5000], tax: [10, 24]}
stories:
  - number: 1
    domain: agriculture
    role: consultant
    words: {firm: farm, unit: ton, inputs: [land, irrigation water], bases: [acre farmed, acre-foot of irrigation water used], names: [Eastfield, Long Meadow, Twin Oaks]}
    ranges: {price: [160, 240, 5]}
    setup: |
      <Name> <is> reviewing ways to tax a county's hay farms, which maximize profit and take all prices as given.
      {% if level == 1 %}
      This year each farm can adjust its output, labor and {{ free() }}. The amount of {{ stuck() }} it uses is fixed, and no farm will close.
      There are no externalities or existing taxes. <Name> <has> estimated the revenue from five taxes for this year only. No estimate depends on which of the others are adopted.

      {{ menu() }}

      How much can the county raise using only the taxes that cause no deadweight loss?
      {% elif level == 2 %}
      One farm sells hay at {{ going() }} and pays a tax of {{ duty() }} out of that. Its marginal cost in dollars is {{ marginal() }}, where q is tons a year, and its fields can yield at most {{ most() }}.
      <Name> <proposes> replacing the tax with one on the farm's land, owed whatever the farm does and raising the same revenue. There are no externalities.

      How much yearly deadweight loss, if any, would the switch eliminate at this farm?
      {% else %}
      Hay sells for {{ going() }} on the national market, and each farm's marginal cost rises in a straight line with its output. A farm that closes saves its overhead but must still make its loan payments,
      and its assets earn nothing. It closes only if that leaves it strictly better off.

      {{ books() }}

      The county wants the same yearly fee from every farm that stays open. What is the largest fee that changes no farm's behavior?
      {% endif %}
  - number: 2
    domain: agriculture
    words: {firm: oyster farm, unit: bushel, inputs: [dock space, boat capacity], bases: [square foot of dock space, ton of boat capacity], names: [Gull Point, North Cove, Salt Creek]}
    ranges: {price: [90, 140, 5], tax: [8, 14]}
    setup: |
      A coastal town needs revenue from its oyster farms. The farms seek the highest profit at market prices that they cannot affect.
      {% if level == 1 %}
      For this year they are locked into their {{ stuck() }}, but they can fine-tune their labor and {{ free() }}, and so their harvest. The one-year taxes below would drive no farm out of business, even together, and their yields simply add up.
      Without a tax, the farms' choices are efficient.

      {{ menu() }}

      The town adopts every tax that distorts no decision and rejects the rest. How much does it collect?
      {% elif level == 2 %}
      One farm gets {{ going() }}, from which the town takes {{ duty() }}. Harvesting q bushels a year has a marginal cost of {{ marginal() }} dollars, up to the {{ most() }} that the beds can support.
      The town offers to drop the harvest tax in return for an unconditional yearly payment equal to what it now collects from this farm.

      By how much, if at all, would accepting raise the farm's annual profit?
      {% else %}
      Oysters fetch {{ going() }}, and at each farm the marginal cost of a bushel increases linearly with the harvest. Closing ends a farm's overhead but not its loan payments, and brings in no other income.
      Owners carry on as long as they do at least as well as by closing.

      {{ books() }}

      The town plans a uniform annual license fee for working farms. How high can the fee be without causing any fall in the harvest?
      {% endif %}
  - number: 3
    domain: beverages
    role: legislative aide
    words: {firm: brewery, unit: barrel, inputs: [floor space, tank capacity], bases: [square foot of floor space, gallon of tank capacity], names: [Copper Kettle, Old Depot, Red Barn]}
    ranges: {price: [220, 320, 10], tax: [12, 28]}
    setup: |
      <Name> <is> drafting a bill on the taxation of small breweries, all of them price takers that maximize profit.
      {% if level == 1 %}
      The bill covers this year only. In that time a brewery cannot alter its {{ stuck() }} and will not shut down, but its staffing, {{ free() }} and production all respond to incentives.
      Assume no spillovers and no other taxes. Any of these five taxes can go in the bill without affecting what the others bring in.

      {{ menu() }}

      If <name> <includes> exactly those that have no excess burden, how much will the bill raise?
      {% elif level == 2 %}
      A typical brewery receives {{ going() }} and then owes an excise tax of {{ duty() }}. It can brew no more than {{ most() }} a year, and at q barrels its marginal cost is {{ marginal() }} dollars.
      The bill would replace the excise tax and collect the same sum through a tax on the brewery's site, which no decision of the brewery can alter. Assume no spillovers.

      What annual efficiency gain, if any, would the bill bring at this brewery?
      {% else %}
      The bill covers three breweries, and beer wholesales at a fixed {{ going() }}. Each brewery's marginal cost is linear in production. Overhead stops if a brewery shuts down, but loan payments continue and its equipment has no resale value.
      A brewery that is indifferent keeps brewing.

      {{ books() }}

      The bill would charge each active brewery an identical amount per year. How high can <name> set this charge without distorting any brewery's decisions?
      {% endif %}
  - number: 4
    domain: beverages
    words: {firm: cidery, unit: barrel, inputs: [vat capacity, cold storage], bases: [gallon of vat capacity, cubic foot of cold storage], names: [Hillcrest, Millbrook, Stone Wall]}
    ranges: {price: [240, 340, 10], tax: [12, 28]}
    setup: |
      The profit-maximizing cideries of a rural province trade at prices set in a much larger market.
      {% if level == 1 %}
      The finance ministry lists five possible taxes, each lasting one year, and treats their yields as additive. Over that year, {{ stuck() }} is a fixed input, while labor and {{ free() }} are smoothly variable. Every cidery would stay in business, and the market has no other distortions.

      {{ menu() }}

      What is the revenue from a package of all the non-distortionary taxes on the list?
      {% elif level == 2 %}
      One of them has an annual capacity of {{ most() }} and a marginal cost, in dollars, of {{ marginal() }} at an output of q barrels. Cider brings {{ going() }}, less a duty of {{ duty() }}.
      The finance ministry converts this cidery's duty into a lump-sum tax with an equal yield. The market has no other distortions.

      By how much, if anything, does the sum of tax revenue and the cidery's profit go up per year?
      {% else %}
      Cider brings {{ going() }}, and each cidery has a straight, rising marginal cost curve. By leaving the industry, a cidery would escape its overhead, though not its loan payments, and would earn nothing.
      It leaves only when staying is strictly worse.

      {{ books() }}

      The finance ministry will set one annual permit fee, owed by every cidery that stays. What is the highest fee that is still non-distortionary?
      {% endif %}
  - number: 5
    domain: forestry
    role: treasury official
    words: {firm: mill, unit: ton, inputs: [yard space, dryer capacity], bases: [acre of yard space, kilowatt of dryer capacity], names: [Birch Falls, Cedar Gap, Pine Ridge]}
    ranges: {price: [180, 260, 5]}
    setup: |
      <Name> <has> been asked to find an efficient way to tax competitive, profit-maximizing wood pellet mills.
      {% if level == 1 %}
      Contracts fix each mill's {{ stuck() }} for the year. Mills are free to vary their workforce, their {{ free() }} and their output by any amount, and none is close to exiting.
      The untaxed outcome is efficient. The taxes below would expire at year-end, and none affects another's revenue.

      {{ menu() }}

      <Name> <strikes> out each tax that would create a deadweight loss. How much money do the remaining ones raise?
      {% elif level == 2 %}
      Pellets sell at a world price of {{ going() }}, of which {{ duty() }} now goes in tax. One mill's press is limited to {{ most() }} a year. Up to that limit, marginal cost at q tons is {{ marginal() }} dollars.
      A fixed assessment, payable even if the mill stopped producing, would raise the same revenue from it. The untaxed outcome is efficient.

      How much deadweight loss a year, if any, would be avoided by using the assessment instead?
      {% else %}
      Pellets sell at a world price of {{ going() }}. At every mill, marginal cost climbs at a constant rate as output grows. A mill that exits avoids its overhead but not its loan payments, and its assets are then worthless.
      A mill that is indifferent stays open.

      {{ books() }}

      All operating mills must pay the same yearly fee. What is the greatest fee per mill that creates no deadweight loss?
      {% endif %}
  - number: 6
    domain: forestry
    words: {firm: dealer, unit: cord, inputs: [shed space, machinery], bases: [square foot of shed space, horsepower of machinery], names: [Ashby, Hollis, Thornton]}
    ranges: {price: [220, 320, 10]}
    setup: |
      A mountain district is rethinking how it taxes firewood dealers. Each dealer faces given prices and aims for the greatest profit.
      {% if level == 1 %}
      The council is considering five taxes for this year only, and none changes the yield of another. No dealer will quit, and dealers cannot change their {{ stuck() }} this year.
      They can make small or large changes to their hired labor and {{ free() }}, which determine how much wood they produce.

      {{ menu() }}

      The council passes just the taxes that leave every production decision as it would be with no tax. What will its revenue be?
      {% elif level == 2 %}
      At present a dealer who sells a cord for the market price of {{ price|money }} passes {{ tax|money }} to the district. One dealer's cutting permit allows up to {{ most() }} a year, and this dealer's marginal cost at an output of q cords is {{ marginal() }} dollars.
      From next year, this dealer will instead owe a fixed sum equal to the present yearly tax bill, no matter how much wood is sold.

      How much more profit a year, if any, will the dealer make?
      {% else %}
      Firewood goes for {{ going() }} whatever the local supply, and each dealer's marginal cost goes up linearly with the amount cut. A dealer who quits has no overhead and no earnings, but goes on making loan payments.
      A dealer who is indifferent stays in business.

      {{ books() }}

      The council wants a flat yearly charge on each dealer still trading. How large can the charge be while leaving every dealer's choices unchanged?
      {% endif %}
  - number: 7
    domain: mining
    role: policy adviser
    words: {firm: quarry, unit: ton, inputs: [quarry land, sawing equipment], bases: [acre of quarry land worked, horsepower of sawing equipment], names: [Blue Ledge, Gray Hill, Westcliff]}
    ranges: {price: [140, 220, 5], tax: [8, 20]}
    setup: |
      <Name> <works> for a governor who wants to tax building-stone quarries without harming efficiency. The quarries maximize profit, have no market power and impose no costs on others.
      {% if level == 1 %}
      Until the year is out, no quarry can close or change its use of {{ stuck() }}. Labor, {{ free() }} and output are all adjustable at the margin. The governor's staff has estimated the revenue from five taxes that would apply this year only. The estimates hold in any combination.

      {{ menu() }}

      What is the most revenue that <name> can offer the governor from this list with no efficiency cost?
      {% elif level == 2 %}
      One small quarry is paid {{ going() }} and remits a severance tax of {{ duty() }}. With q in tons a year, its marginal cost is {{ marginal() }} dollars, and its saws can handle {{ most() }} at most.
      <Name> <suggests> a revenue-neutral swap to a tax on the quarry's deposit, assessed once and due each year whether or not stone is cut.

      How much total surplus, if any, would the swap add each year?
      {% else %}
      Stone is priced at {{ going() }} nationwide, and each quarry has linear marginal cost. Abandoning a quarry cancels its overhead and recovers nothing else, and loan payments are due in any case.
      Owners abandon a quarry only if they strictly prefer to.

      {{ books() }}

      The governor favors a single annual fee on each quarry in operation. What is the highest such fee that causes no deadweight loss?
      {% endif %}
  - number: 8
    domain: mining
    words: {firm: producer, unit: ton, inputs: [drying space, pump capacity], bases: [square foot of drying space, kilowatt of pump capacity], names: [Bayside, Dry Flats, White Shoal]}
    ranges: {price: [120, 200, 5], tax: [8, 18]}
    setup: |
      An island's sea salt producers export all their output. They buy and sell at given prices and choose whatever is most profitable.
      {% if level == 1 %}
      After a storm, the government needs emergency taxes for one year. Each candidate below raises the amount shown, alone or with others. Leases fix the producers' {{ stuck() }} for the year, but they can vary their labor and {{ free() }}, with diminishing returns. All will remain open,
      and there are no market failures or other taxes.

      {{ menu() }}

      How much can the government obtain from these candidates with no loss of total surplus?
      {% elif level == 2 %}
      Salt earns {{ going() }} abroad, before an export tax of {{ duty() }}. One producer's ponds yield a maximum of {{ most() }} annually, at a marginal cost of {{ marginal() }} dollars when output is q tons.
      The government repeals the export tax and recovers exactly what this producer was paying through a tax on its shoreline, which it cannot avoid or reduce.

      What is the producer's yearly gain, if any, from the reform?
      {% else %}
      Salt earns {{ going() }} abroad, and every producer's marginal cost curve is an upward-sloping line. A producer that ceases operations sheds its overhead, remains liable for its loan, and has no other use for its ponds.
      A producer that is indifferent stays open.

      {{ books() }}

      The government will require an export license, with the same annual fee for every producer. What is the most that it can charge for a license with no effect on exports?
      {% endif %}
  - number: 9
    pool: example
    domain: manufacturing
    role: town manager
    words: {firm: plant, unit: cubic yard, inputs: [lot space, truck capacity], bases: [acre of lot space, ton of truck capacity], names: [Canal Street, Junction, Southgate]}
    ranges: {price: [130, 180, 5], tax: [8, 18]}
    setup: |
      <Name> <is> looking for an efficient way to tax local concrete plants, which act as profit-maximizing price takers.
      {% if level == 1 %}
      The plants will all operate this year with their existing {{ stuck() }}, while choosing their labor, {{ free() }} and volume freely. Nothing else distorts the market. <Name> may combine temporary taxes from this list, whose revenues can be summed.

      {{ menu() }}

      Find the greatest revenue attainable with zero deadweight loss.
      {% elif level == 2 %}
      One plant charges the market's {{ going() }} and is taxed {{ duty() }}. Its mixer tops out at {{ most() }} a year, and its dollar marginal cost at a volume of q is {{ marginal() }}.
      Nothing else distorts the market. <Name> <replaces> the plant's tax with an unavoidable fixed bill for the same total.

      Find the annual deadweight loss, if any, that this removes.
      {% else %}
      Concrete commands {{ going() }} across the region, and marginal cost grows linearly with volume at each plant. A mothballed plant earns nothing and pays only its loan. Plants run unless mothballing is strictly more profitable.

      {{ books() }}

      Find the maximum annual fee, common to all running plants, that alters no plant's choice.
      {% endif %}
  - number: 10
    pool: example
    domain: agriculture
    words: {firm: grower, unit: ton, inputs: [cropland, machinery], bases: [acre of cropland, horsepower of machinery], names: [Alder Flat, Riverbend, Sandy Loam]}
    ranges: {price: [170, 250, 5]}
    setup: |
      Potato growers in a river valley maximize their profits, and prices are beyond their control.
      {% if level == 1 %}
      Their {{ stuck() }} is already committed for the year and none will give up farming. Their crop still depends on labor and {{ free() }}, which they can vary continuously. A flood control board may impose any of five single-year taxes, and would receive the total of the amounts listed.

      {{ menu() }}

      Compute the most that the board can receive without changing how any grower farms.
      {% elif level == 2 %}
      One grower can raise up to {{ most() }} a year, with marginal cost {{ marginal() }} dollars for a crop of q tons. Potatoes are worth {{ going() }}, and a flood control board levies {{ duty() }} on the crop.
      The board switches to a levy on river frontage, which is fixed, and takes as much from this grower as before.

      Compute the increase, if any, in the grower's yearly profit.
      {% else %}
      Potatoes are worth {{ going() }}, and each grower's marginal cost is a linear function of the crop. Retiring would end the overhead, leave the loan payments in place and bring no income. A grower retires only when that is strictly better.

      {{ books() }}

      A flood control board will bill all active growers the same sum each year. Compute the biggest bill that changes nobody's plans.
      {% endif %}
