macros:
  # A step of an explanation, within a sentence: "0.25", or "about 0.3333".
  roughly(value): "{{ 'about ' if value|equals != '=' else '' }}{{ value|about }}"
  # An amount that the key rests on: given trailing zeros, but never rounded.
  padded(amount, decimals): "{{ (amount if amount * 10**decimals % 1 else amount|places(decimals))|money }}"
