# The second of `goods` is the unit of account, and the transfer is paid in it to the first of `who`.
include: [../micro/_numbers.yaml]
macros:
  lot(good, size): "{{ size|count(unit) }} of {{ goods[good] }}"
  both(pair): "{{ lot(0, pair[0]) }} and {{ lot(1, pair[1]) }}"
  has(party): "{{ both(economy.rest(owned) if party else owned) }}"
  u(party): "{{ economy.tastes(party).formula(letters) }}"
  spends(party): "{{ economy.shares[party]|percent }}"
  aim: "{% if goal == 'amount' %}{{ lot(0, target) }}{% else %}{{ target }}%{% endif %}"
  rate: "{{ unit }}s of {{ goods[1] }} per {{ unit }} of {{ goods[0] }}"

types:
  default:
    question: "{% if level > 1 %}A transfer from {{ who[0] }} counts as negative. Round to one decimal place.{% else %}Round to two decimal places.{% endif %}"
    option: "{{ option|places(decimals) }}"
    explanation: |
      The totals are {{ both(economy.totals) }}. Let p be the price in {{ rate }}.
      {% if level < 3 %}
      At the target, both marginal rates of substitution equal p. So {{ who[0] }} has ({{ 1 - economy.shares[0] }}/{{ economy.shares[0] }}) × {{ target }}p {{ unit }}s of {{ goods[1] }},
      and {{ who[1] }} has ({{ 1 - economy.shares[1] }}/{{ economy.shares[1] }}) × {{ economy.totals[0] - target }}p. These add up to {{ economy.totals[1] }}, so
      {% else %}
      {% set part = (economy.shares[0] * target + economy.shares[1] * (100 - target)) / 100 %}
      When the goal is met, the share of all spending that goes to {{ goods[0] }} is {{ target }}% × {{ economy.shares[0] }} + {{ 100 - target }}% × {{ economy.shares[1] }} = {{ part }}.
      The market clears if {{ economy.totals[0] }}p = {{ part }} × ({{ economy.totals[0] }}p + {{ economy.totals[1] }}), so
      {% endif %}
      {% if level == 1 %}
      p rounds to {{ answer }}.
      {% else %}
      p is {{ roughly(price) }}. At that price, {{ who[0] }} needs wealth of {{ roughly(needed) }} {{ unit }}s of {{ goods[1] }}, and its endowment is worth {{ roughly(endowed) }}.
      The transfer is the difference, which rounds to {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: development
    role: governor
    words: {who: [the upland village, the lowland village], goods: [rice, corn], unit: ton, letters: [x, y]}
    ranges: {amount: [30, 150, 5]}
    setup: |
      <Name> <is> responsible for two villages that trade only with each other and take prices as given. The upland village has harvested {{ has(0) }}, and the lowland village has harvested {{ has(1) }}.
      {% if level < 3 %}
      Utility is {{ u(0) }} in the upland village and {{ u(1) }} in the lowland village, where x and y are the tons of rice and corn that a village consumes.
      <Name> <wants> the Pareto efficient allocation in which the upland village consumes {{ aim }}.
      {% else %}
      At any prices, the upland village spends {{ spends(0) }} of its wealth on rice, and the lowland village spends {{ spends(1) }}. Each spends the rest on corn.
      <Name> <wants> the upland village's consumption to be worth {{ aim }} of the combined harvest, at the final equilibrium prices.
      {% endif %}
      The only policy available is a lump-sum transfer of corn between the villages before trade.

      {% if level == 1 %}
      After the required transfer, what is the equilibrium price of rice, in {{ rate }}?
      {% else %}
      What net transfer to the upland village, in tons of corn, achieves this goal?
      {% endif %}
  - number: 2
    domain: development
    words: {who: [the north camp, the south camp], goods: [beans, flour], unit: ton, letters: [b, f]}
    ranges: {amount: [24, 110, 2]}
    setup: |
      A relief agency has delivered {{ has(0) }} to its north camp, and {{ has(1) }} to its south camp. The camps will barter as price takers until both markets clear.
      {% if level < 3 %}
      With b tons of beans and f tons of flour, the north camp's utility is {{ u(0) }} and the south camp's is {{ u(1) }}.
      After a new census, the agency aims for the Pareto efficient allocation that leaves the north camp with {{ aim }}.
      {% else %}
      Each camp spends a fixed share of its budget on each of the two foods. The budget share of beans is {{ spends(0) }} in the north and {{ spends(1) }} in the south.
      After a new census, the agency decides that the north camp should have {{ aim }} of the camps' combined wealth, measured at the prices that clear the markets under its policy.
      {% endif %}
      The agency will move flour from one camp to the other before the bartering starts.

      {% if level == 1 %}
      For how many tons of flour will a ton of beans trade if the agency succeeds?
      {% else %}
      What net transfer of flour to the north camp, in tons, is required?
      {% endif %}
  - number: 3
    domain: education
    role: provost
    words: {who: [the biology department, the chemistry department], goods: [microscope time, spectrometer time], unit: hour, letters: [m, s]}
    ranges: {amount: [100, 500, 10]}
    setup: |
      <Name> <runs> a university's internal market for instrument time, in which the biology and chemistry departments take the market-clearing prices as given. Biology is entitled to {{ has(0) }}. Chemistry is entitled to {{ has(1) }}.
      {% if level < 3 %}
      Biology's utility function is {{ u(0) }} and chemistry's is {{ u(1) }}, where m and s are a department's microscope hours and spectrometer hours.
      <Name> <has> chosen the point on the contract curve at which biology uses {{ aim }},
      {% else %}
      Whatever the prices, biology spends {{ spends(0) }} of the value of its entitlement on microscope time, and chemistry spends {{ spends(1) }}. The remainder goes to spectrometer time.
      <Name> <has> promised biology {{ aim }} of the value of all instrument time at the new equilibrium prices,
      {% endif %}
      and will bring this about by reassigning spectrometer hours before the market opens.

      {% if level == 1 %}
      What relative price supports the chosen allocation, in {{ rate }}?
      {% else %}
      What net transfer of spectrometer hours to biology is needed?
      {% endif %}
  - number: 4
    domain: education
    words: {who: [the middle school, the high school], goods: [pool time, gym time], unit: hour, letters: [w, g]}
    ranges: {amount: [60, 300, 10]}
    setup: |
      A middle school and a high school share a sports center and swap hours, with both acting as price takers. The middle school starts the year with {{ has(0) }}, while the high school starts with {{ has(1) }}.
      {% if level < 3 %}
      The middle school's utility is {{ u(0) }} and the high school's is {{ u(1) }}, where w is a school's hours in the pool and g is its hours in the gym.
      The school board favors the Pareto optimum that gives the middle school {{ aim }}.
      {% else %}
      Each school's budget is the market value of its hours. The middle school always spends {{ spends(0) }} of its budget on pool time, and the high school always spends {{ spends(1) }}. The rest buys gym time.
      The school board's goal is for the middle school to end up with {{ aim }} of the total value of all hours, at the resulting equilibrium prices.
      {% endif %}
      Rather than dictate a timetable, the board will shift some gym hours between the schools and then let them trade.

      {% if level == 1 %}
      At what price, in {{ rate }}, is the board's favored outcome an equilibrium?
      {% else %}
      What net lump-sum transfer of gym hours to the middle school achieves the board's goal?
      {% endif %}
  - number: 5
    domain: trade
    role: treaty negotiator
    words: {who: [the eastern island, the western island], goods: [fish, coconut oil], unit: ton, letters: [f, k]}
    ranges: {amount: [80, 400, 10]}
    setup: |
      <Name> <is> drafting an agreement between two islands that trade competitively with each other and have no other partners. Each year the eastern island produces {{ has(0) }}, and the western island produces {{ has(1) }}.
      {% if level < 3 %}
      Preferences are represented by {{ u(0) }} in the east and {{ u(1) }} in the west, where f and k are an island's yearly consumption of fish and coconut oil, in tons.
      The agreement must yield a Pareto efficient outcome in which the east consumes {{ aim }} a year.
      {% else %}
      Easterners spend a constant {{ spends(0) }} of their income on fish, and westerners a constant {{ spends(1) }}. All other income is spent on coconut oil.
      The agreement must leave the east with {{ aim }} of the islands' joint income, valued at the prices that prevail once it takes effect.
      {% endif %}
      The only instrument is a fixed yearly payment of coconut oil from one island to the other.

      {% if level == 1 %}
      What will fish cost under the agreement, in {{ rate }}?
      {% else %}
      What net yearly payment to the eastern island, in tons of coconut oil, should <name> propose?
      {% endif %}
  - number: 6
    domain: trade
    words: {who: [the coastal province, the inland province], goods: [wheat, barley], unit: ton, letters: [w, b]}
    ranges: {amount: [200, 900, 20]}
    setup: |
      A tiny country with no foreign trade has two provinces and two crops. The coastal province is endowed with {{ has(0) }}, and the inland province with {{ has(1) }}. Grain markets are perfectly competitive.
      {% if level < 3 %}
      The utility function is {{ u(0) }} on the coast and {{ u(1) }} inland, where w and b are the tons of wheat and barley consumed in the province.
      Among the Pareto efficient allocations, parliament selects the one in which the coast consumes {{ aim }}.
      {% else %}
      Wheat's share of expenditure is {{ spends(0) }} on the coast and {{ spends(1) }} inland, regardless of prices and incomes, and nothing is saved.
      Parliament wants the coast to account for {{ aim }} of national consumption by value, once prices have adjusted to its policy.
      {% endif %}
      To achieve this, parliament levies a lump-sum tax in barley on one province and hands the proceeds to the other.

      {% if level == 1 %}
      Taking a ton of barley as the numeraire, find the equilibrium price of a ton of wheat under this policy.
      {% else %}
      Find the required net transfer to the coast, in tons of barley.
      {% endif %}
  - number: 7
    domain: households
    role: mediator
    words: {who: [the older couple, the younger couple], goods: [sailing time, motorboat time], unit: hour, letters: [s, m]}
    ranges: {amount: [30, 130, 5]}
    setup: |
      <Name> <is> settling a dispute between two couples who jointly own a sailboat and a motorboat. As things stand, the older couple has {{ has(0) }} each summer, and the younger couple has {{ has(1) }}.
      {% if level < 3 %}
      The older couple's utility is {{ u(0) }}, and the younger couple's is {{ u(1) }}, where s and m are a couple's sailing hours and motorboat hours.
      Both couples have agreed on the Pareto efficient schedule that includes {{ aim }} for the older couple.
      {% else %}
      When hours can be traded, the older couple always spends {{ spends(0) }} of the value of its hours on sailing, and the younger couple {{ spends(1) }}. Both spend what is left on motorboat time.
      The couples have agreed that the older couple should have {{ aim }} of all boat time by value, at the prices at which hours are finally traded.
      {% endif %}
      <Name> will first transfer motorboat hours from one couple to the other. The couples will then trade as price takers until an equilibrium is reached.

      {% if level == 1 %}
      If the agreed schedule is to result, how many motorboat hours must one sailing hour cost?
      {% else %}
      What net transfer of motorboat hours to the older couple carries out the agreement?
      {% endif %}
  - number: 8
    domain: households
    words: {who: [the first household, the second household], goods: [apples, pears], unit: pound, letters: [x, y]}
    ranges: {amount: [40, 200, 5]}
    setup: |
      Two households pick fruit in a cooperative orchard and then trade with each other, taking the equilibrium price as given. The first has picked {{ has(0) }}, and the second has picked {{ has(1) }}.
      {% if level < 3 %}
      The first household has the utility function {{ u(0) }} and the second has {{ u(1) }}, where x and y are the pounds of apples and pears that a household takes home.
      The cooperative wants a Pareto efficient outcome in which the first household takes home {{ aim }}.
      {% else %}
      No matter the price, apples make up {{ spends(0) }} of the value of what the first household takes home, and {{ spends(1) }} of the value of what the second takes home.
      The cooperative's rules entitle the first household to exactly {{ aim }} of the fruit by value, at the price actually used in trading.
      {% endif %}
      To bring this about, one household must give pears to the other before they trade.

      {% if level == 1 %}
      What is the resulting price of apples, in {{ rate }}?
      {% else %}
      What is the required net transfer to the first household, in pounds of pears?
      {% endif %}
  - number: 9
    pool: example
    domain: education
    role: theater owner
    words: {who: [the dance company, the opera company], goods: [stage time, studio time], unit: hour, letters: [x, y]}
    ranges: {amount: [60, 260, 10]}
    setup: |
      <Name> <hosts> a dance company and an opera company, which buy and sell rehearsal hours between themselves as price takers. The dance company's allotment is {{ has(0) }}. The opera company's allotment is {{ has(1) }}.
      {% if level < 3 %}
      From x stage hours and y studio hours, the dance company gets utility {{ u(0) }} and the opera company gets {{ u(1) }}.
      <Name> would like a Pareto efficient result with {{ aim }} going to the dance company,
      {% else %}
      The dance company always devotes {{ spends(0) }} of the value of its allotment to stage time, whereas the opera company devotes {{ spends(1) }}. The balance pays for studio time.
      <Name> would like the dance company to hold {{ aim }} of the allotments' combined value in the new equilibrium,
      {% endif %}
      and can redistribute studio hours ahead of trading.

      {% if level == 1 %}
      Compute the equilibrium price that supports this result, in {{ rate }}.
      {% else %}
      Compute the net number of studio hours to transfer to the dance company.
      {% endif %}
  - number: 10
    pool: example
    domain: development
    words: {who: [the forest clan, the plains clan], goods: [yams, millet], unit: ton, letters: [y, m]}
    ranges: {amount: [24, 96, 2]}
    setup: |
      A forest clan brings {{ has(0) }} to an annual fair, and a plains clan brings {{ has(1) }}. Nobody else attends, and both clans take the market-clearing prices as given.
      {% if level < 3 %}
      The forest clan's utility is {{ u(0) }} and the plains clan's is {{ u(1) }}, where y and m are the tons of yams and millet that a clan carries away.
      A council of elders seeks the Pareto efficient division under which the forest clan carries away {{ aim }}.
      {% else %}
      The forest clan invariably spends {{ spends(0) }} of its wealth on yams, and the plains clan {{ spends(1) }}. What is left buys millet.
      A council of elders seeks a division under which the forest clan holds {{ aim }} of all wealth, valued at the fair's equilibrium prices.
      {% endif %}
      The council can order a transfer of millet from either clan to the other before the fair begins.

      {% if level == 1 %}
      What price ratio supports that division, in {{ rate }}?
      {% else %}
      What net transfer to the forest clan, in tons of millet, should the council order?
      {% endif %}
