# Something besides the price shifts demand: `pull` is 1 if more of it raises demand, and -1 if it lowers demand.
# `shifter` heads its column, and `tick` is one unit of it. At level 3, `raises` and `more` state the direction.
include: [../micro/_numbers.yaml]
fragments:
  records: |
    {% if plan %}
    | {{ period|cap }} | List price | Discount | {{ charge|cap }} | {{ shifter }} | {{ items|cap }} |
    | --- | --- | --- | --- | --- | --- |
    {% for each in records %}
    | {{ loop.index }} | {{ cents(each.terms.price) }} | {{ each.terms.discount }}% | {{ cents(each.terms.fee) }} | {{ each.terms.shifter }} | {{ each.sold }} |
    {% endfor %}
    {% else %}
    | {{ period|cap }} | Price | {{ shifter }} | {{ items|cap }} |
    | --- | --- | --- | --- |
    {% for each in records %}
    | {{ loop.index }} | {{ cents(each.terms.price) }} | {{ each.terms.shifter }} | {{ each.sold }} |
    {% endfor %}
    {% endif %}
macros:
  # Shows the cents of a whole price too, but never rounds.
  cents(amount): "{{ amount|money }}{{ '' if amount % 1 else '.00' }}"
  size(): "{{ (step if step > 0 else -step)|money }}"
  move(): "{{ size() }} {{ 'increase' if step > 0 else 'cut' }}"
  offer(): >-
    a list price of {{ plan.terms.price|money }},
    {{ (plan.terms.discount ~ '% discount')|a if plan.terms.discount else 'no discount' }} and {{ charge|a }} of {{ plan.terms.fee|money }}
  raises(): "{{ 'raises' if plan.lifts else 'lowers' }}"
  more(): "{{ 'more' if plan.lifts else 'fewer' }}"
  lower(): "{{ 'lower' if plan.is_floor else 'upper' }}"
  label(record): "{{ period }} {{ records.index(record) + 1 }}"
  paid(record): "{{ record.terms.paid|money }}"

