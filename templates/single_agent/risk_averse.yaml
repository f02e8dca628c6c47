# Amounts reach about 200 times the square of `scale`. The first of `names` is the sure thing.
types:
  default:
    question: |
      - {{ names[0]|cap }} pays {{ gambles[0][0][0]|money }} for certain.
      {% for gamble in gambles[1:] %}
      - {{ names[loop.index]|cap }} pays {{ chances(gamble) }}.
      {% endfor %}

      <Name> <is> risk-averse and <maximizes> expected utility.
      {% if savings %}
      <He> already <has> {{ savings|money }} in savings. With x dollars in all, savings included, <his> utility is
      {% else %}
      <His> utility from receiving x dollars is
      {% endif %}
      {{ stated }} Which should <he> choose?
    option: "{{ names[option]|cap }}"
    explanation: |
      Weight the utility of each {{ "total, savings included," if savings else "amount" }} by its probability:

      {% for gamble in problem.totals() %}
      - {{ names[loop.index0]|cap }}: {{ weighted_sum(gamble, utility.of) }} = {{ utility.expected(gamble) }}
      {% endfor %}

      Expected utility is highest for {{ names[key] }}.

defaults:
  ranges: {scale: [5, 12]}

stories:
  - number: 1
    domain: agriculture
    role: wheat farmer
    setup: <Name> can fix the price of this year's wheat now, or stay exposed to the market.
    words: {names: [the forward contract, the harvest sale, the storage pool]}

  - number: 2
    domain: agriculture
    role: vineyard owner
    setup: A winery wants <name's> grapes, and is willing to link its payment to how the vintage turns out.
    words: {names: [the flat price, the quality contract, the bottle share]}

  - number: 3
    domain: labor
    role: consultant
    setup: A client lets <name_obj> decide how to be paid for a cost-cutting review.
    words: {names: [the fixed fee, the success fee, the savings share]}

  - number: 4
    domain: labor
    role: tutor
    setup: A test preparation school is hiring <name_obj> for the summer. Pay can be tied to results.
    words: {names: [the salary, the enrollment plan, the pass-rate plan]}

  - number: 5
    domain: law
    role: claimant
    setup: After a traffic accident, <name> must decide whether to accept the insurer's terms.
    words: {names: [the settlement, the jury trial, the arbitration]}

  - number: 6
    domain: law
    role: heir
    setup: A disputed will leaves <name's> inheritance in doubt. The other heirs would like to end the matter.
    words: {names: [the buyout, the probate hearing, the mediator's ruling]}

  - number: 7
    domain: housing
    role: landlord
    setup: <Name> <has> an apartment standing empty until the winter. Short stays are lucrative but irregular.
    words: {names: [the fixed lease, the vacation listing, the corporate listing]}

  - number: 8
    domain: housing
    role: plot owner
    setup: A builder wants a strip of <name's> garden, whose value depends on what the planners allow.
    words: {names: [the cash offer, the permit-linked offer, the profit share]}

  - number: 9
    pool: example
    domain: energy
    role: turbine owner
    setup: <Name> <sells> the output of a small wind turbine, and must pick next year's terms.
    words: {names: [the guaranteed tariff, the spot contract, the peak contract]}

  - number: 10
    pool: example
    domain: transport
    role: courier
    setup: A delivery firm is renewing <name's> contract for the busy season.
    words: {names: [the retainer, the per-parcel deal, the surge deal]}
