# `elasticity` is the lower of a story's two bands, and the other lies about one above it. By default the good is one that
# could be inferior or a necessity. `share` is in percent, and `stride` is the step of income that level 3 quotes.
include: [../micro/_numbers.yaml]
macros:
  income(when): "{{ evidence.incomes[when]|money }}"
  bought(when): "{{ evidence.quantities[when] }}"
  share(when): "{{ evidence.shares[when]|percent }}"
  moved(up, down): "{{ up if evidence.incomes[1] > evidence.incomes[0] else down }}"
  known_income(): "{{ evidence.known_income|money }}"
  known_share(): "{{ evidence.known_share|percent }}"
  drifts(up, down): "{{ up if evidence.drift > 0 else down }}"
  points(): "{{ (100 * (evidence.drift if evidence.drift > 0 else -evidence.drift))|count('percentage point') }}"
  stride(): "{{ evidence.stride|money }}"
  point(): "{{ evidence.income|money }}"
  change(value): "{{ roughly(100 * value) }}%"

types:
  default:
    question: Give a signed number, to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 1 %}
      The quantity goes from {{ bought(0) }} to {{ bought(1) }}, a change of {{ change(changes[0]) }} of the average of the two. Income goes from
      {{ income(0) }} to {{ income(1) }}, a change of {{ change(changes[1]) }} of its average. The first percentage divided by the second rounds to {{ answer }}.
      {% elif level == 2 %}
      Spending goes from {{ share(0) }} of {{ income(0) }}, or {{ spent[0]|money }}, to {{ share(1) }} of {{ income(1) }}, or {{ spent[1]|money }}.
      At constant prices the quantity changes by the same percentage as spending, {{ change(changes[0]) }}. Income changes by {{ change(changes[1]) }}.
      The first percentage divided by the second rounds to {{ answer }}.
      {% else %}
      At an income of {{ point() }}, the budget share is {{ change(evidence.share) }}. It {{ drifts('rises', 'falls') }} by {{ points() }} per {{ stride() }}, so its own
      elasticity is ({{ 100 * evidence.drift }}/{{ evidence.stride }}) × ({{ evidence.income }}/{{ (100 * evidence.share)|about }}), or {{ roughly(evidence.elasticity(0)) }}.
      At constant prices the quantity is proportional to the share times income, so its elasticity is greater by one, and rounds to {{ answer }}.
      {% endif %}
      The good is {{ 'inferior' if key < 0 else 'a necessity' if key < 1 else 'a luxury' }} here.

defaults:
  ranges: {elasticity: [-0.82, -0.18, 0.002], stride: [10000, 10000]}

