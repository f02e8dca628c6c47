# `relief` lifts the limit on one of the `supplies` in the second of the `periods`, and appears only if that is asked about.
macros:
  resource_rows(resources, names): |
    {% filter trim %}
    {% for first, second, limit in resources %}
    | {{ names[loop.index0]|cap }} | {{ first }} | {{ second }} | {{ limit }} |
    {% endfor %}
    {% endfilter %}
  project_rows(projects, names): |
    {% filter trim %}
    {% for cost, payoff in projects %}
    | {{ names[loop.index0]|cap }} | {{ cost|money }} | {{ payoff|money }} |
    {% endfor %}
    {% endfilter %}
  # x hours of labor and y tons of steel
  inputs_used(inputs, count): "{{ range(count)|each(input_used, inputs)|listing }}"
  input_used(input, inputs): '{{ "xyz"[input] }} {{ inputs[input] }}'
  # x^0.3 × y^0.6
  power_product(tenths): >
    {% for input, power in zip("xyz", tenths) %}{{ "" if loop.first else " × " }}{{ input }}^{{ Fraction(power, 10) }}{% endfor %}
  # Each tariff is a clause with a slot for its price.
  unit_costs(prices, tariffs): "{{ range(prices|length)|each(input_cost, prices, tariffs)|listing }}"
  input_cost(input, prices, tariffs): "{{ tariffs[input].format(prices[input]|money) }}"
  project_name(place): "{{ names[place] }}"

types:
  linear:
    question: |
      {{ profits.format(margins[0]|money, margins[1]|money) }}

      | Resource | Per {{ unit }} of {{ products[0] }} | Per {{ unit }} of {{ products[1] }} | Monthly limit |
      | --- | --- | --- | --- |
      {{ resource_rows(resources, supplies) }}

      {{ "" if limited else relief.format(supplies[seasonal]) }}

      How many {{ units }} of {{ products[asked] }} should be made in {{ periods[0 if limited else 1] }} to maximize profit?
    option: "{{ option }}"
    explanation: |
      {{ "" if limited else "The limit on " ~ supplies[seasonal] ~ " does not apply." }} Let x and y be the
      {{ units }} of {{ products|listing }}. Profit is highest at the corner of the feasible region where
      {% for row in problem.in_force() if row.first * plan[0] + row.second * plan[1] == row.limit %}
      {{ row.first if row.first > 1 else "" }}x + {{ row.second if row.second > 1 else "" }}y = {{ row.limit }}{{ "," if loop.last else " and" }}
      {% endfor %}
      since the ratio of the profits, {{ margins[0] }} to {{ margins[1] }}, lies between these two constraints' ratios
      and no other limit is broken there. That gives x = {{ plan[0] }} and y = {{ plan[1] }}, so the answer is {{ answer }}.
  cobb_douglas: &cobb_douglas
    question: |
      With {{ inputs_used(inputs, prices|length) }}, {{ output }} is proportional to {{ power_product(tenths) }}.
      {{ unit_costs(prices, tariffs)|cap }}. {{ funds.format(budget|money) }}
      {{ overhead.format(fee|money) if type == "cobb_douglas_with_fee" else "" }}
      {{ shortage.format(cap) if cap else "" }} {{ divisible }}

      To three significant figures, how many {{ inputs[asked] }} should be used to maximize {{ output }}?
    option: "{{ option|sig }}"
    explanation: |
      {% set binds = cap and plan[2] == cap %}
      {% set total = Fraction((tenths[:2] if binds else tenths)|sum, 10) %}
      {% set spendable = budget - fee if type == "cobb_douglas_with_fee" else budget %}
      {% set funds = spendable - cap * prices[2] if binds else spendable %}
      {% if spendable < budget %}The fee leaves {{ spendable|money }} for the inputs.{% endif %}
      At the optimum, spending on the inputs is in proportion to their exponents.
      {% if cap %}
      That would mean about {{ Fraction(spendable * tenths[2], tenths|sum * prices[2])|sig(4) }} {{ inputs[2] }}, so the cap
      {% if binds %}binds: buy {{ cap }}, which leaves {{ funds|money }} for the other two inputs.{% else %}does not bind.{% endif %}
      {% endif %}
      The number of {{ inputs[asked] }} is ({{ Fraction(tenths[asked], 10) }}/{{ total }}) × {{ funds|money }} ÷
      {{ prices[asked]|money }}, or {{ answer }} to three significant figures.
  whole_number:
    question: |
      | {{ columns|join(" | ") }} |
      | --- | --- | --- |
      {{ project_rows(projects, names) }}

      {{ terms.format(budget|money) }}

      {{ ask }}
    option: "{{ option|money }}"
    explanation: |
      Nothing can be done in part, so ranking by payoff per dollar can mislead. Compare the combinations that cost at
      most {{ budget|money }}. None does better than {{ chosen|each(project_name)|listing }}, at a total cost of {{ spent|money }}.
      The payoff is {% for place in chosen if chosen|length > 1 %}{{ projects[place][1]|money }} {{ "=" if loop.last else "+" }} {% endfor %}
      {{ answer }}.
  cobb_douglas_with_fee: *cobb_douglas

