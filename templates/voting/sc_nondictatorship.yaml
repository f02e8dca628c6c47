include: [_ballots.yaml]
types:
  record:
    question: |
      The {{ kinds }} are {{ names|listing }}. At each meeting, all {{ submitted|length|word }} {{ voters }} submit
      their current rankings, and the same fixed rule turns these into the group's ranking. The rule itself has not
      been disclosed. The table shows the record, with each ranking written from best to worst.
      {{ record_table(["meeting"] + people.first(submitted|length) + ["group's ranking"]) }}
      A dictator is a person whose ranking the rule always adopts in full, whatever the others submit. A record can
      rule a person out as a dictator, though it cannot prove that anyone is one. Who, if anyone, could still be a
      dictator?
    option: '{{ "No one" if option == "none" else people[option] }}'
    free:
      shape: the name of one person, or "no one"
      answers:
        - '{{ "No one" if option == "none" else people[option] }}'
        - '{{ "None" if option == "none" else "Only " ~ people[option] }}'
        - '{{ "Nobody" if option == "none" else "" }}'
        - '{{ "None of them" if option == "none" else "" }}'
    explanation: |
      One meeting at which the group's ranking differs from a person's is enough to rule that person out.

      {% for losses in problem.overruled() %}
      {% if losses %}
      - {{ people[loop.index0] }} is ruled out by meeting {{ losses[0] + 1 }}, having submitted
        {{ order(submitted[loop.index0][losses[0]]) }} when the group adopted {{ order(adopted[losses[0]]) }}.
      {% else %}
      - {{ people[loop.index0] }} matches the group's ranking at every meeting, and so could be a dictator.
      {% endif %}
      {% endfor %}

      {{ "So no one is a dictator." if key == "none" else "" }}
  weights:
    question: |
      {% set cast = people.first(holdings|length) %}{% set member = cast[asked] %}
      Each {{ units[0] }} carries {{ votes_each[0]|word }} vote
      {%- if votes_each|length > 1 %}, and each {{ units[1] }} carries {{ votes_each[1]|word }}{% endif %}.
      The table lists all the {{ voters }} and their holdings.
      {{ holdings_table(units, cast) }}
      {% if proxy is not none %}
      Under an irrevocable proxy, {{ member }} casts all of {{ cast[proxy] }}'s votes as well as {{ member.his }} own.
      {% endif %}
      A proposal is adopted if at least {{ quota }} votes are cast for it, however many are cast against. Otherwise
      the status quo stands. A person is a dictator if the outcome always follows that person's vote, whatever the
      others do. Is {{ member }} a dictator, and what can {{ member.he }} do without anyone's support?
    option:
      dictator: A dictator, able both to pass a proposal and to block one
      passes: Not a dictator, able to pass a proposal but not to block one
      blocks: Not a dictator, able to block a proposal but not to pass one
      neither: Not a dictator, able neither to pass a proposal nor to block one
    explanation: |
      {% set member = people[asked] %}
      {% set own, rest = problem.sides() %}
      The votes are {{ figures_for(problem.weights(), people.first(holdings|length)) }}.
      {{ member }} casts {{ own }}{{ "" if proxy is none else ", counting the proxy" }}, which
      {{ "meets" if own >= quota else "falls short of" }} the quota of {{ quota }}, so {{ member.he }}
      {{ "can" if own >= quota else "cannot" }} pass a proposal alone. The others together cast {{ rest }}, which
      {{ "meets" if rest >= quota else "falls short of" }} the quota, so {{ member.he }}
      {{ "cannot" if rest >= quota else "can" }} block one alone. A dictator must be able to do both, so {{ member }}
      {{ "is" if key == "dictator" else "is not" }} a dictator.

defaults:
  ranges: {holding: [15, 70]}

