# What risk_averse and risk_seeking share. Each gives the macros `attitude`, `inverse` and `side_of_mean`.
# At level 3, `besides` says where the sum that comes in any case is from. Draws with a prize under `least_prize` are
# passed over. `come_to` completes "how much would the sure thing have to".
fragments:
  tastes: |
    {% if savings %}
    Whatever the choice, <name> will also receive {{ savings|money }} {{ besides }}.
    <Name> <is> {{ attitude }} and <maximizes> expected utility. <His> utility from receiving x dollars in total is
    {% else %}
    <Name> <is> {{ attitude }} and <maximizes> expected utility. <His> utility from receiving x dollars is
    {% endif %}
    {{ stated }}
  choice_question: |
    - {{ names[0]|cap }} would bring {{ gambles[0][0][0]|money }} for certain.
    {% for gamble in gambles[1:] %}
    - {{ names[loop.index]|cap }} would bring {{ chances(gamble) }}.
    {% endfor %}

    {% include "tastes" %}
    Which should <name> choose?
  choice_explanation: |
    Weight the utility of each {{ "total, with the extra " ~ savings|money ~ "," if savings else "amount" }} by its probability:

    {% for gamble in problem.totals() %}
    - {{ names[loop.index0]|cap }}: {{ weighted_sum(gamble, utility.of) }} = {{ utility.expected(gamble) }}
    {% endfor %}

    Expected utility is highest for {{ names[key] }}.
  equivalent_question: |
    {{ names[1]|cap }} would bring {{ chances(gambles[0]) }}. The only alternative is {{ names[0] }}, which carries no
    risk.

    {% include "tastes" %}
    To the nearest $10, how much would {{ names[0] }} have to {{ come_to }} for <name_obj> to be indifferent between it and
    {{ names[1] }}?
  equivalent_explanation: |
    {% set total = problem.totals()[0] %}
    {% set expected = utility.expected(total) %}
    Weighting the utility of each {{ "total, with the extra " ~ savings|money ~ "," if savings else "amount" }} by its probability gives
    {{ weighted_sum(total, utility.of) }} = {{ expected }}. The sure {{ "total" if savings else "amount" }} with
    that utility is {{ inverse(expected) }}, or about {{ (dollars + savings)|money if savings else answer }}.
    {% if savings %}
    Taking away the extra {{ savings|money }} leaves {{ answer }}, to the nearest $10.
    {% endif %}
    This certainty equivalent is {{ side_of_mean }} the expected payment of {{ mean|money }}.
