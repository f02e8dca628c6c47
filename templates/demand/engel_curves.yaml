# The whole income is spent on two divisible `goods`, whose prices share a range. `letters` are their symbols in the
# formula. Level 1 and level 3 aim at an amount, and level 2 at a percentage more or less than now.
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
  seen(): "{{ lot(good, goal.bought) }} in all"
  aim(): >-
    {% if level == 2 %}{{ goal.percent|abs }}% {{ 'more' if goal.percent > 0 else 'less' }} {{ goods[good] }}{% else %}{{ lot(good, goal.target) }}{% endif %}
  dollars(value): "{{ 'about ' if value * 100 % 1 else '' }}{{ (value|places(2) if value * 100 % 1 else value)|money }}"

types:
  default:
    question: Answer to the nearest dollar.
    option: "{{ option|money }}"
    explanation: |
      {% if level == 1 %}
      With Cobb-Douglas utility, the share of income spent on {{ goods[good] }} is its exponent over the sum of the exponents,
      {{ goal.tastes.exponents[good] }}/{{ goal.tastes.exponents|sum }}. Buying {{ aim() }} costs {{ (price * goal.target)|money }}.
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
    words: {goods: [rice, beans], unit: pound, letters: [r, b]}
    ranges: {price: [1.1, 1.9, 0.05], income: [90, 170, 5]}
    setup: |
      <Name> <is> reviewing a monthly food grant that a large family spends entirely on rice and beans. The market charges {{ rates }}, whatever the size of the grant.
      {% if level < 3 %}
      The family maximizes {{ formula() }}.
      {% if level == 2 %}The grant is now {{ now() }}.{% endif %}
      {% else %}
      The family first secures the {{ needs() }} that it can't do without, and divides the remaining money between the two foods in fixed shares.
      On the present grant of {{ now() }}, it buys {{ seen() }}.
      {% endif %}

      {% if level == 2 %}
      <Name> <wants> to know the grant at which the family's purchases of {{ goods[good] }} would be {{ goal.percent|abs }}% {{ 'higher' if goal.percent > 0 else 'lower' }}. What is it?
      {% else %}
      <Name> <wants> to know the grant at which the family would buy exactly {{ aim() }}. What is it?
      {% endif %}
  - number: 2
    domain: food
    role: student
    words: {goods: [hot food, salad], unit: pound, letters: [h, s]}
    ranges: {price: [7, 11, 0.25], income: [700, 1400, 25]}
    setup: |
      <Name> <eats> at a campus cafeteria that sells by weight, at {{ rates }}. <He> <uses> up <his> dining allowance there each semester.
      {% if level < 3 %}
      <His> utility function is {{ formula() }}.
      {% else %}
      <He> always <covers> a minimum of {{ needs() }}, and a constant fraction of every dollar beyond that goes to salad.
      Last semester, an allowance of {{ now() }} led <him> to buy {{ seen() }}.
      {% endif %}

      Next semester brings the same prices but a new allowance. How large must it be for <name_obj> to choose
      {{ aim() }}{% if level == 2 %} than <he> <does> with {{ now() }}{% endif %}?
  - number: 3
    domain: education
    words: {goods: [math tutoring, reading tutoring], unit: hour, letters: [m, r]}
    ranges: {price: [26, 42], income: [1800, 3600, 100]}
    setup: |
      A school district gives parents a yearly voucher for each child that is good only for tutoring, billed by the minute at {{ rates }}. Parents add no money of their own.
      {% if level < 3 %}
      The district models their choice with the utility function {{ formula() }}.
      {% if level == 2 %}This year's voucher is worth {{ now() }}.{% endif %}
      {% else %}
      They book {{ needs() }} to keep a child from falling behind, then allocate the balance between the subjects in percentages that don't vary with its size.
      This year's {{ now() }} voucher results in {{ seen() }}.
      {% endif %}

      The school board is debating next year's voucher. At unchanged rates, what value would result in {{ aim() }} per child?
  - number: 4
    domain: education
    role: music student
    words: {goods: [rehearsal time, recording time], unit: hour, letters: [x, y]}
    ranges: {price: [12, 20, 0.5], income: [600, 1200, 50]}
    setup: |
      <Name> <receives> a stipend each term, all of which <he> <spends> on studio time. The conservatory's fees are fixed at {{ rates }}, prorated for part of an hour.
      {% if level < 3 %}
      <He> <picks> the affordable mix with the highest value of {{ formula() }}.
      {% else %}
      Coursework requires {{ needs() }}. Whatever is left over after paying for those, <he> <splits> between the two in an unchanging ratio of dollars.
      With {{ now() }}, <he> <ends> up booking {{ seen() }}.
      {% endif %}

      On <name's> Engel curve, what stipend corresponds to {{ aim() }}{% if level == 2 %} than <his> current stipend of {{ now() }} does{% endif %}?
  - number: 5
    domain: household
    words: {goods: [heating oil, propane], unit: gallon, letters: [h, g]}
    ranges: {price: [2.8, 4.2, 0.1], income: [1200, 2400, 50]}
    setup: |
      A farmhouse has an oil furnace and a propane stove. Its owners exhaust their fuel budget every winter, under a contract that locks in {{ rates }}.
      {% if level < 3 %}
      They buy the fuels so as to maximize their comfort, {{ formula() }}.
      {% if level == 2 %}Last winter the budget was {{ now() }}.{% endif %}
      {% else %}
      It takes {{ needs() }} just to make the house livable, so those come first. Oil gets a set proportion of any further money, and propane the rest.
      Last winter, on a budget of {{ now() }}, they ordered {{ seen() }}.
      {% endif %}

      This winter only the budget is different, and the dealer sees them order {{ aim() }}. What budget can the dealer infer?
  - number: 6
    domain: household
    role: retiree
    words: {goods: [housekeeping, cooking help], unit: hour, letters: [h, c]}
    ranges: {price: [20, 30], income: [900, 1800, 50]}
    setup: |
      <Name> <has> a monthly home-care benefit that can't be saved or topped up. An agency supplies any amount of help at {{ rates }}.
      {% if level < 3 %}
      <His> preferences are represented by {{ formula() }}.
      {% if level == 2 %}The benefit stands at {{ now() }}.{% endif %}
      {% else %}
      <He> <arranges> an essential {{ needs() }} before anything else. Each service then takes its own constant share of the money that remains.
      At today's level of {{ now() }}, that comes to {{ seen() }}.
      {% endif %}

      The benefit is about to be reassessed. Holding the agency's rates fixed, at what benefit would <name> hire {{ aim() }}?
  - number: 7
    domain: sports
    role: figure skater
    words: {goods: [ice time, dance studio time], unit: hour, letters: [x, y]}
    ranges: {price: [15, 25], income: [2500, 5000, 100]}
    setup: |
      <Name> <pays> for training solely out of a sponsor's check, and nothing is left at the end of a season. Sessions can be of any length, and cost {{ rates }}.
      {% if level < 3 %}
      <He> <plans> the season to maximize {{ formula() }}.
      {% else %}
      Staying in form takes {{ needs() }}, which <he> <books> first. The surplus is shared between rink and studio in the same proportions, be it large or small.
      A check for {{ now() }} once meant {{ seen() }} at these prices.
      {% endif %}

      The sponsor wonders what size of check would lead <name_obj> to buy {{ aim() }}{% if level == 2 %} than a check for {{ now() }} would{% endif %}. What is the answer?
  - number: 8
    domain: sports
    words: {goods: [pool time, court time], unit: hour, letters: [s, t]}
    ranges: {price: [8, 14, 0.5], income: [500, 1100, 25]}
    setup: |
      An employer's annual fitness credit can be redeemed at one club, which meters use at {{ rates }}. An employee redeems all of it and never pays out of pocket.
      {% if level < 3 %}
      The employee's tastes are given by {{ formula() }}.
      {% if level == 2 %}The credit has been {{ now() }} until now.{% endif %}
      {% else %}
      Standing commitments to teammates account for {{ needs() }}. Of the credit that these leave free, the percentage that goes to swimming is always the same.
      When the credit was {{ now() }}, the employee logged {{ seen() }}.
      {% endif %}

      After a revision of the credit, with no change in tastes or club prices, the employee logs {{ aim() }} in a year. Work out the revised credit.
  - number: 9
    pool: example
    domain: household
    role: weaver
    words: {goods: [wool, linen], unit: ounce, letters: [w, n]}
    ranges: {price: [2, 3.5, 0.1], income: [200, 480, 10]}
    setup: |
      <Name> <devotes> a yearly sum to yarn, which a mill winds off to order at {{ rates }}.
      {% if level < 3 %}
      <He> <buys> the mix that maximizes <his> utility, {{ formula() }}.
      {% else %}
      Promised gifts call for {{ needs() }} every year. Once those are paid for, wool claims one fixed part of the remaining sum and linen the other.
      Setting aside {{ now() }}, <he> <gets> {{ seen() }}.
      {% endif %}

      If the mill's prices hold, with what yearly sum would <name> get {{ aim() }}{% if level == 2 %} than with a sum of {{ now() }}{% endif %}?
  - number: 10
    pool: example
    domain: food
    words: {goods: [coffee, tea], unit: pound, letters: [c, t]}
    ranges: {price: [12, 19, 0.5], income: [800, 1600, 50]}
    setup: |
      An office spends the whole of its annual refreshment fund on bulk coffee and tea. Its supplier quotes {{ rates }}.
      {% if level < 3 %}
      The order is chosen to maximize staff satisfaction, {{ formula() }}.
      {% if level == 2 %}At present the fund is {{ now() }}.{% endif %}
      {% else %}
      It first buys {{ needs() }} for client meetings, and then spends a fixed percentage of the rest on each drink.
      A fund of {{ now() }} yields {{ seen() }}.
      {% endif %}

      Taking those quotes as given, find the size of fund at which the office orders {{ aim() }}.
