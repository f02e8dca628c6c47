# `loss` starts at about 40 steps. `turns` word the gain, the loss and the heavier loss. `one` and `several` lead in to
# the ventures, and `cover` says who bears a share of any loss at level 3.
include: [../_names.yaml]

macros:
  mid_sentence(action): "{{ action[0]|lower ~ action[1:] }}"
  result(outcome): |
    {% set (amount, percent), turn = outcome -%}
    {{ turn.format(amount|money) }} (probability {{ percent }}%)
  venture_list(names, ventures, turns): |
    {% for name, (gain, percent, losses) in zip(names, ventures) -%}
    {{ "- " if ventures|length > 1 else "" }}{{ name|cap }} {{ zip(((gain, percent),) + losses, turns)|each(result)|listing("or") }}.
    {% endfor %}

types:
  accept_or_decline: &shared
    question: |
      {{ one if ventures|length == 1 else several ~ "\n" }}
      {{ venture_list(names, ventures, turns) }}

      {% if covered_percent %}
      These amounts allow for all costs, but not for the fact that {{ cover.format(covered_percent ~ "%") }}. Gains are
      kept in full.
      {% else %}
      These amounts allow for all costs.
      {% endif %}
      {{ declining|cap }} brings neither gain nor loss. <Name> <is> risk-neutral, <cares> only about <his> own profit, and
      can afford any of these outcomes.
      {% if ventures|length == 1 %}
      Should <name> {{ mid_sentence(accept.format(names[0])) }}?
      {% else %}
      What should <name> do?
      {% endif %}
    option: |
      {% set action = accept.format(names[option]) if option < ventures|length else decline %}
      {{ ("Yes, ", "No, ")[option] ~ mid_sentence(action) if ventures|length == 1 else action }}
    free:
      shape: |
        {% if ventures|length == 1 %}
        "yes" or "no"
        {% else %}
        the name of the one to choose, or "none"
        {% endif %}
      answers:
        - '{{ ("Yes", "No")[option] if ventures|length == 1 else "None" if option == ventures|length else names[option]|cap }}'
        - '{{ "None" if option == ventures|length else names[option] }}'
        - '{{ "None of them" if option == ventures|length else own_words(names[option], names) }}'
        - '{{ "Neither" if option == ventures|length else "" }}'
        - '{{ declining if option == ventures|length else "" }}'
        - '{{ "None, " ~ decline if option == ventures|length else "" }}'
        - '{{ (accept.format(names[0]), decline)[option] if ventures|length == 1 else "" }}'
        - '{{ "No, do not " ~ accept.format(names[0]) if option == ventures|length == 1 else "" }}'
    explanation: |
      To someone who is risk-neutral, a dollar lost counts the same as a dollar gained.
      {% if covered_percent %}
      Only {{ 100 - covered_percent }}% of a loss falls on <name_obj>.
      {% endif %}
      The expected values are:

      {% for venture in ventures %}
      - {{ names[loop.index0]|cap }}: {{ venture.gain_percent }}% × {{ venture.gain|money }}
        {%- for size, share in venture.losses %} - {{ share }}% × {{ size|money }}{% if covered_percent %} × {{ 100 - covered_percent }}%{% endif %}{% endfor %}{{ " " }}
        {{- "= " if 100 % values[loop.index0].denominator == 0 else "≈ " }}{{ values[loop.index0]|places(2)|money }}
      {% endfor %}
      - {{ declining|cap }}: $0.00

      The highest expected value comes from {{ names[key] if key < ventures|length else declining }}.
  best_of_several: *shared

