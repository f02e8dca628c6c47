# One price moves by a factor of up to 1.85 at levels 2 and 3, across the narrow range of `price`. `amount` is typical of either good.
# Where `both_needed` is set, the goods are never perfect substitutes.
include: [../micro/_numbers.yaml, _deriving.yaml]
macros:
  purchase(good): "{{ start.bought[good]|count(unit) }} of {{ goods[good] }} at {{ rate(prices[good]) }}"
  purchases(): "{{ purchase(0) }} and {{ purchase(1) }}"
  bundle(amounts): "{{ roughly(amounts[0]) }} {{ unit }}s of {{ goods[0] }} and {{ roughly(amounts[1]) }} of {{ goods[1] }}"

types:
  default:
    question: Round the answer to two decimal places.
    option: "{{ option|places(2) }}"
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
      <Name> <buys> rice and beans from a store's bulk bins once a semester.
      {% if level < 3 %}
      <Name's> utility function is {{ formula() }}. {{ "The store charges" if level == 1 else "Last semester the store charged" }} {{ price_list() }}.
      {% else %}
      Rice's share of the cost of <name's> utility-maximizing bundle is the same at all prices and budgets.
      Last semester that bundle was {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}
      Money is tight, so <name> <wants> to reach a utility of {{ target }} while spending as little as possible.

      How many {{ wanted() }} are in the cost-minimizing bundle?
      {% else %}
      {% if level == 2 %}
      <Name> bought the best bundle that {{ budget|money }} allowed.
      {% endif %}
      This semester the price of {{ moved() }} has {{ way("risen", "fallen") }} to {{ new_rate() }}, and the other price is unchanged. <Name> <wants> to reach
      last semester's utility while spending as little as possible.

      How many {{ wanted() }} are in this semester's cheapest bundle with that utility?
      {% endif %}
  - number: 2
    domain: food
    words: {goods: [fruit, vegetables], unit: pound, letters: [f, v]}
    ranges: {price: [2, 3.2, 0.1], amount: [16, 40]}
    setup: |
      {% if level == 1 %}
      A charity packs a monthly produce box for a family whose tastes are given by {{ formula() }}. The charity pays {{ price_list() }}, and can
      weigh out any amounts. The box must give the family a utility of at least {{ target }}.

      How many {{ wanted() }} go into the least expensive box that meets this standard?
      {% else %}
      A charity gives a family a monthly card that pays for all the family's fruit and vegetables, and for nothing else.
      {% if level == 2 %}
      The card is worth {{ budget|money }}, and the family uses it to maximize {{ formula() }}. Prices have been {{ price_list() }}.
      {% else %}
      The family maximizes its utility, and always spends the same fraction of the card's value on fruit, whatever that value and the prices are.
      Each month it has been spending the full amount on {{ purchases() }}.
      {% endif %}
      A {{ way("poor", "bumper") }} harvest now {{ way("raises", "lowers") }} the price of {{ moved() }} alone, to {{ new_rate() }}. The charity resets the card's value so that
      the family is neither better nor worse off.

      How many {{ wanted() }} a month does the family buy with the new card?
      {% endif %}
  - number: 3
    domain: leisure
    role: retiree
    words: {goods: [tennis, swimming], unit: hour, letters: [t, s]}
    ranges: {price: [8, 13, 0.25], amount: [12, 22]}
    setup: |
      <Name> <plays> tennis and <swims> at a club that bills by the minute.
      {% if level < 3 %}
      <His> monthly utility is {{ formula() }}. The club's rates are {{ price_list() }}.
      {% else %}
      At any rates and on any budget, <name's> preferred schedule devotes the same percentage of club spending to tennis.
      The preferred monthly schedule is currently {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}

      How many {{ wanted() }} are in the cheapest monthly schedule that gives <name_obj> a utility of {{ target }}?
      {% else %}
      {% if level == 2 %}
      So far <name> <has> followed the best schedule that {{ budget|money }} a month allows.
      {% endif %}
      The club now {{ way("raises", "cuts") }} its rate for {{ moved() }} to {{ new_rate() }}. <Name> <switches> to the cheapest schedule that is just as enjoyable as the old one.

      How many {{ wanted() }} a month does the new schedule include?
      {% endif %}
  - number: 4
    domain: leisure
    words: {goods: [wheel time, glazing time], unit: hour, letters: [w, g], both_needed: true}
    ranges: {price: [7, 12, 0.25], amount: [14, 36]}
    setup: |
      An arts foundation gives a potter a grant each term to pay for all the potter's time at a shared studio. Time can be booked in any amounts.
      {% if level < 3 %}
      The potter's utility in a term is {{ formula() }}. Studio fees are {{ price_list() }}.
      {% else %}
      Whatever the fees and the size of the grant, the potter's optimal booking devotes the same fraction of the grant to wheel time.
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
    words: {goods: [weekday travel, weekend travel], unit: mile, letters: [x, y]}
    ranges: {price: [1.8, 2.8, 0.05], amount: [40, 110]}
    setup: |
      <Name> <has> no car and <pays> for all <his> taxi rides out of a monthly allowance from an employer. The allowance has no other use.
      {% if level < 3 %}
      <Name> <spends> it to maximize the utility function {{ formula() }}. The fares are {{ price_list() }}.
      {% else %}
      <Name> <spends> it to maximize utility, and would spend the same fraction of it on weekday travel no matter what the fares or the allowance were.
      At present it pays for exactly {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}
      The employer has set the allowance just high enough for <name_obj> to reach a utility of {{ target }}.

      How many {{ wanted() }} <does> <name> buy in a month?
      {% else %}
      {% if level == 2 %}
      The allowance is currently {{ budget|money }}.
      {% endif %}
      The fare for {{ moved() }} now goes {{ way("up", "down") }} to {{ new_rate() }}, and the employer {{ way("increases", "reduces") }} the allowance
      by exactly the amount that leaves <name's> utility unchanged.

      How many {{ wanted() }} a month <does> <name> buy after both changes?
      {% endif %}
  - number: 6
    domain: transport
    words: {goods: [bike travel, scooter travel], unit: mile, letters: [b, s]}
    ranges: {price: [0.8, 1.3, 0.02], amount: [30, 80]}
    setup: |
      A city economist is studying a regular rider of shared bikes and scooters.
      {% if level < 3 %}
      The rider's monthly utility is estimated to be {{ formula() }}. Operators charge {{ price_list() }}.
      {% else %}
      The rider maximizes utility from these two modes, and each mode's expenditure share is the same at all prices and budgets.
      The rider currently buys {{ purchases() }} each month.
      {% endif %}
      {% if level == 1 %}

      At these prices and a utility level of {{ target }}, what is the rider's Hicksian (compensated) demand for {{ goods[asked] }}, in miles a month?
      {% else %}
      {% if level == 2 %}
      The rider makes the best use of a budget of {{ budget|money }} a month for the two modes.
      {% endif %}
      A proposed {{ way("tax", "subsidy") }} would {{ way("raise", "lower") }} the price of {{ moved() }} to {{ new_rate() }}.

      Holding utility at its original level, what is the rider's Hicksian (compensated) demand for {{ goods[asked] }} under the proposal, in miles a month?
      {% endif %}
  - number: 7
    domain: household
    role: care manager
    words: {goods: [personal care, housekeeping], unit: hour, letters: [c, h], both_needed: true}
    ranges: {price: [28, 35, 0.5], amount: [14, 40]}
    setup: |
      <Name> <buys> personal care and housekeeping for an elderly client from an agency that prorates its hourly charges.
      {% if level < 3 %}
      The client's well-being over a month is {{ formula() }}. The agency charges {{ price_list() }}.
      {% else %}
      The mix that is best for the client always splits the bill between the two services in the same ratio, regardless of the rates or the budget.
      The client now receives this best mix, which each month is {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}
      <Name> <aims> to keep the client's well-being at {{ target }} for the lowest possible bill.

      How many {{ wanted() }} should <name> order for the month?
      {% else %}
      {% if level == 2 %}
      The client has been getting the best mix available for {{ budget|money }} a month.
      {% endif %}
      Next month {{ moved() }} will cost {{ new_rate() }}, while the other rate stays the same. <Name> <aims> to keep the client exactly as well off as
      before, for the lowest possible bill.

      How many {{ wanted() }} should <name> order for next month?
      {% endif %}
  - number: 8
    domain: household
    words: {goods: [reservoir water, well water], unit: cubic meter, letters: [x, y], both_needed: true}
    ranges: {price: [2, 3.2, 0.1], amount: [25, 60]}
    setup: |
      A town's water board supplies both reservoir water and well water, which differ in taste and hardness, and meters them separately.
      {% if level < 3 %}
      The board models one household's quarterly utility as {{ formula() }}. The rates are {{ price_list() }}.
      {% else %}
      The board knows that a certain utility-maximizing household spends a constant proportion of its water budget on each kind, however the rates
      and the budget vary. Each quarter, this household buys {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}
      For a study of water demand, the board wants to know the least expensive way for this household to reach a utility of {{ target }}.

      How many {{ wanted() }} per quarter are in the cost-minimizing bundle?
      {% else %}
      {% if level == 2 %}
      The household maximizes this utility on a water budget of {{ budget|money }} a quarter.
      {% endif %}
      The board plans to {{ way("raise", "lower") }} the rate for {{ moved() }} to {{ new_rate() }}. A lump-sum {{ way("rebate, added to", "charge, taken out of") }}
      the water budget, will keep the household's utility at today's level.

      How many {{ wanted() }} will the household use per quarter under the plan?
      {% endif %}
  - number: 9
    pool: example
    domain: leisure
    role: knitter
    words: {goods: [wool, cotton], unit: ounce, letters: [w, c]}
    ranges: {price: [2, 3.5, 0.1], amount: [18, 48]}
    setup: |
      <Name> <orders> yarn by weight from a mill once a year.
      {% if level < 3 %}
      <His> utility from a year's yarn is {{ formula() }}. {{ "The mill charges" if level == 1 else "Last year the mill charged" }} {{ price_list() }}.
      {% else %}
      Wool's share of the cost of <his> optimal order never varies with prices or with the yarn budget. Last year the optimal order was {{ purchases() }}.
      {% endif %}
      {% if level == 1 %}

      How many {{ wanted() }} are in the order that minimizes <name's> spending subject to U = {{ target }}?
      {% else %}
      {% if level == 2 %}
      At those prices, <name> placed the best order that {{ budget|money }} could buy.
      {% endif %}
      This year the mill has {{ way("raised", "lowered") }} the price of {{ moved() }} to {{ new_rate() }}, and left the other price unchanged.

      How many {{ wanted() }} are in the order that gives <name_obj> last year's utility at the lowest cost?
      {% endif %}
  - number: 10
    pool: example
    domain: food
    words: {goods: [coffee, tea], unit: ounce, letters: [c, t]}
    ranges: {price: [1, 1.6, 0.05], amount: [30, 70]}
    setup: |
      A firm stocks its break room with loose coffee and tea every month.
      {% if level < 3 %}
      Staff satisfaction is {{ formula() }}. The firm's wholesaler charges {{ price_list() }}.
      {% else %}
      For any budget and any prices, staff satisfaction is highest when the same fixed percentage of the budget goes to coffee.
      Following this rule, the firm has been buying {{ purchases() }} each month.
      {% endif %}
      {% if level == 1 %}
      The office manager must achieve a satisfaction level of {{ target }} as cheaply as possible.
      {% else %}
      {% if level == 2 %}
      Until now the firm has spent {{ budget|money }} a month in the way that maximizes satisfaction.
      {% endif %}
      The price of {{ moved() }} now {{ way("rises", "falls") }} to {{ new_rate() }}. The office manager must keep the staff just as satisfied as before, as cheaply as possible.
      {% endif %}

      How many {{ wanted() }} a month should the manager buy?
