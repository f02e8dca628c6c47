# `seat` is 0 if the decision maker moves first. `moves` has two actions for each turn, and at the first two turns a
# third that ends the game.
include: [_trees.yaml]

macros:
  move_list(chosen, label): >-
    {% for point, action in zip(tree.points, chosen) %}{{ label.format(loop.index) }}{{ moves[point|length][action] }}
    {{- "" if loop.last else ", " }}{% endfor %}

fragments:
  working: |
    {% set text = TreeText(seat, other, moves) %}
    Subgame perfection asks for a best move at every decision point, reached or not. From the last decisions back:

    {% include "best_moves" %}

types:
  find:
    question: |
      {% include "game" %}
      A strategy profile names a move at each of these decision points, whether or not play reaches it:

      {% set points = tree.points %}
      {% for point in points %}
      - Point {{ loop.index }}: {{ text.mover(point).whose }} move {{ text.where(point) }}.
      {% endfor %}

      Which strategy profile is the subgame-perfect Nash equilibrium?
    option: >-
      At point {% for point, action in zip(points, option) %}{{ loop.index }}, {{ moves[point|length][action] }}
      {{- "" if loop.last else "; at " }}{% endfor %}
    explanation: |
      {% include "working" %}

      These moves make up the only subgame-perfect profile. {{ answer }}.
    free:
      shape: the move at each of the {{ points|length|word }} points in order, worded as in the table and separated by commas
      answers:
        - '{{ move_list(option, "") }}'
        - '{{ move_list(option, "{}: ") }}'
        - '{{ move_list(option, "point {}: ") }}'
        - '{{ move_list(option, "at point {}, ") }}'
  classify:
    question: |
      {% include "game" %}
      Consider this strategy profile:

      {% for point, action in zip(tree.points, profile) %}
      - {{ text.where(point)|cap }}, {{ text.mover(point).who }} would {{ text.move(point|length, action) }}.
      {% endfor %}

      Is it a subgame-perfect Nash equilibrium, a Nash equilibrium that is not subgame perfect, or not a Nash
      equilibrium at all?
    option:
      perfect: A subgame-perfect Nash equilibrium
      only_nash: A Nash equilibrium that is not subgame perfect
      not_nash: Not a Nash equilibrium
    explanation: |
      {% include "working" %}

      {% if key == "perfect" %}
      The profile makes exactly these moves, so it is a subgame-perfect Nash equilibrium.
      {% else %}
      {% for point in tree.points %}{% if profile[loop.index0] != solution[loop.index0] %}
      The profile departs from this {{ text.where(point) }}, so it is not subgame perfect.
      {% endif %}{% endfor %}
      {% for player in text.players %}
      {% set most = tree.payoffs[best[loop.index0]][loop.index0] %}
      It gives {{ player.whom }} {{ earned[loop.index0] }},
      {% if most > earned[loop.index0] %}
      but a change of strategy leading to "{{ text.path(tree.endings[best[loop.index0]]) }}" would give {{ most }}.
      {% else %}
      the most available against the other side's strategy.
      {% endif %}
      {% endfor %}
      So it is {{ "still" if key == "only_nash" else "not" }} a Nash equilibrium.
      {% endif %}
    free:
      shape: one of the three descriptions in the question
      answers:
        - {perfect: Subgame perfect, only_nash: Nash but not subgame perfect, not_nash: Not Nash}
        - {perfect: Subgame-perfect equilibrium, only_nash: Nash equilibrium but not subgame perfect, not_nash: Not a Nash equilibrium at all}
        - {perfect: Subgame-perfect Nash, only_nash: "Nash equilibrium, not subgame perfect", not_nash: Not an equilibrium}
        - {perfect: SPNE, only_nash: "Nash, not subgame perfect", not_nash: Not Nash at all}
        - >-
          It is {{ {"perfect": "a subgame-perfect Nash equilibrium", "not_nash": "not a Nash equilibrium",
          "only_nash": "a Nash equilibrium that is not subgame perfect"}[option] }}
  threat:
    question: |
      {% include "game" %}
      Before play begins, {{ text.players[1].who }} {{ "<threatens>" if seat else "threatens" }} to
      {{ text.move(1, reply) }} if {{ text.players[0].whose }} first move is to {{ text.move(0, opening) }}. Call the
      threat credible if carrying it out is part of the subgame-perfect Nash equilibrium.

      Is the threat credible? And if {{ text.players[0].who }} believed it, while expecting subgame-perfect play at
      every other later decision, would it deter that first move, by making another one better?
    option: >-
      It is {{ "credible" if option[0] else "not credible" }}, and if believed it
      {{ "would" if option[1] else "would not" }} deter the move
    explanation: |
      {% include "working" %}

      So the threat to {{ text.move(1, reply) }} is {{ "credible" if key[0] else "not credible" }}. If it were
      believed, {{ text.players[0].who }} would expect
      {% for action, payoff in openings.items() %}
      {{ payoff }} from choosing to {{ text.move(0, action) }}{{ "," if loop.revindex != 2 else " and" }}
      {% endfor %}
      so it {{ "would" if key[1] else "would not" }} deter the choice to {{ text.move(0, opening) }}.
    free:
      shape: '"yes" or "no" to each of the two questions, in order and separated by a comma'
      answers:
        - '{{ "Yes" if option[0] else "No" }}, {{ "yes" if option[1] else "no" }}'
        - 'Credible: {{ "yes" if option[0] else "no" }}; deters: {{ "yes" if option[1] else "no" }}'
        - '{{ "Credible" if option[0] else "Not credible" }}, {{ "would" if option[1] else "would not" }} deter'

