# `predicates` are five or more things to say of one `thing`, each under its topic and starting "is not" or "does not".
# `usually_together` are pairs of topics that a reader would expect to be true together.
# Topics are stored in released problems, so `topic_names` renames any that could also describe another predicate.
macros:
  topic_name(topic): '{{ topic_names.get(topic, topic) }}'

fragments:
  question: |
    {% set one = thing|a %}
    {% if form == "if" %}
    "If {{ one }} {{ said(condition) }}, then it {{ said(main) }}."
    {% elif form == "trailing_if" and main_to %}
    "{{ one|cap }} {{ said(main) }} if it {{ said(condition)|replace(", or it ", ", or if it ") }}."
    {% elif form == "trailing_if" and main_bare %}
    "{{ one|cap }} is sure to {{ main_bare }} if it {{ said(condition)|replace(", or it ", ", or if it ") }}."
    {% elif form == "trailing_if" %}
    "Whenever {{ one }} {{ said(condition) }}, it {{ said(main) }}."
    {% elif form == "only_if" and main_to and main.holds %}
    "{{ one|cap }} {{ said(main) }} only if it {{ said(condition) }}."
    {% elif form == "only_if" %}
    "Only if {{ one }} {{ said(condition) }}{{ "," if ", or it " in said(condition) else "" }}
    {% if main_bare and main_size == 2 %}
    will it {{ main_bare }}."
    {% elif ", or it " in said(main) %}
    will the following be true: it {{ said(main) }}."
    {% else %}
    is it true that it {{ said(main) }}."
    {% endif %}
    {% elif form == "never" %}
    "When {{ one }} {{ said(condition) }}, it {{ main_never }}."
    {% elif form == "unless" %}
    "Unless {{ one }} {{ said(condition) }}, it {{ said(main) }}."
    {% else %}
    "For {{ one }} {{ main_to }}, a {{ form }} condition is that it {{ said(condition) }}."
    {% endif %}

    {{ purpose }}

    {% if form == "unless" %}The sentence says nothing about what happens when its "unless" part is true.{% endif %}
    {% if clauses|length > 2 %}In every statement here, "or" means that at least one of the alternatives is true, and possibly more.{% endif %}
    Which "if, then" statement is logically equivalent to the quoted one and has an "if" part that is only about
    {{ asked|each(topic_name)|listing }}?
  option: "If {{ thing|a }} {{ said(option.antecedent) }}, then it {{ said(option.consequent) }}"
  working: |
    {% if form != "if" %}
    In plain form the statement says: if {{ thing|a }} {{ said(plain.antecedent) }}, then it {{ said(plain.consequent) }}.
    {% endif %}
    {% if turned %}
    A conditional is equivalent to its contrapositive, which swaps the two parts and negates each.
    {% if clauses|length > 2 %}Negating a compound part negates every clause and exchanges "and" with "or".{% endif %}
    The negation of the "then" part is "it {{ said(key.antecedent) }}", and that of the "if" part is
    "it {{ said(key.consequent) }}". So the equivalent statement is: "{{ answer }}."
    {% else %}
    This already has the "if" part that is wanted, so it is the answer. Negating both parts without swapping them would
    give the inverse, which says something else.
    {% endif %}

types:
  if_then: &sentences
    question: '{% include "question" %}'
    option: '{% include "option" %}'
    explanation: '{% include "working" %}'
  only_if_unless: *sentences
  any_form: *sentences

added_stories: {types: [if_then, only_if_unless], levels: [1, 2, 3]}

defaults:
  words: {topic_names: {}}

