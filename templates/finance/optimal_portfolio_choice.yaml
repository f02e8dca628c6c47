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
      Answer to the nearest {{ unit }}: positive to buy, negative to sell, 0 for no trade.
      {% else %}
      Give a percentage to {{ "two decimal places" if level == 1 else "one decimal place" }}.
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
      Stock in the town's bank seldom changes hands and pays no dividend. Its only market maker quotes {{ bid }} bid and {{ ask }} ask, with no commission.
      {% if level < 3 %}
      <Name> <is> thinking of buying some today and selling it in a year, when <he> <expects> the quotes to be {{ later_bid() }} bid and {{ later_ask() }} ask.
      {% if level == 1 %}

      What rate of return can <name> expect on the money that <he> <pays>?
      {% else %}
      Each of those quotes has a standard deviation of {{ risk() }}. The rest of <his> savings will earn a safe {{ rate|percent }}. <His> utility function is {{ formula() }},
      where E and V are the mean and variance of the year's return on all <his> savings, written as a decimal.

      If <he> can neither borrow nor sell short, what share of <his> savings should <name> spend on the stock?
      {% endif %}
      {% else %}
      <Name> <has> inherited {{ held }} shares, and otherwise <holds> only a large savings account that earns a safe {{ rate|percent }} a year.
      <He> <cares> about <his> wealth a year from now, counting each share at its mid-market price, which will have a mean of {{ quoted(value) }} and a standard deviation of {{ risk() }}.
      <He> <values> that wealth at its mean less a fixed multiple of its variance, and a standard deviation of {{ benchmark|money }} bothers <him> as much as a sure loss of {{ charge|money }}.

      How many shares should <name> trade today?
      {% endif %}
  - number: 2
    domain: finance
    ranges: {price: [18, 45, 0.05], risk: [0.14, 0.2, 0.01], units: [8000, 20000, 500]}
    setup: |
      A charity is reviewing a thinly traded closed-end fund that reinvests all of its income. The broker's screen shows a bid of {{ bid }} and an ask of {{ ask }}, and the spread is the only cost of dealing.
      {% if level < 3 %}
      Any shares bought now must be sold in twelve months to pay for a new roof. The forecast for that date is a bid of {{ later_bid() }} and an ask of {{ later_ask() }}.
      {% if level == 1 %}

      If the forecast proves right, what net return will the charity have earned on its outlay?
      {% else %}
      The forecast is unbiased, and its error has a standard deviation of {{ risk() }} a share. Treasury bills yield {{ rate|percent }} over the same period. The board maximizes {{ formula() }},
      with E the expected return on the roof money and V the variance of that return, taking 1% as 0.01.

      What part of the roof money, between 0% and 100%, should go into the fund rather than bills?
      {% endif %}
      {% else %}
      The endowment consists of {{ held }} shares of the fund and plenty of Treasury bills yielding {{ rate|percent }}. In twelve months the auditors will record the shares at the midpoint of the quotes,
      forecast at {{ quoted(value) }} with a standard deviation of {{ risk() }}. The board maximizes the endowment's expected audited value minus a penalty proportional to the variance.
      The penalty is {{ charge|money }} when that value has a standard deviation of {{ benchmark|money }}.

      By how many shares should the charity change its position now, using bills to settle the trade?
      {% endif %}
  - number: 3
    domain: trade
    role: silversmith
    words: {unit: ounce}
    ranges: {price: [24, 40, 0.05], step: [0.005, 0.01, 0.0005], risk: [0.18, 0.26, 0.01]}
    setup: |
      A bullion dealer buys silver at {{ bid }} an ounce and sells it at {{ ask }}. <Name> can store silver in <his> safe for nothing.
      {% if level < 3 %}
      <He> <plans> to buy some as an investment and take it back to the dealer after one year. On average, the dealer will then be buying at {{ later_bid() }} and selling at {{ later_ask() }}.
      {% if level == 1 %}

      Find <name's> expected gain as a percentage of the amount invested.
      {% else %}
      The two prices move together, with a standard deviation of {{ risk() }}. <Name> will divide a fixed sum between silver and a one-year deposit at {{ rate|percent }}, putting a nonnegative amount in each.
      When the rate of return on that sum, in decimal form, has mean E and variance V, <his> utility is {{ formula() }}.

      Find the percentage of the sum that <name> should hand to the dealer.
      {% endif %}
      {% else %}
      <He> <keeps> {{ held }} ounces there as an investment, alongside ample deposits paying {{ rate|percent }} annually. After one year <he> will use whatever silver is in the safe in <his> workshop, where an ounce
      will be worth {{ quoted(value) }} on average, give or take a standard deviation of {{ risk() }}. <His> certainty equivalent for silver and deposits together falls short of their expected worth in proportion
      to the variance: by {{ charge|money }} at a standard deviation of {{ benchmark|money }}.

      Find <name's> best transaction with the dealer today, in ounces.
      {% endif %}
  - number: 4
    domain: trade
    role: whisky collector
    words: {unit: liter}
    ranges: {price: [16, 32, 0.05], step: [0.005, 0.01, 0.0005], risk: [0.13, 0.19, 0.01]}
    setup: |
      An online exchange deals in maturing whisky by the liter, storage included. For the spirit that interests <name_obj>, the best bid is {{ bid }} and the best offer is {{ ask }}.
      Both are good for any quantity, and <he> always <trades> at the posted prices.
      {% if level < 3 %}
      <He> would hold the whisky for exactly a year, and <anticipates> a best bid of {{ later_bid() }} and a best offer of {{ later_ask() }} by then.
      {% if level == 1 %}

      What return does <name> anticipate on the round trip?
      {% else %}
      These are expected values, and either price has a standard deviation of {{ risk() }}. Cash in <his> account earns {{ rate|percent }} a year. The account holds only cash now, and allows no overdrafts or short positions.
      <He> <ranks> portfolios by {{ formula() }}, in which E is the account's expected return as a decimal and V is its variance.

      How much of the account should <name> use to buy whisky?
      {% endif %}
      {% else %}
      <His> account contains {{ held }} liters and a large cash balance earning {{ rate|percent }} a year. In exactly a year a blender will buy all <his> whisky at an index price, whose expected value is {{ quoted(value) }}
      and whose standard deviation is {{ risk() }}. <Name> <trades> off the mean and the variance of the final balance at a constant rate, and would give up {{ charge|money }} of it, but no more,
      to cut its standard deviation from {{ benchmark|money }} to zero.

      What order, in liters, should <name> place on the exchange now?
      {% endif %}
  - number: 5
    domain: environment
    role: portfolio manager
    words: {unit: allowance}
    ranges: {price: [28, 80, 0.05], step: [0.003, 0.007, 0.0005], risk: [0.18, 0.26, 0.01], units: [10000, 40000, 1000]}
    setup: |
      Carbon allowances in a small regional market are quoted at {{ bid }} (bid) and {{ ask }} (ask). They cost nothing to hold.
      {% if level < 3 %}
      <Name> <runs> a new fund that will liquidate everything at the market's quotes one year from today. <His> model projects a mean bid of {{ later_bid() }} and a mean ask of {{ later_ask() }} for that day.
      {% if level == 1 %}

      What expected return, net of the spread, should <name> report to investors for allowances purchased now?
      {% else %}
      The spread is fixed, and the bid's standard deviation is {{ risk() }}. The fund's only other asset is a government note that returns {{ rate|percent }}, and leverage and short sales are prohibited.
      Its objective is {{ formula() }}, for a decimal rate of return with expectation E and variance V.

      What proportion of the fund's capital should <name> commit to allowances?
      {% endif %}
      {% else %}
      <Name> <runs> a fund with {{ held }} allowances and abundant government notes that return {{ rate|percent }} a year. One year from today its allowances will be marked at an auction price, for which <his> model projects
      mean {{ quoted(value) }} and standard deviation {{ risk() }}. <He> <is> judged on the fund's expected value on that day, net of a risk charge that is proportional to the square of its standard deviation.
      A standard deviation of {{ benchmark|money }} incurs a charge of {{ charge|money }}.

      What net purchase of allowances, financed from the notes, is best for <name_obj> today?
      {% endif %}
  - number: 6
    domain: environment
    words: {unit: unit}
    ranges: {price: [40, 95, 0.05], risk: [0.13, 0.18, 0.01], units: [3000, 9000, 100]}
    setup: |
      A forestry trust makes no distributions while its trees grow. Its sponsor issues units at {{ ask }} and redeems them at {{ bid }}.
      {% if level < 3 %}
      A conservation society has a grant that it will not need until next year, when it would redeem any units it had bought. By then the issue price is expected to reach {{ later_ask() }} and the redemption price {{ later_bid() }}.
      {% if level == 1 %}

      By what percentage can the society expect money placed in the trust to grow over the year?
      {% else %}
      Timber markets give both prices a standard deviation of {{ risk() }}. The alternative is a bank account with a guaranteed {{ rate|percent }} for the year. The society's preferences are {{ formula() }}.
      Here E and V denote the mean and the variance of the grant's rate of growth, expressed as a decimal.

      How much of the grant, from none to all of it, should the society place in the trust?
      {% endif %}
      {% else %}
      A conservation society owns {{ held }} units, and has a sizable bank account with a guaranteed {{ rate|percent }} for the year. Next year the trust will be wound up, paying an expected {{ quoted(value) }} per unit;
      the payment's standard deviation is {{ risk() }}. The society's utility is linear in the mean and variance of its assets after the payment.
      It finds a fifty-fifty chance of gaining or losing {{ benchmark|money }} exactly as bad as losing {{ charge|money }} for certain.

      What adjustment to its number of units should the society make with the sponsor now?
      {% endif %}
  - number: 7
    domain: technology
    role: software engineer
    ranges: {price: [20, 60, 0.05], step: [0.005, 0.01, 0.0005], risk: [0.2, 0.26, 0.01]}
    setup: |
      <Name> <works> for a private software company that has never paid dividends. Employees can deal in its shares through a platform, where the ask is currently {{ ask }} and the bid {{ bid }}.
      {% if level < 3 %}
      <Name> <has> just received a bonus, which <he> will need in cash for a down payment in a year. <His> expectation is that the ask will then stand at {{ later_ask() }} and the bid at {{ later_bid() }}.
      {% if level == 1 %}

      Ignoring taxes, what is the expected return from keeping the bonus in company shares until then?
      {% else %}
      <He> <puts> the standard deviation of each at {{ risk() }}. Whatever is not in shares sits in a money market fund at a riskless {{ rate|percent }}. <He> <wants> the highest {{ formula() }},
      where the return on the whole bonus (0.05 for 5%) has expected value E and variance V.

      Ignoring taxes, what fraction of the bonus, from 0% to 100%, belongs in company shares?
      {% endif %}
      {% else %}
      <Name> <owns> {{ held }} shares, and the rest of <his> considerable savings sits in a money market fund at a riskless {{ rate|percent }} a year. The company will be acquired for cash in a year, at a price per share
      that depends on its sales, with expectation {{ quoted(value) }} and standard deviation {{ risk() }}. <Name> <wants> the highest expected savings after the acquisition, less a deduction in proportion to the variance.
      The deduction comes to {{ charge|money }} if the standard deviation is {{ benchmark|money }}.

      Ignoring taxes, what trade should <name> enter on the platform?
      {% endif %}
  - number: 8
    domain: technology
    role: network consultant
    words: {unit: address}
    ranges: {price: [28, 52, 0.05], step: [0.005, 0.01, 0.0005], units: [2000, 8000, 100]}
    setup: |
      Unused internet addresses have become an investment. A broker pays {{ bid }} apiece for them and charges {{ ask }}, in lots of any size, and idle addresses bring neither fees nor rent.
      {% if level < 3 %}
      <Name> <intends> to acquire some and unload them on the same broker a year later, when the broker can be expected to pay {{ later_bid() }} and charge {{ later_ask() }}.
      {% if level == 1 %}

      How high is the expected one-year return on <name's> purchase?
      {% else %}
      The standard deviation of what the broker will pay is {{ risk() }}. <Name> <splits> <his> spare capital between addresses and risk-free bonds yielding {{ rate|percent }}, and cannot be short of either.
      <His> mean-variance utility is {{ formula() }}, with the mean E and the variance V referring to the decimal return on that capital.

      What percentage of the capital is best laid out on addresses?
      {% endif %}
      {% else %}
      <Name> <has> {{ held }} of them, as well as more than enough risk-free bonds, yielding {{ rate|percent }}, to pay for more. A client has agreed to take all that <he> <has> a year later at the going rate, which should average
      {{ quoted(value) }}, subject to a standard deviation of {{ risk() }}. <Name> <has> mean-variance preferences over <his> capital at that point, with a risk premium proportional to variance.
      The premium is {{ charge|money }} for capital whose standard deviation is {{ benchmark|money }}.

      By how many addresses should <name> alter <his> inventory through the broker today?
      {% endif %}
  - number: 9
    pool: example
    domain: finance
    role: retiree
    setup: |
      A small mining stock, on which no dividend is due, has a bid price of {{ bid }} and an ask price of {{ ask }}.
      {% if level < 3 %}
      <Name> <has> a one-year horizon, at the end of which <he> will sell. The expected bid and ask at that time are {{ later_bid() }} and {{ later_ask() }}.
      {% if level == 1 %}

      Compute the expected holding-period return if <he> <buys> now.
      {% else %}
      Each has standard deviation {{ risk() }}, and the risk-free rate is {{ rate|percent }}. Starting from cash, <name> <maximizes> {{ formula() }} over the portfolio's mean return E and variance V, with returns in decimals.

      Compute the optimal percentage of the cash to pay for the stock, with no borrowing or shorting.
      {% endif %}
      {% else %}
      <Name's> portfolio is {{ held }} shares plus a lot of cash at the risk-free annual rate of {{ rate|percent }}. At <his> one-year horizon, shares count at the mid price, whose mean and standard deviation are
      {{ quoted(value) }} and {{ risk() }}. <He> <maximizes> the portfolio's mean value at the horizon minus a constant times its variance, and that second term equals {{ charge|money }} for a standard deviation of {{ benchmark|money }}.

      Compute the optimal change in <name's> shareholding.
      {% endif %}
  - number: 10
    pool: example
    domain: trade
    words: {unit: pound}
    ranges: {price: [14, 28, 0.05], risk: [0.18, 0.26, 0.01], units: [10000, 30000, 1000]}
    setup: |
      A metals merchant bids {{ bid }} a pound for cobalt and asks {{ ask }}, and warehouses it free of charge.
      {% if level < 3 %}
      A speculator would buy from the merchant now and sell back after a year, expecting the merchant to bid {{ later_bid() }} and ask {{ later_ask() }} at that stage.
      {% if level == 1 %}

      What is the speculator's expected profit per dollar spent, in percent?
      {% else %}
      The future bid has standard deviation {{ risk() }}. Money not spent on cobalt is lent safely at {{ rate|percent }}. If profit per dollar of the speculator's budget has mean E and variance V, utility is {{ formula() }}.

      What percentage of the budget, within 0% to 100%, does the speculator spend on cobalt?
      {% endif %}
      {% else %}
      A speculator has {{ held }} pounds in the warehouse, and can borrow or lend at {{ rate|percent }} a year. After a year the metal will go to a battery maker for a price per pound with mean {{ quoted(value) }} and
      standard deviation {{ risk() }}. The speculator discounts expected final wealth by an amount proportional to its variance, taking off {{ charge|money }} where the standard deviation is {{ benchmark|money }}.

      How many pounds does the speculator trade with the merchant at the outset?
      {% endif %}
