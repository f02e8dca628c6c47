# Any of the `cases` but the first may bring a loss, so none should sound better than another. `results` words a
# profit and a loss.
macros:
  outcomes(percents, payoffs, outcome, cases, results): |
    {% filter trim %}
    {% for payoff in payoffs %}
    {% set place = loop.index0 %}
    - With {% if place < percents|length %}probability {{ percents[place] }}%{% else %}the remaining probability{% endif %},
      {{ outcome.format(cases[place]) }} and {{ results[0 if payoff > 0 else 1].format(payoff|abs|money) }}.
    {% endfor %}
    {% endfilter %}

types:
  default: &sentences
    question: |
      {% if staged %}
      There is {{ (branches[0].weight ~ "%")|a }} chance that {{ stages[0] }} and
      {{ (branches[1].weight ~ "%")|a }} chance that {{ stages[1] }}.
      {% endif %}
      {% for branch in branches %}

      {{ "If " ~ stages[loop.index0] ~ ", " ~ lead if staged else lead|cap }}:

      {{ outcomes(branch.stated if level > 1 else branch.chances(), branch.payoffs, outcome, cases, results) }}
      {% endfor %}

      {{ "Counting a loss as a negative profit, what" if has_loss else "What" }} is the expected profit on {{ venture }}?
    option: "{{ option|places(2)|money }}"
    explanation: |
      Multiply each profit by its probability and add, noting that the probabilities in a list sum to 100%.
      {% for branch in branches %}

      {{ "If " ~ stages[loop.index0] ~ ":" if staged else "" }}
      {% for payoff in branch.payoffs %}
      {{ branch.chances()[loop.index0] }}% × {{ payoff|money|bracketed }} {{ "=" if loop.last else "+" }}
      {% endfor %}
      {{ branch.mean()|money }}.
      {% endfor %}
      {% if staged %}

      Overall, {{ branches[0].weight }}% × {{ branches[0].mean()|money|bracketed }} + {{ branches[1].weight }}% ×
      {{ branches[1].mean()|money|bracketed }} = {{ answer }}.
      {% endif %}
  fine_odds: *sentences

added_stories: {types: [default], levels: [1, 2, 3]}

defaults:
  ranges: {payoff: [400, 6000, 20]}

stories:
  - number: 1
    domain: agriculture
    role: fruit grower
    setup: >-
      <Name> <has> planted a trial block of cherries. The block's earnings will depend on when the fruit ripens and what else
      is on the market then.
    words:
      venture: the trial block
      outcome: "the harvest falls in {}"
      results: ["the block clears {}", "the block loses {}"]
      cases: [early June, late June, early July, late July]
      stages: [the spring turns out dry, the spring turns out wet]
      lead: the whole crop will ripen at one of these times
  - number: 2
    domain: agriculture
    setup: A cooperative has agreed to deliver lentils at a fixed price, freight included. The buyer has yet to name the port, which will determine the freight bill.
    words:
      venture: the contract
      outcome: "the lentils go to the {} port"
      results: ["the cooperative makes a profit of {}", "the cooperative takes a loss of {}"]
      cases: [northern, southern, eastern, western]
      stages: [the river stays open to barges, the river closes]
      lead: the buyer will name exactly one of these ports
  - number: 3
    domain: entertainment
    role: comedy promoter
    setup: >-
      <Name> <has> booked a show at a festival that assigns performance nights by lottery. Ticket sales will depend on
      which other acts are playing at the same time.
    words:
      venture: the show
      outcome: the show is scheduled for {}
      results: ["receipts exceed costs by {}", "receipts fall {} short of costs"]
      cases: [Saturday, Thursday, Friday, Sunday]
      stages: [the festival is held downtown, the festival moves to the waterfront]
      lead: the lottery has these possible results
  - number: 4
    domain: entertainment
    setup: >-
      A small studio has paid for a short documentary and will license it to a single distributor. The license fee
      may or may not cover what the film cost.
    words:
      venture: the documentary
      outcome: "{} takes the film"
      results: ["the fee is {} more than the film cost", "the fee is {} less than the film cost"]
      cases: [a streaming service, a cable channel, an airline, a theater chain]
      stages: [the film is finished by spring, the film is finished later]
      lead: the studio sees only these possibilities
  - number: 5
    domain: finance
    role: trader
    setup: >-
      <Name> <has> bought a company's bonds and will sell them just after the company announces how it will use its
      spare cash. The announcement will move the price of the bonds.
    words:
      venture: the bonds
      outcome: "the company {}"
      results: ["the bonds are sold at a profit of {}", "the bonds are sold at a loss of {}"]
      cases: [repays debt, buys a rival, raises its dividend, builds a factory]
      stages: [interest rates change before the announcement, interest rates stay where they are]
      lead: the company will do exactly one of these things
    ranges: {payoff: [2000, 30000, 100]}
  - number: 6
    domain: finance
    setup: >-
      An investment club has bought a share in a vacant lot and plans to resell it. The town council will soon vote on
      how the land may be used.
    words:
      venture: the club's share
      outcome: "the lot is zoned for {}"
      results: ["the club gains {} on the resale", "the club loses {} on the resale"]
      cases: [housing, offices, shops, warehouses]
      stages: [the new bypass is approved, the bypass is rejected]
      lead: the vote will go one of these ways
    ranges: {payoff: [2000, 30000, 100]}
  - number: 7
    domain: retail
    role: boutique owner
    setup: >-
      <Name> <has> ordered an assortment of coats months before knowing which color will be in fashion. Whatever does
      not sell will have to be marked down.
    words:
      venture: the order
      outcome: "{} is in fashion"
      results: ["the coats bring in {} more than they cost", "the coats bring in {} less than they cost"]
      cases: [green, navy, camel, gray]
      stages: [winter comes early, winter comes late]
      lead: exactly one of these colors will catch on
  - number: 8
    domain: retail
    setup: >-
      A toy seller has paid for a stall at a holiday market, where the organizers hand out locations at the last
      minute. Sales depend on how the crowds move.
    words:
      venture: the stall
      outcome: "the stall is next to the {}"
      results: ["ends the season {} in profit", "ends the season {} in the red"]
      cases: [carousel, fountain, bandstand, clock tower]
      stages: [the market uses its east entrance, the market uses its west entrance]
      lead: the seller will get one of these locations
  - number: 9
    pool: example
    domain: transport
    role: truck owner
    setup: >-
      <Name> <has> accepted a flat fee for a week of hauling, without knowing what the cargo will be. The cargo
      determines the route, and so the cost of fuel and tolls.
    words:
      venture: the week's work
      outcome: "the cargo is {}"
      results: ["{} of the fee is left after costs", "costs exceed the fee by {}"]
      cases: [paper, timber, steel, furniture]
      stages: [the mountain pass is open, the pass is closed]
      lead: the job will be one of the following
    ranges: {payoff: [200, 2400, 10]}
  - number: 10
    pool: example
    domain: food
    setup: >-
      A caterer has quoted one price for a banquet, although the client is still choosing the main course. The dishes
      differ in their ingredients and in the staff and equipment they need.
    words:
      venture: the banquet
      outcome: "the client picks {}"
      results: ["the caterer comes out {} ahead", "the caterer ends up {} out of pocket"]
      cases: [chicken, salmon, lamb, duck]
      stages: [the banquet is held indoors, the banquet is held outdoors]
      lead: the client will settle on one of these dishes
    ranges: {payoff: [200, 2400, 10]}
