stories:
- number: 101
  domain: technology
  role: product manager
  setup: This is a further story. <Name> <is> choosing the next device in a smart home range. A telecom company
    is choosing which service to bundle with its routers, and analysts have published what every pairing would earn.
  words:
    rival: the telecom company
    moves:
    - launches a {}
    - bundles {}
    actions:
    - - thermostat
      - doorbell
      - speaker
      - lock
      - lamp
    - - music
      - storage
      - security
      - gaming
      - television
    unit: profits in hundreds of thousands of dollars
