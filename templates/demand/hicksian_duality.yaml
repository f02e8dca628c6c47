# The question is always about the first good. Levels 1 and 2 set it beside a second good, within a `budget` for the two.
# Level 3 sets it within a whole `income`, and `to_price` and `to_income` are its elasticities.
include: [../micro/_numbers.yaml, _deriving.yaml]
macros:
  demand(): "x(p, q, m) = {{ demand_formula }}"
  indirect(): "V(p, q, m) = {{ indirect_formula }}"
  symbols(): "p is the price of {{ goods[0] }} and q is the price of {{ goods[1] }}"
  symbols_and(budget): "p is the price of {{ goods[0] }}, q is the price of {{ goods[1] }}, and m is {{ budget }}"
  needed(): "{{ stated_spending|money }}"
  purchase(): "{{ bought|count(unit) }} of {{ goods[0] }}"
  drop(): "{{ -to_price }}%"
  shift(up, down): "{{ up if to_income > 0 else down }} by {{ to_income if to_income > 0 else -to_income }}%"

types:
  default:
    question: Give the answer to three significant figures{{ ', with its sign' if level == 3 else '' }}.
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 3 %}
      With income fixed, the derivative of demand with respect to the price is {{ to_price }} × {{ bought }}/{{ price }}, or
      {{ roughly(uncompensated) }}. Its derivative with respect to income is {{ to_income }} × {{ bought }}/{{ income }}, or {{ roughly(per_dollar) }}.
      At the margin, keeping utility constant takes {{ bought|money }} of income per $1 increase in the price, which changes demand by
      {{ roughly(compensated - uncompensated) }}. By Slutsky's equation the compensated slope is the sum of this and the first derivative, {{ answer }}.
      {% else %}
      {% if level == 2 %}
      At the old prices and budget, V is {{ roughly(utility) }}. Setting V to that level at the new prices and solving for m gives the least
      spending that reaches it, which rounds to {{ spending|places(2)|money }}.
      {% endif %}
      The cheapest bundle that reaches a level of utility is also the best bundle that its cost can buy. So Hicksian demand is Marshallian demand
      at p = {{ new_prices[0] }}, q = {{ new_prices[1] }} and m = {{ spending|places(2) }}, which rounds to {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: transport
    words: {goods: [gasoline, diesel], unit: gallon}
    ranges:
      {price: [3.3, 4.2, 0.1], budget: [260, 520, 10], bought: [70, 100, 5], income: [3500, 5000, 100], to_price: [-0.45, -0.25, 0.05], to_income: [0.1, 1.2, 0.01]}
    setup: |
      {% if level < 3 %}
      A rural household runs a gasoline car and a diesel pickup, and can use either for most of its trips. A transportation agency estimates that the household's Marshallian demand for gasoline is
      {{ demand() }} gallons per month, where {{ symbols_and("the monthly fuel budget") }}.
      {% if level == 2 %}
      The household's indirect utility function is {{ indirect() }}.
      {% endif %}
      The household has been spending {{ budget|money }} a month on fuel, at {{ price_list() }}. A {{ way("shortage", "glut") }} will {{ way("raise", "lower") }} the pump price
      of {{ moved() }} alone, to {{ new_rate() }}.
      {% if level == 1 %}
      The minimum cost of attaining the original utility will then be {{ needed() }} a month.
      {% endif %}

      What is the household's Hicksian demand for gasoline, in gallons a month, at the new prices and the original utility?
      {% else %}
      A rural household with a monthly income of {{ income|money }} buys {{ purchase() }} a month at {{ rate(price) }}. At these values, its ordinary demand for gasoline has
      a point price elasticity of {{ to_price }} and an income elasticity of {{ to_income }}.
      The state is considering a very small gasoline tax, paired with a lump-sum rebate that keeps the household's utility constant. No other price would change.

      With the rebate, at what rate would the household's purchases change, in gallons a month per $1 increase in the pump price?
      {% endif %}
  - number: 2
    domain: transport
    role: commuter
    words: {goods: [bus, train], unit: ride}
    ranges:
      {price: [2, 3.2, 0.1], budget: [110, 200, 5], bought: [46, 64, 2], income: [1500, 2000, 100], to_price: [-0.35, -0.2, 0.05], to_income: [-1, -0.08, 0.01]}
    setup: |
      {% if level < 3 %}
      <Name> <gets> to work and around town by bus and train. Making the best use of a monthly fare budget m, <he> <averages> {{ demand() }} bus rides a month,
      where p is the bus fare and q is the train fare.
      {% if level == 2 %}
      The highest utility attainable with that budget is {{ indirect() }}.
      {% endif %}
      <Name's> budget is {{ budget|money }}, and a ride costs {{ prices[0]|money }} on {% if prices[0] == prices[1] %}either the bus or{% else %}the bus and {{ prices[1]|money }} on{% endif %} the train.
      The transit authority now {{ way("raises", "cuts") }} the {{ moved() }} fare to {{ change.price|money }}.
      <Name> <switches> to the cheapest travel pattern that gives the same utility as the old one.
      {% if level == 1 %}
      The new pattern costs {{ needed() }} a month.
      {% endif %}

      On average, how many bus rides a month does the new pattern involve?
      {% else %}
      <Name> <earns> {{ income|money }} a month and <averages> {{ bought }} bus rides a month, at a fare of {{ price|money }}. For very small changes, the number of rides falls by
      {{ drop() }} for every 1% rise in the fare, holding pay fixed. The number {{ shift("rises", "falls") }} for every 1% rise in pay, holding the fare fixed.
      <Name's> employment contract offsets any fare increase with a raise that keeps utility constant.

      Under that contract, what is the derivative of the monthly number of rides with respect to the fare in dollars?
      {% endif %}
  - number: 3
    domain: food
    words: {goods: [rice, beans], unit: kilogram}
    ranges:
      {price: [0.8, 1.3, 0.05], budget: [40, 90, 2], bought: [32, 48], income: [280, 400, 10], to_price: [-0.5, -0.25, 0.05], to_income: [-0.8, -0.05, 0.01]}
    setup: |
      {% if level < 3 %}
      An aid agency has surveyed families who live mainly on rice and beans. A typical utility-maximizing family with m dollars a month for these staples buys
      {{ demand() }} kilograms of rice, where {{ symbols() }}.
      {% if level == 2 %}
      The family's resulting utility is {{ indirect() }}.
      {% endif %}
      This family has been spending {{ budget|money }} a month on the two staples, at prices of {{ price_list() }}. A {{ way("poor", "good") }} harvest has now {{ way("raised", "lowered") }} the price of
      {{ moved() }} alone, to {{ new_rate() }}. The agency wants to find the cheapest monthly basket that leaves the family as well off as before.
      {% if level == 1 %}
      It knows that this basket costs {{ needed() }}.
      {% endif %}

      How many kilograms of rice are in the basket?
      {% else %}
      An aid agency works with families who each live on {{ income|money }} a month and buy {{ purchase() }} a month at {{ rate(price) }}. Two trials
      measured point elasticities of rice consumption among these families. One varied only the price of rice and found an elasticity of {{ to_price }}. The other varied
      only cash income and found an elasticity of {{ to_income }}. The agency will use cash transfers to hold each family's utility constant when the price of rice changes.

      With these transfers, what is the derivative of a family's monthly rice consumption, in kilograms, with respect to the price in dollars per kilogram?
      {% endif %}
  - number: 4
    domain: food
    role: parent
    words: {goods: [beef, fish], unit: pound}
    ranges:
      {price: [7, 11, 0.25], budget: [180, 400, 10], bought: [26, 38], income: [3000, 4200, 100], to_price: [-0.55, -0.35, 0.05], to_income: [0.1, 1.4, 0.01]}
    setup: |
      {% if level < 3 %}
      <Name> <shops> for a large family. When the monthly budget for beef and fish is m dollars, the optimal purchase of beef is {{ demand() }} pounds,
      where {{ symbols() }}.
      {% if level == 2 %}
      The utility of the optimal bundle of the two foods is {{ indirect() }}.
      {% endif %}
      Last month <name> spent {{ budget|money }} on the optimal bundle, paying {{ price_list() }}. This month {{ moved() }} has gone {{ way("up", "down") }} to {{ new_rate() }}, and the other price is the same.
      <Name> <wants> to match last month's utility at the lowest possible cost.
      {% if level == 1 %}
      That cost is {{ needed() }}.
      {% endif %}

      How many pounds of beef should <name> buy this month?
      {% else %}
      <Name> <feeds> a large family on a take-home income of {{ income|money }} a month, and <buys> {{ purchase() }} a month at {{ rate(price) }}.
      At the margin, and other things equal, the amount of beef <he> <buys> falls by {{ drop() }} per 1% increase in its price, and {{ shift("rises", "falls") }} per 1% increase in income.
      <Name> <wonders> how much of the response to the price is pure substitution, with utility held fixed.

      What is this substitution effect, as a derivative in pounds a month per $1 increase in the price per pound?
      {% endif %}
  - number: 5
    domain: energy
    role: homeowner
    words: {goods: [heating oil, propane], unit: gallon}
    ranges:
      {price: [2.8, 4.2, 0.1], budget: [1600, 3000, 50], bought: [650, 900, 10], income: [36000, 48000, 1000], to_price: [-0.35, -0.2, 0.05], to_income: [0.1, 1.1, 0.01]}
    setup: |
      {% if level < 3 %}
      <Name> <has> both an oil furnace and a propane heater, and <chooses> the mix of fuels that gives the most comfort for the money.
      <Name's> ordinary demand for heating oil is {{ demand() }} gallons a year, where {{ symbols_and("yearly spending on the two fuels") }}.
      {% if level == 2 %}
      The greatest comfort that this spending can buy is {{ indirect() }}.
      {% endif %}
      Last year the fuel bill came to {{ budget|money }}, at {{ price_list() }}. This year the only change is that {{ moved() }} costs {{ new_rate() }}.
      {% if level == 1 %}
      The smallest annual bill that delivers last year's comfort is now {{ needed() }}.
      {% endif %}

      How many gallons of oil should <name> buy this year to be just as comfortable at minimum cost?
      {% else %}
      <Name's> only income is an annual pension of {{ income|money }}. <Name> <buys> {{ purchase() }} a year at {{ rate(price) }}.
      At this point, <his> uncompensated demand for oil has an own-price elasticity of {{ to_price }} and an income elasticity of {{ to_income }}.
      From now on, the pension will be indexed to the price of oil so that <name's> utility stays constant.

      With indexing, what is the slope of the demand for oil at today's price, in gallons a year per $1 rise in the price of a gallon?
      {% endif %}
  - number: 6
    domain: energy
    words: {goods: [kerosene, bottled gas], unit: liter}
    ranges:
      {price: [0.8, 1.3, 0.05], budget: [20, 44, 2], bought: [15, 22], income: [160, 230, 10], to_price: [-0.45, -0.3, 0.05], to_income: [-1, -0.08, 0.01]}
    setup: |
      {% if level < 3 %}
      An energy ministry is reviewing its subsidies for cooking fuel. In its model, a utility-maximizing village household with a monthly fuel budget of m dollars demands
      {{ demand() }} liters of kerosene, where {{ symbols() }}.
      {% if level == 2 %}
      Indirect utility in the model is {{ indirect() }}.
      {% endif %}
      In the baseline, the budget is {{ budget|money }} and prices are {{ price_list() }}. One scenario {{ way("reduces", "increases") }} the subsidy on {{ moved() }},
      so that this fuel sells for {{ new_rate() }}.
      {% if level == 1 %}
      At the scenario's prices and baseline utility, the expenditure function equals {{ needed() }}.
      {% endif %}

      With utility kept at its baseline level, what is the household's compensated demand for kerosene in this scenario, in liters a month?
      {% else %}
      An energy ministry plans to trim its kerosene subsidy very slightly, and to compensate village households with just enough cash to leave them as well off as before.
      A typical household has a monthly income of {{ income|money }} and uses {{ purchase() }} a month, priced at {{ rate(price) }}. Without the compensation, its kerosene use would decline by {{ drop() }} for each
      1% rise in the price. With prices unchanged, its use would {{ shift("rise", "decline") }} for each 1% rise in income. Both figures are point elasticities.

      With the compensation, at what rate does the household's monthly use change, in liters per $1 rise in the price of a liter?
      {% endif %}
  - number: 7
    domain: care
    role: nurse
    words: {goods: [babysitting, drop-in day care], unit: hour}
    ranges:
      {price: [19, 25, 0.5], budget: [600, 1200, 20], bought: [30, 46, 2], income: [5500, 7000, 100], to_price: [-0.7, -0.5, 0.05], to_income: [0.1, 1.3, 0.01]}
    setup: |
      {% if level < 3 %}
      <Name> <pays> by the hour for babysitting and drop-in day care. <Name's> Marshallian demand for babysitting is {{ demand() }} hours a month,
      where {{ symbols_and("the monthly budget for the two services") }}.
      {% if level == 2 %}
      Using that budget optimally gives a utility of {{ indirect() }}.
      {% endif %}
      At present the budget is {{ budget|money }}, and the going rates are {{ price_list() }}. <Name> <is> moving to a city where {{ moved() }} costs {{ new_rate() }}
      and {{ goods[1 - change.good] }} costs the same as it does now.
      {% if level == 1 %}
      There, the cheapest arrangement that is as good as the present one costs {{ needed() }} a month.

      How many hours of babysitting a month does that arrangement include?
      {% else %}

      After the move, how many hours of babysitting a month are in the cheapest arrangement that is as good for <name_obj> as the present one?
      {% endif %}
      {% else %}
      <Name> <earns> {{ income|money }} a month at a hospital and <books> {{ purchase() }} a month at {{ rate(price) }}. At these values, the elasticity of hours booked with respect to
      the hourly rate is {{ to_price }}, holding income fixed. The elasticity with respect to income is {{ to_income }}.
      The babysitting rate is about to rise slightly, and the hospital will pay an unrestricted cash stipend that exactly restores <name's> utility.

      To first order, and with the stipend, what is the change in hours booked each month per $1 increase in the hourly rate?
      {% endif %}
  - number: 8
    domain: care
    words: {goods: [personal care, housekeeping], unit: hour}
    ranges:
      {price: [24, 31, 0.5], budget: [900, 1800, 50], bought: [14, 22], income: [3200, 4400, 100], to_price: [-0.7, -0.4, 0.05], to_income: [0.1, 1.2, 0.01]}
    setup: |
      {% if level < 3 %}
      An insurer gives an elderly client a monthly benefit of m dollars to divide between personal care and housekeeping. The client maximizes well-being by choosing
      {{ demand() }} hours of personal care, where {{ symbols() }}.
      {% if level == 2 %}
      The client's well-being is then {{ indirect() }}.
      {% endif %}
      The benefit is {{ budget|money }}, and providers bill {{ price_list() }}. When the rate for {{ moved() }} {{ way("rises", "falls") }} to {{ new_rate() }}, the insurer
      replaces the benefit with services that it buys directly. It chooses the amounts that preserve the client's original well-being at minimum expense.
      {% if level == 1 %}
      That expense is {{ needed() }} a month.
      {% endif %}

      How many hours of personal care will the insurer buy each month?
      {% else %}
      An insurer pays an elderly client an annuity of {{ income|money }} a month. The client has no other income, and buys {{ purchase() }} a month at {{ rate(price) }}.
      For small changes, and other things equal, the hours of care fall by {{ drop() }} per 1% rise in the hourly rate, and
      {{ shift("rise", "fall") }} per 1% rise in the annuity. The insurer proposes to adjust the annuity whenever the rate changes, so as to keep the client on the same indifference curve.

      Under the proposal, what is the derivative of the client's monthly hours of care with respect to the hourly rate in dollars?
      {% endif %}
  - number: 9
    pool: example
    domain: transport
    role: retiree
    words: {goods: [taxi travel, ride-share travel], unit: mile}
    ranges:
      {price: [2, 3, 0.1], budget: [150, 350, 10], bought: [65, 100, 5], income: [2200, 3000, 100], to_price: [-0.7, -0.5, 0.05], to_income: [0.2, 1.8, 0.01]}
    setup: |
      <Name> <has> given up driving and now <relies> on taxis and ride-share cars.
      {% if level < 3 %}
      <His> Marshallian demand for taxi travel, in miles a month, is {{ demand() }}, where {{ symbols_and("the monthly travel budget") }}.
      {% if level == 2 %}
      <His> indirect utility is {{ indirect() }}.
      {% endif %}
      Initially the budget is {{ budget|money }}, and fares are {{ price_list() }}. Then the fare for {{ moved() }} {{ way("rises", "falls") }} to {{ new_rate() }}.
      {% if level == 1 %}
      The minimum spending needed to reach the initial utility becomes {{ needed() }}.
      {% endif %}

      How many miles of taxi travel are in the bundle that now yields <name's> initial utility most cheaply?
      {% else %}
      Out of an income of {{ income|money }} a month, <he> <pays> for {{ purchase() }} at {{ rate(price) }}. <His> Marshallian demand for taxi travel has point elasticities of
      {{ to_price }} with respect to the fare and {{ to_income }} with respect to income.

      What is the slope of <name's> Hicksian demand for taxi travel, in miles a month per $1 increase in the fare per mile?
      {% endif %}
  - number: 10
    pool: example
    domain: food
    words: {goods: [cheese, ham], unit: pound}
    ranges:
      {price: [6, 10, 0.25], budget: [80, 160, 5], bought: [10, 15], income: [1400, 1900, 100], to_price: [-0.45, -0.3, 0.05], to_income: [0.1, 1.4, 0.01]}
    setup: |
      {% if level < 3 %}
      A statistics office is building a cost-of-living index for cheese and ham. Given a monthly budget m for these foods, its utility-maximizing reference consumer buys {{ demand() }} pounds of cheese,
      where {{ symbols() }}.
      {% if level == 2 %}
      The consumer's maximized utility is {{ indirect() }}.
      {% endif %}
      In the base period, the budget was {{ budget|money }} and prices were {{ price_list() }}. Since then the price of {{ moved() }} alone has {{ way("risen", "fallen") }}, to {{ new_rate() }}.
      The index tracks the cheapest basket that gives the consumer the base period's utility.
      {% if level == 1 %}
      Today that basket costs {{ needed() }}.
      {% endif %}

      How many pounds of cheese does today's basket contain?
      {% else %}
      A statistics office tracks the cheapest monthly basket that gives its reference consumer a constant level of utility. Today the basket costs {{ income|money }} and contains
      {{ purchase() }} at {{ rate(price) }}. At today's prices and an income of {{ income|money }}, the consumer's ordinary demand for cheese has a price elasticity of {{ to_price }} and an income elasticity of {{ to_income }}.

      What is the derivative of the pounds of cheese in the basket with respect to the price of cheese in dollars per pound?
      {% endif %}
