stories:
- number: 101
  domain: retail
  role: shop owner
  setup: This is a further story. <Name> <has> a spare shelf for the holiday season. Seasonal goods that do not
    sell must be cleared below cost.
  ranges:
    loss:
    - 800
    - 2400
    - 20
  words:
    one: A sales representative suggests candles.
    several: 'The shelf has room for at most one of three orders:'
    names:
    - the candle order
    - the puzzle order
    - the scarf order
    turns:
    - earns {} if it sells out
    - loses {} if it sells slowly
    - loses {} if it hardly sells at all
    cover: the wholesaler reimburses {} of any loss
    accept: Place {}
    decline: Leave the shelf empty
    declining: leaving the shelf empty
