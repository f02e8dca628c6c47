# `offer` turns a name into a phrase. Every lottery's mean is near `mean`, whose step is that of the prizes.
types:
  default:
    question: |
      {% set x, y = offer.format(first), offer.format(second) %}
      {{ lottery_list(names, lotteries, offer, pays) }}

      Only the money matters to <name_obj>, and how much risk to bear is a matter of taste. What should <name>
      say if asked to compare {{ x }} with {{ y }}?
    option:
      prefers_first: That <he> strictly <prefers> {{ x }} to {{ y }}
      prefers_second: That <he> strictly <prefers> {{ y }} to {{ x }}
      indifferent: That <he> <is> indifferent between {{ x }} and {{ y }}
      cannot_decide: That <he> cannot decide how {{ x }} and {{ y }} compare
    explanation: |
      {% set bold = 0 if lotteries[0][0][0] > lotteries[1][0][0] else 1 %}
      No lottery here is first-order stochastically dominant over another. For example,
      {{ offer.format(names[bold]) }} has a larger top prize than
      {{ offer.format(names[1 - bold]) }}, {{ lotteries[bold][0][0]|money }} against
      {{ lotteries[1 - bold][0][0]|money }}, but
      {% if level == 1 %}
      a smaller chance of paying it, {{ lotteries[bold][0][1] }}% against {{ lotteries[1 - bold][0][1] }}%.
      {% else %}
      a lower worst case, {{ lotteries[bold][-1][0]|money }} against {{ lotteries[1 - bold][-1][0]|money }}.
      {% endif %}
      So either strict preference is reasonable, and so is indifference. Completeness requires one of those three for
      every pair, and rules out only leaving a pair unranked.

defaults:
  words:
    pays: pays
    names: [Ainsley, Bexley, Calloway, Denholm, Elwood, Fairlie, Granby, Hollis, Kirkby, Lowell, Mercer, Prescott]

stories:
  - number: 1
    domain: agriculture
    role: grower
    setup: >-
      <Name> <has> room for one variety of melon in a spare field. The extension service has tested several and
      estimated the season's profit from each, which depends on the weather.
    ranges: {mean: [5000, 14000, 50]}
    words: {offer: "the {} variety", pays: earns}

  - number: 2
    domain: agriculture
    role: rancher
    setup: >-
      <Name> can take a prize bull to just one show this fall. A breeders' association covers the costs, and has
      estimated what each show might bring in prizes and breeding fees.
    ranges: {mean: [2500, 6000, 25]}
    words:
      offer: "the {} show"
      pays: brings

  - number: 3
    domain: finance
    role: investor
    setup: >-
      <Name> <has> inherited a stake in a partnership that is being wound up, and may take over one of its remaining
      ventures. The auditors have estimated what each venture might return.
    ranges: {mean: [10000, 40000, 100]}
    words: {offer: "the {} venture", pays: returns}

  - number: 4
    domain: finance
    role: saver
    setup: >-
      A credit union offers savings accounts that pay a market-linked return after a year, in place of fixed interest.
      <Name> will open one of them. Every account guarantees the deposit, and the amounts below come on top of it.
    ranges: {mean: [500, 1500, 5]}
    words: {offer: "the {} account"}

  - number: 5
    domain: entertainment
    role: screenwriter
    setup: >-
      Several studios want to film <name's> script. Each offers a share of the film's profits in place of a flat fee,
      and an agent has estimated what each contract might pay.
    ranges: {mean: [30000, 80000, 250]}
    words: {offer: "the {} contract"}

  - number: 6
    domain: entertainment
    role: musician
    setup: >-
      <Name> <has> been invited to play at several outdoor festivals that fall on the same weekend. Performers get their
      expenses and a share of any surplus, which varies with the turnout.
    ranges: {mean: [1000, 4000, 10]}
    words: {offer: "the {} festival"}

  - number: 7
    domain: energy
    role: landowner
    setup: >-
      <Name> <owns> a pasture with space for just one geothermal test well, and several developers have sent proposals.
      Each would drill to a different depth and make a single payment that depends on what the well finds.
    ranges: {mean: [12000, 36000, 100]}
    words: {offer: "the {} proposal"}

  - number: 8
    domain: energy
    role: baker
    setup: >-
      <Name> <runs> a bread shop and can earn a rebate by switching off its ovens when the power grid is strained. The
      programs on offer all ask for the same cutbacks, but tie the year's rebate to wholesale power prices in different
      ways.
    ranges: {mean: [600, 2000, 5]}
    words: {offer: "the {} program"}

  - number: 9
    pool: example
    domain: sports
    role: golfer
    setup: >-
      With one week left in the season, <name> can enter a single tournament. Entry and travel are free, and a
      coach has estimated the prize money from each.
    ranges: {mean: [3000, 9000, 25]}
    words: {offer: "the {} Open"}

  - number: 10
    pool: example
    domain: food
    role: cook
    setup: >-
      The town assigns each food truck one spot for the holiday weekend, and <name's> truck has first pick. Past years show
      what profit each spot may bring, depending on the crowds and the weather.
    ranges: {mean: [1200, 3500, 10]}
    words: {offer: "the {} Square spot", pays: brings}
