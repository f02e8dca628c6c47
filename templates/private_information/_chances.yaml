macros:
  kind_with_chance(case): "{{ case[0] }} with probability {{ case[1] }}%"
  chances(kinds, prior): "{{ zip(kinds, prior)|each(kind_with_chance)|listing }}"
  kind_and_chance(case): "{{ case[0] }} (probability {{ case[1] }}%)"
  alternatives(kinds, prior): '{{ zip(kinds, prior)|each(kind_and_chance)|listing("or") }}'
