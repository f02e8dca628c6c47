stories:
- number: 101
  domain: food
  role: café owner
  setup: This is a further story. <Name> <is> choosing a house coffee to serve to <his> customers. <He> <has> spent
    the morning tasting roasters' samples, two at a time.
  words:
    offer: the {} roast
    lead: '<Name''s> tasting notes come to this:'
