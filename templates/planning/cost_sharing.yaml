# Each story states the rules in its own sentences. `names` are 13 users or more of the network, and `source` heads the
# column of direct links.
macros:
  who: "{{ names[asked - 1] }}"
  count: "{{ costs|length|word }}"

fragments:
  links: |
    | {{ heading }} | {{ source }} |{% for name in names[:costs|length - 1] %} {{ name }} |{% endfor %}
    |{{ " --- |" * (costs|length + 1) }}
    {% for row in costs %}
    | {{ names[loop.index0] }} |{% for cost in row %} {{ cost|money }} |{% endfor %}{{ " |" * (costs|length - row|length) }}
    {% endfor %}

defaults:
  words:
    names: [Ashford, Belmont, Carlow, Denton, Elgin, Fairview, Granby, Harlan, Irving, Jasper, Kendall, Linden, Marlow, Newell]

types:
  default:
    question: "{{ query.format(who) }}"
    option: "{{ option|places(0)|money }}"
    explanation: |
      A group's cost is that of the cheapest tree that spans its members and the source, which is found by always adding
      the cheapest link to someone not yet connected.
      {% if relays %}If the tree of some larger group is cheaper, the group builds that one instead.{% endif %}
      In a random order, {{ who }} is equally likely to have any number
      of predecessors, and every group of that size is equally likely. On average, {{ who }} adds:

      {% for mean in added %}
      - To a group of {{ loop.index0 }}: {{ mean|places(2)|money }}
      {% endfor %}

      The Shapley share is the mean of these {{ count }} figures, or {{ answer }}.

