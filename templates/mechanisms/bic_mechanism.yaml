# `lowest_value` is the least that a unit can be worth; each further value is 4 to 9 steps higher.
# A step is a multiple of 10, which makes every expected payoff a whole number of dollars.
# The two participants' total varies with their reports, so a story says what becomes of the rest.
include: [_values.yaml]

fragments:
  mechanism: |
    {{ worth.format(amounts(values, "or")) }} This value is the same for every {{ unit }}, and each
    {{ member }} knows only its own.
    {% if beliefs|length == 1 %}
    The two values are independent, and it is common knowledge that each is
    {{ with_chances(values, beliefs[0]) }}.
    {% else %}
    The two values are correlated, and it is common knowledge that:

    {% for value, row in zip(values, beliefs) %}
    - If one {{ member }}'s value is {{ value|money }}, the other's is {{ with_chances(values, row) }}.
    {% endfor %}
    {% endif %}

    {{ reporting }} The table, which applies to both, shows what {{ member|a }} receives and its total payment.
    {{ terms(["this " ~ member, "the other"], unit) }}
    Each {{ member }} is risk neutral and may report any of the possible values. Its payoff is the true worth of what it
    receives minus its payment.
  definition: |
    The table defines a mechanism. It is Bayesian incentive compatible if, at every true value, no lie gives
    {{ member|a }} a strictly higher expected payoff than the truth when the other reports truthfully.
  weighted: |
    {% for payoff in schedule.payoffs(truth, shown) %}
    {{ Fraction(problem.by_type[truth][loop.index0], 100) }} × {{ payoff|money|bracketed }} {{ "=" if loop.last else "+" }}
    {% endfor %}
    {{ expected[truth][shown]|money }}
  all_expected: |
    Against a truthful rival, the expected payoffs from reporting {{ values|map("money")|listing }}, in that order, are:

    {% for row in expected %}
    - True value {{ values[loop.index0]|money }}: {{ row|map("money")|listing }}
    {% endfor %}

