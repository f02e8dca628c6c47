stories:
- number: 101
  domain: agriculture
  role: farmer
  setup: 'This is a further story. <Name> <has> a field of wheat that will be ready in August. <He> can sell the
    crop forward today, or stay

    exposed to the price of grain. All amounts are profits, after the costs of growing it.

    '
  words:
    names:
    - the forward contract
    - selling at harvest
    - storing until spring
