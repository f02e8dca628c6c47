# The good is one that takes some getting into, so that marginal utility may rise before it falls. `worth` is dollars a unit,
# and `gap` is the units between one pack and the next.
include: [../micro/_numbers.yaml]
macros:
  size(amount): "{{ amount|count(unit) }}"
  nth(amount): "{{ amount|ordinal }} {{ unit }}"
  formula(): "U(x) = {{ utility.formula('x') }}"
  totals(): '{{ table([heading, "Total utility"], zip(range(7), utility.totals)) }}'
  offers(): '{{ table([heading, bid_heading], zip((0,) + sizes, ((0,) + bids)|map("money"))) }}'
  ratio(pair): "{{ pair[1]|money }}/{{ pair[0] }} = {{ (pair[1] / pair[0])|money }}"
defaults:
  words: {unit: hour, heading: Hours, bid_heading: Willingness to pay}
  ranges: {gap: [2, 6]}

types:
  default:
    question: "{% if level < 3 %}Take the earlier marginal utility as the base. {{ precision }}{% endif %}"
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
    role: retiree
    words:
      precision: State the result rounded to one decimal place. A decrease counts as negative.
    ranges: {worth: [24, 48]}
    setup: |
      <Name> <is> deciding how much Italian tutoring to take before a trip to Rome.
      {% if level == 1 %}
      The table shows <his> total utility from the trip for each amount of tutoring.

      {{ totals() }}

      By what percentage is <his> marginal utility higher or lower in the {{ nth(end) }} of tutoring than in the {{ start|ordinal }} hour?
      {% elif level == 2 %}
      With x hours of tutoring, <his> utility from the trip is {{ formula() }}.

      <Name> <has> booked {{ size(start) }} and may raise the booking to {{ size(end) }}. By what percentage would <his> marginal utility,
      U'(x), change as a result?
      {% else %}
      The tutor sells one course to each client, and a very short course barely gets past greetings. The table shows the most that <name>
      would pay for a course of each length rather than go without. <His> marginal utility of money is constant, and <his> marginal
      utility of tutoring is constant between one listed length and the next.

      {{ offers() }}

      After how many hours does <his> marginal utility of tutoring first fall?
      {% endif %}
  - number: 2
    domain: education
    words:
      precision: A fall counts as negative. Round to one decimal place.
    ranges: {worth: [28, 55]}
    setup: |
      A music school wants to know whether one of its adult students gets diminishing marginal utility from piano lessons.
      {% if level == 1 %}
      The school's model gives this student's total monthly utility for each number of hours of lessons.

      {{ totals() }}

      What is the percentage change in the student's marginal utility from the {{ start|ordinal }} to the {{ nth(end) }} of lessons in a month?
      {% elif level == 2 %}
      For this student, the school has fitted the utility function {{ formula() }}, where x is hours of lessons in a term.

      The school plans to increase lessons from {{ size(start) }} a term to {{ end }}. Taking marginal utility to be the derivative of U,
      find the percentage change in the student's marginal utility.
      {% else %}
      The first lessons are mostly drills, and playing real pieces comes later.
      The table gives this student's total willingness to pay for each number of hours of lessons in a year. The school treats these amounts
      as total utility, measured in dollars, and assumes that marginal utility is constant between consecutive rows.

      {{ offers() }}

      After how many hours of lessons does the student's marginal utility first decrease?
      {% endif %}
  - number: 3
    domain: sports
    role: student
    words:
      precision: A drop counts as negative. Give the percentage to one decimal place.
    ranges: {worth: [20, 42]}
    setup: |
      <Name> <is> spending the summer at the coast and <is> thinking of hiring a coach to learn to surf.
      {% if level == 1 %}
      <His> total utility from the summer depends on the hours of coaching as follows.

      {{ totals() }}

      By what percentage does the marginal utility of coaching change between the {{ nth(start) }} and the {{ end|ordinal }}?
      {% elif level == 2 %}
      With x hours of coaching, <he> <gets> a total utility of {{ formula() }} from the summer.

      By what percentage does the marginal utility of coaching change when x rises from {{ start }} to {{ end }}? Use the derivative at each
      point.
      {% else %}
      Beginners catch few waves in their first hours. The coach sells one package of hours per client, and the table lists the most that
      <name> would pay for each package. Utility is linear in money, and the marginal utility of coaching changes only at the package
      sizes shown.

      {{ offers() }}

      Beyond how many hours does the marginal utility of coaching first decline?
      {% endif %}
  - number: 4
    domain: sports
    words:
      bid_heading: Reservation price
      precision: A decline counts as negative. Report the change to one decimal place.
    ranges: {worth: [9, 18, 0.5]}
    setup: |
      A climbing gym is studying how much newcomers enjoy their time on its walls.
      {% if level == 1 %}
      The manager has estimated one newcomer's total utility for a week with various amounts of climbing.

      {{ totals() }}

      Find the percentage change in this newcomer's marginal utility from the {{ nth(start) }} of climbing to the {{ end|ordinal }}.
      {% elif level == 2 %}
      The manager estimates one newcomer's monthly utility as {{ formula() }}, where x is hours of climbing.

      Find the percentage change in this newcomer's marginal utility, dU/dx, as climbing time goes from {{ start }} to {{ size(end) }} a
      month.
      {% else %}
      A newcomer's first hours go largely to safety training.
      The manager has found one newcomer's reservation price for each total amount of climbing time in a season. The newcomer's utility is
      linear in money, and is linear in hours between neighboring rows of the table.

      {{ offers() }}

      The manager wants an introductory pass to end just where this newcomer's marginal utility of climbing first drops. How many hours
      should the pass cover?
      {% endif %}
  - number: 5
    domain: travel
    role: teacher
    words:
      unit: day
      heading: Days
      precision: A decrease is a negative change. Round the percentage to one decimal place.
    ranges: {worth: [70, 140, 5], gap: [1, 3]}
    setup: |
      <Name> <is> planning a summer stay at a mountain lodge and <has> yet to decide how long the stay should be.
      {% if level == 1 %}
      Here is <his> total utility for the whole summer, by the number of days spent at the lodge.

      {{ totals() }}

      From the {{ nth(start) }} to the {{ end|ordinal }}, what is the percentage change in the marginal utility of a day at the lodge?
      {% elif level == 2 %}
      If the stay lasts x days, <his> utility for the whole summer is {{ formula() }}. Marginal utility is the derivative of this function.

      By what percentage does <name's> marginal utility change as x goes from {{ start }} to {{ size(end) }}?
      {% else %}
      The start of any stay is spent adjusting to the altitude.
      <Name> <has> written down the most that <he> would pay in total for a stay of each length rather than not go. These sums measure
      total utility in dollars. Marginal utility is constant from each listed length to the next.

      {{ offers() }}

      How many days can <name> stay before the marginal utility of a day declines for the first time?
      {% endif %}
  - number: 6
    domain: travel
    words:
      unit: day
      heading: Days
      bid_heading: Maximum price
      precision: A reduction counts as negative. State the answer to one decimal place.
    ranges: {worth: [30, 60, 2], gap: [1, 3]}
    setup: |
      A railroad sells tourist passes that are good for unlimited travel, and a longer pass brings more distant sights within reach.
      The railroad's analysts have studied one visitor's preferences.
      {% if level == 1 %}
      The table reports the visitor's total utility from a vacation for each number of days on the pass.

      {{ totals() }}

      A day's marginal utility is what that day adds to total utility. What is the percentage change in marginal utility from day
      {{ start }} to day {{ end }}?
      {% elif level == 2 %}
      The visitor's utility from a vacation is {{ formula() }}, where x, the duration of the pass in days, is treated as continuous.

      What is the percentage change in marginal utility when the pass is lengthened from {{ size(start) }} to {{ end }}?
      {% else %}
      The table reports the most that the visitor would pay for a pass of each duration if no other pass were on sale. The visitor has a
      constant marginal utility of money. The marginal utility of a day's travel is constant between consecutive durations in the table.

      {{ offers() }}

      After how many days does the visitor's marginal utility of travel first go down?
      {% endif %}
  - number: 7
    domain: hobbies
    role: woodworker
    words:
      precision: The change is negative if marginal utility goes down. Round to one decimal place.
    ranges: {worth: [10, 20, 0.5]}
    setup: |
      <Name> <rents> bench time at a shared workshop and <wonders> whether a longer booking is worthwhile.
      {% if level == 1 %}
      <He> <has> worked out <his> total utility for a weekend with each possible booking.

      {{ totals() }}

      By what percentage does <name's> marginal utility of bench time change from the booking's {{ start|ordinal }} hour to its {{ end|ordinal }}?
      {% elif level == 2 %}
      Booking x hours in a week gives <him> a total utility of {{ formula() }}.

      <Name> <is> thinking of raising the weekly booking from {{ size(start) }} to {{ end }}. By what percentage would that change <his> marginal utility,
      the slope of U?
      {% else %}
      Much of a short booking goes to setting up tools.
      <Name> can book only one block of time for next month, and <has> worked out the most that <he> would pay for a block of each size. Money
      has constant marginal utility for <name_obj>. Between any two consecutive block sizes, every added hour is worth the same.

      {{ offers() }}

      After how many hours does <name's> marginal utility of bench time start to decrease?
      {% endif %}
  - number: 8
    domain: hobbies
    words:
      bid_heading: Highest acceptable price
      precision: A fall is a negative change. Round to one decimal place.
    ranges: {worth: [12, 24, 0.5]}
    setup: |
      The treasurer of a photography club is studying how much one member values time in the club's darkroom.
      {% if level == 1 %}
      The treasurer models the member's total utility in a week as follows.

      {{ totals() }}

      By what percentage does the member's marginal utility change in going from the {{ start|ordinal }} darkroom hour to the
      {{ end|ordinal }}?
      {% elif level == 2 %}
      In the treasurer's model, x hours a month give the member a utility of {{ formula() }}.

      The treasurer calculates marginal utility as a derivative, first at {{ size(start) }} and then at {{ end }}. What is the percentage
      change from the first value to the second?
      {% else %}
      The first hours go mostly to test prints. The club sells darkroom hours on prepaid cards.
      The member has named the highest acceptable price for a card of each size, supposing that only one card could be bought. The treasurer
      takes these prices as the member's total utility in dollars, and assumes that total utility is linear from each row to the next.

      {{ offers() }}

      After how many hours in the darkroom does the member's marginal utility first diminish?
      {% endif %}
  - number: 9
    pool: example
    domain: sports
    role: tennis player
    words:
      precision: Give one decimal place. A negative answer means a decrease.
    ranges: {worth: [30, 60]}
    setup: |
      <Name> <is> preparing for a club tournament with a private coach, and <wants> to know whether later lessons help as much as earlier
      ones.
      {% if level == 1 %}
      <Name's> total utility rises with the hours of instruction, as listed here.

      {{ totals() }}

      Calculate the percentage change in <his> marginal utility between the {{ nth(start) }} of instruction and the {{ end|ordinal }}.
      {% elif level == 2 %}
      <Name's> utility function over hours of instruction, x, is {{ formula() }}.

      Calculate the percentage change in <his> marginal utility from U'({{ start }}) to U'({{ end }}).
      {% else %}
      The coach spends the first hours mainly on assessment.
      Listed here is the most that <name> would pay for each amount of instruction rather than have none. <His> utility is quasi-linear in
      money, and the marginal utility of instruction stays constant between adjacent listed amounts.

      {{ offers() }}

      After how many hours of instruction does <his> marginal utility first become smaller?
      {% endif %}
  - number: 10
    pool: example
    domain: education
    words:
      precision: A fall counts as a negative change. Round to one decimal place.
    ranges: {worth: [32, 60]}
    setup: |
      An economist is analyzing a teenager's demand for driving lessons.
      {% if level == 1 %}
      The table gives the teenager's total utility by hours behind the wheel.

      {{ totals() }}

      Calculate the percent change in the teenager's marginal utility on moving from the {{ start|ordinal }} lesson hour to the
      {{ end|ordinal }}.
      {% elif level == 2 %}
      The teenager's utility from x hours behind the wheel is {{ formula() }}.

      Calculate the percent change in the teenager's marginal utility, defined as a derivative, as x moves from {{ start }} to {{ end }}.
      {% else %}
      The first lessons cover little more than the controls.
      The table gives the teenager's total willingness to pay for several bundles of lessons. The economist uses these dollar amounts as
      total utility and interpolates linearly between rows.

      {{ offers() }}

      Find the number of hours after which the teenager's marginal utility first declines.
      {% endif %}
