# Each story states the rules in its own sentences. `kinds` name the attacker's actions and the defender's, and `sides`
# the two players. `heading` is over the stakes, which are in the given `measure`. The table `shows` the attacker's
# chances of success or of failure. `queries` ask about either player.
macros:
  count: "{{ stakes|length|word }}"
  penalty: "{{ (game.loss * unit)|money }}"
  amount(value): "{% if measure == 'dollars' %}{{ value|money }}{% else %}{{ value|number }}{{ measure }}{% endif %}"
  label(side, place): "{{ kinds[side]|cap }} {{ place + 1 }}"

fragments:
  # The largest tables go without padding, to keep the question short.
  chances: |
    {% set pad = " " if stakes|length <= 20 else "" %}
    | {{ kinds[0]|cap }} | {{ heading }} |{% for row in stakes %} {{ label(1, loop.index0) }} |{% endfor %}
    |{{ " --- |" * (stakes|length + 2) }}
    {% for row in successes %}
    | {{ loop.index }} | {{ amount(stakes[loop.index0] * unit) }} |{% for tenths in row %}{{ pad }}{{ tenths if shows == "success" else 10 - tenths }}{{ pad }}|{% endfor %}
    {% endfor %}

defaults:
  words: {measure: dollars, shows: success}
  ranges: {stake: [24, 40], fine: [0, 0]}

types:
  default:
    question: "{{ queries[player].format(label(player, action)) }}"
    option: "{{ option|places(4)|percent }}"
    explanation: |
      The expected payoff of {{ sides[0] }} is the row's figure under "{{ heading }}" times the chance of
      success{% if fine %}, less {{ penalty }} times the chance of failure{% endif %}. The game is constant-sum, so
      equilibrium strategies are minimax strategies, which a linear program finds. Each side's mix leaves the other
      indifferent among the actions that the other uses.

      {% for side in range(2) %}
      - {{ sides[side]|cap }}: {% for place in supports[side] %}{{ label(side, place) }} at {{ mixes[side][place]|places(4)|percent }}{{ "." if loop.last else ", " }}{% endfor %}
      {% endfor %}

      Against these, {{ sides[0] }} expects {{ amount(value|places(2)) }}.
      {% if supports[0]|length < stakes|length %}
      Every unused action does strictly worse, and the indifference conditions have one solution, so the equilibrium is unique.
      {% else %}
      The indifference conditions have one solution, so the equilibrium is unique.
      {% endif %}
      The probability of {{ label(player, action) }} is {{ answer }}.

