# Prizes reach about 200 times the square of `scale`. `offer` is a clause with slots for a name and its outcomes, which
# are listed in the story's `style`. `cost` states what level 3 deducts. Draws with a prize under `least_prize` are
# passed over.
include: [_gambles.yaml, ../_names.yaml]

macros:
  menu_list(names, gambles, fees, offer, style, cost): |
    {% for name, gamble, fee in zip(names, gambles, fees) -%}
    - {{ offer.format(name, chances(gamble, style))|cap }}. {{ cost.format(fee|money) if fee else "" }}
    {% endfor %}

types:
  table: &shared
    question: |
      {{ menu_list(names, gambles, fees, offer, style, cost) }}

      {% if level == 3 %}
      These costs do not depend on the outcome, and have not been deducted from the amounts shown.
      {% endif %}

      {% set net = level == 3 %}
      {% include "utility_stated" %}

      <Name> <maximizes> expected utility. {{ ask }}
    option: "{{ names[option]|cap }}"
    free:
      shape: the name of the one to choose
      answers:
        - "{{ names[option]|cap }}"
        - "{{ own_words(names[option], names) }}"
    explanation: |
      Weight the utility of each {{ "net " if level == 3 else "" }}amount by its probability:

      {% for gamble, fee in zip(gambles, fees) %}
      - {{ names[loop.index0]|cap }}: {{ weighted_sum(gamble, utility.of, fee) }} = {{ utility.expected(gamble, fee) }}
      {% endfor %}

      Expected utility is highest for {{ names[key] }}.
  function: *shared

defaults:
  words: {style: probability, least_prize: 0}
  ranges: {scale: [5, 10, 5]}

stories:
  - number: 1
    domain: food
    role: cook
    setup: >-
      <Name> can take a taco truck to only one event over the holiday weekend. Crowds are unpredictable, and a storm
      could keep almost everyone at home.
    ranges: {scale: [5, 5]}
    words:
      names: [the regatta, the air show, the rodeo, the book fair]
      offer: a weekend at {} brings in {}
      cost: A permit to sell there costs {}.
      ask: Which event should <he> choose?
  - number: 2
    domain: food
    role: cheesemaker
    setup: >-
      <Name> <has> room in the aging cave for one more batch of cheese, and the milk is already paid for. A batch that
      ripens well sells at a premium, and one that does not goes cheaply to a processor.
    words:
      least_prize: 200
      names: [cheddar, gouda, blue cheese, alpine cheese]
      offer: a batch of {} sells for {}
      style: brackets
      cost: The equipment to make it costs {} to rent.
      ask: Which cheese should <he> make?
  - number: 3
    domain: technology
    role: security researcher
    setup: <Name> <plans> to spend a month hunting for software flaws in one product. The maker pays a reward that depends on how serious the findings are.
    words:
      names: [the browser, the router, the database, the phone]
      offer: testing {} offers {}
      style: chance
      cost: The equipment costs {}.
      ask: Which product should <he> work on?
  - number: 4
    domain: technology
    role: developer
    setup: Several online stores want exclusive rights to <name's> new app. Each would pay according to first-year downloads.
    ranges: {scale: [10, 20, 10]}
    words:
      names: [the Nimbus store, the Quarry store, the Lantern store, the Harbor store]
      offer: a deal with {} pays {}
      cost: Adapting the app to that store costs {}.
      ask: Which store should <name> sign with?
  - number: 5
    domain: trade
    role: exporter
    setup: >-
      <Name> <has> one container of olive oil to ship abroad, where prices may move while it is at sea. The amounts
      below are what is left after paying the growers.
    ranges: {scale: [20, 20]}
    words:
      names: [Osaka, Santos, Halifax, Durban]
      offer: in {}, the cargo earns {}
      style: brackets
      cost: Freight and duties cost {}.
      ask: Where should <he> send the container?
  - number: 6
    domain: trade
    role: gem dealer
    setup: >-
      <Name> <has> bought a rough sapphire, which can be cut only once. Hidden flaws make the result of any cut
      uncertain.
    words:
      names: [the oval cut, the cushion cut, the pear cut, the round cut]
      offer: with {}, the stone fetches {}
      cost: That cut costs {}.
      ask: Which cut should <he> order?
  - number: 7
    domain: law
    role: lawyer
    setup: <Name> <runs> a law practice and <has> time for one more case this year. Each client would pay a share of whatever is recovered.
    ranges: {scale: [10, 20, 10]}
    words:
      least_prize: 1000
      names: [the contract case, the injury case, the patent case, the libel case]
      offer: the fee in {} comes to {}
      style: brackets
      cost: The expert reports cost {}.
      ask: Which case should <he> take?
  - number: 8
    domain: law
    role: shopkeeper
    setup: >-
      A former landlord admits owing <name_obj> compensation for a flooded stockroom, but disputes the amount. A
      merchants' association will provide a lawyer free of charge. There are several ways to pursue the claim, and
      starting one rules out the others.
    words:
      names: [mediation, arbitration, a lawsuit, direct negotiation]
      offer: "{} offers {}"
      style: chance
      cost: The paperwork costs {}.
      ask: Which route should <name> take?
  - number: 9
    pool: example
    domain: travel
    role: mountain guide
    setup: <Name> <is> deciding which trek to lead this fall. Earnings depend on how many hikers sign up.
    words:
      least_prize: 200
      names: [the glacier trek, the canyon trek, the volcano trek, the forest trek]
      offer: bookings for {} bring in {}
      cost: The park permits cost {}.
      ask: Which trek should <he> lead?
  - number: 10
    pool: example
    domain: housing
    role: homeowner
    setup: <Name> will rent out a lakeside cabin through a single agency next summer. The rent collected will depend on how many nights are booked.
    words:
      least_prize: 400
      names: [the Birch agency, the Heron agency, the Summit agency, the Otter agency]
      offer: listing with {} offers {}
      style: chance
      cost: Listing there costs a flat {}.
      ask: Which agency should <he> use?
