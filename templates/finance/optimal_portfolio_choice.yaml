# `price` is today's bid for one `unit`. As shares of it, `risk` is the standard deviation a year on, and the spread is
# two or three times `step`. `units` is about the best holding at level 3.
include: [../micro/_numbers.yaml]
macros:
  quoted(amount): "{{ amount|places(2)|money if amount * 100 % 1 == 0 else amount|money }}"
  bid: "{{ quoted(now.bid) }}"
  ask: "{{ quoted(now.ask) }}"
  later_bid(): "{{ quoted(later.bid) }}"
  later_ask(): "{{ quoted(later.ask) }}"
  risk(): "{{ quoted(deviation) }}"
  formula(): U = E - {{ (aversion / 2)|number if aversion != 2 else "" }}V

types:
  default:
    question: |
      {% if level == 3 %}
      Round to the nearest {{ unit }}, with a minus sign for a {{ 'redemption' if unit == 'unit' else 'sale' }} and 0 for no trade.
      {% else %}
      Give the percentage to {{ "two decimal places" if level == 1 else "one decimal place" }}.
      {% endif %}
    option: "{{ option|places(0) if level == 3 else option|places(4 if level == 1 else 3)|percent }}"
    explanation: |
      {% if level < 3 %}
      {% set gain = later.bid / now.ask - 1 %}
      The purchase is made at today's ask and the sale at next year's bid, so the expected return is {{ later_bid() }} / {{ ask }} - 1 {{ gain|equals }} {{ gain|about(5) }}.
      {% if level == 1 %}
      That is {{ answer }}.
      {% else %}
      {% set swing = deviation / now.ask %}
      Its standard deviation is {{ risk() }} / {{ ask }} {{ swing|equals }} {{ swing|about(5) }}. Utility peaks at a share of
      ({{ gain|about(5) }} - {{ rate }}) / (2 × {{ aversion / 2 }} × {{ swing|about(5) }}^2) {{ unlimited|equals }} {{ unlimited|about }}.
      {{ "The best share is" if 0 <= unlimited <= 1 else "That is out of bounds, so the best share is" }} {{ answer }}.
      {% endif %}
      {% else %}
      A holding of n gives year-end wealth a standard deviation of {{ deviation }}n, which costs {{ charge }} × ({{ deviation }}n / {{ benchmark }})^2.
      Trading at a price p changes expected wealth by {{ value }} - {{ 1 + rate }}p for each {{ unit }} added. The marginal gain equals the marginal cost at
      n = ({{ value }} - {{ 1 + rate }}p) × {{ benchmark }}^2 / (2 × {{ charge }} × {{ deviation }}^2). So it pays to buy at the ask of {{ ask }} up to a holding of about
      {{ floor|places(1) }}, and to sell at the bid of {{ bid }} down to about {{ ceiling|places(1) }}. The present holding of {{ held }} lies
      {{ "below" if held < floor else "above" if held > ceiling else "within" }} that range, so the best trade is {{ answer }}.
      {% endif %}

defaults:
  words: {unit: share}
  ranges:
    price: [24, 70, 0.05]
    step: [0.004, 0.009, 0.0005]
    risk: [0.15, 0.24, 0.01]
    rate: [0.02, 0.045, 0.005]
    units: [1200, 4000, 100]

