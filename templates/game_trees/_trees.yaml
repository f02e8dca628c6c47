macros:
  to_move(action, turn): to {{ moves[turn][action] }}

fragments:
  game: |
    {% set text = TreeText(seat, other, moves) %}
    The moves come in this order:

    {% for actions in tree.stages %}
    - {{ loop.index|ordinal|cap }}, {{ text.players[loop.index0 % 2].who }} must decide whether
      {{ actions|each(to_move, loop.index0)|listing("or") }}.
      {% if actions[-1] < 0 %}
      The {{ "latter" if actions|length == 2 else "last of these" }} would leave nothing further to decide.
      {% endif %}
    {% endfor %}

    Each side sees all earlier moves, cannot commit to a later move, and maximizes its own payoff. All this and the
    payoffs below are common knowledge. {{ stakes }}
    {{ text.outcomes(tree.endings, tree.payoffs) }}
  best_moves: |
    {% for point, action, best, others in steps %}
    - {{ text.where(point)|cap }}, {{ text.mover(point).whose }} best move is to {{ text.move(point|length, action) }},
      which leads to a payoff of {{ best }} rather than {{ others|map("number")|listing("or") }}.
    {% endfor %}
