# The whole income is spent on two divisible `goods`, whose prices share a range unless there is a `second_price`.
# `letters` are their symbols in the formula. Levels 1 and 3 aim at an amount, and level 2 at a percentage change.
include: [../micro/_numbers.yaml]
macros:
  formula(): >-
    U({{ letters[0] }}, {{ letters[1] }}) = {{ (goal.tastes if level == 1 else goal.utility).formula(letters) }},
    where {{ letters[0] }} is {{ unit }}s of {{ goods[0] }} and {{ letters[1] }} is {{ unit }}s of {{ goods[1] }}
  lot(which, size): "{{ size|count(unit) }} of {{ goods[which] }}"
  rate(which): "{{ prices[which]|money }} {{ unit|a }}"
  rates: "{{ rate(0) }} for {{ goods[0] }} and {{ rate(1) }} for {{ goods[1] }}"
  needs(): "{{ lot(0, goal.needs[0]) }} and {{ lot(1, goal.needs[1]) }}"
  now(): "{{ goal.income|money }}"
  seen(): "a total of {{ lot(good, goal.bought) }}"
  aim(base): >-
    {% if level == 2 %}{{ goal.percent|abs }}% {{ 'more' if goal.percent > 0 else 'less' }} {{ goods[good] }} than {{ base }}{% else %}{{ 'exactly' if level == 1 else 'a total of' }}
    {{ lot(good, goal.target) }}{% endif %}
  dollars(value): "{{ 'about ' if value * 100 % 1 else '' }}{{ (value|places(2) if value * 100 % 1 else value)|money }}"

types:
  default:
    question: Round to the nearest dollar.
    option: "{{ option|money }}"
    explanation: |
      {% if level == 1 %}
      With Cobb-Douglas utility, the share of income spent on {{ goods[good] }} is its exponent over the sum of the exponents,
      {{ goal.tastes.exponents[good] }}/{{ goal.tastes.exponents|sum }}. Buying {{ lot(good, goal.target) }} costs {{ (price * goal.target)|money }}.
      Dividing that by the share gives an income of {{ answer }}, to the nearest dollar.
      {% elif level == 2 %}
      The marginal utility of {{ goods[0] }} falls to the price ratio, {{ prices[0] }}/{{ prices[1] }}, at {{ roughly(sated) }} {{ unit }}s,
      which cost {{ dollars(kink) }}. Income up to that kink all goes to {{ goods[0] }}, and income beyond it all goes to {{ goods[1] }}.
      {% if good %}
      Spending on {{ goods[1] }} is now {{ dollars(goal.income - kink) }} and must become {{ goal.factor }} times that, or {{ dollars(needed - kink) }}.
      Adding the spending on {{ goods[0] }} gives
      {% elif goal.income > kink %}
      At {{ now() }}, spending on {{ goods[0] }} has stopped at the kink. To buy less, income must fall below the kink, to {{ goal.factor }} times it, which is
      {% else %}
      Both {{ now() }} and {{ goal.factor }} times that lie below the kink, where the amount is proportional to income. So the income needed is
      {% endif %}
      {{ answer }}, to the nearest dollar.
      {% else %}
      The basic amounts cost {{ kink|money }}, which leaves {{ (goal.income - kink)|money }} of {{ now() }}. That remainder buys
      {{ lot(good, goal.bought - goal.needs[good]) }} beyond the basic amount, and the target is {{ goal.target - goal.needs[good] }} beyond it.
      With fixed shares, the remainder must be {{ (goal.income - kink)|money }} × {{ goal.target - goal.needs[good] }}/{{ goal.bought - goal.needs[good] }},
      or {{ dollars(needed - kink) }}. Adding back {{ kink|money }} gives {{ answer }}, to the nearest dollar.
      {% endif %}

