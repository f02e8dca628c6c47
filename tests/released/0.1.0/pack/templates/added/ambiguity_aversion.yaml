stories:
- number: 101
  domain: entertainment
  role: contestant
  setup: This is a further story. <Name> <has> been called up from a studio audience to play a bonus round. The
    props are opaque, so nobody can see what is inside.
  ranges:
    prize:
    - 500
    - 10000
    - 50
  words:
    item: ball
    items: balls
    kinds:
    - red
    - blue
    - green
    - yellow
    - white
    place: a drum on the stage
    sources:
    - the brass drum
    - the copper drum
    - the wooden drum
    fixed: An auditor put the balls in before the show, without knowing which bets would be offered.
    terms: 'The host lets <name_obj> take one of two free bets, each paying {} if it wins and nothing otherwise:'
