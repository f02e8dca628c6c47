# `elasticity` is the lower of a story's two bands, and the other lies about one above it. By default the good is one that
# could be inferior or a necessity. `share` is in percent, and `stride` is the step of income that level 3 quotes.
include: [../micro/_numbers.yaml]
macros:
  income(when): "{{ evidence.incomes[when]|money }}"
  bought(when): "{{ evidence.quantities[when] }}"
  # Padded to two decimal places, and never rounded.
  share(when): "{{ (evidence.shares[when]|places(4) if 10000 * evidence.shares[when] % 1 == 0 else evidence.shares[when])|percent }}"
  moved(up, down): "{{ up if evidence.incomes[1] > evidence.incomes[0] else down }}"
  known_income(): "{{ evidence.known_income|money }}"
  known_share(): "{{ evidence.known_share|percent }}"
  drifts(up, down): "{{ up if evidence.drift > 0 else down }}"
  points(): "{{ (100 * (evidence.drift if evidence.drift > 0 else -evidence.drift))|count('percentage point') }}"
  stride(): "{{ evidence.stride|money }}"
  point(): "{{ evidence.income|money }}"
  # Round incomes just outside the two that level 3 quotes.
  lowest(): "{{ (evidence.stride // 2 * (((evidence.income if evidence.income < evidence.known_income else evidence.known_income) - 1) // (evidence.stride // 2)))|money }}"
  highest(): "{{ (evidence.stride // 2 * ((evidence.income if evidence.income > evidence.known_income else evidence.known_income) // (evidence.stride // 2) + 1))|money }}"
  change(value): "{{ roughly(100 * value) }}%"

