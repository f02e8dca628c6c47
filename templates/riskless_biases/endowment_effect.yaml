# `goods` are two goods of about the same `price`, in the singular and plural. `offers` has slots for what the
# other party gives and takes. `cash` is the least that the decision maker holds in `purse`. `last_chance` says
# that the choice is final. The setup must also suit someone who holds neither good.
types:
  swap: &exchange
    question: |
      As things stand, <name> <has> {{ holding(held, goods) }} {{ purse }}.
      {{ offers.format(holding(gets, goods), holding(gives, goods, held)) }}

      The exchange would take no time or effort and carry no fee, and {{ last_chance }}. <Name> <is> sure of the
      quality of everything involved, and <cares> only about the final combination of goods and money.
      Should <name> accept?
    option:
      trade: "Yes, accepting is strictly better"
      keep: "No, declining is strictly better"
      indifferent: "<Name> should be indifferent"
    explanation: |
      Both parts offer the same two final positions. One is {{ holding(holdings[0], goods) }}, and the other is
      {{ holding(holdings[1], goods) }}. Only the starting point differs. Whoever prefers one position accepts the exchange that
      leads to it and declines the one that leads away, and whoever values them equally is indifferent both times.
  sale: *exchange

defaults:
  words: {last_chance: there will be no later chance to trade}
  ranges: {cash: [40, 480]}

stories:
  - number: 1
    domain: entertainment
    role: subscriber
    setup: >-
      The city's arts center has just held its yearly prize draw, in which subscribers win tickets, money or both.
      <Name> <is> at the box office, where any ticket can be booked for any date.
    ranges: {price: [30, 75]}
    words:
      goods: [[theater ticket, theater tickets], [concert ticket, concert tickets]]
      purse: in spending money
      offers: The clerk offers <name_obj> {} in exchange for {}.

  - number: 2
    domain: entertainment
    role: volunteer
    setup: >-
      <Name> <has> spent the weekend helping at a hobby convention, whose organizers thank their helpers with cash,
      unopened stock or both. One stall is still open for trades.
    ranges: {price: [18, 48]}
    words:
      goods: [[board game, board games], [model kit, model kits]]
      purse: in cash
      offers: The stallholder offers {} in return for {}.

  - number: 3
    domain: food
    role: home cook
    setup: >-
      <Name> <belongs> to a buying club that draws lots for any goods in short supply. The latest order has just been
      shared out, and members may trade before they go home.
    ranges: {price: [12, 30], cash: [30, 450]}
    words:
      goods: [[bottle of olive oil, bottles of olive oil], [bag of coffee, bags of coffee]]
      purse: for groceries
      offers: Another member offers <name_obj> {} for {}.

  - number: 4
    domain: food
    role: caterer
    setup: >-
      <Name> <shares> a commercial kitchen with another small business. The week's only delivery has just
      arrived, and none of it has been opened.
    ranges: {price: [25, 60], cash: [150, 900]}
    words:
      goods: [[sack of flour, sacks of flour], [sack of rice, sacks of rice]]
      purse: in petty cash
      last_chance: nothing more can be bought, sold or swapped this week
      offers: The other firm's manager offers {} in return for {}.

  - number: 5
    domain: labor
    role: bookkeeper
    setup: >-
      <Name> <works> for a company that lets its staff adjust their benefits once a year, with a single click. The starting package was
      set by a computer, and the deadline is today.
    ranges: {price: [60, 130], cash: [100, 900]}
    words:
      goods: [[monthly transit pass, monthly transit passes], [monthly gym pass, monthly gym passes]]
      purse: in cash benefits
      offers: The benefits site offers <name_obj> {} in exchange for {}.

  - number: 6
    domain: labor
    role: carpenter
    setup: >-
      <Name> <has> just finished a building job, and the contractor has let some of the crew keep the unused supplies.
      Everyone is about to leave for other sites.
    ranges: {price: [20, 55]}
    words:
      goods: [[saw blade, saw blades], [set of drill bits, sets of drill bits]]
      purse: in cash
      offers: A coworker offers <name_obj> {} in exchange for {}.

  - number: 7
    domain: travel
    role: traveler
    setup: >-
      An airline has just credited this year's loyalty rewards to its frequent flyers' accounts. <Name> <opens> the app
      to see what has arrived.
    ranges: {price: [25, 60]}
    words:
      goods: [[lounge pass, lounge passes], [checked-bag voucher, checked-bag vouchers]]
      purse: in credit that can be cashed out
      offers: The app makes <name_obj> a one-time offer of {} in exchange for {}.

  - number: 8
    domain: travel
    role: vacationer
    setup: >-
      <Name> <is> checking in at an island resort for a month's stay. Some bookings come with vouchers for activities,
      which can be bought, sold or exchanged only at check-in.
    ranges: {price: [40, 95], cash: [100, 800]}
    words:
      goods: [[snorkeling voucher, snorkeling vouchers], [sailing voucher, sailing vouchers]]
      purse: to spend
      offers: The receptionist offers <name_obj> {} in return for {}.

  - number: 9
    pool: example
    domain: agriculture
    role: smallholder
    setup: >-
      <Name> <is> at a growers' spring market, which is about to close. All the saplings there come from the same
      nursery.
    ranges: {price: [22, 50]}
    words:
      goods: [[apple sapling, apple saplings], [pear sapling, pear saplings]]
      purse: in cash
      offers: A neighbor offers {} for {}.

  - number: 10
    pool: example
    domain: education
    role: student
    setup: >-
      On the first day of term, an art school gives each newcomer an allowance, sometimes partly in materials.
      <Name> <has> just collected that allowance.
    ranges: {price: [10, 28], cash: [20, 420]}
    words:
      goods: [[sketchbook, sketchbooks], [set of brushes, sets of brushes]]
      purse: for the month
      offers: A classmate is willing to give <name_obj> {} in return for {}.
