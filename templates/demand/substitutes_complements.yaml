# Each pair of `goods` is of like price and could be substitutes or complements. Either can be the one demanded.
# `units` names one of each, for quoting its price.
# `sales` is a market's quantity, and `bought` is one buyer's, at level 3.
include: [../micro/_numbers.yaml]
macros:
  good: "{{ goods[demanded] }}"
  other: "{{ goods[1 - demanded] }}"
  unit: "{{ units[demanded] }}"
  other_unit: "{{ units[1 - demanded] }}"
  records(period, names, counted): |
    | {{ period }} | Price of {{ unit }} | Price of {{ other_unit }} | {{ good|cap }} {{ counted }} |
    | --- | --- | --- | --- |
    {% for name in names %}
    | {{ name }} | {{ evidence.own[loop.index0]|money }} | {{ evidence.other[loop.index0]|money }} | {{ evidence.sold[loop.index0] }} |
    {% endfor %}
  function(): "{{ evidence.formula() }}"
  p(): "{{ evidence.prices[0]|money }}"
  r(): "{{ evidence.prices[1]|money }}"
  total(): "{{ evidence.total|money }}"
  price(when): "{{ evidence.repriced[when]|money }}"
  bought(when): "{{ evidence.bought[when] }}"
  moved(up, down): "{{ up if evidence.repriced[1] > evidence.repriced[0] else down }}"
  change(value): "{{ roughly(100 * value) }}%"

types:
  default:
    question: Round to three decimal places.
    option: "{{ option|places(3) }}"
    explanation: |
      {% if level == 1 %}
      The price of {{ good }} is the same only in rows {{ evidence.telling[0] + 1 }} and {{ evidence.telling[1] + 1 }}, so these isolate the cross effect.
      Between them, sales go from {{ sold[0] }} to {{ sold[1] }}, a change of {{ change(changes[0]) }} of their average. The price of {{ other }} goes from
      {{ prices[0]|money }} to {{ prices[1]|money }}, a change of {{ change(changes[1]) }} of its average.
      The first percentage divided by the second rounds to {{ answer }}.
      {% elif level == 2 %}
      At these prices, Q = {{ evidence.quantity }}. Its derivative with respect to r, the price of {{ other }}, is
      {{ evidence.terms[2] }} {{ evidence.terms[3]|number|signed }} × {{ evidence.prices[0] }} = {{ evidence.slope }}.
      The elasticity is {{ evidence.slope }} × {{ evidence.prices[1] }}/{{ evidence.quantity }}, or {{ answer }} to three places.
      {% else %}
      Spending on {{ other }} is {{ evidence.spent[0]|money }} before and {{ evidence.spent[1]|money }} after, which leaves {{ evidence.left[0]|money }} and
      {{ evidence.left[1]|money }} for {{ good }}. The price of {{ good }} is constant, so the quantity changes by the same percentage as this spending, {{ change(changes[0]) }}.
      Dividing by the change of {{ change(changes[1]) }} in the price of {{ other }} gives {{ answer }} to three places.
      {% endif %}
      {% if key %}
      So {{ good }} are gross {{ 'substitutes for' if key > 0 else 'complements to' }} {{ other }}.
      {% else %}
      So {{ good }} are neither gross substitutes for {{ other }} nor gross complements to them here.
      {% endif %}

