stories:
- number: 101
  domain: finance
  role: saver
  setup: This is a further story. <Name> <holds> a claim on a bankrupt travel company. Specialist funds buy such
    claims, and some of them tie the price to how the liquidation turns out.
  ranges:
    gain:
    - 2000
    - 9000
    - 50
  words:
    offers: bids for the claim
    offer: the {} fund's bid
    gate: the court releases the company's assets
