# The two `goods` are divisible, and can be believed to go in a recipe or to stand in for each other. `letters` are
# their symbols in the formula. The price of the good asked about always moves, and usually the other does too.
include: [../micro/_numbers.yaml]
macros:
  formula(): >-
    U({{ letters[0] }}, {{ letters[1] }}) = {{ tastes.formula(letters) }},
    where {{ letters[0] }} is {{ unit }}s of {{ goods[0] }} and {{ letters[1] }} is {{ unit }}s of {{ goods[1] }}
  lot(which, size): "{{ size|count(unit) }} of {{ goods[which] }}"
  recipe(): "{{ lot(0, tastes.needs[0]) }} for every {{ unit if tastes.needs[1] == 1 else tastes.needs[1]|count(unit) }} of {{ goods[1] }}"
  basket(): "{{ lot(0, tastes.bought[0]) }} and {{ lot(1, tastes.bought[1]) }}"
  rates(prices): "{{ prices[0]|money }} {{ unit|a }} for {{ goods[0] }} and {{ prices[1]|money }} for {{ goods[1] }}"
  move(which): >-
    {% if new[which] == old[which] %}stays at {{ old[which]|money }}{% else %}{{ 'rises' if new[which] > old[which] else 'falls' }}
    from {{ old[which]|money }} to {{ new[which]|money }}{% endif %}
  moves: "the price of {{ goods[0] }} {{ move(0) }} {{ unit|a }}, while that of {{ goods[1] }} {{ move(1) }}"
  sigma(): "{{ tastes.substitution }}"
  asked: "{{ goods[good] }}"

types:
  default:
    question: Answer in percentage points to two decimal places, negative for a fall.
    option: "{{ option|places(2) }}"
    explanation: |
      {% if level == 1 %}
      With fixed proportions, the elasticity of substitution is 0, and the budget is split like the cost of {{ lot(0, tastes.needs[0]) }} and {{ lot(1, tastes.needs[1]) }}.
      {% elif level == 2 %}
      The elasticity of substitution is 1/(1 - {{ tastes.curvature|fraction|bracketed }}) = {{ substitution|fraction }}. Setting the marginal rate of substitution equal to the
      old price ratio gives {{ roughly(odds * old[1 - good] / old[good]) }} {{ unit }}s of {{ asked }} per {{ unit }} of {{ goods[1 - good] }}.
      {% else %}
      The old purchase cost {{ (old[0] * tastes.bought[0])|money }} for {{ goods[0] }} and {{ (old[1] * tastes.bought[1])|money }} for {{ goods[1] }}.
      {% endif %}
      At the old prices, the ratio of spending on {{ asked }} to spending on {{ goods[1 - good] }} is {{ roughly(odds) }}, for a share of about {{ before|places(5)|percent }}.
      The relative price of {{ asked }} is then multiplied by {{ roughly(growth[0] / growth[1]) }}.
      The spending ratio is multiplied by that factor raised to one minus the elasticity, here {{ (1 - substitution)|fraction if level == 2 else 1 - substitution }}, and becomes {{ roughly(new_odds) }}.
      The new share is about {{ after|places(5)|percent }}, a change of {{ answer }} percentage points.

