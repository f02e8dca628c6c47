# Everything is weekly. Level 1 is about one worker, and `hours` are those of the whole occupation.
include: [../micro/_numbers.yaml]
macros:
  formula(): "U(c, h) = c - h^{{ exponent }}/{{ divisor }}"
  demanded(): "H = {{ demand.formula('w') }}"
  supplied(): "H = {{ supply.formula('n') }}"

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig|money if level == 3 else option|sig }}"
    explanation: |
      {% set kept = 1 - tax %}
      {% if level == 1 %}
      An hour adds {{ wage }} × {{ kept }} = {{ wage * kept }} to consumption. At the best hours, that equals the marginal disutility of work,
      {{ exponent }}h^{{ exponent - 1 }}/{{ divisor }}. So h is the {{ 'square' if exponent == 3 else 'cube' }} root of
      {{ wage * kept }} × {{ divisor }}/{{ exponent }}, which rounds to {{ answer }}.
      {% elif level == 2 %}
      With the tax, n = {{ kept }}w. Demand equals supply where {{ demand.formula('w') }} = {{ supply.formula('(' ~ kept|number ~ 'w)') }}, so
      w {{ problem.wage(kept)|equals }} {{ problem.wage(kept)|about(6) }}. At that wage, the hours demanded round to {{ answer }}.
      {% else %}
      {% set slope = problem.slope(kept) %}
      {% set lost = slope * wages[1] * (new_tax - tax) %}
      When the gross wage rose by {{ (wages[1] - wages[0])|money }}, take-home pay rose by {{ ((wages[1] - wages[0]) * kept)|money }} an hour and hours by
      {{ hours[1] - hours[0] }}, which is {{ roughly(slope) }} hours per dollar. The tax per hour goes from {{ (wages[1] * tax)|money }} to
      {{ (wages[1] * new_tax)|money }}, so {{ roughly(lost) }} hours are lost. Each was worth more to the employer than it cost the worker, on average by
      the mean of the two taxes, {{ (wages[1] * (tax + new_tax) / 2)|money }}. The product rounds to {{ answer }}.
      {% endif %}

defaults:
  ranges: {hours: [30000, 80000, 1000]}
