# `floor` is roughly the least value that the function takes on its interval, in dollars. The function may curve either
# way, so a story must not promise diminishing returns. `limits` and `choice` ask for the best x; `two_limits`, `periods`
# and `value` ask for the optimal value in one of two periods. `widest_swing` bounds the ratio of the highest value to the
# lowest. The function need not rise with x, so it must not be a total that includes the price of x. `two_models`, `two_limits`
# and `total` ask for the sum of the best x in two periods that have different functions and do not affect each other.
# That sum should be a quantity that someone would want to know.
fragments:
  problem: |
    {{ model.format("f(x)") }} The function is:

    f(x) = {{ formula }}

    {{ "Here ln is the natural logarithm." if form == "log" else "" }}
    {% if asks_value %}
    {{ two_limits.format(ranges[0][0], ranges[0][1], ranges[1][0], ranges[1][1]) }} {{ same }}
    {% else %}
    {{ limits.format(ranges[0][0], ranges[0][1]) }}
    {% endif %}
    {{ divisible }}

    {% if asks_value %}
    {{ value.format("highest" if maximize else "lowest", periods[period]) }}
    {% else %}
    {{ choice.format("maximize" if maximize else "minimize") }}
    {% endif %}
  working: |
    The derivative is
    {% if form == "log" %}
    {{ coefficients[0] // 2 }}/√x {{ coefficients[1]|number|signed }}/x,
    {% elif form == "root" %}
    {{ coefficients[0] }} {{ (coefficients[1] // 2)|number|signed }}/√x,
    {% else %}
    {{ polynomial_slope }},
    {% endif %}
    which is zero at x = {{ stationary|map("number")|join(" and x = ") }}. The optimum lies at an end of
    the range from {{ ranges[period][0] }} to {{ ranges[period][1] }} or at a stationary point inside it, so compare these values:

    {% for x, height in problem.candidates().items() %}
    - At x = {{ x }}: {{ "about" if form == "log" else "" }} {{ height|money }}
    {% endfor %}

    The {{ "highest" if maximize else "lowest" }} is {{ "" if asks_value else "at x =" }} {{ answer }}.

types:
  maximize: &sentences
    question: '{% include "problem" %}'
    option: "{{ option|money if asks_value else option }}"
    explanation: '{% include "working" %}'
  minimize: *sentences
  maximize_two: &two_choices
    question: |
      {{ two_models.format("f(x)", "g(x)") }} The two functions are:

      f(x) = {{ formulas[0] }}

      g(x) = {{ formulas[1] }}

      {{ "Here ln is the natural logarithm." if form == "log" else "" }}
      {{ two_limits.format(ranges[0][0], ranges[0][1], ranges[1][0], ranges[1][1]) }}
      {{ divisible }}

      {{ total.format("maximize" if maximize else "minimize") }}
    option: "{{ option }}"
    explanation: |
      The two choices are separate. Each optimum lies at an end of its range or at a stationary point inside it.

      {% for objective, steps, best in choices %}
      {% set terms = objective.coefficients %}
      The derivative of {{ "fg"[loop.index0] }} is
      {% if form == "log" %}
      {{ terms[0] // 2 }}/√x {{ terms[1]|number|signed }}/x,
      {% elif form == "root" %}
      {{ terms[0] }} {{ (terms[1] // 2)|number|signed }}/√x,
      {% else %}
      {{ steps["polynomial_slope"] }},
      {% endif %}
      which is zero at x = {{ steps["stationary"]|map("number")|join(" and x = ") }}. Of these values, the
      {{ "highest" if maximize else "lowest" }} is at x = {{ best }}:

      {% for x, height in objective.candidates().items() %}
      - At x = {{ x }}: {{ "about" if form == "log" else "" }} {{ height|money }}
      {% endfor %}

      {% endfor %}
      The sum is {{ choices[0][2] }} + {{ choices[1][2] }} = {{ answer }}.
  minimize_two: *two_choices

added_stories: {types: [maximize, minimize], levels: [1, 2, 3]}

defaults:
  words: {widest_swing: 1000000}
  ranges: {floor: [500, 4000, 10]}

stories:
  - number: 1
    domain: agriculture
    types: [maximize, maximize_two]
    role: farmer
    setup: >-
      <Name> <is> deciding how much land to plant with sunflowers. The acreage affects the costs of
      machinery and labor, the terms that buyers offer, and how much land is left for other crops.
    words:
      widest_swing: 4
      model: An adviser estimates that with x acres of sunflowers, the net gain for the season will be {} dollars.
      limits: To fit the crop rotation, the plot must be at least {} and at most {} acres.
      two_limits: To fit the crop rotation, a plot on the home farm must be between {} and {} acres, and one on the hill farm between {} and {}.
      periods: [on the home farm, on the hill farm]
      same: "The estimate holds for either farm."
      divisible: A plot need not be a whole number of acres, and may be exactly at a limit.
      choice: How many acres of sunflowers {} the net gain?
      value: What is the {} net gain possible {}?
      two_models: >-
        There will be one plot on each of two farms. An adviser estimates that x acres of sunflowers will bring a net
        gain of {} dollars on the home farm and {} dollars on the hill farm.
      total: How many acres should be planted in all to {} the total net gain?
  - number: 2
    domain: agriculture
    types: [minimize, minimize_two]
    role: dairy manager
    setup: >-
      <Name> <feeds> a large herd on silage and purchased hay. The two feeds cost
      the same, but the mix affects how much feed spoils and how much handling it needs.
    words:
      widest_swing: 2.5
      model: With an order of x tons of hay, the month's cost of spoilage and handling is {} dollars.
      limits: The hay supplier accepts any order from {} to {} tons.
      two_limits: The hay supplier accepts any order from {} to {} tons in November, and from {} to {} tons in December.
      periods: [in November, in December]
      same: "Costs follow the same formula in both months."
      divisible: Hay is sold by weight, so any amount within the limits, or at one of them, can be ordered.
      choice: How many tons should be ordered to {} this cost?
      value: What is the {} cost of spoilage and handling that can be achieved {}?
      two_models: >-
        With an order of x tons of hay for the month, the cost of spoilage and handling is {} dollars in November and {}
        dollars in December. No hay is carried over.
      total: If each order {}s that month's cost, how many tons are ordered over the two months in all?
  - number: 3
    domain: energy
    types: [maximize, maximize_two]
    setup: >-
      A power company sells hydroelectricity in a regional market. Its turbines work better at some loads than at
      others, and water released today cannot be used tomorrow.
    words:
      widest_swing: 4
      model: Running a station at x megawatts for a whole day brings a net return of {} dollars.
      limits: The river authority requires the station to generate between {} and {} megawatts.
      two_limits: >-
        The river authority requires a steady output of {} to {} megawatts at the north station and {} to {} at the
        south station.
      periods: [at the north station, at the south station]
      same: "The return depends on output in the same way at both of the company's stations."
      divisible: Output can be adjusted continuously, right up to the limits.
      choice: What output, in megawatts, {}s the net return?
      value: What is the {} daily net return that the company can earn {}?
      two_models: >-
        The company has two stations, on separate rivers. Running at x megawatts for a whole day brings a net return of
        {} dollars at the north station and {} dollars at the south station. These returns already allow for the value of the water used.
      total: How many megawatts should the two stations generate together to {} the company's net return?
  - number: 4
    domain: energy
    types: [minimize, minimize_two]
    role: chief engineer
    setup: >-
      <Name> <runs> a district heating plant that burns a mix of natural gas and wood chips. The fuels cost the same
      for the heat that they give, but the mix affects wear on the burners and how often a boiler must be cleaned.
    words:
      widest_swing: 2.5
      model: When x tons of chips are burned in a week, a curve fitted to past accounts puts the cost of upkeep at {} dollars.
      limits: The boiler must take between {} and {} tons a week.
      two_limits: The east boiler must take {} to {} tons a week, and the west boiler {} to {} tons.
      periods: [for the east boiler, for the west boiler]
      same: "The curve fits either boiler."
      divisible: The limits are inclusive, and fractions of a ton are allowed.
      choice: How many tons of chips a week {} the cost of upkeep?
      value: What is the {} weekly cost of upkeep possible {}?
      two_models: >-
        The plant has two boilers. When a boiler burns x tons of chips a week, its weekly cost of upkeep is estimated at
        {} dollars for the east boiler and {} dollars for the west boiler.
      total: How many tons of chips a week should the plant burn in all to {} its total cost of upkeep?
  - number: 5
    domain: industry
    types: [maximize, maximize_two]
    role: production planner
    setup: >-
      A paint factory can run a specialty resin alongside its usual lines. <Name> <decides> how much of it to
      make.
    words:
      widest_swing: 4
      model: The accounting office puts the profit on a batch of x barrels at {} dollars.
      limits: The factory's reactor handles batches of {} to {} barrels.
      two_limits: The old reactor handles batches of {} to {} barrels, and the new one {} to {} barrels.
      periods: [in the old reactor, in the new reactor]
      same: "The formula is good for either reactor."
      divisible: These limits are inclusive, and a batch may end with a partly filled barrel.
      choice: What batch size, in barrels, {}s the profit?
      value: What is the {} profit that a batch made {} can earn?
      two_models: >-
        The factory has two reactors, and each will make one batch. The accounting office puts the profit on a batch of
        x barrels at {} dollars in the old reactor and {} dollars in the new one.
      total: If each batch is sized to {} its profit, how many barrels do the two reactors make in all?
  - number: 6
    domain: industry
    types: [minimize, minimize_two]
    setup: >-
      A foundry melts scrap together with new iron. Some blends pour better than others, so the amount of
      scrap affects how many castings have to be reworked.
    words:
      widest_swing: 2.5
      model: With x tons of scrap in the day's melt, the day's cost of rework is {} dollars.
      limits: Quality rules keep the scrap between {} and {} tons.
      two_limits: >-
        Quality rules keep the scrap between {} and {} tons when the foundry casts pipes, and between {} and {} tons
        when it casts drain covers.
      periods: [pipes, drain covers]
      same: "The cost formula does not depend on what is cast."
      divisible: Any weight that the rules allow can be used, including the limits themselves.
      choice: How many tons of scrap {} the cost of rework?
      value: What is the {} cost of rework on a day when the foundry casts {}?
      two_models: >-
        With x tons of scrap in the day's melt, the day's cost of rework is {} dollars for pipes and {} dollars for
        drain covers.
      total: >-
        The foundry casts pipes on Monday and drain covers on Tuesday. If it {}s the cost of rework on each day,
        how many tons of scrap does it use over the two days?
  - number: 7
    domain: transport
    types: [maximize, maximize_two]
    role: skipper
    setup: >-
      <Name> <has> spare room on a coastal freighter and can fill it with frozen fish. Extra cargo earns freight
      charges, but also changes the costs of fuel, refrigeration and time in port.
    words:
      widest_swing: 4
      model: With x tons of fish aboard, net earnings for the whole trip are {} dollars.
      limits: A fish packer lets <name_obj> choose any load from {} to {} tons.
      two_limits: A fish packer lets <name_obj> choose any load from {} to {} tons for the June trip, and from {} to {} tons for the July trip.
      periods: [June, July]
      same: "Earnings depend on the load in the same way on both trips."
      divisible: The limits are inclusive, and a load need not be a whole number of tons.
      choice: How many tons of fish {} the net earnings from the trip?
      value: What is the {} amount that the {} trip can earn?
      two_models: >-
        With x tons of fish aboard, net earnings are {} dollars on the June trip and {} dollars on the July trip.
      total: If each load {}s that trip's net earnings, how many tons of fish are carried on the two trips in all?
  - number: 8
    domain: transport
    types: [minimize, minimize_two]
    role: fleet manager
    setup: >-
      <Name> <sets> the monthly schedule of a bus depot's workshop. Sending repairs to an outside garage
      eases the depot's backlog, but buses then lose time in transit and in waiting at the garage.
    words:
      widest_swing: 2.5
      model: >-
        The depot's planning model puts the month's cost of idle buses at {} dollars when x hours of work are sent out.
      limits: The garage accepts any booking from {} to {} hours.
      two_limits: The garage accepts any booking from {} to {} hours in March, and from {} to {} hours in April.
      periods: [March, April]
      same: "The model is the same for both months."
      divisible: The limits are inclusive, and fractions of an hour are allowed.
      choice: How many hours of work should be sent out to {} the cost of idle buses?
      value: What is the {} possible cost of idle buses in {}?
      two_models: >-
        When x hours of work are sent out in a month, the depot's planning model puts that month's cost of idle buses at
        {} dollars for March and {} dollars for April.
      total: >-
        If the cost of idle buses is {}d in each month, how many hours of work are sent out over the two months in
        all?
  - number: 9
    pool: example
    domain: entertainment
    types: [maximize, maximize_two]
    role: concert promoter
    setup: >-
      <Name> <is> buying radio time to advertise a summer festival. Airtime sells tickets, but its price and its
      effect both vary with the amount bought.
    words:
      widest_swing: 4
      model: Market research suggests that x minutes on the air will result in a profit of {} dollars.
      limits: The local station accepts any order from {} to {} minutes.
      two_limits: The music station accepts any order from {} to {} minutes, and the news station any from {} to {}.
      periods: [the music station, the news station]
      same: "The research applies equally to both."
      divisible: Airtime can be divided as finely as desired, and a purchase exactly at a limit is allowed.
      choice: How many minutes on the air {} the festival's profit?
      value: What is the {} profit that the festival can make if it uses only {}?
      two_models: >-
        Two stations reach separate audiences. Market research suggests that x minutes on the music station will add {}
        dollars to the festival's profit, and that x minutes on the news station will add {} dollars.
      total: Both stations will be used. How many minutes in all should be bought to {} the festival's profit?
  - number: 10
    pool: example
    domain: environment
    types: [minimize, minimize_two]
    setup: >-
      A town treats its wastewater with lime that a nearby plant supplies for free. The dose affects both the
      town's pollution fees and how much sludge must be hauled away.
    words:
      widest_swing: 2.5
      model: With x tons of lime a month, the monthly cost of fees and hauling is {} dollars.
      limits: The town's permit allows between {} and {} tons a month.
      two_limits: The town's permit allows {} to {} tons a month at the east works and {} to {} at the west works.
      periods: [at the east works, at the west works]
      same: "The cost formula holds at both."
      divisible: Any dose that the permit allows can be measured out, including the smallest and the largest.
      choice: How many tons of lime a month {} the town's cost?
      value: What is the {} monthly cost that the town can achieve {}?
      two_models: >-
        The town has two treatment works. With x tons of lime a month, the monthly cost of fees and hauling is {} dollars
        at the east works and {} dollars at the west works.
      total: How many tons of lime a month should the town use in all to {} its total cost?
