stories:
- number: 101
  domain: retail
  role: furniture dealer
  setup: This is a further story. <Name> <sells> at several trade fairs and <is> deciding which of them to keep
    on next year's calendar. The table shows this year's results in each town.
  words:
    kind: fair
    price: Booth fee
    columns:
    - Chairs sold
    - Lamps sold
    - Hours of travel
    worth:
    - Each chair sold earns a margin of {}.
    - Each lamp earns a margin of {}.
    - An hour of travel costs <him> {}.
    ask: Counting only these figures, which fair made the {} profit?
