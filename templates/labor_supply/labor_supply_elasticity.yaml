# Hours are weekly averages, freely chosen. `deduction` heads the last column of the pay stubs, and `periods` name their rows.
# `from_start` asks for changes relative to the first observation, when the midpoint method isn't wanted.
# `precision` closes the question.
include: [../micro/_numbers.yaml]
macros:
  curve(): "{{ 'E(w)' if is_earnings else 'h(w)' }} = {{ formula }}"
  fitted(): "{{ 'weekly earnings in dollars' if is_earnings else 'weekly hours' }}"
  stubs(): |
    | Period | Hourly rate | Gross weekly pay | {{ deduction }} |
    | --- | --- | --- | --- |
    {% for row in range(2) %}
    | {{ periods[row] }} | {{ rates[row]|places(2)|money }} | {{ gross[row]|places(2)|money }} | {{ deductions[row]|percent }} |
    {% endfor %}
  base(pair): "{{ (pair[0] + pair[1]) / 2 if by_midpoint else pair[0] }}"
  change(pair): "({{ pair[1] }} - {{ pair[0] }})/{{ base(pair) }}"

types:
  default:
    question: |
      {% if level != 2 %}{{ 'Use the midpoint method.' if by_midpoint else from_start }}{% endif %}
      {{ precision }}
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 2 %}
      At w = {{ wage }}, the function's value is {{ value }} and its derivative is
      {{ coefficients[1] }} - {{ -2 * coefficients[2] }} × {{ wage }} = {{ slope }}.
      {% if is_earnings %}
      The elasticity of earnings is {{ slope }} × {{ wage }}/{{ value }}, or {{ roughly(elasticity + 1) }}. Earnings are the wage times hours,
      so the elasticity of hours is less by one: {{ answer }}.
      {% else %}
      The elasticity is {{ slope }} × {{ wage }}/{{ value }}, which rounds to {{ answer }}.
      {% endif %}
      {% else %}
      {% set worked = problem.hours %}
      {% if level == 3 %}
      Dividing gross pay by the hourly rate gives {{ worked[0] }} hours and then {{ worked[1] }}. The take-home wage is
      {{ rates[0] }} × {{ 1 - deductions[0] }} = {{ wages[0] }} and then {{ rates[1] }} × {{ 1 - deductions[1] }} = {{ wages[1] }}.
      {% endif %}
      The proportional change in hours is {{ change(worked) }}, and that in the wage is {{ change(wages) }}.
      The first divided by the second rounds to {{ answer }}.
      {% endif %}
      {% if key < 0 %}The supply curve bends backward here: the income effect outweighs the substitution effect.{% endif %}

