# The good is one that takes some getting into, so that marginal utility may rise before it falls. `worth` is dollars a unit.
include: [../micro/_numbers.yaml]
macros:
  size(amount): "{{ amount|count(unit) }}"
  nth(amount): "{{ amount|ordinal }} {{ unit }}"
  formula(): "U(x) = {{ utility.formula('x') }}"
  totals(): '{{ table([heading, "Total utility"], zip(range(7), utility.totals)) }}'
  offers(): '{{ table([heading, bid_heading], zip(sizes, bids|map("money"))) }}'
  ratio(pair): "{{ pair[1]|money }}/{{ pair[0] }} = {{ (pair[1] / pair[0])|money }}"
defaults:
  words: {unit: hour, heading: Hours, bid_heading: Willingness to pay}

types:
  default:
    question: "{% if level < 3 %}{{ precision }}{% else %}Give a whole number.{% endif %}"
    option: "{% if level < 3 %}{{ option|places(3)|percent }}{% else %}{{ option }}{% endif %}"
    explanation: |
      {% if level == 3 %}
      Willingness to pay measures total utility in dollars. Marginal utility over each step is the extra money divided by the extra {{ unit }}s,
      starting from none: {{ added|each(ratio)|listing }}. It first falls on the step that begins at {{ answer }} {{ unit }}s.
      {% else %}
      {% if level == 1 %}
      The {{ nth(start) }} adds {{ utility.totals[start] }} - {{ utility.totals[start - 1] }} = {{ utility.marginal(start) }}, and the
      {{ end|ordinal }} adds {{ utility.totals[end] }} - {{ utility.totals[end - 1] }} = {{ utility.marginal(end) }}.
      {% else %}
      Marginal utility is U'(x) = {{ utility.derivative("x") }}, which is {{ utility.marginal(start) }} at x = {{ start }} and
      {{ utility.marginal(end) }} at x = {{ end }}.
      {% endif %}
      The relative change is {{ utility.marginal(end) }}/{{ utility.marginal(start) }} - 1, which comes to {{ answer }}.
      {% if change < 0 %}Marginal utility diminishes here, although total utility rises.{% else %}Marginal utility is no lower at the larger amount.{% endif %}
      {% endif %}

