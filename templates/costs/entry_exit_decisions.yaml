# Level 1 is about a month, and levels 2 and 3 are about a year. `committed` is the sunk fixed cost, then the sum already
# spent, then the last year's rent.
include: [../micro/_numbers.yaml]
macros:
  total_cost(): "C({{ letter }}) = {{ committed }} + {{ running.formula(letter) }}"
  further_cost(): "C({{ letter }}) = {{ running.formula(letter) }}"
  start(): "{{ running.start|money }}"
  rise(): "{{ running.rise|money }}"
  overhead(): "{{ running.overhead|money }}"
  fee(): "{{ exit_fee|money }}"
  sum: "{{ committed|money }}"

types:
  default:
    question: Round to the nearest dollar.
    option: "{{ option|money }}"
    explanation: |
      {% if level == 1 %}
      The fixed {{ sum }} is paid either way, so the price need only cover average variable cost, {{ cost.linear }} - {{ -cost.square }}{{ letter }} + {{ cost.cube }}{{ letter }}^2. That is
      lowest at an output of {{ roughly(-cost.square / (2 * cost.cube)) }}, where it rounds to {{ answer }}.
      {% else %}
      {% if level == 2 %}
      The {{ sum }} is sunk, while the fixed {{ cost.fixed|money }} can still be avoided.
      {% elif escapable %}
      Leaving costs {{ fee() }}, less than the {{ sum }} that standing idle costs. Compared with leaving, producing adds fixed costs of
      {{ overhead() }} + {{ sum }} - {{ fee() }} = {{ (cost.fixed + escapable)|money }}.
      {% else %}
      Standing idle costs {{ sum }}, less than the {{ fee() }} that leaving costs. So the rent is paid in any case, and the only fixed cost that producing adds is {{ overhead() }}.
      {% endif %}
      Variable cost is {{ cost.linear }}{{ letter }} + {{ cost.square }}{{ letter }}^2, so average avoidable cost is
      {{ cost.fixed + escapable }}/{{ letter }} + {{ cost.linear }} + {{ cost.square }}{{ letter }}. The price must cover its minimum,
      {{ cost.linear }} + 2 × sqrt({{ cost.fixed + escapable }} × {{ cost.square }}), which rounds to {{ answer }}.
      {% endif %}

defaults:
  ranges:
    fixed: [1800, 8000, 100]
    overhead: [90000, 180000, 5000]
    committed: [14000, 60000, 1000]

