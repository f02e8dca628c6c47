# Labor is the whole crew's hours in a day. `rate` is about the most that an hour adds, and `fixed` names the fixed input.
include: [../micro/_numbers.yaml]
macros:
  curve(): "{{ problem.formula(letters[0], letters[1]) }}"
  log(): "{{ table(headings, zip(hours, outputs)) }}"
  stock(): "{{ capital|count(fixed) }}"
  step(at): >-
    From {{ hours[at] }} to {{ hours[at + 1] }} hours, output rises by {{ outputs[at + 1] - outputs[at] }}, or {{ roughly(steps[at][1]) }} an hour,
    which is the marginal product at {{ steps[at][0] }} hours.
defaults:
  words: {letters: [L, K]}
  ranges: {rate: [24, 110]}

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 3 %}
      When marginal product is linear, its average over a step is its value at the middle of the step. {{ step(0) }} {{ step(1) }}
      So marginal product falls by {{ roughly((steps[0][1] - steps[1][1]) / (steps[1][0] - steps[0][0])) }} with each hour. At {{ planned }} hours,
      which is {{ planned - steps[1][0] }} beyond the second midpoint, it rounds to {{ answer }}.
      {% else %}
      Marginal product is {{ linear }} + {{ 2 * square }}{{ letters[0] }} - {% if level == 2 %}({{ 3 * cube }}/{{ capital }}){% else %}{{ 3 * cube }}{% endif %}{{ letters[0] }}^2. It rises until its
      slope is zero, at {{ letters[0] }} = {% if level == 2 %}{{ capital }} × {% endif %}{{ 2 * square }}/{{ 6 * cube }}, and falls after that.
      {% if level == 1 %}That rounds to {{ answer }} hours.
      {% else %}That is {{ roughly(onset) }} hours, and substituting it gives a marginal product that rounds to {{ answer }}.{% endif %}
      {% endif %}

