stories:
- number: 101
  domain: trade
  role: fruit exporter
  setup: This is a further story. Each season <name> <ships> a crop to one foreign market, as does a state marketing
    board. A lasting arrangement is under negotiation, and each side wonders how badly the other could retaliate
    if it broke down.
  words:
    rival: the board
    period: season
    moves:
    - ships to {}
    actions:
    - - Japan
      - Germany
      - Canada
      - Brazil
      - India
    unit: profits in tens of thousands of dollars
