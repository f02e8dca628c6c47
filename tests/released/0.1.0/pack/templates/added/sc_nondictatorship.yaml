stories:
- number: 101
  domain: finance
  role: governance analyst
  setup:
    record: This is a further story. The partners of an investment firm rank sectors of the market every quarter.
      <Name> <suspects> that only one partner's opinion really counts.
    weights: This is a further story. <Name> <is> assessing who controls a private investment firm. Its partners
      vote in proportion to the voting rights of their shares.
  words:
    voters: partners
    kind: sector
    kinds: sectors
    candidates:
    - energy
    - banking
    - retail
    - mining
    - software
    units:
    - common share
    - founder share
