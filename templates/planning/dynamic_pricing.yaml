# Each story states the rules in its own sentences. `states` are four, from the weakest demand to the strongest; a
# level with fewer leaves out those in the middle. `columns` head the states in each of the two tables.
macros:
  state(place): "{{ states[-1] if place == buyers|length - 1 else states[place] }}"
  opening: "{{ state(start) }}"
  span: "{{ days|word }}"

fragments:
  demand: |
    | {{ columns[0] }} |{% for price in prices %} At {{ price|money }} |{% endfor %}
    |{{ " --- |" * (prices|length + 1) }}
    {% for row in buyers %}
    | {{ state(loop.index0)|cap }} | {{ row|join(" | ") }} |
    {% endfor %}
  changes: |
    | {{ columns[1] }} |{% for row in moves %} {{ state(loop.index0)|cap }} {{ next }} |{% endfor %}
    |{{ " --- |" * (moves|length + 1) }}
    {% for row in moves %}
    | {{ state(loop.index0)|cap }} |{% for tenths in row %} {{ 10 * tenths }}% |{% endfor %}
    {% endfor %}

defaults:
  words: {next: tomorrow}

types:
  default:
    question: "{{ query }}"
    option: "{{ option|places(2)|money }}"
    explanation: |
      Work backward. At the end, each unit left is worth {{ salvage|money }}. In any earlier period, for each stock and
      state of demand, a price is worth its takings plus the expected value of entering the next period with what
      remains, and the best price gives the value of that position.

      With {{ stock }} to sell and the best choices afterward, the opening prices are worth:

      {% for value in openings %}
      - {{ prices[loop.index0]|money }}: {{ value|places(2)|money }}
      {% endfor %}

      So the best plan opens at {{ prices[openings.index(key)]|money }} and can be expected to bring in {{ answer }}.

