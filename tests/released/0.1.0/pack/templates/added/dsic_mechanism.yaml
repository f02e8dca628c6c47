stories:
- number: 101
  domain: agriculture
  role: water district manager
  setup: This is a further story. In a dry summer, <name> <has> to ration a reservoir between an almond orchard
    and a vineyard. Each grower claims to need the water badly, so deliveries are tied to payments.
  ranges:
    lowest_value:
    - 120
    - 300
    - 10
  words:
    first: the orchard
    second: the vineyard
    unit: megaliter
    worth: The orchard values a megaliter at {}, depending on the state of its trees.
    reporting: Each grower files a sealed statement of its value per megaliter.
    raising: <name> <is> thinking of raising
    cutting: <name> <is> thinking of cutting
