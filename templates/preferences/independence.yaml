# `costs` head the price and the fee, and `qualities` the two features. The range `cost` is of their total.
# `wants` says which way each feature is better.
macros:
  # Brand 2 is the decoy, which only the second part shows.
  rows: |
    {% for brand in listed if part or brand != 2 -%}
    | {{ names[brand] }} | {{ prices[brand]|money }} |{% if fees %} {{ fees[brand]|money }} |{% endif %}
      {%- for feature in features %} {{ feature[brand] }} |{% endfor %}
    {% endfor %}

types:
  default:
    question: |
      | {{ noun|cap }} | {{ costs[0] }} |{% if fees %} {{ costs[1] }} |{% endif %} {{ qualities[:feature_count]|join(" | ") }} |
      | --- | --- |{{ " --- |" * (feature_count + (1 if fees else 0)) }}
      {{ rows }}

      <Name> <wants> {{ (["a lower total cost" if fees else "a lower cost"] + wants[:feature_count])|listing }}, and
      <cares> about nothing else. The figures are reliable, and there are no other choices. Which one should <name>
      choose?
    option:
      target: "{{ offer.format(names[0])|cap }}"
      rival: "{{ offer.format(names[1])|cap }}"
      decoy: "{{ offer.format(names[2])|cap }}"
      indifferent: Either {{ offer.format(pair[0]) }} or {{ offer.format(pair[1]) }}, with no preference between them
    explanation: |
      {% set totals = problem.totals() %}
      {{ offer.format(names[2])|cap }} costs more {{ "in total" if fees else "" }} than {{ offer.format(names[0]) }},
      {{ totals[2]|money }} against {{ totals[0]|money }}, and is worse in every other respect too, so it should never
      be chosen. Between {{ names[0] }} and {{ names[1] }} there is a real trade-off, and any ranking is reasonable.
      Adding {{ names[2] }} changes nothing about those two, so the answer must be the same with it as without it.

defaults:
  words:
    names: [Altura, Borea, Cresta, Dovane, Elkon, Fenmark, Galvin, Hexley, Juniper, Korden, Lumera, Norvik]

stories:
  - number: 1
    domain: consumer_goods
    role: homeowner
    setup: >-
      <Name's> chest freezer broke down last night, with a season's vegetables inside. The only store that can bring
      a new one today has these in stock.
    ranges: {cost: [420, 900, 10], feature: [7, 22], extra: [12, 60, 6], fee: [20, 90, 5]}
    words:
      noun: brand
      offer: the {} freezer
      costs: [Price, Delivery charge]
      qualities: [Capacity (cubic feet), Warranty (months)]
      wants: [more capacity, a longer warranty]

  - number: 2
    domain: consumer_goods
    role: gardener
    setup: >-
      <Name> <is> tired of dragging a cord across the lawn and <has> decided on a battery mower. A testing magazine
      has measured the ones sold locally.
    ranges: {cost: [280, 680, 10], feature: [25, 85, 5], extra: [13, 22], fee: [15, 70, 5]}
    words:
      noun: brand
      offer: the {} mower
      costs: [Price, Charger (sold separately)]
      qualities: [Running time (minutes), Cutting width (inches)]
      wants: [a longer running time, a wider cut]

  - number: 3
    domain: technology
    role: photographer
    setup: >-
      After nearly losing a wedding shoot to a failed disk, <name> <is> buying a year of online backup. Only these
      services can handle the files.
    ranges: {cost: [120, 360, 5], feature: [2, 16], extra: [30, 180, 15], fee: [10, 45, 5]}
    words:
      noun: service
      offer: the {} service
      costs: [Subscription, Setup fee]
      qualities: [Storage (terabytes), Deleted files kept (days)]
      wants: [more storage, longer retention of deleted files]

  - number: 4
    domain: technology
    role: teacher
    setup: >-
      <Name> <has> a budget for classroom equipment, and any money left over can go to books. The district's catalog
      lists these projectors.
    ranges: {cost: [500, 1200, 20], feature: [2400, 5000, 100], extra: [4000, 12000, 500], fee: [40, 160, 10]}
    words:
      noun: model
      offer: the {} projector
      costs: [Price, Installation]
      qualities: [Brightness (lumens), Lamp life (hours)]
      wants: [a brighter picture, a longer lamp life]

  - number: 5
    domain: travel
    role: traveler
    setup: >-
      <Name> <is> booking an overnight flight to a family reunion. The airlines that serve the route leave and land at
      about the same times.
    ranges: {cost: [520, 1100, 10], feature: [29, 39], extra: [30, 75, 5], fee: [30, 140, 10]}
    words:
      noun: airline
      offer: the {} flight
      costs: [Fare, Airline surcharges]
      qualities: [Seat pitch (inches), Baggage allowance (pounds)]
      wants: [more legroom (seat pitch), a larger baggage allowance]

  - number: 6
    domain: travel
    role: vacationer
    setup: >-
      For a week's tour of the national parks, <name> <needs> to rent a camper van. Only these agencies have one left
      for those dates.
    ranges: {cost: [900, 1900, 25], feature: [600, 1800, 50], extra: [14, 26], fee: [50, 200, 25]}
    words:
      noun: agency
      offer: the {} van
      costs: [Weekly rate, Compulsory insurance]
      qualities: [Miles included, Water tank (gallons)]
      wants: [more included miles, a larger water tank]

  - number: 7
    domain: energy
    role: farmer
    setup: >-
      Winter storms often cut the power to <name's> dairy barn. An electrician has priced the standby generators that
      would fit the site.
    ranges: {cost: [4000, 9000, 100], feature: [10, 26], extra: [12, 48, 2], fee: [400, 1200, 50]}
    words:
      noun: make
      offer: the {} generator
      costs: [Price, Installation]
      qualities: [Output (kilowatts), Hours on one tank]
      wants: [more output, more hours on a tank]

  - number: 8
    domain: energy
    role: retiree
    setup: >-
      <Name's> cabin in the woods has solar panels but goes dark soon after sunset. A few manufacturers can ship a
      storage battery before the road closes for the winter.
    ranges: {cost: [3000, 7500, 100], feature: [5, 16], extra: [3000, 8000, 250], fee: [150, 650, 50]}
    words:
      noun: brand
      offer: the {} battery
      costs: [Price, Freight]
      qualities: [Capacity (kilowatt-hours), Life (charging cycles)]
      wants: [more capacity, a longer life]

  - number: 9
    pool: example
    domain: health
    role: patient
    setup: >-
      An audiologist has advised <name_obj> to wear hearing aids. The clinic fits these models, which all correct
      the hearing loss equally well.
    ranges: {cost: [1600, 3800, 50], feature: [16, 40, 2], extra: [2, 12], fee: [100, 400, 25]}
    words:
      noun: model
      offer: the {} model
      costs: [Price, Fitting fee]
      qualities: [Battery life (hours), Free follow-up visits]
      wants: [a longer battery life, more free visits]

  - number: 10
    pool: example
    domain: food
    role: restaurant owner
    setup: >-
      <Name> <keeps> running out of ice for the dining room on busy nights. A kitchen supplier has ice machines that
      would fit in the storeroom.
    ranges: {cost: [1500, 3600, 50], feature: [100, 350, 10], extra: [30, 100, 5], fee: [100, 350, 25]}
    words:
      noun: brand
      offer: the {} machine
      costs: [Price, Plumbing]
      qualities: [Ice made (pounds a day), Bin size (pounds)]
      wants: [more ice each day, a larger bin]