stories:
  - number: 1
    domain: food
    role: business owner
    words: {fixed: oven, headings: [Labor hours, Pounds of bread]}
    setup: |
      <Name> <runs> a bakery that has no room for another oven.
      {% if level == 1 %}
      With L hours of labor a day, the bakery makes Q = {{ curve() }} pounds of bread. Labor time is divisible.

      At how many hours a day do diminishing marginal returns to labor begin?
      {% elif level == 2 %}
      With L hours of labor a day and K ovens, the bakery makes Q = {{ curve() }} pounds of bread. The bakery has {{ stock() }}. Labor time is divisible.

      What is the marginal product of labor, in pounds per hour, at the point where diminishing marginal returns begin?
      {% else %}
      The table shows the bakery's output on three days that differed only in staffing.

      {{ log() }}

      Labor time is divisible, and the marginal product of labor falls linearly between {{ hours[0] }} and {{ planned }} hours a day.
      The bakery will use {{ planned }} hours on the day before a holiday. What is the marginal product at that point, in pounds per hour?
      {% endif %}
  - number: 2
    domain: food
    words: {fixed: kettle, letters: [H, K], headings: [Hours worked, Jam made (pounds)]}
    setup: |
      A jam maker's kitchen equipment is fixed for the season, but the cooks' hours can vary continuously.
      {% if level == 1 %}
      Daily output is {{ curve() }} pounds of jam, where H is total hours worked.

      Beyond what value of H does the marginal product of labor fall?
      {% elif level == 2 %}
      Daily output is {{ curve() }} pounds of jam, where H is total hours worked and K is the number of kettles. The kitchen has {{ stock() }}.

      How high does the marginal product of labor get before it starts to fall, in pounds of jam per hour?
      {% else %}
      The table gives daily output at three levels of staffing.

      {{ log() }}

      From {{ hours[0] }} through {{ planned }} hours, the marginal product of labor is a decreasing linear function of hours worked. What is the marginal product when
      {{ planned }} hours are worked, in pounds of jam per hour?
      {% endif %}
  - number: 3
    domain: agriculture
    role: orchard manager
    words: {fixed: sorting table, letters: [N, T], headings: [Crew hours, Bushels packed]}
    ranges: {rate: [20, 70]}
    setup: |
      <Name> <is> staffing an apple-packing shed whose equipment cannot be changed before the harvest. Crew time can be scheduled in any fraction of an hour.
      {% if level == 1 %}
      With N crew hours in a day, the shed packs {{ curve() }} bushels.

      At what value of N does the shed start to experience diminishing marginal returns to crew time?
      {% elif level == 2 %}
      With N crew hours in a day and T sorting tables, the shed packs {{ curve() }} bushels. There are {{ stock() }}.

      The shed operates exactly where diminishing marginal returns set in. What is the marginal product of crew time there, in bushels per hour?
      {% else %}
      The shed's records for three days are below. Only crew hours differed.

      {{ log() }}

      Between {{ hours[0] }} and {{ planned }} crew hours a day, marginal product declines linearly with hours. Find the
      marginal product of crew time at {{ planned }} hours, in bushels per hour.
      {% endif %}
  - number: 4
    domain: agriculture
    words: {fixed: wash tank, letters: [X, T], headings: [Hours of work, Greens (pounds)]}
    setup: |
      A farm washes and bags salad greens in a building of fixed size.
      {% if level == 1 %}
      The farm's short-run production function is Q = {{ curve() }}, where Q is pounds of greens a day and X is hours of work a day. Treat X as continuous.

      How many hours of work can the farm use per day before marginal product starts to decline?
      {% elif level == 2 %}
      The farm's production function is Q = {{ curve() }}, where Q is pounds of greens a day, X is hours of work a day, and T is the number of wash tanks.
      In the short run T is {{ capital }}. Treat X as continuous.

      The marginal product of labor first rises and then declines. What is its maximum value, in pounds per hour?
      {% else %}
      An extension agent measured the farm's daily output at three staffing levels.

      {{ log() }}

      The agent fits these figures exactly with a model in which hours are continuous and marginal product is linear from {{ hours[0] }} to {{ planned }} hours.
      What marginal product does the model predict at {{ planned }} hours of work, in pounds per hour?
      {% endif %}
  - number: 5
    domain: industry
    role: plant manager
    words: {fixed: vat, letters: [H, V], headings: [Operator hours, Yards dyed]}
    ranges: {rate: [30, 140]}
    setup: |
      <Name> <oversees> a dye house with a fixed number of vats. Operator time is continuously variable.
      {% if level == 1 %}
      With H operator hours a day, the dye house turns out {{ curve() }} yards of cloth.

      At how many operator hours a day does the marginal product of operator time begin to diminish?
      {% elif level == 2 %}
      With H operator hours a day and V vats, the dye house turns out {{ curve() }} yards of cloth. There are {{ stock() }}.

      The marginal product of operator time rises to a peak and then diminishes. What is the peak marginal product, in yards per hour?
      {% else %}
      Three daily production sheets, from otherwise identical days, show the following.

      {{ log() }}

      The marginal product curve for operator time is a downward-sloping straight line from {{ hours[0] }} to {{ planned }} hours. A rush order will require
      {{ planned }} operator hours in one day. What will the marginal product be at that level, in yards per hour?
      {% endif %}
  - number: 6
    domain: industry
    words: {fixed: saw, letters: [L, S], headings: [Labor (hours), Lumber (board feet)]}
    ranges: {rate: [40, 180]}
    setup: |
      A small sawmill is studying the returns to labor with its existing machinery.
      {% if level == 1 %}
      The mill cuts {{ curve() }} board feet of lumber a day when its employees work L hours in total. Labor hours need not be whole numbers.

      Find the value of L that separates increasing from diminishing marginal returns.
      {% elif level == 2 %}
      With S saws, the mill cuts {{ curve() }} board feet of lumber a day when its employees work L hours in total. The mill owns {{ stock() }}. Labor hours need not be whole numbers.

      Find labor's marginal product, in board feet per hour, at the value of L where marginal returns begin to diminish.
      {% else %}
      The mill has run three one-day tests, changing nothing but labor.

      {{ log() }}

      Labor hours need not be whole numbers. Assume that marginal product diminishes linearly over the range tested and continues on the same line to {{ planned }} hours.
      Calculate labor's marginal product at {{ planned }} hours, in board feet per hour.
      {% endif %}
  - number: 7
    domain: services
    role: housekeeping manager
    words: {fixed: washer, letters: [S, W], headings: [Staff hours, Pounds laundered]}
    ranges: {rate: [25, 120]}
    setup: |
      <Name> <sets> the staff hours in a hotel's laundry room, but cannot add equipment. Staff time is perfectly divisible.
      {% if level == 1 %}
      The laundry washes {{ curve() }} pounds of linen daily using S staff hours.

      After how many staff hours a day does the laundry face diminishing marginal returns?
      {% elif level == 2 %}
      The laundry washes {{ curve() }} pounds of linen daily using S staff hours and W washers. The hotel owns {{ stock() }}.

      What is the marginal product of staff time, in pounds per hour, when diminishing marginal returns first set in?
      {% else %}
      These are the laundry's daily totals under three schedules.

      {{ log() }}

      Between {{ hours[0] }} and {{ planned }} hours, the marginal product of staff time decreases at a constant rate.
      If staffing is raised to {{ planned }} hours a day, what is the marginal product of staff time, in pounds per hour?
      {% endif %}
  - number: 8
    domain: services
    words: {fixed: shredder, letters: [T, M], headings: [Clerk hours, Paper shredded (pounds)]}
    ranges: {rate: [50, 240]}
    setup: |
      A document-destruction firm hires clerks to sort paper and feed its shredders. The number of shredders is fixed by a long lease. Clerks can be hired for any fraction of an hour.
      {% if level == 1 %}
      The firm shreds {{ curve() }} pounds of paper a day if the clerks work a combined T hours.

      Above how many clerk hours a day is the marginal product of labor diminishing?
      {% elif level == 2 %}
      The firm shreds {{ curve() }} pounds of paper a day if the clerks work a combined T hours with M shredders. The lease covers {{ stock() }}.

      What is the highest marginal product of labor that the firm can reach, in pounds per hour?
      {% else %}
      The firm's daily output depends on clerk hours as shown.

      {{ log() }}

      A new contract would bring the total to {{ planned }} clerk hours a day. The marginal product of labor is linear in hours over the range from {{ hours[0] }} to {{ planned }}.
      What would the marginal product be under the new contract, in pounds per hour?
      {% endif %}
  - number: 9
    pool: example
    domain: food
    role: wholesaler
    words: {fixed: bagging station, letters: [N, S], headings: [Employee hours, Coffee bagged (pounds)]}
    setup: |
      <Name> <operates> a coffee-packing plant with fixed equipment. Employee hours are a continuous variable.
      {% if level == 1 %}
      In one day, N employee hours produce {{ curve() }} pounds of bagged coffee.

      Compute the value of N at which marginal product stops rising and starts falling.
      {% elif level == 2 %}
      In one day, N employee hours at S bagging stations produce {{ curve() }} pounds of bagged coffee. The plant has {{ stock() }}.

      Compute the maximum marginal product of labor, in pounds of coffee per hour.
      {% else %}
      The plant's log lists daily output for three amounts of labor.

      {{ log() }}

      Marginal product falls along a straight line between {{ hours[0] }} and {{ planned }} employee hours. Compute the marginal product at {{ planned }} employee hours, in pounds of coffee per hour.
      {% endif %}
  - number: 10
    pool: example
    domain: industry
    words: {fixed: mixer, letters: [W, M], headings: [Worker hours, Pavers (square feet)]}
    setup: |
      A factory casts concrete pavers. In the short run only labor can vary, and it is measured continuously.
      {% if level == 1 %}
      From W worker hours a day, the factory obtains {{ curve() }} square feet of pavers.

      Determine the number of worker hours a day after which marginal returns diminish.
      {% elif level == 2 %}
      From W worker hours a day and M mixers, the factory obtains {{ curve() }} square feet of pavers. The factory currently has {{ stock() }}.

      Determine the marginal product of labor at the onset of diminishing marginal returns, in square feet per hour.
      {% else %}
      Here are three points on the factory's daily total product curve.

      {{ log() }}

      The marginal product curve is a straight line between {{ hours[0] }} and {{ planned }} worker hours. Determine the marginal product at {{ planned }} worker hours, in square feet per hour.
      {% endif %}
