# The two `goods` are divisible and of like worth, and `letters` are their symbols in the formula. Each story tells all
# three levels in its own sentences. `lot(good, size)` is an amount with its unit.
include: [../micro/_numbers.yaml]
macros:
  formula(): "U({{ letters[0] }}, {{ letters[1] }}) = {{ tastes.formula(letters) }}, where {{ symbols() }}"
  lot(good, size): "{{ size|count(units[good]) }} of {{ goods[good] }}"
  holding: "{{ lot(0, bundle[0]) }} and {{ lot(1, bundle[1]) }}"
  purchase(good): "{{ lot(good, tastes.bought[good]) }} at {{ tastes.prices[good]|money }} {{ units[good]|a }}"
  purchases(): "{{ purchase(0) }} and {{ purchase(1) }}"
  symbols(): "{{ letters[0] }} is {{ units[0] }}s of {{ goods[0] }} and {{ letters[1] }} is {{ units[1] }}s of {{ goods[1] }}"
  rate_unit: "{{ units[1 - gained] }}s of {{ goods[1 - gained] }} per {{ units[gained] }} of {{ goods[gained] }}"

types:
  default:
    question: Give a positive number, to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 3 %}
      Constant budget shares mean Cobb-Douglas tastes: utility is a sum of logarithms, weighted by the shares. Spending was
      {{ tastes.spent[0]|money }} on {{ goods[0] }} and {{ tastes.spent[1]|money }} on {{ goods[1] }}, so the weights are about
      {{ form.log_weights[0]|sig(4) }} and {{ form.log_weights[1]|sig(4) }}.
      {% endif %}
      At {{ holding }}, the marginal utility of {{ goods[0] }} is {{ roughly(slopes[0]) }} and that of
      {{ goods[1] }} is {{ roughly(slopes[1]) }}. The rate in {{ rate_unit }} is the marginal utility of
      {{ goods[gained] }} divided by that of {{ goods[1 - gained] }}, which rounds to {{ answer }}.

