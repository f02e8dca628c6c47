stories:
- number: 101
  domain: consumer_goods
  role: brand manager
  setup: This is a further story. <Name> <is> relaunching a fruit juice in new packaging. The market leader is redesigning
    its own in the same quarter, and shoppers will see the two side by side.
  words:
    rival: the market leader
    moves:
    - switches to {}
    actions:
    - - cartons
      - cans
      - pouches
      - glass bottles
    unit: yearly profits in hundreds of thousands of dollars