stories:
  - number: 1
    domain: finance
    role: dentist
    setup: |
      Stock in a small-town bank seldom changes hands and pays no dividend. The only market maker quotes {{ bid }} bid and {{ ask }} ask, with no commission.
      {% if level < 3 %}
      <Name> <is> thinking of buying some of the stock today and selling it in a year, when the quotes are expected to be {{ later_bid() }} bid and {{ later_ask() }} ask.
      {% if level == 1 %}

      What rate of return can <name> expect on this investment?
      {% else %}
      Each future quote has a standard deviation of {{ risk() }}. Savings not spent on the stock will earn a safe {{ rate|percent }} for the year. <Name's> utility function is {{ formula() }},
      where E and V are the mean and variance of the return on total savings, written as a decimal. Borrowing and short selling are not possible.

      What percentage of total savings should <name> spend on the stock?
      {% endif %}
      {% else %}
      <Name> <has> inherited {{ held }} shares, and otherwise <holds> only a large savings account that earns a safe {{ rate|percent }} a year.
      <Name> <cares> about wealth a year from now, with each share valued at that day's mid-market price. That price has a mean of {{ quoted(value) }} and a standard deviation of {{ risk() }}.
      <Name's> utility is the mean of wealth less a fixed multiple of its variance, and a standard deviation of {{ benchmark|money }} in wealth lowers utility as much as a sure loss of {{ charge|money }}.

      How many shares should <name> buy or sell today?
      {% endif %}
  - number: 2
    domain: finance
    ranges: {price: [18, 45, 0.05], risk: [0.14, 0.2, 0.01], units: [8000, 20000, 500]}
    setup: |
      A charity is reviewing a thinly traded closed-end fund that reinvests all of its income. The fund's shares have a bid of {{ bid }} and an ask of {{ ask }}, and the spread is the only cost of trading.
      {% if level < 3 %}
      The charity has a bequest to invest for twelve months, after which it will sell any shares that it has bought. The forecast for that date is a bid of {{ later_bid() }} and an ask of {{ later_ask() }}.
      {% if level == 1 %}

      If the forecast proves right, what net rate of return will the charity earn on shares bought today?
      {% else %}
      The forecast of each quote is unbiased, and its error has a standard deviation of {{ risk() }}. Treasury bills yield {{ rate|percent }} over the same period. The charity maximizes {{ formula() }},
      where E is the mean and V the variance of the return on the bequest, expressed as a decimal.

      What share of the bequest, between 0% and 100%, should go into the fund rather than bills?
      {% endif %}
      {% else %}
      The charity's endowment consists of {{ held }} of these shares and a large deposit earning a risk-free {{ rate|percent }} a year. In twelve months, the shares will be valued at the midpoint of the quotes,
      which has an expected value of {{ quoted(value) }} and a standard deviation of {{ risk() }}. The charity maximizes the mean of the endowment's value on that date minus a penalty proportional to its variance.
      The penalty is {{ charge|money }} when that value has a standard deviation of {{ benchmark|money }}.

      How many shares should the charity buy or sell now?
      {% endif %}
  - number: 3
    domain: trade
    role: pharmacist
    words: {unit: ounce}
    ranges: {price: [24, 40, 0.05], step: [0.005, 0.01, 0.0005], risk: [0.18, 0.26, 0.01]}
    setup: |
      A bullion dealer buys silver at {{ bid }} an ounce and sells it at {{ ask }}. Storage costs nothing.
      {% if level < 3 %}
      <Name> <is> considering buying some silver as an investment and selling it back after one year. The dealer is expected to be buying at {{ later_bid() }} and selling at {{ later_ask() }} by then.
      {% if level == 1 %}

      Find <name's> expected gain as a percentage of the amount invested.
      {% else %}
      The two future prices move together, each with a standard deviation of {{ risk() }}. <Name> will divide a fixed sum between silver and a safe one-year deposit paying {{ rate|percent }}, without borrowing or selling short.
      <Name's> utility is {{ formula() }}, where the rate of return on the whole sum, in decimal form, has mean E and variance V.

      Find the percentage of the sum that <name> should spend on silver.
      {% endif %}
      {% else %}
      <Name's> assets are {{ held }} ounces of silver and ample bank deposits paying a safe {{ rate|percent }} annually. A jeweler has agreed to buy the entire holding of silver in one year, whatever its size, at that day's spot price.
      The spot price has a mean of {{ quoted(value) }} an ounce and a standard deviation of {{ risk() }}. <Name's> certainty equivalent is expected wealth after that sale minus a risk premium proportional
      to the variance of wealth. The risk premium is {{ charge|money }} when wealth has a standard deviation of {{ benchmark|money }}.

      How many ounces should <name> buy from or sell to the dealer today?
      {% endif %}
  - number: 4
    domain: trade
    role: collector
    words: {unit: liter}
    ranges: {price: [16, 32, 0.05], step: [0.005, 0.01, 0.0005], risk: [0.13, 0.19, 0.01]}
    setup: |
      <Name> <has> an account on an online exchange where maturing whisky is traded by the liter, storage included. For one single malt, the best bid is {{ bid }} and the best offer is {{ ask }}.
      All trades take place at the posted quotes, which are good for any quantity.
      {% if level < 3 %}
      <Name> <is> thinking of buying some of this whisky and selling it in exactly a year, when <he> <expects> a best bid of {{ later_bid() }} and a best offer of {{ later_ask() }}.
      {% if level == 1 %}

      What is the expected rate of return from buying now and selling then?
      {% else %}
      Each of these future prices has a standard deviation of {{ risk() }}. The account now holds only cash, which earns {{ rate|percent }} a year, and it allows no overdrafts or short positions.
      <Name> <ranks> portfolios by {{ formula() }}, where E and V are the mean and variance of the account's return, taken as a decimal.

      What percentage of the cash should <name> use to buy this whisky?
      {% endif %}
      {% else %}
      The account contains {{ held }} liters of this whisky and a large cash balance earning {{ rate|percent }} a year. In exactly a year, a blender will buy all the whisky then in the account at an index price, whose expected value is {{ quoted(value) }} a liter
      and whose standard deviation is {{ risk() }}. <Name> <trades> off the mean and the variance of the account's balance after that sale at a constant rate, and would give up at most {{ charge|money }} of that balance
      to cut its standard deviation from {{ benchmark|money }} to zero.

      How many liters should <name> buy or sell on the exchange now?
      {% endif %}
  - number: 5
    domain: environment
    role: manager
    words: {unit: allowance}
    ranges: {price: [28, 80, 0.05], step: [0.003, 0.007, 0.0005], risk: [0.18, 0.26, 0.01], units: [10000, 40000, 1000]}
    setup: |
      Carbon allowances in a small regional market are quoted at {{ bid }} (bid) and {{ ask }} (ask). They cost nothing to hold.
      {% if level < 3 %}
      <Name> <runs> a new fund that will liquidate all of its holdings at the market's quotes one year from today. The fund's model projects a mean bid of {{ later_bid() }} and a mean ask of {{ later_ask() }} for that day.
      {% if level == 1 %}

      What is the fund's expected return, net of the spread, on allowances purchased now?
      {% else %}
      The spread is fixed, and the future bid's standard deviation is {{ risk() }}. The only other investment available is a one-year government note that returns {{ rate|percent }}. Leverage and short sales are prohibited.
      <Name> <maximizes> {{ formula() }}, where E and V are the mean and variance of the fund's return, written as a decimal.

      What percentage of the fund's capital should <name> spend on allowances?
      {% endif %}
      {% else %}
      <Name> <runs> a fund that holds {{ held }} allowances and a large cash balance earning a risk-free {{ rate|percent }} a year. One year from today, the allowances will be valued at the price set in a state auction. That price has
      mean {{ quoted(value) }} and standard deviation {{ risk() }}. <Name> <maximizes> the fund's expected value on that day, net of a risk charge proportional to the variance of the fund's value.
      A standard deviation of {{ benchmark|money }} incurs a charge of {{ charge|money }}.

      How many allowances should the fund buy or sell at the current quotes?
      {% endif %}
  - number: 6
    domain: environment
    words: {unit: unit}
    ranges: {price: [40, 95, 0.05], risk: [0.13, 0.18, 0.01], units: [3000, 9000, 100]}
    setup: |
      A forestry trust makes no distributions while its trees grow. Its sponsor issues units at {{ ask }} each and redeems them at {{ bid }}.
      {% if level < 3 %}
      A conservation society is thinking of investing grant money in the trust and redeeming the units in one year. By that time the issue price is expected to be {{ later_ask() }} and the redemption price {{ later_bid() }}.
      {% if level == 1 %}

      What rate of return can the society expect on money placed in the trust for the year?
      {% else %}
      Because timber values are uncertain, each future price has a standard deviation of {{ risk() }}. The alternative is a bank account paying a guaranteed {{ rate|percent }} interest for the year. The society's utility function is {{ formula() }}.
      Here E and V denote the mean and the variance of the rate of return on the whole grant, expressed as a decimal.

      What percentage of the grant, from none to all of it, should the society place in the trust?
      {% endif %}
      {% else %}
      A conservation society owns {{ held }} units, and has a sizable bank account paying a guaranteed {{ rate|percent }} interest for the year. In one year the trust will be wound up. The final payment per unit
      has an expected value of {{ quoted(value) }}, with a standard deviation of {{ risk() }}. The society's utility is linear in the mean and variance of its assets after the payment.
      The society finds a fifty-fifty chance of gaining or losing {{ benchmark|money }} exactly as bad as losing {{ charge|money }} for certain.

      How many units should the society buy or redeem now?
      {% endif %}
  - number: 7
    domain: technology
    role: engineer
    ranges: {price: [20, 60, 0.05], step: [0.005, 0.01, 0.0005], risk: [0.2, 0.26, 0.01]}
    setup: |
      Shares in a private software company pay no dividends. They trade on a platform where the ask is currently {{ ask }} and the bid is {{ bid }}.
      {% if level < 3 %}
      <Name> <has> just received a bonus and will invest it for one year, selling any shares at the end. The ask is then expected to stand at {{ later_ask() }} and the bid at {{ later_bid() }}.
      {% if level == 1 %}

      Ignoring taxes, what is the expected rate of return from investing the bonus in these shares?
      {% else %}
      The standard deviation of each future quote is {{ risk() }}. Any part of the bonus not spent on shares goes into a money market fund at a riskless {{ rate|percent }} a year. <Name's> utility is {{ formula() }},
      where the return on the whole bonus, written as a decimal, has expected value E and variance V.

      Ignoring taxes, what percentage of the bonus, from 0% to 100%, should <name> spend on the shares?
      {% endif %}
      {% else %}
      <Name> <owns> {{ held }} shares and also <has> a large balance in a money market fund, earning a riskless {{ rate|percent }} a year. The company will be acquired for cash in a year. The acquisition price per share
      will depend on the company's sales, and has expectation {{ quoted(value) }} and standard deviation {{ risk() }}. <Name> <maximizes> expected wealth after the acquisition, less a deduction proportional to the variance of wealth.
      The deduction comes to {{ charge|money }} if the standard deviation of wealth is {{ benchmark|money }}.

      Ignoring taxes, how many shares should <name> buy or sell on the platform today?
      {% endif %}
  - number: 8
    domain: technology
    role: consultant
    words: {unit: address}
    ranges: {price: [28, 52, 0.05], step: [0.005, 0.01, 0.0005], units: [2000, 8000, 100]}
    setup: |
      Unused IPv4 internet addresses are traded as an investment. A dealer buys them for {{ bid }} apiece and sells them for {{ ask }}, in any quantity. Idle addresses earn nothing and cost nothing to keep.
      {% if level < 3 %}
      <Name> <is> considering buying some addresses now and selling them back a year later, when the dealer is expected to pay {{ later_bid() }} and charge {{ later_ask() }}.
      {% if level == 1 %}

      What is the expected one-year rate of return on such a purchase?
      {% else %}
      The price that the dealer will pay has a standard deviation of {{ risk() }}. <Name> will split some spare capital between addresses and risk-free bonds yielding {{ rate|percent }} a year, with no short position in either.
      <Name> <has> mean-variance utility {{ formula() }}, where E and V are the mean and variance of the return on that capital, written as a decimal.

      What percentage of the capital should <name> spend on addresses?
      {% endif %}
      {% else %}
      <Name> <owns> {{ held }} addresses and <has> a large bank balance earning a risk-free {{ rate|percent }} a year. A hosting company has agreed to buy all of <name's> addresses a year from now, however many there are, at an index price.
      The index price has an expected value of {{ quoted(value) }} per address and a standard deviation of {{ risk() }}. <Name> <has> mean-variance preferences over total wealth after that sale, with a risk premium proportional to the variance.
      If the standard deviation of total wealth is {{ benchmark|money }}, that premium is {{ charge|money }}.

      How many addresses should <name> buy or sell at today's prices?
      {% endif %}
  - number: 9
    pool: example
    domain: finance
    role: retiree
    setup: |
      A small mining stock, on which no dividend is due, has a bid price of {{ bid }} and an ask price of {{ ask }}.
      {% if level < 3 %}
      <Name> <is> considering buying the stock now and selling it after one year. The expected bid and ask at that time are {{ later_bid() }} and {{ later_ask() }}.
      {% if level == 1 %}

      Compute <name's> expected holding-period return.
      {% else %}
      Each of these future prices has standard deviation {{ risk() }}, and the annual risk-free rate is {{ rate|percent }}. <Name> <starts> with only cash and <maximizes> {{ formula() }}, where the return on total wealth, as a decimal, has mean E and variance V.

      Compute the optimal percentage of the cash to spend on the stock, with no borrowing or shorting.
      {% endif %}
      {% else %}
      <Name's> portfolio consists of {{ held }} shares and ample cash, which earns the risk-free annual rate of {{ rate|percent }}. After one year the shares will be valued at the mid price, whose mean and standard deviation are
      {{ quoted(value) }} and {{ risk() }}. <Name> <maximizes> the mean of the portfolio's value at that time minus a constant times its variance. The second term equals {{ charge|money }} when the portfolio's standard deviation is {{ benchmark|money }}.

      Compute the number of shares that <name> should buy or sell now.
      {% endif %}
  - number: 10
    pool: example
    domain: trade
    words: {unit: pound}
    ranges: {price: [14, 28, 0.05], risk: [0.18, 0.26, 0.01], units: [10000, 30000, 1000]}
    setup: |
      A metals merchant bids {{ bid }} a pound for cobalt and asks {{ ask }}, and stores customers' cobalt free of charge.
      {% if level < 3 %}
      A speculator is considering buying cobalt from the merchant now and selling it back after a year. The merchant is expected to bid {{ later_bid() }} and ask {{ later_ask() }} at that time.
      {% if level == 1 %}

      What is the speculator's expected profit as a percentage of the amount spent?
      {% else %}
      The future bid has standard deviation {{ risk() }}. The speculator has a fixed budget, and lends whatever is not spent on cobalt at a safe {{ rate|percent }} a year. If profit per dollar of the budget has mean E and variance V, the speculator's utility is {{ formula() }}.

      What percentage of the budget, between 0% and 100%, should the speculator spend on cobalt?
      {% endif %}
      {% else %}
      A speculator has {{ held }} pounds in storage, and can borrow or lend at {{ rate|percent }} a year. After a year, a battery maker will buy all of the speculator's cobalt at a price per pound with mean {{ quoted(value) }} and
      standard deviation {{ risk() }}. The speculator maximizes expected final wealth less an amount proportional to the variance of final wealth. That amount is {{ charge|money }} when the standard deviation is {{ benchmark|money }}.

      How many pounds should the speculator buy from or sell to the merchant now?
      {% endif %}
