# `stake` is a typical participant's value or share; its low end is at least 20 steps.
# The cost of `project` varies severalfold between cases, whereas `expense` is the same for all `choices`. A story whose
# decision cannot suit both has a setup for each type.
defaults:
  words: {project: carrying out the decision}
macros:
  sign_word(balance): '{{ "Surplus" if balance > 0 else "Deficit" }}'

types:
  classify:
    question: |
      The {{ member }}s will report their preferences, and an agreed rule will turn the reports into a decision and a set
      of payments. The table shows the {{ costs|length|word }} cases that can arise. In each, {{ fund }} bears the cost of
      {{ project }}, collects money from some {{ member }}s and compensates another. No other income or expense counts.
      {{ terms(people.first(costs|length)) }}
      What is the strongest of these guarantees, if any, that holds for {{ fund }}: always breaking exactly even, never
      running a deficit, or having an expected balance that is not negative?
    option:
      exact: It breaks exactly even in every case
      no_deficit: It never runs a deficit, though it sometimes runs a surplus
      no_expected_deficit: It sometimes runs a deficit, but its expected balance is not negative
      expected_deficit: "None: it sometimes runs a deficit, and its expected balance is negative"
    explanation: |
      In each case, take the payments collected and subtract the payouts and the cost:

      {% for row in payments %}
      - Case {{ loop.index }}: {{ row|select("gt", 0)|sum|money }} - {{ (-(row|min))|money }} -
        {{ costs[loop.index0]|money }} = {{ problem.balances[loop.index0]|money }}
      {% endfor %}

      Weighted by the probabilities, the balance is {{ average|money }}.
      {{ {"exact": "Every case breaks exactly even.",
      "no_deficit": "No case has a deficit, but not every case breaks even.",
      "no_expected_deficit": "One case has a deficit, but the expected balance is not negative.",
      "expected_deficit": "That is negative, so none of the guarantees holds."}[key] }}
    free:
      shape: 'the strongest guarantee that holds: "always breaks even", "never a deficit", "no expected deficit" or "none"'
      answers:
        - {exact: Always breaks even, no_deficit: Never a deficit, no_expected_deficit: No expected deficit, expected_deficit: None}
        - exact: Always breaking exactly even
          no_deficit: Never running a deficit
          no_expected_deficit: Having an expected balance that is not negative
          expected_deficit: None of them
        - exact: Always breaks exactly even
          no_deficit: Never runs a deficit
          no_expected_deficit: Expected balance is not negative
          expected_deficit: No guarantee
  clarke_surplus:
    question: |
      The {{ member }}s report what each alternative is worth to them:
      {{ terms(member, choices, people.first(values|length)) }}
      The alternative with the highest reported total is chosen. Each {{ member }} then pays {{ fund }} a Clarke tax: the highest
      total that the other {{ member }}s report for any one alternative, minus their total for the chosen one.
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
      shape: '"surplus of" or "deficit of" and the amount in dollars, or "none" if it breaks even'
      any_order: true
      answers:
        - '{{ sign_word(option) ~ " " ~ option|abs|money if option else "None" }}'
        - '{{ sign_word(option) ~ " " ~ option|abs|money ~ ".00" if option else "Neither" }}'
        - '{{ sign_word(option) ~ " " ~ option|abs|money ~ " dollars" if option else "Breaks even" }}'
        - '{{ sign_word(option) ~ " of " ~ option|abs|money ~ " dollars" if option else "Surplus $0" }}'
        - '{{ sign_word(option) ~ " of " ~ option|abs|money if option else "It breaks even" }}'
        - '{{ "Deficit " ~ option|money if option < 0 else "" }}'
        - '{{ option|money if option <= 0 else "" }}'

