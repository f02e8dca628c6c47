# At levels 1 and 2 the quantity is numerically near the price, so each story's period is chosen to make that plausible.
# `volume` is the quantity behind level 3's revenues.
include: [../micro/_numbers.yaml]
macros:
  price(when): "{{ evidence.prices[when]|money }}"
  sold(when): "{{ evidence.quantities[when] }}"
  revenue(when): "{{ (evidence.quantities[when] * evidence.prices[when])|money }}"
  moved(up, down): "{{ up if evidence.prices[1] > evidence.prices[0] else down }}"
  curve(): "{{ evidence.formula() }}"
  point(): "{{ evidence.price|money }}"
  method(): "{{ 'Use the midpoint method.' if evidence.by_midpoint else 'Measure percentage changes from the initial values.' }}"
  change(value): "{{ roughly(100 * value) }}%"

types:
  default:
    question: Include the sign and round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 2 %}
      At a price of {{ point() }}, the quantity demanded is {{ roughly(evidence.quantity) }}.
      {% if evidence.is_inverse %}
      The equation gives dP/dQ = {{ -evidence.fall.scale }}, and dQ/dP is its reciprocal, {{ roughly(evidence.slope) }}.
      {% else %}
      The derivative dQ/dP there is {{ roughly(evidence.slope) }}.
      {% endif %}
      The elasticity is dQ/dP × P/Q, or {{ evidence.slope|about }} × {{ evidence.price }}/{{ evidence.quantity|about }}, which rounds to {{ answer }}.
      {% else %}
      {% if level == 3 %}
      Quantity is revenue divided by price: {{ revenue(0) }}/{{ price(0) }} = {{ evidence.quantities[0] }} and
      {{ revenue(1) }}/{{ price(1) }} = {{ evidence.quantities[1] }}.
      {% endif %}
      Relative to {{ 'the average of its two values' if evidence.by_midpoint else 'its initial value' }}, the quantity changes by
      {{ change(changes[0]) }} in going from {{ evidence.quantities[0] }} to {{ evidence.quantities[1] }}. Measured the same way, the price changes by
      {{ change(changes[1]) }} in going from {{ price(0) }} to {{ price(1) }}. The first percentage divided by the second rounds to {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: travel
    role: revenue manager
    ranges: {price: [105, 195], volume: [2200, 4200]}
    setup: |
      <Name> <sets> the room rate at an airport hotel that always has vacancies.
      {% if level == 1 %}
      When <name> {{ moved('raised', 'lowered') }} the rate from {{ price(0) }} to {{ price(1) }}, the average number of rooms booked per night went from
      {{ sold(0) }} to {{ sold(1) }}. Flight schedules and rival hotels' rates were steady throughout, and the change in the rate explains the whole difference.

      What is the price elasticity of demand for the hotel's rooms? {{ method() }}
      {% elif level == 2 %}
      The hotel's booking software estimates that {{ curve() }}, where P is the nightly rate in dollars and Q is average rooms booked per night.
      The estimate holds flight schedules and rival hotels' rates fixed. A room currently costs {{ point() }} a night.

      At the current rate, what is the point elasticity of demand for rooms with respect to their price?
      {% else %}
      In July, every guest paid {{ price(0) }} a night for a room, and the month's room revenue was {{ revenue(0) }}. In August, the rate was {{ price(1) }}
      and room revenue was {{ revenue(1) }}. The demand curve was the same in both months.

      What is the price elasticity of demand for the hotel's rooms? {{ method() }}
      {% endif %}
  - number: 2
    domain: travel
    ranges: {price: [85, 170], volume: [600, 1300]}
    setup: |
      A regulator is reviewing the round-trip fare for taking a car on the only ferry to an island. The ferry always has deck space to spare.
      {% if level == 1 %}
      At the old fare of {{ price(0) }}, an average of {{ sold(0) }} cars a day made the trip. At the new fare of {{ price(1) }}, the average is {{ sold(1) }}.
      Nothing else that affects traffic has changed.

      Calculate the elasticity of car traffic with respect to the fare. {{ method() }}
      {% elif level == 2 %}
      A consultant's study estimates demand as {{ curve() }}, where Q is the average number of cars per day and P is the fare in dollars.
      The ferry's operator proposes a fare of {{ point() }}.

      Calculate the point price elasticity of demand at the proposed fare.
      {% else %}
      Weekly revenue from car fares was {{ revenue(0) }} at the old fare of {{ price(0) }} and is {{ revenue(1) }} at the new fare of {{ price(1) }}.
      There are no discounts, and nothing else that affects traffic has changed.

      Calculate the elasticity of car traffic with respect to the fare. {{ method() }}
      {% endif %}
  - number: 3
    domain: services
    role: entrepreneur
    ranges: {price: [110, 210], volume: [300, 650]}
    setup: |
      <Name> <owns> a car wash that offers a full detailing service at one price for all vehicles.
      {% if level == 1 %}
      At the original price of {{ price(0) }}, the service had {{ sold(0) }} bookings a month. Since the price was changed to {{ price(1) }}, there have been {{ sold(1) }} bookings a month.
      No customer has been turned away, and the demand curve has not shifted.

      Find the price elasticity of demand for detailing. {{ method() }}
      {% elif level == 2 %}
      After trying several prices, <name> <estimates> that the demand curve for detailing is {{ curve() }}. In this equation, Q is average monthly bookings at a price of P dollars.
      The service now costs {{ point() }}.

      At that price, find the point price elasticity of demand for detailing.
      {% else %}
      Revenue from detailing was {{ revenue(0) }} in the first quarter, when the price was {{ price(0) }}. It was {{ revenue(1) }} in the second quarter, when the price was
      {{ price(1) }}. No customer was turned away, and the demand curve did not shift.

      Find the price elasticity of demand for detailing. {{ method() }}
      {% endif %}
  - number: 4
    domain: services
    ranges: {price: [180, 340], volume: [500, 1100]}
    setup: |
      A chain of dental clinics charges a flat fee for teeth whitening, which patients pay out of pocket.
      {% if level == 1 %}
      After the fee was {{ moved('increased', 'reduced') }} from {{ price(0) }} to {{ price(1) }}, the number of whitening treatments per month {{ moved('dropped', 'climbed') }} from {{ sold(0) }} to {{ sold(1) }}.
      Appointments were always available, and all other influences on demand stayed the same.

      What is the price elasticity of demand for whitening? {{ method() }}
      {% elif level == 2 %}
      The chain's finance office uses the demand equation {{ curve() }}, where Q is the expected number of whitening treatments per month and P is the fee in dollars.

      According to this equation, what is the point price elasticity of demand when the fee is {{ point() }}?
      {% else %}
      After the fee was {{ moved('increased', 'reduced') }} from {{ price(0) }} to {{ price(1) }}, the chain's quarterly revenue from whitening went from {{ revenue(0) }} to {{ revenue(1) }}.
      Appointments were always available, and all other influences on demand stayed the same.

      What is the price elasticity of demand for whitening? {{ method() }}
      {% endif %}
  - number: 5
    domain: home_and_garden
    role: farmer
    ranges: {price: [210, 330], volume: [180, 480]}
    setup: |
      <Name> <sells> seasoned firewood by the cord and always <has> enough to fill every order.
      {% if level == 1 %}
      Two winters ago, <he> sold {{ sold(0) }} cords at {{ price(0) }} a cord. Last winter, the price was {{ price(1) }} a cord and sales came to {{ sold(1) }} cords.
      The two winters were equally cold, and nothing else that affects demand changed.

      What is the price elasticity of demand for <name's> firewood? {{ method() }}
      {% elif level == 2 %}
      Judging from past winters' sales, <name> <expects> this winter's demand curve to be {{ curve() }}, with Q measured in cords and P in dollars per cord.
      The planned price is {{ point() }} a cord.

      At that price, what is the point price elasticity of demand for the firewood?
      {% else %}
      Two winters ago, <he> charged {{ price(0) }} a cord and took in {{ revenue(0) }}. Last winter, the price was {{ price(1) }} a cord and revenue was {{ revenue(1) }}.
      The two winters were equally cold, and nothing else that affects demand changed.

      What is the price elasticity of demand for <name's> firewood? {{ method() }}
      {% endif %}
  - number: 6
    domain: home_and_garden
    ranges: {price: [150, 290], volume: [250, 700]}
    setup: |
      A landscape supplier sells topsoil to contractors by the truckload.
      {% if level == 1 %}
      As an experiment, it split its customers at random into two groups of equal size. One group was quoted the initial price of {{ price(0) }} a load and ordered
      {{ sold(0) }} loads. The other was quoted a new price of {{ price(1) }} and ordered {{ sold(1) }} loads.

      What price elasticity of demand does the experiment imply? {{ method() }}
      {% elif level == 2 %}
      By quoting different prices to different contractors, it has estimated the demand curve {{ curve() }}. Here P is the price in dollars per load, and Q is average monthly sales in loads.

      What is the point price elasticity of demand at {{ point() }} a load?
      {% else %}
      As an experiment, it split its customers at random into two groups of equal size. One group was quoted {{ price(0) }} a load and spent
      {{ revenue(0) }} on topsoil in total. The other was quoted {{ price(1) }} a load and spent {{ revenue(1) }}.

      What price elasticity of demand does the experiment imply? {{ method() }}
      {% endif %}
  - number: 7
    domain: recreation
    role: accountant
    ranges: {price: [85, 150], volume: [550, 1100]}
    setup: |
      <Name> <is> advising a golf club on the fee that visitors pay to play a round. The course always has tee times available.
      {% if level == 1 %}
      The club recently {{ moved('raised', 'cut') }} the fee from {{ price(0) }} to {{ price(1) }}. Visitors played {{ sold(0) }} rounds a week before the change and
      now play {{ sold(1) }}. The weather and other conditions have been the same throughout.

      What is the price elasticity of the visitors' demand for rounds of golf? {{ method() }}
      {% elif level == 2 %}
      Records from past seasons give the demand curve {{ curve() }}, where Q is the average number of rounds that visitors play per week and P is the fee in dollars.
      The club has set the fee at {{ point() }} for the coming season.

      At this fee, what is the point price elasticity of the visitors' demand for rounds of golf?
      {% else %}
      At {{ price(0) }} a round, the fee brought in {{ revenue(0) }} a month. The club then changed the fee to {{ price(1) }}, and monthly revenue from visitors' rounds is now
      {{ revenue(1) }}. The weather and other conditions have been the same throughout.

      What is the price elasticity of the visitors' demand for rounds of golf? {{ method() }}
      {% endif %}
  - number: 8
    domain: recreation
    ranges: {price: [90, 165], volume: [900, 2200]}
    setup: |
      An investor is evaluating a company that runs daylong rafting trips and has room for everyone who wants a ticket.
      {% if level == 1 %}
      The company used to sell {{ sold(0) }} tickets a week at {{ price(0) }} each. It now sells {{ sold(1) }} a week at {{ price(1) }} each.
      Assume that both observations lie on a single demand curve.

      Estimate the price elasticity of demand for the trips. {{ method() }}
      {% elif level == 2 %}
      The company's business plan assumes the demand curve {{ curve() }}, in which Q is average weekly ticket sales and P is the ticket price in dollars. Tickets currently sell for {{ point() }}.

      According to the plan, what is the point price elasticity of demand at the price charged today?
      {% else %}
      The company reports ticket revenue of {{ revenue(0) }} for a season in which every ticket cost {{ price(0) }}, and {{ revenue(1) }} for the following season, when every ticket cost
      {{ price(1) }}. Assume that both observations lie on a single demand curve.

      Estimate the price elasticity of demand for the trips. {{ method() }}
      {% endif %}
  - number: 9
    pool: example
    domain: travel
    role: property manager
    ranges: {price: [120, 240], volume: [150, 400]}
    setup: |
      <Name> <sells> monthly parking permits for a garage beside a railroad station. The garage is never full.
      {% if level == 1 %}
      When the price of a permit {{ moved('rose', 'fell') }} from {{ price(0) }} to {{ price(1) }}, the number of permit holders went from {{ sold(0) }} to {{ sold(1) }}.
      Commuting patterns in the area were otherwise stable, as were the prices at nearby lots.

      Compute the price elasticity of demand for permits. {{ method() }}
      {% elif level == 2 %}
      A survey of commuters shows that demand is {{ curve() }}, where Q is the average number of permits sold per month and P is the price of a permit in dollars.

      Compute the point price elasticity of demand if <name> <charges> {{ point() }} for a permit.
      {% else %}
      When the price of a permit {{ moved('rose', 'fell') }} from {{ price(0) }} to {{ price(1) }}, monthly revenue from permits went from {{ revenue(0) }} to {{ revenue(1) }}.
      Commuting patterns in the area were otherwise stable, as were the prices at nearby lots.

      Compute the price elasticity of demand for permits. {{ method() }}
      {% endif %}
  - number: 10
    pool: example
    domain: home_and_garden
    ranges: {price: [140, 260], volume: [400, 900]}
    setup: |
      A heating company offers furnace tune-ups at a single price and has enough technicians to serve everyone who calls.
      {% if level == 1 %}
      Homeowners initially ordered {{ sold(0) }} tune-ups a month at {{ price(0) }} apiece. A new price of {{ price(1) }} led them to order {{ sold(1) }} a month, with all else held constant.

      What is the price elasticity of demand for the company's tune-ups? {{ method() }}
      {% elif level == 2 %}
      The demand it faces is {{ curve() }}, where Q is the number of tune-ups ordered in an average month and P is the price in dollars.

      If a tune-up costs {{ point() }}, what is the point price elasticity of demand?
      {% else %}
      Homeowners initially spent {{ revenue(0) }} a year on these tune-ups, at {{ price(0) }} apiece. A new price of {{ price(1) }} led them to spend {{ revenue(1) }} a year, with all else held constant.

      What is the price elasticity of demand for the company's tune-ups? {{ method() }}
      {% endif %}
