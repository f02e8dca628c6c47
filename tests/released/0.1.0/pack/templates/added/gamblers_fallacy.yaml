stories:
- number: 101
  domain: entertainment
  setup: This is a further story. At a casino table, the players are betting on the color of each card as it is
    turned over.
  words:
    stock: The dealer began with {} custom decks of {} cards each.
    together: Before play started, the decks were shuffled together.
    secret: Before play started, the dealer picked one deck without showing which.
    back: After each bet, the card is shuffled back in.
    out: After each bet, the card is discarded.
    pool: deck
    item: card
    kinds:
    - red
    - black
