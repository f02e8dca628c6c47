# `columns` and `worth` give two benefits and then a drawback. `ask` takes "highest" or "lowest".
# The `price` uses up most of the benefit, so it must be something that would.
include: [../_names.yaml]

macros:
  candidate_rows(candidates, names): |
    {% filter trim %}
    {% for label, amounts, cost in candidates %}
    | {{ names[label] }} | {{ amounts|join(" | ") }} | {{ cost|money }} |
    {% endfor %}
    {% endfilter %}

fragments:
  shortlist: |
    {% for value, sentence in zip(values, worth) %} {{ sentence.format(value|abs|money) }}{% endfor %}

    | {{ kind|cap }} | {{ columns[:size]|join(" | ") }} | {{ price }} |
    |{{ " --- |" * (size + 2) }}
    {{ candidate_rows(candidates, names) }}

    {{ ask.format("highest" if highest else "lowest") }}
  working: |
    The net benefits are:

    {% for candidate in candidates %}
    - {{ names[candidate.label] }}:
      {% for value in values %}
      {{ "" if loop.first else "+" if value > 0 else "−" }} {{ candidate.amounts[loop.index0] }} × {{ value|abs|money }}
      {% endfor %}
      − {{ candidate.cost|money }} = {{ (problem.gross[loop.index0] - candidate.cost)|money }}
    {% endfor %}

    The {{ "highest" if highest else "lowest" }} belongs to {{ answer }}.

types:
  best: &sentences
    question: '{% include "shortlist" %}'
    option: "{{ names[option] }}"
    free:
      shape: the name of one {{ kind }}
      answers:
        - "{{ names[option] }}"
        - "{{ own_words(names[option], names) }}"
        - "{{ kind }} {{ names[option] }}"
        - "{{ names[option] }} {{ kind }}"
    explanation: '{% include "working" %}'
  worst: *sentences

defaults:
  words: {names: [Ashford, Belmont, Clayton, Dunmore, Elmwood, Fenwick, Granby, Hartley]}
  ranges: {value: [30, 80, 5], benefit: [25, 95], drawback: [2, 12]}

