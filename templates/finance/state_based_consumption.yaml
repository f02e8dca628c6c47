# `states` are the good and the bad state, as phrases that can end a question. `price` buys a dollar in the bad state,
# and `lost` is the share of income that goes in it.
include: [../micro/_numbers.yaml]
macros:
  formula(): >-
    u(c) = {{ "ln(c)" if aversion == 1 else "c^" ~ (1 - aversion)|number if aversion < 1 else "-1/c" if aversion == 2 else "-1/c^" ~ (aversion - 1)|number }}
  cents(amount): "{{ (amount * 100)|number }} cents"
  high: "{{ income|money }}"
  low: "{{ (income - loss)|money }}"
  quote: "{{ (price * loss)|money }}"
  state: "{{ states[0] if asked == 'good' else states[1] }}"

types:
  default:
    question: "{{ 'Give the percentage to one decimal place' if level == 3 else 'Round to the nearest $100' }}."
    option: "{{ option|places(3)|percent if level == 3 else option|money }}"
    explanation: |
      {% if level == 1 %}
      {% set budget = income - price * loss %}
      {% set likelihood = 1 - chance if asked == "good" else chance %}
      {% set cost = 1 - price if asked == "good" else price %}
      At the prices of the claims, income is worth {{ 1 - price }} × {{ high }} + {{ price }} × {{ low }} = {{ budget|money }}. With logarithmic
      utility, each state's share of that budget is its probability. Consumption {{ state }} is therefore
      {{ likelihood }} × {{ budget|money }} / {{ cost }}, or {{ answer }} to the nearest $100.
      {% else %}
      {% if level == 3 %}
      The loss is {{ loss|money }}, so a dollar of coverage costs {{ quote }} / {{ loss|money }} = {{ price }}.
      {% endif %}
      With coverage K, consumption is {{ income }} - {{ price }}K {{ states[0] }} and {{ income - loss }} + {{ 1 - price }}K {{ states[1] }}.
      Marginal utility is proportional to c^(-{{ aversion }}). The first-order condition sets its value in the good state, over that in the bad, equal to
      ({{ chance }} × {{ 1 - price }}) / ({{ 1 - chance }} × {{ price }}) {{ odds|equals }} {{ odds|about }}. Consumption in the bad state is then
      {{ roughly(ratio) }} times that in the good, which takes K ≈ {{ wanted|places(0)|money }}.
      {% if wanted < 0 %}
      Coverage cannot be negative, so the best amount is {{ answer }}.
      {% elif level == 2 %}
      To the nearest $100, that is {{ answer }}.
      {% else %}
      That is {{ answer }} of the loss.
      {% endif %}
      {% endif %}

defaults:
  ranges: {price: [0.16, 0.3, 0.01], lost: [0.45, 0.8, 0.01]}