types:
  expected_payoff:
    question: |
      {% include "mechanism" %}

      {{ focus|cap }} has a true value of {{ values[truth]|money }} and expects the other {{ member }} to report
      truthfully. What is its expected payoff if it reports {{ values[report]|money }}?
    option: "{{ option|money }}"
    explanation: |
      {% set shown = report %}
      In the row for a report of {{ values[report]|money }}, value each {{ unit }} at the true
      {{ values[truth]|money }} and subtract the payment. Then weight the results by the probabilities that
      {{ member|a }} with this true value gives to the other's values:
      {% include "weighted" %}.
  best_report: &best_report
    question: |
      {% include "mechanism" %}

      {{ focus|cap }} has a true value of {{ values[truth]|money }} and expects the other {{ member }} to report
      truthfully. Which report gives it the {{ "higher" if values|length == 2 else "highest" }} expected payoff?
    option: "{{ values[option]|money }}"
    free:
      shape: the value that it should report, in dollars
    explanation: |
      Value each {{ unit }} at the true {{ values[truth]|money }}, subtract the payment, and weight the results by the
      probabilities that {{ member|a }} with this true value gives to the other's values:

      {% for shown in range(values|length) %}
      - Reporting {{ values[shown]|money }}:
        {% include "weighted" %}
      {% endfor %}

      The best report is {{ answer }}, {{ "the truth" if key == truth else "although it is false" }}.
  classify:
    question: |
      {% include "mechanism" %}

      {% include "definition" %}
      It is dominant-strategy incentive compatible if no lie ever gives a strictly higher payoff, whatever the other
      reports. Which of these two properties, if either, does the mechanism have?
    option:
      dominant: Both Bayesian and dominant-strategy incentive compatibility
      bayesian_only: Bayesian but not dominant-strategy incentive compatibility
      neither: Neither Bayesian nor dominant-strategy incentive compatibility
    explanation: |
      {% include "all_expected" %}


      {% if key == "neither" %}
      At some true value a lie beats the truth on average, so the mechanism is not Bayesian incentive compatible. That
      lie must also win against some particular report, so the truth is not dominant either.
      {% elif key == "bayesian_only" %}
      {% set lie = schedule.profitable_lies()[0] %}
      The truth is best on average at every value, so the mechanism is Bayesian incentive compatible. But if the other
      reports {{ values[lie.rival]|money }}, {{ member|a }} whose value is {{ values[lie.truth]|money }} gains
      {{ (-schedule.losses(lie.truth, lie.report)[lie.rival])|money }} by reporting {{ values[lie.report]|money }}, so
      the truth is not dominant.
      {% else %}
      The truth is best on average at every value. It is also best in each column of the table taken alone, so the
      mechanism has both properties.
      {% endif %}
    free:
      shape: '"both", "neither", or the name of the property if it has only one'
      answers:
        - {dominant: Both, bayesian_only: Bayesian, neither: Neither}
        - {dominant: Both properties, bayesian_only: Bayesian incentive compatibility, neither: Neither property}
        - {dominant: Bayesian and dominant-strategy, bayesian_only: Bayesian incentive compatible, neither: None}
        - {dominant: Bayesian and dominant-strategy incentive compatible, bayesian_only: Bayesian only, neither: None of them}
        - {dominant: BIC and DSIC, bayesian_only: BIC, neither: Neither BIC nor DSIC}
        - '{{ "Bayesian but not dominant-strategy" if option == "bayesian_only" else "" }}'
        - '{{ "Only Bayesian" if option == "bayesian_only" else "" }}'
        - '{{ "Only Bayesian incentive compatibility" if option == "bayesian_only" else "" }}'
        - '{{ "Bayesian incentive compatibility only" if option == "bayesian_only" else "" }}'
        - '{{ "Bayesian incentive compatible only" if option == "bayesian_only" else "" }}'
  payment_margin:
    question: |
      {% include "mechanism" %}

      {% include "definition" %}
      The mechanism currently meets this condition. {{ revision.format("raise" if raised else "cut") }} every payment in the
      row for a report of {{ values[report]|money }} by the same amount, leaving everything else as it is.
      What is the largest
      {{ "increase" if raised else "cut" }} after which the mechanism is still Bayesian incentive compatible?
    option: "{{ option|money }}"
    explanation: |
      {% include "all_expected" %}


      {% if raised %}
      An increase lowers the payoff from reporting {{ values[report]|money }}, so it matters to {{ member|a }} for which
      that is the truth. Its lead over its best lie is {{ answer }}, and the increase can be no larger.
      {% else %}
      A cut raises the payoff from reporting {{ values[report]|money }}, so it tempts {{ member|a }} with another value.
      The smallest lead of the truth over that lie is {{ answer }}, and the cut can be no larger.
      {% endif %}
  close_reports: *best_report

