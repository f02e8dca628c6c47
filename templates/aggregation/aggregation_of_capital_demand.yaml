# `groups` names three groups of firms, in no order of size. The two `projects` are of like cost and durability.
include: [../micro/_numbers.yaml]
macros:
  rate: "{{ interest }}%"
fragments:
  groups: |
    {% if level < 3 %}
    | {{ heading }} | {{ members|cap }} | Depreciation per year | {{ 'Capital demand' if level == 1 else 'Yearly earnings' }} of each |
    | --- | --- | --- | --- |
    {% for each in uses %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | {{ depreciation[loop.index0] }}% | {{ 'K = ' ~ each.formula('u') if level == 1 else each.formula('K') }} |
    {% endfor %}
    {% else %}
    | {{ heading }} | {{ members|cap }} | Depreciation per year | {{ projects[0]|cap }}: cost | {{ projects[0]|cap }}: yearly earnings | {{ projects[1]|cap }}: cost | {{ projects[1]|cap }}: yearly earnings |
    | --- | --- | --- | --- | --- | --- | --- |
    {% for each in uses %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | {{ depreciation[loop.index0] }}% | {{ (1000 * each[0].cost)|money }} | {{ (1000 * each[0].earnings)|money }} | {{ (1000 * each[1].cost)|money }} | {{ (1000 * each[1].earnings)|money }} |
    {% endfor %}
    {% endif %}

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      A dollar of capital costs the interest on it plus its depreciation each year.

      {% for each in uses %}
      - {{ groups[loop.index0] }}: the user cost is {{ rate }} + {{ depreciation[loop.index0] }}% = {{ interest + depreciation[loop.index0] }}%.
      {% if level == 2 %}The marginal return, {{ each.first_slope }} - {{ 2 * each.bend }}K, is set equal to it.
      {% elif level == 3 %}The projects return {{ (each[0].earnings / each[0].cost)|percent }} and {{ (each[1].earnings / each[1].cost)|percent }}, and only a return above the user cost pays.
      {% endif %}
      In thousands of dollars, each firm wants {{ roughly(1000 * amounts[loop.index0]) }}.
      {% endfor %}

      In millions, the total is ({% for size in sizes %}{{ size }} × {{ (1000 * amounts[loop.index0])|about }}{{ '' if loop.last else ' + ' }}{% endfor %}) / 1,000,
      which rounds to {{ answer }}.

defaults:
  ranges: {size: [5, 70], slope: [2, 12], bend: [0.0004, 0.002, 0.0001], cost: [40, 160, 5]}

stories:
  - number: 1
    domain: agriculture
    role: banker
    words: {heading: Area, groups: [Uplands, Delta, Plains], members: farms, projects: [grain dryer, irrigation rig]}
    setup: |
      <Name> <finances> machinery for farms in three areas, at {{ rate }} interest a year.
      {% if level == 1 %}
      A farm wants K thousand dollars of machinery when its user cost of capital is u percent. The user cost is the interest rate plus the farm's depreciation rate.
      {% elif level == 2 %}
      The table shows what K thousand dollars of machinery earns a farm, in thousands of dollars, before interest and depreciation. Those are the only costs of
      holding machinery, and farms maximize profit.
      {% else %}
      Every farm can buy one grain dryer, one irrigation rig, both or neither. Each machine's earnings continue indefinitely, provided that the farm
      pays for enough upkeep to offset depreciation. Earnings are shown before that spending and before interest. Farms maximize profit.
      {% endif %}

      {% include "groups" %}

      How much machinery do the farms demand in total, in millions of dollars?
  - number: 2
    domain: agriculture
    words: {heading: Valley, groups: [Alder, Birch, Cedar], members: wineries, projects: [press, bottling line]}
    setup: |
      The wineries of three valleys can borrow or lend freely at {{ rate }} a year.
      {% if level == 1 %}
      Each winery wants K thousand dollars of cellar equipment. This amount depends on u, the sum of the interest and depreciation rates in percentage points.
      {% elif level == 2 %}
      Each chooses the stock of cellar equipment, K, that is most profitable after it pays for interest and depreciation on the stock. Its earnings before those two
      charges appear below. Both K and earnings are in thousands of dollars.
      {% else %}
      Each is weighing two independent purchases, a press and a bottling line, and will make any purchase that adds to its profit. The listed earnings last forever, but
      out of them a winery must pay interest and cover depreciation, both figured on the purchase cost.
      {% endif %}

      {% include "groups" %}

      What is the wineries' total demand for this equipment, in millions of dollars?
  - number: 3
    domain: manufacturing
    role: forecaster
    words: {heading: Trade, groups: [Metalwork, Woodwork, Plastics], members: workshops, projects: [cutting machine, robot arm]}
    setup: |
      <Name> <is> estimating how much capital local workshops will hold if the annual interest rate settles at {{ rate }}.
      {% if level == 1 %}
      A workshop holds K thousand dollars of capital when its user cost is u percent. That cost equals the interest rate plus the depreciation rate.
      {% elif level == 2 %}
      A workshop with K thousand dollars of capital has the earnings below, also in thousands. It maximizes those earnings less the user cost of its capital,
      which consists of interest and depreciation.
      {% else %}
      A workshop's capital consists of at most one cutting machine and one robot arm. The workshop installs each machine whose earnings exceed the yearly cost of owning it.
      Machine prices are stable, there are no taxes, and earnings are net of all costs except interest and depreciation.
      {% endif %}

      {% include "groups" %}

      What total capital stock should <name> expect, in millions of dollars?
  - number: 4
    domain: manufacturing
    words: {heading: Specialty, groups: [Books, Labels, Packaging], members: print shops, projects: [digital press, finishing line]}
    ranges: {slope: [4, 18], bend: [0.0002, 0.0012, 0.0001], cost: [80, 300, 10], size: [5, 40]}
    setup: |
      A leasing company serves three kinds of print shops. Its yearly rent on a machine is {{ rate }} of the machine's value to cover interest, plus depreciation at the rate for that kind of shop.
      {% if level == 1 %}
      When the rent comes to u percent of value, a shop leases machines worth K thousand dollars.
      {% elif level == 2 %}
      Leasing machines worth K thousand dollars brings a shop the earnings shown, in thousands of dollars before rent. Each shop leases the amount that maximizes its profit.
      {% else %}
      Each shop may lease a digital press, a finishing line, or one of each, and takes whatever is profitable. The table gives each machine's value (its cost) and what it
      would earn before rent, with or without the other machine.
      {% endif %}

      {% include "groups" %}

      How many million dollars' worth of machines will the print shops lease altogether?
  - number: 5
    domain: services
    role: bank analyst
    words: {heading: Practice, groups: [Dental, Veterinary, Eye care], members: clinics, projects: [scanner, surgical laser]}
    setup: |
      <Name> <is> sizing the market for loans to private clinics, which finance all their equipment at {{ rate }} a year.
      {% if level == 1 %}
      The table gives a clinic's demand for equipment, K, in thousands of dollars. Here u is its user cost in percent per year, made up of the loan rate and depreciation.
      {% elif level == 2 %}
      A clinic with equipment worth K thousand dollars earns the amount in the table, in thousands of dollars. From this the clinic must cover loan interest and replace
      the equipment that wears out. It picks K to maximize profit.
      {% else %}
      A clinic has room for one scanner and one surgical laser, and buys each device that is profitable in its own right. From a device's earnings, the clinic must cover
      the loan interest and a yearly repair bill that offsets depreciation. The device then lasts indefinitely.
      {% endif %}

      {% include "groups" %}

      In millions of dollars, how much equipment will all the clinics want to own?
  - number: 6
    domain: services
    words: {heading: Clients, groups: [Hotels, Hospitals, Restaurants], members: laundries, projects: [washing line, ironing line]}
    ranges: {size: [5, 40]}
    setup: |
      Commercial laundries pay for their machines with their owners' savings, which could otherwise earn {{ rate }} a year.
      {% if level == 1 %}
      Forgone interest and depreciation together make up the user cost, u percent. A laundry demands K thousand dollars' worth of machines, as shown below.
      {% elif level == 2 %}
      Owners maximize economic profit. The earnings below, in thousands of dollars, come from machines valued at K thousand dollars, and are net of all costs but forgone interest and depreciation.
      {% else %}
      Each owner decides separately on one washing line and one ironing line, seeking the greatest economic profit. A line keeps its value and its earnings for good,
      as long as the owner pays each year to offset its depreciation. The earnings below are before that payment and forgone interest.
      {% endif %}

      {% include "groups" %}

      Find the value of the machines that the whole industry demands, in millions of dollars.
  - number: 7
    domain: transportation
    role: port planner
    words: {heading: Cargo, groups: [Timber, Steel, Produce], members: warehouses, projects: [crane, conveyor]}
    ranges: {slope: [4, 18], bend: [0.0002, 0.0012, 0.0001], cost: [80, 300, 10], size: [4, 30]}
    setup: |
      <Name> <wants> to know how much handling equipment a port's warehouses will keep. The market interest rate is {{ rate }} a year, and equipment prices are constant.
      {% if level == 1 %}
      A warehouse keeps equipment costing K thousand dollars, given a user cost (interest rate plus depreciation rate) of u percent.
      {% elif level == 2 %}
      Each warehouse chooses its stock of equipment, K, to maximize profit, counting both interest and depreciation as costs. Its earnings before these costs are given below, with all amounts in thousands of dollars.
      {% else %}
      Each warehouse can put in a single crane and a single conveyor, neither of which affects what the other earns. It goes ahead with any that is profitable to own year after year.
      The earnings given are after wages and power, but before interest and depreciation. Ignore taxes.
      {% endif %}

      {% include "groups" %}

      How much equipment will the warehouses keep in all, in millions of dollars at purchase cost?
  - number: 8
    domain: transportation
    words: {heading: Route, groups: [Island, River, Coastal], members: operators, projects: [passenger launch, cargo barge]}
    ranges: {slope: [4, 18], bend: [0.0002, 0.0012, 0.0001], cost: [120, 400, 10], size: [4, 30]}
    setup: |
      A development fund will lend boat operators as much as they like at {{ rate }} annual interest. The operators are starting from scratch and have no other money.
      {% if level == 1 %}
      Each borrows to buy K thousand dollars of vessels. Its choice depends on the user cost, u, which is the interest rate plus the depreciation rate, in percent.
      {% elif level == 2 %}
      An operator that buys K thousand dollars of vessels earns the sum below, in thousands of dollars. It maximizes its profit, which is that sum less interest and depreciation on the vessels.
      {% else %}
      Each may buy one passenger launch, one cargo barge or both, and buys every vessel that would turn a profit. A vessel earns the sum below year after year. Out of that come the
      interest and an annual refit, which just offsets depreciation.
      {% endif %}

      {% include "groups" %}

      How much will the operators borrow in all, in millions of dollars?
  - number: 9
    pool: example
    domain: manufacturing
    role: equipment dealer
    words: {heading: Product, groups: [Bread, Pastry, Crackers], members: bakeries, projects: [oven, wrapping line]}
    setup: |
      <Name> <sells> equipment to wholesale bakeries, whose funds cost them {{ rate }} a year.
      {% if level == 1 %}
      Adding depreciation to this rate gives a bakery's user cost of u percent, at which it demands equipment priced at K thousand dollars in all.
      {% elif level == 2 %}
      A profit-maximizing bakery bears this cost, and depreciation too, on each dollar of equipment. With K thousand dollars installed, its gross earnings in thousands of dollars are as listed.
      {% else %}
      A bakery will take one oven and one wrapping line at most, judging each on whether it raises yearly profit. The listed earnings are permanent, and allow for
      neither the cost of funds nor yearly depreciation.
      {% endif %}

      {% include "groups" %}

      How large a stock of equipment do the bakeries want between them, in millions of dollars?
  - number: 10
    pool: example
    domain: services
    words: {heading: Setting, groups: [City, Suburban, Rural], members: car washes, projects: [wash bay, water recycler]}
    setup: |
      A trade association is estimating the capital that car washes will employ when interest is {{ rate }} per year.
      {% if level == 1 %}
      Its equations give capital K in thousands of dollars. The variable u is the yearly user cost as a percentage, namely interest and depreciation combined.
      {% elif level == 2 %}
      It assumes that each maximizes earnings minus interest and depreciation on its capital. Capital K and the earnings in the table are both counted in thousands of dollars.
      {% else %}
      Each business has two unrelated projects available, a wash bay and a water recycler, and undertakes those that pay. A project's earnings go on without end, but have to
      cover the interest on its cost and the upkeep that offsets its depreciation.
      {% endif %}

      {% include "groups" %}

      Compute the total capital demanded by these businesses, in millions of dollars.
