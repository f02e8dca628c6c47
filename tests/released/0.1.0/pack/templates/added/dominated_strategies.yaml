stories:
- number: 101
  domain: industry
  role: plant manager
  setup: This is a further story. <Name> <is> retooling a parts factory for a single product line. A machine shop
    in the same industrial park is retooling too; the two businesses bid for the same machinists and sometimes subcontract
    to each other.
  words:
    rival: the machine shop
    moves:
    - makes {}
    actions:
    - - valves
      - gears
      - bearings
      - springs
      - pumps
    unit: yearly profits in tens of thousands of dollars