added_stories: {types: [linear, cobb_douglas, whole_number], levels: [1, 2, 3]}

defaults:
  words: {overhead: "A fixed fee of {} must be paid out of this sum."}
  ranges: {margin: [15, 60, 5], price: [20, 90], budget: [6000, 30000, 100], dollar_unit: [1000, 1000]}

stories:
  - number: 1
    domain: industry
    types: [linear]
    role: manager
    setup: >-
      <Name> <plans> production at a textile mill, where denim and canvas compete for time on the same machines.
    words:
      unit: roll
      units: rolls
      products: [denim, canvas]
      supplies: [spinning hours, weaving hours, dyeing hours, finishing hours, inspection hours]
      periods: [March, April]
      profits: >-
        The mill clears {} on a roll of denim and {} on a roll of canvas. It can sell all that it weaves, partial
        rolls included.
      relief: >-
        In April a sister mill will provide as many extra {} as needed, at no extra cost. The other limits will
        stay the same.
  - number: 2
    domain: industry
    types: [cobb_douglas, cobb_douglas_with_fee]
    setup: >-
      A quarry wants to produce as much crushed stone this month as its budget allows. It hires its crews and
      equipment by the hour.
    words:
      inputs: [hours of labor, hours of drilling, hours of hauling]
      output: the output of stone
      funds: The quarry has {} to spend.
      overhead: A blasting permit, which costs {}, must be paid for out of this sum.
      tariffs: ["labor costs {} an hour", "drilling {} an hour", "hauling {} an hour"]
      shortage: Trucks are available for at most {} hours of hauling.
      divisible: "All hiring is charged pro rata for part of an hour."
  - number: 3
    domain: food
    types: [linear]
    setup: >-
      A creamery makes two cheeses, and its owners are deciding how to divide their capacity. A wholesaler will take
      whatever they make, even part of a batch.
    words:
      unit: batch
      units: batches
      products: [cheddar, gouda]
      supplies: [vat hours, press hours, brining hours, cellar shelves, packing hours]
      periods: [February, June]
      profits: The profit on a batch is {} for cheddar and {} for gouda.
      relief: >-
        By June, after an expansion, the creamery will have more {} than it could use. The other limits will be
        unchanged.
  - number: 4
    domain: food
    types: [cobb_douglas, cobb_douglas_with_fee]
    role: caterer
    setup: >-
      <Name> <has> been asked to supply a food bank with as much bread as a donation will pay for. A wholesaler is
      providing the ingredients for free, and the baking will be done in a shared kitchen that rents out its equipment
      by the hour.
    words:
      inputs: [hours of bakers' time, hours of oven time, hours of mixer time]
      output: the number of loaves
      funds: "The donation is {}."
      overhead: That sum must also cover the kitchen's flat membership fee of {}.
      tariffs: ["bakers are paid {} an hour", "the oven rents for {} an hour", "the mixer rents for {} an hour"]
      shortage: The mixer can be booked for at most {} hours.
      divisible: "Time can be booked in fractions of an hour."
    ranges: {price: [18, 45], budget: [3000, 12000, 100]}
  - number: 5
    domain: agriculture
    types: [linear]
    role: feed miller
    setup: >-
      <Name> <blends> two kinds of animal feed. Only the scarce resources are listed below. Local farms will buy any
      quantity of either feed, including fractions of a ton.
    words:
      unit: ton
      units: tons
      products: [poultry feed, cattle feed]
      supplies: [sacks of soy meal, sacks of barley, sacks of corn, sacks of bran, mixing hours]
      periods: [January, September]
      profits: Poultry feed earns a profit of {} a ton, and cattle feed {} a ton.
      relief: >-
        In September a neighboring mill can provide any number of extra {} at the usual cost. The other limits will
        stay the same.
  - number: 6
    domain: agriculture
    types: [cobb_douglas, cobb_douglas_with_fee]
    setup: >-
      A vineyard's owners want the largest harvest that they can afford. An agronomist has estimated how the vines
      respond to what is put into them.
    words:
      inputs: [bags of fertilizer, hours of pruning, loads of water]
      output: the harvest
      funds: "The owners can spend at most {} this season."
      overhead: Out of this they must first pay the agronomist's fee of {}.
      tariffs: ["a bag of fertilizer costs {}", "an hour of pruning {}", "a load of water {}"]
      shortage: Drought rules allow at most {} loads of water.
      divisible: "Each input can be bought in fractional amounts."
    ranges: {price: [20, 60]}
  - number: 7
    domain: technology
    types: [linear]
    setup: A cable maker supplies data centers with two products that pass through the same workshops.
    words:
      unit: reel
      units: reels
      products: [copper cable, fiber cable]
      supplies: [drawing hours, coating hours, testing hours, winding hours, drums of resin]
      periods: [October, November]
      profits: >-
        A reel of copper cable adds {} to profit, and a reel of fiber cable adds {}. There are buyers for any length,
        so output need not be in whole reels.
      relief: >-
        In November a subcontractor can provide any number of extra {} at the usual cost. The other limits will stay
        the same.
  - number: 8
    domain: technology
    types: [cobb_douglas, cobb_douglas_with_fee]
    role: hydrologist
    setup: >-
      <Name> <heads> a project to map flood risk from aerial images and <is> deciding how to spend the project's grant.
    words:
      inputs: [hours of analysts' time, hours of computing, hours of drone flights]
      output: the area mapped
      funds: "The grant is worth {}."
      overhead: The university keeps {} of it as a fixed charge for overhead.
      tariffs: ["analysts bill {} an hour", "computing costs {} an hour", "drone flights cost {} an hour"]
      shortage: The flight permit covers at most {} hours.
      divisible: "Part of an hour is billed in proportion."
  - number: 9
    pool: example
    domain: housing
    types: [linear]
    role: timber merchant
    setup: >-
      <Name> <runs> a sawmill that supplies home builders with two kinds of board. Demand is strong enough to take all
      that the mill can cut.
    words:
      unit: pallet
      units: pallets
      products: [flooring, siding]
      supplies: [grading hours, sawing hours, kiln hours, planing hours, cans of sealant]
      periods: [May, July]
      profits: >-
        Flooring brings a profit of {} a pallet and siding {} a pallet, and partial pallets earn in proportion.
      relief: >-
        From July the mill can get any number of extra {} at the usual cost. The other limits will stay the same.
  - number: 10
    pool: example
    domain: politics
    types: [cobb_douglas, cobb_douglas_with_fee]
    setup: A campaign for a ballot measure has one week left and wants to reach as many voters as it can.
    words:
      inputs: [hours of canvassing, minutes of radio time, boxes of leaflets]
      output: the campaign's reach
      funds: The campaign has {} in the bank.
      overhead: Of this, {} must go to rent that is due on its office.
      tariffs: ["canvassers cost {} an hour", "radio time {} a minute", "leaflets {} a box"]
      shortage: The printer can supply no more than {} boxes.
      divisible: "The amounts need not be whole numbers."
  - number: 11
    domain: industry
    types: [whole_number]
    role: plant manager
    setup: >-
      <Name> <has> a list of upgrades that would cut a glassworks' energy bills. Each would save the amount shown over
      its life, whichever others are made.
    words:
      columns: [Upgrade, Cost, Energy savings]
      names:
        - relining the furnace
        - replacing the compressor
        - insulating the roof
        - fitting LED lighting
        - replacing the cooling fans
        - adding a heat exchanger
        - rewinding the conveyor motors
        - overhauling the pumps
      terms: Head office has allowed at most {} for the work. An upgrade is made once and in full, or not at all.
      ask: What is the largest total of energy savings, before deducting costs, that this allowance can buy?
  - number: 12
    domain: food
    types: [whole_number]
    setup: >-
      A restaurant group is considering one-time renovations at several of its locations. The sites are far enough apart
      that work at one has no effect on the others.
    words:
      columns: [Location, Cost of renovation, Added sales over five years]
      names: [Harbor Street, Old Town, Mill Road, Union Square, Riverside, Park Avenue, College Hill, Westgate]
      terms: The group can spend up to {}, and a partial renovation adds nothing.
      ask: What is the most that the group can add to its sales over the five years?
  - number: 13
    domain: agriculture
    types: [whole_number]
    role: farm manager
    setup: >-
      <Name> <is> responsible for an estate where several fields flood every spring. A surveyor has priced the drainage of each
      field and valued the extra crops that it would grow over the life of the drains.
    words:
      columns: [Field, Cost of drainage, Lifetime value of extra crops]
      names:
        - Long Acre
        - Brook Field
        - Church Piece
        - Far Meadow
        - Oak Close
        - Home Field
        - Mill Pasture
        - South Bottom
      terms: >-
        A grant will cover up to {} of work in all, and there is no other money. Each field must be drained completely
        or left alone, and draining one does not help another.
      ask: What is the greatest total value of extra crops that the grant can bring?
    ranges: {dollar_unit: [500, 500]}
  - number: 14
    domain: technology
    types: [whole_number]
    setup: >-
      A software company is choosing which features to build for its next release. Its sales team has estimated the
      revenue that each would bring, and these amounts simply add up.
    words:
      columns: [Feature, Development cost, New revenue]
      names:
        - offline mode
        - single sign-on
        - audit logs
        - custom reports
        - calendar sync
        - bulk import
        - team chat
        - voice search
      terms: Development spending cannot exceed {}. Each feature is either built in full or dropped.
      ask: What is the most new revenue that the release can bring?
  - number: 15
    pool: example
    domain: public_policy
    types: [whole_number]
    setup: >-
      A county has asked its engineers to appraise repairs to its footbridges. The benefit of each repair is the same
      whichever others are carried out.
    words:
      columns: [Bridge, Cost of repair, Benefit to residents]
      names:
        - Alder Creek
        - Beacon Park
        - Cedar Falls
        - Deer Run
        - Elm Street
        - Fox Hollow
        - Grant School
        - Heron Marsh
      terms: The repair budget is {} and cannot be exceeded. A bridge is either fully repaired or stays closed.
      ask: What is the largest total benefit, before deducting costs, that the county can obtain?
