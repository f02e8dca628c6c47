# Something besides the price shifts demand: `pull` is 1 if more of it raises demand, and -1 if it lowers demand.
# `shifter` heads its column, which is in dollars if `in_dollars` is set, and `tick` is one unit of it.
# At level 3, `lowers` and `fewer` say what more of it never does. Were the effects strict,
# a bound on whole units could be tightened by one.
include: [../micro/_numbers.yaml]
fragments:
  records: |
    {% if plan %}
    | {{ period|cap }} | List price | Discount | {{ charge|cap }} | {{ shifter }} | {{ items|cap }} |
    | --- | --- | --- | --- | --- | --- |
    {% for each in records %}
    | {{ loop.index }} | {{ cents(each.terms.price) }} | {{ each.terms.discount }}% | {{ cents(each.terms.fee) }} | {{ reading(each.terms.shifter) }} | {{ each.sold }} |
    {% endfor %}
    {% else %}
    | {{ period|cap }} | Price | {{ shifter }} | {{ items|cap }} |
    | --- | --- | --- | --- |
    {% for each in records %}
    | {{ loop.index }} | {{ cents(each.terms.price) }} | {{ reading(each.terms.shifter) }} | {{ each.sold }} |
    {% endfor %}
    {% endif %}
macros:
  # Shows the cents of a whole price too, but never rounds.
  cents(amount): "{{ amount|money }}{{ '' if amount % 1 else '.00' }}"
  reading(value): "{{ cents(value) if in_dollars is defined else value }}"
  size(): "{{ (step if step > 0 else -step)|money }}"
  move(): "{{ size() }} {{ 'increase' if step > 0 else 'cut' }}"
  offer(): >-
    a list price of {{ plan.terms.price|money }},
    {{ (plan.terms.discount ~ '% discount')|a if plan.terms.discount else 'no discount' }} and {{ charge|a }} of {{ plan.terms.fee|money }}
  lowers(): "{{ 'lowers' if plan.lifts else 'raises' }}"
  fewer(): "{{ 'fewer' if plan.lifts else 'more' }}"
  periods(): "{{ records|length|word }} {{ period }}s"
  lower(): "{{ 'lower' if plan.is_floor else 'upper' }}"
  label(record): "{{ period }} {{ records.index(record) + 1 }}"
  paid(record): "{{ record.terms.paid|money }}"

