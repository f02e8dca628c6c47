# Each story states the rules in its own sentences, for each `timing`: firms choose outputs together, after a leader,
# or build plants in turn. `columns` head the firms, their unit costs and their possible plants.
macros:
  count: "{{ firms|length|word }}"
  leader: "{{ names[0] }}"
  top: "{{ intercept|money }}"
  drop: "{{ Fraction(slope, 100)|money }}"
  offer(plant): "{{ plant.capacity }} for {{ plant.fixed_cost|money }}"

fragments:
  firms: |
    | {{ columns[0] }} | {{ columns[1] }} |{% for plant in firms[0].plants %} {{ columns[2] }} {{ loop.index }} (money in thousands) |{% endfor %}
    |{{ " --- |" * (firms[0].plants|length + 2) }}
    {% for firm in firms %}
    | {{ names[loop.index0] }} | {{ firm.unit_cost|money }} |{% for plant in firm.plants %} {{ offer(plant) }} |{% endfor %}
    {% endfor %}

defaults:
  words:
    names: [Arden, Bexley, Corvin, Dalton, Elmore, Fenwick, Garland, Halden, Irwin, Jarrow, Kestrel, Linden, Marlow, Norcross,
      Oakes, Penrose, Quarles, Redmond]

types:
  default:
    question: "{{ query }}"
    option: "{{ option|places(0)|money }}"
    explanation: |
      {% if timing == "in_turn" %}
      Earlier moves matter to a firm only through the total capacity built. Work backward: for each total that a firm
      could face, find the final price after each of its choices, given what later firms then do, and take the most
      profitable choice. From an empty market, this leads to a price of {{ price|money }}.
      {% elif timing == "leader" %}
      A follower produces only if the price exceeds its unit cost, and then its output in thousands is its margin divided
      by {{ drop }}. The leader sells the demand that the followers leave. With n followers producing, that demand ends at
      a price of {{ top }} plus their unit costs, all divided by n + 1, and the leader does best halfway between there and its
      own cost. The price that agrees with who produces is {{ price|money }}.
      {% else %}
      A firm produces only if the price exceeds its unit cost, and then its output in thousands is its margin divided by
      {{ drop }}. With n firms producing, the price is {{ top }} plus their unit costs, all divided by n + 1. Adding firms
      from the cheapest up, for as long as they can cover their costs, gives {{ price|about|money }}.
      {% endif %}

      {% for output in outputs %}
      - {{ names[loop.index0] }} {% if output %}sells {{ (1000 * output)|places(0) }} and earns {{ profits[loop.index0]|places(0)|money }}{% else %}stays out{% endif %}.
      {% endfor %}

      The profits add up to {{ answer }}.

