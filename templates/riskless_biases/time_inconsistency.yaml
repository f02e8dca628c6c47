# For `discount_factor`, `unit` is the period of discounting and `spacing` the time between two starting dates. The
# step of `factor_percent` sets how narrowly the best payment wins. `stated_choices` counts in months, or at level 3 in
# quarters. `top_yearly_percent` is the most that waiting may plausibly earn in a year. If `is_hypothetical`,
# `history` says who posed the two earlier choices, which explains why their amounts match the offer's.
macros:
  wait_unit: '{{ "quarter" if level == 3 else "month" }}'
  payment_plan(schedule, unit): |
    {% set amount, start, payments = schedule -%}
    {% if payments == 1 %}
    {{ amount|money }} {{ when(start, unit) }}
    {%- else %}
    {{ payments }} {{ unit }}ly payments of {{ amount|money }}, starting {{ when(start, unit) }}
    {%- endif %}

fragments:
  habits: |
    Every payment is certain, cannot be borrowed against and is spent when it arrives.

types:
  stated_choices:
    question: |
      {% set offer = now.format(*dated(asked, wait_unit)) %}
      {% set leads = ["In the first", "In the second"] if is_hypothetical else ["Once", "Another time"] %}
      {{ offer if is_hypothetical else "" }}

      {{ history }}{{ "" if is_hypothetical else " Each time, the dates were counted from the day of the choice." }}

      {% for waited in ([true, false] if accepted_first else [false, true]) %}
      {% set sooner, later = dated(accepted if waited else refused, wait_unit) %}
      - {{ leads[loop.index0] }}, <name> strictly preferred {{ later if waited else sooner }} to {{ sooner if waited else later }}.
      {% endfor %}

      {{ "" if is_hypothetical else offer }}

      <Name> <has> unchanging tastes and <discounts> utility by the same factor for every month of delay.
      {% if level == 3 %}
      The utility of a payment is proportional to its size.
      {% else %}
      The utility of a payment is positive and depends only on its size.
      {% endif %}
      {% include "habits" %}
      What do the earlier choices imply about the {{ "actual" if is_hypothetical else "new" }} offer?
    option:
      sooner: <Name> should take the sooner payment
      later: <Name> should take the later payment
      undetermined: The earlier choices do not settle which payment is better
    free:
      shape: the amount of the payment that <name> should take, or "undetermined" if the earlier choices do not settle it
      answers:
        - {sooner: "{{ dated(asked, wait_unit)[0] }}", later: "{{ dated(asked, wait_unit)[1] }}", undetermined: Undetermined}
        - {sooner: "{{ asked[0]|money }}", later: "{{ asked[1]|money }}", undetermined: Cannot be determined}
        - {sooner: The sooner payment, later: The later payment, undetermined: Impossible to determine}
        - {sooner: Sooner, later: Later, undetermined: Indeterminate}
        - {sooner: "{{ asked[0] }} dollars", later: "{{ asked[1] }} dollars", undetermined: Not determined}
        - {sooner: "{{ asked[0] }}.00", later: "{{ asked[1] }}.00", undetermined: Not settled}
    explanation: |
      With a constant factor, moving both dates by the same amount changes nothing: only the wait between them matters.
      {% if level == 3 %}
      A wait is worthwhile if the factor for a quarter (three months) exceeds
      (sooner amount / later amount)^(1 / quarters of waiting). The wait
      accepted puts the factor above about {{ break_even[0]|places(3) }}, and the wait refused puts it below about
      {{ break_even[1]|places(3) }}. The new wait is worthwhile if the factor exceeds about {{ break_even[2]|places(3) }},
      which {{ {"later": "it must", "sooner": "it cannot", "undetermined": "it may or may not"}[key] }}.
      {% else %}
      For these two amounts, <name> accepted a wait of {{ accepted.gap|count("month") }} and refused one of
      {{ refused.gap|count("month") }}. The new wait is {{ asked.gap|count("month") }}, which is
      {% if key == "undetermined" %}
      between the two.
      {% else %}
      {{ "no longer than the wait accepted" if key == "later" else "no shorter than the wait refused" }}.
      {% endif %}
      {% endif %}
      So {{ "either payment could be" if key == "undetermined" else "the " ~ key ~ " payment is" }} better.
  discount_factor:
    question: |
      {{ menu }}

      {% for plan in schedules %}
      - {{ payment_plan(plan, unit) }}
      {% endfor %}


      The utility of a payment equals its size in dollars, and <name> <discounts> utility by a factor of
      {{ factor }} for every {{ unit }} of delay.
      {% include "habits" %}
      Which should <name> choose?
    option: >-
      {{ "The payment due" if option.payments == 1 else "The payments starting" }}
      {{ when(option.start, unit) }}
    free:
      shape: one of the choices, as it is worded in the list
      answers:
        - "{{ payment_plan(option, unit) }}"
        - '{{ when(option.start, unit) if schedules|selectattr("start", "eq", option.start)|list|length == 1 else "" }}'
        - '{{ option.amount|money if schedules|selectattr("amount", "eq", option.amount)|list|length == 1 else "" }}'
    explanation: |
      Multiply each payment by {{ factor }} once for every {{ unit }} until it arrives:

      {% for plan in schedules %}
      - {{ plan.amount|money }} × {{ "(" if plan.payments > 1 else "" }}
        {%- for date in range(plan.start, plan.start + plan.payments) -%}
        {{ factor }}^{{ date }}{{ "" if loop.last else " + " }}
        {%- endfor %}{{ ")" if plan.payments > 1 else "" }} is worth about {{ worth[loop.index0]|places(0)|money }} now.
      {% endfor %}

      The highest present value is that of {{ answer|lower }}.