stories:
  - number: 1
    domain: finance
    role: governance analyst
    setup:
      record: >-
        The partners of an investment firm rank sectors of the market every quarter. <Name> <suspects> that only one
        partner's opinion really counts.
      weights: >-
        <Name> <is> assessing who controls a private investment firm. Its partners vote in proportion to the voting
        rights of their shares.
    words:
      voters: partners
      kind: sector
      kinds: sectors
      candidates: [energy, banking, retail, mining, software]
      units: [common share, founder share]

  - number: 2
    domain: finance
    setup:
      record: >-
        The trustees of a family trust meet regularly to rank the uses of its income. A beneficiary has complained
        that the consultation is a sham.
      weights: >-
        A family trust gives its trustees unequal voting rights. A beneficiary has complained that one trustee
        controls every decision.
    words:
      voters: trustees
      kind: use
      kinds: uses
      candidates: [bonds, land, stocks, charity, gold]
      units: [ordinary unit, senior unit]

  - number: 3
    domain: agriculture
    role: farm adviser
    setup:
      record: >-
        Some neighbors farm their land jointly, and rank the crops afresh before each planting. <Name> <has> been
        shown the minutes.
      weights: >-
        Some neighbors have pooled their land and vote by acreage. <Name> <is> explaining the agreement to one who
        fears being ignored.
    words:
      voters: farmers
      kind: crop
      kinds: crops
      candidates: [wheat, barley, oats, canola, flax]
      units: [dryland acre, irrigated acre]

  - number: 4
    domain: agriculture
    setup:
      record: >-
        The owners of a private canal meet each season to rank its maintenance tasks. A prospective buyer wants to
        know whose wishes prevail.
      weights: >-
        A private canal is governed by those who hold rights to its water. A prospective buyer wants to know whether
        one of them is in sole command.
    words:
      voters: owners
      kind: task
      kinds: tasks
      candidates: [dredging, lining, weeding, fencing, metering]
      units: [junior water right, senior water right]

  - number: 5
    domain: housing
    role: real estate lawyer
    setup:
      record: >-
        The co-owners of an apartment complex rank its repair priorities twice a year. <Name> <is> reviewing their
        decisions for a client who feels unheard.
      weights: >-
        A few investors own all the units in a large development. <Name> <is> reviewing the voting rules of their
        owners' association.
    words:
      voters: owners
      kind: priority
      kinds: priorities
      candidates: [roofing, plumbing, paving, painting, wiring]
      units: [apartment, townhouse]

  - number: 6
    domain: housing
    setup:
      record: >-
        The developers in a joint venture periodically rank the districts in which to buy land. Their lender is
        curious about how those rankings come about.
      weights: >-
        Several developers share a subdivision, and its covenants can be changed by a vote. Their lender wants to know
        where the power lies.
    words:
      voters: developers
      kind: district
      kinds: districts
      candidates: [Midtown, Northside, Bayview, Westgate, Hillcrest]
      units: [residential lot, commercial lot]

  - number: 7
    domain: technology
    role: investor
    setup:
      record: >-
        The shareholders of a start-up rank their goals at each planning meeting. They claim to decide together, and
        <name> <wants> to test that claim before investing.
      weights: >-
        A start-up has issued voting stock to a handful of people. Before investing, <name> <wants> to know whether
        its largest shareholder answers to anyone.
    words:
      voters: shareholders
      kind: goal
      kinds: goals
      candidates: [growth, security, hiring, profit, design]
      units: [ordinary share, preferred share]

  - number: 8
    domain: technology
    setup:
      record: >-
        The backers of a shared data center meet to rank possible upgrades as demand shifts. An auditor is examining
        whether they all have a real say.
      weights: >-
        A shared data center is run by its backers, whose votes depend on the equipment that they have paid for. An
        auditor is examining the charter.
    words:
      voters: backers
      kind: upgrade
      kinds: upgrades
      candidates: [cooling, storage, bandwidth, backup, cabling]
      units: [storage rack, computing rack]

  - number: 9
    pool: example
    domain: food
    role: accountant
    setup:
      record: >-
        The owners of a restaurant group rank cuisines whenever a new lease comes up. <Name> <keeps> the records of
        their meetings.
      weights: >-
        A restaurant group has rewritten its operating agreement. <Name> <is> working out what the new voting terms
        mean for the owners.
    words:
      voters: owners
      kind: cuisine
      kinds: cuisines
      candidates: [Thai, Greek, Mexican, Korean, French]
      units: [investor unit, managing unit]

  - number: 10
    pool: example
    domain: transport
    setup:
      record: >-
        The members of a taxi cooperative rank the zones in which to station cars, and revisit the question monthly. A
        regulator has asked to see the results.
      weights: >-
        In a taxi cooperative, votes go with vehicles. A regulator is asking whether its largest fleet owner runs the
        cooperative alone.
    words:
      voters: members
      kind: zone
      kinds: zones
      candidates: [Airport, Downtown, Harbor, Campus, Stadium]
      units: [sedan, van]