stories:
  - number: 1
    domain: industry
    setup: |
      In an island nation, the market price of a ton of cement is {{ top }}, less {{ drop }} for every thousand tons of the
      year's total supply.
      There are no imports, and {{ count }} companies hold licenses to make it.
      {% if timing == "in_turn" %}
      None has a kiln yet. Their deadlines to build come in the order listed, and on its date each company either builds one of
      its designs or gives up for good, having seen all earlier decisions. A kiln can't be throttled, so it always makes and
      sells its full capacity. Each design is shown as thousands of tons a year, for a yearly capital charge in thousands
      of dollars that comes on top of the cost per ton. Between equally profitable choices, a company adds less capacity.
      {% elif timing == "leader" %}
      {{ leader }} publishes a binding production plan for the year. Having read it, the others set their own tonnages
      simultaneously. Any tonnage is possible, zero included, and there are no fixed costs.
      {% else %}
      They set their tonnages for the year simultaneously. Any tonnage is possible, zero included, and there are no fixed
      costs.
      {% endif %}

      {% include "firms" %}

      Each company maximizes its own profit, and all of this is common knowledge.
    ranges: {price: [100, 170]}
    words:
      columns: [Company, Cost per ton, Design]
      query: In equilibrium, what is the companies' combined yearly profit, to the nearest dollar?

  - number: 2
    domain: industry
    setup: |
      An analyst is forecasting the regional market for steel rebar, where {{ count }} producers know one another's costs and
      each looks only to its own earnings. If they ship Q thousand tons a year between them, a ton fetches
      {{ top }} − {{ drop }} × Q.

      {% include "firms" %}

      {% if timing == "in_turn" %}
      All are newcomers. The only maker of furnaces takes their orders publicly, one producer at a time from the top of the
      table down, and each may order one mill or none. An entry gives a mill's annual output in thousands of tons and its
      annual lease in thousands of dollars, which is paid besides the running cost. Power contracts oblige every mill to
      ship that whole output. Producers foresee the orders that will follow theirs, and settle a tie in earnings in favor
      of the smaller output, with no mill counting as the smallest.
      {% elif timing == "leader" %}
      Running costs are the only costs, and a producer can roll any amount or stand idle. {{ leader }} is a Stackelberg
      leader: it fixes its shipments first and in public, after which the rest compete in quantities, Cournot fashion.
      {% else %}
      Running costs are the only costs, and a producer can roll any amount or stand idle. They compete in quantities,
      Cournot fashion, with nobody moving ahead of the rest.
      {% endif %}
    ranges: {price: [520, 760]}
    words:
      columns: [Producer, Running cost per ton, Mill]
      query: To the nearest dollar, what equilibrium earnings should the analyst forecast for the whole industry in a year?

  - number: 3
    domain: agriculture
    setup: |
      Farmers in a landlocked region buy all their urea from local suppliers. They would take none at {{ top }} a ton, and
      each further thousand tons a season lowers the going price by {{ drop }}. The {{ count }} possible suppliers are rivals
      that maximize their own profits, and this table is known to them all:

      {% include "firms" %}

      {% if timing == "in_turn" %}
      The gas utility offers a connection to one supplier after another, as listed, and announces each reply before making
      the next offer. A supplier can decline, at no cost, or commit to one of its projects. The table states a project's
      size (thousand tons a season), then its overhead (thousand dollars a season, in addition to the variable cost). The gas
      contract requires a project to produce and sell its entire size. Suppliers anticipate later replies correctly. An
      indifferent one prefers declining to building, and a smaller project to a larger.
      {% elif timing == "leader" %}
      {{ leader }} signs its gas contract early, which locks in its volume where the others can see it. They then pick their
      volumes at the same moment. A supplier may pick whatever volume it likes, and pays nothing if it makes nothing.
      {% else %}
      Each signs a gas contract that locks in its volume, without seeing what the others sign. A supplier may pick whatever
      volume it likes, and pays nothing if it makes nothing.
      {% endif %}
    ranges: {price: [320, 480]}
    words:
      columns: [Supplier, Variable cost per ton, Project]
      query: How much equilibrium profit do the suppliers make in a season altogether? Round to a whole dollar.

  - number: 4
    domain: agriculture
    setup: |
      A country has closed its borders to sugar, leaving the market to {{ count }} beet processors. The wholesale price per
      ton starts from {{ top }} and slips by {{ drop }} with each thousand tons refined in the year.
      {% if timing == "in_turn" %}
      The ministry calls the processors in the table's order to register one refinery apiece, or to waive the right, and the
      register is open to view. Registration binds a refinery to run at capacity and to sell all that it
      makes. Every site below lists that amount in thousands of tons, followed by the annual upkeep in thousands of dollars.
      Beets and processing are extra. Where two courses pay alike, a processor takes the one that yields less sugar.
      {% elif timing == "leader" %}
      {{ leader }} contracts with its growers in the fall, irrevocably and openly. In spring the remaining processors all
      contract at once. Each can arrange for as much or as little sugar as it wishes, even none, and bears only the expense
      below.
      {% else %}
      In spring they all contract with their growers at once. Each can arrange for as much or as little sugar as it wishes,
      even none, and bears only the expense below.
      {% endif %}

      {% include "firms" %}

      The processors are fully informed, think ahead and don't collude: each seeks the most profit for itself.
    ranges: {price: [450, 650]}
    words:
      columns: [Processor, Beets and processing per ton, Site]
      query: Find the sum of their annual profits in equilibrium, rounded to whole dollars.

  - number: 5
    domain: energy
    setup: |
      On an isolated grid, {{ count }} generating companies can sell baseload power. The price of a megawatt-hour is {{ top }}
      minus {{ drop }} per gigawatt-hour (1,000 megawatt-hours) delivered over the year. Demand and costs are public, and every
      generator is out for its own profit.

      {% include "firms" %}

      {% if timing == "in_turn" %}
      The table is also the queue for connecting to the grid. On reaching the front, a generator sees what those ahead have
      built, and builds one of its stations or leaves the queue forever, knowing that those behind will reason as it does.
      Stations are described by gigawatt-hours a year and by yearly financing in thousands of dollars, with fuel to be added.
      As a condition of connection, they deliver that energy whatever the price. If profits tie, the generator opts for
      delivering less.
      {% elif timing == "leader" %}
      The grid operator has {{ leader }} declare its year's delivery first, and posts the figure. The other generators then
      declare theirs under seal. Declarations are binding and may be of any size from zero up. Fuel is the sole expense.
      {% else %}
      The grid operator has all of them declare their year's deliveries under seal. Declarations are binding and may be of
      any size from zero up. Fuel is the sole expense.
      {% endif %}
    ranges: {price: [75, 130]}
    words:
      columns: [Generator, Fuel per megawatt-hour, Station]
      query: What do the generators together clear per year in equilibrium, to the nearest dollar?

  - number: 6
    domain: energy
    setup: |
      Heating plants in a northern province are switching to wood pellets. Their inverse demand is linear, with an intercept
      of {{ top }} per ton and a fall of {{ drop }} per thousand tons offered annually. Pellets can come only from the {{ count }}
      timber firms below, each a profit maximizer that knows everything stated here.

      {% include "firms" %}

      {% if timing == "in_turn" %}
      Forest concessions are awarded to the firms successively, first row first. With the earlier outcomes in plain sight, a
      firm accepts one of the tracts reserved for it or walks away with zero. Beside each tract's annual yield of pellets, in
      thousands of tons, stands its annual rent, in thousands of dollars. The holder pays both rent and milling, and by law
      must bring the whole yield to market. Between choices that pay the same, a firm goes for the lower yield, or for no tract.
      {% elif timing == "leader" %}
      {{ leader }} cuts its timber before the thaw, which commits it to a quantity that its rivals observe. They choose their
      quantities afterward, independently of one another. No firm faces a minimum, a maximum or any cost but milling.
      {% else %}
      The firms choose their quantities independently, none observing another's choice. No firm faces a minimum, a maximum
      or any cost but milling.
      {% endif %}
    ranges: {price: [170, 260]}
    words:
      columns: [Firm, Milling per ton, Tract]
      query: In equilibrium, how large is total annual profit across the firms? Give it to the dollar.

  - number: 7
    domain: technology
    setup: |
      A tariff has reserved the home market for solar panels to {{ count }} domestic manufacturers. Installers will pay
      {{ top }} a panel, reduced by {{ drop }} for each thousand panels that reach the market during a year.
      {% if timing == "in_turn" %}
      The manufacturers' boards meet on different dates, in the sequence shown, and each announces a final decision: one
      assembly line from its row, or no entry. A line is quoted as its yearly volume for its yearly fixed cost, both in
      thousands, and parts are bought separately. The subsidy rules make a line's full volume compulsory to build and sell.
      A board facing equal profits votes for the lower volume, no entry being a volume of zero.
      {% elif timing == "leader" %}
      The board of {{ leader }} meets first and announces a volume that it can't revise. The other boards all meet on one
      later day to fix theirs. Volumes are unrestricted and may be zero, and nothing but parts has to be paid for.
      {% else %}
      Their boards all meet on one day to fix the year's volumes. Volumes are unrestricted and may be zero, and nothing but
      parts has to be paid for.
      {% endif %}

      {% include "firms" %}

      Every board knows these figures, maximizes its own company's profit, and expects the same of the others.
    ranges: {price: [110, 220]}
    words:
      columns: [Manufacturer, Parts per panel, Line]
      query: Adding over all manufacturers, what is one year's equilibrium profit, to the nearest whole dollar?

  - number: 8
    domain: technology
    setup: |
      Buyers regard the storage drives of {{ count }} vendors as identical. When X thousand drives are sold in a year, the
      market clears at {{ top }} less {{ drop }} times X. The vendors' costs are an open secret:

      {% include "firms" %}

      {% if timing == "in_turn" %}
      All depend on one contract factory, which approaches them singly, working down the list. A vendor learns which deals
      have been struck so far, and then signs one of the deals in its row or drops out. A deal reads as thousands of drives
      a year for a yearly reservation fee in thousands of dollars. The vendor must take and sell every one of those drives,
      paying the charge per drive as well. It acts with full foresight to maximize its own profit, and when that leaves a
      tie, it takes fewer drives.
      {% elif timing == "leader" %}
      All depend on one contract factory, where {{ leader }} has the right to book first. Its booking is firm and becomes known
      before the other vendors book, which they do concurrently. A vendor books any quantity, or none, so as to maximize
      its own profit, and owes just the charge per drive.
      {% else %}
      All depend on one contract factory, where they place their bookings concurrently. A vendor books any quantity, or none,
      so as to maximize its own profit, and owes just the charge per drive.
      {% endif %}
    ranges: {price: [80, 160]}
    words:
      columns: [Vendor, Charge per drive, Deal]
      query: What does the vendors' yearly profit come to in total at the equilibrium? Answer to the nearest dollar.

  - number: 9
    pool: example
    domain: transport
    setup: |
      A new port is open to {{ count }} shipping lines. The freight rate for a container equals {{ top }} with {{ drop }} taken
      off for every thousand slots that the lines put on the route per year, and at that rate all slots fill.

      {% include "firms" %}

      {% if timing == "in_turn" %}
      The port authority hears the lines one by one, as they are ranked above, in open session. Each pledges one of its
      services or withdraws. A service means so many thousand slots a year, which must all be sailed, for so many thousand
      dollars a year in charter hire, apart from handling. Given a dead heat in profit, a line pledges fewer slots or none.
      {% elif timing == "leader" %}
      {{ leader }} files its schedule first and is held to it. The other lines look it over and file theirs at a common
      deadline. A schedule can hold any number of slots, or be empty, and handling is all that a line pays.
      {% else %}
      The lines file confidential schedules at a common deadline. A schedule can hold any number of slots, or be empty, and
      handling is all that a line pays.
      {% endif %}
      The lines understand all this, and each pursues its own profit with perfect foresight.
    ranges: {price: [500, 800]}
    words:
      columns: [Line, Handling per container, Service]
      query: To the dollar, how much do the lines jointly earn each year in equilibrium?

  - number: 10
    pool: example
    domain: trade
    setup: |
      Road salt reaches a snowy country through {{ count }} importers, who share the same information and each want the
      highest profit of their own. A winter's price per ton is found by subtracting {{ drop }} from {{ top }} once for each
      thousand tons landed.

      {% include "firms" %}

      {% if timing == "in_turn" %}
      Customs issues permits to the importers in turn, following the list, and publishes each as it goes. An importer, looking
      ahead to the turns that remain, buys one permit or passes. A permit names the thousands of tons that its holder has to
      land and sell each winter, and its fee per winter in thousands of dollars, over and above the landed cost. Ties go to
      the lesser tonnage, and passing is the least.
      {% elif timing == "leader" %}
      {{ leader }} loads its ships first, in view of everyone, and then the rest order their cargoes at a single stroke. Cargoes
      can be of any weight or skipped, and the landed cost covers everything.
      {% else %}
      The importers order their cargoes in secret. Cargoes can be of any weight or skipped, and the landed cost covers
      everything.
      {% endif %}
    ranges: {price: [70, 110]}
    words:
      columns: [Importer, Landed cost per ton, Permit]
      query: What is the importers' aggregate equilibrium profit for a winter, in whole dollars?
