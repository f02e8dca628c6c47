# `cities` are the home market, a second domestic market (level 1) and a foreign one (level 2). At level 3 every story
# must allow both directions: there is room to store more, and stock that isn't needed before the delivery date.
macros:
  lot: "{{ volume|count(unit) }}"
  per(price): "{{ price|money }} {{ unit|a }}"
  away: "{{ cities[level] if level < 3 else '' }}"
  price_away(): "{{ per(there) if level == 1 else (there|money)[1:] ~ ' ' ~ currency ~ 's ' ~ unit|a }}"
  cents(value): "{{ value|money if value|equals == '=' else value|places(4)|money }}"
  result(value): "{{ value|equals }} {{ cents(value) }}"

types:
  default:
    question: Answer to the nearest {{ 'US ' if level == 2 else '' }}dollar, or $0 if no trade is profitable.
    option: "{{ option|places(0)|money }}"
    explanation: |
      {% set margins = [trades[0].margin, trades[1].margin] %}
      {% if level == 3 %}
      Holding {{ unit|a }} for {{ months }} months costs {{ cents(trades[0].costs[0]) }} in storage and
      {{ spot|money }} × {{ rate|percent }} × {{ months }}/12 {{ result(trades[0].costs[1]) }} in interest.
      Buying now and selling forward yields {{ forward|money }} - {{ spot|money }} - {{ cents(trades[0].costs[0]) }} - {{ cents(trades[0].costs[1]) }} - {{ fee|money }}
      {{ result(margins[0]) }} {{ unit|a }}. Selling from stock and buying back forward saves the storage and earns the interest, and yields
      {{ spot|money }} + {{ cents(trades[0].costs[0]) }} + {{ cents(trades[0].costs[1]) }} - {{ forward|money }} - {{ fee|money }} {{ result(margins[1]) }}.
      {% else %}
      Buying in {{ cities[0] }} and selling in {{ away }} yields
      {{ there|number ~ ' × ' ~ quotes[0]|money if quotes else there|money }} × {{ 1 - commission }} - {{ here|money }} - {{ freight|money }} {{ result(margins[0]) }} {{ unit|a }}.
      The opposite trade yields {{ here|money }} × {{ 1 - commission }} - {{ there|number ~ ' × ' ~ quotes[1]|money if quotes else there|money }} - {{ freight|money }} {{ result(margins[1]) }}.
      {% endif %}
      {% if margins[0] > 0 or margins[1] > 0 %}
      The {{ 'first' if margins[0] > 0 else 'second' }} trade pays, and on all {{ lot }} its unrounded margin comes to {{ answer }}, to the nearest dollar.
      {% else %}
      Neither trade pays, so it is best to do nothing, for a profit of {{ answer }}.
      {% endif %}

defaults:
  ranges: {commission: [0.01, 0.02, 0.0025], rate: [0.04, 0.08, 0.005], half_spread: [0.004, 0.009, 0.001]}

