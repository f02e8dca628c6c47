# Amounts reach about 200 times the square of `scale`. The first of `names` is the sure thing.
fragments:
  tastes: |
    <Name> <is> risk-averse and <maximizes> expected utility.
    {% if savings %}
    <He> already <has> {{ savings|money }} in savings. With x dollars in all, savings included, <his> utility is
    {% else %}
    <His> utility from receiving x dollars is
    {% endif %}
    {{ stated }}

types:
  choice:
    question: |
      - {{ names[0]|cap }} would bring {{ gambles[0][0][0]|money }} for certain.
      {% for gamble in gambles[1:] %}
      - {{ names[loop.index]|cap }} would bring {{ chances(gamble) }}.
      {% endfor %}

      {% include "tastes" %}
      Which should <he> choose?
    option: "{{ names[option]|cap }}"
    explanation: |
      Weight the utility of each {{ "total, savings included," if savings else "amount" }} by its probability:

      {% for gamble in problem.totals() %}
      - {{ names[loop.index0]|cap }}: {{ weighted_sum(gamble, utility.of) }} = {{ utility.expected(gamble) }}
      {% endfor %}

      Expected utility is highest for {{ names[key] }}.
  certainty_equivalent:
    question: |
      {{ names[1]|cap }} would bring {{ chances(gambles[0]) }}. The alternative, {{ names[0] }}, would bring a sure
      amount that is still being negotiated.

      {% include "tastes" %}
      To the nearest $10, what sure amount would leave <him> indifferent between the two?
    option: "{{ option|money }}"
    explanation: |
      {% set total = problem.totals()[0] %}
      {% set expected = utility.expected(total) %}
      Weighting the utility of each {{ "total, savings included," if savings else "amount" }} by its probability gives
      {{ weighted_sum(total, utility.of) }} = {{ expected }}. The sure {{ "total" if savings else "amount" }} with
      that utility is ({{ expected }} / {{ utility.constant }})², or about {{ (dollars + savings)|money if savings else answer }}.
      {% if savings %}
      Taking away the savings of {{ savings|money }} leaves {{ answer }}, to the nearest $10.
      {% endif %}
      This certainty equivalent is below the expected payment of {{ mean|money }}.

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
