# `output`, `labor` and `capital` are for a week. Hours come in multiples of four, so that the other plants' are whole.
include: [../micro/_numbers.yaml]
macros:
  formula(): "Q = z * {{ technology.formula(letters) }}"
  every: "{{ 'all three' if level == 2 else 'both' }}"
  size: "{{ (change if change > 0 else -change)|percent }}"
  moved(up, down): "{{ up if change > 0 else down }}"
  plants(): >-
    {% set rows = technology.rows(output) %}{{ table(headings,
    zip(sites, rows|map(attribute="labor"), rows|map(attribute="capital"), rows|map(attribute="output"))) }}
  site(labor): '{{ sites[(technology.rows(output)|map(attribute="labor")|list).index(labor)] }}'
  chosen(): "{{ site(technology.labor) }}"
defaults:
  words: {letters: [L, K, E]}
  ranges: {output: [250, 1200, 10], labor: [200, 600, 40], capital: [80, 320, 20]}

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 1 %}
      The degree of homogeneity is the sum of the exponents, {{ technology.exponents[0] }} + {{ technology.exponents[1] }} = {{ degree }}.
      {% elif level == 2 %}
      The bracket with its power has degree {{ technology.inner|number|bracketed }} × {{ technology.outer|number|bracketed }} = {{ technology.inner * technology.outer }}.
      Adding the exponent on {{ letters[0] }}, {{ technology.labor }}, gives a degree of homogeneity of {{ degree }}.
      {% else %}
      {{ site(technology.small.labor) }} and {{ site(technology.large.labor) }} use the inputs in the same proportions, so they differ only in scale. The degree of homogeneity is
      ln({{ technology.large.output }}/{{ technology.small.output }})/ln({{ technology.large.labor }}/{{ technology.small.labor }}), or {{ roughly(degree) }}, and it holds for every mix.
      {% endif %}
      Multiplying every input by {{ 1 + change }} takes output to {{ output }} × {{ 1 + change }}^{{ degree|about }}, which rounds to {{ answer }}.

