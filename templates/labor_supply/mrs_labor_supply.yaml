# Everything is weekly, and the worker doesn't choose the hours. At level 2, consumption is in the dollars of a base
# year. At level 3, earnings are taxed and `tastes` is a past free choice at a take-home wage.
include: [../micro/_numbers.yaml]
macros:
  formula(): "U(c, l) = {{ tastes.formula(['c', 'l']) }}"

types:
  default:
    question: "{{ 'Give a signed amount,' if level == 2 else 'Answer' }} to the nearest cent."
    option: "{{ option|places(2)|money }}"
    explanation: |
      {% set leisure = time - hours %}
      {% if level == 1 %}
      Consumption is c = {{ wage }} × {{ hours }} + {{ income }} = {{ consumption }},
      {% elif level == 2 %}
      Real consumption is c = ({{ wage }} × {{ hours }} + {{ income }})/{{ prices }} {{ consumption|equals }} {{ consumption|about(6) }},
      {% else %}
      {% set ratio = form.exponents[1] / form.exponents[0] %}
      With Cobb-Douglas tastes, the marginal value of leisure is k × c/l for some constant k. At the freely chosen hours it equaled the take-home wage, so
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
      <Name> <is> under contract to work {{ hours }} hours a week at {{ wage|money }} an hour, out of the {{ time }} hours that <he> <has> for work and leisure.
      <He> also <gets> {{ income|money }} a week from renting out part of <his> house, and <spends> everything.
      {% if level == 1 %}
      There are no taxes. <His> utility function is {{ formula() }}, where c is weekly consumption in dollars and l is hours of leisure.

      At the contracted hours, what is <his> marginal rate of substitution, in dollars of consumption per hour of leisure?
      {% elif level == 2 %}
      There are no taxes. Prices have risen {{ inflation|percent }} since <he> joined the plant. <His> utility function is {{ formula() }}, where l is hours of leisure and c is weekly consumption at the prices of the year <he> joined.

      At the contracted hours, what is <his> real wage minus <his> marginal rate of substitution, both in that year's dollars per hour?
      {% else %}
      All wages are taxed at {{ tax|percent }}, while the rent is tax-free. <His> preferences over consumption and leisure are Cobb-Douglas. With the same time available,
      a take-home wage of {{ tastes.wage|money }} and {{ tastes.income|money }} a week in rent, <he> once freely chose {{ tastes.hours }} hours of work.

      The supervisor asks <him> to stay slightly longer, at a separate rate for the added time. At the margin, what hourly rate before tax would leave <him> indifferent?
      {% endif %}
  - number: 2
    domain: manufacturing
    ranges: {time: [70, 86, 2], wage: [17, 26], income: [80, 400, 5]}
    setup: |
      A union is preparing to bargain over the length of the workweek at a cannery. The schedule is now {{ hours }} hours, and the hourly wage is {{ wage|money }}.
      A typical member has {{ time }} hours to share between the job and leisure, receives {{ income|money }} of untaxed nonlabor income each week, and does not save.
      {% if level == 1 %}
      The wage is net of tax. The union's economist puts the member's utility from c dollars of weekly spending and l hours of leisure at {{ formula() }}.

      On the present schedule, how much spending would the member give up per hour of extra leisure, at the margin?
      {% elif level == 2 %}
      The wage is net of tax. The consumer price index stands at {{ prices * 100 }}, against 100 in the base year. The union's economist puts the member's utility from c base-year dollars of weekly spending and l hours of leisure at {{ formula() }}.

      On the present schedule, by how many base-year dollars does the real wage exceed the marginal value of an hour of leisure? A shortfall counts as negative.
      {% else %}
      Deductions take {{ tax|percent }} of every dollar paid by the cannery. The union's economist assumes Cobb-Douglas tastes for spending and leisure, fitted to a survey finding:
      with {{ tastes.wage|money }} an hour after deductions and nonlabor income of {{ tastes.income|money }}, the member would want a week of {{ tastes.hours }} hours.

      Management proposes a marginally longer schedule, with pay for the existing hours unchanged. What gross pay per added hour would just compensate the member?
      {% endif %}
  - number: 3
    domain: healthcare
    role: lab technician
    ranges: {time: [68, 84, 2], wage: [22, 32], income: [100, 480, 5]}
    setup: |
      A clinic assigns <name_obj> {{ hours }} hours a week and pays {{ wage|money }} for each. The rest of <his> {{ time }} discretionary hours are leisure.
      <He> <lives> on <his> pay and a tax-free annuity of {{ income|money }} a week, putting nothing aside.
      {% if level == 1 %}
      Treat the pay as take-home pay. A week with c dollars to spend and l hours off is worth {{ formula() }} to <him>.

      <He> <is> thinking of asking for a little unpaid time off. What dollar value <does> <he> put on leisure at the margin, per hour, with <his> current assignment?
      {% elif level == 2 %}
      Treat the pay as take-home pay. A week with c real dollars to spend and l hours off is worth {{ formula() }} to <him>. Real dollars are those of the year the clinic hired <him>, and prices have gone up by {{ inflation|percent }} since.

      <He> <is> thinking of asking for slightly more work at the same hourly wage. After allowing for the value of the time off that <he> would lose, what is <his> net gain at the margin, in real dollars per hour?
      {% else %}
      <He> <loses> {{ tax|percent }} of any pay to income tax. <He> <has> always had the same Cobb-Douglas utility from spending and time off.
      When the annuity paid {{ tastes.income|money }} and <he> could pick <his> own hours, netting {{ tastes.wage|money }} for each, <he> picked {{ tastes.hours }}.

      Another lab would like a very small amount of <his> time on top of the clinic job. Above what pre-tax hourly fee should <he> accept?
      {% endif %}
  - number: 4
    domain: healthcare
    ranges: {time: [70, 88, 2], wage: [32, 46], income: [150, 650, 5]}
    setup: |
      A hospital wants to know how its nurses feel about their fixed roster of {{ hours }} hours per week. It studies one nurse, who earns {{ wage|money }} an hour,
      has another {{ income|money }} a week after tax from investments, and consumes all income. Leisure is whatever the roster leaves of a weekly time endowment of {{ time }} hours.
      {% if level == 1 %}
      Ignore taxes on earnings. Preferences over dollars of consumption, c, and hours of leisure, l, are {{ formula() }}.

      How steep is the nurse's indifference curve at the rostered hours, as a positive number of dollars per hour?
      {% elif level == 2 %}
      Ignore taxes on earnings. Preferences over real consumption, c, and hours of leisure, l, are {{ formula() }}. Real amounts are dollar amounts divided by the local price level, which is {{ prices }}.

      The hospital's measure of how much a nurse wants more work is the real wage less the real value of a marginal hour of leisure. What is it at the rostered hours?
      {% else %}
      Earnings bear a flat {{ tax|percent }} tax. Whenever this nurse is free to choose positive hours, at any net wage and investment income, leisure valued at the net wage is the same multiple of consumption.
      In a self-scheduling trial, with a net wage of {{ tastes.wage|money }} and {{ tastes.income|money }} from investments, the choice was {{ tastes.hours }} hours.

      The hospital needs volunteers for a few minutes beyond the roster. Valuing that time at the margin, what is the lowest gross hourly rate for it that this nurse would accept?
      {% endif %}
  - number: 5
    domain: education
    role: teaching aide
    ranges: {time: [56, 72, 2], wage: [15, 22], income: [80, 360, 5]}
    setup: |
      <Name> <has> a school job that the district fixes at {{ hours }} hours a week, with an hourly wage of {{ wage|money }}. Child care leaves <him> {{ time }} hours a week for the job and leisure combined.
      Child support adds {{ income|money }} a week, and the family's spending equals its income.
      {% if level == 1 %}
      <He> <owes> no tax. <His> well-being is {{ formula() }} when the family spends c dollars a week and <he> <has> l hours of leisure.

      Find the shadow price of <his> time, that is, the marginal value in dollars of an hour of <his> leisure.
      {% elif level == 2 %}
      <He> <owes> no tax. The cost of living in <his> city is {{ inflation|percent }} above the national average. <His> well-being is {{ formula() }} when the family's weekly purchases would cost c dollars at national prices and <he> <has> l hours of leisure.

      Find <his> hourly wage minus the marginal value of an hour of <his> leisure, expressing both in purchasing power at national prices.
      {% else %}
      Only wages are taxed, at {{ tax|percent }} from the first dollar. <His> tastes for spending and leisure are of the Cobb-Douglas form. <He> had the same tastes and the same time available when <he> worked as a tutor.
      Back then <he> cleared {{ tastes.wage|money }} an hour, received {{ tastes.income|money }} in child support, and found it best to work {{ tastes.hours }} hours a week.

      The principal offers separate pay for briefly supervising the bus line after school. Treating this as a marginal change, find <his> reservation wage for it, per hour and before tax.
      {% endif %}
  - number: 6
    domain: education
    role: librarian
    ranges: {time: [64, 80, 2], wage: [22, 32], income: [100, 500, 5]}
    setup: |
      <Name> <staffs> a college library for a required {{ hours }} hours each week, and <takes> the remainder of <his> {{ time }} available hours as leisure.
      The college pays {{ wage|money }} an hour, a family trust provides {{ income|money }} a week free of tax, and <he> neither <borrows> nor <saves>.
      {% if level == 1 %}
      The college's figure is after withholding. <He> <ranks> weeks by {{ formula() }}, where l stands for leisure hours and c for dollars spent.

      A colleague offers to cover the last moments of a shift for a fee, with no change in <name's> paycheck. In the limit of a very short stretch, what is the most <he> would pay per hour?
      {% elif level == 2 %}
      The college's figure is after withholding. <He> <ranks> weeks by {{ formula() }}, where l stands for leisure hours and c for spending in constant dollars. One constant dollar is {{ prices|money }} in today's money.

      Suppose the library stayed open a moment longer and paid <him> the usual wage for it. Net of the value of the leisure given up, how much would <he> gain, in constant dollars per hour at the margin?
      {% else %}
      Tax of {{ tax|percent }} is withheld from all that the college pays. <His> Cobb-Douglas preferences for goods and leisure are stable over time. As a freelance indexer with no set schedule,
      keeping {{ tastes.wage|money }} an hour and drawing {{ tastes.income|money }} from the trust, <he> decided to work {{ tastes.hours }} of those {{ time }} hours.

      The library is to stay open a moment longer. In the limit of a very short extension, what hourly rate must the college pay for it, before withholding, to keep <him> exactly as well off?
      {% endif %}
  - number: 7
    domain: transportation
    role: bus driver
    ranges: {time: [72, 88, 2], wage: [20, 30], income: [200, 600, 5]}
    setup: |
      <Name> <is> assigned a route that takes {{ hours }} hours a week, paid at {{ wage|money }} an hour. Sleep and chores leave <him> {{ time }} hours a week, and any not spent driving are leisure.
      <He> <has> a military pension as well, worth {{ income|money }} a week after tax. Each week's income is consumed in full.
      {% if level == 1 %}
      Leave aside any tax on wages. With consumption c measured in dollars and leisure l in hours, <his> utility is {{ formula() }}.

      A detour is about to make the route slightly longer. At the margin, what pay per hour of added driving would just make up for the leisure <he> <loses>?
      {% elif level == 2 %}
      Leave aside any tax on wages. Everything costs {{ prices }} times what it did when <he> left the service. With weekly consumption c measured in the dollars of that time and leisure l in hours, <his> utility is {{ formula() }}.

      A detour is about to make the route slightly longer, and the added time is paid as usual. Subtract <his> marginal rate of substitution between leisure and consumption from <his> real wage. What is the result, in those earlier dollars per hour?
      {% else %}
      Every dollar of wages is subject to {{ tax|percent|a }} tax. At any net wage and pension, if <he> can set <his> own hours and <works> at all, <his> leisure priced at that wage is a constant share of <his> full income
      (the pension plus what all {{ time }} hours would earn). Driving a taxi for a net {{ tastes.wage|money }} an hour, on a pension of {{ tastes.income|money }}, <he> opted for {{ tastes.hours }} hours.

      A detour is about to make the route slightly longer. At the margin, what pre-tax pay per hour of added driving would just make up for the leisure <he> <loses>?
      {% endif %}
  - number: 8
    domain: transportation
    ranges: {time: [70, 88, 2], wage: [18, 30], income: [80, 440, 5]}
    setup: |
      A transit agency is appraising a project and needs a value for riders' time. Its representative rider holds a job with {{ hours }} mandatory hours a week at {{ wage|money }} per hour,
      and collects {{ income|money }} a week in tax-exempt transfers. The model has no saving, and it allows {{ time }} hours weekly for labor and leisure together.
      {% if level == 1 %}
      It omits taxes and specifies {{ formula() }}, in which c is the week's spending in dollars and l its hours of leisure.

      The agency values time at the rider's marginal willingness to pay for leisure. What hourly figure should it use?
      {% elif level == 2 %}
      It omits taxes and specifies {{ formula() }}, in which l is the week's hours of leisure and c its spending in reference-year dollars. Cumulative inflation since the reference year is {{ inflation|percent }}.

      The agency has been valuing time at the real wage, when it ought to use the rider's marginal willingness to pay for leisure. What is its error per hour, in reference-year dollars, counting an overestimate as positive?
      {% else %}
      Labor income is taxed proportionally at {{ tax|percent }}. Utility is Cobb-Douglas in consumption and leisure, calibrated so that a rider with flexible hours,
      an after-tax wage of {{ tastes.wage|money }} and transfers of {{ tastes.income|money }} would supply {{ tastes.hours }} hours.

      The agency values time at the gross wage for which the representative rider would be just willing to add a marginal amount of work to the mandatory hours. What hourly figure should it use?
      {% endif %}
  - number: 9
    pool: example
    domain: manufacturing
    role: baker
    ranges: {time: [70, 86, 2], wage: [16, 24], income: [80, 380, 5]}
    setup: |
      <Name> <works> at a bread factory, where the shifts total {{ hours }} hours a week and cannot be changed. <He> <makes> {{ wage|money }} an hour, and leasing out a field yields <him> a net {{ income|money }} a week.
      All of <his> money goes to consumption, and <his> leisure is {{ time }} hours minus <his> shifts.
      {% if level == 1 %}
      Taxes can be neglected. Writing c for consumption in dollars and l for leisure hours, <his> weekly utility is {{ formula() }}.

      Compute the rate at which <he> <is> just willing to trade consumption for leisure, in dollars an hour.
      {% elif level == 2 %}
      Taxes can be neglected. Writing c for dollars of consumption deflated by a price index of {{ prices }}, and l for leisure hours, <his> weekly utility is {{ formula() }}.

      Compute <his> deflated wage less the rate at which <he> <is> just willing to trade consumption for leisure, in deflated dollars an hour.
      {% else %}
      The government takes {{ tax|percent }} of all labor earnings. <His> utility from consumption and leisure has fixed Cobb-Douglas exponents.
      If <he> kept {{ tastes.wage|money }} per hour and the field yielded {{ tastes.income|money }}, <his> ideal workweek would be {{ tastes.hours }} hours.

      Compute the smallest hourly wage, before tax, that would tempt <him> into a marginal amount of side work.
      {% endif %}
  - number: 10
    pool: example
    domain: education
    ranges: {time: [64, 82, 2], wage: [16, 24], income: [80, 380, 5]}
    setup: |
      A school's custodian is scheduled for {{ hours }} of {{ time }} usable hours in the week and enjoys the others as leisure. The position pays an hourly {{ wage|money }}.
      The custodian spends every dollar that comes in, including an untaxed survivor's benefit of {{ income|money }} a week.
      {% if level == 1 %}
      Wages are not taxed either. Satisfaction from a week of c dollars in purchases and l leisure hours is {{ formula() }}.

      Given this schedule, what is leisure worth to the custodian at the margin, in dollars for an hour?
      {% elif level == 2 %}
      Wages are not taxed either. Goods are {{ inflation|percent }} more expensive than a decade ago. Satisfaction from a week of l leisure hours and purchases that would then have cost c dollars is {{ formula() }}.

      Given this schedule, what remains of the real hourly wage after deducting what leisure is worth at the margin? Use the dollars of a decade ago.
      {% else %}
      The tax rate on all wages is {{ tax|percent }}. The custodian has Cobb-Douglas preferences between purchases and leisure, and would most like {{ tastes.hours }} hours of work
      if each brought home {{ tastes.wage|money }} and the benefit were {{ tastes.income|money }}.

      Given the actual schedule and pay, what gross hourly wage for additional work would exactly offset the leisure lost, at the margin?
      {% endif %}
