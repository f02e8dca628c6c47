stories:
- number: 101
  domain: agriculture
  role: orchard owner
  setup: This is a further story. <Name> <has> planted a trial block of cherries. What it earns will depend on when
    the fruit ripens and what else is on the market then.
  words:
    venture: the trial block
    outcome: the harvest falls in {}
    results:
    - the block clears {}
    - the block loses {}
    cases:
    - early June
    - late June
    - early July
    - late July
    stages:
    - the spring turns out dry
    - the spring turns out wet
    lead: the whole crop will ripen at one of these times