stories:
  - number: 1
    domain: food
    role: entrepreneur
    words: {sites: [Ashford, Belmont, Clayton], headings: [Brewery, Labor hours, Equipment hours, Barrels]}
    setup: |
      {% if level < 3 %}
      <Name> <owns> a brewery that makes {{ output }} barrels of beer a week. The brewery's production function is {{ formula() }}, where z is a constant,
      {% if level == 1 %}L is labor and K is equipment.{% else %}L is labor, K is equipment and E is energy.{% endif %}

      If the brewery {{ moved("increases", "reduces") }} {{ every }} inputs by {{ size }}, how many barrels a week will it make?
      {% else %}
      <Name> <owns> three breweries with the same production function, which is homogeneous in its two inputs, labor and equipment. The table shows a week at each brewery.

      {{ plants() }}

      If the {{ chosen() }} brewery {{ moved("increases", "reduces") }} both inputs by {{ size }}, how many barrels a week will it make?
      {% endif %}
  - number: 2
    domain: food
    words: {letters: [N, R, E], sites: [Dalton, Elgin, Fairview], headings: [Mill, Worker hours, Roller hours, Flour (tons)]}
    setup: |
      {% if level < 3 %}
      A flour mill's weekly output in tons is {{ formula() }}, with N worker hours{% if level == 1 %} and R roller hours{% else %}, R roller hours and E units of energy{% endif %}.
      The productivity term z does not change, and wheat is in ample supply. The mill now grinds {{ output }} tons a week.

      After {{ moved("winning", "losing") }} a large contract, the mill scales {{ every }} inputs {{ moved("up", "down") }} by {{ size }}. What is the mill's new weekly output, in tons?
      {% else %}
      A flour company's mills all use one technology. Output is a homogeneous function of worker hours and roller hours, and wheat is in ample supply. These are the weekly figures.

      {{ plants() }}

      After {{ moved("winning", "losing") }} a large contract, the {{ chosen() }} mill scales its worker hours and roller hours {{ moved("up", "down") }} by {{ size }}. What is the mill's new weekly output, in tons?
      {% endif %}
  - number: 3
    domain: industry
    role: plant engineer
    words: {letters: [H, F, E], sites: [Gary, Hammond, Joliet], headings: [Foundry, Crew hours, Furnace hours, Castings (tons)]}
    ranges: {output: [60, 260, 5]}
    setup: |
      {% if level < 3 %}
      <Name> <is> designing a new foundry modeled on one that pours {{ output }} tons of castings a week. Both foundries have the production function {{ formula() }}, with the same constant z. Here H stands for crew hours
      {%- if level == 1 %} and F for furnace hours{% else %}, F for furnace hours and E for energy{% endif %}.

      The new foundry will use {{ size }} {{ moved("more", "less") }} of each input than the existing foundry. How many tons a week will the new foundry pour?
      {% else %}
      <Name> <is> designing a new foundry. It will have the same production function as the three foundries below. That function is homogeneous in crew hours and furnace hours. The figures are weekly.

      {{ plants() }}

      The new foundry will use {{ size }} {{ moved("more", "less") }} of each input than the foundry at {{ chosen() }}. How many tons a week will the new foundry pour?
      {% endif %}
  - number: 4
    domain: industry
    words: {letters: [W, X, P], sites: [Kingston, Lowell, Milford], headings: [Site, Staff hours, Machine hours, Paper (tons)]}
    setup: |
      {% if level < 3 %}
      An analyst is forecasting output at a paper mill that now makes {{ output }} tons per week. The analyst's model is {{ formula() }}, where W is staff time,
      X is machine time{% if level == 2 %}, P is electricity{% endif %} and z is a fixed level of efficiency.

      Next year the mill will run with each input at {{ (1 + change)|percent }} of its current level. How many tons per week does the model forecast?
      {% else %}
      An analyst is forecasting output for a paper company. A single homogeneous production function of staff hours and machine hours fits the weekly data from all of the company's sites exactly.

      {{ plants() }}

      Next year the {{ chosen() }} site will run with each input at {{ (1 + change)|percent }} of its current level. How many tons per week should the analyst forecast for that site?
      {% endif %}
  - number: 5
    domain: agriculture
    role: farmer
    words: {letters: [L, G, F], sites: [Hilltop, Meadow, Riverside], headings: [Location, Labor hours, Growing space (beds), Crates of tomatoes]}
    setup: |
      {% if level < 3 %}
      <Name> <grows> tomatoes in leased greenhouses that yield an average of {{ output }} crates a week. The weekly harvest is {{ formula() }}, where z is fixed, L is labor{% if level == 1 %} and G is growing space{% else %}, G is growing space and F is fertilizer{% endif %}.

      A new lease provides {{ size }} {{ moved("more", "less") }} growing space, and labor{% if level == 2 %} and fertilizer are{% else %} is{% endif %} {{ moved("increased", "reduced") }} in the same proportion. What will the average weekly harvest be, in crates?
      {% else %}
      <Name> <grows> tomatoes in leased greenhouses at three locations. At every location, the average weekly harvest is the same homogeneous function of labor hours and growing space.

      {{ plants() }}

      A new lease provides {{ size }} {{ moved("more", "less") }} growing space at {{ chosen() }}, and labor there is {{ moved("increased", "reduced") }} in the same proportion. What will the average weekly harvest be at that location, in crates?
      {% endif %}
  - number: 6
    domain: agriculture
    words: {letters: [N, T, F], sites: [North Bay, South Bay, West Inlet], headings: [Farm, Hours of work, Tank capacity (thousand gallons), Trout (pounds)]}
    ranges: {output: [1500, 6000, 50], capital: [20, 80, 20]}
    setup: |
      {% if level < 3 %}
      A trout farm raises {{ output }} pounds of fish a week. Output is given by {{ formula() }} for some constant z, where N is hours of work{% if level == 1 %} and T is tank capacity{% else %}, T is tank capacity and F is filtration capacity{% endif %}.

      A revised water permit leads the farm to {{ moved("expand", "shrink") }} its whole operation, so that {{ every }} inputs {{ moved("grow", "fall") }} by {{ size }}. Find the farm's new output in pounds a week.
      {% else %}
      Three trout farms follow identical methods, described by a production function that is homogeneous in hours of work and tank capacity. The farms' weekly inputs and outputs are listed here.

      {{ plants() }}

      A revised water permit leads the {{ chosen() }} farm to {{ moved("expand", "shrink") }} its whole operation, so that hours of work and tank capacity both {{ moved("grow", "fall") }} by {{ size }}. Find that farm's new output in pounds a week.
      {% endif %}
  - number: 7
    domain: transport
    role: logistics manager
    words: {letters: [W, F, S], sites: [Newark, Omaha, Reno], headings: [Depot, Dockworker hours, Forklift hours, Freight (tons)]}
    ranges: {output: [600, 2400, 20]}
    setup: |
      {% if level < 3 %}
      <Name> <oversees> a freight depot that handles {{ output }} tons weekly. Throughput is {{ formula() }}, where W is dockworker hours
      {%- if level == 1 %} and F is forklift hours{% else %}, F is forklift hours and S is floor space{% endif %}. The factor z is fixed.

      The head office proposes {{ moved("an increase", "a cut") }} of {{ size }} in {{ every }} inputs. How many tons would the depot handle weekly under the proposal?
      {% else %}
      <Name> <oversees> three freight depots. The depots share a homogeneous production function whose only inputs are dockworker hours and forklift hours. The table gives their weekly totals.

      {{ plants() }}

      The head office proposes {{ moved("an increase", "a cut") }} of {{ size }} in both inputs at {{ chosen() }}. How many tons would that depot handle weekly under the proposal?
      {% endif %}
  - number: 8
    domain: transport
    words: {letters: [T, V, S], sites: [Eastern, Northern, Western], headings: [District, Crew hours, Truck hours, Lane-miles swept]}
    setup: |
      {% if level < 3 %}
      A city's road department sweeps {{ output }} lane-miles of street each week. The department's production function is {{ formula() }}, where Q is the distance swept, T is crew time,
      V is vehicle time{% if level == 2 %}, S is supplies{% endif %} and z does not vary.

      The new budget {{ moved("raises", "lowers") }} the quantity of each input by {{ size }}. How many lane-miles will be swept each week under the new budget?
      {% else %}
      A city's road department sweeps streets in three districts. The distance swept each week is a homogeneous function of crew hours and truck hours, and the function is the same in every district.

      {{ plants() }}

      The new budget {{ moved("raises", "lowers") }} the {{ chosen() }} district's crew hours and truck hours by {{ size }} each. How many lane-miles will then be swept each week in that district?
      {% endif %}
  - number: 9
    pool: example
    domain: food
    role: cheesemaker
    words: {letters: [H, V, R], sites: [Alder, Birch, Cedar], headings: [Creamery, Employee hours, Vat hours, Cheese (pounds)]}
    ranges: {output: [1500, 6000, 50]}
    setup: |
      {% if level < 3 %}
      <Name's> creamery turns employee hours H{% if level == 1 %} and vat hours V{% else %}, vat hours V and refrigeration R{% endif %} into cheese according to {{ formula() }}. The coefficient z never varies, and production stands at {{ output }} pounds a week.

      Compute weekly production, in pounds, if each input is multiplied by {{ 1 + change }}.
      {% else %}
      <Name's> creameries turn employee hours and vat hours into cheese, all with the same homogeneous technology. The table shows a typical week.

      {{ plants() }}

      Compute weekly production at {{ chosen() }}, in pounds, if both of its inputs are multiplied by {{ 1 + change }}.
      {% endif %}
  - number: 10
    pool: example
    domain: industry
    words: {letters: [W, R, E], sites: [Granite Hill, Pine Ridge, Stony Creek], headings: [Quarry, Worker hours, Crusher hours, Gravel (tons)]}
    ranges: {output: [1500, 6000, 50]}
    setup: |
      {% if level < 3 %}
      A quarry that yields {{ output }} tons of gravel in a week has the production function {{ formula() }}. The variables are workers' time W{% if level == 1 %} and crusher time R{% else %}, crusher time R and explosives E{% endif %}, and z is a fixed parameter.

      Determine how many tons the quarry would yield in a week with {{ size }} {{ moved("more", "less") }} of every input.
      {% else %}
      The quarries in the table share one production function, homogeneous in workers' time and crusher time. All amounts are per week.

      {{ plants() }}

      Determine how many tons {{ chosen() }} would yield in a week with {{ size }} {{ moved("more", "less") }} of every input.
      {% endif %}
