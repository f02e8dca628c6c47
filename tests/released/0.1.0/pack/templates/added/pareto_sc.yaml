stories:
- number: 101
  domain: public_policy
  role: city clerk
  setup: This is a further story. A city council must send the state a single ranked list of its requests for capital
    funding. <Name> <is> checking the list against what the councilors themselves want.
  words:
    voters: councilors
    kind: request
    kinds: requests
    candidates:
    - the library
    - the firehouse
    - the seawall
    - the pool
    - the bypass
    - the clinic
