stories:
- number: 101
  domain: sports
  role: soccer coach
  setup: This is a further story. <Name> <has> been invited to play an exhibition match. The opposing club will
    see the lineup before settling its own tactics.
  words:
    seat: 0
    other: the club
    fact: the squad's fittest unit
    kinds:
    - the defense
    - the midfield
    - the attack
    moves:
    - field two strikers
    - field one striker
    answers:
    - press high
    - sit deep
