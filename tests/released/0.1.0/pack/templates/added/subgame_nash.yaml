stories:
- number: 101
  domain: transport
  role: airline founder
  setup: This is a further story. <Name> <runs> a small charter airline and <has> been offered gates at a national
    carrier's hub. The carrier has made it known that it will not ignore a newcomer.
  words:
    seat: 0
    other: the carrier
    stakes: Payoffs are yearly profits in the region, in hundreds of thousands of dollars.
    moves:
    - - fly to the coast
      - fly to the capital
      - keep to charters
    - - add flights
      - match fares
      - buy up the remaining gates
    - - lease jets
      - lease turboprops
    - - court business travelers
      - court tourists
