stories:
- number: 101
  domain: technology
  role: game developer
  setup: This is a further story. <Name> <runs> a small software studio, where a racing game is half built. The
    team can handle one title at a time.
  ranges:
    cost:
    - 60000
    - 180000
    - 2000
  words:
    outlay: So far <he> <has> put {} into the game.
    recovery: another studio will buy the artwork for {} of that sum
    finishing: Completing the game will take a further {}, and a publisher will then pay {} for it.
    switching: Switching the team to a puzzle app will cost {}, and the app will sell for {}.
    contract: the soundtrack
    actions:
      finish: Complete the racing game
      switch: Switch to the puzzle app
      stop: Stop and do neither
