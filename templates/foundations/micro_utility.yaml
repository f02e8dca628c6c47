# `columns` and `worth` give two benefits and then a drawback.
fragments:
  shortlist: |
    {% for value in values %}
    {{ worth[loop.index0].format(value|abs|money) }}
    {% endfor %}

    | {{ kind|cap }} | {{ columns[:size]|join(" | ") }} | {{ price }} |
    |{{ " --- |" * (size + 2) }}
    {% for candidate in candidates %}
    | {{ names[candidate.label] }} | {{ candidate.amounts|join(" | ") }} | {{ candidate.cost|money }} |
    {% endfor %}

    Nothing else matters. Which {{ kind }} gives the {{ "highest" if highest else "lowest" }} benefit net of all costs?
  working: |
    The net benefits are:

    {% for candidate in candidates %}
    - {{ names[candidate.label] }}:
      {% for value in values %}
      {{ "" if loop.first else "+" if value > 0 else "−" }} {{ candidate.amounts[loop.index0] }} × {{ value|abs|money }}
      {% endfor %}
      − {{ candidate.cost|money }} = {{ (problem.gross(candidate) - candidate.cost)|money }}
    {% endfor %}

    The {{ "highest" if highest else "lowest" }} belongs to {{ answer }}.

types:
  best: &sentences
    question: '{% include "shortlist" %}'
    option: "{{ names[option] }}"
    explanation: '{% include "working" %}'
  worst: *sentences

defaults:
  words: {names: [Ashford, Belmont, Clayton, Dunmore, Elmwood, Fenwick, Granby, Hartley]}
  ranges: {value: [30, 80, 5], benefit: [25, 95], drawback: [2, 12]}

stories:
  - number: 1
    domain: retail
    role: furniture dealer
    setup: <Name> <is> ranking the towns whose trade fairs <he> could attend.
    words:
      kind: fair
      price: Booth fee
      columns: [Chairs sold, Lamps sold, Hours of travel]
      worth:
        - Each chair sold earns a margin of {}.
        - Each lamp earns {}.
        - An hour of travel costs <him> {}.
  - number: 2
    domain: retail
    setup: An online shoe store has tested several advertising agencies for a month each.
    words:
      kind: agency
      price: Fee
      columns: [New customers, Customers won back, Complaints]
      worth:
        - A new customer is worth {} to the store.
        - A former customer won back is worth {}.
        - Each complaint costs {} to settle.
  - number: 3
    domain: agriculture
    role: rancher
    setup: Several meadows are for lease this year, and <name> <has> estimated what each would produce.
    words:
      kind: meadow
      price: Rent
      columns: [Bales of hay, Bales of silage, Fence repairs]
      worth:
        - A bale of hay is worth {} after harvesting costs.
        - A bale of silage is worth {}.
        - Each fence repair costs {}.
  - number: 4
    domain: agriculture
    setup: A cider maker can buy the whole crop of any of several orchards for a lump sum.
    words:
      kind: orchard
      price: Price
      columns: [Crates of apples, Crates of pears, Trips to collect]
      worth:
        - A crate of apples makes cider worth {}.
        - A crate of pears makes cider worth {}.
        - Every trip to collect fruit costs {}.
  - number: 5
    domain: public_policy
    role: city analyst
    setup: <Name> <is> appraising proposals to retime the traffic lights at several intersections. All figures are monthly.
    words:
      kind: intersection
      price: Cost
      columns: [Truck hours saved, Bus hours saved, Noise complaints]
      worth:
        - The city values an hour of truck time at {}.
        - It values an hour of bus time at {}.
        - It counts each noise complaint as a cost of {}.
  - number: 6
    domain: public_policy
    setup: A county is reviewing the weekly stops made by its mobile health clinic.
    words:
      kind: stop
      price: Running cost
      columns: [Vaccinations, Checkups, Hours on the road]
      worth:
        - Its guidelines put the benefit of a vaccination at {}.
        - A checkup counts for {}.
        - Each hour on the road adds {} to the running cost shown.
  - number: 7
    domain: technology
    role: software manager
    setup: <Name> <has> tried out coding tools from several vendors and recorded their effects over a quarter.
    words:
      kind: vendor
      price: License fee
      columns: [Coding hours saved, Testing hours saved, False alarms]
      worth:
        - An hour of coding saved is worth {}.
        - An hour of testing saved is worth {}.
        - A false alarm wastes {}.
  - number: 8
    domain: technology
    setup: A repair firm is looking over lots of used electronics from several liquidators.
    words:
      kind: liquidator
      price: Asking price
      columns: [Phones, Tablets, Dead batteries]
      worth:
        - It can resell a phone for {}.
        - A tablet fetches {}.
        - Disposing of a dead battery costs {}.
  - number: 9
    pool: example
    domain: travel
    role: tour operator
    setup: <Name> <is> comparing villages as destinations for a season of day trips.
    words:
      kind: village
      price: Transport cost
      columns: [Adult tickets, Student tickets, Permits needed]
      worth: ["An adult ticket brings in {}.", "A student ticket brings in {}.", "Each permit costs {}."]
  - number: 10
    pool: example
    domain: education
    setup: A language school is weighing several buildings for its weekend classes.
    words:
      kind: building
      price: Rent
      columns: [Beginners, Advanced students, Cleaning visits]
      worth: ["Each beginner pays {}.", "Each advanced student pays {}.", "A cleaning visit costs {}."]
