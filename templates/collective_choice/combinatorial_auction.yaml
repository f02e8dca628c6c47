# Each story states the rules in its own sentences. `names` are eight bidders. The range `item` is what a bid comes to
# for each item in it, and its ends are multiples of ten steps.
macros:
  bundle(bid): "({{ bid.items|join(',') }})"
  offer(bid): "{{ bundle(bid) }} {{ bid.amount|money }}"

fragments:
  book: |
    | {{ columns|join(" | ") }} |
    | --- | --- |
    {% for bidder, own in rows %}
    | {{ names[bidder] }} | {{ own|each(offer)|join("; ") }} |
    {% endfor %}

defaults:
  words:
    names: [Apex, Boreal, Crest, Dunmore, Evergreen, Fulton, Granite, Horizon]

types:
  default:
    question: "{{ query }}"
    option: "{{ option|places(0)|money }}"
    explanation: |
      Search the sets of bids that don't overlap, dropping a partial set when what is left could not lift it above the
      best so far. The highest total is {{ best|money }}. Then search again without each winner, who pays the most that
      the others could have had, less the bids that they do win:

      {% for bidder, won, without, others in winners %}
      - {{ names[bidder] }} wins {{ won|each(bundle)|listing }}, and pays {{ without|money }} - {{ others|money }} = {{ (without - others)|money }}.
      {% endfor %}

      The payments add up to {{ answer }}.