stories:
  - number: 1
    domain: transport
    role: commuter
    ranges: {income: [28000, 48000, 500], quantity: [240, 480], share: [2, 3.6, 0.01], stride: [5000, 5000]}
    setup: |
      <Name> <pays> for the bus by the ride, at a fare that is frozen, as are the other prices <he> <faces>.
      {% if level == 1 %}
      When <his> annual pay {{ moved('rose', 'fell') }} from {{ income(0) }} to {{ income(1) }}, <he> went from taking {{ bought(0) }} rides a year to taking {{ bought(1) }}.
      Nothing else about <his> life changed.

      Using the midpoint method, what is <name's> income elasticity of demand for bus rides?
      {% elif level == 2 %}
      When <his> annual pay {{ moved('rose', 'fell') }} from {{ income(0) }} to {{ income(1) }}, bus fares went from taking {{ share(0) }} of it to taking {{ share(1) }}.
      Nothing else about <his> life changed.

      With percentage changes measured from the initial values, what is <name's> income elasticity of demand for bus rides?
      {% else %}
      On annual pay of {{ known_income() }}, <he> would spend {{ known_share() }} of it on bus fares. Over the range of pay open to <him>, that share
      {{ drifts('rises', 'falls') }} linearly with pay, by {{ points() }} per {{ stride() }}. <He> actually <earns> {{ point() }}.

      At <his> actual pay, what is <name's> point income elasticity of demand for bus rides?
      {% endif %}
  - number: 2
    domain: transport
    ranges: {income: [80000, 150000, 1000], quantity: [7000, 16000], share: [2, 4, 0.01], elasticity: [1.08, 1.62, 0.002]}
    setup: |
      An airline's economist is forecasting leisure travel from a panel of households. Fares per mile and all other prices are taken as constant.
      {% if level == 1 %}
      Households whose income moves from {{ income(0) }} to {{ income(1) }} are found to change their flying, as a result, from {{ bought(0) }} to {{ bought(1) }} miles a year.

      What midpoint (arc) elasticity of miles flown with respect to income should go into the forecast?
      {% elif level == 2 %}
      Households whose income moves from {{ income(0) }} to {{ income(1) }} are found to change the portion of it that they spend on flights, as a result, from {{ share(0) }} to {{ share(1) }}.

      With the earlier figures as the base for percentage changes, what elasticity of miles flown with respect to income should go into the forecast?
      {% else %}
      In the panel, flights absorb {{ known_share() }} of an income of {{ known_income() }}. Plotted against income, this percentage follows a straight line that
      {{ drifts('gains', 'loses') }} {{ points() }} with every additional {{ stride() }}.

      For households earning {{ point() }}, what point elasticity of miles flown with respect to income should go into the forecast?
      {% endif %}
  - number: 3
    domain: food
    ranges: {income: [3000, 7000, 100], quantity: [280, 560], share: [6, 13, 0.01], stride: [1000, 1000]}
    setup: |
      A development agency studies rice consumption among wage workers' families in a province where prices are stable.
      {% if level == 1 %}
      It estimates that {{ moved('an increase', 'a decrease') }} in a family's yearly income from {{ income(0) }} to {{ income(1) }} changes the rice it buys from {{ bought(0) }} to {{ bought(1) }} kilograms a year.

      Calculate the income elasticity of rice demand by the midpoint formula.
      {% elif level == 2 %}
      It estimates that {{ moved('an increase', 'a decrease') }} in a family's yearly income from {{ income(0) }} to {{ income(1) }} changes the share of income spent on rice from {{ share(0) }} to {{ share(1) }}.
      Only one grade of rice is sold.

      Calculate the income elasticity of rice demand, expressing each change as a percentage of its original level.
      {% else %}
      Only one grade of rice is sold. A family with {{ known_income() }} a year devotes {{ known_share() }} of its income to rice, and over the incomes studied this share
      {{ drifts('grows', 'declines') }} at a constant rate of {{ points() }} for each extra {{ stride() }} of yearly income.

      Calculate the point income elasticity of rice demand for a family with {{ point() }} a year.
      {% endif %}
  - number: 4
    domain: food
    role: warehouse worker
    ranges: {income: [30000, 50000, 500], quantity: [140, 260], share: [3, 6, 0.01], stride: [5000, 5000]}
    setup: |
      <Name> <uses> a budgeting app that tracks the fast-food meals <he> <buys>. A meal always costs the same, and neither other prices nor <his> tastes vary.
      {% if level == 1 %}
      The app counted {{ bought(0) }} meals in a year when <he> took home {{ income(0) }}, and {{ bought(1) }} the next year, when <he> took home {{ income(1) }}.

      Find the arc elasticity of <name's> demand for these meals with respect to take-home pay, using midpoints as the bases.
      {% elif level == 2 %}
      According to the app, these meals used up {{ share(0) }} of the {{ income(0) }} that <he> took home one year, and {{ share(1) }} of the {{ income(1) }} that <he> took home the next.

      Find the elasticity of <name's> demand for these meals with respect to take-home pay, using the first year as the base.
      {% else %}
      Several years of data show that fast food's share of <his> take-home pay is a linear function of that pay. It equals {{ known_share() }} at {{ known_income() }} a year and is
      {{ points() }} {{ drifts('higher', 'lower') }} for every {{ stride() }} more.

      Find the point elasticity of <name's> demand for these meals with respect to take-home pay, when <he> <takes> home {{ point() }}.
      {% endif %}
  - number: 5
    domain: energy
    role: energy analyst
    ranges: {income: [36000, 66000, 1000], quantity: [420, 780], share: [2.8, 5.5, 0.01]}
    setup: |
      <Name> <models> the demand for propane in rural homes, holding the weather and all prices fixed.
      {% if level == 1 %}
      In <his> model, a household burns {{ bought(0) }} gallons a year if its income is {{ income(0) }} and {{ bought(1) }} gallons if its income is {{ income(1) }}.

      What income elasticity for propane does the model imply between these incomes, on the midpoint definition?
      {% elif level == 2 %}
      In <his> baseline scenario, a household has an income of {{ income(0) }} and its propane bill comes to {{ share(0) }} of that. In a {{ moved('boom', 'recession') }} scenario,
      its income is {{ income(1) }} and the bill comes to {{ share(1) }}.

      What income elasticity for gallons of propane does the model imply, with percentage changes taken relative to the baseline?
      {% else %}
      In <his> model, the propane bill comes to {{ known_share() }} of income for a household on {{ known_income() }}. Over the relevant range, this share is linear in income,
      going {{ drifts('up', 'down') }} {{ points() }} whenever income goes up {{ stride() }}.

      What point income elasticity for gallons of propane does the model imply at an income of {{ point() }}?
      {% endif %}
  - number: 6
    domain: energy
    ranges: {income: [2400, 5200, 100], quantity: [400, 850], share: [4, 8, 0.01], stride: [500, 500]}
    setup: |
      A forestry ministry wants to know how incomes affect the amount of charcoal that city households buy for cooking.
      {% if level == 1 %}
      When a cash transfer program {{ moved('began', 'ended') }}, recipients' annual income went from {{ income(0) }} to {{ income(1) }}, and their annual purchases from
      {{ bought(0) }} to {{ bought(1) }} kilograms. Prices held steady, and the program was the only cause.

      By the midpoint rule, what was their income elasticity of demand for charcoal?
      {% elif level == 2 %}
      When a cash transfer program {{ moved('began', 'ended') }}, recipients' annual income went from {{ income(0) }} to {{ income(1) }}, and charcoal's share of it from
      {{ share(0) }} to {{ share(1) }}. Prices held steady, and the program was the only cause.

      With percentage changes computed on the starting levels, what was their income elasticity of demand for charcoal?
      {% else %}
      Its survey, taken at one set of prices, puts charcoal's share of annual income at {{ known_share() }} for those receiving {{ known_income() }}. Across the incomes surveyed the share is linear in income,
      and each further {{ stride() }} {{ drifts('adds', 'takes off') }} {{ points() }}. The median household receives {{ point() }}.

      What is the median household's point income elasticity of demand for charcoal?
      {% endif %}
  - number: 7
    domain: services
    role: freelance designer
    ranges: {income: [75000, 135000, 1000], quantity: [90, 190], share: [2.5, 5, 0.01], elasticity: [1.08, 1.62, 0.002]}
    setup: |
      <Name> <hires> a house cleaner at a fixed hourly rate. With prices stable, the hours that <he> <books> depend only on what <he> <earns>.
      {% if level == 1 %}
      <He> booked {{ bought(0) }} hours last year, on earnings of {{ income(0) }}. This year's earnings of {{ income(1) }} led <him> to book {{ bought(1) }} hours.

      How income-elastic is <name's> demand for cleaning, as measured by the midpoint elasticity?
      {% elif level == 2 %}
      Cleaning cost <him> {{ share(0) }} of last year's earnings of {{ income(0) }}, and {{ share(1) }} of this year's earnings of {{ income(1) }}.

      How income-elastic is <name's> demand for hours of cleaning, if both percentage changes are measured from last year's levels?
      {% else %}
      In a year with earnings of {{ known_income() }}, <he> <spends> {{ known_share() }} of that sum on cleaning. In better or worse years <he> <adjusts> that percentage smoothly and linearly,
      {{ drifts('raising', 'trimming') }} it by {{ points() }} per {{ stride() }} of added earnings.

      How income-elastic is <name's> demand for hours of cleaning, as measured by the point elasticity at earnings of {{ point() }}?
      {% endif %}
  - number: 8
    domain: services
    ranges: {income: [70000, 130000, 1000], quantity: [60, 130], share: [2.5, 5, 0.01], elasticity: [1.08, 1.62, 0.002]}
    setup: |
      A tutoring company charges one hourly price everywhere. It compares client families who are alike, and face the same prices, but differ in income.
      {% if level == 1 %}
      Those making {{ income(0) }} buy an average of {{ bought(0) }} hours of tutoring a year, whereas those making {{ income(1) }} buy {{ bought(1) }}.

      Estimate the income elasticity of demand for tutoring with the midpoint formula.
      {% elif level == 2 %}
      Those making {{ income(0) }} a year put {{ share(0) }} of it toward tutoring, whereas those making {{ income(1) }} put {{ share(1) }} toward it.

      Estimate the income elasticity of demand for tutoring, treating the first group's figures as the base for percentage differences.
      {% else %}
      Those making {{ known_income() }} a year put {{ known_share() }} of it toward tutoring. A straight line describes how this fraction varies: it is {{ points() }}
      {{ drifts('larger', 'smaller') }} among families making {{ stride() }} more.

      Estimate the point income elasticity of demand for tutoring in a neighborhood where families make {{ point() }}.
      {% endif %}
  - number: 9
    pool: example
    domain: services
    role: renter
    ranges: {income: [24000, 40000, 500], quantity: [130, 230], share: [1.8, 3.2, 0.01], stride: [5000, 5000]}
    setup: |
      <Name> <washes> some of <his> family's clothes at a laundromat, whose price per load never changes. Assume that income is the only thing that alters <his> habits.
      {% if level == 1 %}
      <He> did {{ bought(0) }} loads a year there on a salary of {{ income(0) }}, and <does> {{ bought(1) }} now that <his> salary is {{ income(1) }}.

      Work out the midpoint income elasticity of <name's> demand for laundromat loads.
      {% elif level == 2 %}
      The laundromat took {{ share(0) }} of <his> old salary of {{ income(0) }}, and it takes {{ share(1) }} of <his> new salary of {{ income(1) }}.

      Work out the income elasticity of <name's> demand for laundromat loads, basing the percentage changes on the old situation.
      {% else %}
      The laundromat would take {{ known_share() }} of a salary of {{ known_income() }}. This proportion {{ drifts('increases', 'decreases') }} linearly as the salary grows, at {{ points() }} per {{ stride() }}.

      Work out the point income elasticity of <name's> demand for laundromat loads on a salary of {{ point() }}.
      {% endif %}
  - number: 10
    pool: example
    domain: food
    ranges: {income: [60000, 110000, 1000], quantity: [60, 130], share: [3, 6, 0.01], elasticity: [1.08, 1.62, 0.002]}
    setup: |
      A restaurant association commissions research on how often couples dine out. The researchers control for prices, including what a dinner costs.
      {% if level == 1 %}
      They report that moving a couple from {{ income(0) }} to {{ income(1) }} a year moves its annual number of dinners out from {{ bought(0) }} to {{ bought(1) }}.

      Determine the midpoint elasticity of the number of dinners with respect to income.
      {% elif level == 2 %}
      They report that moving a couple from {{ income(0) }} to {{ income(1) }} a year moves its restaurant spending from {{ share(0) }} to {{ share(1) }} of income.

      Determine the elasticity of the number of dinners with respect to income, where percentage changes refer to the values before the move.
      {% else %}
      They report a linear relation between income and the percentage of it spent in restaurants. That percentage is {{ known_share() }} at {{ known_income() }} a year, and
      {{ stride() }} more income {{ drifts('lifts', 'lowers') }} it by {{ points() }}.

      Determine the point elasticity of the number of dinners with respect to income, for a couple living on {{ point() }}.
      {% endif %}
