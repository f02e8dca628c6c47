# One price moves by 30% to 60% at levels 2 and 3, so `price` is a narrow range. `amount` is typical of either good.
# Where `both_needed` is set, the goods are never perfect substitutes.
include: [../micro/_numbers.yaml, _deriving.yaml]
macros:
  purchase(good): "{{ start.bought[good]|count(unit) }} of {{ goods[good] }} at {{ rate(prices[good]) }}"
  purchases(): "{{ purchase(0) }} and {{ purchase(1) }}"
  bundle(amounts): "{{ roughly(amounts[0]) }} {{ unit }}s of {{ goods[0] }} and {{ roughly(amounts[1]) }} of {{ goods[1] }}"

types:
  default:
    question: Round to one decimal place.
    option: "{{ option|places(1) }}"
    explanation: |
      {% if level == 2 %}
      At the old prices, {{ budget|money }} bought {{ bundle(before) }}, for a utility of {{ roughly(target) }}.
      {% elif level == 3 %}
      Constant budget shares mean Cobb-Douglas utility with the shares as exponents. Of the {{ budget|money }} spent,
      {{ (prices[0] * before[0])|money }} went to {{ goods[0] }}, so the exponents are {{ roughly(tastes.exponents[0]) }} and
      {{ roughly(tastes.exponents[1]) }}, and the old bundle's utility is {{ roughly(target) }}.
      {% endif %}
      {% if tastes.rates is defined %}
      The goods are perfect substitutes. A dollar yields a utility of {{ roughly(tastes.rates[0] / prices[0]) }} when spent on {{ goods[0] }} and
      {{ roughly(tastes.rates[1] / prices[1]) }} when spent on {{ goods[1] }}, so only the better buy is used.
      {% elif tastes.needs is defined %}
      The goods are perfect complements, so the cheapest bundle is at the kink of the indifference curve, whatever the prices.
      {% else %}
      Spending is least where the marginal rate of substitution equals the {{ "new " if level > 1 else "" }}price ratio, which takes
      {{ roughly(cheapest[0] / cheapest[1]) }} times as many {{ unit }}s of {{ goods[0] }} as of {{ goods[1] }}.
      {% endif %}
      A utility of {{ roughly(target) }} then needs {{ bundle(cheapest) }}. The answer is {{ answer }}.

