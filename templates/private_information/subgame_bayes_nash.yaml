# `seat` is 0 if the decision maker is the informed side. `fact` is what that side knows, `kinds` its values, `moves`
# what it can do, and `answers` the other side's replies. `its` is the possessive of an informed `other`.
include: [_chances.yaml]

defaults:
  words: {its: its}

macros:
  belief_on_kind(case): "{{ case[0]|fraction }} on {{ case[1] }}"
  assessment_list(assessment, players, fact, kinds, moves, replies): |
    {% for kind, sent in zip(kinds, assessment.messages) -%}
    - {{ players[0].who|cap }} will {{ moves[sent] }} if {{ fact }} is {{ kind }}.
    {% endfor %}
    {% for move, reply, beliefs in zip(moves, assessment.replies, assessment.beliefs) %}
    - After the move "{{ move }}", {{ players[1].who }} will put probability
      {{ zip(beliefs, kinds)|each(belief_on_kind)|listing }}, and will {{ replies[reply] }}.
    {% endfor %}
  condition(verdict, holds, beliefs, replies, first_move): >-
    {{ {"none": holds, "beliefs": beliefs, "receiver": replies}[verdict] if "sender" not in verdict
    else first_move ~ " " ~ kinds[verdict[-1]|int] }}

fragments:
  cast: '{% set informed, observer = parties(seat, other) %}'
  question: |
    {% include "cast" %}
    {% set own_fact = fact.replace(informed.whose, its if seat else "<his>") %}
    Only {{ informed.who }} {{ "knows" if seat else "<knows>" }} whether {{ own_fact }} is
    {{ alternatives(kinds, game.prior) }}. First, {{ informed.who }} will either {{ moves|listing("or") }}. Then
    {{ observer.who }} will see that move and reply. Both sides maximize expected utility, and the probabilities and
    utilities are common knowledge. The table has a column for each reply. Each cell gives {{ informed.whose }} utility,
    followed by {{ observer.whose }} utility.
    {{ signal_table(game, fact, kinds, moves, answers) }}
    Consider these strategies and beliefs:

    {{ assessment_list(assessment, (informed, observer), own_fact, kinds, moves, answers) }}

    A perfect Bayesian equilibrium must meet three conditions:

    - Beliefs follow Bayes' rule after any move that is made with positive probability. After other moves, any beliefs
      are allowed.
    - Each reply is optimal under the stated beliefs.
    - Whatever {{ fact }} is, the stated first move is optimal, given the stated replies.

    Which condition, if any, fails here?
  option: >-
    {% if option == "none" %}No condition fails
    {%- elif option == "beliefs" %}Only the condition on beliefs fails
    {%- elif option == "receiver" %}Only the condition on replies fails
    {%- else %}Only the condition on the first move fails, when {{ fact }} is {{ kinds[option[-1]|int] }}{% endif %}
  working: |
    {% include "cast" %}
    Take the replies and beliefs move by move, and then the first move case by case.

    {% for held in required %}{% set m = loop.index0 %}
    - After "{{ moves[m] }}",
      {% if held %}
      Bayes' rule gives {{ held|map("fraction")|listing }}, which
      {{ "matches" if held == assessment.beliefs[m] else "contradicts" }} the stated beliefs.
      {% else %}
      which is never played, any beliefs are allowed.
      {% endif %}
      Under the stated beliefs the replies are worth {{ "" if values[m]|map("equals")|unique|list == ["="] else "about" }}
      {{ values[m]|map("about")|map("number")|listing }}, so it is
      {{ "" if values[m][assessment.replies[m]] == values[m]|max else "not" }} optimal to {{ answers[assessment.replies[m]] }}.
    {% endfor %}
    {% for sent in assessment.messages %}{% set rows = game.sender[loop.index0] %}
    - If {{ fact }} is {{ kinds[loop.index0] }}, the stated move gives {{ informed.whom }}
      {{ rows[sent][assessment.replies[sent]] }}, and switching would give {{ rows[1 - sent][assessment.replies[1 - sent]] }}.
    {% endfor %}

    {{ answer }}.

types:
  pooling: &verdict
    question: '{% include "question" %}'
    option: '{% include "option" %}'
    explanation: '{% include "working" %}'
    free:
      shape: >-
        "none", "beliefs", "replies", or "first move" followed by the case in which that move is not optimal
        ({{ kinds[:game.prior|length]|listing("or") }})
      answers:
        - '{{ condition(option, "None", "Beliefs", "Replies", "First move,") }}'
        - '{{ condition(option, "None fails", "Belief", "Reply", "First move in") }}'
        - '{{ condition(option, "No condition", "Beliefs condition", "Replies condition", "First move in state") }}'
        - '{{ condition(option, "", "Condition on beliefs", "Condition on replies", "First move, state") }}'
        - '{{ condition(option, "", "", "", "First move when " ~ fact ~ " is") }}'
  separating: *verdict

