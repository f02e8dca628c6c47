include: [../matrix_games/_players.yaml]

fragments:
  game: |
    {% include "names" %}
    The two sides choose at the same time every {{ period }}, forever.
    Each {{ period }}'s payoffs are {{ unit }}.

    {{ g.payoffs() }}
    {% if randomized %}
    A player's minmax value is the lowest expected payoff per {{ period }} to which the other side can hold that player.
    The punishing side may randomize over its actions. The punished player knows the probabilities, but not the
    action drawn, and responds as well as possible.
    {% else %}
    A player's minmax value is the lowest payoff per {{ period }} to which the other side can hold that player. The
    punishing side must pick one action and may not randomize. The punished player knows that action and responds
    as well as possible.
    {% endif %}
  mix: >-
    {% for action, chance in mix %}{{ g.action(mixer, action) }} with probability {{ chance|fraction }}
    {{- "" if loop.last else " and " }}{% endfor %}
  working: |
    {% include "names" %}
    {% for victim, floor, details in findings %}
    {% if randomized %}
    {% set mixer, mix = 1 - victim, details[0] %}
    If {{ g.who(mixer, "plays") }} {% include "mix" %}, no action gives {{ g.whom(victim) }} more than {{ floor }} on
    average.
    {% set mixer, mix = victim, details[1] %}
    No punishment is harsher, since playing {% include "mix" %} guarantees {{ g.whom(victim) }} that much.
    {% else %}
    The most that {{ g.who(victim) }} can get is
    {% for best in details %}
    {{ best }} against {{ g.action(1 - victim, loop.index0) }}
    {{- "." if loop.last else " and" if loop.revindex == 2 else "," }}
    {% endfor %}
    The punishing side picks the lowest of these.
    {% endif %}
    So {{ g.whose(victim) }} minmax value is {{ floor }}.

    {% endfor %}

types:
  minmax:
    question: |
      {% include "game" %}
      What is {{ g.whose(player) }} minmax value?
    option: "{{ option }}"
    free:
      shape: the exact number, in the units in which the payoffs are given
    explanation: '{% include "working" %}'
  enforceable_pair: &enforceable_pair
    question: |
      {% include "game" %}

      A pair of average payoffs is enforceable if it gives each player at least that player's minmax value, whether
      or not the pair is feasible. Consider the pairs {{ g.pairs(points) }}, in which {{ g.whose(0) }} payoff comes
      first. Which of them, if any, is enforceable?
    option: "{{ g.pair(option) if option else 'None of the three pairs' }}"
    explanation: |
      {% include "working" %}

      {{ "Only " ~ answer if key else "None of the pairs" }} gives both sides at least their minmax values.
    free:
      shape: one of the pairs, written as in the question, or "none"
      answers:
        - '{{ g.pair(option) if option else "None" }}'
        - '{{ "The pair " ~ g.pair(option) if option else "None of them" }}'
        - '{{ "Only " ~ g.pair(option) if option else "None of the pairs" }}'
  close_pair: *enforceable_pair

