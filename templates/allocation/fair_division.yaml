# A story has either eight or more `goods`, or a `strip` with its `origin`, its `unit` and a range for a section's length.
macros:
  in_turn(cast, turns): '{% for person in turns %}{{ cast[person] }}{{ "" if loop.last else ", " }}{% endfor %}'
  bundles(cast, items, owners): '{{ range(cast|length)|each(bundle_line, cast, items, owners)|join("\n") }}'
  bundle_line(person, cast, items, owners): |
    - {{ cast[person] }} gets
    {%- for item, owner in zip(items, owners) if owner == person %} the {{ item }}{{ "." if loop.last else " and" }}{% endfor %}
fragments:
  item_values: |
    {% set cast = people.first(claimants) %}
    The table shows what each item is worth to each person, in points. Items cannot be split, and a bundle is worth the
    sum of its items' values.
    {{ value_table("Item", cast, items, values) }}

types:
  taking_turns:
    question: |
      {% include "item_values" %}
      <Name> <has> everyone take turns picking an item, in this order: {{ in_turn(cast, turns) }}.
      Nobody strategizes: each pick is the remaining item that the picker values most. How many points is
      {{ cast[holder] }}'s final bundle worth to {{ cast[holder].him if holder == valuer else cast[valuer] }}?
    option: "{{ option }}"
    explanation: |
      {% for person, item in zip(turns, picks) %}{{ people[person] }} takes the {{ items[item] }}. {% endfor %}
      By {{ people[valuer] }}'s values, {{ people[holder] }}'s bundle is worth
      {% for person, item in zip(turns, picks) if person == holder %}{{ values[valuer][item] }} {{ "=" if loop.last else "+" }} {% endfor %}
      {{ answer }} points.
  guarantee:
    question: |
      {% include "item_values" %}
      <Name> <proposes> this division:

      {{ bundles(cast, items, owners) }}

      A division is proportional if everyone values their own bundle at no less than 1/{{ claimants }} of what all the items
      are worth to them. It is envy-free if nobody values another's bundle above their own. Which of these two
      properties, if either, does the proposal have?
    option:
      envy_free: It is both proportional and envy-free
      proportional: It is proportional but not envy-free
      neither: It is neither proportional nor envy-free
    explanation: |
      {% for row in worth %}
      - {{ people[loop.index0] }} values {{ people[loop.index0].his }} own bundle at {{ row[loop.index0] }}, against a
        fair share of {{ Fraction(row|sum, claimants) }}, and the best other bundle at
        {{ (row[:loop.index0] + row[loop.index:])|max }}.
      {% endfor %}

      {{ answer }}.
    free:
      shape: '"both", "neither", or the name of the property if it has only one'
      answers:
        - {envy_free: Both, proportional: Proportional, neither: Neither}
        - {envy_free: Both properties, proportional: Proportionality, neither: Neither property}
        - {envy_free: Proportional and envy-free, proportional: Proportional only, neither: None}
        - {envy_free: Envy-free and proportional, proportional: Only proportional, neither: None of them}
        - envy_free: Both proportional and envy-free
          proportional: Proportional but not envy-free
          neither: Neither proportional nor envy-free
  cutting:
    question: |
      {% set cast = people.first(claimants) %}{% set goods = sections(values[0]|length) %}
      The {{ strip }} has {{ goods|length|word }} sections, each {{ length }} {{ unit }} long, numbered from {{ origin }}.
      The table shows what each section is worth to each person, in points. A section's value is spread evenly along it.
      {{ value_table("Section", cast, goods, values) }}
      {% if cutter is none %}
      <Name> <uses> the moving-knife procedure. A dividing line starts at {{ origin }} and moves slowly along the
      {{ strip }}. As soon as the unclaimed stretch behind the line is worth {{ Fraction(values[0]|sum, claimants) }} points (1/{{ claimants }} of
      the whole) to someone still waiting, that person takes the stretch and drops out. The last person left gets all
      that remains.
      {% else %}
      <Name> <uses> cut-and-choose. {{ cast[cutter] }} divides the {{ strip }} at the one point that makes the two parts
      equally valuable to {{ cast[cutter].him }}. {{ cast[1 - cutter] }} then takes the part that
      {{ cast[1 - cutter].he }} values more, and {{ cast[cutter] }} gets the other.
      {% endif %}
      How many {{ unit }} does {{ cast[asked] }} get, to three significant figures?
    option: "{{ option|sig }}"
    explanation: |
      {% if cutter is none %}
      Measuring in {{ unit }} from {{ origin }}:

      {% for person, start, end in pieces %}
      - {{ people[person] }} {{ "gets the rest" if loop.last else "is the first of those waiting to reach a fair share" }},
        from {{ (start * length)|about }} to {{ (end * length)|about }}.
      {% endfor %}
      {% else %}
      {% set cut, chooser = pieces[0][2], 1 - cutter %}
      {{ people[cutter] }}'s values add up to half of their total, {{ Fraction(values[cutter]|sum, 2) }} points, at
      {{ (cut * length)|about }} {{ unit }} from {{ origin }}. To {{ people[chooser] }}, the part before that cut is worth
      {{ worth_to(values[chooser], cut)|about }} of {{ values[chooser]|sum }} points, so {{ people[chooser].he }} takes
      {{ "it" if pieces[0][0] == chooser else "the other part" }}.
      {% endif %}

      So {{ people[asked] }} gets {{ answer }} {{ unit }}.

