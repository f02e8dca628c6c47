# `offer` turns a name into a phrase. `top` is the largest prize, of 100 steps or more. Some rows pay one amount for
# certain, so a story must not say that every payoff is risky, nor that any is safe. `chance_step` brings in the
# two-stage offers, which `staged` names if they are not called like the rest.
include: [../_names.yaml]

macros:
  amounts: '{{ prizes|map("money")|join(" | ") }}'
  # In alphabetical order, which says nothing of their roles.
  rows: |
    {% for name, chances in zip(names, lotteries)|sort -%}
    | {{ name }} | {{ chances|join("% | ") }}% |
    {% endfor %}
  # The two-stage offers have the last names.
  stage_list(names, stages, offer, staged=""): |
    {% for named, chance, other in stages -%}
    - {{ (staged or offer).format(names[-loop.revindex])|cap }} awards {{ offer.format(names[named]) }} with probability
      {{ chance }}%, and otherwise {{ offer.format(names[other]) }}.
    {% endfor %}

types:
  default: &shared
    question: |
      {% set asked_offer = staged if stages and staged else offer %}
      {% set better, worse, one, other = compared(offer)[:4] %}
      {% set x, y = compared(asked_offer)[4:] %}
      {% set ranked = "strictly <prefers> " ~ better ~ " to " ~ worse %}
      {% set tied = "<is> indifferent between " ~ one ~ " and " ~ other %}
      For each {{ noun }}, the table gives the probability of each possible {{ outcome }}.

      | {{ noun|cap }} | {{ amounts }} |
      | --- | --- | --- | --- | --- | --- |
      {{ rows }}

      <Name> <cares> only about the money, <prefers> more to less, and <maximizes> expected utility. <He>
      {{ tied if tie_first else ranked }}, and {{ ranked if tie_first else tied }}. Assume nothing else about
      <his> attitude to risk.

      {% if stages %}
      {{ chance_step }}

      {{ stage_list(names, stages, offer, staged) }}
      {% endif %}

      What follows about {{ x }} and {{ y }}?
    option:
      first: <Name> strictly <prefers> {{ x }} to {{ y }}
      second: <Name> strictly <prefers> {{ y }} to {{ x }}
      indifferent: <Name> <is> indifferent between the two
      undetermined: The facts given do not settle how <name> <ranks> the two
    free:
      shape: >-
        the name of the one that must be strictly preferred, or else "indifferent" or "undetermined"
      answers:
        - {first: "{{ x|cap }}", second: "{{ y|cap }}", indifferent: Indifferent, undetermined: Undetermined}
        - first: "{{ names[-2] }}"
          second: "{{ names[-1] }}"
          indifferent: Indifference
          undetermined: Cannot be determined
        - first: "{{ without_noun(asked_offer, names[-2]) }}"
          second: "{{ without_noun(asked_offer, names[-1]) }}"
          indifferent: <He> <is> indifferent
          undetermined: Impossible to determine
        - first: "{{ x }} over {{ y }}"
          second: "{{ y }} over {{ x }}"
          indifferent: Indifferent between the two
          undetermined: Indeterminate
    explanation: |
      From the smallest amount to the largest, the final probabilities of {{ names[-2] }} minus those of {{ names[-1] }}
      are ({{ asked_gaps|join(", ") }}) percentage points.
      {% if key == "undetermined" %}
      That list is not a multiple of the gaps within either stated pair, and both rankings are possible. The utilities
      ({{ utilities[0]|join(", ") }}) fit both statements and favor {{ names[-2] }}, while
      ({{ utilities[1]|join(", ") }}) fit them too and favor {{ names[-1] }}.
      {% elif not ratio %}
      {% set multiple, rest = dominance %}
      For {{ names[pair] }} minus {{ names[pair + 1] }} they are ({{ stated_gaps|join(", ") }}), and that pair's gap in
      expected utility is zero. The first list is {{ multiple|fraction }} times the second, plus
      ({{ rest|map("fraction")|join(", ") }}). This remainder only moves probability to
      {{ "larger" if key == "first" else "smaller" }} amounts, so whatever the utilities, the gap for {{ names[-2] }}
      minus {{ names[-1] }} is {{ "positive" if key == "first" else "negative" }}. {{ answer }}.
      {% else %}
      For {{ names[pair] }} minus {{ names[pair + 1] }} they are ({{ stated_gaps|join(", ") }}), and that pair's gap in
      expected utility is {{ "zero" if pair else "positive" }}. The first list is {{ ratio|fraction }} times the second,
      so whatever the utilities, the gap for {{ names[-2] }} minus {{ names[-1] }} is
      {{ "zero" if pair else "positive" if ratio > 0 else "negative" }}. {{ answer }}.
      {% endif %}
  either_fact: *shared

added_stories: {types: [default], levels: [1, 2, 3]}

