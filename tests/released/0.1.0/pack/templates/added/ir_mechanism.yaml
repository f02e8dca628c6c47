stories:
- number: 101
  domain: transport
  role: freight broker
  setup: This is a further story. <Name> <wants> a brewery and a cannery to share a truck to the coast. Neither
    can be forced to, and what the trip is worth to each depends on its orders.
  ranges:
    value:
    - 600
    - 1400
    - 20
  words:
    names:
    - the brewery
    - the cannery
    service: the shared truck
    alternative: using the railroad
    fee: A booking fee
