# The capital is equipment that is hired out, as it earns much of its price in a year. Earnings are net of running costs.
# Levels 1 and 2 ask for one purchase. Level 3 asks for the stock in the second year.
include: [../micro/_numbers.yaml]
macros:
  fitting(): "{{ adjustment if adjustment != 1 else '' }}{{ letter }}^2"
  batch(): "{{ (adjustment * 10000)|money }}"
  earned(year): "{{ earnings[year]|money }}"
  high(): "{{ earnings[0].high|money }}"
  low(): "{{ earnings[0].low|money }}"
  chance(): "{{ earnings[0].chance|percent }}"
  lost(): "{{ wear|percent }}"
  new: "{{ price|money }}"
  used: "{{ resale|money }}"
  rate: "{{ interest|percent }}"
  worth(year): "{{ values[year]|places(3) }}"
  choice(year): "({{ worth(year) }} - {{ price }})/{{ 2 * adjustment }}"

types:
  default:
    question: Round to the nearest whole number.
    option: "{{ option }}"
    explanation: |
      Buying x units at one date costs {{ price }}x + {{ adjustment if adjustment != 1 else '' }}x^2 dollars, so the marginal cost is {{ price }} + {{ 2 * adjustment if 2 * adjustment != 1 else '' }}x.
      {% if level == 1 %}
      In today's dollars a unit is worth ({{ earnings[0] }} + {{ resale }})/{{ 1 + interest }}, or about {{ worth(0) }}. The two are equal at x = {{ choice(0) }}, which rounds to {{ answer }}.
      {% elif level == 2 %}
      A unit's expected earnings are {{ expected[0]|money }}, and {{ surviving|percent }} of it is left to sell. In today's dollars it is worth
      ({{ expected[0] }} + {{ surviving }} × {{ resale }})/{{ 1 + interest }}, or about {{ worth(0) }}. That equals marginal cost at x = {{ choice(0) }}, which rounds to {{ answer }}.
      {% else %}
      At the start of the second year a unit is worth ({{ earnings[1] }} + {{ surviving }} × {{ resale }})/{{ 1 + interest }}, or about {{ worth(1) }}.
      {% if purchases[1] %}
      The best purchase then is {{ choice(1) }}, or about {{ purchases[1]|places(2) }}.
      {% else %}
      That is less than its price, so nothing is bought then.
      {% endif %}
      Today a unit is worth ({{ earnings[0] }} + {{ surviving }} × {{ worth(1) }})/{{ 1 + interest }}, or about {{ worth(0) }}, so the best purchase today is {{ choice(0) }}, or about
      {{ purchases[0]|places(2) }}. The second year's stock is {{ surviving }} × ({{ stock }} + {{ purchases[0]|places(2) }}){% if purchases[1] %} + {{ purchases[1]|places(2) }}{% endif %},
      which rounds to {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: construction
    role: contractor
    words: {letter: x}
    ranges: {price: [1200, 2000, 50], bought: [70, 320]}
    setup: |
      <Name> <rents> scaffolding to a shipyard under a contract that ends in {{ 'two years' if level == 3 else 'a year' }}. The shipyard takes all that <name> can supply. Scaffolding costs {{ new }} a ton and goes into use at once.
      {% if level < 3 %}
      Adding x tons today also costs {{ fitting() }} dollars to erect.
      {% if level == 1 %}
      A year from now, each ton brings in {{ earned(0) }} of net rent and is then sold for {{ used }}.
      {% else %}
      The net rent, paid a year from now, depends on ship prices that are not yet known: it is {{ high() }} a ton with probability {{ chance() }}, and {{ low() }} otherwise. After that, {{ lost() }} of the scaffolding is scrapped as worthless and the rest is sold for {{ used }} a ton.
      {% endif %}
      The interest rate is {{ rate }} a year.

      How many tons should <name> add to maximize the {{ 'expected ' if level == 2 else '' }}present value of profit?
      {% else %}
      <Name> <has> {{ stock }} tons and can add more today and again a year from now. Erecting an addition costs an amount proportional to the square of its size, {{ batch() }} for 100 tons. Each ton in use earns a net rent of {{ earned(0) }} at the end of the first year and
      {{ earned(1) }} at the end of the second. After each year's use, {{ lost() }} of the scaffolding is scrapped as worthless. What remains can be sold only when the contract ends, for {{ used }} a ton. The interest rate is {{ rate }} a year.

      If <name> <maximizes> the present value of profit, how many tons are in use during the second year?
      {% endif %}
  - number: 2
    domain: construction
    words: {letter: f}
    ranges: {price: [24, 48, 2], bought: [200, 1500]}
    setup: |
      A fencing company can hire out any length of temporary fence to a highway project that will last {{ 'two more years' if level == 3 else 'one more year' }}. It discounts at {{ rate }} annually and maximizes {{ 'expected ' if level == 2 else '' }}net present value.
      {% if level < 3 %}
      Buying and installing f yards today costs {{ price }}f + {{ fitting() }} dollars.
      {% if level == 1 %}
      When the project ends, the company collects {{ earned(0) }} a yard after expenses, and a dealer pays it another {{ used }} a yard for the fence.
      {% else %}
      When the project ends, the company is paid at a rate that is not yet known. After expenses, it gets {{ high() }} per yard installed with probability {{ chance() }}, and {{ low() }} otherwise. By then {{ lost() }} of the fence will be ruined, and a dealer will pay {{ used }} a yard for the remainder.
      {% endif %}

      How many yards does the company buy?
      {% else %}
      It has {{ stock }} yards standing, and at the start of each year it may put up more for immediate use, paying {{ new }} a yard plus installation. Installation costs are proportional to the square of the length added that year, and are {{ batch() }} for 100 yards. At each year's end the company
      collects, after expenses, a payment for every yard that stood that year: {{ earned(0) }} in the first year and {{ earned(1) }} in the second. It then discards {{ lost() }} of the fence as ruined. A dealer will buy the remainder at {{ used }} a yard when the project ends, but not before.

      How many yards will the company have standing in the project's final year?
      {% endif %}
  - number: 3
    domain: technology
    role: operations director
    words: {letter: s}
    ranges: {price: [40, 90, 5], bought: [150, 1200]}
    setup: |
      <Name> <plans> capacity for a data center that closes {{ 'two years' if level == 3 else 'one year' }} from today. Drives cost {{ new }} per terabyte, start earning immediately, and are always fully rented. The cost of capital is {{ rate }} per year.
      {% if level < 3 %}
      Bringing s new terabytes online disrupts operations, at an upfront cost of {{ fitting() }} dollars.
      {% if level == 1 %}
      On the closing date, every terabyte yields an operating profit of {{ earned(0) }}, and the used drives fetch {{ used }} per terabyte.
      {% else %}
      The rental rate for storage will be known only after the purchase. On the closing date, every terabyte bought yields an operating profit of either {{ high() }}, with probability {{ chance() }}, or {{ low() }}. Testing will then reject {{ lost() }} of the drives, and only the others fetch the used price of {{ used }} per terabyte.
      {% endif %}

      What purchase, in terabytes, gives the highest {{ 'expected ' if level == 2 else '' }}net present value?
      {% else %}
      The center has {{ stock }} terabytes and can expand at the start of each year. Each expansion has an upfront disruption cost proportional to the square of the capacity added, equal to {{ batch() }} for 100 terabytes. A terabyte yields an operating profit of {{ earned(0) }} for year one and
      {{ earned(1) }} for year two, received at year-end. Testing at the close of each year rejects {{ lost() }} of all drives, which are destroyed. Drives are resold only on the closing date, at {{ used }} per terabyte.

      Under the plan with the highest net present value, how many terabytes does the center run in year two?
      {% endif %}
  - number: 4
    domain: technology
    words: {letter: k}
    ranges: {price: [300, 600, 20], bought: [80, 600]}
    setup: |
      A battery operator holds a license to sell backup capacity to a remote island's grid for {{ 'two years' if level == 3 else 'a single year' }}. It {{ 'is risk neutral, ' if level == 2 else '' }}can borrow and lend at {{ rate }} a year{{ ',' if level == 2 else '' }} and maximizes {{ 'expected ' if level == 2 else '' }}discounted profit.
      {% if level < 3 %}
      It must decide today how many kilowatt-hours of batteries, k, to install. It pays {{ new }} for each, plus a connection charge of {{ fitting() }} dollars, right away.
      {% if level == 1 %}
      Twelve months later it receives {{ earned(0) }} per kilowatt-hour from the grid and resells the batteries at {{ used }} per kilowatt-hour. They cost nothing to run.
      {% else %}
      Twelve months later the grid pays it {{ high() }} per kilowatt-hour installed with probability {{ chance() }}, and {{ low() }} otherwise. The batteries cost nothing to run but lose {{ lost() }} of their capacity, and are resold then at {{ used }} per remaining kilowatt-hour.
      {% endif %}

      How many kilowatt-hours should it install?
      {% else %}
      It begins with {{ stock }} kilowatt-hours of batteries, which cost nothing to run. On the first day of each year it can install more, ready that day, at {{ new }} per kilowatt-hour plus a connection charge. That charge is {{ batch() }} for 100 kilowatt-hours and is proportional to the square of the amount installed that day.
      On the last day of each year the grid pays for the capacity that the year began with, new batteries included: {{ earned(0) }} per kilowatt-hour in the first year, {{ earned(1) }} in the second. Capacity then drops by {{ lost() }}. The batteries cannot be resold until the license expires, when each remaining kilowatt-hour brings {{ used }}.

      With how many kilowatt-hours, new batteries included, should the operator begin the second year?
      {% endif %}
  - number: 5
    domain: agriculture
    role: farmer
    words: {letter: t}
    ranges: {price: [20, 40], bought: [200, 1500]}
    setup: |
      <Name> <grows> berries on land whose lease has {{ 'two years' if level == 3 else 'one year' }} left, and <is> considering {{ 'more ' if level == 3 else '' }}plastic tunnels to cover the crop. The farm's discount rate is {{ rate }} a year.
      {% if level < 3 %}
      Covering t square yards takes an immediate outlay of {{ new }} per square yard for materials and {{ fitting() }} dollars for labor.
      {% if level == 1 %}
      The crop is paid for a year from now, and each covered square yard adds {{ earned(0) }} to the payment. A neighbor will then buy the tunnels for {{ used }} a square yard.
      {% else %}
      The crop is paid for a year from now, at a price nobody knows yet. Each covered square yard adds {{ high() }} to the payment if the price is high, which has probability {{ chance() }}, and {{ low() }} otherwise. At that point {{ lost() }} of the tunnel area will be worn out, and a neighbor will buy the rest for {{ used }} a square yard.
      {% endif %}

      To make the farm's {{ 'expected ' if level == 2 else '' }}discounted profit as large as possible, how many square yards should <name> cover?
      {% else %}
      Tunnels already cover {{ stock }} square yards. More can go up at the beginning of each year, in time for that year's crop. Materials are {{ new }} per square yard, and the labor cost is proportional to the square of the area put up that year, with 100 square yards costing {{ batch() }}. A covered square yard adds {{ earned(0) }} to the first crop payment
      and {{ earned(1) }} to the second, each made as the year ends. Following every harvest, {{ lost() }} of the tunnel area is worn out and thrown away. The only buyer is a neighbor, who will pay {{ used }} a square yard for what is left when the lease is up.

      If the farm's discounted profit is made as large as possible, how many square yards are covered for the second crop?
      {% endif %}
  - number: 6
    domain: agriculture
    words: {letter: y}
    ranges: {price: [20, 36], bought: [200, 1500]}
    setup: |
      An irrigation firm leases aluminum pipe to growers, who want all it can offer. The firm will leave the business after {{ 'two years' if level == 3 else 'one year' }}. Its discount rate is {{ rate }} per annum.
      {% if level < 3 %}
      An order of y yards, delivered and paid for today, costs {{ new }} a yard along with {{ fitting() }} dollars of rush freight.
      {% if level == 1 %}
      Growers pay at the end of the year, leaving the firm {{ earned(0) }} a yard net of costs. The pipe is auctioned the same day for {{ used }} a yard.
      {% else %}
      Lease prices are set after the order, once the rainfall is known. The chance of a dry year is {{ chance() }}. At year-end the firm nets {{ high() }} on each yard ordered if the year was dry, or {{ low() }} if it was wet. It also scraps {{ lost() }} of the pipe as damaged and auctions the rest that day for {{ used }} a yard.
      {% endif %}

      Which order size, in yards, maximizes the {{ 'expected ' if level == 2 else '' }}present value of the firm's cash flows?
      {% else %}
      It owns {{ stock }} yards and may order more at the start of each year, with instant delivery and payment. Pipe is priced at {{ new }} a yard. The supplier adds a rush surcharge that is proportional to the square of the length ordered, and is {{ batch() }} for 100 yards. Growers pay at year-end, and the firm nets {{ earned(0) }} a yard this year and {{ earned(1) }} next year.
      At the end of each year, it scraps {{ lost() }} of its pipe as damaged. Its one chance to sell pipe is a closing auction at the end of next year, at {{ used }} a yard.

      How many yards does the firm lease out next year if it maximizes the present value of its cash flows?
      {% endif %}
  - number: 7
    domain: leisure
    role: event organizer
    words: {letter: m}
    ranges: {price: [40, 80, 2], bought: [150, 1200]}
    setup: |
      <Name> <has> the right to provide tents at a fairground for the next {{ 'two years' if level == 3 else 'year' }}, and exhibitors take all the space on offer. Cash flows are discounted at {{ rate }} a year.
      {% if level < 3 %}
      Tents cost {{ new }} per square meter, and preparing the ground for m square meters costs {{ fitting() }} dollars, both due now.
      {% if level == 1 %}
      The fairground settles up in one year, paying {{ earned(0) }} for each square meter provided. It also buys the tents then, at {{ used }} per square meter.
      {% else %}
      The fairground settles up in one year at a price that depends on attendance. It pays {{ high() }} for each square meter provided if crowds are large, an event with probability {{ chance() }}, and {{ low() }} if they are not. Weather will have spoiled {{ lost() }} of the tents by then, and the fairground buys the unspoiled ones at {{ used }} per square meter.
      {% endif %}

      How many square meters of tents give <name_obj> the greatest {{ 'expected ' if level == 2 else '' }}profit in present value?
      {% else %}
      There are {{ stock }} square meters up already, and more can be pitched as each year opens. New tents cost {{ new }} per square meter. The cost of preparing the ground is proportional to the square of the area added that year, and is {{ batch() }} for 100 square meters. The fairground settles up as each year closes, paying {{ earned(0) }} per square meter
      for the first year and {{ earned(1) }} for the second. At each settlement, {{ lost() }} of the tents are discarded as worn out. Tents can be sold only after the final settlement, when the fairground buys the rest at {{ used }} per square meter.

      How many square meters will <name> provide in the second year, under the plan with the greatest profit in present value?
      {% endif %}
  - number: 8
    domain: leisure
    words: {letter: d}
    ranges: {price: [120, 240, 10], bought: [80, 600]}
    setup: |
      A marina will close in {{ 'two years' if level == 3 else 'a year' }}, when its lake is drained. Until then it can rent out all the dock space it builds. Its owners require a return of {{ rate }} a year and choose the investment with the best {{ 'expected ' if level == 2 else '' }}net present value at that rate.
      {% if level < 3 %}
      Extending its floating dock by d feet means spending {{ price }}d dollars on sections and {{ fitting() }} dollars on anchoring, all today.
      {% if level == 1 %}
      Each new foot produces {{ earned(0) }} in net mooring fees, received when the year is over, and can then be sold to another marina for {{ used }}.
      {% else %}
      The lake authority will fix mooring prices after the work is done. With probability {{ chance() }}, each new foot produces {{ high() }} in net fees, and otherwise {{ low() }}. The fees are received when the year is over. Removal then destroys {{ lost() }} of the extension, and the surviving part goes to another marina for {{ used }} a foot.
      {% endif %}

      By how many feet do the owners extend the dock?
      {% else %}
      Its floating dock is {{ stock }} feet long and can be extended at the start of each year, for immediate use. Sections are {{ new }} a foot. The bill for anchoring an extension is proportional to the square of its length, and a 100-foot one would run to {{ batch() }}. The lake authority sets mooring prices year by year. Each foot of dock produces net fees of {{ earned(0) }} in the coming year and {{ earned(1) }} in the following one,
      received when the year is over. Just after each year's fees arrive, {{ lost() }} of the dock is lost to rot. The surviving part goes to another marina for {{ used }} a foot at the end of the two years, and no sooner.

      How many feet long is the dock during its last year?
      {% endif %}
  - number: 9
    pool: example
    domain: logistics
    role: financial planner
    words: {letter: r}
    ranges: {price: [30, 60, 2], bought: [150, 1200]}
    setup: |
      <Name> <is> advising a warehouse that has {{ 'two years' if level == 3 else 'one year' }} to go before demolition and can rent out all the shelving it installs. The relevant interest rate is {{ rate }}, compounded yearly.
      {% if level < 3 %}
      Putting in r feet of shelving has a present cost of {{ price }}r + {{ fitting() }} dollars.
      {% if level == 1 %}
      One year later, a foot of shelving returns {{ earned(0) }} in storage income together with {{ used }} of salvage value.
      {% else %}
      One year later, a foot of shelving returns storage income that hinges on future storage prices: {{ high() }} with probability {{ chance() }}, and {{ low() }} otherwise. The shelving will have depreciated by {{ lost() }}, and each foot that is left has a salvage value of {{ used }} on that date.
      {% endif %}

      How many feet should <name> recommend, if the goal is maximum {{ 'expected ' if level == 2 else '' }}discounted profit?
      {% else %}
      The warehouse has {{ stock }} feet at present. Shelving put in at the start of a year is usable all that year and costs {{ new }} a foot, plus a fitting cost in proportion to the square of the footage put in ({{ batch() }} if that is 100 feet). Storage income per foot, which comes in at the end of the year, is {{ earned(0) }} and then {{ earned(1) }}.
      As each year finishes, {{ lost() }} of the shelving has to be dumped. Whatever is left after the second year has a salvage value of {{ used }} a foot at demolition, and none can be sold earlier.

      For maximum discounted profit, how many feet should be in place throughout the second year?
      {% endif %}
  - number: 10
    pool: example
    domain: energy
    words: {letter: g}
    ranges: {price: [250, 500, 10], bought: [100, 800]}
    setup: |
      A power company supplies a remote mine with generators until the ore runs out in {{ 'two years' if level == 3 else 'a year' }}. The mine pays for all the capacity available, and the company's funds cost {{ rate }} a year.
      {% if level < 3 %}
      To add g kilowatts, the company must spend {{ new }} per kilowatt on machines and {{ fitting() }} dollars on haulage at the outset.
      {% if level == 1 %}
      At closure it clears {{ earned(0) }} on every kilowatt supplied, and also recovers {{ used }} per kilowatt by selling the machines.
      {% else %}
      At closure it clears a sum linked to the copper price on that day: {{ high() }} on every kilowatt supplied if copper is up, which is {{ chance() }} likely, and {{ low() }} if it is down. It abandons {{ lost() }} of the capacity as worn out and recovers {{ used }} per kilowatt by selling the other machines.
      {% endif %}

      What addition, in kilowatts, is best for the company's {{ 'expected ' if level == 2 else '' }}profit in today's dollars?
      {% else %}
      It has {{ stock }} kilowatts on site. Machines can be brought in and switched on when each year begins, for {{ new }} per kilowatt plus haulage. Haulage is proportional to the square of a shipment's capacity, and comes to {{ batch() }} for 100 kilowatts. On every kilowatt supplied the company clears {{ earned(0) }} after one year and {{ earned(1) }} after two.
      On both occasions it then abandons {{ lost() }} of the capacity as worn out. Machines can leave the site only at closure, when they sell for {{ used }} per kilowatt.

      If the company maximizes profit in today's dollars, how many kilowatts does it supply in the mine's last year?
      {% endif %}