stories:
  - number: 1
    domain: food
    role: home cook
    words: {goods: [beef, pork], unit: pound, letters: [b, k]}
    ranges: {price: [4.5, 7.5, 0.05], amount: [8, 24]}
    setup: |
      <Name> <spends> a fixed sum on beef and pork each season.
      {% if level == 1 %}
      All of it goes into a meatball recipe from which <he> never <strays>: {{ recipe() }}.
      {% elif level == 2 %}
      <He> <chooses> the amounts that maximize {{ formula() }}.
      {% else %}
      <His> preferences over the two meats are homothetic, with a constant elasticity of substitution of {{ sigma() }}. Last season <he> bought {{ basket() }}.
      {% endif %}
      From last season to this one, {{ moves }}.

      <Name> <is> updating the household accounts. By how much does the share of that sum spent on {{ asked }} change?
  - number: 2
    domain: food
    words: {goods: [arabica, robusta], unit: pound, letters: [x, y]}
    ranges: {price: [8, 13, 0.1], amount: [20, 60, 2]}
    setup: |
      An office coffee club puts all of its dues, which never change, toward two kinds of beans. It has been paying {{ rates(old) }}.
      {% if level == 1 %}
      Members insist on a blend with exactly {{ recipe() }}.
      {% elif level == 2 %}
      The club orders whatever gives its members the highest utility, {{ formula() }}.
      {% else %}
      At those prices its yearly order was {{ basket() }}. The ratio in which it buys them depends only on their relative price,
      and the elasticity of substitution is {{ sigma() }} throughout.
      {% endif %}
      The roaster's new list shows {{ rates(new) }}.

      What change should the treasurer expect in the percentage of the dues that goes to {{ asked }}?
  - number: 3
    domain: animals
    role: horse owner
    words: {goods: [alfalfa, grass hay], unit: ton, letters: [x, y]}
    ranges: {price: [200, 320, 2], amount: [6, 18]}
    setup: |
      <Name> <buys> as much forage for <his> stable as an unchanging annual budget allows.
      {% if level == 1 %}
      On the vet's orders, <he> <feeds> {{ recipe() }}.
      {% elif level == 2 %}
      <He> <judges> a year's supply by the utility function {{ formula() }}.
      {% else %}
      <His> tastes are of the CES form, with an elasticity of substitution equal to {{ sigma() }}, and this year's best choice was {{ basket() }}.
      {% endif %}
      After the next harvest, {{ moves }}.

      Once <name> <has> adjusted <his> order, how far will the budget share of {{ asked }} have moved?
  - number: 4
    domain: animals
    words: {goods: [sunflower seed, millet], unit: pound, letters: [s, m]}
    ranges: {price: [0.9, 1.6, 0.01], amount: [150, 450, 10]}
    setup: |
      A nature center fills its bird feeders using a donation that is the same every winter and is always spent in full. Last winter, the feed store charged {{ rates(old) }}.
      {% if level == 1 %}
      The feeders take only one mix, made with {{ recipe() }}.
      {% elif level == 2 %}
      The staff shop so as to maximize {{ formula() }}.
      {% else %}
      The staff then chose {{ basket() }}. They maximize a CES utility function in which the two seeds have a substitution elasticity of {{ sigma() }}.
      {% endif %}
      This winter the store charges {{ rates(new) }}.

      The center reports to the donor what percentage of the money went to {{ asked }}. What is this winter's figure minus last winter's?
  - number: 5
    domain: crafts
    role: hobbyist
    words: {goods: [beeswax, coconut wax], unit: pound, letters: [b, c]}
    ranges: {price: [6, 11, 0.1], amount: [12, 40]}
    setup: |
      <Name> <makes> candles at home and <lays> out the same amount on wax every year.
      {% if level == 1 %}
      <His> candles burn properly only with {{ recipe() }}, so <he> <buys> in just that proportion.
      {% elif level == 2 %}
      <His> purchases maximize the utility function {{ formula() }}.
      {% else %}
      So far, that has meant {{ basket() }}. Relative prices alone determine <his> mix, and <his> elasticity of substitution between the waxes is always {{ sigma() }}.
      {% endif %}
      Now the supplier reprices its catalog: {{ moves }}.

      Find the change in the part of <name's> wax bill that is accounted for by {{ asked }}.
  - number: 6
    domain: crafts
    words: {goods: [wool, mohair], unit: ounce, letters: [w, m]}
    ranges: {price: [2, 3.6, 0.05], amount: [60, 180, 5]}
    setup: |
      A spinners' guild has a set grant for fiber, and uses all of it. Its previous order was priced at {{ rates(old) }}, and the next will be priced at {{ rates(new) }}.
      {% if level == 1 %}
      The guild spins a single yarn, which calls for {{ recipe() }}.
      {% elif level == 2 %}
      Each order is the best affordable one according to {{ formula() }}.
      {% else %}
      The previous order consisted of {{ basket() }}. The guild has CES preferences, and its elasticity of substitution between the fibers is {{ sigma() }}.
      {% endif %}

      Between the two orders, what happens to spending on {{ asked }} as a percentage of the grant?
  - number: 7
    domain: leisure
    role: retiree
    words: {goods: [pool time, court time], unit: hour, letters: [s, t]}
    ranges: {price: [8, 14, 0.1], amount: [8, 24]}
    setup: |
      <Name> <divides> a constant monthly allowance between swimming and tennis at a club that bills by the minute.
      {% if level == 1 %}
      <He> <follows> a routine with precisely {{ recipe() }}, and <does> as much of it as <he> can afford.
      {% elif level == 2 %}
      <His> utility is {{ formula() }}.
      {% else %}
      At the current fees <he> <opts> for {{ basket() }}. <He> <has> a CES utility function whose elasticity of substitution is {{ sigma() }}.
      {% endif %}
      Under a new fee schedule, {{ moves }}.

      How does the new schedule change the expenditure share of {{ asked }} in <name's> allowance?
  - number: 8
    domain: leisure
    words: {goods: [rehearsal time, recording time], unit: hour, letters: [x, y]}
    ranges: {price: [24, 44, 0.5], amount: [15, 45]}
    setup: |
      An amateur band pools the same money for studio time every year and leaves none of it unspent. Its old studio, which has closed, asked {{ rates(old) }}.
      An equally good one asks {{ rates(new) }}. Both prorate partial hours.
      {% if level == 1 %}
      Wherever it plays, the band books {{ recipe() }}.
      {% elif level == 2 %}
      The band's preferences can be written {{ formula() }}.
      {% else %}
      A year at the old studio came to {{ basket() }}. The band's tastes are homothetic, and its elasticity of substitution between the two is constant at {{ sigma() }}.
      {% endif %}

      When the band switches studios, what is the change in the proportion of its money devoted to {{ asked }}?
  - number: 9
    pool: example
    domain: food
    role: hiker
    words: {goods: [dried mango, dried pineapple], unit: pound, letters: [m, n]}
    ranges: {price: [7, 12, 0.1], amount: [4, 14]}
    setup: |
      <Name> <stocks> up on trail snacks from the bulk bins each summer, always for the same total.
      {% if level == 1 %}
      <He> will eat them only in a mix that has {{ recipe() }}.
      {% elif level == 2 %}
      <He> <ranks> the possible purchases by {{ formula() }}.
      {% else %}
      A year ago <he> picked {{ basket() }}, the best choice under <his> CES utility function, which has an elasticity of substitution of {{ sigma() }}.
      {% endif %}
      Compared with a year ago, {{ moves }}.

      Compute the change in the fraction of <name's> snack money that pays for {{ asked }}.
  - number: 10
    pool: example
    domain: leisure
    words: {goods: [compost, topsoil], unit: cubic yard, letters: [c, t]}
    ranges: {price: [28, 48, 0.5], amount: [6, 20]}
    setup: |
      A community garden renews its beds every spring with a flat appropriation from the town, spending every cent. Prices used to be {{ rates(old) }}, but are now {{ rates(new) }}.
      {% if level == 1 %}
      The beds must be filled with {{ recipe() }}.
      {% elif level == 2 %}
      The gardeners seek the largest attainable value of {{ formula() }}.
      {% else %}
      The gardeners used to take {{ basket() }}. Their utility function is CES, and the elasticity of substitution between the materials equals {{ sigma() }}.
      {% endif %}

      By how much has the share of the appropriation spent on {{ asked }} changed?