types:
  default:
    question: "{{ '' if plan else 'Round to the nearest whole number, and use a minus sign for a decrease.' }}"
    option: "{{ option }}"
    explanation: |
      {% if plan %}
      After the discount and the {{ charge }}, the full prices on record are {{ records|each(paid)|listing }}, and the plan's is
      {{ plan.terms.paid|money }}. Sales will be at {{ 'least' if plan.is_floor else 'most' }} those of any {{ period }} that had a
      {{ 'higher' if plan.is_floor else 'lower' }} full price and in which {{ cause }} was no
      {{ 'higher' if plan.is_floor == plan.lifts else 'lower' }} than {{ reading(plan.terms.shifter) }}.
      {% if bounds|length > 1 %}
      Such {{ period }}s sold {{ bounds|map("number")|list|listing }}, so the tightest {{ lower() }} bound is {{ answer }}.
      {% else %}
      Only one {{ period }} qualifies, so the tightest {{ lower() }} bound is its sales of {{ answer }}.
      {% endif %}
      {% else %}
      {% if level == 1 %}
      Only {{ label(one) }} and {{ label(other) }} lie on the same demand curve, since {{ cause }} was the same in both.
      Between them, the price changed by {{ (other.terms.price - one.terms.price)|money }} and sales by {{ other.sold - one.sold }}.
      {% else %}
      The price was the same in {{ label(twin) }} and {{ label(one) }}, so each {{ tick }} shifts demand by
      ({{ one.sold }} - {{ twin.sold }})/({{ one.terms.shifter }} - {{ twin.terms.shifter }}) {{ rate|equals }} {{ rate|about }}.
      From {{ label(one) }} to {{ label(other) }}, sales changed by {{ other.sold - one.sold }}, of which the shift accounts for {{ shift }}.
      The remaining {{ other.sold - one.sold - shift }} is due to the price change of {{ (other.terms.price - one.terms.price)|money }}.
      {% endif %}
      The slope is therefore {{ roughly((other.sold - one.sold - shift) / (other.terms.price - one.terms.price)) }} {{ items }} per dollar.
      Multiplying by the price change of {{ step|money }} and rounding gives {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: food
    role: cook
    words: {items: pizzas, period: month, charge: delivery fee, shifter: Rainy days, cause: the number of rainy days, tick: rainy day, pull: 1}
    ranges: {price: [15, 21, 0.5], step: [1, 3, 0.25], fee: [1, 4, 0.5], shifter: [3, 16], sales: [1200, 2600]}
    setup: |
      <Name> <runs> a pizza delivery business that fills every order it gets. Monthly demand depends only on
      {{ 'the total price of a pizza' if plan else 'the price of a pizza' }} and the number of rainy days.
      {% if plan %}
      The total price is the list price, less any discount, plus a delivery fee for each pizza. The fee is never discounted. <Name> <knows> only that, other things equal,
      a higher total price never raises sales and more rain never {{ lowers() }} sales.
      {% else %}
      The demand curve is a straight line, and rain shifts it without changing its slope.
      {% if level == 2 %}
      Every rainy day shifts the curve by the same number of pizzas.
      {% endif %}
      {% endif %}
      Here are the sales for {{ periods() }}.

      {% include "records" %}

      {% if plan %}
      <Name> <is> planning for a month with {{ plan.terms.shifter }} rainy days, {{ offer() }}.
      What is the tightest {{ lower() }} bound on the number of pizzas sold in that month?
      {% else %}
      <Name> <is> considering {{ move()|a }} in the price. Holding the weather fixed, by how many pizzas would monthly sales change?
      {% endif %}
  - number: 2
    domain: food
    words: {items: boxes, period: week, charge: shipping charge, shifter: Ads aired, cause: the number of ads, tick: ad, pull: 1}
    ranges: {price: [50, 70], step: [3, 9], fee: [4, 12], shifter: [10, 40, 2], sales: [2500, 6000]}
    setup: |
      A meal-kit company tested different prices and amounts of radio advertising for {{ periods() }}. Nothing else that affects demand changes from week to week.
      The company never runs out of boxes, and an ad affects only the week in which it airs.
      {% if plan %}
      The price that matters to customers is the total cost of a box: the discounted list price plus the full shipping charge. Other things equal, a higher total never brings more orders,
      and extra ads never bring {{ fewer() }} orders. The shape of the demand function is otherwise unknown.
      {% elif level == 1 %}
      Weekly demand for boxes is linear in the price, with the same slope at every level of advertising.
      {% else %}
      Weekly demand for boxes is a linear function of the price and the number of ads.
      {% endif %}

      {% include "records" %}

      {% if plan %}
      Next week the company will air {{ plan.terms.shifter }} ads and set {{ offer() }}. What is the tightest {{ lower() }} bound that the test puts on the number of boxes ordered next week?
      {% else %}
      If the company {{ 'raises' if step > 0 else 'lowers' }} the price of a box by {{ size() }} and keeps its advertising the same, what will be the change in boxes ordered per week?
      {% endif %}
  - number: 3
    domain: entertainment
    role: manager
    words: {items: tickets, period: week, charge: booking fee, shifter: Hours of sunshine, cause: the amount of sunshine, tick: hour of sunshine, pull: -1}
    ranges: {price: [10, 14, 0.25], step: [0.75, 2, 0.25], fee: [0.5, 2.5, 0.25], shifter: [20, 60, 2], sales: [1500, 3500]}
    setup: |
      <Name> <runs> a movie theater that shows classic films and always has seats to spare. Weekly attendance depends on just two things: what a ticket costs and how sunny the week is.
      {% if plan %}
      A ticket costs its list price, minus any discount on that price, plus a booking fee. With sunshine held fixed, a higher cost never raises attendance.
      With the cost held fixed, more sunshine never {{ lowers() }} attendance. Nothing else is known about demand.
      {% else %}
      The demand curve for tickets is linear. Sunny weather causes a parallel shift to the
      left{{ ', by a fixed number of tickets per hour of sunshine' if level == 2 else '' }}.
      {% endif %}
      The box office has figures for {{ periods() }}.

      {% include "records" %}

      {% if plan %}
      Consider a week with {{ plan.terms.shifter }} hours of sunshine, {{ offer() }}.
      What is the {{ 'greatest lower' if plan.is_floor else 'least upper' }} bound that <name> can place on the number of tickets sold that week?
      {% else %}
      With sunshine held fixed, what change in weekly ticket sales should <name> expect from {{ move()|a }} in the ticket price?
      {% endif %}
  - number: 4
    domain: entertainment
    words: {items: passes, period: day, charge: facility fee, shifter: High (°F), cause: the temperature, tick: degree, pull: 1}
    ranges: {price: [32, 46], step: [2, 6], fee: [2, 7], shifter: [80, 94], sales: [1800, 4200]}
    setup: |
      A water park that never reaches capacity compares its sales of day passes on {{ records|length|word }} summer Saturdays. Only the day's high temperature and the price paid for a pass affect Saturday sales.
      {% if plan %}
      For each pass, a visitor pays the discounted list price and an undiscounted facility fee. The park assumes only that, all else equal,
      sales never rise when the price paid rises, and never {{ 'fall' if plan.lifts else 'rise' }} when the temperature rises.
      {% else %}
      There is a linear demand curve for each temperature, and these curves are parallel.
      {% if level == 2 %}
      Each extra degree adds the same number of passes to demand.
      {% endif %}
      {% endif %}

      {% include "records" %}

      {% if plan %}
      Next Saturday's high will be {{ plan.terms.shifter }}°F, and the park has announced {{ offer() }}.
      Given the table, what is the tightest {{ lower() }} bound on passes sold next Saturday?
      {% else %}
      At a given temperature, by how much does the number of passes demanded change when a pass becomes {{ size() }} {{ 'more expensive' if step > 0 else 'cheaper' }}?
      {% endif %}
  - number: 5
    domain: transportation
    words: {items: cars, period: month, charge: port fee, shifter: Bridge toll, in_dollars: true, cause: the toll, tick: dollar of toll, pull: 1}
    ranges: {price: [14, 20, 0.5], step: [1, 3, 0.5], fee: [1, 4, 0.5], shifter: [13, 19], sales: [4000, 9000]}
    setup: |
      A car ferry with plenty of deck space competes with a toll bridge. In a trial lasting {{ periods() }}, a transportation agency varied the ferry's price and the bridge toll,
      and counted the cars that took the ferry. Nothing but the cost of the two routes affects ferry traffic.
      {% if plan %}
      Drivers respond to the ferry's total fare, which is the list price after any discount, plus the full port fee. At a given toll, a higher total fare never raises ferry traffic.
      At a given total fare, a higher toll never {{ lowers() }} ferry traffic. The agency assumes no functional form.
      {% else %}
      Demand for the ferry is linear in its own price, and the slope doesn't depend on the toll.
      {% if level == 2 %}
      Each extra dollar of toll sends the same number of cars to the ferry.
      {% endif %}
      {% endif %}

      {% include "records" %}

      {% if plan %}
      The agency now proposes a bridge toll of {{ plan.terms.shifter|money }}. The ferry would have {{ offer() }}.
      What is the tightest {{ lower() }} bound that the trial implies for the number of cars on the ferry per month?
      {% else %}
      The agency now plans to {{ 'raise' if step > 0 else 'cut' }} the ferry's price by {{ size() }} and leave the toll unchanged. By how many cars per month will ferry traffic change?
      {% endif %}
  - number: 6
    domain: transportation
    role: shopkeeper
    words: {items: rentals, period: month, charge: insurance fee, shifter: Hotel occupancy (%), cause: hotel occupancy, tick: point of occupancy, pull: 1}
    ranges: {price: [22, 32], step: [2, 5], fee: [2, 6, 0.5], shifter: [66, 86], sales: [900, 1800]}
    setup: |
      <Name> <rents> out bicycles by the day in a resort town and never <runs> short. Monthly rentals vary for only two reasons: the price that customers pay and how full the town's hotels are.
      {% if plan %}
      Tourists care about the final bill for a rental. Any discount comes off the list price first, and a compulsory insurance fee is then added.
      Other things being equal, a bigger bill never means more rentals, and fuller hotels never mean {{ fewer() }} rentals. The size of these effects is unknown.
      {% else %}
      Every dollar added to the price reduces rentals by the same number, however full the hotels are.
      {% if level == 2 %}
      Every extra percentage point of hotel occupancy adds a fixed number of rentals.
      {% endif %}
      {% endif %}
      The table covers {{ periods() }} of business.

      {% include "records" %}

      {% if plan %}
      Next month the hotels will be {{ plan.terms.shifter }}% full, and <name> will set {{ offer() }}.
      What is the tightest {{ lower() }} bound on next month's rentals?
      {% else %}
      Suppose that <name> {{ 'raised' if step > 0 else 'lowered' }} the daily price by {{ size() }} while hotel occupancy stayed the same. What would the change in monthly rentals be?
      {% endif %}
  - number: 7
    domain: services
    role: entrepreneur
    words: {items: washes, period: month, charge: water surcharge, shifter: Wet days, cause: the number of wet days, tick: wet day, pull: -1}
    ranges: {price: [11, 16, 0.5], step: [1, 2.5, 0.25], fee: [0.5, 2.5, 0.5], shifter: [2, 13], sales: [2000, 4500]}
    setup: |
      <Name> <owns> a car wash that can serve every driver who comes. The number of wet days in a month is the only thing that shifts the monthly demand curve for washes.
      {% if plan %}
      Drivers respond to the price they actually pay for a wash: the list price net of the discount, with a water surcharge added last.
      The demand curve has an unknown shape, but it never slopes upward. At any price paid, an extra wet day never {{ lowers() }} the quantity demanded.
      {% else %}
      That curve is a straight line, and {{ 'each extra wet day reduces demand by a fixed number of washes, whatever the price' if level == 2 else 'its slope is the same in any weather' }}.
      {% endif %}
      The sales log has entries for {{ periods() }}.

      {% include "records" %}

      {% if plan %}
      For a loan application, <name> <needs> a {{ 'worst' if plan.is_floor else 'best' }} case for a month with {{ plan.terms.shifter }} wet days, {{ offer() }}.
      According to the log, what is the tightest {{ lower() }} bound on washes sold in such a month?
      {% else %}
      For a given number of wet days, what change in washes per month would result from {{ move()|a }} in the price of a wash?
      {% endif %}
  - number: 8
    domain: services
    role: manager
    words: {items: parking days, period: week, charge: airport fee, shifter: Taxi fare, in_dollars: true, cause: the taxi fare, tick: dollar of taxi fare, pull: 1}
    ranges: {price: [13, 19, 0.5], step: [1, 3, 0.5], fee: [1, 3.5, 0.25], shifter: [36, 50], sales: [3000, 7000]}
    setup: |
      <Name> <sets> the daily price at an airport parking lot that never fills. Travelers can take a taxi from downtown instead of driving, and only the taxi fare shifts the demand for parking.
      {% if plan %}
      Drivers weigh the whole daily cost of a space, which is the discounted list price plus a daily airport fee. Discounts don't apply to the fee.
      At any given taxi fare, a higher daily cost never raises the quantity demanded. At any given daily cost, a higher taxi fare never {{ lowers() }} the quantity demanded. Nothing more is known about demand.
      {% else %}
      The demand curve is linear, and its shifts are parallel{{ ' and proportional to the change in the taxi fare' if level == 2 else '' }}.
      {% endif %}
      The table shows the lot's sales in each of {{ periods() }}, counted in parking days. A parking day is one car parked for one day.

      {% include "records" %}

      {% if plan %}
      In the coming week, the taxi fare will be {{ plan.terms.shifter|money }}, and <name> <has> chosen {{ offer() }}.
      What is the tightest {{ lower() }} bound on parking days sold in the coming week?
      {% else %}
      The taxi fare will not change, but the daily price of parking is about to {{ 'rise' if step > 0 else 'drop' }} by {{ size() }}. What will be the resulting change in parking days sold per week?
      {% endif %}
  - number: 9
    pool: example
    domain: entertainment
    words: {items: lift tickets, period: weekend, charge: resort fee, shifter: Snow depth (inches), cause: the snow depth, tick: inch of snow, pull: 1}
    ranges: {price: [60, 86, 2], step: [4, 12], fee: [4, 14], shifter: [24, 56, 2], sales: [2000, 5000]}
    setup: |
      At an uncrowded ski hill, weekend sales of lift tickets are determined entirely by the depth of the snow and what a ticket costs.
      {% if plan %}
      A skier pays the list price, reduced by any discount, and then a resort fee on top. The hill can assume only two things. At the same snow depth, costlier tickets never sell better.
      At the same cost, deeper snow never {{ lowers() }} demand.
      {% else %}
      Plotted against price, sales form a straight line. The snow affects the position of this line but not its slope.
      {% if level == 2 %}
      One more inch of snow always adds the same number of tickets.
      {% endif %}
      {% endif %}
      These are the results of {{ periods() }}.

      {% include "records" %}

      {% if plan %}
      Find the tightest {{ lower() }} bound on lift tickets sold over a weekend with {{ plan.terms.shifter }} inches of snow, {{ offer() }}.
      {% else %}
      Holding the snow depth constant, calculate the change in weekend sales caused by {{ move()|a }} in the price of a lift ticket.
      {% endif %}
  - number: 10
    pool: example
    domain: services
    role: entrepreneur
    words: {items: loads, period: month, charge: pickup fee, shifter: Rival's price, in_dollars: true, cause: the rival's price, tick: dollar of the rival's price, pull: 1}
    ranges: {price: [18, 26, 0.5], step: [1.5, 3.5, 0.5], fee: [1, 5, 0.5], shifter: [17, 27], sales: [800, 1600]}
    setup: |
      <Name> <operates> a wash-and-fold laundry that takes as many loads as customers bring. Apart from the laundry's own charges, only a rival's price affects the number of loads per month.
      {% if plan %}
      For each load, customers pay the discounted list price plus an undiscounted pickup fee. Taken alone, an increase in this total never raises the number of loads,
      and an increase in the rival's price never {{ lowers() }} the number of loads. Neither effect need be linear.
      {% else %}
      The laundry faces a linear demand curve that keeps its slope when the rival's price changes.
      {% if level == 2 %}
      Each dollar that the rival adds to its price shifts this curve equally far.
      {% endif %}
      {% endif %}
      The accounts for {{ periods() }} show the following.

      {% include "records" %}

      {% if plan %}
      This month the rival charges {{ plan.terms.shifter|money }}, and <name> <tries> {{ offer() }}. What is the tightest {{ lower() }} bound on this month's loads that these figures imply?
      {% else %}
      If the rival doesn't react, what change in loads per month follows from {{ move()|a }} in <name's> price?
      {% endif %}