stories:
  - number: 1
    domain: food
    role: student
    words: {goods: [rice, beans], unit: pound, letters: [r, b]}
    ranges: {price: [1.5, 2.4, 0.05], amount: [16, 36]}
    setup: |
      <Name> <buys> a semester's rice and beans from the bulk bins.
      {% if level < 3 %}
      <His> utility function is {{ formula() }}. The store {{ "charges" if level == 1 else "has been charging" }} {{ price_list() }}.
      {% else %}
      Whatever the prices and however much <name> <spends> on the two, <his> preferred mix gives rice the same share of the money.
      Last semester <he> chose {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}
      Money is tight, so <he> <wants> to reach a utility of {{ target }} while spending as little as possible.

      How many {{ wanted() }} should <name> buy?
      {% else %}
      {% if level == 2 %}
      Last semester <he> bought the best bundle that {{ budget|money }} allowed.
      {% endif %}
      Before <his> next trip, the price of {{ moved() }} {{ way("rises", "falls") }} to {{ new_rate() }}. <He> <decides> to spend just enough
      to get the same utility from the two foods as at the old prices.

      How many {{ wanted() }} <does> <name> buy now?
      {% endif %}
  - number: 2
    domain: food
    words: {goods: [fruit, vegetables], unit: pound, letters: [f, v]}
    ranges: {price: [2, 3.2, 0.1], amount: [16, 40]}
    setup: |
      {% if level == 1 %}
      A charity packs a monthly produce box for a family whose tastes are given by {{ formula() }}. It pays {{ price_list() }}, and can
      weigh out any amounts. Its standard is that the box must give the family a utility of at least {{ target }}.

      How many {{ wanted() }} go into the least expensive box that meets the standard?
      {% else %}
      A charity gives a family a monthly card that pays for all of its fruit and vegetables, and for nothing else.
      {% if level == 2 %}
      The card is worth {{ budget|money }}, and the family uses it to maximize {{ formula() }}. Prices have been {{ price_list() }}.
      {% else %}
      The family makes the best use of the card, which for its tastes means splitting the money in proportions that depend on neither prices nor the card's value.
      Lately the full amount has been spent on {{ purchases() }}.
      {% endif %}
      When a {{ way("poor", "bumper") }} harvest takes the price of {{ moved() }} to {{ new_rate() }}, the charity resets the card's value so that
      the family is neither better nor worse off.

      How many {{ wanted() }} does the family get with the new card?
      {% endif %}
  - number: 3
    domain: leisure
    role: retiree
    words: {goods: [tennis, swimming], unit: hour, letters: [t, s]}
    ranges: {price: [8, 13, 0.5], amount: [10, 22]}
    setup: |
      <Name> <plays> tennis and <swims> at a club that meters both by the minute.
      {% if level < 3 %}
      <His> enjoyment in a month is {{ formula() }}, and the rates are {{ price_list() }}.
      {% else %}
      At any rates and on any budget, <he> <likes> best to put one fixed percentage of <his> club spending toward tennis.
      <His> usual month consists of {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}
      <He> would be content with an enjoyment level of {{ target }}.

      How many {{ wanted() }} are in the cheapest schedule that achieves this level?
      {% else %}
      {% if level == 2 %}
      So far <he> <has> followed the most enjoyable schedule that {{ budget|money }} a month allows.
      {% endif %}
      The club now {{ way("raises", "cuts") }} its rate for {{ moved() }} to {{ new_rate() }}.

      Of all the schedules that <name> would enjoy as much as <his> old one, <he> <picks> the one that now costs least. How many {{ wanted() }} does it include?
      {% endif %}
  - number: 4
    domain: leisure
    words: {goods: [wheel time, glazing time], unit: hour, letters: [w, g], both_needed: true}
    ranges: {price: [7, 12, 0.5], amount: [14, 36]}
    setup: |
      An arts foundation pays a potter's bills at a shared studio, where time can be booked in any amounts.
      {% if level < 3 %}
      The potter ranks a term's bookings by {{ formula() }}. Studio fees stand at {{ price_list() }}.
      {% else %}
      Given a grant of any size and any fees, the potter's optimal booking devotes an unchanging fraction of the grant to the wheel.
      This term's grant was spent entirely on {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}
      The foundation awards the smallest grant with which the potter can attain U = {{ target }}.

      How many {{ wanted() }} will the potter book with that grant?
      {% else %}
      {% if level == 2 %}
      This term's grant is {{ budget|money }}, which the potter allocates optimally.
      {% endif %}
      Next term the fee for {{ moved() }} will be {{ new_rate() }}, with the other fee unchanged. The foundation will award the smallest grant that lets
      the potter stay on this term's indifference curve.

      How many {{ wanted() }} will the potter book next term?
      {% endif %}
  - number: 5
    domain: transport
    role: consultant
    words: {goods: [taxi travel, ride-share travel], unit: mile, letters: [t, r]}
    ranges: {price: [1.8, 2.8, 0.1], amount: [40, 110]}
    setup: |
      <Name> <has> no car, and <his> employer gives <him> a monthly allowance that can be used only for taxis and ride-share cars.
      {% if level < 3 %}
      <Name> always <travels> so as to maximize {{ formula() }}. The fares are {{ price_list() }}.
      {% else %}
      <Name> <uses> it to <his> best advantage, and taxis would take the same part of it no matter what the fares or the allowance were.
      At present it pays for exactly {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}
      The employer has set the allowance just high enough for <his> utility to come to {{ target }}.

      How many {{ wanted() }} <does> <name> use in a month?
      {% else %}
      {% if level == 2 %}
      The allowance is currently {{ budget|money }}.
      {% endif %}
      Then the fare for {{ moved() }} goes {{ way("up", "down") }} to {{ new_rate() }}, and the employer {{ way("increases", "trims") }} the allowance
      by precisely the amount that leaves <his> utility unchanged.

      How many {{ wanted() }} a month <does> <name> use after both changes?
      {% endif %}
  - number: 6
    domain: transport
    words: {goods: [bike travel, scooter travel], unit: mile, letters: [b, s]}
    ranges: {price: [0.8, 1.3, 0.05], amount: [30, 80]}
    setup: |
      A city economist is studying a regular user of shared bikes and scooters.
      {% if level < 3 %}
      The rider's monthly utility is estimated to be {{ formula() }}. Operators charge {{ price_list() }}.
      {% else %}
      The rider maximizes utility, and the two modes' expenditure shares are the same at all prices and budgets.
      Trip records for a month show {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}

      At these prices and a utility level of {{ target }}, what is the rider's Hicksian (compensated) demand for {{ goods[asked] }}, in miles?
      {% else %}
      {% if level == 2 %}
      The rider's budget for the two is {{ budget|money }} a month.
      {% endif %}
      A proposed {{ way("tax", "subsidy") }} would bring the price of {{ moved() }} to {{ new_rate() }}, and the economist wants to isolate its substitution effect.

      Holding utility at its original level, what is the rider's Hicksian (compensated) demand for {{ goods[asked] }} under the proposal, in miles a month?
      {% endif %}
  - number: 7
    domain: household
    role: caregiver
    words: {goods: [personal care, housekeeping], unit: hour, letters: [c, h], both_needed: true}
    ranges: {price: [24, 34], amount: [14, 40]}
    setup: |
      <Name> <arranges> paid help for an elderly uncle, and the agency prorates its hourly charges.
      {% if level < 3 %}
      The uncle's well-being over a month is {{ formula() }}. The charges are {{ price_list() }}.
      {% else %}
      The mix that suits the uncle best always splits the bill between personal care and housekeeping in one ratio, regardless of the charges or the total.
      That mix is currently {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}
      <Name> <aims> to keep the uncle's well-being at {{ target }} for the lowest possible bill.

      How many {{ wanted() }} should <he> order for the month?
      {% else %}
      {% if level == 2 %}
      The uncle has been getting the best mix available for {{ budget|money }} a month.
      {% endif %}
      A new price list puts {{ moved() }} at {{ new_rate() }} and leaves the other service as it was. <Name> <aims> to keep the uncle exactly as well off as
      before, for the lowest possible bill.

      How many {{ wanted() }} should <name> order for the coming month?
      {% endif %}
  - number: 8
    domain: household
    words: {goods: [indoor water, garden water], unit: cubic meter, letters: [x, y], both_needed: true}
    ranges: {price: [2, 3.2, 0.1], amount: [25, 60]}
    setup: |
      A town meters indoor and garden water separately.
      {% if level < 3 %}
      Its water board models a household's welfare each quarter as {{ formula() }}. The tariffs are {{ price_list() }}.
      {% else %}
      Its water board knows that a household, choosing what it likes best, spends a constant proportion of its water budget on each use, however tariffs
      and budgets vary. A quarterly statement lists {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}
      To design a hardship program, the board needs the pattern of use that yields a welfare of {{ target }} at minimum cost to the household.

      How many {{ wanted() }} does that pattern involve?
      {% else %}
      {% if level == 2 %}
      The household gets all the welfare it can from a water budget of {{ budget|money }}.
      {% endif %}
      The board plans to {{ way("lift", "lower") }} the tariff on {{ moved() }} to {{ new_rate() }}. A lump-sum {{ way("rebate, added to", "charge, taken out of") }}
      the water budget, will hold the household's welfare where it is today.

      How many {{ wanted() }} will the household use per quarter under the plan?
      {% endif %}
  - number: 9
    pool: example
    domain: leisure
    role: knitter
    words: {goods: [wool, cotton], unit: ounce, letters: [w, c]}
    ranges: {price: [2, 3.5, 0.25], amount: [18, 48]}
    setup: |
      <Name> <orders> a year's yarn by weight from a mill.
      {% if level < 3 %}
      The pleasure <he> <takes> in it is {{ formula() }}. The mill asks {{ price_list() }}.
      {% else %}
      Wool's share of the cost of <his> ideal order never varies with prices or with <his> means. Last year that order was {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}

      Find the number of {{ wanted() }} in the order that minimizes <name's> outlay subject to U = {{ target }}.
      {% else %}
      {% if level == 2 %}
      Last year, at these same prices, <he> placed the best order that {{ budget|money }} could buy.
      {% endif %}
      The mill is about to reprice {{ moved() }} at {{ new_rate() }}.

      Find the number of {{ wanted() }} in the order that will then match last year's pleasure at the smallest outlay.
      {% endif %}
  - number: 10
    pool: example
    domain: food
    words: {goods: [coffee, tea], unit: ounce, letters: [c, t]}
    ranges: {price: [1, 1.6, 0.05], amount: [30, 70]}
    setup: |
      A firm stocks its break room with loose coffee and tea every month.
      {% if level < 3 %}
      Staff satisfaction is {{ formula() }}. The wholesaler quotes {{ price_list() }}.
      {% else %}
      For any fund and any prices, the staff are happiest when a certain percentage of the fund, always the same, goes to coffee.
      On that basis the firm has been buying {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}
      The office manager is told to deliver a satisfaction of {{ target }} as cheaply as it can be done.
      {% else %}
      {% if level == 2 %}
      Until now a fund of {{ budget|money }} has been spent to make satisfaction as high as it can be.
      {% endif %}
      After the quote for {{ moved() }} is revised to {{ new_rate() }}, the office manager is told to keep the staff just as satisfied, as cheaply as it can be done.
      {% endif %}

      How many {{ wanted() }} should the manager purchase?
