# _episodes.yaml describes a story's words. `room` is where the changes happen.
include: [_episodes.yaml]

fragments:
  question: |
    {% include "episode" %}

    {{ sight }} Whoever sees a change{{ ", even from outside," if has_watchers else "" }} also sees who is in {{ room }},
    but learns nothing about earlier changes.
    {% include "learning" %}

    For simplicity, assume that people revise their view of what another person believes only on seeing that person
    make or witness a change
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
    setup: >-
      Several lawyers are working on a property sale. They share the original deed, and each puts it away wherever seems
      safest.
    words:
      opening: >-
        {} were in the firm's library and all saw the deed placed {}. The rest of the day ran as follows:
      telling:
        leave: "{} left the library."
        return: "{} returned to the library."
        change: "{} consulted the deed and put it away {}."
        watch: "{} observed this through the glass wall without attracting notice."
        message: "Asked by {1}, {0} emailed back to say where {2} thought the deed was."
      sight: All who are in the library see the deed being moved, and nobody can see it once it is put away.
      room: the library
      fact: the deed is {}
      ask: where does {} the deed is
      states: [in the strongbox, in the bureau, in the archive box, in the leather case, in the map drawer, in the gray cabinet, in the wall safe]

  - number: 2
    domain: law
    types: [changed_fact, in_and_out]
    setup: >-
      A legal team is drafting an offer to settle a lawsuit. The evidence is still being reviewed, and any lawyer who is
      in the conference room may amend the draft as new facts turn up.
    words:
      opening: >-
        In the morning {} met in the conference room and drafted an offer of {}. The day went on in this order:
      telling:
        leave: "{} left the room."
        return: "{} came back in."
        change: "{} amended the offer to {}."
        watch: "{} happened to see this from the corridor, and nobody noticed."
        message: "Asked by {1}, {0} emailed back to say what {2} thought the offer was."
      sight: Those present see each amendment as it is made, and the draft is locked away in between.
      room: the conference room
      fact: the offer is {}
      ask: what does {} the offer is
      states: ["$45,000", "$50,000", "$60,000", "$65,000", "$75,000", "$80,000", "$95,000"]

  - number: 3
    domain: agriculture
    types: [moved_object, in_and_out]
    setup: >-
      A farming cooperative is sowing trial plots from one bag of seed, which has to be shut away from mice between
      uses.
    words:
      opening: >-
        At dawn {} were in the barn and all saw the bag stowed {}. The day then went as follows:
      telling:
        leave: "{} went out to the fields."
        return: "{} came back into the barn."
        change: "{} scooped out some seed and stowed the bag {}."
        watch: "{} saw this through a gap in the boards, and nobody knew."
        message: "Asked by {1}, {0} texted back to say where {2} thought the seed was."
      sight: Anyone in the barn sees the bag being moved, but the bag is never left in view.
      room: the barn
      fact: the seed is {}
      ask: where does {} the seed is
      states: [in the feed bin, in the barrel, in the oak chest, in the milk can, in the tack cupboard, in the metal drum, in the lidded crate]

  - number: 4
    domain: agriculture
    types: [changed_fact, in_and_out]
    setup: >-
      An orchard's evening truck will take one kind of fruit to market. Prices move all day, and anyone who is in the
      packing shed may change the plan to follow them.
    words:
      opening: >-
        At dawn {} met in the packing shed and agreed to send {}. Then the following happened, in this order:
      telling:
        leave: "{} went out to the trees."
        return: "{} came back to the shed."
        change: "{} changed the load to {}."
        watch: "{} saw this through the shed window without being seen."
        message: "In reply to {1}, {0} sent a message saying what {2} thought the truck would take."
      sight: Everyone in the shed sees a change being written in the dispatch book, which is then closed.
      room: the packing shed
      fact: the truck will take {}
      ask: what does {} the truck will take
      states: [pears, plums, peaches, cherries, apricots, figs, nectarines]

  - number: 5
    domain: entertainment
    types: [moved_object, in_and_out]
    setup: >-
      A theater's wardrobe staff are matching costumes to a valuable rented necklace, which they hide after each use.
    words:
      opening: >-
        Before the rehearsal, {} were in the dressing room and all saw the necklace hidden {}. Then the following happened, in this order:
      telling:
        leave: "{} went to help elsewhere in the theater."
        return: "{} came back to the dressing room."
        change: "{} checked a costume against the necklace, then hid the necklace {}."
        watch: "{} saw this through the half-open door, undetected."
        message: "Asked by {1}, {0} texted back to say where {2} thought the necklace was."
      sight: Everyone in the dressing room sees the necklace being hidden, but cannot see into any hiding place.
      room: the dressing room
      fact: the necklace is {}
      ask: where does {} the necklace is
      states: [in the hatbox, in the costume trunk, in the makeup case, in the wardrobe, in the wig box, in the sewing basket, in the vanity drawer]

  - number: 6
    domain: entertainment
    types: [changed_fact, in_and_out]
    setup: >-
      A concert's promoters are working out what to charge for a ticket. As quotes from suppliers and sponsors come in,
      any promoter who is in the box office may revise the price.
    words:
      opening: >-
        {} started out together in the box office, where they entered a price of {}. What followed, in order, was this:
      telling:
        leave: "{} went to work in the hall."
        return: "{} came back."
        change: "{} entered a new price of {}."
        watch: "{} read the new price through the ticket window, and no one noticed."
        message: "Asked by {1}, {0} texted back to say what {2} thought the price was."
      sight: Everyone in the box office sees a new price being entered in the draft budget, which is then closed.
      room: the box office
      fact: the ticket price is {}
      ask: what does {} the ticket price is
      states: [$28, $32, $35, $39, $44, $48, $55]

  - number: 7
    domain: technology
    types: [moved_object, in_and_out]
    setup: A start-up's engineers are taking turns to test their only prototype chip before a demonstration.
    words:
      opening: >-
        Early in the morning, {} were in the lab and all saw the chip placed {}. The next hours went like this:
      telling:
        leave: "{} left the lab."
        return: "{} came back into the lab."
        change: "{} tested the chip and put it away {}."
        watch: "Unknown to the others, {} caught sight of this through the lab's window."
        message: "In reply to {1}, {0} sent a direct message saying where {2} thought the chip was."
      sight: People in the lab see every move of the chip, but all the containers are opaque.
      room: the lab
      fact: the chip is {}
      ask: where does {} the chip is
      states: [in the dry cabinet, in the padded case, in the test chamber, in the bottom drawer, in the shipping box, in the fireproof safe, in the foil pouch]

  - number: 8
    domain: technology
    types: [changed_fact, in_and_out]
    setup: >-
      A software company is planning next year's product launch. As its teams send in their estimates, any manager who
      is in the project room may move the launch to another month.
    words:
      opening: >-
        In the morning {} met in the project room and penciled in {}. Then the following happened, in this order:
      telling:
        leave: "{} left the project room."
        return: "{} came back to the project room."
        change: "{} moved the launch to {}."
        watch: "{} saw this from the mezzanine, unobserved."
        message: "Asked by {1}, {0} emailed back to say what {2} thought the launch month was."
      sight: Everyone in the project room sees a new month being entered in the plan, which is then closed.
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
        change: "{} added the latest takings and put the money {}."
        watch: "{} spotted this through the window, unknown to anyone."
        message: "Asked by {1}, {0} texted back to say where {2} thought the money was."
      sight: Those in the clubhouse see the money being moved, and it is always left out of sight.
      room: the clubhouse
      fact: the money is {}
      ask: where does {} the money is
      states: [in the equipment bag, in the trophy chest, in the cooler, in the first-aid cabinet, in the corner locker, in the laundry hamper, in the bar drawer]

  - number: 10
    pool: example
    domain: housing
    types: [changed_fact, in_and_out]
    setup: >-
      A rental agency is deciding what monthly rent to ask for a vacant apartment. Any agent who is in the office may
      alter the draft listing as comparable ones appear.
    words:
      opening: >-
        {} drafted the listing together in the office, with a rent of {}. The day then went as follows:
      telling:
        leave: "{} stepped out."
        return: "{} got back to the office."
        change: "{} altered the rent to {}."
        watch: "{} saw the new figure through the office window, without being noticed."
        message: "In reply to {1}, {0} sent a message saying what {2} thought the rent was."
      sight: An alteration is seen by everyone in the office, and the draft is then put away.
      room: the office
      fact: the rent is {}
      ask: what does {} the rent is
      states: [$820, $850, $875, $900, $940, $965, $990]
