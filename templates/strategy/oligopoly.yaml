# Each story states the rules in its own sentences, for each `timing`: firms choose outputs together, after a leader,
# or build plants in turn. With a `second_slope`, each plant supplies two markets.
# `columns` head the firms, their unit costs and their possible plants.
macros:
  count: "{{ firms|length|word }}"
  leader: "{{ names[0] }}"
  top: "{{ intercept|money }}"
  drop: "{{ Fraction(slope, 100)|money }}"
  top2: "{{ second_intercept|money }}"
  drop2: "{{ Fraction(second_slope, 100)|money }}"
  offer(plant): "{{ plant.capacity - plant.second }}{% if plant.second %} and {{ plant.second }}{% endif %} for {{ (1000 * plant.fixed_cost)|money }}"

fragments:
  firms: |
    | {{ columns[0] }} | {{ columns[1] }} |{% for plant in firms[0].plants %} {{ columns[2] }} {{ loop.index }} |{% endfor %}
    |{{ " --- |" * (firms[0].plants|length + 2) }}
    {% for firm in firms %}
    | {{ names[loop.index0] }} | {{ firm.unit_cost|money }} |{% for plant in firm.plants %} {{ offer(plant) }} |{% endfor %}
    {% endfor %}

defaults:
  words:
    names: [Arden, Bexley, Corvin, Dalton, Elmore, Fenwick, Garland, Halden, Irwin, Jarrow, Kestrel]

types:
  default:
    question: "{{ query }}"
    option: "{{ option|places(0)|money }}"
    explanation: |
      {% if second_slope %}
      Earlier moves matter to a firm through the totals built for both markets, and these hardly ever recur. Work backward
      through the game tree: after each history, find the two final prices that follow each of the firm's choices, and take
      the most profitable choice. A plant can be skipped if it would lose money even with no later entry. From empty markets,
      this leads to prices of {{ price|money }} and {{ second_price|money }}.
      {% elif timing == "in_turn" %}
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
      - {{ names[loop.index0] }} {% if output %}sells {% if second_slope %}{{ 1000 * (output - second_outputs[loop.index0]) }} in the first market and {{ 1000 * second_outputs[loop.index0] }} in the second,{% else %}{{ (1000 * output)|places(0) }}{% endif %} and earns {{ profits[loop.index0]|places(0)|money }}{% else %}stays out{% endif %}.
      {% endfor %}

      The profits add up to {{ answer }}.

