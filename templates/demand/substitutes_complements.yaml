# Each pair of `goods` could be substitutes or complements, and either can be the one demanded. `sales` is a market's
# quantity, and `bought` is one buyer's, at level 3.
include: [../micro/_numbers.yaml]
macros:
  good: "{{ goods[demanded] }}"
  other: "{{ goods[1 - demanded] }}"
  records(period, names): |
    | {{ period }} | Price of {{ good }} | Price of {{ other }} | {{ good|cap }} sold |
    | --- | --- | --- | --- |
    {% for name in names %}
    | {{ name }} | {{ evidence.own[loop.index0]|money }} | {{ evidence.other[loop.index0]|money }} | {{ evidence.sold[loop.index0] }} |
    {% endfor %}
  function(): "{{ evidence.formula() }}"
  p(): "{{ evidence.prices[0]|money }}"
  r(): "{{ evidence.prices[1]|money }}"
  total(): "{{ evidence.total|money }}"
  price(when): "{{ evidence.repriced[when]|money }}"
  bought(when): "{{ evidence.bought[when] }}"
  moved(up, down): "{{ up if evidence.repriced[1] > evidence.repriced[0] else down }}"
  change(value): "{{ roughly(100 * value) }}%"

types:
  default:
    question: Give a signed number, to three decimal places.
    option: "{{ option|places(3) }}"
    explanation: |
      {% if level == 1 %}
      The price of {{ good }} is the same only in the {{ 'first' if evidence.own[0] == evidence.own[1] else 'last' }} two rows, so these isolate the cross effect.
      Between them, sales go from {{ sold[0] }} to {{ sold[1] }}, a change of {{ change(changes[0]) }} of their average. The price of {{ other }} goes from
      {{ evidence.other[0]|money }} to {{ evidence.other[2]|money }}, a change of {{ change(changes[1]) }} of its average.
      The first percentage divided by the second rounds to {{ answer }}.
      {% elif level == 2 %}
      At these prices, Q = {{ evidence.quantity }}. Its derivative with respect to r, the price of {{ other }}, is
      {{ evidence.terms[2] }} {{ evidence.terms[3]|number|signed }} × {{ evidence.prices[0] }} = {{ evidence.slope }}.
      The elasticity is {{ evidence.slope }} × {{ evidence.prices[1] }}/{{ evidence.quantity }}, or {{ answer }} to three places.
      {% else %}
      Spending on {{ other }} is {{ evidence.spent[0]|money }} before and {{ evidence.spent[1]|money }} after, which leaves {{ evidence.left[0]|money }} and
      {{ evidence.left[1]|money }} for {{ good }}. Their price is constant, so their quantity changes by the same percentage as this spending, {{ change(changes[0]) }}.
      Dividing by the change of {{ change(changes[1]) }} in the price of {{ other }} gives {{ answer }} to three places.
      {% endif %}
      {% if key %}
      So {{ good }} are gross {{ 'substitutes for' if key > 0 else 'complements to' }} {{ other }}.
      {% else %}
      So {{ good }} are neither gross substitutes for {{ other }} nor gross complements to them here.
      {% endif %}

