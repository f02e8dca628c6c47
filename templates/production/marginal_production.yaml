# Output is weighed or measured, so it needn't be whole. `rate` is a worker's output in a shift, and `minutes` is the time
# that the first step takes for one unit by machine.
include: [../micro/_numbers.yaml]
macros:
  formula(): "{{ technology.formula(letters) }}"
  crew: "{{ inputs[0]|count(names[0]) }}"
  machines: "{{ inputs[1]|count(names[1]) }}"
  extra: "{{ names[added] }}"
  other: "{{ names[1 - added] }}s"
  fast(): "{{ technology.by_machine }} minutes"
  slow(): "{{ technology.by_hand }} minutes"
  last(): "{{ technology.finishing }} minutes"
  shift(): "{{ technology.shift }} hours"
  outcome(pair, made): >-
    With {{ pair[0]|count(names[0]) }} and {{ pair[1]|count(names[1]) }},
    {% if level == 2 %}output per {{ names[0] }} is {{ roughly(made / pair[0]) }}, so
    {% elif level == 3 %}the {{ names[1] }}s can handle {{ roughly(technology.capacity(pair[1])) }} {{ units }}, which takes the time of
    {{ roughly(technology.crew_for(pair[1])) }} {{ names[0] }}s.
    {% if pair[0] > technology.crew_for(pair[1]) %}The remaining labor works by hand, at {{ technology.by_hand + technology.finishing }} minutes a unit,
    {% else %}No labor is left to do the first step by hand. Each unit takes {{ technology.by_machine + technology.finishing }} minutes,
    {% endif %} so {% endif %} total output is {{ roughly(made) }} {{ units }}.
defaults:
  words: {letters: [L, K], units: pounds}
  ranges: {rate: [20, 130], minutes: [1.5, 6, 0.1]}

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {{ outcome(inputs, outputs[0]) }} {{ outcome(enlarged, outputs[1]) }}
      The marginal product of the extra {{ extra }} is the difference, which rounds to {{ answer }}.

