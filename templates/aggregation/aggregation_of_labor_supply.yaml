# `groups` names five groups of workers, in no order of size or of distance from the work. Hours are weekly and part-time.
include: [../micro/_numbers.yaml]
macros:
  several: "{{ sizes|length|word }}"
fragments:
  groups: |
    {% if level < 3 %}
    | {{ heading }} | {{ members|cap }} | Hours each wants, if working | Reservation wage |
    | --- | --- | --- | --- |
    {% for worker in workers %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | H = {{ worker.line.formula('w') }} | {{ worker.reservation|money }} |
    {% endfor %}
    {% else %}
    | {{ heading }} | {{ members|cap }} | Marginal value of an hour, at zero hours worked | Rise in that value per hour worked | Weekly {{ travel }} |
    | --- | --- | --- | --- | --- |
    {% for worker in workers %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | {{ worker.line.zero_price|money }} | {{ (1 / worker.line.slope)|money }} | {{ worker.commute|money }} |
    {% endfor %}
    {% endif %}

types:
  default:
    question: Round to the nearest cent.
    option: "{{ option|places(2)|money }}"
    explanation: |
      {% if level == 3 %}
      Someone who works goes on until the marginal value of time equals the wage, or until the cap. The reservation wage is the one at which pay just covers the
      value of that time and the {{ travel }}.
      {% endif %}
      Total hours rise with the wage, so only one wage can give {{ needed }}. Take the groups in order of reservation wage, and solve for the wage until it
      falls short of the next group's. That happens with {{ outcome[0]|word }} groups working:

      {% for worker in workers %}
      {% set n = loop.index0 %}
      - {{ groups[n] }}: the reservation wage is {{ 'about ' ~ entry_wages[n]|places(2)|money if level == 3 else entry_wages[n]|money }}, so
      {% if entry_wages[n] > outcome[1] %}they stay out.
      {% elif worker.hours(outcome[1], cap) == cap %}they work, at the cap: {{ sizes[n] }} × {{ cap }} hours.
      {% else %}they work {{ sizes[n] }} × {{ worker.line.slope|about }} × (w {{ (-worker.line.zero_price)|number|signed }}) hours.
      {% endif %}
      {% endfor %}

      These hours add up to {{ needed }} at a wage that rounds to {{ answer }}.

defaults:
  words: {heading: Town, travel: commuting cost}
  ranges: {size: [20, 90, 5], cap: [24, 28]}

stories:
  - number: 1
    domain: agriculture
    role: harvest manager
    words: {groups: [Ashby, Milford, Weston, Linden, Thornton], members: residents}
    ranges: {wage: [17, 33, 0.1], size: [10, 45]}
    setup: |
      <Name> <needs> {{ needed }} hours of picking a week at a vineyard, and <hires> all comers from {{ several }} towns at a single wage.
      {% if level < 3 %}
      At w dollars an hour, a resident wants to pick for H hours a week, but stays home if w is below the reservation wage.
      {% else %}
      A resident's time has a marginal value that rises linearly with the hours worked that week. Residents maximize their pay minus the value of the time given up and a flat weekly commuting cost. Those who stay home avoid that cost.
      {% endif %}
      {% if cap %}The vineyard allows nobody more than {{ cap }} hours a week.{% endif %}

      {% include "groups" %}

      At what hourly wage will residents offer exactly the hours needed?
  - number: 2
    domain: agriculture
    words: {heading: Village, groups: [Stony Point, Gull Harbor, Fox Inlet, Pine Landing, Cedar Cove], members: villagers, travel: ferry pass}
    ranges: {wage: [18, 36, 0.1]}
    setup: |
      An island fish cannery draws its seasonal labor from {{ several }} villages, and lets workers choose their own hours{% if cap %}, up to {{ cap }} a week{% endif %}.
      {% if level < 3 %}
      Villagers take the job if and only if the hourly wage, w dollars, is at least their reservation wage. H is their preferred number of weekly hours.
      {% else %}
      Anyone who works must buy a weekly ferry pass. The marginal value of a villager's time rises linearly with hours worked. Villagers maximize their surplus, which is earnings less the cost of the pass and the value of their time. They do not work if no surplus is possible.
      {% endif %}

      {% include "groups" %}

      At what wage per hour do the villagers supply a total of {{ needed }} hours a week?
  - number: 3
    domain: education
    role: school director
    words: {heading: College, groups: [Hartley, Oakwood, Redfield, Westbrook, Stanmore], members: students}
    ranges: {wage: [20, 44, 0.1], size: [8, 36], cap: [22, 25]}
    setup: |
      <Name> <recruits> tutors from {{ several }} colleges and <pays> them all the same rate.
      {% if level < 3 %}
      The table gives each student's desired weekly hours H at a rate of w dollars per hour. A student offered less than the reservation wage does not tutor at all.
      {% else %}
      The marginal value of a student's time rises linearly with weekly hours of tutoring. Each chooses hours to maximize pay less the value of that time, and tutors only if the difference exceeds a flat weekly commuting cost.
      {% endif %}
      {% if cap %}College rules limit each student to {{ cap }} hours of work per week.{% endif %}

      {% include "groups" %}

      Families have booked {{ needed }} hours of lessons a week. Which hourly rate makes the students offer just that many?
  - number: 4
    domain: education
    words: {heading: Suburb, groups: [Brookfield, Glenwood, Maple Grove, Riverton, Lakewood], members: retirees}
    ranges: {wage: [19, 40, 0.1]}
    setup: |
      A school district wants retired teachers to cover {{ needed }} hours of classroom support each week.
      {% if cap %}
      Their pension plan caps paid work at {{ cap }} hours weekly.
      {% endif %}
      {% if level < 3 %}
      A survey found the lowest hourly pay at which they would return, and the weekly hours H they would then like when paid w dollars an hour.
      {% else %}
      A survey measured the marginal value of their leisure, which increases linearly with weekly hours of work. Retirees return only if their pay would exceed the total value of the lost leisure
      plus a fixed commuting cost, and they choose hours to make that excess as large as possible.
      {% endif %}

      {% include "groups" %}

      Find the uniform hourly wage at which the hours offered match the district's need.
  - number: 5
    domain: hospitality
    role: personnel manager
    words: {groups: [Alpine, Granite, Silverton, Elk Falls, Timberline], members: locals, travel: shuttle pass}
    ranges: {wage: [17, 33, 0.1]}
    setup: |
      <Name> <is> posting one wage for all part-time jobs at a ski resort, which require {{ needed }} staff hours per week.
      {% if level < 3 %}
      Locals apply when the posted wage of w dollars an hour meets their reservation wage, and then sign up for H hours weekly{% if cap %} or the resort's maximum of {{ cap }}, whichever is less{% endif %}.
      {% else %}
      Locals can work up to {{ cap }} hours a week, but need a shuttle pass to reach the resort. The marginal value of their free time goes up linearly as they work more.
      Each does whatever maximizes earnings net of the cost of the pass and the value of the free time sacrificed.
      {% endif %}

      {% include "groups" %}

      What wage should <name> post so that there is neither a shortage nor a surplus of hours?
  - number: 6
    domain: hospitality
    words: {heading: Neighborhood, groups: [Parkside, Hillcrest, Bayview, Eastgate, Southbank], members: servers}
    ranges: {wage: [19, 40, 0.1], size: [40, 180, 10]}
    setup: |
      A city's caterers together demand {{ needed }} hours of work a week from part-time servers, whatever the wage. The labor market is competitive.
      {% if level < 3 %}
      Each server's weekly labor supply, H hours, is shown below for an hourly wage of w dollars. It drops to zero at wages under the reservation wage.
      {% else %}
      Each server's marginal value of time is linear in weekly hours, as shown below. Anyone who works pays a flat weekly commuting cost.
      Servers maximize income net of this cost and the value of the time worked.
      {% endif %}
      {% if cap %}No part-time server may exceed {{ cap }} hours in a week.{% endif %}

      {% include "groups" %}

      What is the equilibrium wage, in dollars per hour?
  - number: 7
    domain: public_services
    role: hiring manager
    words: {heading: County, groups: [Adams, Clay, Grant, Wayne, Monroe], members: applicants}
    ranges: {wage: [18, 36, 0.1]}
    setup: |
      <Name> <has> a list of approved applicants for a census processing office, and <needs> {{ needed }} hours a week from them.
      {% if cap %}
      Temporary contracts permit at most {{ cap }} hours per person each week.
      {% endif %}
      {% if level < 3 %}
      Applicants turn down any offer below their reservation wage. Those who accept an offer of w dollars hourly would like H hours each week.
      {% else %}
      Applicants set their own hours, or turn the job down, to maximize their pay net of a fixed commuting cost and the value of their time. The marginal value of that time
      rises linearly with weekly hours.
      {% endif %}

      {% include "groups" %}

      If everyone is offered the same hourly wage, what wage yields precisely the required hours?
  - number: 8
    domain: public_services
    words: {groups: [Fairview, Newport, Salem, Dover, Auburn], members: nurses}
    ranges: {wage: [34, 68, 0.1], size: [10, 45]}
    setup: |
      A regional hospital fills gaps in its schedule from a pool of on-call nurses, who decide how much to work{% if cap %} within a limit of {{ cap }} hours a week{% endif %}.
      {% if level < 3 %}
      At a rate of w dollars per hour, a nurse wishes to put in H hours a week. Nurses whose reservation wage is higher than the rate put in none.
      {% else %}
      The marginal value of a nurse's time increases linearly with weekly hours. Working at all also means a set weekly commuting cost. Every nurse maximizes pay less this cost and the value of the time worked, and stays home if working brings no gain.
      {% endif %}

      {% include "groups" %}

      The gaps come to {{ needed }} hours a week. What single hourly rate would fill them exactly?
  - number: 9
    pool: example
    domain: hospitality
    role: promoter
    words: {groups: [Kingsley, Norwood, Preston, Whitby, Selby], members: stewards}
    ranges: {wage: [17, 33, 0.1]}
    setup: |
      <Name> <is> staffing a week-long festival that calls for {{ needed }} hours of stewarding, all at one rate of pay.
      {% if level < 3 %}
      Stewards come only for their reservation wage or more. When the rate is w dollars an hour, each who comes asks for H hours.
      {% else %}
      Stewards who come bear a lump-sum commuting cost, and give up time whose marginal value increases at a constant rate with the hours they work. They choose whether to come, and for how long,
      to maximize pay net of both.
      {% endif %}
      {% if cap %}The insurer restricts every steward to {{ cap }} hours.{% endif %}

      {% include "groups" %}

      Compute the hourly rate that brings forth exactly the hours <name> <wants>.
  - number: 10
    pool: example
    domain: public_services
    words: {groups: [Bristol, Clayton, Hudson, Marion, Oxford], members: lifeguards}
    ranges: {wage: [17, 33, 0.1], size: [10, 45]}
    setup: |
      A state park's beaches take {{ needed }} lifeguard hours a week to patrol. Certified lifeguards live in {{ several }} towns and pick their own schedules{% if cap %}, subject to a safety limit of {{ cap }} weekly hours{% endif %}.
      {% if level < 3 %}
      Their desired hours per week, H, depend on the hourly wage in dollars, w. They are unavailable when w falls short of the reservation wage.
      {% else %}
      The marginal value of their time grows linearly over the hours worked. They take the schedule whose pay most exceeds the value of the time it uses, unless that margin fails to cover
      their fixed cost of commuting, in which case they do not work.
      {% endif %}

      {% include "groups" %}

      Which common wage per hour makes aggregate labor supply equal the hours the park requires?
