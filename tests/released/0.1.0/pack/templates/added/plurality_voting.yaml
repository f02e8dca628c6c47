stories:
- number: 101
  domain: entertainment
  role: festival director
  setup: This is a further story. A film festival gives one audience award. <Name> <has> surveyed the pass holders
    who saw every film in competition, and <wants> to forecast tonight's ballot.
  words:
    voters: pass holders
    kind: film
    kinds: films
    candidates:
    - Low Tide
    - Paper Moonlight
    - The Orchard
    - Night Ferry
    - Salt Road
    - Winter Guest
    withdrawal: Just before the vote, the festival disqualifies {} for having been shown on television.
