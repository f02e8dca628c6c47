# The two `goods` are divisible and of like worth, and `letters` are their symbols in the formula. Each story tells all
# three levels in its own sentences. `lot(good, size)` is an amount with its unit.
include: [../micro/_numbers.yaml]
macros:
  formula(): "U({{ letters[0] }}, {{ letters[1] }}) = {{ tastes.formula(letters) }}, where {{ symbols() }}"
  lot(good, size): "{{ size|count(units[good]) }} of {{ goods[good] }}"
  holding: "{{ lot(0, bundle[0]) }} and {{ lot(1, bundle[1]) }}"
  purchase(good): "{{ lot(good, tastes.bought[good]) }} at {{ tastes.prices[good]|money }} {{ units[good]|a }}"
  purchases(): >-
    {% if tastes.prices[0] == tastes.prices[1] %}{{ lot(0, tastes.bought[0]) }} and {{ lot(1, tastes.bought[1]) }}, both at
    {{ tastes.prices[0]|money }} {{ units[0]|a }}{% else %}{{ purchase(0) }} and {{ purchase(1) }}{% endif %}
  symbols(): "{{ letters[0] }} is {{ units[0] }}s of {{ goods[0] }} and {{ letters[1] }} is {{ units[1] }}s of {{ goods[1] }}"
  rate_unit: "{{ units[1 - gained] }}s of {{ goods[1 - gained] }} per {{ units[gained] }} of {{ goods[gained] }}"

