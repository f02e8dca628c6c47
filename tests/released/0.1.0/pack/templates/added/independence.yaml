stories:
- number: 101
  domain: consumer_goods
  role: homeowner
  setup: This is a further story. <Name's> chest freezer broke down last night, with a season's vegetables inside.
    The only store that can bring a new one today has these in stock.
  ranges:
    cost:
    - 420
    - 900
    - 10
    feature:
    - 7
    - 22
    extra:
    - 12
    - 60
    - 6
    fee:
    - 20
    - 90
    - 5
  words:
    noun: brand
    offer: the {} freezer
    costs:
    - Price
    - Delivery charge
    qualities:
    - Capacity (cubic feet)
    - Warranty (months)
    wants:
    - more capacity
    - a longer warranty
