# `seat` is 0 if the decision maker moves first. `moves` has two actions for each turn. The first turn has a third for
# `bluff`, and the first two turns close with one that ends the game. Payoffs are drawn without regard to the moves, so
# `stakes` calls them scores rather than profits. Any move of the second turn may be threatened, so each is unfriendly.
include: [_trees.yaml]

added_stories: {types: [find, classify, threat], levels: [1, 2, 3]}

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
      threat credible if carrying it out is part of the subgame-perfect Nash equilibrium. Believing the threat means
      expecting it to be carried out, with all other replies and later moves as in that equilibrium. The threat deters
      the move if {{ text.players[0].who }} would then do better with a different first move.

      Is the threat credible, and would it deter the move if it were believed?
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
  bluff:
    question: |
      {% include "game" %}
      Hoping to persuade {{ text.players[0].whom }} to {{ text.move(0, -1) }}, {{ text.players[1].who }}
      {{ "<makes>" if seat else "makes" }} three threats before play begins:

      {% for reply in replies %}
      - To {{ text.move(1, reply) }} if the first move is to {{ text.move(0, loop.index0) }}.
      {% endfor %}

      A threat is credible if carrying it out is part of the subgame-perfect Nash equilibrium. Which of the three, if
      any, is not credible?
    option: >-
      {% if option == "none" %}All three threats are credible
      {%- else %}The threat made against the move "{{ text.move(0, option) }}"{% endif %}
    explanation: |
      {% include "working" %}

      {% if key == "none" %}
      Each threatened reply is the best move at its decision point, so all three threats are credible.
      {% else %}
      After "{{ text.move(0, key) }}", the threat to {{ text.move(1, replies[key]) }} is not the best move, so it is
      not credible. The other two threats are.
      {% endif %}
    free:
      shape: the first move against which that threat is made, worded as in the table, or "none"
      answers:
        - '{{ "None" if option == "none" else moves[0][option]|cap }}'
        - '{{ "All three threats are credible" if option == "none" else "To " ~ moves[0][option] }}'

