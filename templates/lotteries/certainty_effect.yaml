# `offer` turns a drawn name into a phrase. `gain` is the larger prize less the fallback.
# The chance of missing the prize can pass 90%, so nothing of value may be given up for the prize alone.
# `gate` is the event of the first stage. Version 0 of the choice has the sure offer, and version 1 the scaled chances.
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
    Both depend on the same event. There is {{ hurdle|percent|a }} chance that {{ gate }}. If that does not happen, each
    {{ pays }} {{ otherwise }}. If it does, the terms are as follows:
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
      There are two {{ offers }}.
      {% include "offers" %}

      <Name> <cares> only about the money and <is> not indifferent between the two. Which should <name> choose?
    option: &name "{{ offer.format(name_of[version][option])|cap }}"
    explanation: |
      {% include "why" %}
      So anyone who maximizes expected utility takes the smaller prize in both parts or the larger prize in both.
  stated_prior:
    question: |
      {% set shown = earlier[0] %}
      <Name> <cares> only about the money and <maximizes> expected utility. At first <he> <is> shown two {{ offers }}.
      {% include "offers" %}

      <Name> strictly <prefers> {{ offer.format(name_of[shown][earlier[1]]) }}. Before anything is settled, both
      {{ offers }} are withdrawn, and <name's> wealth and tastes stay the same. Two new {{ offers }} take their place.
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
    names: [Ashby, Brandt, Corwin, Delmar, Ellery, Fenwick, Garland, Holt, Kessler, Linden, Marlow, Norwood]

stories:
  - number: 1
    domain: finance
    role: hotelier
    setup: >-
      <Name> <is> selling a claim on a bankrupt travel company. The funds that bid for it all pay the same price up
      front. They differ only in a later payment, described below, which may depend on how the liquidation turns out.
    ranges: {gain: [2000, 9000, 50]}
    words: {offers: bids, offer: "the {} fund's bid", gate: the court releases the company's assets}

  - number: 2
    domain: finance
    role: investor
    setup: >-
      <Name> <owns> part of a small drug developer that is being taken over. On top of the cash price, each owner picks
      one note that matures at the end of the year.
    ranges: {gain: [4000, 24000, 100]}
    words: {offers: notes, offer: "the {} note", gate: the developer's main drug passes its trial}

  - number: 3
    domain: labor
    role: sales representative
    setup: >-
      <Name> <works> for a maker of laboratory equipment and may pick one client account to look after this quarter. The
      salary and the effort are the same for every account, but each pays its own bonus, described below.
    ranges: {gain: [1500, 8000, 50]}
    words: {offers: accounts, offer: "the {} account", gate: the new product line ships on time}

  - number: 4
    domain: labor
    role: writer
    setup: >-
      <Name> <has> time this winter to translate just one novel. Every publisher pays the standard fee. The contracts
      differ only in a supplement, described below, which may hinge on a grant that has yet to be awarded.
    ranges: {gain: [3000, 9000, 50]}
    words: {offers: contracts, offer: "the {} Press contract", gate: the arts council renews its translation budget}

  - number: 5
    domain: law
    role: homeowner
    setup: >-
      <Name> <is> suing a builder, who has agreed to replace a leaking roof and cover the legal costs. Only the damages
      remain open. Each proposal for deciding them is named after the lawyer who drafted it.
    ranges: {gain: [8000, 40000, 250]}
    words: {offers: proposals, offer: "the {} proposal", gate: the builder's insurer accepts the claim}

  - number: 6
    domain: law
    role: inventor
    setup: >-
      <Name> <is> licensing a patented bicycle lock to a single manufacturer. Every bidder offers the same advance, and
      the deals differ only in a further payment next spring, described below.
    ranges: {gain: [20000, 90000, 500]}
    words: {offers: licensing deals, offer: "the {} deal", gate: the patent survives a pending challenge}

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

  - number: 8
    domain: consumer_goods
    role: collector
    setup: >-
      <Name> <is> selling an old violin whose maker is uncertain. Every dealer would pay the same price on delivery. The
      offers differ only in a further payment next month, described below, which may depend on an appraisal.
    ranges: {gain: [2500, 12000, 50]}
    words: {offers: offers, offer: "the {} offer", gate: the wood is dated to before 1900}

  - number: 9
    pool: example
    domain: agriculture
    role: landowner
    setup: >-
      <Name> <is> renting out a farm for one season. Every lease has the same base rent. The leases differ only in a
      supplement, described below, which may be linked to the harvest.
    ranges: {gain: [3000, 10000, 50]}
    words: {offers: leases, offer: "the {} lease", gate: the district grants an irrigation permit}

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
