# Prizes reach about 200 times the square of `scale`. `events` are the two results of a first stage.
types:
  table: &shared
    question: |
      {% if level == 3 %}
      There is {{ (first_percent ~ "%")|a }} chance that {{ events[0] }}; otherwise {{ events[1] }}.
      {% endif %}

      {% for stages in problem.prospects %}
      {% if level == 3 %}
      - If {{ events[0] }}, {{ names[loop.index0] }} {{ pays }} {{ chances(stages[0][0]) }}. If not, it {{ pays }}
        {{ chances(stages[1][0]) }}.
      {% else %}
      - {{ names[loop.index0]|cap }} {{ pays }} {{ chances(stages[0][0]) }}.
      {% endif %}
      {% endfor %}

      <Name's> utility from receiving x dollars is {{ stated }}

      What is <his> expected utility from {{ names[asked] }}, to three significant figures?
    option: "{{ option|sig }}"
    explanation: |
      Replace each amount by its utility, and weight it by its probability:
      {% for gamble, weight in problem.prospects[asked] %}
      {% if weight < 100 %}{{ weight }}% × ({{ weighted_sum(gamble, utility.of) }}){% else %}{{ weighted_sum(gamble, utility.of) }}{% endif %} {{ "" if loop.last else "+" }}
      {% endfor %}
      = {{ key }}. To three significant figures, that is {{ answer }}.
  function: *shared

defaults:
  words: {pays: pays}
  ranges: {scale: [5, 10, 5]}

stories:
  - number: 1
    domain: agriculture
    role: farmer
    setup: <Name> <has> one field left to sow. What a crop earns depends on the harvest and on prices at the end of the summer.
    words: {names: [the barley crop, the lentil crop], pays: earns, events: [the spring is wet, it is dry]}
  - number: 2
    domain: agriculture
    role: beekeeper
    setup: Before the blossom opens, <name> must move <his> hives. The honey yield at any site is hard to foresee.
    words: {names: [the orchard site, the meadow site], pays: yields, events: [the blossom comes early, it comes late]}
  - number: 3
    domain: finance
    role: investor
    setup: A broker has sent <name_obj> the terms of two notes. Each makes a single payment, which is tied to a commodity price.
    words: {names: [the copper note, the cocoa note], events: [the dollar strengthens, it does not]}
  - number: 4
    domain: finance
    role: creditor
    setup: <Name> <is> owed money by a failed retailer. The receiver has estimated what creditors would get under two plans.
    ranges: {scale: [10, 20, 10]}
    words: {names: [the auction plan, the restructuring plan], events: [the landlord waives the back rent, the landlord collects it]}
  - number: 5
    domain: labor
    role: real estate agent
    setup: <Name> <works> on commission and <has> time for one more listing. The commission will depend on the final bid.
    words: {names: [the townhouse listing, the cottage listing], events: [mortgage rates fall, they do not]}
  - number: 6
    domain: labor
    role: deckhand
    setup: Fishing crews are paid a share of the catch. Two skippers have offered <name_obj> a berth for the season.
    words: {names: [the crab boat, the salmon boat], events: [the northern grounds open, they stay closed]}
  - number: 7
    domain: entertainment
    role: filmmaker
    setup: <Name> <has> finished a documentary and <is> weighing how to release it. Royalties will follow the size of the audience.
    ranges: {scale: [10, 20, 10]}
    words: {names: [the cinema release, the streaming release], events: [a major festival selects the film, none does]}
  - number: 8
    domain: entertainment
    role: street performer
    setup: The city has granted <name_obj> a permit for one location during carnival week. Tips vary a good deal from year to year.
    ranges: {scale: [2, 3]}
    words: {names: [the harbor spot, the market spot], pays: brings in, events: [the week is sunny, it is rainy]}
  - number: 9
    pool: example
    domain: sports
    role: golfer
    setup: Two tournaments fall on the same weekend, and <name> <has> qualified for both. Prize money depends on the finishing place.
    words: {names: [the coastal tournament, the desert tournament], events: [a new putter arrives in time, it does not]}
  - number: 10
    pool: example
    domain: retail
    role: bookseller
    setup: <Name> <has> inherited a rare atlas and <wants> to sell it. Neither way of doing so guarantees a price.
    words: {names: [the live auction, the online sale], pays: fetches, events: [the maps prove to be originals, they prove to be reprints]}