stories:
  - number: 1
    domain: transport
    role: airline founder
    setup: >-
      <Name> <runs> a small charter airline and <has> been offered gates at a national carrier's hub. The carrier has
      made it known that it will not ignore a newcomer.
    words:
      seat: 0
      other: the carrier
      stakes: Payoffs are yearly profits in the region, in hundreds of thousands of dollars.
      moves:
        - [fly to the coast, fly to the capital, keep to charters]
        - [add flights, match fares, buy up the remaining gates]
        - [lease jets, lease turboprops]
        - [court business travelers, court tourists]

  - number: 2
    domain: transport
    role: harbor manager
    setup: >-
      <Name> <manages> a private harbor whose largest customer is a shipping line. The line is redrawing its network,
      and each side would like to steer the other's investments.
    words:
      seat: 1
      other: the shipping line
      stakes: Each payoff is that side's annual profit on this coast, in hundreds of thousands of dollars.
      moves:
        - [bring larger ships, bring more frequent ships, keep its schedule]
        - [raise berth fees, raise storage fees, lease the quay to others]
        - [move cargo by rail, move cargo by truck]
        - [add a night shift, add a crane]

  - number: 3
    domain: labor
    role: union negotiator
    setup: >-
      <Name> <speaks> for the drivers at a delivery firm, and <counts> their gains as <his> own. The contract is about
      to expire, and both sides have been talking tough.
    words:
      seat: 0
      other: the firm
      stakes: Payoffs are utility scores, which take in pay, profit and the cost of any dispute.
      moves:
        - [demand a raise, demand shorter shifts, renew the old contract]
        - [freeze hiring, bring in contractors, go to binding arbitration]
        - [call an overtime ban, call a one-day strike]
        - [offer a bonus, offer extra leave]

  - number: 4
    domain: labor
    role: manager
    setup: >-
      The best designer at <name's> advertising agency is restless. Neither side can sign away future choices, so
      whatever either says now matters only if it would be worth doing later.
    words:
      seat: 1
      other: the designer
      stakes: The table gives each one's yearly gain from the arrangement, in thousands of dollars.
      moves:
        - [start freelancing on the side, ask to work remotely, carry on as before]
        - [reassign key accounts, hire a second designer, sell the design unit]
        - [specialize in print, specialize in video]
        - [pay by the project, pay by the hour]

  - number: 5
    domain: law
    role: inventor
    setup: >-
      <Name> <believes> that a toolmaker has copied <his> patented clamp. The parties already do other business
      together, and lawyers on both sides have worked out where each course of action would lead.
    words:
      seat: 0
      other: the toolmaker
      stakes: Payoffs are what each side earns from clamps, net of legal costs, in thousands of dollars.
      moves:
        - [sue for damages, seek an import ban, let the matter rest]
        - [challenge the patent, redesign the clamp, move production abroad]
        - [hire an expert witness, commission lab tests]
        - [ask for a jury, ask for a judge]

  - number: 6
    domain: law
    role: contractor
    setup: >-
      <Name> <has> nearly finished building an apartment block, and the developer is unhappy with the work. The contract
      leaves several remedies open, and each party knows what they would cost.
    words:
      seat: 1
      other: the developer
      stakes: The payoffs are each party's final margin on the project, in thousands of dollars.
      moves:
        - [withhold a payment, order an inspection, accept the work]
        - [halt work, file a lien, abandon the site]
        - [go to court, go to arbitration]
        - [blame the architect, blame a supplier]

  - number: 7
    domain: politics
    role: mayor
    setup: >-
      <Name> <heads> a city's government and <wants> to leave a mark before the next election. The council, which votes
      as one bloc, has its own priorities and several ways of making them felt.
    words:
      seat: 0
      other: the council
      stakes: Payoffs measure each side's political standing, in points.
      moves:
        - [propose a tram line, propose a stadium, propose nothing new]
        - [hold hearings, delay the budget, call a referendum]
        - [campaign in the press, lobby the governor]
        - [amend the financing, amend the location]

  - number: 8
    domain: politics
    role: party leader
    setup: >-
      <Name> <leads> the smaller party in a governing coalition. The prime minister is weighing a change of course, and
      commentators are debating which of the warnings exchanged so far are serious.
    words:
      seat: 1
      other: the prime minister
      stakes: Payoffs are utility scores that reflect each side's policy goals and electoral prospects.
      moves:
        - [reshuffle the cabinet, reopen the budget, keep the coalition deal]
        - [abstain on key votes, criticize the move publicly, leave the coalition]
        - [court the opposition, appeal to voters]
        - [campaign on housing, campaign on pensions]

  - number: 9
    pool: example
    domain: energy
    role: solar developer
    setup: >-
      <Name> <owns> land that would suit a solar farm. Its power would compete with that of the regional utility, which
      also runs the local grid.
    words:
      seat: 0
      other: the utility
      stakes: Payoffs are yearly earnings in the county, in tens of thousands of dollars.
      moves:
        - [build with batteries, build panels only, lease the land for grazing]
        - [revise its grid fees, build its own array, close the grid to new projects]
        - [sell to factories, sell to households]
        - [discount daytime power, discount nighttime power]

  - number: 10
    pool: example
    domain: sports
    role: club owner
    setup: >-
      <Name> <runs> a basketball team whose broadcaster is reviewing its coverage. Television fees and ticket sales pull
      in different directions, and neither side can bind itself in advance.
    words:
      seat: 1
      other: the broadcaster
      stakes: The table shows each side's profit for the season, in tens of thousands of dollars.
      moves:
        - [move games to a pay channel, move games to late evening, keep the present coverage]
        - [start a club stream, limit player interviews, switch networks]
        - [promote the playoffs, promote the regular season]
        - [price seats by opponent, price all games alike]