defaults:
  words: {is_hypothetical: false, unit: month, top_yearly_percent: 200}
  ranges: {factor_percent: [92, 97], spacing: [3, 4]}

stories:
  - number: 1
    domain: labor
    role: illustrator
    setup: >-
      <Name> <is> a member of a fast-growing, worker-owned design studio. Members choose when to receive each share of
      the profits, and get more if they leave it in the business for longer.
    ranges: {amount: [800, 3000, 20]}
    words:
      unit: year
      top_yearly_percent: 20
      is_hypothetical: true
      history: To help with the decision, the studio's accountant has put two hypothetical choices to <name_obj>.
      now: For the latest share, the studio offers {} or {}.
      menu: "For the latest share, the studio offers these terms:"

  - number: 2
    domain: labor
    role: engineer
    setup: >-
      <Name> <works> for a firm that, to conserve cash, pays a generous premium to staff who defer their bonuses. A
      deferred bonus is paid even if the employee leaves before it is due.
    ranges: {amount: [4000, 15000, 100], factor_percent: [80, 94, 2], spacing: [2, 3]}
    words:
      unit: year
      top_yearly_percent: 20
      is_hypothetical: true
      history: >-
        A planning tool that comes with the offer has already asked <name_obj> to make two hypothetical choices.
      now: This year's bonus can be taken as {} or as {}.
      menu: "This year's bonus can be taken in one of these ways:"

  - number: 3
    domain: finance
    role: beneficiary
    setup: >-
      <Name> <receives> occasional distributions from a family trust. Its founder wanted to reward patience, so a later
      date brings a larger sum.
    ranges: {amount: [5000, 30000, 250], factor_percent: [82, 94, 2], spacing: [2, 3]}
    words:
      unit: year
      top_yearly_percent: 20
      is_hypothetical: true
      history: Before replying, <name> went through two hypothetical choices with a financial adviser.
      now: The trustees' latest letter proposes either {} or {}.
      menu: "A new letter from the trustees asks <name_obj> to pick one of these:"

  - number: 4
    domain: finance
    role: policyholder
    setup: >-
      <Name> <belongs> to a mutual insurer, which pays out its surplus from time to time. To build up its reserves,
      it offers a generous bonus to members who wait for their money.
    ranges: {amount: [300, 1200, 10]}
    words:
      unit: year
      top_yearly_percent: 20
      is_hypothetical: true
      history: >-
        To help members decide, the insurer's website poses two hypothetical choices, which <name> <has> already made.
      now: The form for the next payout has two boxes, one for {} and one for {}.
      menu: "The form for the next payout lists the possibilities:"

  - number: 5
    domain: agriculture
    role: coffee grower
    setup: >-
      <Name> <belongs> to a cooperative that returns its surplus to its members. The cooperative needs capital for its
      mills, so it pays a larger refund to those who will wait for it.
    ranges: {amount: [1500, 6000, 50]}
    words:
      unit: year
      top_yearly_percent: 20
      is_hypothetical: true
      history: >-
        After hearing the terms, <name> talked through two hypothetical choices with the cooperative's adviser.
      now: For this season's refund, the treasurer quotes {} or {}.
      menu: "For this season's refund, the treasurer quotes these alternatives:"

  - number: 6
    domain: agriculture
    role: woodland owner
    setup: >-
      From time to time <name> <sells> a stand of pine to a sawmill. The mill offers more to sellers who accept
      deferred payment, which a bank guarantees.
    ranges: {amount: [8000, 40000, 500], factor_percent: [82, 94, 2], spacing: [2, 3]}
    words:
      unit: year
      top_yearly_percent: 20
      is_hypothetical: true
      history: While reviewing the offer, a forestry consultant put two hypothetical choices to <name_obj>.
      now: For the next stand, the mill offers {} or {}.
      menu: "For the next stand, the mill offers a choice of terms:"

  - number: 7
    domain: energy
    role: homeowner
    setup: >-
      <Name> <buys> power from an electric cooperative, which shares out its profits as credits. The cooperative
      invests the money in its network, and pays more for credits that are cashed in later.
    ranges: {amount: [300, 900, 10]}
    words:
      unit: year
      top_yearly_percent: 20
      is_hypothetical: true
      history: A worksheet from the cooperative poses two hypothetical choices, and <name> <has> filled it in.
      now: The current credits can be exchanged for {} or for {}.
      menu: "The current credits can be exchanged for one of the following:"

  - number: 8
    domain: energy
    role: rancher
    setup: >-
      A power company sometimes needs to run a line across <name's> land. The company pays compensation for each new line.
      To conserve cash while it expands, it adds a generous premium if the payment is deferred.
    ranges: {amount: [3000, 12000, 100], factor_percent: [80, 94, 2], spacing: [2, 3]}
    words:
      unit: year
      top_yearly_percent: 20
      is_hypothetical: true
      history: On reading the offer, <name's> lawyer posed two hypothetical choices.
      now: For a new line, the company offers {} or {}.
      menu: "For a new line, the company offers these terms:"

  - number: 9
    pool: example
    domain: entertainment
    role: composer
    setup: >-
      <Name> <sells> songs to a music publisher. A song takes years to earn back its price, so the publisher offers more
      to writers who will wait for their money.
    ranges: {amount: [1000, 5000, 50]}
    words:
      unit: year
      top_yearly_percent: 20
      is_hypothetical: true
      history: To see which would suit, <name's> agent posed two hypothetical choices.
      now: For a new song the publisher will pay {} or {}.
      menu: "For a new song the publisher offers a choice of fees:"

  - number: 10
    pool: example
    domain: education
    role: student
    setup: >-
      <Name> <has> won a prize from an educational foundation. To encourage saving, the foundation adds to a prize if
      the winner agrees to collect it later.
    ranges: {amount: [200, 600, 5]}
    words:
      unit: year
      top_yearly_percent: 20
      is_hypothetical: true
      history: A counselor at the foundation has helped <name_obj> think it over by posing two hypothetical choices.
      now: The prize can be taken as {} or as {}.
      menu: "The prize can be taken in one of these ways:"