stories:
  - number: 1
    domain: law
    role: lawyer
    setup: >
      <Name> <is> editing a memo on a client's supply agreements. One sentence describes a pattern that holds across
      all of them:
    words:
      purpose: The client wants the sentence recast without any change in meaning.
      thing: agreement
      predicates:
        exclusivity: is not exclusive
        indexation: does not index prices
        arbitration: does not provide for arbitration
        liability: does not cap liability
        subcontracting: does not permit subcontracting
        duration: does not run for over five years
        the deposit: does not require a deposit
        confidentiality: is not confidential
        discounts: does not grant a volume discount
      usually_together: [[duration, indexation], [exclusivity, discounts]]
  - number: 2
    domain: law
    role: court clerk
    setup: >
      <Name> <is> summarizing a study of commercial lawsuits in one state. The study reports a pattern that
      holds without exception:
    words:
      purpose: The summary must assert neither more nor less than the study does.
      thing: case
      predicates:
        the jury: is not heard by a jury
        the plaintiff: does not have a corporate plaintiff
        experts: does not involve expert witnesses
        appeal: is not appealed
        mediation: does not go to mediation
        counterclaims: does not include a counterclaim
        duration: does not last over a year
        insurance: is not defended by an insurer
        legal fees: does not run up high legal fees
      usually_together: [[duration, legal fees], [experts, legal fees]]
  - number: 3
    domain: retail
    role: systems analyst
    setup: >
      <Name> <is> moving a supermarket's product records to new software. The old system enforces this constraint on
      every item:
    words:
      purpose: The new system must accept and reject exactly the same records.
      thing: item
      predicates:
        promotion: is not on promotion
        weighing: is not sold by weight
        origin: is not imported
        online sales: is not available online
        branding: is not a store brand
        chilling: is not chilled
        reordering: is not reordered automatically
        shelf life: does not have a short shelf life
        price: is not in the lowest price band
      usually_together: [[chilling, shelf life], [branding, price]]
      topic_names: {price: the price band}
  - number: 4
    domain: retail
    role: customer service manager
    setup: >
      <Name> <is> revising the staff manual of an online furniture store. Trainees keep stumbling over this line about
      orders:
    words:
      purpose: A different wording might help, provided that it means the same.
      thing: order
      predicates:
        installments: is not paid in installments
        assembly: does not include assembly
        delivery: does not qualify for free delivery
        returns: is not returnable
        customization: is not made to measure
        coupons: does not use a coupon
        value: is not worth over $900
        the warranty: does not carry an extended warranty
        shipping time: does not take over a month to ship
      usually_together: [[customization, shipping time], [value, delivery]]
      topic_names: {delivery: free delivery}
  - number: 5
    domain: public_policy
    role: government accountant
    setup: >-
      <Name> <is> reviewing a ministry's infrastructure grants. An audit found this to be true of every project that the
      ministry is funding:
    words:
      purpose: The review is to report the same finding in different words.
      thing: project
      predicates:
        location: is not in a rural area
        tendering: is not put out to tender
        timing: is not behind schedule
        city funding: does not receive city funding
        the budget: is not over budget
        local support: does not have local support
        the contractor: does not use a local contractor
        the land: is not on public land
        advance payment: is not paid for in advance
      usually_together: [[timing, the budget], [the contractor, local support]]
      topic_names: {location: rural location, the land: land ownership}
  - number: 6
    domain: public_policy
    role: tax official
    setup: >-
      <Name> <is> writing a briefing on small businesses. An analysis of one district's tax register found this to be
      true of every business on it:
    words:
      purpose: The briefing may rephrase the finding, but may not alter its content.
      thing: business
      predicates:
        incorporation: is not incorporated
        filing: does not file quarterly
        auditing: is not audited
        staff: does not employ staff
        direct debit: does not pay by direct debit
        exports: does not export
        premises: does not rent its premises
        tax agents: does not use a tax agent
        seasonality: is not seasonal
      usually_together: [[incorporation, auditing], [staff, premises]]
  - number: 7
    domain: energy
    role: economist
    setup: >
      <Name> <is> building a model of a regional electricity market. The grid operator's report says of every
      generating plant:
    words:
      purpose: The model needs the same restriction, written as a rule that the software can apply.
      thing: plant
      predicates:
        ownership: is not privately owned
        forward sales: does not sell its output forward
        subsidy: is not subsidized
        age: is not over thirty years old
        storage: does not have storage on site
        remote operation: is not run remotely
        the site: does not lease its site
        maintenance: does not need frequent maintenance
        the energy source: does not use a renewable source
      usually_together: [[age, maintenance], [the energy source, subsidy]]
      topic_names: {the site: leasing}
  - number: 8
    domain: energy
    role: consumer advocate
    setup: >
      <Name> <is> preparing a leaflet on household electricity plans. The regulator's review found this to be true of
      every plan on the market:
    words:
      purpose: The leaflet must put this differently without changing its meaning.
      thing: plan
      predicates:
        the price: does not fix the price
        metering: does not require a smart meter
        green power: does not supply green power
        paperwork: is not paperless
        cancellation: does not charge a cancellation fee
        night rates: does not offer cheaper night rates
        prepayment: is not prepaid
        gas: does not include gas
        the bonus: does not pay a sign-up bonus
      usually_together: [[the price, cancellation], [night rates, metering]]
      topic_names: {the price: fixed pricing, paperwork: paperless billing}
  - number: 9
    pool: example
    domain: education
    role: registrar
    setup: >
      <Name> <is> updating a college's catalog. The current edition says this about every course:
    words:
      purpose: The faculty will approve a new wording only when the meaning is unchanged.
      thing: course
      predicates:
        online teaching: is not taught online
        attendance: does not require attendance
        the exam: does not have a final exam
        enrollment: does not cap enrollment
        summer teaching: is not offered in summer
        fees: does not charge a materials fee
        lab work: does not involve lab work
      usually_together: [[lab work, fees], [lab work, attendance]]
  - number: 10
    pool: example
    domain: health
    role: benefits adviser
    setup: >
      <Name> <is> explaining a health plan to a client. The plan's handbook makes this statement about any treatment:
    words:
      purpose: The client asks to hear it put another way.
      thing: treatment
      predicates:
        referral: does not need a referral
        the setting: is not given in a hospital
        copayment: does not carry a copayment
        anesthesia: does not require anesthesia
        specialists: is not given by a specialist
        waiting: does not have a waiting period
        travel: does not qualify for travel expenses
      usually_together: [[specialists, referral], [anesthesia, the setting]]
