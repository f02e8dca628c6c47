# Money is counted in a `unit` of a thousand or a million dollars. `cases` name the scenarios, from worst to best.
include: [../micro/_numbers.yaml]
macros:
  cash(amount): "{% if unit > 1000 and amount >= 1 %}${{ amount|number }} million{% else %}{{ (amount * unit)|money }}{% endif %}"
  units: "{{ 'millions' if unit > 1000 else 'thousands' }} of dollars"
  moments(): >-
    a mean of {{ payoff.mean|number }} and a {{ 'variance' if payoff.is_variance else 'standard deviation' }} of {{ payoff.risk|number }}
  formula(): U = E - {{ tastes|number }}V
  as_percent(chance): "{{ chance|percent }}"
  as_amount(amount): "{{ amount }}{{ '.0' if amount.denominator == 1 else '' }}"
fragments:
  scenarios: |
    {{ table([heading, "Probability", payoff_name ~ " (" ~ units ~ ")"], zip(cases, payoff.chances|each(as_percent), payoff.amounts|each(as_amount))) }}

types:
  default:
    question: Give {{ "a number" if level == 1 else "the percentage" }} to three significant figures.
    option: "{{ option|sig if level == 1 else option|sig|percent }}"
    explanation: |
      Count money in {{ units }}.
      {% if level == 3 %}
      The scenarios have a mean of {{ payoff.mean|about }} and a variance of {{ roughly(payoff.variance) }}. The coin toss has a mean of zero and a
      variance of {{ tastes.swing }}^2, so each unit of variance costs {{ tastes.premium }} / {{ tastes.swing }}^2 {{ weight|equals }} {{ weight|about }}.
      {% elif level == 1 and payoff.is_variance %}
      The standard deviation is the square root of {{ payoff.risk }}, which is {{ roughly(deviation) }}.
      {% elif level == 2 and not payoff.is_variance %}
      The variance is {{ payoff.risk }}^2 = {{ payoff.variance }}.
      {% endif %}
      The expected payoff exceeds that of the safe asset by {{ payoff.mean|about }} - {{ cost }} × {{ 1 + rate }} {{ gain|equals }} {{ gain|about }}.
      {% if level == 1 %}
      Per unit of standard deviation, that is {{ gain|about }} / {{ deviation|about }}, which rounds to {{ answer }}.
      {% else %}
      A share s adds {{ gain|about }}s to the mean of wealth and gives it a variance of {{ payoff.variance|about }}s^2. Utility peaks at
      s = {{ gain|about }} / (2 × {{ weight|about }} × {{ payoff.variance|about }}) {{ unlimited|equals }} {{ unlimited|about }}.
      {% if unlimited > 1 %}
      That is more than the whole, so the best share is {{ answer }}.
      {% else %}
      The best share is {{ answer }}.
      {% endif %}
      {% endif %}

defaults:
  ranges: {cost: [2.5, 5, 0.1], rate: [0.02, 0.045, 0.005]}

