# `kinds` follow "is" or "are". The run is of the first.
types:
  default:
    question: |
      {% if marked|length == 1 %}
      The {{ pool }} holds {{ size }} {{ item }}s, of which {{ marked[0] }} are {{ kinds[0] }} and the rest are {{ kinds[1] }}.
      {% else %}
      There are two {{ pool }}s of {{ size }} {{ item }}s each, which look alike. In one, {{ marked[0] }} {{ item }}s are
      {{ kinds[0] }}; in the other, {{ marked[1] }} are. The rest are {{ kinds[1] }}.
      {% if independent %}
      A fair coin is tossed in secret before every draw to pick the {{ pool }}.
      {% else %}
      A fair coin was tossed in secret to pick one {{ pool }}, and all draws come from that one.
      {% endif %}
      {% endif %}
      Each draw takes one {{ item }} at random, and it is {{ back if replaced else out }}.

      {% if earlier|sum %}
      Of the first {{ earlier|sum }} {{ item }}s drawn, {{ earlier[0] }} were {{ kinds[0] }} and {{ earlier[1] }} were
      {{ kinds[1] }}. Since then there have been {{ run|word }} more draws,
      {% else %}
      There have been {{ run|word }} draws so far,
      {% endif %}
      and every one was {{ kinds[0] }}. What is the probability that the next {{ item }} is {{ kinds[0 if asks_run else 1] }}?
    option: "{{ option|sig|percent }}"
    explanation: |
      {% set seen = [0, 0] if replaced else [earlier[0] + run, earlier[1]] %}
      {% if independent %}
      Every draw starts from the same conditions, so the run says nothing about the next.
      {% else %}
      {% if not replaced %}The draws have removed {{ seen[0] }} {{ item }}s that are {{ kinds[0] }}, out of {{ seen|sum }} in all.{% endif %}

      {% if marked|length == 2 %}
      The draws are evidence about the {{ pool }}: by Bayes' rule, the one that began with {{ marked[0] }} has a
      probability of about {{ beliefs[0]|sig }}.
      {% endif %}
      {% endif %}
      The chance that the next is {{ kinds[0 if asks_run else 1] }} is
      {% for count in marked %}
      {% if marked|length == 2 %}{{ "0.5" if independent else beliefs[loop.index0]|sig }} × {% endif %}
      {{- count - seen[0] if asks_run else size - count - seen[1] }}/{{ size - seen|sum }}{{ "," if loop.last else " +" }}
      {% endfor %}
      or about {{ answer }}.

defaults:
  ranges: {size: [24, 60]}

stories:
  - number: 1
    domain: entertainment
    setup: At a casino table, the players are betting on the color of each card as it is turned over.
    words: {pool: deck, item: card, kinds: [red, black], back: then shuffled back into its deck, out: then discarded}
  - number: 2
    domain: entertainment
    setup: A radio station fills its overnight slot with music chosen by a computer.
    words: {pool: playlist, item: track, kinds: [instrumental, vocal], back: left on the playlist to be drawn again, out: deleted from the playlist once played}
  - number: 3
    domain: retail
    setup: To mark its opening, a supermarket lets each customer draw a token at the checkout.
    words: {pool: drum, item: token, kinds: [gold, silver], back: dropped back into its drum at once, out: kept by the customer}
  - number: 4
    domain: industry
    setup: A trainee inspector is practicing with a gauge on parts whose true sizes the instructor knows.
    words: {pool: bin, item: bolt, kinds: [oversized, undersized], back: mixed back into its bin after measuring, out: set aside after measuring}
  - number: 5
    domain: law
    setup: A courthouse assigns new cases by lot, so that lawyers cannot choose where they are heard.
    words: {pool: urn, item: slip, kinds: [for the north court, for the south court], back: returned to its urn afterward, out: stapled to the case file for good}
  - number: 6
    domain: education
    setup: Candidates at an oral examination draw their questions one after another, while those waiting keep count.
    words: {pool: folder, item: question, kinds: [theoretical, practical], back: put back for the next candidate, out: retired for the rest of the day}
  - number: 7
    domain: sports
    setup: A rowing club settles by lot which side of the river its crew takes in each race.
    words: {pool: bag, item: marble, kinds: [blue, white], back: put back in its bag before the next race, out: left out for the rest of the season}
  - number: 8
    domain: environment
    setup: Biologists at a hatchery are testing a scanner that reads the tags on young fish.
    words: {pool: tank, item: minnow, kinds: [tagged, untagged], back: released into the same tank, out: moved to an outdoor pond}
  - number: 9
    pool: example
    domain: finance
    setup: An auditor is making spot checks on the bills that a company paid last month.
    words: {pool: file, item: invoice, kinds: [domestic, foreign], back: refiled where it can be drawn again, out: taken out of the file for good}
  - number: 10
    pool: example
    domain: community
    setup: Neighbors who share a garden draw lots for each weekend's chore.
    words: {pool: jar, item: ticket, kinds: [for weeding, for watering], back: folded and returned to its jar, out: torn up}
