# Each story states the rules in its own sentences. `names` are 19 parties, and `columns` head the parties, their votes,
# their chances of proposing, their discount factors and their fallbacks. `named` puts a name in a sentence.
macros:
  name(party): "{{ named.format(names[party]) }}"
  who: "{{ name(asked) }}"
  count: "{{ parties|length|word }}"
  deadline: "{{ rounds|word }}"
  dollars(value): "{{ value|places(2)|money }}"

fragments:
  parties: |
    | {{ columns|join(" | ") }} |
    | --- | --- | --- | --- | --- |
    {% for party in parties %}
    | {{ names[loop.index0] }} | {{ party.seats }} | {{ party.chance }}% | {{ Fraction(party.patience, 100)|places(2) }} | {{ party.fallback|money }} |
    {% endfor %}

defaults:
  words:
    named: "{}"
    names: [Alder, Brandt, Castillo, Duval, Eriksen, Farouk, Gupta, Hale, Ito, Jansen, Kowalski, Lund, Mensah, Novak, Ortiz,
      Pruitt, Quinn, Rossi, Sato]

types:
  default:
    question: "{{ query.format(who) }}"
    option: "{{ option|places(0)|money }}"
    explanation: |
      In the last round, a vote costs its owner's fallback. In any earlier round it costs the owner's expected payoff in
      the next round, times the owner's discount factor. Each proposer buys the cheapest votes that complete a majority
      and keeps the rest, so the first proposal passes. Working backward, the prices in the first round are:

      {% for price in prices %}
      - {{ names[loop.index0] }}: {{ dollars(price) }}
      {% endfor %}

      With probability {{ parties[asked].chance }}%, {{ who }} proposes, buys {{ partners|each(name)|listing }}, and keeps
      {{ dollars(kept) }}. With probability {{ bought_chance }}%, another proposer pays {{ who }}
      {{ dollars(prices[asked]) }}. Otherwise {{ who }} gets nothing. The expectation is {{ answer }}.

