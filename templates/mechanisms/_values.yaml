macros:
  amounts(sums, conjunction): '{{ sums|map("money")|listing(conjunction) }}'
  value_with_chance(case): "{{ case[0]|money }} with probability {{ case[1] }}%"
  with_chances(sums, percentages): "{{ zip(sums, percentages)|each(value_with_chance)|listing }}"
