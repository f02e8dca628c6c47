# `offer` turns a name into a phrase. Every lottery's mean is near `mean`, whose step is that of the prizes.
include: [_chains.yaml, ../_names.yaml]

macros:
  rows: |
    {% for name, ((prize, chance), _) in zip(names, lotteries) -%}
    | {{ name }} | {{ prize|money }} | {{ chance }}% |
    {% endfor %}
  # The names of the pair asked about, for a story's setup.
  first: "{{ names[asked[0]] }}"
  second: "{{ names[asked[1]] }}"

fragments:
  listed: |
    | {{ columns|join(" | ") }} |
    | --- | --- | --- |
    {{ rows }}
  stated: |
    {% include "listed" %}

    {% include "preferences" %}

types:
  pair: &pair
    question: '{% include "pair_question" %}'
    option:
      first: <Name> strictly <prefers> {{ x }} to {{ y }}
      second: <Name> strictly <prefers> {{ y }} to {{ x }}
      indifferent: <Name> <is> indifferent between the two
      undetermined: The statements do not settle how <name> <ranks> the two
    free:
      shape: >-
        the name of the one that must be strictly preferred, or else "indifferent" or "undetermined"
      answers:
        - {first: "{{ x|cap }}", second: "{{ y|cap }}", indifferent: Indifferent, undetermined: Undetermined}
        - first: "{{ names[asked[0]] }}"
          second: "{{ names[asked[1]] }}"
          indifferent: Indifference
          undetermined: Cannot be determined
        - first: "{{ without_noun(offer, names[asked[0]]) }}"
          second: "{{ without_noun(offer, names[asked[1]]) }}"
          indifferent: <He> <is> indifferent
          undetermined: Impossible to determine
        - first: "{{ x }} over {{ y }}"
          second: "{{ y }} over {{ x }}"
          indifferent: Indifferent between the two
          undetermined: Indeterminate
    explanation: '{% include "why" %}'
  cycle: &cycle
    question: '{% include "cycle_question" %}'
    option:
      first: Only the claim of indifference
      second: Both of the claims
      indifferent: Only the claim of strict preference
      undetermined: Neither of the claims
    free:
      shape: '"strict preference", "indifference", "both" or "neither"'
      any_order: true
      answers:
        - {first: Indifference, second: Strict preference and indifference, indifferent: Strict preference, undetermined: Neither}
        - {first: Only indifference, second: Both, indifferent: Only strict preference, undetermined: None}
        - {first: The indifference claim, second: Both claims, indifferent: The strict preference claim, undetermined: Neither claim}
        - first: The claim of indifference
          second: Strict preference as well as indifference
          indifferent: The claim of strict preference
          undetermined: None of them
    explanation: |
      {% include "why" %}
      So {{ answer|lower }} would contradict the earlier statements.
  long_pair: *pair
  long_cycle: *cycle

added_stories: {types: [pair, cycle], levels: [1, 2, 3]}

defaults:
  words:
    names: [Abbott, Barlow, Crane, Draper, Eaton, Fulton, Gentry, Haskell, Irwin, Keating, Lomax, Mabry, Nesbit, Orton]

stories:
  - number: 1
    domain: law
    role: attorney
    setup: >-
      <Name> <runs> a solo law practice and <has> time for one more case this year. Each client would pay a fixed fee if
      the case is won and nothing if it is lost.
    ranges: {mean: [12000, 40000, 100]}
    words:
      offer: the {} case
      columns: [Client, Fee, Chance of winning]
      lead: "Having read the files, <name> <has> formed these views:"

  - number: 2
    domain: law
    role: supplier
    setup: >-
      A debtor who is short of cash offers to settle with <name_obj> by signing over one disputed invoice. A court will
      either enforce the invoice in full or void it.
    ranges: {mean: [5000, 15000, 50]}
    words:
      offer: the {} invoice
      columns: [Invoice, Amount, Chance of being enforced]
      lead: "<Name> <has> gone over the invoices with a lawyer and reached these views:"

  - number: 3
    domain: industry
    role: toolmaker
    setup: >-
      <Name's> machine shop can prepare a bid for only one order this month. A successful bid earns the profit shown,
      and a failed one earns nothing.
    ranges: {mean: [10000, 30000, 100]}
    words:
      offer: the {} order
      columns: [Customer, Profit, Chance of success]
      lead: "At a planning meeting, <name> <sets> out these views:"

  - number: 4
    domain: industry
    role: contractor
    setup: >-
      A quarry company has hired <name_obj> to drill for water at any one of its sites. The pay is the same everywhere,
      apart from a bonus that is due only if the well strikes water.
    ranges: {mean: [6000, 20000, 50]}
    words:
      offer: the {} site
      columns: [Site, Bonus, Chance of striking water]
      lead: "After studying the maps, <name> can say this much:"

  - number: 5
    domain: education
    role: doctoral student
    setup: >-
      The graduate school will nominate <name_obj> for a single outside scholarship. Each scholarship comes from a
      different foundation, which awards either the full amount or nothing.
    ranges: {mean: [3000, 9000, 25]}
    words:
      offer: the {} scholarship
      columns: [Foundation, Award, Chance of an award]
      lead: "A talk with an adviser brings out <name's> preferences:"

  - number: 6
    domain: education
    role: undergraduate
    setup: >-
      <Name> <is> a paid participant in a high-stakes experiment on decisions. Each lottery on the screen pays either
      its prize or nothing.
    ranges: {mean: [100, 160, 1]}
    words:
      offer: the {} lottery
      columns: [Lottery, Prize, Chance of the prize]
      lead: "<Name's> answers so far, all of them sincere, show the following:"

  - number: 7
    domain: technology
    role: specialist
    setup: >-
      <Name> <recovers> data from damaged servers, and <has> time for one more job this month. Each client pays a fee if
      the data is recovered, and nothing otherwise.
    ranges: {mean: [4000, 14000, 25]}
    words:
      offer: the {} job
      columns: [Client, Fee, Chance of recovery]
      lead: "<Name> <has> weighed some of the jobs against each other:"

  - number: 8
    domain: technology
    role: programmer
    setup: >-
      <Name> <is> choosing among summer projects at startups, all with the same base pay. Each startup promises a bonus
      if its product launches on time, and none if it is late.
    ranges: {mean: [2500, 8000, 25]}
    words:
      offer: the {} project
      columns: [Startup, Bonus, Chance of launching on time]
      lead: "A recruiter has learned this about <name_obj>:"

  - number: 9
    pool: example
    domain: community
    role: visitor
    setup: >-
      <Name> <has> won the grand raffle at the county fair, and <gets> one spin of any sponsor's prize wheel. Each wheel
      pays its cash prize or nothing.
    ranges: {mean: [100, 250, 1]}
    words:
      offer: the {} wheel
      columns: [Sponsor, Prize, Chance of winning]
      lead: "On a walk past the booths, <name> <reaches> these conclusions:"

  - number: 10
    pool: example
    domain: trade
    role: ship broker
    setup: >-
      <Name> can pursue one more charter before the shipping season closes. The commission is paid only if the deal goes
      through.
    ranges: {mean: [8000, 24000, 50]}
    words:
      offer: the {} charter
      columns: [Shipper, Commission, Chance of a deal]
      lead: "<Name> <has> compared some of the charters:"