stories:
  - number: 1
    domain: travel
    role: tour operator
    setup: |
      <Name> <has> {{ stock }} berths left on a river cruise, and bookings close after {{ span }} days. Any berth still
      empty then goes to a discount agency for {{ salvage|money }}. Each morning <name> <sees> how strong the day's
      interest is and <posts> one of the fares below. The table gives the number of people who then try to book, and all
      of them are accepted while berths last. Those who don't get one never return.

      {% include "demand" %}

      Interest shifts overnight, with probabilities that depend only on its current level:

      {% include "changes" %}

      On the first of these days, interest is {{ opening }}.
    ranges: {lowest_price: [300, 480, 20], price_gap: [50, 110, 10]}
    words:
      states: [weak, modest, healthy, strong]
      columns: [Interest, Interest today]
      query: If fares are set to maximize expected revenue, including the agency's payments, what is that revenue to the nearest cent?

  - number: 2
    domain: travel
    role: campsite manager
    setup: |
      For a festival weekend, <name> still <holds> {{ stock }} tent sites and <has> {{ span }} days to let them. The
      organizers will pay {{ salvage|money }} for every site that remains, to house their crew. Requests follow the
      weather forecast, which comes out before the day's rate is chosen, and the booking system allows only these rates:

      {% include "demand" %}

      These are requests per day. They are met in full until the sites run out, and nobody waits for a better rate. The
      forecast for the weekend is {{ opening }} as the first day begins, and from one day to the next it is revised as a
      Markov chain:

      {% include "changes" %}
    ranges: {lowest_price: [50, 80, 5], price_gap: [10, 20, 5]}
    words:
      states: [stormy, cloudy, fair, sunny]
      columns: [Forecast, Forecast issued today]
      next: in tomorrow's
      query: What is the most that all the sites can be expected to earn, the crew's included? Round to the nearest cent.

  - number: 3
    domain: retail
    role: boutique owner
    setup: |
      <Name> <is> closing <his> shop in {{ span }} days with {{ stock }} leather bags to clear, and a liquidator has
      promised {{ salvage|money }} apiece for whatever is unsold. Foot traffic for the day is evident at opening time, when
      the tags can be changed, up or down, to any of the amounts shown. Daily sales are then as follows, or the whole
      remaining stock if that is less:

      {% include "demand" %}

      Traffic is {{ opening }} on day one. Tomorrow's depends on today's alone, and not on anything that the shop does:

      {% include "changes" %}
    ranges: {lowest_price: [80, 140, 10], price_gap: [15, 35, 5]}
    words:
      states: [light, moderate, brisk, heavy]
      columns: [Traffic, Traffic today]
      query: To the nearest cent, how much do the bags bring in on average, from customers and the liquidator together, under the best pricing policy?

  - number: 4
    domain: retail
    role: tree seller
    setup: |
      <Name> <starts> the last {{ span }} trading days before Christmas with {{ stock }} large firs on the lot and no more
      deliveries to come. After that, a mulch company takes the rest at {{ salvage|money }} a tree. Every day one price goes
      on the sign, picked from the table once the morning has revealed how busy the town is. The entries are the trees
      that would sell that day if supplies allowed.

      {% include "demand" %}

      The town is {{ opening }} to begin with. Whatever happened earlier, each day leads to the next with these chances:

      {% include "changes" %}
    ranges: {lowest_price: [50, 75, 5], price_gap: [10, 20, 5]}
    words:
      states: [empty, quiet, lively, packed]
      columns: [Town, Town today]
      query: Find the highest achievable expected takings, mulch money included, to the nearest cent.

  - number: 5
    domain: entertainment
    role: promoter
    setup: |
      Box seats for <name's> concert are on sale for {{ span }} more days, and {{ stock }} are available. A sponsor has
      agreed to buy any that are left over for {{ salvage|money }} each. The ticket site reports the online buzz before
      each day's sales, and then accepts a single price from its fixed tiers. Fans order this many seats, up to the number
      available, and unfilled orders lapse:

      {% include "demand" %}

      Buzz starts out {{ opening }}. It has no memory beyond a day, and moves like this:

      {% include "changes" %}
    ranges: {lowest_price: [90, 150, 10], price_gap: [20, 40, 5]}
    words:
      states: [faint, mild, loud, intense]
      columns: [Buzz, Buzz today]
      query: Counting what the sponsor pays, what are the expected receipts from optimal pricing, to the nearest cent?

  - number: 6
    domain: entertainment
    role: radio sales director
    setup: |
      <Name> <sells> the {{ stock }} advertising spots in a station's New Year broadcast over {{ span }} weeks. The national
      network fills unsold spots and pays {{ salvage|money }} per spot. On Mondays <name> <learns> the mood among local
      advertisers and <quotes> a rate from the rate card for that week. Advertisers take the number of spots listed, as far
      as there are any, and don't time their purchases.

      {% include "demand" %}

      In week one the mood is {{ opening }}. Each later week's mood depends only on that of the week before:

      {% include "changes" %}
    ranges: {lowest_price: [150, 260, 10], price_gap: [30, 70, 10]}
    words:
      states: [gloomy, cautious, hopeful, upbeat]
      columns: [Mood, Mood this week]
      next: next week
      query: Without discounting, what expected total does the best pricing policy collect for the broadcast? Answer to the nearest cent.

  - number: 7
    domain: agriculture
    role: farmer
    setup: |
      <Name's> barn holds {{ stock }} tons of spare hay and must be emptied in {{ span }} weeks, when a feed mill will haul
      off the remainder at {{ salvage|money }} a ton. Until then local stables buy according to the state of their pastures.
      Knowing that state, <name> <advertises> one of these prices per ton for the week, and <delivers> the tons shown or as
      many as the barn still has:

      {% include "demand" %}

      Pastures are {{ opening }} in the first week, and their condition follows a Markov process:

      {% include "changes" %}
    ranges: {lowest_price: [120, 180, 10], price_gap: [20, 45, 5]}
    words:
      states: [lush, fair, sparse, bare]
      columns: [Pastures, Pastures this week]
      next: next week
      query: Ignoring interest and storage costs, what is the maximum expected income from all of the hay, to the nearest cent?

  - number: 8
    domain: agriculture
    role: nursery owner
    setup: |
      The planting season has {{ span }} days to run, and <name> <has> {{ stock }} potted apple trees. The parks department
      pays {{ salvage|money }} for each one that outlasts the season. A day's customers depend on the weather, which is known
      by the time the price is chalked up, and on which of the usual prices it is. Each customer takes one tree if any is left.

      {% include "demand" %}

      Today, the first selling day, is {{ opening }}. Only the latest day's weather helps to predict the next:

      {% include "changes" %}
    ranges: {lowest_price: [35, 55, 5], price_gap: [6, 14]}
    words:
      states: [wet, chilly, mild, warm]
      columns: [Weather, Weather today]
      query: With prices chosen as well as possible, what is the expectation of all the money received for the trees, to the nearest cent?

  - number: 9
    pool: example
    domain: transport
    role: freight agent
    setup: |
      <Name> <has> room for {{ stock }} pallets on a ship that loads after {{ span }} days of booking. A consolidator stands
      ready to use leftover room at {{ salvage|money }} per pallet. Having checked the freight market, <name> <names> one
      tariff a day out of those in the table, which lists the pallets then tendered. Whatever fits is booked, and the rest
      goes elsewhere.

      {% include "demand" %}

      The market opens {{ opening }}, and its daily transitions are governed solely by where it stands:

      {% include "changes" %}
    ranges: {lowest_price: [140, 240, 10], price_gap: [30, 60, 10]}
    words:
      states: [slack, soft, firm, tight]
      columns: [Market, Market today]
      query: What is the entire space worth in expectation to a revenue maximizer, to the nearest cent?

  - number: 10
    pool: example
    domain: education
    role: course organizer
    setup: |
      Enrollment for <name's> summer coding course lasts {{ span }} weeks, with {{ stock }} places to fill. The city buys
      each vacant place afterward for {{ salvage|money }}. At the start of a week the level of inquiries is observed and a
      fee is announced, which may be higher or lower than before. This many students sign up, subject to space:

      {% include "demand" %}

      Inquiries are {{ opening }} initially. The odds for any later week are fixed by the week just before it:

      {% include "changes" %}
    ranges: {lowest_price: [200, 320, 20], price_gap: [40, 90, 10]}
    words:
      states: [rare, occasional, regular, frequent]
      columns: [Inquiries, Inquiries this week]
      next: next week
      query: Using only the listed fees, how large can expected income from students and the city be made, to the nearest cent?
