stories:
- number: 101
  domain: retail
  role: retailer
  setup: This is a further story. <Name> <is> sending a spring catalog of shoes to the printer, just as a department
    store sends its own. Neither side will see the other's until both are in the mail.
  words:
    seat: 0
    other: the department store
    stakes: Payoffs are the season's profits, in thousands of dollars.
    facts:
    - the main material in <name's> stock
    - the department store's core clientele
    kinds:
    - - leather
      - canvas
      - suede
    - - young
      - retired
    moves:
    - - feature boots
      - feature sandals
    - - advertise gifts
      - advertise clothing
