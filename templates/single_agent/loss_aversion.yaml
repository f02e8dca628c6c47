# `loss` starts at about 40 steps. `cover` says who bears a share of any loss at level 3.
types:
  accept_or_decline: &shared
    question: |
      {{ "There is one opportunity:" if ventures|length == 1 else "<He> can take at most one of these:" }}

      {% for venture in ventures %}
      - With {{ names[loop.index0] }}, <he> <gains> {{ venture.gain|money }} with probability {{ venture.gain_percent }}%
        {%- for size, share in venture.losses %}{{ " and" if loop.last else "," }} <loses> {{ size|money }} with probability {{ share }}%{% endfor %}.
      {% endfor %}

      {% if covered_percent %}
      These losses are before any help: {{ cover.format(covered_percent ~ "%") }}, at no charge.
      {% endif %}
      Declining brings neither gain nor loss. <Name> <is> risk-neutral, <cares> only about <his> own money, and can
      afford any of these outcomes. What should <he> do?
    option: '{{ "Go ahead with " ~ names[option] if option < ventures|length else "Decline" }}'
    explanation: |
      To someone who is risk-neutral, a dollar lost counts the same as a dollar gained. The expected values are:

      {% for venture in ventures %}
      - {{ names[loop.index0]|cap }}: {{ venture.gain_percent }}% × {{ venture.gain|money }}
        {%- for size, share in venture.losses %} - {{ share }}% × {{ size|money }}{% if covered_percent %} × {{ 100 - covered_percent }}%{% endif %}{% endfor %}{{ " " }}
        = {{ values[loop.index0]|money }}
      {% endfor %}
      - Declining: $0

      The highest is {{ values[key]|money }}, from {{ names[key] if key < ventures|length else "declining" }}.
  best_of_several: *shared

stories:
  - number: 1
    domain: retail
    role: shop owner
    setup: <Name> <has> a spare shelf for the holiday season. Seasonal goods that do not sell must be cleared below cost.
    ranges: {loss: [800, 2400, 20]}
    words: {names: [the candle order, the puzzle order, the scarf order], cover: "the wholesaler reimburses {} of any loss"}
  - number: 2
    domain: retail
    role: antiques dealer
    setup: At an estate sale, <name> must bid before anything can be authenticated. A copy would resell for less than it cost.
    ranges: {loss: [2000, 6000, 50]}
    words: {names: [the bid on the clock, the bid on the desk, the bid on the mirror], cover: "a dealers' guild refunds {} of any loss"}
  - number: 3
    domain: industry
    role: contractor
    setup: The county has invited <name_obj> to take on work at a fixed price. Any cost overrun would fall on the contractor.
    ranges: {loss: [20000, 60000, 500]}
    words: {names: [the bridge repair, the culvert job, the depot roof], cover: "a state fund makes good {} of any loss"}
  - number: 4
    domain: industry
    role: factory owner
    setup: <Name> <is> thinking of trying a new method on one production run. It may cut costs, or it may spoil material.
    ranges: {loss: [8000, 24000, 200]}
    words: {names: [the coating trial, the welding trial, the molding trial], cover: "the equipment maker repays {} of any loss"}
  - number: 5
    domain: finance
    role: trader
    setup: <Name> <trades> with <his> own capital and <is> reviewing the market before the close. Any position would be unwound tomorrow.
    ranges: {loss: [4000, 12000, 100]}
    words: {names: [the wheat trade, the silver trade, the yen trade], cover: "a broker's promotion rebates {} of any loss"}
  - number: 6
    domain: finance
    role: lender
    setup: <Name> <makes> short loans to local businesses. A loan earns a return if it is repaid, and loses money if it is not.
    ranges: {loss: [2000, 6000, 50]}
    words: {names: [the bakery loan, the garage loan, the salon loan], cover: "a public guarantee covers {} of any loss"}
  - number: 7
    domain: entertainment
    role: theater manager
    setup: The theater that <name> <owns> is dark for one night next month. A visiting act must be paid however few seats are sold.
    ranges: {loss: [1600, 4800, 40]}
    words: {names: [the magic show, the folk concert, the dance recital], cover: "the arts council meets {} of any loss"}
  - number: 8
    domain: entertainment
    role: publisher
    setup: <Name> <has> a gap in the spring catalog. Printing is paid for up front, long before sales are known.
    ranges: {loss: [4000, 12000, 100]}
    words: {names: [the memoir, the thriller, the cookbook], cover: "a literary foundation underwrites {} of any loss"}
  - number: 9
    pool: example
    domain: agriculture
    role: stock farmer
    setup: With grass to spare, <name> could buy young animals now and sell them in the fall at whatever price then prevails.
    ranges: {loss: [2000, 6000, 50]}
    words: {names: [the lamb purchase, the calf purchase, the goat purchase], cover: "a farm support program pays {} of any loss"}
  - number: 10
    pool: example
    domain: transport
    role: ferry operator
    setup: One of <name's> boats is idle on Sundays. An extra summer service might not cover its fuel and wages.
    ranges: {loss: [4000, 12000, 100]}
    words: {names: [the island route, the lighthouse route, the estuary route], cover: "the tourist board absorbs {} of any loss"}
