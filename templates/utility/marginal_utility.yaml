# Level 1 has the `mix` alone, level 2 the two `goods`, and level 3 makes the mix from them. All share one divisible unit.
include: [../micro/_numbers.yaml]
macros:
  size(amount): "{{ amount|count(unit, units) }}"
  lot(good): "{{ size(bundle[good]) }} of {{ mix if level == 1 else goods[good] }}"
  holding(): "{{ lot(0) }}{% if level > 1 %} and {{ lot(1) }}{% endif %}"
  good: "{{ mix if level == 1 else goods[problem.asked] }}"
  other(): "{{ goods[1 - asked] }}"
  recipe(): "{{ parts[0]|count('part') }} {{ goods[0] }} to {{ parts[1]|count('part') }} {{ goods[1] }}"
  formula(): >-
    {% if level == 1 %}U(x) = {{ problem.formula("x") }} for x > {{ minimum }}, where x is {{ units }} of {{ mix }}
    {%- else %}U(x, y) = {{ problem.formula(["x", "y"]) }}, where x is {{ units }} of {{ goods[0] }} and y is {{ units }} of {{ goods[1] }}{% endif %}
defaults:
  words: {unit: pound, units: pounds}

types:
  default:
    question: "{{ precision }}"
    option: "{{ option|places(2) }}"
    explanation: |
      {% if level == 1 %}
      {% if curve.exponent is defined %}
      The derivative is {{ curve.scale }} × {{ curve.exponent }} × (x - {{ minimum }})^({{ curve.exponent - 1 }}).
      {% else %}
      The derivative is {{ curve.weight }}/(x - {{ minimum }}).
      {% endif %}
      At x = {{ bundle[0] }}, it comes to {{ answer }}.
      {% elif level == 2 %}
      Total utility at this bundle is {{ roughly(utility) }}. The partial derivative with respect to {{ "xy"[asked] }} is
      {% if form.exponents is defined %}
      {{ form.exponents[asked] }}U/({{ "xy"[asked] }} - {{ minimums[asked] }}), or {{ form.exponents[asked] }} × {{ utility|about }}/{{ excess[asked] }},
      {% else %}
      {{ scale }} × {{ form.weights[asked] }} × (U/({{ scale }}{{ "xy"[asked] }}))^({{ (1 - form.curvature)|fraction }}), where {{ "xy"[asked] }} = {{ bundle[asked] }},
      {% endif %}
      which comes to {{ answer }}.
      {% else %}
      The stock of {{ goods[0] }} is enough for {{ roughly(problem.enough_for(0)) }} {{ units }} of {{ mix }}, and that of {{ goods[1] }} for
      {{ roughly(problem.enough_for(1)) }}, so the stock of {{ goods[limit] }} sets the limit.
      {% if is_spare %}
      A little more {{ good }} would go unused, so the marginal utility is {{ answer }}.
      {% else %}
      Taking away {{ set_aside }} leaves z {{ (problem.enough_for(limit) - set_aside)|equals }} {{ (problem.enough_for(limit) - set_aside)|about }}.
      Utility is {{ score }} × (z/{{ benchmark }})^0.5, whose slope there is {{ roughly(curve.slope(problem.enough_for(limit) - set_aside)) }}.
      Each extra {{ unit }} of {{ good }} adds {{ Fraction(parts[0] + parts[1], parts[asked])|fraction }} to z, and the slope times that comes to {{ answer }}.
      {% endif %}
      {% endif %}

