# `fact` has a slot for a state, and `change` for a person and a state. `states` are six or more, in any order.
fragments:
  question: |
    {{ people.first(count)|listing }} are together in {{ room }}, and all of them see that {{ fact.format(states[0]) }}.
    Then, in this order:

    {% for scene in scenes if scene.change or scene.entering %}
    -
    {%- for group, one, many in [(scene.leaving, "leaves", "leave"), (scene.entering, "comes back", "come back")] if group %}
    {{ " " }}{% for person in group %}{{ people[person] }}{{ "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
    {{ one if group|length == 1 else many }}.
    {%- endfor %}
    {%- if scene.change %} {{ change.format(people[scene.change.actor], scene.state) }}
    {% for person in scene.change.watchers %}
    Unnoticed by anyone, {{ people[person] }} watches this {{ spying }}.
    {% endfor %}
    {% else %}{{ '\n' }}
    {% endif %}
    {% for message in scene.messages %}
    - In a private text to {{ people[message.listener] }}, {{ people[message.sender] }} shares
      {{ people[message.sender].his }} own belief about {{ topic }}.
    {% endfor %}
    {% endfor %}

    Everyone in {{ room }} sees a change as it is made, and whoever sees a change also sees who is there. {{ hidden }}
    People learn nothing except as described, and assume that nothing has changed unless they see it
    {%- if level == 3 %} or are told. They believe any message that they receive{% endif %}.
    They revise their view of what another person believes only on seeing that person witness a change
    {%- if level == 3 %}, or when one of the two texts the other, after which each takes the other to believe
    what the text said{% endif %}.
    At the end, {{ ask.format(people[thinker] ~ " think " ~ people[subject] ~ " believes") }}?
  working: |
    {% set name, other = people[thinker], people[subject] %}
    At the start {{ name }} knows that {{ other }} has seen that {{ fact.format(states[0]) }}.
    {% for message, state in updates %}
    {% if message %}Later {{ people[message.sender] }} tells {{ people[message.listener] }}
    {%- else %}Later {{ name }} sees {{ other }} witness a change and learn{% endif %}
    that {{ fact.format(state) }}.
    {% endfor %}
    After that, {{ name }} has no evidence of {{ other }} learning anything new. So {{ name }} thinks {{ other }}
    believes that {{ fact.format(states[key]) }}.

types:
  moved_object: &sentences
    question: '{% include "question" %}'
    option: "{{ states[option]|cap }}"
    explanation: '{% include "working" %}'
  changed_fact: *sentences

stories:
  - number: 1
    domain: law
    types: [moved_object]
    setup: A law firm must produce the original of a deed at tomorrow's closing.
    words:
      room: the library
      spying: through the glass wall
      fact: the deed is {}
      topic: where the deed is
      ask: where does {} the deed is
      change: "{} reads the deed and puts it away {}."
      hidden: Nobody can see the deed once it is put away.
      states: [in the strongbox, in the bureau, in the archive box, in the leather case, in the map drawer, in the gray cabinet, in the wall safe]

  - number: 2
    domain: law
    types: [changed_fact]
    setup: A legal team is drafting an offer to settle a lawsuit.
    words:
      room: the conference room
      spying: over a video link left running
      fact: the offer is {}
      topic: what the offer is
      ask: what does {} the offer is
      change: "{} amends the offer to {}."
      hidden: The draft is locked away between amendments.
      states: ["$45,000", "$50,000", "$60,000", "$65,000", "$75,000", "$80,000", "$95,000"]

  - number: 3
    domain: agriculture
    types: [moved_object]
    setup: A farming cooperative keeps one bag of trial seed for the spring planting.
    words:
      room: the barn
      spying: through a gap in the boards
      fact: the seed is {}
      topic: where the seed is
      ask: where does {} the seed is
      change: "{} carries the seed off and stows it {}."
      hidden: The bag is never left in view.
      states: [in the feed bin, in the barrel, in the oak chest, in the milk churn, in the tack cupboard, in the metal drum, in the lidded crate]

  - number: 4
    domain: agriculture
    types: [changed_fact]
    setup: An orchard is preparing a sample carton for a supermarket's buyer.
    words:
      room: the packing shed
      spying: from a ladder outside
      fact: the carton holds {}
      topic: what the carton holds
      ask: what does {} the carton holds
      change: "{} unpacks the carton and fills it with {} instead."
      hidden: The carton has no label and is taped shut each time.
      states: [pears, plums, peaches, cherries, apricots, figs, nectarines]

  - number: 5
    domain: entertainment
    types: [moved_object]
    setup: A theater has rented a valuable necklace for its opening night.
    words:
      room: the dressing room
      spying: from behind a curtain in the hall
      fact: the necklace is {}
      topic: where the necklace is
      ask: where does {} the necklace is
      change: "{} retrieves the necklace and hides it {}."
      hidden: No hiding place can be seen into.
      states: [in the hatbox, in the costume trunk, in the makeup case, in the wardrobe, in the wig box, in the sewing basket, in the vanity drawer]

  - number: 6
    domain: entertainment
    types: [changed_fact]
    setup: A concert's promoters have yet to announce what a ticket will cost.
    words:
      room: the box office
      spying: through the ticket window
      fact: the ticket price is {}
      topic: what the ticket price is
      ask: what does {} the ticket price is
      change: "{} enters a new ticket price of {}."
      hidden: The screen goes blank after each entry.
      states: [$28, $32, $35, $39, $44, $48, $55]

  - number: 7
    domain: technology
    types: [moved_object]
    setup: A start-up has a single prototype chip to show to investors.
    words:
      room: the lab
      spying: on a webcam
      fact: the chip is {}
      topic: where the chip is
      ask: where does {} the chip is
      change: "{} tests the chip and shuts it {}."
      hidden: All the containers are opaque.
      states: [in the dry cabinet, in the padded case, in the test chamber, in the bottom drawer, in the shipping box, in the fireproof safe, in the foil pouch]

  - number: 8
    domain: technology
    types: [changed_fact]
    setup: A software company is fixing the month in which to launch its product.
    words:
      room: the project room
      spying: through the skylight
      fact: the launch month is {}
      topic: what the launch month is
      ask: what does {} the launch month is
      change: "{} moves the launch to {} in the plan."
      hidden: The plan is closed after every edit.
      states: [March, April, June, July, September, October, November]

  - number: 9
    pool: example
    domain: sports
    types: [moved_object]
    setup: A soccer club's volunteers are looking after the day's gate receipts.
    words:
      room: the clubhouse
      spying: from the stands
      fact: the money is {}
      topic: where the money is
      ask: where does {} the money is
      change: "{} takes the money and tucks it {}."
      hidden: The money is always left out of sight.
      states: [in the equipment bag, in the trophy chest, in the ice box, in the first-aid cabinet, in the corner locker, in the laundry hamper, in the bar drawer]

  - number: 10
    pool: example
    domain: housing
    types: [changed_fact]
    setup: A rental agency is deciding what monthly rent to ask for a vacant apartment.
    words:
      room: the agency
      spying: from the street
      fact: the rent is {}
      topic: what the rent is
      ask: what does {} the rent is
      change: "{} alters the rent in the draft listing to {}."
      hidden: The draft is put away each time.
      states: [$820, $850, $875, $900, $940, $965, $990]
