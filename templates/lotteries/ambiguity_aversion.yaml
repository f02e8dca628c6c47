# `link` and one of the `kinds` follow "is" or "are". `place` holds all the items when there is one source. `fixed` says
# how the mix came about before any bet was named, and `terms` has a slot for the prize. A source holds 10 to 30 times
# `unit`.
fragments:
  limits: |
    {% if bounds[0] %}
    About that split, <name> <knows> only that at least {{ bounds[0] }} and at most {{ bounds[1] }} are {{ link }}
    {{ vague }}.
    {% else %}
    <Name> <knows> nothing about that split.
    {% endif %}
  known: |
    {{ sources[0]|cap }} {{ holds }} {{ size }} {{ items }}, of which exactly {{ counted }} are {{ link }}
    {{ kinds[0] }} and {{ size - counted }} are {{ link }} {{ kinds[1] }}.
  ask: |
    {{ fixed }} {{ terms.format(prize|money) }}

    - {{ bet|a|cap }} that {{ events[0 if known_first else 1] }}.
    - {{ bet|a|cap }} that {{ events[1 if known_first else 0] }}.

    <Name> <cares> only about the money. Which of the two, if either,
    should <he> strictly prefer?

types:
  two_sources:
    question: |
      {% set vague = kinds[0] %}
      {% set events = picks(item, link, kinds, sources, part) %}
      {% if known_first %}
      {% include "known" %}
      {% endif %}
      {{ sources[1]|cap }} {{ holds }} {{ pool }} {{ items }}, each {{ link }} either {{ kinds[0] }} or {{ kinds[1] }}.
      {% include "limits" %}
      {% if not known_first %}
      {% include "known" %}
      {% endif %}
      One {{ item }} will be picked at random from each.

      {% include "ask" %}
    option: &bets
      known: The {{ bet }} that {{ events[0] }}
      unknown: The {{ bet }} that {{ events[1] }}
      indifferent: Neither, as the two are equally attractive
    explanation: |
      {% set known = Fraction(counted, size) %}
      Let q be the probability that <name> <assigns> to the {{ item }} from {{ sources[1] }} being {{ link }}
      {{ kinds[0] }}. The bet with known odds is better in the first part if q < {{ known|fraction }}. In the
      second part it is better if
      1 - q < {{ (1 - known)|fraction }}, that is, if q > {{ known|fraction }}. No single belief satisfies both, so <he>
      should take the known odds exactly once, or be indifferent both times if q = {{ known|fraction }}.
  one_source:
    question: |
      {% set vague = kinds[1] %}
      {% set events = picks(item, link, kinds, sources, part) %}
      {{ place|cap }} {{ holds }} {{ size }} {{ items }}. Exactly {{ counted }} are {{ link }} {{ kinds[0] }}
      {%- if shared %} and exactly {{ shared }} are {{ link }} {{ kinds[3] }}{% endif %}.
      Each of the other {{ pool }} is {{ link }} either {{ kinds[1] }} or {{ kinds[2] }}.
      {% include "limits" %}
      One {{ item }} will be picked at random.

      {% include "ask" %}
    option: *bets
    explanation: |
      Let n be the number of {{ items }} that <name> <expects> to be {{ link }} {{ kinds[1] }}. In the first part, the
      bet with known odds wins on {{ counted + shared }} {{ items }} and the other bet on
      n{{ " + " ~ shared if shared else "" }}, so the former is better if n < {{ counted }}. In the second part, the bet
      with known odds wins on {{ pool }} and the other on {{ pool + counted }} - n, so the former is better
      if n > {{ counted }}. No single belief satisfies both, so <he> should take
      the known odds exactly once, or be indifferent both times if n = {{ counted }}.

defaults:
  words: {holds: holds, bet: bet, link: ""}
  ranges: {unit: [2, 20]}

