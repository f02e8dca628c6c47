stories:
- number: 101
  domain: transport
  role: coach operator
  setup: This is a further story. <Name> <has> one spare vehicle for weekend excursions, and a national bus line
    is adding a trip from the same terminal. A consultant's study estimates what each business would earn under
    every combination of destinations.
  words:
    rival: the bus line
    third: the rail company
    joins: The study also covers a rail company that is planning an excursion train.
    moves:
    - runs to the {}
    actions:
    - coast
    - lakes
    - mountains
    - capital
    unit: yearly profits in thousands of dollars
