# A unit of output takes about an hour of each of the two `inputs`. The `supply` is the material of level 2, as its unit and
# its name, and the three `places` are the sites of level 3.
include: [../micro/_numbers.yaml]
macros:
  amount: "{{ output|count(unit) }}"
  wage: "{{ prices[0]|money }}"
  rental: "{{ prices[1]|money }}"
  material(): "{{ technology.material_price|money }} {{ supply[0]|a }}"
  formula(): >-
    {% if level == 1 %}Q = {{ technology.formula(['L', 'K']) }}, where Q is {{ unit }}s of {{ good }}, L is hours of {{ inputs[0] }} and
    K is hours of {{ inputs[1] }}{% else %}Q = min({{ technology.rates[0] if technology.rates[0] != 1 else '' }}L +
    {{ technology.rates[1] if technology.rates[1] != 1 else '' }}K, M/{{ technology.need }}), where Q is {{ unit }}s of {{ good }}, L is
    hours of {{ inputs[0] }}, K is hours of {{ inputs[1] }} and M is {{ supply[0] }}s of {{ supply[1] }}{% endif %}
  row(at): >-
    | {{ places[at]|cap }} | {{ technology.sites[at].hours[0] }} | {{ technology.sites[at].hours[1] }} | {{ technology.sites[at].capacity }} |
  unit_cost(at): >-
    {{ (prices[0] * technology.sites[at].hours[0] + prices[1] * technology.sites[at].hours[1])|money }} ({{ places[at] }})
  per_unit(used): >-
    {{ '≈' if prices[used] / technology.rates[used] * 100 % 1 else '=' }} {{ (prices[used] / technology.rates[used])|places(2)|money }}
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
    option: "{{ option|sig|money if level == 2 else option|sig }}"
    explanation: |
      {% if level == 1 %}
      {% set a, b = technology.exponents %}
      {% set plan = technology.cheapest(prices, output) %}
      At the least cost, the ratio of the marginal products equals the ratio of the prices, so K/L =
      ({{ b }} × {{ prices[0] }})/({{ a }} × {{ prices[1] }}) {{ (b * prices[0] / a / prices[1])|equals }}
      {{ (b * prices[0] / a / prices[1])|about }}. Substituting into the production function with Q = {{ output }} gives L ≈
      {{ plan[0]|sig(5) }} and K ≈ {{ plan[1]|sig(5) }}. Rounding {{ 'LK'[asked] }} gives {{ answer }}.
      {% elif level == 2 %}
      L and K are perfect substitutes, so only the one that costs less per {{ unit }} is used. That cost is
      {{ wage }}/{{ technology.rates[0] }} {{ per_unit(0) }} with {{ inputs[0] }} and
      {{ rental }}/{{ technology.rates[1] }} {{ per_unit(1) }} with {{ inputs[1] }}. Each {{ unit }}
      also needs {{ technology.need }} × {{ technology.material_price|money }} = {{ (technology.need * technology.material_price)|money }} of
      {{ supply[1] }}. Adding this to the lower cost and multiplying by {{ output }} gives a total that rounds to {{ answer }}.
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
      {unit: ton, good: packed onions, inputs: [hand labor, grader time], supply: [yard, netting], site: Shed, places: [north shed, south shed, river shed]}
    ranges: {output: [200, 800, 10], wage: [16, 24, 0.5], rental: [14, 34], need: [40, 60, 5], material: [0.3, 0.6, 0.05]}
    setup: |
      <Name> <has> contracted to pack {{ amount }} of onions this fall. Hand labor costs {{ wage }} an hour, and automatic graders rent for
      {{ rental }} an hour.
      {% if level == 1 %}
      The production function for packing is {{ formula() }}.

      To meet the contract at the lowest cost, how many {{ wanted }} should <name> use?
      {% elif level == 2 %}
      Netting for the sacks costs {{ material() }}. The production function for packing is
      {{ formula() }}.

      What is the least that <name> can spend on these three inputs and still meet the contract?
      {% else %}
      <Name> can divide the onions among three sheds. Each shed needs both inputs in the fixed amounts shown, and can pack no more than its
      capacity during the fall. All other costs are the same at every shed.

      {% include "sites" %}

      To meet the contract at the lowest cost, how many {{ wanted }} should <name> use in all?
      {% endif %}
  - number: 2
    domain: agriculture
    words:
      {unit: barrel, good: juice, inputs: [mill labor, press time], supply: [bushel, apples], site: Mill, places: [old mill, valley mill, ridge mill]}
    ranges: {output: [150, 600, 10], wage: [17, 26, 0.5], rental: [14, 34], need: [9, 12], material: [4, 7, 0.25]}
    setup: |
      An orchard cooperative must deliver {{ amount }} of apple juice to a cider maker.
      {% if level < 3 %}
      Its technology is {{ formula() }}.
      {% else %}
      It runs three mills and can split the order among them freely. A mill's hours are proportional to the juice it makes, up to its capacity
      for the season. Apples and transport cost the same wherever the juice is made.

      {% include "sites" %}

      {% endif %}
      The cooperative pays mill workers {{ wage }} an hour, and an hour on a self-feeding press costs it {{ rental }}.
      {% if level == 2 %}
      It buys apples from its members at {{ material() }}.

      What is the minimum total cost of filling the cider maker's order?
      {% else %}

      How many {{ wanted }} does the cooperative use if it fills the order as cheaply as possible?
      {% endif %}
  - number: 3
    domain: industry
    role: fuel dealer
    words:
      {unit: cord, good: firewood, inputs: [yard labor, processor time], supply: [ton, logs], site: Yard, places: [east yard, west yard, depot yard]}
    ranges: {output: [150, 700, 10], wage: [18, 28, 0.5], rental: [18, 40], need: [2, 3, 0.5], material: [24, 40]}
    setup: |
      <Name> <has> taken orders for {{ amount }} of firewood for the winter. <He> <hires> yard labor at {{ wage }} an hour and <rents> automatic
      log processors at {{ rental }} an hour.
      {% if level == 1 %}
      Output is given by {{ formula() }}.

      How many {{ wanted }} are in the cost-minimizing plan for these orders?
      {% elif level == 2 %}
      Logs cost {{ material() }}. Output is given by {{ formula() }}.

      If <name> <chooses> the cheapest combination of inputs, what will the winter's firewood cost to produce?
      {% else %}
      The wood can be cut at any of three yards, or shared among them. Within a yard, neither input can replace the other. The table gives
      each yard's requirements and the most it can cut before winter. No other cost depends on the yard.

      {% include "sites" %}

      Across the yards, how many {{ wanted }} are in the cost-minimizing plan for these orders?
      {% endif %}
  - number: 4
    domain: industry
    words:
      unit: rack
      good: painted parts
      inputs: [painter labor, robot time]
      supply: [gallon, paint]
      site: Line
      places: [first line, second line, third line]
    ranges: {output: [200, 900, 10], wage: [22, 34, 0.5], rental: [18, 45], need: [1.5, 3, 0.5], material: [18, 32]}
    setup: |
      A coating shop has won a job to paint {{ amount }} of steel parts. Painters earn {{ wage }} an hour, while spray robots are billed at
      {{ rental }} per hour of use.
      {% if level == 1 %}
      The shop's engineers estimate that {{ formula() }}.

      The shop wants to finish the job at minimum cost. How many {{ wanted }} should it schedule?
      {% elif level == 2 %}
      The price of paint is {{ material() }}. The shop's engineers estimate that {{ formula() }}.

      What is the lowest cost at which the shop can finish the job?
      {% else %}
      The shop has three lines, each built for one fixed mix of painters and robots, and any rack can go on any line. Capacity is the number
      of racks that a line can finish by the deadline. The lines do not differ in any other cost.

      {% include "sites" %}

      The shop wants to finish the job at minimum cost. How many {{ wanted }} should it schedule altogether?
      {% endif %}
  - number: 5
    domain: construction
    role: precast concrete supplier
    words:
      unit: pallet
      good: pavers
      inputs: [casting labor, machine time]
      supply: [bag, cement]
      site: Plant
      places: [harbor plant, quarry plant, town plant]
    ranges: {output: [200, 900, 10], wage: [20, 30, 0.5], rental: [18, 42], need: [4, 6], material: [9, 14, 0.5]}
    setup: |
      <Name> <is> pricing a bid to supply {{ amount }} of pavers for a city plaza.
      {% if level < 3 %}
      Pavers are cast by workers and by molding machines according to {{ formula() }}.
      {% else %}
      <He> could cast them at three plants, in any combination. Every pallet from a given plant takes the hours listed below, and no plant
      can exceed its capacity before the delivery date. The remaining costs per pallet are equal across plants.

      {% include "sites" %}

      {% endif %}
      {% if level == 2 %}
      The hourly wage is {{ wage }}, the hourly machine rate is {{ rental }}, and cement sells for {{ material() }}.

      The bid will be based on the least-cost way of making the pavers. What do the three inputs cost in that plan?
      {% else %}
      The hourly wage is {{ wage }} and the hourly machine rate is {{ rental }}.

      The bid will be based on the least-cost way of making the pavers. How many {{ wanted }} should it allow for?
      {% endif %}
  - number: 6
    domain: construction
    words:
      unit: bundle
      good: bent rebar
      inputs: [ironworker labor, bender time]
      supply: [pound, steel]
      site: Workshop
      places: [main workshop, annex, rail workshop]
    ranges: {output: [200, 800, 10], wage: [28, 42, 0.5], rental: [22, 52], need: [100, 200, 50], material: [0.4, 0.6, 0.05]}
    setup: |
      A bridge contractor needs {{ amount }} of rebar cut and bent. An ironworker costs the contractor {{ wage }} an hour and an automatic
      bender {{ rental }}.
      {% if level == 1 %}
      Production follows {{ formula() }}.

      Find the number of {{ wanted }} that minimizes the cost of the bridge's rebar.
      {% elif level == 2 %}
      Steel is bought at {{ material() }}. Production follows {{ formula() }}.

      Find the smallest budget that covers the labor, bender time and steel for the bridge's rebar.
      {% else %}
      The contractor may spread the work over three workshops. Each one uses ironworkers and benders in fixed proportions and can take on
      any amount up to its capacity. Nothing else affects the cost of using one workshop rather than another.

      {% include "sites" %}

      Find the total {{ wanted }} in the allocation that minimizes the cost of the bridge's rebar.
      {% endif %}
  - number: 7
    domain: services
    role: records manager
    words:
      unit: drawer
      good: scanned files
      inputs: [clerical labor, scanner time]
      supply: [pack, archival folders]
      site: Office
      places: [courthouse, records center, county annex]
    ranges: {output: [200, 900, 10], wage: [18, 27, 0.5], rental: [12, 32], need: [2, 4], material: [6, 11, 0.5]}
    setup: |
      <Name> <needs> to get {{ amount }} of county files scanned this year. Clerks are paid {{ wage }} per hour, and a vendor charges {{ rental }}
      for each hour that one of its self-feeding scanners runs.
      {% if level == 1 %}
      A pilot project found that {{ formula() }}.

      If the county is to spend as little as possible, how many {{ wanted }} should <name> request?
      {% elif level == 2 %}
      Scanned files go into new folders, which cost {{ material() }}. A pilot project found that {{ formula() }}.

      How much must the county spend on the project, at a minimum?
      {% else %}
      Three offices can share the scanning. Each follows its own procedure, which takes a set amount of both inputs per drawer, and each has a
      yearly capacity. Moving files between offices costs nothing.

      {% include "sites" %}

      If the county is to spend as little as possible, how many {{ wanted }} should <name> request for the whole project?
      {% endif %}
  - number: 8
    domain: services
    words:
      unit: cart
      good: finished linen
      inputs: [staff labor, folding-machine time]
      supply: [roll, wrapping film]
      site: Laundry
      places: [downtown laundry, airport laundry, beach laundry]
    ranges: {output: [200, 900, 10], wage: [16, 23, 0.5], rental: [13, 30], need: [2, 3], material: [2, 4, 0.25]}
    setup: |
      A hotel group has {{ amount }} of linen to fold and wrap every month.
      {% if level < 3 %}
      The relation between inputs and output is {{ formula() }}.
      {% else %}
      Its three laundries appear below with their monthly capacities. A laundry's hours per cart are fixed by its layout. Any cart can be
      sent to any laundry, and only these hours affect the cost of doing so.

      {% include "sites" %}

      {% endif %}
      Staff cost {{ wage }} an hour, and time on an automatic folding machine costs {{ rental }} an hour.
      {% if level == 2 %}
      Film costs the group {{ material() }}.

      What is the group's monthly bill for these inputs when it minimizes cost?
      {% else %}

      How many {{ wanted }} a month does the group use when it minimizes cost?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: nursery owner
    words:
      unit: pallet
      good: potted shrubs
      inputs: [potting labor, transplanter time]
      supply: [bag, potting soil]
      site: Greenhouse
      places: [upper greenhouse, lower greenhouse, new greenhouse]
    ranges: {output: [150, 600, 10], wage: [16, 23, 0.5], rental: [14, 32], need: [6, 10], material: [4, 7, 0.5]}
    setup: |
      <Name> <owes> a garden center {{ amount }} of potted shrubs by spring. An hour of potting labor costs {{ wage }}, against {{ rental }}
      for an hour on a robotic transplanter.
      {% if level == 1 %}
      <Name's> nursery produces according to {{ formula() }}.

      How many {{ wanted }} does the cheapest way of supplying the shrubs require?
      {% elif level == 2 %}
      Potting soil comes to {{ material() }}. <Name's> nursery produces according to {{ formula() }}.

      What does the cheapest way of supplying the shrubs cost?
      {% else %}
      The potting can be shared among three greenhouses, each with unchanging input requirements and limited room. Their costs are otherwise
      identical.

      {% include "sites" %}

      How many {{ wanted }} does the cheapest way of supplying the shrubs require?
      {% endif %}
  - number: 10
    pool: example
    domain: industry
    words:
      unit: crate
      good: polished fittings
      inputs: [bench labor, tumbler time]
      supply: [pound, abrasive]
      site: Department
      places: [front shop, back shop, finishing hall]
    ranges: {output: [200, 800, 10], wage: [20, 30, 0.5], rental: [14, 34], need: [3, 6], material: [2, 4, 0.25]}
    setup: |
      A brass foundry plans to polish {{ amount }} of fittings next quarter. Bench labor is priced at {{ wage }} an hour and tumbler time at
      {{ rental }}.
      {% if level == 1 %}
      Polishing is described by {{ formula() }}.

      Compute the foundry's cost-minimizing {{ wanted }} for the quarter.
      {% elif level == 2 %}
      Abrasive is priced at {{ material() }}. Polishing is described by {{ formula() }}.

      Compute the foundry's minimum cost of polishing for the quarter.
      {% else %}
      Three departments can each do part of the work, subject to a quarterly capacity. Hours per crate are constant within a department, and
      they are the only cost of polishing.

      {% include "sites" %}

      Compute the foundry's cost-minimizing {{ wanted }} for the quarter, summed over the departments.
      {% endif %}
