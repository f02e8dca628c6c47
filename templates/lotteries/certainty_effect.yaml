# `offer` turns a drawn name into a phrase. `gain` is the larger prize less the fallback.
# The chance of missing the prize can pass 90%, so nothing of value may be given up for the prize alone.
# `gate` is the event of the first stage, and `then` leads in to the second. Version 0 of the choice has the sure offer,
# and version 1 the scaled chances.
include: [../_names.yaml]

macros:
  offer_list(offers, offer, pays, otherwise): |
    {% for name, prize, odds in offers -%}
    {% if odds == "100%" %}
    - {{ offer.format(name)|cap }} {{ pays }} {{ prize|money }} for certain.
    {% else %}
    - {{ offer.format(name)|cap }} {{ pays }} {{ prize|money }} with probability {{ odds }}, and otherwise {{ otherwise }}.
    {% endif %}
    {% endfor %}

fragments:
  # The two offers of the version `shown`.
  offers: |
    {% set otherwise = fallback|money if fallback else "nothing" %}
    {% if shown == 1 and hurdle < 1 %}
    Each {{ pays }} {{ otherwise }} unless {{ gate }}, which has {{ hurdle|percent|a }} chance of happening. If that
    does happen, {{ then }}:
    {% endif %}

    {{ offer_list(problem.offers(shown), offer, pays, otherwise) }}
  why: |
    {% if hurdle < 1 %}
    Multiplying the two stages gives {{ small|money }} with probability {{ scale|percent }}, against
    {{ large|money }} with probability {{ (scale * chance)|percent }}.
    {% endif %}
    Set the utility of {{ fallback|money }} to 0. The sure offer is better when u({{ small|money }}) >
    {{ chance }} × u({{ large|money }}). In the other version the smaller prize is better when {{ scale }} ×
    u({{ small|money }}) > {{ scale * chance }} × u({{ large|money }}), which is the same inequality multiplied by
    {{ scale }}.

types:
  two_part:
    question: |
      {% set shown = version %}
      The choice is between two {{ offers }}.
      {% include "offers" %}

      <Name> <cares> only about the money and <is> not indifferent between the two.
      Which should <name> choose?
    option: &name "{{ offer.format(name_of[version][option])|cap }}"
    explanation: |
      {% include "why" %}
      So anyone who maximizes expected utility takes the smaller prize in both parts or the larger prize in both.
  stated_prior:
    question: |
      {% set shown = earlier[0] %}
      <Name> <cares> only about the money and <maximizes> expected utility. At first, the choice is between two
      {{ offers }}.
      {% include "offers" %}

      <Name> strictly <prefers> {{ offer.format(name_of[shown][earlier[1]]) }}. Before anything is settled, and with
      no change in <name's> wealth or tastes, both {{ offers }} are replaced by new ones.
      {% set shown = version %}
      {% include "offers" %}

      Which should <name> choose now?
    option: *name
    free:
      shape: the name of one of the two new {{ offers }}
      answers:
        - *name
        - "{{ name_of[version][option] }}"
        - "{{ without_noun(offer, name_of[version][option]) }}"
    explanation: |
      {% include "why" %}
      <Name> preferred the {{ "smaller" if key == "safe" else "larger" }} prize before, and so should take
      {{ offer.format(name_of[version][key]) }}.

defaults:
  words:
    pays: pays
    then: the terms are as follows
    names: [Ashby, Brandt, Corwin, Delmar, Ellery, Fenwick, Garland, Holt, Kessler, Linden, Marlow, Norwood]

