stories:
- number: 101
  domain: environment
  role: lobster fisher
  setup: This is a further story. <Name> <works> a bay that only one other lobster boat visits. Extra traps raise
    a boat's own catch, but mostly by taking lobsters that the other would have landed.
  words:
    rival: the other boat
    period: season
    moves:
    - sets {}
    actions:
    - few traps
    - many traps
    unit: profits in thousands of dollars