stories:
  - number: 1
    domain: healthcare
    role: health economist
    ranges: {wage: [34, 52]}
    setup: |
      <Name> <is> studying how a flat income tax affects agency nurses, who choose their own hours.
      {% if level == 1 %}
      A typical nurse has the utility function {{ formula() }}, where c is weekly consumption in dollars and h is weekly hours of work.
      The nurse earns {{ wage|money }} an hour before tax and consumes all take-home pay. The tax takes {{ tax|percent }} of earnings and leaves the gross wage unchanged.

      How many hours a week does this nurse work?
      {% elif level == 2 %}
      In this competitive market, hospitals demand {{ demanded() }} hours a week, where w is the gross hourly wage in dollars. Nurses supply {{ supplied() }} hours,
      where n is their hourly pay after tax. The tax is {{ tax|percent }} of the gross wage.

      How many hours a week are worked in equilibrium?
      {% else %}
      The tax rate has long been {{ tax|percent }}. When the gross wage rose from {{ wages[0]|money }} to today's {{ wages[1]|money }} an hour, the nurses' total weekly hours rose from {{ hours[0] }} to {{ hours[1] }}.
      Their supply curve is a straight line in the after-tax wage, has not shifted, and has no income effects. Hospitals will hire any number of hours at today's gross wage.

      If the rate goes up to {{ new_tax|percent }}, by how much does the weekly deadweight loss increase?
      {% endif %}
  - number: 2
    domain: healthcare
    ranges: {wage: [16, 24]}
    setup: |
      Home care aides in one region pay {{ tax|percent }} of their gross wages in social insurance tax. The benefits they get do not depend on what they pay.
      {% if level == 1 %}
      An agency offers one aide as many hours as the aide wants, at a gross wage of {{ wage|money }} an hour. The aide's preferences are given by {{ formula() }},
      with c the week's after-tax income in dollars and h the week's hours on the job.

      How many hours will the aide ask for each week?
      {% elif level == 2 %}
      At a gross wage of w dollars an hour, families want {{ demanded() }} hours of care a week. At a take-home wage of n dollars an hour, aides offer {{ supplied() }} hours.
      The wage adjusts until the market clears.

      How many hours of care are provided each week?
      {% else %}
      Families will buy any amount of care at {{ wages[1]|money }} an hour, the current gross wage, and aides provide {{ hours[1] }} hours a week. A survey finds that they would provide {{ hours[0] }} hours
      at a gross wage of {{ wages[0]|money }} under the same tax rate. Their hours are linear in the take-home wage, and income effects are negligible.

      The region plans to raise the tax to {{ new_tax|percent }}. How much additional deadweight loss will that create each week?
      {% endif %}
  - number: 3
    domain: transportation
    role: city analyst
    ranges: {wage: [18, 28]}
    setup: |
      <Name> <is> preparing a memo on the taxation of delivery drivers, whose gross earnings are taxed at a flat {{ tax|percent }}.
      {% if level == 1 %}
      Drivers can log on for as long as they like and gross {{ wage|money }} an hour. The memo assumes that a driver maximizes {{ formula() }},
      where h is hours driven in a week and c is the dollars left after tax.

      How many hours a week should the memo predict for each driver?
      {% elif level == 2 %}
      Competing delivery firms book {{ demanded() }} hours of driving a week when they pay w dollars an hour. Drivers are willing to put in {{ supplied() }} hours when they keep n dollars an hour.

      How many hours a week are driven in total once pay has adjusted to clear the market?
      {% else %}
      Delivery firms' demand for driving is perfectly elastic. It recently shifted up, lifting gross hourly pay from {{ wages[0]|money }} to {{ wages[1]|money }}, and drivers went from {{ hours[0] }} to {{ hours[1] }} hours a week in all.
      The memo assumes a stable, linear supply of hours in terms of the pay that drivers keep, with no income effect.

      Lawmakers are weighing a rate of {{ new_tax|percent }}. What should <name> report as the rise in the tax's excess burden, in dollars a week?
      {% endif %}
  - number: 4
    domain: transportation
    ranges: {wage: [26, 42]}
    setup: |
      Dockworkers at a large port are hired by the hour, and {{ tax|percent }} of their gross pay is withheld as tax.
      {% if level == 1 %}
      Work is always available at {{ wage|money }} an hour before withholding. One dockworker's utility from a week with h hours on the docks and c dollars of net pay is {{ formula() }}.

      How many hours a week will this dockworker choose to work?
      {% elif level == 2 %}
      The terminals' weekly demand for hours is {{ demanded() }} and the dockworkers' supply is {{ supplied() }}. Here w and n are the hourly wage in dollars before and after withholding.
      Both sides take the wage as given.

      What is the equilibrium number of hours per week?
      {% else %}
      An hour of their work is worth {{ wages[1]|money }} to the terminals, however many are hired, and that is the gross wage. They now work {{ hours[1] }} hours a week between them.
      Last year, with the same withholding rate and a gross wage of {{ wages[0]|money }}, they chose to work {{ hours[0] }}. Both points lie on one straight supply curve, and hours depend on net hourly pay alone, not on income.

      If withholding rises to {{ new_tax|percent }}, by how much will the dockworkers' weekly loss of surplus exceed the extra tax revenue?
      {% endif %}
  - number: 5
    domain: professional_services
    role: tax researcher
    ranges: {wage: [28, 46]}
    setup: |
      <Name> <has> built a model of freelance translators, who owe a proportional tax of {{ tax|percent }} on their fees.
      {% if level == 1 %}
      In the model, a translator can bill any number of hours at {{ wage|money }} each and spends whatever the tax leaves. Utility is {{ formula() }} for weekly spending of c dollars and h hours of translating.

      According to the model, how many hours does a translator bill in a week?
      {% elif level == 2 %}
      In the model, clients commission {{ demanded() }} hours a week at an hourly fee of w dollars. Translators accept {{ supplied() }} hours if the tax leaves them n dollars of each hour's fee.
      The fee is set by competition.

      According to the model, how many hours are billed in a week?
      {% else %}
      In the model, the world market fixes the hourly fee at {{ wages[1]|money }}, and translators bill {{ hours[1] }} hours a week. At a fee of {{ wages[0]|money }}, taxed at the same rate, they would bill {{ hours[0] }}.
      Utility is quasi-linear in money, and the hours supplied are a linear function of the fee net of tax.

      According to the model, how much larger would the deadweight loss per week be with a tax of {{ new_tax|percent }}?
      {% endif %}
  - number: 6
    domain: professional_services
    ranges: {wage: [24, 40]}
    setup: |
      A country levies a flat {{ tax|percent }} tax on private tutors' earnings.
      {% if level == 1 %}
      One tutor has a waiting list of students at the going rate of {{ wage|money }} an hour. This tutor's weekly utility is {{ formula() }}, in which c stands for dollars earned after tax and h for hours taught.

      For how many hours a week does the tutor choose to teach?
      {% elif level == 2 %}
      Parents book {{ demanded() }} hours of lessons a week, where w is the hourly rate in dollars that they pay. Tutors make {{ supplied() }} hours available, where n is that rate less the tax.

      How many hours a week are taught when supply meets demand?
      {% else %}
      The tutors teach online for foreign students, who will book any number of lessons at the going rate. That rate has climbed from {{ wages[0]|money }} to {{ wages[1]|money }} an hour, and weekly teaching
      has grown from {{ hours[0] }} to {{ hours[1] }} hours as a result. Tutors' supply of hours is linear in the after-tax hourly rate, with no income effects.

      The country now moves to {{ new_tax|percent|a }} tax. By how much does the sum of tax revenue and tutors' surplus fall each week?
      {% endif %}
  - number: 7
    domain: skilled_trades
    role: union economist
    ranges: {wage: [30, 48]}
    setup: |
      <Name> <is> briefing electricians on the effects of a payroll tax that deducts {{ tax|percent }} from their gross wages.
      {% if level == 1 %}
      Electricians can take on as much work as they wish for {{ wage|money }} an hour, gross. A representative electrician has the utility function {{ formula() }}, where c is the weekly paycheck in dollars after the deduction and h is the length of the workweek in hours.

      How long a workweek does the representative electrician pick?
      {% elif level == 2 %}
      <Name> <estimates> that contractors hire {{ demanded() }} hours of labor weekly at a gross wage of w dollars, and that electricians seek {{ supplied() }} hours at a wage of n dollars after the deduction.
      Wages in the trade are competitive and flexible.

      With the tax in place, how many hours do electricians work weekly in total?
      {% else %}
      Contractors will hire any amount of labor at a gross wage of {{ wages[1]|money }} an hour, and electricians supply {{ hours[1] }} hours weekly. <Name> <estimates> that a gross wage of {{ wages[0]|money }} would draw only {{ hours[0] }} hours under this tax.
      Labor supply is linear in the wage after the deduction, and income effects can be ignored.

      Lawmakers want to deduct {{ new_tax|percent }} instead. How many dollars a week would that add to the deadweight loss?
      {% endif %}
  - number: 8
    domain: skilled_trades
    ranges: {wage: [22, 36]}
    setup: |
      Welders in a shipbuilding province pay a flat income tax of {{ tax|percent }} on all their earnings.
      {% if level == 1 %}
      A repair yard pays {{ wage|money }} an hour before tax and lets each welder set a schedule. A new hire, who has no other income, has utility {{ formula() }} from c dollars of disposable income and h hours of welding per week.

      How many hours per week should the yard expect from the new hire?
      {% elif level == 2 %}
      The province's many shipyards together employ {{ demanded() }} hours of welding per week if an hour costs them w dollars. Welders are prepared to do {{ supplied() }} hours if an hour brings them n dollars after income tax.

      At the competitive wage, how many hours of welding are done per week?
      {% else %}
      The shipyards' demand for welding is horizontal at a pretax wage of {{ wages[1]|money }} an hour. Under the present tax, welders supply {{ hours[1] }} hours per week at that wage, and would supply {{ hours[0] }} at {{ wages[0]|money }}.
      Their labor supply is a straight line in the wage that they take home, and changes in income do not shift it.

      The province's next budget sets the rate at {{ new_tax|percent }}. What is the extra deadweight loss per week in this market?
      {% endif %}
  - number: 9
    pool: example
    domain: hospitality
    role: consultant
    ranges: {wage: [17, 26]}
    setup: |
      <Name> <advises> the caterers of a resort area, where banquet servers lose {{ tax|percent }} of their pay to a wage tax.
      {% if level == 1 %}
      Servers sign up freely for shifts that pay {{ wage|money }} an hour before the tax. Each has utility {{ formula() }}, with h the hours served in a week and c the dollars taken home.

      Find the hours that a server signs up for in a week.
      {% elif level == 2 %}
      Caterers need {{ demanded() }} hours of serving a week at hourly pay of w dollars, while servers sign up for {{ supplied() }} hours when n dollars of it remains after the tax.

      Find the weekly hours at which this labor market clears.
      {% else %}
      Caterers take every hour offered at the prevailing pay. When that went from {{ wages[0]|money }} to its present {{ wages[1]|money }} an hour before tax, servers moved along their linear supply curve from {{ hours[0] }} to {{ hours[1] }} hours a week.
      They care about pay after tax, and there are no income effects.

      Find the growth in weekly deadweight loss if the wage tax becomes {{ new_tax|percent }} and pretax pay stays put.
      {% endif %}
  - number: 10
    pool: example
    domain: agriculture
    ranges: {wage: [16, 23]}
    setup: |
      Fruit pickers in a valley hand {{ tax|percent }} of their wages to the tax authority.
      {% if level == 1 %}
      During the harvest, a picker may work any hours for {{ wage|money }} an hour before tax. The picker's utility is {{ formula() }}, given c dollars of net wages and h hours of picking a week.

      Compute the picker's optimal weekly hours.
      {% elif level == 2 %}
      During the harvest, growers want {{ demanded() }} hours of picking a week, given a pretax hourly wage of w dollars. Pickers provide {{ supplied() }} hours, given a net hourly wage of n dollars.

      Compute weekly hours in the competitive equilibrium.
      {% else %}
      Growers have unlimited work at {{ wages[1]|money }} an hour before tax, and get {{ hours[1] }} hours of picking a week. With the same tax they would get {{ hours[0] }} by paying {{ wages[0]|money }}.
      Pickers' hours vary linearly with the net wage and show no income effect.

      Compute the weekly deadweight loss added by increasing the tax to {{ new_tax|percent }}.
      {% endif %}