stories:
  - number: 1
    domain: food
    role: home cook
    words: {goods: [rice, lentils], units: [pound, pound], letters: [r, n]}
    ranges: {amount: [6, 30], price: [1.2, 2.8, 0.1]}
    setup: |
      <Name> <stocks> a pantry for the season with rice and lentils, both sold loose by weight.
      {% if level < 3 %}
      <His> tastes are described by {{ formula() }}.
      {% else %}
      No matter what they cost or how much <he> can spend, <he> <gives> rice the same fraction of the budget for the two.
      Last season <he> chose {{ purchases() }}. This season's stock was a gift from relatives.
      {% endif %}
      The pantry now holds {{ holding }}.

      What is <name's> marginal rate of substitution at that stock, in {{ rate_unit }}?
  - number: 2
    domain: food
    words: {goods: [cheese, olives], units: [ounce, ounce], letters: [c, v]}
    ranges: {amount: [6, 28], price: [0.5, 1.2, 0.05]}
    setup: |
      A delicatessen is rethinking its picnic hamper, which contains {{ holding }}. It has one regular customer in mind.
      {% if level < 3 %}
      A tasting survey puts this customer's utility at {{ formula() }}.
      {% else %}
      When picking the amounts freely, this customer divides any outlay between the two foods in proportions that prices never alter.
      One such order was for {{ purchases() }}.
      {% endif %}

      The shop wants to put slightly more {{ goods[gained] }} in the hamper and cut back on {{ goods[1 - gained] }} so as to leave the customer
      indifferent. In the limit of a very small change, how many {{ rate_unit }} should it take out?
  - number: 3
    domain: leisure
    role: retiree
    words: {goods: [pool time, court time], units: [hour, hour], letters: [s, t]}
    ranges: {amount: [6, 26], price: [6, 14, 0.5]}
    setup: |
      <Name> <belongs> to a sports club that meters the use of its pool and its tennis courts by the minute.
      {% if level < 3 %}
      <He> <ranks> monthly plans by {{ formula() }}.
      {% else %}
      Paying as <he> <goes>, <he> would devote an unvarying percentage of <his> club spending to the pool, at any fees and any budget.
      In May, for instance, <he> bought {{ purchases() }}.
      {% endif %}
      The club has assigned <him> a plan with {{ holding }}.

      Starting from this plan, at what marginal rate is <name> just willing to trade, measured in {{ rate_unit }}?
  - number: 4
    domain: leisure
    role: potter
    words: {goods: [wheel time, glazing time], units: [hour, hour], letters: [w, g]}
    ranges: {amount: [8, 36], price: [5, 12, 0.5]}
    setup: |
      <Name> <has> won a residency at a ceramics studio. It comes with {{ holding }}, and either can be split as finely as <he> <likes>.
      {% if level < 3 %}
      The enjoyment <he> <gets> from a residency is {{ formula() }}.
      {% else %}
      When <he> <has> to rent studio time, the wheel's share of the bill is a constant, unaffected by the rates or by the size of <his> budget.
      <His> latest bill lists {{ purchases() }}.
      {% endif %}

      How much {{ goods[1 - gained] }} is extra {{ goods[gained] }} worth to <name_obj> at the margin during the residency, hour for hour?
  - number: 5
    domain: household
    words: {goods: [indoor water, garden water], units: [cubic meter, cubic meter], letters: [x, y]}
    ranges: {amount: [6, 24], price: [1.5, 3.5, 0.1]}
    setup: |
      During a drought, a town rations each household to {{ holding }} a month.
      {% if level < 3 %}
      The water board models a household's welfare as {{ formula() }}.
      {% else %}
      Before rationing, the two uses were metered and priced separately. The water board found that a household splits its water budget
      between them in one fixed ratio, regardless of the tariffs and the budget. A monthly statement from that time shows {{ purchases() }}.
      {% endif %}

      The board is weighing a slight change in the rations that would keep households on their present indifference curve.
      How steep is that curve at the current rations, expressed in {{ rate_unit }}?
  - number: 6
    domain: household
    role: tenant
    words: {goods: [heating, air conditioning], units: [hour, hour], letters: [h, k]}
    ranges: {amount: [200, 800, 10], price: [0.25, 0.6, 0.01]}
    setup: |
      <Name> <has> moved into an apartment whose lease includes a yearly allowance of {{ holding }}.
      {% if level < 3 %}
      <His> comfort over the year is {{ formula() }}.
      {% else %}
      In <his> last apartment, which was just like it, <he> paid by the hour, and one year <he> used {{ purchases() }}.
      Heating would have taken the same portion of <his> spending on the two had the charges or the total been different.
      {% endif %}

      The landlord offers to shift the allowance marginally toward {{ goods[gained] }}. At most how many {{ rate_unit }} would <name> give up?
  - number: 7
    domain: hobbies
    role: gardener
    words: {goods: [flower beds, vegetable beds], units: [square yard, square yard], letters: [f, v]}
    ranges: {amount: [10, 45], price: [3, 7, 0.25]}
    setup: |
      <Name> <is> taking over a community garden plot that is laid out as {{ holding }}.
      {% if level < 3 %}
      The pleasure that a layout gives <him> is {{ formula() }}.
      {% else %}
      Until now <he> <has> leased ground of each kind by area, most recently {{ purchases() }}.
      Flowers always claim the same part of <his> outlay, however the rents or <his> means change.
      {% endif %}

      Find the marginal value that <name> <puts> on {{ goods[gained] }} in the new plot, stated in {{ rate_unit }}.
  - number: 8
    domain: hobbies
    words: {goods: [wool yarn, cotton yarn], units: [ounce, ounce], letters: [w, c]}
    ranges: {amount: [12, 48], price: [1.5, 3.5, 0.25]}
    setup: |
      Members of a knitting circle swap yarn by weight. One of them arrives with {{ holding }}.
      {% if level < 3 %}
      The member's preferences can be written {{ formula() }}.
      {% else %}
      At the yarn shop, this member's best choice at all prices and budgets spends a set share on wool and the remainder on cotton.
      On one visit it came to {{ purchases() }}.
      {% endif %}

      At what exchange rate, quoted in {{ rate_unit }}, would this member want no swap in either direction?
  - number: 9
    pool: example
    domain: food
    role: student
    words: {goods: [coffee, tea], units: [ounce, ounce], letters: [c, t]}
    ranges: {amount: [8, 32], price: [0.7, 1.6, 0.05]}
    setup: |
      <Name> <begins> the term with a care package of {{ holding }}.
      {% if level < 3 %}
      <His> utility function is {{ formula() }}.
      {% else %}
      Shopping for <himself>, <he> <keeps> the two drinks' budget shares the same under every set of prices and every budget, and once bought {{ purchases() }}.
      {% endif %}

      Compute <name's> marginal willingness to pay for {{ goods[gained] }} at the start of term, in {{ rate_unit }}.
  - number: 10
    pool: example
    domain: leisure
    words: {goods: [sailing, kayaking], units: [hour, hour], letters: [s, k]}
    ranges: {amount: [5, 20], price: [12, 28]}
    setup: |
      A lakeside resort's weekly package gives a guest {{ holding }}.
      {% if level < 3 %}
      The guest's utility from the week is {{ formula() }}.
      {% else %}
      On trips without a package, the guest's expenditure shares on the two sports depend on neither prices nor budget.
      One such trip included {{ purchases() }}.
      {% endif %}

      Evaluated at the package, what is the guest's marginal rate of substitution in {{ rate_unit }}?