stories:
  - number: 1
    domain: industry
    setup: |
      {% if second_slope %}
      A nation has two islands, and cement is never shipped between them. On North Island the market price of a ton is
      {{ top }}, less {{ drop }} for every thousand tons of the year's supply there. On South Island it is {{ top2 }}, less
      {{ drop2 }} for every thousand tons there.
      {% else %}
      In an island nation, the market price of a ton of cement is {{ top }}, less {{ drop }} for every thousand tons of the
      year's total supply.
      {% endif %}
      There are no imports, and {{ count }} companies hold licenses to make it.
      {% if timing == "in_turn" %}
      None has a kiln yet.{% if second_slope %} Each has drawn up several designs, all with a kiln on each island.{% endif %}
      Their deadlines to build come in the order listed, and on its date each company either builds one of
      its designs or gives up for good, having seen all earlier decisions. A kiln can't be throttled, so it always makes and
      sells its full capacity. Each design is shown as thousands of tons a year{% if second_slope %}, North and then South{% endif %}, for a
      yearly capital charge that comes on top of the cost per ton. Between equally profitable choices, a company adds less
      capacity in all.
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
      each looks only to its own earnings.
      {% if second_slope %}
      Straight and coiled bar have separate buyers. If the producers ship Q thousand tons of straight bar a year between them, and
      R thousand of coiled, a ton of straight fetches {{ top }} − {{ drop }} × Q and a ton of coiled {{ top2 }} − {{ drop2 }} × R.
      {% else %}
      If they ship Q thousand tons a year between them, a ton fetches
      {{ top }} − {{ drop }} × Q.
      {% endif %}

      {% include "firms" %}

      {% if timing == "in_turn" %}
      All are newcomers. The only maker of furnaces takes their orders publicly, one producer at a time from the top of the
      table down, and each may order one mill or none. An entry gives a mill's annual output in thousands of
      tons{% if second_slope %} (straight and coiled, in that order, in a mix that can't be altered){% endif %} and its annual lease,
      which is paid besides the running cost. Power contracts oblige every mill to
      ship that whole output. Producers foresee the orders that will follow theirs, and settle a tie in earnings in favor
      of the smaller total output, with no mill counting as the smallest.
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
      Farmers in a landlocked region buy all their urea from local suppliers.
      {% if second_slope %}
      Urea is spread in spring and in fall, and nobody can store it from one to the other. In spring the
      farmers would take none at {{ top }} a ton, and each further thousand tons lowers the going price by {{ drop }}. For fall, the
      corresponding figures are {{ top2 }} and {{ drop2 }}.
      {% else %}
      They would take none at {{ top }} a ton, and
      each further thousand tons a season lowers the going price by {{ drop }}.
      {% endif %}
      The {{ count }} possible suppliers are rivals
      that maximize their own profits, and this table is known to them all:

      {% include "firms" %}

      {% if timing == "in_turn" %}
      The gas utility offers a connection to one supplier after another, as listed, and announces each reply before making
      the next offer. A supplier can decline, at no cost, or commit to one of its projects. The table states a project's
      size (thousand tons {% if second_slope %}for spring and for fall{% else %}a season{% endif %}), then its overhead (for the
      whole season, in addition to the variable cost). The gas
      contract requires a project to produce and sell its entire size. Suppliers anticipate later replies correctly. An
      indifferent one prefers declining to building, and a project of fewer tons overall to one of more.
      {% elif timing == "leader" %}
      {{ leader }} signs its gas contract early, which locks in its output where the others can see it. They then pick their
      volumes at the same moment. A supplier may pick whatever volume it likes, and pays nothing if it makes nothing.
      {% else %}
      Each signs a gas contract that locks in its output, without seeing what the others sign. A supplier may pick whatever
      volume it likes, and pays nothing if it makes nothing.
      {% endif %}
    ranges: {price: [320, 480]}
    words:
      columns: [Supplier, Variable cost per ton, Project]
      query: How much equilibrium profit do the suppliers make in a season altogether? Round to a whole dollar.

  - number: 4
    domain: agriculture
    setup: |
      A country has closed its borders to sugar, leaving the market to {{ count }} beet processors.
      {% if second_slope %}
      Grocers buy only crystal sugar, whose price per ton starts from {{ top }} and slips by {{ drop }} with each thousand tons of
      it refined in the year. Bottlers buy only liquid sugar, which likewise starts from {{ top2 }} and slips by {{ drop2 }}.
      {% else %}
      The wholesale price per
      ton starts from {{ top }} and slips by {{ drop }} with each thousand tons refined in the year.
      {% endif %}
      {% if timing == "in_turn" %}
      The ministry calls the processors in the table's order to register one refinery apiece, or to waive the right, and the
      register is open to view. Registration binds a refinery to run at capacity and to sell all that it
      makes. Every site below lists {% if second_slope %}its fixed amounts of crystal and of liquid{% else %}that amount{% endif %} in
      thousands of tons, followed by the annual fixed cost.
      The cost per ton of beets and processing comes on top of that. Where two courses pay alike, a processor takes the one that yields less sugar altogether.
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
      On an isolated grid, {{ count }} generating companies
      {% if second_slope %}
      can sell power, which is priced separately for the year's two halves. A summer megawatt-hour brings {{ top }} minus
      {{ drop }} per gigawatt-hour (1,000 megawatt-hours) delivered over the summer, and a winter one {{ top2 }} minus {{ drop2 }}
      per gigawatt-hour delivered over the winter.
      {% else %}
      can sell baseload power. The price of a megawatt-hour is {{ top }}
      minus {{ drop }} per gigawatt-hour (1,000 megawatt-hours) delivered over the year.
      {% endif %}
      Demand and costs are public, and every
      generator is out for its own profit.

      {% include "firms" %}

      {% if timing == "in_turn" %}
      The table is also the queue for connecting to the grid. On reaching the front, a generator sees what those ahead have
      built, and builds one of its stations or leaves the queue forever, knowing that those behind will reason as it does.
      Stations are described by gigawatt-hours {% if second_slope %}each summer and each winter,{% else %}a year{% endif %} and by
      yearly financing, with fuel to be added.
      As a condition of connection, they deliver that energy whatever the price. If profits tie, the generator opts for
      delivering less over the year.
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
      of {{ top }} per ton and a fall of {{ drop }} per thousand tons offered annually.
      {% if second_slope %}
      They burn only softwood pellets. Hardwood pellets go only to household stoves, whose own linear inverse demand has an
      intercept of {{ top2 }} and a fall of {{ drop2 }}.
      {% endif %}
      Pellets can come only from the {{ count }}
      timber firms below, each a profit maximizer that knows everything stated here.

      {% include "firms" %}

      {% if timing == "in_turn" %}
      Forest concessions are awarded to the firms successively, first row first. With the earlier outcomes in plain sight, a
      firm accepts one of the tracts reserved for it or walks away with zero. Beside each tract's annual yield of pellets, in
      thousands of tons{% if second_slope %} with softwood before hardwood{% endif %}, stands its annual rent.
      The holder pays both rent and milling, and by law
      must bring the whole yield to market. Between choices that pay the same, a firm goes for the
      lower {% if second_slope %}combined {% endif %}yield, or for no tract.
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
      A tariff has reserved the home market for solar panels to {{ count }} domestic manufacturers.
      {% if second_slope %}
      Rooftop and ground panels are not interchangeable. Installers will pay {{ top }} for a rooftop panel, reduced by {{ drop }} for
      each thousand of those made during a year, and {{ top2 }} for a ground panel, reduced by {{ drop2 }} for each thousand of that kind.
      {% else %}
      Installers will pay {{ top }} a panel, reduced by {{ drop }} for each thousand panels that reach the market during a year.
      {% endif %}
      {% if timing == "in_turn" %}
      The manufacturers' boards meet on different dates, in the sequence shown, and each announces a final decision: one
      assembly line from its row, or no entry. A line is quoted as its yearly volume in
      thousands{% if second_slope %} of rooftop and of ground panels{% endif %} for its yearly fixed cost, and
      parts are bought separately. The subsidy rules make a line's full volume compulsory to build and sell.
      A board facing equal profits votes for the lower total volume, no entry being a volume of zero.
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
      Buyers regard the storage drives of {{ count }} vendors as identical.
      {% if second_slope %}
      Drives are locked to either Europe or Asia. When X thousand are sold in Europe in a year, and Y thousand in Asia, the
      European market clears at {{ top }} less {{ drop }} times X, and the Asian at {{ top2 }} less {{ drop2 }} times Y.
      {% else %}
      When X thousand drives are sold in a year, the
      market clears at {{ top }} less {{ drop }} times X.
      {% endif %}
      The vendors' costs are an open secret:

      {% include "firms" %}

      {% if timing == "in_turn" %}
      All depend on one contract factory, which approaches them singly, working down the list. A vendor learns which deals
      have been struck so far, and then signs one of the deals in its row or drops out. A deal reads as thousands of drives
      a year{% if second_slope %}, the European and then the Asian,{% endif %} for a yearly reservation fee.
      The vendor must take and sell every one of those drives,
      paying the charge per drive as well. It acts with full foresight to maximize its own profit, and when that leaves a
      tie, it takes fewer drives{% if second_slope %}, counting both regions{% endif %}.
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
      {% if second_slope %}
      That holds for outbound cargo. Inbound slots are a market apart, where the two figures are {{ top2 }} and {{ drop2 }}.
      {% endif %}

      {% include "firms" %}

      {% if timing == "in_turn" %}
      The port authority hears the lines one by one, as they are ranked above, in open session. Each pledges one of its
      services or withdraws. A service means so many thousand slots a year{% if second_slope %} outbound and so many inbound{% endif %},
      which must all be sailed, for the stated yearly charter hire, apart from handling.
      Given a dead heat in profit, a line pledges fewer slots
      all told, or none.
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
      {% if second_slope %}
      This applies on the east coast. The west coast, cut off by mountains, subtracts {{ drop2 }} from {{ top2 }} for its own landings.
      {% endif %}

      {% include "firms" %}

      {% if timing == "in_turn" %}
      Customs issues permits to the importers in turn, following the list, and publishes each as it goes. An importer, looking
      ahead to the turns that remain, buys one permit or passes. A permit names the thousands of tons that its holder has to
      land and sell each winter{% if second_slope %} in the east and in the west{% endif %}, and its fee per winter, over and above the
      landed cost. Ties go to the lesser total tonnage, and passing is the least.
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
