# Every story says that income is certain, that income and spending fall at the start of a year, that one rate applies
# to saving and borrowing, and that nothing is held or owed at either end. With a `leap`, `income` is the first year's,
# and it goes up by the `leap` in one year and by a `raise` in the others.
macros:
  dollars(amount): "{{ amount|money }}"
  pay: "{{ incomes|each(dollars)|listing }}"
  span: "{{ (level + 1)|word }}"
  nth: "{{ (asked + 1)|ordinal }}"
  interest: "{{ rate|percent }}"
  symbols: "{{ 'c1 and c2' if level == 1 else 'c1, c2 and c3' }}"
  formula(): >-
    {% if level == 1 %}ln(c1) + {{ discount }} ln(c2){% else %}u(c1) + {{ discount }} u(c2) + {{ discount }}^2 u(c3){% endif %}
  felicity: >-
    {% if level == 2 %}, where u(c) = {{ 'sqrt(c)' if 2 * utility.exponent == 1 else utility.formula('c') if utility.exponent > 0 else '-1/c' if utility.exponent == -1 else '-1/c^' ~ (-utility.exponent)|number }}{% endif %}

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
  ranges: {rate: [0.03, 0.08, 0.005], raise: [1000, 3000, 500]}

stories:
  - number: 1
    domain: labor
    role: apprentice
    ranges: {income: [27000, 38000, 500], leap: [7000, 14000, 500]}
    setup: |
      <Name> <has> signed a {{ span }}-year training contract that guarantees take-home pay of {{ pay }} in successive years.
      Treat each year's pay and spending as falling on the first day of that year. <Name> <starts> with no savings and <intends> to finish the contract with neither savings nor debt.
      A credit union pays {{ interest }} a year on deposits and lends at the same rate.
      {% if level < 3 %}
      There is no borrowing limit. Let {{ symbols }} be spending in the {{ span }} years. <Name> <chooses> spending to maximize {{ formula() }}{{ felicity }}.
      {% else %}
      Just after each year's spending, the loan balance, including interest accrued so far, cannot exceed {{ limit|money }}.
      <Name's> utility in a year is the natural log of that year's spending. <He> <maximizes> the discounted sum of these utilities, with a discount factor of {{ discount }} per year.
      {% endif %}

      How much should <name> spend in the {{ nth }} year?
  - number: 2
    domain: labor
    ranges: {income: [36000, 92000, 1000]}
    setup: |
      A financial planner is drawing up a {{ span }}-year budget for an offshore welder, whose contracts guarantee yearly earnings of {{ pay }} after tax, in that order.
      The planner assumes that all of a year's earnings and consumption pass through the welder's account on January 1. Annual interest of {{ interest }} applies to any balance, positive or negative.
      The account starts at zero and must end at zero.
      {% if level < 3 %}
      In between, it can be overdrawn by any amount. The welder's utility function over yearly consumption, {{ symbols }}, is {{ formula() }}{{ felicity }}.
      {% else %}
      Once each year's consumption is paid for, the overdraft, including interest to date, may not exceed {{ limit|money }}.
      The welder has log utility from each year's consumption and discounts future utility by a factor of {{ discount }} a year.
      {% endif %}

      What consumption in year {{ asked + 1 }} should the planner recommend to maximize the welder's {{ 'total discounted ' if level == 3 else '' }}utility?
  - number: 3
    domain: entertainment
    role: novelist
    ranges: {income: [24000, 75000, 1000]}
    setup: |
      <Name> will live for the next {{ span }} years on a publisher's advance, paid in installments of {{ pay }}, one at the start of each year.
      Each year's consumption is paid for on the day the installment arrives. Any surplus is saved and any shortfall is borrowed, at {{ interest }} annual interest either way.
      <Name> <has> no other money or debts, and <plans> to end the final year with no savings and no debt.
      {% if level < 3 %}
      Borrowing is unlimited. Utility from consuming {{ symbols }} in successive years is {{ formula() }}{{ felicity }}.
      {% else %}
      Total debt, counting accrued interest, may not exceed {{ limit|money }} just after a year's consumption has been paid for.
      Utility is the discounted sum of the logarithms of yearly consumption, with an annual discount factor of {{ discount }}.
      {% endif %}

      Under the plan that maximizes utility, how much will <name> consume in the {{ nth }} year?
  - number: 4
    domain: entertainment
    ranges: {income: [28000, 42000, 500], leap: [7000, 15000, 500]}
    setup: |
      A dancer joins a touring company for {{ span }} annual seasons, with guaranteed pay of {{ pay }}, net of tax. Each season's pay is received, and its consumption is paid for, when the season opens.
      The dancer arrives with no assets or debts and will leave with none. A performers' credit union takes savings and makes loans at a yearly interest rate of {{ interest }}
      {%- if level < 3 %}, with no cap on loans.
      The dancer chooses consumption in the {{ span }} seasons, {{ symbols }}, to maximize {{ formula() }}{{ felicity }}.
      {% else %}. Just after paying for a season's consumption, the dancer may owe at most {{ limit|money }}, counting new borrowing, earlier loans and interest to date.
      The dancer's utility from a season is the logarithm of that season's consumption. The dancer maximizes total discounted utility, and the discount factor is {{ discount }} per season.
      {% endif %}

      How much will the dancer consume in the {{ nth }} season?
  - number: 5
    domain: agriculture
    role: farmer
    ranges: {income: [30000, 88000, 1000]}
    setup: |
      <Name> <grows> timber and <has> a fixed-price contract for the next {{ span }} annual harvests. The harvests will bring in {{ pay }} after costs, each amount paid on the day of its harvest. The first harvest is today.
      At each harvest <name> <pays> for the coming year's consumption. <Name's> bank balance is zero now and must be zero again once the final year's consumption is paid for.
      The bank's interest rate is {{ interest }} a year, for savers and borrowers alike.
      {% if level < 3 %}
      The bank will lend any sum that can be repaid. <Name's> utility from consumption of {{ symbols }} in the {{ span }} years is {{ formula() }}{{ felicity }}.
      {% else %}
      Immediately after each payment for consumption, the debt to the bank, with interest to date, must be {{ limit|money }} or less.
      <Name's> objective is to maximize the discounted sum of log consumption, where the yearly discount factor is {{ discount }}.
      {% endif %}

      How much should <name> spend on consumption at the {{ nth }} harvest?
  - number: 6
    domain: agriculture
    ranges: {income: [26000, 44000, 1000], raise: [2000, 5000, 1000], leap: [10000, 22000, 1000]}
    setup: |
      A family leases a young orchard that will give it yearly incomes of {{ pay }} over the {{ span }} years left on the lease. An economist's model of the family treats these incomes as certain,
      and places each year's income and consumption at the beginning of the year. The family has no initial wealth, and carries no wealth or debt beyond the lease.
      It can save or borrow at an annual interest rate of {{ interest }}
      {%- if level < 3 %}, without limit.
      The family's utility depends on its annual consumption levels, {{ symbols }}, and equals {{ formula() }}{{ felicity }}.
      {% else %}. Its debt just after each year's consumption is capped at {{ limit|money }}. Past interest counts toward the cap, but the coming year's interest does not.
      The family's utility is the discounted sum of log consumption over the lease, and its discount factor is {{ discount }} a year.
      {% endif %}

      If the family maximizes its utility, what consumption does the model predict for year {{ asked + 1 }}?
  - number: 7
    domain: education
    role: researcher
    ranges: {income: [32000, 46000, 500], leap: [7000, 14000, 500]}
    setup: |
      <Name> <has> won a {{ span }}-year fellowship with annual stipends of {{ pay }}, in that order. Each stipend arrives on September 1, and all spending for the academic year takes place on that day.
      <Name> <has> no other resources and <wants> to complete the fellowship owing nothing and with nothing saved. Savings and debts both accrue {{ interest }} interest from one September to the next.
      {% if level < 3 %}
      Loans are available in any amount. With {{ symbols }} denoting spending in the {{ span }} academic years, <name's> utility function is {{ formula() }}{{ felicity }}.
      {% else %}
      The university's loan office limits total debt, including accrued interest, to {{ limit|money }}. Debt is measured each September 1, after that day's spending.
      <Name> <maximizes> a weighted sum of the logs of yearly spending. The first year has a weight of 1, and each later year has {{ discount }} times the weight of the year before.
      {% endif %}

      What is the optimal spending in the fellowship's {{ nth }} year?
  - number: 8
    domain: education
    ranges: {income: [34000, 84000, 1000]}
    setup: |
      A teacher has accepted {{ span }} consecutive one-year postings at schools abroad, with net salaries of {{ pay }}, respectively. Prices are the same at every posting.
      Assume that the teacher receives a year's salary and pays for that year's consumption on arriving at each posting. The teacher's only account has a zero balance before the first posting and must have a zero balance after the last.
      The account earns {{ interest }} per year on savings and charges the same rate on an overdraft.
      {% if level < 3 %}
      The overdraft has no ceiling. Total utility from consuming {{ symbols }} at the postings is {{ formula() }}{{ felicity }}.
      {% else %}
      Just after paying for a year's consumption, the teacher may owe no more than {{ limit|money }}, including interest already charged.
      The teacher has log utility over consumption at each posting, and discounts utility exponentially with a factor of {{ discount }} per year.
      {% endif %}

      What is the utility-maximizing consumption at the {{ nth }} posting?
  - number: 9
    pool: example
    domain: sports
    role: cyclist
    ranges: {income: [30000, 85000, 1000]}
    setup: |
      <Name> <rides> for a team under a deal that guarantees salaries of {{ pay }} in {{ span }} consecutive years. Salary is paid and consumption is bought when a year starts.
      <Name's> net worth is zero today and must be zero when the deal expires. <He> can lend or borrow at {{ interest }}, compounded annually
      {%- if level < 3 %}, and <faces> no credit limit.
      Utility from yearly consumption of {{ symbols }} is given by {{ formula() }}{{ felicity }}.
      {% else %}, but may never be more than {{ limit|money }} in debt, past interest included, immediately after buying a year's consumption.
      Total utility is the sum of each year's log consumption, discounted by the factor {{ discount }} per year.
      {% endif %}

      What is <name's> optimal consumption in year {{ asked + 1 }}?
  - number: 10
    pool: example
    domain: labor
    ranges: {income: [28000, 44000, 1000], raise: [1000, 4000, 1000], leap: [9000, 20000, 1000]}
    setup: |
      A baker's new shop will provide sure incomes of {{ pay }} in its first {{ span }} years. The baker plans for those years alone, beginning and ending without savings or loans.
      Income and personal spending both occur as each year begins. A relative will hold the baker's savings or extend a loan, at {{ interest }} yearly interest in both cases
      {%- if level < 3 %} and in any amount.
      The baker's utility from personal spending of {{ symbols }} in successive years is {{ formula() }}{{ felicity }}.
      {% else %}. The amount owed just after a year's spending, with interest so far, must stay within {{ limit|money }}.
      The baker's utility is the discounted total of the logs of yearly spending, and the annual discount factor is {{ discount }}.
      {% endif %}

      To maximize utility, how much should the baker spend in the {{ nth }} year?
