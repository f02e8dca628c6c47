stories:
- number: 101
  domain: agriculture
  role: farmer
  setup: This is a further story. <Name> <has> one field left to sow. What a crop earns depends on the harvest and
    on prices at the end of the summer.
  words:
    names:
    - barley
    - lentils
    offer: sowing {} earns {}
    stage: Forecasters put the chance of a wet spring at {}; otherwise the spring will be dry.
    events:
    - the spring is wet
    - it is dry