stories:
  - number: 1
    domain: agriculture
    role: farmer
    words: {states: [with normal rain, in a drought]}
    ranges: {income: [56000, 120000, 1000]}
    setup: |
      <Name> <grows> wheat, <lives> on the year's farm income and <has> no savings. The income is {{ high }} with normal rain,
      {% if level == 2 %}
      but a drought would reduce it by {{ loss|money }}.
      {% else %}
      but only {{ low }} in a drought.
      {% endif %}
      The chance of a drought is {{ chance|percent }}.
      {% if level == 1 %}
      A weather exchange lets <name_obj> buy or sell two kinds of contract in any quantity, as long as sales pay for purchases. One kind costs {{ cents(price) }} and pays $1 in a drought. The other costs
      {{ cents(1 - price) }} and pays $1 with normal rain. <Name> <maximizes> expected utility, and consuming c dollars gives utility {{ formula() }}.

      After trading, how much will <name> consume {{ state }}?
      {% elif level == 2 %}
      A crop insurer charges {{ cents(price) }} for each dollar that it would pay in a drought. The premium comes out of the year's income, whatever the weather. <Name> <maximizes> expected utility,
      and consuming c dollars gives utility {{ formula() }}.

      How many dollars of coverage, from zero up to the size of the loss, should <name> buy?
      {% else %}
      A crop insurance policy that makes up the whole difference costs {{ quote }}, payable out of the year's income whatever the weather. Any share of the policy is available for the same
      share of the premium. <Name> <maximizes> expected utility of consumption, with constant relative risk aversion of {{ aversion }}.

      What share of the policy should <name> buy?
      {% endif %}
  - number: 2
    domain: agriculture
    words: {states: [after a mild spring, after a frost]}
    ranges: {income: [60000, 130000, 1000], price: [0.15, 0.26, 0.01]}
    setup: |
      A family's only income comes from its cherry orchard, which brings in {{ high }} after a mild spring.
      With probability {{ chance|percent }}, a frost kills many of the blossoms and
      {% if level == 2 %}
      cuts that income by {{ loss|money }}.
      {% else %}
      cuts that income to {{ low }}.
      {% endif %}
      The family consumes all of its income, net of any financial contracts.
      {% if level == 1 %}
      Before the season, a growers' cooperative buys and sells claims that pay $1 in one event only. A frost claim is priced at {{ cents(price) }} and a mild-spring claim
      at {{ cents(1 - price) }}. The family pays for any claims it buys by selling claims of the other kind. It maximizes the expected value of {{ formula() }}, where c is its consumption.

      How much will the family consume {{ state }}?
      {% elif level == 2 %}
      A growers' cooperative sells frost insurance, with any payout from zero to the full damage. The premium is {{ price|percent }} of the chosen payout,
      and is owed whether or not there is a frost. The family maximizes the expected value of {{ formula() }}, where c is its consumption in dollars.

      What payout should the family choose?
      {% else %}
      A growers' cooperative will cover all of the frost damage for a premium of {{ quote }}, owed whether or not there is a frost. It prorates the premium for partial coverage.
      The family maximizes expected utility, and its coefficient of relative risk aversion is {{ aversion }} at every level of consumption.

      What percentage of the damage should the family insure?
      {% endif %}
  - number: 3
    domain: food
    role: skipper
    words: {states: [if the season runs in full, if the season is cut short]}
    ranges: {income: [52000, 110000, 1000]}
    setup: |
      There is a probability of {{ chance|percent }} that regulators will cut this year's crab season short. <Name> would clear {{ high }} from a full season of crabbing
      {% if level == 2 %}
      and {{ loss|money }} less from a short one.
      {% else %}
      and {{ low }} from a short one.
      {% endif %}
      <Name> <has> no other income and can neither borrow nor save.
      {% if level == 1 %}
      A dealer buys and sells two kinds of contracts, with all payments settled when the season ends. A contract that pays $1 if the season is cut short trades at {{ cents(price) }}, and one that pays $1 otherwise trades at
      {{ cents(1 - price) }}. <Name's> von Neumann-Morgenstern utility function over consumption c is {{ formula() }}.

      After making the best trades, how much will <name> have to live on {{ state }}?
      {% elif level == 2 %}
      An insurer offers a policy that pays a benefit if the season is cut short. The benefit can be any amount from zero up to the lost earnings. Every $1,000 of benefit carries a nonrefundable premium of {{ (price * 1000)|money }},
      taken from the season's earnings. <Name's> von Neumann-Morgenstern utility function over consumption c is {{ formula() }}.

      How large a benefit, if any, should <name> choose?
      {% else %}
      An insurer offers to replace all the earnings lost to a short season for a nonrefundable premium of {{ quote }}, taken from the season's earnings. Insuring a fraction of the loss costs that fraction of the premium.
      <Name's> von Neumann-Morgenstern utility function over consumption has a constant Arrow-Pratt measure of relative risk aversion, equal to {{ aversion }}.

      What percentage of the possible loss should <name> insure?
      {% endif %}
  - number: 4
    domain: food
    role: grower
    words: {states: [if the bay stays clear, if the algae bloom]}
    ranges: {income: [48000, 96000, 1000], price: [0.15, 0.26, 0.01]}
    setup: |
      <Name> <raises> oysters in a bay where toxic algae bloom unpredictably in {{ chance|percent }} of years.
      {% if level == 2 %}
      A bloom wipes out {{ loss|money }} of the usual annual income of {{ high }}.
      {% else %}
      A bloom reduces the year's income from {{ high }} to {{ low }}.
      {% endif %}
      <Name> <spends> each year's income, net of any financial contracts, and <ranks> risky prospects by expected utility.
      {% if level == 1 %}
      Spending c dollars yields utility {{ formula() }}. A claim paying $1 only if the algae bloom trades in advance at {{ cents(price) }},
      and a claim paying $1 only if the bay stays clear trades at {{ cents(1 - price) }}. <Name> can buy or sell either claim in any quantity.

      Find <name's> optimal spending {{ state }}.
      {% elif level == 2 %}
      Spending c dollars yields utility {{ formula() }}. A mutual insurer will cover any amount from zero to the whole loss, and collects {{ cents(price) }} per dollar insured in good and bad years alike.

      Find the amount that <name> should insure.
      {% else %}
      The elasticity of marginal utility with respect to spending is constant at {{ -aversion }}. A mutual insurer collects {{ quote }}, in good and bad years alike,
      for full coverage of the loss from a bloom, and proportionally less for partial coverage.

      Find the percentage of the loss that <name> should insure.
      {% endif %}
  - number: 5
    domain: travel
    role: instructor
    words: {states: [in a snowy winter, in a warm winter]}
    ranges: {income: [40000, 68000, 1000], lost: [0.45, 0.7, 0.01]}
    setup: |
      <Name> <works> at a ski resort and will make {{ high }} this year if the winter is snowy.
      {% if level == 2 %}
      That figure drops by {{ loss|money }}
      {% else %}
      That figure drops to {{ low }}
      {% endif %}
      if the winter is warm, which happens with probability {{ chance|percent }}. <He> <has> nothing else to draw on and <puts> nothing aside.
      {% if level == 1 %}
      A prediction market lists a warm-winter share at {{ cents(price) }} and a snowy-winter share at {{ cents(1 - price) }}. Each share pays a dollar if that kind of winter occurs.
      Traders may buy shares or sell them short without limit, and all payments are made in the spring. <Name> <wants> to maximize the expectation of {{ formula() }}, where c is the year's consumption.

      How much should <name> plan to consume {{ state }}?
      {% elif level == 2 %}
      The resort offers its staff an optional payment after a warm winter, in any amount from zero up to the drop in earnings. For each dollar of that payment, it withholds {{ cents(price) }} from wages, snow or no snow.
      <Name> <wants> to maximize the expectation of {{ formula() }}, where c is the year's consumption.

      What payment, if any, should <name> sign up for?
      {% else %}
      The resort offers its staff an insurance plan. Full enrollment makes up the entire drop in earnings and costs {{ quote }}, withheld from wages, snow or no snow. Staff may enroll at any percentage,
      which scales both the cost and the benefit. <Name> <wants> to maximize expected utility from consumption, and <has> a constant coefficient of relative risk aversion equal to {{ aversion }}.

      At what percentage should <name> enroll?
      {% endif %}
  - number: 6
    domain: travel
    words: {states: [if no hurricane comes, if a hurricane strikes]}
    ranges: {income: [64000, 140000, 1000], price: [0.14, 0.22, 0.01]}
    setup: |
      The owner of an island guesthouse has no other income and consumes all of the guesthouse's annual profit, normally {{ high }}. The probability that a hurricane strikes this year is {{ chance|percent }}, and
      {% if level == 2 %}
      canceled bookings would then lower the profit by {{ loss|money }}.
      {% else %}
      canceled bookings would then lower the profit to {{ low }}.
      {% endif %}
      {% if level == 1 %}
      A bank deals in two Arrow securities. The first pays one dollar only if a hurricane strikes, and the second pays one dollar only if none does. The bank will buy or sell the first at {{ cents(price) }} and the second at
      {{ cents(1 - price) }}. The owner chooses a portfolio with a net cost of zero to maximize expected utility. The utility of consumption c is {{ formula() }}.

      What is the owner's consumption {{ state }}?
      {% elif level == 2 %}
      Business interruption insurance costs {{ price|percent }} of the insured amount, and the premium comes out of profit with or without a hurricane. A hurricane triggers payment of
      the whole insured amount, which can be anything from $0 to the lost profit. The owner is an expected-utility maximizer whose utility of consumption c is {{ formula() }}.

      What insured amount should the owner select?
      {% else %}
      Business interruption insurance that reimburses 100% of the lost profit is priced at {{ quote }}. The premium comes out of profit with or without a hurricane. Lower reimbursement rates
      are priced proportionally. The owner is an expected-utility maximizer with isoelastic (CRRA) utility of consumption and a relative risk aversion of {{ aversion }}.

      What reimbursement rate should the owner select?
      {% endif %}
  - number: 7
    domain: labor
    role: dancer
    words: {states: [if the show stays open, if the show closes early]}
    ranges: {income: [52000, 92000, 1000], price: [0.2, 0.34, 0.01]}
    setup: |
      <Name> <has> been cast in a musical and will earn {{ high }} over the year if the show stays open. The chance that it closes early is {{ chance|percent }}, in which case
      {% if level == 2 %}
      the year's pay will be {{ loss|money }} lower.
      {% else %}
      the year's pay will be just {{ low }}.
      {% endif %}
      Either way, <name> <consumes> the whole year's pay, plus or minus any transfers arranged through the performers' union.
      {% if level == 1 %}
      The union lets members shift any amount of pay between the two outcomes, provided that its total value is unchanged. A dollar due only after an early closing is valued at {{ cents(price) }},
      and a dollar due only after a full run at {{ cents(1 - price) }}. <Name's> goal is the highest expected utility, with {{ formula() }} for consumption c.

      How much should <name> plan to consume {{ state }}?
      {% elif level == 2 %}
      The union pays a lump sum after an early closing. Each member chooses the size of the lump sum, from nothing up to the lost pay, and contributes {{ cents(price) }} for each dollar of it, however the show fares.
      <Name's> goal is the highest expected utility, with {{ formula() }} for consumption c.

      What lump sum should <name> choose?
      {% else %}
      For a contribution of {{ quote }}, due however the show fares, the union replaces all the pay lost to an early closing. A member who pays a fraction of the contribution gets the same fraction of the benefit.
      <Name's> goal is the highest expected utility, and marginal utility is inversely proportional to consumption raised to the power of {{ aversion }}.

      What percentage of the full contribution should <name> pay?
      {% endif %}
  - number: 8
    domain: labor
    role: athlete
    words: {states: [after a healthy season, after a serious injury]}
    ranges: {income: [70000, 160000, 2000], price: [0.14, 0.24, 0.01]}
    setup: |
      <Name> <races> for a professional cycling team and <earns> {{ high }} in salary and prizes in a healthy season. A serious injury, which has a probability of {{ chance|percent }},
      {% if level == 2 %}
      would reduce those earnings by {{ loss|money }}.
      {% else %}
      would reduce those earnings to {{ low }}.
      {% endif %}
      <Name> <consumes> all net income within the year.
      {% if level == 1 %}
      A sports finance firm will exchange the uncertain earnings for any pair of payments, one for each outcome, that has the same total value. The firm values each dollar in the injury outcome at {{ cents(price) }}
      and each dollar in the healthy outcome at {{ cents(1 - price) }}. <Name> <has> expected-utility preferences with {{ formula() }}, where c is dollars consumed.

      What payment should <name> ask to receive {{ state }}?
      {% elif level == 2 %}
      A disability policy costs {{ (price * 100)|money }} per $100 of payout, and the premium is due even if there is a claim. The payout is capped at the earnings lost, and buying no policy is allowed.
      <Name> <has> expected-utility preferences with {{ formula() }}, where c is dollars consumed.

      How large a payout, if any, should <name> buy?
      {% else %}
      A disability policy that replaces all lost earnings costs {{ quote }}, and the premium is due even if there is a claim. Smaller policies cost the same per dollar of payout.
      <Name> <maximizes> expected utility, with constant relative risk aversion of {{ aversion }}.

      What percentage of the lost earnings should <name> insure?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: beekeeper
    words: {states: [if the hives thrive, if the hives collapse]}
    ranges: {income: [42000, 80000, 1000]}
    setup: |
      <Name's> hives will either thrive or, with a probability of {{ chance|percent }}, collapse. <Name> <lives> wholly on the income from honey, which is {{ high }} if the hives thrive and
      {{ low }} if they collapse.
      {% if level == 1 %}
      Contingent claims can be bought and sold freely. A dollar delivered if the hives thrive costs {{ cents(1 - price) }}, and a dollar delivered if they collapse costs {{ cents(price) }}. Utility from consumption c is {{ formula() }},
      and <name> <chooses> the affordable plan with the greatest expected utility.

      Calculate <name's> consumption {{ state }}.
      {% elif level == 2 %}
      Insurance that pays K dollars after a collapse costs {{ price }}K dollars, due in both cases. K can be any amount from 0 to {{ loss }}. Utility from consumption c is {{ formula() }}.

      Calculate the value of K at which <name's> expected utility is greatest.
      {% else %}
      An agent will insure the entire loss for {{ quote }}, due in both cases, or any part of the loss at the same rate. <Name's> utility from consumption has constant relative risk aversion of {{ aversion }}.

      What percentage of the loss should be insured to make <name's> expected utility greatest?
      {% endif %}
  - number: 10
    pool: example
    domain: travel
    words: {states: [when the river runs high, when the river runs low]}
    ranges: {income: [40000, 72000, 1000]}
    setup: |
      A rafting guide takes home {{ high }} in a year when the river runs high and {{ low }} in a year when it runs low. Low water has a probability of {{ chance|percent }}. The guide cannot move money between years.
      {% if level == 1 %}
      Before the snow melts, the guide can buy and sell claims to a dollar in each kind of year. A low-water claim costs {{ cents(price) }} and a high-water claim costs {{ cents(1 - price) }}.
      The guide seeks the largest expected utility, where consuming c gives {{ formula() }}.

      How much does the guide end up consuming {{ state }}?
      {% elif level == 2 %}
      Optional low-water insurance covers any amount from zero up to the difference in income. The premium, charged at either water level, is {{ cents(price) }} for every dollar of coverage.
      The guide seeks the largest expected utility, where consuming c gives {{ formula() }}.

      How much coverage, if any, does the guide purchase?
      {% else %}
      Insuring the whole difference in income costs {{ quote }}, charged at either water level, and partial insurance is priced pro rata.
      The guide seeks the largest expected utility of consumption, and has constant relative risk aversion of {{ aversion }}.

      What percentage of the difference does the guide insure?
      {% endif %}
