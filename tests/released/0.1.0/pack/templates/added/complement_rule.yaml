stories:
- number: 101
  domain: transport
  role: dispatcher
  setup: This is a further story. <Name> <schedules> freight for a firm that refunds its fee on every late delivery.
    Delays are therefore worth studying closely.
  words:
    item: shipment
    mishap: arrives late
    causes:
    - weather
    - congestion
    - missing paperwork
    kinds:
    - rail
    - road
    - sea
    risk: each with {} chance of arriving late
    lead: 'This week <he> <is> tracking:'
    records: Every late arrival is traced to exactly one cause.
    shares: Weather accounts for {}% of them, congestion for {}% and missing paperwork for {}%; the rest have other
      causes.
    ask: If a shipment arrives late, what is the probability that the cause is neither {} nor {}?
    independence: The shipments travel separately, and their delays are independent.
