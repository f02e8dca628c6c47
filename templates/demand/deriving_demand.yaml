# At level 3 an optional fee, which comes out of the budget, lowers the price of the first good only.
include: [../micro/_numbers.yaml, _deriving.yaml]
macros:
  bundle(plan): "{{ roughly(bundles[plan][0]) }} {{ unit }}s of {{ goods[0] }} and {{ roughly(bundles[plan][1]) }} of {{ goods[1] }}"
  share(): "{{ tastes.exponents[asked] }}/({{ tastes.exponents[0] }} + {{ tastes.exponents[1] }})"

types:
  default:
    question: Give the answer to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {% if tastes.exponents is defined %}
      With Cobb-Douglas utility, the share of spending that goes to {{ goods[asked] }} is {{ share() }}.
      {% if level == 1 %}
      That share of {{ budget|money }}, divided by the price of {{ prices[asked]|money }}, rounds to {{ answer }}.
      {% else %}
      Without the fee, {{ budget|money }} buys {{ bundle(0) }}, for a utility of {{ roughly(utilities[0]) }}. With it, the remaining
      {{ (budget - offer.fee)|money }} buys {{ bundle(1) }}, for a utility of {{ roughly(utilities[1]) }}.
      The fee is {{ "" if joins else "not " }}worth paying, so the answer is {{ answer }}.
      {% endif %}
      {% elif tastes.curve is defined %}
      The marginal rate of substitution equals the price ratio, {{ prices[0] }}/{{ prices[1] }}, at
      {{ roughly(tastes.curve.at_slope(prices[0] / prices[1])) }} {{ unit }}s of {{ goods[0] }}. The whole budget would buy
      {{ roughly(budget / prices[0]) }}, so the tangency is
      {{ "affordable" if bundles[0][1] else "out of reach, and the best bundle is the corner with no " ~ goods[1] }}.
      The answer is {{ answer }}.
      {% else %}
      {% if tastes.needs is defined %}
      Nothing is wasted when the two terms of the minimum are equal,
      {% else %}
      The marginal rate of substitution equals the price ratio, {{ prices[0] }}/{{ prices[1] }},
      {% endif %}
      where {{ letters[0] }}/{{ letters[1] }} is {{ roughly(bundles[0][0] / bundles[0][1]) }}.
      Spending {{ budget|money }} in that ratio buys {{ bundle(0) }}. The answer is {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: food
    role: home cook
    words: {goods: [beef, fish], unit: pound, letters: [b, f]}
    ranges: {price: [8, 13, 0.25], budget: [180, 700, 10]}
    setup: |
      <Name> <has> set aside {{ budget|money }} to stock a freezer with beef and fish. The local market cuts both to any weight, and charges {{ price_list() }}.
      {% if level == 3 %}
      The market also runs an optional buying club, whose members get beef for {{ rate(offer.price) }}. The {{ offer.fee|money }} membership fee would come out of the {{ budget|money }}.
      {% endif %}
      <Name's> utility function is {{ formula() }}.

      How many {{ wanted() }} should <name> buy to maximize utility?
  - number: 2
    domain: food
    words: {goods: [vegetables, fruit], unit: pound, letters: [v, f]}
    ranges: {price: [2, 3.4, 0.1], budget: [70, 260, 5]}
    setup: |
      A food cooperative is forecasting a family's order of loose produce. The family has a produce budget of {{ budget|money }} a month and
      maximizes the utility function {{ formula() }}. Next month the cooperative will charge {{ price_list() }}.
      {% if level == 3 %}
      It will also offer an optional discount plan for {{ offer.fee|money }} a month, which lowers the price of vegetables to {{ rate(offer.price) }}.
      The family would pay for the plan out of its produce budget.
      {% endif %}

      How many {{ wanted() }} will the family order next month?
  - number: 3
    domain: leisure
    role: climber
    words: {goods: [climbing, swimming], unit: hour, letters: [c, s]}
    ranges: {price: [8, 14, 0.5], budget: [110, 380, 10]}
    setup: |
      <Name> <goes> to a sports center that charges {{ price_list() }}, billed by the minute.
      {% if level == 3 %}
      An optional monthly pass costs {{ offer.fee|money }} and brings the climbing rate down to {{ rate(offer.price) }}.
      {% endif %}
      <Name> can spend {{ budget|money }} a month at the center{{ ", including the cost of any pass" if level == 3 else "" }}. <His> monthly utility is {{ formula() }}.

      How many {{ wanted() }} a month should <name> choose?
  - number: 4
    domain: leisure
    role: songwriter
    words: {goods: [rehearsal time, recording time], unit: hour, letters: [r, t]}
    ranges: {price: [22, 38], budget: [500, 2000, 50]}
    setup: |
      <Name> <has> won {{ budget|money }} of credit at a music studio. The credit can't be cashed in or topped up. The studio charges
      {{ price_list() }}, with parts of an hour prorated.
      {% if level == 3 %}
      <Name> may use {{ offer.fee|money }} of the credit to register as a resident artist. The only benefit of registering is
      a lower rate for rehearsal time, {{ rate(offer.price) }}.
      {% endif %}
      <Name's> utility from studio time is {{ formula() }}.

      How many {{ wanted() }} should <he> book to make the best use of the prize?
  - number: 5
    domain: transport
    role: commuter
    words: {goods: [bike travel, scooter travel], unit: mile, letters: [b, s]}
    ranges: {price: [0.8, 1.4, 0.05], budget: [50, 190, 5]}
    setup: |
      <Name> <gets> around town on shared bikes and scooters, and <pays> for all rides from a monthly allowance of {{ budget|money }} that has no other use.
      The operator charges {{ price_list() }}.
      {% if level == 3 %}
      It also offers an optional monthly subscription that cuts the bike rate to {{ rate(offer.price) }}. The subscription costs {{ offer.fee|money }}, payable from the allowance.
      {% endif %}
      <Name's> preferences are represented by {{ formula() }}.

      What is the optimal amount of {{ goods[asked] }}, in miles a month?
  - number: 6
    domain: transport
    words: {goods: [daytime travel, nighttime travel], unit: mile, letters: [d, n]}
    ranges: {price: [1.8, 3, 0.1], budget: [120, 450, 10]}
    setup: |
      A county puts {{ budget|money }} a month into a taxi account for each resident who can no longer drive. These riders pay for all their trips from the account,
      and unused funds expire at the end of the month. Fares are {{ price_list() }}.
      {% if level == 3 %}
      A rider can choose to spend {{ offer.fee|money }} from the account on a card that cuts that month's daytime fare to {{ rate(offer.price) }}.
      {% endif %}
      The county assumes that each rider maximizes {{ formula() }}.

      How many {{ wanted() }} should the county expect per rider each month?
  - number: 7
    domain: household
    role: parent
    words: {goods: [babysitting, housecleaning], unit: hour, letters: [b, h]}
    ranges: {price: [20, 32], budget: [360, 1300, 20]}
    setup: |
      <Name> <hires> help at home through an agency that prorates its hourly charges. The rates are {{ price_list() }}.
      {% if level == 3 %}
      Clients who choose to pay a monthly membership fee of {{ offer.fee|money }} are charged only {{ rate(offer.price) }} for babysitting.
      {% endif %}
      Total payments to the agency cannot exceed {{ budget|money }} a month. <Name's> utility from a month's help is {{ formula() }}.

      How many {{ wanted() }} should <name> arrange for the month?
  - number: 8
    domain: household
    words: {goods: [compost, mulch], unit: bushel, letters: [c, k]}
    ranges: {price: [3, 5.5, 0.25], budget: [120, 450, 10]}
    setup: |
      A couple has {{ budget|money }} to spend on compost and mulch for a large garden. A landscaping yard sells both loose, in any quantity, at
      {{ price_list() }}.
      {% if level == 3 %}
      The town sells the same compost for {{ rate(offer.price) }}, but only to permit holders. A permit would take {{ offer.fee|money }} out of the couple's budget.
      {% endif %}
      The couple's utility function is {{ formula() }}.

      How many {{ wanted() }} are in the best bundle that the couple can afford?
  - number: 9
    pool: example
    domain: leisure
    role: quilter
    words: {goods: [cotton, linen], unit: yard, letters: [c, n]}
    ranges: {price: [10, 17, 0.5], budget: [200, 500, 10]}
    setup: |
      <Name> <arrives> at a fabric fair with {{ budget|money }} to spend. Cloth is cut to any length, and the stalls charge {{ price_list() }}.
      {% if level == 3 %}
      <Name> may use {{ offer.fee|money }} of that money to enter the fair's wholesale hall, where the same cotton sells for {{ rate(offer.price) }}.
      {% endif %}
      <Name's> utility from cloth is {{ formula() }}.

      What is the utility-maximizing purchase of {{ goods[asked] }}, in yards?
  - number: 10
    pool: example
    domain: food
    words: {goods: [coffee, tea], unit: ounce, letters: [c, t]}
    ranges: {price: [1, 1.8, 0.05], budget: [80, 200, 5]}
    setup: |
      An office has {{ budget|money }} in its drinks fund this quarter. Its supplier sells by weight, at {{ price_list() }}.
      {% if level == 3 %}
      For an optional quarterly fee of {{ offer.fee|money }}, paid from the fund, the supplier will reduce the price of coffee to {{ rate(offer.price) }}.
      {% endif %}
      The office spends the fund to maximize staff satisfaction, which is given by {{ formula() }}.

      How many {{ wanted() }} does the office buy this quarter?
