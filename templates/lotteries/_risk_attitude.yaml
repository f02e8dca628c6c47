# What risk_averse and risk_seeking share. Each gives the macros `attitude`, `inverse` and `side_of_mean`.
fragments:
  tastes: |
    <Name> <is> {{ attitude }} and <maximizes> expected utility.
    {% if savings %}
    <He> already <has> {{ savings|money }} in savings. With x dollars in all, savings included, <his> utility is
    {% else %}
    <His> utility from receiving x dollars is
    {% endif %}
    {{ stated }}
  choice_question: |
    - {{ names[0]|cap }} would bring {{ gambles[0][0][0]|money }} for certain.
    {% for gamble in gambles[1:] %}
    - {{ names[loop.index]|cap }} would bring {{ chances(gamble) }}.
    {% endfor %}

    {% include "tastes" %}
    Which should <he> choose?
  choice_explanation: |
    Weight the utility of each {{ "total, savings included," if savings else "amount" }} by its probability:

    {% for gamble in problem.totals() %}
    - {{ names[loop.index0]|cap }}: {{ weighted_sum(gamble, utility.of) }} = {{ utility.expected(gamble) }}
    {% endfor %}

    Expected utility is highest for {{ names[key] }}.
  equivalent_question: |
    {{ names[1]|cap }} would bring {{ chances(gambles[0]) }}. The alternative, {{ names[0] }}, would bring a sure
    amount that is still being negotiated.

    {% include "tastes" %}
    To the nearest $10, what sure amount would leave <him> indifferent between the two?
  equivalent_explanation: |
    {% set total = problem.totals()[0] %}
    {% set expected = utility.expected(total) %}
    Weighting the utility of each {{ "total, savings included," if savings else "amount" }} by its probability gives
    {{ weighted_sum(total, utility.of) }} = {{ expected }}. The sure {{ "total" if savings else "amount" }} with
    that utility is {{ inverse(expected) }}, or about {{ (dollars + savings)|money if savings else answer }}.
    {% if savings %}
    Taking away the savings of {{ savings|money }} leaves {{ answer }}, to the nearest $10.
    {% endif %}
    This certainty equivalent is {{ side_of_mean }} the expected payment of {{ mean|money }}.
