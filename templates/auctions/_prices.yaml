macros:
  nearest_dollar(price): "{{ price|places(0)|money }}"