stories:
  - number: 1
    domain: agriculture
    role: grain merchant
    words: {unit: ton, cities: [Grand Forks, Minot, Winnipeg], currency: Canadian dollar}
    ranges: {volume: [120, 480, 5], price: [205, 265, 0.25], freight: [5, 10, 0.25], exchange: [0.71, 0.79, 0.001], storage: [1.2, 2.4, 0.05], fee: [1.5, 3, 0.25]}
    setup: |
      <Name> <deals> in spring wheat, which can be bought or sold today in Grand Forks for {{ per(spot if level == 3 else here) }}
      {% if level < 3 %}
      and in {{ away }} for {{ price_away() }}. <He> <has> trucks lined up for at most {{ lot }}, in either direction, at {{ per(freight) }} hauled.
      Wherever <he> <sells>, a broker keeps {{ commission|percent }} of the proceeds.
      {% if level == 2 %}
      <His> bank pays {{ quotes[0]|money }} for a Canadian dollar and charges {{ quotes[1]|money }} for one. All $ amounts are US dollars.
      {% endif %}
      There are no other costs.

      What is the largest profit that <name> can lock in by buying in one city and selling in the other?
      {% else %}
      or contracted, as buyer or seller, at {{ per(forward) }} for delivery and payment in {{ months }} months. A contract carries a fee of {{ per(fee) }}.
      <Name> <keeps> a large stock at an elevator and won't need it before then. The elevator charges {{ per(storage) }} for each month on whatever <he> <has> there.
      Fees and storage are billed on the delivery date. <Name> <borrows> and <lends> at {{ rate|percent }} a year, simple interest.

      <Name> may trade up to {{ lot }} today and reverse that trade with a contract. Compared with doing nothing, how much more money can <he> be sure of having on the delivery date?
      {% endif %}
  - number: 2
    domain: agriculture
    words: {unit: ton, cities: [Chicago, Los Angeles, Rotterdam], currency: euro}
    ranges: {volume: [18, 76], price: [2300, 2900, 5], freight: [80, 150, 5], exchange: [1.05, 1.18, 0.001], storage: [8, 16, 0.5], fee: [12, 28]}
    setup: |
      {% if level < 3 %}
      A dairy exporter has firm quotes, good for purchases and sales alike, on skim milk powder: {{ per(here) }} in Chicago and {{ price_away() }} in {{ away }}.
      Moving powder from either place to the other costs {{ per(freight) }}, and the selling agent's commission is {{ commission|percent }} of the sale price.
      {% if level == 2 %}
      The firm keeps its books in dollars. It can sell euros at {{ quotes[0]|money }} each and buy them at {{ quotes[1]|money }}.
      {% endif %}
      Its managers allow one shipment of no more than {{ lot }}, bought at one quote and sold at the other.

      With no duties or other expenses, how much can the firm earn on that shipment at best?
      {% else %}
      A dairy exporter holds ample skim milk powder for orders that ship in {{ months }} months, and its warehouse will take more. Each ton in the warehouse adds
      {{ storage|money }} a month to a bill that is paid when the orders ship. The firm has two quotes, good for purchases and sales alike: {{ per(spot) }} for powder now,
      and {{ per(forward) }} for powder handed over and paid for on the shipping date. A deal at the second quote also costs {{ per(fee) }} in brokerage, due on that date.
      Cash earns, and an overdraft costs, simple interest at an annual {{ rate|percent }}.

      The managers allow a pair of offsetting deals of no more than {{ lot }} each. By how much can these raise the firm's cash on the shipping date, at best?
      {% endif %}
  - number: 3
    domain: metals
    role: bullion dealer
    words: {unit: ounce, cities: [New York, Dallas, London], currency: British pound}
    ranges: {volume: [1500, 6000, 50], price: [24, 34, 0.01], freight: [0.15, 0.4, 0.01], commission: [0.005, 0.0125, 0.0025], exchange: [1.21, 1.35, 0.001], half_spread: [0.003, 0.007, 0.001], storage: [0.02, 0.04, 0.01], fee: [0.06, 0.14, 0.01]}
    setup: |
      {% if level < 3 %}
      <Name> <sees> silver bars changing hands at {{ per(here) }} in New York and at {{ price_away() }} in {{ away }}, and can take either side at both prices.
      An insured courier will carry up to {{ lot }} one way or the other for {{ per(freight) }}. Buying is free of charges, but a seller gives up {{ commission|percent }} of what the bars fetch.
      {% if level == 2 %}
      The pound is quoted at {{ quotes[0]|money }} bid and {{ quotes[1]|money }} ask, and <name> <starts> and <finishes> with dollars only.
      {% endif %}

      How much riskless profit can <name> make from one trip by the courier?
      {% else %}
      <Name> <owns> plenty of silver bars as a long-term holding, in a vault that charges {{ per(storage) }} monthly for the metal actually stored.
      The spot price is {{ per(spot) }} and the {{ months }}-month forward price is {{ forward|money }}, and <he> can take either side of both.
      A forward contract costs {{ per(fee) }} in clearing charges. Those charges, the vault's bill and the forward price are all settled at maturity.
      Money can be borrowed or deposited until then at a simple annual rate of {{ rate|percent }}.

      <Name> <wants> to end up with as much silver as <he> <has> now, and will trade at most {{ lot }} in each market. How much can <he> gain without risk, valued at maturity, over just sitting on the bars?
      {% endif %}
  - number: 4
    domain: metals
    words: {unit: ton, cities: [Baltimore, Detroit, Antwerp], currency: euro}
    ranges: {volume: [60, 240, 5], price: [2150, 2700, 1], freight: [45, 95, 1], commission: [0.005, 0.015, 0.0025], exchange: [1.05, 1.18, 0.001], storage: [10, 17, 0.5], fee: [8, 18]}
    setup: |
      A metals trading desk is checking its screens for an arbitrage in aluminum. Its position limit is {{ lot }}, and it can buy or sell at any aluminum price listed.

      {% if level < 3 %}
      - Ingots in Baltimore: {{ per(here) }}
      - Identical ingots in {{ away }}: {{ price_away() }}
      - Transport, whichever way: {{ per(freight) }}
      - Exchange levy, on sales only: {{ commission|percent }} of their value
      {% if level == 2 %}
      - Dollars received per euro sold: {{ quotes[0]|money }}
      - Dollars paid per euro bought: {{ quotes[1]|money }}
      {% endif %}

      Any metal bought must be shipped and resold in the other city, and the list includes every cost. What dollar profit does the best such trade bring in?
      {% else %}
      - Cash price: {{ per(spot) }}
      - Forward price, payable on delivery {{ months }} months out: {{ per(forward) }}
      - Levy on a forward purchase or sale, payable on delivery: {{ per(fee) }}
      - Warehouse rent, payable on that same day: {{ per(storage) }} per month
      - Financing and deposit rate: {{ rate|percent }} per annum, not compounded

      The desk already pays rent on more idle aluminum than its limit. It may add to that inventory or draw on it, so long as the forward trade restores it.
      What does the best such trade add to the desk's profit, measured on the day of delivery?
      {% endif %}
  - number: 5
    domain: energy
    role: fuel wholesaler
    words: {unit: barrel, cities: [Bangor, Portland, Saint John], currency: Canadian dollar}
    ranges: {volume: [400, 1900, 10], price: [88, 118, 0.05], freight: [2.2, 4.5, 0.05], commission: [0.0075, 0.02, 0.0025], exchange: [0.71, 0.79, 0.001], storage: [0.35, 0.7, 0.05], fee: [0.4, 0.9, 0.05]}
    setup: |
      <Name> <trades> heating oil at a terminal in Bangor, where today's price to buyers and sellers is {{ per(spot if level == 3 else here) }}.
      {% if level < 3 %}
      At the terminal in {{ away }} it is {{ price_away() }}. A tanker fleet has capacity for {{ lot }} on the route, going or coming, and bills {{ per(freight) }}.
      Each terminal withholds {{ commission|percent }} from its payments to sellers.
      {% if level == 2 %}
      It takes {{ quotes[1]|money }} in US money to get a Canadian dollar, while changing one back brings {{ quotes[0]|money }}. Freight is billed in US money, and the oil crosses the border duty-free.
      {% endif %}

      If <name> <buys> at one terminal and at once <agrees> to resell at the other, what is the most <he> can clear?
      {% else %}
      Oil to be delivered and paid for {{ months }} months from now goes for {{ forward|money }}, and either party to such a deal owes the terminal {{ per(fee) }} when it closes.
      Tank space is rented by the barrel, only as used, at {{ storage|money }} a month, and the rent is collected on that closing day too.
      <Name> <has> room for another {{ lot }}, and could equally spare that many from <his> tanks until then.
      <Name's> credit line, which <he> can draw on or pay down, accrues {{ rate|percent }} yearly interest without compounding.

      If <name> <pairs> a deal today with an opposite one for later delivery, what is the most <he> can come out ahead on closing day, relative to making no deal?
      {% endif %}
  - number: 6
    domain: energy
    words: {unit: ton, cities: [Burlington, Albany, Montreal], currency: Canadian dollar}
    ranges: {volume: [90, 360, 5], price: [190, 260, 0.5], freight: [7, 13, 0.25], commission: [0.01, 0.02, 0.0025], exchange: [0.71, 0.79, 0.001], storage: [1.5, 3, 0.25], fee: [2, 4.5, 0.25]}
    setup: |
      {% if level < 3 %}
      A heating cooperative belongs to two wholesale markets for wood pellets and may be a buyer or a seller in each. Pellets of one grade stand at {{ per(here) }} in Burlington, against
      {{ price_away() }} in {{ away }}. The co-op's only expenses would be rail freight of {{ per(freight) }}, the same in both directions, and a market fee of {{ commission|percent }} on the revenue from a sale.
      {% if level == 2 %}
      Its account and the freight are in US dollars, and its credit union buys Canadian dollars for {{ quotes[0]|money }} and sells them for {{ quotes[1]|money }}.
      {% endif %}
      The railroad can take up to {{ lot }}.

      What is the maximum that the co-op can net by moving pellets from one market to the other?
      {% else %}
      A heating cooperative has already laid in the wood pellets that its members will start to need in {{ months }} months. At that time it will owe the depot {{ storage|money }} for every ton and month of storage used.
      On the wholesale market it may be a buyer or a seller, at {{ per(spot) }} for immediate delivery or at {{ per(forward) }} for delivery just before the members' need begins.
      The later price is paid on delivery, when a booking charge of {{ per(fee) }} also falls on the co-op, whichever side it took. Its credit union applies {{ rate|percent }} simple interest per year to loans and savings alike.

      The board will let the stock run up to {{ lot }} above or below its present level in the meantime, if a deal made today brings it back.
      What is the maximum sure improvement in the co-op's balance on the later date?
      {% endif %}
  - number: 7
    domain: food
    role: coffee importer
    words: {unit: bag, cities: [New Orleans, Oakland, Hamburg], currency: euro}
    ranges: {volume: [140, 560, 5], price: [240, 380, 0.25], freight: [7, 15, 0.25], exchange: [1.05, 1.18, 0.001], storage: [0.8, 1.8, 0.05], fee: [1.5, 3.5, 0.25]}
    setup: |
      {% if level < 3 %}
      <Name> <knows> one dealer in New Orleans who will buy or sell green coffee at {{ per(here) }}, and another in {{ away }} who will do the same at {{ price_away() }}.
      The beans are interchangeable. Sending them between the two costs {{ per(freight) }} regardless of direction, and {{ commission|percent }} of any sale goes to the agent who arranges it.
      {% if level == 2 %}
      <Name> would have to convert any euros earned at {{ quotes[0]|money }} apiece, and to pay {{ quotes[1]|money }} apiece for any euros needed.
      {% endif %}
      Neither dealer will handle more than {{ lot }}.

      Counting only these costs, how much can <name> make by playing one dealer's price against the other's?
      {% else %}
      <Name> <has> thousands of bags of green coffee waiting for a roaster who will collect them in {{ months }} months. A dealer offers to buy or sell up to {{ lot }} of the same beans now at {{ per(spot) }},
      and to undo the deal just before the collection at {{ per(forward) }}, with the money changing hands each time the beans do. For this service <name> would pay {{ per(fee) }} at the end.
      <Name's> warehouse bill, also due at the end, runs at {{ per(storage) }} for each month in storage. The bank's rate on both loans and deposits is {{ rate|percent }} annually, figured as simple interest.

      How much richer can the dealer's offer leave <name_obj> on collection day than declining it would?
      {% endif %}
  - number: 8
    domain: food
    words: {unit: ton, cities: [Philadelphia, Chicago, Liverpool], currency: British pound}
    ranges: {volume: [20, 95], price: [2600, 4200, 5], freight: [70, 140, 5], commission: [0.0075, 0.02, 0.0025], exchange: [1.21, 1.35, 0.001], storage: [7, 14, 0.5], fee: [15, 35]}
    setup: |
      The purchasing manager of a chocolate company suspects that cocoa is mispriced, and is authorized to commit to {{ lot }} at most.
      {% if level < 3 %}
      Beans of the same grade are bought and sold for {{ per(here) }} at Philadelphia warehouses and for {{ price_away() }} at those in {{ away }}.
      A carrier asks {{ per(freight) }} to take beans from either city to the other, and brokerage eats up {{ commission|percent }} of the receipts when they are resold. Nothing else has to be paid.
      {% if level == 2 %}
      The company's treasury gets {{ quotes[0]|money }} when it sells a pound sterling and spends {{ quotes[1]|money }} when it buys one.
      {% endif %}

      Find the greatest gain available from a purchase in one city matched by a sale in the other.
      {% else %}
      Beans are bought and sold for {{ per(spot) }} in cash today, or for {{ per(forward) }} under a contract that settles after {{ months }} months.
      The company's own reserve of beans is larger than the manager's limit and will not be used before settlement. Keeping a ton for a month costs {{ storage|money }}, so the expense rises or falls with the reserve.
      It is paid at settlement, along with brokerage of {{ per(fee) }} on any contract. The treasury charges or credits {{ rate|percent }} a year on cash used or freed, with no compounding.

      Find the greatest certain gain, as of settlement, from a cash trade and a contract that together leave the reserve unchanged.
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: cotton merchant
    words: {unit: bale, cities: [Memphis, Lubbock, Bremen], currency: euro}
    ranges: {volume: [150, 600, 5], price: [330, 440, 0.25], freight: [9, 16, 0.25], exchange: [1.05, 1.18, 0.001], storage: [2, 3.5, 0.25], fee: [2, 4.5, 0.25]}
    setup: |
      <Name> <is> free to buy and sell as many as {{ lot }} of cotton for <his> own account.
      {% if level < 3 %}
      Memphis is trading at {{ per(here) }}, and {{ away }} at {{ price_away() }}. Cotton bought in one must be delivered to the other, for {{ per(freight) }}, and is subject there to a sales charge of {{ commission|percent }}, borne by the seller.
      {% if level == 2 %}
      A currency dealer bids {{ quotes[0]|money }} for euros and offers them at {{ quotes[1]|money }}.
      {% endif %}

      What arbitrage profit is open to <name_obj>?
      {% else %}
      Spot cotton is at {{ per(spot) }}, and forward cotton, due in {{ months }} months, is at {{ forward|money }}. <He> can store extra bales, or release some of the many that <he> would otherwise store for that whole period,
      at a cost or saving of {{ per(storage) }} each month. Storage, the forward price and a forward commission of {{ per(fee) }} are paid when the period ends. The simple interest rate for borrowers and lenders is {{ rate|percent }} a year.

      What arbitrage profit, dated at the end of the period, can <name> get from equal and opposite spot and forward trades?
      {% endif %}
  - number: 10
    pool: example
    domain: food
    words: {unit: drum, cities: [St. Albans, Syracuse, Sherbrooke], currency: Canadian dollar}
    ranges: {volume: [24, 90], price: [1050, 1450, 5], freight: [22, 48], exchange: [0.71, 0.79, 0.001], storage: [4, 9, 0.5], fee: [8, 18]}
    setup: |
      A maple syrup packer can act as buyer or seller in bulk deals of up to {{ lot }}.
      {% if level < 3 %}
      A drum is worth {{ here|money }} in St. Albans, while the market in {{ away }} is at {{ price_away() }}. Trucking between the towns adds {{ per(freight) }}, and the auctioneer takes {{ commission|percent }} of the seller's gross.
      {% if level == 2 %}
      At the border, one Canadian dollar costs {{ quotes[1]|money }} to buy and returns {{ quotes[0]|money }} when sold; the $ sign means US currency throughout.
      {% endif %}

      What is the best profit to be had from trucking syrup between these markets?
      {% else %}
      A drum is worth {{ spot|money }} now, and {{ forward|money }} if delivery and payment are agreed for {{ months }} months ahead, in which case the packer also pays an agent {{ per(fee) }} at that time.
      The packer has more than that quantity sitting unused until then in cold storage, where every drum runs up {{ storage|money }} a month, invoiced at the end.
      Its funds cost or earn {{ rate|percent }} on a yearly basis, as simple interest.

      Without changing its final inventory or taking any risk, how much can the packer add to its cash at the later date?
      {% endif %}
