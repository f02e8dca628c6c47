# `cities` are the home market, a second domestic market (level 1) and a foreign one (level 2). At level 3 every story
# must allow both directions: there is room to store more, and stock that isn't needed before the delivery date.
include: [../micro/_numbers.yaml]
macros:
  lot: "{{ volume|count(unit) }}"
  per(price): "{{ price|money }} {{ unit|a }}"
  away: "{{ cities[level] if level < 3 else '' }}"
  price_away(): "{{ per(there) if level == 1 else (there|money)[1:] ~ ' ' ~ currency ~ 's ' ~ unit|a }}"
  quote(side): "{{ padded(quotes[side], 3) }}"
  cents(value): "{{ value|money if value|equals == '=' else value|places(4)|money }}"
  result(value): "{{ value|equals }} {{ cents(value) }}"

types:
  default:
    question: Round to the nearest {{ 'US ' if level == 2 else '' }}dollar, and answer $0 if no trade is profitable.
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
      {{ there|number ~ ' × ' ~ quote(0) if quotes else there|money }} × {{ 1 - commission }} - {{ here|money }} - {{ freight|money }} {{ result(margins[0]) }} {{ unit|a }}.
      The opposite trade yields {{ here|money }} × {{ 1 - commission }} - {{ there|number ~ ' × ' ~ quote(1) if quotes else there|money }} - {{ freight|money }} {{ result(margins[1]) }}.
      {% endif %}
      {% if margins[0] > 0 or margins[1] > 0 %}
      The {{ 'first' if margins[0] > 0 else 'second' }} trade pays, and on all {{ lot }} its unrounded margin comes to {{ answer }}, to the nearest dollar.
      {% else %}
      Neither trade pays, so it is best to do nothing, for a profit of {{ answer }}.
      {% endif %}

defaults:
  ranges: {commission: [0.01, 0.0175, 0.0025], rate: [0.04, 0.08, 0.005], half_spread: [0.004, 0.009, 0.001]}