stories:
  - number: 1
    domain: food
    role: seafood wholesaler
    words: {names: [worker, peeling machine]}
    setup: |
      <Name> <runs> a dockside shed where {{ crew }} prepare shrimp with {{ machines }}.
      {% if level == 1 %}
      With L workers and K machines, the shed turns out {{ formula() }} pounds of shrimp a shift.
      {% elif level == 2 %}
      With L workers and K machines, the shed averages {{ formula() }} pounds of shrimp per worker in a shift.
      {% else %}
      A pound of shrimp takes a worker {{ fast() }} to peel at a machine or {{ slow() }} to peel by hand, and then {{ last() }} to devein and pack.
      A machine serves one worker at a time. The shift lasts {{ shift() }}, and the workers move freely between tasks, with no waiting, so as to
      pack as much as possible.
      {% endif %}

      How many pounds would one more {{ extra }} add to a shift's output, with no change in the number of {{ other }}?
  - number: 2
    domain: food
    words: {names: [cook, dough sheeter], letters: [N, S]}
    setup: |
      A pasta shop makes fresh ravioli. Its kitchen has {{ crew }} and {{ machines }}.
      {% if level == 1 %}
      Daily output in pounds is Q = {{ formula() }}, where N is the number of cooks and S is the number of sheeters.
      {% elif level == 2 %}
      Daily output per cook is {{ formula() }} pounds, where N is the number of cooks and S is the number of sheeters.
      {% else %}
      Rolling the dough for a pound of ravioli occupies one cook and one sheeter for {{ fast() }}, or one cook with a rolling pin for {{ slow() }}.
      Filling takes a cook another {{ last() }} a pound. The kitchen works {{ shift() }} a day, and the cooks' time is divided among the tasks to maximize output.
      Ignore any delay between rolling and filling.
      {% endif %}

      With the number of {{ other }} fixed, by how many pounds would daily output rise if the shop went from {{ inputs[added] }} to
      {{ enlarged[added] }} {{ extra }}s?
  - number: 3
    domain: crafts
    role: builder
    words: {names: [woodworker, power sander], letters: [W, S], units: feet}
    ranges: {rate: [35, 200], minutes: [1.1, 4, 0.1]}
    setup: |
      <Name> <has> a millwork shop where {{ crew }} finish carved molding with {{ machines }}.
      {% if level == 1 %}
      The shop's production function is Q = {{ formula() }}, in feet of molding a day, for W woodworkers and S sanders.
      {% elif level == 2 %}
      The average product of labor is {{ formula() }} feet of molding a day when there are W woodworkers and S sanders.
      {% else %}
      Each foot must be sanded, which takes a woodworker {{ fast() }} with a power sander or {{ slow() }} without one. Staining then takes {{ last() }} of labor
      a foot. Every sander in use needs its own operator. The shop is open {{ shift() }} a day, and the work is assigned so as to finish the most molding.
      No time is lost in changing jobs or waiting for pieces.
      {% endif %}

      If the shop adds one {{ extra }} and nothing else, how many more feet of molding will it finish each day?
  - number: 4
    domain: crafts
    words: {names: [tile maker, ram], letters: [T, R], units: square feet}
    ranges: {rate: [15, 90], minutes: [2, 8, 0.1]}
    setup: |
      A pottery produces decorative tile with {{ crew }} and {{ inputs[1] }} hydraulic rams for pressing clay.
      {% if level == 1 %}
      The pottery's records show that T tile makers using R rams produce {{ formula() }} square feet per day.
      {% elif level == 2 %}
      The pottery's records show that T tile makers using R rams produce an average of {{ formula() }} square feet per person per day.
      {% else %}
      One person can press a square foot in {{ fast() }} on a ram, or in {{ slow() }} in a hand mold. Trimming and decorating take a further {{ last() }} of labor per square foot.
      A ram runs only while one tile maker operates it. Anyone can do any job, the working day is {{ shift() }} long, and the pottery assigns the jobs to maximize
      output. Neither the kiln nor drying time limits production.
      {% endif %}

      What is the marginal product of the {{ enlarged[added]|ordinal }} {{ extra }}, in square feet per day? That is, find the rise in output from having {{ enlarged[added] }} {{ extra }}s instead of {{ inputs[added] }},
      with the number of {{ other }} unchanged.
  - number: 5
    domain: agriculture
    role: vegetable grower
    words: {names: [farmhand, barrel washer], letters: [H, W], units: bushels}
    setup: |
      <Name> <gets> carrots ready for market in a barn with {{ machines }} and {{ crew }}.
      {% if level == 1 %}
      A crew of H farmhands with W washers bags {{ formula() }} bushels in a day.
      {% elif level == 2 %}
      In a crew of H farmhands with W washers, the average farmhand bags {{ formula() }} bushels in a day.
      {% else %}
      A farmhand needs {{ fast() }} to clean a bushel in a washer, and has to tend the washer throughout. Cleaning a bushel with a hose takes {{ slow() }} instead.
      Either way, sorting and bagging take another {{ last() }} of labor per bushel. The crew puts in {{ shift() }} a day, never stands idle, and divides the chores so as to bag the most carrots.
      {% endif %}

      One {{ extra }} is added for the harvest rush, and the number of {{ other }} stays the same. How many extra bushels a day will the crew bag?
  - number: 6
    domain: agriculture
    words: {names: [employee, cracking machine], letters: [N, M]}
    setup: |
      A pecan growers' cooperative shells its members' crop. At present the cooperative uses {{ crew }} and {{ machines }}.
      {% if level == 1 %}
      With N employees and M machines, output is {{ formula() }} pounds of kernels per shift.
      {% elif level == 2 %}
      Average labor productivity, in pounds of kernels per employee per shift, is given by {{ formula() }}, for N employees and M machines.
      {% else %}
      Cracking enough nuts for a pound of kernels takes {{ fast() }} if an employee feeds a machine, and {{ slow() }} if the employee uses a hand cracker. Picking out the
      shell takes an employee {{ last() }} per pound. Only one person can use a machine at a time. Employees switch jobs without delay as needed to get the most kernels from a shift of {{ shift() }}.
      {% endif %}

      By how many pounds would total output per shift increase with one extra {{ extra }}, holding the number of {{ other }} fixed?
  - number: 7
    domain: services
    role: business owner
    words: {names: [attendant, steam table], letters: [N, T]}
    setup: |
      <Name> <operates> a laundry that irons fine linen for restaurants. The laundry has {{ machines }} and a staff of {{ crew }}.
      {% if level == 1 %}
      With N attendants and T tables, it can finish {{ formula() }} pounds of linen daily.
      {% elif level == 2 %}
      With N attendants and T tables, the daily weight of linen finished per attendant is {{ formula() }} pounds.
      {% else %}
      An attendant irons a pound of linen in {{ fast() }} at a steam table or in {{ slow() }} on an ordinary board, and spends {{ last() }} inspecting and folding it. Each table has room for
      one attendant, and boards are plentiful. Over a day of {{ shift() }}, the staff rotate among these duties with no downtime, finishing as much linen as they can.
      {% endif %}

      There is always more linen waiting. With one more {{ extra }} and no other change, how many additional pounds could the laundry finish daily?
  - number: 8
    domain: services
    words: {names: [cleaner, rotary scrubber], letters: [X, R], units: square yards}
    setup: |
      A rug-cleaning company has a long backlog of orders. The company's plant is staffed by {{ crew }}, who share {{ machines }}.
      {% if level == 1 %}
      The area cleaned in a workday is {{ formula() }} square yards when X cleaners have R scrubbers.
      {% elif level == 2 %}
      The average area per cleaner in a workday is {{ formula() }} square yards when X cleaners have R scrubbers.
      {% else %}
      Shampooing a square yard takes one cleaner {{ fast() }} with a scrubber, or {{ slow() }} with a brush. Rinsing and grooming then take a cleaner {{ last() }} per square yard.
      A scrubber cannot run unattended. The workday is {{ shift() }}, and the company allocates every minute of labor so as to clean the largest area. Disregard time between steps.
      {% endif %}

      Suppose that the company gets one more {{ extra }} and keeps the same number of {{ other }}. How many more square yards will it clean per workday?
  - number: 9
    pool: example
    domain: crafts
    role: sheep farmer
    words: {names: [assistant, drum carder], letters: [N, K]}
    ranges: {rate: [12, 40], minutes: [6, 10, 0.1]}
    setup: |
      <Name> <sells> wool to hand spinners. {{ inputs[0]|word|cap }} assistants prepare the wool, using {{ machines }}.
      {% if level == 1 %}
      A day's work by N assistants with K carders yields {{ formula() }} pounds.
      {% elif level == 2 %}
      A day's work by N assistants with K carders yields {{ formula() }} pounds per assistant.
      {% else %}
      To card a pound, an assistant either cranks a drum carder alone for {{ fast() }} or uses hand cards for {{ slow() }}. Winding and labeling the pound adds {{ last() }}.
      The assistants work for {{ shift() }} a day without pauses, and split their time in the most productive way.
      {% endif %}

      All else equal, how many pounds a day would <name> gain from having {{ enlarged[added] }} {{ extra }}s rather than {{ inputs[added] }}?
  - number: 10
    pool: example
    domain: industry
    words: {names: [laborer, wire stripper], letters: [L, S]}
    setup: |
      A scrapyard recovers copper from old cable, a job to which it assigns {{ crew }} and {{ machines }}.
      {% if level == 1 %}
      Given L laborers and S wire strippers, the yard recovers {{ formula() }} pounds each shift.
      {% elif level == 2 %}
      Given L laborers and S wire strippers, the yard recovers {{ formula() }} pounds per laborer each shift.
      {% else %}
      Stripping the cable for a pound of copper occupies a laborer and a wire stripper for {{ fast() }}. A laborer with a knife can do it in {{ slow() }}. Grading and bundling the copper uses
      {{ last() }} of a laborer's time per pound. Shifts run for {{ shift() }}, and the yard deploys its laborers to recover all it can, with no lag between stages.
      {% endif %}

      Find the extra copper per shift, in pounds, from adding one {{ extra }} while the number of {{ other }} stays fixed.
