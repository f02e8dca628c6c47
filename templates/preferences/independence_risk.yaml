# `offer` turns a name into a phrase. `top` is the largest prize, of 100 steps or more. Some rows pay one amount for
# certain, so a story must not say that every payoff is risky.
include: [../_names.yaml]

macros:
  amounts: '{{ prizes|map("money")|join(" | ") }}'
  # In alphabetical order, which says nothing of their roles.
  rows: |
    {% for name, chances in zip(names, lotteries)|sort -%}
    | {{ name }} | {{ chances|join("% | ") }}% |
    {% endfor %}
  # The two-stage offers have the last names.
  stage_list(names, stages, offer): |
    {% for named, chance, other in stages -%}
    - {{ offer.format(names[-loop.revindex])|cap }} leads to {{ offer.format(names[named]) }} with probability
      {{ chance }}%, and otherwise to {{ offer.format(names[other]) }}.
    {% endfor %}

types:
  default:
    question: |
      {% set better, worse, one, other, x, y = compared(offer) %}
      {% set ranked = "strictly <prefers> " ~ better ~ " to " ~ worse %}
      {% set tied = "<is> indifferent between " ~ one ~ " and " ~ other %}
      For each {{ noun }}, the table gives the probability of each possible {{ outcome }}.

      | {{ noun|cap }} | {{ amounts }} |
      | --- | --- | --- | --- | --- | --- |
      {{ rows }}

      <Name> <cares> only about the money, <prefers> more to less, and <maximizes> expected utility. <He>
      {{ tied if tie_first else ranked }}, and {{ ranked if tie_first else tied }}. Assume nothing else about
      <name's> attitude to risk.

      {% if stages %}
      {{ chance_step }}

      {{ stage_list(names, stages, offer) }}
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
        - first: "{{ without_noun(offer, names[-2]) }}"
          second: "{{ without_noun(offer, names[-1]) }}"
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
      {% else %}
      For {{ names[pair] }} minus {{ names[pair + 1] }} they are ({{ stated_gaps|join(", ") }}), and that pair's gap in
      expected utility is {{ "zero" if pair else "positive" }}. The first list is {{ ratio|fraction }} times the second,
      so whatever the utilities, the gap for {{ names[-2] }} minus {{ names[-1] }} is
      {{ "zero" if pair else "positive" if ratio > 0 else "negative" }}. {{ answer }}.
      {% endif %}

defaults:
  words:
    names: [Acton, Brook, Chandler, Dalton, Emery, Forbes, Grafton, Hadley, Jarvis, Knox, Leland, Milford]

stories:
  - number: 1
    domain: finance
    role: retiree
    setup: >-
      <Name's> pension plan is paying out a surplus, and each member picks one certificate. A certificate's payout may
      be fixed, or may depend on how the markets close the year.
    ranges: {top: [10000, 30000, 100]}
    words:
      noun: certificate
      offer: the {} certificate
      outcome: payout
      chance_step: The plan adds two more certificates, each of which is at once exchanged for another by a random draw.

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
      chance_step: Two more packages are oversubscribed, so the trustee settles each of them by a separate lottery.

  - number: 3
    domain: labor
    role: insurance agent
    setup: >-
      The regional office is redrawing its sales territories, and <name> may state a preference. The workload is the
      same everywhere, but the year-end bonus is not.
    ranges: {top: [5000, 16000, 50]}
    words:
      noun: posting
      offer: the {} posting
      outcome: bonus
      chance_step: There are also two floating postings, which the office resolves by drawing lots.

  - number: 4
    domain: labor
    role: deckhand
    setup: >-
      <Name> <is> signing on for the salmon season. All the boats pay the same wage plus a bonus, which a skipper may
      either guarantee or tie to the catch.
    ranges: {top: [6000, 18000, 50]}
    words:
      noun: berth
      offer: the {} berth
      outcome: bonus
      chance_step: The hiring hall also lists two standby berths, which are assigned by lot before the boats sail.

  - number: 5
    domain: entertainment
    role: contestant
    setup: >-
      <Name> <has> reached the end of a game show and will leave with whatever is in one sealed case. The host has
      explained how each case was filled.
    ranges: {top: [25000, 100000, 250]}
    words:
      noun: case
      offer: the {} case
      outcome: prize
      chance_step: The host then brings out two more cases, each of which is swapped for another by the spin of a wheel.

  - number: 6
    domain: entertainment
    role: director
    setup: >-
      <Name> <has> finished a documentary about beekeepers. Every distributor offers the same advance and a later
      payment, which may be guaranteed or may hinge on ticket sales.
    ranges: {top: [30000, 90000, 250]}
    words:
      noun: deal
      offer: the {} deal
      outcome: later payment
      chance_step: Two sales agents offer deals too, and each would place the film with a distributor chosen by lot.

  - number: 7
    domain: agriculture
    role: orchard owner
    setup: >-
      <Name> <sells> cherries through a cooperative, and must join one of its marketing pools. On top of the base price,
      a pool may guarantee a premium or tie one to sales abroad.
    ranges: {top: [8000, 24000, 50]}
    words:
      noun: pool
      offer: the {} pool
      outcome: premium
      chance_step: Two overflow pools are also open, and their members are reassigned by drawing lots.

  - number: 8
    domain: agriculture
    role: oyster farmer
    setup: >-
      The state is granting one-year permits for new shellfish beds, and <name> may take one. Each comes with a
      wholesaler's contract, which may fix the year's profit or leave it to depend on the harvest.
    ranges: {top: [12000, 40000, 100]}
    words:
      noun: permit
      offer: the {} permit
      outcome: profit
      chance_step: The state also issues two provisional permits, whose sites are decided by a public drawing.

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
      chance_step: There are two more cards, each of which is exchanged at the register for another by a random draw.

  - number: 10
    pool: example
    domain: technology
    role: programmer
    setup: >-
      <Name> <is> selling a small scheduling app. Every bidder offers the same sum now and a further payment, which may
      be fixed or may depend on next year's subscriptions.
    ranges: {top: [20000, 70000, 200]}
    words:
      noun: bid
      offer: the {} bid
      outcome: further payment
      chance_step: Two consortiums also bid, and each will draw lots to decide which member's terms apply.
