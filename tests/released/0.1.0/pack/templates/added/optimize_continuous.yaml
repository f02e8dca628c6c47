stories:
- number: 101
  domain: agriculture
  types:
  - maximize
  role: farmer
  setup: This is a further story. <Name> <is> thinking of turning part of <his> land over to garlic. A larger plot
    earns better terms from wholesalers, but it also takes land from other crops.
  words:
    model: An adviser estimates that with x acres of garlic, the season's profit in dollars will be {}.
    limits: To fit the crop rotation, the plot must be at least {} and at most {} acres.
    two_limits: To fit the crop rotation, the plot must be between {} and {} acres this year, and between {} and
      {} next year.
    periods:
    - this year
    - next year
    same: The estimate holds for either year.
    divisible: The plot need not be a whole number of acres, and may be exactly at a limit.
    choice: How many acres of garlic {} the season's profit?
    value: What is the {} profit that can be made {}?
