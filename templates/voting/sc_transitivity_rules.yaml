include: [_ballots.yaml, ../_names.yaml]
macros:
  name_at(candidate): "{{ names[candidate] }}"
  three(triple): "{{ triple|each(name_at)|listing|cap }}"

fragments:
  ask: |
    Is the group's preference transitive? If not, on which three {{ kinds }} does transitivity fail?
  verdict: |
    {% if option == "transitive" %}The preference is transitive
    {% else %}{% set x, y, z = option %}Transitivity fails on {{ names[x] }}, {{ names[y] }} and {{ names[z] }}{% endif %}
  majority_rule: |
    {{ ballots(voters, kinds) }}
    The {{ kinds }} are compared two at a time, and no pair is tied. The group prefers one to another if more than
    half of the {{ voters }} rank it higher. The group's preference is transitive if, whenever it prefers one
    {{ kind }} to a second and the second to a third, it also prefers the first to the third.
  quota_rule: |
    {{ ballots(voters, kinds) }}
    The {{ kinds }} are compared two at a time, and a bare majority is not treated as decisive. The group strictly
    prefers one to another if at least {{ supermajority }} {{ voters }} rank it higher, and is indifferent between them
    if neither has that much support. One {{ kind }} is at least as good as another if the group strictly prefers it
    or is indifferent between the two.
    The group's preference is transitive if, whenever one {{ kind }} is at least as good as a second and the second at
    least as good as a third, the first is at least as good as the third.
  ask_of_listed: |
    Consider these sets of three {{ kinds }}, each on its own:

    {% for triple in listed %}
    - {{ three(triple) }}
    {% endfor %}

    Within which of these sets, if any, does the group's preference fail to be transitive?
  failure: |
    {% set x, y, z = failures[0] %}
    The group
    {% for one, other in [(x, y), (y, z)] %}
    {% if (one, other) in better %}prefers {{ names[one] }} to{% else %}is indifferent between {{ names[one] }} and{% endif %}
    {{ names[other] }}{{ "." if loop.last else ", and" }}
    {% endfor %}
    Transitivity would make {{ names[x] }} at least as good as {{ names[z] }}, yet the group prefers {{ names[z] }}.
  working: |
    A strict preference needs {{ problem.quota }} votes. The head-to-head votes are:
    {{ contests() }}
    {% if failures %}
    {% include "failure" %}
    Every other set of three is ordered consistently.
    {% else %}
    All of these results fit one ordering, from best to worst:
    {% for tier in tiers %}{{ tier|listing }}{{ " (tied)" if tier|length > 1 else "" }}{{ "." if loop.last else ", then" }} {% endfor %}
    So the group's preference is transitive.
    {% endif %}
types:
  majority:
    question: |
      {% include "majority_rule" %}

      {% include "ask" %}
    option: '{% include "verdict" %}'
    free: &free
      shape: the word "transitive" if the preference is transitive, and otherwise the names of the three {{ kinds }}
      any_order: true
      answers:
        - '{{ "Transitive" if option == "transitive" else option|each(name_at)|listing|cap }}'
        - '{{ "Yes" if option == "transitive" else short_names(option, names) }}'
        - '{{ "Yes, transitive" if option == "transitive" else short_names(option, names) ~ " " ~ kinds }}'
        - '{{ "It is transitive" if option == "transitive" else "No: " ~ option|each(name_at)|listing }}'
        - '{{ "Yes, it is transitive" if option == "transitive" else "Not transitive: " ~ option|each(name_at)|listing }}'
        - '{{ "" if option == "transitive" else "Intransitive: " ~ option|each(name_at)|listing }}'
        - '{{ "" if option == "transitive" else "No, it fails on " ~ option|each(name_at)|listing }}'
    explanation: '{% include "working" %}'
  supermajority:
    question: |
      {% include "quota_rule" %}

      {% include "ask" %}
    option: '{% include "verdict" %}'
    free: *free
    explanation: '{% include "working" %}'
  listed_majority:
    question: |
      {% include "majority_rule" %}

      {% include "ask_of_listed" %}
    option: &listed_option '{{ "None of these three sets" if option == "transitive" else three(option) }}'
    free: &listed_free
      shape: the names of the three {{ kinds }} in one of those sets, or "none"
      any_order: true
      answers:
        - '{{ "None" if option == "transitive" else three(option) }}'
        - '{{ "None of them" if option == "transitive" else short_names(option, names) }}'
        - '{{ "None of these sets" if option == "transitive" else short_names(option, names) ~ " " ~ kinds }}'
        - '{{ "None of the sets" if option == "transitive" else "" }}'
        - '{{ "None of these" if option == "transitive" else "" }}'
    explanation: &listed_explanation |
      A strict preference needs {{ problem.quota }} votes. The head-to-head votes are:
      {{ contests() }}
      {% if failures %}
      {% include "failure" %}
      In each of the other two listed sets, the three results fit one ordering.
      {% else %}
      In each listed set, the three results fit one ordering, so transitivity fails in none of them.
      {% endif %}
  listed_supermajority:
    question: |
      {% include "quota_rule" %}

      {% include "ask_of_listed" %}
    option: *listed_option
    free: *listed_free
    explanation: *listed_explanation

