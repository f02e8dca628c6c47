stories:
- number: 101
  domain: retail
  role: bookseller
  setup: This is a further story. <Name> <runs> a secondhand bookstore and <reconciles> its bank account at the
    end of each week.
  words:
    fund: the account
    start: on Monday morning
    end: on Friday night
    heading: 'The week''s only transactions were these:'
    receipts:
    - - Sales at the counter brought in {}.
      - 400
      - 1400
    - - A collector paid {} for an atlas.
      - 180
      - 900
      - 5
    - - The insurer sent the store a refund of {}.
      - 40
      - 260
    - - Online orders earned {}.
      - 150
      - 800
    payments:
    - - A box of first editions was bought for {}.
      - 250
      - 1300
      - 5
    - - The electricity bill of {} was paid.
      - 120
      - 420
    - - A customer was refunded {}.
      - 12
      - 90
    - - New shelving cost {}.
      - 180
      - 850
    due:
    - A school has ordered books worth {}, which it will pay for next month.
    - 150
    - 700
    owed:
    - A sign painter has quoted {} for work that has not been ordered.
    - 200
    - 650
    - 5
