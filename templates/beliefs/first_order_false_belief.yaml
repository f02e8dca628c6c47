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
    setup: A shop's staff share one key to the cash register, and each has a favorite place to keep it.
    words:
      opening: >-
        At opening time {} were all in the back office, where they saw the key put {}. The morning then went as follows:
      telling:
        leave: "{} went out to the shop floor."
        return: "{} came back in."
        change: "{} got the key out and put it {}."
        watch: "{} saw this through the window, and nobody noticed."
        message: "{0} texted {1} to say where {2} thought the key was."
      sight: Anyone in the back office sees the key being moved, but the key is out of sight once put away.
      fact: the key is {}
      ask: where does {} the key is
      states: [in the desk drawer, in the safe, in the filing cabinet, in the coffee tin, in the locker, in the toolbox, in the closet]

  - number: 2
    domain: retail
    types: [changed_fact, in_and_out]
    setup: Before opening for the day, a furniture store is settling the sale price of a sofa.
    words:
      opening: >-
        {} met in the showroom and together set the price at {}. Then the following happened, in this order:
      telling:
        leave: "{} went down to the stockroom."
        return: "{} came back up."
        change: "{} reset the price in the register to {}."
        watch: "Unknown to the others, {} followed this on the security camera."
        message: "{0} sent {1} a message with the price as {2} understood it."
      sight: A new price is seen by everyone in the showroom as it is keyed in, and is not displayed afterward.
      fact: the price is {}
      ask: what does {} the price is
      states: [$640, $675, $720, $760, $815, $850, $890]

  - number: 3
    domain: finance
    types: [moved_object, in_and_out]
    setup: An accounting firm is holding a client's signed check until the bank opens.
    words:
      opening: >-
        In the records room, {} all watched the check being filed {}. Here is what happened next, step by step:
      telling:
        leave: "{} stepped out."
        return: "{} returned."
        change: "{} retrieved the check and refiled it {}."
        watch: "{}, unseen, observed this through the glass door."
        message: "{0} emailed {1} to say where {2} believed the check to be."
      sight: Refiling is seen by all who are in the records room, but a filed check cannot be seen.
      fact: the check is {}
      ask: where does {} the check is
      states: [in the red folder, in the blue folder, in the green binder, in the black binder, in the lockbox, in the briefcase, in the top drawer]

  - number: 4
    domain: finance
    types: [changed_fact, in_and_out]
    setup: A fund's partners keep revising the sealed bid that they will make for a warehouse.
    words:
      opening: >-
        The meeting began with {} in the boardroom, all looking on as a bid of {} was sealed. The meeting went on as follows:
      telling:
        leave: "{} left to take calls."
        return: "{} rejoined the meeting."
        change: "{} changed the bid to {} and sealed the envelope again."
        watch: "{} read the new figure from the corridor without being spotted."
        message: "{0} messaged {1} with what {2} took the bid to be."
      sight: Those in the boardroom see each new figure as it is written, and the envelope shows nothing of it.
      fact: the bid is {}
      ask: what does {} the bid is
      states: [$2.1 million, $2.3 million, $2.4 million, $2.6 million, $2.7 million, $2.9 million, $3.2 million]

  - number: 5
    domain: food
    types: [moved_object, in_and_out]
    setup: A restaurant has bought a small, costly jar of saffron for tonight's menu.
    words:
      opening: >-
        {} were in the kitchen when the saffron arrived, and all saw the jar stored {}. The afternoon unfolded like this:
      telling:
        leave: "{} went to help in the dining room."
        return: "{} came back to the kitchen."
        change: "{} fetched the jar, took a pinch of saffron and put the jar {}."
        watch: "{} glimpsed this through the serving hatch, unnoticed."
        message: "{0} sent {1} a note saying where {2} thought the saffron was."
      sight: Everyone in the kitchen sees where the jar is put, but it is out of sight once put away.
      fact: the saffron is {}
      ask: where does {} the saffron is
      states: [in the pantry, in the spice drawer, in the wall cupboard, in the bread box, in the steel canister, in the wooden chest, in the sideboard]

  - number: 6
    domain: food
    types: [changed_fact, in_and_out]
    setup: A bakery is packing a gift box for its best customer, and nobody can agree on what to send.
    words:
      opening: >-
        Working together in the packing room, {} first filled the box with {}. Then the following happened, in this order:
      telling:
        leave: "{} went to tend the ovens."
        return: "{} came back from the ovens."
        change: "{} emptied the box and refilled it with {}."
        watch: "{} saw it all through the door, though no one realized it."
        message: "{0} texted {1} to say what {2} thought was in the box."
      sight: Whoever is in the packing room sees the box being refilled. The box has no label and is closed each time.
      fact: the box holds {}
      ask: what does {} the box holds
      states: [brownies, macarons, scones, muffins, tarts, croissants, cookies]

  - number: 7
    domain: industry
    types: [moved_object, in_and_out]
    setup: A machine shop owns just one precision gauge, which every job needs.
    words:
      opening: >-
        When the shift began, {} were in the workshop and all saw the gauge placed {}. The shift went on in this order:
      telling:
        leave: "{} went out to the yard."
        return: "{} came in again."
        change: "{} took out the gauge, used it and left it {}."
        watch: "From the gallery, where nobody thought to look, {} saw where the gauge went."
        message: "{0} paged {1} to say where {2} believed the gauge was."
      sight: All who are in the workshop see where the gauge is put, after which it is hidden from view.
      fact: the gauge is {}
      ask: where does {} the gauge is
      states: [in the tool chest, in the bench drawer, in the steel cabinet, in the parts bin, in the carrying case, in the supply closet, in the wall locker]

  - number: 8
    domain: industry
    types: [changed_fact, in_and_out]
    setup: A factory has one spare crate to fill for the evening truck, and the orders keep changing.
    words:
      opening: >-
        At noon {} stood in the warehouse and saw the crate packed with {}. These events followed in turn:
      telling:
        leave: "{} went out to the loading dock."
        return: "{} came back in."
        change: "{} swapped the crate's contents for {}."
        watch: "{} caught this on a remote camera, without anyone knowing."
        message: "{0} sent {1} a message naming what {2} believed was in the crate."
      sight: A swap is plain to everyone in the warehouse, but the crate is unmarked and its lid goes straight back on.
      fact: the crate holds {}
      ask: what does {} the crate holds
      states: [valves, bearings, hinges, springs, gaskets, pulleys, brackets]

  - number: 9
    pool: example
    domain: education
    types: [moved_object, in_and_out]
    setup: A school's fundraising committee has collected an envelope of donations.
    words:
      opening: >-
        Before classes, {} gathered in the staff room and saw the envelope put {}. During the day, in this order:
      telling:
        leave: "{} went out to the classrooms."
        return: "{} came back in."
        change: "{} took out the envelope, counted the money and put the envelope {}."
        watch: "{} happened to see this from across the playground, and was not seen."
        message: "{0} emailed {1} to say where {2} thought the envelope was."
      sight: Teachers in the staff room see the envelope being moved. The rest of the time it is hidden.
      fact: the envelope is {}
      ask: where does {} the envelope is
      states: [in the cash box, in the cupboard, in the backpack, in the desk, in the trunk, in the cookie jar, in the mailbox]

  - number: 10
    pool: example
    domain: travel
    types: [changed_fact, in_and_out]
    setup: A tour company is choosing where to hold its staff outing.
    words:
      opening: >-
        {} sat down in the booking office and jointly booked {}. Then the following happened, in this order:
      telling:
        leave: "{} left the office."
        return: "{} walked back in."
        change: "{} changed the booking to {}."
        watch: "{} secretly watched through the blinds."
        message: "{0} texted {1} the destination as {2} knew it."
      sight: Everyone in the booking office sees a change being entered, and the screen is then closed.
      fact: the destination is {}
      ask: what does {} the destination is
      states: [Lisbon, Prague, Dublin, Vienna, Oslo, Athens, Madrid]
