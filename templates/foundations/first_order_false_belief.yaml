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

    Everyone in {{ room }} sees a change as it is made. {{ hidden }}
    People learn nothing except as described, and assume that nothing has changed unless they see it
    {%- if level == 3 %} or are told. They believe any message that they receive{% endif %}.
    At the end, {{ ask.format(people[thinker] ~ " believe") }}?
  working: |
    {% set name = people[thinker] %}
    At the start {{ name }} sees that {{ fact.format(states[0]) }}.
    {% for message, state in updates %}
    {% if message %}Later {{ people[message.sender] }} tells {{ name.him }}{% else %}Later {{ name.he }} sees{% endif %}
    that {{ fact.format(state) }}.
    {% endfor %}
    {% if key == states|length - 1 %}That is the last change,{% else %}No later change becomes known to {{ name.him }},{% endif %}
    so {{ name }} believes that {{ fact.format(states[key]) }}.

types:
  moved_object: &sentences
    question: '{% include "question" %}'
    option: "{{ states[option]|cap }}"
    explanation: '{% include "working" %}'
  changed_fact: *sentences

stories:
  - number: 1
    domain: retail
    types: [moved_object]
    setup: A shop's staff share one key to the cash register.
    words:
      room: the back office
      spying: through the window
      fact: the key is {}
      topic: where the key is
      ask: where does {} the key is
      change: "{} takes the key and puts it {}."
      hidden: Once put away, the key is out of sight.
      states: [in the desk drawer, in the safe, in the filing cabinet, in the coffee tin, in the locker, in the toolbox, in the closet]

  - number: 2
    domain: retail
    types: [changed_fact]
    setup: A furniture store is settling the sale price of a sofa before it opens.
    words:
      room: the showroom
      spying: on the security camera
      fact: the price is {}
      topic: what the price is
      ask: what does {} the price is
      change: "{} resets the price in the register to {}."
      hidden: The price is not displayed afterward.
      states: [$640, $675, $720, $760, $815, $850, $890]

  - number: 3
    domain: finance
    types: [moved_object]
    setup: An accounting firm is holding a client's signed check until the bank opens.
    words:
      room: the records room
      spying: through the glass door
      fact: the check is {}
      topic: where the check is
      ask: where does {} the check is
      change: "{} takes out the check and files it {}."
      hidden: A filed check cannot be seen.
      states: [in the red folder, in the blue folder, in the green binder, in the black binder, in the lockbox, in the briefcase, in the top drawer]

  - number: 4
    domain: finance
    types: [changed_fact]
    setup: A fund's partners keep revising the sealed bid that they will make for a warehouse.
    words:
      room: the boardroom
      spying: from the corridor
      fact: the bid is {}
      topic: what the bid is
      ask: what does {} the bid is
      change: "{} rewrites the bid as {} and seals it again."
      hidden: The envelope shows nothing of the bid.
      states: [$2.1 million, $2.3 million, $2.4 million, $2.6 million, $2.7 million, $2.9 million, $3.2 million]

  - number: 5
    domain: food
    types: [moved_object]
    setup: A restaurant has bought a small, costly jar of saffron for tonight's menu.
    words:
      room: the kitchen
      spying: through the serving hatch
      fact: the saffron is {}
      topic: where the saffron is
      ask: where does {} the saffron is
      change: "{} fetches the saffron and stores it {}."
      hidden: Every storage place is kept shut.
      states: [in the pantry, in the spice drawer, in the wall cupboard, in the bread box, in the steel canister, in the wooden chest, in the sideboard]

  - number: 6
    domain: food
    types: [changed_fact]
    setup: A bakery is packing a gift box for its best customer, and nobody can agree on what to send.
    words:
      room: the packing room
      spying: from the yard
      fact: the box holds {}
      topic: what the box holds
      ask: what does {} the box holds
      change: "{} empties the box and refills it with {}."
      hidden: The box is unlabeled and is closed each time.
      states: [brownies, macarons, scones, muffins, tarts, croissants, cookies]

  - number: 7
    domain: industry
    types: [moved_object]
    setup: A machine shop owns just one precision gauge, which every job needs.
    words:
      room: the workshop
      spying: from the gallery
      fact: the gauge is {}
      topic: where the gauge is
      ask: where does {} the gauge is
      change: "{} uses the gauge and leaves it {}."
      hidden: The gauge cannot be seen where it is left.
      states: [in the tool chest, in the bench drawer, in the steel cabinet, in the parts bin, in the carrying case, in the supply closet, in the wall locker]

  - number: 8
    domain: industry
    types: [changed_fact]
    setup: A factory has one spare crate to fill for the evening truck.
    words:
      room: the loading bay
      spying: on a monitor
      fact: the crate holds {}
      topic: what the crate holds
      ask: what does {} the crate holds
      change: "{} swaps the crate's contents for {}."
      hidden: The crate is unmarked, and its lid goes straight back on.
      states: [valves, bearings, hinges, springs, gaskets, pulleys, brackets]

  - number: 9
    pool: example
    domain: education
    types: [moved_object]
    setup: A school's fundraising committee has collected an envelope of donations.
    words:
      room: the staff room
      spying: from the playground
      fact: the envelope is {}
      topic: where the envelope is
      ask: where does {} the envelope is
      change: "{} counts the money and puts the envelope {}."
      hidden: The envelope is then hidden from view.
      states: [in the cash box, in the cupboard, in the backpack, in the desk, in the trunk, in the cookie jar, in the mailbox]

  - number: 10
    pool: example
    domain: travel
    types: [changed_fact]
    setup: A tour company is choosing where to hold its staff outing.
    words:
      room: the booking office
      spying: through the blinds
      fact: the destination is {}
      topic: what the destination is
      ask: what does {} the destination is
      change: "{} changes the booking to {}."
      hidden: The booking screen is closed after each change.
      states: [Lisbon, Prague, Dublin, Vienna, Oslo, Athens, Madrid]
