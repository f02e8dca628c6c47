# Prizes reach about 200 times the square of `scale`. `cost` names what level 3 deducts.
types:
  table: &shared
    question: |
      {% for gamble in gambles %}
      - {{ names[loop.index0]|cap }}
        {% if fees|sum %}requires {{ fees[loop.index0]|money }} for {{ cost }}, and then{% endif %}
        {{ pays }} {{ chances(gamble) }}.
      {% endfor %}

      <Name> <maximizes> expected utility. <His> utility from receiving x dollars
      {%- if fees|sum %}, net of that cost,{% endif %} is {{ stated }}

      Which one should <he> choose?
    option: "{{ names[option]|cap }}"
    explanation: |
      Weight the utility of each {{ "net " if fees|sum else "" }}amount by its probability:

      {% for gamble, fee in zip(gambles, fees) %}
      - {{ names[loop.index0]|cap }}: {{ weighted_sum(gamble, utility.of, fee) }} = {{ utility.expected(gamble, fee) }}
      {% endfor %}

      Expected utility is highest for {{ names[key] }}.
  function: *shared

defaults:
  words: {pays: pays}
  ranges: {scale: [5, 10, 5]}

stories:
  - number: 1
    domain: food
    role: food truck owner
    setup: <Name> can take <his> truck to only one event over the holiday weekend. Crowds are unpredictable.
    ranges: {scale: [4, 6]}
    words: {names: [the regatta, the air show, the rodeo, the book fair], pays: brings in, cost: a vendor's permit}
  - number: 2
    domain: food
    role: cheesemaker
    setup: One shelf in <name's> aging cave is free. What a batch sells for depends on how well it ripens.
    words: {names: [the cheddar, the gouda, the blue cheese, the alpine cheese], pays: sells for, cost: cultures and wrapping}
  - number: 3
    domain: technology
    role: security researcher
    setup: <Name> <plans> to spend a month hunting for software flaws in one product. The reward depends on how serious the findings are.
    words: {names: [the browser bounty, the router bounty, the database bounty, the phone bounty], cost: test equipment}
  - number: 4
    domain: technology
    role: app developer
    setup: Several stores want exclusive rights to <name's> new app. Each would pay according to first-year downloads.
    ranges: {scale: [10, 20, 10]}
    words: {names: [the Nimbus store, the Quarry store, the Lantern store, the Harbor store], cost: certification}
  - number: 5
    domain: trade
    role: exporter
    setup: <Name> <has> one container of olive oil to ship. Prices abroad may move while it is at sea.
    ranges: {scale: [10, 20, 10]}
    words: {names: [the shipment to Osaka, the shipment to Santos, the shipment to Halifax, the shipment to Durban], pays: earns, cost: customs paperwork}
  - number: 6
    domain: trade
    role: gem dealer
    setup: A rough sapphire that <name> <owns> can be cut only once. Hidden flaws make the result of any cut uncertain.
    words: {names: [the oval cut, the cushion cut, the pear cut, the round cut], pays: fetches, cost: the cutter's time}
  - number: 7
    domain: law
    role: lawyer
    setup: <Name> <has> room for one more case this term. In each of those on offer, the fee is a share of the settlement.
    ranges: {scale: [10, 20, 10]}
    words: {names: [the contract case, the injury case, the patent case, the libel case], cost: expert reports}
  - number: 8
    domain: law
    role: tenant
    setup: A former landlord owes <name_obj> compensation for a flooded shop. Starting one procedure rules out the others.
    words: {names: [mediation, arbitration, a court claim, a tribunal hearing], pays: yields, cost: filing fees}
  - number: 9
    pool: example
    domain: travel
    role: mountain guide
    setup: <Name> <is> deciding which trek to lead this fall. Earnings depend on how many hikers sign up.
    words: {names: [the glacier trek, the canyon trek, the volcano trek, the forest trek], pays: earns, cost: park permits}
  - number: 10
    pool: example
    domain: housing
    role: cabin owner
    setup: <Name> will rent out a lakeside cabin through a single agency next summer. No agency can promise full bookings.
    words: {names: [the Birch agency, the Heron agency, the Summit agency, the Otter agency], cost: advertising}
