stories:
- number: 101
  domain: entertainment
  role: subscriber
  setup: This is a further story. The city's arts center has just handed out its members' rewards, which were assigned
    at random. <Name> <is> at the box office, where any ticket can be booked for a date of <his> choosing.
  ranges:
    price:
    - 30
    - 75
  words:
    goods:
    - - theater ticket
      - theater tickets
    - - concert ticket
      - concert tickets
    purse: in spending money
    offers: The clerk offers <him> {} in exchange for {}.
