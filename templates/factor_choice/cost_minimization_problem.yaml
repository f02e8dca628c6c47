# A unit of output takes about an hour of each of the two `inputs`. The three `tasks` are those of level 2, and the three
# `places` are the sites of level 3.
include: [../micro/_numbers.yaml]
macros:
  amount: "{{ output|count(unit) }}"
  wage: "{{ prices[0]|money }}"
  rental: "{{ prices[1]|money }}"
  rate(at, used): "{{ technology.rates[at][used] if technology.rates[at][used] != 1 else '' }}{{ 'LK'[used] }}{{ at + 1 }}"
  task(at): "{{ rate(at, 0) }} + {{ rate(at, 1) }}"
  formula(): >-
    {% if level == 1 %}Q = {{ technology.formula(['L', 'K']) }}, where Q is {{ unit }}s of {{ good }}, L is hours of {{ inputs[0] }} and
    K is hours of {{ inputs[1] }}{% else %}Q = min({{ task(0) }}, {{ task(1) }}, {{ task(2) }}), where Q is {{ unit }}s of {{ good }},
    and task i uses Li hours of {{ inputs[0] }} and Ki hours of
    {{ inputs[1] }}{% endif %}
  stages(lead): >-
    {% if level == 2 %}{{ lead }} three tasks: (1) {{ tasks[0] }}, (2) {{ tasks[1] }} and (3) {{ tasks[2] }}. {% endif %}
  row(at): >-
    | {{ places[at]|cap }} | {{ technology.sites[at].hours[0] }} | {{ technology.sites[at].hours[1] }} | {{ technology.sites[at].capacity }} |
  unit_cost(at): >-
    {{ (prices[0] * technology.sites[at].hours[0] + prices[1] * technology.sites[at].hours[1])|money }} ({{ places[at] }})
  per_unit(at, used): >-
    {% set each = prices[used] / technology.rates[at][used] %}{{ prices[used]|money }}/{{ technology.rates[at][used] }}
    {{ '≈' if each * 100 % 1 else '=' }} {{ each|places(2)|money }} with {{ inputs[used] }}
  in_all: "{{ ' in total' if level > 1 else '' }}"
  wanted: "hours of {{ inputs[asked] }}"
