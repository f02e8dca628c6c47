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
  method(): "{{ 'using the midpoint method' if evidence.by_midpoint else 'taking percentage changes from the initial values' }}"
  change(value): "{{ roughly(100 * value) }}%"

types:
  default:
    question: Include the sign, and give three significant figures.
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
    role: hotel manager
    ranges: {price: [105, 195], volume: [2200, 4200]}
    setup: |
      <Name> <sets> the room rate at a large airport hotel that never fills up.
      {% if level == 1 %}
      When <he> {{ moved('raised', 'lowered') }} the rate from {{ price(0) }} to {{ price(1) }}, the average number of rooms booked per night went from
      {{ sold(0) }} to {{ sold(1) }}. Flight schedules and rival hotels' rates were steady throughout, so the rate alone explains the difference.

      What price elasticity of demand should <name> report to the owners, {{ method() }}?
      {% elif level == 2 %}
      The hotel's booking software estimates demand as {{ curve() }}, where P is the rate in dollars and Q is the average number of rooms booked per night.
      The owners have asked how sensitive guests are to the current rate of {{ point() }}.

      What is the point price elasticity of demand at that rate?
      {% else %}
      Every room went for {{ price(0) }} a night in July, and room revenue for the month was {{ revenue(0) }}. In August the rate was {{ price(1) }}
      and room revenue was {{ revenue(1) }}. The demand curve was the same in both months.

      What price elasticity of demand should <name> report to the owners, {{ method() }}?
      {% endif %}
  - number: 2
    domain: travel
    ranges: {price: [85, 170], volume: [600, 1300]}
    setup: |
      A regulator is reviewing the fare for taking a car on the only ferry to an island. The boats have deck space to spare.
      {% if level == 1 %}
      At the old fare of {{ price(0) }}, the ferry carried {{ sold(0) }} cars on an average day. At the new fare of {{ price(1) }}, it carries {{ sold(1) }}.
      The regulator attributes the whole change in traffic to the fare.

      Calculate the elasticity of car traffic with respect to the fare, {{ method() }}.
      {% elif level == 2 %}
      A consultant's study relates the fare, P dollars, to average daily traffic, Q cars, by the equation {{ curve() }}.
      The operator proposes to charge {{ point() }}.

      Calculate the point elasticity of car traffic with respect to the fare, at the proposed fare.
      {% else %}
      The operator's filing omits traffic counts. It shows that weekly receipts from car fares were {{ revenue(0) }} at the old fare of {{ price(0) }}, and are
      {{ revenue(1) }} at the new fare of {{ price(1) }}. There are no discounts, and nothing but the fare has affected traffic.

      Calculate the elasticity of car traffic with respect to the fare, {{ method() }}.
      {% endif %}
  - number: 3
    domain: services
    role: car wash owner
    ranges: {price: [110, 210], volume: [300, 650]}
    setup: |
      <Name> <offers> a full detailing service and <wants> to know how much its price matters.
      {% if level == 1 %}
      <He> used to charge {{ price(0) }} and had {{ sold(0) }} bookings a month. Since changing the price to {{ price(1) }}, <he> <has> had {{ sold(1) }} a month.
      Assume that both observations lie on one demand curve.

      Find the price elasticity of demand for detailing, {{ method() }}.
      {% elif level == 2 %}
      After trying several prices, <he> <concludes> that the demand curve is {{ curve() }}, where Q is the average number of bookings a month at a price of P dollars.
      The sign outside now advertises the service at {{ point() }}.

      Find the point elasticity of demand for detailing at the advertised price.
      {% else %}
      <His> accounts show detailing revenue of {{ revenue(0) }} in one quarter, when each job cost {{ price(0) }}, and {{ revenue(1) }} in the next, when each cost
      {{ price(1) }}. No one was turned away, and demand did not shift between the quarters.

      Find the price elasticity of demand for detailing, {{ method() }}.
      {% endif %}
  - number: 4
    domain: services
    ranges: {price: [180, 340], volume: [500, 1100]}
    setup: |
      A chain of dental clinics charges a flat fee for teeth whitening, which patients pay out of pocket.
      {% if level == 1 %}
      After the fee was {{ moved('increased', 'reduced') }} from {{ price(0) }} to {{ price(1) }}, monthly treatments {{ moved('dropped', 'climbed') }} from {{ sold(0) }} to {{ sold(1) }}.
      Appointments were always available, and the other influences on demand stayed as they were.

      How elastic is the demand for whitening over this range of fees, {{ method() }}?
      {% elif level == 2 %}
      Its finance office plans with the demand equation {{ curve() }}, in which Q stands for expected treatments per month and P for the fee in dollars.

      According to this equation, what is the point price elasticity when the fee is {{ point() }}?
      {% else %}
      After the fee was {{ moved('increased', 'reduced') }} from {{ price(0) }} to {{ price(1) }}, quarterly billings for whitening went from {{ revenue(0) }} to {{ revenue(1) }}.
      Appointments were always available, and the other influences on demand stayed as they were.

      How elastic is the demand for whitening over this range of fees, {{ method() }}?
      {% endif %}
  - number: 5
    domain: home_and_garden
    role: firewood dealer
    ranges: {price: [210, 330], volume: [180, 480]}
    setup: |
      <Name> <delivers> seasoned firewood by the cord and always <has> enough to meet orders.
      {% if level == 1 %}
      Two winters ago <he> sold {{ sold(0) }} cords at {{ price(0) }} each. Last winter <he> asked {{ price(1) }} and sold {{ sold(1) }}.
      The winters were equally cold, and <his> customers' circumstances and alternatives did not change.

      Work out the own-price elasticity of the demand that <name> <faces>, {{ method() }}.
      {% elif level == 2 %}
      In a normal winter, the demand curve for <his> wood is {{ curve() }}, with Q measured in cords and P in dollars per cord.
      <He> <is> thinking of asking {{ point() }} a cord this year.

      Work out the own-price point elasticity of the demand that <name> would face there.
      {% else %}
      <He> <keeps> track only of the money. Two winters ago <he> took in {{ revenue(0) }} at {{ price(0) }} a cord, and last winter {{ revenue(1) }} at {{ price(1) }} a cord.
      The winters were equally cold, and <his> customers' circumstances and alternatives did not change.

      Work out the own-price elasticity of the demand that <name> <faces>, {{ method() }}.
      {% endif %}
  - number: 6
    domain: home_and_garden
    ranges: {price: [150, 290], volume: [250, 700]}
    setup: |
      A landscape supplier sells topsoil by the truckload.
      {% if level == 1 %}
      As an experiment, it mailed offers to two equally large, randomly chosen groups of contractors. The group that was quoted the existing price of {{ price(0) }} ordered
      {{ sold(0) }} loads, while the group that was quoted a trial price of {{ price(1) }} ordered {{ sold(1) }}.

      For a move from the existing price to the trial price, what elasticity of demand does the experiment imply, {{ method() }}?
      {% elif level == 2 %}
      From an experiment in which contractors were quoted different prices, it has fitted the relationship {{ curve() }}. Here P is dollars per load and Q is average loads ordered per month.

      What point elasticity of demand does the fitted relationship imply at {{ point() }} a load?
      {% else %}
      As an experiment, it mailed offers to two equally large, randomly chosen groups of contractors. The group that was quoted {{ price(0) }} a load placed orders worth
      {{ revenue(0) }} in total, while the group that was quoted {{ price(1) }} placed orders worth {{ revenue(1) }}.

      What elasticity of demand between the two prices does the experiment imply, {{ method() }}?
      {% endif %}
  - number: 7
    domain: recreation
    role: golf club treasurer
    ranges: {price: [85, 150], volume: [550, 1100]}
    setup: |
      <Name> <is> preparing a note for the club's board on the green fee that visitors pay for a round.
      {% if level == 1 %}
      The board recently {{ moved('put the fee up', 'brought the fee down') }} from {{ price(0) }} to {{ price(1) }}. Visitors played {{ sold(0) }} rounds a week before the change and
      {{ sold(1) }} a week after it, other things being equal.

      What figure should the note give for visitors' price elasticity of demand, {{ method() }}?
      {% elif level == 2 %}
      Past seasons suggest that {{ curve() }}, when the fee is P dollars and visitors play an average of Q rounds a week. The fee for the coming season is {{ point() }}.

      What figure should the note give for visitors' point elasticity of demand at this fee?
      {% else %}
      At {{ price(0) }} a round, the fee brought in {{ revenue(0) }} a month. The board then changed it to {{ price(1) }}, and with other things equal it now brings in
      {{ revenue(1) }} a month. Tee times have never been scarce.

      What figure should the note give for visitors' price elasticity of demand, {{ method() }}?
      {% endif %}
  - number: 8
    domain: recreation
    ranges: {price: [90, 165], volume: [900, 2200]}
    setup: |
      An investor is looking into a company that runs daylong rafting trips and can add rafts whenever it needs them.
      {% if level == 1 %}
      The company sold {{ sold(0) }} tickets a week while a ticket cost {{ price(0) }}, and {{ sold(1) }} a week once it cost {{ price(1) }}.
      The investor reads this as a movement along an unchanged demand curve.

      Estimate the price elasticity of demand for the trips, {{ method() }}.
      {% elif level == 2 %}
      Its business plan describes the market by {{ curve() }}, for a ticket price of P dollars and average weekly sales of Q tickets. Tickets currently sell for {{ point() }}.

      Taking the plan at its word, determine the point price elasticity of demand today.
      {% else %}
      Its statements report ticket revenue of {{ revenue(0) }} for a season in which all tickets cost {{ price(0) }}, and {{ revenue(1) }} for the following season, when all cost
      {{ price(1) }}. The investor reads this as a movement along an unchanged demand curve.

      Estimate the price elasticity of demand for the trips, {{ method() }}.
      {% endif %}
  - number: 9
    pool: example
    domain: travel
    role: parking garage operator
    ranges: {price: [120, 240], volume: [150, 400]}
    setup: |
      <Name> <sells> monthly permits for a half-empty garage beside a railroad station.
      {% if level == 1 %}
      Repricing a permit from {{ price(0) }} to {{ price(1) }} took the number of permit holders from {{ sold(0) }} to {{ sold(1) }}.
      Commuting patterns in the area were otherwise stable, as were the charges at nearby lots.

      Compute the price elasticity of commuters' demand for permits, {{ method() }}.
      {% elif level == 2 %}
      A survey of commuters links the average number of permits sold, Q, to their price in dollars, P, through {{ curve() }}.

      Compute the point elasticity of commuters' demand if <name> <charges> {{ point() }} for a permit.
      {% else %}
      Repricing a permit from {{ price(0) }} to {{ price(1) }} took <his> monthly permit receipts from {{ revenue(0) }} to {{ revenue(1) }}.
      Commuting patterns in the area were otherwise stable, as were the charges at nearby lots.

      Compute the price elasticity of commuters' demand for permits, {{ method() }}.
      {% endif %}
  - number: 10
    pool: example
    domain: home_and_garden
    ranges: {price: [140, 260], volume: [400, 900]}
    setup: |
      A heating contractor advertises furnace tune-ups at a single price, and hires enough technicians to serve everyone who calls.
      {% if level == 1 %}
      Homeowners initially ordered {{ sold(0) }} tune-ups a month at {{ price(0) }}. A new price of {{ price(1) }} led them to order {{ sold(1) }}, with all else held constant.

      What was the elasticity of homeowners' demand for tune-ups, {{ method() }}?
      {% elif level == 2 %}
      Homeowners' demand follows {{ curve() }}, where Q counts the tune-ups ordered in an average month and P is what one costs in dollars.

      If a tune-up costs {{ point() }}, what is the point elasticity of this demand?
      {% else %}
      Homeowners initially spent {{ revenue(0) }} a year on its tune-ups, at {{ price(0) }} apiece. A new price of {{ price(1) }} led them to spend {{ revenue(1) }} a year, with all else held constant.

      What was the elasticity of homeowners' demand for tune-ups, {{ method() }}?
      {% endif %}
