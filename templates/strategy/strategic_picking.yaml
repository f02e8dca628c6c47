# A story gives 15 `items`, of which a level uses the first few, and states the rules in its own phrasing. Where the order
# is drawn, `lot` says how the pickers get their numbers.
macros:
  cast: "{{ people.first(pickers)|listing }}"
  # Ann, Bo; then Bo, Ann
  sequence: |
    {% if by_lot -%}
    No. 1, No. 2, No. 3 in each of {{ (order|length // pickers)|word }} rounds
    {%- else -%}
    {% for line in order|batch(pickers) -%}
    {% for picker in line %}{{ people[picker] }}{{ "" if loop.last else ", " }}{% endfor %}{{ "" if loop.last else "; then " }}
    {%- endfor %}
    {%- endif %}
  amount(value): "{{ value|money if is_money else value|number }}"
  valuations: |
    | {{ kind|cap }} | {{ people.first(pickers)|join(" | ") }} |
    |{{ " --- |" * (pickers + 1) }}
    {% for row in by_item -%}
    | {{ items[loop.index0]|cap }} | {{ row|each(amount)|join(" | ") }} |
    {% endfor %}
    {% if by_lot %}

    {{ lot }}
    {% endif %}

defaults:
  words: {is_money: true, lot: They draw numbers afresh before each round and go by expected values.}

types:
  default:
    question: |
      {{ valuations }}

      They pick one {{ kind }} at a time, in this order: {{ sequence }}. Each maximizes the sum of their own values, and
      all of this is common knowledge. Between picks that lead to the same sum, a picker takes the {{ kind }} that they
      value more.
      {% if by_lot %}
      In the subgame-perfect equilibrium, what sum does {{ people[asked] }} expect before the first draw, to two decimal places?
      {% else %}
      In the subgame-perfect equilibrium, what is the sum for {{ people[asked] }}?
      {% endif %}
    option: "{{ amount(option|places(2) if by_lot else option) }}"
    explanation: |
      Work backward from the last turn. For each set that could remain, find the pick that gives the person choosing the
      largest total, given how the smaller sets are then divided.
      {% if by_lot %}
      At the start of a round, average over its six orders. By the order of the first round, {{ people[asked] }} expects:

      {% for line, total in endings %}
      - {% for picker in line %}{{ people[picker] }}{{ ":" if loop.last else "," }} {% endfor %}{{ amount(total|places(2)) }}
      {% endfor %}

      The mean is {{ answer }}. If everyone simply took their favorite, it would be {{ amount(sincere|places(2)) }}.
      {% else %}
      From the full set, this leads to these picks:

      {% for item in picks %}
      - {{ people[order[loop.index0]] }}: {{ items[item] }}, {{ amount(values[order[loop.index0]][item]) }}
      {% endfor %}

      {{ people[asked] }}'s picks add up to {{ answer }}. If everyone simply took their favorite, they would add up to
      {{ amount(sincere) }}.
      {% endif %}
    phrasings:
      estate:
        question: |
          The heirs have known one another's tastes for years. This is what each piece is worth to each of them:

          {{ valuations }}

          The will has them choose one piece per turn in the following sequence: {{ sequence }}. Nothing may be swapped
          or sold afterward. Every heir wants the largest possible total by their own valuation, looks ahead to all later
          choices, and knows that every other heir does too. Among pieces that lead to the same total, an heir chooses the
          one they value most.
          {% if by_lot %}
          Before any slip is drawn, what is the expected worth of {{ people[asked] }}'s inheritance to {{ people[asked].him }}, to the nearest cent?
          {% else %}
          What will {{ people[asked] }}'s inheritance be worth to {{ people[asked].him }}?
          {% endif %}
      partners:
        question: |
          Because their specialties differ, so does the annual profit that each would make on a client. The figures are
          in the firm's books for all to see:

          {{ valuations }}

          Under the dissolution agreement, the partners claim clients singly, and the turns run {{ sequence }}. Claims are
          final and side payments are barred. It is common knowledge that each partner maximizes their own combined
          profit with full foresight, and that when several claims lead to the same combined profit, the partner makes the
          one that is itself most profitable.
          {% if by_lot %}
          Averaged over all the shuffles, how much annual profit does {{ people[asked] }} leave the firm with? Round to the cent.
          {% else %}
          How much annual profit does {{ people[asked] }} leave the firm with?
          {% endif %}
      draft:
        question: |
          Each manager's projection of the points that a rookie would add to that manager's team has been published, so all
          of them are common knowledge:

          {{ valuations }}

          One rookie goes with each selection, and the draft order is {{ sequence }}. There are no trades. A manager cares
          only about the sum of their own projections for the rookies they sign, and breaks a tie in that sum by
          selecting the rookie they rate higher.
          {% if by_lot %}
          If the draft follows its subgame-perfect equilibrium, how many projected points does {{ people[asked] }} expect to sign, as of before the first lottery? Give two decimal places.
          {% else %}
          If the draft follows its subgame-perfect equilibrium, how many projected
          points does {{ people[asked] }} sign?
          {% endif %}
      tickets:
        question: |
          After many seasons together, each knows exactly what every game is worth to every friend:

          {{ valuations }}

          They then call games one by one, taking turns like this: {{ sequence }}. Whoever calls a game attends it, and
          may not pass it on. Each friend thinks the whole process through, is commonly known to do so, and aims only at
          the highest combined worth of their own games. Should several calls end up equally good, the friend calls the
          better-liked game.
          {% if by_lot %}
          In dollars and cents, what is the mean total worth to {{ people[asked] }} of {{ people[asked].his }} games, over all the ways that the stubs could come out?
          {% else %}
          In dollars, how much are the games that {{ people[asked] }} gets worth to
          {{ people[asked].him }} altogether?
          {% endif %}
      grazing:
        question: |
          A pasture's yearly net return depends on how far it lies from the rancher's own land, and all the returns are
          known throughout the valley:

          {{ valuations }}

          The ranchers step up in the order {{ sequence }}, and at each step one of them signs for one pasture. Subletting
          is forbidden. Everyone understands that each rancher anticipates every later signing and seeks the greatest net
          return for their own ranch. Among signings that would yield it, the rancher prefers the pasture that itself
          returns the most.
          {% if by_lot %}
          Going into the first raffle, what yearly net return can {{ people[asked] }} expect, rounded to whole cents?
          {% else %}
          What yearly net return does {{ people[asked] }} secure?
          {% endif %}
      heifers:
        question: |
          Their breeding goals differ, and it is no secret what each animal would add to each farm's earnings:

          {{ valuations }}

          Each time a farmer is called, that farmer leads one heifer away for good. They are called as follows:
          {{ sequence }}. Solve the division by backward induction, assuming that farmers maximize the earnings added to
          their own farms and, when otherwise indifferent, lead away the animal with the highest figure for their own farm.
          {% if by_lot %}
          Correct to the cent, what is the expected rise in {{ people[asked] }}'s earnings before any tag is pulled?
          {% else %}
          By how much do
          {{ people[asked] }}'s earnings rise?
          {% endif %}
      territories:
        question: |
          Contacts and travel make a territory more lucrative for some than for others. Management has circulated the
          monthly commission that each would earn in each:

          {{ valuations }}

          Territories are assigned by request, one per request, and requests are heard in this order: {{ sequence }}. No
          exchanges are allowed later. All of the representatives plan ahead flawlessly to maximize their own commissions,
          and all know this of one another. If several requests would bring the same commissions in the end, a
          representative asks for the most lucrative of those territories.
          {% if by_lot %}
          Not yet knowing any of {{ people[asked].his }} numbers, what total monthly commission should {{ people[asked] }} expect? Include the cents.
          {% else %}
          What monthly commission will
          {{ people[asked] }} earn in all?
          {% endif %}
      leave:
        question: |
          Each physician has scored the weeks, a higher score meaning a more welcome week off, and the scores are posted
          in the staff room:

          {{ valuations }}

          The sign-up sheet is passed around, and they reserve a week at a time in this order:
          {{ sequence }}. A reservation cannot be changed. Suppose it is common knowledge that the physicians are perfectly
          strategic, that each is after the highest total of their own scores, and that a physician who can reach it in several ways
          takes the week with the higher score.
          {% if by_lot %}
          What total does {{ people[asked] }} reach on average across the possible numberings, to two decimals?
          {% else %}
          What total does {{ people[asked] }} reach?
          {% endif %}
      records:
        question: |
          Their tastes are well known to one another, and so is the dollar value that each puts on a record:

          {{ valuations }}

          Records leave the crate one at a time, to {{ sequence }}. Nobody will resell or barter. Every collector tries to
          carry home as much as possible, measured in their own values, and correctly predicts every later move. Faced with
          equally good outcomes, a collector pulls the record they prize more.
          {% if by_lot %}
          Ahead of the first deal, what is the expected value to {{ people[asked] }} of {{ people[asked].his }} haul, to the cent?
          {% else %}
          What value does {{ people[asked] }} put on
          everything that {{ people[asked].he }} takes home?
          {% endif %}
      stalls:
        question: |
          What a vendor clears at a festival depends on the crowd, and all of them can work out these
          takings:

          {{ valuations }}

          The town clerk calls them forward to book a festival apiece, going {{ sequence }}. Permits are not transferable.
          The vendors are rational, know that they all are, and want only to clear the most over the year. A vendor torn
          between bookings with the same effect on the year makes the one that clears more on the day.
          {% if by_lot %}
          In expectation over the drawings, how much does {{ people[asked] }} clear in the year, to the nearest cent?
          {% else %}
          How much does
          {{ people[asked] }} clear over the year?
          {% endif %}

stories:
  - number: 1
    domain: law
    phrasing: estate
    setup: A will leaves the contents of a family house to {{ cast }}, and {{ order|length|word }} pieces remain to be divided.
    ranges: {value: [400, 2800, 10]}
    words:
      kind: piece
      lot: The heirs choose in rounds, in the order of their numbers. Just before every round, each blindly draws one of three numbered slips from a bowl and shows it. They are risk neutral, so a total below means its expected value.
      items: [piano, oil painting, oak desk, wall clock, silver tea set, wool rug, cello, bookcase, telescope, dining table,
        pearl necklace, mirror, cedar chest, bronze bust, armchair]

  - number: 2
    domain: law
    phrasing: partners
    setup: "{{ cast }} are dissolving their law firm and must divide its {{ order|length|word }} regular clients."
    ranges: {value: [8000, 34000, 100]}
    words:
      kind: client
      lot: Clients are claimed in rounds. To settle who goes when, the partners open each round by reshuffling cards numbered 1 to 3 and taking one each, face up. They judge uncertain profits by their expectation.
      items: [brewery, hospital, credit union, hotel, builder, dairy, newspaper, car dealer, college, quarry, shipyard,
        theater, pharmacy, sawmill, airport]

  - number: 3
    domain: sports
    phrasing: draft
    setup: "{{ cast }} manage the teams of a small basketball league, whose draft this year has {{ order|length|word }} rookies."
    ranges: {value: [90, 380]}
    words:
      kind: rookie
      lot: When a round of the draft is about to start, a new public lottery with equal chances gives each team its draft number for that round only. Managers weigh uncertain sums by their means.
      is_money: false
      items: [Abbott, Baptiste, Calloway, Dunmore, Eze, Fontaine, Gallagher, Hollis, Ibarra, Jovanovic, Kimball, Lindqvist,
        Moreau, Nakamura, Okafor]

  - number: 4
    domain: sports
    phrasing: tickets
    setup: >-
      {{ cast }} share a seat at a hockey arena. Their package covers {{ order|length|word }} games, each against a
      different visiting team.
    ranges: {value: [40, 260]}
    words:
      kind: visitors
      lot: The calling goes round by round. At the start of each, and no sooner, they find their places in line by pulling three numbered stubs blindly from a cap and showing them. When the future is uncertain, they go by average worth.
      items: [Boston, Calgary, Chicago, Dallas, Denver, Detroit, Edmonton, Montreal, Nashville, Ottawa, Pittsburgh, Seattle,
        Toronto, Vancouver, Winnipeg]

  - number: 5
    domain: agriculture
    phrasing: grazing
    setup: A grazing association is allotting {{ order|length|word }} summer pastures to its members, {{ cast }}.
    ranges: {value: [1500, 7500, 25]}
    words:
      kind: pasture
      lot: Allotment proceeds in rounds, and a fair raffle numbers the ranchers from 1 to 3 as each round begins, independently of earlier raffles. Returns that depend on raffles still to come count at their expected value.
      items: [Aspen Flat, Bear Creek, Cold Spring, Dry Fork, Elk Meadow, Fox Hollow, Granite Bench, High Saddle, Juniper Draw,
        Long Ridge, Mill Bottom, North Basin, Owl Canyon, Pine Gap, Red Butte]

  - number: 6
    domain: agriculture
    phrasing: heifers
    setup: The dairy farmers {{ cast }} jointly bought {{ order|length|word }} heifers at a herd sale and are about to split them up.
    ranges: {value: [900, 3300, 10]}
    words:
      kind: heifer
      lot: There are several rounds of choosing. As they come to each, the farmers fix its order in front of one another by pulling one ear tag apiece at random from a bucket of three, marked 1 to 3. All of them think in terms of expected earnings.
      items: [Bluebell, Buttercup, Clover, Cocoa, Dapple, Fern, Ginger, Honey, Juniper, Maple, Mocha, Nutmeg, Pepper, Thistle,
        Velvet]

  - number: 7
    domain: labor
    phrasing: territories
    setup: A maker of dental supplies is sharing out {{ order|length|word }} sales territories among its representatives, {{ cast }}.
    ranges: {value: [600, 2000, 5]}
    words:
      kind: territory
      lot: Requests are taken in rounds, and one for a free territory is always granted. Immediately before a round, a computer deals the representatives fresh random queue numbers, 1, 2 and 3, and announces them. They care about expected commissions.
      items: [Airport, Bayside, Downtown, East End, Foothills, Harbor, Lakeshore, Midtown, Northgate, Old Town, Riverside,
        South Valley, University, Uptown, West End]

  - number: 8
    domain: labor
    phrasing: leave
    setup: >-
      The clinic run by {{ cast }} can spare only one physician at a time, so they are dividing up the
      {{ order|length|word }} weeks in which leave is allowed.
    ranges: {value: [20, 200]}
    words:
      kind: week of
      lot: Sign-up runs over several rounds. Whenever one is due to begin, the office manager gives the physicians new priority numbers at random and posts the result. A total that is still uncertain is valued at its mean.
      is_money: false
      items: [June 1, June 8, June 15, June 22, June 29, July 6, July 13, July 20, July 27, August 3, August 10, August 17,
        August 24, August 31, September 7]

  - number: 9
    pool: example
    domain: entertainment
    phrasing: records
    setup: "{{ cast }} pooled their money for a crate of {{ order|length|word }} rare records, no two of the same genre."
    ranges: {value: [30, 240]}
    words:
      kind: record
      lot: They take their turns in rounds. Only as a round begins do they get their numbers for it, from an ace, a two and a three, dealt face up after a good shuffle. None of them minds risk.
      items: [bebop, blues, soul, reggae, punk, folk, gospel, salsa, opera, funk, bluegrass, disco, tango, swing, ska]

  - number: 10
    pool: example
    domain: food
    phrasing: stalls
    setup: A town admits one food truck to each of its {{ order|length|word }} festivals. The licensed vendors are {{ cast }}.
    ranges: {value: [700, 3100, 10]}
    words:
      kind: festival
      lot: Booking is done in rounds. The vendors' places in the queue come out of a lottery drum in open session, separately for each round and just ahead of it. Vendors care only for what they clear on average.
      items: [kite, jazz, harvest, lantern, film, flower, book, river, craft, balloon, cycling, winter, dance, science, puppet]
