# Amounts reach about 200 times the square of `scale`. The first of `names` is the sure thing.
include: [_gambles.yaml, _risk_attitude.yaml, ../_names.yaml]

macros:
  attitude: risk-seeking
  inverse(value): "{{ utility.constant }} × √{{ value }}"
  side_of_mean: above

types:
  choice:
    question: '{% include "choice_question" %}'
    option: "{{ names[option]|cap }}"
    free:
      shape: the name of the one to choose, as it is worded in the list
      answers:
        - "{{ names[option]|cap }}"
        - "{{ own_words(names[option], names) }}"
        - "{{ without_verb(names[option], names) }}"
    explanation: '{% include "choice_explanation" %}'
  certainty_equivalent:
    question: '{% include "equivalent_question" %}'
    option: "{{ option|money }}"
    explanation: '{% include "equivalent_explanation" %}'

defaults:
  words: {besides: from another source, least_prize: 0, come_to: pay}
  ranges: {scale: [5, 12]}

stories:
  - number: 1
    domain: entertainment
    role: contestant
    setup: >-
      <Name> <has> reached the last round of a television game show. The show's banker makes an offer to end the game
      there.
    words:
      names: [the banker's offer, opening the sealed case, spinning the bonus wheel]
      besides: in winnings from an earlier round
      come_to: be

  - number: 2
    domain: entertainment
    role: actor
    setup: >-
      <Name> <has> been cast in a supporting role in an independent film. The producer can pay a flat fee, but is also
      open to sharing whatever the film earns.
    words:
      names: [the flat fee, the box office deal, the streaming deal]
      besides: for a day of publicity work
      come_to: be

  - number: 3
    domain: sports
    role: boxer
    setup: |
      <Name> <is> negotiating the purse for a regional title fight. The promoter can guarantee a sum, or make it
      depend on how the night goes.
    words:
      names: [the guaranteed purse, the result-based purse, the share of ticket sales]
      besides: from a sponsor
      come_to: be

  - number: 4
    domain: sports
    role: breeder
    setup: >-
      <Name> <owns> a horse that is in good form for the biggest race day of the year, when every runner earns some
      prize money. A syndicate would lease the horse for the day at a fixed price and keep its winnings.
    words:
      names: [the syndicate's lease, entering the sprint, entering the mile race]
      besides: as a bonus from the breeders' association

  - number: 5
    domain: technology
    role: programmer
    setup: >-
      A startup owes <name_obj> for a prototype. Its founders can pay in cash, but would rather offer something whose
      value depends on how the launch goes.
    words:
      names: [the cash payment, the stock grant, the revenue share]
      besides: for an earlier repair job
      come_to: be

  - number: 6
    domain: technology
    role: web designer
    setup: |
      A web address that <name> registered years ago has suddenly drawn interest. One company is ready to buy it
      today, and others might bid more, or less, later on.
    words:
      names: [the private sale, the open auction, the brokered sale]
      besides: for the logo that goes with the address

  - number: 7
    domain: industry
    role: prospector
    setup: |
      <Name> <has> staked a gold claim that a mining company would like to work. How rich the vein is will be known
      only once the digging starts.
    words:
      names: [the outright sale, the royalty, the joint venture]
      besides: for the survey records

  - number: 8
    domain: industry
    role: salvage diver
    setup: |
      The insurer of a sunken freighter has asked <name_obj> to search the wreck. The dive is the same on any terms, but
      no one can say how much of the cargo has survived.
    words:
      names: [the fixed fee, the success fee, the share of the cargo]
      besides: for a report on the hull
      come_to: be

  - number: 9
    pool: example
    domain: finance
    role: investor
    setup: |
      <Name> <holds> a note from a company that is being wound up. A fund will buy the note today; otherwise, it is
      uncertain how much can be recovered. All amounts are net of costs.
    words:
      names: [the fund's bid, waiting for the liquidation, suing the note's guarantor]
      besides: as a final interest payment
      come_to: be

  - number: 10
    pool: example
    domain: retail
    role: toy designer
    setup: |
      A chain of stores wants to stock a puzzle that <name> invented. It can buy the rights outright, or pay according
      to how well the puzzle sells.
    words:
      names: [the lump sum, the sales royalty, the holiday bonus deal]
      besides: for the display samples
      come_to: be
