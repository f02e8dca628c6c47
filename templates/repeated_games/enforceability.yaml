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
    {% for action in g.order(1 - victim) %}
    {{ details[action] }} against {{ g.action(1 - victim, action) }}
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
    role: exporter
    setup: >-
      Each season <name> <sends> a crop of mangoes to one foreign market, and a state marketing board does the same
      with its own. The two sellers compete for buyers and for space on refrigerated ships, but can also share some
      freight costs. Each side wants to know how hard the other could retaliate in a dispute.
    words:
      rival: the board
      period: season
      moves: ["ships to {}"]
      actions: [[Japan, Germany, Canada, Brazil, India]]
      renamed: {Brazil: Norway, India: Korea}
      unit: profits in tens of thousands of dollars
  - number: 2
    domain: trade
    role: merchant
    setup: >-
      Each month <name> <picks> one city in which to buy wool at auction, and so does a spinning mill. Every auction
      offers different grades, which the two buyers later trade with each other, so each side's profit depends on where
      both have bought. Each side wants to know the worst that the other could do if relations soured.
    words:
      rival: the mill
      period: month
      moves: ["buys in {}"]
      actions: [[Sydney, Melbourne, Fremantle, Napier]]
      unit: profits in thousands of dollars
  - number: 3
    domain: retail
    role: shopkeeper
    setup: >-
      <Name> <runs> a grocery store and <promotes> one kind of product each month, as does the supermarket down the
      road. One store's promotion can take the other's shoppers, or bring more people to the street for both. Each
      side wants to know the worst that the other could do in a feud.
    words:
      rival: the supermarket
      period: month
      moves: ["promotes {}"]
      actions: [[produce, seafood, cheese, bread, coffee]]
      unit: profits from the promotions, in hundreds of dollars
  - number: 4
    domain: retail
    role: dealer
    setup: >-
      <Name> <holds> a themed sale of antiques every month, in the same week as the local auction house holds its own.
      One sale can take the other's buyers or bring collectors to town for both. A truce is being negotiated after a
      long feud, and each side wants to know the worst that the other could do.
    words:
      rival: the auction house
      period: month
      moves: ["features {}"]
      actions: [[silver, rugs, porcelain, prints], [jewelry, furniture, coins, paintings]]
      unit: profits in hundreds of dollars
  - number: 5
    domain: technology
    role: developer
    setup: >-
      <Name> <sells> a note-taking app and <promotes> one of its features every quarter. A software company advertises
      one of its own apps on the same schedule. Some pairs of campaigns complement each other, while others overlap.
      Each side wants to know the worst that the other could do after a falling-out.
    words:
      rival: the software company
      period: quarter
      moves: ["promotes {}", "advertises its {} app"]
      actions: [[search, syncing, dictation, sharing], [calendar, browser, keyboard, cloud drive]]
      unit: added profits in thousands of dollars
  - number: 6
    domain: technology
    role: designer
    setup: >-
      <Name> <sells> phone cases and <brings> out one limited-edition color each month. A maker of earbuds does the
      same. Many customers buy the two products together, and some color combinations sell better than others. Each
      side wants to know the worst that the other could do in a quarrel.
    words:
      rival: the earbud maker
      period: month
      moves: ["picks {}"]
      actions: [[amber, green, violet, blue]]
      unit: profits in hundreds of dollars
  - number: 7
    domain: agriculture
    role: rancher
    setup: >-
      Each summer <name> <drives> cattle to one part of an open range, and a sheep farm does the same with its flock.
      The pastures share streams and trails, so each side's income depends on where both put their animals. Only the
      threat of retaliation keeps the peace.
    words:
      rival: the sheep farm
      period: summer
      moves: ["uses the {}"]
      actions: [[mesa, canyon, river flats, foothills]]
      unit: net incomes in thousands of dollars
  - number: 8
    domain: agriculture
    role: farmer
    setup: >-
      <Name> <picks> one day each week on which to deliver vegetables to a wholesale market, and so does a growers'
      cooperative. Buyers plan their trips around the deliveries, so each side's sales depend on both days. Each side
      wants to know the worst that the other could do in a dispute.
    words:
      rival: the cooperative
      period: week
      moves: ["delivers on {}"]
      actions: [[Monday, Tuesday, Wednesday, Thursday, Friday]]
      unit: profits in hundreds of dollars
  - number: 9
    pool: example
    domain: travel
    role: guide
    setup: >-
      <Name> <leads> a free walking tour every morning, and a competitor takes another party around the same sights.
      Depending on where the tours start, the two parties may get in each other's way or attract extra walkers for
      each other. Each side wants to know the worst that the other could do in a quarrel.
    words:
      rival: the competitor
      period: day
      moves: ["starts at the {}"]
      actions: [[palace, abbey, docks, citadel]]
      unit: tips in dollars
  - number: 10
    pool: example
    domain: sports
    role: coach
    setup: >-
      <Name> <books> a pool for private swimming lessons each term, and a diving school books one too. The two
      businesses compete for students, but also refer them to each other. Relations are tense, and each side wants to
      know the worst that the other could do.
    words:
      rival: the diving school
      period: term
      moves: ["books the {} pool"]
      actions: [[college, hotel, municipal, lakeside]]
      unit: profits in hundreds of dollars
