# All costs and outputs are for a month. `letter` stands for output in the formulas. Labor is about half of variable cost.
include: [../micro/_numbers.yaml]
macros:
  cost_function(): "C({{ letter }}) = {{ costs.formula(letter) }}"
  production(): "{{ letter }} = {{ costs.technology.formula(['L', 'K']) }}"
  labor(): "{{ costs.unit_hours|count('hour') }}"
  wanted: "average {{ 'total' if is_total else 'variable' }} cost"

types:
  default:
    question: Round to the nearest dollar.
    option: "{{ option|money }}"
    explanation: |
      {% if level == 1 %}
      The fixed cost is the constant term, {{ costs.fixed|money }}. At an output of {{ output }}, the other terms give a variable cost of
      {{ variable|places(2)|money }}.
      {% elif level == 2 %}
      With K = {{ costs.machines }}, an output of {{ output }} takes about {{ costs.hours(output)|places(2) }} hours of labor. Paying
      {{ costs.wage|money }} for each hour and {{ costs.materials|money }} for each unit gives a variable cost of about
      {{ variable|places(0)|money }}. The fixed cost is {{ costs.machines }} × {{ costs.rental|money }} = {{ costs.fixed|money }}.
      {% else %}
      An output of {{ output }} takes {{ costs.unit_hours * output }} hours, of which {{ costs.overtime(output) or 'none' }} are overtime, so
      wages come to {{ (variable - costs.materials * output)|money }}. Adding {{ output }} × {{ costs.materials|money }} gives a variable cost of
      {{ variable|money }}. The month's fixed cost is {{ costs.rent|money }} + {{ costs.insurance|money }}/12 = {{ costs.fixed|money }}.
      {% endif %}
      {% if is_total %}
      Average total cost is the sum of the fixed and variable costs divided by {{ output }}, which rounds to {{ answer }}.
      {% else %}
      Average variable cost leaves out the fixed cost. It is the variable cost divided by {{ output }}, which rounds to {{ answer }}.
      {% endif %}

defaults:
  ranges:
    machines: [2, 4]
    rent: [1200, 4000, 100]
    insurance: [2400, 12000, 600]
    wage: [18, 30]

