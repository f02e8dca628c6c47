macros:
  # An amount within an explanation: "$12", or "about $12.33".
  dollars(amount): "{{ 'about ' ~ (amount|places(2)|money) if amount * 100 % 1 else amount|money }}"
