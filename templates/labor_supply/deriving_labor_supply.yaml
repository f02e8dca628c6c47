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
      With Cobb-Douglas tastes, leisure takes a fixed share s of full income. The past choice gives
      s = {{ tastes.wage }} × {{ time - tastes.hours }}/({{ tastes.wage }} × {{ time }} + {{ tastes.income }}) {{ share|equals }} {{ share|about }}.
      {% else %}
      With Cobb-Douglas tastes, leisure takes a fixed share of full income,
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
      <Name> <is> joining a hospital's on-call pool, which pays {{ wage|money }} an hour for as much or as little work as <he> <wants>.
      <He> <has> {{ time }} hours a week to divide between work and leisure, and a rental property brings in {{ income|money }} a week. <He> <spends> all that <he> <receives>.
      {% if level == 2 %}
      The only tax is {{ schedule.rate|percent }} on the part of weekly wages above {{ schedule.allowance|money }}.
      {% elif level == 3 %}
      Hours beyond {{ schedule.threshold }} in a week are paid at {{ premium() }}. All amounts are after tax.
      {% else %}
      Both amounts are after tax.
      {% endif %}

      {% if level < 3 %}
      <His> utility function is {{ formula() }}, where c is weekly consumption in dollars and l is hours of leisure.
      {% else %}
      <His> preferences over consumption and leisure are Cobb-Douglas. In <his> last job, with the same time available, a flat {{ tastes.wage|money }} an hour
      and {{ tastes.income|money }} a week from the property, <he> freely chose to work {{ tastes.hours }} hours.
      {% endif %}
      How many hours a week should <he> sign up for, if any?
  - number: 2
    domain: healthcare
    words: {schedule: benefit}
    ranges: {time: [66, 84, 2], wage: [15, 21], income: [180, 560, 20]}
    setup: |
      A home care agency lets its aides set their own hours, and it needs to forecast how much one applicant will work at {{ wage|money }} an hour.
      The applicant draws a survivor's pension of {{ income|money }} a week, saves nothing, and has {{ time }} hours each week for either paid work or leisure.
      {% if level == 1 %}
      No tax is due on the pay or the pension.
      {% elif level == 2 %}
      The pension and the first {{ schedule.allowance|money }} of each week's pay are tax-free, and any further pay is taxed at {{ schedule.rate|percent }}.
      {% else %}
      The applicant also qualifies for a new cash benefit of {{ schedule.full|money }} a week, which shrinks by {{ cents() }} for every dollar of pay until it is gone. Nothing is taxed.
      {% endif %}

      {% if level < 3 %}
      Weekly spending of c dollars and l hours of leisure give the applicant utility {{ formula() }}.
      {% else %}
      The agency assumes stable Cobb-Douglas tastes for spending and leisure. Before the benefit existed, when the pension was {{ tastes.income|money }} and the wage
      {{ tastes.wage|money }}, the applicant preferred to work {{ tastes.hours }} of the {{ time }} hours.
      {% endif %}
      What weekly hours of work should the agency expect?
  - number: 3
    domain: transportation
    role: shuttle driver
    words: {schedule: overtime}
    ranges: {time: [72, 84, 2], wage: [19, 27], income: [250, 750, 10]}
    setup: |
      <Name> <receives> {{ income|money }} a week in military retirement pay and can drive an airport shuttle for {{ wage|money }} an hour, on a schedule entirely of <his> own choosing.
      Sleep and chores leave <him> {{ time }} hours a week, and whatever <he> <does> not spend driving is leisure. Each week's income is consumed in full.
      {% if level == 2 %}
      Once a week's earnings from driving pass {{ schedule.allowance|money }}, the excess is taxed at {{ schedule.rate|percent }}. The retirement pay is exempt.
      {% elif level == 3 %}
      After the first {{ schedule.threshold }} hours of the week, the company pays {{ premium() }}. Ignore taxes.
      {% else %}
      Ignore taxes.
      {% endif %}

      {% if level < 3 %}
      <He> <maximizes> {{ formula() }}, with consumption c measured in dollars and leisure l in hours.
      {% else %}
      At any flat wage and any retirement pay, as long as <he> <works> at all, <his> leisure valued at that wage is the same fraction of <his> full income
      (the retirement pay plus what all {{ time }} hours would earn). At a flat {{ tastes.wage|money }}, with retirement pay of {{ tastes.income|money }}, <he> opted for {{ tastes.hours }} hours behind the wheel.
      {% endif %}
      How long will <he> choose to drive each week{{ ' now' if level == 3 else '' }}?
  - number: 4
    domain: transportation
    words: {schedule: benefit}
    ranges: {time: [64, 84, 2], wage: [16, 23], income: [200, 620, 20]}
    setup: |
      A labor ministry is modeling the market for bicycle couriers. Its representative courier can earn {{ wage|money }} for each hour on the road and is free to ride any amount, or not at all.
      The model has a weekly time endowment of {{ time }} hours, no saving, and {{ income|money }} a week of untaxed income from the rest of the household.
      {% if level == 1 %}
      Earnings are not taxed either.
      {% elif level == 2 %}
      The courier's earnings face a marginal tax rate of zero up to {{ schedule.allowance|money }} a week and {{ schedule.rate|percent }} thereafter.
      {% else %}
      Earnings are not taxed either. A proposed negative income tax would pay {{ schedule.full|money }} a week, less {{ schedule.withdrawal|percent }} of the courier's own earnings, but never less than zero.
      {% endif %}

      {% if level < 3 %}
      Preferences over dollars of consumption, c, and hours of leisure, l, are {{ formula() }}.
      {% else %}
      Utility is Cobb-Douglas in consumption and leisure. It is calibrated so that, without the program, a wage of {{ tastes.wage|money }} and other income of
      {{ tastes.income|money }} make {{ tastes.hours }} hours of work optimal.
      {% endif %}
      What weekly labor supply does the model predict{{ ' under the proposal' if level == 3 else '' }}?
  - number: 5
    domain: trades
    role: welder
    words: {schedule: overtime}
    ranges: {time: [72, 84, 2], wage: [24, 34], income: [300, 950, 25]}
    setup: |
      A shipyard with a long backlog tells <name_obj> to name <his> own hours at {{ wage|money }} an hour.
      {% if level == 2 %}
      <He> would keep the first {{ schedule.allowance|money }} earned in a week and lose {{ schedule.rate|percent }} of the rest to income tax.
      {% elif level == 3 %}
      Under the union contract, that rate covers {{ schedule.threshold }} hours a week, and any others earn {{ premium() }}. These are take-home rates.
      {% else %}
      That is the take-home rate.
      {% endif %}
      <He> <lives> on <his> pay plus a tax-free annuity of {{ income|money }} a week, putting nothing aside. Welding and leisure together fill {{ time }} hours of <his> week.

      {% if level < 3 %}
      A week with c dollars to spend and l hours off is worth {{ formula() }} to <him>.
      {% else %}
      <He> <has> always had the same Cobb-Douglas utility from spending and time off. When the annuity paid {{ tastes.income|money }} and every hour
      brought home {{ tastes.wage|money }}, <his> ideal was {{ tastes.hours }} hours on the job.
      {% endif %}
      What number of weekly hours at the shipyard is best for <him>?
  - number: 6
    domain: trades
    role: tailor
    words: {schedule: benefit}
    ranges: {time: [60, 80, 2], wage: [16, 23], income: [200, 600, 20]}
    setup: |
      <Name> can take in as many alterations as <he> <likes>, clearing {{ wage|money }} per hour of sewing. Child care leaves <him> {{ time }} hours a week for sewing and leisure.
      Child support adds {{ income|money }} a week, and the family's spending equals its income.
      {% if level == 1 %}
      <He> <owes> no tax.
      {% elif level == 2 %}
      Sewing income in excess of {{ schedule.allowance|money }} a week bears {{ schedule.rate|percent|a }} tax, and everything else is untaxed.
      {% else %}
      <He> <owes> no tax and <has> just become eligible for a family allowance. It starts at {{ schedule.full|money }} a week and is phased out, down to zero, at {{ cents() }} per dollar that <he> <earns> by sewing.
      {% endif %}

      {% if level < 3 %}
      <His> well-being is {{ formula() }} when the family spends c dollars a week and <he> <has> l hours of leisure.
      {% else %}
      <His> tastes for spending and leisure are of the Cobb-Douglas form. Last year <he> had the same tastes and the same time available. <He> then cleared {{ tastes.wage|money }} an hour,
      received {{ tastes.income|money }} in weekly child support, and found it best to sew for {{ tastes.hours }} hours.
      {% endif %}
      How much of the week, if any, should <he> devote to sewing?
  - number: 7
    domain: office_work
    role: paralegal
    words: {schedule: overtime}
    ranges: {time: [72, 84, 2], wage: [26, 36], income: [300, 1000, 25]}
    setup: |
      <Name> <has> inherited a trust that pays out {{ income|money }} a week after tax, and <is> reconsidering how much to work. <His> law firm will accept any workload, including none, and pays {{ wage|money }} an hour.
      {% if level == 2 %}
      Income tax takes {{ schedule.rate|percent }} of whatever the firm pays <him> over a weekly exemption of {{ schedule.allowance|money }}.
      {% elif level == 3 %}
      It has also introduced overtime, at {{ premium() }} for each hour over {{ schedule.threshold }} a week. Treat all pay as net of tax.
      {% else %}
      Treat that pay as net of tax.
      {% endif %}
      <He> neither <borrows> nor <saves>, and <his> weekly leisure is {{ time }} hours minus the time <he> <works>.

      {% if level < 3 %}
      <He> <ranks> the possibilities by {{ formula() }}, where l stands for that leisure and c for dollars spent per week.
      {% else %}
      Given a single hourly rate and any unearned income, <he> <follows> one rule whenever <he> <works>: the earnings forgone by taking leisure are a constant multiple of <his> spending.
      Earlier, with {{ tastes.income|money }} a week from a relative as <his> only unearned income and a single rate of {{ tastes.wage|money }}, that meant working {{ tastes.hours }} hours. The trust has replaced that support.
      {% endif %}
      Find the weekly workload that maximizes <his> utility.
  - number: 8
    domain: office_work
    role: transcriber
    words: {schedule: benefit}
    ranges: {time: [60, 80, 2], wage: [15, 22], income: [180, 580, 20]}
    setup: |
      <Name> <has> been approved by an online transcription service, where work is always available at {{ wage|money }} an hour and there is no minimum.
      <His> partner contributes {{ income|money }} a week toward <his> expenses. All of <his> money goes to consumption, and <he> <splits> {{ time }} hours a week between typing and leisure.
      {% if level == 2 %}
      The service withholds {{ schedule.rate|percent }} in tax from weekly earnings beyond the first {{ schedule.allowance|money }}, and no other tax applies.
      {% elif level == 3 %}
      There are no taxes, and the city has begun a guaranteed-income pilot: <he> <gets> {{ schedule.full|money }} a week if <he> <earns> nothing, and each dollar earned reduces the payment by {{ cents() }} until it runs out.
      {% else %}
      There are no taxes.
      {% endif %}

      {% if level < 3 %}
      <His> satisfaction from consuming c dollars' worth of goods and enjoying l hours of leisure in a week is {{ formula() }}.
      {% else %}
      Assume unchanging Cobb-Douglas preferences for goods and leisure. Before the pilot, another service paid {{ tastes.wage|money }} an hour, <his> partner gave {{ tastes.income|money }},
      and <he> decided to type for {{ tastes.hours }} of the {{ time }} hours.
      {% endif %}
      What is the optimal amount of time for <him> to spend typing each week?
  - number: 9
    pool: example
    domain: trades
    role: carpenter
    words: {schedule: overtime}
    ranges: {time: [72, 84, 2], wage: [23, 32], income: [280, 880, 20]}
    setup: |
      <Name> <collects> {{ income|money }} a week, net, by leasing out farmland. A builder offers <him> {{ wage|money }} an hour and leaves the length of the workweek up to <him>.
      {% if level == 2 %}
      Wages are tax-free up to {{ schedule.allowance|money }} a week, with {{ schedule.rate|percent }} due on the remainder.
      {% elif level == 3 %}
      Time worked past the {{ schedule.threshold|ordinal }} hour counts as overtime and gets {{ premium() }}. Leave taxes aside.
      {% else %}
      Leave taxes aside.
      {% endif %}
      <He> <consumes> <his> whole income and can allocate {{ time }} hours weekly to labor or leisure.

      {% if level < 3 %}
      Writing c for consumption in dollars and l for leisure hours, <his> utility is {{ formula() }}.
      {% else %}
      <His> utility from consumption and leisure has fixed Cobb-Douglas exponents. With a uniform wage of {{ tastes.wage|money }} and a lease worth {{ tastes.income|money }} a week, <he> would supply {{ tastes.hours }} hours.
      {% endif %}
      How much labor <does> <he> supply to the builder per week?
  - number: 10
    pool: example
    domain: office_work
    words: {schedule: benefit}
    ranges: {time: [62, 80, 2], wage: [16, 22], income: [200, 600, 20]}
    setup: |
      A job counselor is advising a client who could do data entry from home, for any number of hours, at an hourly wage of {{ wage|money }}.
      The client has {{ time }} usable hours in a week, counts those not worked as leisure, and spends every dollar that comes in, including {{ income|money }} a week in alimony.
      {% if level == 1 %}
      Taxes can be neglected.
      {% elif level == 2 %}
      Alimony is not taxed, but {{ schedule.rate|percent }} is levied on the amount by which weekly wages exceed {{ schedule.allowance|money }}.
      {% else %}
      Taxes can be neglected. A cash assistance program now adds {{ schedule.full|money }} a week minus {{ schedule.withdrawal|percent }} of wages, whenever that difference is positive.
      {% endif %}

      {% if level < 3 %}
      The client's goals are summed up by {{ formula() }}, in which c is the week's spending in dollars and l its hours of leisure.
      {% else %}
      The client has Cobb-Douglas preferences between the week's spending and its leisure. With no assistance, alimony of {{ tastes.income|money }} and a wage of {{ tastes.wage|money }}, the client would most like {{ tastes.hours }} hours of work.
      {% endif %}
      How many weekly hours of data entry should the counselor recommend?
