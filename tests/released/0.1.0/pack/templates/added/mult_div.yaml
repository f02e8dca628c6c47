stories:
- number: 101
  domain: industry
  types:
  - rates
  role: production planner
  setup: This is a further story. <Name> <is> working out what a paper mill will need to fill its orders. Every
    requirement is proportional to output.
  words:
    measures:
    - rolls of paper
    - tons of pulp
    - hours of refining
    - megawatt-hours of electricity
    rates:
    - - Each roll of paper takes {} tons of pulp.
      - Each ton of pulp makes {} rolls of paper.
    - - A ton of pulp needs {} hours of refining.
      - An hour of refining handles {} tons of pulp.
    - - An hour of refining uses {} megawatt-hours of electricity.
      - A megawatt-hour of electricity powers {} hours of refining.
    plan: Customers have ordered {} rolls {} and {} rolls {}.
    periods:
    - in April
    - in May
    ask: how many {} will the orders {} require?