stories:
  - number: 1
    domain: finance
    role: hotelier
    setup: >-
      <Name> <is> selling a claim on a bankrupt travel company. Every fund that bids offers the same price up front, and
      adds a later payment that may depend on how the liquidation turns out.
    ranges: {gain: [2000, 9000, 50]}
    words:
      offers: bids
      offer: "the {} bid"
      gate: the court releases the company's assets
      pays: adds
      then: the later payment depends on what the assets fetch

  - number: 2
    domain: finance
    role: investor
    setup: >-
      <Name> <owns> part of a small drug developer that is being taken over. On top of the cash price, each owner picks
      one of the buyer's notes, whose payment may be tied to the drug's progress.
    ranges: {gain: [4000, 24000, 100]}
    words:
      offers: notes
      offer: "the {} note"
      gate: the drug passes its trial
      then: the payment depends on the regulator's ruling

  - number: 3
    domain: labor
    role: sales representative
    setup: >-
      <Name> <works> for a maker of laboratory equipment and may choose which client to look after this quarter. The
      salary and the workload are the same in every assignment, but the bonus is not.
    ranges: {gain: [1500, 8000, 50]}
    words:
      offers: assignments
      offer: "the {} assignment"
      gate: the new product line ships on time
      pays: pays a bonus of
      then: the bonus depends on whether the client places an order

  - number: 4
    domain: labor
    role: writer
    setup: >-
      <Name> <has> time this winter to translate just one novel. Every publisher pays the standard fee, and adds a
      supplement that may hinge on whether the book wins a grant.
    ranges: {gain: [3000, 9000, 50]}
    words:
      offers: contracts
      offer: "the {} Press contract"
      gate: the arts council renews its translation budget
      pays: adds
      then: the supplement depends on the grant decision

  - number: 5
    domain: law
    role: homeowner
    setup: >-
      <Name> <is> settling a lawsuit against a builder, who will replace a leaking roof and cover the legal costs in any
      case. Mediators have drafted proposals for the damages, which may be fixed or may turn on an engineer's findings.
    ranges: {gain: [8000, 40000, 250]}
    words:
      offers: proposals
      offer: "the {} proposal"
      gate: the builder's insurer accepts the claim
      then: the damages depend on what the engineer finds

  - number: 6
    domain: law
    role: inventor
    setup: >-
      <Name> <is> licensing a patented bicycle lock to a single manufacturer. Every bidder offers the same advance, and
      adds a payment next spring that may depend on reaching a sales target.
    ranges: {gain: [20000, 90000, 500]}
    words:
      offers: deals
      offer: "the {} deal"
      gate: the patent survives a pending challenge
      pays: adds
      then: the spring payment depends on sales

  - number: 7
    domain: consumer_goods
    role: shopper
    setup: >-
      A furniture store is celebrating its anniversary. <Name> <has> just furnished a whole house there, and so may take
      one free promotional ticket, which is redeemed in cash.
    ranges: {gain: [150, 600, 5]}
    words:
      offers: tickets
      offer: the {} ticket
      gate: this branch is drawn to host the prize round
      names: [red, blue, green, yellow, orange, purple, white, gray, pink, brown]
      then: the ticket goes into a drawing

  - number: 8
    domain: consumer_goods
    role: collector
    setup: >-
      <Name> <is> selling an old violin whose maker is uncertain. Every dealer offers the same price on delivery, and
      adds a later payment that may depend on an appraisal.
    ranges: {gain: [2500, 12000, 50]}
    words:
      offers: offers
      offer: "the {} offer"
      gate: a laboratory dates the wood to before 1900
      pays: adds
      then: the later payment depends on whom the appraiser names as the maker

  - number: 9
    pool: example
    domain: agriculture
    role: landowner
    setup: >-
      <Name> <is> renting out a farm for one season. Every lease has the same base rent, and adds a supplement that may
      be linked to the harvest.
    ranges: {gain: [3000, 10000, 50]}
    words:
      offers: leases
      offer: "the {} lease"
      gate: the district grants an irrigation permit
      pays: adds
      then: the supplement depends on the harvest

  - number: 10
    pool: example
    domain: entertainment
    role: contestant
    setup: In the last round of a television quiz, <name> must pick one wheel to spin. The show then ends.
    ranges: {gain: [5000, 30000, 250]}
    words:
      offers: wheels
      offer: the {} wheel
      gate: a ball drawn beforehand unlocks the wheels
      names: [ruby, emerald, sapphire, amber, pearl, jade, opal, topaz]
      then: the spin decides the prize