stories:
  - number: 1
    domain: food
    role: bookkeeper
    words: {letter: b}
    ranges: {unit_cost: [110, 250], output: [220, 380, 5]}
    setup: |
      <Name> <is> preparing the monthly report for a craft brewery.
      {% if level == 1 %}
      Brewing b barrels of beer in a month costs the brewery {{ cost_function() }} dollars in all.
      {% elif level == 2 %}
      With L hours of labor and K fermentation tanks, it brews {{ production() }} barrels a month. It is tied to a lease on
      {{ costs.machines|word }} tanks, at {{ costs.rental|money }} a month each. Its only other costs are wages of {{ costs.wage|money }} an hour and
      ingredients at {{ costs.materials|money }} a barrel.
      {% else %}
      The brewery pays {{ costs.rent|money }} a month in rent and {{ costs.insurance|money }} a year for insurance, which is charged evenly to each month.
      A barrel of beer takes {{ costs.materials|money }} of ingredients and {{ labor() }} of work. Workers are paid by the hour: {{ costs.wage|money }} for each
      of the first {{ costs.regular_hours }} hours that they work between them in a month, and time and a half after that. There are no other costs.
      {% endif %}

      Last month's output was {{ output }} barrels. What {{ wanted }} per barrel should the report show?
  - number: 2
    domain: food
    words: {letter: t}
    ranges: {unit_cost: [900, 2080], output: [30, 55]}
    setup: |
      A tofu maker is drawing up a budget and plans to produce {{ output }} tons next month.
      {% if level == 1 %}
      Its monthly total cost, in dollars, is {{ cost_function() }}, where t is tons of tofu.
      {% elif level == 2 %}
      Its monthly output in tons is {{ production() }}, where L is hours worked and K is the number of presses. Next month it will have
      {{ costs.machines|word }} presses, each under contract at {{ costs.rental|money }} a month. Apart from the presses, it pays only for
      labor, at {{ costs.wage|money }} an hour, and for soybeans and packaging, at {{ costs.materials|money }} per ton of tofu.
      {% else %}
      It has just four expenses. Soybeans and packaging come to {{ costs.materials|money }} per ton of tofu. The kitchen rents for {{ costs.rent|money }} a month.
      Insurance is {{ costs.insurance|money }} a year, paid in equal monthly installments. Finally, each ton needs {{ labor() }} from hourly workers, who earn
      {{ costs.wage|money }} an hour. Once their combined hours for the month pass {{ costs.regular_hours }}, each further hour costs 50% more.
      {% endif %}

      What will its {{ wanted }} be next month, in dollars per ton?
  - number: 3
    domain: furniture
    role: cost accountant
    words: {letter: q}
    ranges: {unit_cost: [160, 390], output: [160, 260, 5]}
    setup: |
      <Name> <works> for a company that builds office desks.
      {% if level == 1 %}
      From past accounts, <he> <has> estimated that making q desks a month has a total cost of {{ cost_function() }} dollars.
      {% elif level == 2 %}
      The factory turns out {{ production() }} desks a month from L labor hours and K cutting machines. The number of machines is fixed at
      {{ costs.machines|word }}, and each costs {{ costs.rental|money }} a month whether or not it is used. Labor can be hired freely at
      {{ costs.wage|money }} an hour. Wood and hardware, the only other expense, add {{ costs.materials|money }} per desk.
      {% else %}
      Each desk uses {{ costs.materials|money }} of wood and hardware and {{ labor() }} of labor. The company pays only for hours worked. The rate is
      {{ costs.wage|money }} an hour up to a factory total of {{ costs.regular_hours }} hours a month, and one and a half times that for any further hours.
      The remaining costs are a monthly lease payment of {{ costs.rent|money }} and an annual property tax of {{ costs.insurance|money }}, spread equally over the months.
      {% endif %}

      The company plans to make {{ output }} desks a month next year. What is the {{ wanted }} per desk at that volume?
  - number: 4
    domain: furniture
    words: {letter: m}
    ranges: {unit_cost: [130, 340], output: [180, 300, 5]}
    setup: |
      An investor is looking into a mattress workshop that makes {{ output }} mattresses every month.
      {% if level == 1 %}
      According to its owner, the workshop's total monthly cost of m mattresses is {{ cost_function() }} dollars.
      {% elif level == 2 %}
      The workshop's production function is {{ production() }}, where m is mattresses a month, L is worker-hours and K is the number of quilting machines. A long-term
      agreement commits it to {{ costs.machines|word }} machines at a monthly charge of {{ costs.rental|money }} apiece. The hourly wage is
      {{ costs.wage|money }}, each mattress contains {{ costs.materials|money }} of foam and fabric, and there are no other expenses.
      {% else %}
      These are all of the workshop's costs:

      - Rent: {{ costs.rent|money }} per month.
      - Fire insurance: {{ costs.insurance|money }} per year, billed monthly in equal parts.
      - Foam and fabric: {{ costs.materials|money }} per mattress.
      - Hourly labor: {{ labor() }} per mattress, at {{ costs.wage|money }} an hour plus a 50% premium on any hours above {{ costs.regular_hours }} in the month.
      {% endif %}

      To compare the workshop with its rivals, the investor needs a unit cost. What is the workshop's {{ wanted }} per mattress?
  - number: 5
    domain: services
    role: consultant
    words: {letter: x}
    ranges: {unit_cost: [490, 1170], output: [55, 95], wage: [16, 22]}
    setup: |
      <Name> <is> advising a commercial laundry that washes {{ output }} tons of hotel linen a month.
      {% if level == 1 %}
      The laundry's total cost function is {{ cost_function() }}, with x in tons washed and cost in dollars per month.
      {% elif level == 2 %}
      Using K industrial washers and L staff hours, the laundry can handle {{ production() }} tons in a month. It rents {{ costs.machines|word }} washers
      for {{ costs.rental|money }} each per month and cannot change that number. The rest of its spending is on staff, at {{ costs.wage|money }} per hour, and on
      water, energy and detergent, at {{ costs.materials|money }} per ton.
      {% else %}
      Washing a ton takes {{ labor() }} of staff time and {{ costs.materials|money }} of water, energy and detergent. Staff are called in as needed. The first
      {{ costs.regular_hours }} staff hours of each month cost {{ costs.wage|money }} apiece, and any others are paid at time and a half. The laundry's only other monthly costs are
      {{ costs.rent|money }} for its premises and a twelfth of its {{ costs.insurance|money }} annual insurance premium.
      {% endif %}

      Find the laundry's current {{ wanted }} per ton of linen.
  - number: 6
    domain: services
    role: fleet manager
    words: {letter: n}
    ranges: {unit_cost: [100, 210], output: [280, 400, 5]}
    setup: |
      <Name> <works> for a trucking company that retreads its tires in its own shop.
      {% if level == 1 %}
      When the shop retreads n tires in a month, its costs total {{ cost_function() }} dollars.
      {% elif level == 2 %}
      In a month, the shop retreads {{ production() }} tires if its mechanics put in L hours and it has K curing chambers. Its costs are the mechanics' pay of
      {{ costs.wage|money }} an hour, {{ costs.materials|money }} of rubber for each tire, and a fixed monthly payment of {{ costs.rental|money }} on each of its
      {{ costs.machines|word }} chambers.
      {% else %}
      A retread requires {{ costs.materials|money }} of rubber and {{ labor() }} of a mechanic's time. Mechanics get {{ costs.wage|money }} for each hour they
      work, except that hours beyond a shopwide total of {{ costs.regular_hours }} a month earn 1.5 times as much. The shop's only overheads are
      {{ costs.rent|money }} a month for the building and an equipment lease of {{ costs.insurance|money }} a year, paid in twelve equal parts.
      {% endif %}

      At its usual workload of {{ output }} tires a month, what is the shop's {{ wanted }} per tire?
  - number: 7
    domain: construction
    role: estimator
    words: {letter: y}
    ranges: {unit_cost: [230, 550], output: [120, 200, 5]}
    setup: |
      <Name> <prepares> bids for a precast concrete plant, which expects to cast {{ output }} cubic yards in May.
      {% if level == 1 %}
      A month in which the plant casts y cubic yards costs it {{ cost_function() }} dollars altogether.
      {% elif level == 2 %}
      A month's output is {{ production() }} cubic yards, given L crew hours and K casting beds. The plant has already agreed to pay
      {{ costs.rental|money }} per bed for {{ costs.machines|word }} beds in May, and can get no more. Crew hours cost {{ costs.wage|money }} each, and cement,
      stone and steel cost {{ costs.materials|money }} a cubic yard. These are all of its costs.
      {% else %}
      Every month the plant owes {{ costs.rent|money }} for its site and one twelfth of a yearly crane lease of {{ costs.insurance|money }}. Everything else depends on
      output. A cubic yard calls for {{ costs.materials|money }} of cement, stone and steel, and for {{ labor() }} of labor at {{ costs.wage|money }} an hour. The
      union contract raises that rate by half for hours in excess of {{ costs.regular_hours }} a month, plantwide.
      {% endif %}

      What {{ wanted }} per cubic yard should <name> expect for May?
  - number: 8
    domain: construction
    words: {letter: w}
    ranges: {unit_cost: [160, 420], output: [150, 250, 5]}
    setup: |
      A trade association surveys window manufacturers about their unit costs. One member assembles {{ output }} windows a month.
      {% if level == 1 %}
      For a monthly output of w windows, this firm's total cost in dollars is given by {{ cost_function() }}.
      {% elif level == 2 %}
      This firm's monthly output of windows is {{ production() }}. Here L counts hours of assembly work, paid at {{ costs.wage|money }} an hour, and K counts frame
      welders, machines that lease for {{ costs.rental|money }} a month each. In the short run K is fixed at {{ costs.machines }}. Glass and vinyl cost
      {{ costs.materials|money }} a window, and the firm buys nothing else.
      {% else %}
      This firm spends {{ costs.materials|money }} on glass and vinyl for each window, and assembly takes {{ labor() }}. A staffing agency supplies all the labor,
      charging {{ costs.wage|money }} an hour for up to {{ costs.regular_hours }} hours a month and 50% extra for each additional hour. The firm's other expenses are
      monthly rent of {{ costs.rent|money }} and yearly insurance of {{ costs.insurance|money }}, which it divides equally among the months.
      {% endif %}

      The survey asks for {{ wanted }} per window. What figure should the firm enter?
  - number: 9
    pool: example
    domain: leisure
    role: entrepreneur
    words: {letter: z}
    ranges: {unit_cost: [260, 620], output: [100, 170, 5]}
    setup: |
      <Name> <is> writing a business plan for a kayak factory, with a target of {{ output }} kayaks a month.
      {% if level == 1 %}
      The plan puts the full monthly cost of building z kayaks at {{ cost_function() }} dollars.
      {% elif level == 2 %}
      The plan assumes that K molds and L hours on the shop floor yield {{ production() }} kayaks per month. It has three cost lines: a fixed lease on
      {{ costs.machines|word }} molds at {{ costs.rental|money }} per mold per month, pay of {{ costs.wage|money }} per hour, and resin and fittings worth
      {{ costs.materials|money }} per kayak.
      {% else %}
      The plan allows {{ costs.rent|money }} a month for a warehouse and {{ costs.insurance|money }} a year, in equal monthly amounts, for liability coverage. The only
      other items are resin and fittings, at {{ costs.materials|money }} per kayak, and hourly labor. One kayak is {{ labor() }} of work. Pay is
      {{ costs.wage|money }} an hour, with overtime at time and a half once the workforce has logged {{ costs.regular_hours }} hours that month.
      {% endif %}

      If the factory meets the target, what is its {{ wanted }} per kayak?
  - number: 10
    pool: example
    domain: household
    words: {letter: f}
    ranges: {unit_cost: [110, 250], output: [220, 360, 5]}
    setup: |
      A firewood supplier split and delivered {{ output }} cords in October and is now reviewing that month's results.
      {% if level == 1 %}
      Supplying f cords within one month costs the business a total of {{ cost_function() }} dollars.
      {% elif level == 2 %}
      From L hours of work with K firewood processors, the business gets {{ production() }} cords a month. It held {{ costs.machines|word }} processors on a
      fixed contract, paying {{ costs.rental|money }} for each in October. Otherwise it paid just {{ costs.wage|money }} an hour to its workers and
      {{ costs.materials|money }} a cord for logs.
      {% else %}
      Logs cost {{ costs.materials|money }} a cord, and every cord took {{ labor() }} to split and deliver. Casual workers received {{ costs.wage|money }} an hour, with a
      50% bonus on whatever hours exceeded {{ costs.regular_hours }} for the whole team. The only other charges were October's yard rent of {{ costs.rent|money }} and
      a twelfth of the annual truck lease of {{ costs.insurance|money }}.
      {% endif %}

      What was the supplier's {{ wanted }} per cord in October?
