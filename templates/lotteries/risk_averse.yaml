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
  words: {besides: from another source, least_prize: 0, come_to: pay}
  ranges: {scale: [5, 12]}

stories:
  - number: 1
    domain: agriculture
    role: farmer
    setup: >-
      <Name> <has> a field of wheat that will be ready in August. The crop can be sold forward today, or later at
      whatever the price of grain turns out to be. All amounts are profits, which swing widely because the margin over
      costs is thin.
    words:
      names: [the forward contract, selling at harvest, storing until spring]
      besides: as a conservation grant
      least_prize: 100
      come_to: yield in profit

  - number: 2
    domain: agriculture
    role: vineyard owner
    setup: >-
      A winery wants to buy <name's> grapes. It is willing either to name a price now or to link its payment to how the
      vintage turns out. All amounts are profits, after the costs of growing and picking.
    words:
      names: [the fixed-price contract, the quality contract, the share of bottle sales]
      besides: as a rebate from the growers' cooperative
      least_prize: 100
      come_to: yield in profit

  - number: 3
    domain: labor
    role: consultant
    setup: >-
      A manufacturer has hired <name_obj> to look for waste in its purchasing, and offers a choice of how to be paid.
      Nobody knows yet how much waste there is to find.
    words:
      names: [the fixed fee, the success fee, the commission]
      besides: for an earlier report
      least_prize: 100
      come_to: be

  - number: 4
    domain: labor
    role: manager
    setup: >-
      <Name> <runs> one branch of a chain of test preparation schools, and may choose how this year's bonus is set. The
      work is the same whether or not the bonus is tied to the branch's results.
    words:
      names: [the flat bonus, the enrollment-based bonus, the pass-rate bonus]
      besides: for writing practice exams
      least_prize: 100
      come_to: be

  - number: 5
    domain: law
    role: claimant
    setup: |
      <Name> <is> seeking damages after a traffic accident, and the other driver's insurer would like to settle. A
      lawyer has estimated the possible awards, net of legal fees.
    words:
      names: [the settlement, going to trial, going to arbitration]
      besides: from a separate claim for a damaged bicycle
      least_prize: 100
      come_to: be

  - number: 6
    domain: law
    role: heir
    setup: >-
      A badly drafted will leaves it unclear how much <name> <stands> to inherit. The rest of the family would buy out
      the claim to end the dispute. All amounts are net of legal fees.
    words:
      names: [the buyout, going to court, going to arbitration]
      besides: from a small savings account that is not in dispute
      least_prize: 100
      come_to: be

  - number: 7
    domain: housing
    role: landlord
    setup: >-
      <Name> <has> an apartment standing empty until the winter. A student would lease it for the whole period, while
      short stays can pay better but are irregular. All amounts are net of running costs.
    words:
      names: [the student's lease, renting to tourists, renting to business travelers]
      besides: for the use of a parking space
      least_prize: 100
      come_to: net

  - number: 8
    domain: housing
    role: homeowner
    setup: >-
      A developer wants a right of way across the back of <name's> yard. Its value depends on a zoning decision that is
      still months away.
    words:
      names: [the cash offer, the permit-linked offer, the profit share]
      besides: from the developer for the disturbance
      least_prize: 100
      come_to: be

  - number: 9
    pool: example
    domain: energy
    role: rancher
    setup: >-
      <Name> <owns> a small wind turbine and must pick next year's terms for selling its output. The power company will
      pay a set sum, or pass on the swings in wholesale prices. All amounts are net of upkeep.
    words:
      names: [the fixed contract, the spot-price contract, the peak-price contract]
      besides: from the power company for running a cable across the property
      least_prize: 100
      come_to: net

  - number: 10
    pool: example
    domain: transport
    role: depot manager
    setup: >-
      A delivery firm lets <name_obj> choose how this year's bonus is set. The work will be the same in any case, but
      parcel numbers and holiday surges are hard to predict.
    words:
      names: [the retention bonus, the per-parcel bonus, the surge-week bonus]
      besides: as a referral award
      least_prize: 100
      come_to: be