stories:
  - number: 1
    domain: labor
    role: graduate
    setup: >-
      <Name> <is> applying to a consulting firm and <has> time for one more course. The firm cannot test every talent,
      so it reads what it can into the courses that applicants choose.
    words:
      seat: 0
      other: the firm
      fact: <name's> main talent
      kinds: [analysis, selling, writing]
      moves: [take a law course, take a design course]
      answers: [offer a field job, offer an office job, offer a remote job]

  - number: 2
    domain: labor
    role: manager
    setup: >-
      A new engineer is joining <name's> team. The engineer is wary of stating a preference so soon, but a first request
      may hint at which assignment would be the best fit.
    words:
      seat: 1
      other: the engineer
      fact: the engineer's preferred work
      kinds: [research, maintenance, planning]
      moves: [ask for a mentor, ask for a budget]
      its: their
      answers: [assign a solo project, assign a group project, assign a rotation]

  - number: 3
    domain: finance
    role: founder
    setup: >-
      <Name> <needs> outside money for a young business. An investment fund will study the form of
      the request before setting terms.
    words:
      seat: 0
      other: the fund
      fact: the main risk to the business
      kinds: [regulation, competition, technology]
      moves: [offer shares, offer convertible debt]
      answers: [ask for a board seat, ask for milestones, ask for veto rights]

  - number: 4
    domain: finance
    role: loan officer
    setup: >-
      <Name> <is> reviewing a manufacturer's application for a secured bank loan. The accounts do not show what the cash
      is really for.
    words:
      seat: 1
      other: the manufacturer
      fact: the purpose of the cash
      kinds: [expansion, repairs, inventory]
      moves: [pledge the building, pledge the receivables]
      answers: [quote a fixed rate, quote a floating rate, quote a capped rate]

  - number: 5
    domain: politics
    role: politician
    setup: >-
      <Name> <has> just been elected governor, and <has> yet to say which campaign promise comes first. The legislature
      will look for clues in the choice of a budget director.
    words:
      seat: 0
      other: the legislature
      fact: <name's> top priority
      kinds: [housing, transit, schools]
      moves: [appoint a banker, appoint a professor]
      answers: [pass a one-year budget, pass a two-year budget, pass a stopgap budget]

  - number: 6
    domain: politics
    role: diplomat
    setup: >-
      <Name> <leads> the government's side in trade talks with a neighboring country. The neighbor will open with a
      gesture, which may or may not reveal its aims.
    words:
      seat: 1
      other: the neighbor
      fact: the neighbor's chief aim
      kinds: [farm exports, energy supply, fishing rights]
      moves: [propose a summit, send a delegation]
      answers: [offer a tariff cut, offer a larger quota, offer a joint study]

  - number: 7
    domain: retail
    role: furniture maker
    setup: >-
      <Name> <wants> a chain of home stores to carry a new line of chairs. The chain must place its order before it can
      test them, and can go only by the sales pitch.
    words:
      seat: 0
      other: the chain
      fact: the line's strongest point
      kinds: [comfort, looks, durability]
      moves: [offer a launch discount, fund a display]
      answers: [stock the line in cities, stock the line in suburbs, sell the line online]

  - number: 8
    domain: retail
    role: dealer
    setup: >-
      <Name> <sells> cars, and a customer has just walked into the showroom. To keep an edge in bargaining, the customer
      will not say what would close a sale, so the first request is the only hint.
    words:
      seat: 1
      other: the customer
      fact: the customer's main concern
      kinds: [safety, economy, space]
      moves: [request a test drive, request a quote]
      its: their
      answers: [recommend a sedan, recommend a wagon, recommend a hatchback]

  - number: 9
    pool: example
    domain: entertainment
    role: songwriter
    setup: >-
      <Name> <has> an unreleased album and <is> courting a record label. The label must settle on a contract before
      hearing any of the songs.
    words:
      seat: 0
      other: the label
      fact: the album's style
      kinds: [folk, soul, rock]
      moves: [tour small clubs, reissue an old single]
      answers: [offer an advance, offer higher royalties, offer tour support]

  - number: 10
    pool: example
    domain: housing
    role: landlord
    setup: >-
      A business wants to rent <name's> empty storefront, but is keeping its plans quiet until the lease is signed.
    words:
      seat: 1
      other: the business
      fact: the intended use
      kinds: [a showroom, a workshop, an office]
      moves: [ask for parking, ask for signage]
      answers: [offer a short lease, offer a long lease, offer a rolling lease]