stories:
  - number: 1
    domain: politics
    setup: |
      The {{ count }} parties in a regional parliament are dividing {{ budget|money }} of grants among their constituencies.
      Each is risk neutral, cares only about its own grant, and votes as a bloc.

      {% include "parties" %}

      In each of up to {{ deadline }} sittings, a party is drawn afresh to propose a division, with no negative amounts. It
      takes effect if parties with at least {{ quota }} seats vote for it. If the last sitting's proposal fails too, last
      year's grants are paid there and then, and the rest lapses. A party values a dollar at the next sitting at its discount factor times a
      dollar now. It votes yes exactly when it is offered at least what rejection is worth to it. All of this is common
      knowledge.
    ranges: {budget: [2000000, 9000000, 1000000]}
    words:
      columns: [Party, Seats, Chance to propose, Discount factor, Last year's grant]
      names: [Agrarian, Center, Civic, Coastal, Democratic, Freedom, Green, Heritage, Labor, Liberal, National, Progress, Reform,
        Rural, Unity, Island, Justice, Pensioners, Workers]
      named: the {} Party
      query: In the subgame-perfect equilibrium, what grant does {} expect before the first draw, to the nearest dollar?

  - number: 2
    domain: politics
    setup: |
      A road fund of {{ budget|money }} is to be shared by {{ count }} towns on a county board, where a motion needs at least
      {{ quota }} weighted votes.

      {% include "parties" %}

      At every monthly meeting the chair goes by lot to one town, independently of past meetings, and that town moves any
      split of the fund into shares of zero or more. The first motion to carry ends the matter. After {{ deadline }} failed motions, each
      town immediately gets its default allotment instead. Towns maximize their expected discounted receipts and know one
      another's figures. A town supports a motion if, and only if, it would do no better were the motion defeated.
    ranges: {budget: [1000000, 6000000, 500000]}
    words:
      columns: [Town, Votes, Chance of chairing, Monthly discount factor, Default allotment]
      names: &places [Ashford, Belmont, Carlow, Denton, Elgin, Fairview, Granby, Harlan, Irving, Jasper, Kendall, Linden,
        Marlow, Newell, Oakley, Preston, Quincy, Ridgely, Selby]
      query: Solving backward, how much can {} expect to receive, as seen before the first lot is drawn? Round to the nearest dollar.

  - number: 3
    domain: finance
    setup: |
      A bankrupt firm's assets are worth {{ budget|money }} if its {{ count }} creditors can settle on a plan for distributing
      them. A plan is confirmed with {{ quota }} votes or more, and may leave some creditors with nothing.

      {% include "parties" %}

      The court allows {{ deadline }} hearings. At each, one creditor gets to file a plan, with the probabilities shown
      regardless of who filed before, and a vote follows. Should the final plan be voted down, the assets are liquidated that
      same day. The creditors are fully informed and neutral toward risk, and discount from one hearing to the next. Each
      votes as though its vote were decisive, accepting when indifferent.
    ranges: {budget: [3000000, 20000000, 1000000]}
    words:
      columns: [Creditor, Votes, Probability of filing, Discount factor, Recovery in liquidation]
      query: What is the equilibrium value of {}'s claim before anyone knows who files first, to the nearest dollar?

  - number: 4
    domain: finance
    setup: |
      The {{ count }} partners in a fund are quarreling over a fee of {{ budget|money }}. Partners holding at least {{ quota }} units
      between them can impose any allocation of it, though nobody can be made to pay in.

      {% include "parties" %}

      Once a quarter, for at most {{ deadline }} quarters, a new random draw gives one partner the floor to put an allocation
      to the vote. When the last one is rejected, an arbitrator makes the listed awards without delay, and the remainder goes
      in costs. It is commonly known that every partner seeks the greatest expected present value, and backs precisely those
      allocations that pay that partner no less than the present value of carrying on.
    ranges: {budget: [1000000, 5000000, 500000]}
    words:
      columns: [Partner, Units, Chance of the floor, Quarterly discount factor, Arbitrator's award]
      query: With everyone playing optimally, find the expected payout to {} at the outset, to the nearest dollar.

  - number: 5
    domain: environment
    setup: |
      A polluter has offered {{ budget|money }} to {{ count }} fishing ports, provided that ports with {{ quota }} or more of
      the registered boats endorse a single way of sharing it.

      {% include "parties" %}

      Talks last no longer than {{ deadline }} sessions. Each session, chance alone picks the port that drafts terms, always
      with the same odds. Endorsed terms bind every port, even one that they give nothing. If the closing session also ends
      without a deal, each port at once collects what a court would give it. Ports look only to their own expected money,
      shrinking it by their discount factor for each session's wait, and understand one another perfectly. A port endorses
      whenever the terms match or beat its prospects from a breakdown of that session, and never otherwise.
    ranges: {budget: [2000000, 12000000, 1000000]}
    words:
      columns: [Port, Boats, Odds of drafting, Discount factor, Court award]
      names: *places
      query: Going into the talks, what is {}'s expected compensation in equilibrium, to the nearest dollar?

  - number: 6
    domain: environment
    setup: |
      A river commission has {{ budget|money }} for flood defenses in {{ count }} districts. Its rules require at least {{ quota }}
      delegates to approve a spending plan, and a district's delegates act as one.

      {% include "parties" %}

      Every year until a plan is approved, the right to write one is raffled anew, and the writer may assign the money freely, giving a district as little as nothing.
      The mandate expires with the vote in year {{ deadline }}; a no in that vote releases only the emergency allowances, in
      the same year. Each district wants the highest expected discounted funding for itself, and the table is public. Its
      delegates approve a plan just in case it is at least as good for them as having the plan fail.
    ranges: {budget: [10000000, 40000000, 5000000]}
    words:
      columns: [District, Delegates, Raffle odds, Annual discount factor, Emergency allowance]
      names: *places
      query: Ahead of the first raffle, and to the nearest dollar, what funding does backward induction predict for {} on average?

  - number: 7
    domain: sports
    setup: |
      A league's {{ count }} clubs must decide how to distribute {{ budget|money }} from a broadcaster. Voting strength reflects
      seasons spent in the top division, and a resolution passes on {{ quota }} votes or more.

      {% include "parties" %}

      There is time for {{ deadline }} ballots. Before each, an independent draw names the club that words the resolution,
      which can specify any nonnegative payments. If no ballot succeeds, clubs sell their own rights straight after the last.
      All clubs know these numbers, are indifferent to risk, and apply their discount factor once per ballot of delay. A club
      is in favor when its payment is no lower than its value from the resolution's failure, and against when it is lower.
    ranges: {budget: [8000000, 30000000, 2000000]}
    words:
      columns: [Club, Votes, Chance of being named, Discount factor, Value of own rights]
      names: *places
      query: Calculate, to the nearest dollar, the ex ante equilibrium payoff of {}.

  - number: 8
    domain: sports
    setup: |
      A sponsor's gift of {{ budget|money }} awaits an agreement among the {{ count }} sections of an athletic association. Any
      sections that muster {{ quota }} or more representatives can dictate who gets what, from nothing upward.

      {% include "parties" %}

      The assembly convenes up to {{ deadline }} times. On each occasion a spin of the same wheel selects one section to table a
      scheme, which is put to a single vote. The moment that the last scheme is lost, the sponsor hands out the default sums
      and withdraws the rest. Sections are selfish, farsighted, well informed and risk neutral. Each sides with a scheme unless
      it gives that section strictly less than the discounted worth of what would follow its defeat.
    ranges: {budget: [200000, 900000, 100000]}
    words:
      columns: [Section, Representatives, Share of the wheel, Discount factor per meeting, Default sum]
      names: [Archery, Boxing, Canoeing, Cycling, Diving, Fencing, Gymnastics, Hockey, Judo, Rowing, Sailing, Skating, Swimming,
        Tennis, Wrestling, Badminton, Rugby, Skiing, Volleyball]
      query: How much should {} expect from the gift before the wheel is first spun, to the nearest dollar?

  - number: 9
    pool: example
    domain: education
    setup: |
      A university senate is splitting a bequest of {{ budget|money }} among {{ count }} departments. It takes at least {{ quota }} senators
      to adopt a budget, and senators vote by department.

      {% include "parties" %}

      Each term, one department is sampled, with replacement, to submit a budget of its choosing, with no negative entries. The will permits {{ deadline }}
      submissions. If none is adopted, the executor pays the fixed legacies in the term of the last. Departments
      share all this information and maximize their own expected funds, discounted by term. One that is offered as much as it
      would get from a refusal, or more, votes aye; any other votes nay.
    ranges: {budget: [1000000, 4000000, 500000]}
    words:
      columns: [Department, Senators, Sampling probability, Discount factor, Fixed legacy]
      names: [Art, Biology, Chemistry, Classics, Drama, Economics, English, Geology, History, Law, Music, Nursing, Philosophy,
        Physics, Sociology, Astronomy, French, Geography, Statistics]
      query: Under subgame-perfect play, what is the initial expected allocation to {}, to the nearest dollar?

  - number: 10
    pool: example
    domain: housing
    setup: |
      A developer will pay {{ budget|money }} for a site held by {{ count }} owners. By law, owners of {{ quota }} or more lots can force
      the sale and fix everyone's part of the price, down to zero.

      {% include "parties" %}

      The offer survives {{ deadline }} rounds of voting. A round begins with a fresh lottery for the role of proposer. Failure in
      the concluding round means that owners promptly sell one by one, for the amounts on the right. Owners have no secrets, no
      aversion to risk and no concern for each other. An owner consents to any proposal worth as much as that owner's discounted
      continuation value, and to no other.
    ranges: {budget: [5000000, 15000000, 1000000]}
    words:
      columns: [Owner, Lots, Lottery odds, Discount factor per round, Separate sale]
      query: Prior to round one, what are {}'s expected proceeds in equilibrium, to the nearest dollar?
