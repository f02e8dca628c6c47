include: [_ballots.yaml]
fragments:
  holdings: |
    {% set held = [sole_unit] if votes_each|length == 1 and sole_unit is defined else units %}
    Each {{ held[0] }} carries {{ votes_each[0]|word }} vote
    {%- if votes_each|length > 1 %}, and each {{ held[1] }} carries {{ votes_each[1]|word }}{% endif %}.
    The table lists all the {{ voters }} and their holdings.
    {{ holdings_table(held, people.first(holdings|length)) }}
    {% if proxy is not none %}
    Under an irrevocable proxy, {{ people[asked] }} casts all of {{ people[proxy] }}'s votes as well as
    {{ people[asked].his }} own.
    {% endif %}
macros:
  quota_for(pair): "{{ pair[0] }}% to {{ pair[1] }}"
types:
  record: &record
    question: |
      The {{ kinds }} are {{ names|listing }}. At each meeting, all {{ submitted|length|word }} {{ voters }} submit
      their current rankings, and the same fixed rule turns these into the group's ranking. The minutes do not say
      what the rule is. The table shows the record, with each ranking written from best to worst.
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
      {% set member = people[asked] %}
      {% include "holdings" %}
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
  long_record: *record
  quotas:
    question: |
      {% include "holdings" %}
      There are three kinds of decision, and each needs at least a set percentage of all the votes:
      {{ zip(percentages, decisions)|each(quota_for)|listing }}. A proposal is adopted if it reaches the required
      percentage, and otherwise fails. A person is a dictator over a kind of decision if the outcome always follows
      that person's vote, whatever the others do. Over how many of the three kinds of decision is
      {{ people[asked] }} a dictator?
    option: "{{ option }}"
    explanation: |
      {% set member = people[asked] %}
      {% set charters = problem.charters() %}
      {% set own, rest = charters[0].sides() %}
      The votes are {{ figures_for(charters[0].weights(), people.first(holdings|length)) }}.
      {{ member }} casts {{ own }} of the {{ own + rest }}{{ "" if proxy is none else ", counting the proxy" }}.
      The others together have under half, so {{ member.he }} can block any proposal. A dictator must also be able to
      pass one alone.

      {% for charter, percentage, decision in zip(charters, percentages, decisions) %}
      - To {{ decision }} takes {{ percentage }}%, or at least {{ charter.quota }} votes, which {{ member }}
        {{ "has" if own >= charter.quota else "does not have" }}.
      {% endfor %}

      So {{ member }} is a dictator over {{ key|word if key else "none" }} of the three kinds of decision.

added_stories: {types: [record, weights], levels: [1, 2, 3]}

# A story's `sole_unit`, if it has one, replaces its `units` where there is only one kind of holding.
defaults:
  # From the lowest quota to the highest.
  words: {decisions: [approve the budget, borrow money, change the rules]}
  ranges: {holding: [15, 70]}

