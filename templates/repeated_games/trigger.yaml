# `moves` is the verb phrase that both sides share, and `actions` are the cooperative one, then the selfish one.
# `breakup` says what could end the relationship, and `discount` holds the factors that such a risk can explain.
include: [../matrix_games/_players.yaml]

fragments:
  game: |
    {% include "names" %}
    The two sides choose at the same time every {{ period }}, and each sees afterward what the other did. There is no
    fixed last {{ period }}, but {{ breakup }}, which would end the game. That risk is the same every {{ period }}.
    Each {{ period }}'s payoffs are {{ unit }}.

    {{ g.payoffs() }}
    Each side maximizes the discounted sum of its own payoffs. Both use the same discount factor
    {{- "" if discount is none else ", " ~ discount|number ~ " per " ~ period }}, which already reflects that risk
    as well as impatience. The two sides plan to cooperate: as long as neither has deviated, each {{ move_of(0, 0) }}.
    If either side deviates, a punishment begins the next {{ period }}. During the punishment, each side {{ move_of(0, 1) }}.
    {% if level < 3 %}
    The punishment lasts for the rest of the game.
    {% else %}
    The punishment lasts {{ "a fixed number of " ~ period ~ "s" if periods is none else periods|word ~ " " ~ period ~ "s" }},
    whatever either side does in the meantime, and then the plan starts afresh.
    {% endif %}

    {% if asks_who and level == 1 %}
    The game is symmetric. While cooperation lasts, would either side gain by deviating if the other kept to the plan?
    {% elif asks_who %}
    While cooperation lasts, which side, if either, would gain by deviating if the other kept to the plan?
    {% elif discount is none %}
    To three significant figures, what is the lowest discount factor at which this plan is a subgame perfect
    equilibrium?
    {% else %}
    What is the smallest number of {{ period }}s of punishment for which this plan is a subgame perfect
    equilibrium?
    {% endif %}
  stakes: >-
    By deviating, {{ g.who(side, "gains") }} {{ d.temptation }} - {{ d.reward }} = {{ d.temptation - d.reward }} once. The cost is {{ d.reward }} - {{ d.punishment }} = {{ d.reward - d.punishment }} in each {{ period }} of punishment.

types:
  threshold:
    question: '{% include "game" %}'
    option: "{{ option if level == 3 else option|sig }}"
    explanation: |
      {% include "names" %}
      During a punishment each side is already best responding, so only a deviation from cooperation can pay.
      {% if level < 3 %}
      With a discount factor δ, losing 1 in every later {{ period }} costs δ/(1 - δ) today.
      {% else %}
      Losing 1 in each {{ period }} of punishment costs, in today's terms,
      {% for length, weight in weights %}
      {{ "about " if weight|equals != "=" else "" }}{{ weight|about }} over {{ length|count(period) }}
      {{- "." if loop.last else " and" if loop.revindex == 2 else "," }}
      {% endfor %}
      {% endif %}

      {% for side, d, need in findings %}
      - {% include "stakes" %}
        {% if level < 3 %}
        The loss covers the gain if δ is at least {{ d.temptation - d.reward }}/{{ d.temptation - d.punishment }}
        {{ need|equals }} {{ need|about }}.
        {% else %}
        The discounted loss first covers the gain with {{ need|count(period) }} of punishment.
        {% endif %}
      {% endfor %}

      Both sides must be deterred, so the answer is {{ answer }}.
  who_deviates:
    question: '{% include "game" %}'
    option: >-
      {{ "Only " ~ g.who(option[0]) ~ " would" if option|length == 1 else "Each side would" if option
      else "Neither side would" }}
    explanation: |
      {% include "names" %}
      Losing 1 in each {{ period }} of punishment costs
      {% if periods is none %}
      {{ discount }}/(1 - {{ discount }})
      {% else %}
      {% for power in range(1, periods + 1) %}
      {{ discount ** power }} {{ "" if loop.last else "+" }}
      {% endfor %}
      {% endif %}
      {{ weight|equals }} {{ weight|about }} in today's terms.

      {% for side, d, cost in findings %}
      - {% include "stakes" %}
        That loss is worth {{ "about " if cost|equals != "=" else "" }}{{ cost|about }} today, so deviating
        {{ "pays" if side in key else "does not pay" }}.
      {% endfor %}
    free:
      shape: >-
        {% if level == 1 %}"yes" or "no"{% else %}the name of the one side that would gain, or "both" or "neither"{% endif %}
      any_order: true
      answers:
        - '{{ "" if level > 1 else "Yes" if option else "No" }}'
        - '{{ g.whom(option[0])|cap if option|length == 1 else "Both" if option else "Neither" }}'
        - '{{ "Only " ~ g.whom(option[0]) if option|length == 1 else "Both sides" if option else "Neither side" }}'
        - '{{ g.who(option[0], "does") if option|length == 1 else "Both players" if option else "Neither player" }}'
        - '{{ "" if option|length == 1 else g.whom(0) ~ " and " ~ g.whom(1) if option else "None" }}'
        - '{{ "" if option|length == 1 else "Each" if option else "Nobody" }}'
        - '{{ "Both sides would" if option|length == 2 else "" }}'
        - '{{ "Each would" if option|length == 2 else "" }}'
        - '{{ pronoun_alone("I", option) }}'
        - '{{ pronoun_alone("only me", option) }}'

