# Any of the `cases` but the first may bring a loss, so none should sound better than another. `results` words a
# profit and a loss. Nor should either of the `stages` sound better, and they must be able to change both the odds and the
# payoff of each case.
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
    role: produce wholesaler
    setup: >-
      <Name> <has> agreed to fill a food company's next order of fruit at a fixed price. The cost of buying the fruit
      varies widely with its kind and with the season.
    words:
      venture: the fruit order
      outcome: "the company asks for {}"
      results: ["the order yields a profit of {}", "the order results in a loss of {}"]
      cases: [apples, pears, plums, peaches]
      stages: [the order comes in June, the order comes in October]
      lead: the company will want just one kind of fruit
  - number: 2
    domain: agriculture
    setup: A cooperative has agreed to deliver lentils at a fixed price, freight included. The buyer has yet to name the port, which will determine the freight bill.
    words:
      venture: the contract
      outcome: "the lentils go to the {} port"
      results: ["the cooperative makes a profit of {}", "the cooperative takes a loss of {}"]
      cases: [northern, southern, eastern, western]
      stages: [the buyer calls for delivery in the spring, the buyer calls for delivery in the fall]
      lead: the shipment will go to one of these ports
  - number: 3
    domain: entertainment
    role: comedy promoter
    setup: >-
      <Name> <is> putting on a show at a comedy festival whose organizers have yet to assign the theaters. Both the rent
      and the ticket sales will depend on where the show is staged.
    words:
      venture: the show
      outcome: the show is staged at the {}
      results: ["receipts exceed costs by {}", "receipts fall {} short of costs"]
      cases: [Lyric, Apollo, Regent, Orpheum]
      stages: [the festival is held in May, the festival is held in September]
      lead: the organizers will assign one of these theaters
  - number: 4
    domain: entertainment
    setup: >-
      A small studio has paid for a short documentary. Exactly one distributor will offer to license it, and the studio
      will accept, whether or not the fee covers what the film cost.
    words:
      venture: the documentary
      outcome: "the offer comes from {}"
      results: ["the fee is {} more than the film cost", "the fee is {} less than the film cost"]
      cases: [a British distributor, a Canadian distributor, a French distributor, a German distributor]
      stages: [the film has its premiere in Toronto, the film has its premiere in Berlin]
      lead: the studio sees only these possibilities
  - number: 5
    domain: finance
    role: trader
    setup: >-
      <Name> <has> bought shares in a restaurant chain and will sell them just after the chain announces a plan to open
      its first restaurants abroad. The share price will depend on what investors make of the plan.
    words:
      venture: the shares
      outcome: "the chain picks {}"
      results: ["the shares are sold at a profit of {}", "the shares are sold at a loss of {}"]
      cases: [Mexico, Spain, Japan, Brazil]
      stages: [the new restaurants are franchised, the new restaurants are company-owned]
      lead: the plan will name just one country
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
      stages: [a planned highway is routed east of the town, the highway is routed west of the town]
      lead: the vote will go one of these ways
    ranges: {payoff: [2000, 30000, 100]}
  - number: 7
    domain: retail
    role: boutique owner
    setup: >-
      <Name> <has> paid a flat price for a fashion label's next consignment of surplus stock, without knowing what it
      will contain.
    words:
      venture: the consignment
      outcome: "it contains {}"
      results: ["sells for {} more than it cost", "sells for {} less than it cost"]
      cases: [coats, dresses, shoes, handbags]
      stages: [the stock comes from the label's Paris store, the stock comes from the label's Milan store]
      lead: the consignment will hold just one kind of item
  - number: 8
    domain: retail
    setup: >-
      A toy seller has paid for a stall at a holiday market, where the organizers hand out locations at the last
      minute. Sales depend on how the crowds move.
    words:
      venture: the stall
      outcome: "the stall is next to the {}"
      results: ["ends the season {} in profit", "ends the season {} in the red"]
      cases: [carousel, skating rink, bandstand, puppet theater]
      stages: [the entrance is put at the north end, the entrance is put at the south end]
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
      stages: [the work is in the north of the state, the work is in the south]
      lead: the truck will carry just one kind of cargo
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
