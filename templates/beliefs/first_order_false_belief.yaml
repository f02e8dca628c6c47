# _episodes.yaml describes a story's words.
include: [_episodes.yaml]

fragments:
  question: |
    {% include "episode" %}

    {{ sight }} {% include "learning" %}

    {{ ask.format(cast[thinker] ~ " now believe")|cap }}?
  working: |
    {% set name = people[thinker] %}
    {% include "sighting" %}
    {% include "relay" %}
    {% if key == states|length - 1 %}That was the last change,{% else %}No later change became known to {{ name }},{% endif %}
    so {{ name }} believes that {{ fact.format(states[key]) }}.

types:
  moved_object: &sentences
    question: '{% include "question" %}'
    option: "{{ states[option]|cap }}"
    free:
      shape: what fills the blank in "{{ fact.format("___") }}"
      answers:
        - "{{ states[option]|cap }}"
        - "{{ fact.format(states[option]) }}"
        - "{{ bare_place(states[option]) }}"
        - '{{ states[option]|replace("in ", "inside ", 1) if states[option].startswith("in ") else "" }}'
    explanation: '{% include "working" %}'
  changed_fact: *sentences
  in_and_out: *sentences

added_stories: {types: [moved_object, changed_fact], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: retail
    types: [moved_object, in_and_out]
    setup: >-
      A shop's staff share one key to the petty cash box, and whoever uses the key puts it away in the handiest place.
    words:
      opening: >-
        At opening time {} were all in the back office, where they saw the key put {}. The morning then went as follows:
      telling:
        leave: "{} went out to the shop floor."
        return: "{} came back in."
        change: "{} used the key and put it away {}."
        watch: "{} saw this through the window, and nobody noticed."
        message: "Asked by {1}, {0} texted back to say where {2} thought the key was."
      sight: Anyone in the back office sees the key being moved, but the key is out of sight once put away.
      fact: the key is {}
      ask: where does {} the key is
      states: [in the desk drawer, in the safe, in the filing cabinet, in the coffee tin, in the locker, in the toolbox, in the closet]

  - number: 2
    domain: retail
    types: [changed_fact, in_and_out]
    setup: >-
      A furniture store is drafting a quote for a custom sofa. As suppliers send in their estimates, anyone who is in
      the sales office may revise the price.
    words:
      opening: >-
        First thing in the morning, {} were all in the office and saw the price set at {}. Then the following happened,
        in this order:
      telling:
        leave: "{} left to attend to customers."
        return: "{} came back to the office."
        change: "{} changed the price to {}."
        watch: "Unknown to the others, {} saw this on the security monitor."
        message: "Asked by {1}, {0} sent back a message saying what {2} thought the price was."
      sight: Everyone in the office sees a new price being keyed in, and the draft is then closed.
      fact: the price is {}
      ask: what does {} the price is
      states: [$640, $675, $720, $760, $815, $850, $890]

  - number: 3
    domain: finance
    types: [moved_object, in_and_out]
    setup: >-
      Several auditors are working from the same paper invoice, and they are careless about where they put it back.
    words:
      opening: "In the records room, {} all saw the invoice put {}. Here is what happened next, in order:"
      telling:
        leave: "{} stepped out."
        return: "{} returned."
        change: "{} consulted the invoice and put it away {}."
        watch: "{}, unseen, observed this through the glass door."
        message: "Asked by {1}, {0} emailed back to say where {2} thought the invoice was."
      sight: Everyone in the records room sees where the invoice is put, but it is then out of sight.
      fact: the invoice is {}
      ask: where does {} the invoice is
      states: [in the red folder, in the blue folder, in the green binder, in the black binder, in the lockbox, in the briefcase, in the top drawer]

  - number: 4
    domain: finance
    types: [changed_fact, in_and_out]
    setup: >-
      A property fund is preparing a bid for a warehouse. Surveys and repair estimates arrive all day, and any partner
      who is in the boardroom may revise the draft bid in light of them.
    words:
      opening: "In the morning {} met in the boardroom and drafted a bid of {}. The day went on in this order:"
      telling:
        leave: "{} left to see to other business."
        return: "{} came back to the boardroom."
        change: "{} revised the bid to {}."
        watch: "{} saw the new figure through the glass wall without being spotted."
        message: "In reply to {1}, {0} sent a message saying what {2} thought the bid was."
      sight: Everyone in the boardroom sees a revision being made, and the draft is then locked away.
      fact: the bid is {}
      ask: what does {} the bid is
      states: [$2.1 million, $2.3 million, $2.4 million, $2.6 million, $2.7 million, $2.9 million, $3.2 million]

  - number: 5
    domain: food
    types: [moved_object, in_and_out]
    setup: >-
      The cooks in a crowded restaurant kitchen share one jar of saffron, which they put away wherever there is room.
    words:
      opening: >-
        {} were in the kitchen when the saffron arrived, and all saw the jar stored {}. The afternoon unfolded like this:
      telling:
        leave: "{} went to help in the dining room."
        return: "{} came back to the kitchen."
        change: "{} used some saffron and put the jar {}."
        watch: "{} glimpsed this through the serving hatch, unnoticed."
        message: "Asked by {1}, {0} sent back a note saying where {2} thought the saffron was."
      sight: Everyone in the kitchen sees where the jar is put, but it is out of sight once put away.
      fact: the saffron is {}
      ask: where does {} the saffron is
      states: [in the pantry, in the spice drawer, in the wall cupboard, in the bread box, in the steel canister, in the wooden chest, in the sideboard]

  - number: 6
    domain: food
    types: [changed_fact, in_and_out]
    setup: >-
      A bakery is planning tomorrow's special. As orders and deliveries come in, any baker who is in the shop
      may change the entry in the order book.
    words:
      opening: >-
        At opening time {} were all in the shop and agreed on {}. Then the following happened, in this
        order:
      telling:
        leave: "{} went out to run errands."
        return: "{} came back in."
        change: "{} changed the special to {}."
        watch: "{} saw this through the shop window, though no one realized it."
        message: "Asked by {1}, {0} texted back to say what {2} thought the special would be."
      sight: Everyone in the shop sees a new entry being made, and the book is then closed.
      fact: the special will be {}
      ask: what does {} the special will be
      states: [brownies, macarons, scones, muffins, tarts, croissants, cookies]

  - number: 7
    domain: industry
    types: [moved_object, in_and_out]
    setup: A machine shop owns just one precision gauge, which every job needs and which has no fixed place.
    words:
      opening: >-
        When the shift began, {} were in the workshop and all saw the gauge placed {}. The shift went on in this order:
      telling:
        leave: "{} went out to the yard."
        return: "{} came in again."
        change: "{} used the gauge and left it {}."
        watch: "From the gallery, where nobody thought to look, {} saw where the gauge went."
        message: "In reply to {1}, {0} sent a text saying where {2} thought the gauge was."
      sight: All who are in the workshop see where the gauge is put, after which it is hidden from view.
      fact: the gauge is {}
      ask: where does {} the gauge is
      states: [in the tool chest, in the bench drawer, in the steel cabinet, in the parts bin, in the carrying case, in the supply closet, in the wall locker]

  - number: 8
    domain: industry
    types: [changed_fact, in_and_out]
    setup: >-
      A factory's night shift can make only one kind of part. Rush orders keep arriving, and any planner who is in the
      office may change the schedule to meet them.
    words:
      opening: >-
        At noon {} were all in the office and saw the night shift scheduled to make {}. Then the following happened, in
        this order:
      telling:
        leave: "{} went out to the loading dock."
        return: "{} came back in."
        change: "{} switched the night shift to {}."
        watch: "{} saw this through the office window, without anyone knowing."
        message: "In reply to {1}, {0} sent a message saying what {2} thought the night shift would make."
      sight: Everyone in the office sees a change being entered, but the schedule is not on display.
      fact: the night shift will make {}
      ask: what does {} the night shift will make
      states: [valves, bearings, hinges, springs, gaskets, pulleys, brackets]

  - number: 9
    pool: example
    domain: education
    types: [moved_object, in_and_out]
    setup: A school's teachers are collecting donations in an envelope, which they keep out of sight.
    words:
      opening: >-
        Before classes, {} gathered in the staff room and saw the envelope put {}. During the day, in this order:
      telling:
        leave: "{} went out to the classrooms."
        return: "{} came back in."
        change: "{} added a donation and put the envelope {}."
        watch: "{} happened to see this from the corridor, and was not seen."
        message: "Asked by {1}, {0} emailed back to say where {2} thought the envelope was."
      sight: Teachers in the staff room see the envelope being moved. The rest of the time it is hidden.
      fact: the envelope is {}
      ask: where does {} the envelope is
      states: [in the cash box, in the cupboard, in the backpack, in the desk, in the trunk, in the cookie jar, in the mailbox]

  - number: 10
    pool: example
    domain: travel
    types: [changed_fact, in_and_out]
    setup: >-
      A tour company has one spare charter flight. As inquiries come in, any agent who is in the booking office may
      change its destination.
    words:
      opening: >-
        In the morning {} were all in the booking office, and agreed on {}. Then the following happened, in this order:
      telling:
        leave: "{} left the office."
        return: "{} walked back in."
        change: "{} changed the destination to {}."
        watch: "{} saw this through the blinds, unnoticed."
        message: "Asked by {1}, {0} texted back to say what {2} thought the destination was."
      sight: Everyone in the booking office sees a change being entered, and the screen is then closed.
      fact: the destination is {}
      ask: what does {} the destination is
      states: [Lisbon, Prague, Dublin, Vienna, Oslo, Athens, Madrid]
