# At level 3 an optional fee, which comes out of the budget, lowers the price of the first good only.
include: [../micro/_numbers.yaml, _deriving.yaml]
macros:
  bundle(plan): "{{ roughly(bundles[plan][0]) }} {{ unit }}s of {{ goods[0] }} and {{ roughly(bundles[plan][1]) }} of {{ goods[1] }}"
  share(): "{{ tastes.exponents[asked] }}/({{ tastes.exponents[0] }} + {{ tastes.exponents[1] }})"

types:
  default:
    question: Answer to three significant figures.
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
      <Name> <has> set aside {{ budget|money }} to stock a freezer with beef and fish, which the market cuts to any weight.
      <His> utility function is {{ formula() }}. The posted prices are {{ price_list() }}.
      {% if level == 3 %}
      The butcher also runs a buying club: anyone who pays {{ offer.fee|money }} to join gets beef for {{ rate(offer.price) }}.
      Joining is up to <name_obj>, and would be paid for out of the freezer money.
      {% endif %}

      How many {{ wanted() }} should <name> buy to get the most utility from that money?
  - number: 2
    domain: food
    words: {goods: [vegetables, fruit], unit: pound, letters: [v, f]}
    ranges: {price: [2, 3.4, 0.1], budget: [70, 260, 5]}
    setup: |
      A food cooperative is forecasting a family's monthly order of loose produce. The family devotes {{ budget|money }} a month to
      produce and chooses so as to maximize {{ formula() }}. Next month the cooperative will charge {{ price_list() }}.
      {% if level == 3 %}
      Shoppers may also sponsor its farm for {{ offer.fee|money }} a month, and sponsors pay only {{ rate(offer.price) }} for vegetables.
      The family would count that payment as part of its produce budget, and cares about the farm only for the discount.
      {% endif %}

      How many {{ wanted() }} will the family order next month?
  - number: 3
    domain: leisure
    role: climber
    words: {goods: [climbing, swimming], unit: hour, letters: [c, s]}
    ranges: {price: [8, 14, 0.5], budget: [110, 380, 10]}
    setup: |
      <Name> <goes> to a sports center that bills by the minute, at {{ price_list() }}.
      {% if level == 3 %}
      An optional monthly pass costs {{ offer.fee|money }} and brings the climbing rate down to {{ rate(offer.price) }}.
      {% endif %}
      <He> can pay the center at most {{ budget|money }} a month in all, and <his> enjoyment of a month's visits is {{ formula() }}.

      How many {{ wanted() }} are in the most enjoyable month that <name> can afford?
  - number: 4
    domain: leisure
    role: songwriter
    words: {goods: [rehearsal time, recording time], unit: hour, letters: [r, t]}
    ranges: {price: [22, 38], budget: [500, 2000, 50]}
    setup: |
      <Name> <has> won {{ budget|money }} of credit at a music studio, which can't be cashed in or used elsewhere. The studio charges
      {{ price_list() }}, with parts of an hour prorated.
      {% if level == 3 %}
      If <he> <wishes>, <he> can use {{ offer.fee|money }} of the credit to register as a resident artist. The only benefit is that
      a resident rehearses for {{ rate(offer.price) }}.
      {% endif %}
      <Name> <ranks> bookings by {{ formula() }}.

      How many {{ wanted() }} should <he> book to make the best use of the prize?
  - number: 5
    domain: transport
    role: commuter
    words: {goods: [bike travel, scooter travel], unit: mile, letters: [b, s]}
    ranges: {price: [0.8, 1.4, 0.05], budget: [50, 190, 5]}
    setup: |
      <Name> <gets> around town on shared bikes and scooters, using a monthly travel allowance of {{ budget|money }} that can't be spent on anything
      else. Rides are metered by distance: {{ price_list() }}.
      {% if level == 3 %}
      The bike operator sells a subscription, payable from the allowance, under which <he> would ride its bikes for
      {{ rate(offer.price) }}. The subscription is {{ offer.fee|money }} a month, and <he> <is> free to go without it.
      {% endif %}
      <Name's> preferences are represented by {{ formula() }}.

      What is <name's> optimal monthly amount of {{ goods[asked] }}, in miles?
  - number: 6
    domain: transport
    words: {goods: [ride-share travel, taxi travel], unit: mile, letters: [r, t]}
    ranges: {price: [1.8, 3, 0.1], budget: [120, 450, 10]}
    setup: |
      A county gives each resident who can no longer drive {{ budget|money }} a month in a transportation account. Fares, which depend only
      on distance, are {{ price_list() }}.
      {% if level == 3 %}
      Residents can choose to spend {{ offer.fee|money }} from the account on a card that cuts that month's ride-share fare to {{ rate(offer.price) }}.
      {% endif %}
      Unused funds expire. The county's planners assume that a rider maximizes the utility {{ formula() }}.

      For how many {{ wanted() }} per rider should the county plan each month?
  - number: 7
    domain: household
    role: parent
    words: {goods: [babysitting, housecleaning], unit: hour, letters: [b, h]}
    ranges: {price: [20, 32], budget: [360, 1300, 20]}
    setup: |
      <Name> <hires> help at home through an agency, in whatever lengths of time <he> <likes>. The agency asks {{ price_list() }}.
      {% if level == 3 %}
      A client who puts down a nonrefundable monthly retainer of {{ offer.fee|money }} is billed {{ rate(offer.price) }} for babysitting instead.
      {% endif %}
      The benefit of the help to <name_obj> is {{ formula() }}, and <he> <wants> that to be as large as possible while keeping <his>
      total payments to the agency within {{ budget|money }} a month.

      How many {{ wanted() }} should <name> arrange for the month?
  - number: 8
    domain: household
    words: {goods: [compost, mulch], unit: bushel, letters: [c, k]}
    ranges: {price: [3, 5.5, 0.25], budget: [120, 450, 10]}
    setup: |
      A couple's spring budget for improving the soil in their garden is {{ budget|money }}. A landscaping yard scoops out any quantity, at
      {{ price_list() }}.
      {% if level == 3 %}
      Compost of the same quality can be had from the town for {{ rate(offer.price) }}, but only after buying a season permit, which would take
      {{ offer.fee|money }} out of the budget.
      {% endif %}
      Their satisfaction with the garden is measured by {{ formula() }}.

      How many {{ wanted() }} does their best affordable plan call for?
  - number: 9
    pool: example
    domain: leisure
    role: quilter
    words: {goods: [cotton, linen], unit: yard, letters: [c, n]}
    ranges: {price: [10, 17, 0.5], budget: [200, 500, 10]}
    setup: |
      <Name> <arrives> at a fabric fair with {{ budget|money }} to spend. Cloth is cut to any length, and sells at {{ price_list() }}.
      {% if level == 3 %}
      For {{ offer.fee|money }} of that cash <he> could enter the trade hall, where the same cotton goes for {{ rate(offer.price) }}.
      {% endif %}
      <Name> <values> what <he> <takes> home according to {{ formula() }}.

      Find <his> utility-maximizing purchase of {{ goods[asked] }}, in yards.
  - number: 10
    pool: example
    domain: food
    words: {goods: [coffee, tea], unit: ounce, letters: [c, t]}
    ranges: {price: [1, 1.8, 0.05], budget: [80, 200, 5]}
    setup: |
      An office has {{ budget|money }} in its drinks fund this quarter. Its supplier weighs out orders at {{ price_list() }}.
      {% if level == 3 %}
      The supplier offers an alternative contract, with a flat charge of {{ offer.fee|money }} to the fund, coffee at {{ rate(offer.price) }}
      and tea at the usual price.
      {% endif %}
      The staff agree to spend the fund in whichever way gives the highest value of {{ formula() }}.

      How many {{ wanted() }} does the office get?