stories:
  - number: 1
    domain: education
    role: language learner
    words:
      precision: Round to one decimal place; a decrease is negative.
    ranges: {worth: [24, 48]}
    setup: |
      <Name> <is> deciding how much Italian tutoring to take before a trip to Rome.
      {% if level == 1 %}
      The table shows <his> total utility from the trip for each amount of tutoring.

      {{ totals() }}

      By what percentage does marginal utility change from the {{ nth(start) }} to the {{ end|ordinal }}?
      {% elif level == 2 %}
      With x hours of tutoring, <his> utility from the trip is {{ formula() }}.

      <He> <has> booked {{ size(start) }} and may raise that to {{ end }}. By what percentage would marginal utility, U'(x), change as a result?
      {% else %}
      The tutor sells one course to each client. The table shows the most that <name> would pay for a course of each length rather than go without.
      <His> marginal utility of money is constant, and the hours between one listed length and the next are all worth the same to <him>.

      {{ offers() }}

      After how many hours does <his> marginal utility of tutoring first fall?
      {% endif %}
  - number: 2
    domain: education
    words:
      precision: Answer to one decimal place, with a minus sign for a fall.
    ranges: {worth: [28, 55]}
    setup: |
      A music school wants to know whether its piano lessons run into diminishing marginal utility for a typical adult beginner.
      {% if level == 1 %}
      A survey gives this student's total utility at each number of lesson hours in a month.

      {{ totals() }}

      Compare the utility added by the {{ nth(end) }} with that added by the {{ start|ordinal }}. What is the change, as a percentage of the earlier figure?
      {% elif level == 2 %}
      It has fitted the utility function {{ formula() }}, where x is lesson hours in a term.

      The school plans to lengthen the term's program from {{ size(start) }} to {{ end }}. Taking marginal utility as the derivative, find the resulting percentage change in it.
      {% else %}
      It has found the highest fee at which this student would still enroll in each program below, if no other were offered. It treats
      these fees as utility measured in dollars, and assumes that the hours which one program adds to the last are equally valuable.

      {{ offers() }}

      How long is the program beyond which an extra hour is, for the first time, worth less than the hour before it?
      {% endif %}
  - number: 3
    domain: sports
    role: novice surfer
    words:
      precision: Give a signed percentage, negative if lower, to one decimal.
    ranges: {worth: [20, 42]}
    setup: |
      <Name> <is> spending a few weeks at the coast, where a surf school offers coaching.
      {% if level == 1 %}
      <His> overall utility from the stay depends on the hours of coaching as follows.

      {{ totals() }}

      In percent, how much more or less marginal utility <does> <he> get from the {{ nth(end) }} than from the {{ start|ordinal }}?
      {% elif level == 2 %}
      <He> <values> a stay that includes x hours of coaching at {{ formula() }} utils.

      In percent, how much higher or lower is <his> marginal utility at x = {{ end }} than at x = {{ start }}? Use the derivative at each point.
      {% else %}
      At the prices below, <he> would be just indifferent between buying a package and having no coaching. <His> utility is linear in money,
      and <his> marginal utility of coaching changes only at the package sizes shown.

      {{ offers() }}

      Beyond what package size does extra coaching first bring <name_obj> lower marginal utility than before?
      {% endif %}
  - number: 4
    domain: sports
    words:
      bid_heading: Reservation price
      precision: Report one decimal place, counting a decline as negative.
    ranges: {worth: [9, 18, 0.5]}
    setup: |
      A climbing gym is studying what newcomers get out of time on its walls.
      {% if level == 1 %}
      It has estimated one newcomer's total utility for a week with various amounts of climbing.

      {{ totals() }}

      The manager suspects that each hour adds less than the last. Relative to the marginal utility of hour {{ start }}, by what percent does that of hour {{ end }} differ?
      {% elif level == 2 %}
      Its estimate of one newcomer's monthly utility is {{ formula() }} for x hours of climbing.

      The manager suspects that the slope of this function declines as people climb more. What is the percent change in marginal utility between {{ start }} and {{ size(end) }}?
      {% else %}
      It has elicited one newcomer's reservation price for each of several passes, any one of which would be that person's only access for the season.
      Take utility to be linear in money, and linear in hours between neighboring passes.

      {{ offers() }}

      The manager wants the introductory pass to end just where the marginal utility of climbing first drops. How many hours should it cover?
      {% endif %}
  - number: 5
    domain: travel
    role: traveler
    words:
      unit: day
      heading: Days
      precision: Keep one decimal, and write a drop as a negative number.
    ranges: {worth: [70, 140, 5]}
    setup: |
      <Name> <is> planning a stay at a mountain lodge. It takes time to settle in, but the novelty also wears off.
      {% if level == 1 %}
      Here is the total utility of <his> summer for each length of stay.

      {{ totals() }}

      Going from the {{ nth(start) }} to the {{ end|ordinal }}, what is the percentage change in the extra utility that a day brings?
      {% elif level == 2 %}
      A stay of x days, where x need not be whole, makes <his> summer's utility {{ formula() }}.

      If <he> <extends> the stay from {{ size(start) }} to {{ end }}, by what percent does the instantaneous marginal utility of time at the lodge change?
      {% else %}
      <He> <has> written down the largest total bill that <he> would accept for each stay, the alternative being not to go at all.
      These sums measure <his> utility, and the days that separate two successive stays each contribute equally to it.

      {{ offers() }}

      How many days can <name> stay before the marginal utility of a day declines for the first time?
      {% endif %}
  - number: 6
    domain: travel
    words:
      unit: day
      heading: Days
      bid_heading: Maximum price
      precision: State it to a tenth of a percent, negative for a reduction.
    ranges: {worth: [30, 60, 2]}
    setup: |
      A railroad sells tourist passes that are good for unlimited travel, and its analysts have studied a representative visitor.
      {% if level == 1 %}
      They report the visitor's total utility from a vacation against the number of days on the pass.

      {{ totals() }}

      They now need the change in marginal utility from day {{ start }} to day {{ end }}, each day's marginal utility being its addition to the total. What is it, in percent?
      {% elif level == 2 %}
      They describe the visitor's utility by {{ formula() }}, treating the pass's duration in days, x, as continuous.

      They now need the change in marginal utility, dU/dx, from a pass of {{ size(start) }} to one of {{ end }}. What is it, in percent?
      {% else %}
      For each duration, they know the price above which the visitor would do without a pass, were that the only pass on sale. In their model there are
      no income effects, and value accrues at a steady daily rate from one tabulated duration to the next.

      {{ offers() }}

      After how many days of rail travel does the visitor's marginal utility first turn downward?
      {% endif %}
  - number: 7
    domain: hobbies
    role: woodworker
    words:
      precision: Use one decimal place and a negative sign if it goes down.
    ranges: {worth: [10, 20, 0.5]}
    setup: |
      <Name> <rents> bench time at a shared workshop, where much of a short booking is lost to setting up the tools and sweeping the floor afterward.
      {% if level == 1 %}
      <Name> <has> scored <his> total utility for a weekend with each possible booking.

      {{ totals() }}

      <He> <wonders> whether later hours do less for <him>. By what percentage is the marginal utility of the {{ nth(end) }} above or below that of the {{ start|ordinal }}?
      {% elif level == 2 %}
      Booking x hours in a week gives <him> a total utility of {{ formula() }}.

      <He> <is> thinking of booking {{ size(end) }} instead of {{ start }}. What percentage change in marginal utility, the slope of U, would that bring?
      {% else %}
      <Name> can buy only one block of time for next month, and <has> worked out the most that <he> would pay for a block of each size.
      Money has constant marginal utility for <him>. Within each step up in size, all the added hours matter equally.

      {{ offers() }}

      Past what number of hours does <name's> marginal utility of bench time start to decrease?
      {% endif %}
  - number: 8
    domain: hobbies
    words:
      bid_heading: Highest acceptable price
      precision: Show a fall as negative, rounding to one decimal place.
    ranges: {worth: [12, 24, 0.5]}
    setup: |
      A photography club rents out its darkroom and has asked a regular user how much the time there matters.
      {% if level == 1 %}
      The answers put the user's weekly total utility at these levels.

      {{ totals() }}

      To test for diminishing marginal utility, the treasurer compares the user's gain from the {{ nth(start) }} with the gain from the {{ end|ordinal }}. By what percentage does the gain change?
      {% elif level == 2 %}
      The answers imply that x hours a month yield utility {{ formula() }}.

      To test for diminishing marginal utility, the treasurer evaluates the derivative first at {{ size(start) }} and then at {{ end }}. By what percentage does it change?
      {% else %}
      The user named the highest acceptable price for each prepaid card, supposing it to be the only way in. The treasurer reads those prices as
      total utility and joins them, from zero, with straight lines.

      {{ offers() }}

      A volume discount is to apply to all hours past the point where marginal utility first goes down. After how many hours should it start?
      {% endif %}
  - number: 9
    pool: example
    domain: sports
    role: tennis player
    words:
      precision: Include the sign and one decimal place.
    ranges: {worth: [30, 60]}
    setup: |
      <Name> <is> preparing for a club tournament with a private coach, and <wants> to know whether the later lessons help as much as the earlier ones.
      {% if level == 1 %}
      <His> total utility rises with the hours of instruction, as listed here.

      {{ totals() }}

      Express the difference in marginal utility, the {{ nth(end) }}'s minus the {{ start|ordinal }}'s, as a percentage of the latter.
      {% elif level == 2 %}
      <His> utility function over hours of instruction, x, is {{ formula() }}.

      Express the difference in marginal utility, U'({{ end }}) minus U'({{ start }}), as a percentage of the latter.
      {% else %}
      Listed here is what <he> would pay, at most, for each amount of instruction in place of none. <His> utility is quasi-linear in money,
      and each hour adds the same value as the previous one except just after a listed amount.

      {{ offers() }}

      Identify the amount of instruction after which <his> marginal utility first becomes smaller.
      {% endif %}
  - number: 10
    pool: example
    domain: education
    words:
      precision: A negative answer means a fall. Give one decimal place.
    ranges: {worth: [32, 60]}
    setup: |
      An economist is analyzing a teenager's demand for driving lessons.
      {% if level == 1 %}
      The data give total utility by hours behind the wheel.

      {{ totals() }}

      Calculate the percent change in the teenager's marginal utility on moving from the {{ start|ordinal }} lesson hour to the {{ end|ordinal }}.
      {% elif level == 2 %}
      Utility from x hours behind the wheel is taken to be {{ formula() }}.

      Calculate the percent change in the teenager's marginal utility, defined as a derivative, as x moves from {{ start }} to {{ end }}.
      {% else %}
      The data give the teenager's all-or-nothing valuation of several bundles of lessons. The economist uses dollars as the unit of utility and
      interpolates linearly between bundles.

      {{ offers() }}

      Find the bundle size beyond which the teenager's marginal utility first declines.
      {% endif %}
