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
    question: "{{ 'Give the percentage to one decimal place' if level == 3 else 'Answer to the nearest $100' }}."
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
      {% if price == chance %}
      The price equals the probability of the loss, so it is actuarially fair. Anyone who is risk averse then equalizes the two by covering the whole loss: {{ answer }}.
      {% else %}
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
      {% endif %}

defaults:
  ranges: {price: [0.16, 0.3, 0.01], lost: [0.45, 0.8, 0.01]}

stories:
  - number: 1
    domain: agriculture
    role: wheat farmer
    words: {states: [with normal rain, in a drought]}
    ranges: {income: [56000, 120000, 1000]}
    setup: |
      <Name> <lives> on the year's farm income and <has> no savings. That income is {{ high }} with normal rain,
      {% if level == 2 %}
      but a drought would take {{ loss|money }} off it.
      {% else %}
      but only {{ low }} in a drought.
      {% endif %}
      Forecasters put the chance of drought at {{ chance|percent }}.
      {% if level == 1 %}
      On a weather exchange, <he> can buy or sell any number of two contracts. One costs {{ cents(price) }} and pays $1 in a drought, and the other costs
      {{ cents(1 - price) }} and pays $1 with normal rain. Sales must pay for purchases. <He> <maximizes> expected utility, where consuming c dollars gives utility {{ formula() }}.

      After trading, how much will <name> consume {{ state }}?
      {% elif level == 2 %}
      A crop insurer charges {{ cents(price) }}, rain or no rain, for each dollar that it would pay in a drought. <Name> <maximizes> expected utility,
      where consuming c dollars gives utility {{ formula() }}.

      How many dollars of coverage, from zero up to the size of the loss, should <he> buy?
      {% else %}
      A crop policy that makes up the whole difference costs {{ quote }}, payable out of the year's income, rain or no rain. Any share of the policy is available for that
      share of the premium. <Name> <maximizes> expected utility of consumption, with constant relative risk aversion of {{ aversion }}.

      What share of the policy should <he> buy?
      {% endif %}
  - number: 2
    domain: agriculture
    words: {states: [after a mild spring, after a frost]}
    ranges: {income: [60000, 130000, 1000], price: [0.15, 0.26, 0.01]}
    setup: |
      A family consumes whatever its cherry orchard brings in, net of any financial contracts. A mild spring leaves it {{ high }}.
      With probability {{ chance|percent }}, a frost kills much of the blossom and
      {% if level == 2 %}
      costs the family {{ loss|money }}.
      {% else %}
      leaves it {{ low }}.
      {% endif %}
      {% if level == 1 %}
      Before the season, the growers' cooperative trades dollars in either event, in both directions: a dollar after a frost is priced at {{ cents(price) }} and a dollar
      after a mild spring at {{ cents(1 - price) }}. The family can swap its income for any plan of equal market value, and picks the one with the highest expected value of {{ formula() }}, c being its consumption.

      What does that plan give the family to spend {{ state }}?
      {% elif level == 2 %}
      The growers' cooperative lets the family name any frost payout between nothing and the full damage. Its fee is {{ price|percent }} of the sum named,
      and is owed in either event. The family seeks the highest expected value of {{ formula() }}, c being its consumption in dollars.

      Which payout should the family name?
      {% else %}
      The growers' cooperative would refund all of the frost damage for a fee of {{ quote }}, owed in either event, and prorates the fee for a partial refund.
      The family acts as one expected-utility maximizer whose coefficient of relative risk aversion is {{ aversion }} at every level of consumption.

      What percentage of the damage should the family arrange to have refunded?
      {% endif %}
  - number: 3
    domain: food
    role: crab fisher
    words: {states: [if the season runs in full, if the season is cut short]}
    ranges: {income: [52000, 110000, 1000]}
    setup: |
      There is a probability of {{ chance|percent }} that the state will cut this year's crab season short. <Name> would clear {{ high }} from a full season
      {% if level == 2 %}
      and {{ loss|money }} less from a short one.
      {% else %}
      and {{ low }} from a short one.
      {% endif %}
      <He> can neither borrow nor save.
      {% if level == 1 %}
      A broker buys and sells tickets, settling up when the season ends. A ticket worth $1 if the season is cut short goes for {{ cents(price) }}, and one worth $1 otherwise goes for
      {{ cents(1 - price) }}. <Name's> von Neumann-Morgenstern utility function over consumption is {{ formula() }}.

      With the best position in tickets, what does <name> have to live on {{ state }}?
      {% elif level == 2 %}
      A broker offers closure insurance for any amount that does not exceed the lost earnings. Every $1,000 of benefit carries a nonrefundable premium of {{ (price * 1000)|money }},
      taken from the season's earnings. <Name's> von Neumann-Morgenstern utility function over consumption is {{ formula() }}.

      How large a benefit is best for <name_obj>?
      {% else %}
      A broker quotes a nonrefundable {{ quote }}, taken from the season's earnings, to replace everything lost to an early closure. Replacing a fraction costs that fraction of the quote.
      <Name's> von Neumann-Morgenstern utility function over consumption has a constant Arrow-Pratt measure of relative risk aversion, equal to {{ aversion }}.

      How much of the possible loss is it best for <name_obj> to insure?
      {% endif %}
  - number: 4
    domain: food
    role: oyster grower
    words: {states: [if the bay stays clear, if the algae bloom]}
    ranges: {income: [48000, 96000, 1000], price: [0.15, 0.26, 0.01]}
    setup: |
      Toxic algae bloom in the bay in {{ chance|percent }} of years, with no warning.
      {% if level == 2 %}
      A bloom wipes out {{ loss|money }} of the {{ high }} that <name> otherwise <makes> from oysters.
      {% else %}
      A bloom reduces what <name> <makes> from oysters from {{ high }} to {{ low }}.
      {% endif %}
      <Name> <spends> all that is left each year, and <ranks> risky prospects by expected utility.
      {% if level == 1 %}
      Spending c dollars yields utility {{ formula() }}. Complete markets let <him> sell <his> income in both states and buy consumption with the proceeds, at state prices of
      {{ price }} per dollar if the algae bloom and {{ 1 - price }} per dollar if the bay stays clear.

      Find <name's> optimal spending {{ state }}.
      {% elif level == 2 %}
      Spending c dollars yields utility {{ formula() }}. A shellfish growers' mutual will insure part or all of the loss, and collects {{ cents(price) }} per dollar insured in good and bad years alike.

      Find the sum that <name> should insure, which may be zero.
      {% else %}
      The elasticity of <his> marginal utility with respect to spending is always {{ -aversion }}. A shellfish growers' mutual collects {{ quote }}, in good and bad years alike,
      for complete protection against a bloom, and proportionally less for partial protection.

      Find the percentage of complete protection that <name> should choose.
      {% endif %}
  - number: 5
    domain: travel
    role: ski instructor
    words: {states: [in a snowy winter, in a warm winter]}
    ranges: {income: [40000, 68000, 1000], lost: [0.45, 0.7, 0.01]}
    setup: |
      <Name> will make {{ high }} this year if the winter is snowy.
      {% if level == 2 %}
      That figure drops by {{ loss|money }}
      {% else %}
      That figure drops to {{ low }}
      {% endif %}
      if the winter is warm, which is {{ chance|percent }} likely. <Name> <has> nothing else to draw on and <puts> nothing aside.
      {% if level == 1 %}
      A prediction market lists a warm-winter share at {{ cents(price) }} and a snowy-winter share at {{ cents(1 - price) }}. Each pays a dollar if the winter turns out that way.
      <He> may go long or short without limit, with all payments made in the spring, and <wants> to maximize the expectation of {{ formula() }}, where c is the year's consumption.

      How much should <name> plan to consume {{ state }}?
      {% elif level == 2 %}
      The resort runs a snow guarantee for its staff. Each dollar that it promises to pay after a warm winter means {{ cents(price) }} withheld from wages, whatever the weather,
      and it will promise no more than the drop in earnings. <Name> <wants> to maximize the expectation of {{ formula() }}, where c is the year's consumption.

      What payment, if any, should <name> sign up for?
      {% else %}
      The resort runs a snow guarantee for its staff. For {{ quote }} withheld from wages, whatever the weather, it makes good the entire drop. Staff may enroll at any percentage,
      which scales both amounts. <Name> <wants> to maximize expected utility from consumption, and <his> relative risk aversion is {{ aversion }} however much <he> <consumes>.

      At what percentage should <name> enroll?
      {% endif %}
  - number: 6
    domain: travel
    words: {states: [if no hurricane comes, if a hurricane strikes]}
    ranges: {income: [64000, 140000, 1000], price: [0.14, 0.22, 0.01]}
    setup: |
      The owner of an island guesthouse lives entirely off its annual profit, normally {{ high }}. The risk that a hurricane strikes this year is {{ chance|percent }}, and
      {% if level == 2 %}
      canceled bookings would then lower the profit by {{ loss|money }}.
      {% else %}
      canceled bookings would then lower the profit to {{ low }}.
      {% endif %}
      {% if level == 1 %}
      A bank deals in Arrow securities, each paying one dollar in one state. It will buy or sell the hurricane security at {{ cents(price) }} and the no-hurricane security at
      {{ cents(1 - price) }}. The owner assembles a portfolio with a net cost of zero so as to maximize expected utility, given {{ formula() }} for consumption c.

      What is the owner's consumption {{ state }}?
      {% elif level == 2 %}
      Business interruption insurance is sold at a rate of {{ price|percent }} of the insured amount, and the premium comes out of profit with or without a storm. A storm triggers payment of
      the whole insured amount, which can be anything from $0 to the lost profit. The owner is an expected-utility maximizer with {{ formula() }} for consumption c.

      What insured amount does the owner select?
      {% else %}
      Business interruption insurance that reimburses 100% of the lost profit is priced at {{ quote }}, which comes out of profit with or without a storm. Lower reimbursement rates
      are priced proportionally. The owner has isoelastic (CRRA) utility of consumption, with a risk-aversion coefficient of {{ aversion }}, and maximizes its expected value.

      What reimbursement rate does the owner select?
      {% endif %}
  - number: 7
    domain: labor
    role: dancer
    words: {states: [if the show stays open, if the show closes early]}
    ranges: {income: [52000, 92000, 1000], price: [0.2, 0.34, 0.01]}
    setup: |
      <Name> <has> been cast in a musical and will earn {{ high }} over the year if it stays open. The chance that it closes early is {{ chance|percent }}, in which case
      {% if level == 2 %}
      <he> will be {{ loss|money }} short of that.
      {% else %}
      <he> will earn just {{ low }}.
      {% endif %}
      <His> consumption is <his> pay plus or minus what <he> <arranges> through the performers' union.
      {% if level == 1 %}
      The union lets members shift any amount of pay between the two outcomes, either way. It values a dollar at {{ cents(price) }} if it is due only on an early closing, and at {{ cents(1 - price) }} if it is due only on a full run, and
      a shift must leave the total value unchanged. <Name> <acts> to maximize the expected value of {{ formula() }}, with c standing for consumption.

      What consumption should <name> settle on {{ state }}?
      {% elif level == 2 %}
      The union's fund pays a lump sum on an early closing, and each member chooses its size, from nothing up to the shortfall. Dues are {{ cents(price) }} on each dollar of the lump sum, however the show fares.
      <Name> <acts> to maximize the expected value of {{ formula() }}, with c standing for consumption.

      What lump sum suits <name_obj> best?
      {% else %}
      For dues of {{ quote }}, however the show fares, the union's fund pays the entire shortfall. A member who pays part of the dues gets the same part of the benefit.
      <Name> <acts> to maximize expected utility, and <his> marginal utility is inversely proportional to
      {{ "consumption" if aversion == 1 else "consumption raised to the power of " ~ aversion|number }}.

      What part of the full dues should <name> pay?
      {% endif %}
  - number: 8
    domain: labor
    role: professional cyclist
    words: {states: [after a healthy season, after a serious injury]}
    ranges: {income: [70000, 160000, 2000], price: [0.14, 0.24, 0.01]}
    setup: |
      A healthy season is worth {{ high }} to <name_obj> in salary and prizes. A serious injury, whose likelihood is {{ chance|percent }} no matter what <he> <does>,
      {% if level == 2 %}
      would deprive <him> of {{ loss|money }} of it.
      {% else %}
      would bring that down to {{ low }}.
      {% endif %}
      <He> <consumes> <his> net income within the year.
      {% if level == 1 %}
      A sports finance firm will exchange these uncertain earnings for any pair of payments, one for each outcome, of the same total value. It values each dollar paid after an injury at {{ cents(price) }}
      and each dollar paid after a healthy season at {{ cents(1 - price) }}. <Name> <has> expected-utility preferences with {{ formula() }}, where c is dollars consumed.

      What payment should <name> ask to receive {{ state }}?
      {% elif level == 2 %}
      A disability policy costs {{ (price * 100)|money }} per $100 of payout, and the premium is not waived on a claim. The payout is capped at the earnings lost, and buying none is allowed.
      <Name> <has> expected-utility preferences with {{ formula() }}, where c is dollars consumed.

      How big a payout should <name> contract for?
      {% else %}
      A disability policy restoring all lost earnings costs {{ quote }}, and the premium is not waived on a claim. Smaller policies cost the same per dollar of payout.
      <Name> <has> expected-utility preferences over consumption, displaying a constant degree of relative risk aversion, namely {{ aversion }}.

      What proportion of the lost earnings should <name's> policy restore?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: beekeeper
    words: {states: [if the hives thrive, if the hives collapse]}
    ranges: {income: [42000, 80000, 1000]}
    setup: |
      <Name's> hives will either thrive or, with a probability of {{ chance|percent }}, collapse. <Name> <depends> wholly on the income from honey, which is {{ high }} in the first case and
      {{ low }} in the second.
      {% if level == 1 %}
      Contingent claims trade freely, at {{ cents(1 - price) }} for a dollar in the first case and {{ cents(price) }} for a dollar in the second. Utility from consumption c is {{ formula() }},
      and <he> <chooses> the affordable plan whose expected utility is greatest.

      Calculate <name's> consumption {{ state }}.
      {% elif level == 2 %}
      By paying {{ price }}K in both cases, <he> can secure K dollars in a collapse, for any K from 0 to {{ loss }}. Utility from consumption c is {{ formula() }}.

      Calculate the K at which <name's> expected utility is greatest.
      {% else %}
      An agent would insure the entire gap for {{ quote }}, due in both cases, or a slice of it at the same rate. <Name's> utility from consumption exhibits relative risk aversion fixed at {{ aversion }}.

      Calculate the percentage of the gap that <he> should insure to make expected utility greatest.
      {% endif %}
  - number: 10
    pool: example
    domain: travel
    words: {states: [when the river runs high, when the river runs low]}
    ranges: {income: [40000, 72000, 1000]}
    setup: |
      A rafting guide takes home {{ high }} when the river runs high and {{ low }} when it runs low, as it does {{ chance|percent }} of the time. Nothing carries over between years.
      {% if level == 1 %}
      Before the snow melts, the guide can trade low-water dollars, valued at {{ cents(price) }} each, against high-water dollars, valued at {{ cents(1 - price) }} each.
      The aim is the largest expected utility, with {{ formula() }} from consuming c.

      How much does the guide end up consuming {{ state }}?
      {% elif level == 2 %}
      Low-water insurance is optional and limited to the difference. Its premium, charged at either water level, is {{ cents(price) }} for every dollar of indemnity.
      The guide aims for the largest expected utility, with {{ formula() }} from consuming c.

      How much indemnity does the guide purchase?
      {% else %}
      Insuring the difference fully costs {{ quote }}, charged at either water level, and partial insurance is priced pro rata.
      The guide aims for the largest expected utility of consumption, and has a constant relative risk aversion parameter of {{ aversion }}.

      What percentage of the difference does the guide insure?
      {% endif %}
