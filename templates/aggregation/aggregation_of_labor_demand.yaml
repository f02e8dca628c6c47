# `groups` names three groups of firms, in no order of size. `wage` is hourly, and a day's wage is eight times it.
include: [../micro/_numbers.yaml]
macros:
  old(): "{{ firms.wages[0]|money }}"
  new(): "{{ firms.wages[1]|money }}"
  pay(): "{{ firms.wage|money }}"
  fee(): "{{ firms.price|money }}"
  charge(): "{{ firms.charge|percent }}"
fragments:
  groups: |
    {% if level == 1 %}
    | {{ heading }} | {{ members|cap }} | Marginal revenue product at each |
    | --- | --- | --- |
    {% for line in firms.lines %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | {{ line.inverse_formula('L') }} |
    {% endfor %}
    {% elif level == 2 %}
    | {{ heading }} | {{ members|cap }} | Production function of each |
    | --- | --- | --- |
    {% for scale in firms.scales %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | Q = {{ firms.curve(scale).formula('L') }} |
    {% endfor %}
    {% else %}
    | {{ heading }} | {{ members|cap }} | Output with 1 worker | With 2 | With 3 | With 4 | With 5 |
    | --- | --- | --- | --- | --- | --- | --- |
    {% for row in firms.outputs %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | {{ row[0] }} | {{ row[1] }} | {{ row[2] }} | {{ row[3] }} | {{ row[4] }} |
    {% endfor %}
    {% endif %}

types:
  default:
    question: "{{ 'Round to the nearest whole number.' if level < 3 else 'Give a whole number.' }}"
    option: "{{ option|places(0) }}"
    explanation: |
      {% if level == 1 %}
      Each firm hires until the marginal revenue product equals the wage, so its hours fall by the rise in the wage divided by the coefficient on L.
      {% elif level == 2 %}
      Each firm hires until {{ fee() }} times the marginal product equals {{ pay() }}.
      {% else %}
      A worker costs {{ pay() }} × {{ 1 + firms.charge }} = {{ (firms.wage * (1 + firms.charge))|money }} a day. At {{ fee() }} a unit, a worker is worth hiring
      only by adding more than {{ roughly(firms.wage * (1 + firms.charge) / firms.price) }} units.
      {% endif %}

      {% for amount in amounts %}
      {% set n = loop.index0 %}
      - {{ groups[n] }}:
      {% if level == 1 %}{{ firms.wages[1] - firms.wages[0] }} / {{ -1 / firms.lines[n].slope }} {{ amount|equals }} {{ amount|about }} hours.
      {% elif level == 2 %}L = ({{ firms.price }} × {{ firms.scales[n] }} × {{ firms.exponent|fraction }} / {{ firms.wage }})^({{ (1 / (1 - firms.exponent))|fraction }}) {{ amount|equals }} {{ amount|about }} hours.
      {% else %}successive workers add {{ firms.outputs[n][0] }}{% for k in range(1, 5) %}, {{ firms.outputs[n][k] - firms.outputs[n][k - 1] }}{% endfor %}, so each firm hires {{ amount }}.
      {% endif %}
      {% endfor %}

      The total is {% for size in sizes %}{{ size }} × {{ amounts[loop.index0]|about }}{{ '' if loop.last else ' + ' }}{% endfor %},
      which {{ 'rounds to' if level < 3 else 'is' }} {{ answer }}.

defaults:
  ranges: {size: [6, 60], wage: [15, 22, 0.5]}

stories:
  - number: 1
    domain: agriculture
    role: labor contractor
    words: {heading: Site, groups: [Hillside, Lakeside, Valley floor], members: orchards}
    ranges: {price: [2.5, 4, 0.25]}
    setup: |
      <Name> <finds> pickers for a district's apple orchards. The orchards maximize profit and take wages and fruit prices as given.
      {% if level == 1 %}
      The table shows the marginal revenue product of picking, in dollars per hour, at an orchard that uses L hours a week.
      {% elif level == 2 %}
      With L hours of picking a week, an orchard harvests Q bushels. Each bushel brings in {{ fee() }} after all costs other than picking.
      {% else %}
      The table shows the bushels an orchard harvests in a day with each possible crew, up to the limit of five. Each bushel brings in {{ fee() }} after all costs other than picking.
      {% endif %}

      {% include "groups" %}

      {% if level == 1 %}
      If the hourly wage rises from {{ old() }} to {{ new() }}, how many fewer hours a week will the orchards demand in total?
      {% elif level == 2 %}
      Pickers cost {{ pay() }} an hour. How many hours a week will the orchards demand in total?
      {% else %}
      A picker earns {{ pay() }} a day, and the orchard pays <name_obj> a commission of {{ charge() }} of that wage on top. How many pickers will the orchards hire in total?
      {% endif %}
  - number: 2
    domain: agriculture
    words: {heading: Inlet, groups: [North Cove, Seal Point, Salt Creek], members: farms}
    ranges: {price: [3, 6, 0.25]}
    setup: |
      Oyster farms in three inlets compete for workers, and each hires whatever labor is most profitable.
      {% if level == 1 %}
      A farm's marginal revenue product of labor, in dollars per hour, declines with its weekly labor hours L as shown. The price of oysters is fixed.
      {% elif level == 2 %}
      A farm's weekly harvest, Q dozen oysters, depends on its labor hours L. A wholesaler pays {{ fee() }} a dozen, and labor is the only variable cost.
      {% else %}
      A farm's boat holds five workers at most, and its daily harvest in dozens of oysters is shown below. A wholesaler pays {{ fee() }} a dozen, and labor is the only variable cost.
      {% endif %}

      {% include "groups" %}

      {% if level == 1 %}
      Pay rises from {{ old() }} to {{ new() }} an hour. By how many hours does the industry's weekly quantity of labor demanded fall?
      {% elif level == 2 %}
      How many hours of labor per week does the industry demand at an hourly wage of {{ pay() }}?
      {% else %}
      Besides a daily wage of {{ pay() }}, farms must pay for accident insurance equal to {{ charge() }} of wages. How many workers does the industry employ?
      {% endif %}
  - number: 3
    domain: manufacturing
    role: union economist
    words: {heading: District, groups: [Canal, Eastgate, Mill End], members: shops}
    ranges: {price: [3, 7, 0.25]}
    setup: |
      <Name> <is> preparing for wage talks with a city's sewing shops. Once the wage is set, every shop chooses its labor to maximize profit.
      {% if level == 1 %}
      The table gives labor's marginal revenue product, in dollars an hour, at a shop that uses L hours of work each week. Clothing prices will not change.
      {% elif level == 2 %}
      A shop sews Q shirts a week using L hours of work. Clothing brands supply the materials and pay a fixed {{ fee() }} a shirt. No cost but labor varies with output.
      {% else %}
      A shop can employ up to five workers, and its daily output of shirts is given below. Clothing brands supply the materials and pay a fixed {{ fee() }} a shirt. No cost but labor varies with output.
      {% endif %}

      {% include "groups" %}

      {% if level == 1 %}
      The union proposes {{ new() }} an hour in place of the current {{ old() }}. How many hours of work a week would be lost across all the shops?
      {% elif level == 2 %}
      The union proposes {{ pay() }} an hour. How many hours of work a week would the shops demand in all?
      {% else %}
      The union proposes {{ pay() }} a day, plus an employer pension contribution of {{ charge() }} of pay. How many workers would the shops employ in all?
      {% endif %}
  - number: 4
    domain: manufacturing
    words: {heading: Location, groups: [Port, Airport, Rail depot], members: yards}
    ranges: {price: [2, 4, 0.25], size: [4, 36]}
    setup: |
      Small yards repair wooden pallets for shipping companies. They are profit-maximizing price takers in every market.
      {% if level == 1 %}
      When a yard employs L hours of labor per week, the marginal revenue product of labor is as shown below, in dollars per hour.
      {% elif level == 2 %}
      A yard that employs L hours of labor per week repairs Q pallets. Net of wood and nails, it receives {{ fee() }} for each one.
      {% else %}
      The table shows how many pallets a yard repairs per day with up to five workers, the most it can employ. Net of wood and nails, it receives {{ fee() }} for each pallet.
      {% endif %}

      {% include "groups" %}

      {% if level == 1 %}
      The going wage climbs from {{ old() }} an hour to {{ new() }}, and other prices stay put. How large is the drop in the yards' combined weekly hours?
      {% elif level == 2 %}
      The going wage is {{ pay() }} an hour. Find the yards' combined weekly hours.
      {% else %}
      The going wage is {{ pay() }} a day, and employers owe a payroll tax of {{ charge() }} in addition. Find the number of workers at all the yards combined.
      {% endif %}
  - number: 5
    domain: services
    role: researcher
    words: {heading: Borough, groups: [Northside, Southside, Westside], members: car washes}
    ranges: {price: [7, 11, 0.5], size: [4, 36], wage: [15, 20, 0.5]}
    setup: |
      <Name> <is> studying a proposed minimum wage for hand car washes. Every car wash would pay exactly the minimum, leave its prices unchanged and hire so as to maximize profit.
      {% if level == 1 %}
      The marginal revenue product of an attendant's hour is listed in dollars, and L is a business's total weekly hours.
      {% elif level == 2 %}
      A business washes Q cars a week with L attendant hours, and clears {{ fee() }} a car before labor costs.
      {% else %}
      A business has space for up to five attendants and clears {{ fee() }} a car before labor costs. Its output is listed in cars per day.
      {% endif %}

      {% include "groups" %}

      {% if level == 1 %}
      Attendants now make {{ old() }} an hour, and the minimum would be {{ new() }}. What citywide reduction in weekly hours should <name> predict?
      {% elif level == 2 %}
      With a minimum of {{ pay() }} an hour, how many weekly hours of employment should <name> predict citywide?
      {% else %}
      The minimum comes to {{ pay() }} a day, and required benefits cost the employer another {{ charge() }} of that. How many attendants should <name> expect to be employed citywide?
      {% endif %}
  - number: 6
    domain: services
    words: {heading: Records handled, groups: [Legal, Medical, Municipal], members: bureaus}
    ranges: {price: [4, 9, 0.5], size: [4, 36], wage: [17, 25, 0.5]}
    setup: |
      Scanning bureaus digitize paper files at a market rate that none of them can affect. Each hires clerks so as to earn the most profit.
      {% if level == 1 %}
      In the table, L stands for a bureau's clerk hours per week, and marginal revenue product is in dollars per clerk hour.
      {% elif level == 2 %}
      The rate is {{ fee() }} a file. In the table, Q stands for files per week and L for clerk hours per week. All costs apart from labor are fixed.
      {% else %}
      The rate is {{ fee() }} a file. The table counts the files finished daily at a bureau, which has room for up to five clerks. All costs apart from labor are fixed.
      {% endif %}

      {% include "groups" %}

      {% if level == 1 %}
      How many clerk hours a week do the bureaus cut altogether when the wage goes from {{ old() }} to {{ new() }} per hour?
      {% elif level == 2 %}
      How many clerk hours a week do the bureaus demand altogether when clerks are paid {{ pay() }} per hour?
      {% else %}
      Clerks come from an agency, which charges the bureaus a daily wage of {{ pay() }} per clerk plus a markup of {{ charge() }}. How many clerks do the bureaus take on altogether?
      {% endif %}
  - number: 7
    domain: logistics
    role: staffing agent
    words: {heading: Goods, groups: [Books, Toys, Cosmetics], members: warehouses}
    ranges: {price: [1.2, 2.4, 0.1], wage: [17, 24, 0.5]}
    setup: |
      <Name> <recruits> packers for small warehouses that ship orders for online stores. The warehouses take wages and their fees per order as given and aim for maximum profit.
      {% if level == 1 %}
      Each has a marginal revenue product of labor, in dollars per hour, that depends on its weekly packing hours, L.
      {% elif level == 2 %}
      Each ships Q orders a week if it schedules L packing hours, and keeps {{ fee() }} an order after postage and materials.
      {% else %}
      Each keeps {{ fee() }} an order after postage and materials, and can use no more than five packers. Output below is orders shipped per day.
      {% endif %}

      {% include "groups" %}

      {% if level == 1 %}
      Packers' hourly pay is about to increase from {{ old() }} to {{ new() }}, with fees unchanged. How many fewer packing hours a week will the warehouses demand altogether?
      {% elif level == 2 %}
      A packing hour costs a warehouse {{ pay() }}. How many packing hours a week do the warehouses demand altogether?
      {% else %}
      A packer earns {{ pay() }} a day, and social insurance adds {{ charge() }} to the warehouse's wage bill. How many packers do these warehouses want in all?
      {% endif %}
  - number: 8
    domain: logistics
    words: {heading: Zone, groups: [Downtown, University, Waterfront], members: firms}
    ranges: {price: [4, 8, 0.25], size: [4, 30], wage: [16, 24, 0.5]}
    setup: |
      Bicycle courier firms operate in three zones of a large city. Each takes wages and delivery charges as given, and employs riders to maximize its profit.
      {% if level == 1 %}
      With L rider hours a week, a firm's marginal revenue product in dollars per hour is as follows.
      {% elif level == 2 %}
      The charge is {{ fee() }} a parcel, and riders are a firm's only expense. With L rider hours a week, a firm delivers Q parcels.
      {% else %}
      The charge is {{ fee() }} a parcel, and riders are a firm's only expense. A firm is licensed for up to five riders. The table shows its total deliveries per day.
      {% endif %}

      {% include "groups" %}

      {% if level == 1 %}
      Riders win a raise from {{ old() }} to {{ new() }} an hour. How many fewer rider hours a week do the firms demand in total?
      {% elif level == 2 %}
      Riders get {{ pay() }} an hour. How many rider hours a week do the firms demand in total?
      {% else %}
      Riders get {{ pay() }} a day, and their firm also pays {{ charge() }} of this amount into an injury fund. How many riders do the firms demand in total?
      {% endif %}
  - number: 9
    pool: example
    domain: agriculture
    role: farm consultant
    words: {heading: Soil, groups: [Clay, Loam, Sand], members: growers}
    ranges: {price: [3, 6, 0.25]}
    setup: |
      <Name> <advises> strawberry growers, who cannot influence berry prices or wages and who hire with only profit in mind.
      {% if level == 1 %}
      The marginal revenue product of field labor is given in dollars for a grower using L hours weekly.
      {% elif level == 2 %}
      A grower using L hours of field labor weekly picks Q trays, worth {{ fee() }} each net of nonlabor costs.
      {% else %}
      A grower can manage from one to five field hands, who together pick the daily number of trays given here. Trays are worth {{ fee() }} each net of nonlabor costs.
      {% endif %}

      {% include "groups" %}

      {% if level == 1 %}
      Compute the decline in the growers' total weekly hours if an hour of labor costs {{ new() }} rather than {{ old() }}, other prices being equal.
      {% elif level == 2 %}
      Compute the growers' total weekly hours if an hour of labor costs {{ pay() }}.
      {% else %}
      Each hand is paid {{ pay() }} daily, and the grower is also charged a levy of {{ charge() }} on wages. Compute the total number of hands hired.
      {% endif %}
  - number: 10
    pool: example
    domain: services
    words: {heading: Resort, groups: [Sandy Beach, Palm Cove, Lighthouse Point], members: laundries}
    ranges: {price: [3, 6, 0.25], size: [4, 30]}
    setup: |
      Competitive laundries wash hotel linen in three resort towns, each employing the labor that makes its profit greatest.
      {% if level == 1 %}
      Below is the marginal revenue product, in dollars, of a laundry whose staff work L hours in a week.
      {% elif level == 2 %}
      Staff working L hours in a week finish Q bags of linen. A bag leaves a margin of {{ fee() }} before wages.
      {% else %}
      Below are the bags of linen that a laundry finishes each day with one to five workers, the most it can fit. A bag leaves a margin of {{ fee() }} before staff costs.
      {% endif %}

      {% include "groups" %}

      {% if level == 1 %}
      Holding laundry prices fixed, how far does the total quantity of labor demanded fall, in weekly hours, as hourly wages move from {{ old() }} to {{ new() }}?
      {% elif level == 2 %}
      What is total labor demand, in weekly hours, when hourly wages are {{ pay() }}?
      {% else %}
      Daily wages are {{ pay() }}, and laundries fund health coverage costing a further {{ charge() }} of wages. What is total labor demand, in workers?
      {% endif %}
