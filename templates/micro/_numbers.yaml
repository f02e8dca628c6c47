macros:
  # A step of an explanation, within a sentence: "0.25", or "about 0.3333".
  roughly(value): "{{ 'about ' if value|equals != '=' else '' }}{{ value|about }}"