fragments:
  sites: |
    | {{ site }} | Hours of {{ inputs[0] }} per {{ unit }} | Hours of {{ inputs[1] }} per {{ unit }} | Capacity ({{ unit }}s) |
    | --- | --- | --- | --- |
    {{ row(0) }}
    {{ row(1) }}
    {{ row(2) }}

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 1 %}
      {% set a, b = technology.exponents %}
      {% set plan = technology.cheapest(prices, output) %}
      At the least cost, the ratio of the marginal products equals the ratio of the prices, so K/L =
      ({{ b }} × {{ prices[0] }})/({{ a }} × {{ prices[1] }}) {{ (b * prices[0] / a / prices[1])|equals }}
      {{ (b * prices[0] / a / prices[1])|about }}. Substituting into the production function with Q = {{ output }} gives L ≈
      {{ plan[0]|sig(5) }} and K ≈ {{ plan[1]|sig(5) }}. Rounding {{ 'LK'[asked] }} gives {{ answer }}.
      {% elif level == 2 %}
      Each task must handle all {{ amount }}, and goes to the input that costs less per {{ unit }}.
      {% for used in technology.used(prices) %}
      {{ tasks[loop.index0]|cap }} costs {{ per_unit(loop.index0, 0) }} and {{ per_unit(loop.index0, 1) }}, so it takes
      {% set needed = output / technology.rates[loop.index0][used] %}
      {{ output }}/{{ technology.rates[loop.index0][used] }} {{ needed|equals }} {{ needed|about(5) }} hours of {{ inputs[used] }}.
      {% endfor %}
      The total {{ wanted }} round to {{ answer }}.
      {% else %}
      {% set first, second, third = technology.filled(prices, output) %}
      Pricing the hours gives costs per {{ unit }} of {{ range(3)|each(unit_cost)|listing }}. The cheapest runs at its capacity of
      {{ first[1] }}, and the next cheapest handles the other {{ second[1] }}. The {{ wanted }} are
      {{ first[1] }} × {{ technology.sites[first[0]].hours[asked] }} + {{ second[1] }} × {{ technology.sites[second[0]].hours[asked] }} =
      {{ problem.hours(prices) }}, so the answer is {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: agriculture
    role: grower
    words:
      {unit: ton, good: packed onions, inputs: [hand labor, machinery time], tasks: [grading, bagging, loading], site: Shed, places: [north shed, south shed, river shed]}
    ranges: {output: [200, 800, 10], wage: [16, 24, 0.5], rental: [14, 34]}
    setup: |
      <Name> <has> contracted to pack {{ amount }} of onions this fall. The hourly wage for hand labor is {{ wage }}, and packing
      machinery rents for {{ rental }} per hour.
      {% if level < 3 %}
      {{ stages('Packing has') }}The production function for packing is {{ formula() }}.
      {% else %}
      The onions can be divided among three sheds. Each shed needs both inputs in the fixed amounts shown, and can pack no more than its
      capacity during the fall. All other costs per ton are the same at every shed.

      {% include "sites" %}
      {% endif %}

      To meet the contract at the lowest cost, how many {{ wanted }} should <name> use{{ in_all }}?
  - number: 2
    domain: agriculture
    words:
      {unit: barrel, good: juice, inputs: [mill labor, equipment time], tasks: [washing, grinding, pressing], site: Mill, places: [old mill, valley mill, ridge mill]}
    ranges: {output: [150, 600, 10], wage: [17, 26, 0.5], rental: [14, 34]}
    setup: |
      An orchard cooperative must deliver {{ amount }} of apple juice to a cider maker. The cooperative pays {{ wage }} an hour for mill
      labor and {{ rental }} an hour for automatic equipment.
      {% if level < 3 %}
      {{ stages('Making juice involves') }}The cooperative's production function is {{ formula() }}.
      {% else %}
      It runs three mills and can split the order among them freely. A mill's hours are proportional to the juice it makes, up to its capacity
      for the season. Apples and transport cost the same wherever the juice is made.

      {% include "sites" %}
      {% endif %}

      How many {{ wanted }} does the cooperative use{{ in_all }} if it fills the order as cheaply as possible?
  - number: 3
    domain: industry
    role: manager
    words:
      {unit: cord, good: firewood, inputs: [yard labor, machinery use], tasks: [cutting, splitting, stacking], site: Yard, places: [east yard, west yard, depot yard]}
    ranges: {output: [150, 700, 10], wage: [18, 28, 0.5], rental: [18, 40]}
    setup: |
      <Name> <runs> a firewood company that has taken orders for {{ amount }} this winter. The company hires yard labor at {{ wage }} an
      hour and rents automatic machinery at {{ rental }} an hour.
      {% if level < 3 %}
      {{ stages('Preparing firewood requires') }}Output is given by {{ formula() }}.
      {% else %}
      The work can be shared among three yards. Within a yard, neither input can replace the other. The table gives
      each yard's requirements and its capacity for the season. No other cost depends on the yard.

      {% include "sites" %}
      {% endif %}

      How many {{ wanted }}{{ in_all }} does the cost-minimizing plan for these orders require?
  - number: 4
    domain: industry
    words:
      unit: rack
      good: painted parts
      inputs: [painter labor, robot time]
      tasks: [sanding, priming, finishing]
      site: Line
      places: [first line, second line, third line]
    ranges: {output: [200, 900, 10], wage: [22, 34, 0.5], rental: [18, 45]}
    setup: |
      A coating shop has won a job to paint {{ amount }} of steel parts. Painters earn {{ wage }} an hour, while robots cost the shop
      {{ rental }} per hour of use.
      {% if level < 3 %}
      {{ stages('The job has') }}The shop's engineers estimate that {{ formula() }}.
      {% else %}
      The shop has three lines, each built for one fixed mix of painters and robots, and any rack can go on any line. Capacity is the number
      of racks that a line can finish by the deadline. The lines do not differ in any other cost.

      {% include "sites" %}
      {% endif %}

      The shop wants to complete the job at minimum cost. How many {{ wanted }} should it schedule{{ in_all }}?
  - number: 5
    domain: construction
    role: manufacturer
    words:
      unit: pallet
      good: pavers
      inputs: [casting labor, machine time]
      tasks: [mixing, molding, palletizing]
      site: Plant
      places: [harbor plant, quarry plant, town plant]
    ranges: {output: [200, 900, 10], wage: [20, 30, 0.5], rental: [18, 42]}
    setup: |
      <Name> <is> pricing a bid to supply {{ amount }} of concrete pavers for a city plaza. Casting labor costs {{ wage }} per hour, and
      machine time costs {{ rental }} per hour.
      {% if level < 3 %}
      {{ stages('Production consists of') }}The pavers would be made with the production function {{ formula() }}.
      {% else %}
      The order could be split among three plants in any way. Every pallet from a given plant takes the hours listed below, and no plant
      can exceed its capacity. The remaining costs per pallet are equal across plants.

      {% include "sites" %}
      {% endif %}

      The bid will be based on the least-cost way of making the pavers. How many {{ wanted }} should the bid allow for{{ in_all }}?
  - number: 6
    domain: construction
    words:
      unit: bundle
      good: finished rebar
      inputs: [ironworker labor, equipment use]
      tasks: [cutting, bending, tying]
      site: Workshop
      places: [main workshop, river workshop, rail workshop]
    ranges: {output: [200, 800, 10], wage: [28, 42, 0.5], rental: [22, 52]}
    setup: |
      A construction company needs {{ amount }} of rebar prepared for a bridge. Ironworkers cost the company {{ wage }} an hour, and
      automatic equipment costs {{ rental }} an hour.
      {% if level < 3 %}
      {{ stages('The work comprises') }}The production function for this work is {{ formula() }}.
      {% else %}
      The company may spread the work over three workshops. Each workshop uses ironworkers and equipment in fixed proportions and can take on
      any amount up to its capacity. Nothing else affects the cost of using one workshop rather than another.

      {% include "sites" %}
      {% endif %}

      Find the {{ 'total ' if level > 1 else '' }}number of {{ wanted }} that minimizes the cost of preparing the rebar.
  - number: 7
    domain: services
    role: records manager
    words:
      unit: drawer
      good: scanned files
      inputs: [clerical labor, equipment time]
      tasks: [unstapling, imaging, indexing]
      site: Office
      places: [courthouse, records center, county annex]
    ranges: {output: [200, 900, 10], wage: [18, 27, 0.5], rental: [12, 32]}
    setup: |
      <Name> <needs> to get {{ amount }} of county files scanned this year. Clerks are paid {{ wage }} per hour, and a vendor charges the
      county {{ rental }} per hour for the use of its document-processing equipment.
      {% if level < 3 %}
      {{ stages('Scanning is divided into') }}A pilot study found that {{ formula() }}.
      {% else %}
      Three offices can share the scanning. Each follows its own procedure, which takes a set amount of both inputs per drawer, and each has a
      yearly capacity. Moving files between offices costs nothing.

      {% include "sites" %}
      {% endif %}

      If the county is to spend as little as possible on the scanning, how many {{ wanted }} should <name> request{{ in_all }}?
  - number: 8
    domain: services
    words:
      unit: cart
      good: linen
      inputs: [staff labor, machine use]
      tasks: [sorting, folding, wrapping]
      site: Laundry
      places: [downtown laundry, airport laundry, beach laundry]
    ranges: {output: [200, 900, 10], wage: [16, 23, 0.5], rental: [13, 30]}
    setup: |
      A hotel group has {{ amount }} of linen to process every month. Each hour of staff labor costs the group {{ wage }}, and each hour of
      machine use costs {{ rental }}.
      {% if level < 3 %}
      {{ stages('Processing is made up of') }}The group's monthly production function is {{ formula() }}.
      {% else %}
      The group's three laundries are listed below with their monthly capacities. A laundry's hours per cart are fixed by its layout. Any cart can be
      sent to any laundry, and all other costs are unaffected by the choice.

      {% include "sites" %}
      {% endif %}

      When the group minimizes cost, how many {{ wanted }} does it need{{ in_all }} each month?
  - number: 9
    pool: example
    domain: agriculture
    role: grower
    words:
      unit: pallet
      good: potted shrubs
      inputs: [potting labor, robot time]
      tasks: [filling pots, planting, labeling]
      site: Greenhouse
      places: [upper greenhouse, lower greenhouse, new greenhouse]
    ranges: {output: [150, 600, 10], wage: [16, 23, 0.5], rental: [14, 32]}
    setup: |
      <Name> <runs> a nursery that has agreed to supply a garden center with {{ amount }} of potted shrubs by spring. An hour of potting labor costs {{ wage }},
      and an hour of robot time costs {{ rental }}.
      {% if level < 3 %}
      {{ stages('Potting involves') }}The nursery has the production function {{ formula() }}.
      {% else %}
      The potting can be shared among three greenhouses, each with fixed input requirements and limited room. Their costs are otherwise
      identical.

      {% include "sites" %}
      {% endif %}

      How many {{ wanted }} does the cheapest way of supplying the shrubs require{{ in_all }}?
  - number: 10
    pool: example
    domain: industry
    words:
      unit: crate
      good: polished fittings
      inputs: [bench labor, machine time]
      tasks: [grinding, sanding, buffing]
      site: Shop
      places: [front shop, back shop, side shop]
    ranges: {output: [200, 800, 10], wage: [20, 30, 0.5], rental: [14, 34]}
    setup: |
      A brass foundry plans to polish {{ amount }} of fittings next quarter. The hourly price of bench labor is {{ wage }}, and the hourly
      price of machine time is {{ rental }}.
      {% if level < 3 %}
      {{ stages('Polishing takes') }}Output of the polishing process is {{ formula() }}.
      {% else %}
      The foundry's three shops can each do part of the work, subject to a quarterly capacity. Hours per crate are constant within a shop, and
      polishing has no other costs.

      {% include "sites" %}
      {% endif %}

      Compute the foundry's cost-minimizing {{ 'total ' if level > 1 else '' }}{{ wanted }} for the quarter.
