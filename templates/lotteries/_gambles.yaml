# A gamble is a list of prizes, each with its chance in percent.
fragments:
  # With `net`, the utility is of what is left after a cost.
  utility_stated: |
    {% if utility.form == "table" %}
    The table shows <name's> utility for each amount received{{ ", after deducting the cost" if net else "" }}.

    | {{ "Amount after cost" if net else "Amount" }} | Utility |
    | --- | --- |
    {% for amount, value in utility.points %}
    | {{ amount|money }} | {{ value }} |
    {% endfor %}
    {% else %}
    <Name's> utility from receiving x dollars{{ ", after deducting the cost," if net else "" }} is {{ stated }}
    {% endif %}

macros:
  # Completes "the utility of receiving x dollars is".
  stated: |
    {% if utility.form == "table" -%}
    given by this table:

    | Amount | Utility |
    | --- | --- |
    {% for amount, value in utility.points %}
    | {{ amount|money }} | {{ value }} |
    {% endfor %}

    {% elif utility.form == "root" %}
    u(x) = {{ utility.constant }}√x.
    {%- else %}
    u(x) = (x / {{ utility.constant }})².
    {%- endif %}
  # A story's `style` is `probability`, `chance` or `brackets`.
  chances(gamble, style="probability"): |
    {% for prize, percent in gamble %}
      {%- if style == "chance" %}{{ (percent ~ "% chance")|a }} of {{ prize|money }}
      {%- elif style == "brackets" %}{{ prize|money }} (probability {{ percent }}%)
      {%- else %}{{ prize|money }} with probability {{ percent }}%
      {%- endif %}
      {%- if loop.revindex > 2 %}, {% elif not loop.last %} {{ "or" if style == "brackets" else "and" }} {% endif %}
    {%- endfor %}
  weighted_sum(gamble, utility_of, fee=0): |
    {% for prize, percent in gamble %}{{ percent }}% × {{ utility_of(prize - fee) }}{{ "" if loop.last else " + " }}{% endfor %}
