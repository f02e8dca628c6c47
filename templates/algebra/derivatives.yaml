# The variable is measured so that it is near 1. At levels 1 and 2, `letters` are the function's and the variable's, and the
# coefficients are multiples of `unit`, which is negative for a falling curve. At level 3, a quantity called `link` is
# `floor` + `scale` x^(an inner power), and the outcome, proportional to an outer power of it, is `outcome` when it is `middle`.
include: [../micro/_numbers.yaml, _powers.yaml]
macros:
  formula(): "{{ letters[0] }}({{ letters[1] }}) = {{ rule.formula(letters[1]) }}"
  thousands: "{{ 1000 * at }}"
  millions: "{{ at|number ~ ' million' if at > 1 else (1000000 * at)|number }}"
  known_dollars(): "{{ (1000 * rule.known[1])|money }}"
  slope_of(term): "{{ term.exponent * term.value(at) / at }}"
  grows_with(thing): "{{ rule.inner.scale }} times {{ power_of(rule.inner.exponent, thing) }}"
  varies_with(thing): "{{ proportional(rule.outer, thing) }}"

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 1 %}
      By the power rule, {{ letters[0] }}'({{ letters[1] }}) = {{ rule.derivative(letters[1]) }}.
      At {{ letters[1] }} = {{ at }} its terms are {{ rule.terms|each(slope_of)|listing }}, and their sum to three figures is {{ answer }}.
      {% elif level == 2 %}
      By the power and product rules, {{ letters[0] }}'({{ letters[1] }}) = {{ rule.derivative(letters[1]) }}.
      At {{ letters[1] }} = {{ at }} the first two terms add up to {{ roughly(parts[0]) }} and the last is {{ roughly(parts[1]) }}, which makes {{ answer }}.
      {% else %}
      Write x for {{ cause }} and y for {{ link }}. Then y = {{ rule.floor|number ~ " + " if rule.floor else "" }}{{ rule.inner.formula("x") }},
      and the outcome is z = {{ rule.known[1] }} * (y/{{ rule.known[0] }})^({{ rule.outer|fraction }}).
      At x = {{ at }}, y is {{ roughly(rule.middle(at)) }} and dy/dx is {{ roughly(rule.inner.slope(at)) }}. There z is {{ roughly(rule.value(at)) }},
      so dz/dy = ({{ rule.outer|fraction }}) * z/y is {{ roughly(rule.outer_slope(at)) }}. By the chain rule, dz/dx is the product of the two slopes, {{ answer }}.
      {% endif %}

defaults:
  ranges: {point: [0.7, 1.4, 0.05]}
