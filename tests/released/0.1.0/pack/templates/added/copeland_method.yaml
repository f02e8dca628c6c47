stories:
- number: 101
  domain: finance
  role: pension trustee
  setup: This is a further story. A small pension plan is replacing its investment manager. The participants have
    heard each firm's pitch and ranked the firms, and <name> must certify the result.
  ranges:
    bloc:
    - 8
    - 36
  words:
    voters: participants
    kind: firm
    kinds: firms
    candidates:
    - Ashgrove
    - Bellwether
    - Cornerstone
    - Dunmore Park
    - Evermont
    - Fairhaven