added_stories: {types: [expected_payoff, best_report, classify, payment_margin], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: energy
    role: grid planner
    setup: >-
      <Name> <sells> blocks of capacity on a transmission line a day ahead, and two wind farms want some. Any blocks
      that the farms do not get are released to other generators.
    ranges: {lowest_value: [140, 320, 10]}
    words:
      member: farm
      unit: block
      focus: one of the farms
      worth: A block of capacity is worth {} to a farm, depending on the supply contracts it has to fill.
      reporting: By noon, each farm sends <name_obj> a confidential report of its value.
      revision: The regulator has asked <name_obj> to {}
  - number: 2
    domain: energy
    setup: >-
      A gas utility leases part of a large underground cavern to two glass factories each winter, and fills whatever is
      left with its own gas. How much storage each factory gets is set by a procedure that the regulator has approved.
    ranges: {lowest_value: [700, 1600, 50]}
    words:
      member: factory
      unit: tranche
      focus: one of the factories
      worth: A tranche of storage saves a factory {} in emergency gas purchases.
      reporting: The factories submit their values simultaneously.
      revision: The utility has applied to {}
  - number: 3
    domain: health
    role: radiology manager
    setup: >-
      <Name> <sells> evening sessions on a hospital's scanner to two outside clinics, and the hospital's own patients
      use the rest. Neither clinic will show its waiting list, so the terms depend on what the clinics say.
    ranges: {lowest_value: [160, 380, 10]}
    words:
      member: clinic
      unit: session
      focus: one of the clinics
      worth: A session is worth {} to a clinic.
      reporting: Each clinic states its value without seeing the other's statement.
      revision: In the coming budget, <name> <proposes> to {}
  - number: 4
    domain: health
    setup: >-
      A wholesaler supplies flu vaccine to two pharmacies, and returns any unsold cartons to the manufacturer. Both
      deliveries and bills depend on what the pharmacies say the vaccine is worth to them.
    ranges: {lowest_value: [140, 300, 10]}
    words:
      member: pharmacy
      unit: carton
      focus: one of the pharmacies
      worth: Before paying the wholesaler, a pharmacy earns {} from a carton.
      reporting: Each pharmacy states its value on a sealed order form.
      revision: The wholesaler's owner wants to {}
  - number: 5
    domain: retail
    role: merchandising manager
    setup: >-
      <Name> <is> renting out display stands in a supermarket chain for a holiday week, and will fill any that are left
      with the chain's own goods. Two snack brands are interested, and each keeps its market research secret.
    ranges: {lowest_value: [150, 340, 10]}
    words:
      member: brand
      unit: stand
      focus: one of the brands
      worth: A stand adds {} to a brand's profit.
      reporting: Each brand gives <name_obj> a sealed report of its value.
      revision: The finance department has asked <name_obj> to {}
  - number: 6
    domain: retail
    setup: >-
      An online marketplace sells next month's placements in its daily newsletter to two shoe stores, and uses the
      remaining space for its own promotions. An algorithm sets each store's number of placements and its bill.
    ranges: {lowest_value: [120, 280, 10]}
    words:
      member: store
      unit: placement
      focus: one of the stores
      worth: A store earns {} from a placement, depending on the stock it has on hand.
      reporting: Each store types a value into its own private dashboard.
      revision: The pricing team is about to {}
  - number: 7
    domain: industry
    role: developer
    setup: >-
      <Name> <owns> an industrial park whose treatment plant can take in extra wastewater, at a cost that rises with the
      volume. Two dyeing firms in the park would like to buy this service by the tank.
    ranges: {lowest_value: [120, 300, 10]}
    words:
      member: firm
      unit: tank
      focus: one of the firms
      worth: Having a tank of wastewater treated on site saves a firm {} in hauling costs.
      reporting: The firms declare their savings to <name_obj> in separate meetings.
      revision: Next year, <name> <intends> to {}
  - number: 8
    domain: industry
    setup: >-
      Two divisions of a manufacturer book shifts in its testing chamber, which is rented to outside firms the rest of
      the time. Headquarters charges for the shifts, and judges each division on its own profit.
    ranges: {lowest_value: [280, 640, 20]}
    words:
      member: division
      unit: shift
      focus: one of the divisions
      worth: A shift in the chamber is worth {} to a division.
      reporting: At the start of the quarter, the divisions file their values simultaneously.
      revision: The controller would like to {}
  - number: 9
    pool: example
    domain: sports
    role: rink manager
    setup: >-
      <Name> <is> selling extra ice time to two hockey clubs before the playoffs. Any hours that the clubs do not get go
      to public skating.
    ranges: {lowest_value: [130, 240, 10]}
    words:
      member: club
      unit: hour
      focus: one of the clubs
      worth: A club values an hour on the ice at {}.
      reporting: Each club writes its value on a card, and <name> <turns> the cards over together.
      revision: <Name> <is> planning to {}
  - number: 10
    pool: example
    domain: education
    setup: >-
      Two astronomy departments can buy nights on a consortium's telescope with their research funds. The nights that
      they do not get go to a long-running sky survey.
    ranges: {lowest_value: [700, 1500, 50]}
    words:
      member: department
      unit: night
      focus: one of the departments
      worth: A night of observing is worth {} to a department.
      reporting: The departments send their values to the scheduling committee in confidence.
      revision: The committee has voted to {}