stories:
  - number: 1
    domain: agriculture
    role: entrepreneur
    words: {letter: t}
    ranges: {unit_cost: [230, 520], output: [180, 300]}
    setup: |
      {% if level == 1 %}
      <Name> <owns> a feed mill that takes the market price as given. Milling t tons in a month costs {{ total_cost() }} dollars. The constant term is rent, which is owed even if the mill produces nothing.

      Below what price per ton should <name> shut the mill down for the month?
      {% elif level == 2 %}
      <Name> <has> paid a nonrefundable {{ sum }} for the right to run a feed mill for one year. Opening the mill and making t tons would cost a further {{ further_cost() }} dollars, none of which is paid if it
      stays closed. The mill would take the market price as given.

      Above what price per ton should <name> open the mill?
      {% else %}
      <Name> <owns> a feed business that will close when the lease on its mill ends in a year. The year's rent is {{ sum }}, even if the mill stands idle, but <name> can instead give up the mill today, pay {{ fee() }} in removal costs, and owe no rent. The landlord pays for removal if the lease runs its full term.
      If the mill runs, a foreman and insurance cost another {{ overhead() }}. Marginal cost starts at {{ start() }} a ton and rises linearly, by {{ rise() }} for every 100 tons made in the year. The business is a
      price taker. Ignore discounting.

      Above what price per ton is running the mill the most profitable choice?
      {% endif %}
  - number: 2
    domain: agriculture
    words: {letter: h}
    ranges: {unit_cost: [150, 340], output: [240, 390]}
    setup: |
      A company dries alfalfa and sells it as cubes in a competitive market.
      {% if level == 1 %}
      Its monthly total cost for h tons is {{ total_cost() }} dollars, and stopping production would save none of the fixed cost.

      What is the company's shut-down price, the lowest price per ton at which it is willing to produce this month?
      {% elif level == 2 %}
      It has spent {{ sum }}, which it cannot recover, on permits to operate at a second site for a single year. Producing h tons there would add {{ further_cost() }} dollars to its costs. Dropping the plan would add nothing.

      What is the lowest price per ton at which the company is willing to go ahead?
      {% else %}
      It has one last year on its contract for a dryer, and no plans beyond that. It can operate, leave the dryer unused, or return it now. The first two choices cost {{ sum }} in rental payments, while the third costs {{ fee() }} in removal charges, which are waived if the dryer is kept all year. Operating also means a flat {{ overhead() }} for gas service and supervision, plus a marginal cost that is {{ start() }} a ton at zero output and rises linearly, by {{ rise() }} for every 100 tons.

      With no discounting, what is the lowest price per ton at which the company is willing to operate?
      {% endif %}
  - number: 3
    domain: food
    role: accountant
    words: {letter: b}
    ranges: {unit_cost: [110, 260], output: [290, 450]}
    setup: |
      <Name> <advises> a brewery that sells unbranded beer at a wholesale price it cannot influence.
      {% if level == 1 %}
      In a month when it brews b barrels, the brewery spends {{ total_cost() }} dollars. Its fixed cost consists of loan payments that continue whether or not it brews.

      At what price per barrel would the brewery be indifferent between brewing its most profitable positive quantity and pausing for a month?
      {% elif level == 2 %}
      The brewery has already put {{ sum }} into developing a cider, and that money is gone. A one-year run of b barrels of cider, also sold at a given price, would cost an additional {{ further_cost() }} dollars, including a
      setup cost that arises only if the run takes place.

      At what cider price per barrel would the brewery be indifferent between its best run and abandoning the project?
      {% else %}
      The brewery's owners retire in a year, when the lease expires. Until then they owe {{ sum }} in rent, brewing or not, unless they cancel right away and pay {{ fee() }} to remove the tanks. If they stay the full year, the landlord removes the tanks for free. Brewing requires a license and a brewmaster, together
      {{ overhead() }} for the year. The marginal cost of beer is linear in the year's output, beginning at {{ start() }} a barrel and increasing by {{ rise() }} per 100 barrels. Interest is negligible.

      At what price per barrel would the owners be indifferent between brewing and their best alternative?
      {% endif %}
  - number: 4
    domain: food
    words: {letter: s}
    ranges: {unit_cost: [250, 600], output: [170, 280], overhead: [20000, 45000, 1000], committed: [4000, 15000, 500]}
    setup: |
      A small producer of sea salt is a price taker and maximizes profit.
      {% if level == 1 %}
      Harvesting s tons a month has a total cost of {{ total_cost() }} dollars. The fixed part pays for a shoreline concession and cannot be avoided in the short run.

      Below what price per ton does the producer do better to stop harvesting?
      {% elif level == 2 %}
      It won a one-year concession on a new bay and has paid a nonrefundable {{ sum }} for it. The concession cannot be resold. If it works the bay, harvesting s tons there will cost {{ further_cost() }} dollars more. Otherwise it pays nothing further.

      Above what price per ton is the bay worth working?
      {% else %}
      Its shoreline concession has a final year to run, at a charge of {{ sum }} whether or not any salt is harvested. Surrendering the concession now would replace that charge with {{ fee() }} in cleanup costs, which the state bears if the concession runs to its end. A harvest of any size needs pumps that
      cost {{ overhead() }} to hire. In addition, marginal cost rises linearly from {{ start() }} a ton, by {{ rise() }} for each 100 tons harvested. Treat all payments as made on one date.

      Above what price per ton is a final harvest the producer's best option?
      {% endif %}
  - number: 5
    domain: recycling
    role: financial analyst
    words: {letter: x}
    ranges: {unit_cost: [390, 910], output: [140, 230], overhead: [180000, 300000, 10000], committed: [26000, 100000, 2000]}
    setup: |
      <Name> <is> reviewing operations at a firm that sells recycled plastic flakes at the going price.
      {% if level == 1 %}
      The firm's cost function is {{ total_cost() }}, in dollars, where x is tons per month. All of the fixed cost is sunk.

      Below what price per ton should the firm halt production?
      {% elif level == 2 %}
      The firm may enter a neighboring state for one year, and has already paid consultants {{ sum }} to study the idea. Entering and producing x tons would involve new costs of {{ further_cost() }} dollars. Staying out involves no new costs.

      Head office asks for the price per ton above which entry beats staying out. What should <name> reply?
      {% else %}
      Head office will close one site in twelve months at the latest. Keeping the site until then, even mothballed, costs {{ sum }} in rent. Vacating it immediately avoids the rent but costs {{ fee() }} for a rushed move, whereas leaving at year-end costs nothing. Fixed staffing costs of {{ overhead() }} arise only if the site produces. The site's marginal cost is {{ start() }} a ton at zero output and rises linearly, by {{ rise() }} for every 100 tons. Head office does not discount.

      Above what price per ton should <name> recommend producing at the site?
      {% endif %}
  - number: 6
    domain: recycling
    words: {letter: r}
    ranges: {unit_cost: [180, 440], output: [210, 340]}
    setup: |
      A tire recycler grinds old tires into crumb rubber, for which it receives a price set by the national market.
      {% if level == 1 %}
      With a monthly output of r tons, its costs come to {{ total_cost() }} dollars. Even with the grinder switched off, it would pay the whole fixed cost.

      Find the threshold price per ton above which the recycler keeps the grinder running in the short run.
      {% elif level == 2 %}
      Last spring it made an irreversible payment of {{ sum }} to reserve a second grinder for the coming year. Should it take delivery, it will face extra costs of {{ further_cost() }} dollars for r tons. It may also walk away and owe nothing more.

      Find the threshold price per ton above which the recycler takes delivery.
      {% else %}
      Its permit lapses for good after the coming year. The grinder is leased for that year at {{ sum }}, due even if it is never switched on. Returning it today would cancel the rent but cost {{ fee() }} in removal charges. Removal is free at the end of the lease. Running the grinder takes a fixed
      {{ overhead() }} for supervision and fire insurance. Marginal cost, a linear function of annual tonnage, starts at {{ start() }} a ton and increases by {{ rise() }} per 100 tons.

      Leaving interest aside, find the threshold price per ton above which the recycler keeps grinding.
      {% endif %}
  - number: 7
    domain: energy
    role: investor
    words: {letter: w}
    ranges: {unit_cost: [130, 310], output: [260, 410]}
    setup: |
      <Name> <owns> a wood pellet business that is too small to affect market prices.
      {% if level == 1 %}
      Making w tons of pellets costs {{ total_cost() }} dollars a month. The first term is fixed by contracts that the business cannot escape this year.

      Pellet prices are sliding. What is the minimum price per ton that justifies producing rather than idling for a month?
      {% elif level == 2 %}
      The business has sunk {{ sum }} into certification that lets it export for one year. Exporting w tons would raise its costs by {{ further_cost() }} dollars, whereas not exporting would leave them unchanged. Home sales are unaffected either way.

      What is the minimum export price per ton that justifies entering the export market?
      {% else %}
      The business will be wound up within a year. <Name> can have it produce, sit idle, or leave its premises now. Moving out early costs {{ fee() }} in removal charges, but cancels the {{ sum }} of remaining rent that is otherwise due. Moving out at year-end is free. A boiler crew, needed only if the business produces,
      costs {{ overhead() }} for the year. Marginal cost starts at {{ start() }} per ton and increases linearly, by {{ rise() }} per 100 tons of output. The timing of payments does not matter.

      What is the minimum price per ton that justifies producing?
      {% endif %}
  - number: 8
    domain: energy
    words: {letter: k}
    ranges: {unit_cost: [340, 810], output: [150, 240], overhead: [20000, 45000, 1000], committed: [4000, 15000, 500]}
    setup: |
      A cooperative makes charcoal, can sell any amount at the regional price, and wants the highest profit or smallest loss.
      {% if level == 1 %}
      Its books put the cost of k tons a month at {{ total_cost() }} dollars, of which the fixed portion is payable even when its kilns are cold.

      The members will let the kilns go cold for the month if the price falls below a certain level. What should that level be, per ton?
      {% elif level == 2 %}
      It has prepaid {{ sum }} for a year's cutting rights in a distant forest, with no refund possible. Setting up kilns there and making k tons would take another {{ further_cost() }} dollars, all of it avoided by not setting up.

      The members will vote to set up there if the price is above a certain level. What should that level be, per ton?
      {% else %}
      The cooperative will disband in a year, when its tenancy of the kiln site ends. The members can pay the year's ground rent of {{ sum }} and fire the kilns or not as they please, or they can leave at once, paying {{ fee() }} to clear the site and no rent. If they stay, the landowner pays for the clearing. Firing the kilns
      means hiring a fire watch for {{ overhead() }}. The marginal cost of charcoal begins at {{ start() }} a ton and rises linearly, by {{ rise() }} for every 100 tons. Assume a zero interest rate.

      The members will vote to fire the kilns if the price is above a certain level. What should that level be, per ton?
      {% endif %}
  - number: 9
    pool: example
    domain: construction
    role: loan officer
    words: {letter: q}
    ranges: {unit_cost: [110, 250], output: [300, 470]}
    setup: |
      <Name> <is> assessing a lime works, a profit-maximizing firm in a perfectly competitive industry.
      {% if level == 1 %}
      Its total cost in dollars is {{ total_cost() }} for q tons of lime a month, and its fixed cost is unavoidable.

      Below which price per ton should <name> expect the works to suspend production?
      {% elif level == 2 %}
      The works has written off {{ sum }} spent on surveying a deposit that it may quarry for one year only. The costs still ahead are {{ further_cost() }} dollars if it quarries q tons, and zero if it leaves the deposit alone.

      Above which price per ton should <name> expect the works to start quarrying?
      {% else %}
      The works is entering its last year. It must pay either {{ sum }} to keep its premises, active or dormant, or {{ fee() }} in removal costs to quit them now. Leaving when the year is over costs nothing. Being active adds a lump sum of {{ overhead() }} for maintenance. It also adds variable costs: marginal cost
      has an intercept of {{ start() }} per ton and a constant slope of {{ rise() }} per 100 tons. Disregard interest.

      Above which price per ton should <name> expect the works to stay active?
      {% endif %}
  - number: 10
    pool: example
    domain: household
    words: {letter: f}
    ranges: {unit_cost: [140, 320], output: [240, 390]}
    setup: |
      A firewood dealer competes with many others and has no say over the price of a cord.
      {% if level == 1 %}
      Supplying f cords within a month costs the dealer {{ total_cost() }} dollars. The dealer is stuck with the fixed cost regardless of sales.

      Calculate the price per cord at which the dealer's best positive output is exactly as good as closing for the month.
      {% elif level == 2 %}
      The dealer has handed over an unrecoverable {{ sum }} for a year's use of a yard in the next county. Starting up there and selling f cords would cost {{ further_cost() }} dollars on top of this, while never starting would cost nothing extra.

      Calculate the price per cord at which starting up is exactly as good as staying away.
      {% else %}
      The dealer will quit the trade by next year. The yard costs {{ sum }} for the remaining year, open or shut, unless it is handed back today, which costs only a clearance bill of {{ fee() }}. That bill is waived if the dealer keeps the yard all year. Opening takes trucks and drivers at a fixed {{ overhead() }}. The marginal cost of wood is initially
      {{ start() }} a cord and rises linearly, by {{ rise() }} for every 100 cords sold. Do not discount.

      Calculate the price per cord at which opening is exactly as good as the better of the other two choices.
      {% endif %}