stories:
  - number: 1
    domain: transportation
    role: courier
    words:
      deduction: Commission
      periods: [Old terms, New terms]
      from_start: Measure percentage changes from the original values.
      precision: Give a signed number, to three significant figures.
    ranges: {wage: [17, 25, 0.5], hours: [24, 40, 0.5]}
    setup: |
      <Name> <delivers> groceries through an app that pays by the hour, and <logs> on for as long as <he> <likes>.
      {% if level == 1 %}
      When the app changed its pay from {{ wages[0]|money }} to {{ wages[1]|money }} an hour, <his> average week went from {{ hours[0] }} hours to {{ hours[1] }}.
      <His> other income and <his> living costs stayed the same.

      What is the wage elasticity of <his> labor supply over this change?
      {% elif level == 2 %}
      With <his> other income held fixed, <his> {{ fitted() }} follow {{ curve() }} over the range of pay that the app offers, where w is the wage in dollars per hour.

      The app currently pays {{ wage|money }}. What is the point elasticity of <his> hours with respect to the wage?
      {% else %}
      The app has revised both its rate and the commission that it takes out of gross pay. Nothing else is deducted, and <his> other income and living costs stayed the same.
      Here is a typical statement from before the revision and one from after.

      {{ stubs() }}

      What is the elasticity of <his> hours with respect to <his> hourly pay net of commission?
      {% endif %}
  - number: 2
    domain: transportation
    words:
      deduction: Company's share
      periods: [Before, After]
      from_start: Take the old figures as the base for percentage changes.
      precision: Keep the sign and report three significant figures.
    ranges: {wage: [20, 30, 0.5], hours: [30, 42, 0.5]}
    setup: |
      A city's taxi commission is studying drivers who decide for themselves how long to stay on the road.
      {% if level == 1 %}
      A new fare schedule moved a driver's earnings per hour from {{ wages[0]|money }} to {{ wages[1]|money }}, and nothing else that matters to drivers changed.
      Mean weekly driving time was {{ hours[0] }} hours under the old fares and is {{ hours[1] }} under the new ones.

      What elasticity of hours with respect to hourly earnings should the commission report?
      {% elif level == 2 %}
      For a driver who makes w dollars an hour, its staff estimate {{ fitted() }} at {{ curve() }}, controlling for nonlabor income. The fit is good near today's figure of w = {{ wage }}.

      The commission is considering a very small fare increase. Evaluated at today's figure, what elasticity of hours on the road with respect to w should it use?
      {% else %}
      A reform altered both the fares collected per hour and the share of them that the cab company keeps. Drivers pocket the rest, and nothing else that matters to them changed.
      The table describes a representative driver, whose hourly rate and gross pay are fares before the company's share.

      {{ stubs() }}

      What elasticity of hours with respect to the amount pocketed per hour should the commission report?
      {% endif %}
  - number: 3
    domain: healthcare
    role: nurse
    words:
      deduction: Agency fee
      periods: [Last year, This year]
      from_start: Express each change as a percentage of last year's level.
      precision: Answer to three significant figures, including the sign.
    ranges: {wage: [34, 48, 0.5], hours: [26, 38, 0.5]}
    setup: |
      <Name> <books> shifts through a staffing agency and can always get as many hours as <he> <wants>.
      {% if level == 1 %}
      Last year, at {{ wages[0]|money }} an hour, <he> averaged {{ hours[0] }} hours a week. This year the rate is {{ wages[1]|money }}, and <he> <averages> {{ hours[1] }}.
      Prices, <his> tastes and the rest of <his> household's income are as they were.

      How elastic is <his> supply of hours to the wage, judging by these two years?
      {% elif level == 2 %}
      The hourly rate, w, moves with hospitals' needs and is {{ wage|money }} at present, while the rest of <his> household's income does not vary.
      For rates close to this one, the shifts <he> <chooses> yield {{ fitted() }} given by {{ curve() }}.

      How elastic is <his> supply of hours to the wage at exactly the present rate?
      {% else %}
      The agency's fee, a percentage of gross pay, is the only thing withheld. Prices, <his> tastes and the rest of <his> household's income are as they were last year.
      <His> pay stubs for an average week read as follows.

      {{ stubs() }}

      How elastic is <his> supply of hours to the take-home wage, judging by these two years?
      {% endif %}
  - number: 4
    domain: healthcare
    words:
      deduction: Tax rate
      periods: [Before the reform, After the reform]
      from_start: Compute percentage changes relative to the earlier figures.
      precision: State it with its sign, rounded to three significant figures.
    ranges: {wage: [16, 22, 0.5], hours: [24, 38, 0.5]}
    setup: |
      A health ministry is planning the home care workforce, whose members set their own schedules.
      {% if level == 1 %}
      Its only evidence comes from a revision of the pay scale, which took the hourly wage from {{ wages[0]|money }} to {{ wages[1]|money }}.
      The typical aide responded by working {{ hours[1] }} hours a week instead of {{ hours[0] }}. Unearned income and prices did not move.

      Calculate the uncompensated wage elasticity of hours that this episode implies.
      {% elif level == 2 %}
      Its forecasting model gives the typical aide's {{ fitted() }} as {{ curve() }}, for hourly wages of w dollars in the neighborhood of the current pay scale and constant unearned income.

      Calculate the uncompensated point elasticity of hours worked at the current wage of {{ wage|money }}.
      {% else %}
      Its only evidence comes from a reform of the flat tax on all earnings, which coincided with a slight revision of the pay scale. Unearned income and prices did not move. Payroll records for the typical aide show:

      {{ stubs() }}

      Calculate the uncompensated elasticity of hours worked with respect to the after-tax wage.
      {% endif %}
  - number: 5
    domain: education
    role: tutor
    words:
      deduction: Site's cut
      periods: [Fall, Spring]
      from_start: Base both percentage changes on the fall.
      precision: Round to three significant figures and show the sign.
    ranges: {wage: [26, 42, 0.5], hours: [20, 32, 0.5]}
    setup: |
      <Name> <teaches> math on a website that sets the price of lessons and never runs short of students.
      {% if level == 1 %}
      In the fall the site paid <him> {{ wages[0]|money }} an hour, and <he> chose to teach {{ hours[0] }} hours in a normal week. In the spring it paid {{ wages[1]|money }}, and <he> chose {{ hours[1] }}.
      Pay was the only difference between the two terms.

      Find the elasticity of <his> teaching time with respect to hourly pay, going from fall to spring.
      {% elif level == 2 %}
      <He> <has> worked out how much <he> would teach at any pay near the {{ wage|money }} an hour that <he> now <gets>, all else equal. At w dollars an hour, <his> {{ fitted() }} would be {{ curve() }}.

      Find the point elasticity of <his> teaching time with respect to hourly pay, at what <he> <earns> now.
      {% else %}
      <He> <keeps> <his> gross pay less the site's percentage cut. Between fall and spring the site changed its price and its cut, and <he> adjusted <his> teaching for that reason alone.
      A normal week in each term looked like this:

      {{ stubs() }}

      Find the elasticity of <his> teaching time with respect to what <he> <keeps> per hour, going from fall to spring.
      {% endif %}
  - number: 6
    domain: education
    role: economist
    words:
      deduction: Withholding
      periods: [First phase, Second phase]
      from_start: Use the first phase as the base for both percentages.
      precision: Report the signed estimate with three significant figures.
    ranges: {wage: [18, 28, 0.5], hours: [20, 34, 0.5]}
    setup: |
      <Name> <is> analyzing a field experiment at a testing company, where essay graders may work any number of hours.
      {% if level == 1 %}
      The same graders were paid an hourly {{ wages[0]|money }} in the first phase and {{ wages[1]|money }} in the second, with their outside income unaffected.
      On average they put in {{ hours[0] }} and {{ hours[1] }} hours per week, respectively.

      Attributing the whole difference to pay, what should <name> conclude is the graders' labor supply elasticity?
      {% elif level == 2 %}
      Hourly wages, w, were assigned at random in a band around {{ wage|money }}, leaving outside income unaffected. A regression of a grader's {{ fitted() }} on the wage and its square yields {{ curve() }}.

      What does the regression imply for the wage elasticity of a grader's hours at the point w = {{ wage }}?
      {% else %}
      The experiment varied the hourly rate and a simulated tax, withheld from every dollar and never refunded. Outside income was unaffected.
      The company did not share its time sheets, so <name> <has> only the payroll data for a grader in each phase.

      {{ stubs() }}

      Attributing the whole response to the wage net of withholding, what is the elasticity of this grader's hours with respect to that wage?
      {% endif %}
  - number: 7
    domain: freelancing
    role: interpreter
    words:
      deduction: Bureau's commission
      periods: [Previous contract, Current contract]
      from_start: Calculate changes in percent of the previous contract's values.
      precision: Include the sign, and use three significant figures.
    ranges: {wage: [28, 44, 0.5], hours: [22, 36, 0.5]}
    setup: |
      <Name> <takes> telephone assignments from a language bureau, accepting just as much work as suits <him>.
      {% if level == 1 %}
      <His> previous contract paid {{ wages[0]|money }} per hour and led <him> to supply {{ hours[0] }} hours weekly. The current one pays {{ wages[1]|money }}, and <he> <supplies> {{ hours[1] }}.
      <His> circumstances are otherwise identical, including <his> income from savings.

      What elasticity of hours to the wage does the change of contract reveal?
      {% elif level == 2 %}
      <His> contract, at {{ wage|money }} per hour, is up for renewal. For a new rate of w dollars not far from that, and the same income from savings, <his> choices would result in {{ fitted() }} of {{ curve() }}.

      The bureau wonders whether a slight raise would get more hours out of <him>. At the existing rate, what is the point elasticity of those hours to w?
      {% else %}
      The bureau subtracts a commission from <his> gross pay and sends <him> the remainder. <His> contract was recently renegotiated, but <his> circumstances are otherwise identical, including <his> income from savings.

      {{ stubs() }}

      What elasticity of hours to the amount <he> <receives> for an hour's work does the change of contract reveal?
      {% endif %}
  - number: 8
    domain: freelancing
    role: bookkeeper
    words:
      deduction: Income tax
      periods: [Before the move, After the move]
      from_start: Work out each percentage change from its starting point.
      precision: The answer should be signed and have three significant figures.
    ranges: {wage: [24, 38, 0.5], hours: [26, 40, 0.5]}
    setup: |
      <Name> <does> remote bookkeeping by the hour, with complete control over <his> workload.
      {% if level == 1 %}
      After switching clients, <he> <earns> {{ wages[1]|money }} an hour rather than the initial {{ wages[0]|money }}. The work is equally pleasant, and <his> dividend income is unchanged.
      <His> preferred workweek, formerly {{ hours[0] }} hours, is now {{ hours[1] }}.

      What value does this give for the elasticity of <his> workweek with respect to <his> hourly earnings?
      {% elif level == 2 %}
      A financial planner, taking <his> dividend income as given, describes the {{ fitted() }} that result from <his> preferred workload by {{ curve() }}. Here w is <his> billing rate in dollars an hour, and the formula holds locally.

      <Name> <bills> {{ wage|money }} an hour. What value does the formula give for the point elasticity of <his> working time with respect to that rate?
      {% else %}
      <He> <has> moved to a country that taxes all earnings at a different flat rate. The cost of living and <his> after-tax dividend income are unchanged, as is <his> taste for leisure.
      <His> accounts, kept in dollars, show <his> preferred workload in each place.

      {{ stubs() }}

      What value does the move give for the elasticity of <his> working time with respect to <his> hourly earnings after tax?
      {% endif %}
  - number: 9
    pool: example
    domain: freelancing
    role: dog walker
    words:
      deduction: Service charge
      periods: [Earlier, Later]
      from_start: Divide each change by its initial value.
      precision: Write the result to three significant figures, with its sign.
    ranges: {wage: [16, 24, 0.5], hours: [20, 34, 0.5]}
    setup: |
      <Name> <finds> customers through a pet care service and <decides> each week how much walking to do.
      {% if level == 1 %}
      At first an hour of walking brought <him> {{ wages[0]|money }}, and <he> usually did {{ hours[0] }} hours. Later it brought {{ wages[1]|money }}, and <he> usually did {{ hours[1] }}.
      Assume that everything else, such as nonwage income, remained constant.

      Compute <his> elasticity of labor supply between the two wages.
      {% elif level == 2 %}
      With nonwage income constant, a wage of w dollars leads to {{ fitted() }} equal to {{ curve() }}, at least for wages like the {{ wage|money }} an hour that <he> <makes> today.

      Compute the point wage elasticity of the hours that <he> <walks>, at today's wage.
      {% else %}
      The service reset its prices, along with the charge that comes out of <his> gross pay. Assume that everything else, such as nonwage income, remained constant, and that there are no taxes.

      {{ stubs() }}

      From these two weekly summaries, compute the elasticity of time spent walking with respect to <his> net hourly wage.
      {% endif %}
  - number: 10
    pool: example
    domain: transportation
    words:
      deduction: Payroll tax
      periods: [First year, Second year]
      from_start: Treat the first year as the base in percentage changes.
      precision: Quote three significant figures, and the sign.
    ranges: {wage: [24, 36, 0.5], hours: [30, 40, 0.5]}
    setup: |
      At a busy port, casual dockworkers can sign on for whatever amount of work they wish.
      {% if level == 1 %}
      In one year the going wage was {{ wages[0]|money }} and a worker's week averaged {{ hours[0] }} hours. In the next, the figures were {{ wages[1]|money }} and {{ hours[1] }} hours.
      The port authority believes that the supply curve itself did not shift.

      Estimate the elasticity of a dockworker's hours along that curve.
      {% elif level == 2 %}
      The port authority has related a worker's {{ fitted() }} to the hourly wage w, other things being equal, and found {{ curve() }} within the observed range.

      Estimate the point elasticity of a dockworker's supply of hours when the going wage is {{ wage|money }}.
      {% else %}
      They care only about the wage left after a proportional payroll tax, which comes out of their gross pay. The port authority believes that their supply curve did not shift between the two years below.

      {{ stubs() }}

      Estimate the elasticity of a dockworker's hours along that curve, with respect to the net wage.
      {% endif %}