stories:
  - number: 1
    domain: food
    role: hiker
    words:
      goods: [granola, dried fruit]
      mix: trail mix
      unit: ounce
      units: ounces
      precision: Use the derivative, and round to two decimal places.
    ranges: {amount: [14, 44]}
    setup: |
      <Name> <has> packed {{ holding() }} for a long trek and <is> wondering whether to carry a little more {{ good }}.
      {% if level < 3 %}
      There is nowhere to buy food along the route, so everything depends on what goes into the pack.
      <His> utility function for the trip is {{ formula() }}.
      {% else %}
      <He> <eats> the two only as trail mix, made of exactly {{ recipe() }} by weight, and anything left unmixed is worthless to <him>.
      The first {{ size(set_aside) }} of the mix will go to a companion. <His> utility is proportional to the square root of the weight of mix that
      <he> <keeps>, and keeping {{ size(benchmark) }} would give <him> {{ score }} utils.
      {% endif %}

      What is <name's> marginal utility of {{ good }}, in utils per ounce{% if level > 1 %}, holding the amount of {{ other() }} fixed{% endif %}?
  - number: 2
    domain: food
    words:
      goods: [Brazilian coffee, Kenyan coffee]
      mix: blended coffee
      unit: ounce
      units: ounces
      precision: Give the instantaneous rate to two decimal places.
    ranges: {amount: [16, 48]}
    setup: |
      A roaster sends a subscriber {{ holding() }} each month.
      {% if level < 3 %}
      From survey answers, it estimates the subscriber's satisfaction, in points, as {{ formula() }}.
      {% else %}
      The subscriber blends {{ recipe() }} by weight, never in any other ratio, and throws out whichever beans remain. Every month
      {{ size(set_aside) }} of the blend go to the office, and the rest stays at home. The subscriber's satisfaction varies in proportion to
      the square root of the amount at home, and would be {{ score }} points with {{ size(benchmark) }} there.
      {% endif %}

      The roaster may make the shipment slightly more generous. At what rate, in points per ounce, would satisfaction rise
      if it added {{ good }}{% if level > 1 %} and changed nothing else{% endif %}?
  - number: 3
    domain: crafts
    role: hobbyist
    words:
      goods: [beeswax, soy wax]
      mix: candle wax
      precision: Treat amounts as continuous, and keep two decimals.
    ranges: {amount: [12, 32]}
    setup: |
      <Name> <pours> candles in a home workshop and <starts> the winter with {{ holding() }}. The supplier, which sells wax in any quantity,
      is about to close for several months, so this is the last chance to top up.
      {% if level < 3 %}
      The enjoyment that <name> <gets> from the winter's work, measured in utils, is {{ formula() }}.
      {% else %}
      The candles burn properly only with {{ recipe() }} by weight, so an excess of either wax is of no use. <Name> <owes> {{ size(set_aside) }} of
      the blended wax to a friend. <His> enjoyment is proportional to the square root of the weight of blended wax that remains for <his> own candles.
      With {{ size(benchmark) }} remaining, it would be {{ score }} utils.
      {% endif %}

      How many utils per pound is extra {{ good }} worth to <name_obj> at the margin{% if level > 1 %}, with no change in the {{ other() }}{% endif %}?
  - number: 4
    domain: crafts
    words:
      goods: [white clay, red clay]
      mix: clay
      precision: Take the derivative and report two decimal places.
    ranges: {amount: [20, 60]}
    setup: |
      A pottery school runs an evening class in which materials are included in the fee. It gives each student {{ holding() }} for the term.
      {% if level < 3 %}
      It models a student's utility as {{ formula() }}.
      {% else %}
      Its glazes fit only a body of {{ recipe() }} by weight, and unblended clay cannot be used. Required exercises take up
      {{ size(set_aside) }} of each student's blend, leaving the balance for personal projects. The school models a student's utility as proportional to the
      square root of that balance, scaled so that {{ size(benchmark) }} yield {{ score }} utils.
      {% endif %}

      The director is reviewing the allowance of {{ good }}{% if level > 1 %}, while that of {{ other() }} will stay as it is{% endif %}.
      Find its marginal utility at the present allowance, in utils per pound.
  - number: 5
    domain: gardening
    role: gardener
    words:
      goods: [compost, topsoil]
      mix: planting mix
      unit: cubic foot
      units: cubic feet
      precision: Consider an infinitesimal addition, and answer to two decimals.
    ranges: {amount: [14, 48]}
    setup: |
      <Name> <has> taken delivery of {{ holding() }} for the spring.
      {% if level < 3 %}
      <He> <rates> the pleasure of the coming season on a point scale given by {{ formula() }}.
      {% else %}
      <His> planting mix is strictly {{ recipe() }}, with the volumes adding up, and <he> <has> no other use for either material.
      Refilling the old beds must come first and takes {{ size(set_aside) }} of mix; all the rest goes into new beds. <He> <rates> the season in direct proportion
      to the square root of the volume in new beds, awarding {{ score }} points for {{ size(benchmark) }}.
      {% endif %}

      A neighbor offers <him> a bit of spare {{ good }}{% if level > 1 %}, but no {{ other() }}{% endif %}. What is its marginal utility to <him>, in points per cubic foot?
  - number: 6
    domain: gardening
    role: bird watcher
    words:
      goods: [sunflower seed, millet]
      mix: birdseed
      precision: Evaluate the derivative, correct to two decimal places.
    ranges: {amount: [14, 50]}
    setup: |
      To bring birds to the garden this winter, <name> <has> stored {{ holding() }}. There is room in the shed for more, and <name> <is> weighing
      whether another trip to the feed store would be worthwhile.
      {% if level < 3 %}
      <His> utility from watching the birds is {{ formula() }}.
      {% else %}
      <He> <insists> on filling the feeders with {{ recipe() }} by weight and <discards> what cannot be mixed that way.
      Squirrels will steal {{ size(set_aside) }} of the feed, however much is put out, and the birds get everything else. <Name's> utility grows in proportion
      to the square root of what the birds eat, reaching {{ score }} utils at {{ size(benchmark) }}.
      {% endif %}

      Starting from this supply, how fast does <his> utility increase with the amount of {{ good }}{% if level > 1 %} alone{% endif %}? Answer in utils per pound.
  - number: 7
    domain: home_improvement
    role: homeowner
    words:
      goods: [blue paint, white paint]
      mix: paint
      unit: quart
      units: quarts
      precision: Assume a vanishingly small change, and give two decimal places.
    ranges: {amount: [12, 30]}
    setup: |
      <Name> <is> redecorating the whole ground floor of an old house and <has> {{ holding() }} on hand.
      {% if level < 3 %}
      <His> satisfaction with the result, in utils, will be {{ formula() }}.
      {% else %}
      The only shade that <he> will use is {{ recipe() }} by volume. The undercoat needs {{ size(set_aside) }} of this shade before any finish coat
      can go on. <His> satisfaction is proportional to the square root of the volume of this shade that is left for finish coats,
      and {{ size(benchmark) }} for that purpose would bring {{ score }} utils.
      {% endif %}

      Before going back to the hardware store for more, <he> <wants> to know the marginal utility of {{ good }}{% if level > 1 %}, given the {{ other() }} that <he> already <has>{% endif %}.
      What is it, in utils per quart?
  - number: 8
    domain: home_improvement
    words:
      goods: [sand, gravel]
      mix: path surfacing
      unit: ton
      units: tons
      precision: State the derivative, rounded to the nearest hundredth.
    ranges: {amount: [12, 30]}
    setup: |
      A housing cooperative has ordered {{ holding() }} to improve its grounds.
      {% if level < 3 %}
      Its board scores the benefit to residents with the utility function {{ formula() }}.
      {% else %}
      Path surfacing must contain {{ recipe() }} by weight, and surplus material has no value. Repairs will consume {{ size(set_aside) }} of
      surfacing, and whatever is left over will make new paths. The board's utility score is directly proportional to the square root of the tonnage
      laid as new paths. A plan that laid {{ size(benchmark) }} would score {{ score }} points.
      {% endif %}

      There is still time to increase the order of {{ good }} slightly{% if level > 1 %}, though not the order of {{ other() }}{% endif %}.
      How many points per ton would a marginal increase add?
  - number: 9
    pool: example
    domain: food
    role: host
    words:
      goods: [apple juice, cranberry juice]
      mix: punch
      unit: quart
      units: quarts
      precision: Differentiate, and round the result to two decimals.
    ranges: {amount: [12, 26]}
    setup: |
      <Name> <is> giving a large party and <has> bought {{ holding() }}. A few more guests have just accepted the invitation,
      and <name> <wonders> how much good a slightly larger supply would do.
      {% if level < 3 %}
      <His> utility from the evening is {{ formula() }}.
      {% else %}
      Juice is served only as punch, whose recipe calls for {{ recipe() }} by volume. A school fair has been promised {{ size(set_aside) }} of
      the punch. <His> utility is proportional to the square root of the quantity of punch left for the party, and equals {{ score }} utils when that quantity is {{ size(benchmark) }}.
      {% endif %}

      Compute the marginal utility of {{ good }} at this point{% if level > 1 %}, other things equal{% endif %}, expressed as utils per quart.
  - number: 10
    pool: example
    domain: crafts
    words:
      goods: [wool, alpaca]
      mix: spinning fiber
      unit: ounce
      units: ounces
      precision: Find it as a derivative, with two decimal places.
    ranges: {amount: [16, 48]}
    setup: |
      A hand spinner comes home from a fiber festival with {{ holding() }}, and is tempted to order a little more from one of the vendors.
      {% if level < 3 %}
      The spinner's preferences are represented by {{ formula() }}.
      {% else %}
      The spinner values the fibers only when carded together, {{ recipe() }} by weight, and has pledged {{ size(set_aside) }} of that blend
      to a guild raffle. Utility is proportional to the square root of the weight of blend retained. Retaining {{ size(benchmark) }} would mean {{ score }} utils.
      {% endif %}

      In utils per ounce, what marginal utility does the spinner get from {{ good }}{% if level > 1 %} when the {{ other() }} is held constant{% endif %}?