stories:
  - number: 1
    domain: technology
    setup: |
      A regulator is selling {{ size|word }} numbered licenses for rural wireless service. Carriers submit sealed
      all-or-nothing bids on packages of licenses:

      {% include "book" %}

      The regulator accepts the bids with the greatest total, selling no license twice and perhaps leaving some unsold.
      A carrier can win several of its bids. Payments follow the Vickrey-Clarke-Groves rule: a carrier pays the greatest
      total attainable with all of its bids removed, minus the other carriers' bids that are
      actually accepted.
    ranges: {item: [20000, 26000, 100]}
    words:
      columns: [Carrier, Packages and bids]
      query: How much does the regulator collect, to the nearest dollar?

  - number: 2
    domain: technology
    setup: |
      A podcast network has {{ size|word }} numbered episodes coming up, each with room for one sponsor. An advertiser's
      campaign needs every episode listed for it, and is worth nothing otherwise. The campaigns are independent, so an
      advertiser may run any number of them, and their values add up.

      {% include "book" %}

      The network's software schedules the compatible campaigns of highest combined value, even if an episode goes without
      a sponsor. It then bills each advertiser for the harm done to its rivals: the value that they would get from the
      best schedule in its absence, less the value that they get now.
    ranges: {item: [1000, 1300, 5]}
    words:
      columns: [Advertiser, "Each campaign's episodes and reported value"]
      query: To the nearest dollar, what do the bills add up to?

  - number: 3
    domain: transport
    setup: |
      An airport is leasing {{ size|word }} new runway slots for the summer. An aircraft's daily schedule needs its whole
      set of slots, and the airlines have declared what each possible schedule is worth to them:

      {% include "book" %}

      Slots are awarded so as to maximize the declared worth of the schedules flown. No slot can serve two schedules, slots may
      stay idle, and there is no limit on schedules per airline. Each airline's rent is its Clarke tax, the amount by which
      the other airlines' schedules would be worth more if the slots were awarded afresh without that airline.
    ranges: {item: [16000, 21000, 100]}
    words:
      columns: [Airline, Slot numbers needed and worth of the schedule]
      names: [Aurora, Bluebird, Coastal, Dart, Equator, Falcon, Gull, Highland]
      query: Find the airport's total rent to the nearest dollar.

  - number: 4
    domain: transport
    setup: |
      A railroad's network has {{ size|word }} numbered sections of track free for one freight train each tomorrow night.
      Operators ask for all the sections on a train's route, and name one price for them.

      {% include "book" %}

      Two trains cannot share a section, though one operator may run many trains and a section may go unused. The
      dispatcher approves the set of compatible requests that has the largest sum of prices. An operator is charged the prices of its
      approved trains less a rebate, which equals the fall in that largest sum had the operator made no requests at all.
    ranges: {item: [400, 520, 2]}
    words:
      columns: [Operator, "Sections requested, by number, and price"]
      query: What does the railroad take in after rebates? Answer to the nearest dollar.

  - number: 5
    domain: agriculture
    setup: |
      A land trust rents out {{ size|word }} fields for the season by sealed tender. Because of their crop plans, farmers
      want particular groups of fields, and will not take part of a group.

      {% include "book" %}

      A farmer who tenders for groups with no field in common is willing to take any or all of them, at the sum of the
      amounts. The trust picks the nonoverlapping tenders that add up to the most, and any field left over lies fallow.
      To encourage honest tenders, it sets rents by the VCG mechanism with the Clarke pivot rule, treating each farmer as
      one participant.
    ranges: {item: [4000, 5200, 20]}
    words:
      columns: [Farmer, Field numbers and amounts tendered]
      names: &owners [Alder, Brandt, Castillo, Duval, Eriksen, Farouk, Gupta, Hale]
      query: Rounded to the nearest dollar, how much rent will the trust receive in all?

  - number: 6
    domain: agriculture
    setup: |
      A state forest offers the cutting rights to {{ size|word }} stands of timber. Sawmills need the right mix of species,
      so every offer is for a combination of stands, to be taken whole or refused.

      {% include "book" %}

      The forester chooses offers to make their sum as high as possible, with each stand cut once at most and no cap on
      the offers chosen from one mill. A mill owes the opportunity cost of what it gets. That is the highest sum that
      could be made from its competitors' offers alone, less the sum of their winning offers.
    ranges: {item: [10000, 13000, 50]}
    words:
      columns: [Sawmill, Stand numbers and offers]
      query: Compute the proceeds of the timber sale to the nearest dollar.

  - number: 7
    domain: entertainment
    setup: |
      A concert hall has {{ size|word }} free dates next year, numbered in order. Promoters have proposed series of
      concerts, each of which goes ahead on all of its dates or not at all:

      {% include "book" %}

      The hall holds one concert a night, can stay dark, and is happy to book several series from the same promoter. It
      books the calendar with the top aggregate bid. As in a generalized Vickrey auction, a promoter's fee is the top
      aggregate bid of a calendar that excludes that promoter, reduced by what everyone else bid for their booked series.
    ranges: {item: [2000, 2600, 10]}
    words:
      columns: [Promoter, Dates of each series and bid for it]
      names: *owners
      query: What is the hall's income from these fees, to the nearest dollar?

  - number: 8
    domain: entertainment
    setup: |
      A distributor is licensing {{ size|word }} documentaries, each exclusively. Streaming services want them for themed
      collections, and have quoted a figure for every complete collection that they would buy. A service's figure for two
      or more separate collections is simply the sum.

      {% include "book" %}

      The films are placed where the quoted figures total the most, and some may be held back. Every service keeps, as a
      discount on its successful quotes, its marginal contribution: the gap between this maximum and the maximum when all
      of that service's quotes are struck out.
    ranges: {item: [18000, 24000, 100]}
    words:
      columns: [Service, Catalog numbers of the films and quote]
      query: Once the discounts are taken off, how much is the distributor paid? Give it to the nearest dollar.

  - number: 9
    pool: example
    domain: retail
    setup: |
      A bankrupt department store's fixtures are divided into {{ size|word }} lots. Dealers write down what they would give
      for certain sets of lots, which they want only intact.

      {% include "book" %}

      The liquidator finds the disjoint sets with the biggest written total, whether or not several belong to one dealer,
      and scraps any other lots for nothing. Each dealer then pays the externality imposed, meaning the biggest total that
      the remaining dealers could reach by themselves, less their part of the actual one.
    ranges: {item: [200, 260, 1]}
    words:
      columns: [Dealer, Lot numbers and sums written down]
      names: *owners
      query: How much money does the liquidation raise, to the nearest dollar?

  - number: 10
    pool: example
    domain: energy
    setup: |
      A gas pipeline has spare capacity for one shipment in each of {{ size|word }} delivery windows. Shippers nominate
      indivisible contracts, each covering the windows shown, and may be granted more than one.

      {% include "book" %}

      The pipeline grants the nonconflicting contracts of greatest stated benefit, and need not fill every window. Its
      tariff is the pivotal mechanism, under which a shipper is invoiced for the benefit that the rest lose because it
      takes part, compared with the grant that would be best for them without it.
    ranges: {item: [8000, 10500, 50]}
    words:
      columns: [Shipper, Window numbers and stated benefit of each contract]
      query: State the sum of the invoices to the nearest dollar.