stories:
  - number: 1
    domain: agriculture
    role: merchant
    words: {unit: ton, cities: [Walhalla, Langdon, Winkler], currency: Canadian dollar}
    ranges: {volume: [120, 480, 5], price: [205, 265, 0.25], freight: [4, 7, 0.25], exchange: [0.71, 0.79, 0.001], storage: [1.2, 2.4, 0.05], fee: [1.5, 3, 0.25]}
    setup: |
      <Name> can buy or sell spring wheat today in Walhalla, North Dakota, for {{ per(spot if level == 3 else here) }}
      {%- if level < 3 %} and in nearby {{ away }}{{ ', Manitoba,' if level == 2 else '' }} for {{ price_away() }}. A trucking firm will haul up to {{ lot }} in either direction for {{ per(freight) }}.
      In both towns, a broker keeps {{ commission|percent }} of the proceeds of any wheat sale.
      {% if level == 2 %}
      A bank buys Canadian dollars at {{ quote(0) }} and sells them at {{ quote(1) }}. Amounts marked with $ are in US dollars.
      {% endif %}
      There are no other costs.

      What is the largest profit that <name> can lock in by buying in one town and selling in the other?
      {% else %}. <He> can also sign a forward contract to buy or sell at {{ per(forward) }}, with delivery and payment in {{ months }} months. The contract carries a fee of {{ per(fee) }}.
      <Name> <keeps> a large stock of wheat at a grain elevator and won't need it before the delivery date. The elevator has spare room and charges {{ storage|money }} a month for each ton actually stored.
      The fee and the storage are billed on the delivery date. Money can be borrowed or lent at {{ rate|percent }} a year, simple interest.

      <Name> may buy or sell up to {{ lot }} today and reverse that trade with a forward contract. Compared with doing nothing, what is the most that <he> can gain, valued on the delivery date?
      {% endif %}
  - number: 2
    domain: agriculture
    words: {unit: ton, cities: [Chicago, Dallas, Rotterdam], currency: euro}
    ranges: {volume: [18, 76], price: [2300, 2900, 5], freight: [50, 85, 5], exchange: [1.05, 1.18, 0.001], storage: [8, 16, 0.5], fee: [12, 28]}
    setup: |
      {% if level < 3 %}
      A dairy exporter can buy or sell skim milk powder at two quoted prices: {{ per(here) }} in Chicago and {{ price_away() }} in {{ away }}.
      Moving powder from either city to the other costs {{ per(freight) }}, and the exporter pays a commission of {{ commission|percent }} on the value of any powder it sells.
      {% if level == 2 %}
      The exporter keeps its books in dollars. It can sell euros at {{ quote(0) }} each and buy them at {{ quote(1) }}.
      {% endif %}
      There are no duties or other expenses. The exporter can make one shipment of at most {{ lot }}.

      What is the most that the exporter can earn by buying powder at one quote and selling it at the other?
      {% else %}
      A dairy exporter holds several hundred tons of skim milk powder for orders that ship in {{ months }} months, and its warehouse has room for more. Each ton in the warehouse adds
      {{ storage|money }} a month to a bill that is paid on the shipping date. The exporter can buy or sell powder at two quoted prices: {{ per(spot) }} spot,
      and {{ per(forward) }} forward, for delivery and payment on the shipping date. A forward deal also costs {{ per(fee) }} in brokerage, due on that date.
      The exporter earns {{ rate|percent }} simple annual interest on cash and pays the same rate on an overdraft.

      Company policy allows a spot deal of at most {{ lot }}, offset by an equal and opposite forward deal. What is the most that such a pair of deals can add to the exporter's cash on the shipping date?
      {% endif %}
  - number: 3
    domain: metals
    role: dealer
    words: {unit: ounce, cities: [New York, Dallas, London], currency: British pound}
    ranges: {volume: [1500, 6000, 50], price: [24, 34, 0.01], freight: [0.07, 0.15, 0.01], commission: [0.002, 0.005, 0.001], exchange: [1.21, 1.35, 0.001], half_spread: [0.003, 0.007, 0.001], storage: [0.02, 0.04, 0.01], fee: [0.06, 0.14, 0.01]}
    setup: |
      {% if level < 3 %}
      <Name> <trades> silver bars, and can be either a buyer or a seller at {{ per(here) }} in New York and at {{ price_away() }} in {{ away }}.
      An insured courier will carry up to {{ lot }} either way for {{ per(freight) }}. The only other charge on the silver is a seller's commission, which is {{ commission|percent }} of the sale price.
      {% if level == 2 %}
      A bank will pay {{ quote(0) }} for a British pound and will sell one for {{ quote(1) }}. <Name> <starts> with dollars and must finish with dollars.
      {% endif %}

      What is the largest riskless profit that <name> can make on one shipment?
      {% else %}
      <Name> <owns> a large long-term holding of silver, kept in a vault that charges {{ per(storage) }} monthly for the metal actually stored.
      The spot price is {{ per(spot) }}, and the {{ months }}-month forward price is {{ forward|money }}. <Name> can buy or sell up to {{ lot }} at each price.
      A forward contract costs {{ per(fee) }} in clearing charges. Those charges, the vault's bill and the forward price are all paid when the contract matures.
      Money can be borrowed or deposited until then at a simple annual interest rate of {{ rate|percent }}.

      <Name> must end up with as much silver as <he> <holds> today. Compared with simply holding the silver, what is the largest riskless gain available, valued at maturity?
      {% endif %}
  - number: 4
    domain: metals
    words: {unit: ton, cities: [Baltimore, Detroit, Antwerp], currency: euro}
    ranges: {volume: [60, 240, 5], price: [2150, 2700, 1], freight: [35, 70, 1], commission: [0.005, 0.015, 0.0025], exchange: [1.05, 1.18, 0.001], storage: [10, 17, 0.5], fee: [8, 18]}
    setup: |
      A metals trading desk is looking for an arbitrage in aluminum. The desk can buy or sell up to {{ lot }} at either of the aluminum prices below.

      {% if level < 3 %}
      - Ingots in Baltimore: {{ per(here) }}
      - Identical ingots in {{ away }}: {{ price_away() }}
      - Transport, in either direction: {{ per(freight) }}
      - Commission on sales of aluminum: {{ commission|percent }} of the proceeds
      {% if level == 2 %}
      - Dollars that the desk receives per euro sold: {{ quote(0) }}
      - Dollars that the desk pays per euro bought: {{ quote(1) }}
      {% endif %}

      Any metal bought in one city must be shipped to the other and sold there. The list includes every cost. What is the desk's maximum profit?
      {% else %}
      - Spot price: {{ per(spot) }}
      - Forward price, payable on delivery in {{ months }} months: {{ per(forward) }}
      - Fee on a forward purchase or sale, payable on the delivery date: {{ per(fee) }}
      - Warehouse rent on metal held, payable on the delivery date: {{ per(storage) }} per month
      - Interest rate on loans and deposits: {{ rate|percent }} per year, not compounded

      The desk already has more than {{ lot }} sitting idle in the warehouse. It may add to that inventory or sell from it today, provided that a forward trade restores the inventory to its present size.
      What is the most that the desk can gain over leaving the inventory alone, measured on the delivery date?
      {% endif %}
  - number: 5
    domain: energy
    role: wholesaler
    words: {unit: barrel, cities: [Bangor, Portland, Saint John], currency: Canadian dollar}
    ranges: {volume: [400, 1900, 10], price: [88, 118, 0.05], freight: [1.6, 2.8, 0.05], exchange: [0.71, 0.79, 0.001], storage: [0.35, 0.7, 0.05], fee: [0.4, 0.9, 0.05]}
    setup: |
      <Name> <buys> and <sells> heating oil at a terminal in Bangor, where today's price is {{ per(spot if level == 3 else here) }} for buyers and sellers alike.
      {% if level < 3 %}
      At a terminal in {{ away }}, oil is bought and sold for {{ price_away() }}. Tank trucks can move as many as {{ lot }} from either terminal to the other, at a cost of {{ per(freight) }}.
      Each terminal deducts a fee of {{ commission|percent }} from its payments to sellers.
      {% if level == 2 %}
      A Canadian dollar costs {{ quote(1) }} in US money to buy, and brings {{ quote(0) }} when sold. Trucking is billed in US dollars, and the oil crosses the border duty-free.
      {% endif %}

      What is the highest profit that <name> can earn by buying oil at one terminal and reselling it at the other?
      {% else %}
      The forward price, for oil delivered and paid for {{ months }} months from now, is {{ forward|money }}. Each party to a forward deal owes the terminal {{ per(fee) }} at delivery.
      Tank rent is {{ storage|money }} a month for every barrel in storage, and is also collected at delivery.
      <Name> <has> room to store another {{ lot }}, and also <holds> {{ lot }} that will not be needed in the meantime.
      Loans and deposits both carry {{ rate|percent }} yearly interest, without compounding.

      Relative to not trading, what is the highest profit that <name> can earn, as of the delivery date, by pairing a trade today with an opposite forward trade of the same size?
      {% endif %}
  - number: 6
    domain: energy
    words: {unit: ton, cities: [Burlington, Albany, Montreal], currency: Canadian dollar}
    ranges: {volume: [90, 360, 5], price: [215, 275, 0.5], freight: [5, 7.5, 0.25], exchange: [0.71, 0.79, 0.001], storage: [1.5, 3, 0.25], fee: [2, 4.5, 0.25]}
    setup: |
      {% if level < 3 %}
      A heating cooperative belongs to two wholesale markets for wood pellets and may buy or sell in each. The same grade of pellets trades at {{ per(here) }} in Burlington and
      {{ price_away() }} in {{ away }}. The cooperative's only expenses would be rail freight of {{ per(freight) }}, the same in both directions, and a market fee of {{ commission|percent }} of its revenue from selling pellets.
      {% if level == 2 %}
      The cooperative's account and the freight charge are in US dollars. Its credit union pays {{ quote(0) }} for a Canadian dollar and charges {{ quote(1) }} for one.
      {% endif %}
      The railroad can take up to {{ lot }}.

      What is the maximum profit that the cooperative can make by moving pellets between the markets?
      {% else %}
      A heating cooperative has a large stock of wood pellets at a depot, for a heating season that opens in {{ months }} months. The depot charges {{ storage|money }} a ton for each month of storage, payable on the season's opening day.
      On the wholesale market, the cooperative may buy or sell at {{ per(spot) }} for immediate delivery, or at {{ per(forward) }} for delivery and payment on opening day.
      Any contract for opening day carries a booking charge of {{ per(fee) }}, which the cooperative pays on that day. Its credit union applies {{ rate|percent }} simple interest per year to loans and savings alike.

      The cooperative may raise or lower its stock today by up to {{ lot }}, provided that it also signs an offsetting contract for opening day.
      By how much, at most, can these two trades increase the cooperative's bank balance on opening day?
      {% endif %}
  - number: 7
    domain: food
    role: importer
    words: {unit: bag, cities: [New Orleans, Miami, Hamburg], currency: euro}
    ranges: {volume: [140, 560, 5], price: [240, 380, 0.25], freight: [4.5, 8, 0.25], exchange: [1.05, 1.18, 0.001], storage: [0.8, 1.8, 0.05], fee: [1.5, 3.5, 0.25]}
    setup: |
      {% if level < 3 %}
      <Name> <knows> one dealer in New Orleans who will buy or sell green coffee at {{ per(here) }}, and another in {{ away }} who will buy or sell identical beans at {{ price_away() }}.
      Sending coffee between the two cities costs {{ per(freight) }}, regardless of direction. An agent takes {{ commission|percent }} of the receipts from any coffee sale.
      {% if level == 2 %}
      Euros can be sold for {{ quote(0) }} each and bought for {{ quote(1) }} each.
      {% endif %}
      Neither dealer will handle more than {{ lot }}.

      Counting only these costs, what is the most that <name> can make by buying from one dealer and selling to the other?
      {% else %}
      <Name> <has> thousands of bags of green coffee in a warehouse, where a roaster will collect them in {{ months }} months. A dealer offers to buy or sell up to {{ lot }} of identical beans now at {{ per(spot) }},
      and to reverse the trade at {{ per(forward) }} on collection day, before the roaster arrives. Each trade is paid for when the beans change hands. For the pair of trades, the dealer charges one fee of {{ per(fee) }}, due on collection day.
      The warehouse bill is due on the same day, and comes to {{ storage|money }} per bag for each month that the bag is stored. A bank offers a simple interest rate of {{ rate|percent }} a year for both loans and deposits.

      If <name> <makes> the best use of the offer, how much more money will <he> have on collection day than if <he> <declines> it?
      {% endif %}
  - number: 8
    domain: food
    words: {unit: ton, cities: [Philadelphia, Chicago, Liverpool], currency: British pound}
    ranges: {volume: [20, 95], price: [2600, 4200, 5], freight: [55, 95, 5], exchange: [1.21, 1.35, 0.001], storage: [7, 14, 0.5], fee: [15, 35]}
    setup: |
      The purchasing manager of a chocolate company suspects that cocoa is mispriced, and is authorized to trade no more than {{ lot }}.
      {% if level < 3 %}
      Beans of the same grade are bought and sold for {{ per(here) }} in Philadelphia and for {{ price_away() }} in {{ away }}.
      A carrier charges {{ per(freight) }} to take beans either way between the cities, and a broker takes {{ commission|percent }} of the receipts when the beans are resold. Nothing else has to be paid.
      {% if level == 2 %}
      The company receives {{ quote(0) }} for each British pound that it sells and pays {{ quote(1) }} for each one that it buys.
      {% endif %}

      What is the greatest profit available from a purchase in one city matched by a sale in the other?
      {% else %}
      Beans are bought and sold for {{ per(spot) }} in cash today, or for {{ per(forward) }} under a forward contract that settles after {{ months }} months.
      The company has a reserve of several hundred tons, which it will not use before settlement. Storage costs {{ storage|money }} a month for each ton actually held.
      Storage is paid for at settlement, along with brokerage of {{ per(fee) }} on the forward contract. The company borrows and lends at an annual rate of {{ rate|percent }}, with no compounding.

      The manager can buy or sell beans today and use a forward contract to return the reserve to its present size. What is the greatest gain over making no trade, valued at settlement?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: trader
    words: {unit: bale, cities: [Memphis, Lubbock, Bremen], currency: euro}
    ranges: {volume: [150, 600, 5], price: [330, 440, 0.25], freight: [6, 10, 0.25], exchange: [1.05, 1.18, 0.001], storage: [2, 3.5, 0.25], fee: [2, 4.5, 0.25]}
    setup: |
      <Name> <is> free to buy and sell as many as {{ lot }} of cotton.
      {% if level < 3 %}
      Cotton is quoted at {{ per(here) }} in Memphis and at {{ price_away() }} in {{ away }}. Delivering cotton from one market to the other costs {{ per(freight) }}, and whoever sells cotton pays a sales charge of {{ commission|percent }} of its price.
      {% if level == 2 %}
      A currency dealer buys euros for {{ quote(0) }} and sells them for {{ quote(1) }}.
      {% endif %}
      No other charges apply.

      What is <name's> largest possible arbitrage profit?
      {% else %}
      Spot cotton is quoted at {{ per(spot) }}, and cotton for delivery {{ months }} months ahead at {{ forward|money }}. <Name> already <owns> thousands of bales and <plans> to store them for that whole period.
      Storing an extra bale costs {{ storage|money }} each month, and selling a stored bale saves the same amount. Storage, the forward price and a forward commission of {{ per(fee) }} are paid when the period ends. Borrowers pay and lenders earn simple interest of {{ rate|percent }} a year.

      What is <name's> largest possible arbitrage profit, at the end of the period, from equal and opposite spot and forward trades?
      {% endif %}
  - number: 10
    pool: example
    domain: food
    words: {unit: drum, cities: [St. Albans, Syracuse, Sherbrooke], currency: Canadian dollar}
    ranges: {volume: [24, 90], price: [1050, 1450, 5], freight: [15, 32], exchange: [0.71, 0.79, 0.001], storage: [4, 9, 0.5], fee: [8, 18]}
    setup: |
      A maple syrup packer can act as buyer or seller in bulk deals of up to {{ lot }}.
      {% if level < 3 %}
      Syrup sells for {{ per(here) }} at an auction in St. Albans and for {{ price_away() }} at one in {{ away }}. Trucking between the two costs {{ per(freight) }}, and each auction keeps {{ commission|percent }} of a seller's revenue.
      {% if level == 2 %}
      The packer can buy a Canadian dollar for {{ quote(1) }} or sell one for {{ quote(0) }}. The $ sign means US currency throughout.
      {% endif %}

      With no further costs, what is the best profit that the packer can get by trucking syrup from one auction to the other?
      {% else %}
      Syrup sells for {{ per(spot) }} now, or for {{ forward|money }} under a contract for delivery and payment {{ months }} months later. On such a contract the packer also pays an agent {{ per(fee) }} at delivery.
      The packer has hundreds of drums in cold storage that it will not need until then. Cold storage costs {{ storage|money }} per drum per month, invoiced at the end.
      The packer can borrow or save at a simple interest rate of {{ rate|percent }} per year.

      Without changing its final inventory or taking any risk, what is the most that the packer can add to its cash at the later date?
      {% endif %}
