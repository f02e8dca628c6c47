# `denials` are five or more independent clauses, each with one "not".
fragments:
  question: |
    {% set simple = clauses|length == 2 %}
    {% if form == "if" %}
    "If {{ condition_text }}, then {{ main_text }}."
    {% elif form == "trailing_if" and simple %}
    "{{ main_text|cap }} if {{ condition_text }}."
    {% elif form == "trailing_if" %}
    "In every case in which {{ condition_text }}, it is also true that {{ main_text }}."
    {% elif form == "only_if" and simple %}
    "{{ main_text|cap }} only if {{ condition_text }}."
    {% elif form == "only_if" %}
    "Only if {{ condition_text }} can it be true that {{ main_text }}."
    {% elif form == "unless" %}
    "Unless {{ condition_text }}, {{ main_text }}."
    {% else %}
    "For it to be true that {{ main_text }}, it is {{ form }} that {{ condition_text }}."
    {% endif %}

    {{ purpose }}
    {% if form == "unless" %}Read "unless" as "if it is not the case that", and as nothing more.{% endif %}
    {% if not simple %}"Or" always allows that both are true.{% endif %}
    Which "if, then" statement is logically equivalent to the one quoted, with an "if" part that concerns only whether
    {{ topics|join(" and whether ") }}?
  option: "{{ if_then(option, clauses)|cap }}"
  working: |
    {% if form != "if" %}In plain form the statement says: {{ plain }}.{% endif %}
    A conditional is equivalent to its contrapositive, which swaps the two parts and negates each.
    {% if clauses|length > 2 %}Negating a compound part negates every clause and exchanges "and" with "or".{% endif %}
    The negation of the "then" part is "{{ negated[1] }}", and that of the "if" part is "{{ negated[0] }}". So the
    equivalent statement is: "{{ answer }}."

types:
  if_then: &sentences
    question: '{% include "question" %}'
    option: '{% include "option" %}'
    explanation: '{% include "working" %}'
  only_if_unless: *sentences

stories:
  - number: 1
    domain: law
    role: contract lawyer
    setup: >
      <Name> <is> editing a memo on a client's supply agreements. One sentence describes a pattern that holds across
      all of them:
    words:
      purpose: The client wants the sentence turned around without any change in meaning.
      denials: [the agreement is not exclusive, prices are not indexed, disputes are not sent to arbitration,
                liability is not capped, subcontracting is not permitted, the term is not fixed, a deposit is not required,
                the terms are not confidential, delivery is not included]
  - number: 2
    domain: law
    role: court clerk
    setup: >
      <Name> <is> summarizing a study of last year's commercial lawsuits. Its authors say this of every case that they
      examined:
    words:
      purpose: The summary must assert neither more nor less than the study does.
      denials: [the case was not heard by a jury, the plaintiff was not a corporation, an expert was not called,
                the ruling was not appealed, mediation was not attempted, a counterclaim was not filed,
                the hearing was not postponed, the defendant was not insured, costs were not awarded]
  - number: 3
    domain: retail
    role: store systems analyst
    setup: >
      <Name> <is> moving a supermarket's product records to new software. The old system enforces this constraint on
      every item:
    words:
      purpose: The new system must accept and reject exactly the same records.
      denials: [the item is not on promotion, the item is not sold by weight, the item is not imported,
                the item is not available online, the item is not a store brand, the item is not chilled,
                the item is not reordered automatically, the packaging is not recyclable, the item is not taxed]
  - number: 4
    domain: retail
    role: customer service manager
    setup: >
      <Name> <is> revising the staff manual of an online furniture store. Trainees keep stumbling over this line about
      orders:
    words:
      purpose: A different wording might help, provided that it means the same.
      denials: [the order is not paid in installments, assembly is not included, delivery is not free,
                the order is not returnable, the piece is not made to measure, a coupon was not used,
                the buyer is not a business, the warranty is not extended, a signature is not required]
  - number: 5
    domain: public_policy
    role: grants auditor
    setup: >
      <Name> <is> auditing a ministry's infrastructure grants. The ministry makes the following claim about each project
      that it has funded:
    words:
      purpose: The claim would be easier to test from the other end.
      denials: [the project is not in a rural area, the work was not put out to tender, the project is not on schedule,
                the city is not a cofunder, the budget has not been revised, residents were not consulted,
                the contractor is not local, the land is not publicly owned, the grant was not paid in advance]
  - number: 6
    domain: public_policy
    role: tax official
    setup: >
      <Name> <is> writing guidance for small businesses. A technical circular contains this statement about any
      business on the register:
    words:
      purpose: The guidance may rephrase the circular, but may not alter its content.
      denials: [the business is not incorporated, returns are not filed quarterly, the accounts are not audited,
                the business is not an employer, tax is not paid by direct debit, the business is not an exporter,
                the premises are not rented, an agent is not appointed, the business is not seasonal]
  - number: 7
    domain: energy
    role: power market analyst
    setup: >
      <Name> <is> building a model of a regional electricity market. The grid operator's report says of every
      generating plant:
    words:
      purpose: The model needs the same restriction, written in the opposite direction.
      denials: [the plant is not privately owned, the output is not sold forward, the plant is not subsidized,
                the plant is not on the coast, storage is not installed, the plant is not run remotely,
                the site is not leased, the plant is not paid for reserve capacity, the license is not up for renewal]
  - number: 8
    domain: energy
    role: consumer advocate
    setup: >
      <Name> <is> preparing a leaflet on household electricity plans. The regulator's review found this to be true of
      every plan on the market:
    words:
      purpose: The leaflet is to report the very same finding in other words.
      denials: [the price is not fixed, a smart meter is not required, the power is not renewable,
                billing is not paperless, there is not a cancellation fee, nights are not discounted,
                the plan is not prepaid, gas is not included, there is not a sign-up bonus]
  - number: 9
    pool: example
    domain: education
    role: registrar
    setup: <Name> <is> updating a college's catalog. The current edition says this about every course.
    words:
      purpose: The faculty will approve a new wording only when the meaning is unchanged.
      denials: [the course is not taught online, attendance is not recorded, there is not a final exam,
                enrollment is not capped, the course is not offered in summer, a lab fee is not charged,
                the course is not required]
  - number: 10
    pool: example
    domain: health
    role: benefits adviser
    setup: <Name> <is> explaining a health plan to a client. Its handbook makes this statement about any treatment.
    words:
      purpose: The client asks to hear it put the other way around.
      denials: [a referral is not needed, the treatment is not given in a hospital, there is not a copayment,
                the provider is not in the network, the claim is not filed electronically, there is not a waiting period,
                travel costs are not covered]
