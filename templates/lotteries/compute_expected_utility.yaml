# Prizes reach about 200 times the square of `scale`. `offer` is a clause with slots for a name and its outcomes, which
# are listed in the story's `style`. At level 3, `stage` gives the chance of the first of the two `events`, and
# `again` is a shorter `offer` for the second.
# The prizes are drawn alike for both events, so neither may read as the good news. Draws with a prize
# under `least_prize` are passed over.
include: [_gambles.yaml]

macros:
  prospect_list(names, gambles, events, offer, style, again=""): |
    {% for row in gambles -%}
    {% set name = names[loop.index0] %}
    {% set first = offer.format(name, chances(row[0], style)) %}
    {% if row|length == 1 %}
    - {{ first|cap }}.
    {% else %}
    {% set later = chances(row[1], style) %}
    - If {{ events[0] }}, {{ first }}. If {{ events[1] }}, {{ again.format(later) if again else offer.format(name, later) }}.
    {% endif %}
    {% endfor %}

types:
  table: &shared
    question: |
      {% if level == 3 %}
      {{ stage.format(first_percent ~ "%") }}
      {% endif %}

      {{ prospect_list(names, gambles, events, offer, style, again) }}

      {% set net = false %}
      {% include "utility_stated" %}

      What is <name's> expected utility from {{ names[asked] }}, to three significant figures?
    option: "{{ option|sig }}"
    explanation: |
      Replace each amount by its utility, and weight it by its probability:
      {% for gamble, weight in problem.prospects[asked] %}
      {% if weight < 100 %}{{ weight }}% × ({{ weighted_sum(gamble, utility.of) }}){% else %}{{ weighted_sum(gamble, utility.of) }}{% endif %} {{ "" if loop.last else "+" }}
      {% endfor %}
      = {{ key }}.
      {% if key|number != answer %}
      To three significant figures, that is {{ answer }}.
      {% endif %}
  function: *shared
  lookup: *shared
  formula: *shared

added_stories: {types: [table, function], levels: [1, 2, 3]}

defaults:
  words: {style: probability, least_prize: 0, again: ""}
  ranges: {scale: [5, 10, 5]}

stories:
  - number: 1
    domain: agriculture
    role: farmer
    setup: >-
      <Name> <has> one field left to sow. The profit on a crop depends on the harvest and on prices at the end of the
      summer.
    words:
      names: [barley, lentils]
      offer: the profit from {} is {}
      stage: Forecasters put the chance of a wet spring at {}; otherwise the spring will be dry.
      events: [the spring is wet, it is dry]
      again: the profit is {}
  - number: 2
    domain: agriculture
    role: beekeeper
    setup: >-
      Before the trees bloom, <name> must move a truckload of hives to one of two sites. The honey harvest, and so the
      profit, is hard to foresee at either.
    words:
      names: [the orchard site, the meadow site]
      offer: honey from {} yields a profit of {}
      style: brackets
      stage: The bloom will come either early or late, and the chance that it comes early is {}.
      events: [the bloom is early, it is late]
      again: the profit is {}
  - number: 3
    domain: finance
    role: investor
    setup: >-
      A broker has sent <name_obj> the terms of two speculative notes. Each makes a single payment, which is tied to a
      commodity price.
    words:
      names: [the copper note, the cocoa note]
      offer: "{} pays {} at maturity"
      style: brackets
      stage: Both prices respond to the dollar, which will strengthen with probability {} and weaken otherwise.
      events: [the dollar strengthens, it weakens]
      again: the note pays {}
  - number: 4
    domain: finance
    role: wholesaler
    setup: <Name> <has> a claim against a failed retailer. The bankruptcy trustee has estimated what the claim would recover under two plans.
    ranges: {scale: [10, 20, 10]}
    words:
      names: [the liquidation plan, the restructuring plan]
      offer: "{} offers {}"
      style: chance
      stage: A lawsuit over the retailer's lease will be settled with probability {}, and will otherwise go to trial.
      events: [the suit is settled, it goes to trial]
      again: the plan offers {}
  - number: 5
    domain: labor
    role: real estate agent
    setup: >-
      <Name> <has> time to sell one more house for a client. The commission depends on the final price, and the
      costs of staging and advertising come out of it.
    words:
      least_prize: 1000
      names: [the townhouse listing, the cottage listing]
      offer: "{} nets {}"
      stage: With probability {}, most of this season's buyers will be families; otherwise most will be retirees.
      events: [most buyers are families, most are retirees]
      again: the listing nets {}
  - number: 6
    domain: labor
    role: deckhand
    setup: >-
      Two skippers have each offered <name_obj> a berth for the next fishing trip. The pay is a share of what the catch
      fetches, less fuel and bait.
    words:
      least_prize: 200
      names: [the crab boat, the salmon boat]
      offer: a berth on {} offers {}
      style: chance
      stage: Regulators will open the northern grounds with probability {}, and otherwise the southern ones.
      events: [the northern grounds open, the southern grounds open]
      again: the berth offers {}
  - number: 7
    domain: entertainment
    role: filmmaker
    setup: <Name> <has> finished a documentary and <is> weighing two ways to release it. Royalties will depend on the size of the audience.
    ranges: {scale: [10, 20, 10]}
    words:
      names: [a theatrical release, a streaming release]
      offer: royalties from {} total {}
      stage: The film will come out in the spring with probability {}, and otherwise in the fall.
      events: [the film comes out in the spring, the film comes out in the fall]
      again: the royalties total {}
  - number: 8
    domain: entertainment
    role: street performer
    setup: The city has granted <name_obj> a permit to juggle at one outdoor spot during carnival week. Tips vary a good deal from year to year.
    ranges: {scale: [2, 3]}
    words:
      least_prize: 60
      names: [the harbor spot, the market spot]
      offer: the week's tips at {} add up to {}
      style: brackets
      stage: The chance that the parade takes its eastern route is {}; otherwise it will take the western one.
      events: [the parade goes east, it goes west]
      again: the tips add up to {}
  - number: 9
    pool: example
    domain: sports
    role: golfer
    setup: Two tournaments fall on the same weekend, and <name> <has> qualified for both. Prize money depends on the finishing place.
    words:
      least_prize: 200
      names: [the coastal tournament, the desert tournament]
      offer: playing in {} offers {}
      style: chance
      stage: The weekend will be cool at both courses with probability {}, and otherwise warm.
      events: [the weekend is cool, it is warm]
      again: the tournament offers {}
  - number: 10
    pool: example
    domain: retail
    role: bookseller
    setup: <Name> <has> come by an old atlas and <wants> to sell it. Neither a live auction nor an online sale guarantees a price.
    words:
      least_prize: 400
      names: [the live auction, the online sale]
      offer: "{} fetches {}"
      stage: An expert will first establish where the atlas was printed. It is Dutch with probability {}, and otherwise French.
      events: [the atlas is Dutch, it is French]
      again: the sale fetches {}