added_stories: {types: [majority, supermajority], levels: [1, 2, 3]}

defaults:
  ranges: {bloc: [5, 28]}

stories:
  - number: 1
    domain: law
    role: parliamentarian
    setup: >-
      <Name> <is> setting the agenda for a bar association's debate on referral fees. Worried that the outcome may
      depend on the order in which the drafts come to the floor, <name> <has> canvassed the delegates.
    words:
      voters: delegates
      kind: draft
      kinds: drafts
      candidates: [the Abbott draft, the Baird draft, the Cho draft, the Diaz draft, the Engel draft]

  - number: 2
    domain: law
    setup: >-
      The plaintiffs in a group lawsuit have been offered several settlements. Their counsel needs a consistent set of
      instructions, and has had each plaintiff rank the offers.
    words:
      voters: plaintiffs
      kind: offer
      kinds: offers
      candidates: [the lump sum, the annuity, the repair program, the buyback, the trust fund]

  - number: 3
    domain: public_policy
    role: policy analyst
    setup: >-
      <Name> <advises> a state legislature that must close a gap in the budget. The question is whether the
      legislators, as a group, have a coherent ranking of the ways to raise the money.
    words:
      voters: legislators
      kind: measure
      kinds: measures
      candidates: [a fuel tax, a hotel tax, a soda tax, a road toll, a lottery]

  - number: 4
    domain: public_policy
    setup: >-
      A regional planning forum is to put its long-term goals in order of priority. Every participant has a clear
      ranking, but the forum has to speak with one voice.
    words:
      voters: participants
      kind: goal
      kinds: goals
      candidates: [housing, bus service, clean air, job growth, public safety]

  - number: 5
    domain: technology
    role: engineering director
    setup: >-
      <Name> <wants> a company's developers to converge on one programming language for new services. Before publishing
      an order of preference, <name> <is> checking whether a staff survey yields one.
    words:
      voters: developers
      kind: language
      kinds: languages
      candidates: [Go, Rust, Java, Python, Kotlin]

  - number: 6
    domain: technology
    setup: >-
      A consortium of network operators is evaluating rival routing protocols. Its report is supposed to list them
      from best to worst, on the basis of the members' ballots.
    ranges: {bloc: [3, 16]}
    words:
      voters: operators
      kind: protocol
      kinds: protocols
      candidates: [Arrow, Beacon, Cascade, Lattice, Relay]

  - number: 7
    domain: environment
    role: marine biologist
    setup: >-
      <Name> must tell the government how a fishing fleet would prefer to reduce its catch. To find out whether the
      fleet has a consistent view, <name> <has> asked the license holders to rank the possible restrictions.
    words:
      voters: license holders
      kind: restriction
      kinds: restrictions
      candidates: [a shorter season, a catch quota, a wider mesh, a closed area, a trip limit]

  - number: 8
    domain: environment
    setup: >-
      The villages around a national forest share a say in how a burned tract will be replanted. Each village has one
      ballot and has ranked the species.
    ranges: {bloc: [2, 12]}
    words:
      voters: villages
      kind: species
      kinds: species
      candidates: [oak, pine, larch, birch, spruce]

  - number: 9
    pool: example
    domain: labor
    role: personnel officer
    setup: >-
      <Name> must tell a firm's board in which month its employees would most like an extra paid holiday. The employees
      have ranked the months, and <name> <is> checking whether their rankings add up to a consistent order.
    words:
      voters: employees
      kind: month
      kinds: months
      candidates: [February, April, June, August, October]

  - number: 10
    pool: example
    domain: retail
    setup: >-
      The tenants of a shopping center are debating how to spend their joint promotion fund. Each store has ranked the
      ideas.
    ranges: {bloc: [2, 12]}
    words:
      voters: tenants
      kind: idea
      kinds: ideas
      candidates: [free parking, a holiday fair, a loyalty card, a shuttle bus, a radio campaign]
