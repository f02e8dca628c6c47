# `kinds` follow "is" or "are", and the run is of the first. `stock` takes the number of pools and their size.
# `together` and `secret` say which pool is in use; `back` and `out` say what becomes of an item once it is drawn.
types:
  default:
    question: |
      {{ stock.format(marked|length|word, size) }}
      {% if marked|length == 2 %}
      In one {{ pool }}, {{ marked[0] }} {{ item }}s were {{ kinds[0] }}; in the other, {{ marked[1] }} were.
      {% else %}
      In one {{ pool }}, {{ marked[0] }} {{ item }}s were {{ kinds[0] }}; in another, {{ marked[1] }} were; and in the
      third, {{ marked[2] }} were.
      {% endif %}
      The rest were {{ kinds[1] }}.
      {% if merged %}
      {{ together }} {{ item|cap }}s are drawn at random from the combined set, one at a time.
      {% else %}
      {{ secret }} Before any draws, each of the {{ marked|length|word }} was equally likely to be the one in use.
      All the draws are made at random from that one {{ pool }}.
      {% endif %}
      {{ back if replaced else out }}

      {% if earlier|sum %}
      Of the first {{ earlier|sum }} {{ item }}s drawn, {{ earlier[0] }} were {{ kinds[0] }} and {{ earlier[1] }} were
      {{ kinds[1] }}. Since then, {{ run }} more have been drawn,
      {% else %}
      So far, {{ run|word }} {{ item }}s have been drawn,
      {% endif %}
      and every one was {{ kinds[0] }}. Given these results, what is the probability that the next {{ item }} drawn is
      {{ kinds[0 if asks_run else 1] }}?
    option: "{{ option|sig|percent }}"
    explanation: |
      {% set total, counts = problem.stock(merged) %}
      {% set seen = [0, 0] if replaced else problem.history() %}
      {% if merged %}
      The combined set began with {{ total }} {{ item }}s, of which {{ counts[0] }} were {{ kinds[0] }}.
      {% if replaced %}
      Every draw is made from those same {{ item }}s, so earlier results say nothing about the next.
      {% endif %}
      {% else %}
      The results are evidence about which {{ pool }} is in use. By Bayes' rule, the {{ pool }}s that began with
      {{ marked|map("number")|listing }} {{ item }}s that were {{ kinds[0] }}
      now have probabilities of about {{ beliefs|map("places", 4)|map("number")|listing }}.
      {% endif %}
      {% if not replaced %}
      The draws have removed {{ seen|sum }} {{ item }}s, {{ seen[0] if seen[1] else "all" }} of them {{ kinds[0] }}.
      {% endif %}
      The probability that the next is {{ kinds[0 if asks_run else 1] }} is
      {% for count in counts %}
      {{ "" if merged else beliefs[loop.index0]|places(4)|number ~ " × " }}
      {{- count - seen[0] if asks_run else total - count - seen[1] }}/{{ total - seen|sum }}{{ "," if loop.last else " +" }}
      {% endfor %}
      or {{ answer }} to three significant figures.

defaults:
  ranges: {size: [24, 44]}

