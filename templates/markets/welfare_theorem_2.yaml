# The second of `goods` is the unit of account, and the transfer is paid in it to the first of `who`.
include: [../micro/_numbers.yaml]
macros:
  lot(good, size): "{{ size|count(unit) }} of {{ goods[good] }}"
  both(pair): "{{ lot(0, pair[0]) }} and {{ lot(1, pair[1]) }}"
  has(party): "{{ both(economy.rest(owned) if party else owned) }}"
  u(party): "{{ economy.tastes(party).formula(letters) }}"
  symbols: "{{ letters[0] }} is {{ unit }}s of {{ goods[0] }} and {{ letters[1] }} is {{ unit }}s of {{ goods[1] }}"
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
    role: district governor
    words: {who: [the upland village, the lowland village], goods: [rice, corn], unit: ton, letters: [x, y]}
    ranges: {amount: [30, 150, 5]}
    setup: |
      <Name> <is> responsible for two villages that trade only with each other, at competitive prices. The upland village has harvested {{ has(0) }}, and the lowland village {{ has(1) }}.
      {% if level < 3 %}
      Utility is {{ u(0) }} in the upland village and {{ u(1) }} in the lowland village, where {{ symbols }} consumed.
      <Name> <wants> the Pareto efficient allocation in which the upland village consumes {{ aim }}.
      {% else %}
      Whatever its wealth and the prices, the upland village devotes {{ spends(0) }} of its wealth to rice and the rest to corn. For the lowland village, rice takes {{ spends(1) }}.
      <Name> <wants> the upland village's consumption to be worth {{ aim }} of the two harvests, at the prices that then prevail.
      {% endif %}
      <Name's> only tool is a lump-sum transfer of corn between the villages before trade.

      {% if level == 1 %}
      After the right transfer, what is the equilibrium price, in {{ rate }}?
      {% else %}
      How many tons of corn should the upland village receive?
      {% endif %}
  - number: 2
    domain: development
    words: {who: [the north camp, the south camp], goods: [beans, flour], unit: ton, letters: [b, f]}
    ranges: {amount: [24, 110, 2]}
    setup: |
      A relief agency has delivered {{ has(0) }} to its north camp, and {{ has(1) }} to its south camp. The camps will barter as price takers until both markets clear.
      {% if level < 3 %}
      With b tons of beans and f tons of flour, the north camp's utility is {{ u(0) }} and the south camp's is {{ u(1) }}.
      After a new census, the agency aims for the efficient allocation that leaves the north camp with {{ aim }}.
      {% else %}
      Each camp splits its budget between the two foods in fixed proportions, with beans getting {{ spends(0) }} in the north and {{ spends(1) }} in the south.
      After a new census, the agency decides that the north camp should have {{ aim }} of the camps' combined purchasing power, measured at the final equilibrium prices.
      {% endif %}
      It will move flour from one camp to the other before the bartering starts.

      {% if level == 1 %}
      For how many tons of flour will a ton of beans trade if the agency succeeds?
      {% else %}
      How much flour, in tons, must be moved to the north camp?
      {% endif %}
  - number: 3
    domain: education
    role: provost
    words: {who: [the biology department, the chemistry department], goods: [microscope time, spectrometer time], unit: hour, letters: [m, s]}
    ranges: {amount: [100, 500, 10]}
    setup: |
      <Name> <runs> an internal market for instrument time, in which two departments take the market-clearing prices as given. Biology is entitled to {{ has(0) }}. Chemistry is entitled to {{ has(1) }}.
      {% if level < 3 %}
      Biology maximizes {{ u(0) }} and chemistry maximizes {{ u(1) }}, where {{ symbols }}.
      <Name> <has> chosen the point on the contract curve at which biology uses {{ aim }},
      {% else %}
      At any prices, biology spends {{ spends(0) }} of the value of its entitlement on the microscope and chemistry spends {{ spends(1) }}, with the remainder going to the spectrometer.
      <Name> <has> promised biology {{ aim }} of the value of all instrument time in the resulting equilibrium,
      {% endif %}
      and will bring this about by reassigning spectrometer hours before the market opens.

      {% if level == 1 %}
      Which relative price supports <name's> choice, in {{ rate }}?
      {% else %}
      How many spectrometer hours should <name> reassign from chemistry to biology?
      {% endif %}
  - number: 4
    domain: education
    words: {who: [the middle school, the high school], goods: [pool time, gym time], unit: hour, letters: [w, g]}
    ranges: {amount: [60, 300, 10]}
    setup: |
      Two schools share a sports center and swap hours in a competitive exchange. The middle school starts the year with {{ has(0) }}, while the high school starts with {{ has(1) }}.
      {% if level < 3 %}
      Their utility functions are {{ u(0) }} and {{ u(1) }} respectively, where {{ symbols }}.
      The school board favors the Pareto optimum that gives the middle school {{ aim }}.
      {% else %}
      The pool always accounts for {{ spends(0) }} of the value of the hours that the middle school chooses, and for {{ spends(1) }} at the high school.
      The school board's goal is for the middle school's hours to make up {{ aim }} of the total value, at the exchange rate that emerges under its policy.
      {% endif %}
      Rather than dictate a timetable, the board will shift some gym hours between the schools and then let them trade.

      {% if level == 1 %}
      At what exchange rate, in {{ rate }}, is the board's favored outcome an equilibrium?
      {% else %}
      What lump-sum transfer of gym hours to the middle school achieves the board's goal?
      {% endif %}
  - number: 5
    domain: trade
    role: treaty negotiator
    words: {who: [the eastern island, the western island], goods: [fish, coconut oil], unit: ton, letters: [f, k]}
    ranges: {amount: [80, 400, 10]}
    setup: |
      <Name> <is> drafting a treaty between two islands that have free, competitive trade with each other and no other partners. Each year the eastern island produces {{ has(0) }}, and the western island produces {{ has(1) }}.
      {% if level < 3 %}
      Preferences are represented by {{ u(0) }} in the east and {{ u(1) }} in the west, where {{ symbols }} consumed in a year.
      The treaty is to yield an efficient outcome with the east consuming {{ aim }}.
      {% else %}
      Easterners spend a constant {{ spends(0) }} of their income on fish, and westerners a constant {{ spends(1) }}. All other income goes to coconut oil.
      The treaty is to leave the east with {{ aim }} of the islands' joint income, valued at post-treaty prices.
      {% endif %}
      Its one instrument is a fixed yearly payment of coconut oil from one island to the other.

      {% if level == 1 %}
      What will fish cost under the treaty, in {{ rate }}?
      {% else %}
      What yearly payment to the eastern island, in tons of coconut oil, should <name> write into the treaty?
      {% endif %}
  - number: 6
    domain: trade
    words: {who: [the coastal province, the inland province], goods: [wheat, barley], unit: ton, letters: [w, b]}
    ranges: {amount: [200, 900, 20]}
    setup: |
      A tiny, closed country has two provinces and two crops. The coastal province is endowed with {{ has(0) }}, and the inland province with {{ has(1) }}. Grain markets are perfectly competitive.
      {% if level < 3 %}
      A province that consumes w tons of wheat and b tons of barley has utility {{ u(0) }} if it is the coastal one, and {{ u(1) }} otherwise.
      Among the Pareto efficient allocations, parliament selects the one where the coast gets {{ aim }}.
      {% else %}
      Wheat's share of expenditure is {{ spends(0) }} on the coast and {{ spends(1) }} inland, regardless of prices and incomes, and nothing is saved.
      Parliament resolves that the coast shall account for {{ aim }} of national expenditure once prices have adjusted to its policy.
      {% endif %}
      It levies a lump-sum tax in barley on one province and hands the proceeds to the other.

      {% if level == 1 %}
      Taking a ton of barley as the numeraire, find the price of a ton of wheat that decentralizes the selected allocation.
      {% else %}
      Find the required net transfer to the coast, in tons of barley.
      {% endif %}
  - number: 7
    domain: households
    role: mediator
    words: {who: [the older couple, the younger couple], goods: [sailing time, motorboat time], unit: hour, letters: [s, m]}
    ranges: {amount: [30, 130, 5]}
    setup: |
      <Name> <is> settling a dispute between two couples who jointly own two boats. As things stand, the older couple has {{ has(0) }} each summer, and the younger couple has {{ has(1) }}.
      {% if level < 3 %}
      The older couple's utility is {{ u(0) }}, and the younger couple's is {{ u(1) }}, where {{ symbols }}.
      Both have agreed on a Pareto efficient schedule that includes {{ aim }} for the older couple.
      {% else %}
      At any terms of trade, the older couple puts {{ spends(0) }} of the value of its hours into sailing and the rest into motorboating. The younger couple puts {{ spends(1) }} into sailing.
      Both have agreed that the older couple's hours should be worth {{ aim }} of the whole, on the terms at which hours are finally traded.
      {% endif %}
      <Name> will first transfer motorboat hours between them. They will then trade to a competitive equilibrium.

      {% if level == 1 %}
      If the agreed schedule is to result, how many motorboat hours must one sailing hour cost?
      {% else %}
      To carry out the agreement, how many motorboat hours must the older couple be given?
      {% endif %}
  - number: 8
    domain: households
    words: {who: [the first household, the second household], goods: [apples, pears], unit: pound, letters: [x, y]}
    ranges: {amount: [40, 200, 5]}
    setup: |
      Two households pick fruit in a cooperative orchard and afterward exchange it, each taking the equilibrium price as given. The first has picked {{ has(0) }}; the second, {{ has(1) }}.
      {% if level < 3 %}
      If {{ symbols }}, the first household has the utility function {{ u(0) }} and the second has {{ u(1) }}.
      The cooperative's rules call for an outcome that is Pareto efficient and sends the first household home with {{ aim }}.
      {% else %}
      No matter the price, apples make up {{ spends(0) }} of the value of what the first household takes home, and {{ spends(1) }} for the second.
      The cooperative's rules call for the first household to take home {{ aim }} of the crop by value, at the price actually used in the exchange.
      {% endif %}
      To comply, one household hands over some pears before any exchange takes place.

      {% if level == 1 %}
      What is the supporting price of apples, expressed in pounds of pears per pound?
      {% else %}
      How many pounds of pears does the second household have to hand to the first?
      {% endif %}
  - number: 9
    pool: example
    domain: education
    role: arts center director
    words: {who: [the dance company, the theater company], goods: [stage time, studio time], unit: hour, letters: [x, y]}
    ranges: {amount: [60, 260, 10]}
    setup: |
      <Name> <hosts> two resident companies, which buy and sell hours between themselves at competitive rates. The dance company's allotment is {{ has(0) }}. The theater company's is {{ has(1) }}.
      {% if level < 3 %}
      Over x stage hours and y studio hours, the dancers have utility {{ u(0) }} and the actors {{ u(1) }}.
      <Name> would like an efficient result with {{ aim }} going to the dancers,
      {% else %}
      The dancers always direct {{ spends(0) }} of their budget to the stage and the balance to the studio, whereas the actors direct {{ spends(1) }} to the stage.
      <Name> would like the dancers to command {{ aim }} of the two budgets' sum at the new equilibrium rates,
      {% endif %}
      and can redistribute studio hours ahead of trading.

      {% if level == 1 %}
      Compute the equilibrium rate that goes with this result, in {{ rate }}.
      {% else %}
      Compute the number of studio hours to add to the dancers' allotment.
      {% endif %}
  - number: 10
    pool: example
    domain: development
    words: {who: [the forest clan, the plains clan], goods: [yams, millet], unit: ton, letters: [y, m]}
    ranges: {amount: [24, 96, 2]}
    setup: |
      A forest clan brings {{ has(0) }} to an annual fair, where a plains clan brings {{ has(1) }}. Nobody else attends, and the clans behave competitively.
      {% if level < 3 %}
      The forest clan ranks bundles by {{ u(0) }} and the plains clan by {{ u(1) }}, where {{ symbols }}.
      The elders seek the efficient division under which the forest clan carries away {{ aim }}.
      {% else %}
      Of its wealth, the forest clan invariably lays out {{ spends(0) }} on yams and the plains clan {{ spends(1) }}. What is left buys millet.
      The elders seek a division under which the forest clan holds {{ aim }} of all wealth, reckoned at the fair's closing prices.
      {% endif %}
      They can order a gift of millet from either clan to the other before the fair begins.

      {% if level == 1 %}
      What price ratio sustains that division, in {{ rate }}?
      {% else %}
      How large a gift to the forest clan, in tons of millet, should the elders order?
      {% endif %}
