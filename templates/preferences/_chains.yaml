# What transitivity and transitivity_risk share. Each gives the fragment `stated`, which opens the question.
macros:
  preference_list(names, statements, offer): |
    {% for left, right, strict in statements -%}
    {% if strict %}
    - <Name> strictly <prefers> {{ offer.format(names[left]) }} to {{ offer.format(names[right]) }}.
    {% else %}
    - <Name> <is> indifferent between {{ offer.format(names[left]) }} and {{ offer.format(names[right]) }}.
    {% endif %}
    {% endfor %}

fragments:
  preferences: |
    {% set x, y = offer.format(names[asked[0]]), offer.format(names[asked[1]]) %}
    {{ lead }}

    {{ preference_list(names, statements, offer) }}
  pair_question: |
    {% include "stated" %}

    Assume only that <name's> preferences, indifference included, are complete and transitive. What follows about
    {{ x }} and {{ y }}?
  cycle_question: |
    {% include "stated" %}

    Assume only that <name's> preferences, indifference included, are complete and transitive. Consider each of these
    two further claims on its own:

    - Strict preference: <Name> strictly <prefers> {{ x }} to {{ y }}.
    - Indifference: <Name> <is> indifferent between {{ x }} and {{ y }}.

    Which of the two claims, if either, would contradict the earlier statements?
  why: |
    {% set x, y = offer.format(names[asked[0]]), offer.format(names[asked[1]]) %}
    Write ≻ for "is strictly preferred to", ≺ for the reverse and ~ for indifference. The only statements that link the
    pair are {{ names[asked[0]] }} {% for sign, name in route %} {{ sign }} {{ name }}{% endfor %}.
    {% if key == "undetermined" %}
    The strict links point in opposite directions, so transitivity allows any ranking of {{ x }} and {{ y }}.
    {% elif key == "indifferent" %}
    Every link is an indifference, so <name> must be indifferent between {{ x }} and {{ y }}.
    {% else %}
    The chain has a strict link and none that points the other way, so <name> must strictly prefer
    {{ x if key == "first" else y }} to {{ y if key == "first" else x }}.
    {% endif %}
