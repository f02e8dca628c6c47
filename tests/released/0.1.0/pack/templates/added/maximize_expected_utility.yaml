stories:
- number: 101
  domain: food
  role: vendor
  setup: This is a further story. <Name> can take <his> taco truck to only one event over the holiday weekend. Crowds
    are unpredictable.
  ranges:
    scale:
    - 5
    - 5
  words:
    names:
    - the regatta
    - the air show
    - the rodeo
    - the book fair
    offer: a weekend at {} brings in {}
    cost: A permit to sell there costs {}.
    ask: Which event should <he> choose?