stories:
  - number: 1
    domain: transport
    role: entrepreneur
    setup: >-
      <Name> <runs> a small charter airline and could start scheduled flights from a national carrier's hub. The carrier has
      made it known that it will not ignore a newcomer.
    words:
      seat: 0
      other: the carrier
      stakes: Payoffs are utility scores, which reflect market position and risk as well as profit.
      moves:
        - [fly to the coast, fly to the capital, fly to the islands, keep to charters]
        - [add flights, match fares, take the matter to the regulator]
        - [lease jets, lease turboprops]
        - [court business travelers, court tourists]

  - number: 2
    domain: transport
    role: port operator
    setup: >-
      <Name> <runs> a small harbor that depends on port calls by one shipping line. The line is redrawing its network,
      and any change to its service would put a strain on the harbor.
    words:
      seat: 1
      other: the shipping line
      stakes: Payoffs are scores for how well an outcome serves each side's long-term plans.
      moves:
        - [bring larger ships, call more frequently, move calls to weekends, keep the schedule]
        - [raise berth fees, raise storage fees, lease the dock to a rival line]
        - [move cargo by rail, move cargo by truck]
        - [add a night shift, add a crane]

  - number: 3
    domain: labor
    role: union negotiator
    setup: >-
      <Name> <speaks> for the drivers at a delivery firm and <wants> the best deal for them. The contract is about
      to expire, and both sides have been talking tough.
    words:
      seat: 0
      other: the firm
      stakes: Payoffs are utility scores, which take in pay, profit and the cost of any dispute.
      moves:
        - [demand a raise, demand shorter shifts, demand better pensions, renew the old contract]
        - [freeze hiring, bring in contractors, go to binding arbitration]
        - [call an overtime ban, call a one-day strike]
        - [offer a bonus, offer extra leave]

  - number: 4
    domain: labor
    role: manager
    setup: >-
      <Name> <runs> a small advertising agency whose only designer is restless and wants a new working arrangement.
    words:
      seat: 1
      other: the designer
      stakes: The table gives each one's utility, which reflects working life as well as money.
      moves:
        - [start freelancing on the side, start working remotely, drop to four days a week, carry on as before]
        - [reassign key accounts, hire a second designer, enforce the existing contract]
        - [specialize in print, specialize in video]
        - [pay by the project, pay by the hour]

  - number: 5
    domain: law
    role: inventor
    setup: >-
      <Name> <holds> the patent on a clamp and <believes> that a toolmaker has copied it. The parties already do other business
      together, and lawyers on both sides have worked out where each course of action would lead.
    words:
      seat: 0
      other: the toolmaker
      stakes: Payoffs are utility scores that take in sales, legal costs and reputation.
      moves:
        - [sue for damages, seek an import ban, seek an injunction, let the matter rest]
        - [challenge the patent, discount its own clamp, force binding arbitration]
        - [hire an expert witness, commission lab tests]
        - [ask for a quick hearing, ask for a delay]

  - number: 6
    domain: law
    role: contractor
    setup: >-
      <Name> <has> nearly finished building an apartment block, and the developer is unhappy with the work. The contract
      leaves several remedies open, and each party knows what they would cost.
    words:
      seat: 1
      other: the developer
      stakes: The payoffs are each party's utility, which depends on money, delay and future business.
      moves:
        - [withhold a payment, order an inspection, demand repairs, accept the work]
        - [halt work, file a lien, terminate the contract]
        - [go to court, go to arbitration]
        - [blame the architect, blame a supplier]

  - number: 7
    domain: politics
    role: mayor
    setup: >-
      <Name> <has> a year left in charge of a city and <wants> to leave a mark. The city council, which votes as one bloc, is wary
      of new projects and has several ways of making that felt.
    words:
      seat: 0
      other: the council
      stakes: Payoffs measure each side's political standing, in points.
      moves:
        - [propose a tram line, propose a stadium, propose a library, propose nothing new]
        - [hold hearings, delay the budget, call a referendum]
        - [campaign in the press, lobby the governor]
        - [trim the financing, extend the timetable]

  - number: 8
    domain: politics
    role: legislator
    setup: >-
      <Name> <leads> the smaller party in a governing coalition. The prime minister, who leads the larger one, is
      weighing a change of course that would depart from the coalition deal.
    words:
      seat: 1
      other: the prime minister
      stakes: Payoffs are utility scores that reflect each side's policy goals and electoral prospects.
      moves:
        - [reshuffle the cabinet, reopen the budget, redraw the districts, keep the coalition deal]
        - [abstain on key votes, criticize the move publicly, leave the coalition]
        - [court the opposition, appeal to voters]
        - [campaign on housing, campaign on pensions]

  - number: 9
    pool: example
    domain: energy
    role: farmer
    setup: >-
      <Name> <owns> land that would suit a solar farm. Its output would compete with that of the regional utility, which
      also runs the local grid.
    words:
      seat: 0
      other: the utility
      stakes: Payoffs are scores that reflect each side's earnings and risk.
      moves:
        - [build with batteries, build panels only, build on half the land, lease the land for grazing]
        - [raise grid fees, build a rival array, take the matter to the regulator]
        - [sell to factories, sell to households]
        - [discount daytime power, discount nighttime power]

  - number: 10
    pool: example
    domain: sports
    role: investor
    setup: >-
      <Name> <owns> a basketball team whose broadcaster is reviewing its coverage. Television fees and ticket sales pull
      in different directions, and neither side can bind itself in advance.
    words:
      seat: 1
      other: the broadcaster
      stakes: The table shows each side's utility, which depends on its audience as well as its profit.
      moves:
        - [move games to a pay channel, move games to late evening, show only weekend games, keep the present coverage]
        - [start a streaming service, limit player interviews, switch networks]
        - [promote the playoffs, promote the regular season]
        - [price seats by opponent, price all games alike]
