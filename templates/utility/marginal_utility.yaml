# Level 1 has the `mix` alone, level 2 the two `goods`, and level 3 makes the mix from them. All share one divisible unit.
# `need` says what the minimum amounts in a shifted utility function are for.
include: [../micro/_numbers.yaml]
macros:
  size(amount): "{{ amount|count(unit, units) }}"
  lot(good): "{{ size(bundle[good]) }} of {{ mix if level == 1 else goods[good] }}"
  holding(): "{{ lot(0) }}{% if level > 1 %} and {{ lot(1) }}{% endif %}"
  good: "{{ mix if level == 1 else goods[problem.asked] }}"
  other(): "{{ goods[1 - asked] }}"
  recipe(): "{{ parts[0]|count('part') }} {{ goods[0] }} to {{ parts[1]|count('part') }} {{ goods[1] }}"
  formula(): >-
    {% if level == 1 %}U(x) = {{ problem.formula("x") }} for x > {{ minimum }}, where x is {{ units }} of {{ mix }}.
    A minimum of {{ size(minimum) }} is needed {{ need }}
    {%- else %}U(x, y) = {{ problem.formula(["x", "y"]) }}{% if minimums[0] %} for x > {{ minimums[0] }} and y > {{ minimums[1] }}{% endif %},
    where x is {{ units }} of {{ goods[0] }} and y is {{ units }} of {{ goods[1] }}
    {%- if minimums[0] %}. The lower bounds are the amounts needed {{ need }}{% endif %}{% endif %}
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
    role: student
    words:
      goods: [granola, dried fruit]
      mix: trail mix
      need: as an emergency reserve
      unit: ounce
      units: ounces
      precision: Use the derivative, and round to two decimal places.
    ranges: {amount: [14, 44]}
    setup: |
      <Name> <is> preparing for a week-long hike and <has> packed {{ holding() }} to snack on between meals. There is still
      room in the backpack for a little more.
      {% if level < 3 %}
      <Name's> utility function for the trip is {{ formula() }}.
      {% else %}
      The two foods are eaten only as trail mix, made of exactly {{ recipe() }} by weight, and anything left unmixed is worthless.
      <Name> will give away {{ size(set_aside) }} of the mix and keep the rest. <Name's> utility is proportional to the
      square root of the weight kept. Keeping {{ size(benchmark) }} would yield {{ score }} utils.
      {% endif %}

      What is <name's> marginal utility of {{ good }}, in utils per ounce{% if level > 1 %}, holding the amount of {{ other() }}
      fixed{% endif %}?
  - number: 2
    domain: food
    words:
      goods: [Brazilian coffee, Kenyan coffee]
      mix: coffee
      need: for coffee already promised to a neighbor
      unit: ounce
      units: ounces
      precision: Give the derivative to two decimal places.
    ranges: {amount: [16, 48]}
    setup: |
      A coffee roaster sends a subscriber {{ holding() }} each month, and is thinking of making the shipment slightly larger.
      {% if level < 3 %}
      In the roaster's model, the subscriber's monthly utility is {{ formula() }}.
      {% else %}
      The subscriber blends {{ recipe() }} by weight, never in any other ratio, and throws out any unblended beans. Every month the
      subscriber gives away {{ size(set_aside) }} of the blend and keeps the rest. The subscriber's utility is proportional to the
      square root of the amount kept, and would be {{ score }} utils if that amount were {{ size(benchmark) }}.
      {% endif %}

      At the current shipment, what is the subscriber's marginal utility of {{ good }} in utils per ounce{% if level > 1 %}, with the
      {{ other() }} unchanged{% endif %}?
  - number: 3
    domain: crafts
    role: hobbyist
    words:
      goods: [beeswax, soy wax]
      mix: candle wax
      need: for gifts already promised
      precision: Find the derivative and round it to two decimal places.
    ranges: {amount: [12, 32]}
    setup: |
      <Name> <makes> candles in a home workshop and <starts> the winter with {{ holding() }}. The supplier is about to close until spring,
      so this is the last chance to order more.
      {% if level < 3 %}
      <Name's> utility from the winter's candle making is {{ formula() }}.
      {% else %}
      The candles burn properly only with a blend of {{ recipe() }} by weight, so an excess of either wax is of no use.
      A friend has been promised {{ size(set_aside) }} of the blend.
      <Name's> utility is proportional to the square root of the weight of blend that
      remains. With {{ size(benchmark) }} remaining, utility would be {{ score }} utils.
      {% endif %}

      How many utils per pound is extra {{ good }} worth to <name_obj> at the margin{% if level > 1 %}, with no change in the amount of
      {{ other() }}{% endif %}?
  - number: 4
    domain: crafts
    words:
      goods: [white clay, red clay]
      mix: clay
      need: for the required exercises
      precision: Take the derivative, and report it to two decimal places.
    ranges: {amount: [20, 60]}
    setup: |
      A pottery school gives each student in its evening class an allowance of {{ holding() }} for the term. The director is considering a
      small increase in the allowance.
      {% if level < 3 %}
      The school models a student's utility as {{ formula() }}.
      {% else %}
      The school's glazes work only on a blend of {{ recipe() }} by weight, so unblended clay cannot be used. Required exercises take
      {{ size(set_aside) }} of each student's blend, and the rest goes to personal projects. A student's utility is proportional to the
      square root of the weight used for personal projects, and equals {{ score }} utils when that weight is {{ size(benchmark) }}.
      {% endif %}

      Find a student's marginal utility of {{ good }} at the present allowance, in utils per pound.{% if level > 1 %} Hold the amount of
      {{ other() }} constant.{% endif %}
  - number: 5
    domain: gardening
    role: gardener
    words:
      goods: [compost, topsoil]
      mix: planting mix
      need: to refill the old beds
      unit: cubic foot
      units: cubic feet
      precision: Use the derivative, and answer to two decimal places.
    ranges: {amount: [14, 48]}
    setup: |
      <Name> <is> getting a vegetable plot ready for spring and <has> just taken delivery of {{ holding() }}.
      {% if level < 3 %}
      <Name's> utility from the coming season is given by {{ formula() }}.
      {% else %}
      These materials are used only in a planting mix of exactly {{ recipe() }} by volume. The volume of the mix is the sum of the
      volumes that go into it. Refilling the old beds comes first and takes {{ size(set_aside) }} of mix; all the rest goes into new beds.
      <Name's> utility is proportional to the square root of the volume put into new beds, and putting in {{ size(benchmark) }} would yield
      {{ score }} utils.
      {% endif %}

      A neighbor offers a little spare {{ good }}{% if level > 1 %}, but no {{ other() }}{% endif %}. Before the offer is accepted, what is
      <name's> marginal utility of {{ good }}, in utils per cubic foot?
  - number: 6
    domain: gardening
    role: bird watcher
    words:
      goods: [sunflower seed, millet]
      mix: birdseed
      need: to make up for what squirrels will steal
      precision: Evaluate the derivative to two decimal places.
    ranges: {amount: [14, 50]}
    setup: |
      To bring birds to the garden this winter, <name> <has> stored {{ holding() }}. There is room in the shed for more, so another
      trip to the feed store may be worthwhile.
      {% if level < 3 %}
      <Name's> utility from watching the birds is {{ formula() }}.
      {% else %}
      The feeders are filled only with a mix of {{ recipe() }} by weight, and any seed that cannot be mixed that way is discarded. Squirrels
      will steal {{ size(set_aside) }} of the mix over the winter, and the birds will eat all the rest. <Name's> utility is proportional to
      the square root of the weight that the birds eat, and would be {{ score }} utils if the birds ate {{ size(benchmark) }}.
      {% endif %}

      At the current supply, what is <name's> marginal utility of {{ good }}{% if level > 1 %} if the stock of {{ other() }} stays the
      same{% endif %}? Measure it in utils per pound.
  - number: 7
    domain: home_improvement
    role: homeowner
    words:
      goods: [blue paint, white paint]
      mix: paint
      need: to cover stains
      unit: quart
      units: quarts
      precision: Compute the derivative, rounded to two decimal places.
    ranges: {amount: [12, 30]}
    setup: |
      <Name> <is> redecorating an old house and <has> {{ holding() }} on hand. There is time to buy a little more before work starts.
      {% if level < 3 %}
      <Name's> utility from the finished rooms will be {{ formula() }}.
      {% else %}
      Only one shade will be used, mixed from {{ recipe() }} by volume, with no loss of volume in mixing.
      The garage must be painted first and takes {{ size(set_aside) }} of this shade.
      <Name's> utility is proportional to the square root of the volume of mixed paint left for the living areas. Having
      {{ size(benchmark) }} left would bring {{ score }} utils.
      {% endif %}

      In utils per quart, what is the marginal utility of {{ good }} to <name_obj> before any more is bought{% if level > 1 %}, keeping the
      quantity of {{ other() }} fixed{% endif %}?
  - number: 8
    domain: home_improvement
    words:
      goods: [sand, gravel]
      mix: paving mix
      need: for essential repairs
      unit: ton
      units: tons
      precision: Use the derivative, and state the result to two decimal places.
    ranges: {amount: [12, 30]}
    setup: |
      A housing cooperative has ordered {{ holding() }} for the paths on its grounds. There is still time to
      {% if level == 1 %}increase the order slightly{% else %}add a little more {{ good }} to the order, but the amount of {{ other() }} is fixed{% endif %}.
      {% if level < 3 %}
      The cooperative's board measures the benefit to residents with the utility function {{ formula() }}.
      {% else %}
      The two materials are used only in a paving mix of exactly {{ recipe() }} by weight, and surplus material has no value. Repairs will take
      {{ size(set_aside) }} of the mix, and the rest will go into new paths. The cooperative's utility is proportional
      to the square root of the tonnage laid as new paths. Laying {{ size(benchmark) }} as new paths would yield {{ score }} utils.
      {% endif %}

      With the order as it stands, what is the marginal utility of {{ good }}, measured in utils per ton?
  - number: 9
    pool: example
    domain: food
    role: host
    words:
      goods: [apple juice, cranberry juice]
      mix: punch
      need: for the opening toast
      unit: quart
      units: quarts
      precision: Differentiate, and round the result to two decimal places.
    ranges: {amount: [12, 26]}
    setup: |
      <Name> <is> giving a large party and <has> bought {{ holding() }}. There is still time to buy a little more.
      {% if level < 3 %}
      <Name's> utility from the evening is {{ formula() }}.
      {% else %}
      Juice is served only as punch, made of {{ recipe() }} by volume. A school fair has been promised {{ size(set_aside) }} of the punch.
      <Name's> utility is proportional to the square root of the quantity of punch left for the party, and equals {{ score }} utils when
      that quantity is {{ size(benchmark) }}.
      {% endif %}

      Compute <name's> marginal utility of {{ good }} at the present supply, expressed in utils per quart.{% if level > 1 %} The amount of
      {{ other() }} does not change.{% endif %}
  - number: 10
    pool: example
    domain: crafts
    words:
      goods: [wool, mohair]
      mix: spinning fiber
      need: for a shawl already promised to a friend
      unit: ounce
      units: ounces
      precision: Work with the derivative, and keep two decimal places.
    ranges: {amount: [16, 48]}
    setup: |
      A hand spinner comes home from a fiber festival with {{ holding() }}, and is tempted to order a little more from one of the vendors.
      {% if level < 3 %}
      The spinner's preferences are represented by {{ formula() }}.
      {% else %}
      The spinner values the fibers only as a blend of {{ recipe() }} by weight, and has pledged {{ size(set_aside) }} of that blend to a
      raffle. Utility is proportional to the square root of the weight of blend that the spinner retains. Retaining {{ size(benchmark) }}
      would give {{ score }} utils.
      {% endif %}

      In utils per ounce, what marginal utility does the spinner now get from {{ good }}{% if level > 1 %} when the {{ other() }} is held
      constant{% endif %}?
