stories:
- number: 101
  domain: law
  role: attorney
  setup: This is a further story. <Name> <practices> law alone and <has> time for one more case this year. Each
    client would pay a fixed fee if the case is won and nothing if it is lost.
  ranges:
    mean:
    - 12000
    - 40000
    - 100
  words:
    offer: the {} case
    columns:
    - Client
    - Fee
    - Chance of winning
    lead: 'Having read the files, <name> <has> formed these views:'
