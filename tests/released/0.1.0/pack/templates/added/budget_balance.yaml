stories:
- number: 101
  domain: housing
  role: building manager
  setup: This is a further story. The owners in a small condominium disagree about what to do with the courtyard.
    <Name> <has> opened a courtyard fund to handle the money.
  ranges:
    stake:
    - 400
    - 1200
    - 10
  words:
    member: owner
    fund: the fund
    choices:
    - a lawn
    - a patio
    - a play area
    - an herb garden
    expense: Clearing the site costs {}.