added_stories: {types: [minmax, enforceable_pair], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: trade
    role: fruit exporter
    setup: >-
      Each season <name> <sends> a whole mango crop to one foreign market, as does a state marketing board. Either
      side's shipments can depress the other's prices, or help it by building demand and lowering freight rates. A
      lasting arrangement is under negotiation, and each side wonders how badly the other could retaliate if the deal
      broke down.
    words:
      rival: the board
      period: season
      moves: ["ships to {}"]
      actions: [[Japan, Germany, Canada, Brazil, India]]
      unit: profits in tens of thousands of dollars
  - number: 2
    domain: trade
    role: wool merchant
    setup: >-
      <Name> <attends> one auction a month, and a spinning mill sends its buyer to one. Either buyer can bid up wool
      prices for the other, or help the other by drawing out more sellers. The two sides are discussing a standing
      arrangement, and each wants to know the worst that the other could do if the deal broke down.
    words:
      rival: the mill
      period: month
      moves: ["bids in {}"]
      actions: [[Sydney, Melbourne, Fremantle, Napier]]
      unit: profits in thousands of dollars
  - number: 3
    domain: retail
    role: grocer
    setup: >-
      <Name> <features> one kind of food on the front of a store's weekly flyer, and the supermarket down the road
      does the same. One store's promotion can take the other's shoppers, or whet an appetite from which both gain.
      Each side wants to know the worst that the other could do in a feud.
    words:
      rival: the supermarket
      period: week
      moves: ["promotes {}"]
      actions: [[produce, seafood, cheese, bread, coffee]]
      unit: profits from the promotions, in tens of dollars
  - number: 4
    domain: retail
    role: antiques dealer
    setup: >-
      <Name> <holds> a themed sale every month, in the same week as the local auction house. One sale can take the
      other's buyers or bring antiques collectors to town for both. After a long feud a truce is on the table, and
      each side wants to know the worst that the other could do.
    words:
      rival: the auction house
      period: month
      moves: ["features {}"]
      actions: [[silver, rugs, porcelain, prints], [jewelry, furniture, coins, paintings]]
      unit: profits in hundreds of dollars
  - number: 5
    domain: technology
    role: software publisher
    setup: >-
      Every quarter <name> <puts> a team to work on one part of a note-taking app. The platform that hosts the app
      reworks one of its own services, which can help the app or undercut it.
    words:
      rival: the platform
      period: quarter
      moves: ["improves {}", "reworks its {}"]
      actions: [[search, syncing, dictation, sharing], [calendar, browser, keyboard, cloud drive]]
      unit: added profits in thousands of dollars
  - number: 6
    domain: technology
    role: wireless network operator
    setup: >-
      <Name> <provides> rural internet service on unlicensed spectrum, as does a cooperative. Both retune their
      transmitters monthly, choosing among color-coded channels. Depending on the choices, the two networks may
      interfere with each other or relay each other's traffic, and each side wants to know the worst that the other
      could do.
    words:
      rival: the cooperative
      period: month
      moves: ["transmits on the {} channel"]
      actions: [[amber, green, violet, blue]]
      unit: profits in hundreds of dollars
  - number: 7
    domain: agriculture
    role: rancher
    setup: >-
      Each summer <name> <drives> cattle onto common land that a sheep farm also uses. One side's animals can use up
      the other's grass and water, or improve its grazing by clearing weeds and brush. Custom alone keeps the peace,
      backed by the worst that each side could do to the other.
    words:
      rival: the sheep farm
      period: summer
      moves: ["grazes the {}"]
      actions: [[mesa, canyon, river flats, foothills]]
      unit: net incomes in thousands of dollars
  - number: 8
    domain: agriculture
    role: vegetable grower
    setup: >-
      <Name> <draws> irrigation water from a canal on one day each week, and so does a turf farm. One side's pumping
      can lower the canal for the other, or raise it by prompting a release from the reservoir. Each side wants to
      know the worst that the other could do in a dispute.
    words:
      rival: the turf farm
      period: week
      moves: ["irrigates on {}"]
      actions: [[Monday, Tuesday, Wednesday, Thursday, Friday]]
      unit: the gains from irrigating, in tens of dollars
  - number: 9
    pool: example
    domain: travel
    role: tour guide
    setup: >-
      <Name> <leads> a sightseeing walk every morning while a bus company takes its own party around the same sights.
      Depending on the routes, the two parties may get in each other's way or attract extra customers for each other.
      Each side wants to know the worst that the other could do in a quarrel.
    words:
      rival: the bus company
      period: day
      moves: ["starts at the {}"]
      actions: [[palace, abbey, docks, citadel]]
      unit: profits in tens of dollars
  - number: 10
    pool: example
    domain: sports
    role: swimming coach
    setup: >-
      <Name> <books> a pool for private lessons each term, and a diving school books one too. Either side's classes
      can take pupils from the other, or bring it new ones and share its costs. Relations are tense, and each side
      wants to know the worst that the other could do.
    words:
      rival: the diving school
      period: term
      moves: ["books the {} pool"]
      actions: [[college, hotel, municipal, lakeside]]
      unit: profits in hundreds of dollars
