# _episodes.yaml describes a story's words. `room` is where the changes happen.
include: [_episodes.yaml]

fragments:
  question: |
    {% include "episode" %}

    {{ sight }} Whoever sees a change also sees who is in {{ room }}, but learns nothing about earlier changes.
    {% include "learning" %}
    People revise their view of what another person believes only on seeing that person witness a change
    {%- if has_messages %}, or when a message passes between the two, after which each takes the other to believe
    what it said{% endif %}.
    {{ ask.format(cast[thinker] ~ " now think " ~ cast[subject] ~ " believes")|cap }}?
  working: |
    {% set name, other = people[thinker], people[subject] %}
    {% if trail %}
    {% include "sighting" %}
    {% elif key == 0 %}
    {{ name }} and {{ other }} saw together at the start that {{ fact.format(states[0]) }}.
    {% else %}
    {{ name }} saw {{ other }} witness the {{ key|ordinal }} change and learn that {{ fact.format(states[key]) }}.
    {% endif %}
    {% include "relay" %}
    After that, {{ name }} had no evidence of {{ other }} learning anything new. So {{ name }} thinks {{ other }}
    believes that {{ fact.format(states[key]) }}.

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
    domain: law
    types: [moved_object, in_and_out]
    setup: A law firm must produce the original of a deed at tomorrow's closing.
    words:
      opening: >-
        {} were all in the library when the deed was placed {}, and all saw it. The rest of the day ran as follows:
      telling:
        leave: "{} left the library."
        return: "{} returned to the library."
        change: "{} took out the deed, read it and put it away {}."
        watch: "{} observed this through the glass wall without attracting notice."
        message: "{0} emailed {1} to say where {2} understood the deed to be."
      sight: All who are in the library see the deed being moved, and nobody can see it once it is put away.
      room: the library
      fact: the deed is {}
      ask: where does {} the deed is
      states: [in the strongbox, in the bureau, in the archive box, in the leather case, in the map drawer, in the gray cabinet, in the wall safe]

  - number: 2
    domain: law
    types: [changed_fact, in_and_out]
    setup: A legal team is drafting an offer to settle a lawsuit.
    words:
      opening: >-
        Around the conference room table, {} agreed on a first draft offering {}. The meeting went on as follows:
      telling:
        leave: "{} left the room."
        return: "{} came back to the table."
        change: "{} amended the offer to {}."
        watch: "{} saw this over a video link that the others thought was off."
        message: "{0} sent {1} a memo giving what {2} believed the offer to be."
      sight: Those present see each amendment as it is made, and the draft is locked away in between.
      room: the conference room
      fact: the offer is {}
      ask: what does {} the offer is
      states: ["$45,000", "$50,000", "$60,000", "$65,000", "$75,000", "$80,000", "$95,000"]

  - number: 3
    domain: agriculture
    types: [moved_object, in_and_out]
    setup: A farming cooperative keeps one bag of trial seed for the spring planting, and worries about mice.
    words:
      opening: >-
        At dawn {} were in the barn and all saw the bag stowed {}. The day then went as follows:
      telling:
        leave: "{} went out to the yard."
        return: "{} came back into the barn."
        change: "{} dug out the bag and stowed it {}."
        watch: "{} saw this through a gap in the boards, and nobody knew."
        message: "{0} texted {1} to say where {2} thought the seed was."
      sight: Anyone in the barn sees the bag being moved, but the bag is never left in view.
      room: the barn
      fact: the seed is {}
      ask: where does {} the seed is
      states: [in the feed bin, in the barrel, in the oak chest, in the milk can, in the tack cupboard, in the metal drum, in the lidded crate]

  - number: 4
    domain: agriculture
    types: [changed_fact, in_and_out]
    setup: An orchard is preparing a sample carton for a supermarket's buyer.
    words:
      opening: >-
        In the packing shed, {} together filled the carton with {}. Then the following happened, in this order:
      telling:
        leave: "{} went out to the trees."
        return: "{} came back to the shed."
        change: "{} unpacked the carton and filled it with {} instead."
        watch: "Up a ladder outside, {} saw this without being seen."
        message: "{0} messaged {1} to say what {2} thought the carton held."
      sight: Repacking is seen by everyone in the shed. The carton has no label and is taped shut each time.
      room: the packing shed
      fact: the carton holds {}
      ask: what does {} the carton holds
      states: [pears, plums, peaches, cherries, apricots, figs, nectarines]

  - number: 5
    domain: entertainment
    types: [moved_object, in_and_out]
    setup: A theater has rented a valuable necklace for its opening night.
    words:
      opening: >-
        Before the rehearsal, {} were in the dressing room and all saw the necklace hidden {}. Then the following happened, in this order:
      telling:
        leave: "{} went on stage."
        return: "{} came back to the dressing room."
        change: "{} retrieved the necklace and hid it {}."
        watch: "{} peeked in from the wings and saw this, undetected."
        message: "{0} slipped {1} a note saying where {2} believed the necklace was."
      sight: Everyone in the dressing room sees the necklace being hidden, but cannot see into any hiding place.
      room: the dressing room
      fact: the necklace is {}
      ask: where does {} the necklace is
      states: [in the hatbox, in the costume trunk, in the makeup case, in the wardrobe, in the wig box, in the sewing basket, in the vanity drawer]

  - number: 6
    domain: entertainment
    types: [changed_fact, in_and_out]
    setup: A concert's promoters have yet to announce what a ticket will cost.
    words:
      opening: >-
        {} started out together in the box office, where they entered a price of {}. What followed, in order, was this:
      telling:
        leave: "{} went to check the hall."
        return: "{} came back."
        change: "{} entered a new price of {}."
        watch: "{} read the new price through the ticket window, and no one noticed."
        message: "{0} texted {1} the price that {2} thought was in force."
      sight: A new price is seen by all in the box office, and then the screen goes blank.
      room: the box office
      fact: the ticket price is {}
      ask: what does {} the ticket price is
      states: [$28, $32, $35, $39, $44, $48, $55]

  - number: 7
    domain: technology
    types: [moved_object, in_and_out]
    setup: A start-up has a single prototype chip to show to investors.
    words:
      opening: >-
        On the morning of the demonstration, {} were in the lab and all saw the chip placed {}. The next hours went like this:
      telling:
        leave: "{} badged out of the lab."
        return: "{} badged back in."
        change: "{} took out the chip, tested it and put it away {}."
        watch: "Unknown to the others, {} saw this on a webcam."
        message: "{0} sent {1} a direct message saying where {2} thought the chip was."
      sight: People in the lab see every move of the chip, but all the containers are opaque.
      room: the lab
      fact: the chip is {}
      ask: where does {} the chip is
      states: [in the dry cabinet, in the padded case, in the test chamber, in the bottom drawer, in the shipping box, in the fireproof safe, in the foil pouch]

  - number: 8
    domain: technology
    types: [changed_fact, in_and_out]
    setup: A software company is fixing the month in which to launch its product.
    words:
      opening: >-
        At a meeting in the project room, {} penciled in {}. Then the following happened, in this order:
      telling:
        leave: "{} stepped out of the meeting."
        return: "{} came back to the meeting."
        change: "{} moved the launch to {}."
        watch: "{} saw this from the mezzanine, unobserved."
        message: "{0} emailed {1} the month that {2} believed was planned."
      sight: Everyone in the project room sees an edit as it is made, and the plan is closed right afterward.
      room: the project room
      fact: the launch month is {}
      ask: what does {} the launch month is
      states: [March, April, June, July, September, October, November]

  - number: 9
    pool: example
    domain: sports
    types: [moved_object, in_and_out]
    setup: A soccer club's volunteers are looking after the day's gate receipts.
    words:
      opening: >-
        At kickoff {} were in the clubhouse, and all saw the money put {}. During the match, in this order:
      telling:
        leave: "{} went out to watch the game."
        return: "{} came back inside."
        change: "{} counted the money and tucked it away {}."
        watch: "{} spotted this from the stands, unknown to anyone."
        message: "{0} texted {1} to say where {2} thought the money was."
      sight: Those in the clubhouse see the money being moved, and it is always left out of sight.
      room: the clubhouse
      fact: the money is {}
      ask: where does {} the money is
      states: [in the equipment bag, in the trophy chest, in the cooler, in the first-aid cabinet, in the corner locker, in the laundry hamper, in the bar drawer]

  - number: 10
    pool: example
    domain: housing
    types: [changed_fact, in_and_out]
    setup: A rental agency is deciding what monthly rent to ask for a vacant apartment.
    words:
      opening: >-
        {} drafted the listing together in the office, with a rent of {}. The day then went as follows:
      telling:
        leave: "{} stepped out."
        return: "{} got back to the office."
        change: "{} altered the rent to {}."
        watch: "{} saw the new figure through the office window, without being noticed."
        message: "{0} messaged {1} with the rent as {2} understood it."
      sight: An alteration is seen by everyone in the office, and the draft is then put away.
      room: the office
      fact: the rent is {}
      ask: what does {} the rent is
      states: [$820, $850, $875, $900, $940, $965, $990]