stories:
  - number: 1
    domain: food
    role: cafeteria manager
    words: {goods: [soups, salads]}
    ranges: {price: [4, 7, 0.25], sales: [900, 2200], bought: [50, 110]}
    setup: |
      <Name> <wonders> whether diners treat soups and salads as alternatives or as parts of one lunch.
      {% if level == 1 %}
      <He> tried three price lists, in weeks that were otherwise alike.

      {{ records('Week', ['First', 'Second', 'Third']) }}

      Using the midpoint method, what is the cross-price elasticity of demand for {{ good }} with respect to the price of {{ other }}?
      {% elif level == 2 %}
      From the register data, <he> <estimates> weekly sales of {{ good }} as {{ function() }}, where p is their price and r is the price of {{ other }}, both in dollars.
      The menu now lists {{ good }} at {{ p() }} and {{ other }} at {{ r() }}.

      At the menu prices, what is the point cross-price elasticity of demand for {{ good }}?
      {% else %}
      One regular spends exactly {{ total() }} a year on these two dishes. When {{ other }} went from {{ price(0) }} to {{ price(1) }} each, this diner's yearly orders of them went from
      {{ bought(0) }} to {{ bought(1) }}. The price of {{ good }} stayed put, as did the diner's tastes.

      With percentage changes taken from the initial values, what is this diner's cross-price elasticity of demand for {{ good }}?
      {% endif %}
  - number: 2
    domain: food
    words: {goods: [avocados, mangoes]}
    ranges: {price: [1.2, 2.4, 0.05], sales: [1500, 4000], bought: [80, 170]}
    setup: |
      A supermarket is studying how the price of {{ other }} affects purchases of {{ good }}. Both are sold by the piece.
      {% if level == 1 %}
      It posted different prices for a month in three stores whose shoppers are alike in number, income and tastes.

      {{ records('Store', ['Eastside', 'Downtown', 'Westside']) }}

      Calculate the midpoint cross-price elasticity that measures this effect.
      {% elif level == 2 %}
      With shoppers' incomes held fixed, a store's monthly sales of {{ good }} are {{ function() }} when they cost p dollars each and {{ other }} cost r dollars each.

      Calculate the point cross-price elasticity that measures this effect when p is {{ p() }} and r is {{ r() }}.
      {% else %}
      Loyalty card records show a family whose combined outlay on the two fruits is always {{ total() }} a year. It bought {{ bought(0) }} {{ other }} a year at the old price of {{ price(0) }},
      and buys {{ bought(1) }} at the new price of {{ price(1) }}. Nothing else has changed, including what {{ good }} cost.

      Calculate the cross-price elasticity that measures this effect for the family, with the old price and quantity as the bases for percentage changes.
      {% endif %}
  - number: 3
    domain: transport
    role: transit planner
    words: {goods: [tram rides, bike rentals]}
    ranges: {price: [2, 3.6, 0.1], sales: [4000, 9000], bought: [120, 260]}
    setup: |
      <Name> <oversees> a city's trams and its shared bikes. A bike can replace a tram ride, but it can also get a rider to the stop.
      {% if level == 1 %}
      <Name> <has> average daily figures for three years in which only the fares affected demand.

      {{ records('Period', ['Two years ago', 'Last year', 'This year']) }}

      Find the arc elasticity of {{ good }} with respect to the fare for {{ other }}, by the midpoint formula.
      {% elif level == 2 %}
      <Name's> ridership model gives the daily number of {{ good }} as {{ function() }}. Here p is the dollar fare for {{ good }}, currently {{ p() }}, and r is that for {{ other }}, currently {{ r() }}.

      Find the point elasticity of {{ good }} with respect to the fare for {{ other }}, at current fares.
      {% else %}
      In <name's> model, a commuter uses up a yearly travel allowance of {{ total() }} on the two and adds nothing to it. {{ moved('Raising', 'Cutting') }} only the fare for {{ other }}, from {{ price(0) }} to
      {{ price(1) }}, changes the number of them from {{ bought(0) }} to {{ bought(1) }} a year.

      Find the elasticity of the commuter's {{ good }} with respect to that fare, measuring both percentage changes from their starting levels.
      {% endif %}
  - number: 4
    domain: transport
    words: {goods: [ferry tickets, shuttle tickets]}
    ranges: {price: [5, 9, 0.25], sales: [2500, 6000], bought: [70, 150]}
    setup: |
      A harbor town is served by a ferry and a shuttle bus. Some trips can be made on either, while others need both.
      {% if level == 1 %}
      The town council has collected these monthly averages, adjusted for everything except ticket prices.

      {{ records('Fare schedule', ['Original', 'Interim', 'Current']) }}

      What midpoint cross elasticity do they imply for {{ good }} when {{ other }} change in price?
      {% elif level == 2 %}
      A report to the town council puts monthly demand for {{ good }} at {{ function() }}, if {{ good }} sell for p dollars and {{ other }} for r dollars.
      The council has approved prices of {{ p() }} and {{ r() }}, respectively.

      What point cross elasticity does the report imply for {{ good }} at the approved prices?
      {% else %}
      A resident sets aside {{ total() }} a year for the two kinds of ticket and spends all of it. After {{ other }} were repriced from {{ price(0) }} to {{ price(1) }}, the resident bought
      {{ bought(1) }} of them a year instead of {{ bought(0) }}. All other prices and the resident's preferences were unchanged.

      What cross elasticity does this imply for the resident's purchases of {{ good }}, if changes are expressed as percentages of the earlier values?
      {% endif %}
  - number: 5
    domain: recreation
    role: sports center director
    words: {goods: [pool passes, sauna passes]}
    ranges: {price: [6, 11, 0.25], sales: [1800, 4200], bought: [45, 100]}
    setup: |
      <Name> <sells> separate single-visit passes for a pool and a sauna, neither of which is ever full.
      {% if level == 1 %}
      Over three months, <he> changed one price at a time, and no other influence on attendance varied.

      {{ records('Month', ['January', 'February', 'March']) }}

      How responsive is the demand for {{ good }} to the price of {{ other }}, as measured by the midpoint cross-price elasticity?
      {% elif level == 2 %}
      If <name> <charges> p dollars for {{ good }} and r dollars for {{ other }}, the expected number of {{ good }} sold in a month is {{ function() }}. At present, p is {{ p() }} and r is {{ r() }}.

      How responsive is the demand for {{ good }} to the price of {{ other }}, as measured by the point cross-price elasticity at present?
      {% else %}
      A member gets {{ total() }} of wellness credit from an employer each year, spends the whole credit on passes, and pays for none out of pocket. The member bought {{ bought(0) }} {{ other }} last year at {{ price(0) }},
      and {{ bought(1) }} this year at {{ price(1) }}. That price was the only thing to change.

      What is the cross-price elasticity of the member's demand for {{ good }}, with last year as the base for percentage changes?
      {% endif %}
  - number: 6
    domain: recreation
    words: {goods: [bowling games, laser tag games]}
    ranges: {price: [5, 9, 0.25], sales: [1500, 3600], bought: [60, 140]}
    setup: |
      An entertainment center offers bowling and laser tag. Its owners want to know how the price of {{ other }} affects the number of {{ good }} played.
      {% if level == 1 %}
      They look back at three earlier promotions, which ran equally long and under the same conditions.

      {{ records('Promotion', ['Anniversary', 'Family Fun', 'Game Night']) }}

      Estimate the relevant cross-price elasticity, using midpoints as the bases for percentage changes.
      {% elif level == 2 %}
      Their analyst has fitted {{ function() }} to the monthly count of {{ good }}. The variable p is the price of those games, now {{ p() }}, and r is the price of {{ other }}, now {{ r() }}.

      Estimate the relevant cross-price elasticity at the point where the center now operates.
      {% else %}
      They look at a youth club that divides a fixed annual grant of {{ total() }} entirely between the two activities. A past change in the price of {{ other }} alone, from {{ price(0) }} to {{ price(1) }},
      caused the club to book {{ bought(1) }} of them a year rather than {{ bought(0) }}.

      Estimate the relevant cross-price elasticity for the club, using the figures before that change as the bases for percentages.
      {% endif %}
  - number: 7
    domain: media
    role: digital publisher
    words: {goods: [e-books, audiobooks]}
    ranges: {price: [8, 15, 0.5], sales: [2500, 7000], bought: [30, 70]}
    setup: |
      <Name> <runs> an online store with one price for all e-books and another for all audiobooks. Some customers choose between the formats, and some like to have a title in both.
      {% if level == 1 %}
      <Name> randomly split the store's visitors into three groups of equal size and showed each its own prices.

      {{ records('Group', ['Red', 'Green', 'Blue']) }}

      Work out the cross-price elasticity of demand for {{ good }} from this test, on the midpoint definition.
      {% elif level == 2 %}
      Pricing tests show that, at given customer incomes, monthly downloads of {{ good }} follow {{ function() }}, with p their own price in dollars and r that of {{ other }}.

      Work out the point cross-price elasticity of demand for {{ good }} if <name> <sets> p at {{ p() }} and r at {{ r() }}.
      {% else %}
      One avid reader's spending at the store totals {{ total() }} every year, all of it on these formats. When <name> moved {{ other }} from {{ price(0) }} to {{ price(1) }} and left {{ good }} alone,
      the reader responded by going from {{ bought(0) }} {{ other }} a year to {{ bought(1) }}.

      Work out the reader's cross-price elasticity of demand for {{ good }}, with each change taken as a percentage of its original level.
      {% endif %}
  - number: 8
    domain: media
    words: {goods: [comics, magazines]}
    ranges: {price: [4, 7, 0.25], sales: [1200, 3000], bought: [50, 120]}
    setup: |
      A distributor supplies comics and magazines to newsstands and sets one cover price for each.
      {% if level == 1 %}
      Its ledger gives weekly averages for three quarters, during which readers' incomes and interests were stable.

      {{ records('Quarter', ['First', 'Second', 'Third']) }}

      Determine the elasticity of demand for {{ good }} with respect to the cover price of {{ other }}, applying the midpoint rule.
      {% elif level == 2 %}
      Its weekly demand function for {{ good }} is {{ function() }}, in which p and r are the dollar cover prices of {{ good }} and {{ other }}, in that order.
      Today {{ good }} cost {{ p() }} and {{ other }} cost {{ r() }}.

      Determine today's point elasticity of demand for {{ good }} with respect to the cover price of {{ other }}.
      {% else %}
      A school library buys both, and always exhausts its annual periodicals budget of {{ total() }} on them. Solely because the cover price of {{ other }} {{ moved('rose', 'fell') }} from {{ price(0) }} to
      {{ price(1) }}, its annual order of {{ other }} {{ moved('shrank', 'grew') }} from {{ bought(0) }} to {{ bought(1) }} copies. The cover price of {{ good }} did not move.

      Determine the elasticity of the library's demand for {{ good }} with respect to the price that changed, computing percentage changes from the previous levels.
      {% endif %}
  - number: 9
    pool: example
    domain: food
    role: café owner
    words: {goods: [smoothies, muffins]}
    ranges: {price: [3.5, 5.5, 0.1], sales: [900, 2000], bought: [60, 130]}
    setup: |
      <Name> <is> unsure whether cheaper {{ other }} would help or hurt <his> trade in {{ good }}.
      {% if level == 1 %}
      <His> notebook covers three months that differed only in what <he> charged.

      {{ records('Month', ['April', 'May', 'June']) }}

      Compute the cross-price elasticity that answers <name's> question, by the midpoint method.
      {% elif level == 2 %}
      The number of {{ good }} that <he> <serves> in a typical month is {{ function() }}, given a price of p dollars for them and r dollars for {{ other }}. <His> chalkboard shows {{ p() }} for {{ good }} and {{ r() }} for {{ other }}.

      Compute the point cross-price elasticity that answers <name's> question, at the chalkboard prices.
      {% else %}
      A loyal customer keeps to a yearly tab of precisely {{ total() }} and orders only these two items. With {{ good }} at a constant price, the customer would have {{ bought(0) }} {{ other }} a year at
      {{ price(0) }} apiece, but {{ bought(1) }} at {{ price(1) }}.

      Compute this customer's cross-price elasticity for {{ good }}, treating the first situation as the base for both percentage changes.
      {% endif %}
  - number: 10
    pool: example
    domain: recreation
    words: {goods: [museum tickets, aquarium tickets]}
    ranges: {price: [12, 22, 0.5], sales: [5000, 12000], bought: [80, 180]}
    setup: |
      A museum and an aquarium stand side by side, so they may compete for visitors or draw them to each other.
      {% if level == 1 %}
      The tourist office has monthly sales under three sets of prices, all else being equal.

      {{ records('Prices', ['Oldest', 'Later', 'Newest']) }}

      What is the midpoint elasticity of the quantity of {{ good }} demanded in response to the price of {{ other }}?
      {% elif level == 2 %}
      The tourist office predicts monthly purchases of {{ good }} with the equation {{ function() }}, when their price is p dollars and that of {{ other }} is r dollars.

      Evaluated where p equals {{ p() }} and r equals {{ r() }}, what is the point elasticity of this demand in response to r?
      {% else %}
      A summer camp always spends its full outings fund of {{ total() }} on admission to the two. Faced with {{ other }} at {{ price(1) }} instead of the former {{ price(0) }}, and no other change,
      it now buys {{ bought(1) }} of them where it once bought {{ bought(0) }}.

      Relative to the former price and quantity, what is the cross-price elasticity of the camp's demand for {{ good }}?
      {% endif %}
