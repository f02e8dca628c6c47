# `opening` has slots for the people and the first state, and `fact` for a state. `states` are six or more, in any order.
# `sight` says who sees a change. In `telling`, `leave`, `return` and `watch` have a slot for who does so, `change` for a
# person and the new state, and `message` for the sender, the listener and the sender's pronoun. A message
# should answer a query, since its sender may have no news to volunteer.
# The setup should say why the thing keeps changing, and why anyone in the room may change it.
macros:
  # "the safe" for "in the safe". Blank if another state has the same place, as "on the safe" would.
  bare_place(state): |
    {% set lead, article, place = state.partition(" the ") -%}
    {% if place and " " not in lead and (states|join("|") ~ "|").count(article ~ place ~ "|") == 1 %}the {{ place }}{% endif %}

fragments:
  episode: |
    {% set cast = people.first(count) %}
    {{ opening.format(cast|listing, states[0]) }}

    {{ narrate(cast, telling, later="A while later, {}") }}
  learning: |
    Everyone is too busy to brief those who return. People learn nothing except as described, and assume that nothing
    has changed unless they see a change
    {%- if has_messages %} or are told of one. A message is read at once, by its recipient alone, and is believed{% endif %}.
  sighting: |
    {{ people[witness] }} saw {{ "at the start" if key == 0 else "the " ~ key|ordinal ~ " change, and so learned" }} that
    {{ fact.format(states[key]) }}.
  relay: |
    {% for message in trail %}
    {{ people[message.sender] }} {{ "still believed this when writing" if loop.first else "learned nothing newer before passing it on" }}
    to {{ people[message.listener] }}.
    {% endfor %}