defaults:
  words: {breakup: either side might quit}
  ranges: {discount: [0.6, 0.95, 0.05]}

stories:
  - number: 1
    domain: environment
    role: skipper
    setup: >-
      <Name> <catches> lobsters in a bay that only one other boat visits. Setting extra traps raises a boat's own
      catch, but mostly by taking lobsters that the other boat would have landed.
    words:
      rival: the other boat
      period: season
      breakup: regulators might close the bay for good
      moves: ["sets {}"]
      actions: [few traps, many traps]
      unit: profits in thousands of dollars
  - number: 2
    domain: environment
    role: farmer
    setup: >-
      <Name> <raises> trout beside a lake, and a hatchery operates on the opposite shore. Each business draws water from
      the lake and decides whether to filter it before returning it. Filtering is costly, but dirty water harms both
      businesses until the spring floods flush the lake.
    words:
      rival: the hatchery
      period: year
      breakup: the state might revoke both water permits
      moves: ["releases {}"]
      actions: [filtered water, untreated water]
      unit: profits in thousands of dollars
  - number: 3
    domain: retail
    role: gas station owner
    setup: >-
      <Name> <sells> fuel on a desert highway, where the only competitor is a truck stop. Each business fixes its
      pricing policy for a year at a time. A discount wins drivers from across the road but brings little new traffic.
    words:
      rival: the truck stop
      period: year
      breakup: a new bypass might put both out of business
      moves: ["charges the {}"]
      actions: [regular price, discount price]
      unit: profits in thousands of dollars
  - number: 4
    domain: retail
    role: grocer
    setup: >-
      <Name> <runs> a small-town store whose only competitor is a convenience store. Each store sets its opening hours
      for a year at a time. Staying open late draws customers from the other store, at the cost of extra wages.
    words:
      rival: the convenience store
      period: year
      breakup: a supermarket might open and drive both out
      moves: ["keeps {}"]
      actions: [normal hours, late hours]
      unit: profits in thousands of dollars
  - number: 5
    domain: technology
    role: laboratory owner
    setup: >-
      <Name> <develops> battery materials and <has> an informal agreement with a start-up to swap research reports
      once a year. Each side benefits from the other's test results, but gains an edge by holding back its own.
    words:
      rival: the start-up
      period: year
      breakup: the start-up might be bought out
      moves: ["sends {}"]
      actions: [full results, summaries only]
      unit: profits in tens of thousands of dollars
  - number: 6
    domain: technology
    role: telecom entrepreneur
    setup: >-
      <Name> <runs> a broadband network that exchanges data with a cable company free of charge. At the annual upgrade,
      either side can save on equipment by putting the other's data on a slow link, which annoys the other's subscribers.
    words:
      rival: the cable company
      period: year
      breakup: the cable company might leave the region
      moves: ["provides a {}"]
      actions: [fast link, slow link]
      unit: profits in tens of thousands of dollars
  - number: 7
    domain: trade
    role: commodity trader
    setup: >-
      After each harvest, <name> <barters> cocoa for fertilizer with a foreign supplier. The shipments cross at sea,
      and no court would hear a complaint about their quality.
    words:
      rival: the supplier
      period: season
      breakup: a permanent embargo might be imposed
      moves: ["ships {}"]
      actions: [sound goods, inferior goods]
      unit: profits in thousands of dollars
  - number: 8
    domain: trade
    role: cabinet minister
    setup: >-
      <Name> <is> in charge of a country's trade policy toward a neighboring republic. Each country can allow free
      trade or impose tariffs, which shift the terms of trade in its favor but shrink trade overall. Each side counts
      its own country's gains as its payoff.
    words:
      rival: the republic
      period: year
      breakup: a customs union might take the decision out of both countries' hands
      moves: ["opts for {}"]
      actions: [free trade, tariffs]
      unit: the two countries' gains from trade, in millions of dollars
  - number: 9
    pool: example
    domain: labor
    role: restaurant owner
    setup: >-
      <Name> <employs> cooks in a resort town whose only other large kitchen is in a hotel. Poaching staff saves on
      training, but leaves the other kitchen shorthanded.
    words:
      rival: the hotel
      period: season
      breakup: the hotel might close its kitchen
      moves: ["relies on {}"]
      actions: [training, poaching]
      unit: profits in thousands of dollars
  - number: 10
    pool: example
    domain: agriculture
    role: fruit grower
    setup: >-
      Moths fly freely between <name's> apple trees and those of the adjoining farm. Thorough pest control protects
      both crops, but each side pays for its own.
    words:
      rival: the farm
      period: year
      breakup: the farm might be sold for housing
      moves: ["carries out {}"]
      actions: [thorough control, token control]
      unit: profits in thousands of dollars