types:
  default:
    question: Round to three significant figures.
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
    role: office worker
    ranges: {income: [28000, 48000, 500], quantity: [240, 480], share: [2, 3.6, 0.01], stride: [5000, 5000]}
    setup: |
      <Name> <lives> in a town whose buses charge a flat fare for each ride. The fare and all other prices are constant.
      {% if level == 1 %}
      <Name> used to earn {{ income(0) }} a year and take {{ bought(0) }} bus rides a year. <He> now <earns> {{ income(1) }} and <takes> {{ bought(1) }} rides a year.
      Nothing else that affects demand has changed.

      Using the midpoint method, what is <name's> income elasticity of demand for bus rides?
      {% elif level == 2 %}
      <Name> used to earn {{ income(0) }} a year and spend {{ share(0) }} of it on bus rides. <He> now <earns> {{ income(1) }} a year and <spends> {{ share(1) }} of it on bus rides.
      Nothing else that affects demand has changed.

      What is <name's> income elasticity of demand for bus rides? Measure percentage changes from the initial values.
      {% else %}
      With an annual income of {{ known_income() }}, <name> would spend {{ known_share() }} of it on bus rides. For incomes between {{ lowest() }} and {{ highest() }}, this share is linear in income,
      {{ drifts('rising', 'falling') }} by {{ points() }} per additional {{ stride() }} of income.

      At an annual income of {{ point() }}, what is <name's> point income elasticity of demand for bus rides?
      {% endif %}
  - number: 2
    domain: transport
    ranges: {income: [80000, 150000, 1000], quantity: [7000, 16000], share: [2, 4, 0.01], elasticity: [1.08, 1.62, 0.002]}
    setup: |
      An economist at an airline is studying how many miles households fly for leisure. The fare per mile and all other prices are held fixed.
      {% if level == 1 %}
      The economist finds that when annual income {{ moved('rises', 'falls') }} from {{ income(0) }} to {{ income(1) }}, the average household responds by flying {{ bought(1) }} miles a year instead of {{ bought(0) }}.

      What is the income elasticity of demand for miles flown? Use the midpoint method.
      {% elif level == 2 %}
      The economist finds that when annual income {{ moved('rises', 'falls') }} from {{ income(0) }} to {{ income(1) }}, the average household responds by spending {{ share(1) }} of its income on leisure flights instead of {{ share(0) }}.

      What is the income elasticity of demand for miles flown? Use the original values as the base for percentage changes.
      {% else %}
      The economist finds that the share of income spent on leisure flights is a linear function of income from {{ lowest() }} to {{ highest() }} a year. The share is {{ known_share() }} at an annual income of {{ known_income() }}, and it
      {{ drifts('rises', 'falls') }} by {{ points() }} with every additional {{ stride() }} of income.

      For a household earning {{ point() }}, what is the point elasticity of miles flown with respect to income?
      {% endif %}
  - number: 3
    domain: food
    ranges: {income: [3000, 7000, 100], quantity: [280, 560], share: [6, 13, 0.01], stride: [1000, 1000]}
    setup: |
      A development agency studies the demand for millet, a staple grain, in a province where prices are stable. All millet there sells at the same price per kilogram.
      {% if level == 1 %}
      The agency estimates that {{ moved('an increase', 'a decrease') }} in a family's yearly income from {{ income(0) }} to {{ income(1) }} changes its purchases of millet from {{ bought(0) }} to {{ bought(1) }} kilograms a year.

      Calculate the income elasticity of demand for millet by the midpoint formula.
      {% elif level == 2 %}
      The agency estimates that {{ moved('an increase', 'a decrease') }} in a family's yearly income from {{ income(0) }} to {{ income(1) }} changes millet's share of that income from {{ share(0) }} to {{ share(1) }}.

      Calculate the income elasticity of demand for millet, expressing each change as a percentage of the starting level.
      {% else %}
      A family with a yearly income of {{ known_income() }} spends {{ known_share() }} of it on millet. Between incomes of {{ lowest() }} and {{ highest() }}, this share
      {{ drifts('grows', 'declines') }} at a constant rate of {{ points() }} for each extra {{ stride() }} of yearly income.

      Calculate the point income elasticity of demand for millet for a family with a yearly income of {{ point() }}.
      {% endif %}
  - number: 4
    domain: food
    role: mechanic
    ranges: {income: [30000, 50000, 500], quantity: [140, 260], share: [3, 6, 0.01], stride: [5000, 5000]}
    setup: |
      <Name> <tracks> <his> take-home pay and fast-food purchases with a budgeting app. Assume that every fast-food meal costs the same and that prices and tastes do not change over time.
      {% if level == 1 %}
      The app counted {{ bought(0) }} meals in a year when take-home pay was {{ income(0) }}. It counted {{ bought(1) }} the next year, when take-home pay was {{ income(1) }}.

      Using the midpoint method, find the elasticity of <name's> demand for fast-food meals with respect to take-home pay.
      {% elif level == 2 %}
      One year, take-home pay was {{ income(0) }}, and {{ share(0) }} of it was spent on fast food. The next year, take-home pay was {{ income(1) }}, and {{ share(1) }} of it was spent on fast food.

      Find the elasticity of <name's> demand for fast-food meals with respect to take-home pay. Use the first year as the base for percentage changes.
      {% else %}
      The app shows that the share of take-home pay spent on fast food is linear in pay between {{ lowest() }} and {{ highest() }} a year. The share is {{ known_share() }} when pay is {{ known_income() }} a year, and it is
      {{ points() }} {{ drifts('higher', 'lower') }} for each extra {{ stride() }} of pay.

      Find the point income elasticity of <name's> demand for fast-food meals when take-home pay is {{ point() }} a year.
      {% endif %}
  - number: 5
    domain: energy
    role: energy analyst
    ranges: {income: [36000, 66000, 1000], quantity: [420, 780], share: [2.8, 5.5, 0.01]}
    setup: |
      <Name> <has> built a model of rural households' demand for propane. A higher income may lead a household to heat more rooms, or to switch to other fuels.
      The model holds the weather and all prices fixed.
      {% if level == 1 %}
      It predicts that a household buys {{ bought(0) }} gallons a year if the household's annual income is {{ income(0) }}, and {{ bought(1) }} gallons if its income is {{ income(1) }}.

      By the midpoint method, what income elasticity of demand for propane does the model imply between these two incomes?
      {% elif level == 2 %}
      In the baseline scenario, a household has an annual income of {{ income(0) }} and spends {{ share(0) }} of it on propane. In a {{ moved('boom', 'recession') }} scenario,
      the household's annual income is {{ income(1) }}, and it spends {{ share(1) }} of that on propane.

      What income elasticity of demand for propane does the model imply? Take percentage changes relative to the baseline.
      {% else %}
      It predicts that a household earning {{ known_income() }} a year has a propane bill equal to {{ known_share() }} of income. For incomes from {{ lowest() }} to {{ highest() }}, this percentage is linear in income:
      it goes {{ drifts('up', 'down') }} by {{ points() }} whenever income goes up by {{ stride() }}.

      What point income elasticity of demand for propane does the model imply at an income of {{ point() }}?
      {% endif %}
  - number: 6
    domain: energy
    ranges: {income: [2400, 5200, 100], quantity: [400, 850], share: [4, 8, 0.01], stride: [500, 500]}
    setup: |
      A forestry ministry wants to know how income affects the amount of charcoal that city households buy for cooking.
      {% if level == 1 %}
      When a cash transfer program {{ moved('began', 'ended') }}, the typical recipient's annual income went from {{ income(0) }} to {{ income(1) }}. As a result, the recipient's charcoal purchases went from
      {{ bought(0) }} to {{ bought(1) }} kilograms a year. Prices held steady.

      What is the recipient's income elasticity of demand for charcoal? Use the midpoint formula.
      {% elif level == 2 %}
      When a cash transfer program {{ moved('began', 'ended') }}, the typical recipient's annual income went from {{ income(0) }} to {{ income(1) }}. As a result, spending on charcoal went from
      {{ share(0) }} to {{ share(1) }} of income. Prices held steady.

      What is the recipient's income elasticity of demand for charcoal? Compute percentage changes from the values before the program {{ moved('began', 'ended') }}.
      {% else %}
      The ministry surveys households that all face the same prices. The median annual income is {{ point() }}. Among households earning {{ lowest() }} to {{ highest() }}, the share of income spent on charcoal is linear in income.
      The share is {{ known_share() }} at {{ known_income() }}, and each additional {{ stride() }} {{ drifts('raises', 'lowers') }} it by {{ points() }}.

      What is the median household's point income elasticity of demand for charcoal?
      {% endif %}
  - number: 7
    domain: services
    role: freelancer
    ranges: {income: [75000, 135000, 1000], quantity: [90, 190], share: [2.5, 5, 0.01], elasticity: [1.08, 1.62, 0.002]}
    setup: |
      <Name> <hires> a house cleaner at a fixed hourly rate. Other prices are stable, and the number of hours booked depends only on <name's> earnings, which vary from year to year.
      {% if level == 1 %}
      Two years ago, those earnings were {{ income(0) }} and the cleaner was booked for {{ bought(0) }} hours. Last year, earnings were {{ income(1) }} and the cleaner was booked for {{ bought(1) }} hours.

      What is the income elasticity of demand for hours of cleaning, by the midpoint method?
      {% elif level == 2 %}
      Two years ago, those earnings were {{ income(0) }}, of which {{ share(0) }} was spent on cleaning. Last year, earnings were {{ income(1) }}, of which {{ share(1) }} was spent on cleaning.

      What is the income elasticity of demand for hours of cleaning? Measure both percentage changes from the earlier year's levels.
      {% else %}
      When those earnings are {{ known_income() }} a year, the share spent on cleaning is {{ known_share() }}. For earnings between {{ lowest() }} and {{ highest() }}, the share is linear in earnings,
      {{ drifts('rising', 'falling') }} by {{ points() }} for each extra {{ stride() }} earned.

      What is the point income elasticity of demand for hours of cleaning at earnings of {{ point() }}?
      {% endif %}
  - number: 8
    domain: services
    ranges: {income: [70000, 130000, 1000], quantity: [60, 130], share: [2.5, 5, 0.01], elasticity: [1.08, 1.62, 0.002]}
    setup: |
      A tutoring company charges all its clients the same hourly rate. It compares client families that differ in income but are otherwise alike and face identical prices.
      {% if level == 1 %}
      Families making {{ income(0) }} a year buy an average of {{ bought(0) }} hours of tutoring a year, whereas families making {{ income(1) }} buy {{ bought(1) }} hours.

      Estimate the income elasticity of demand for tutoring with the midpoint formula.
      {% elif level == 2 %}
      Families making {{ income(0) }} a year spend {{ share(0) }} of their income on tutoring, whereas families making {{ income(1) }} spend {{ share(1) }}.

      Estimate the income elasticity of demand for tutoring. Use the first group's figures as the base for percentage changes.
      {% else %}
      Families making {{ known_income() }} a year spend {{ known_share() }} of their income on tutoring. At incomes from {{ lowest() }} to {{ highest() }}, this share is linear in income,
      {{ drifts('increasing', 'decreasing') }} by {{ points() }} for every extra {{ stride() }} that a family makes.

      Estimate the point income elasticity of demand for tutoring among families making {{ point() }} a year.
      {% endif %}
  - number: 9
    pool: example
    domain: services
    role: sales clerk
    ranges: {income: [24000, 40000, 500], quantity: [130, 230], share: [1.8, 3.2, 0.01], stride: [5000, 5000]}
    setup: |
      <Name> <washes> some of <his> family's clothes at a laundromat. The price per load never changes, and the number of loads washed there depends only on income.
      {% if level == 1 %}
      On <his> old annual salary of {{ income(0) }}, <he> did {{ bought(0) }} loads a year at the laundromat. On <his> new salary of {{ income(1) }}, <he> <does> {{ bought(1) }}.

      Using the midpoint formula, work out <name's> income elasticity of demand for laundromat loads.
      {% elif level == 2 %}
      <His> annual salary used to be {{ income(0) }}, and <he> spent {{ share(0) }} of it at the laundromat. <He> now <earns> {{ income(1) }} and <spends> {{ share(1) }} of it there.

      Work out <name's> income elasticity of demand for laundromat loads. Base the percentage changes on the old values.
      {% else %}
      On an annual salary of {{ known_income() }}, <he> would spend {{ known_share() }} of it at the laundromat. This share is linear in salary between {{ lowest() }} and {{ highest() }},
      {{ drifts('rising', 'falling') }} by {{ points() }} for each extra {{ stride() }} of salary.

      Work out <name's> point income elasticity of demand for laundromat loads at a salary of {{ point() }}.
      {% endif %}
  - number: 10
    pool: example
    domain: food
    ranges: {income: [60000, 110000, 1000], quantity: [60, 130], share: [3, 6, 0.01], elasticity: [1.08, 1.62, 0.002]}
    setup: |
      A restaurant association commissions a study of how often couples go out to dinner. The study holds all prices fixed, including the price of a dinner.
      {% if level == 1 %}
      It finds that a {{ moved('rise', 'fall') }} in a couple's annual income from {{ income(0) }} to {{ income(1) }} changes the number of dinners out from {{ bought(0) }} to {{ bought(1) }} a year.

      Determine the income elasticity of demand for dinners out, using the midpoint method.
      {% elif level == 2 %}
      It finds that a {{ moved('rise', 'fall') }} in a couple's annual income from {{ income(0) }} to {{ income(1) }} changes spending on dinners out from {{ share(0) }} to {{ share(1) }} of income.

      Determine the income elasticity of demand for dinners out. Take percentage changes from the starting values.
      {% else %}
      It finds that, for couples earning {{ lowest() }} to {{ highest() }} a year, the share of income spent on dinners out is linear in income. The share is {{ known_share() }} at {{ known_income() }} a year, and
      every extra {{ stride() }} of income {{ drifts('raises', 'lowers') }} the share by {{ points() }}.

      Determine the point income elasticity of demand for dinners out for a couple earning {{ point() }} a year.
      {% endif %}
