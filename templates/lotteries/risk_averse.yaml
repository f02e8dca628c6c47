# Amounts reach about 200 times the square of `scale`. The first of `names` is the sure thing.
include: [_gambles.yaml, _risk_attitude.yaml, ../_names.yaml]

macros:
  attitude: risk-averse
  inverse(value): ({{ value }} / {{ utility.constant }})²
  side_of_mean: below

types:
  choice:
    question: '{% include "choice_question" %}'
    option: "{{ names[option]|cap }}"
    free:
      shape: the name of the one to choose, as it is worded in the list
      answers:
        - "{{ names[option]|cap }}"
        - "{{ own_words(names[option], names) }}"
        - "{{ without_verb(names[option], names) }}"
    explanation: '{% include "choice_explanation" %}'
  certainty_equivalent:
    question: '{% include "equivalent_question" %}'
    option: "{{ option|money }}"
    explanation: '{% include "equivalent_explanation" %}'

defaults:
  ranges: {scale: [5, 12]}

stories:
  - number: 1
    domain: agriculture
    role: farmer
    setup: |
      <Name> <has> a field of wheat that will be ready in August. <He> can sell the crop forward today, or stay
      exposed to the price of grain. All amounts are profits, after the costs of growing it.
    words: {names: [the forward contract, selling at harvest, storing until spring]}

  - number: 2
    domain: agriculture
    role: vineyard owner
    setup: |
      A winery wants to buy <name's> grapes. It is willing either to name a price now or to link its payment to how
      the vintage turns out.
    words: {names: [the flat price, the quality contract, the share of bottle sales]}

  - number: 3
    domain: labor
    role: consultant
    setup: |
      A manufacturer has hired <name_obj> to look for waste in its purchasing. Nobody knows yet how much there is to
      find, and <he> may choose the form of payment.
    words: {names: [the fixed fee, the success fee, the commission]}

  - number: 4
    domain: labor
    role: tutor
    setup: |
      A test preparation school is hiring <name_obj> for the summer. The hours are the same whether or not <his> pay
      is tied to the school's results.
    words: {names: [the salary, the enrollment-based plan, the pass-rate plan]}

  - number: 5
    domain: law
    role: claimant
    setup: |
      <Name> <is> seeking damages after a traffic accident, and the other driver's insurer would like to settle. A
      lawyer has estimated the possible awards, net of legal fees.
    words: {names: [the settlement, going to trial, going to arbitration]}

  - number: 6
    domain: law
    role: heir
    setup: |
      A badly drafted will leaves it unclear how much <name> <stands> to inherit. The rest of the family would pay
      <him> to give up the claim and end the dispute.
    words: {names: [the buyout, going to court, going to arbitration]}

  - number: 7
    domain: housing
    role: landlord
    setup: |
      <Name> <has> an apartment standing empty until the winter. A student would lease it for the whole period, while
      short stays can pay better but are irregular.
    words: {names: [the student's lease, renting to tourists, renting to business travelers]}

  - number: 8
    domain: housing
    role: homeowner
    setup: |
      A developer wants to buy a strip of <name's> yard. What can be built on it depends on a zoning decision that is
      still months away.
    words: {names: [the cash offer, the permit-linked offer, the profit share]}

  - number: 9
    pool: example
    domain: energy
    role: rancher
    setup: |
      <Name> <sells> electricity to the grid, and must pick next year's terms. The power company will pay a set sum for
      the whole output of <his> wind turbine, or pass on the swings in wholesale prices.
    words: {names: [the fixed contract, the spot-price contract, the peak-price contract]}

  - number: 10
    pool: example
    domain: transport
    role: courier
    setup: |
      A delivery firm is renewing <name's> contract for the holiday season. The shifts will be the same in any
      case, but the number of parcels is hard to predict.
    words: {names: [the retainer, the per-parcel deal, the surge-pay deal]}
