stories:
- number: 101
  domain: retail
  role: grocer
  setup: This is a further story. <Name> <owns> a profitable country store and <is> thinking of opening a branch
    in a town that one supermarket has had to itself. The supermarket's managers are following the plan closely.
  words:
    seat: 0
    other: the supermarket
    deal: There is room for a deal, as a shared delivery depot would yield savings. The longer the talks run, the
      less it saves.
    stakes: Payoffs are each business's total yearly profit, in thousands of dollars.
    moves:
    - - open downtown
      - open by the highway
      - stay out
    - - cut prices
      - extend its hours
      - add a deli
      - move to another town
    - - stock local produce
      - stock imported foods
      - sell the branch
    - - mail coupons
      - start home delivery
