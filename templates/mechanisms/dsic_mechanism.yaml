# `lowest_value` is the least that a unit can be worth; each further value is 4 to 9 steps higher.
include: [_values.yaml]

macros:
  lie_as(lie, form): >-
    {% if lie != "dominant" %}{{ form.format(values[lie.truth]|money, values[lie.report]|money,
    rival_values[lie.rival]|money, second) }}{% endif %}

fragments:
  mechanism: |
    {{ worth.format(amounts(values, "or")) }} The value is the same for every {{ unit }}, and only
    {{ first }} knows the true figure. {{ reporting }} The table shows what {{ first }} then receives and its total payment.
    {{ terms([first, second], unit) }}
    {{ first|cap }} may report any of its possible values, and its payoff is the true worth of what it receives minus
    its payment. Truthful reporting is a dominant strategy if no lie ever gives {{ first }} a strictly higher payoff,
    whatever its true value and whatever {{ second }} reports.

types:
  profitable_lie:
    question: |
      {% include "mechanism" %}

      Is truthful reporting a dominant strategy for {{ first }}? If not, in which case does a lie pay?
    option: |
      {% if option == "dominant" %}
      Yes: no lie pays at any true value, whatever {{ second }} reports
      {% else %}
      No: reporting {{ values[option.report]|money }} pays when its true value is {{ values[option.truth]|money }} and
      {{ second }} reports {{ rival_values[option.rival]|money }}
      {% endif %}
    explanation: |
      For each true value and each report by {{ second }}, work out value × quantity - payment. The payoffs from
      reporting {{ values|map("money")|listing }}, in that order, are:

      {% for truth in range(values|length) %}{% for rival in range(rival_values|length) %}
      - True value {{ values[truth]|money }}, against {{ rival_values[rival]|money }}:
        {% for report in range(values|length) %}
        {{ schedule.payoffs(truth, report)[rival]|money }}{{ "" if loop.last else "," }}
        {% endfor %}
      {% endfor %}{% endfor %}

      {% if key == "dominant" %}
      The truthful report is best in every line, so it is a dominant strategy.
      {% else %}
      With a true value of {{ values[key.truth]|money }}, against {{ rival_values[key.rival]|money }}, reporting
      {{ values[key.report]|money }} beats the truth by
      {{ (-schedule.losses(key.truth, key.report)[key.rival])|money }}. One such case is enough to rule out dominance.
      {% endif %}
    free:
      shape: >-
        "yes" if it is dominant, or else three dollar amounts in this order: {{ first }}'s true value, its false report and
        {{ second }}'s report
      answers:
        - '{{ "Yes" if option == "dominant" else lie_as(option, "{}, {}, {}") }}'
        - '{{ "Yes, it is dominant" if option == "dominant" else lie_as(option, "No: {}, {}, {}") }}'
        - '{{ lie_as(option, "True value {0}, false report {1}, {3} reports {2}") }}'
        - '{{ lie_as(option, "True value {0}, false report {1}, {3} report {2}") }}'
        - '{{ lie_as(option, "True value {0}, report {1}, {3} reports {2}") }}'
        - '{{ lie_as(option, "{},{},{}").replace("$", "") }}' # without spaces, they may read as one number
  payment_margin:
    question: |
      {% include "mechanism" %}

      At present, truthful reporting is dominant. {{ (raising if change.raised else cutting)|cap }} every payment in the row for a
      report of {{ values[change.report]|money }} by the same amount, leaving everything else as it is. What
      is the largest {{ "increase" if change.raised else "cut" }} after which truthful reporting is still a dominant
      strategy for {{ first }}?
    option: "{{ option|money }}"
    explanation: |
      {% if change.raised %}
      Higher payments for this report tempt {{ first }} to avoid it when it is the truth.
      {% else %}
      Lower payments for this report tempt {{ first }} to make it when it is false.
      {% endif %}
      At present the truth beats each such lie by these amounts, when {{ second }} reports
      {{ rival_values|map("money")|listing }} respectively:

      {% for truth, report in schedule.encouraged(change.report, change.raised) %}
      - True value {{ values[truth]|money }}, reporting {{ values[report]|money }}:
        {{ schedule.losses(truth, report)|map("money")|listing }}
      {% endfor %}

      Dominance needs every one of these leads to survive, so the change can be at most the smallest, {{ answer }}.

