# The two `goods` are divisible and alike in price, and could go in a recipe or stand in for each other. `letters` are
# their symbols in the formula. The price of the good asked about always moves, and usually the other does too.
# Where goods that look like close substitutes are drawn as complements, the story says why.
include: [../micro/_numbers.yaml]
macros:
  formula(): >-
    U({{ letters[0] }}, {{ letters[1] }}) = {{ tastes.formula(letters) }},
    where {{ letters[0] }} is {{ unit }}s of {{ goods[0] }} and {{ letters[1] }} is {{ unit }}s of {{ goods[1] }}
  lot(which, size): "{{ size|count(unit) }} of {{ goods[which] }}"
  recipe(): "{{ lot(0, tastes.needs[0]) }} for every {{ unit if tastes.needs[1] == 1 else tastes.needs[1]|count(unit) }} of {{ goods[1] }}"
  basket(): "{{ lot(0, tastes.bought[0]) }} and {{ lot(1, tastes.bought[1]) }}"
  rates(prices): >-
    {{ prices[0]|money }} {{ unit|a }} for
    {{ goods[0] }} and {{ prices[1]|money }} for {{ goods[1] }}
  sigma(): "{{ tastes.substitution }}"
  asked: "{{ goods[good] }}"

types:
  default:
    question: Give the change in percentage points, to two decimal places. A decrease counts as negative.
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
    role: cook
    words: {goods: [ground pork, ground turkey], unit: pound, letters: [k, t]}
    ranges: {price: [4, 6, 0.05], amount: [20, 60, 2]}
    setup: |
      <Name> <has> a fixed yearly meat budget and <spends> all of it on ground pork and ground turkey. Last year the butcher charged {{ rates(old) }}.
      {% if level > 1 and substitution < 1 %}
      The two meats are usually cooked together, in meatballs.
      {% endif %}
      {% if level == 1 %}
      All the meat goes into meatballs, and the recipe always takes {{ recipe() }}.
      {% elif level == 2 %}
      <Name> <chooses> the amounts that maximize the utility function {{ formula() }}.
      {% else %}
      At last year's prices, <name> chose {{ basket() }}. <Name's> preferences over the two meats have a constant elasticity of substitution of {{ sigma() }}.
      {% endif %}
      This year the butcher charges {{ rates(new) }}.

      From last year to this year, by how much does the share of the meat budget spent on {{ asked }} change?
  - number: 2
    domain: food
    words: {goods: [Colombian coffee, Peruvian coffee], unit: pound, letters: [x, y]}
    ranges: {price: [10, 15, 0.1], amount: [20, 60, 2]}
    setup: |
      An office coffee club collects the same amount in dues every year and spends all the money on two kinds of coffee. The club's roaster has been charging {{ rates(old) }}.
      {% if level > 1 and substitution < 1 %}
      The club blends the two coffees, since members find one too sharp alone and the other too mild.
      {% endif %}
      {% if level == 1 %}
      Members insist on a blend with exactly {{ recipe() }}.
      {% elif level == 2 %}
      The club places the affordable order that gives it the highest utility, {{ formula() }}.
      {% else %}
      Until now, the club's yearly order has been {{ basket() }}. The club maximizes a utility function
      with a constant elasticity of substitution of {{ sigma() }} between the coffees.
      {% endif %}
      The roaster's new price list shows {{ rates(new) }}.

      What change should the club's treasurer expect in the share of the dues that goes to {{ asked }}?
  - number: 3
    domain: animals
    role: rancher
    words: {goods: [timothy hay, alfalfa hay], unit: ton, letters: [x, y]}
    ranges: {price: [200, 320, 2], amount: [6, 18]}
    setup: |
      <Name> <keeps> several horses and <spends> all of a fixed annual hay budget at one feed dealer. This year the dealer charges {{ rates(old) }}.
      {% if level > 1 and substitution < 1 %}
      The horses need both the fiber in timothy and the protein in alfalfa.
      {% endif %}
      {% if level == 1 %}
      On a vet's advice, every order has {{ recipe() }}.
      {% elif level == 2 %}
      <Name> <orders> the mix that maximizes the utility function {{ formula() }}.
      {% else %}
      <Name's> preferences over the two kinds of hay have a constant elasticity of substitution, which equals {{ sigma() }}. At this year's prices, the best affordable order is {{ basket() }}.
      {% endif %}
      Next year the dealer will charge {{ rates(new) }}.

      From this year to next, by how much will the budget share of {{ asked }} change?
  - number: 4
    domain: animals
    words: {goods: [sunflower seed, millet], unit: pound, letters: [s, m]}
    ranges: {price: [0.9, 1.6, 0.01], amount: [150, 450, 10]}
    setup: |
      A nature center buys seed for its bird feeders with a donation that is the same every winter and is always spent in full. Last winter, the feed store charged {{ rates(old) }}.
      {% if level > 1 and substitution < 1 %}
      The two seeds attract different birds, and visitors come to see a variety.
      {% endif %}
      {% if level == 1 %}
      The center always fills the feeders with one mix, made with {{ recipe() }}.
      {% elif level == 2 %}
      The center buys the seed mix that maximizes its utility, {{ formula() }}.
      {% else %}
      At last winter's prices, the center chose {{ basket() }}. The center maximizes a utility function in which the elasticity of substitution between the seeds is constant at {{ sigma() }}.
      {% endif %}
      This winter, the store charges {{ rates(new) }}.

      Each winter, the center tells the donor what percentage of the donation went to {{ asked }}. What is this winter's percentage minus last winter's?
  - number: 5
    domain: crafts
    role: hobbyist
    words: {goods: [soy wax, paraffin wax], unit: pound, letters: [s, w]}
    ranges: {price: [3, 5, 0.05], amount: [12, 40]}
    setup: |
      <Name> <makes> candles at home and <spends> the same amount on wax every year. The supplier's old catalog listed {{ rates(old) }}.
      {% if level > 1 and substitution < 1 %}
      The candles burn best when the two waxes are blended.
      {% endif %}
      {% if level == 1 %}
      The candles burn properly only with {{ recipe() }}, so <name> always <buys> the waxes in that proportion.
      {% elif level == 2 %}
      <Name> <buys> the affordable combination with the greatest utility, given by {{ formula() }}.
      {% else %}
      At the old prices, <name> bought {{ basket() }} a year. <Name's> utility function for wax has a constant elasticity of substitution, equal to {{ sigma() }}.
      {% endif %}
      The new catalog lists {{ rates(new) }}.

      How much do the new prices change the share of wax spending that goes to {{ asked }}?
  - number: 6
    domain: crafts
    words: {goods: [alpaca fiber, mohair], unit: ounce, letters: [f, m]}
    ranges: {price: [2, 3.6, 0.05], amount: [60, 180, 5]}
    setup: |
      A hand spinners' guild receives the same grant each year and uses all of it to order alpaca fiber and mohair. The guild's previous order was priced at {{ rates(old) }}. The next order will be priced at {{ rates(new) }}.
      {% if level > 1 and substitution < 1 %}
      The guild's yarns need both alpaca for softness and mohair for strength.
      {% endif %}
      {% if level == 1 %}
      The guild spins only one kind of yarn, which calls for {{ recipe() }}.
      {% elif level == 2 %}
      Each order maximizes the guild's utility function, {{ formula() }}.
      {% else %}
      The previous order consisted of {{ basket() }}. The guild's preferences over the fibers have a constant elasticity of substitution, equal to {{ sigma() }}.
      {% endif %}

      From the previous order to the next, by how much will the share of the grant spent on {{ asked }} change?
  - number: 7
    domain: leisure
    role: retiree
    words: {goods: [squash, racquetball], unit: hour, letters: [s, r]}
    ranges: {price: [10, 18, 0.1], amount: [5, 16]}
    setup: |
      <Name> <divides> a fixed monthly sports budget between squash and racquetball, at a club that bills for court time by the minute. None of the budget is left over. The current fees are {{ rates(old) }}.
      {% if level > 1 and substitution < 1 %}
      <Name> <plays> each sport with different friends and <wants> to keep up both.
      {% endif %}
      {% if level == 1 %}
      <Name> <follows> a strict routine, playing {{ recipe() }}.
      {% elif level == 2 %}
      <Name's> utility function is {{ formula() }}.
      {% else %}
      At the current fees, <name> <plays> {{ basket() }} a month. This choice maximizes a utility function with a constant elasticity of substitution of {{ sigma() }}.
      {% endif %}
      Next month, the fees will be {{ rates(new) }}.

      By how much will the new fees change the share of the sports budget allocated to {{ asked }}?
  - number: 8
    domain: leisure
    words: {goods: [salsa instruction, tango instruction], unit: hour, letters: [s, t]}
    ranges: {price: [55, 90], amount: [10, 30]}
    setup: |
      A couple spends the same amount of money on private dance instruction every year. The couple's old studio, which has closed, charged {{ rates(old) }}.
      An equally good new studio charges {{ rates(new) }}. Lessons can be of any length.
      {% if level > 1 and substitution < 1 %}
      The couple competes in both dances and can't neglect either.
      {% endif %}
      {% if level == 1 %}
      At either studio, the couple books {{ recipe() }}.
      {% elif level == 2 %}
      The couple's preferences are represented by {{ formula() }}.
      {% else %}
      At the old studio, the couple took {{ basket() }} a year. The couple's utility function for the two dances has a constant elasticity of substitution of {{ sigma() }}.
      {% endif %}

      When the couple switches studios, what is the change in the share of dance spending devoted to {{ asked }}?
  - number: 9
    pool: example
    domain: food
    role: hiker
    words: {goods: [dried mango, dried pineapple], unit: pound, letters: [m, n]}
    ranges: {price: [7, 12, 0.1], amount: [4, 14]}
    setup: |
      Each summer, <name> <stocks> up on two trail snacks from a store's bulk bins, always spending the same total. Last summer the bins were marked {{ rates(old) }}.
      {% if level > 1 and substitution < 1 %}
      The two fruits taste best when eaten together.
      {% endif %}
      {% if level == 1 %}
      <Name> <eats> the snacks only in a mix that has {{ recipe() }}.
      {% elif level == 2 %}
      <Name's> tastes are described by the utility function {{ formula() }}.
      {% else %}
      At last summer's prices, <name> picked {{ basket() }}. That was the best choice under <his> utility function, which has a constant elasticity of substitution of {{ sigma() }}.
      {% endif %}
      This summer the bins are marked {{ rates(new) }}.

      Between the two summers, what is the change in the share of the snack money that pays for {{ asked }}?
  - number: 10
    pool: example
    domain: leisure
    words: {goods: [compost, mulch], unit: cubic yard, letters: [c, m]}
    ranges: {price: [28, 48, 0.5], amount: [6, 20]}
    setup: |
      Every spring, a community garden gets the same appropriation from the town and spends every cent on compost and mulch. Prices used to be {{ rates(old) }}, but are now {{ rates(new) }}.
      {% if level == 1 %}
      The gardeners always spread {{ recipe() }}.
      {% elif level == 2 %}
      The gardeners seek the highest utility they can afford, according to {{ formula() }}.
      {% else %}
      At the old prices, the gardeners ordered {{ basket() }}. The gardeners' utility function has a constant elasticity of substitution of {{ sigma() }} between compost and mulch.
      {% endif %}

      By how much has the share of the appropriation spent on {{ asked }} changed?
