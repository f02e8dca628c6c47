# Both inputs are hours. An hour of the input in question goes with about one unit of output.
include: [../micro/_numbers.yaml]
macros:
  curve(): "{{ technology.formula(letters[0]) }}"
  ces(): "{% if scale != 1 %}{{ scale }} * {% endif %}{{ technology.formula(letters) }}"
  trials(): >-
    {{ table([row, names[0]|cap ~ " hours", names[1]|cap ~ " hours", heading],
    zip(range(1, 4), inputs|map("first"), inputs|map("last"), outputs)) }}
  own: "{{ names[asked] }}"
  other: "{{ names[1 - asked] }}"
  ratio(trial, which): "ln({{ inputs[trial][which] }}/{{ inputs[0][which] }})"
defaults:
  words: {letters: [L, K], row: Week}
  ranges: {labor: [160, 420, 5], machines: [55, 160, 5]}

types:
  default:
    question: Round to three significant figures.
    option: "{{ option|sig }}"
    explanation: |
      {% if level == 3 %}
      With constant elasticities, the change in log output is the sum of each elasticity times the change in the log of its input. The first two rows differ only in
      {{ other }} hours, whose elasticity is ln({{ outputs[1] }}/{{ outputs[0] }})/{{ ratio(1, 1 - asked) }}, or {{ roughly(other_elasticity) }}. The first and third rows then give
      [ln({{ outputs[2] }}/{{ outputs[0] }}) - {{ other_elasticity|about }} × {{ ratio(2, 1 - asked) }}]/{{ ratio(2, asked) }} for {{ own }} hours, which rounds to {{ answer }}.
      {% else %}
      Output is {{ roughly(output) }}, so the average product of {{ own }} hours is {{ roughly(output / hours[asked]) }}. The marginal product, which is the derivative of output
      with respect to {{ letters[asked] }}, is {{ roughly(marginal) }}. The elasticity is marginal product divided by average product, which rounds to {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: forestry
    role: woodlot owner
    words: {names: [labor, splitter], heading: Face cords}
    setup: |
      <Name> <runs> a firewood business in which a crew works with log splitters.
      {% if level == 1 %}
      With the equipment fixed, L hours of labor produce Q = {{ curve() }} face cords a week. The crew now works {{ hours[0] }} hours a week in all.

      What is the point elasticity of output with respect to labor at that level?
      {% elif level == 2 %}
      Weekly output is Q = {{ ces() }} face cords, where L is labor hours and K is splitter hours. The business now uses {{ hours[0] }} labor hours and {{ hours[1] }} splitter hours a week.

      At these amounts, what is the point elasticity of output with respect to {{ own }} hours, holding {{ other }} hours fixed?
      {% else %}
      Output depends only on labor hours and splitter hours, and its elasticity with respect to each is constant. The table shows the records for three weeks.

      {{ trials() }}

      What is the elasticity of output with respect to {{ own }} hours, holding {{ other }} hours fixed?
      {% endif %}
  - number: 2
    domain: forestry
    words: {names: [crew, mulcher], letters: [H, M], heading: Acres cleared, row: Month}
    setup: |
      A forestry contractor clears brush to make firebreaks, using ground crews and mulchers.
      {% if level == 1 %}
      With mulcher hours fixed, the contractor clears {{ curve() }} acres a month with H crew hours. This month H is {{ hours[0] }}.

      What is the output elasticity of crew hours, evaluated at this month's value of H?
      {% elif level == 2 %}
      The contractor clears {{ ces() }} acres a month with H crew hours and M mulcher hours. This month H is {{ hours[0] }} and M is {{ hours[1] }}.

      What is the output elasticity of {{ own }} hours, evaluated at this month's values of H and M?
      {% else %}
      The terrain and the technology were the same in the three months below. Crew hours and mulcher hours are the only inputs, and each has a constant output elasticity.

      {{ trials() }}

      What is the contractor's output elasticity of {{ own }} hours?
      {% endif %}
  - number: 3
    domain: industry
    role: building supplier
    words: {names: [mason, saw], letters: [M, S], heading: Tons of stone}
    setup: |
      <Name> <has> a yard where masons use saws to cut quarried stone into rough blocks.
      {% if level == 1 %}
      The yard cuts {{ curve() }} tons in a week when the masons work M hours and all other inputs are fixed. The current schedule has {{ hours[0] }} mason hours a week.

      Under that schedule, what is the point elasticity of tonnage with respect to mason hours?
      {% elif level == 2 %}
      The yard cuts {{ ces() }} tons in a week when the masons work M hours and the saws run S hours. The current schedule has M = {{ hours[0] }} and S = {{ hours[1] }}.

      Under that schedule, what is the point elasticity of tonnage with respect to {{ own }} hours, with {{ other }} hours unchanged?
      {% else %}
      The tonnage of stone cut is determined by mason hours and saw hours. The elasticity of tonnage with respect to each input is the same at all input levels.

      {{ trials() }}

      According to these three weeks of data, what is the elasticity of tonnage with respect to {{ own }} hours?
      {% endif %}
  - number: 4
    domain: industry
    words: {names: [weaver, loom], letters: [W, X], heading: Bolts of cloth, row: Trial}
    setup: |
      A textile mill has hired a consultant to estimate its production function for cloth.
      {% if level == 1 %}
      The consultant finds that, with other inputs held fixed, W weaver hours a week yield {{ curve() }} bolts.

      Calculate the elasticity of cloth output with respect to weaver hours at the point W = {{ hours[0] }}.
      {% elif level == 2 %}
      The consultant finds that W weaver hours and X loom hours a week yield {{ ces() }} bolts.

      Calculate the partial elasticity of cloth output with respect to {{ own }} hours at the point W = {{ hours[0] }}, X = {{ hours[1] }}.
      {% else %}
      The consultant runs three week-long trials, varying only weaver hours and loom hours, and fits the results exactly with a model in which both output elasticities are constants.

      {{ trials() }}

      Calculate the model's partial elasticity of cloth output with respect to {{ own }} hours.
      {% endif %}
  - number: 5
    domain: environment
    role: public works director
    words: {names: [sorter, conveyor], letters: [S, V], heading: Tons recovered}
    setup: |
      <Name> <is> preparing a budget request for a town's recycling center.
      {% if level == 1 %}
      With its existing machinery, the center recovers {{ curve() }} tons of material from S sorter hours a week. The present budget pays for {{ hours[0] }} sorter hours.

      The request must state the point elasticity of recovered tons with respect to sorter hours under the present budget. What is that elasticity?
      {% elif level == 2 %}
      The center recovers {{ ces() }} tons of material from S sorter hours and V conveyor hours a week. The present budget pays for {{ hours[0] }} sorter hours and {{ hours[1] }} conveyor hours.

      The request must state the point elasticity of recovered tons with respect to {{ own }} hours under the present budget, with the other input held constant. What is that elasticity?
      {% else %}
      The tonnage of material that the center recovers has a constant elasticity with respect to each of two inputs, sorter hours and conveyor hours. Nothing else changed over the weeks shown.

      {{ trials() }}

      The request must state the elasticity of recovered tons with respect to {{ own }} hours, with the other input held constant. What is that elasticity?
      {% endif %}
  - number: 6
    domain: environment
    words: {names: [worker, loader], letters: [N, M], heading: Compost (tons), row: Period}
    setup: |
      A composting site turns yard waste into garden compost, and has more waste than it can process.
      {% if level == 1 %}
      In the short run the site produces {{ curve() }} tons per week, where N is weekly worker hours. The site now uses {{ hours[0] }} worker hours.

      For a very small increase in worker hours, what is the ratio of the percentage change in output to the percentage change in hours?
      {% elif level == 2 %}
      The site produces {{ ces() }} tons per week, where N is weekly worker hours and M is weekly loader hours. The site now uses {{ hours[0] }} worker hours and {{ hours[1] }} loader hours.

      For a very small increase in {{ own }} hours only, what is the ratio of the percentage change in output to the percentage change in {{ own }} hours?
      {% else %}
      The site's only variable inputs are worker hours and loader hours. The technology is stable, and both output elasticities are constant. The table covers three periods of equal length.

      {{ trials() }}

      For a very small increase in {{ own }} hours only, what is the ratio of the percentage change in output to the percentage change in {{ own }} hours?
      {% endif %}
  - number: 7
    domain: technology
    role: producer
    words: {names: [editor, server], letters: [E, V], heading: Episodes captioned}
    setup: |
      <Name> <runs> a studio that captions television episodes. Editors correct drafts that software produces on rented servers.
      {% if level == 1 %}
      At the current server capacity, the studio captions an average of {{ curve() }} episodes a week with E editor hours. Editors currently work {{ hours[0] }} hours a week in total.

      At the current hours, what is the point elasticity of the studio's output with respect to editor hours?
      {% elif level == 2 %}
      The studio captions an average of {{ ces() }} episodes a week with E editor hours and V server hours. Currently E = {{ hours[0] }} and V = {{ hours[1] }}.

      At the current hours, what is the point elasticity of the studio's output with respect to {{ own }} hours, with {{ other }} hours held fixed?
      {% else %}
      Editor hours and server hours are the studio's only inputs, and both have constant output elasticities. The table shows three recent weeks.

      {{ trials() }}

      What is the elasticity of the studio's output with respect to {{ own }} hours, with {{ other }} hours held fixed?
      {% endif %}
  - number: 8
    domain: technology
    words: {names: [analyst, drone], letters: [X, Y], heading: Miles inspected}
    setup: |
      A utility inspects its power lines with camera drones, and analysts review the footage.
      {% if level == 1 %}
      With flight time fixed, the utility inspects {{ curve() }} miles of line a week using X analyst hours.

      Find the output elasticity of analyst time at the point where the utility uses {{ hours[0] }} analyst hours.
      {% elif level == 2 %}
      The utility inspects {{ ces() }} miles of line a week using X analyst hours and Y drone hours.

      Find the output elasticity of {{ own }} time at the point where the utility uses {{ hours[0] }} analyst hours and {{ hours[1] }} drone hours.
      {% else %}
      The output elasticities of analyst time and drone time are constant. Apart from these two inputs, conditions were identical in the three weeks below.

      {{ trials() }}

      Find the output elasticity of {{ own }} time implied by the data.
      {% endif %}
  - number: 9
    pool: example
    domain: services
    role: landscaper
    words: {names: [gardener, mower], letters: [G, M], heading: Acres maintained}
    setup: |
      <Name> <maintains> the grounds of office parks.
      {% if level == 1 %}
      With equipment held constant, G gardener hours cover {{ curve() }} acres weekly. The present roster has {{ hours[0] }} gardener hours.

      Compute the point elasticity of acreage with respect to G under this roster.
      {% elif level == 2 %}
      A combination of G gardener hours and M mower hours covers {{ ces() }} acres weekly. The present roster has {{ hours[0] }} gardener hours and {{ hours[1] }} mower hours.

      Compute the point elasticity of acreage with respect to {{ letters[asked] }} under this roster, keeping {{ letters[1 - asked] }} constant.
      {% else %}
      The acreage covered depends on gardener hours and mower hours alone, and has a constant elasticity with respect to each. Three weekly rosters gave these results.

      {{ trials() }}

      Compute the elasticity of acreage with respect to {{ own }} hours, keeping {{ other }} hours constant.
      {% endif %}
  - number: 10
    pool: example
    domain: agriculture
    words: {names: [farmhand, tractor], letters: [F, T], heading: Tons of hay}
    setup: |
      A ranch cuts, bales and stacks hay all summer.
      {% if level == 1 %}
      The ranch's machinery is fixed, and a week with F farmhand hours brings in {{ curve() }} tons.

      Determine the point elasticity of hay output with respect to farmhand hours at F = {{ hours[0] }}.
      {% elif level == 2 %}
      A week with F farmhand hours and T tractor hours brings in {{ ces() }} tons.

      Determine the point elasticity of hay output with respect to {{ own }} hours, other things equal, at F = {{ hours[0] }} and T = {{ hours[1] }}.
      {% else %}
      Only farmhand and tractor time differed across the three weeks listed, and the output elasticity of each input can be taken as constant.

      {{ trials() }}

      Determine the elasticity of hay output with respect to {{ own }} hours, other things equal.
      {% endif %}