stories:
  - number: 1
    domain: food
    role: chef
    words: {goods: [bowls of soup, salads], units: [a bowl of soup, a salad]}
    ranges: {price: [4, 7, 0.25], sales: [900, 2200], bought: [50, 110]}
    setup: |
      <Name> <runs> a lunch restaurant and <wants> to know whether its soups and salads are substitutes or complements.
      {% if level == 1 %}
      The restaurant tried different prices for the two dishes in three weeks that were otherwise alike. The table shows the results.

      {{ records('Week', ['First', 'Second', 'Third'], 'sold') }}

      Using the midpoint method, what is the cross-price elasticity of demand for {{ good }}?
      {% elif level == 2 %}
      The number of {{ good }} sold per week is estimated to be {{ function() }} when {{ unit }} costs p dollars and {{ other_unit }} costs r dollars.
      The menu now lists {{ unit }} at {{ p() }} and {{ other_unit }} at {{ r() }}.

      At the menu prices, what is the point cross-price elasticity of demand for {{ good }}?
      {% else %}
      One regular customer has a fixed budget of {{ total() }} a year for these two dishes and spends all of it. When the price of {{ other_unit }} {{ moved('rose', 'fell') }} from {{ price(0) }} to {{ price(1) }}, the customer ordered
      {{ bought(1) }} {{ other }} a year instead of {{ bought(0) }}. The customer's tastes did not change, and neither did the price of {{ unit }}.

      What is this customer's cross-price elasticity of demand for {{ good }}? Measure percentage changes from the initial values.
      {% endif %}
  - number: 2
    domain: food
    words: {goods: [avocados, mangoes], units: [an avocado, a mango]}
    ranges: {price: [1.2, 2.4, 0.05], sales: [1500, 4000], bought: [80, 170]}
    setup: |
      A supermarket chain sells avocados and mangoes by the piece.
      {% if level < 3 %}
      Some shoppers choose between the two fruits, while others use them together in salsa.
      {% endif %}
      {% if level == 1 %}
      For one month, the chain tested different prices in three stores whose shoppers are alike in number, income and tastes. All other prices were the same in the three stores.

      {{ records('Store', ['Eastside', 'Downtown', 'Westside'], 'sold') }}

      Calculate the elasticity of demand for {{ good }} with respect to the price of {{ other }}, using the midpoint formula.
      {% elif level == 2 %}
      With shoppers' incomes and all other prices held fixed, a typical store's monthly demand for {{ good }} is {{ function() }} when {{ good }} cost p dollars each and {{ other }} cost r dollars each.

      Calculate the point cross-price elasticity of demand for {{ good }} when {{ unit }} costs {{ p() }} and {{ other_unit }} costs {{ r() }}.
      {% else %}
      One family budgets {{ total() }} a year for the two fruits together and always spends the full amount. The family bought {{ bought(0) }} {{ other }} a year at the old price of {{ price(0) }}
      and buys {{ bought(1) }} at the new price of {{ price(1) }}. The price of {{ good }} is unchanged, as is everything else that affects demand.

      Calculate the elasticity of the family's demand for {{ good }} with respect to the price of {{ other }}. Use the old values as the base for percentage changes.
      {% endif %}
  - number: 3
    domain: transport
    role: transit planner
    words: {goods: [tram rides, bike rentals], units: [a tram ride, a bike rental]}
    ranges: {price: [2, 3.6, 0.1], sales: [4000, 9000], bought: [120, 260]}
    setup: |
      <Name> <oversees> a city's only tram line and its large fleet of rental bikes. A bike can replace a tram ride, but it can also get a rider to the tram stop.
      {% if level == 1 %}
      The table gives daily averages for three years in which nothing that affects demand changed except the prices of the two services.

      {{ records('Period', ['Two years ago', 'Last year', 'This year'], 'per day') }}

      By the midpoint method, what is the elasticity of demand for {{ good }} with respect to the price of {{ other }}?
      {% elif level == 2 %}
      The city's ridership model gives the daily number of {{ good }} as {{ function() }}. Here p is the dollar price of {{ unit }}, currently {{ p() }}, and r is the dollar price of {{ other_unit }}, currently {{ r() }}.

      Find the point cross-price elasticity of demand for {{ good }} at current prices.
      {% else %}
      In the city's ridership model, a typical commuter spends a fixed total of {{ total() }} a year on tram rides and bike rentals. When only the price of {{ other_unit }} {{ moved('rises', 'falls') }}, from {{ price(0) }} to
      {{ price(1) }}, the commuter pays for {{ bought(1) }} {{ other }} a year instead of {{ bought(0) }}.

      Find the commuter's cross-price elasticity of demand for {{ good }}. Measure both percentage changes from the starting levels.
      {% endif %}
  - number: 4
    domain: transport
    words: {goods: [ferry tickets, train tickets], units: [a ferry ticket, a train ticket]}
    ranges: {price: [5, 9, 0.25], sales: [2500, 6000], bought: [70, 150]}
    setup: |
      A harbor town is served by a ferry and a local train. Some trips can be made on either, while others require both.
      {% if level == 1 %}
      The town council has recorded average monthly sales under three fare schedules. Nothing else that affects travel changed.

      {{ records('Fare schedule', ['Original', 'Interim', 'Current'], 'sold') }}

      What cross-price elasticity of demand for {{ good }} do these figures imply? Use the midpoint method.
      {% elif level == 2 %}
      A report to the town council estimates monthly demand for {{ good }} as {{ function() }} when {{ unit }} costs p dollars and {{ other_unit }} costs r dollars.
      The council has approved a price of {{ p() }} for {{ unit }} and {{ r() }} for {{ other_unit }}.

      At the approved prices, what point cross-price elasticity of demand for {{ good }} does the report imply?
      {% else %}
      A resident sets aside {{ total() }} a year for ferry and train tickets and always spends exactly that amount. After the price of {{ other_unit }} went from {{ price(0) }} to {{ price(1) }}, the resident bought
      {{ bought(1) }} {{ other }} a year instead of {{ bought(0) }}. All other prices and the resident's preferences were unchanged.

      What is the resident's cross-price elasticity of demand for {{ good }}? Express each change as a percentage of the earlier value.
      {% endif %}
  - number: 5
    domain: recreation
    role: recreation director
    words: {goods: [pool passes, sauna passes], units: [a pool pass, a sauna pass]}
    ranges: {price: [6, 11, 0.25], sales: [1800, 4200], bought: [45, 100]}
    setup: |
      <Name> <manages> a sports center that sells separate single-visit passes for its pool and its sauna. Neither facility is ever full.
      {% if level == 1 %}
      The table shows what the center charged for each kind of pass, and how many {{ good }} it sold, in three four-week periods. No other influence on attendance varied.

      {{ records('Period', ['First', 'Second', 'Third'], 'sold') }}

      What is the cross-price elasticity of demand for {{ good }}? Use the midpoint formula.
      {% elif level == 2 %}
      If the center charges p dollars for {{ unit }} and r dollars for {{ other_unit }}, the expected number of {{ good }} sold in a month is {{ function() }}. At present, {{ unit }} costs {{ p() }} and {{ other_unit }} costs {{ r() }}.

      What is the point cross-price elasticity of demand for {{ good }} at these prices?
      {% else %}
      One customer gets a yearly wellness allowance of {{ total() }} from an employer, spends all of it on these passes, and buys none out of pocket. The customer bought {{ bought(0) }} {{ other }} at {{ price(0) }} each in one year,
      and {{ bought(1) }} at {{ price(1) }} each the next year. Apart from the price of {{ other }}, nothing that affects demand changed.

      What is the customer's cross-price elasticity of demand for {{ good }}? Take the first year as the base for percentage changes.
      {% endif %}
  - number: 6
    domain: recreation
    words: {goods: [games of bowling, games of mini golf], units: [a game of bowling, a game of mini golf]}
    ranges: {price: [5, 9, 0.25], sales: [1500, 3600], bought: [60, 140]}
    setup: |
      An entertainment center offers bowling and mini golf, and charges each player by the game.
      {% if level == 1 %}
      It has tried three price lists, each for four weeks and under the same conditions.

      {{ records('Price list', ['First', 'Second', 'Third'], 'played') }}

      Using the midpoint method, estimate the cross-price elasticity of demand for {{ good }}.
      {% elif level == 2 %}
      An analyst has estimated the center's monthly demand for {{ good }} as {{ function() }}. In this equation, p is the price of {{ unit }} and r is the price of {{ other_unit }}, in dollars.
      The center now charges {{ p() }} for {{ unit }} and {{ r() }} for {{ other_unit }}.

      What is the point cross-price elasticity of demand for {{ good }} at the current prices?
      {% else %}
      A youth club spends a fixed annual budget of {{ total() }} at the center, all of it on these two activities. When the price of {{ other_unit }} changed from {{ price(0) }} to {{ price(1) }},
      the club responded by booking {{ bought(1) }} {{ other }} a year rather than {{ bought(0) }}. No other price changed.

      What is the club's cross-price elasticity of demand for {{ good }}? Compute percentage changes from the original figures.
      {% endif %}
  - number: 7
    domain: media
    role: entrepreneur
    words: {goods: [movies, albums], units: [a movie, an album]}
    ranges: {price: [8, 15, 0.5], sales: [2500, 7000], bought: [30, 70]}
    setup: |
      <Name> <runs> an online store that sells movies and music albums as downloads. It charges one price for every movie and one price for every album.
      {% if level < 3 %}
      Some customers choose between a movie and an album, while others like to buy a movie along with its soundtrack.
      {% endif %}
      {% if level == 1 %}
      In a pricing test, the store split its visitors at random into three groups of equal size and showed each group a different pair of prices.

      {{ records('Group', ['Red', 'Green', 'Blue'], 'sold') }}

      Work out the cross-price elasticity of demand for {{ good }} by the midpoint method.
      {% elif level == 2 %}
      Pricing tests show that, at given customer incomes, monthly demand for {{ good }} is {{ function() }}, where p is the price of {{ unit }} in dollars and r is the price of {{ other_unit }} in dollars.

      Work out the point cross-price elasticity of demand for {{ good }} if <name> <sells> {{ good }} for {{ p() }} each and {{ other }} for {{ r() }} each.
      {% else %}
      One collector gets a gift card worth {{ total() }} every year and spends exactly that amount on the store's movies and albums. When <name> {{ moved('raised', 'cut') }} the price of {{ other }} from {{ price(0) }} to {{ price(1) }} and left the price of {{ good }} unchanged,
      the collector responded by buying {{ bought(1) }} {{ other }} a year instead of {{ bought(0) }}.

      Work out the collector's cross-price elasticity of demand for {{ good }}, taking each change as a percentage of the original level.
      {% endif %}
  - number: 8
    domain: media
    words: {goods: [comics, magazines], units: [a comic, a magazine]}
    ranges: {price: [4, 7, 0.25], sales: [1200, 3000], bought: [50, 120]}
    setup: |
      A newsstand chain sells all its comics at one price and all its magazines at one price.
      {% if level < 3 %}
      Cheap {{ other }} may take sales away from {{ good }}, or may attract customers who buy both.
      {% endif %}
      {% if level == 1 %}
      The chain's records give average weekly sales for three quarters, during which readers' incomes and interests were stable and no other prices changed.

      {{ records('Quarter', ['First', 'Second', 'Third'], 'sold') }}

      Determine the cross-price elasticity of demand for {{ good }}, using the midpoint formula.
      {% elif level == 2 %}
      The weekly demand for the chain's {{ good }} is {{ function() }}, where p and r are the dollar prices of {{ unit }} and {{ other_unit }}, respectively.
      Today {{ unit }} costs {{ p() }} and {{ other_unit }} costs {{ r() }}.

      Determine the point cross-price elasticity of demand for {{ good }} at today's prices.
      {% else %}
      A school library spends its entire periodicals budget, fixed at {{ total() }} a year, on comics and magazines from the chain. When the price of {{ other }} {{ moved('rose', 'fell') }} from {{ price(0) }} to
      {{ price(1) }}, the library {{ moved('reduced', 'increased') }} its annual order of {{ other }} from {{ bought(0) }} to {{ bought(1) }} copies. Readers' interests and the price of {{ good }} stayed the same.

      Determine the library's cross-price elasticity of demand for {{ good }}. Base the percentage changes on the previous levels.
      {% endif %}
  - number: 9
    pool: example
    domain: food
    role: baker
    words: {goods: [lattes, pastries], units: [a latte, a pastry]}
    ranges: {price: [3.5, 5.5, 0.1], sales: [900, 2000], bought: [60, 130]}
    setup: |
      <Name> <owns> a café and <is> unsure whether cheaper {{ other }} would help or hurt sales of {{ good }}.
      {% if level == 1 %}
      The café's records cover three four-week periods that differed only in the prices of these two items.

      {{ records('Period', ['First', 'Second', 'Third'], 'sold') }}

      Compute the cross-price elasticity of demand for {{ good }}, using the midpoint method.
      {% elif level == 2 %}
      The number of {{ good }} that the café sells in a typical month is {{ function() }}, given a price of p dollars for {{ unit }} and r dollars for {{ other_unit }}.
      The chalkboard lists {{ unit }} at {{ p() }} and {{ other_unit }} at {{ r() }}.

      Compute the point cross-price elasticity of demand for {{ good }} at the chalkboard prices.
      {% else %}
      A loyal customer budgets {{ total() }} a year for these two items and uses the whole budget. With the price of {{ good }} held constant, the customer would buy {{ bought(0) }} {{ other }} a year at
      {{ price(0) }} apiece, but {{ bought(1) }} at {{ price(1) }} apiece.

      Compute this customer's cross-price elasticity of demand for {{ good }}, treating the first situation as the base for both percentage changes.
      {% endif %}
  - number: 10
    pool: example
    domain: recreation
    words: {goods: [zoo tickets, aquarium tickets], units: [a zoo ticket, an aquarium ticket]}
    ranges: {price: [12, 22, 0.5], sales: [5000, 12000], bought: [80, 180]}
    setup: |
      A zoo and an aquarium stand side by side, so they may compete for visitors or attract visitors to each other.
      {% if level == 1 %}
      The local tourist office has recorded monthly ticket sales under three sets of prices, with all else equal.

      {{ records('Set of prices', ['First', 'Second', 'Third'], 'sold') }}

      By the midpoint formula, what is the cross-price elasticity of demand for {{ good }}?
      {% elif level == 2 %}
      The local tourist office predicts monthly purchases of {{ good }} with the equation {{ function() }}, where {{ unit }} costs p dollars and {{ other_unit }} costs r dollars.

      If the prices are {{ p() }} for {{ unit }} and {{ r() }} for {{ other_unit }}, what is the point cross-price elasticity of demand for {{ good }}?
      {% else %}
      A day camp spends its whole outings fund of {{ total() }} on tickets to these two attractions every summer. It used to buy {{ bought(0) }} {{ other }} at {{ price(0) }} each.
      The price of {{ other_unit }} is now {{ price(1) }}, and the camp buys {{ bought(1) }} of these tickets. Nothing else that affects its choice has changed.

      What is the camp's cross-price elasticity of demand for {{ good }}? Measure percentage changes from the former values.
      {% endif %}
