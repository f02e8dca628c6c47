macros:
  # A positive power in words, as "the square root of the height".
  power_of(exponent, thing): >-
    {{ {"1/3": "the cube root of ", "1/2": "the square root of ", "1": "", "2": "the square of ", "3": "the cube of "}[exponent|fraction] }}{{ thing }}
  proportional(exponent, thing): "{{ 'inversely ' if exponent < 0 else '' }}proportional to {{ power_of(exponent|abs, thing) }}"
