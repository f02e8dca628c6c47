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
      With L hours of labor a day, it bakes Q = {{ curve() }} pounds of bread. Labor time is divisible.

      At how many hours a day do diminishing marginal returns to labor begin?
      {% elif level == 2 %}
      With L hours of labor a day and K ovens, it bakes Q = {{ curve() }} pounds of bread. There are {{ stock() }}, and labor time is divisible.

      What is the marginal product of labor, in pounds per hour, at the point where diminishing marginal returns begin?
      {% else %}
      <Name> <has> recorded output on three days that differed only in staffing.

      {{ log() }}

      From {{ hours[0] }} hours up to the {{ planned }} hours planned for a holiday, the marginal product of labor falls along a straight line. Labor time is divisible.
      What will the marginal product be at exactly {{ planned }} hours, in pounds per hour?
      {% endif %}
  - number: 2
    domain: food
    words: {fixed: kettle, letters: [H, K], headings: [Hours worked, Jam made (pounds)]}
    setup: |
      A jam maker can vary its staff's hours continuously, but its kitchen equipment is fixed for the season.
      {% if level == 1 %}
      Daily output is {{ curve() }} pounds of jam, where H is total hours worked. Extra help at first lets the cooks specialize, but eventually they crowd the kettles.

      Beyond what value of H does the marginal product of labor fall?
      {% elif level == 2 %}
      Daily output is {{ curve() }} pounds of jam, where H is total hours worked and K is the number of kettles. The kitchen has {{ stock() }}.

      How high does labor's marginal product get before it starts to fall, in pounds of jam per hour?
      {% else %}
      The table gives daily output at three levels of staffing.

      {{ log() }}

      At these levels and through {{ planned }} hours, the marginal product of labor is a decreasing linear function of hours worked. How many pounds of jam per hour does labor add at the margin when
      {{ planned }} hours are worked?
      {% endif %}
  - number: 3
    domain: agriculture
    role: orchard manager
    words: {fixed: sorting table, letters: [N, T], headings: [Crew hours, Bushels packed]}
    ranges: {rate: [20, 70]}
    setup: |
      <Name> <is> staffing an apple-packing shed whose equipment cannot be changed before the harvest. Crew time can be scheduled in any amount.
      {% if level == 1 %}
      A day with N crew hours yields {{ curve() }} packed bushels.

      <Name> <wants> to know where the crew starts to run into diminishing marginal returns. At what N does that happen?
      {% elif level == 2 %}
      A day with N crew hours and T sorting tables yields {{ curve() }} packed bushels, and the shed holds {{ stock() }}.

      <Name> <schedules> hours just up to the onset of diminishing marginal returns. What is the crew's marginal product there, in bushels per hour?
      {% else %}
      Three otherwise identical days went as follows.

      {{ log() }}

      For the busiest day <name> <has> scheduled {{ planned }} crew hours. Between {{ hours[0] }} hours and that level, marginal product declines linearly with hours. Find the
      crew's marginal product at the scheduled level, in bushels per hour.
      {% endif %}
  - number: 4
    domain: agriculture
    words: {fixed: wash tank, letters: [X, T], headings: [Hours of work, Greens (pounds)]}
    setup: |
      A farm washes and bags salad greens in a building of fixed size. Treat working time as continuous.
      {% if level == 1 %}
      Its short-run production function is Q = {{ curve() }}, with Q in pounds a day and X in hours of work a day.

      How many hours of work can the farm use per day before their marginal product starts to decline?
      {% elif level == 2 %}
      Its production function is Q = {{ curve() }}, with Q in pounds a day, X in hours of work a day, and T the number of wash tanks. In the short run T is {{ capital }}.

      The marginal product of work first rises and then declines. What is its value at the turning point, in pounds per hour?
      {% else %}
      An extension agent measured a day's output at three staffing levels.

      {{ log() }}

      The agent's model fits these figures exactly, and has marginal product dropping linearly as hours increase. What marginal product does the model predict at {{ planned }} hours of work,
      in pounds per hour?
      {% endif %}
  - number: 5
    domain: industry
    role: plant manager
    words: {fixed: vat, letters: [H, V], headings: [Operator hours, Yards dyed]}
    ranges: {rate: [30, 140]}
    setup: |
      <Name> <oversees> a dye house where operators can be booked for any fraction of an hour. The number of vats is fixed.
      {% if level == 1 %}
      Booking H operator hours in a day gets {{ curve() }} yards of cloth dyed.

      Past some point, operators queue for the vats and the marginal product of their time diminishes. At how many operator hours is that point reached?
      {% elif level == 2 %}
      Booking H operator hours in a day with V vats gets {{ curve() }} yards of cloth dyed. There are {{ stock() }}.

      Past some point, operators queue for the vats and the marginal product of their time diminishes. From what peak does it fall, in yards per hour?
      {% else %}
      The daily production sheets show the following.

      {{ log() }}

      Because operators queue for the vats, the graph of their marginal product is a downward-sloping straight line from {{ hours[0] }} to {{ planned }} hours. A rush order leads <name_obj> to book
      {{ planned }} hours. To how many yards per hour has marginal product fallen at that point?
      {% endif %}
  - number: 6
    domain: industry
    words: {fixed: saw, letters: [L, S], headings: [Labor (hours), Lumber (board feet)]}
    ranges: {rate: [40, 180]}
    setup: |
      A small sawmill is studying the returns to labor with its existing machinery. Hours need not be whole numbers.
      {% if level == 1 %}
      It cuts {{ curve() }} board feet of lumber on a day when its employees put in L hours altogether.

      Find the L that separates increasing from diminishing marginal returns.
      {% elif level == 2 %}
      With S saws, it cuts {{ curve() }} board feet of lumber on a day when its employees put in L hours altogether. It owns {{ stock() }}.

      Find labor's marginal product, in board feet per hour, where increasing marginal returns give way to diminishing ones.
      {% else %}
      It has run three one-day tests, changing nothing but labor.

      {{ log() }}

      Assume that marginal product diminishes linearly over the range tested and continues on the same line to {{ planned }} hours. Calculate the marginal product of labor at {{ planned }} hours, in board feet per hour.
      {% endif %}
  - number: 7
    domain: services
    role: housekeeping manager
    words: {fixed: washer, letters: [S, W], headings: [Staff hours, Pounds laundered]}
    ranges: {rate: [25, 120]}
    setup: |
      <Name> <sets> the staff hours in a hotel's laundry room, but cannot add equipment. Staff time is perfectly divisible.
      {% if level == 1 %}
      The room handles {{ curve() }} pounds of linen daily when given S staff hours.

      The hotel asks <name_obj> when the law of diminishing marginal returns takes hold. At how many staff hours a day is that?
      {% elif level == 2 %}
      The room handles {{ curve() }} pounds of linen daily when given S staff hours and W washers. The hotel owns {{ stock() }}.

      Just as the law of diminishing marginal returns takes hold, how many pounds per hour is staff time adding at the margin?
      {% else %}
      These are the daily totals under three schedules.

      {{ log() }}

      Between {{ hours[0] }} and {{ planned }} hours, the marginal product of staff time decreases with a constant slope.
      If <name> <raises> staffing to {{ planned }} hours, what is the marginal product at that level, in pounds per hour?
      {% endif %}
  - number: 8
    domain: services
    words: {fixed: shredder, letters: [T, M], headings: [Clerk hours, Paper shredded (pounds)]}
    ranges: {rate: [50, 240]}
    setup: |
      A document-destruction firm hires clerks to sort paper and feed its shredders. The shredders are on a long lease, while clerks' time is fully divisible.
      {% if level == 1 %}
      The weight shredded in a day is {{ curve() }} pounds if the clerks work a combined T hours.

      Above how many hours does clerks' time have a diminishing marginal product?
      {% elif level == 2 %}
      The weight shredded in a day is {{ curve() }} pounds if the clerks work a combined T hours on M shredders. The lease covers {{ stock() }}.

      What is the largest marginal product that clerks' time reaches before crowding pulls it down, in pounds per hour?
      {% else %}
      The firm's daily output depends on clerk hours as shown.

      {{ log() }}

      A new contract would require {{ planned }} clerk hours a day. The marginal product of clerks' time is linear in hours all the way from {{ hours[0] }} to that figure.
      What would it be under the new contract, in pounds per hour?
      {% endif %}
  - number: 9
    pool: example
    domain: food
    role: wholesaler
    words: {fixed: bagging station, letters: [N, S], headings: [Employee hours, Coffee bagged (pounds)]}
    setup: |
      <Name> <packs> coffee in a rented unit with a fixed layout, and can divide employees' time as finely as needed.
      {% if level == 1 %}
      In one day, N employee hours produce {{ curve() }} pounds of bagged coffee.

      Compute the value of N at which marginal product stops rising and begins to diminish.
      {% elif level == 2 %}
      In one day, N employee hours at S bagging stations produce {{ curve() }} pounds of bagged coffee. The unit came with {{ stock() }}.

      Compute the marginal product of employees' time, in pounds an hour, just where it stops rising.
      {% else %}
      <Name's> notebook lists three days' results.

      {{ log() }}

      Marginal product slopes down in a straight line for any daily total between {{ hours[0] }} and {{ planned }} employee hours. Compute its value at the top of that range, in pounds an hour.
      {% endif %}
  - number: 10
    pool: example
    domain: industry
    words: {fixed: mixer, letters: [W, M], headings: [Worker hours, Pavers (square feet)]}
    setup: |
      A yard casts concrete pavers. In the short run only its labor can vary, and that is a continuous quantity.
      {% if level == 1 %}
      From W worker hours a day it obtains {{ curve() }} square feet of pavers.

      Determine the number of worker hours after which marginal returns diminish.
      {% elif level == 2 %}
      From W worker hours a day and M mixers it obtains {{ curve() }} square feet of pavers. It currently has {{ stock() }}.

      Determine labor's marginal product on the threshold of diminishing marginal returns, in square feet an hour.
      {% else %}
      Here are three points on its daily total product curve.

      {{ log() }}

      The marginal product curve is straight from the first of these points out to {{ planned }} worker hours. Determine its height at {{ planned }} worker hours, in square feet an hour.
      {% endif %}