stories:
  - number: 1
    domain: law
    setup: |
      A smuggler will bring one load of tobacco over the border tonight by one of {{ count }} routes, and customs will
      put its officers on one of {{ count }} patrols. Neither learns the other's choice in time to react. A load that
      gets through saves the smuggler the duty on it, which depends on how much the route can carry. If it is stopped,
      the smuggler pays the duty after all, plus a fine of {{ penalty }}. The patrol columns show how many times in ten
      a load is stopped.

      {% include "chances" %}

      The smuggler maximizes the expected duty saved less fines, and customs, whose patrols all cost the same, minimizes it.
    ranges: {unit: [500, 500], fine: [4, 12]}
    words:
      kinds: [route, patrol]
      sides: [the smuggler, customs]
      heading: Duty
      shows: failure
      queries:
        - In the Nash equilibrium, how likely is the smuggler to take {}? Give a percentage to two decimal places.
        - In the Nash equilibrium, how likely is customs to send out {}? Give a percentage to two decimal places.

  - number: 2
    domain: law
    setup: |
      A company has decided to understate its taxes through exactly one of {{ count }} schemes. The revenue service,
      which cannot tell which from the return, has the staff for one of {{ count }} equally costly audits, and does not
      announce it beforehand. An undetected scheme saves the company the amount shown below. Detection cancels that
      saving and brings a flat penalty of {{ penalty }}. Under each audit is how many times out of ten it detects each scheme.

      {% include "chances" %}

      Both are risk neutral: the company wants to pay as little as it can in tax and penalties together, and the service to collect as much.
    ranges: {unit: [10000, 10000], fine: [4, 12]}
    words:
      kinds: [scheme, audit]
      sides: [the company, the service]
      heading: Tax saved
      shows: failure
      queries:
        - What equilibrium probability does the company put on {}, in percent to two decimal places?
        - What equilibrium probability does the service put on {}, in percent to two decimal places?

  - number: 3
    domain: sports
    setup: |
      A hockey final comes down to one penalty shot. Analysts sort the forward's options into {{ count }} shots, by approach,
      release and placement, and the goalie's into {{ count }} moves, by depth, stance and timing. The puck travels so fast that each must commit
      without seeing what the other does. A shot is on target with the probability listed, whatever the goalie tries,
      and otherwise misses. Both have studied the analysts' figures for how many of every ten shots on target beat each move:

      {% include "chances" %}

      All that matters to the forward is that a goal is scored, and to the goalie that it is not.
    ranges: {unit: [1, 1], stake: [70, 95]}
    words:
      kinds: [shot, move]
      sides: [the forward, the goalie]
      heading: On target
      measure: "%"
      queries:
        - If both play equilibrium strategies, what is the percentage chance that the forward tries {}? Keep two decimal places.
        - If both play equilibrium strategies, what is the percentage chance that the goalie makes {}? Keep two decimal places.

  - number: 4
    domain: sports
    setup: |
      On a passing down, a football team's offense calls one of {{ count }} plays while the defense, in its own huddle,
      calls one of {{ count }} coverages. There is no time to change either call at the line. A completed pass gains the
      yardage that the play is designed for, and an incomplete one gains nothing; neither coach counts any other
      outcome. Game film gives both coaches these completion rates, per ten attempts:

      {% include "chances" %}

      The offense is after the greatest expected gain, and the defense wants to hold it to the smallest.
    ranges: {unit: [1, 1], stake: [15, 28]}
    words:
      kinds: [play, coverage]
      sides: [the offense, the defense]
      heading: Gain
      measure: " yards"
      queries:
        - To two decimal places, on what percentage of such downs does the offense call {} in equilibrium?
        - To two decimal places, on what percentage of such downs does the defense call {} in equilibrium?

  - number: 5
    domain: industry
    setup: |
      A packaging maker holds {{ count }} supply contracts that are up for renewal. Its only rival has the capacity to
      bid for just one. The incumbent must file one of {{ count }} proposals, each a set of service terms that goes to all
      the customers, suits some better than others, and costs the same to honor. Bids are sealed. A contract yields the
      same profit to whichever firm wins it, and the incumbent keeps any that is not contested. The numbers under the
      proposals are the rival's chances out of ten of winning the contract that it bids for.

      {% include "chances" %}

      Each firm knows all this and seeks the highest expected profit.
    ranges: {unit: [10000, 10000]}
    words:
      kinds: [contract, proposal]
      sides: [the rival, the incumbent]
      heading: Profit
      queries:
        - Find the equilibrium chance that the rival bids for {}, as a percentage with two decimal places.
        - Find the equilibrium chance that the incumbent files {}, as a percentage with two decimal places.

  - number: 6
    domain: industry
    setup: |
      A foundry that is short of good alloy will use a cheaper grade in one of the {{ count }} parts that it casts for a
      pump maker. The pump maker suspects as much, but its lab has time for only one of {{ count }} tests, which it picks in
      secret. If the batch passes, the foundry pockets a saving and the pump maker loses an equal sum in warranty claims.
      If it fails, the foundry recasts it properly, so saving nothing, and pays the pump maker {{ penalty }} in damages.
      Out of ten batches with a given inferior part, each test would pass this many:

      {% include "chances" %}

      The tests cost the same, recasting costs next to nothing, and each business cares only for its own expected earnings.
    ranges: {unit: [1000, 1000], fine: [4, 12]}
    words:
      kinds: [part, test]
      sides: [the foundry, the pump maker]
      heading: Saving
      queries:
        - When each one's strategy is a best reply to the other's, how often does the foundry skimp on {}? State a percentage, rounded to two decimal places.
        - When each one's strategy is a best reply to the other's, how often does the lab run {}? State a percentage, rounded to two decimal places.

  - number: 7
    domain: environment
    setup: |
      An unlicensed trawler sets out for one of {{ count }} closed banks that are equally cheap to reach, just as the fisheries
      agency's spotter plane takes off on one of {{ count }} sweeps. Each is unaware of where the other is headed. If the
      boat goes unseen, it sells its catch. If it is sighted, it must release the fish and is fined {{ penalty }}. Range
      and cloud cover make sightings uncertain. Both know on how many trips in ten each sweep spots a boat at each bank:

      {% include "chances" %}

      The skipper wants expected sales net of fines to be as high as possible. The agency's mandate is to make that same figure as low as possible.
    ranges: {unit: [1000, 1000], fine: [4, 12]}
    words:
      kinds: [bank, sweep]
      sides: [the skipper, the agency]
      heading: Catch
      shows: failure
      queries:
        - With what probability does the skipper fish {} in equilibrium? Answer in percent, with two decimal places.
        - With what probability does the plane fly {} in equilibrium? Answer in percent, with two decimal places.

  - number: 8
    domain: environment
    setup: |
      Every month a tannery releases untreated waste through one of its {{ count }} drains, and the water district,
      not knowing which, follows one of {{ count }} sampling plans that the tannery cannot observe. A release that goes
      untraced spares the tannery a treatment bill, which falls on the district instead. One that is traced means that
      the tannery pays this bill itself and owes the district a further {{ penalty }}. Beneath each plan is how many releases
      in ten it traces.

      {% include "chances" %}

      No plan is dearer than another. Each side minimizes its expected net outlay for the month at hand.
    ranges: {unit: [200, 200], fine: [4, 12]}
    words:
      kinds: [drain, plan]
      sides: [the tannery, the district]
      heading: Bill
      shows: failure
      queries:
        - In what percentage of months does equilibrium have the tannery use {}? Round it to two decimal places.
        - In what percentage of months does equilibrium have the district follow {}? Round it to two decimal places.

  - number: 9
    pool: example
    domain: technology
    setup: |
      A bank hires a security firm to attempt a single break-in on one of {{ count }} servers. Before the exercise, the
      bank privately switches on one of {{ count }} defensive setups, at no extra expense. It pays the firm a bounty if the
      server is breached, and gets a rebate of {{ penalty }} on the firm's fee if the attempt is blocked. Past exercises have
      taught both how many attempts in ten end in a breach:

      {% include "chances" %}

      Nothing real is exposed, so the two think only of the money that they expect to change hands.
    ranges: {unit: [500, 500], fine: [4, 12]}
    words:
      kinds: [server, setup]
      sides: [the firm, the bank]
      heading: Bounty
      queries:
        - What weight does the firm's equilibrium strategy give {}? Express it as a percentage to two decimal places.
        - What weight does the bank's equilibrium strategy give {}? Express it as a percentage to two decimal places.

  - number: 10
    pool: example
    domain: politics
    setup: |
      Late in a primary, the challenger can afford a final push in one of {{ count }} states, each of which awards all
      its delegates to its winner. At the same moment, the front-runner books one of {{ count }} speaking tours. The
      front-runner is sure to carry every state but the one targeted. There, both camps' polls put the challenger's
      prospects on each tour at so many chances in ten:

      {% include "chances" %}

      Each candidate wants the largest expected number of delegates.
    ranges: {unit: [1, 1]}
    words:
      kinds: [state, tour]
      sides: [the challenger, the front-runner]
      heading: Prize
      measure: " delegates"
      queries:
        - Under equilibrium play, what is the likelihood that the challenger targets {}, as a percent to two decimal places?
        - Under equilibrium play, what is the likelihood that the front-runner books {}, as a percent to two decimal places?
