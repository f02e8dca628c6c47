stories:
- number: 101
  domain: housing
  role: tenant
  setup: This is a further story. <Name's> lease runs out in the spring. After a weekend of viewings, <he> <has>
    a shortlist of apartments, each known by the name of its street.
  ranges:
    cost:
    - 1100
    - 2100
    - 25
    benefit:
    - 480
    - 980
    - 10
    extra:
    - 10
    - 55
    - 5
  words:
    noun: street
    offer: the {} Street apartment
    unit: '{} square feet'
    columns:
    - Monthly rent ($)
    - Floor area (square feet)
    - Commute (minutes)