defaults:
  words:
    staged: ""
    names: [Acton, Brook, Chandler, Dalton, Emery, Forbes, Grafton, Hadley, Jarvis, Knox, Leland, Milford]

stories:
  - number: 1
    domain: finance
    role: retiree
    setup: >-
      <Name's> pension plan is paying out a surplus, and each member picks one investment certificate. The certificates
      differ in how much market risk they carry.
    ranges: {top: [10000, 30000, 100]}
    words:
      noun: certificate
      offer: the {} certificate
      outcome: payout
      chance_step: To learn more about <name's> tastes, an adviser describes two lotteries whose prizes are certificates.
      staged: the {} lottery

  - number: 2
    domain: finance
    role: investor
    setup: >-
      <Name> lent money to an airline that has since defaulted. Its restructuring plan lets each creditor swap the debt
      for one of several packages.
    ranges: {top: [20000, 60000, 200]}
    words:
      noun: package
      offer: the {} package
      outcome: recovery
      chance_step: The packages are in limited supply, so the trustee assigns some by lot. A creditor may enter one of two drawings.
      staged: the {} drawing

  - number: 3
    domain: labor
    role: insurance agent
    setup: >-
      <Name> <works> for a company that is redrawing its sales territories, and may ask for any one of them. The
      workload is the same everywhere, but the year-end bonus is not.
    ranges: {top: [5000, 16000, 50]}
    words:
      noun: territory
      offer: the {} territory
      outcome: bonus
      chance_step: To be fair to everyone, the company will assign some territories by lot, in two separate drawings.
      staged: the {} drawing

  - number: 4
    domain: labor
    role: deckhand
    setup: >-
      <Name> <is> looking for a berth (a job on a fishing boat) for the salmon season. All the berths pay the same wage
      plus a bonus, but they differ in how far the bonus depends on the catch.
    ranges: {top: [6000, 18000, 50]}
    words:
      noun: berth
      offer: the {} berth
      outcome: bonus
      chance_step: The hiring hall fills some berths by lot, and runs two separate drawings.
      staged: the {} drawing

  - number: 5
    domain: entertainment
    role: contestant
    setup: >-
      <Name> <has> reached the end of a game show and will leave with the money in one of several sealed cases. The host
      has announced the odds.
    ranges: {top: [25000, 100000, 250]}
    words:
      noun: case
      offer: the {} case
      outcome: prize
      chance_step: The host then unveils two wheels, and offers to let a spin of either one pick the case.
      staged: the {} wheel

  - number: 6
    domain: entertainment
    role: director
    setup: >-
      <Name> <has> finished a documentary about beekeepers. Every distributor offers the same advance plus a bonus, but
      the deals differ in how far the bonus depends on ticket sales.
    ranges: {top: [30000, 90000, 250]}
    words:
      noun: deal
      offer: the {} deal
      outcome: bonus
      chance_step: To learn more about <name's> tastes, an agent describes two lotteries whose prizes are these deals.
      staged: the {} lottery

  - number: 7
    domain: agriculture
    role: orchard owner
    setup: >-
      <Name> <sells> cherries through a cooperative, and must join one of its marketing pools. All pay the same base
      price plus a premium, but they differ in how far the premium depends on sales abroad.
    ranges: {top: [8000, 24000, 50]}
    words:
      noun: pool
      offer: the {} pool
      outcome: premium
      chance_step: The cooperative places late applicants by lot, and lets them enter one of two drawings.
      staged: the {} drawing

  - number: 8
    domain: agriculture
    role: oyster farmer
    setup: >-
      The state is granting one-year permits for new shellfish beds, and <name> may take one. Each comes with a
      wholesaler's contract, and the contracts differ in how much of the harvest risk they leave with the grower.
    ranges: {top: [12000, 40000, 100]}
    words:
      noun: permit
      offer: the {} permit
      outcome: profit
      chance_step: The state also gives out some of the permits through two public lotteries.
      staged: the {} lottery

  - number: 9
    pool: example
    domain: retail
    role: customer
    setup: >-
      <Name> <has> bought a refrigerator during an appliance store's cash-back promotion, and may pick one scratch card
      from any of several series.
    ranges: {top: [200, 600, 2]}
    words:
      noun: card
      offer: the {} card
      outcome: cash prize
      chance_step: The store also has two wheels, and a customer may let a spin of either one pick the card.
      staged: the {} wheel

  - number: 10
    pool: example
    domain: technology
    role: programmer
    setup: >-
      <Name> <is> selling a small scheduling app. Every bidder offers the same sum now plus a bonus, but the bids differ
      in how far the bonus depends on next year's subscriptions.
    ranges: {top: [20000, 70000, 200]}
    words:
      noun: bid
      offer: the {} bid
      outcome: bonus
      chance_step: To learn more about <name's> tastes, a broker describes two lotteries whose prizes are these bids.
      staged: the {} lottery
