stories:
- number: 101
  domain: law
  role: executor
  setup: 'This is a further story. <Name> <is> settling an estate. The will leaves the household goods to the heirs
    without saying who gets what.

    '
  types:
  - taking_turns
  - guarantee
  words:
    goods:
    - piano
    - clock
    - painting
    - rug
    - desk
    - necklace
    - telescope
    - tea set
    - mirror
