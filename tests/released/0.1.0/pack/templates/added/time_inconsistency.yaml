stories:
- number: 101
  domain: labor
  role: illustrator
  setup: This is a further story. <Name> <draws> covers for a publisher that pays a higher fee to freelancers who
    agree to be paid late.
  ranges:
    amount:
    - 800
    - 3000
    - 20
  words:
    history: Two past commissions came with a choice of terms.
    now: For the latest cover, the publisher offers {} or {}.
    menu: 'For the latest cover, the accounts office offers these terms:'
