stories:
- number: 101
  domain: industry
  types:
  - linear
  role: manager
  setup: This is a further story. <Name> <plans> production at a textile mill, where denim and canvas compete for
    time on the same machines.
  words:
    unit: roll
    units: rolls
    products:
    - denim
    - canvas
    supplies:
    - spinning hours
    - weaving hours
    - dyeing hours
    - finishing hours
    - inspection hours
    periods:
    - March
    - April
    profits: The mill clears {} on a roll of denim and {} on a roll of canvas. It can sell all that it weaves, partial
      rolls included.
    relief: All of these limits apply in March. In April a sister mill will provide as many extra {} as needed,
      at no extra cost, while the other limits stay the same.
