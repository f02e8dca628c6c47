stories:
- number: 101
  domain: environment
  role: fishing skipper
  setup: This is a further story. Every week <name> <picks> a fishing ground, and so does a trawler from the next
    port. The harbor council wants to draw up a rotation and asks what it could deliver to each boat.
  words:
    rival: the trawler
    period: week
    moves:
    - fishes the {}
    actions:
    - - reef
      - channel
      - sandbank
      - estuary
    unit: catches in crates