stories:
  - number: 1
    domain: housing
    role: building manager
    setup: >-
      <Name> <is> in charge of a small condominium's improvement fund, which will pay to redo the courtyard. The owners
      disagree about the design.
    ranges: {stake: [400, 1200, 10]}
    words:
      member: owner
      fund: the fund
      project: the landscaping
      choices: [a lawn, a patio, a play area, an herb garden]
      expense: A city program will do the work for a flat fee of {}.
  - number: 2
    domain: housing
    setup: >-
      The tenants of a shared house must decide how to use a spare room. To avoid a quarrel, they will settle the matter
      with payments that go through the house account.
    ranges: {stake: [60, 180, 2]}
    words:
      member: tenant
      fund: the house account
      project: furnishing the room
      choices: [a study, a gym, a guest room, a workshop]
      expense: Repainting the room costs {}.
  - number: 3
    domain: education
    role: department chair
    setup:
      classify: >-
        <Name> <manages> a university's fund for shared equipment. The professors who share a laboratory disagree about
        which instrument to add, and about who should give up bench space for it. Each has a research allowance to draw on.
      clarke_surplus: >-
        <Name> <manages> a university seminar fund, and <has> asked several professors to choose the topic of a guest
        lecture. The professors can back their wishes with money from their research allowances.
    ranges: {stake: [200, 600, 5]}
    words:
      member: professor
      fund: the fund
      project: the instrument
      choices: [trade, banking, migration, taxation]
      expense: The speaker's honorarium is {}.
  - number: 4
    domain: education
    setup:
      classify: >-
        A few parents run a homeschool cooperative, which will pay for a spring outing. They have to settle where the
        children will go, and which parent will give up a day to take them.
      clarke_surplus: >-
        A few parents run a homeschool cooperative, which will pay for a spring outing. They disagree about where to go.
    ranges: {stake: [40, 110, 1]}
    words:
      member: parent
      fund: the cooperative
      project: the outing
      choices: [the zoo, the planetarium, the farm, the aquarium]
      expense: Admission is free, but transportation costs {}.
  - number: 5
    domain: retail
    role: accountant
    setup:
      classify: >-
        <Name> <keeps> the books for the vendors' association in a covered market. The association plans to add a seating
        area, which would bring customers to some stalls and take space from another.
      clarke_surplus: >-
        <Name> <keeps> the books for the vendors' association in a covered market. The association will pay for a joint
        advertising campaign, but the vendors favor different media.
    ranges: {stake: [300, 900, 10]}
    words:
      member: vendor
      fund: the association
      project: the seating
      choices: [radio, posters, flyers, social media]
      expense: The advertising agency charges a flat fee of {}.
  - number: 6
    domain: retail
    setup:
      classify: >-
        The shopkeepers on a side street are choosing among plans for a holiday display, which their association will
        put up. Some plans are far grander than others, and each would block someone's window.
      clarke_surplus: >-
        The shopkeepers on a side street are choosing the night for a late-opening event, which their association will
        organize.
    ranges: {stake: [150, 450, 5]}
    words:
      member: shopkeeper
      fund: the association
      project: the display
      choices: [Wednesday, Thursday, Friday, Saturday]
      expense: The permit and lighting come to {}.
  - number: 7
    domain: agriculture
    role: bookkeeper
    setup:
      classify: >-
        <Name> <handles> the finances of a growers' cooperative, which has to decide on whose land to install a crop
        scale. Each grower would like the scale close by, but none wants to give up ground for it.
      clarke_surplus: >-
        <Name> <handles> the finances of a growers' cooperative, which has to decide where to install a crop scale. Each
        grower would like the scale close by.
    ranges: {stake: [800, 2400, 20]}
    words:
      member: grower
      fund: the cooperative
      project: the installation
      choices: [the mill, the crossroads, the depot, the bridge]
      expense: Installing the scale costs {}.
  - number: 8
    domain: agriculture
    setup:
      classify: >-
        An irrigation canal is leaking, and the farmers along it disagree about how much of it to repair. The canal
        company will do the work, and will have to drive its machinery across someone's crops.
      clarke_surplus: >-
        An irrigation canal has to be drained for a month of repairs, and the timing matters to every farmer along it.
        The canal company will do the work, and lets the farmers choose the month.
    ranges: {stake: [1500, 4500, 50]}
    words:
      member: farmer
      fund: the company
      project: the repairs
      choices: [March, April, September, October]
      expense: The work costs {}.
  - number: 9
    pool: example
    domain: sports
    role: coach
    setup: >-
      <Name> <is> arranging a training weekend that a rowing club will pay for. The rowers disagree about the venue, and
      are willing to settle the matter with money.
    ranges: {stake: [80, 220, 2]}
    words:
      member: rower
      fund: the club
      project: the weekend
      choices: [the lake, the river, the estuary, the reservoir]
      expense: Renting a boat trailer costs {}.
  - number: 10
    pool: example
    domain: entertainment
    setup: >-
      The musicians in a band can afford to record only one song, and disagree about its style. They will settle the
      matter with payments that go through the band's account.
    ranges: {stake: [250, 700, 10]}
    words:
      member: musician
      fund: the band's account
      project: the recording
      choices: [a ballad, a dance track, a blues number, a cover]
      expense: Studio time costs {}.
