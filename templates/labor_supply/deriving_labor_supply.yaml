# Everything is weekly. Level 2 adds a tax, and level 3 the story's `schedule`: overtime, or a benefit that is withdrawn.
# `time` is about twice a full working week, so that hours of leisure can pass for hours of work.
include: [../micro/_numbers.yaml]
macros:
  formula(): "U(c, l) = {{ tastes.formula(['c', 'l']) }}"
  premium(): "{{ 'double time' if problem.schedule.multiple == 2 else 'time and a half' if problem.schedule.multiple * 2 == 3 else problem.schedule.multiple|number ~ ' times the base rate' }}"
  cents(): "{{ schedule.withdrawal * 100 }} cents"
  line(segment): "c = {{ segment.wage|number }}h {{ segment.intercept|number|signed }}"

types:
  default:
    question: Give the hours to one decimal place.
    option: "{{ option|places(1) }}"
    explanation: |
      {% if level == 3 %}
      With Cobb-Douglas preferences, leisure takes a fixed share s of full income. The past choice gives
      s = {{ tastes.wage }} × {{ time - tastes.hours }}/({{ tastes.wage }} × {{ time }} + {{ tastes.income }}) {{ share|equals }} {{ share|about }}.
      {% else %}
      With Cobb-Douglas preferences, leisure takes a fixed share of full income,
      s = {{ tastes.exponents[1] }}/{{ tastes.exponents[0] + tastes.exponents[1] }} {{ share|equals }} {{ share|about }}.
      {% endif %}
      {% for segment in budget %}
      {% set tangency = segment.tangency(share, time) %}
      {% if level == 1 %}With h hours of work,{% elif loop.first %}For hours h up to the kink at {{ roughly(segment.end) }},{% else %}Beyond the kink,{% endif %}
      consumption is {{ line(segment) }}. The tangency with that line is at
      h = {{ time }} - s({{ time }} {{ segment.intercept|number|signed }}/{{ segment.wage }}) {{ tangency|equals }} {{ tangency|about }}.
      {% if level == 3 %}There, (1 - s) ln(c) + s ln({{ time }} - h) is about {{ segment.log_utility(share, time)|places(4) }}.{% endif %}
      {% endfor %}
      {% if level == 3 %}
      The {{ 'second' if hours > budget[0].end else 'first' }} tangency gives more utility.
      {% elif hours == 0 %}
      Hours cannot be negative: the wage does not exceed the reservation wage of {{ reservation_wage|places(2)|money }}.
      {% elif level == 2 and hours == budget[0].end %}
      Neither tangency lies inside its own segment, so the kink is best.
      {% elif level == 2 %}
      Only the {{ 'second' if hours > budget[0].end else 'first' }} tangency lies on its own segment.
      {% endif %}
      The best choice is {{ answer }} hours.

