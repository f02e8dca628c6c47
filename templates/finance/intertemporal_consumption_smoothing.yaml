# Every story says that income is certain, that income and spending fall at the start of a year, that one rate applies
# to saving and borrowing, and that nothing is held or owed at either end. With a `raise`, `income` is the first year's.
macros:
  dollars(amount): "{{ amount|money }}"
  pay: "{{ incomes|each(dollars)|listing }}"
  span: "{{ (level + 1)|word }}"
  nth: "{{ (asked + 1)|ordinal }}"
  interest: "{{ rate|percent }}"
  symbols: "{{ 'c1 and c2' if level == 1 else 'c1, c2 and c3' }}"
  formula(): >-
    {% if level == 1 %}ln(c1) + {{ discount }} ln(c2){% else %}u(c1) + {{ discount }} u(c2) + {{ discount }}^2 u(c3){% endif %}
  felicity: "{{ 'Here u(c) = ' ~ utility.formula('c') ~ '.' if level == 2 else '' }}"

types:
  default:
    question: Round to the nearest $10.
    option: "{{ option|places(-1)|money }}"
    explanation: |
      {% set start, stop = spell.years.start, spell.years.stop %}
      {% if level == 3 %}Unless the limit binds, the{% else %}The{% endif %} best plan makes a year's marginal utility {{ discount }} × {{ 1 + rate }} times the next year's, so
      consumption changes by a factor of
      {% if level == 2 %}({{ discount }} × {{ 1 + rate }})^{{ 2 if utility.exponent > 0 else '(1/' ~ (1 - utility.exponent)|number ~ ')' }}{% else %}{{ discount }} × {{ 1 + rate }}{% endif %}
      {{ growth|equals }} {{ growth|about(6) }} a year.
      {% if level == 3 and spell.years.start == 0 and stop == 4 %}
      Debt along that path never exceeds {{ limit|money }}, so the limit does not bind.
      {% elif level == 3 %}
      Following that path throughout would take debt past {{ limit|money }}. The best plan is at the limit after
      {% for each_spell in spells[:-1] %}{{ '' if loop.first else ' and ' }}year {{ each_spell.years.stop }}{% endfor %}, so years {{ start + 1 }} {{ 'and' if stop - start == 2 else 'to' }} {{ stop }} share one budget.
      {% endif %}
      Valued in year {{ start + 1 }}, the money available is
      {% for year in spell.years %}{{ '' if loop.first else ' + ' }}{{ incomes[year]|money }}{{ '' if loop.first else '/' ~ (1 + rate)|number }}{{ '^' ~ loop.index0 if loop.index0 > 1 else '' }}{% endfor -%}
      {% if start %} - {{ limit|money }} × {{ 1 + rate }}{% endif -%}
      {% if stop <= level %} + {{ limit|money }}/{{ 1 + rate }}{{ '^' ~ (stop - start - 1) if stop - start > 2 else '' }}{% endif %} ≈ {{ spell.wealth|places(0)|money }}.
      The consumption of those years costs
      1{% for later in range(1, stop - start) %} + {{ ((growth / (1 + rate)) ** later)|about(6) }}{% endfor %} {{ weight|equals }} {{ weight|about(6) }}
      times that of year {{ start + 1 }}, which is therefore about {{ (spell.wealth / weight)|places(0)|money }}.
      {% if asked > start %}
      Multiplying by {{ growth|about(6) }}{{ '^' ~ (asked - start) if asked - start > 1 else '' }} gives year {{ asked + 1 }}'s, which rounds to {{ answer }}.
      {% else %}
      That rounds to {{ answer }}.
      {% endif %}

defaults:
  ranges: {rate: [0.03, 0.08, 0.005]}