stories:
  - number: 1
    domain: finance
    role: financial journalist
    setup:
      record: &record_1 >-
        <Name> <is> writing about an investment firm whose partners rank sectors of the market every quarter, and
        <wonders> whether one partner always has the last word.
      long_record: *record_1
      weights: &weights_1 >-
        <Name> <is> looking into who controls a private investment firm. Its partners vote according to the shares that
        they hold.
      quotas: *weights_1
    words:
      voters: partners
      kind: sector
      kinds: sectors
      candidates: [energy, banking, retail, mining, software]
      units: [common share, founder share]
      decisions: [hire a fund manager, admit a new partner, sell the firm]

  - number: 2
    domain: finance
    setup:
      record: &record_2 >-
        The beneficiaries of a family trust meet regularly to rank the options for its spare income. A new trustee
        wants to know whether one of them always has the last word.
      long_record: *record_2
      weights: &weights_2 >-
        The beneficiaries of a family trust vote on its affairs according to the units that they hold. A new trustee
        wants to know how much one of them can decide alone.
      quotas: *weights_2
    words:
      voters: beneficiaries
      kind: option
      kinds: options
      candidates: [bonds, land, stocks, charity, gold]
      units: [ordinary unit, senior unit]
      sole_unit: unit
      decisions: [make a distribution, sell property, wind up the trust]

  - number: 3
    domain: agriculture
    role: mediator
    setup:
      record: &record_3 >-
        <Name> <has> been called in by some neighbors who farm their land jointly and rank the crops afresh before each
        planting. To learn how they reach their decisions, <name> <is> going through the minutes.
      long_record: *record_3
      weights: &weights_3 >-
        <Name> <has> been called in by some neighbors who have pooled their farmland and vote by acreage. Some of them
        feel ignored, so <name> <is> working out where the power lies.
      quotas: *weights_3
    words:
      voters: farmers
      kind: crop
      kinds: crops
      candidates: [wheat, barley, oats, canola, flax]
      units: [dryland acre, irrigated acre]
      sole_unit: acre
      decisions: [choose the crops, buy machinery, lease out the land]

  - number: 4
    domain: agriculture
    setup:
      record: &record_4 >-
        The owners of a private canal meet each season to rank its maintenance tasks. A prospective buyer wants to
        know whose wishes prevail.
      long_record: *record_4
      weights: &weights_4 >-
        A private canal is governed by those who hold rights to its water. A prospective buyer wants to know whether
        one of them is in sole command.
      quotas: *weights_4
    words:
      voters: owners
      kind: task
      kinds: tasks
      candidates: [dredging, lining, weeding, fencing, metering]
      units: [junior water right, senior water right]
      sole_unit: water right
      decisions: [set the yearly fee, rebuild a section, sell water to outsiders]

  - number: 5
    domain: housing
    role: lawyer
    setup:
      record: &record_5 >-
        <Name> <represents> a lender to an apartment complex, whose co-owners rank its repair priorities twice a year.
        To learn whether one owner is in charge, <name> <is> reviewing their decisions.
      long_record: *record_5
      weights: &weights_5 >-
        <Name> <represents> a buyer who wants to know who controls a housing development. A few investors own all of its
        homes, and vote in its owners' association.
      quotas: *weights_5
    words:
      voters: owners
      kind: priority
      kinds: priorities
      candidates: [roofing, plumbing, paving, painting, wiring]
      units: [apartment, townhouse]
      decisions: [set the dues, levy a special assessment, amend the bylaws]

  - number: 6
    domain: housing
    setup:
      record: &record_6 >-
        The developers in a joint venture periodically rank the districts in which to buy land. Their lender is
        curious about how those rankings come about.
      long_record: *record_6
      weights: &weights_6 >-
        Several developers share a subdivision and govern it by vote. Their lender wants to know
        where the power lies.
      quotas: *weights_6
    words:
      voters: developers
      kind: district
      kinds: districts
      candidates: [Midtown, Northside, Bayview, Westgate, Hillcrest]
      units: [residential lot, commercial lot]
      sole_unit: lot
      decisions: [approve a building plan, raise the dues, change a covenant]

  - number: 7
    domain: technology
    role: investor
    setup:
      record: &record_7 >-
        <Name> <is> thinking of backing a start-up whose shareholders rank its goals at each planning meeting. They
        claim to decide together, and <name> <wants> to test that claim first.
      long_record: *record_7
      weights: &weights_7 >-
        <Name> <is> thinking of backing a start-up that has issued voting stock to a handful of people, and first
        <wants> to know how much any one of them can decide alone.
      quotas: *weights_7
    words:
      voters: shareholders
      kind: goal
      kinds: goals
      candidates: [growth, security, hiring, profit, design]
      units: [common share, supervoting share]
      decisions: [approve the budget, issue new stock, sell the company]

  - number: 8
    domain: technology
    setup:
      record: &record_8 >-
        The backers of a shared data center meet to rank possible upgrades as demand shifts. An auditor is examining
        whether they all have a real say.
      long_record: *record_8
      weights: &weights_8 >-
        A shared data center is run by its backers, whose votes depend on the equipment that they have paid for. An
        auditor is examining the charter.
      quotas: *weights_8
    words:
      voters: backers
      kind: upgrade
      kinds: upgrades
      candidates: [cooling, storage, bandwidth, backup, cabling]
      units: [storage rack, computing rack]
      sole_unit: rack
      decisions: [hire an operator, expand the building, amend the charter]

  - number: 9
    pool: example
    domain: food
    role: accountant
    setup:
      record: &record_9 >-
        <Name> <is> auditing a restaurant group and must report whether one person controls it. The owners rank cuisines
        whenever a new lease comes up.
      long_record: *record_9
      weights: &weights_9 >-
        <Name> <is> auditing a restaurant group and must report whether one person controls it under its new operating
        agreement.
      quotas: *weights_9
    words:
      voters: owners
      kind: cuisine
      kinds: cuisines
      candidates: [Thai, Greek, Mexican, Korean, French]
      units: [investor unit, managing unit]
      sole_unit: ownership unit
      decisions: [hire a chef, sign a lease, sell a restaurant]

  - number: 10
    pool: example
    domain: transport
    setup:
      record: &record_10 >-
        The members of a taxi cooperative rank the zones in which to station cars, and revisit the question monthly. A
        regulator has asked to see the results.
      long_record: *record_10
      weights: &weights_10 >-
        In a taxi cooperative, votes go with vehicles. A regulator is asking whether one member can run the cooperative
        alone.
      quotas: *weights_10
    words:
      voters: members
      kind: zone
      kinds: zones
      candidates: [Airport, Downtown, Harbor, Campus, Stadium]
      units: [sedan, van]
      decisions: [set the dispatch fee, admit a new member, dissolve the cooperative]