stories:
  - number: 1
    domain: housing
    role: property investor
    words: {unit: 1000000, heading: Housing market, cases: [Weak, Steady, Strong], payoff_name: Net proceeds}
    ranges: {cost: [3.5, 6, 0.1]}
    setup: |
      <Name> <has> {{ cash(cost) }} in Treasury bills, which yield {{ rate|percent }} a year. That is just enough to buy and renovate an
      apartment building that would be sold a year from now.
      {% if level < 3 %}
      In {{ units }}, the net proceeds of the sale have {{ moments() }}.
      {% else %}
      The net proceeds of the sale depend on the housing market.

      {% include "scenarios" %}

      {% endif %}
      {% if level == 1 %}

      <He> <wants> to know how well the project rewards risk. What is its price of risk, defined as the expected return in excess of the
      bills' yield divided by the standard deviation of the return?
      {% else %}
      <Name> can fund any part of the project for the same part of the proceeds, and keep the rest in bills.
      {% if level == 2 %}
      <His> utility function is {{ formula() }}, where E and V are the mean and the variance of <his> year-end wealth, with wealth in {{ units }}.
      {% else %}
      <He> <values> year-end wealth at its mean less a fixed multiple of its variance, and would give up at most {{ cash(tastes.premium) }}
      to avoid a coin toss that adds or removes {{ cash(tastes.swing) }}.
      {% endif %}

      What share of the project, from 0% to 100%, should <name> fund?
      {% endif %}
  - number: 2
    domain: housing
    words: {unit: 1000000, heading: Zoning decision, cases: [Farming only, Houses, Apartments], payoff_name: Sale price}
    setup: |
      A partnership is raising {{ cash(cost) }} to buy a tract on the edge of town, which it will sell in twelve months, after a zoning decision.
      {% if level < 3 %}
      An appraiser, working in {{ units }}, gives the sale price {{ moments() }}.
      {% else %}
      An appraiser has drawn up this forecast.

      {% include "scenarios" %}

      {% endif %}
      A family trust, whose ample assets all earn a riskless {{ rate|percent }} a year, has been invited to join.
      {% if level == 1 %}

      The trustees compare investments by their Sharpe ratios, or expected excess return per unit of standard deviation. What is the ratio for the tract?
      {% else %}
      It may subscribe for anything up to the whole amount, and the sale price is divided pro rata.
      {% if level == 2 %}
      The trustees maximize {{ formula() }}. Here E is the expected value of the trust after the sale, counted in {{ units }}, and V is the variance of that value.
      {% else %}
      The trustees maximize the trust's expected value after the sale, minus a penalty proportional to the variance. They regard an even chance of
      gaining or losing {{ cash(tastes.swing) }} as exactly as bad as a certain loss of {{ cash(tastes.premium) }}.
      {% endif %}

      How much of the partnership should the trust take?
      {% endif %}
  - number: 3
    domain: energy
    role: portfolio manager
    words: {unit: 1000000, heading: Gas prices, cases: [Low, Moderate, High], payoff_name: Payment}
    setup: |
      A gas producer is asking {{ cash(cost) }} today for the coming year's revenue from one of its fields, to be handed over in a single payment at year-end.
      {% if level < 3 %}
      Measured in {{ units }}, that payment has {{ moments() }}.
      {% else %}
      The size of that payment turns on gas prices.

      {% include "scenarios" %}

      {% endif %}
      <Name> <runs> a fund that could afford the deal. At present it holds only government bonds, returning a sure {{ rate|percent }} over the year.
      {% if level == 1 %}

      Moving money from bonds into the deal raises both the mean and the standard deviation of the fund's year-end value.
      By how many dollars does the mean rise for each dollar of standard deviation?
      {% else %}
      The producer will also sell a fraction of the revenue at a proportional price.
      {% if level == 2 %}
      <Name's> mandate is to make {{ formula() }} as large as possible, with E the mean and V the variance of the fund's closing value in {{ units }}.
      {% else %}
      <Name's> mandate is to maximize the fund's expected closing value net of a risk charge, which is a constant times the variance.
      A fair bet of {{ cash(tastes.swing) }} on the flip of a coin would carry a charge of {{ cash(tastes.premium) }}.
      {% endif %}

      What fraction of the revenue, between none and all, should <name> buy for the fund?
      {% endif %}
  - number: 4
    domain: energy
    words: {unit: 1000000, heading: Power market, cases: [Glut, Normal, Shortage], payoff_name: Settlement}
    ranges: {cost: [3.5, 6, 0.1]}
    setup: |
      A college keeps a large reserve on deposit at a guaranteed {{ rate|percent }} a year. A wind farm offers it a contract that costs {{ cash(cost) }} up front
      and settles one year later for whatever the farm's electricity has sold for.
      {% if level < 3 %}
      The college's consultant reports the settlement in {{ units }}, with {{ moments() }}.
      {% else %}
      The college's consultant sees three possibilities.

      {% include "scenarios" %}

      {% endif %}
      {% if level == 1 %}

      The investment committee asks what price of risk the contract offers: its expected rate of return above the deposit rate, per unit of
      the return's standard deviation. What should the consultant answer?
      {% else %}
      The contract can be scaled down to any size, but not up.
      {% if level == 2 %}
      The investment committee ranks plans by {{ formula() }}, where E is the reserve's expected balance after settlement and V is its variance, the balance being stated in {{ units }}.
      {% else %}
      The investment committee cares only about the mean and variance of the reserve after settlement, and trades one for the other at a constant rate.
      It would pay up to {{ cash(tastes.premium) }} out of that balance to remove a fifty-fifty risk of ending {{ cash(tastes.swing) }} higher or lower.
      {% endif %}

      Which percentage of the full contract is best for the college?
      {% endif %}
  - number: 5
    domain: agriculture
    role: farmhand
    words: {unit: 1000, heading: Lamb market, cases: [Poor, Fair, Good], payoff_name: Receipts}
    ranges: {cost: [3, 5.5, 0.1]}
    setup: |
      A neighbor needs {{ cash(cost) }} to buy and feed a small flock of sheep, and promises the backers everything that the flock fetches at auction in a year.
      {% if level < 3 %}
      Past auctions suggest that the receipts, in {{ units }}, will have {{ moments() }}.
      {% else %}
      Past auctions suggest the following.

      {% include "scenarios" %}

      {% endif %}
      <Name> <has> the {{ cash(cost) }} in an insured savings account paying {{ rate|percent }} annually, and no other investments.
      {% if level == 1 %}

      If <he> <backs> the flock instead of leaving the money in the account, how many extra dollars can <he> expect to end up with per dollar of standard deviation that <he> <takes> on?
      {% else %}
      Backers are paid in proportion to what they put in.
      {% if level == 2 %}
      <Name> <has> mean-variance preferences, {{ formula() }}, over next year's savings in {{ units }}, which have mean E and variance V.
      {% else %}
      To <name_obj>, uncertain savings next year are worth their expected amount less a discount in proportion to their variance.
      Equal odds of being {{ cash(tastes.swing) }} richer or poorer leave <him> as well off as losing {{ cash(tastes.premium) }} for sure.
      {% endif %}

      Free to put up all, some or none of the money, what percentage should <name> provide?
      {% endif %}
  - number: 6
    domain: agriculture
    role: sommelier
    words: {unit: 1000, heading: Critics' verdict, cases: [Disappointing, Sound, Outstanding], payoff_name: Resale value}
    ranges: {cost: [3.5, 6, 0.1]}
    setup: |
      A vineyard sells its new wine by the barrel, at {{ cash(cost) }} with storage included. <Name> <is> thinking of buying now and reselling after the critics taste it, a year from today.
      {% if level < 3 %}
      Expressed in {{ units }}, a barrel's resale value has {{ moments() }}.
      {% else %}
      <He> <rates> a barrel's prospects as follows.

      {% include "scenarios" %}

      {% endif %}
      Whatever <he> <does> not spend on wine goes into a one-year certificate of deposit at {{ rate|percent }}.
      {% if level == 1 %}

      Find the slope of <name's> budget line, with the portfolio's standard deviation of return on the horizontal axis and its expected return on the vertical axis.
      {% else %}
      <He> can afford a barrel, which is the most that the vineyard allows, and may order any fraction of one at the same price per liter.
      {% if level == 2 %}
      Writing E for the expectation and V for the variance of what <he> will have in a year, in {{ units }}, <his> utility is {{ formula() }}.
      {% else %}
      <His> utility is linear in the expectation and the variance of what <he> will have in a year. <He> would need to be paid exactly
      {{ cash(tastes.premium) }} to be willing to stake {{ cash(tastes.swing) }} at even money on a fair coin, with both sums settled at that date.
      {% endif %}

      What percentage of a barrel should <name> order?
      {% endif %}
  - number: 7
    domain: entertainment
    role: concert promoter
    words: {unit: 1000000, heading: Ticket sales, cases: [Slow, Solid, Sold out], payoff_name: Payout}
    ranges: {cost: [2.5, 4.5, 0.1]}
    setup: |
      Putting a band's next tour on the road takes {{ cash(cost) }} in advance. The financiers get a single payout when the books close, one year on.
      {% if level < 3 %}
      Judging by similar tours, the payout in {{ units }} has {{ moments() }}.
      {% else %}
      Judging by similar tours, it will be one of three amounts.

      {% include "scenarios" %}

      {% endif %}
      <Name> could cover the advance from <his> company's cash, all of which otherwise earns {{ rate|percent }} for the year without risk.
      {% if level == 1 %}

      Before signing, <he> <works> out the tour's risk premium over cash and <divides> it by the standard deviation of the tour's return. What ratio should <he> get?
      {% else %}
      <He> may also take just a portion of the deal, for the same portion of the payout.
      {% if level == 2 %}
      <He> <scores> a deal by {{ formula() }}, in which E is the company's expected cash at the close and V its variance, when cash is measured in {{ units }}.
      {% else %}
      <He> <scores> a deal by the company's expected cash at the close, marked down by a set amount per unit of variance. For a deal that is equally likely
      to make or lose {{ cash(tastes.swing) }}, the markdown is {{ cash(tastes.premium) }}.
      {% endif %}

      How large a portion of the tour, at most 100%, should <name> finance?
      {% endif %}
  - number: 8
    domain: entertainment
    role: drama teacher
    words: {unit: 1000, heading: Audiences, cases: [Thin, Decent, Packed], payoff_name: Takings}
    ranges: {cost: [2.5, 4.5, 0.1]}
    setup: |
      A small festival play has a budget of {{ cash(cost) }}, due now. Those who pay for it split the box-office takings, a year later, according to their contributions.
      {% if level < 3 %}
      <Name> <estimates> the takings in {{ units }}, and <arrives> at {{ moments() }}.
      {% else %}
      <Name> <estimates> the takings for each size of audience.

      {% include "scenarios" %}

      {% endif %}
      <His> nest egg is bigger than the budget and grows by a certain {{ rate|percent }} a year at the credit union.
      {% if level == 1 %}

      Viewed purely as an investment, what does the play pay for bearing risk, in percentage points of expected return beyond the credit union's rate
      for each percentage point of standard deviation?
      {% else %}
      <He> <treats> the play purely as an investment.
      {% if level == 2 %}
      If the nest egg a year from now, in {{ units }}, has expected value E and variance V, <he> <gets> utility {{ formula() }}.
      {% else %}
      <His> certainty equivalent for next year's nest egg falls short of the mean by an amount proportional to the variance.
      The shortfall is {{ cash(tastes.premium) }} when the only risk is a toss-up between gaining and losing {{ cash(tastes.swing) }}.
      {% endif %}

      What part of the budget, up to all of it, should <name> contribute?
      {% endif %}
  - number: 9
    pool: example
    domain: trade
    role: merchant
    words: {unit: 1000000, heading: Next harvest, cases: [Bumper, Average, Failed], payoff_name: Value}
    ranges: {cost: [3.5, 6, 0.1]}
    setup: |
      A warehouse full of cocoa can be bought and stored for a year for {{ cash(cost) }}, paid at once.
      {% if level < 3 %}
      Its value when the year is up, in {{ units }}, has {{ moments() }}.
      {% else %}
      Its value when the year is up depends on the next harvest.

      {% include "scenarios" %}

      {% endif %}
      <Name> <has> the capital, and <his> only alternative is lending it at the risk-free annual rate of {{ rate|percent }}.
      {% if level == 1 %}

      Compute the price of risk on the cocoa, meaning expected excess return over standard deviation.
      {% else %}
      Smaller lots cost proportionally less.
      {% if level == 2 %}
      <His> objective is {{ formula() }}, for final capital with mean E and variance V, reckoned in {{ units }}.
      {% else %}
      <His> objective is expected final capital minus some constant times its variance. <He> <is> indifferent between forfeiting {{ cash(tastes.premium) }} and
      tossing a coin to win or lose {{ cash(tastes.swing) }}.
      {% endif %}

      What percentage of the cocoa in the warehouse should <name> buy?
      {% endif %}
  - number: 10
    pool: example
    domain: hobbies
    words: {unit: 1000, heading: Bidding, cases: [Quiet, Ordinary, Fierce], payoff_name: Selling price}
    setup: |
      A motorcycle club plans to spend {{ cash(cost) }} today on an old bike and parts, and to auction the restored machine in a year.
      {% if level < 3 %}
      The selling price, taken in {{ units }}, has {{ moments() }}.
      {% else %}
      The treasurer has tabulated what might happen.

      {% include "scenarios" %}

      {% endif %}
      One member could pay for it all out of a bank account that safely earns {{ rate|percent }} per year.
      {% if level == 1 %}

      Relative to the bank account, what Sharpe ratio (mean excess return divided by standard deviation) does the restoration offer this member?
      {% else %}
      The member has no other investments. Paying a given percentage of the bill, up to 100%, buys that percentage of the selling price.
      {% if level == 2 %}
      The member's preferences are {{ formula() }}, where wealth after the auction, in {{ units }}, has mean E and variance V.
      {% else %}
      The member's indifference curves between the mean and the variance of wealth after the auction are parallel straight lines.
      Being {{ cash(tastes.premium) }} poorer is just as unwelcome as a fifty-fifty gain or loss of {{ cash(tastes.swing) }}.
      {% endif %}

      How much of the bill should the member pay?
      {% endif %}
