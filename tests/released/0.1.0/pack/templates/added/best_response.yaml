stories:
- number: 101
  domain: politics
  role: campaign manager
  setup: This is a further story. <Name> <is> planning the challenger's last rally in a mayoral race, and the incumbent
    is planning one too. Both events will bring out people who would otherwise have stayed at home.
  words:
    rival: the incumbent
    moves:
    - campaigns on {}
    actions:
    - - housing
      - transit
      - schools
      - policing
      - jobs
    unit: numbers of new volunteers