stories:
  - number: 1
    domain: industry
    words: {shape: convex, letters: [H, q], inner_powers: ["2", "3"], outer_powers: ["2"], cause: output in thousands of tons, link: the discharge}
    ranges: {unit: [1, 1], constant: [2, 9], floor: [4, 9], scale: [2, 6, 0.5], middle: [10, 16], outcome: [12, 30]}
    setup: |
      A regulator is setting a pollution tax for a paper mill that makes {{ thousands }} tons of paper a day.
      {% if level < 3 %}
      It estimates the daily harm to people downstream, in thousands of dollars, at {{ formula() }}, where q is daily output in thousands of tons.
      {% else %}
      The mill's daily discharge of waste, in tons, is {{ rule.floor }} plus {{ grows_with("its output") }}, with output counted in thousands of tons a day.
      The harm to people downstream is {{ varies_with("the discharge") }}, and a discharge of {{ rule.known[0] }} tons does {{ known_dollars() }} of harm.
      {% endif %}

      The tax is to equal marginal harm, the derivative of harm with respect to output, at the mill's present output. What should it be, in dollars per ton of paper?
  - number: 2
    domain: industry
    role: pipeline operator
    words: {shape: convex, letters: [C, f], inner_powers: ["2"], outer_powers: ["2", "3"], cause: the flow, link: the pressure}
    ranges: {unit: [10, 10], constant: [100, 300, 10], floor: [300, 500, 25], scale: [200, 400, 10], middle: [600, 900, 50], outcome: [200, 400, 10]}
    setup: |
      <Name> <runs> an oil pipeline that is carrying {{ millions }} barrels a day, and a shipper has asked about sending a little more.
      {% if level < 3 %}
      Moving f million barrels a day costs {{ formula() }} thousand dollars a day.
      {% else %}
      The pressure needed, in pounds per square inch (psi), is {{ rule.floor }} plus {{ grows_with("the flow") }}, where flow is in millions of barrels a day.
      Operating cost is {{ varies_with("the pressure") }}. It would be {{ known_dollars() }} a day at {{ rule.known[0] }} psi.
      {% endif %}

      What is <name's> marginal cost at the current flow, taken as a derivative and expressed in thousands of dollars per million barrels?
  - number: 3
    domain: agriculture
    role: farmer
    words: {shape: concave, letters: [Y, n], inner_powers: ["1/2", "1/3"], outer_powers: ["1/2"], cause: the application, link: the uptake}
    ranges: {unit: [1, 1], constant: [100, 135, 5], floor: [70, 100, 5], scale: [36, 60, 2], middle: [120, 160, 10], outcome: [150, 190, 2]}
    setup: |
      <Name> <is> deciding whether to put more nitrogen fertilizer on <his> corn. <He> now <applies> {{ at }} hundredweight per acre.
      {% if level < 3 %}
      Field trials show that n hundredweight per acre gives a yield of {{ formula() }} bushels per acre.
      {% else %}
      The nitrogen that an acre of corn takes up, in pounds, equals {{ rule.floor }} from the soil plus {{ grows_with("the hundredweight applied") }}.
      In field trials, yield is {{ varies_with("total uptake") }}, with {{ rule.known[0] }} pounds giving {{ rule.known[1] }} bushels an acre.
      {% endif %}

      At <his> present application, what is the derivative of yield with respect to fertilizer, in bushels per hundredweight?
  - number: 4
    domain: agriculture
    words: {shape: concave, letters: [R, x], inner_powers: ["1/2", "1/3"], outer_powers: ["1/2"], cause: effort, link: the catch}
    ranges: {unit: [0.1, 0.1], constant: [0, 0], floor: [0, 0], scale: [400, 900, 10], middle: [500, 800, 50], outcome: [3, 6, 0.1]}
    setup: |
      A fishing cooperative plans {{ thousands }} boat-days of effort this season.
      {% if level < 3 %}
      Its revenue, in millions of dollars, is {{ formula() }} when effort is x thousand boat-days.
      {% else %}
      The catch in tons comes to {{ grows_with("effort") }}, measured in thousands of boat-days. Because bigger landings push the price down, revenue is
      {{ varies_with("the catch") }}. A catch of {{ rule.known[0] }} tons would bring in ${{ rule.known[1] }} million.
      {% endif %}

      The members want to know what effort earns at the margin. How steep is the revenue curve at the planned effort, in thousands of dollars per boat-day?
  - number: 5
    domain: business
    role: brand manager
    words: {shape: concave, letters: [S, x], inner_powers: ["1/2", "1/3"], outer_powers: ["1/2"], cause: the budget in millions, link: awareness}
    ranges: {unit: [0.1, 0.1], constant: [8, 20], floor: [2, 5, 0.5], scale: [3, 8, 0.5], middle: [6, 12], outcome: [12, 26]}
    setup: |
      <Name> <has> to defend an advertising budget of ${{ millions }} for a line of shampoo.
      {% if level < 3 %}
      <His> model puts sales at {{ formula() }}, where sales and the budget x are both in millions of dollars.
      {% else %}
      In <his> model, the number of people who know the brand, in millions, is {{ rule.floor }} plus {{ grows_with("the budget") }}, also in millions.
      Sales are {{ varies_with("that number") }}, and would reach ${{ rule.known[1] }} million if {{ rule.known[0] }} million people knew the brand.
      {% endif %}

      For a very small increase in this budget, by how many dollars do sales rise per extra dollar of advertising?
  - number: 6
    domain: business
    role: plant manager
    words: {shape: concave, letters: [U, v], inner_powers: ["1/2", "1/3"], outer_powers: ["-1"], cause: cumulative output in millions, link: the line's speed}
    ranges: {unit: [-0.5, -0.5], constant: [60, 90], floor: [20, 40, 5], scale: [20, 45], middle: [50, 80, 5], outcome: [35, 65]}
    setup: |
      <Name> <oversees> a bicycle factory whose assembly gets cheaper with experience. So far it has built {{ millions }} bicycles.
      {% if level < 3 %}
      After v million have been built, assembling one costs {{ formula() }} dollars.
      {% else %}
      The line's speed, in bicycles an hour, equals its initial {{ rule.floor }} plus {{ grows_with("cumulative output") }} in millions.
      Assembly cost per bicycle is {{ varies_with("the speed") }}, and is {{ rule.known[1]|money }} at {{ rule.known[0] }} an hour.
      {% endif %}

      Find the slope of this learning curve at today's cumulative output: the change in assembly cost per bicycle, in dollars, per million built. A falling cost has a negative slope.
  - number: 7
    domain: public_policy
    role: city engineer
    words: {shape: concave, letters: [L, s], inner_powers: ["1/2", "1/3"], outer_powers: ["-1", "-2"], cause: spending in millions, link: the height}
    ranges: {unit: [-5, -5], constant: [550, 800, 10], floor: [5, 9, 0.5], scale: [2, 5, 0.25], middle: [10, 12], outcome: [250, 500, 10]}
    setup: |
      <Name> <has> proposed spending ${{ millions }} to raise a levee.
      {% if level < 3 %}
      With s million spent, expected flood losses would be {{ formula() }} thousand dollars a year.
      {% else %}
      The levee is now {{ rule.floor }} feet high. The height added, in feet, is {{ grows_with("the sum spent") }} in millions of dollars.
      Expected flood losses are {{ varies_with("the levee's total height") }}. Behind a levee of {{ rule.known[0] }} feet, they would be {{ known_dollars() }} a year.
      {% endif %}

      The council asks what a slightly larger project would achieve. Evaluate the derivative of annual losses with respect to spending at the proposed sum,
      with its sign, in thousands of dollars per million spent.
  - number: 8
    domain: public_policy
    role: transportation planner
    words: {shape: convex, letters: [T, v], inner_powers: ["2", "3"], outer_powers: ["2"], cause: traffic in thousands, link: the time taken}
    ranges: {unit: [0.1, 0.1], constant: [4, 9, 0.5], floor: [12, 20], scale: [2, 6, 0.25], middle: [25, 30, 5], outcome: [8, 14, 0.5]}
    setup: |
      <Name> <is> designing a congestion toll for a road on which rush-hour traffic is {{ thousands }} cars an hour.
      {% if level < 3 %}
      When traffic is v thousand cars an hour, a trip costs each driver {{ formula() }} dollars in time and fuel.
      {% else %}
      A trip takes {{ rule.floor }} minutes on an empty road. The minutes of delay on top of that are {{ grows_with("traffic") }}, in thousands of cars an hour.
      Drivers find long trips increasingly tiresome, so the cost of a trip is {{ varies_with("its total duration") }}; one of {{ rule.known[0] }} minutes costs {{ rule.known[1]|money }}.
      {% endif %}

      At the rush-hour level, what is the instantaneous rate at which the cost of a trip rises with traffic, in dollars per thousand cars an hour?
  - number: 9
    pool: example
    domain: industry
    role: quarry owner
    words: {shape: convex, letters: [C, q], inner_powers: ["2"], outer_powers: ["2"], cause: output in thousands of tons, link: the crew's hours}
    ranges: {unit: [0.5, 0.5], constant: [3, 9], floor: [100, 160, 10], scale: [50, 100, 5], middle: [150, 250, 25], outcome: [7, 13, 0.5]}
    setup: |
      <Name> <crushes> {{ thousands }} tons of stone each day.
      {% if level < 3 %}
      <His> cost function is {{ formula() }}, with cost in thousands of dollars and q in thousands of tons.
      {% else %}
      The crew's combined hours for the day equal {{ rule.floor }} plus {{ grows_with("the tonnage") }} in thousands. Overtime makes <his> cost
      {{ varies_with("those hours") }}, and a day of {{ rule.known[0] }} hours costs {{ known_dollars() }}.
      {% endif %}

      Differentiate cost with respect to tonnage to find <his> marginal cost at this output, in dollars a ton.
  - number: 10
    pool: example
    domain: agriculture
    words: {shape: concave, letters: [H, w], inner_powers: ["1/2"], outer_powers: ["1/2", "1/3"], cause: the irrigation, link: the water used}
    ranges: {unit: [0.05, 0.05], constant: [2, 3.5, 0.1], floor: [8, 14], scale: [7, 12, 0.5], middle: [16, 24], outcome: [3.5, 5.5, 0.1]}
    setup: |
      A ranch irrigates its alfalfa with {{ at }} feet of water a year.
      {% if level < 3 %}
      The harvest from w feet of irrigation is {{ formula() }} tons of hay an acre.
      {% else %}
      The plants absorb {{ rule.floor }} inches of rain, and further inches amounting to {{ grows_with("the feet of irrigation") }}.
      The harvest is {{ varies_with("all the water absorbed") }}, at {{ rule.known[1] }} tons of hay an acre for {{ rule.known[0] }} inches.
      {% endif %}

      Compute the marginal product of irrigation there, as a derivative, in tons an acre per foot.
