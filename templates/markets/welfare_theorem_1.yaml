# The first of `who` holds `amount` at level 1, and later owns the stock. The second is the buyer, whose use does harm.
include: [../micro/_numbers.yaml]
macros:
  u(party): "{{ economy.tastes(party).formula(letters) }}"
  total(good): "{{ economy.totals[good]|count(units[good]) }} of {{ goods[good] }}"
  held(): "{{ amount|count(units[0]) }} of {{ goods[0] }}"
  supply(): "{{ stock|count(units[0]) }}"
  value(party): "{{ party.formula(letters[0]) }}"
  span(party): "from {{ party.first|money }} to {{ party.at(stock)|money }}"
  damage(): "{{ harm|money }}"

types:
  default:
    question: "Round to the nearest {{ units[1] if level == 1 else 'dollar' }}."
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
      Between them, the clubs own {{ total(0) }} and {{ total(1) }}, which they trade as price takers. The rowing club's utility is {{ u(0) }} and the ski club's is {{ u(1) }},
      where x and y are a club's own hours of lake time and clubhouse time. In the competitive equilibrium, the rowing club has {{ held() }}.

      How many hours of clubhouse time does the rowing club have?
      {% else %}
      The rowing club holds all {{ supply() }} of the season's lake time and may sell any amount, including fractions of an hour.
      {% if not owner_sets_price %}
      The marginal value of an hour, in dollars, is {{ value(owner) }} for the rowing club and {{ value(buyer) }} for the ski club, where x is the number of hours that a club uses. Both clubs take the market-clearing price as given.
      {% else %}
      It sets one hourly price to maximize its revenue plus the value of the hours it keeps, and the ski club chooses how many hours to buy. As a club's own use goes from zero to {{ supply() }},
      its marginal value falls linearly: {{ span(owner) }} for the rowing club, and {{ span(buyer) }} for the ski club.
      {% endif %}
      Each hour of skiing does {{ damage() }} of uncompensated damage to shoreline owners. Rowing does none.

      Counting both clubs and the shoreline owners, how much more total surplus, if any, could <name> achieve by reallocating the hours after the clubs have traded?
      {% endif %}
  - number: 2
    domain: recreation
    words: {who: [the choir, the drum corps], goods: [hall time, studio time], units: [hour, hour], letters: [h, s]}
    setup: |
      A choir and a drum corps rehearse at the same arts center.
      {% if level == 1 %}
      The year's {{ total(0) }} and {{ total(1) }} were divided between the two groups, which then traded as price takers until both markets cleared.
      The choir's utility function is {{ u(0) }} and the corps's is {{ u(1) }}, where h and s are the hours that a group spends in the hall and in the studio. The choir ended up with {{ held() }}.

      How much studio time, in hours, did the choir end up with?
      {% else %}
      The choir has the right to all {{ supply() }} of hall time this year and can sublet any fraction of that time to the corps.
      {% if not owner_sets_price %}
      When a group uses h hours, its marginal value is {{ value(owner) }} dollars an hour in the choir's case and {{ value(buyer) }} in the corps's. The hourly rent clears the market, and neither group can influence it.
      {% else %}
      The choir's marginal value of an hour declines linearly {{ span(owner) }} as its own time grows from zero to {{ supply() }}. The corps's marginal value declines linearly {{ span(buyer) }} as its time grows over the same range.
      The choir names the single hourly rent that maximizes its own surplus, and the corps books as much time as it wants at that rent.
      {% endif %}
      Singing bothers nobody, but an hour of drumming imposes a cost of {{ damage() }} on the neighbors. Neither group takes this cost into account.

      By how much, if at all, does the combined surplus of the groups and the neighbors fall short of its maximum?
      {% endif %}
  - number: 3
    domain: research
    role: dean
    words: {who: [the optics lab, the materials lab], goods: [workshop time, microscope time], units: [hour, hour], letters: [w, m]}
    ranges: {value: [25, 60]}
    setup: |
      <Name> <oversees> a research building where an optics lab and a materials lab trade their time in shared facilities.
      {% if level == 1 %}
      This term the labs have {{ total(0) }} and {{ total(1) }} in all. The optics lab has utility {{ u(0) }} and the materials lab has utility {{ u(1) }}, where w is a lab's own workshop hours and m is its own microscope hours.
      Neither lab can influence prices, and trade has reached an equilibrium. The booking log shows that the optics lab holds {{ held() }}.

      How many microscope hours must the optics lab hold?
      {% else %}
      The optics lab starts with all {{ supply() }} of workshop time, which is perfectly divisible.
      {% if not owner_sets_price %}
      Its marginal benefit when it uses w hours is {{ value(owner) }} dollars. The materials lab's marginal benefit when it uses w hours is {{ value(buyer) }} dollars. The labs act as price takers, and the price equates supply and demand.
      {% else %}
      It posts the uniform price that maximizes its receipts plus its benefit from the unsold hours, and the materials lab buys as a price taker. Marginal benefit is linear in a lab's own hours. Between zero and {{ supply() }}, it falls
      {{ span(owner) }} for the optics lab and {{ span(buyer) }} for the materials lab.
      {% endif %}
      Only the materials lab's work shakes the building. Each hour of that work costs other researchers {{ damage() }}, and they receive no compensation.

      If the cost to the other researchers is counted, what deadweight loss, if any, does this arrangement cause?
      {% endif %}
  - number: 4
    domain: research
    words: {who: [the ecology team, the drone team], goods: [field time, computer time], units: [hour, hour], letters: [f, k]}
    setup: |
      An ecology team and a drone team work at a remote research station.
      {% if level == 1 %}
      The station hands out {{ total(0) }} and {{ total(1) }}, and the teams exchange hours, taking prices as given. Utility is {{ u(0) }} for the ecology team and
      {{ u(1) }} for the drone team, where f and k are a team's own field hours and computer hours. When the markets clear, the ecology team is left with {{ held() }}.

      Find the ecology team's equilibrium hours of computer time.
      {% else %}
      Only one team can use the station's test field at a time. All {{ supply() }} of field time belong to the ecology team and can be divided freely.
      {% if not owner_sets_price %}
      The teams trade hours at the equilibrium price, which both take as given. In dollars, marginal willingness to pay is {{ value(owner) }} for the ecology team and {{ value(buyer) }} for the drone team, where f is the number of hours that the team uses.
      {% else %}
      The ecology team acts as a single-price monopolist: it maximizes its own surplus by selling some hours to the drone team and using the rest. Each team's marginal willingness to pay drops at a constant rate as its use increases from zero to {{ supply() }}:
      {{ span(owner) }} for the ecology team, and {{ span(buyer) }} for the drone team.
      {% endif %}
      The only externality is that drones frighten a nearby rancher's cattle. The rancher bears a cost of {{ damage() }} for each hour that the drone team uses.

      By how much, if at all, would an efficient allocation raise the total surplus of the teams and the rancher above the market outcome?
      {% endif %}
  - number: 5
    domain: agriculture
    role: water regulator
    words: {who: [the upper village, the lower village], goods: [water, pasture], units: [acre-foot, acre], letters: [w, g]}
    ranges: {value: [25, 60]}
    setup: |
      <Name> <monitors> trade between an upper and a lower village in a dry valley.
      {% if level == 1 %}
      Together the villages own {{ economy.totals[0] }} acre-feet of water and {{ total(1) }}. From w acre-feet of water and g acres of pasture, the upper village gets utility {{ u(0) }} and the lower village gets {{ u(1) }}.
      There are no externalities, and the villages trade both resources as price takers. In equilibrium, the upper village has {{ amount }} acre-feet of water.

      How many acres of pasture should <name> expect the upper village to have?
      {% else %}
      The upper village owns all {{ stock }} acre-feet of water in the valley's reservoir and can sell any quantity.
      {% if not owner_sets_price %}
      When a village uses w acre-feet, the marginal value of water is {{ value(owner) }} dollars per acre-foot in the upper village and {{ value(buyer) }} in the lower. Both villages are price takers, and the water market clears.
      {% else %}
      The marginal value of an acre-foot to a village decreases linearly with the amount that the village uses. Between no use and use of the whole reservoir, it falls {{ span(owner) }} in the upper village and {{ span(buyer) }} in the lower.
      The upper village picks the single price per acre-foot that leaves it best off, and the lower village decides how much to order.
      {% endif %}
      Water used in the lower village, and only there, washes salt into a fishery. The fishery bears an uncompensated loss of {{ damage() }} per acre-foot.

      <Name> <adds> up the surplus of the villages and the fishery. How far below the efficient level, if at all, is that total?
      {% endif %}
  - number: 6
    domain: agriculture
    words: {who: [the sheep cooperative, the goat cooperative], goods: [summer pasture, winter pasture], units: [acre, acre], letters: [s, w]}
    ranges: {value: [8, 25]}
    setup: |
      Two herding cooperatives, one with sheep and one with goats, share a mountain.
      {% if level == 1 %}
      Together they own {{ total(0) }} and {{ total(1) }}, and they swap land at market-clearing prices that both take as given. The utility functions are {{ u(0) }} for the sheep cooperative and {{ u(1) }} for the goat cooperative,
      where s and w are the acres of summer and winter pasture that a cooperative uses. After trading, the sheep cooperative has {{ held() }}.

      How many acres of winter pasture does the sheep cooperative have?
      {% else %}
      The sheep cooperative owns all {{ supply() }} of summer pasture and can lease any area to the goat cooperative.
      {% if not owner_sets_price %}
      When a cooperative uses x acres itself, its marginal return is {{ owner.formula("x") }} dollars an acre with sheep and {{ buyer.formula("x") }} with goats. Neither cooperative has market power, and the rent clears the market.
      {% else %}
      The owner chooses a uniform rent per acre to maximize its income from leasing and grazing, and the tenant takes that rent as given. As a herd's land expands from nothing to the whole pasture, the marginal return on an acre declines linearly,
      {{ span(owner) }} with sheep and {{ span(buyer) }} with goats.
      {% endif %}
      Unlike sheep, goats cause erosion. Each acre used for goats costs a downstream town {{ damage() }}, and the town is not compensated.

      Compared with the market outcome, how much higher, if at all, would the joint surplus of the cooperatives and the town be under an efficient division of the pasture?
      {% endif %}
  - number: 7
    domain: community
    role: town manager
    words: {who: [the artists' guild, the vendors' association], goods: [plaza time, pavilion time], units: [hour, hour], letters: [z, v]}
    setup: |
      <Name> <issues> permits to use public spaces, and <allows> an artists' guild and a food vendors' association to trade them.
      {% if level == 1 %}
      The permits cover {{ total(0) }} and {{ total(1) }}. With z hours in the plaza and v hours in the pavilion, the guild's utility is {{ u(0) }} and the association's is {{ u(1) }}.
      Both groups take prices as given, and in equilibrium the guild holds {{ held() }}.

      For how many hours does the guild have the pavilion in that equilibrium?
      {% else %}
      The guild initially holds the permits for all {{ supply() }} available in a plaza, and can sell fractions of an hour.
      {% if not owner_sets_price %}
      For a group with z hours, the marginal value of an hour is {{ value(owner) }} dollars for the guild and {{ value(buyer) }} dollars for the association. Permits sell at the market-clearing price, which each group treats as fixed.
      {% else %}
      As the only seller, the guild charges the flat hourly price that maximizes its own surplus, and the association buys as many hours as it wishes. Each group's marginal value is a linear function of its own hours.
      Over the range from zero to {{ supply() }}, it falls {{ span(owner) }} for the guild and {{ span(buyer) }} for the association.
      {% endif %}
      Taxpayers spend {{ damage() }} on cleanup for every hour that the vendors use. The artists need no cleanup.

      Total surplus includes both groups and the taxpayers. How large is the deadweight loss, if there is one?
      {% endif %}
  - number: 8
    domain: community
    words: {who: [the cycling club, the karting club], goods: [track time, garage time], units: [hour, hour], letters: [t, g]}
    setup: |
      A suburb's old racetrack is used by a cycling club and a karting club.
      {% if level == 1 %}
      The clubs have a total of {{ total(0) }} and {{ total(1) }} to trade, and each club treats prices as fixed. The cycling club's utility function is {{ u(0) }} and the karting club's is {{ u(1) }}, where t and g are a club's track hours and garage hours.
      At the prices that clear both markets, the cycling club chooses {{ held() }}.

      How many garage hours does the cycling club choose?
      {% else %}
      The cycling club holds the rights to all {{ supply() }} of track time and may sell any portion, however small.
      {% if not owner_sets_price %}
      Both clubs take the equilibrium price as given. A club that uses the track for t hours has a marginal value of {{ value(owner) }} dollars (cycling) or {{ value(buyer) }} dollars (karting).
      {% else %}
      Its marginal value of an hour falls linearly {{ span(owner) }} as its use rises from zero to {{ supply() }}. The karting club's marginal value falls linearly {{ span(buyer) }} as its use rises over the same range.
      The cycling club sets one hourly price to maximize its surplus, and the karting club picks the quantity.
      {% endif %}
      Bicycles are silent, whereas karts impose a noise cost of {{ damage() }} an hour on nearby residents, who are not compensated.

      What is the deadweight loss, if any, to the clubs and the residents taken together?
      {% endif %}
  - number: 9
    pool: example
    domain: recreation
    role: landowner
    words: {who: [the gliding school, the aerobatics school], goods: [runway time, classroom time], units: [hour, hour], letters: [r, c]}
    ranges: {value: [25, 60]}
    setup: |
      <Name> <rents> an airfield to a gliding school and an aerobatics school.
      {% if level == 1 %}
      The schools' contracts add up to {{ total(0) }} and {{ total(1) }}, all of it transferable. Given r runway hours and c classroom hours, utility equals {{ u(0) }} at the gliding school and {{ u(1) }} at the aerobatics school.
      Price-taking trade leads to an equilibrium that leaves the gliding school with {{ held() }}.

      Compute the gliding school's classroom hours in this equilibrium.
      {% else %}
      All {{ supply() }} on the runway are assigned to the gliding school, which is free to sell whole or partial hours.
      {% if not owner_sets_price %}
      At r hours of its own use, a school's marginal profit in dollars equals {{ value(owner) }} for gliding and {{ value(buyer) }} for aerobatics. The schools trade as price takers until the market clears.
      {% else %}
      It quotes the one price per hour that maximizes its overall profit, and the aerobatics school then selects a quantity. A school's marginal profit from an hour of flying diminishes linearly between no use and full use of the runway,
      {{ span(owner) }} for gliding and {{ span(buyer) }} for aerobatics.
      {% endif %}
      Gliding is quiet, but each hour of aerobatics does {{ damage() }} of uncompensated harm to a nearby village.

      Compute the shortfall, if any, of total surplus from its efficient level, taking the village into account.
      {% endif %}
  - number: 10
    pool: example
    domain: agriculture
    words: {who: [the hill hamlet, the river hamlet], goods: [firewood, hay], units: [ton, ton], letters: [f, h]}
    ranges: {value: [40, 80]}
    setup: |
      A hill hamlet and a river hamlet trade only with each other.
      {% if level == 1 %}
      This year they have {{ total(0) }} and {{ total(1) }} altogether. The hill hamlet's preferences are represented by {{ u(0) }} and the river hamlet's by {{ u(1) }}, where f and h are the tons of firewood and hay that a hamlet uses.
      Barter at competitive equilibrium prices gives the hill hamlet {{ held() }}.

      How many tons of hay does the hill hamlet get?
      {% else %}
      The hill hamlet has cut {{ supply() }} of firewood, which can be sold in any amount, and the river hamlet has none.
      {% if not owner_sets_price %}
      If a hamlet burns f tons, its marginal value of a ton is {{ value(owner) }} dollars on the hill and {{ value(buyer) }} dollars by the river. Each hamlet accepts the market-clearing price as given.
      {% else %}
      The hill hamlet announces the single price per ton that benefits it most, and the river hamlet orders what it wants at that price. As a hamlet goes from burning nothing to burning the whole stock, its marginal value of a ton falls linearly,
      {{ span(owner) }} on the hill and {{ span(buyer) }} by the river.
      {% endif %}
      Smoke clears harmlessly from the hill, but every ton burned by the river inflicts {{ damage() }} of damage on a third hamlet. Both traders ignore this damage.

      Across all three hamlets, how much potential surplus, if any, goes unrealized?
      {% endif %}
