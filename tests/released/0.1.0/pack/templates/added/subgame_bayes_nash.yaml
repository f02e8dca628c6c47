stories:
- number: 101
  domain: labor
  role: job seeker
  setup: This is a further story. <Name> <is> applying to a consulting firm. The firm cannot test every talent,
    so it reads what it can into the training that applicants choose.
  words:
    seat: 0
    other: the firm
    fact: <name's> main talent
    kinds:
    - analysis
    - selling
    - writing
    moves:
    - take a law course
    - take a design course
    answers:
    - offer a field post
    - offer an office post
    - offer a remote post
