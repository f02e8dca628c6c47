# The first of `who` holds `amount` at level 1, and later owns the stock. The second is the buyer, whose use does harm.
include: [../micro/_numbers.yaml]
macros:
  u(party): "{{ economy.tastes(party).formula(letters) }}"
  total(good): "{{ economy.totals[good]|count(units[good]) }} of {{ goods[good] }}"
  held(): "{{ amount|count(units[0]) }} of {{ goods[0] }}"
  symbols(): "{{ letters[0] }} is {{ units[0] }}s of {{ goods[0] }} and {{ letters[1] }} is {{ units[1] }}s of {{ goods[1] }}"
  supply(): "{{ stock|count(units[0]) }}"
  value(party): "{{ party.formula(letters[0]) }}"
  span(party): "from {{ party.first|money }} to {{ party.at(stock)|money }}"
  damage(): "{{ harm|money }}"

types:
  default:
    question: "{% if level > 1 %}Treat {{ goods[0] }} as divisible. {% endif %}Round to the nearest {{ units[1] if level == 1 else 'dollar' }}."
    option: "{% if level == 1 %}{{ option|places(0) }}{% else %}{{ option|places(0)|money }}{% endif %}"
    explanation: |
      {% if level == 1 %}
      By the first welfare theorem the equilibrium is Pareto efficient, so the two marginal rates of substitution are equal. If {{ who[0] }} has
      {{ letters[1] }} {{ units[1] }}s of {{ goods[1] }}, then
      ({{ economy.shares[0] }}/{{ 1 - economy.shares[0] }}) × {{ letters[1] }}/{{ amount }} =
      ({{ economy.shares[1] }}/{{ 1 - economy.shares[1] }}) × ({{ economy.totals[1] }} - {{ letters[1] }})/{{ economy.totals[0] - amount }}.
      The solution rounds to {{ answer }}.
      {% else %}
      Let q be the amount of {{ goods[0] }} that {{ who[1] }} gets, from 0 to {{ stock }}. Its marginal value is {{ buyer.formula("q") }}, and that of
      {{ who[0] }}, which keeps the rest, is {{ owner.at(stock) }} + {{ owner.fall }}q.
      {% if owner_sets_price %}
      The price setter equates its own marginal value with marginal revenue, {{ buyer.first }} - {{ 2 * buyer.fall }}q, so q is {{ roughly(sold) }}.
      {% else %}
      Price takers trade until the two are equal or the stock runs out, so q is {{ roughly(sold) }}.
      {% endif %}
      Net of the harm, a further {{ units[0] }} adds {{ first_gain - harm }} - {{ narrowing }}q dollars to total surplus, so the best feasible q is {{ roughly(efficient) }}.
      {% if loss %}
      Compared with no trade, surplus is {{ roughly(problem.surplus(efficient)) }} dollars at the best q and {{ roughly(problem.surplus(sold)) }} at the market's. The difference rounds to {{ answer }}.
      {% else %}
      The market reaches that allocation although a premise of the first welfare theorem fails, so the loss is {{ answer }}.
      {% endif %}
      {% endif %}

defaults:
  ranges: {stock: [300, 800, 100], other: [200, 600, 10], value: [10, 35]}
