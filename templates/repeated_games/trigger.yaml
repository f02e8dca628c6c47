# `moves` is the verb phrase that both sides share, and `actions` are the cooperative one, then the selfish one.
include: [../matrix_games/_players.yaml]

fragments:
  game: |
    {% include "names" %}
    The two sides choose at the same time every {{ period }}, forever, and each sees afterward what the other did.
    Each {{ period }}'s payoffs are {{ unit }}.

    {{ g.payoffs() }}
    Each side maximizes the discounted sum of its own payoffs, and the two have the same discount factor
    {{- "" if discount is none else ", " ~ discount|number ~ " per " ~ period }}. Both plan to start with
    "{{ g.action(0, 0) }}" and to keep to it as long as both do. If either side deviates, both switch to
    "{{ g.action(0, 1) }}"
    {% if level < 3 %}
    from the next {{ period }} on, forever.
    {% else %}
    for {{ "a fixed number of " ~ period ~ "s" if periods is none else periods|word ~ " " ~ period ~ "s" }}, starting
    with the next one, and then return to the original plan. Nothing done during the punishment changes its length.
    {% endif %}

    {% if asks_who %}
    While cooperation lasts, which side, if either, would gain by deviating when the other follows the plan?
    {% elif discount is none %}
    What is the lowest discount factor at which these strategies form a subgame perfect equilibrium?
    {% else %}
    What is the smallest number of {{ period }}s of punishment for which these strategies form a subgame perfect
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
      {{ "Only " ~ g.who(option[0]) ~ " would" if option|length == 1 else "Both sides would" if option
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
      shape: the name of the one side that would gain, or "both" or "neither"
      any_order: true
      answers:
        - '{{ g.whom(option[0])|cap if option|length == 1 else "Both" if option else "Neither" }}'
        - '{{ "Only " ~ g.whom(option[0]) if option|length == 1 else "Both sides" if option else "Neither side" }}'
        - '{{ g.who(option[0], "does") if option|length == 1 else "Both players" if option else "Neither player" }}'
        - '{{ "" if option|length == 1 else g.whom(0) ~ " and " ~ g.whom(1) if option else "None" }}'
        - '{{ "" if option else "Nobody" }}'
        - '{{ pronoun_alone("I", option) }}'
        - '{{ pronoun_alone("only me", option) }}'

stories:
  - number: 1
    domain: environment
    role: lobster fisher
    setup: >-
      <Name> <works> a bay that only one other lobster boat visits. Extra traps raise a boat's own catch, but mostly
      by taking lobsters that the other would have landed.
    words:
      rival: the other boat
      period: season
      moves: ["sets {}"]
      actions: [few traps, many traps]
      unit: profits in thousands of dollars
  - number: 2
    domain: environment
    role: fish farmer
    setup: >-
      <Name> <raises> trout in water from the same lake that a neighboring hatchery uses, and both return the water
      afterward. Filtering is costly, and dirty water harms both businesses until the lake flushes each spring.
    words:
      rival: the hatchery
      period: year
      moves: ["releases {}"]
      actions: [filtered water, untreated water]
      unit: profits in thousands of dollars
  - number: 3
    domain: retail
    role: filling station owner
    setup: >-
      <Name> <sells> fuel on a desert highway, where the only competitor is a truck stop. A discount wins drivers from
      across the road but brings little new traffic.
    words:
      rival: the truck stop
      period: quarter
      moves: ["charges the {}"]
      actions: [regular price, discount price]
      unit: profits in thousands of dollars
  - number: 4
    domain: retail
    role: shopkeeper
    setup: >-
      <Name> <competes> with a convenience store for one village's grocery shopping. Staying open late draws customers
      from the other shop, at the cost of extra wages.
    words:
      rival: the convenience store
      period: month
      moves: ["keeps {}"]
      actions: [normal hours, late hours]
      unit: profits in hundreds of dollars
  - number: 5
    domain: technology
    role: laboratory owner
    setup: >-
      <Name> <has> an informal research partnership with a battery start-up. Each side benefits from the other's test
      results, but gains an edge by holding back its own.
    words:
      rival: the start-up
      period: quarter
      moves: ["sends {}"]
      actions: [full results, summaries only]
      unit: profits in tens of thousands of dollars
  - number: 6
    domain: technology
    role: internet provider
    setup: >-
      <Name> <runs> a broadband network that exchanges data with a cable company free of charge. Either side can save
      on equipment by putting the other's data on a slow link, which annoys the other's subscribers.
    words:
      rival: the cable company
      period: month
      moves: ["provides a {}"]
      actions: [fast link, slow link]
      unit: profits in thousands of dollars
  - number: 7
    domain: trade
    role: cocoa exporter
    setup: >-
      <Name> <barters> cocoa for fertilizer with a foreign supplier. The shipments cross at sea, and no court would
      hear a complaint about their quality.
    words:
      rival: the supplier
      period: season
      moves: ["ships {}"]
      actions: [sound goods, inferior goods]
      unit: profits in thousands of dollars
  - number: 8
    domain: trade
    role: trade minister
    setup: >-
      <Name> <sets> a country's duties on imports from a neighboring republic, which sets its own in return. A tariff
      shifts the terms of trade in favor of the side that imposes it, but shrinks trade overall.
    words:
      rival: the republic
      period: year
      moves: ["opts for {}"]
      actions: [free trade, tariffs]
      unit: each country's gains from trade in millions of dollars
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
      moves: ["relies on {}"]
      actions: [training, poaching]
      unit: profits in thousands of dollars
  - number: 10
    pool: example
    domain: agriculture
    role: orchard owner
    setup: >-
      Moths fly freely between <name's> apple trees and those of the adjoining farm. Thorough pest control protects
      both crops, but each side pays for its own.
    words:
      rival: the farm
      period: year
      moves: ["carries out {}"]
      actions: [thorough control, token control]
      unit: profits in thousands of dollars
