# The two `goods` are divisible, share a unit, and could each be the dearer. `price` is the range of the cheaper one.
include: [../micro/_numbers.yaml]
macros:
  size(amount): "{{ amount|count(unit) }}"
  lot(good, amount): "{{ size(amount) }} of {{ goods[good] }}"
  basket(): "{{ lot(0, bundle[0]) }} and {{ lot(1, bundle[1]) }}"
  formula(): >-
    U(x, y) = {{ (tastes if level == 1 else form).formula(["x", "y"]) }}, where x is {{ unit }}s of {{ goods[0] }} and y is {{ unit }}s of {{ goods[1] }}
  quote(pair): "{{ pair[0]|money }} {{ unit|a }} for {{ goods[0] }} and {{ pair[1]|money }} for {{ goods[1] }}"
  good: "{{ goods[asked] }}"
  other: "{{ goods[1 - asked] }}"
  mix_unit: "{{ unit }}s of {{ goods[asked] }} per {{ unit }} of {{ goods[1 - asked] }}"
defaults:
  words: {unit: hour}

types:
  default:
    question: "{{ ['Round to three significant figures.', 'Round to the nearest cent.', 'Give a percentage to one decimal place.'][level - 1] }}"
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
      <Name> <buys> a year's almonds and walnuts from the bulk bins at a food co-op, always choosing the best combination that <his> budget allows.
      {% if level == 1 %}
      <His> utility function is {{ formula() }}. The store charges {{ quote(prices) }}.

      In what ratio should <he> buy the two nuts, in {{ mix_unit }}?
      {% elif level == 2 %}
      <His> liking for the two nuts is captured by {{ formula() }}. Last year <he> spent the whole budget of {{ spent|money }} on {{ basket() }}, according to <his> kitchen notebook. The prices stayed the same all year, but <he> never wrote them down and would now like to compare them with another store's.

      What must a pound of {{ good }} have cost?
      {% else %}
      The weight of walnuts that <name> would give up per extra pound of almonds depends only on how many pounds of almonds <he> <has>. This marginal rate
      falls in a straight line, from {{ rates[0] }} at {{ lot(0, amounts[0]) }} to {{ rates[1] }} at {{ size(amounts[1]) }}. The bins are marked {{ quote(posted) }}, but a
      loyalty card takes a percentage off {{ good }} only. <He> <buys> {{ lot(0, bought) }} and <spends> the rest on walnuts.

      What discount does this choice imply?
      {% endif %}
  - number: 2
    domain: food
    words: {goods: [salmon, shrimp], unit: pound}
    ranges: {amount: [8, 36], price: [8, 12, 0.25]}
    setup: |
      A market researcher follows a household that divides its annual seafood budget between salmon and shrimp so as to maximize utility.
      {% if level == 1 %}
      Its preferences are estimated to be {{ formula() }}. Next year's prices will be {{ quote(prices) }}.

      How many {{ mix_unit }} should the researcher expect it to purchase?
      {% elif level == 2 %}
      Its preferences are estimated to be {{ formula() }}. Its diary records {{ basket() }}, with a combined cost of {{ spent|money }}. Each food sold at one price throughout.

      What price per pound should the researcher infer for {{ good }}?
      {% else %}
      Interviews show that its marginal rate of substitution, in pounds of shrimp per pound of salmon, is a linear function of salmon consumption alone:
      {{ rates[0] }} at {{ size(amounts[0]) }} a year and {{ rates[1] }} at {{ amounts[1] }}. Shelf prices are {{ quote(posted) }}. The household gets an undisclosed
      staff discount on {{ good }} and pays full price for {{ other }}. Its diary records {{ lot(0, bought) }}, along with some shrimp.

      How large a discount should the researcher infer?
      {% endif %}
  - number: 3
    domain: leisure
    role: drummer
    words: {goods: [rehearsal time, recording time]}
    ranges: {amount: [5, 28], price: [14, 24]}
    setup: |
      <Name> <sets> aside a sum each quarter for a studio that bills rehearsal time and recording time by the minute.
      {% if level == 1 %}
      <He> <ranks> schedules by {{ formula() }}. The rates work out to {{ quote(prices) }}.

      How many {{ mix_unit }} are in the best schedule that <he> can afford?
      {% elif level == 2 %}
      <He> <ranks> schedules by {{ formula() }}. This quarter the sum was {{ spent|money }}, and the best schedule it could buy was {{ basket() }}.

      Work out the studio's hourly rate for {{ good }}.
      {% else %}
      With {{ lot(0, amounts[0]) }}, <he> <values> further rehearsal at {{ rates[0] }} hours of recording per hour, and with {{ size(amounts[1]) }}, at only {{ rates[1] }}.
      This marginal value declines linearly in between and does not depend on how much <he> <records>. The advertised rates are {{ quote(posted) }}, though <he> <has>
      negotiated a reduction on {{ good }} alone. <His> best affordable schedule includes some recording and {{ size(bought) }} of rehearsal.

      By how much has the rate for {{ good }} been reduced?
      {% endif %}
  - number: 4
    domain: leisure
    words: {goods: [sailing, windsurfing]}
    ranges: {amount: [6, 30], price: [16, 26]}
    setup: |
      A lakeside club rents out boats and boards, charging pro rata for parts of an hour. One member always makes the most of a fixed summer budget for sailing and windsurfing.
      {% if level == 1 %}
      This member's enjoyment is {{ formula() }}. The club has set its fees at {{ quote(prices) }}.

      To plan its fleet, the club wants to know the mix that the member will choose. What is it, measured in {{ mix_unit }}?
      {% elif level == 2 %}
      This member's enjoyment is {{ formula() }}. A rival club learns that the member paid {{ spent|money }} altogether for {{ basket() }}.

      What hourly fee for {{ good }} can the rival deduce from this?
      {% else %}
      At the margin, the member would trade {{ rates[0] }} hours of windsurfing per hour of sailing in a summer with {{ lot(0, amounts[0]) }}, but only {{ rates[1] }}
      in one with {{ size(amounts[1]) }}. The trade-off is linear in hours sailed and unaffected by hours on a board. Public fees are {{ quote(posted) }}; members pay less for {{ good }}
      but not for {{ other }}. A rival club learns that the member does both sports and sails for {{ size(bought) }}.

      What members' discount can the rival deduce from this?
      {% endif %}
  - number: 5
    domain: transportation
    role: commuter
    words: {goods: [e-bike riding, scooter riding]}
    ranges: {amount: [5, 24], price: [8, 13, 0.25]}
    setup: |
      <Name> <gets> around town on shared e-bikes and scooters, paying only for the time used, and <allocates> a monthly allowance between them optimally.
      {% if level == 1 %}
      <His> tastes are given by {{ formula() }}. The app lists {{ quote(prices) }}.

      Find the number of {{ mix_unit }} that <he> <ends> up with.
      {% elif level == 2 %}
      <His> tastes are given by {{ formula() }}. The app's statement for May shows {{ basket() }}, with a single charge of {{ spent|money }}.

      Find the price per hour of {{ good }} that is consistent with <his> choice.
      {% else %}
      <His> indifference curves, drawn with e-bike hours on the horizontal axis and scooter hours on the vertical, all have a slope of -{{ rates[0] }} at {{ amounts[0] }} e-bike hours and
      -{{ rates[1] }} at {{ amounts[1] }}, and the slope changes linearly between those points. The app lists {{ quote(posted) }}. An employer covers a fixed share
      of the cost of {{ good }} but pays nothing toward {{ other }}. <Name> <uses> both vehicles, the e-bikes for {{ size(bought) }}.

      Find the share that the employer covers.
      {% endif %}
  - number: 6
    domain: transportation
    words: {goods: [taxi travel, ride-hail travel], unit: mile}
    ranges: {amount: [40, 160, 5], price: [2, 3, 0.05]}
    setup: |
      A city planner models a resident without a car who spends a set amount each month on taxis and ride-hailing, both priced purely by distance. The resident picks the utility-maximizing combination.
      {% if level == 1 %}
      The model has {{ formula() }}. Fares are {{ quote(prices) }}.

      What split does the model predict, stated as {{ mix_unit }}?
      {% elif level == 2 %}
      The model has {{ formula() }}. According to a travel survey, {{ spent|money }} bought the resident {{ basket() }}. The survey did not ask about fares.

      At what fare per mile for {{ good }} does the model reproduce these figures?
      {% else %}
      In the model, an extra taxi mile is worth {{ rates[0] }} ride-hail miles at {{ amounts[0] }} taxi miles a month and {{ rates[1] }} at {{ amounts[1] }}. That rate drops linearly as
      taxi mileage grows, and nothing else affects it. Official fares are {{ quote(posted) }}, but a promotion cuts the fare for {{ good }}, leaving the other as it is.
      According to a travel survey, the resident uses both services and covers {{ size(bought) }} by taxi.

      How deep must the cut be for the model to reproduce this behavior?
      {% endif %}
  - number: 7
    domain: hobbies
    role: quilter
    words: {goods: [flannel, printed cotton], unit: yard}
    ranges: {amount: [6, 30], price: [7, 11, 0.25]}
    setup: |
      <Name> <has> store credit at a fabric shop that cuts flannel and printed cotton to any length.
      {% if level == 1 %}
      The pleasure <he> <takes> in a purchase is {{ formula() }}. The tags read {{ quote(prices) }}.

      To get the most from the credit, how many {{ mix_unit }} should <he> ask for?
      {% elif level == 2 %}
      The pleasure <he> <takes> in a purchase is {{ formula() }}. <He> <uses> up the whole {{ spent|money }} on {{ basket() }}, and no other use of it would please <him> more. The bolts carry no price tags, so a friend who sews is trying to work the prices out.

      How much does the shop charge for a yard of {{ good }}?
      {% else %}
      Whatever <his> stock of cotton, <his> marginal willingness to pay for flannel, in yards of cotton per yard, is {{ rates[0] }} with {{ lot(0, amounts[0]) }} and
      decreases linearly to {{ rates[1] }} with {{ size(amounts[1]) }}. The tags read {{ quote(posted) }}, before a markdown that applies just to the {{ good }}.
      Knowing the markdown, <he> <gets> the most from the credit by taking {{ lot(0, bought) }} and the balance in cotton.

      How big is the markdown, relative to the price on the tag?
      {% endif %}
  - number: 8
    domain: hobbies
    words: {goods: [wool, alpaca], unit: ounce}
    ranges: {amount: [12, 48], price: [2, 3.5, 0.05]}
    setup: |
      A mill sells wool and alpaca yarn by weight. A knitter with a limited amount to spend orders whichever combination gives the highest utility.
      {% if level == 1 %}
      The knitter's utility can be written {{ formula() }}. The catalog quotes {{ quote(prices) }}.

      What proportion, in {{ mix_unit }}, will the order have?
      {% elif level == 2 %}
      The knitter's utility can be written {{ formula() }}. The parcel arrives with {{ basket() }}. Its invoice, with no tax or shipping, gives only the total, {{ spent|money }}.

      What did the {{ good }} cost per ounce?
      {% else %}
      The marginal utility of alpaca is constant for the knitter. That of wool falls linearly, from {{ rates[0] }} times the alpaca figure at {{ lot(0, amounts[0]) }} to {{ rates[1] }} times
      it at {{ size(amounts[1]) }}. The catalog quotes {{ quote(posted) }}, and the knitter holds a percent-off coupon that is valid for {{ good }} but nothing else.
      The order contains both yarns, including {{ lot(0, bought) }}.

      What percentage does the coupon appear to take off?
      {% endif %}
  - number: 9
    pool: example
    domain: food
    role: student
    words: {goods: [coffee, tea], unit: ounce}
    ranges: {amount: [10, 40], price: [1, 1.6, 0.05]}
    setup: |
      <Name> <spends> a term's drinks money on loose coffee and tea, which the campus store weighs out to order from large tins behind the counter.
      {% if level == 1 %}
      <He> <maximizes> {{ formula() }}, facing prices of {{ quote(prices) }}.

      Compute <his> optimal consumption ratio in {{ mix_unit }}.
      {% elif level == 2 %}
      <He> <maximizes> {{ formula() }}. With {{ spent|money }} available, <he> <selects> {{ basket() }}.

      Compute the implied price of one ounce of {{ good }}.
      {% else %}
      At the margin, an ounce of coffee is worth {{ rates[0] }} ounces of tea to <him> at {{ lot(0, amounts[0]) }}, and {{ rates[1] }} at
      {{ size(amounts[1]) }}. The relation is linear and holds for any amount of tea. Regular prices are {{ quote(posted) }}, with a campus rebate on {{ good }} only. <He> <selects> some tea and {{ lot(0, bought) }}.

      Compute the implied rebate as a share of the regular price.
      {% endif %}
  - number: 10
    pool: example
    domain: leisure
    words: {goods: [bowling, billiards]}
    ranges: {amount: [6, 26], price: [12, 20]}
    setup: |
      A games hall meters its bowling lanes and billiard tables. A regular customer splits a yearly entertainment budget between the two in the way that suits that customer best.
      {% if level == 1 %}
      Utility is {{ formula() }}, and the tariff is {{ quote(prices) }}.

      Determine the customer's {{ mix_unit }}.
      {% elif level == 2 %}
      Utility is {{ formula() }}. An outlay of {{ spent|money }} goes on {{ basket() }}.

      Determine the hall's hourly charge for {{ good }}.
      {% else %}
      The customer's rate of substitution, counted in billiard hours per bowling hour, varies only with time spent bowling, and does so linearly. It equals {{ rates[0] }} at
      {{ size(amounts[0]) }} and {{ rates[1] }} at {{ size(amounts[1]) }}. The standard tariff is {{ quote(posted) }}, but a league card lowers the one for {{ good }}.
      The customer plays both games and bowls for {{ size(bought) }}.

      Determine the discount that the card gives.
      {% endif %}
