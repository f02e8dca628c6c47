# `groups` names three groups with straight demand curves, in no order of size. Level 3 adds a fourth, the `others`.
# Prices span 11 to 18 of their steps, by which the choke prices are spaced.
include: [../micro/_numbers.yaml]
macros:
  cost: "{{ price|money }} {{ unit|a }}"
fragments:
  groups: |
    {% if level < 3 %}
    | {{ heading }} | {{ members|cap }} | {{ 'Demand' if level == 1 else 'Inverse demand' }} of each {{ member }} |
    | --- | --- | --- |
    {% for line in lines %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | {{ 'Q = ' ~ line.formula('P') if level == 1 else 'P = ' ~ line.inverse_formula('Q') }} |
    {% endfor %}
    {% else %}
    | {{ heading }} | {{ members|cap }} | {{ units|cap }} per {{ member }} at {{ past_prices[0]|money }} | {{ units|cap }} per {{ member }} at {{ past_prices[1]|money }} |
    | --- | --- | --- | --- |
    {% for line in lines %}
    | {{ groups[loop.index0] }} | {{ sizes[loop.index0] }} | {{ line.quantity(past_prices[0]) }} | {{ line.quantity(past_prices[1]) }} |
    {% endfor %}
    {% endif %}

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      Market demand adds quantities at a common price, here {{ price|money }}.

      {% for line in lines %}
      - {{ groups[loop.index0] }}: each {{ member }}'s demand{{ ', solved for the quantity,' if level == 2 else '' }} falls by
      {{ roughly(-line.slope) }} per dollar and reaches zero at {{ line.zero_price|money }}.
      {% if amounts[loop.index0] %}Each buys {{ (-line.slope)|about }} × ({{ line.zero_price }} - {{ price }})
      {{ amounts[loop.index0]|equals }} {{ amounts[loop.index0]|about }}.{% else %}The price is higher, so they buy nothing.{% endif %}

      {% endfor %}
      {% if habit %}
      - The rest each buy {{ habit.share|percent }} × {{ habit.budget }} / {{ price }} {{ amounts[3]|equals }} {{ amounts[3]|about }}.
      {% endif %}

      The total is {% for size in sizes %}{{ size }} × {{ amounts[loop.index0]|about }}{{ '' if loop.last else ' + ' }}{% endfor %},
      which rounds to {{ answer }}.

defaults:
  ranges: {size: [20, 190, 5]}

stories:
  - number: 1
    domain: food
    role: shopkeeper
    words: {heading: Town, groups: [Ashby, Milford, Weston], member: customer, members: customers, unit: pound, units: pounds}
    ranges: {price: [13, 18], slope: [0.1, 0.4, 0.05], inverse_slope: [2.5, 8, 0.5], budget: [80, 160, 10]}
    setup: |
      <Name> <roasts> coffee beans and <delivers> them to homes in three towns.
      {% if level < 3 %}
      In the table, a customer orders Q pounds a month at a price of P dollars a pound. Orders cannot be negative.
      {% else %}
      Each delivery customer's demand falls linearly as the price rises, until the customer orders nothing. The table shows monthly orders at two earlier prices.
      {% endif %}

      {% include "groups" %}

      {% if level == 3 %}
      Another {{ sizes[3] }} customers collect their beans in person. Each has {{ habit.budget|money }} a month for drinks and spends
      {{ habit.share|percent }} of it on these beans, whatever they cost.
      {% endif %}
      How many pounds a month will <name's> customers buy in total at {{ cost }}?
  - number: 2
    domain: food
    words: {heading: Market, groups: [Riverside, Old Town, Fairground], member: shopper, members: shoppers, unit: pound, units: pounds}
    ranges: {price: [6, 8.5, 0.5], slope: [0.4, 1.6, 0.2], inverse_slope: [0.6, 2.4, 0.2], budget: [80, 200, 10]}
    setup: |
      An orchard sells cherries at three farmers' markets and charges one price everywhere.
      {% if level < 3 %}
      At P dollars a pound, a shopper buys Q pounds over the season, as given below. Nobody buys a negative amount.
      {% else %}
      The table records what the orchard's regular shoppers bought in two past seasons. Their demand curves are straight lines down to a quantity of zero and have not shifted.
      {% endif %}

      {% include "groups" %}

      {% if level == 3 %}
      The orchard also has {{ sizes[3] }} shoppers at its farm stand. At any price, each puts {{ habit.share|percent }} of a seasonal fruit
      budget of {{ habit.budget|money }} toward the orchard's cherries.
      {% endif %}
      This season the price is {{ cost }}. How many pounds of cherries will all these shoppers demand?
  - number: 3
    domain: energy
    role: fuel dealer
    words: {heading: Route, groups: [Lake Road, Ridge Road, Mill Road], member: household, members: households, unit: gallon, units: gallons}
    ranges: {price: [3, 4.25, 0.25], slope: [8, 28, 2], inverse_slope: [0.03, 0.12, 0.01], budget: [300, 600, 50]}
    setup: |
      <Name> <supplies> propane to rural households, which can also heat with wood or electricity.
      {% if level < 3 %}
      A household's monthly purchase is Q gallons when propane costs P dollars a gallon. Where a formula implies a negative Q, the household buys none.
      {% else %}
      Along three delivery routes, each household's monthly purchase falls linearly as the price rises, until it stops buying. Records for two past prices follow.
      {% endif %}

      {% include "groups" %}

      {% if level == 3 %}
      Off these routes, {{ sizes[3] }} more households each budget {{ habit.budget|money }} a month for energy and always spend {{ habit.share|percent }} of that on propane.
      {% endif %}
      If <name> <charges> {{ cost }}, what is the combined monthly demand of all the households, in gallons?
  - number: 4
    domain: energy
    words: {heading: District, groups: [Harbor, Midtown, Uptown], member: driver, members: drivers, unit: kilowatt-hour, units: kilowatt-hours}
    ranges: {price: [0.55, 0.75, 0.05], slope: [100, 320, 20], inverse_slope: [0.003, 0.01, 0.001], budget: [120, 260, 20]}
    setup: |
      A city is forecasting the use of its electric car chargers.
      {% if level < 3 %}
      Its estimates for local drivers appear below, with the price P in dollars per kilowatt-hour and Q in kilowatt-hours a month. Use cannot fall below zero.
      {% else %}
      It has measured local drivers' monthly use at two prices per kilowatt-hour. It assumes that each one's demand is a straight line, cut off at zero use.
      {% endif %}

      {% include "groups" %}

      {% if level == 3 %}
      The only other users are {{ sizes[3] }} commuters from out of town. Regardless of the price, each spends {{ habit.share|percent }} of a monthly travel budget of {{ habit.budget|money }} at the chargers.
      {% endif %}
      How many kilowatt-hours a month should the city expect to sell at {{ cost }}?
  - number: 5
    domain: leisure
    role: sports director
    words: {heading: League, groups: [Morning, Evening, Weekend], member: player, members: players, unit: hour, units: hours}
    ranges: {price: [12, 18], slope: [0.2, 0.9, 0.1], inverse_slope: [1, 4, 0.25], budget: [120, 300, 20], size: [12, 90]}
    setup: |
      <Name> <is> reviewing the fee for a tennis club's practice courts, which always have room to spare.
      {% if level < 3 %}
      Each player belongs to one league and books Q hours a month at a fee of P dollars an hour. Bookings are never negative.
      {% else %}
      Each league player's monthly bookings decline linearly to zero as the hourly fee rises. The club has tried two fees, with these results.
      {% endif %}

      {% include "groups" %}

      {% if level == 3 %}
      The club's {{ sizes[3] }} remaining players are in no league. Each sets aside {{ habit.budget|money }} a month for sports and devotes
      {{ habit.share|percent }} of it to the practice courts, no matter the fee.
      {% endif %}
      How many hours a month will be booked altogether if <name> <sets> the fee at {{ cost }}?
  - number: 6
    domain: leisure
    words: {heading: Shore, groups: [North, East, West], member: family, members: families, unit: hour, units: hours}
    ranges: {price: [24, 36, 2], slope: [0.15, 0.6, 0.05], inverse_slope: [1.5, 6, 0.5], budget: [600, 1500, 100], size: [12, 90]}
    setup: |
      A marina rents sailboats to the families who spend the summer around a lake.
      {% if level < 3 %}
      The table relates the hourly rate, P dollars, to the hours Q that a family rents over the summer. A family rents nothing if the rate is above its choke price.
      {% else %}
      Families on three shores have linear demand for sailing time, and rent nothing above their choke prices. Here is what they rent over a summer at two hourly rates.
      {% endif %}

      {% include "groups" %}

      {% if level == 3 %}
      On the south shore, {{ sizes[3] }} families each have {{ habit.budget|money }} for summer outings. Each spends {{ habit.share|percent }} of that on sailboat rentals, whatever the rate.
      {% endif %}
      Find the total quantity demanded over the summer, in hours, at a rate of {{ cost }}.
  - number: 7
    domain: transportation
    role: landlord
    words: {heading: Workplace, groups: [Hospital, Courthouse, College], member: driver, members: drivers, unit: hour, units: hours}
    ranges: {price: [3, 4.25, 0.25], slope: [6, 22, 2], inverse_slope: [0.04, 0.16, 0.01], budget: [200, 400, 25], size: [10, 80]}
    setup: |
      <Name> <rents> out garage spaces by the hour to drivers from three nearby workplaces.
      {% if level < 3 %}
      In the demand curves below, Q is hours parked per month and P is the hourly charge in dollars. Hours cannot be negative.
      {% else %}
      A survey asked how many hours a month the drivers would park at each of two hourly charges. Each driver's demand follows a straight line until that driver stops parking there.
      {% endif %}

      {% include "groups" %}

      {% if level == 3 %}
      The garage's other customers are {{ sizes[3] }} local residents. Whatever the charge, each pays the garage {{ habit.share|percent }} of a monthly car budget of {{ habit.budget|money }}.
      {% endif %}
      <Name> <plans> to charge {{ cost }}. What will the total quantity demanded be, in hours per month?
  - number: 8
    domain: transportation
    words: {heading: Neighborhood, groups: [Parkside, Hillcrest, Bayview], member: member, members: members, unit: hour, units: hours}
    ranges: {price: [11, 16], slope: [0.4, 1.5, 0.1], inverse_slope: [0.6, 2.4, 0.2], budget: [200, 400, 25]}
    setup: |
      A car-sharing cooperative is forecasting the use of its cars.
      {% if level < 3 %}
      Its members' demand differs by neighborhood. Below, P is the price of an hour's driving in dollars, and Q is monthly driving in hours. Where a formula would make Q negative, the member does not drive.
      {% else %}
      In three neighborhoods, each member's driving falls linearly to zero as the hourly price rises. Monthly hours at two former prices are listed below.
      {% endif %}

      {% include "groups" %}

      {% if level == 3 %}
      A further {{ sizes[3] }} members live elsewhere. Each spends a fixed {{ habit.share|percent }} of a transportation budget of {{ habit.budget|money }} a month on the shared cars.
      {% endif %}
      With the price at {{ cost }}, how many hours a month will the whole membership want to drive?
  - number: 9
    pool: example
    domain: food
    role: grocer
    words: {heading: Branch, groups: [Elm Street, Market Square, Station Road], member: regular, members: regulars, unit: liter, units: liters}
    ranges: {price: [12, 18], slope: [0.2, 0.9, 0.1], inverse_slope: [1, 4, 0.25], budget: [200, 400, 25]}
    setup: |
      <Name> <is> ordering a year's supply of olive oil, which is sold on tap at three branches.
      {% if level < 3 %}
      The regulars' yearly demand is shown below, where Q is a nonnegative number of liters and P is dollars per liter.
      {% else %}
      Yearly sales to regulars at two prices are shown below. Take each regular's demand to be linear wherever it is positive, and zero beyond that.
      {% endif %}

      {% include "groups" %}

      {% if level == 3 %}
      There are also {{ sizes[3] }} online customers. Each orders {{ habit.budget|money }} worth of groceries a year, and olive oil makes up {{ habit.share|percent }} of that spending at any price.
      {% endif %}
      How many liters <does> <name> need in order to meet everyone's demand at {{ cost }}?
  - number: 10
    pool: example
    domain: leisure
    words: {heading: Site, groups: [Canal Bank, Church Field, Oak Lane], member: gardener, members: gardeners, unit: cubic foot, units: cubic feet}
    ranges: {price: [3, 4.25, 0.25], slope: [4, 14, 2], inverse_slope: [0.08, 0.28, 0.02], budget: [120, 300, 20], size: [12, 90]}
    setup: |
      A gardening society sells loose compost to the gardeners at three community sites.
      {% if level < 3 %}
      Each spring a gardener takes Q cubic feet when a cubic foot costs P dollars, or none if the curve below gives a negative number.
      {% else %}
      Each one's spring order falls at a constant rate as the price goes up, stopping at zero. Two points on each demand curve are known.
      {% endif %}

      {% include "groups" %}

      {% if level == 3 %}
      It also sells to {{ sizes[3] }} home gardeners, who each use {{ habit.share|percent }} of a spring budget of {{ habit.budget|money }} for compost, however it is priced.
      {% endif %}
      What is the total demand for compost this spring, in cubic feet, if it costs {{ cost }}?
