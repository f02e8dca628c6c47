# Machines are rented by the hour. `hours` is labor in a month, and `bill` is a year's wages.
include: [../micro/_numbers.yaml]
macros:
  ces(): "Q = {{ problem.formula(letters) }}"
  by(change): "{{ (change if change > 0 else -change)|percent }}"
  move(which): "{{ 'rises' if changes[which] > 0 else 'falls' }} by {{ by(changes[which]) }}"
  one_move(): "{% set which = 0 if changes[0] else 1 %}{{ rates[which] }} {{ move(which) }}, while {{ rates[1 - which] }} {{ move(1 - which) if changes[1 - which] else stays }}"
  both_moves(): "{{ rates[0] }} {{ move(0) }} and {{ rates[1] }} {{ move(1) }}"
  books(): >-
    {{ table(["", years[0], years[1]], [
    ["Hourly wage", padded(prices[0][0], 2), padded(prices[1][0], 2)],
    [machine|cap ~ " rental per hour", padded(prices[0][1], 2), padded(prices[1][1], 2)],
    ["Total wages", bills[0][0]|money, bills[1][0]|money],
    ["Total " ~ machine ~ " rental", bills[0][1]|money, bills[1][1]|money]]) }}
defaults:
  words: {letters: [L, K], stays: stays the same, years: [Earlier year, Later year]}
  ranges: {hours: [800, 3000, 20], bill: [200000, 900000, 5000], wage: [17, 28, 0.5], rent: [25, 60]}

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 3 %}
      Hours are each bill divided by its hourly price, so {{ machine }} hours per hour of labor went from {{ roughly(mixes[0]) }} to {{ roughly(mixes[1]) }}. The wage relative to the
      rental rate was multiplied by {{ roughly(relative_wage) }}. The elasticity of substitution is the change in the log of the input ratio over the change in the log of the price ratio:
      ln({{ mixes[1]|about }}/{{ mixes[0]|about }})/ln({{ relative_wage|about }}), which rounds to {{ answer }}.
      {% else %}
      The exponent on the inputs is k = {{ curvature|fraction }}, so the elasticity of substitution is 1/(1 - k) = {{ substitution|fraction }}. The wage relative to the rental rate is multiplied by
      {{ 1 + changes[0] }}/{{ 1 + changes[1] }}, or {{ roughly(relative_wage) }}. The ratio of {{ machine }} hours to labor hours is multiplied by that factor to the power {{ substitution|fraction }}.
      {% if level < 3 and not in_dollars %}
      It becomes ({{ used[1] }}/{{ used[0] }}) × {{ relative_wage|about }}^({{ substitution|fraction }}),
      {% else %}
      The ratio of spending is the ratio of hours divided by the relative wage, so it becomes ({{ used[1] }}/{{ used[0] }}) × {{ relative_wage|about }}^({{ substitution|fraction }} - 1),
      {% endif %}
      which rounds to {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: construction
    role: contractor
    words: {machine: excavator, rates: [the wage, the rental rate], years: [Three years ago, Last year]}
    ranges: {wage: [22, 34, 0.5], rent: [45, 90]}
    setup: |
      <Name> <runs> a firm that digs trenches with hired labor and rented excavators. The firm takes the hourly wage and the hourly rental rate as given and minimizes cost.
      {% if level < 3 %}
      The production function is {{ ces() }}, where L is labor hours, K is excavator hours, and u and v are positive constants.
      {% endif %}
      {% if level < 3 and not in_dollars %}
      A month's work now takes {{ used[0] }} labor hours and {{ used[1] }} excavator hours.

      Suppose that {{ one_move() }}. How many excavator hours per labor hour will the firm use?
      {% elif level < 3 %}
      The firm now spends {{ used[0]|money }} a year on wages and {{ used[1]|money }} on excavators.

      Suppose that {{ both_moves() }}. What will be the new ratio of excavator spending to wage spending?
      {% else %}
      The firm's technology has constant returns to scale and a constant elasticity of substitution. The technology was identical in the two years below.

      {{ books() }}

      What is the firm's elasticity of substitution between excavators and labor, expressed as a positive number?
      {% endif %}
  - number: 2
    domain: construction
    words: {machine: sprayer, letters: [P, S], rates: [the painters' hourly pay, the hourly rent on sprayers], stays: is unchanged, years: [First year, Second year]}
    ranges: {rent: [20, 35]}
    setup: |
      A painting company combines painters and rented sprayers in the cheapest way, at hourly rates that it cannot influence.
      {% if level < 3 %}
      With P painter hours and S sprayer hours, the area painted is {{ ces() }}, for fixed positive weights u and v.
      {% endif %}
      {% if level < 3 and not in_dollars %}
      Last month the company used {{ used[0] }} painter hours and {{ used[1] }} sprayer hours.

      This month, {{ one_move() }}. Find the company's new ratio of sprayer hours to painter hours.
      {% elif level < 3 %}
      Last year the company's payroll for painters was {{ used[0]|money }} and its sprayer bill was {{ used[1]|money }}.

      This year, {{ both_moves() }}. Find this year's sprayer bill divided by this year's payroll.
      {% else %}
      The area painted is a constant-elasticity-of-substitution (CES) function of painter hours and sprayer hours. The same function applied in both of the years shown.

      {{ books() }}

      Find the company's elasticity of substitution between sprayers and painters, taken as positive.
      {% endif %}
  - number: 3
    domain: agriculture
    role: grower
    words: {machine: tractor, letters: [H, T], rates: [the field hands' wage, the price of a tractor hour], stays: holds steady, years: [First season, Second season]}
    ranges: {wage: [16, 22, 0.5], rent: [35, 70]}
    setup: |
      <Name> <owns> a vineyard that hires field hands and rents tractors at market rates per hour. The vineyard always uses the least-cost mix of the two inputs.
      {% if level < 3 %}
      The crop from H hours of labor and T tractor hours is {{ ces() }}, with u and v positive and fixed.
      {% endif %}
      {% if level < 3 and not in_dollars %}
      At today's rates, the vineyard uses {{ used[0] }} hours of labor and {{ used[1] }} tractor hours a month.

      Suppose that {{ one_move() }}. Once the vineyard has adjusted, what is T/H?
      {% elif level < 3 %}
      At today's rates, a season costs {{ used[0]|money }} in wages and {{ used[1]|money }} for tractors.

      Suppose that {{ both_moves() }}. Once the vineyard has adjusted, how much does it spend on tractors per dollar of wages?
      {% else %}
      The same constant-elasticity-of-substitution (CES) technology applied in the two seasons shown in the vineyard's accounts.

      {{ books() }}

      What elasticity of substitution between labor and tractors, defined to be positive, do these accounts imply?
      {% endif %}
  - number: 4
    domain: agriculture
    words: {machine: harvester, letters: [N, M], rates: [the pickers' wage, the hourly rental rate for harvesters], stays: does not change, years: [Five years ago, This year]}
    ranges: {wage: [15, 21, 0.5], rent: [60, 120]}
    setup: |
      A blueberry farm picks its crop with a mix of hand labor and mechanical harvesters, which it rents by the hour. The farm takes input prices as given and keeps its picking cost to a minimum.
      {% if level < 3 %}
      An agronomist describes the farm's technology as {{ ces() }}. Here N is picker hours and M is harvester hours, and the positive parameters u and v do not change.
      {% endif %}
      {% if level < 3 and not in_dollars %}
      The last harvest used {{ used[0] }} picker hours and {{ used[1] }} harvester hours.

      Before the next harvest, {{ one_move() }}. How many hours of harvester time will the farm rent for each hour of hand picking?
      {% elif level < 3 %}
      The last harvest cost {{ used[0]|money }} in pickers' wages and {{ used[1]|money }} in harvester rental.

      Before the next harvest, {{ both_moves() }}. What will the ratio of total harvester rental to total wages be at that harvest?
      {% else %}
      An agronomist fits one constant-elasticity-of-substitution production function, with picker hours and harvester hours as inputs, to the two harvests below.

      {{ books() }}

      What is the fitted elasticity of substitution, in absolute value?
      {% endif %}
  - number: 5
    domain: logistics
    role: entrepreneur
    words: {machine: robot, letters: [W, R], rates: [the going wage, the hourly charge for a robot], stays: remains the same, years: [Old prices, New prices]}
    ranges: {rent: [8, 20], hours: [1500, 6000, 50]}
    setup: |
      <Name> <runs> a warehouse that fills online orders using workers and rented robots, both paid for by the hour. The warehouse minimizes cost and cannot affect either input's price.
      {% if level < 3 %}
      With W worker hours and R robot hours, the number of orders filled is {{ ces() }}. The constants u and v are positive.
      {% endif %}
      {% if level < 3 and not in_dollars %}
      The monthly schedule calls for {{ used[0] }} worker hours and {{ used[1] }} robot hours.

      If {{ one_move() }}, how many robot hours should the schedule have per worker hour?
      {% elif level < 3 %}
      The annual budget has {{ used[0]|money }} for workers and {{ used[1]|money }} for robots.

      If {{ both_moves() }}, what should the ratio of the robot budget to the worker budget become?
      {% else %}
      The warehouse's production function has the constant-elasticity-of-substitution (CES) form and has not changed. The table gives a full year's figures under each of two sets of prices.

      {{ books() }}

      Measured as a positive number, what is the warehouse's elasticity of substitution between robots and workers?
      {% endif %}
  - number: 6
    domain: logistics
    words: {machine: crane, letters: [N, K], rates: [the dockers' wage, the crane rental rate], stays: is unchanged, years: [Base year, Review year]}
    ranges: {wage: [28, 42, 0.5], rent: [80, 160, 2]}
    setup: |
      A stevedoring firm unloads barges at a river port. The port sets an hourly wage for dockers and an hourly rental rate for cranes. The firm chooses docker hours and crane hours to move its cargo at least cost.
      {% if level < 3 %}
      The tonnage moved is {{ ces() }}, where N is docker hours, K is crane hours, and u, v > 0 are constants.
      {% endif %}
      {% if level < 3 and not in_dollars %}
      The firm has been booking {{ used[0] }} docker hours and {{ used[1] }} crane hours a month.

      Under the port's new price list, {{ one_move() }}. Calculate the crane hours that the firm will book per docker hour.
      {% elif level < 3 %}
      The firm has been paying {{ used[0]|money }} a year to dockers and {{ used[1]|money }} for cranes.

      Under the port's new price list, {{ both_moves() }}. Calculate the ratio of the firm's crane payments to its docker payments at the new prices.
      {% else %}
      A review of the port's rates assumes that the firm had the same CES (constant elasticity of substitution) production function in each of two years.

      {{ books() }}

      Calculate the (positive) elasticity of substitution between cranes and dockers on that assumption.
      {% endif %}
  - number: 7
    domain: technology
    role: linguist
    words: {machine: server, letters: [T, S], rates: [the translators' hourly rate, the price of server time], stays: does not change, years: [Two years ago, Last year]}
    ranges: {wage: [28, 45, 0.5], rent: [10, 24]}
    setup: |
      <Name> <heads> an agency that translates manuals, using both translators and software that runs on rented servers. The agency pays market prices for translator hours and server hours, and does each job as cheaply as possible.
      {% if level < 3 %}
      Output from T translator hours and S server hours is {{ ces() }}, where the weights u and v are positive constants.
      {% endif %}
      {% if level < 3 and not in_dollars %}
      A typical month involves {{ used[0] }} translator hours and {{ used[1] }} server hours.

      Now imagine that {{ one_move() }}. How many server hours will the agency then use for each translator hour?
      {% elif level < 3 %}
      In a typical year, translators cost the agency {{ used[0]|money }} and servers cost {{ used[1]|money }}.

      Now imagine that {{ both_moves() }}. How many dollars will the agency then spend on servers per dollar spent on translators?
      {% else %}
      The agency's production function is homothetic, with a constant elasticity of substitution, and did not change between the years below.

      {{ books() }}

      In absolute value, what is the elasticity of substitution between server hours and translator hours?
      {% endif %}
  - number: 8
    domain: technology
    words: {machine: test rig, letters: [X, Y], rates: [the technicians' hourly pay, the rent per rig hour], stays: is unchanged, years: [Year 1, Year 2]}
    ranges: {wage: [24, 38, 0.5]}
    setup: |
      An electronics lab checks circuit boards using technicians and rented test rigs. The lab faces competitive input markets and minimizes the cost of its checks.
      {% if level < 3 %}
      The number of checks is {{ ces() }} when technicians work X hours and rigs run Y hours. Both u and v are fixed and positive.
      {% endif %}
      {% if level < 3 and not in_dollars %}
      Initially the lab's cost-minimizing choice is X = {{ used[0] }} and Y = {{ used[1] }}.

      Later, {{ one_move() }}. What value of Y/X does the lab choose after the change?
      {% elif level < 3 %}
      Initially the lab's yearly outlays are {{ used[0]|money }} on technicians and {{ used[1]|money }} on rigs.

      Later, {{ both_moves() }}. After the change, what is the lab's outlay on rigs divided by its outlay on technicians?
      {% else %}
      The number of checks is a constant-elasticity-of-substitution function of technician hours and rig hours, with parameters that are stable over time.

      {{ books() }}

      Use the two years' data to find the lab's elasticity of substitution, defined to be positive.
      {% endif %}
  - number: 9
    pool: example
    domain: services
    role: contractor
    words: {machine: scrubber, letters: [J, F], rates: [the janitors' wage, the scrubber rental rate], stays: is constant, years: [Previous contract, Current contract]}
    ranges: {wage: [15, 22, 0.5], rent: [15, 25]}
    setup: |
      <Name> <manages> a company that cleans an airport's floors with janitors and rented floor scrubbers. The company selects the lowest-cost combination at prevailing hourly rates.
      {% if level < 3 %}
      The area cleaned with J janitor hours and F scrubber hours is {{ ces() }}, with positive coefficients u and v.
      {% endif %}
      {% if level < 3 and not in_dollars %}
      The company currently uses {{ used[0] }} janitor hours and {{ used[1] }} scrubber hours monthly.

      Next month, {{ one_move() }}. Compute the new number of scrubber hours per janitor hour.
      {% elif level < 3 %}
      The company currently has annual bills of {{ used[0]|money }} for janitors and {{ used[1]|money }} for scrubbers.

      Next year {{ both_moves() }}. Compute the new ratio of the scrubber bill to the janitor bill.
      {% else %}
      One constant-elasticity-of-substitution technology describes the work under both of the following one-year contracts.

      {{ books() }}

      Compute the absolute value of the company's elasticity of substitution.
      {% endif %}
  - number: 10
    pool: example
    domain: industry
    words: {machine: cutting machine, letters: [N, Z], rates: [the tailors' wage, the machines' rental price], stays: stays the same, years: [Four years ago, Now]}
    setup: |
      A garment factory pays tailors and rents cutting machines, each at a given price per hour, and meets its orders at minimum cost.
      {% if level < 3 %}
      The number of garments made from N tailor hours and Z machine hours is {{ ces() }}, where u and v are fixed positive numbers.
      {% endif %}
      {% if level < 3 and not in_dollars %}
      At present it uses {{ used[0] }} tailor hours and {{ used[1] }} machine hours a month.

      Determine the cost-minimizing ratio Z/N if {{ one_move() }}.
      {% elif level < 3 %}
      At present its annual costs are {{ used[0]|money }} for tailors and {{ used[1]|money }} for machines.

      Determine the ratio of machine costs to tailor costs if {{ both_moves() }}.
      {% else %}
      The factory's production function, of the constant-elasticity-of-substitution type, is the same now as it was four years ago. The totals are annual.

      {{ books() }}

      Determine the magnitude of the factory's elasticity of substitution.
      {% endif %}
