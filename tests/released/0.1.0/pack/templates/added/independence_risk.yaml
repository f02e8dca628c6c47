stories:
- number: 101
  domain: finance
  role: retiree
  setup: This is a further story. <Name's> pension plan is paying out a surplus. Each member picks one certificate,
    whose payout depends on how the markets close the year.
  ranges:
    top:
    - 10000
    - 30000
    - 100
  words:
    noun: certificate
    offer: the {} certificate
    outcome: payout
    chance_step: The plan adds two certificates that are converted at once by an independent random draw.