stories:
  - number: 1
    domain: entertainment
    role: contestant
    setup: >-
      <Name> <has> been called up from a studio audience to play a bonus round. The game uses colored balls, which stay
      out of sight until one is drawn.
    ranges: {prize: [500, 10000, 50]}
    words:
      item: ball
      items: balls
      kinds: [red, blue, green, yellow, white]
      place: a drum on the stage
      sources: [the brass drum, the copper drum, the wooden drum]
      fixed: An auditor put the balls in before the show, without knowing which bets would be offered.
      terms: "The host lets <name_obj> take one of two free bets, each paying {} if it wins and nothing otherwise:"

  - number: 2
    domain: entertainment
    role: moviegoer
    setup: >-
      A movie theater is celebrating its reopening with a game in the lobby. <Name> <holds> the lucky seat number and
      <gets> to play for free.
    ranges: {prize: [40, 400, 5]}
    words:
      item: poster
      items: rolled-up posters
      link: for
      kinds: [a comedy, a western, a thriller, a musical]
      place: a tall basket
      sources: [the wicker basket, the wire basket, the canvas basket]
      fixed: The posters were packed weeks before anyone thought of the game.
      terms: "The manager lets <name_obj> choose one of two bets, each of which pays {} if it wins and nothing if it loses:"

  - number: 3
    domain: trade
    role: freight agent
    setup: >-
      A port is holding an open house for its customers, and <name> <has> won a turn at its guessing game. Players try
      to name the country that a shipping container came from, and the host then looks it up in the manifest.
    ranges: {prize: [100, 1000, 5]}
    words:
      item: container
      items: containers
      link: from
      kinds: [Chile, Peru, Ecuador, Colombia]
      place: the inspection yard
      sources: [the north yard, the south yard, the east yard]
      bet: guess
      fixed: The containers were unloaded before the game was planned.
      terms: "<Name> may make one of two guesses, and <receives> {} if it is right and nothing otherwise:"

  - number: 4
    domain: trade
    role: shop owner
    setup: >-
      At a trade fair, a tea wholesaler is running a contest, and <name> <has> been picked to play. The tea chests on
      show look alike, and the country of origin is stamped only inside the lid.
    ranges: {prize: [100, 900, 5], unit: [2, 12]}
    words:
      item: chest
      items: chests
      link: from
      kinds: [India, Kenya, China, Malawi]
      place: the display
      sources: [the morning lot, the afternoon lot, the evening lot]
      bet: guess
      fixed: The chests were packed and stacked before the contest was planned.
      terms: "<Name> may make one of two guesses, each of which earns {} if it is right and nothing if it is wrong:"

  - number: 5
    domain: finance
    role: trainee
    setup: >-
      A bank teaches its new hires about risk with an exercise that pays real money, using records of old loans. It is
      <name's> turn to play.
    ranges: {prize: [50, 600, 5]}
    words:
      item: loan
      items: loans
      link: for
      kinds: [a car, a boat, tuition, home repairs]
      place: the training file
      sources: [the downtown file, the suburban file, the regional file]
      fixed: An archivist selected the loans beforehand, with no knowledge of the exercise.
      terms: "<Name> must take one of two bets, each worth {} if it wins and nothing if it loses:"
      holds: covers

  - number: 6
    domain: finance
    role: customer
    setup: >-
      <Name> <has> opened a savings account at a bank that lets new customers play a game for a welcome bonus.
    ranges: {prize: [100, 800, 5]}
    words:
      item: envelope
      items: sealed envelopes
      link: marked with
      kinds: [a star, a key, a crown, an anchor]
      place: a box at the branch
      sources: [the oak box, the steel box, the leather box]
      bet: guess
      fixed: The marks are on the inside, and the envelopes were sealed before the rules of the game were set.
      terms: "<Name> may make one of two guesses, and the bonus is {} if it is right and nothing otherwise:"

  - number: 7
    domain: agriculture
    role: visitor
    setup: >-
      At a garden show, a tulip grower has invited <name_obj> to play a guessing game. The bulbs come in plain packets,
      each with a label inside that gives the color of the flowers.
    ranges: {prize: [50, 500, 5]}
    words:
      item: packet
      items: packets
      kinds: [pink, purple, orange, white, red]
      place: the display crate
      sources: [the front crate, the back crate, the corner crate]
      bet: guess
      fixed: The packets were filled and crated months before the game was planned.
      terms: "A right guess wins {} and a wrong one nothing. <Name> may make one of these:"
      link: labeled

  - number: 8
    domain: agriculture
    role: visitor
    setup: >-
      A hatchery is holding an open house, and <name> <has> been picked to play its guessing game. The trout carry
      colored tags, which can be seen only once a fish is netted.
    ranges: {prize: [60, 600, 5], unit: [5, 30]}
    words:
      item: trout
      items: trout
      link: tagged
      kinds: [blue, green, orange, yellow]
      place: the main pond
      sources: [the upper pond, the lower pond, the mill pond]
      bet: guess
      fixed: The fish were tagged and released in the spring, before the game was devised.
      terms: "<Name> may make one of two guesses, and <gets> {} for being right and nothing for being wrong:"

  - number: 9
    pool: example
    domain: education
    role: student
    setup: >-
      <Name> <has> volunteered for a session in a university's economics laboratory. The experimenters never deceive
      participants, and pay them on the way out.
    ranges: {prize: [10, 90], unit: [2, 10]}
    words:
      item: chip
      items: chips
      kinds: [black, white, orange, purple, gray]
      place: a cloth bag
      sources: [the cotton bag, the velvet bag, the paper bag]
      fixed: An assistant who had not seen the bets counted out the chips yesterday.
      terms: "<Name> <chooses> one of two bets, each paying {} if it wins and nothing otherwise:"

  - number: 10
    pool: example
    domain: community
    role: library patron
    setup: >-
      The town library is ending its summer reading drive with a game that uses donated books in plain wrappers.
      <Name> <has> earned a turn.
    ranges: {prize: [20, 200, 5], unit: [2, 10]}
    words:
      item: book
      items: books
      link: about
      kinds: [history, travel, cooking, science]
      place: a cart by the door
      sources: [the wooden cart, the metal cart, the plastic cart]
      bet: guess
      fixed: Volunteers wrapped and shelved the books before the guesses were written.
      terms: "A sponsor pays {} for a right guess and nothing for a wrong one. <Name> may make one of these:"
