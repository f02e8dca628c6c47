include: [_players.yaml]

fragments:
  game: |
    {% include "names" %}
    {{ g.rules(unit) }}
    An action is strictly dominant if it pays a player strictly more than each of that player's other actions,
    whatever the other side does.
  working: |
    {% include "names" %}
    {% for chooser, replies, dominant in findings %}
    For {{ g.whom(chooser) }}, the highest payoff against each action of the other side comes from:

    {% for other in g.order(1 - chooser) %}
    {% set best = replies[other] %}
    - Against {{ g.action(1 - chooser, other) }}:
      {% for action in best %}{{ g.action(chooser, action) }}{{ "" if loop.last else " and " }}{% endfor %}
      {{- ", which tie" if best|length > 1 else "" }}
    {% endfor %}

    {% if dominant is none %}
    No action is strictly best every time, so {{ g.who(chooser, "has") }} no strictly dominant action.
    {% else %}
    "{{ g.action(chooser, dominant) }}" is strictly best every time, so it is strictly dominant.
    {% endif %}

    {% endfor %}

types:
  which_action: &which_action
    question: |
      {% include "game" %}
      In this game, at most one of the two sides has such an action. Which action, if any, is strictly dominant?
    option: >-
      {% if option %}{{ g.whose(option[0])|cap }} action "{{ g.action(*option) }}"
      {% else %}No action of either side{% endif %}
    explanation: '{% include "working" %}'
    free:
      shape: the side that has such an action followed by the name of the action, or "none"
      any_order: true
      answers:
        - '{{ g.whom(option[0])|cap ~ ", " ~ g.action(*option) if option else "None" }}'
        - '{{ g.whose(option[0]) ~ " " ~ g.action(*option) if option else "No action" }}'
        - '{{ g.action(*option) ~ " for " ~ g.whom(option[0]) if option else "Neither" }}'
        - '{{ g.does(*option) if option else "Neither side" }}'
        - '{{ unshared_action(option) if option else "No strictly dominant action" }}'
        - '{{ pronoun_action("I", option) }}'
        - '{{ pronoun_action("my action", option) }}'
        - '{{ pronoun_action("your", option) }}'
        - '{{ pronoun_action("your action", option) }}'
  which_player: &which_player
    question: |
      {% include "game" %}
      Which of the two sides, if either, has a strictly dominant action?
    option: >-
      {{ "Only " ~ g.who(option[0], "does") if option|length == 1 else "Both sides do" if option else "Neither side does" }}
    explanation: '{% include "working" %}'
    free:
      shape: the name of the one side that has such an action, or "both" or "neither"
      any_order: true
      answers:
        - '{{ g.whom(option[0])|cap if option|length == 1 else "Both" if option else "Neither" }}'
        - '{{ "Only " ~ g.whom(option[0]) if option|length == 1 else "Both sides" if option else "Neither side" }}'
        - '{{ g.who(option[0], "does") if option|length == 1 else "Both players" if option else "Neither player" }}'
        - '{{ "" if option|length == 1 else g.whom(0) ~ " and " ~ g.whom(1) if option else "None" }}'
        - '{{ "" if option else "Nobody" }}'
        - '{{ pronoun_alone("I", option) }}'
        - '{{ pronoun_alone("only me", option) }}'
  close_action: *which_action
  close_player: *which_player

