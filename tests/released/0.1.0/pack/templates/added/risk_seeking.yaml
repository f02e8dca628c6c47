stories:
- number: 101
  domain: entertainment
  role: contestant
  setup: 'This is a further story. <Name> <has> reached the last round of a television game show. The show''s banker
    will pay <him> to stop playing

    and go home.

    '
  words:
    names:
    - the banker's offer
    - opening the sealed case
    - spinning the bonus wheel
