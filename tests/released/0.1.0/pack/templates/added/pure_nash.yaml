stories:
- number: 101
  domain: retail
  role: café owner
  setup: This is a further story. <Name> <is> about to sign a lease for a second café, and a bakery chain is looking
    for premises in the same town. Each business would draw some customers away from the other, but would also bring
    new ones to the neighborhood.
  words:
    rival: the bakery chain
    moves:
    - opens near the {}
    actions:
    - - harbor
      - station
      - university
      - hospital
      - courthouse
    unit: yearly profits in thousands of dollars
