# Hours are weekly averages, freely chosen. `headings` and `deduction` head the pay stubs' columns, and `periods` name their rows.
# `from_start` asks for changes relative to the first observation, when the midpoint method isn't wanted.
# `precision` closes the question.
include: [../micro/_numbers.yaml]
macros:
  curve(): "{{ 'E(w)' if is_earnings else 'h(w)' }} = {{ formula }}"
  fitted(): "{{ 'weekly labor earnings (in dollars)' if is_earnings else 'weekly work hours' }}"
  chosen(): "{{ 'earn' if is_earnings else 'work' }} {{ curve() }} {{ 'dollars' if is_earnings else 'hours' }} a week"
  stubs(): |
    | Period | {{ headings[0] }} | {{ headings[1] }} | {{ deduction }} |
    | --- | --- | --- | --- |
    {% for row in range(2) %}
    | {{ periods[row] }} | {{ padded(rates[row], 2) }} | {{ padded(gross[row], 2) }} | {{ deductions[row]|percent }} |
    {% endfor %}
  base(pair): "{{ (pair[0] + pair[1]) / 2 if by_midpoint else pair[0] }}"
  change(pair): "({{ pair[1] }} - {{ pair[0] }})/{{ base(pair) }}"

defaults:
  words: {headings: [Hourly rate, Gross weekly pay]}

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
      precision: Give three significant figures.
    ranges: {wage: [17, 25, 0.5], hours: [24, 40, 0.5]}
    setup: |
      <Name> <delivers> groceries through an app that pays by the hour and lets <him> choose how long to work.
      {% if level == 1 %}
      When the app changed its rate from {{ wages[0]|money }} to {{ wages[1]|money }} an hour, <name's> average workweek went from {{ hours[0] }} hours to {{ hours[1] }}.
      Other income and living costs stayed the same.

      What is the wage elasticity of <name's> labor supply over this change?
      {% elif level == 2 %}
      With other income held fixed, <name> would {{ chosen() }} if the wage were w dollars per hour. The formula holds for wages near the {{ wage|money }} that the app currently pays.

      What is the point wage elasticity of <name's> delivery hours at the current rate?
      {% else %}
      The app has overhauled the commission that it takes out of gross pay, and has also adjusted its hourly rate slightly. Nothing else is deducted, and <name's> other income and living costs have stayed the same.
      The table shows a typical week under the old terms and under the new ones.

      {{ stubs() }}

      What is the elasticity of <name's> hours with respect to hourly pay net of commission?
      {% endif %}
  - number: 2
    domain: transportation
    words:
      headings: [Fares per hour, Fares per week]
      deduction: Company's share
      periods: [Before, After]
      from_start: Take the old figures as the base for percentage changes.
      precision: Round to three significant figures.
    ranges: {wage: [20, 30, 0.5], hours: [30, 42, 0.5]}
    setup: |
      A city's taxi regulator is studying drivers who decide for themselves how long to stay on the road.
      {% if level == 1 %}
      A change in the number of taxi licenses moved drivers' average earnings per hour from {{ wages[0]|money }} to {{ wages[1]|money }}, and nothing else that matters to drivers changed.
      All averages are for the same drivers before and after. Average weekly driving time was {{ hours[0] }} hours before the change and is {{ hours[1] }} hours now.

      What elasticity of hours with respect to hourly earnings should the regulator report?
      {% elif level == 2 %}
      Its staff estimate that, with nonlabor income held constant, a driver who makes w dollars an hour chooses to {{ chosen() }}. The estimate is valid near today's level, w = {{ wage }}.

      The regulator is considering a very small fare increase. At today's level of w, what is the point elasticity of a driver's hours with respect to w?
      {% else %}
      A reform reset the share of fares that goes to the dispatch company and slightly altered the fares collected per hour. Drivers keep the fares less the company's share. Ignore running costs and taxes. Nothing else that matters to drivers changed.
      The table describes a representative driver. Fares are measured before the company takes its share.

      {{ stubs() }}

      What is the elasticity of this driver's hours with respect to the amount the driver keeps per hour?
      {% endif %}
  - number: 3
    domain: healthcare
    role: nurse
    words:
      deduction: Commission
      periods: [Last year, This year]
      from_start: Express each change as a percentage of last year's level.
      precision: Keep three significant figures.
    ranges: {wage: [34, 48, 0.5], hours: [26, 38, 0.5]}
    setup: |
      <Name> <picks> up hospital shifts through a staffing app and can always find as many as <he> <wants>.
      {% if level == 1 %}
      The hourly rate varies with hospitals' demand. Last year, at {{ wages[0]|money }} an hour, <name> averaged {{ hours[0] }} hours a week. This year the rate is {{ wages[1]|money }}, and the average is {{ hours[1] }} hours.
      Prices, preferences and other household income have not changed.

      Based on these two years, what is the wage elasticity of <name's> supply of hours?
      {% elif level == 2 %}
      The hourly rate, w, varies with demand and is {{ wage|money }} at present. Other household income is constant.
      For rates close to the present one, <name> <books> enough shifts to {{ chosen() }}.

      At the present rate, what is the point elasticity of <name's> supply of hours with respect to w?
      {% else %}
      Last year <name> used a different app. Each app's commission, a percentage of gross pay, is the only deduction. Prices, preferences and other household income are the same as last year.
      An average week in each year is summarized below.

      {{ stubs() }}

      Based on these two years, what is the elasticity of <name's> supply of hours with respect to the take-home wage?
      {% endif %}
  - number: 4
    domain: healthcare
    words:
      deduction: Tax rate
      periods: [Before the reform, After the reform]
      from_start: Compute percentage changes relative to the earlier figures.
      precision: State the elasticity to three significant figures.
    ranges: {wage: [16, 22, 0.5], hours: [24, 38, 0.5]}
    setup: |
      A health ministry is forecasting the labor supply of home care aides, who set their own schedules.
      {% if level == 1 %}
      Its only evidence comes from the {{ 'introduction' if wages[1] > wages[0] else 'repeal' }} of a wage subsidy, which took the aides' hourly pay from {{ wages[0]|money }} to {{ wages[1]|money }}.
      The typical aide responded by working {{ hours[1] }} hours a week instead of {{ hours[0] }}. Unearned income and prices did not move.

      Calculate the uncompensated wage elasticity of hours that this episode implies.
      {% elif level == 2 %}
      Its model gives the typical aide's {{ fitted() }} as {{ curve() }}, where w is the hourly wage in dollars. The model holds unearned income constant and applies to wages near the current {{ wage|money }}.

      Calculate the uncompensated wage elasticity of hours worked at the point w = {{ wage }}.
      {% else %}
      Its only evidence comes from a reform of the flat tax on all earnings, which coincided with a slight revision of the pay scale. Unearned income and prices did not move. The table gives payroll records for the typical aide.

      {{ stubs() }}

      Calculate the uncompensated elasticity of hours worked with respect to the after-tax wage.
      {% endif %}
  - number: 5
    domain: education
    role: tutor
    words:
      deduction: Site's cut
      periods: [Fall, Spring]
      from_start: Use the fall values as the base for both percentage changes.
      precision: Use three significant figures.
    ranges: {wage: [26, 42, 0.5], hours: [20, 32, 0.5]}
    setup: |
      <Name> <teaches> math on a website that sets the price of lessons and never runs short of students.
      {% if level == 1 %}
      The site resets its pay each semester. In the fall it paid {{ wages[0]|money }} an hour, and <name> chose to teach {{ hours[0] }} hours in a normal week. The following spring it paid {{ wages[1]|money }}, and <name> chose {{ hours[1] }} hours.
      Pay was the only difference between the two semesters.

      Find the elasticity of <name's> teaching hours with respect to hourly pay, going from fall to spring.
      {% elif level == 2 %}
      The site now pays {{ wage|money }} an hour. At any hourly rate w close to that, all else equal, <name> would choose to {{ chosen() }}.

      Find the point elasticity of <name's> teaching hours with respect to hourly pay, at the rate that the site pays now.
      {% else %}
      The site takes a percentage cut of gross pay. Between the fall and the following spring, new owners changed the cut sharply and the hourly rate slightly. Nothing else changed.
      A normal week in each semester looked like this:

      {{ stubs() }}

      Find the elasticity of <name's> teaching hours with respect to hourly pay after the site's cut, going from fall to spring.
      {% endif %}
  - number: 6
    domain: education
    role: economist
    words:
      deduction: Platform fee
      periods: [First phase, Second phase]
      from_start: Measure both percentage changes relative to the first phase.
      precision: Report the estimate to three significant figures.
    ranges: {wage: [18, 28, 0.5], hours: [20, 34, 0.5]}
    setup: |
      <Name> <is> analyzing a field experiment at a testing company, where essay graders may work any number of hours.
      {% if level == 1 %}
      The same graders were paid {{ wages[0]|money }} an hour in the first phase of the experiment and {{ wages[1]|money }} in the second. Their outside income was unaffected.
      On average they put in {{ hours[0] }} hours per week in the first phase and {{ hours[1] }} in the second.

      If the whole difference in hours is due to pay, what is the graders' labor supply elasticity?
      {% elif level == 2 %}
      Hourly wages, w, were assigned at random in a band around {{ wage|money }}, leaving outside income unaffected. A regression of a grader's {{ fitted() }} on the wage and its square yields {{ curve() }}.

      According to the regression, what is the wage elasticity of a grader's hours when w = {{ wage }}?
      {% else %}
      The graders are hired through an online platform, which keeps a percentage of their gross pay as a fee. Nothing else is deducted. Both the hourly rate and the fee changed between the experiment's two phases. Outside income was unaffected.
      The company did not share its time sheets, so <name> <has> only payroll data. The table shows a typical week in each phase for one grader.

      {{ stubs() }}

      If the whole response is due to the wage net of the fee, what is the elasticity of this grader's hours with respect to that wage?
      {% endif %}
  - number: 7
    domain: freelancing
    role: freelancer
    words:
      deduction: Bureau's commission
      periods: [Previous contract, Current contract]
      from_start: Express each change as a percentage of its value under the previous contract.
      precision: Answer to three significant figures.
    ranges: {wage: [28, 44, 0.5], hours: [22, 36, 0.5]}
    setup: |
      <Name> <works> as a telephone interpreter for a translation bureau and <is> free to accept any amount of work.
      {% if level == 1 %}
      Under a previous contract with another bureau, which paid {{ wages[0]|money }} per hour, <name> supplied {{ hours[0] }} hours weekly. Under the current contract, which pays {{ wages[1]|money }}, <name> <supplies> {{ hours[1] }} hours.
      All other circumstances, including income from savings, are identical.

      What wage elasticity of hours does the change of contract imply?
      {% elif level == 2 %}
      <Name's> contract, at {{ wage|money }} per hour, is up for renewal. At any nearby rate of w dollars per hour, with income from savings unchanged, <name> would choose to {{ chosen() }}.

      The bureau wonders how <name> would respond to a slight raise. At the existing rate, what is the point elasticity of hours supplied with respect to w?
      {% else %}
      The bureau subtracts a commission from gross pay and sends <name_obj> the remainder. <Name's> previous contract was with another bureau, which had a different hourly rate and commission. All other circumstances, including income from savings, are identical.
      The table shows an average week under each contract.

      {{ stubs() }}

      What elasticity of hours supplied with respect to net pay per hour does the change of contract imply?
      {% endif %}
  - number: 8
    domain: freelancing
    role: bookkeeper
    words:
      deduction: Platform's fee
      periods: [Before the move, After the move]
      from_start: Calculate each percentage change relative to its initial value.
      precision: Round the answer to three significant figures.
    ranges: {wage: [24, 38, 0.5], hours: [26, 40, 0.5]}
    setup: |
      <Name> <works> remotely by the hour and <has> complete control over <his> workload.
      {% if level == 1 %}
      After switching clients, <name> <earns> {{ wages[1]|money }} an hour rather than the initial {{ wages[0]|money }}. The work is equally pleasant, and <his> nonlabor income is unchanged.
      <Name's> chosen workweek, formerly {{ hours[0] }} hours, is now {{ hours[1] }} hours.

      What is the implied elasticity of <name's> weekly hours with respect to the hourly wage?
      {% elif level == 2 %}
      A financial planner finds that, for a given nonlabor income, <name's> {{ fitted() }} are {{ curve() }}. Here w is the billing rate in dollars an hour, and the formula is accurate around the actual rate of {{ wage|money }}.

      At that rate, what is the point elasticity of hours worked with respect to w?
      {% else %}
      <He> <has> moved from one freelance platform to another. Each platform keeps a percentage of gross pay as its fee, and there are no other deductions. The work is equally pleasant, and <name's> nonlabor income is unchanged.
      The records below show a typical week on each platform.

      {{ stubs() }}

      What elasticity of hours with respect to hourly earnings after the fee do these records imply?
      {% endif %}
  - number: 9
    pool: example
    domain: freelancing
    role: freelancer
    words:
      deduction: Service charge
      periods: [Earlier, Later]
      from_start: Use the initial values as the base for percentage changes.
      precision: Write the result to three significant figures.
    ranges: {wage: [16, 24, 0.5], hours: [20, 34, 0.5]}
    setup: |
      <Name> <walks> dogs for a pet care service and <decides> each week how much to work.
      {% if level == 1 %}
      Pay depends on how busy the service is. At first it paid {{ wages[0]|money }} an hour, and <name> usually worked {{ hours[0] }} hours a week. Later it paid {{ wages[1]|money }}, and <name> usually worked {{ hours[1] }} hours.
      Assume that everything else, such as nonwage income, remained constant.

      Compute <name's> elasticity of labor supply between the two wages.
      {% elif level == 2 %}
      With nonwage income constant, an hourly wage of w dollars leads to {{ fitted() }} equal to {{ curve() }}, at least for wages close to the {{ wage|money }} that <name> <makes> today.

      Compute the elasticity of <name's> hours of work with respect to w, evaluated at today's wage.
      {% else %}
      The service reset its hourly rate, along with the charge that it deducts from gross pay. Assume that everything else, such as nonwage income, remained constant, and that there are no taxes.

      {{ stubs() }}

      From these two weekly summaries, compute the elasticity of hours worked with respect to the net hourly wage.
      {% endif %}
  - number: 10
    pool: example
    domain: transportation
    words:
      deduction: Payroll tax
      periods: [First year, Second year]
      from_start: Treat the first year as the base when computing percentage changes.
      precision: Give the answer to three significant figures.
    ranges: {wage: [24, 36, 0.5], hours: [30, 40, 0.5]}
    setup: |
      At a busy port, casual dockworkers can sign on for whatever amount of work they wish.
      {% if level == 1 %}
      Wages follow the volume of shipping. In one year the going wage was {{ wages[0]|money }} an hour, and the average dockworker put in {{ hours[0] }} hours a week. In the next year, the figures were {{ wages[1]|money }} and {{ hours[1] }} hours.
      The labor supply curve itself did not shift.

      Estimate the wage elasticity of the average dockworker's hours along that curve.
      {% elif level == 2 %}
      The port authority has related a dockworker's {{ fitted() }} to the hourly wage w, other things being equal. It found that {{ curve() }} for wages around the going rate of {{ wage|money }}.

      Estimate the point elasticity of a dockworker's hours with respect to w, at the going rate.
      {% else %}
      Their hours depend on the wage left after a proportional payroll tax, which comes out of gross pay. Their labor supply curve did not shift between the two years in the table, which describes the average dockworker.

      {{ stubs() }}

      Estimate the elasticity of the average dockworker's hours with respect to the net wage.
      {% endif %}