stories:
  - number: 1
    domain: retail
    role: shop owner
    setup: <Name> <has> a spare shelf for the holiday season. Seasonal goods that do not sell must be cleared below cost.
    ranges: {loss: [800, 2400, 20]}
    words:
      one: A sales representative suggests candles.
      several: "The shelf has room for at most one of three orders:"
      names: [the candle order, the puzzle order, the scarf order]
      turns: ["earns {} if it sells out", "loses {} if it sells slowly", "loses {} if it hardly sells at all"]
      cover: the wholesaler reimburses {} of any loss
      accept: Place {}
      decline: Leave the shelf empty
      declining: leaving the shelf empty
  - number: 2
    domain: retail
    role: antiques dealer
    setup: <Name> <is> at an estate sale, looking for something to resell. Prices are fixed, and nothing can be authenticated first.
    ranges: {loss: [2000, 6000, 50]}
    words:
      one: Only a clock is still for sale.
      several: "Three pieces are left, and each buyer may take at most one:"
      names: [the clock, the desk, the mirror]
      turns: ["brings a profit of {} if it is genuine", "a loss of {} if it is a period copy", "a loss of {} if it is a modern fake"]
      cover: a dealers' insurance plan refunds {} of any loss
      accept: Buy {}
      decline: Buy nothing
      declining: buying nothing
  - number: 3
    domain: industry
    role: contractor
    setup: The county has offered <name's> construction firm work at a fixed price. A job makes money only if it stays on schedule.
    ranges: {loss: [20000, 60000, 500]}
    words:
      one: Only one job is on offer.
      several: "The firm can handle at most one of three jobs:"
      names: [the bridge repair, the culvert job, the depot roof job]
      turns: ["clears {} if it ends on time", "loses {} if it runs weeks late", "loses {} if it runs months late"]
      cover: a state fund for small firms reimburses {} of any loss
      accept: Take on {}
      decline: Turn the county down
      declining: turning the county down
  - number: 4
    domain: industry
    role: factory owner
    setup: >-
      <Name> <is> thinking of trying a change on one production run. It may cut costs, or it may spoil the parts.
    ranges: {loss: [8000, 24000, 200]}
    words:
      one: The engineers have one idea.
      several: "The engineers have three ideas, of which at most one can be tried:"
      names: [the cheaper alloy, the faster drying cycle, the thinner coating]
      turns: ["saves {} if it works", "causes a loss of {} if parts need reworking", "causes a loss of {} if they must be scrapped"]
      cover: a state innovation fund repays {} of any loss
      accept: Try {}
      decline: Keep the usual method
      declining: keeping the usual method
  - number: 5
    domain: finance
    role: trader
    setup: <Name> <speculates> in commodities with <his> own capital and <is> reviewing the market before the close. Any position would be unwound tomorrow.
    ranges: {loss: [4000, 12000, 100]}
    words:
      one: The only trade worth considering is in wheat.
      several: "A trading limit allows at most one new position:"
      names: [the wheat position, the silver position, the copper position]
      turns: ["gains {} if the price rises", "loses {} if it slips", "loses {} if it plunges"]
      cover: a tax credit offsets {} of any loss
      accept: Open {}
      decline: Stay out of the market
      declining: staying out of the market
  - number: 6
    domain: finance
    role: investor
    setup: >-
      <Name> sometimes <buys> a small stake in a new local business. After one season, the founders buy the stake back
      at a price that reflects sales.
    ranges: {loss: [2000, 6000, 50]}
    words:
      one: A bakery is looking for a backer.
      several: "Three businesses are looking for money, and <name> can back at most one:"
      names: [the stake in the bakery, the stake in the garage, the stake in the salon]
      turns: ["yields a gain of {} if trade is brisk", "a loss of {} if trade is slow", "a loss of {} if trade dries up"]
      cover: a town development program covers {} of any loss
      accept: Buy {}
      decline: Make no investment
      declining: making no investment
  - number: 7
    domain: entertainment
    role: producer
    setup: <Name's> theater has one empty night next month. A visiting act must be paid no matter how few seats are sold.
    ranges: {loss: [1600, 4800, 40]}
    words:
      one: A magician is available that night.
      several: "Three acts are available that night, and at most one can be booked:"
      names: [the magic show, the folk concert, the dance recital]
      turns: ["nets {} with a full house", "loses {} with a thin crowd", "loses {} with a nearly empty hall"]
      cover: the arts council covers {} of any loss
      accept: Book {}
      decline: Keep the theater closed
      declining: keeping the theater closed
  - number: 8
    domain: entertainment
    role: editor
    setup: There is a gap in the spring catalog of <name's> small press. Printing is paid for up front, long before sales are known.
    ranges: {loss: [4000, 12000, 100]}
    words:
      one: An agent has sent in a memoir.
      several: "Three manuscripts are ready, and the catalog has room for at most one:"
      names: [the memoir, the novel, the essay collection]
      turns: ["makes {} if reviewers praise it", "loses {} if they are lukewarm", "loses {} if they ignore it"]
      cover: a literary foundation underwrites {} of any loss
      accept: Publish {}
      decline: Leave the gap unfilled
      declining: leaving the gap unfilled
  - number: 9
    pool: example
    domain: agriculture
    role: rancher
    setup: With grass to spare, <name> could buy young animals now and sell them in the fall at whatever price then prevails.
    ranges: {loss: [2000, 6000, 50]}
    words:
      one: A neighbor has lambs for sale.
      several: "The pasture can support at most one of three groups:"
      names: [the flock of lambs, the herd of calves, the herd of goats]
      turns: ["brings a profit of {} if its price is high", "a loss of {} if it is low", "a loss of {} if it collapses"]
      cover: a farm support program pays {} of any loss
      accept: Buy {}
      decline: Buy no animals
      declining: buying no animals
  - number: 10
    pool: example
    domain: transport
    role: tour operator
    setup: One of <name's> ferries is idle on Sundays. An extra summer service might not cover its fuel and wages.
    ranges: {loss: [4000, 12000, 100]}
    words:
      one: The harbor office would license a service to the island.
      several: "The ferry can serve at most one of three routes:"
      names: [the island route, the lighthouse route, the estuary route]
      turns: ["earns {} if it proves popular", "loses {} if demand is weak", "loses {} if almost no one rides it"]
      cover: the tourist board absorbs {} of any loss
      accept: Run {}
      decline: Leave the ferry in port
      declining: leaving the ferry in port
