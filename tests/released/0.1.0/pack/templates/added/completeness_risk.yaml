stories:
- number: 101
  domain: agriculture
  role: grower
  setup: This is a further story. <Name> <has> room for one variety of melon in a spare field. The extension service
    has tested several and estimated the season's profit from each, which depends on the weather.
  ranges:
    mean:
    - 5000
    - 14000
    - 50
  words:
    offer: the {} variety
    pays: earns
