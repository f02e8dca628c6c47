# `floor` is roughly the least value that the function takes on its interval, in dollars.
fragments:
  problem: |
    {{ model.format(formula) }} {{ limits.format(low|number, high|number) }} Within this range, both ends included, x can
    be any real number.

    What value of x {{ "maximizes" if maximize else "minimizes" }} {{ objective }}?
  working: |
    The derivative is {{ slope }}, which is zero at x = {{ stationary|join(" and x = ") }}. The optimum lies at a
    stationary point or at an end of the range, so compare the values there:

    {% for x, value in candidates.items() %}
    - At x = {{ x }}: {{ value|money }}
    {% endfor %}

    The {{ "highest" if maximize else "lowest" }} of these is at x = {{ answer }}.

types:
  maximize: &sentences
    question: '{% include "problem" %}'
    option: "{{ option }}"
    explanation: '{% include "working" %}'
  minimize: *sentences

defaults:
  ranges: {floor: [500, 4000, 10]}

stories:
  - number: 1
    domain: agriculture
    types: [maximize]
    role: farmer
    setup: >-
      <Name> <is> thinking of turning part of <his> land over to garlic. A larger plot earns better terms from
      wholesalers, but it also takes land from other crops.
    words:
      model: An adviser estimates that with x acres of garlic, the season's profit in dollars will be {}.
      limits: The crop rotation calls for at least {} and at most {} acres.
      objective: the season's profit
  - number: 2
    domain: agriculture
    types: [minimize]
    role: dairy manager
    setup: >-
      A large dairy herd can be fed on home-grown silage or on bought hay. <Name> <has> to settle next month's
      order of hay, which affects labor and storage costs as well as the feed bill.
    words:
      model: If <he> <orders> x tons, these costs come to {} dollars in all.
      limits: The merchant will deliver anything from {} to {} tons.
      objective: the total cost
  - number: 3
    domain: energy
    types: [maximize]
    setup: >-
      A small hydroelectric station sells into a regional market. Its turbines work better at some loads than at
      others, and water released today cannot be used tomorrow.
    words:
      model: Generating x megawatt-hours today brings a net return, in dollars, of {}.
      limits: The river authority requires the day's output to lie between {} and {} megawatt-hours.
      objective: the net return
  - number: 4
    domain: energy
    types: [minimize]
    role: plant operator
    setup: <Name> <runs> a district heating plant that burns a mix of natural gas and wood chips.
    words:
      model: A curve fitted to past accounts puts the weekly running cost at {} dollars when x tons of chips are burned.
      limits: The boiler must take between {} and {} tons a week.
      objective: the weekly running cost
  - number: 5
    domain: industry
    types: [maximize]
    role: production planner
    setup: >-
      A paint factory can run a specialty resin alongside its usual lines. <Name> <decides> how large the next batch
      will be.
    words:
      model: The accounting office's formula for the profit on a batch of x barrels is {} dollars.
      limits: The reactor handles batches of {} to {} barrels.
      objective: the profit on the batch
  - number: 6
    domain: industry
    types: [minimize]
    setup: >-
      A foundry melts scrap together with new iron. Scrap is cheaper to buy, but sorting it and correcting the melt
      take time and money.
    words:
      model: With x tons of scrap in the day's charge, the cost of melting is {} dollars.
      limits: Quality rules and a supply contract keep the scrap between {} and {} tons.
      objective: the cost of melting
  - number: 7
    domain: transport
    types: [maximize]
    role: barge owner
    setup: >-
      <Name> <has> spare room on the next trip downriver and can fill it with gravel. Extra cargo earns freight
      charges, but changes the barge's fuel use and its lock fees.
    words:
      model: Taking x tons of gravel leaves <him> with earnings of {} dollars for the trip.
      limits: The quarry will ship no less than {} and no more than {} tons.
      objective: the earnings from the trip
  - number: 8
    domain: transport
    types: [minimize]
    role: fleet manager
    setup: >-
      At a bus depot, preventive maintenance is expensive, and so are breakdowns. <Name> <sets> the workshop's
      schedule for the coming month.
    words:
      model: The depot's planning model gives a combined cost of {} dollars for x hours of preventive work.
      limits: The mechanics' agreement allows from {} to {} hours of such work.
      objective: the combined cost
  - number: 9
    pool: example
    domain: entertainment
    types: [maximize]
    role: concert promoter
    setup: <Name> <is> buying radio time to advertise a summer festival.
    words:
      model: Market research suggests that x minutes on the air will result in a profit of {} dollars.
      limits: The station sells packages of {} to {} minutes.
      objective: the festival's profit
  - number: 10
    pool: example
    domain: environment
    types: [minimize]
    setup: A town treats its wastewater with lime and pays a fee for whatever pollution remains.
    words:
      model: Using x tons of lime a month makes treatment and fees together cost {} dollars.
      limits: Its permit allows between {} and {} tons a month.
      objective: the town's monthly cost
