# For stories with two divisible `goods`, both measured in one `unit`. `letters` are their symbols in a formula.
macros:
  rate(price): "{{ price|money }} {{ unit|a }}"
  priced(good): "{{ rate(prices[good]) }} for {{ goods[good] }}"
  price_list(): "{{ priced(0) }} and {{ priced(1) }}"
  formula(): >-
    U({{ letters[0] }}, {{ letters[1] }}) = {{ tastes.formula(letters) }}, where {{ letters[0] }} is {{ unit }}s of
    {{ goods[0] }} and {{ letters[1] }} is {{ unit }}s of {{ goods[1] }}
  wanted(): "{{ unit }}s of {{ goods[asked] }}"
  moved(): "{{ goods[change.good] }}"
  way(up, down): "{{ up if change.price > prices[change.good] else down }}"
  new_rate(): "{{ rate(change.price) }}"