added_stories: {types: [which_action, which_player], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: consumer_goods
    role: beverage maker
    setup: >-
      <Name> <is> choosing new packaging for a fruit juice, and the market leader is repackaging its own juice in the
      same quarter. Shoppers will see the two side by side, and one package can make the other look better or worse.
    words:
      rival: the market leader
      moves: ["switches to {}"]
      actions: [[cartons, cans, pouches, glass bottles]]
      unit: added yearly profits in tens of thousands of dollars
  - number: 2
    domain: consumer_goods
    role: toy maker
    setup: >-
      <Name> <has> to pick the theme of next year's toy building set without knowing which theme an overseas rival has
      picked. The two sets will share store displays, where either can draw buyers to the other or eclipse it.
    words:
      rival: the overseas rival
      moves: ["makes a {} set"]
      actions: [[castle, space, jungle, pirate], [farm, circus, railway, dinosaur]]
      renamed: {railway: railroad}
      unit: profits on the new sets, in tens of thousands of dollars
  - number: 3
    domain: travel
    role: entrepreneur
    setup: >-
      <Name> <owns> a small airline and <is> choosing the destination of one new route from a regional airport. A
      budget carrier is adding a route there too. The two airlines compete for vacationers, but each new route also
      attracts travelers to the airport.
    words:
      rival: the budget carrier
      moves: ["adds flights to {}"]
      actions: [[Denver, Austin, Boston, Seattle, Miami]]
      unit: yearly profits on the new routes, in tens of thousands of dollars
  - number: 4
    domain: travel
    role: hotelier
    setup: >-
      <Name> <is> choosing the theme of an off-season weekend at a country inn. A nearby resort is planning a themed
      weekend for the same dates. The inn and the resort compete for guests, but the right pair of events brings more
      visitors to the valley.
    words:
      rival: the resort
      moves: ["offers a {} weekend"]
      actions: [[cooking, painting, hiking, writing], [golf, spa, fishing, chess]]
      unit: the weekend's profits in hundreds of dollars
  - number: 5
    domain: health
    role: physician
    setup: >-
      <Name> <owns> an outpatient practice with room for one more specialty. The county hospital is adding a
      specialty at its branch clinic. The practice and the hospital compete for patients, but also refer patients to
      each other.
    words:
      rival: the hospital
      moves: ["adds {}"]
      actions: [[dermatology, physiotherapy, audiology, podiatry], [cardiology, orthopedics, neurology, radiology]]
      renamed: {physiotherapy: physical therapy}
      unit: yearly profits from the new services, in tens of thousands of dollars
  - number: 6
    domain: health
    role: pharmacist
    setup: >-
      <Name> <runs> an independent drugstore and <is> choosing one day of the week on which to offer flu shots. A
      pharmacy chain is choosing a day for its nearby branch. The two stores compete, but each one's posters also raise
      demand at the other.
    words:
      rival: the chain
      moves: ["offers shots on {}"]
      actions: [[Monday, Tuesday, Wednesday, Thursday, Friday]]
      unit: the season's profits on the shots, in hundreds of dollars
  - number: 7
    domain: finance
    role: portfolio manager
    setup: >-
      <Name> <runs> a small investment firm and <is> choosing the sector in which a new fund will invest. A brokerage
      will unveil a sector fund in the same week, and press coverage of either fund can help or hurt the other.
    words:
      rival: the brokerage
      moves: ["launches a {} fund"]
      actions: [[water, robotics, timber, shipping, biotech]]
      unit: the new funds' yearly fees in tens of thousands of dollars
  - number: 8
    domain: finance
    role: marketing manager
    setup: >-
      <Name> <works> for a credit union and <is> deciding where to advertise its savings accounts. The bank across the
      square is planning a campaign too. One campaign can drown out the other, or reinforce it by getting more
      households to think about saving.
    words:
      rival: the bank
      moves: ["advertises on {}"]
      actions: [[radio, billboards, buses, podcasts, television]]
      unit: the two institutions' new deposits, in hundreds of thousands of dollars
  - number: 9
    pool: example
    domain: environment
    role: contractor
    setup: >-
      <Name> <is> buying a sorting line that handles one recyclable material, and a waste hauler in the same county is
      buying one as well. The two businesses compete for scrap, but also pass each other the materials that they
      cannot sort.
    words:
      rival: the hauler
      moves: ["sorts {}"]
      actions: [[glass, paper, plastic, textiles, metal]]
      unit: yearly profits from the new lines, in tens of thousands of dollars
  - number: 10
    pool: example
    domain: sports
    role: event organizer
    setup: >-
      <Name> <is> mapping the course of a half marathon, while a cycling club maps its own race for the next day.
      Depending on the courses, the two races may share the cost of barriers and marshals, or compete for volunteers
      and entrants.
    words:
      rival: the club
      moves: ["uses the {} course"]
      actions: [[river, forest, old town, lakeside, vineyard]]
      unit: surpluses in thousands of dollars
