# `stake` is a typical participant's value or share; its low end is at least 20 steps.
macros:
  sign_word(balance): '{{ "Surplus" if balance > 0 else "Deficit" }}'

types:
  classify:
    question: |
      The {{ member }}s report their preferences, and a fixed rule turns the reports into a decision and a set of
      payments. Depending on the reports, one of {{ costs|length|word }} cases arises. In each, {{ fund }} bears the cost
      shown, collects what the {{ member }}s pay and covers what they receive. No other income or expense counts.
      {{ terms(people.first(costs|length)) }}
      Does {{ fund }} break even in every case? If not, does it ever run a deficit, and is its expected balance negative?
    option:
      exact: It breaks exactly even in every case
      no_deficit: It never runs a deficit, and sometimes runs a surplus
      no_expected_deficit: It sometimes runs a deficit, but its expected balance is not negative
      expected_deficit: It sometimes runs a deficit, and its expected balance is negative
    explanation: |
      In each case, take the payments collected and subtract the payouts and the cost:

      {% for row in payments %}
      - Case {{ loop.index }}: {{ row|select("gt", 0)|sum|money }} - {{ (-(row|min))|money }} -
        {{ costs[loop.index0]|money }} = {{ problem.balances[loop.index0]|money }}
      {% endfor %}

      Weighted by the probabilities, the balance is {{ average|money }}. {{ answer }}.
    free:
      shape: '"yes" or "no" to each of the three questions, whatever the first answer is, in order and separated by commas'
      answers:
        - {exact: "Yes, no, no", no_deficit: "No, no, no", no_expected_deficit: "No, yes, no", expected_deficit: "No, yes, yes"}
  clarke_surplus:
    question: |
      The {{ member }}s report what each alternative is worth to them:
      {{ terms(member, choices, people.first(values|length)) }}
      The alternative with the highest reported total is chosen. Each {{ member }} then pays {{ fund }} the highest total
      that the other {{ member }}s report for any one alternative, minus their total for the chosen one.
      {{ expense.format(cost|money) }} This cost is the same for every alternative, is not included in the reports, and
      falls on {{ fund }}. No other income or expense counts. What surplus or deficit, if any, does
      {{ fund }} run?
    option: >-
      {% if option %}A {{ "surplus" if option > 0 else "deficit" }} of {{ option|abs|money }}
      {% else %}No surplus or deficit{% endif %}
    explanation: |
      The totals are {{ totals|map("money")|listing }}, so the choice is {{ choices[chosen] }}.

      {% for pivot in pivots %}
      {% set own = values[loop.index0] %}
      - Without {{ people[loop.index0] }}, the others
        {% if pivot.tax %}
        would choose {{ choices[pivot.choice_without] }}, so the payment is
        {{ (totals[pivot.choice_without] - own[pivot.choice_without])|money }} -
        {{ (totals[chosen] - own[chosen])|money }} = {{ pivot.tax|money }}.
        {% else %}
        could do no better, so the payment is $0.
        {% endif %}
      {% endfor %}

      The balance is {{ (key + cost)|money }} - {{ cost|money }} = {{ key|money }}.
    free:
      # In words, since as a signed amount "$40 deficit" would be read as 40.
      shape: '"surplus" or "deficit" followed by the amount in dollars, or "none"'
      any_order: true
      answers:
        - '{{ sign_word(option) ~ " " ~ option|abs|money if option else "None" }}'
        - '{{ sign_word(option) ~ " " ~ option|abs|money ~ ".00" if option else "Neither" }}'
        - '{{ sign_word(option) ~ " " ~ option|abs|money ~ " dollars" if option else "Breaks even" }}'
        - '{{ sign_word(option) ~ " of " ~ option|abs|money ~ " dollars" if option else "Surplus $0" }}'
        - '{{ "Deficit " ~ option|money if option < 0 else "" }}'
        - '{{ option|money if option <= 0 else "" }}'

stories:
  - number: 1
    domain: housing
    role: building manager
    setup: >-
      The owners in a small condominium disagree about what to do with the courtyard. <Name> <has> opened a courtyard
      fund to handle the money.
    ranges: {stake: [400, 1200, 10]}
    words: {member: owner, fund: the fund, choices: [a lawn, a patio, a play area, an herb garden], expense: "Clearing the site costs {}."}
  - number: 2
    domain: housing
    setup: >-
      The tenants of a shared house must settle the use of a spare room. To avoid a quarrel, they let money
      decide, with the house account as banker.
    ranges: {stake: [60, 180, 2]}
    words: {member: tenant, fund: the account, choices: [a study, a gym, a guest room, a workshop], expense: "Repainting the room costs {}."}
  - number: 3
    domain: education
    role: department chair
    setup: >-
      <Name> <has> to pick the theme of a visiting lecture. The professors can back their wishes with
      their research allowances, through a seminar fund.
    ranges: {stake: [200, 600, 5]}
    words: {member: professor, fund: the fund, choices: [trade, banking, migration, taxation], expense: "The speaker's honorarium is {}."}
  - number: 4
    domain: education
    setup: >-
      A few parents run a homeschool cooperative and are planning its spring outing. All the money for it passes
      through the cooperative.
    ranges: {stake: [40, 110, 1]}
    words: {member: parent, fund: the cooperative, choices: [the zoo, the planetarium, the farm, the aquarium], expense: "Advance booking costs {}."}
  - number: 5
    domain: retail
    role: landlord
    setup: >-
      <Name> <rents> out the stalls in a covered market. The vendors want a joint advertising campaign but favor
      different media. Their association handles the money.
    ranges: {stake: [300, 900, 10]}
    words: {member: vendor, fund: the association, choices: [radio, posters, flyers, social media], expense: "The advertising agency charges {}."}
  - number: 6
    domain: retail
    setup: >-
      The shopkeepers on a side street are choosing a night for late opening. Their merchants' guild will organize the
      event and settle up with each of them afterward.
    ranges: {stake: [150, 450, 5]}
    words: {member: shopkeeper, fund: the guild, choices: [Wednesday, Thursday, Friday, Saturday], expense: "The permit and lighting come to {}."}
  - number: 7
    domain: agriculture
    role: accountant
    setup: >-
      A growers' cooperative is deciding where to put a weighing station, and each grower would like it close by. <Name>
      <audits> the procedure used to settle the matter.
    ranges: {stake: [800, 2400, 20]}
    words: {member: grower, fund: the cooperative, choices: [the mill, the crossroads, the depot, the bridge], expense: "Installation costs {}."}
  - number: 8
    domain: agriculture
    setup: >-
      An irrigation canal has to be drained for a month of repairs, and the timing matters to every farmer along it. The
      canal company handles both the work and any side payments.
    ranges: {stake: [1500, 4500, 50]}
    words: {member: farmer, fund: the company, choices: [March, April, September, October], expense: "The contractor's bill is {}."}
  - number: 9
    pool: example
    domain: sports
    role: club secretary
    setup: >-
      <Name> <organizes> a rowing club's annual training weekend. The rowers differ over the venue, so the club attaches
      payments to the choice.
    ranges: {stake: [80, 220, 2]}
    words: {member: rower, fund: the club, choices: [the lake, the river, the estuary, the reservoir], expense: "Renting a boat trailer costs {}."}
  - number: 10
    pool: example
    domain: entertainment
    setup: >-
      The musicians in a band can afford to record only one song. Their label lets them settle its style with their own
      money and acts as the clearinghouse.
    ranges: {stake: [250, 700, 10]}
    words: {member: musician, fund: the label, choices: [a ballad, a dance track, a blues number, a cover], expense: "Studio time costs {}."}