stories:
  - number: 1
    domain: food
    role: relief worker
    words: {goods: [rice, cornmeal], unit: pound, letters: [r, c]}
    ranges: {price: [0.8, 1.4, 0.05], income: [65, 130, 5]}
    setup: |
      <Name> <is> reviewing a large family's monthly food grant. The grant can be used only for rice or cornmeal, and is always spent in full. The local market charges {{ rates }}.
      {% if level < 3 %}
      The family maximizes the utility function {{ formula() }}.
      {% if level == 2 %}The grant is now {{ now() }}.{% endif %}
      {% else %}
      The family first buys the {{ needs() }} that it can't do without. The remaining money is divided between the two foods in fixed shares.
      On the present grant of {{ now() }}, the family buys {{ seen() }}.
      {% endif %}

      If prices stay the same, what grant would lead the family to buy {{ aim('it does now') }}?
  - number: 2
    domain: food
    role: student
    words: {goods: [hot food, salad], unit: pound, letters: [h, s]}
    ranges: {price: [7, 11, 0.25], income: [700, 1400, 25]}
    setup: |
      <Name> <eats> at a campus cafeteria that sells only hot food and salad, both by weight. The prices are {{ rates }}. Each semester, <his> spending at the cafeteria exactly equals <his> dining allowance.
      {% if level < 3 %}
      <His> utility function is {{ formula() }}.
      {% if level == 2 %}This semester's allowance is {{ now() }}.{% endif %}
      {% else %}
      <Name> first <buys> {{ needs() }} as a bare minimum. A constant fraction of the remaining money goes to salad, and the rest to hot food.
      This semester, with an allowance of {{ now() }}, <he> <buys> {{ seen() }}.
      {% endif %}

      If prices stay the same, what allowance would lead <name_obj> to buy {{ aim('this semester') }}?
  - number: 3
    domain: education
    words: {goods: [math tutoring, reading tutoring], unit: hour, letters: [m, r]}
    ranges: {price: [26, 42], income: [1800, 3600, 100]}
    setup: |
      A school district gives a family a yearly tutoring voucher. Tutors bill by the minute, at {{ rates }}. The family uses the whole voucher and adds no money of its own.
      {% if level < 3 %}
      The family's preferences are described by the utility function {{ formula() }}.
      {% if level == 2 %}This year's voucher is worth {{ now() }}.{% endif %}
      {% else %}
      The family first books {{ needs() }} to keep its child from falling behind. Each subject then gets a fixed percentage of the voucher's remaining value.
      This year's voucher is worth {{ now() }}, and the family books {{ seen() }}.
      {% endif %}

      {{ 'At' if level == 1 else "Next year the tutors' rates will be the same. At" }} what voucher value would the family book {{ aim('this year') }}?
  - number: 4
    domain: education
    role: musician
    words: {goods: [piano coaching, voice coaching], unit: hour, letters: [x, y]}
    ranges: {price: [36, 56], income: [1800, 3600, 100]}
    setup: |
      <Name> <studies> at a conservatory and <receives> a stipend each term for private coaching. The fees are {{ rates }}, prorated for part of an hour.
      The stipend is spent in full and is never topped up.
      {% if level < 3 %}
      <Name> <picks> the affordable mix with the highest utility, {{ formula() }}.
      {% if level == 2 %}The current stipend is {{ now() }}.{% endif %}
      {% else %}
      Coursework requires {{ needs() }}. The money left after paying for those hours is split between piano and voice in a constant ratio.
      With the current stipend of {{ now() }}, <name> <books> {{ seen() }}.
      {% endif %}

      If the fees stay the same, at what stipend would <name> book {{ aim('at present') }}?
  - number: 5
    domain: household
    words: {goods: [heating oil, propane], unit: gallon, letters: [h, g]}
    ranges: {price: [3.3, 4, 0.05], second_price: [2.6, 3.25, 0.05], income: [1200, 2400, 50]}
    setup: |
      A farmhouse has an oil furnace and a propane stove. The farm's owners spend their whole fuel budget every winter, under a long-term contract that fixes prices at {{ rates }}.
      {% if level < 3 %}
      The owners choose the amounts that maximize their utility, {{ formula() }}.
      {% if level == 2 %}Last winter their budget was {{ now() }}.{% endif %}
      {% else %}
      It takes {{ needs() }} just to make the house livable, so the owners buy those amounts first. A fixed proportion of any further money goes to oil, and the rest to propane.
      Last winter, on a budget of {{ now() }}, the owners ordered {{ seen() }}.
      {% endif %}

      This winter{{ '' if level == 1 else ', nothing but the budget has changed, and' }} the owners order {{ aim('last winter') }}. What is their fuel budget this winter?
  - number: 6
    domain: household
    role: retiree
    words: {goods: [housekeeping, cooking help], unit: hour, letters: [h, c]}
    ranges: {price: [20, 30], income: [900, 1800, 50]}
    setup: |
      <Name> <has> a monthly home-care benefit that can't be saved or topped up. The benefit can be spent only at one agency, which charges {{ rates }}. Fractions of an hour are allowed.
      {% if level < 3 %}
      <Name's> preferences are represented by {{ formula() }}.
      {% if level == 2 %}The benefit is {{ now() }} today.{% endif %}
      {% else %}
      Each month <name> <needs> at least {{ needs() }}, and these hours are paid for first. Each service then gets a constant share of the money that remains.
      With today's benefit of {{ now() }}, <name> <buys> {{ seen() }} a month.
      {% endif %}

      The benefit is about to be reassessed, but the agency's rates will not change. At what monthly benefit would <name> buy {{ aim('today') }}?
  - number: 7
    domain: sports
    role: athlete
    words: {goods: [pool time, gym time], unit: hour, letters: [x, y]}
    ranges: {price: [15, 25], income: [2500, 5000, 100]}
    setup: |
      <Name> <competes> in triathlons and <pays> for practice time solely out of a sponsor's check, spending all of it each season. Practice sessions can be of any length, and cost {{ rates }}.
      {% if level < 3 %}
      <Name> <plans> each season to maximize the utility function {{ formula() }}.
      {% if level == 2 %}Last season's check was for {{ now() }}.{% endif %}
      {% else %}
      <Name's> coach requires at least {{ needs() }} a season, so those hours are paid for first. The rest of the check is always divided between the pool and the gym in the same proportions.
      Last season, with a check for {{ now() }}, <name> bought {{ seen() }}.
      {% endif %}

      At these prices, how large a check would lead <name_obj> to buy {{ aim('last season') }}?
  - number: 8
    domain: sports
    words: {goods: [squash, racquetball], unit: hour, letters: [s, r]}
    ranges: {price: [8, 14, 0.5], income: [500, 1100, 25]}
    setup: |
      A company gives its staff an annual fitness credit to use at a racket club. The club charges for court time by the minute, at {{ rates }}. One employee always uses the entire credit and never pays out of pocket.
      {% if level < 3 %}
      This employee has the utility function {{ formula() }}.
      {% if level == 2 %}Last year, the credit was {{ now() }}.{% endif %}
      {% else %}
      League matches commit this employee to {{ needs() }} a year. Of the credit left after paying for those matches, the same percentage always goes to squash, and the rest to racquetball.
      When the credit was {{ now() }}, the employee played {{ seen() }}.
      {% endif %}

      The company has just revised the credit, and the club's prices have not changed. The employee now plays {{ aim('last year') }}{{ '' if level == 2 else ' a year' }}. How much is the revised credit?
  - number: 9
    pool: example
    domain: household
    role: weaver
    words: {goods: [wool, linen], unit: ounce, letters: [w, n]}
    ranges: {price: [2, 3.5, 0.1], income: [200, 480, 10]}
    setup: |
      <Name> <sets> a yearly budget for yarn and <spends> all of it at one mill. The mill sells any quantity, at {{ rates }}.
      {% if level < 3 %}
      <Name> <buys> the mix that maximizes <his> utility, {{ formula() }}.
      {% if level == 2 %}This year the budget is {{ now() }}.{% endif %}
      {% else %}
      Weaving gifts for relatives takes {{ needs() }} every year. Once that yarn is paid for, a fixed fraction of the leftover money goes to wool and the remainder to linen.
      This year, on a budget of {{ now() }}, <name> <gets> {{ seen() }}.
      {% endif %}

      If the mill's prices hold, with what yearly budget would <name> get {{ aim('this year') }}?
  - number: 10
    pool: example
    domain: food
    words: {goods: [coffee, tea], unit: pound, letters: [c, t]}
    ranges: {price: [12, 19, 0.5], income: [800, 1600, 50]}
    setup: |
      An office spends the whole of its annual refreshment fund with one supplier, which charges {{ rates }}.
      {% if level < 3 %}
      The order is chosen to maximize the staff's utility, {{ formula() }}.
      {% if level == 2 %}At present the fund is {{ now() }}.{% endif %}
      {% else %}
      The office first buys {{ needs() }} for client meetings, and then spends a fixed percentage of the rest of the fund on each drink.
      With a fund of {{ now() }}, the office orders {{ seen() }}.
      {% endif %}

      At these prices, how large must the fund be for the office to order {{ aim('it does at present') }}?
