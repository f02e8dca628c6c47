stories:
- number: 101
  domain: finance
  role: credit analyst
  types:
  - plausible
  setup: 'This is a further story. <Name> <is> reviewing the firms that borrow from a regional bank. The files themselves
    are confidential, so <he> <has> only a summary, which says this about the borrowers:

    '
  words:
    unit: firm
    proposal: Three members of the credit committee each draw a conclusion.
    classes:
    - exporters
    - family businesses
    - manufacturers
    - recent borrowers
    - patent holders
    - government suppliers
    - unionized firms
    - dividend payers
    - property owners