stories:
  - number: 1
    domain: public_policy
    setup: |
      A new reservoir is to supply {{ count }} villages. A village can be supplied by its own main or through other
      villages, and a main carries any amount in either direction. Mains meet only in villages or at the reservoir. The
      engineer's estimates, which reflect rock and rivers more than distance, list each pair once:

      {% include "links" %}

      Any group of villages could go ahead alone by laying the cheapest set of mains that supplies them all,
      {{ "passing through other villages if that helps" if relays else "without passing through a village outside the group" }}.
      They agree to build one network for everybody, and to divide its cost by the Shapley value of these groups' costs.
    ranges: {link: [150000, 750000, 5000]}
    words: {heading: Main between, source: Reservoir, query: "What does {} pay, to the nearest dollar?"}

  - number: 2
    domain: public_policy
    setup: |
      A county will connect {{ count }} hamlets to its sewage plant. Here is the price of each possible pipe, which depends
      on the ground that it crosses and is the same whichever way and however much it carries; pipes meet only in hamlets or at the plant.

      {% include "links" %}

      To set the charges, the county imagines the hamlets signing up one by one. After each signature it designs, from
      scratch, the least costly system for the signers so far,
      {{ "which may run through hamlets that have not signed" if relays else "using no other hamlet as a junction" }}. The newcomer is debited
      with the change in cost{{ "" if relays else ", even if that is negative" }}. A hamlet's charge is its average debit over all orders of signing.
    ranges: {link: [120000, 600000, 4000]}
    words: {heading: Pipe joining, source: Plant, query: "Rounded to the nearest dollar, what is the charge for {}?"}

  - number: 3
    domain: energy
    setup: |
      The owners of {{ count }} wind farms must each get their power to one substation, directly or by way of one another.
      A line has ample capacity in both directions, and can end only at a farm or the substation. Its cost depends largely on
      the landowners along the way:

      {% include "links" %}

      The regulator defines the stand-alone cost of a set of farms as the minimum outlay that ties all of them to the
      substation when {{ "any farm's site, in the set or not," if relays else "only their own sites" }} may serve as {{ "a relay" if relays else "relays" }}.
      It bills every farm the Shapley value of these stand-alone
      costs.
    ranges: {link: [300000, 1500000, 10000]}
    words: {heading: Line between, source: Substation, query: "Compute the bill for the {} wind farm to the nearest dollar."}

  - number: 4
    domain: energy
    setup: |
      A district heating plant is to serve {{ count }} apartment buildings. Hot water may be piped on from building to
      building at no extra expense beyond the trenches, whose cost turns on the streets and cables in the way:

      {% include "links" %}

      {% if relays %}
      Trenches meet only in basements or at the plant, and even a building that is not taking part must give access to its
      basement. So a coalition of buildings would have to spend the cost of the cheapest tree that includes its members
      and the plant, and may include other buildings too.
      {% else %}
      A building that is not taking part gives no access to its basement. So what a coalition of buildings would have to
      spend is the cost of a minimum spanning tree on its members and the plant.
      {% endif %}
      In the end all take part, and each
      contributes its expected marginal cost when the buildings join in a uniformly random order.
    ranges: {link: [30000, 150000, 1000]}
    words:
      heading: Trench
      source: Plant
      names: [Alder, Birch, Cedar, Dogwood, Elm, Fir, Ginkgo, Hazel, Ivy, Juniper, Katsura, Larch, Maple, Nutmeg]
      query: How much does the {} building contribute? Give the amount to the nearest dollar.

  - number: 5
    domain: technology
    setup: |
      A district is buying fiber links from {{ count }} rural schools to an internet exchange. A school is online as long as some chain
      of cables leads from it to the exchange. Cables can be joined only at a school or the exchange. The carrier's quotes
      depend mostly on what ducts and poles already exist:

      {% include "links" %}

      For each subset of the schools, the district works out the lowest cost of bringing that subset online,
      {{ "even if the chain runs through other schools" if relays else "with no cable touching any other school" }}. It then apportions the cost of the full project by Shapley's formula.
    ranges: {link: [15000, 75000, 500]}
    words: {heading: Cable, source: Exchange, query: "To the nearest dollar, how much is apportioned to the school in {}?"}

  - number: 6
    domain: technology
    setup: |
      On a research campus, {{ count }} laboratories want a private connection to the data center. Traffic can hop across any
      number of {{ "laboratories, whether or not they participate" if relays else "participating laboratories, but security rules bar it from the premises of nonparticipants" }}.
      A conduit has no junction between its two ends, and its cost depends on what it must tunnel under:

      {% include "links" %}

      Whichever laboratories participate will install the cheapest layout that reaches each of them. The finance office wants
      to recharge the cost of connecting them all so that each bears its Shapley value.
    ranges: {link: [6000, 30000, 200]}
    words:
      heading: Conduit
      source: Data center
      names: [Bohr, Curie, Darwin, Euler, Fermi, Gauss, Hopper, Joule, Kelvin, Lovelace, Mendel, Noether, Pasteur]
      query: What sum, to the nearest dollar, falls on the {} laboratory?

  - number: 7
    domain: agriculture
    setup: |
      Near a canal, {{ count }} growers plan ditches to bring its water to their farms. Water can be passed along from farm to farm either way,
      since the land is flat, and ditches meet only at farms or at the canal. Their costs are:

      {% include "links" %}

      Were only some of the growers to cooperate, they would dig the least expensive ditches that water all of their farms,
      {{ "by way of the others' farms wherever that saves money" if relays else "keeping off the farms of the rest" }}. Taking those hypothetical budgets as the characteristic function, a mediator
      proposes that everyone cooperate and split the expense according to the Shapley value.
    ranges: {link: [3000, 15000, 100]}
    words:
      heading: Ditch
      source: Canal
      names: &owners [Alder, Brandt, Castillo, Duval, Eriksen, Farouk, Gupta, Hale, Ito, Jansen, Kowalski, Lund, Mensah, Novak]
      query: Under this proposal, what is {}'s part of the expense, to the nearest dollar?

  - number: 8
    domain: agriculture
    setup: |
      The woodlots of {{ count }} owners have no access to the highway. Logging roads can be cut from a lot to the highway or to
      another lot, at the following costs, and trucks may drive through as many lots as they need to.

      {% include "links" %}

      {{ "The road association has a right of way through every lot, a member's or not" if relays else "Only members of the road association grant a right of way" }},
      and it always chooses the roads that give all of its members
      access for the least money. Every owner has joined. Their dues equal the amount by which their joining would change
      that least cost, averaged over every sequence in which the owners might have joined.
    ranges: {link: [7500, 37500, 250]}
    words: {heading: Road, source: Highway, names: *owners, query: "Determine the dues of {}, to the nearest dollar."}

  - number: 9
    pool: example
    domain: housing
    setup: |
      Gas is coming to a lane of {{ count }} cottages. Each may tap the street main or draw its gas through a neighbor's connection, and
      the utility has priced every such stretch of pipe:

      {% include "links" %}

      The neighbors reckon what each possible party of them would pay for its own most economical hookup, with those outside
      the party {{ "still available" if relays else "unavailable" }} as stepping stones. From these figures they calculate Shapley shares of the hookup for the whole lane.
    ranges: {link: [1500, 7500, 50]}
    words: {heading: Stretch, source: Street main, names: *owners, query: "What is the share of the {} cottage, to the nearest dollar?"}

  - number: 10
    pool: example
    domain: transport
    setup: |
      In the hills behind a port, {{ count }} quarries would like rail access to it. Track can be laid along the routes below at the costs shown, and wagons can run
      through other quarries' yards on the way.

      {% include "links" %}

      A consortium of any of the quarries can use {{ "the yards of members and nonmembers alike" if relays else "its members' yards only" }}, and would lay the cheapest track that gets every
      member to the port. An arbitrator allocates the cost of the consortium of all quarries using the Shapley value.
    ranges: {link: [600000, 3000000, 20000]}
    words: {heading: Route, source: Port, query: "State the allocation to the {} quarry to the nearest dollar."}