stories:
  - number: 1
    domain: agriculture
    role: water district manager
    setup: >-
      In a dry summer, <name> <has> to decide how much of a reservoir's water to release to an almond orchard
      and a vineyard. Each grower claims to need the water badly, so deliveries are tied to payments.
    ranges: {lowest_value: [120, 300, 10]}
    words:
      first: the orchard
      second: the vineyard
      unit: megaliter
      worth: The orchard values a megaliter at {}, depending on the state of its trees.
      reporting: Each grower files a sealed statement of its value per megaliter.
      raising: <name> <is> thinking of raising
      cutting: <name> <is> thinking of cutting
  - number: 2
    domain: agriculture
    setup: >-
      A machinery cooperative rents out its combine harvester by the hour, and a barley farm and a wheat farm both want
      it in the same week. The bylaws settle such clashes with a published schedule of hours and charges.
    ranges: {lowest_value: [90, 200, 5]}
    words:
      first: the barley farm
      second: the wheat farm
      unit: hour
      worth: An hour with the combine saves the barley farm {} in lost grain.
      reporting: The two farms tell the cooperative, separately, what an hour is worth to them.
      raising: a motion at the annual meeting would raise
      cutting: a motion at the annual meeting would cut
  - number: 3
    domain: technology
    role: computing center director
    setup: >-
      <Name> <rents> out servers for the weekend to a genomics lab and a climate lab. The two compete for the machines,
      and each pays out of its own grant.
    ranges: {lowest_value: [28, 70, 2]}
    words:
      first: the genomics lab
      second: the climate lab
      unit: server
      worth: The genomics lab values the use of a server for the weekend at {}.
      reporting: On Friday, both labs enter a value per server in the booking system, neither seeing the other's entry.
      raising: to help pay for an upgrade, <name> <plans> to raise
      cutting: after complaints about prices, <name> <plans> to cut
  - number: 4
    domain: technology
    setup: >-
      A satellite operator has spare capacity this week, and offers to take images for a mapping firm and a crop
      insurer. Its software decides how many images each customer gets and at what price.
    ranges: {lowest_value: [300, 700, 20]}
    words:
      first: the mapping firm
      second: the insurer
      unit: image
      worth: A fresh image brings the mapping firm {} in extra profit.
      reporting: The customers submit their values per image at the same moment.
      raising: the operator plans to raise
      cutting: the operator plans to cut
  - number: 5
    domain: transport
    role: port administrator
    setup: >-
      Cold storage at the docks is scarce, and each week <name> <allots> refrigerated bays to a fruit importer and a
      fish exporter. The bays and the charges depend on what the two shippers report.
    ranges: {lowest_value: [70, 160, 5]}
    words:
      first: the importer
      second: the exporter
      unit: bay
      worth: A refrigerated bay is worth {} to the importer, depending on how ripe its cargo is.
      reporting: Each shipper declares a value per bay on a confidential form.
      raising: the port's finance office asks <name_obj> to raise
      cutting: the council of port users asks <name_obj> to cut
  - number: 6
    domain: transport
    setup: >-
      A railroad has some empty cars on its weekly freight train. A sawmill and a quarry along the line both want
      them, and the railroad has posted a tariff that depends on the values that the two report.
    ranges: {lowest_value: [160, 400, 10]}
    words:
      first: the sawmill
      second: the quarry
      unit: car
      worth: Each rail car saves the sawmill {} in trucking costs.
      reporting: Without conferring, each customer tells the dispatcher what a car is worth to it.
      raising: the railroad proposes to raise
      cutting: the railroad proposes to cut
  - number: 7
    domain: entertainment
    role: venue manager
    setup: >-
      <Name> <rents> out a theater's main stage for rehearsals. A dance company and an opera group both want more time on
      it, and have agreed to a rule for sharing the hours.
    ranges: {lowest_value: [30, 80, 2]}
    words:
      first: the dance company
      second: the opera group
      unit: hour
      worth: The dance company values an hour on stage at {}, depending on how its new piece is going.
      reporting: Each troupe hands in a value per hour in a sealed envelope.
      raising: for next season, <name> <wants> to raise
      cutting: for next season, <name> <wants> to cut
  - number: 8
    domain: entertainment
    setup: >-
      A radio station has unsold advertising time around its morning show. It offers the time to a concert promoter
      and a movie theater on terms announced in advance.
    ranges: {lowest_value: [60, 150, 5]}
    words:
      first: the promoter
      second: the theater
      unit: spot
      worth: Each advertising spot earns the promoter {} in additional profit.
      reporting: The station asks both advertisers privately for their value per spot.
      raising: a revised rate card would raise
      cutting: a revised rate card would cut
  - number: 9
    pool: example
    domain: food
    role: kitchen operator
    setup: >-
      <Name> <rents> out commercial ovens by the hour. Before a holiday, a pie shop and a caterer both want extra time.
    ranges: {lowest_value: [14, 36, 1]}
    words:
      first: the pie shop
      second: the caterer
      unit: hour
      worth: Depending on its order book, the pie shop clears {} from an hour of baking.
      reporting: Each business sends in its value per hour by private message.
      raising: <name> <is> considering raising
      cutting: <name> <is> considering cutting
  - number: 10
    pool: example
    domain: environment
    setup: >-
      A national park limits guided descents of a fragile canyon. A rafting firm and a kayak firm
      apply for the month's permits.
    ranges: {lowest_value: [140, 320, 10]}
    words:
      first: the rafting firm
      second: the kayak firm
      unit: permit
      worth: A permit is worth {} to the rafting firm.
      reporting: Applications are confidential, and each states a value per permit.
      raising: the park service intends to raise
      cutting: the park service intends to cut
