# Everything is weekly, and the worker doesn't choose the hours. At level 2, consumption is in the dollars of a base
# year. At level 3, earnings are taxed and `tastes` is a past free choice at a take-home wage.
include: [../micro/_numbers.yaml]
macros:
  # Without a multiplication sign, 3l^0.5 would read as 31^0.5.
  root(weight, good): "{{ '' if weight == 1 else weight|number ~ ' * ' }}{{ good }}^{{ tastes.curvature }}"
  ces(): "({{ root(tastes.weights[0], 'c') }} + {{ root(tastes.weights[1], 'l') }})^{{ 1 / tastes.curvature }}"
  formula(): "U(c, l) = {{ ces() if optimum is none else tastes.formula(['c', 'l']) }}"

types:
  default:
    question: Round to the nearest cent.
    option: "{{ option|places(2)|money }}"
    explanation: |
      {% set leisure = time - hours %}
      {% if level == 1 %}
      Consumption is c = {{ wage }} × {{ hours }} + {{ income }} = {{ consumption }},
      {% elif level == 2 %}
      Real consumption is c = ({{ wage }} × {{ hours }} + {{ income }})/{{ prices }} {{ consumption|equals }} {{ consumption|about(6) }},
      {% else %}
      {% set ratio = form.exponents[1] / form.exponents[0] %}
      With Cobb-Douglas preferences, the marginal value of leisure is k × c/l for some constant k. At the freely chosen hours it equaled the take-home wage, so
      k = {{ tastes.wage }} × {{ time - tastes.hours }}/{{ tastes.wage * tastes.hours + tastes.income }} = {{ ratio|fraction }}.
      Now consumption is c = {{ 1 - tax }} × {{ wage }} × {{ hours }} + {{ income }} = {{ consumption }},
      {% endif %}
      and leisure is l = {{ time }} - {{ hours }} = {{ leisure }}. The marginal utility of leisure divided by that of consumption is
      {% if level == 3 %}k × c/l
      {% elif optimum is none %}({{ tastes.weights[1] }}/{{ tastes.weights[0] }}) × (c/l)^0.5
      {% else %}({{ tastes.exponents[1] }}/{{ tastes.exponents[0] }}) × c/l
      {% endif %}
      {{ rate|equals }} {{ rate|about(5) }}.
      {% if level == 1 %}
      An hour of leisure is worth {{ answer }} at the margin.
      {% elif level == 2 %}
      The real wage is {{ wage }}/{{ prices }} {{ real_wage|equals }} {{ real_wage|about(5) }}, and subtracting the rate from it leaves {{ answer }}.
      {% else %}
      Extra pay must cover that after tax, and dividing by {{ 1 - tax }} gives {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: manufacturing
    role: machinist
    ranges: {time: [72, 88, 2], wage: [22, 34], income: [100, 500, 5]}
    setup: |
      <Name> <is> under contract to a factory for {{ hours }} hours a week, at a wage of {{ wage|money }} an hour. <His> total time for work and leisure, net of sleep and errands, is {{ time }} hours a week.
      <He> also <gets> {{ income|money }} a week by renting out an apartment and <saves> nothing.
      {% if level == 1 %}
      There are no taxes. <Name's> utility function is {{ formula() }}, where c is weekly consumption in dollars and l is hours of leisure.

      At the contracted hours, what is <name's> marginal rate of substitution, as a positive number of dollars of consumption per hour of leisure?
      {% elif level == 2 %}
      These amounts are in current dollars and are not taxed. Prices are {{ inflation|percent }} higher than in the base year. <Name's> utility function is {{ formula() }}, where l is hours of leisure and c is weekly consumption in base-year dollars.

      At the contracted hours, what is <name's> real wage minus <his> marginal rate of substitution (the marginal value of leisure), both in base-year dollars per hour?
      {% else %}
      All wages are taxed at {{ tax|percent }}, while the rental income is tax-free. <Name's> preferences over consumption and leisure are Cobb-Douglas and have not changed. In an earlier job, with the same time available,
      a take-home wage of {{ tastes.wage|money }} an hour and rental income of {{ tastes.income|money }} a week, <he> freely chose {{ tastes.hours }} hours of work a week.

      The factory asks <name_obj> to work slightly longer, at a separate rate for the added time. At the margin, what hourly rate before tax would leave <him> indifferent between accepting and refusing?
      {% endif %}
  - number: 2
    domain: manufacturing
    ranges: {time: [70, 86, 2], wage: [17, 26], income: [80, 400, 5]}
    setup: |
      A union is preparing to bargain over the length of the workweek at a cannery. The workweek is now {{ hours }} hours, and the hourly wage is {{ wage|money }}.
      Sleep and housework leave a typical member {{ time }} hours a week to share between the job and leisure. The member receives {{ income|money }} of untaxed nonlabor income each week and does not save.
      {% if level == 1 %}
      The wage is net of tax. The member's utility from c dollars of weekly spending and l hours of leisure is {{ formula() }}.

      On the present schedule, how much spending would the member be willing to give up per hour of extra leisure, at the margin?
      {% elif level == 2 %}
      The wage is net of tax. The consumer price index was 100 in the base year and now stands at {{ prices * 100 }}. The union models the member's utility as {{ formula() }}, with weekly spending c in base-year dollars and leisure l in hours.

      On the present schedule, what is the member's real hourly wage minus the marginal value of an hour of leisure, both in base-year dollars?
      {% else %}
      Tax takes {{ tax|percent }} of every dollar paid by the cannery. The member has Cobb-Douglas preferences over spending and leisure. A survey shows that,
      with an after-tax wage of {{ tastes.wage|money }} an hour and weekly nonlabor income of {{ tastes.income|money }}, the member would choose a workweek of {{ tastes.hours }} hours.

      Management proposes to lengthen the current workweek slightly, with pay for the existing hours unchanged. At the margin, what gross pay per added hour would just compensate the member?
      {% endif %}
  - number: 3
    domain: healthcare
    role: technician
    ranges: {time: [68, 84, 2], wage: [22, 32], income: [100, 480, 5]}
    setup: |
      A clinic schedules <name_obj> for {{ hours }} hours every week, at an hourly rate of {{ wage|money }}. <Name> <divides> {{ time }} hours each week between work and leisure,
      <receives> tax-free investment income of {{ income|money }} a week, and <saves> nothing.
      {% if level == 1 %}
      The clinic's rate is quoted after tax. <Name's> utility from a week with c dollars to spend and l hours of leisure is {{ formula() }}.

      <Name> <is> thinking of asking for a little unpaid time off. On the current schedule, what is <his> marginal value of leisure, in dollars per hour?
      {% elif level == 2 %}
      The clinic's rate is quoted after tax. Real dollars are measured at base-year prices, and prices have gone up by {{ inflation|percent }} since that year. <Name's> utility from a week with c real dollars to spend and l hours of leisure is {{ formula() }}.

      <Name> <is> thinking of asking for slightly more work at the same hourly wage. What is <his> marginal gain from the extra work, net of the value of forgone leisure, in real dollars per hour? A loss counts as negative.
      {% else %}
      Income tax takes {{ tax|percent }} of all pay from any employer. <Name> <has> always had the same time available and the same Cobb-Douglas utility function over spending and leisure.
      An earlier job had flexible hours and paid {{ tastes.wage|money }} an hour after tax. With investment income of {{ tastes.income|money }} a week at the time, <he> chose to work {{ tastes.hours }} hours a week.

      A nearby hospital offers <name_obj> a very small amount of work on top of the clinic job. At the margin, what is the lowest pre-tax hourly wage at which the offer is worth accepting?
      {% endif %}
  - number: 4
    domain: healthcare
    ranges: {time: [70, 88, 2], wage: [32, 46], income: [150, 650, 5]}
    setup: |
      A hospital wants to know how its nurses feel about their fixed roster of {{ hours }} hours per week. It studies one nurse, who earns {{ wage|money }} an hour,
      has another {{ income|money }} a week after tax from investments, and consumes all income. The nurse's leisure is a weekly time endowment of {{ time }} hours minus the hours worked.
      {% if level == 1 %}
      Ignore taxes on earnings. The nurse's preferences over weekly consumption in dollars, c, and hours of leisure, l, are represented by {{ formula() }}.

      With leisure on the horizontal axis, what is the absolute value of the slope of the nurse's indifference curve at the rostered hours, in dollars per hour?
      {% elif level == 2 %}
      Ignore taxes on earnings. Real amounts are dollar amounts divided by the price level, which is {{ prices }}. The nurse's preferences over real weekly consumption, c, and hours of leisure, l, are represented by {{ formula() }}.

      To gauge whether the nurse would like more work or less, the hospital subtracts the real marginal value of an hour of leisure from the real wage. What is this difference at the rostered hours?
      {% else %}
      All earnings are subject to a flat {{ tax|percent }} tax. The nurse's utility is a fixed Cobb-Douglas function of consumption and leisure.
      In an earlier self-scheduling trial, with the same time endowment, a net wage of {{ tastes.wage|money }} an hour and a net {{ tastes.income|money }} a week from investments, the nurse chose to work {{ tastes.hours }} hours a week.

      The hospital now needs volunteers to work a few minutes beyond the roster. At the margin, what is the lowest gross hourly rate that this nurse would accept for the extra time?
      {% endif %}
  - number: 5
    domain: education
    role: classroom aide
    ranges: {time: [56, 72, 2], wage: [15, 22], income: [80, 360, 5]}
    setup: |
      <Name> <works> a fixed {{ hours }} hours a week at an elementary school, for an hourly wage of {{ wage|money }}. Caring for <his> own child leaves <him> {{ time }} hours a week for the job and leisure combined.
      <He> also <receives> {{ income|money }} a week in child support and <spends> <his> entire income.
      {% if level == 1 %}
      <He> <owes> no tax. <His> utility is {{ formula() }} when <he> <spends> c dollars and <has> l hours of leisure in a week.

      At these working hours, what is the shadow price of <name's> time, that is, the marginal value in dollars of an hour of leisure?
      {% elif level == 2 %}
      <He> <owes> no tax. The cost of living in <his> city is {{ inflation|percent }} above the national average. <His> utility is {{ formula() }}, where c is what <his> weekly purchases would cost in dollars at national average prices and l is weekly leisure in hours.

      At these working hours, what is <name's> hourly wage minus the marginal value of an hour of leisure, both measured in dollars at national average prices?
      {% else %}
      Only wages are taxed, at {{ tax|percent }} from the first dollar. <Name's> preferences for spending and leisure are of the Cobb-Douglas form. Some years ago, with the same preferences and the same time available, <he> had a job that let <him> choose how much to work.
      <He> then took home {{ tastes.wage|money }} an hour, received {{ tastes.income|money }} in weekly child support, and chose to work {{ tastes.hours }} hours a week.

      The principal now offers extra wages for a few minutes of playground duty after school. Treat this as a marginal change. What is <name's> reservation wage for the extra duty, per hour and before tax?
      {% endif %}
  - number: 6
    domain: education
    role: employee
    ranges: {time: [64, 80, 2], wage: [22, 32], income: [100, 500, 5]}
    setup: |
      <Name> <works> in a college library, <has> {{ time }} hours a week for work and leisure, and <is> required to work {{ hours }} of them.
      The college pays {{ wage|money }} an hour, a family trust provides {{ income|money }} a week free of tax, and <name> neither <borrows> nor <saves>.
      {% if level == 1 %}
      The hourly wage is after tax. <Name's> preferences are described by the utility function {{ formula() }}, where l stands for leisure hours and c for dollars spent per week.

      At the required hours, what is <name's> marginal willingness to pay for leisure, in dollars per hour?
      {% elif level == 2 %}
      The hourly wage is after tax. <Name's> preferences are described by the utility function {{ formula() }}, where l stands for leisure hours and c for weekly spending in constant dollars. One constant dollar equals {{ prices|money }} in today's money.

      The college wants <name_obj> to keep its library open a few minutes longer, at the usual wage. Net of the value of the leisure given up, how much would <name> gain at the margin, in constant dollars per hour? A loss counts as negative.
      {% else %}
      Everything that the college pays is taxed at {{ tax|percent }}. <Name> <has> stable Cobb-Douglas preferences for goods and leisure. As a freelancer some years ago,
      <he> kept {{ tastes.wage|money }} an hour after tax, drew {{ tastes.income|money }} a week from the trust, and freely decided to work {{ tastes.hours }} of the same {{ time }} hours.

      The college wants <name_obj> to keep its library open a few minutes longer. At the margin, what hourly rate must it pay for the extra time, before tax, to leave <him> exactly as well off as now?
      {% endif %}
  - number: 7
    domain: transportation
    role: veteran
    ranges: {time: [72, 88, 2], wage: [20, 30], income: [200, 600, 5]}
    setup: |
      <Name> <drives> a city bus on an assigned route that takes {{ hours }} hours a week and pays {{ wage|money }} an hour. After sleep and chores, <name> <has> {{ time }} hours a week for driving and leisure.
      <He> also <draws> a military pension of {{ income|money }} a week after tax. Each week's income is consumed in full.
      {% if level == 1 %}
      Wages are not taxed. With weekly consumption c measured in dollars and leisure l in hours, <name's> utility is {{ formula() }}.

      A detour is about to make the route slightly longer. At the margin, what pay per hour of added driving would just make up for the lost leisure?
      {% elif level == 2 %}
      Wages are not taxed. Everything costs {{ prices }} times as much as in the year <name> left the military, which is the base year. With weekly consumption c measured in base-year dollars and leisure l in hours, <name's> utility is {{ formula() }}.

      A detour is about to make the route slightly longer, and the added time will be paid at the usual rate. At the margin, what is the real pay for an added hour minus the value of the lost leisure, in base-year dollars?
      {% else %}
      Every dollar of wages from the bus job is subject to {{ tax|percent|a }} tax. <Name> once drove a taxi, netting {{ tastes.wage|money }} an hour, and had {{ tastes.income|money }} a week in after-tax nonlabor income.
      Free to set <his> own schedule, <he> drove {{ tastes.hours }} of the same {{ time }} hours. <He> still <has> the same Cobb-Douglas preferences over consumption and leisure as <he> had then.

      A detour is about to make the bus route slightly longer. At the margin, what pre-tax wage for the added time would just make up for the lost leisure, in dollars per hour?
      {% endif %}
  - number: 8
    domain: transportation
    ranges: {time: [70, 88, 2], wage: [18, 30], income: [80, 440, 5]}
    setup: |
      A transit agency is appraising a project and needs a value for riders' time. In its model, a representative rider holds a job with {{ hours }} mandatory hours a week at {{ wage|money }} per hour
      and collects {{ income|money }} a week in tax-exempt transfers. The rider does not save and has {{ time }} hours weekly, excluding sleep and personal care, for labor and leisure together.
      {% if level == 1 %}
      The model omits taxes. The rider's utility function is {{ formula() }}, in which c is the week's spending in dollars and l is leisure time in hours.

      The agency values time at the rider's marginal willingness to pay for leisure, given the mandatory hours. What value per hour should it use?
      {% elif level == 2 %}
      The model omits taxes. The rider's utility function is {{ formula() }}, in which l is leisure time in hours and c is the week's spending in reference-year dollars. The wage and transfers are in today's dollars, and cumulative inflation since the reference year is {{ inflation|percent }}.

      The agency could value time at either the real wage or the rider's marginal willingness to pay for leisure. What is the real wage minus that willingness to pay, in reference-year dollars per hour?
      {% else %}
      Labor income is taxed proportionally at {{ tax|percent }}. The rider has a Cobb-Douglas utility function of consumption and leisure, calibrated so that, with flexible hours,
      an after-tax wage of {{ tastes.wage|money }} an hour and weekly transfers of {{ tastes.income|money }}, the rider would supply {{ tastes.hours }} hours of labor a week.

      The agency values time at the lowest gross hourly wage that the rider would accept for a marginal amount of work beyond the mandatory hours. What is that wage?
      {% endif %}
  - number: 9
    pool: example
    domain: manufacturing
    role: baker
    ranges: {time: [70, 86, 2], wage: [16, 24], income: [80, 380, 5]}
    setup: |
      <Name> <works> at a bread factory, on shifts that total {{ hours }} hours a week. <Name> <makes> {{ wage|money }} an hour and <earns> another {{ income|money }} a week, after tax, by leasing out farmland.
      All of this money goes to consumption, and weekly leisure is {{ time }} hours minus the time worked.
      {% if level == 1 %}
      Wages are not taxed. With c for consumption in dollars and l for leisure hours, <name's> weekly utility is {{ formula() }}.

      With these shifts, at what rate <is> <name> just willing to give up consumption for leisure at the margin, in dollars an hour?
      {% elif level == 2 %}
      Wages are not taxed. Dollar amounts are converted to real terms by dividing by a price index of {{ prices }}. With c for real consumption and l for leisure hours, <name's> weekly utility is {{ formula() }}.

      With these shifts, what is <name's> real wage less the marginal value of leisure, both in real dollars an hour?
      {% else %}
      The government takes {{ tax|percent }} of all labor earnings. <Name's> utility from consumption and leisure is Cobb-Douglas.
      If <he> kept {{ tastes.wage|money }} per hour after tax and the farmland yielded a net {{ tastes.income|money }} a week, <his> ideal workweek would be {{ tastes.hours }} hours.

      Given <name's> actual shifts and income, what is the smallest hourly wage, before tax, at which <he> would take on a marginal amount of side work?
      {% endif %}
  - number: 10
    pool: example
    domain: education
    ranges: {time: [64, 82, 2], wage: [16, 24], income: [80, 380, 5]}
    setup: |
      A school's custodian has {{ time }} hours available each week, is scheduled to work {{ hours }} of them, and takes the others as leisure. The position pays {{ wage|money }} an hour.
      The custodian spends every dollar that comes in, including an untaxed survivor's benefit of {{ income|money }} a week.
      {% if level == 1 %}
      Wages are not taxed either. The custodian's utility from c dollars of purchases and l leisure hours in a week is {{ formula() }}.

      Given this schedule, what is leisure worth to the custodian at the margin, in dollars per hour?
      {% elif level == 2 %}
      Wages are not taxed either. Goods are {{ inflation|percent }} more expensive than a decade ago. The custodian's weekly utility is {{ formula() }}, where l is leisure hours and c is purchases valued at the prices of a decade ago.

      Given this schedule, what is the real hourly wage minus what an hour of leisure is worth at the margin? Express both in the dollars of a decade ago.
      {% else %}
      The tax rate on all wages is {{ tax|percent }}. The custodian has Cobb-Douglas preferences over purchases and leisure, and would choose {{ tastes.hours }} hours of work
      if the take-home wage were {{ tastes.wage|money }} an hour and the weekly benefit were {{ tastes.income|money }}.

      Given the actual schedule and income, what gross hourly wage for additional work would exactly offset the leisure lost, at the margin?
      {% endif %}
