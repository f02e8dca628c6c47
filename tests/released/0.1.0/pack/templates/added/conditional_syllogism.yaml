stories:
- number: 101
  domain: finance
  role: bank examiner
  setup: 'This is a further story. <Name> <is> inspecting a lender''s books. A search of its database has shown
    that the following is true of every loan, without exception:

    '
  words:
    known: One loan's file is incomplete. It shows only that {}.
    denials:
    - the loan is not secured
    - the rate is not fixed
    - the borrower is not a corporation
    - the loan is not insured
    - the payments are not monthly
    - the loan is not syndicated
    - the contract is not in dollars
    - the loan was not arranged by a broker
    - early repayment is not allowed
    usually_together:
    - - the borrower has not missed payments
      - the loan is not rated high-risk
    - - the loan is not large
      - the loan was not approved by the board