stories:
  - number: 1
    domain: labor
    role: apprentice electrician
    ranges: {income: [27000, 38000, 500], raise: [4000, 9000, 500]}
    setup: |
      <Name> <has> signed a {{ span }}-year training contract that guarantees take-home pay of {{ pay }} in successive years.
      Treat each year's pay and spending as falling on the first day of that year. Starting with no savings, <he> <intends> to finish the contract with neither savings nor debt.
      A credit union pays {{ interest }} a year on deposits and lends at the same rate.
      {% if level < 3 %}
      It will lend whatever <he> can repay. <Name> <maximizes> {{ formula() }}, where {{ symbols }} are <his> spending in each year. {{ felicity }}
      {% else %}
      It won't let <his> loan balance exceed {{ limit|money }} just after any year's spending, before that year's interest is added.
      <His> utility in a year is the natural log of that year's spending, and <he> <maximizes> total utility, giving each year {{ discount }} times the weight of the year before.
      {% endif %}

      How much should <name> spend in the {{ nth }} year?
  - number: 2
    domain: labor
    ranges: {income: [36000, 92000, 1000]}
    setup: |
      A financial planner is drawing up a {{ span }}-year budget for an offshore welder, whose booked jobs will bring in {{ pay }} after tax, in that order.
      The planner dates all of a year's earnings and consumption to January 1, and applies {{ interest }} annual interest to any balance, positive or negative.
      The client's account opens at zero and must close at zero.
      {% if level < 3 %}
      In between, it can be overdrawn by any amount. With {{ symbols }} for yearly consumption, the client's utility function is {{ formula() }}. {{ felicity }}
      {% else %}
      In between, the overdraft left by each January's transactions can be at most {{ limit|money }}; interest accruing later in the year doesn't count until the next January.
      The client has logarithmic utility from yearly consumption, added up over the years with a discount factor of {{ discount }} per year.
      {% endif %}

      What consumption should the planner recommend for year {{ asked + 1 }}?
  - number: 3
    domain: entertainment
    role: novelist
    ranges: {income: [24000, 75000, 1000]}
    setup: |
      <Name> will live for the next {{ span }} years on a publisher's advance, paid in installments of {{ pay }} as each year begins.
      On receiving an installment, <he> <sets> aside that year's living expenses and <banks> the rest or <borrows> the shortfall, at {{ interest }} a year either way.
      <Name> <has> no other money, and <plans> to have used it all and repaid every loan by the final year.
      {% if level < 3 %}
      Credit is otherwise unrestricted. <His> preferences over the years' living expenses, {{ symbols }}, are represented by {{ formula() }}. {{ felicity }}
      {% else %}
      When <he> <borrows>, the new loan plus what <he> already <owes> cannot top {{ limit|money }}.
      <He> <judges> a plan by the discounted sum of the logarithms of <his> yearly living expenses, with an annual discount factor of {{ discount }}.
      {% endif %}

      Under the best plan, what are <name's> living expenses in the {{ nth }} year?
  - number: 4
    domain: entertainment
    ranges: {income: [28000, 42000, 500], raise: [4000, 10000, 500]}
    setup: |
      A dancer joins a touring company for {{ span }} years, with annual pay that steps up on a fixed scale: {{ pay }}, net of tax. The dancer arrives with no assets, is paid and spends at the opening of each annual season,
      and will leave owing nothing and owning nothing. A performers' fund takes savings and makes loans at a yearly rate of {{ interest }}
      {%- if level < 3 %}, with no cap on loans.
      The dancer chooses consumption in the {{ span }} seasons, {{ symbols }}, to make {{ formula() }} as large as possible. {{ felicity }}
      {% else %}, but no member may go into a season owing it more than {{ limit|money }}, counting that season's new borrowing.
      The dancer's satisfaction from a season is the logarithm of consumption in it. The aim is the highest total satisfaction, where a season counts {{ discount|percent }} as much as the preceding one.
      {% endif %}

      How much will the dancer consume in the {{ nth }} season?
  - number: 5
    domain: agriculture
    role: tree farmer
    ranges: {income: [30000, 88000, 1000]}
    setup: |
      <Name> <has> sold the timber from <his> next {{ span }} annual harvests at fixed prices, for net receipts of {{ pay }} respectively. The first harvest is today.
      At each harvest <he> <pays> for the coming year's household consumption. The farm bank's rate is {{ interest }} from one harvest to the next, for savers and borrowers alike.
      <Name> <starts> with an empty account and <means> to leave it empty after the last of these harvests.
      {% if level < 3 %}
      The bank will advance any sum that the timber can repay. <Name's> objective is {{ formula() }}, where {{ symbols }} are the amounts spent on consumption at the harvests. {{ felicity }}
      {% else %}
      The most that <he> may owe on walking out of the bank at any harvest is {{ limit|money }}.
      <Name's> objective is the sum of each year's log consumption, with each term discounted by a factor of {{ discount }} for every year of waiting.
      {% endif %}

      How much should go to consumption at the {{ nth }} harvest?
  - number: 6
    domain: agriculture
    ranges: {income: [26000, 44000, 1000], raise: [6000, 16000, 1000]}
    setup: |
      As a young orchard matures, the family that leases it will earn {{ pay }} over the {{ span }} years left on the lease. An extension economist takes these figures as certain,
      and models income and consumption as occurring together once a year. The family has no initial wealth, and carries no wealth or debt beyond the lease.
      It can shift money between years at an annual interest rate of {{ interest }}
      {%- if level < 3 %}, freely in both directions.
      Its welfare is {{ formula() }}, in which {{ symbols }} denote consumption year by year. {{ felicity }}
      {% else %}, but its lender caps the principal carried into the next year, including any debt rolled over with its interest, at {{ limit|money }}.
      Its welfare is additive over time and logarithmic in each year's consumption, and its yearly discount factor is {{ discount }}.
      {% endif %}

      What level of consumption does the model predict for year {{ asked + 1 }} if the family maximizes its welfare?
  - number: 7
    domain: education
    role: researcher
    ranges: {income: [32000, 46000, 500], raise: [4000, 9000, 500]}
    setup: |
      <Name> <has> won a fellowship whose stipend climbs over its {{ span }} years: {{ pay }}. Each stipend is paid in September, when <he> also <commits> <his> outlays for the academic year.
      With no other resources, <he> <wants> to come out exactly even at the end. Savings and debts both grow by {{ interest }} from one September to the next.
      {% if level < 3 %}
      <He> <faces> no borrowing limit, and <ranks> budgets by {{ formula() }}, the yearly outlays being {{ symbols }}. {{ felicity }}
      {% else %}
      The university's loan office limits <his> total debt, measured each September once the outlays are paid, to {{ limit|money }}.
      <Name> <ranks> budgets by a weighted sum of the logs of the yearly outlays. The first year has a weight of 1, and the weight is multiplied by {{ discount }} with each year after it.
      {% endif %}

      What is the optimal outlay for the fellowship's {{ nth }} year?
  - number: 8
    domain: education
    ranges: {income: [34000, 84000, 1000]}
    setup: |
      A teacher has arranged {{ span }} one-year postings at schools abroad, one after another, with net salaries of {{ pay }} respectively. Prices are the same everywhere.
      Assume that a year's salary is received, and its consumption paid for, on arrival at the posting. The teacher sets out with nothing and will return with a zero balance,
      using an account that earns {{ interest }} per year when in credit and charges as much when overdrawn.
      {% if level < 3 %}
      The overdraft has no ceiling. Utility from consuming {{ symbols }} at the postings equals {{ formula() }}. {{ felicity }}
      {% else %}
      The overdraft has a ceiling of {{ limit|money }}, which is checked only right after a year's consumption is paid for.
      The teacher has log utility over consumption at each posting, and adds these utilities up after discounting them exponentially, at a factor of {{ discount }} a year.
      {% endif %}

      Find the utility-maximizing consumption at the {{ nth }} posting.
  - number: 9
    pool: example
    domain: sports
    role: cyclist
    ranges: {income: [30000, 85000, 1000]}
    setup: |
      <Name> <rides> for a team that will pay <him> {{ pay }} over {{ span }} consecutive years. Wages come in and purchases go out when a year starts.
      <His> net worth is zero today and is to be zero when the deal expires. <He> can lend or borrow at {{ interest }}, compounded annually
      {%- if level < 3 %}, without constraint.
      <His> lifetime utility from yearly purchases of {{ symbols }} is {{ formula() }}. {{ felicity }}
      {% else %}, provided that <he> <is> never more than {{ limit|money }} in debt immediately after a year's purchases.
      <His> lifetime utility adds up the log of purchases in every year, with the future discounted by the factor {{ discount }} annually.
      {% endif %}

      What should <name's> purchases come to in year {{ asked + 1 }}?
  - number: 10
    pool: example
    domain: labor
    ranges: {income: [28000, 44000, 1000], raise: [5000, 15000, 1000]}
    setup: |
      A baker opening a shop can count on drawing {{ pay }} from it in its first {{ span }} years, and plans for those years alone, beginning and ending without financial assets or loans.
      Drawings and personal spending take place at the start of each year. A relative will hold the baker's savings or extend a loan, at {{ interest }} yearly interest in both cases
      {%- if level < 3 %} and in any amount.
      The baker's payoff from personal spending of {{ symbols }} is {{ formula() }}. {{ felicity }}
      {% else %}, though the sum outstanding once a year's spending is done must stay within {{ limit|money }}.
      The baker's payoff is the total of the logs of personal spending, each year being worth {{ discount }} of the previous year.
      {% endif %}

      To get the highest payoff, how much should the baker spend in the {{ nth }} year?
