# The variable is measured so that it is near 1. At levels 1 and 2, `letters` are the function's and the variable's, and the
# coefficients are multiples of `unit`, which is negative for a falling curve. At level 3, a quantity called `link` is
# `floor` + `scale` x^(an inner power), and the outcome, proportional to an outer power of it, is `outcome` when it is `middle`.
# The `shape` is concave, convex, or that of a textbook cost curve, whose slope falls before it rises.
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
    question: Round the answer to three significant figures.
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
    words: {shape: convex, letters: [H, q], inner_powers: ["2", "3"], outer_powers: ["2"], cause: output in thousands of tons, link: the total waste}
    ranges: {unit: [1, 1], constant: [0, 0], floor: [4, 9], scale: [2, 6, 0.5], middle: [10, 16], outcome: [12, 30]}
    setup: |
      A regulator is setting a pollution tax for a paper mill whose socially efficient output is {{ thousands }} tons of paper a day.
      {% if level < 3 %}
      Near that output, the daily harm to people downstream, in thousands of dollars, is approximated by {{ formula() }}, where q is daily output in thousands of tons.
      {% else %}
      Each day {{ rule.floor }} tons of waste seep into the river from the mill's old storage pond. When the mill makes q thousand tons of paper a day,
      it also discharges {{ rule.inner.formula("q") }} tons of waste a day into the river. The daily harm to people downstream is {{ varies_with("the total waste entering the river") }}.
      A daily total of {{ rule.known[0] }} tons would do {{ known_dollars() }} of harm.
      {% endif %}

      The tax will equal marginal harm, the derivative of harm with respect to output, at the efficient output. What will the tax be, in dollars per ton of paper?
  - number: 2
    domain: industry
    role: operations manager
    words: {shape: cost, letters: [C, f], inner_powers: ["2"], outer_powers: ["2", "3"], cause: the flow in millions of barrels, link: the pressure}
    ranges: {unit: [10, 10], constant: [100, 300, 10], floor: [300, 500, 25], scale: [200, 400, 10], middle: [600, 900, 50], outcome: [200, 400, 10]}
    setup: |
      <Name> <runs> an oil pipeline that is carrying {{ millions }} barrels a day.
      {% if level < 3 %}
      According to a curve fitted to costs over the normal range of flows, moving f million barrels a day costs {{ formula() }} thousand dollars a day.
      {% else %}
      Lifting the oil over a ridge takes a pressure of {{ rule.floor }} pounds per square inch (psi). With a flow of f million barrels a day,
      the extra pressure needed to overcome friction, in psi, is {{ grows_with("f") }}.
      The pipeline's records show that, over its normal range of flows, daily cost is {{ varies_with("the total pressure") }}.
      At a total pressure of {{ rule.known[0] }} psi, the cost is {{ known_dollars() }} a day.
      {% endif %}

      Marginal cost is the derivative of daily cost with respect to the flow. What is the pipeline's marginal cost at the current flow, in thousands of dollars per million barrels?
  - number: 3
    domain: agriculture
    role: farmer
    words: {shape: concave, letters: [Y, n], inner_powers: ["1/2", "1/3"], outer_powers: ["1/2"], cause: the application, link: the uptake}
    ranges: {unit: [1, 1], constant: [100, 135, 5], floor: [70, 100, 5], scale: [36, 60, 2], middle: [120, 160, 10], outcome: [150, 190, 2]}
    setup: |
      <Name> <is> deciding whether to put more nitrogen fertilizer on a field of corn. The field now gets {{ at }} hundredweight of nitrogen per acre.
      {% if level < 3 %}
      A curve fitted to field trials at similar application rates predicts that n hundredweight per acre gives a yield of {{ formula() }} bushels per acre.
      {% else %}
      An acre of corn takes up {{ rule.floor }} pounds of nitrogen from the soil alone. At rates near the present one, the extra uptake from n hundredweight per acre, in pounds, is {{ grows_with("n") }}.
      Field trials show that yield is {{ varies_with("total uptake") }}, and that an uptake of {{ rule.known[0] }} pounds gives {{ rule.known[1] }} bushels per acre.
      {% endif %}

      At the present application rate, what is the derivative of yield with respect to nitrogen applied, in bushels per hundredweight?
  - number: 4
    domain: agriculture
    words: {shape: concave, letters: [R, x], inner_powers: ["1/2", "1/3"], outer_powers: ["1/2"], cause: effort in thousands of boat-days, link: the catch}
    ranges: {unit: [0.1, 0.1], constant: [0, 0], floor: [0, 0], scale: [400, 900, 10], middle: [500, 800, 50], outcome: [3, 6, 0.1]}
    setup: |
      A fishing cooperative plans {{ thousands }} boat-days of fishing effort this season.
      {% if level < 3 %}
      Using records from seasons with similar effort, the cooperative models its revenue, in millions of dollars, as {{ formula() }}, where x is effort in thousands of boat-days.
      {% else %}
      When effort is x thousand boat-days, the season's catch in tons is {{ grows_with("x") }}. A bigger catch pushes the price down, and the cooperative estimates that its revenue is
      {{ varies_with("the catch") }}. A catch of {{ rule.known[0] }} tons would bring in ${{ rule.known[1] }} million.
      {% endif %}

      At the planned level of effort, what is the derivative of revenue with respect to effort, in thousands of dollars per boat-day?
  - number: 5
    domain: business
    role: marketing director
    words: {shape: concave, letters: [S, x], inner_powers: ["1/2", "1/3"], outer_powers: ["1/2"], cause: the budget in millions, link: the millions who know the brand}
    ranges: {unit: [0.1, 0.1], constant: [8, 20], floor: [2, 5, 0.5], scale: [3, 8, 0.5], middle: [6, 12], outcome: [12, 26]}
    setup: |
      <Name> <is> reviewing the annual advertising budget for a brand of shampoo. The budget is now ${{ millions }}.
      {% if level < 3 %}
      For budgets of about this size, a marketing study models annual sales as {{ formula() }}, where sales S and the budget x are both in millions of dollars.
      {% else %}
      Without advertising, {{ rule.floor }} million people would know the brand. With a budget of x million dollars, the number of additional people who know it, in millions, is {{ grows_with("x") }}.
      Annual sales are {{ varies_with("the total number of people who know the brand") }}, and would be ${{ rule.known[1] }} million if that total were {{ rule.known[0] }} million.
      {% endif %}

      What is the derivative of sales with respect to advertising at the current budget, in dollars of sales per dollar of advertising?
  - number: 6
    domain: business
    role: plant manager
    words: {shape: concave, letters: [U, v], inner_powers: ["1/2", "1/3"], outer_powers: ["-1"], cause: cumulative output in millions, link: the line's speed}
    ranges: {unit: [-0.5, -0.5], constant: [60, 90], floor: [20, 40, 5], scale: [20, 45], middle: [50, 80, 5], outcome: [35, 65]}
    setup: |
      <Name> <oversees> a bicycle factory where assembly gets cheaper with experience. So far the factory has built {{ millions }} bicycles.
      {% if level < 3 %}
      The factory's learning curve, fitted to recent production, says that after v million bicycles have been built, assembling one costs {{ formula() }} dollars.
      {% else %}
      The assembly line's speed started at {{ rule.floor }} bicycles an hour. After v million bicycles have been built, the speed in bicycles an hour is that starting figure plus {{ grows_with("v") }}.
      Assembly cost per bicycle is {{ varies_with("the speed") }}, and is {{ rule.known[1]|money }} when the line makes {{ rule.known[0] }} bicycles an hour.
      {% endif %}

      At today's cumulative output, what is the derivative of assembly cost per bicycle with respect to v, in dollars per million bicycles built?
  - number: 7
    domain: public_policy
    role: civil engineer
    words: {shape: concave, letters: [L, s], inner_powers: ["1/2", "1/3"], outer_powers: ["-1", "-2"], cause: spending in millions, link: the height}
    ranges: {unit: [-5, -5], constant: [550, 800, 10], floor: [5, 9, 0.5], scale: [2, 5, 0.25], middle: [10, 12], outcome: [250, 500, 10]}
    setup: |
      <Name> <has> proposed that a small city spend ${{ millions }} to raise its levee.
      {% if level < 3 %}
      A flood model for projects of roughly this scale predicts that if the city spends s million dollars, its expected flood losses will be {{ formula() }} thousand dollars a year.
      {% else %}
      The levee is now {{ rule.floor }} feet high. If the city spends s million dollars, the height added, in feet, will be {{ grows_with("s") }}.
      Expected flood losses are {{ varies_with("the levee's total height") }}. With a levee {{ rule.known[0] }} feet high, they would be {{ known_dollars() }} a year.
      {% endif %}

      At the proposed level of spending, what is the derivative of expected annual losses with respect to spending, in thousands of dollars per million dollars spent?
  - number: 8
    domain: public_policy
    role: transportation planner
    words: {shape: convex, letters: [T, v], inner_powers: ["2", "3"], outer_powers: ["2"], cause: traffic in thousands, link: the time taken}
    ranges: {unit: [0.1, 0.1], constant: [4, 9, 0.5], floor: [12, 20], scale: [2, 6, 0.25], middle: [25, 30, 5], outcome: [8, 14, 0.5]}
    setup: |
      <Name> <is> studying congestion on a road that carries {{ thousands }} cars an hour during the morning rush.
      {% if level < 3 %}
      A model fitted to rush-hour data predicts that when traffic is v thousand cars an hour, a trip costs each driver {{ formula() }} dollars in time and fuel.
      {% else %}
      A trip takes {{ rule.floor }} minutes when the road is empty. Traffic of v thousand cars an hour adds a delay, in minutes, of {{ grows_with("v") }}.
      The cost of a trip is modeled as {{ varies_with("its total duration") }}. A trip of {{ rule.known[0] }} minutes costs a driver {{ rule.known[1]|money }}.
      {% endif %}

      During the morning rush, what is the derivative of one driver's trip cost with respect to traffic, in dollars per thousand cars an hour?
  - number: 9
    pool: example
    domain: industry
    role: site manager
    words: {shape: cost, letters: [C, q], inner_powers: ["2"], outer_powers: ["2"], cause: output in thousands of tons, link: the crew's hours}
    ranges: {unit: [0.5, 0.5], constant: [3, 9], floor: [100, 160, 10], scale: [50, 100, 5], middle: [150, 250, 25], outcome: [7, 13, 0.5]}
    setup: |
      <Name> <runs> a quarry that produces {{ thousands }} tons of crushed stone each day.
      {% if level < 3 %}
      Around that output, the quarry's estimated daily cost function is {{ formula() }}, with cost in thousands of dollars and output q in thousands of tons.
      {% else %}
      The quarry needs {{ rule.floor }} hours of labor a day for upkeep. The number of additional hours needed to produce q thousand tons is {{ grows_with("q") }}.
      The quarry's accountant estimates that daily cost is {{ varies_with("total labor hours") }}. A day with {{ rule.known[0] }} labor hours costs {{ known_dollars() }}.
      {% endif %}

      What is marginal cost (the derivative of cost with respect to tonnage) at the quarry's current output, in dollars a ton?
  - number: 10
    pool: example
    domain: agriculture
    words: {shape: concave, letters: [H, w], inner_powers: ["1/2"], outer_powers: ["1/2", "1/3"], cause: the irrigation, link: the water used}
    ranges: {unit: [0.05, 0.05], constant: [2, 3.5, 0.1], floor: [8, 14], scale: [6, 8, 0.25], middle: [16, 22], outcome: [3.5, 5.5, 0.1]}
    setup: |
      A ranch irrigates its alfalfa with {{ at }} feet of water a year.
      {% if level < 3 %}
      Near that amount, the estimated annual harvest is {{ formula() }} tons of hay an acre, where w is irrigation in feet.
      {% else %}
      The crop absorbs {{ rule.floor }} inches of rain a year. Near the present amount of irrigation, the additional water absorbed from w feet, in inches, is {{ grows_with("w") }}.
      The annual harvest is {{ varies_with("the total water absorbed") }}, and is {{ rule.known[1] }} tons of hay an acre when the crop absorbs {{ rule.known[0] }} inches.
      {% endif %}

      What is the derivative of the harvest with respect to irrigation at the amount now applied, in tons an acre per foot of water?