stories:
  - number: 1
    domain: law
    role: executor
    setup: >
      <Name> <is> settling an estate.
      The will gives the heirs equal claims to some belongings, whose value to them is mostly sentimental.
    types: [taking_turns, guarantee]
    words:
      goods: [piano, clock, painting, rug, desk, necklace, telescope, tea set, mirror]

  - number: 2
    domain: law
    role: mediator
    setup: >
      <Name> <has> been asked to divide a stretch of lakeshore among its joint owners, who disagree about which parts
      are best.
    types: [cutting]
    words: {strip: shore, origin: the north end, unit: meters}
    ranges: {length: [40, 120, 10]}

  - number: 3
    domain: entertainment
    role: music producer
    setup: >
      <Name> <has> agreed to divide the equipment of a band that is breaking up. Its members own the gear in common,
      but have different uses for it.
    types: [taking_turns, guarantee]
    words:
      goods: [amplifier, mixer, keyboard, drum kit, microphone, lighting rig, trailer, speaker set, recorder]

  - number: 4
    domain: entertainment
    role: curator
    setup: >
      <Name> <is> dividing a long canvas among the painters at an arts festival. Each will paint one unbroken stretch,
      and they disagree about which parts catch the best light.
    types: [cutting]
    words: {strip: canvas, origin: the left end, unit: inches}
    ranges: {length: [60, 150, 15]}

  - number: 5
    domain: agriculture
    role: trustee
    setup: >
      <Name> <is> winding up a machinery cooperative, and <has> to share out its equipment among the members, who run
      different kinds of farms.
    types: [taking_turns, guarantee]
    words:
      goods: [plow, baler, seeder, mower, sprayer, harrow, wagon, spreader, auger]

  - number: 6
    domain: agriculture
    role: land surveyor
    setup: >
      <Name> <has> been hired to split a long riverside field among the growers who bought it together. Their crops suit
      different soils.
    types: [cutting]
    words: {strip: field, origin: the upstream end, unit: meters}
    ranges: {length: [80, 200, 10]}

  - number: 7
    domain: retail
    role: arbitrator
    setup: >
      <Name> <is> dividing the equipment of a closed cafe among its former partners, each of whom is starting a
      different business.
    types: [taking_turns, guarantee]
    words:
      goods: [espresso machine, oven, freezer, display case, grinder, dishwasher, awning, counter, juicer]

  - number: 8
    domain: retail
    role: store manager
    setup: >
      <Name> <has> promised a long display shelf to rival vendors, each of whom is to get one unbroken stretch. The
      vendors disagree about where goods sell best.
    types: [cutting]
    words: {strip: shelf, origin: the end nearest the door, unit: inches}
    ranges: {length: [40, 90, 5]}

  - number: 9
    pool: example
    domain: education
    role: department chair
    setup: >
      <Name> <is> handing out the equipment of a laboratory that has closed. The researchers who used it have equal
      claims.
    types: [taking_turns, guarantee]
    words:
      goods: [microscope, centrifuge, incubator, freezer, printer, spectrometer, fume hood, workstation]

  - number: 10
    pool: example
    domain: energy
    role: lab supervisor
    setup: >
      <Name> <is> dividing a long, narrow roof among engineers who are testing solar panels. Their experiments need
      different amounts of shade.
    types: [cutting]
    words: {strip: roof, origin: the east end, unit: feet}
    ranges: {length: [60, 120, 10]}
