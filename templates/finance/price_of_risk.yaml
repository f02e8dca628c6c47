# Money is counted in a `unit` of a thousand or a million dollars. `cases` name the scenarios, from worst to best.
# Each investor can only just afford the venture. With more wealth, the implied relative risk aversion would be too high.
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
    question: Give {{ "the answer" if level == 1 else "the percentage" }} to three significant figures.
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
    role: developer
    words: {unit: 1000000, heading: Housing market, cases: [Weak, Steady, Strong], payoff_name: Net proceeds}
    ranges: {cost: [3.5, 6, 0.1]}
    setup: |
      <Name> <holds> {{ cash(cost) }} in Treasury bills, which yield {{ rate|percent }} a year. That sum is just enough to buy and renovate an
      apartment building, which would be sold a year from now.
      {% if level < 3 %}
      In {{ units }}, the net proceeds of the sale have {{ moments() }}.
      {% else %}
      The net proceeds of the sale depend on the housing market.

      {% include "scenarios" %}

      {% endif %}
      {% if level == 1 %}

      The price of risk is the expected return in excess of the risk-free rate, divided by the standard deviation of the return. What is the price of risk for this project?
      {% else %}
      Funding any share of the project earns that share of the proceeds. Any money not invested in it stays in bills.
      {% if level == 2 %}
      <Name's> utility function is {{ formula() }}, where E and V are the mean and variance of year-end wealth, measured in {{ units }}.
      {% else %}
      <Name's> utility is the mean of year-end wealth minus a fixed multiple of its variance. <He> would give up at most {{ cash(tastes.premium) }}
      of year-end wealth to avoid a fair coin toss that adds or removes {{ cash(tastes.swing) }}.
      {% endif %}

      What share of the project, from 0% to 100%, should <name> fund?
      {% endif %}
  - number: 2
    domain: housing
    words: {unit: 1000000, heading: Zoning decision, cases: [Farming only, Houses, Apartments], payoff_name: Sale price}
    setup: |
      A partnership is raising {{ cash(cost) }} to buy a tract on the edge of town. It will sell the tract in twelve months, after a zoning decision.
      {% if level < 3 %}
      An appraiser estimates that the sale price, in {{ units }}, has {{ moments() }}.
      {% else %}
      An appraiser has drawn up this forecast.

      {% include "scenarios" %}

      {% endif %}
      A family trust has been invited to invest. The trust's assets now earn a riskless {{ rate|percent }} a year, and are just enough to pay for the whole tract.
      {% if level == 1 %}

      The trustees compare investments by the Sharpe ratio, which is the expected excess return per unit of standard deviation. What is the Sharpe ratio of the tract?
      {% else %}
      The trust can supply anything from 0% to 100% of the partnership's capital, and the sale price will be divided pro rata.
      {% if level == 2 %}
      The trustees maximize {{ formula() }}. Here E and V are the mean and variance of the trust's value after the sale, in {{ units }}.
      {% else %}
      The trustees maximize the trust's expected value after the sale, minus a penalty proportional to the variance of its value. They consider an even chance of
      gaining or losing {{ cash(tastes.swing) }} exactly as bad as a certain loss of {{ cash(tastes.premium) }}.
      {% endif %}

      What percentage of the capital should the trust supply?
      {% endif %}
  - number: 3
    domain: energy
    role: manager
    words: {unit: 1000000, heading: Gas prices, cases: [Low, Moderate, High], payoff_name: Payment}
    setup: |
      A gas producer is asking {{ cash(cost) }} today for the coming year's revenue from one of its fields. The buyer will receive the revenue in a single payment one year from now.
      {% if level < 3 %}
      Measured in {{ units }}, that payment has {{ moments() }}.
      {% else %}
      The size of that payment depends on gas prices.

      {% include "scenarios" %}

      {% endif %}
      <Name> <runs> a fund that is just large enough to afford the deal. At present the fund holds only government bonds, which return a sure {{ rate|percent }} over the year.
      {% if level == 1 %}

      Moving money from bonds into the deal raises both the mean and the standard deviation of the fund's year-end value.
      By how many dollars does the mean rise for each additional dollar of standard deviation?
      {% else %}
      The producer will also sell any fraction of the revenue at a proportional price.
      {% if level == 2 %}
      <Name's> mandate is to maximize {{ formula() }}, where E is the mean and V the variance of the fund's year-end value in {{ units }}.
      {% else %}
      <Name's> mandate is to maximize the fund's expected year-end value net of a risk charge, which is a constant times the variance of the year-end value.
      A bet that wins or loses {{ cash(tastes.swing) }} with equal probability would carry a charge of {{ cash(tastes.premium) }}.
      {% endif %}

      What percentage of the revenue, up to 100%, should <name> buy for the fund?
      {% endif %}
  - number: 4
    domain: energy
    words: {unit: 1000000, heading: Power market, cases: [Glut, Normal, Shortage], payoff_name: Payout}
    ranges: {cost: [3.5, 6, 0.1]}
    setup: |
      A small college keeps its reserve of {{ cash(cost) }} on deposit at a guaranteed interest rate of {{ rate|percent }} a year. A wind farm offers the college a contract that costs exactly that amount up front.
      One year later, the contract pays out the farm's revenue from electricity sales.
      {% if level < 3 %}
      According to a consultant, this payout, in {{ units }}, has {{ moments() }}.
      {% else %}
      A consultant sees three possibilities.

      {% include "scenarios" %}

      {% endif %}
      {% if level == 1 %}

      The college wants to know the contract's price of risk: its expected rate of return above the deposit rate, per unit of
      the return's standard deviation. What is that price of risk?
      {% else %}
      The college would pay from its reserve, and can buy all, part or none of the contract, with cost and payout in proportion.
      {% if level == 2 %}
      Its investment committee ranks plans by {{ formula() }}, where E and V are the mean and variance of the year-end reserve, stated in {{ units }}.
      {% else %}
      Its investment committee cares only about the mean and variance of the year-end reserve, and trades one for the other at a constant rate.
      The committee would pay up to {{ cash(tastes.premium) }} out of the year-end reserve to remove a fifty-fifty risk of ending {{ cash(tastes.swing) }} higher or lower.
      {% endif %}

      What percentage of the contract should the college buy?
      {% endif %}
  - number: 5
    domain: agriculture
    role: farmhand
    words: {unit: 1000, heading: Lamb market, cases: [Poor, Fair, Good], payoff_name: Receipts}
    ranges: {cost: [3, 5.5, 0.1]}
    setup: |
      <Name's> entire wealth is {{ cash(cost) }}, held in an insured savings account paying {{ rate|percent }} annually.
      A neighbor needs exactly that amount to buy and feed a small flock of sheep. Whoever puts up the money will get everything that the flock fetches at auction in a year.
      {% if level < 3 %}
      Past auctions suggest that the receipts, in {{ units }}, will have {{ moments() }}.
      {% else %}
      Past auctions suggest the following outcomes.

      {% include "scenarios" %}

      {% endif %}
      {% if level == 1 %}

      Compared with leaving the money in the account, how many extra dollars can <name> expect from financing the flock, per dollar of standard deviation in the receipts?
      {% else %}
      Putting up part of the money earns the same fraction of the receipts.
      {% if level == 2 %}
      <Name> <has> the mean-variance utility function {{ formula() }}, where total wealth a year from now, in {{ units }}, has mean E and variance V.
      {% else %}
      <Name's> utility is the expected value of total wealth a year from now, less an amount proportional to the variance of that wealth.
      Equal odds of ending up {{ cash(tastes.swing) }} richer or poorer are just as bad for <name_obj> as losing {{ cash(tastes.premium) }} for sure.
      {% endif %}

      What percentage of the money, from 0% to 100%, should <name> put up?
      {% endif %}
  - number: 6
    domain: agriculture
    role: sommelier
    words: {unit: 1000, heading: Reviews, cases: [Disappointing, Sound, Outstanding], payoff_name: Resale value}
    ranges: {cost: [3.5, 6, 0.1]}
    setup: |
      A vineyard sells its new wine at {{ cash(cost) }} a barrel, storage included. <Name> <is> thinking of buying some now and reselling it a year from today, once it has been reviewed.
      {% if level < 3 %}
      Expressed in {{ units }}, a barrel's resale value has {{ moments() }}.
      {% else %}
      A barrel's resale value will depend on the reviews.

      {% include "scenarios" %}

      {% endif %}
      <Name's> total savings are just enough for one barrel. Any money not spent on wine will go into a one-year certificate of deposit paying {{ rate|percent }}.
      The vineyard sells any fraction of a barrel at the same price per liter, and allows at most one barrel per customer.
      {% if level == 1 %}

      Each fraction that <name> could buy gives an expected return on total savings and a standard deviation of that return. These combinations form a budget line.
      With the expected return on the vertical axis, what is the slope of this line?
      {% else %}
      {% if level == 2 %}
      <Name's> utility is {{ formula() }}, where E and V are the mean and variance of wealth a year from today, in {{ units }}.
      {% else %}
      <Name's> utility is linear in the mean and variance of wealth a year from today. On that date, a sure payment of
      {{ cash(tastes.premium) }} would exactly compensate <him> for an even chance of winning or losing {{ cash(tastes.swing) }}.
      {% endif %}

      What percentage of a barrel should <name> order?
      {% endif %}
  - number: 7
    domain: entertainment
    role: promoter
    words: {unit: 1000000, heading: Ticket sales, cases: [Slow, Solid, Sold out], payoff_name: Payout}
    ranges: {cost: [2.5, 4.5, 0.1]}
    setup: |
      A band needs an advance of {{ cash(cost) }} to put its next tour on the road. In return, it offers a single payout when the tour's books close, one year later.
      {% if level < 3 %}
      Judging by similar tours, the payout in {{ units }} has {{ moments() }}.
      {% else %}
      The payout will be one of three amounts, depending on ticket sales.

      {% include "scenarios" %}

      {% endif %}
      <Name> <owns> a company with just enough cash to cover the advance. The cash otherwise earns {{ rate|percent }} for the year without risk.
      {% if level == 1 %}

      What is the ratio of the deal's risk premium (its expected return minus the return on cash) to the standard deviation of its return?
      {% else %}
      The company may finance any portion of the advance, for the same portion of the payout.
      {% if level == 2 %}
      <Name> <maximizes> {{ formula() }}, where the company's year-end cash, counted in {{ units }}, has mean E and variance V.
      {% else %}
      <Name> <maximizes> the company's expected year-end cash, less a fixed deduction per unit of variance. For a venture that is equally likely
      to make or lose {{ cash(tastes.swing) }}, the deduction would be {{ cash(tastes.premium) }}.
      {% endif %}

      What percentage of the advance, at most 100%, should the company finance?
      {% endif %}
  - number: 8
    domain: entertainment
    role: teacher
    words: {unit: 1000, heading: Audience, cases: [Thin, Decent, Packed], payoff_name: Takings}
    ranges: {cost: [2.5, 4.5, 0.1]}
    setup: |
      A small festival play has a budget of {{ cash(cost) }}, which must be raised now. A year later, the box-office takings will be divided among the backers in proportion to their contributions.
      {% if level < 3 %}
      The takings, in {{ units }}, have {{ moments() }}.
      {% else %}
      The takings depend on the size of the audience.

      {% include "scenarios" %}

      {% endif %}
      <Name's> only asset is a nest egg that would just cover the play's budget. The nest egg earns a risk-free {{ rate|percent }} a year at a credit union.
      {% if level == 1 %}

      Treating the play as an investment, <name> <subtracts> the credit union's rate from the expected rate of return and <divides> the difference by the return's standard deviation.
      What is the resulting ratio?
      {% else %}
      Backing the play would be purely an investment.
      {% if level == 2 %}
      <Name's> utility is {{ formula() }}, where total wealth after the takings are divided, in {{ units }}, has expected value E and variance V.
      {% else %}
      <Name> <maximizes> the certainty equivalent of total wealth after the takings are divided. This equals the mean of wealth minus a risk premium proportional to its variance.
      The risk premium is {{ cash(tastes.premium) }} when the only risk is a toss-up between gaining and losing {{ cash(tastes.swing) }}.
      {% endif %}

      What percentage of the budget, up to all of it, should <name> contribute?
      {% endif %}
  - number: 9
    pool: example
    domain: trade
    role: merchant
    words: {unit: 1000000, heading: Next harvest, cases: [Bumper, Average, Failed], payoff_name: Value}
    ranges: {cost: [3.5, 6, 0.1]}
    setup: |
      A shipment of cocoa can be bought and stored for a year at a total cost of {{ cash(cost) }}, paid today.
      {% if level < 3 %}
      The cocoa's value when the year is up, in {{ units }}, has {{ moments() }}.
      {% else %}
      The cocoa's value when the year is up depends on the next harvest.

      {% include "scenarios" %}

      {% endif %}
      <Name> <has> just enough capital to buy the shipment, and the only alternative is to lend the capital at the risk-free annual rate of {{ rate|percent }}.
      {% if level == 1 %}

      Compute the price of risk on the cocoa, meaning its expected excess return divided by the standard deviation of its return.
      {% else %}
      Any part of the shipment can be had at a proportional cost.
      {% if level == 2 %}
      <Name's> objective is to maximize {{ formula() }}, where year-end wealth, in {{ units }}, has mean E and variance V.
      {% else %}
      <Name> <maximizes> the mean of year-end wealth minus a constant times its variance, and <is> indifferent between losing {{ cash(tastes.premium) }} and
      tossing a fair coin to win or lose {{ cash(tastes.swing) }}.
      {% endif %}

      What percentage of the shipment should <name> buy?
      {% endif %}
  - number: 10
    pool: example
    domain: hobbies
    words: {unit: 1000, heading: Bidding, cases: [Quiet, Ordinary, Fierce], payoff_name: Selling price}
    setup: |
      A motorcycle club plans to spend {{ cash(cost) }} today on an old bike and parts, and to auction the restored machine in a year.
      {% if level < 3 %}
      The selling price, in {{ units }}, has {{ moments() }}.
      {% else %}
      The treasurer has tabulated the possible selling prices.

      {% include "scenarios" %}

      {% endif %}
      One member has just enough for the whole bill in a bank account that safely earns {{ rate|percent }} per year. By paying it all, this member would receive the whole selling price.
      {% if level == 1 %}

      Relative to the bank account, what Sharpe ratio (mean excess return divided by standard deviation) does the restoration offer this member?
      {% else %}
      Paying a smaller percentage of the bill buys that percentage of the selling price. The member has no other investments.
      {% if level == 2 %}
      The member's utility function is {{ formula() }}, where wealth after the auction, in {{ units }}, has mean E and variance V.
      {% else %}
      The member's indifference curves between the mean and the variance of wealth after the auction are parallel straight lines.
      For this member, a sure loss of {{ cash(tastes.premium) }} is just as unwelcome as a fifty-fifty gain or loss of {{ cash(tastes.swing) }}.
      {% endif %}

      What percentage of the bill should the member pay?
      {% endif %}
