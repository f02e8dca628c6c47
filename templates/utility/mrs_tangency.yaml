# The two `goods` are divisible, share a unit, and could each be the dearer. `price` is the range of the cheaper one.
include: [../micro/_numbers.yaml]
macros:
  size(amount): "{{ amount|count(unit) }}"
  lot(good, amount): "{{ size(amount) }} of {{ goods[good] }}"
  basket(): "{{ lot(0, bundle[0]) }} and {{ lot(1, bundle[1]) }}"
  formula(): >-
    U(x, y) = {{ (tastes if level == 1 else form).formula(["x", "y"]) }}, where x is {{ unit }}s of {{ goods[0] }} and y is {{ unit }}s of {{ goods[1] }}
  quote(pair): >-
    {{ pair[0]|money }} {{ unit|a }} for {% if pair[0] == pair[1] %}both {{ goods[0] }} and
    {%- else %}{{ goods[0] }} and {{ pair[1]|money }} for{% endif %} {{ goods[1] }}
  good: "{{ goods[asked] }}"
  other: "{{ goods[1 - asked] }}"
  mix_unit: "{{ unit }}s of {{ goods[asked] }} per {{ unit }} of {{ goods[1 - asked] }}"
defaults:
  words: {unit: hour}

types:
  default:
    question: "{{ ['Round to three significant figures.', 'Round to the nearest cent.', 'Give the percentage to one decimal place.'][level - 1] }}"
    option: "{% if level == 1 %}{{ option|sig }}{% elif level == 2 %}{{ option|places(2)|money }}{% else %}{{ option|places(3)|percent }}{% endif %}"
    explanation: |
      At a best bundle with some of each good, the marginal rate of substitution equals the ratio of the prices paid.
      {% if level == 1 %}
      Here that means ({{ weights[0] }}/{{ weights[1] }}) × (y/x) = {{ prices[0] }}/{{ prices[1] }}. So {{ "y/x" if asked else "x/y" }} =
      ({{ weights[asked] }}/{{ weights[1 - asked] }}) × ({{ prices[1 - asked] }}/{{ prices[asked] }}), which comes to {{ answer }}.
      {% elif level == 2 %}
      The price of {{ good }}, p, divided by that of {{ other }} is therefore
      ({{ form.weights[asked] }}/{{ form.weights[1 - asked] }}) × ({{ bundle[1 - asked] }}/{{ bundle[asked] }})^({{ (1 - form.curvature)|fraction }}), or {{ roughly(rate) }}.
      The budget gives {{ bundle[asked] }}p + {{ bundle[1 - asked] }}p/{{ rate|about }} = {{ spent }}, so p comes to {{ answer }}.
      {% else %}
      At {{ lot(0, bought) }}, the rate is {{ rates[0] }} - ({{ rates[0] }} - {{ rates[1] }}) × {{ bought - amounts[0] }}/{{ amounts[1] - amounts[0] }},
      or {{ roughly(at_purchase) }}, in {{ unit }}s of {{ goods[1] }} per {{ unit }} of {{ goods[0] }}. The price paid for {{ good }} must then be
      {{ posted[1 - asked] }} {{ "/" if asked else "×" }} {{ at_purchase|about }}, or {{ roughly(rate * posted[1 - asked]) }} dollars.
      Against the posted {{ posted[asked]|money }}, that is a discount of {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: food
    role: home baker
    words: {goods: [almonds, walnuts], unit: pound}
    ranges: {amount: [4, 22], price: [5, 8, 0.1]}
    setup: |
      Once a year, <name> <stocks> up on almonds and walnuts from the bulk bins at a food co-op, always choosing the best combination that
      <his> budget for nuts allows.
      {% if level == 1 %}
      <Name's> utility function is {{ formula() }}. The co-op charges {{ quote(prices) }}.

      How many {{ mix_unit }} <does> <name> buy?
      {% elif level == 2 %}
      <Name's> utility function is {{ formula() }}. Last year the whole budget of {{ spent|money }} was spent on {{ basket() }}.
      <Name> kept no record of the prices and would now like to compare the co-op with another store.

      What must a pound of {{ good }} have cost?
      {% else %}
      <Name's> marginal rate of substitution, in pounds of walnuts per pound of almonds, depends only on the quantity of almonds. It falls
      in a straight line, from {{ rates[0] }} at {{ lot(0, amounts[0]) }} to {{ rates[1] }} at {{ size(amounts[1]) }}. The bins are marked
      {{ quote(posted) }}, but a one-day sale gives a discount on {{ good }} only.
      At the sale, <name> <buys> {{ lot(0, bought) }} and <spends> the rest of the budget on walnuts.

      What percentage discount on {{ good }} does this choice imply?
      {% endif %}
  - number: 2
    domain: food
    words: {goods: [salmon, shrimp], unit: pound}
    ranges: {amount: [8, 36], price: [8, 12, 0.25]}
    setup: |
      A market researcher follows a household that divides its annual seafood budget between salmon and shrimp so as to maximize utility.
      {% if level == 1 %}
      The household's utility is estimated to be {{ formula() }}. Next year's prices will be {{ quote(prices) }}.

      How many {{ mix_unit }} should the researcher expect the household to purchase next year?
      {% elif level == 2 %}
      The household's utility is estimated to be {{ formula() }}. Its shopping diary for the year records {{ basket() }}, with a combined
      cost of {{ spent|money }}. Neither price changed during the year.

      What price per pound should the researcher infer for {{ good }}?
      {% else %}
      The household's marginal rate of substitution, in pounds of shrimp per pound of salmon, is a linear function of salmon consumption
      alone. The rate is {{ rates[0] }} at {{ size(amounts[0]) }} a year and {{ rates[1] }} at {{ size(amounts[1]) }}. Shelf prices are
      {{ quote(posted) }}. Through a relative in the fishing business, the household gets an undisclosed discount on {{ good }}. It
      pays full price for {{ other }}. Over the year it buys {{ lot(0, bought) }}, along with some shrimp.

      What percentage discount should the researcher infer?
      {% endif %}
  - number: 3
    domain: leisure
    role: musician
    words: {goods: [piano practice, drum practice]}
    ranges: {amount: [5, 28], price: [14, 24]}
    setup: |
      <Name> <sets> aside a sum each quarter for piano practice and drum practice at a studio that rents out its rooms by the minute.
      {% if level == 1 %}
      <Name's> utility function is {{ formula() }}. The studio's rates work out to {{ quote(prices) }}.

      In the best schedule that <name> can afford, what is the ratio of {{ good }} to {{ other }}, both measured in hours?
      {% elif level == 2 %}
      <Name's> utility function is {{ formula() }}. This quarter the sum was {{ spent|money }}, and the best schedule
      that <name> could afford was {{ basket() }}.

      What was the studio's hourly rate for {{ good }}?
      {% else %}
      When <name> <practices> piano for {{ size(amounts[0]) }} a quarter, an hour of piano is worth {{ rates[0] }} hours of drums at the
      margin. At {{ size(amounts[1]) }} of piano a quarter, an hour of piano is worth {{ rates[1] }} hours of drums. This marginal
      value is linear in piano hours and does not depend on drum hours. The advertised prices are {{ quote(posted) }}, but <name> <has>
      negotiated a discount on {{ good }} alone. <His> best affordable schedule includes {{ lot(0, bought) }} and some drum practice.

      By what percentage has the price of {{ good }} been reduced?
      {% endif %}
  - number: 4
    domain: leisure
    words: {goods: [kayaking, paddleboarding]}
    ranges: {amount: [6, 30], price: [16, 26]}
    setup: |
      A lakeside club rents out kayaks and paddleboards, charging pro rata for parts of an hour. One member divides a fixed summer budget
      between the two sports to maximize utility.
      {% if level == 1 %}
      This member's utility is {{ formula() }}. The club has set its fees at {{ quote(prices) }}.

      How many {{ mix_unit }} will the member choose?
      {% elif level == 2 %}
      This member's utility is {{ formula() }}. Last summer the member paid {{ spent|money }} altogether for
      {{ basket() }}.

      What hourly fee did the member pay for {{ good }}?
      {% else %}
      The member's marginal rate of substitution, in hours of paddleboarding per hour of kayaking, is linear in kayaking hours and is
      unaffected by paddleboarding hours. The rate is {{ rates[0] }} when the member kayaks for {{ size(amounts[0]) }} a summer, and
      {{ rates[1] }} when the member kayaks for {{ size(amounts[1]) }}. Fees for the public are {{ quote(posted) }}. Members get a discount on {{ good }} but not on
      {{ other }}. This summer the member does both sports, and kayaks for {{ size(bought) }}.

      What is the members' discount, as a percentage of the public fee for {{ good }}?
      {% endif %}
  - number: 5
    domain: transportation
    role: commuter
    words: {goods: [e-bike riding, scooter riding]}
    ranges: {amount: [5, 24], price: [8, 13, 0.25]}
    setup: |
      <Name> <gets> around town on shared e-bikes and scooters, splitting a fixed quarterly budget between the two so as to get the
      highest utility. Both are rented through an app that charges only for the time used.
      {% if level == 1 %}
      <Name's> preferences are given by {{ formula() }}. The app lists prices of {{ quote(prices) }}.

      How many {{ mix_unit }} <does> <name> choose?
      {% elif level == 2 %}
      <Name's> preferences are given by {{ formula() }}. The app's statement for last quarter shows {{ basket() }}, with a total charge of
      {{ spent|money }}.

      Find the price per hour of {{ good }} that is consistent with this choice.
      {% else %}
      With e-bike hours on the horizontal axis and scooter hours on the vertical, every one of <name's> indifference curves has a slope of
      -{{ rates[0] }} at {{ amounts[0] }} e-bike hours and -{{ rates[1] }} at {{ amounts[1] }} e-bike hours. In between, the slope is linear
      in e-bike hours. The app lists prices of {{ quote(posted) }}. An employer subsidy covers a fixed share of the cost of {{ good }} but
      pays nothing toward {{ other }}. This quarter <name> <chooses> {{ lot(0, bought) }} and some scooter riding.

      What share of the cost of {{ good }} does the subsidy cover?
      {% endif %}
  - number: 6
    domain: transportation
    words: {goods: [weekday travel, weekend travel], unit: mile}
    ranges: {amount: [40, 160, 5], price: [2, 3, 0.05]}
    setup: |
      A city planner models a resident who spends a set amount each month on taxis. Fares are charged purely by distance, and are set separately for weekdays and weekends. The
      resident picks the utility-maximizing combination of weekday and weekend travel.
      {% if level == 1 %}
      The resident's utility function is {{ formula() }}. Fares are {{ quote(prices) }}.

      How many {{ mix_unit }} does the model predict?
      {% elif level == 2 %}
      The resident's utility function is {{ formula() }}. According to a travel survey, the resident paid a total of {{ spent|money }} in
      one month for {{ basket() }}. The survey did not ask about fares.

      What fare per mile for {{ good }} do these figures imply?
      {% else %}
      The resident's marginal rate of substitution, in weekend miles per weekday mile, depends only on monthly weekday mileage. It drops
      linearly from {{ rates[0] }} at {{ size(amounts[0]) }} to {{ rates[1] }} at {{ size(amounts[1]) }}. Regular fares are {{ quote(posted) }}, but a promotion cuts the fare for {{ good }} only. During the promotion, the
      resident buys both kinds of travel and covers {{ size(bought) }} a month on weekdays.

      By what percentage must the promotion have cut the fare?
      {% endif %}
  - number: 7
    domain: hobbies
    role: costume maker
    words: {goods: [denim, corduroy], unit: yard}
    ranges: {amount: [6, 30], price: [7, 11, 0.25]}
    setup: |
      <Name> <has> store credit to spend on denim and corduroy at a fabric shop that cuts cloth to any length.
      {% if level == 1 %}
      <Name's> utility from the purchase is {{ formula() }}. The price tags read {{ quote(prices) }}.

      To get the most utility from the credit, how many {{ mix_unit }} should <he> ask for?
      {% elif level == 2 %}
      <Name's> utility from the purchase is {{ formula() }}. <He> <maximizes> utility by using up the whole credit of {{ spent|money }} on
      {{ basket() }}. A friend who also sews wants to work out the shop's prices from this purchase.

      How much does the shop charge for a yard of {{ good }}?
      {% else %}
      <Name's> marginal willingness to pay for denim, in yards of corduroy per yard of denim, does not depend on the amount of corduroy. It is
      {{ rates[0] }} with {{ lot(0, amounts[0]) }} and decreases linearly to {{ rates[1] }} with {{ size(amounts[1]) }}. The price tags read
      {{ quote(posted) }}, before a markdown that applies only to the {{ good }}. Knowing the markdown, <name> <maximizes> utility by taking
      {{ lot(0, bought) }} and spending the remaining credit on corduroy.

      What is the markdown, as a percentage of the tag price of {{ good }}?
      {% endif %}
  - number: 8
    domain: hobbies
    words: {goods: [merino, alpaca], unit: ounce}
    ranges: {amount: [12, 48], price: [2, 3.5, 0.05]}
    setup: |
      A mill sells merino and alpaca yarn by weight. A knitter with a fixed amount to spend orders whichever affordable combination gives
      the highest utility.
      {% if level == 1 %}
      The knitter's utility can be written as {{ formula() }}. The mill's catalog quotes {{ quote(prices) }}.

      How many {{ mix_unit }} will the order contain?
      {% elif level == 2 %}
      The knitter's utility can be written as {{ formula() }}. The order is for {{ basket() }}. There is no tax or shipping charge, and the
      invoice shows only the total, {{ spent|money }}.

      What did the {{ good }} cost per ounce?
      {% else %}
      The knitter's marginal utility of alpaca is constant at 1 util per ounce. The marginal utility of merino falls linearly, from
      {{ rates[0] }} utils per ounce at {{ lot(0, amounts[0]) }} to {{ rates[1] }} at {{ size(amounts[1]) }}. The mill's catalog quotes
      {{ quote(posted) }}, but the knitter pays a lower clearance price for the {{ good }} only. The order contains
      {{ lot(0, bought) }} and some alpaca.

      By what percentage is the clearance price below the catalog price of {{ good }}?
      {% endif %}
  - number: 9
    pool: example
    domain: food
    role: student
    words: {goods: [green tea, black tea], unit: ounce}
    ranges: {amount: [10, 40], price: [1, 1.6, 0.05]}
    setup: |
      <Name> <spends> a fixed sum each semester on loose green tea and black tea, which the campus store weighs out to order from large tins
      behind the counter.
      {% if level == 1 %}
      <Name> <maximizes> the utility function {{ formula() }}. The store's prices are {{ quote(prices) }}.

      Compute <his> optimal consumption ratio, in {{ mix_unit }}.
      {% elif level == 2 %}
      <Name> <maximizes> the utility function {{ formula() }}. With {{ spent|money }} to spend, <he> <selects> {{ basket() }}.

      Compute the implied price of one ounce of {{ good }}.
      {% else %}
      <Name's> marginal rate of substitution, in ounces of black tea per ounce of green tea, is {{ rates[0] }} at {{ lot(0, amounts[0]) }}
      and {{ rates[1] }} at {{ size(amounts[1]) }}. The relation is linear and holds for any amount of black tea. Regular
      prices are {{ quote(posted) }}, and there is a rebate on {{ good }} only. <Name's> best choice is {{ lot(0, bought) }} and some black
      tea.

      Compute the implied rebate as a share of the regular price of {{ good }}.
      {% endif %}
  - number: 10
    pool: example
    domain: leisure
    words: {goods: [billiards, table tennis]}
    ranges: {amount: [6, 26], price: [12, 20]}
    setup: |
      A recreation hall charges by the minute for billiards and table tennis. A regular customer maximizes utility by splitting a yearly
      entertainment budget between the two games.
      {% if level == 1 %}
      The customer's utility is {{ formula() }}. The hall charges {{ quote(prices) }}.

      Determine how many {{ mix_unit }} the customer plays.
      {% elif level == 2 %}
      The customer's utility is {{ formula() }}. The year's budget of {{ spent|money }} is spent on {{ basket() }}.

      Determine the hall's hourly charge for {{ good }}.
      {% else %}
      The customer's marginal rate of substitution, in hours of table tennis per hour of billiards, is linear in billiards time and depends
      on nothing else. It equals {{ rates[0] }} at {{ lot(0, amounts[0]) }} and {{ rates[1] }} at {{ size(amounts[1]) }}. The standard
      charges are {{ quote(posted) }}, but the customer's league card gives a discount on {{ good }} alone. The customer plays
      {{ lot(0, bought) }} and some table tennis.

      Determine the percentage discount that the card gives.
      {% endif %}