stories:
  - number: 1
    domain: healthcare
    role: nurse
    words: {schedule: overtime}
    ranges: {time: [72, 84, 2], wage: [32, 44], income: [400, 1200, 50]}
    setup: |
      <Name> <is> joining a hospital's float pool, which pays {{ wage|money }} an hour and lets <him> choose how much to work.
      <He> <receives> {{ income|money }} a week in rental income and <saves> nothing. Sleep and errands leave {{ time }} hours a week to divide between work and leisure.
      {% if level == 2 %}
      The only tax is {{ schedule.rate|percent }} on the part of weekly earnings from the hospital above {{ schedule.allowance|money }}.
      {% elif level == 3 %}
      Hours beyond {{ schedule.threshold }} in a week are paid at {{ premium() }}. Ignore taxes.
      {% else %}
      The wage and the rental income are after tax.
      {% endif %}

      {% if level < 3 %}
      <Name's> utility function is {{ formula() }}, where c is weekly consumption in dollars and l is hours of leisure.
      {% else %}
      <Name's> preferences over consumption and leisure are Cobb-Douglas and have not changed since a previous job, which paid a flat {{ tastes.wage|money }} an hour.
      With the same time available and weekly rental income of {{ tastes.income|money }}, <name> freely chose to work {{ tastes.hours }} hours a week in that job.
      {% endif %}
      How many hours a week should <he> work at the hospital{{ ', if any' if level == 1 else '' }}?
  - number: 2
    domain: healthcare
    words: {schedule: benefit}
    ranges: {time: [66, 84, 2], wage: [15, 21], income: [180, 560, 20]}
    setup: |
      A home care agency lets its aides set their own hours, and it needs to forecast how much one applicant will work at {{ wage|money }} an hour.
      The applicant gets {{ income|money }} a week in family support and saves nothing. Household duties leave {{ time }} hours each week for paid work and leisure.
      {% if level == 1 %}
      No tax is due on the pay or the family support.
      {% elif level == 2 %}
      The family support and the first {{ schedule.allowance|money }} of each week's pay are tax-free, and any further pay is taxed at {{ schedule.rate|percent }}.
      {% else %}
      The applicant also qualifies for a new cash benefit of {{ schedule.full|money }} a week, which shrinks by {{ cents() }} for every dollar of pay until it reaches zero. Nothing is taxed.
      {% endif %}

      {% if level < 3 %}
      Weekly spending of c dollars and l hours of leisure give the applicant utility {{ formula() }}.
      {% else %}
      The applicant has stable Cobb-Douglas preferences over spending and leisure. Before the benefit existed, the applicant had another job at {{ tastes.wage|money }} an hour
      and chose to work {{ tastes.hours }} of the same {{ time }} hours. Family support was then {{ tastes.income|money }} a week.
      {% endif %}
      How many hours a week{{ ', if any,' if level == 1 else '' }} should the agency expect the applicant to work{{ ' now' if level == 3 else '' }}?
  - number: 3
    domain: transportation
    role: veteran
    words: {schedule: overtime}
    ranges: {time: [72, 84, 2], wage: [19, 27], income: [250, 750, 10]}
    setup: |
      <Name> <receives> {{ income|money }} a week in investment income and can drive for an airport shuttle company at {{ wage|money }} an hour, on a schedule of <his> own choosing.
      After sleep and chores, <name> <has> {{ time }} hours a week for driving and leisure. Each week's income is consumed in full.
      {% if level == 2 %}
      Once a week's earnings from driving pass {{ schedule.allowance|money }}, the excess is taxed at {{ schedule.rate|percent }}. No other income is taxed.
      {% elif level == 3 %}
      After the first {{ schedule.threshold }} hours of driving in a week, the company pays {{ premium() }}. Ignore taxes.
      {% else %}
      Ignore taxes.
      {% endif %}

      {% if level < 3 %}
      <Name> <maximizes> the utility function {{ formula() }}, with weekly consumption c measured in dollars and leisure l in hours.
      {% else %}
      <Name> <maximizes> a Cobb-Douglas utility function of consumption and leisure. Some years ago, with the same utility function and the same {{ time }} hours, <he> chose to drive {{ tastes.hours }} hours a week for another company.
      That job paid {{ tastes.wage|money }} an hour with no overtime premium, and <name's> investment income was then {{ tastes.income|money }} a week.
      {% endif %}
      How many hours{{ ', if any,' if level == 1 else '' }} will <name> choose to drive each week{{ ' now' if level == 3 else '' }}?
  - number: 4
    domain: transportation
    words: {schedule: benefit}
    ranges: {time: [64, 84, 2], wage: [16, 23], income: [200, 620, 20]}
    setup: |
      A labor ministry has a model that predicts how much each person in its household survey will work. One respondent can earn {{ wage|money }} an hour as a bicycle courier and is free to work any number of hours, including zero.
      The respondent has a weekly time endowment of {{ time }} hours for work and leisure (net of sleep and personal care), gets {{ income|money }} a week of untaxed nonlabor income, and does not save.
      {% if level == 1 %}
      Earnings are not taxed.
      {% elif level == 2 %}
      The marginal tax rate on earnings is zero up to {{ schedule.allowance|money }} a week and {{ schedule.rate|percent }} above that amount.
      {% else %}
      Earnings are not taxed. A proposed negative income tax would pay the respondent {{ schedule.full|money }} a week minus {{ schedule.withdrawal|percent }} of labor earnings, but never less than zero.
      {% endif %}

      {% if level < 3 %}
      Utility from c dollars of consumption and l hours of leisure per week is {{ formula() }}.
      {% else %}
      Utility is Cobb-Douglas in consumption and leisure. It is calibrated so that, without the proposed payment, the respondent would work {{ tastes.hours }} hours a week if the hourly wage were {{ tastes.wage|money }} and weekly nonlabor income were
      {{ tastes.income|money }}.
      {% endif %}
      What weekly labor supply does the model predict for this respondent{{ ' under the proposal, at the hourly wage of ' ~ wage|money ~ ' and weekly nonlabor income of ' ~ income|money if level == 3 else '' }}?
  - number: 5
    domain: trades
    role: welder
    words: {schedule: overtime}
    ranges: {time: [72, 84, 2], wage: [24, 34], income: [300, 950, 25]}
    setup: |
      A shipyard with a long backlog offers <name_obj> {{ wage|money }} an hour and lets <him> decide how much to work.
      {% if level == 2 %}
      The first {{ schedule.allowance|money }} earned in a week is exempt from income tax, and the rest is taxed at {{ schedule.rate|percent }}.
      {% elif level == 3 %}
      Under the union contract, that rate applies to the first {{ schedule.threshold }} hours of work each week, and further hours earn {{ premium() }}. Assume that pay is not taxed.
      {% else %}
      The wage is quoted after tax.
      {% endif %}
      <Name> <spends> all of <his> {{ 'take-home ' if level == 2 else '' }}pay, plus tax-free investment income of {{ income|money }} a week. Sleep and housework leave <him> {{ time }} hours a week for the job and leisure.

      {% if level < 3 %}
      <His> utility from a week with c dollars of spending and l hours of leisure is {{ formula() }}.
      {% else %}
      <Name> <has> always had the same Cobb-Douglas utility function over spending and leisure. At a previous employer, where every hour of work paid {{ tastes.wage|money }},
      <his> optimal choice was to work {{ tastes.hours }} of the same {{ time }} hours. Investment income at that time was {{ tastes.income|money }} a week.
      {% endif %}
      What is the optimal number of hours for <name_obj> to work at the shipyard each week?
  - number: 6
    domain: trades
    role: tailor
    words: {schedule: benefit}
    ranges: {time: [60, 80, 2], wage: [16, 23], income: [200, 600, 20]}
    setup: |
      <Name> <earns> {{ wage|money }} an hour by sewing at home and can always find as much work as <he> <wants>. Child care leaves <him> {{ time }} hours a week for sewing and leisure.
      <He> also <gets> {{ income|money }} a week in child support and <spends> all of <his> income.
      {% if level == 1 %}
      <He> <owes> no tax.
      {% elif level == 2 %}
      Sewing income in excess of {{ schedule.allowance|money }} a week is subject to {{ schedule.rate|percent|a }} tax, and all other income is untaxed.
      {% else %}
      <He> <owes> no tax and <has> just become eligible for a family allowance of up to {{ schedule.full|money }} a week. Each dollar earned by sewing reduces the allowance by {{ cents() }}, until nothing is left.
      {% endif %}

      {% if level < 3 %}
      <Name's> utility is {{ formula() }}, where c is dollars spent in a week and l is leisure time in hours.
      {% else %}
      <Name's> preferences for spending and leisure are of the Cobb-Douglas form. Last year the preferences and the time available were the same, but there was no allowance. <Name> then earned {{ tastes.wage|money }} an hour from different customers,
      received {{ tastes.income|money }} in weekly child support, and chose to sew {{ tastes.hours }} hours a week.
      {% endif %}
      How many hours{{ ', if any,' if level == 1 else '' }} should <name> {{ 'now ' if level == 3 else '' }}devote to sewing each week?
  - number: 7
    domain: office_work
    role: paralegal
    words: {schedule: overtime}
    ranges: {time: [72, 84, 2], wage: [26, 36], income: [300, 1000, 25]}
    setup: |
      <Name> <works> for a law firm that pays {{ wage|money }} per hour and will agree to any number of hours{{ ', including zero' if level == 1 else '' }}.
      {% if level == 2 %}
      Income tax takes {{ schedule.rate|percent }} of whatever the firm pays above a weekly exemption of {{ schedule.allowance|money }}.
      {% elif level == 3 %}
      The firm pays {{ premium() }} for each hour over {{ schedule.threshold }} a week. Disregard taxes on pay.
      {% else %}
      The wage is net of tax.
      {% endif %}
      <Name> also <receives> {{ income|money }} a week, tax-free, from a family trust, and neither <borrows> nor <saves>. Work and leisure together take up {{ time }} hours each week.

      {% if level < 3 %}
      <Name's> preferences are represented by {{ formula() }}, where l is leisure in hours and c is dollars spent per week.
      {% else %}
      <Name> <has> unchanging Cobb-Douglas preferences over leisure and consumption. An earlier job paid a flat {{ tastes.wage|money }} an hour, at a time when the trust provided {{ tastes.income|money }} a week.
      With the same {{ time }} hours available, <he> then chose a workweek of {{ tastes.hours }} hours.
      {% endif %}
      What number of weekly work hours {{ 'now ' if level == 3 else '' }}maximizes <his> utility?
  - number: 8
    domain: office_work
    role: freelancer
    words: {schedule: benefit}
    ranges: {time: [60, 80, 2], wage: [15, 22], income: [180, 580, 20]}
    setup: |
      <Name> <has> signed up with an online transcription service, where work is always available at {{ wage|money }} an hour and no minimum is required.
      <Name> also <gets> {{ income|money }} a week from <his> partner. Family duties leave {{ time }} hours a week for transcribing and leisure, and all income goes to consumption.
      {% if level == 2 %}
      Weekly earnings beyond the first {{ schedule.allowance|money }} are taxed at {{ schedule.rate|percent }}, and no other tax applies.
      {% elif level == 3 %}
      There are no taxes. <Name> <is> also enrolled in a new guaranteed-income program. It pays {{ schedule.full|money }} a week to someone who earns nothing, and the payment falls by {{ cents() }} per dollar earned from work until it runs out.
      {% else %}
      There are no taxes.
      {% endif %}

      {% if level < 3 %}
      <Name's> utility from consuming c dollars' worth of goods and taking l hours of leisure in a week is {{ formula() }}.
      {% else %}
      Assume that <name's> preferences for goods and leisure are Cobb-Douglas and constant over time. Before the program began, <he> earned {{ tastes.wage|money }} an hour at another service, got {{ tastes.income|money }} a week from <his> partner,
      and decided to work {{ tastes.hours }} of the same {{ time }} hours.
      {% endif %}
      How many hours per week should <name> {{ 'now ' if level == 3 else '' }}spend transcribing?
  - number: 9
    pool: example
    domain: trades
    role: carpenter
    words: {schedule: overtime}
    ranges: {time: [72, 84, 2], wage: [23, 32], income: [280, 880, 20]}
    setup: |
      <Name> <collects> {{ income|money }} a week, after tax, by leasing out farmland. A builder offers <him> {{ wage|money }} an hour and leaves the length of the workweek up to <him>.
      {% if level == 2 %}
      Wages are tax-free up to {{ schedule.allowance|money }} a week, with a tax of {{ schedule.rate|percent }} due on the remainder.
      {% elif level == 3 %}
      Time worked past the {{ schedule.threshold|ordinal }} hour of the week is paid at {{ premium() }}. Wages are not taxed.
      {% else %}
      Wages are not taxed.
      {% endif %}
      <Name> <consumes> <his> whole income and can allocate {{ time }} hours a week between labor and leisure.

      {% if level < 3 %}
      With c for weekly consumption in dollars and l for leisure hours, <name's> utility is {{ formula() }}.
      {% else %}
      <Name's> utility from consumption and leisure is Cobb-Douglas. If the builder paid a flat {{ tastes.wage|money }} an hour and the lease brought in {{ tastes.income|money }} a week, <name> would supply {{ tastes.hours }} hours.
      {% endif %}
      How many hours of labor per week will <name> supply{{ ', given the actual offer and lease' if level == 3 else ' to the builder' }}?
  - number: 10
    pool: example
    domain: office_work
    words: {schedule: benefit}
    ranges: {time: [62, 80, 2], wage: [16, 22], income: [200, 600, 20]}
    setup: |
      A job counselor is advising a client who could do data entry from home, for any number of hours, at an hourly wage of {{ wage|money }}.
      The client has {{ time }} hours available each week, counts those not worked as leisure, and spends every dollar that comes in, including {{ income|money }} a week in alimony.
      {% if level == 1 %}
      The client pays no taxes.
      {% elif level == 2 %}
      Alimony is not taxed, but a tax of {{ schedule.rate|percent }} is levied on the amount by which weekly wages exceed {{ schedule.allowance|money }}.
      {% else %}
      The client pays no taxes. A cash assistance program adds {{ schedule.full|money }} a week minus {{ schedule.withdrawal|percent }} of wages, whenever that difference is positive.
      {% endif %}

      {% if level < 3 %}
      The client's utility function is {{ formula() }}, in which c is the week's spending in dollars and l is leisure time in hours.
      {% else %}
      The client has Cobb-Douglas preferences over weekly spending and leisure. With no assistance, weekly alimony of {{ tastes.income|money }} and an hourly wage of {{ tastes.wage|money }}, the client would choose {{ tastes.hours }} hours of work a week.
      {% endif %}
      {{ 'In the actual circumstances, how' if level == 3 else 'How' }} many weekly hours of data entry should the counselor recommend?
