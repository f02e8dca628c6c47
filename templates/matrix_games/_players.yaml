# `g` puts a two-player game into words, by the methods of `Telling` in elements/matrix_games/_text.py.
# A story's `moves` and `actions` give the decision maker's, then the rival's if they differ.
# Released problems store those names, so a story corrects one under `renamed`: {stored name: printed name}.
macros:
  action_name(side, action): "{{ tell(moves, rival, renamed=renamed|default(none)).name(side, action) }}"
  # For free answers. A reply may call the decision maker "I" or "you", whichever the question does.
  pronoun_action(pronoun, owned): >-
    {% if owned and owned[0] == stage.seat %}{{ pronoun }} {{ action_name(*owned) }}{% endif %}
  unshared_action(owned): >-
    {% set name = stage.actions[owned[0]][owned[1]] %}
    {{- action_name(*owned) if name not in stage.actions[1 - owned[0]] else "" }}
  pronoun_alone(pronoun, sides): '{{ pronoun if sides == (stage.seat,) else "" }}'
  move_of(side, action): "{{ moves[0 if side == stage.seat else -1].format(action_name(side, action)) }}"
  imperative(move): >-
    {% set verb, _, rest = move.partition(" ") %}{{ verb[:-3] ~ "y" if verb.endswith("ies")
    else verb[:-2] if verb.endswith(("ches", "shes", "sses", "xes")) else verb[:-1] }} {{ rest }}

fragments:
  names: "{% set g = tell(moves, rival, renamed=renamed|default(none)) %}"
