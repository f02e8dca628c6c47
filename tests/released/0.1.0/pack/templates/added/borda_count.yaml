stories:
- number: 101
  domain: sports
  role: league statistician
  setup: This is a further story. At the end of the season, the sportswriters who cover a hockey league rank the
    finalists for team of the year. <Name> <is> responsible for the count.
  words:
    voters: writers
    kind: team
    kinds: teams
    candidates:
    - Norwood
    - Oakfield
    - Port Ellis
    - Redcliff
    - Stanmore
    - Thornbury
