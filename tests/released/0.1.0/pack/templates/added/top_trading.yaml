stories:
- number: 101
  domain: housing
  role: residence director
  setup: 'This is a further story. <Name> <runs> a college''s spring room exchange. Each student taking part has
    a room in a different hall, and no money may change hands.

    '
  types:
  - item
  - recipient
  - allocation
  words:
    kind: hall
    kinds: halls
    has: lives in {}
    goods:
    - Alder Hall
    - Birch Hall
    - Cedar Hall
    - Elm Hall
    - Hazel Hall
    - Maple Hall
    - Rowan Hall
    - Willow Hall