types:
  default:
    question: Round to three significant figures.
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
      <Name> <keeps> a pantry stocked with rice and lentils.
      {% if level < 3 %}
      <Name's> utility function is {{ formula() }}. The pantry now holds {{ holding }}.
      {% else %}
      When shopping, <name> <has> a budget for the two foods and always <spends> a fixed share of it on rice, whatever the prices and the budget.
      Last season's purchase was {{ purchases() }}. All of that has been eaten, and relatives have restocked the pantry with {{ holding }}.
      {% endif %}

      At the current stock, what is <name's> marginal rate of substitution, in {{ rate_unit }}? The rate is defined to be positive.
  - number: 2
    domain: food
    words: {goods: [cheese, olives], units: [ounce, ounce], letters: [c, v]}
    ranges: {amount: [6, 28], price: [0.5, 1.2, 0.05]}
    setup: |
      A delicatessen packs a picnic basket for a regular customer. The basket contains {{ holding }}.
      {% if level < 3 %}
      This customer's utility function is {{ formula() }}.
      {% else %}
      When buying the two foods at the counter instead, this customer always spends a fixed fraction of the money on cheese, regardless of
      the prices and the total spent. On one visit the customer bought {{ purchases() }}.
      {% endif %}

      The delicatessen wants to slightly increase the weight of {{ goods[gained] }} in the basket and cut back on {{ goods[1 - gained] }} so
      as to leave the customer indifferent. At the margin, how many {{ units[1 - gained] }}s of {{ goods[1 - gained] }} should it take out per
      {{ units[gained] }} of {{ goods[gained] }} added?
  - number: 3
    domain: leisure
    role: retiree
    words: {goods: [tennis, squash], units: [hour, hour], letters: [t, s]}
    ranges: {amount: [6, 26], price: [6, 14, 0.5]}
    setup: |
      <Name> <belongs> to a sports club and <plays> both tennis and squash there.
      {% if level < 3 %}
      <Name's> utility from a month's play is {{ formula() }}.
      {% else %}
      In months when <name> <pays> for court time, <he> <spends> a fixed percentage of <his> court budget on tennis, whatever the fees and
      the budget. In May, for instance, <he> bought {{ purchases() }}.
      {% endif %}
      For June, the club has given <name_obj> free court time: {{ holding }}.

      What is <his> marginal rate of substitution at the June amounts, measured in {{ rate_unit }}? The rate is defined to be positive.
  - number: 4
    domain: leisure
    role: potter
    words: {goods: [wheel time, glazing time], units: [hour, hour], letters: [w, g]}
    ranges: {amount: [8, 36], price: [5, 12, 0.5]}
    setup: |
      <Name> <has> won a residency at a ceramics studio. The residency comes with {{ holding }}.
      {% if level < 3 %}
      <Name's> utility from studio time is {{ formula() }}.
      {% else %}
      When <name> <has> to rent studio time, <he> <spends> a constant share of the studio budget on wheel time and the rest on glazing time. The
      share does not depend on the hourly rates or the size of the budget. <Name's> latest bill lists {{ purchases() }}.
      {% endif %}

      During the residency, how many hours of {{ goods[1 - gained] }} is an hour of {{ goods[gained] }} worth to <name_obj> at the
      margin?
  - number: 5
    domain: household
    words: {goods: [dish soap, hand soap], units: [pint, pint], letters: [x, y]}
    ranges: {amount: [6, 24], price: [1.5, 3.5, 0.1]}
    setup: |
      A refill shop sells soap from bulk dispensers. Its yearly subscription supplies a household with {{ holding }}.
      {% if level < 3 %}
      The shop models the household's utility as {{ formula() }}.
      {% else %}
      Before subscribing, the household bought both soaps as it pleased. It spent a fixed share of its soap budget on each kind, no matter
      what the prices were or how much it had to spend. In one year it bought {{ purchases() }}. Its preferences have not changed.
      {% endif %}

      The shop is considering a slight change in the two amounts that would keep the household on the same indifference curve. What is the
      household's marginal rate of substitution at the subscription amounts, expressed in {{ rate_unit }}? The rate is defined to be positive.
  - number: 6
    domain: household
    role: tenant
    words: {goods: [heating, air conditioning], units: [hour, hour], letters: [h, k]}
    ranges: {amount: [200, 800, 10], price: [0.25, 0.6, 0.01]}
    setup: |
      <Name> <has> moved into an apartment whose lease includes a yearly allowance of {{ holding }}.
      {% if level < 3 %}
      <Name's> utility from a year in the apartment is {{ formula() }}.
      {% else %}
      <Name's> last apartment was just like this one, but heating and air conditioning were billed by the hour. In one year there, <name>
      chose {{ purchases() }}. Heating would have taken the same share of the combined bill at any other prices and any other
      budget.
      {% endif %}

      The landlord offers slightly more {{ goods[gained] }} in exchange for less {{ goods[1 - gained] }}. At the margin, how many hours of
      {{ goods[1 - gained] }} would <name> be just willing to give up per extra hour of {{ goods[gained] }}?
  - number: 7
    domain: hobbies
    role: gardener
    words: {goods: [flower beds, vegetable beds], units: [square yard, square yard], letters: [f, v]}
    ranges: {amount: [10, 45], price: [3, 7, 0.25]}
    setup: |
      <Name> <is> taking over a community garden plot that is laid out as {{ holding }}.
      {% if level < 3 %}
      <Name's> utility from a layout is {{ formula() }}.
      {% else %}
      Until now <name> <has> rented both kinds of bed elsewhere, paying by area. The latest rental was {{ purchases() }}.
      <Name> always <spends> a fixed fraction of <his> rental budget on flower beds, however the rents
      or the budget change.
      {% endif %}

      Find <name's> marginal rate of substitution at the plot's current layout, in {{ rate_unit }}. The rate is defined to be positive.
  - number: 8
    domain: hobbies
    words: {goods: [cotton yarn, bamboo yarn], units: [ounce, ounce], letters: [c, b]}
    ranges: {amount: [12, 48], price: [1.5, 3.5, 0.25]}
    setup: |
      Members of a knitting circle meet each month to swap yarn by weight. One member arrives with {{ holding }}.
      {% if level < 3 %}
      This member's preferences are represented by {{ formula() }}.
      {% else %}
      At the yarn shop, this member always spends a fixed share of the money on cotton yarn and the rest on bamboo yarn,
      whatever the prices and the budget. For
      an earlier project, the member bought {{ purchases() }}.
      {% endif %}

      Any amount can be swapped at a single exchange rate. At what rate, quoted in {{ rate_unit }}, would this member not want to swap in
      either direction?
  - number: 9
    pool: example
    domain: food
    role: student
    words: {goods: [coffee, tea], units: [ounce, ounce], letters: [c, t]}
    ranges: {amount: [8, 32], price: [0.7, 1.6, 0.05]}
    setup: |
      <Name> <begins> the term with a care package from home that contains {{ holding }}.
      {% if level < 3 %}
      <His> utility from the two drinks is {{ formula() }}.
      {% else %}
      When <he> <does> the shopping, each drink's share of the budget stays fixed, whatever the prices and the budget. Last term
      <name> bought {{ purchases() }}.
      {% endif %}

      Compute <name's> marginal willingness to pay for {{ goods[gained] }} at the amounts in the package, in {{ rate_unit }}.
  - number: 10
    pool: example
    domain: leisure
    words: {goods: [canoeing, kayaking], units: [hour, hour], letters: [c, k]}
    ranges: {amount: [5, 20], price: [12, 28]}
    setup: |
      A guest at a lakeside resort has booked a weekly package that includes {{ holding }}.
      {% if level < 3 %}
      The guest's utility from a week at the resort is {{ formula() }}.
      {% else %}
      In weeks without a package, the guest's expenditure shares on the two sports depend on neither the prices nor the budget. In one of
      those weeks the guest chose {{ purchases() }}.
      {% endif %}

      At the amounts in the package, what is the guest's marginal rate of substitution, in {{ rate_unit }}? The rate is defined to be positive.
