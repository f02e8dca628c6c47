# The question is always about the first good. Levels 1 and 2 set it beside a second good, within a `budget` for the two.
# Level 3 sets it within a whole `income`, and `to_price` and `to_income` are its elasticities.
include: [../micro/_numbers.yaml, _deriving.yaml]
macros:
  demand(): "x(p, q, m) = {{ demand_formula }}"
  indirect(): "V(p, q, m) = {{ indirect_formula }}"
  symbols(): "p is the price of {{ goods[0] }} and q that of {{ goods[1] }}"
  symbols_and(budget): "p is the price of {{ goods[0] }}, q that of {{ goods[1] }}, and m {{ budget }}"
  needed(): "{{ stated_spending|money }}"
  purchase(): "{{ bought|count(unit) }} of {{ goods[0] }}"
  drop(): "{{ -to_price }}%"
  shift(up, down): "{{ up if to_income > 0 else down }} by {{ to_income if to_income > 0 else -to_income }}%"

types:
  default:
    question: "{{ 'Include the sign, and use' if level == 3 else 'Use' }} three significant figures."
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 3 %}
      With income fixed, the derivative of demand with respect to the price is {{ to_price }} × {{ bought }}/{{ price }}, or
      {{ roughly(uncompensated) }}. Its derivative with respect to income is {{ to_income }} × {{ bought }}/{{ income }}, or {{ roughly(per_dollar) }}.
      At the margin, keeping utility constant takes {{ bought|money }} of income for each dollar on the price, which changes demand by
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
      {price: [3, 4.4, 0.1], budget: [260, 520, 10], bought: [70, 100, 5], income: [3500, 5000, 100], to_price: [-0.45, -0.25, 0.05], to_income: [0.1, 1.2, 0.01]}
    setup: |
      {% if level < 3 %}
      A rural household runs a gasoline car and a diesel pickup. A transportation agency estimates the household's Marshallian demand for gasoline, in gallons a month, as
      {{ demand() }}, where {{ symbols_and("the fuel budget") }}.
      {% if level == 2 %}
      The same study gives its indirect utility function, {{ indirect() }}.
      {% endif %}
      The household has been spending {{ budget|money }} a month and paying {{ price_list() }}. A tax reform will {{ way("raise", "lower") }} the pump price
      of {{ moved() }} to {{ new_rate() }}.
      {% if level == 1 %}
      The agency calculates that the original utility will then cost at least {{ needed() }} a month to attain.
      {% endif %}

      What is the household's Hicksian demand for gasoline, in gallons, at the new prices and the original utility?
      {% else %}
      A rural household with a monthly income of {{ income|money }} buys {{ purchase() }} a month at {{ rate(price) }}. At these values, a
      transportation agency puts the point price elasticity of the household's ordinary demand at {{ to_price }} and the income elasticity at {{ to_income }}.
      The agency is considering a very small fuel tax, paired with a lump-sum rebate that keeps the household's utility constant. No other price would move.

      At what rate would the household's monthly purchases change, in gallons per dollar added to the pump price?
      {% endif %}
  - number: 2
    domain: transport
    role: commuter
    words: {goods: [bus, train], unit: ride}
    ranges:
      {price: [2, 3.2, 0.1], budget: [110, 200, 5], bought: [46, 64, 2], income: [1500, 2000, 100], to_price: [-0.35, -0.2, 0.05], to_income: [-1, -0.08, 0.01]}
    setup: |
      {% if level < 3 %}
      <Name> <gets> to work and around town by bus and train. Making the best of a monthly fare budget m, <he> <averages> {{ demand() }} bus rides a month,
      where p is the bus fare and q the train fare.
      {% if level == 2 %}
      The highest utility that such a budget can give <him> is {{ indirect() }}.
      {% endif %}
      <His> budget is {{ budget|money }}, and a ride costs {{ prices[0]|money }} on the bus and {{ prices[1]|money }} on the train.
      The transit authority then changes the {{ moved() }} fare to {{ change.price|money }}.
      <Name> <switches> to the cheapest travel pattern that <he> <likes> as much as the old one.
      {% if level == 1 %}
      That pattern costs {{ needed() }} a month.
      {% endif %}

      On average, how many bus rides a month does the new pattern involve?
      {% else %}
      <Name> <earns> {{ income|money }} a month and <averages> {{ bought }} bus rides a month, at a fare of {{ price|money }}. For very small changes, the number of rides drops by
      {{ drop() }} for every 1% added to the fare when <his> pay stays the same, and {{ shift("grows", "shrinks") }} for every 1% added to <his> pay when the fare stays the same.
      <His> employer promises to meet any fare increase with a raise that leaves <him> exactly as well off.

      Under that promise, what is the derivative of <name's> monthly number of rides with respect to the fare in dollars?
      {% endif %}
  - number: 3
    domain: food
    words: {goods: [rice, beans], unit: kilogram}
    ranges:
      {price: [0.8, 1.3, 0.05], budget: [40, 90, 2], bought: [32, 48], income: [280, 400, 10], to_price: [-0.5, -0.25, 0.05], to_income: [-0.8, -0.05, 0.01]}
    setup: |
      {% if level < 3 %}
      An aid agency has surveyed families who live mainly on rice and beans. A utility-maximizing family with m dollars a month for these staples eats
      {{ demand() }} kilograms of rice, where {{ symbols() }}.
      {% if level == 2 %}
      Its welfare is then {{ indirect() }}.
      {% endif %}
      Families have had {{ budget|money }} a month, with the market at {{ price_list() }}. Now a {{ way("drought", "good harvest") }} has moved the price of
      {{ moved() }} to {{ new_rate() }}. The agency wants to know which basket would maintain a family's earlier welfare at the lowest cost.
      {% if level == 1 %}
      That cost is known to be {{ needed() }}.
      {% endif %}

      How many kilograms of rice belong in the basket?
      {% else %}
      An aid agency works with families who live on {{ income|money }} a month, out of which each family buys {{ purchase() }} at {{ rate(price) }}. Two trials
      measured point elasticities there. One varied only the price of rice, and found that consumption has an elasticity of {{ to_price }} with respect to it. The other varied
      only cash income, and found an elasticity of {{ to_income }}. The agency will adjust its cash transfers to hold each family's welfare steady when the price of rice changes.

      What marginal response of a family's rice consumption should it expect, in kilograms a month per dollar of price?
      {% endif %}
  - number: 4
    domain: food
    role: parent
    words: {goods: [beef, fish], unit: pound}
    ranges:
      {price: [7, 11, 0.25], budget: [180, 400, 10], bought: [26, 38], income: [3000, 4200, 100], to_price: [-0.55, -0.35, 0.05], to_income: [0.1, 1.4, 0.01]}
    setup: |
      {% if level < 3 %}
      <Name> <shops> for a large family. When <name> <has> m dollars for a month's beef and fish, <his> optimal purchase of beef is {{ demand() }} pounds,
      where {{ symbols() }}.
      {% if level == 2 %}
      The utility of that optimal purchase of the two foods is {{ indirect() }}.
      {% endif %}
      Last month <he> spent {{ budget|money }}, at {{ price_list() }}. This month {{ moved() }} has gone {{ way("up", "down") }} to {{ new_rate() }},
      and <he> <means> to match last month's utility without spending a cent more than necessary.
      {% if level == 1 %}
      Doing so takes {{ needed() }}.
      {% endif %}

      How many pounds of beef should <name> bring home this month?
      {% else %}
      <Name> <feeds> a large family on a take-home income of {{ income|money }} a month, and <his> monthly shopping includes {{ purchase() }} at {{ rate(price) }}.
      At the margin, and other things equal, the beef <he> <chooses> goes down by {{ drop() }} per 1% increase in its price, and goes {{ shift("up", "down") }} per 1% increase in income.
      <He> <wonders> how much of <his> reaction to the price is pure substitution, with utility held fixed.

      What is that substitution effect, as a derivative in pounds a month per dollar on the price of a pound?
      {% endif %}
  - number: 5
    domain: energy
    role: homeowner
    words: {goods: [heating oil, propane], unit: gallon}
    ranges:
      {price: [2.8, 4.2, 0.1], budget: [1600, 3000, 50], bought: [650, 900, 10], income: [36000, 48000, 1000], to_price: [-0.35, -0.2, 0.05], to_income: [0.1, 1.1, 0.01]}
    setup: |
      {% if level < 3 %}
      <Name> <warms> a farmhouse with an oil furnace and several propane heaters. <Name's> ordinary demand for heating oil is {{ demand() }} gallons a year,
      where {{ symbols_and("the yearly spending on both") }}.
      {% if level == 2 %}
      The greatest comfort <he> can get for the money is {{ indirect() }}.
      {% endif %}
      Last year the two fuels came to {{ budget|money }}, and the dealer charged {{ price_list() }}. This year's contract differs only in putting {{ moved() }} at {{ new_rate() }}.
      {% if level == 1 %}
      Under it, the smallest annual bill that delivers last year's comfort is {{ needed() }}.
      {% endif %}

      How many gallons of oil will <name> burn if <he> <keeps> the house just as comfortable, as cheaply as possible?
      {% else %}
      <Name> <burns> {{ purchase() }} a year, which <he> <pays> for at {{ rate(price) }} from an annual pension of {{ income|money }}, <his> only income.
      <His> uncompensated demand for oil currently has an own-price elasticity of {{ to_price }}, and its elasticity with respect to the pension is {{ to_income }}.
      From now on, the pension will be indexed to the price of oil in such a way that <his> utility never changes.

      With indexing, what is the slope of <name's> demand at today's price, in gallons a year per dollar?
      {% endif %}
  - number: 6
    domain: energy
    words: {goods: [kerosene, bottled gas], unit: liter}
    ranges:
      {price: [0.8, 1.3, 0.05], budget: [20, 44, 2], bought: [15, 22], income: [160, 230, 10], to_price: [-0.45, -0.3, 0.05], to_income: [-1, -0.08, 0.01]}
    setup: |
      {% if level < 3 %}
      An energy ministry is reviewing its subsidies for cooking fuel. In its model, a village household that allots m dollars a month to fuel demands
      {{ demand() }} liters of kerosene, where {{ symbols() }}.
      {% if level == 2 %}
      Indirect utility in the model is {{ indirect() }}.
      {% endif %}
      In the baseline, m is {{ budget|money }} and the household faces {{ price_list() }}. One scenario {{ way("reduces", "enlarges") }} the subsidy on {{ moved() }},
      so that it sells for {{ new_rate() }}.
      {% if level == 1 %}
      At the scenario's prices and baseline utility, the expenditure function equals {{ needed() }}.
      {% endif %}

      What figure should the ministry report for compensated kerosene demand in this scenario, in liters, with utility kept at its baseline level?
      {% else %}
      An energy ministry plans to trim its kerosene subsidy very slightly, and to give village households just enough cash that they neither gain nor lose.
      A typical household has {{ income|money }} a month and uses {{ purchase() }}, priced at {{ rate(price) }}. Without any cash, its use would decline by {{ drop() }} for each
      1% on the price. With prices unchanged, its use {{ shift("climbs", "declines") }} for each 1% of extra income. Both figures are point elasticities.

      Under the plan, how fast does the household's monthly use change with the price, in liters per dollar?
      {% endif %}
  - number: 7
    domain: care
    role: nurse
    words: {goods: [child care, housecleaning], unit: hour}
    ranges:
      {price: [16, 24, 0.5], budget: [600, 1200, 20], bought: [30, 46, 2], income: [5500, 7000, 100], to_price: [-0.7, -0.5, 0.05], to_income: [0.1, 1.3, 0.01]}
    setup: |
      {% if level < 3 %}
      <Name> <works> long shifts and <relies> on paid help. The number of hours of child care that serves <him> best in a month is {{ demand() }},
      where {{ symbols_and("the sum available for help") }}.
      {% if level == 2 %}
      Using that sum optimally gives <him> a utility of {{ indirect() }}.
      {% endif %}
      In <his> present city the sum is {{ budget|money }}, and going rates are {{ price_list() }}. <He> <is> moving to a city where {{ moved() }} costs {{ new_rate() }}
      and the other service costs the same as before.
      {% if level == 1 %}
      There, no arrangement under {{ needed() }} a month is as good as <his> present one, but one at exactly that cost is.
      {% endif %}

      After the move, how many hours of child care are in the least costly arrangement that is as good for <name_obj> as the present one?
      {% else %}
      <Name> <makes> {{ income|money }} a month at a hospital and <books> {{ purchase() }} a month at {{ rate(price) }}. At these values, the hours that <name> <wants> respond to
      the hourly rate with an elasticity of {{ to_price }} if <his> salary is fixed, and to <his> salary with an elasticity of {{ to_income }} if the rate is fixed.
      The rate is about to edge up, and the hospital will add an unrestricted cash stipend that exactly restores <his> utility.

      To first order, by how many hours will <name's> monthly bookings change for each dollar added to the rate?
      {% endif %}
  - number: 8
    domain: care
    words: {goods: [home care, adult day care], unit: hour}
    ranges:
      {price: [20, 30, 0.5], budget: [900, 1800, 50], bought: [14, 22], income: [3200, 4400, 100], to_price: [-0.7, -0.4, 0.05], to_income: [0.1, 1.2, 0.01]}
    setup: |
      {% if level < 3 %}
      An insurer gives an elderly client a monthly benefit of m dollars to divide freely between two services. The client's choice of home care, in hours, follows
      {{ demand() }}, where {{ symbols() }}.
      {% if level == 2 %}
      The resulting well-being, which is the most that the benefit allows, is {{ indirect() }}.
      {% endif %}
      The benefit stands at {{ budget|money }}, and providers bill {{ price_list() }}. When the billing rate for {{ moved() }} becomes {{ new_rate() }}, the insurer
      decides to buy the services itself, in the amounts that preserve the client's well-being at minimum expense.
      {% if level == 1 %}
      Its actuaries put that expense at {{ needed() }} a month.
      {% endif %}

      How many hours of home care will the insurer buy each month?
      {% else %}
      An elderly client of an insurer spends part of a monthly annuity of {{ income|money }}, which is the client's whole income, on {{ purchase() }} at {{ rate(price) }}. The insurer's
      records show how those hours react to tiny changes in one thing at a time: they fall by {{ drop() }} per 1% rise in the billing rate, and they
      {{ shift("rise", "fall") }} per 1% rise in the annuity. A new clause would vary the annuity with the billing rate so as to keep the client on the same indifference curve.

      With the clause in force, what is the instantaneous change in monthly hours per dollar of the billing rate?
      {% endif %}
  - number: 9
    pool: example
    domain: transport
    role: retiree
    words: {goods: [taxi travel, ride-share travel], unit: mile}
    ranges:
      {price: [2, 3, 0.1], budget: [150, 350, 10], bought: [65, 100, 5], income: [2200, 3000, 100], to_price: [-0.7, -0.5, 0.05], to_income: [0.2, 1.8, 0.01]}
    setup: |
      <Name> <has> given up driving.
      {% if level < 3 %}
      <His> Marshallian demand for taxi miles is {{ demand() }}, where {{ symbols_and("the travel budget") }}.
      {% if level == 2 %}
      <His> indirect utility is {{ indirect() }}.
      {% endif %}
      <He> <starts> with {{ budget|money }} and prices of {{ price_list() }}, after which {{ moved() }} is repriced at {{ new_rate() }}.
      {% if level == 1 %}
      The minimum outlay for <his> initial utility becomes {{ needed() }}.
      {% endif %}

      Find the taxi miles in the bundle that now yields <name's> initial utility most cheaply.
      {% else %}
      Out of {{ income|money }} a month, <he> <pays> for {{ purchase() }} at {{ rate(price) }}. <His> Marshallian demand for taxi miles has point elasticities of
      {{ to_price }} in the fare and {{ to_income }} in income.

      Find the derivative of <name's> Hicksian demand with respect to the fare, in miles per dollar.
      {% endif %}
  - number: 10
    pool: example
    domain: food
    words: {goods: [cheese, ham], unit: pound}
    ranges:
      {price: [6, 10, 0.25], budget: [80, 160, 5], bought: [10, 15], income: [1400, 1900, 100], to_price: [-0.45, -0.3, 0.05], to_income: [0.1, 1.4, 0.01]}
    setup: |
      {% if level < 3 %}
      A statistics office is building a cost-of-living index for deli foods. Its reference consumer, on a deli budget m, buys {{ demand() }} pounds of cheese,
      where {{ symbols() }}.
      {% if level == 2 %}
      The consumer's maximized utility is {{ indirect() }}.
      {% endif %}
      The base period had a budget of {{ budget|money }}, with {{ price_list() }}. Since then only {{ moved() }} has changed in price, to {{ new_rate() }}.
      The index tracks the cheapest basket that is as good as the base period's.
      {% if level == 1 %}
      Today that basket comes to {{ needed() }}.
      {% endif %}

      How many pounds of cheese does today's basket hold?
      {% else %}
      A statistics office tracks the cheapest basket that gives its reference consumer a constant standard of living. Today the basket costs {{ income|money }} a month and holds
      {{ purchase() }} at {{ rate(price) }}. Given that sum to spend freely, the consumer's demand for cheese has a price elasticity of {{ to_price }} and an income elasticity of {{ to_income }}.

      As cheese alone starts to rise in price, at what rate does its amount in the basket change, in pounds per dollar of price?
      {% endif %}