stories:
  - number: 1
    domain: recreation
    role: parks commissioner
    words: {who: [the rowing club, the water-ski club], goods: [lake time, clubhouse time], units: [hour, hour], letters: [x, y]}
    setup: |
      <Name> <is> reviewing how a rowing club and a water-ski club share a lake.
      {% if level == 1 %}
      Between them the clubs own {{ total(0) }} and {{ total(1) }}, which they trade as price takers. The rowing club's utility is {{ u(0) }} and the ski club's is {{ u(1) }},
      where {{ symbols() }} for that club. In the competitive equilibrium, the rowing club has {{ held() }}.

      How many hours of clubhouse time does the rowing club have?
      {% else %}
      The rowing club holds all {{ supply() }} of the season's lake time and may sell any part.
      {% if not owner_sets_price %}
      A club that uses x hours has a marginal value, in dollars, of {{ value(owner) }} if it rows and {{ value(buyer) }} if it skis. Both clubs take the market-clearing price as given.
      {% else %}
      It sets one hourly price to maximize its revenue plus the value of the hours it keeps, and the ski club chooses how many to buy. As a club's own use goes from none to all of the hours,
      its marginal value falls linearly: {{ span(owner) }} for rowing, and {{ span(buyer) }} for skiing.
      {% endif %}
      Each hour of skiing does {{ damage() }} of uncompensated damage to shoreline owners. Rowing does none.

      Counting both clubs and the shoreline owners, how much more total surplus, if any, could <name> achieve by reallocating the hours?
      {% endif %}
  - number: 2
    domain: recreation
    words: {who: [the choir, the drum corps], goods: [hall time, studio time], units: [hour, hour], letters: [h, s]}
    setup: |
      A choir and a drum corps rehearse at the same arts center.
      {% if level == 1 %}
      The year's {{ total(0) }} and {{ total(1) }} were divided between the two groups, which then traded at competitive prices until both markets cleared.
      The choir maximizes {{ u(0) }} and the corps maximizes {{ u(1) }}, where {{ symbols() }} that the group itself uses. The choir ended up with {{ held() }}.

      How much studio time, in hours, did the choir end up with?
      {% else %}
      The choir has the rights to the hall's {{ supply() }} a year and can sublet them.
      {% if not owner_sets_price %}
      With h hours of its own, the choir values time at {{ value(owner) }} dollars an hour at the margin. For the corps, the figure is {{ value(buyer) }}. Subletting takes place at a competitive rent.
      {% else %}
      The choir's marginal value of an hour declines in a straight line {{ span(owner) }} as its own time grows from zero to the full {{ stock }}. That of the corps declines likewise, {{ span(buyer) }}.
      The choir names the single hourly rent that serves it best, and the corps books what it wants at that rent.
      {% endif %}
      Singing bothers nobody, but an hour of drumming costs the neighbors {{ damage() }} in lost peace, which neither group takes into account.

      By how much, if at all, does the combined surplus of the groups and the neighbors fall short of its maximum?
      {% endif %}
  - number: 3
    domain: research
    role: dean
    words: {who: [the optics lab, the materials lab], goods: [workshop time, microscope time], units: [hour, hour], letters: [w, m]}
    ranges: {value: [25, 60]}
    setup: |
      <Name> <lets> an optics lab and a materials lab trade their access to shared facilities.
      {% if level == 1 %}
      This term there are {{ total(0) }} and {{ total(1) }} in all. If {{ symbols() }}, the optics lab has utility {{ u(0) }} from its own hours, and the materials lab has {{ u(1) }}.
      Neither lab can influence prices, and trade has reached an equilibrium. <Name> <sees> from the log that the optics lab holds {{ held() }}.

      How many microscope hours must the optics lab hold?
      {% else %}
      The optics lab starts with the workshop's entire {{ supply() }}.
      {% if not owner_sets_price %}
      Its marginal benefit from w hours is {{ value(owner) }} dollars, while the materials lab's from w hours is {{ value(buyer) }} dollars. The labs act as price takers, and the price equates supply and demand.
      {% else %}
      It posts whichever uniform price maximizes its receipts plus its benefit from the unsold hours, and the materials lab buys as a price taker. Marginal benefit is linear in a lab's own hours. Between zero and {{ supply() }}, it runs
      {{ span(owner) }} in optics and {{ span(buyer) }} in materials.
      {% endif %}
      Only the materials lab shakes the building. That costs other researchers {{ damage() }} per hour, and no one pays for it.

      What deadweight loss, if any, should <name> attribute to this arrangement, with the other researchers included?
      {% endif %}
  - number: 4
    domain: research
    words: {who: [the ecology team, the drone team], goods: [field time, computer time], units: [hour, hour], letters: [f, k]}
    setup: |
      An ecology team and a drone team work at a remote research station.
      {% if level == 1 %}
      The station hands out {{ total(0) }} and {{ total(1) }}, and the teams exchange them in competitive markets. Each cares only about its own hours. Utility is {{ u(0) }} for the ecology team and
      {{ u(1) }} for the drone team, where {{ symbols() }}. When the markets clear, the ecology team is left with {{ held() }}.

      Find the ecology team's equilibrium hours of computer time.
      {% else %}
      Only one team can use the test field at a time, and all {{ supply() }} belong to the ecology team.
      {% if not owner_sets_price %}
      Hours change hands in a competitive market. In dollars, marginal willingness to pay is {{ value(owner) }} for the ecology team and {{ value(buyer) }} for the drone team, f being the hours that the team uses.
      {% else %}
      Acting as a monopolist with a single price, it sells hours to the drone team and uses the rest. Each team's marginal willingness to pay drops at a constant rate as its use increases from zero to {{ supply() }}:
      {{ span(owner) }} for ecology, {{ span(buyer) }} for drones.
      {% endif %}
      The sole side effect is that drones frighten a nearby rancher's cattle, at an unpaid cost of {{ damage() }} an hour.

      Find the largest possible total surplus of the teams and the rancher, minus the total surplus that results from this trade.
      {% endif %}
  - number: 5
    domain: agriculture
    role: water regulator
    words: {who: [the upper village, the lower village], goods: [water, pasture], units: [acre-foot, acre], letters: [w, g]}
    ranges: {value: [25, 60]}
    setup: |
      <Name> <monitors> trade between an upper and a lower village in a dry valley.
      {% if level == 1 %}
      The two own all {{ economy.totals[0] }} acre-feet of the valley's water and its {{ total(1) }}. From w acre-feet and g acres, the upper village gets utility {{ u(0) }} and the lower village gets {{ u(1) }}.
      There are no externalities, and both resources are traded competitively. The meters show that the upper village has {{ amount }} acre-feet in equilibrium.

      How many acres of pasture should <name> expect the upper village to have?
      {% else %}
      The upper village has title to a reservoir's {{ stock }} acre-feet of water.
      {% if not owner_sets_price %}
      When a village uses w acre-feet, water is worth {{ value(owner) }} dollars per acre-foot at the margin in the upper village and {{ value(buyer) }} in the lower. The water market is perfectly competitive.
      {% else %}
      Water's marginal worth to a village decreases linearly with the amount it uses. Between no use and use of the whole reservoir, it goes {{ span(owner) }} in the upper village and {{ span(buyer) }} in the lower.
      The upper village picks the one price per acre-foot that leaves it best off, and the lower village decides how much to order.
      {% endif %}
      Water used in the lower village, and only there, washes salt into a fishery. The fishery bears a loss of {{ damage() }} per acre-foot.

      <Name> <adds> up the gains and losses of the villages and the fishery. How much surplus, if any, does the market miss?
      {% endif %}
  - number: 6
    domain: agriculture
    words: {who: [the sheep cooperative, the goat cooperative], goods: [summer pasture, winter pasture], units: [acre, acre], letters: [s, w]}
    ranges: {value: [8, 25]}
    setup: |
      Two herding cooperatives, one with sheep and one with goats, graze the same mountain.
      {% if level == 1 %}
      Together they own {{ total(0) }} and {{ total(1) }}, and they swap land at market-clearing prices that both take as given. The utility functions are {{ u(0) }} for the sheep cooperative and {{ u(1) }} for the goat cooperative,
      where {{ symbols() }} that it grazes. After trading, the sheep cooperative grazes {{ held() }}.

      How many acres of winter pasture does the sheep cooperative graze?
      {% else %}
      The sheep cooperative owns the {{ supply() }} of summer pasture and can lease out as much as it likes.
      {% if not owner_sets_price %}
      On s acres, the marginal return to land is {{ value(owner) }} dollars an acre with sheep and {{ value(buyer) }} with goats. Neither cooperative has market power, and the rent clears the market.
      {% else %}
      It chooses a uniform rent per acre to maximize its income from leasing and grazing, and the goat cooperative takes that rent as given. As a herd's land expands from nothing to the whole pasture, the marginal return on an acre declines linearly
      {{ span(owner) }} with sheep and {{ span(buyer) }} with goats.
      {% endif %}
      Unlike sheep, goats cause erosion, which costs a downstream town {{ damage() }} for each acre they graze. The town is not compensated.

      How much would the joint surplus of the cooperatives and the town rise, if at all, under an efficient division of the pasture?
      {% endif %}
  - number: 7
    domain: community
    role: town manager
    words: {who: [the artists' guild, the vendors' association], goods: [plaza time, pavilion time], units: [hour, hour], letters: [z, v]}
    setup: |
      <Name> <has> made permits for the town's public spaces tradable between an artists' guild and a food vendors' association.
      {% if level == 1 %}
      The permits cover {{ total(0) }} and {{ total(1) }}. The guild ranks its own holdings by {{ u(0) }} and the association by {{ u(1) }}, where {{ symbols() }}.
      Price-taking trade leads to an equilibrium in which the guild keeps {{ held() }}.

      For how many hours does the guild have the pavilion in that equilibrium?
      {% else %}
      The guild was granted every one of the plaza's {{ supply() }}.
      {% if not owner_sets_price %}
      For a group with z hours, the dollar value of time at the margin is {{ value(owner) }} in the guild's case and {{ value(buyer) }} in the association's. Permits sell at the competitive equilibrium price.
      {% else %}
      As the only seller, the guild charges the flat hourly price that maximizes its own surplus, and the association responds by buying as much as it wishes. Each group's marginal value is a linear function of its hours.
      Over the range from zero to {{ stock }}, the guild's falls {{ span(owner) }} and the association's {{ span(buyer) }}.
      {% endif %}
      Taxpayers spend {{ damage() }} on cleanup for every hour that the vendors use, and nothing for the artists.

      <Name> <weighs> a dollar equally for both groups and for taxpayers. How large is the efficiency loss, if there is one?
      {% endif %}
  - number: 8
    domain: community
    words: {who: [the cycling club, the karting club], goods: [track time, garage time], units: [hour, hour], letters: [t, g]}
    setup: |
      A suburb's old racetrack is used by a cycling club and a karting club.
      {% if level == 1 %}
      A total of {{ total(0) }} and {{ total(1) }} is theirs to trade, and each club treats prices as fixed. If t and g are a club's track and garage hours, the cyclists' utility function is {{ u(0) }}, and the kart drivers' is {{ u(1) }}.
      At the prices that clear both markets, the cyclists choose {{ held() }}.

      How many garage hours do the cyclists choose?
      {% else %}
      The cycling club's lease gives it the whole {{ supply() }} of track time, with the right to resell.
      {% if not owner_sets_price %}
      Resale is competitive. A club riding for t hours puts a marginal value on track time of {{ value(owner) }} dollars (cycling) or {{ value(buyer) }} dollars (karting).
      {% else %}
      The marginal value of an hour to the cycling club falls linearly {{ span(owner) }} as its riding increases from nothing to {{ supply() }}. For the karting club it falls, also linearly, {{ span(buyer) }}.
      The cycling club fixes one resale price in its own best interest, and the karting club picks the quantity.
      {% endif %}
      Bicycles are silent, whereas karts impose a noise cost of {{ damage() }} an hour on residents, who have no say.

      What is the deadweight loss, possibly zero, to the clubs and the residents taken together?
      {% endif %}
  - number: 9
    pool: example
    domain: recreation
    role: airfield manager
    words: {who: [the gliding school, the aerobatics school], goods: [runway time, classroom time], units: [hour, hour], letters: [r, c]}
    ranges: {value: [25, 60]}
    setup: |
      <Name> <rents> an airfield to a gliding school and an aerobatics school.
      {% if level == 1 %}
      Their contracts add up to {{ total(0) }} and {{ total(1) }}, all of it transferable. Given r runway hours and c classroom hours, utility equals {{ u(0) }} at the gliding school and {{ u(1) }} at the other.
      The schools trade to a competitive equilibrium, which leaves the gliding school {{ held() }}.

      Compute the classroom hours that it leaves the gliding school.
      {% else %}
      All {{ supply() }} on the runway are assigned to the gliding school, which is free to sell them.
      {% if not owner_sets_price %}
      Marginal profit in dollars, at r hours of use, equals {{ value(owner) }} for gliding and {{ value(buyer) }} for aerobatics. Both schools behave competitively.
      {% else %}
      It quotes the one price per hour that maximizes its overall profit, and its rival then selects a quantity. A school's marginal profit from flying diminishes linearly between no use and full use of the runway,
      {{ span(owner) }} for gliding and {{ span(buyer) }} for aerobatics.
      {% endif %}
      Aerobatics alone disturbs the villagers, who suffer {{ damage() }} of harm per hour without redress.

      Compute the shortfall, if any, of total surplus from its efficient level, taking the villagers into account.
      {% endif %}
  - number: 10
    pool: example
    domain: agriculture
    words: {who: [the hill hamlet, the river hamlet], goods: [firewood, hay], units: [ton, ton], letters: [f, h]}
    ranges: {value: [40, 80]}
    setup: |
      A hill hamlet and a river hamlet trade only with each other.
      {% if level == 1 %}
      This year they have {{ total(0) }} and {{ total(1) }} altogether. The hill hamlet's tastes are represented by {{ u(0) }} and the river hamlet's by {{ u(1) }}, where {{ symbols() }} consumed there.
      Barter at competitive prices gives the hill hamlet {{ held() }}.

      What amount of hay, in tons, does the same equilibrium give the hill hamlet?
      {% else %}
      The hill hamlet has cut {{ supply() }} of firewood, and the river hamlet has none.
      {% if not owner_sets_price %}
      If a hamlet burns f tons, its marginal valuation is {{ value(owner) }} dollars on the hill and {{ value(buyer) }} dollars by the river. Wood is sold at the price that balances a competitive market.
      {% else %}
      The hill hamlet announces a single price per ton, chosen to benefit itself most, and fills whatever order follows. Marginal valuations are linear in the wood burned. As a hamlet goes from burning nothing to burning the whole stock, they fall
      {{ span(owner) }} on the hill and {{ span(buyer) }} by the river.
      {% endif %}
      Smoke clears harmlessly from the hill, but every ton burned by the river inflicts {{ damage() }} of damage on a third hamlet, which both traders ignore.

      Across all three hamlets, what amount of potential surplus, if any, goes unrealized?
      {% endif %}