types:
  default:
    question: "{{ 'Give a whole number.' if plan else 'Round to a whole number, negative for a fall.' }}"
    option: "{{ option }}"
    explanation: |
      {% if plan %}
      After the discount and the {{ charge }}, the full prices on record are {{ records|each(paid)|listing }}, and the plan's is
      {{ plan.terms.paid|money }}. Sales will be at {{ 'least' if plan.is_floor else 'most' }} those of any {{ period }} that had a
      {{ 'higher' if plan.is_floor else 'lower' }} full price and in which {{ cause }} was no
      {{ 'higher' if plan.is_floor == plan.lifts else 'lower' }} than {{ plan.terms.shifter }}.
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
    role: pizzeria owner
    words: {items: pizzas, period: month, charge: delivery fee, shifter: Rainy days, cause: the number of rainy days, tick: rainy day, pull: 1}
    ranges: {price: [15, 21, 0.5], step: [1, 3, 0.25], fee: [1, 4, 0.5], shifter: [3, 16], sales: [1200, 2600]}
    setup: |
      <Name> <runs> a delivery-only kitchen that fills every order it gets. Monthly demand depends on nothing but
      {{ 'the total price of a pizza' if plan else 'the price' }} and the number of rainy days.
      {% if plan %}
      Any discount comes off the list price, and a delivery fee is then added for each pizza. <Name> <knows> only that demand slopes downward
      and that more rain {{ raises() }} it at every price.
      {% else %}
      The demand curve is a straight line, which rain shifts without changing its slope.
      {% if level == 2 %}Every rainy day shifts it equally far.{% endif %}
      {% endif %}

      {% include "records" %}

      {% if plan %}
      <He> <is> ordering flour for a month with {{ plan.terms.shifter }} rainy days, {{ offer() }}.
      What is the {{ 'largest number of pizzas that sales are certain to reach' if plan.is_floor else 'smallest number of pizzas that sales are certain not to exceed' }}?
      {% else %}
      <Name> <is> considering {{ move()|a }} in the price. Holding the weather fixed, by how many pizzas would monthly sales change?
      {% endif %}
  - number: 2
    domain: food
    words: {items: boxes, period: week, charge: shipping charge, shifter: Ads aired, cause: the number of ads, tick: ad, pull: 1}
    ranges: {price: [50, 70], step: [3, 9], fee: [4, 12], shifter: [10, 40, 2], sales: [2500, 6000]}
    setup: |
      A meal-kit company has been experimenting with its pricing and its radio advertising, while everything else that affects demand stayed the same.
      It never runs out of boxes, and an ad affects only the week in which it airs.
      {% if plan %}
      Customers look at the total for a box: the list price, less the discount, plus undiscounted shipping. A higher total means fewer orders,
      and more advertising means {{ more() }} orders, but the shape of neither relationship is known.
      {% elif level == 1 %}
      Orders are linear in the price, with the same slope at every level of advertising.
      {% else %}
      Weekly orders are a linear function of the price and the number of ads.
      {% endif %}

      {% include "records" %}

      {% if plan %}
      Next week it will air {{ plan.terms.shifter }} ads, with {{ offer() }}. The warehouse asks for the tightest {{ lower() }} bound on orders that these results justify. What is it?
      {% else %}
      If the company {{ 'adds' if step > 0 else 'takes' }} {{ size() }} {{ 'to' if step > 0 else 'off' }} the price of a box and leaves its advertising alone, what will be the change in weekly orders?
      {% endif %}
  - number: 3
    domain: entertainment
    role: cinema manager
    words: {items: tickets, period: week, charge: booking fee, shifter: Hours of sunshine, cause: the amount of sunshine, tick: hour of sunshine, pull: -1}
    ranges: {price: [10, 14, 0.25], step: [0.75, 2, 0.25], fee: [0.5, 2.5, 0.25], shifter: [20, 60, 2], sales: [1500, 3500]}
    setup: |
      <Name> <is> in charge of a theater that shows classic films and always has seats to spare. Only ticket prices and sunshine make one week's attendance differ from another's.
      {% if plan %}
      Moviegoers respond to the amount charged per ticket, including a booking fee to which discounts don't apply. The more they are charged, the fewer come,
      and at any given charge a sunnier week brings {{ more() }} people in. Nothing else is known about the demand curve.
      {% else %}
      Demand for tickets is linear in price, and sunny weather shifts the whole line inward in
      parallel{{ ', by a fixed number of tickets per hour of sunshine' if level == 2 else '' }}.
      {% endif %}

      {% include "records" %}

      {% if plan %}
      To set staffing, <name> <wants> the {{ 'greatest lower' if plan.is_floor else 'least upper' }} bound on attendance in a week with {{ plan.terms.shifter }} hours of sunshine,
      {{ offer() }}. How many tickets is that?
      {% else %}
      The owner asks <name_obj> what {{ move()|a }} in the ticket price would do by itself. What change in weekly attendance should <he> report?
      {% endif %}
  - number: 4
    domain: entertainment
    words: {items: passes, period: day, charge: facility fee, shifter: High (°F), cause: the temperature, tick: degree, pull: 1}
    ranges: {price: [32, 46], step: [2, 6], fee: [2, 7], shifter: [80, 94], sales: [1800, 4200]}
    setup: |
      A water park, which has never had to turn anyone away, compares several summer Saturdays that were alike apart from the heat and the cost of admission.
      {% if plan %}
      A visitor pays the discounted list price and, on top of it, a facility fee. The park assumes no more than this: other things equal,
      a higher overall cost reduces admissions, and a higher temperature {{ raises() }} them.
      {% else %}
      Each temperature has its own straight demand curve, and these curves are parallel{{ ' and evenly spaced from one degree to the next' if level == 2 else '' }}.
      {% endif %}

      {% include "records" %}

      {% if plan %}
      Another such Saturday will reach {{ plan.terms.shifter }}°F, and the park has announced {{ offer() }}.
      What is the tightest {{ lower() }} limit on that day's admissions that follows from the table?
      {% else %}
      At a given temperature, how does the number of passes demanded change when a pass becomes {{ size() }} {{ 'more expensive' if step > 0 else 'cheaper' }}?
      {% endif %}
  - number: 5
    domain: transportation
    words: {items: crossings, period: month, charge: port fee, shifter: Bridge toll ($), cause: the toll, tick: dollar of toll, pull: 1}
    ranges: {price: [14, 20, 0.5], step: [1, 3, 0.5], fee: [1, 4, 0.5], shifter: [8, 18], sales: [4000, 9000]}
    setup: |
      A car ferry with plenty of deck space competes with a toll bridge. A transportation agency has varied the cost of both routes in a trial,
      during which no other influence on traffic changed.
      {% if plan %}
      Drivers judge the ferry by its all-in fare, which is the list price after any discount, plus the full port fee. Ferry demand obeys the law of demand,
      and a higher toll {{ raises() }} it whatever the fare. The agency won't assume a functional form.
      {% else %}
      Ferry traffic falls at a constant rate as the ferry's price rises, and the toll doesn't alter that rate.
      {% if level == 2 %}Each extra dollar of toll sends the same number of drivers to the ferry.{% endif %}
      {% endif %}

      {% include "records" %}

      {% if plan %}
      The agency proposes a toll of {{ plan.terms.shifter|money }} and, for the ferry, {{ offer() }}.
      What is the {{ 'highest floor' if plan.is_floor else 'lowest ceiling' }} on monthly ferry crossings that it can guarantee from the trial?
      {% else %}
      With the toll frozen, the ferry's price is to go {{ 'up' if step > 0 else 'down' }} by {{ size() }}. Predict the change in ferry crossings per month.
      {% endif %}
  - number: 6
    domain: transportation
    role: bike shop owner
    words: {items: rentals, period: month, charge: insurance fee, shifter: Hotel occupancy (%), cause: hotel occupancy, tick: point of occupancy, pull: 1}
    ranges: {price: [22, 32], step: [2, 5], fee: [2, 6, 0.5], shifter: [66, 86], sales: [900, 1800]}
    setup: |
      <Name> <rents> bicycles by the day in a resort town and <has> enough for all comers. Business varies for just two reasons: what <he> <charges> and how full the hotels are.
      {% if plan %}
      Tourists care about the final bill, in which compulsory insurance is added after the discount. Bigger bills bring fewer rentals
      and fuller hotels bring {{ more() }}, though <name> can't say by how much.
      {% else %}
      Every dollar added to the price loses <him> the same number of rentals, however full the hotels
      are{{ ', and every percentage point of occupancy brings in a fixed number more' if level == 2 else '' }}.
      {% endif %}

      {% include "records" %}

      {% if plan %}
      The hotels will be {{ plan.terms.shifter }}% full next month, when <name> will have {{ offer() }}.
      What is the sharpest {{ lower() }} bound that <he> can put on that month's rentals?
      {% else %}
      Suppose that <name> {{ 'raised' if step > 0 else 'lowered' }} the daily price by {{ size() }} while occupancy stayed put. What would the change in <his> monthly rentals be?
      {% endif %}
  - number: 7
    domain: services
    role: car wash operator
    words: {items: washes, period: month, charge: water surcharge, shifter: Wet days, cause: the number of wet days, tick: wet day, pull: -1}
    ranges: {price: [11, 16, 0.5], step: [1, 2.5, 0.25], fee: [0.5, 2.5, 0.5], shifter: [2, 13], sales: [2000, 4500]}
    setup: |
      <Name> <keeps> a log of the cars that come through <his> tunnel, where nobody ever has to wait. Wet weather is the only thing that moves <his> demand curve.
      {% if plan %}
      The curve slopes down in the price that drivers actually pay, meaning the list price net of the discount, with the water surcharge added last.
      Its shape is unknown, but each additional wet day {{ raises() }} demand all along it.
      {% else %}
      That curve is straight, and {{ 'each extra wet day takes away a fixed number of washes, whatever the price' if level == 2 else 'a wetter month takes away equally many washes at all prices' }}.
      {% endif %}

      {% include "records" %}

      {% if plan %}
      <Name's> bank wants a {{ 'worst' if plan.is_floor else 'best' }} case for a month with {{ plan.terms.shifter }} wet days, given {{ offer() }}.
      Which {{ lower() }} bound on washes is the tightest that the log supports?
      {% else %}
      How large a change in washes per month would <he> see from {{ move()|a }} in price, comparing months that are equally wet?
      {% endif %}
  - number: 8
    domain: services
    role: parking manager
    words: {items: parking days, period: week, charge: airport fee, shifter: Taxi fare ($), cause: the taxi fare, tick: dollar of taxi fare, pull: 1}
    ranges: {price: [13, 19, 0.5], step: [1, 3, 0.5], fee: [1, 3.5, 0.25], shifter: [36, 50], sales: [3000, 7000]}
    setup: |
      <Name> <sets> the daily rates at an airport lot that never fills. Travelers can take a taxi from downtown instead, and the fare for that ride is the sole cause of shifts in the demand for parking.
      {% if plan %}
      Drivers weigh the whole daily cost of a space, and the airport's daily fee is exempt from discounts. Quantity demanded falls as that cost rises, along a curve of unknown form,
      and a higher taxi fare always {{ raises() }} it.
      {% else %}
      The shifts are parallel{{ ' and proportional to the change in the fare' if level == 2 else '' }}, and the demand curve is linear.
      {% endif %}

      {% include "records" %}

      {% if plan %}
      For the coming week, taxis will charge {{ plan.terms.shifter|money }} and <name> <has> chosen {{ offer() }}.
      State the {{ 'highest' if plan.is_floor else 'lowest' }} number of parking days that <he> can be sure {{ 'of reaching' if plan.is_floor else 'not to go over' }}.
      {% else %}
      Taxi fares will not change next week, but <name's> daily price will {{ 'rise' if step > 0 else 'drop' }} by {{ size() }}. Find the resulting change in parking days sold.
      {% endif %}
  - number: 9
    pool: example
    domain: entertainment
    words: {items: lift tickets, period: weekend, charge: resort fee, shifter: Snow depth (inches), cause: the snow depth, tick: inch of snow, pull: 1}
    ranges: {price: [60, 86, 2], step: [4, 12], fee: [4, 14], shifter: [24, 56, 2], sales: [2000, 5000]}
    setup: |
      At an uncrowded ski hill, weekend sales are determined entirely by the depth of the snow and the cost of skiing.
      {% if plan %}
      That cost is the list price reduced by the discount and then increased by a resort fee. All that the hill can assume is that a higher cost deters skiers
      and that deeper snow {{ raises() }} demand.
      {% else %}
      Plotted against price, sales form a straight line whose position, but not its steepness, depends on the snow.
      {% if level == 2 %}One more inch always adds the same number of skiers.{% endif %}
      {% endif %}

      {% include "records" %}

      {% if plan %}
      Derive the best possible {{ lower() }} bound on tickets sold over a weekend with {{ plan.terms.shifter }} inches of snow, {{ offer() }}.
      {% else %}
      Calculate the change in weekend sales caused by {{ move()|a }} in the price of a lift ticket, snow conditions being equal.
      {% endif %}
  - number: 10
    pool: example
    domain: services
    role: laundry owner
    words: {items: loads, period: month, charge: pickup fee, shifter: Rival's price ($), cause: the rival's price, tick: dollar of the rival's price, pull: 1}
    ranges: {price: [18, 26, 0.5], step: [1.5, 3.5, 0.5], fee: [1, 5, 0.5], shifter: [17, 27], sales: [800, 1600]}
    setup: |
      <Name> <washes> and <folds> as many loads as customers bring. Aside from <his> own charges, only the price at a rival laundry affects how many that is.
      {% if plan %}
      Customers go by the sum of the discounted price and the pickup fee for a load. <He> <gets> less work when this sum goes up, and
      a price increase at the rival {{ raises() }} <his> demand. Neither effect need be linear.
      {% else %}
      <He> <faces> a linear demand curve that keeps its slope when the rival's price
      changes{{ ', and that moves by equal amounts for equal changes' if level == 2 else '' }}.
      {% endif %}

      {% include "records" %}

      {% if plan %}
      With the rival at {{ plan.terms.shifter|money }}, <name> <tries> {{ offer() }}. What is the strongest {{ lower() }} limit on the month's loads implied by these figures?
      {% else %}
      If the rival doesn't react, what change in loads per month follows from {{ move()|a }} in <name's> price?
      {% endif %}