stories:
  - number: 1
    domain: retail
    role: furniture dealer
    setup: >-
      <Name> <sells> home furnishings at several trade fairs and <is> deciding which of them to keep on next year's calendar. The table
      shows this year's results in each town.
    words:
      kind: fair
      price: Cost of goods and booth
      columns: [Stools sold, Lamps sold, Hours of travel]
      worth:
        - A stool sells for {}.
        - A lamp sells for {}.
        - Each hour of travel adds {} to the costs.
      ask: Counting only these figures, which fair made the {} profit?
  - number: 2
    domain: retail
    setup: >-
      An online shoe store has tested several advertising agencies for a month each. It now wants to rank them by the
      value that each brought in, less its costs.
    words:
      kind: agency
      price: Fee
      columns: [New customers, Customers won back, Complaints]
      worth:
        - A new customer is worth {} to the store.
        - A former customer won back is worth {}.
        - Each complaint costs {} to settle.
      names: [Brightside, Cobalt, Foxglove, Juniper, Lantern, Mosaic, Redwood, Tandem]
      ask: On these figures alone, which agency had the {} net value?
  - number: 3
    domain: agriculture
    role: rancher
    setup: >-
      <Name> <raises> cattle and <has> estimated how much winter feed each of several meadows would produce. The
      meadows are all for lease this year and differ only as shown.
    words:
      kind: meadow
      price: Cost of rent and harvesting
      columns: [Bales of hay, Bales of silage, Fence repairs]
      worth:
        - A round bale of hay is worth {}.
        - A bale of silage is worth {}.
        - Each fence repair costs {}.
      names: [Aspen Flat, Beaver Creek, Clover Hill, Dry Fork, Elk Hollow, Fox Run, Goose Pond, High Bench]
      ask: Which meadow would give the {} return after all costs?
  - number: 4
    domain: agriculture
    setup: >-
      A cider maker can buy the whole crop of any of several orchards for a lump sum. Pressing and bottling are
      already allowed for in the values below.
    words:
      kind: orchard
      price: Price
      columns: [Crates of apples, Crates of pears, Trips to collect]
      worth:
        - A crate of apples makes cider worth {}.
        - A crate of pears makes cider worth {}.
        - Every trip to collect fruit costs {}.
      names: [Amberley, Brookside, Cold Spring, Deer Hill, Evergreen, Fairmount, Greenacre, Hilltop]
      ask: With no other costs to consider, which orchard's crop would bring the {} profit?
  - number: 5
    domain: public_policy
    role: consultant
    setup: >-
      <Name> <is> advising a city on proposals to offer swimming courses at several of its pools. The table gives the
      expected enrollment and costs at each pool.
    words:
      kind: pool
      price: Staff cost
      columns: [Children taught, Adults taught, Extra cleanings]
      worth:
        - The city puts the benefit of teaching a child at {}.
        - It puts the benefit of teaching an adult at {}.
        - Each extra cleaning of a pool costs {}.
      names: [Ash Street, Bay Road, Cedar Avenue, Dock Street, Elm Avenue, Fort Road, Grove Street, Hill Road]
      ask: On these figures alone, at which pool would the courses have the {} net benefit?
  - number: 6
    domain: public_policy
    setup: >-
      A county is reviewing the stops made by its mobile health clinic. It scores each by the benefit of a month's
      services there, less the full cost of providing them.
    words:
      kind: stop
      price: Running cost
      columns: [Vaccinations, Checkups, Hours on the road]
      worth:
        - Its guidelines put the benefit of a vaccination at {}.
        - A checkup counts for {}.
        - Each hour on the road costs {}, on top of the running cost shown.
      ask: Which stop has the {} score?
  - number: 7
    domain: technology
    role: engineering manager
    setup: >-
      <Name> <has> tried out coding tools from several vendors and recorded all of their effects over a quarter. The
      finance department wants the tools ranked in dollars.
    words:
      kind: vendor
      price: License fee
      columns: [Coding hours saved, Testing hours saved, False alarms]
      worth:
        - An hour of coding saved is worth {}.
        - An hour of testing saved is worth {}.
        - Each false alarm costs {} in wasted time.
      names: [Bitwise, Codeleaf, Devlane, Forgekit, Lintwell, Nimbus, Patchwork, Stackline]
      ask: Which vendor's tool had the {} net benefit?
  - number: 8
    domain: technology
    setup: >-
      Each of several liquidators has one lot of used electronics for sale. A repair firm has inspected the lots and knows
      that it could sell every device in them.
    words:
      kind: liquidator
      price: Asking price
      columns: [Phones, Tablets, Boxes of dead batteries]
      worth:
        - A phone can be resold for {}, net of repair costs.
        - For a tablet, the figure is {}.
        - Disposing of a box of dead batteries costs {}.
      names: [Apex Surplus, Bolt Resale, Crown Assets, Delta Trading, Echo Salvage, Finch Supply, Gateway Lots, Hub Traders]
      ask: If there are no other costs, which liquidator's lot would yield the {} profit?
  - number: 9
    pool: example
    domain: travel
    role: tour operator
    setup: >-
      <Name> <is> comparing villages as destinations for a season of day trips. The table gives the expected sales and
      all of the costs.
    words:
      kind: village
      price: Transport cost
      columns: [Walking tour tickets, Boat tour tickets, Permits needed]
      worth:
        - A ticket for the walking tour brings in {}.
        - One for the boat tour brings in {}.
        - Each permit costs {}.
      ask: Which village promises the {} profit?
  - number: 10
    pool: example
    domain: education
    setup: >-
      A language school is weighing several buildings for a one-day workshop. Enrollment would depend on the location,
      but the teachers are salaried and cost the same anywhere.
    words:
      kind: building
      price: Rent
      columns: [Beginners, Advanced students, Cleaning visits]
      worth: ["Each beginner pays {}.", "Each advanced student pays {}.", "A cleaning visit costs {}."]
      names: [Alder House, Baker Hall, Corn Exchange, Drake Center, Eaton House, Foster Hall, Grange Hall, Hope Center]
      ask: In which building would the workshop make the {} profit?