stories:
  - number: 1
    domain: entertainment
    setup: At a booth at a school fair, visitors win a prize by guessing the color of a card before it is drawn.
    words:
      stock: The booth's {} volunteers each brought a homemade deck of {} cards.
      together: Before the fair opened, the decks were shuffled together.
      secret: Only one deck was needed, and nobody noted whose was used.
      back: After each draw, the card is shuffled back in.
      out: After each draw, the card is discarded.
      pool: deck
      item: card
      kinds: [red, black]
  - number: 2
    domain: entertainment
    setup: A radio station leaves its overnight music to a computer, and a listener is keeping track of what it plays.
    words:
      stock: The station had {} playlists of {} tracks each, with no tracks in common.
      together: Tonight's producer merged the playlists before going home.
      secret: Tonight's producer loaded just one playlist, without announcing which.
      back: A track stays on the playlist after it is played, and can even come up twice in a row.
      out: A track is deleted from the playlist once it has been played.
      pool: playlist
      item: track
      kinds: [instrumental, vocal]
  - number: 3
    domain: retail
    setup: To mark its opening, a supermarket lets each customer draw a token for a discount at the checkout.
    words:
      stock: Head office sent {} sealed drums of {} tokens each.
      together: The manager tipped all the tokens into one drum.
      secret: The manager set out one drum without looking inside it.
      back: Each customer shows the token to the cashier and drops it back in.
      out: Customers keep the tokens that they draw.
      pool: drum
      item: token
      kinds: [gold, silver]
  - number: 4
    domain: retail
    setup: A trainee in a hardware store is learning to tell threads apart with a gauge, one bolt at a time.
    words:
      stock: The stockroom had {} unlabeled bins of {} bolts each.
      together: For the exercise, a supervisor mixed all the bolts in a single bin.
      secret: For the exercise, a supervisor fetched one bin, and no one noted which.
      back: Once measured, a bolt is mixed back in with the others.
      out: Once measured, a bolt goes out on the shelves.
      pool: bin
      item: bolt
      kinds: [metric, imperial]
  - number: 5
    domain: law
    setup: A courthouse assigns new cases by lot, so that lawyers cannot choose where they are heard.
    words:
      stock: At the start of the term, {} clerks each filled an urn with {} slips.
      together: The presiding judge had all the slips put into one urn.
      secret: Only one urn was needed, and nobody noted whose was taken.
      back: Each slip is read out and put back before the next case is assigned.
      out: Once drawn, a slip is stapled to the case file.
      pool: urn
      item: slip
      kinds: [for the north court, for the south court]
  - number: 6
    domain: law
    setup: Law students draw their questions for an oral examination by lot, while those still waiting keep count.
    words:
      stock: The {} examiners each prepared a folder of {} questions.
      together: On the day, the examiners gathered all the questions in one folder.
      secret: On the day, the examiners brought only one folder, without saying which.
      back: Each question is put back before the next candidate comes in.
      out: A question that has been asked is withdrawn for good.
      pool: folder
      item: question
      kinds: [on civil law, on criminal law]
  - number: 7
    domain: sports
    setup: Children arriving at a sports camp each draw a marble, which puts them on the blue team or the white team.
    words:
      stock: The camp had {} unmarked bags of {} marbles each.
      together: A counselor poured all the marbles into one bag.
      secret: A counselor took one bag without checking its contents.
      back: Each marble goes back in as soon as its color has been noted.
      out: The children keep the marbles that they draw.
      pool: bag
      item: marble
      kinds: [blue, white]
  - number: 8
    domain: sports
    setup: To keep a player guessing, a tennis coach draws a chip before each practice serve to decide where to aim it.
    words:
      stock: The club had {} unmarked canisters of {} chips each.
      together: The coach poured all the chips into one canister.
      secret: The coach took one canister to the court without looking inside it.
      back: Each chip is put back, and the canister is shaken before the next draw.
      out: Each chip is set aside once it has been drawn.
      pool: canister
      item: chip
      kinds: [for the forehand, for the backhand]
  - number: 9
    pool: example
    domain: finance
    setup: An auditor is making spot checks on the bills that a company paid last month.
    words:
      stock: The accounts office kept {} files of {} invoices each.
      together: For the audit, the office merged all the invoices into a single file.
      secret: The office handed over one file, whose label had come off.
      back: Each invoice is refiled after it is checked, and may come up again.
      out: Each invoice is set aside after it is checked.
      pool: file
      item: invoice
      kinds: [domestic, foreign]
  - number: 10
    pool: example
    domain: community
    setup: Neighbors who share a garden draw a ticket every weekend to decide on the day's chore.
    words:
      stock: In the spring they filled {} jars with {} folded tickets each.
      together: Later, to save space, they tipped all the tickets into one jar.
      secret: Only one jar could be found when the season began, and nobody knows which it is.
      back: Each ticket is refolded and returned once it has been read.
      out: Each ticket is torn up once it has been read.
      pool: jar
      item: ticket
      kinds: [for weeding, for watering]
