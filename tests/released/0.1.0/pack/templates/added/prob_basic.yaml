stories:
- number: 101
  domain: finance
  role: auditor
  setup: This is a further story. <Name> <is> reviewing a client's expenses. There is no time to trace every payment,
    so <he> <relies> on sampling.
  words:
    item: invoice
    kinds:
    - travel
    - consulting
    - equipment
    - catering
    holds: The file contains {}.
    one_pick: One invoice is pulled at random, each being equally likely.
    pick: it
    several_picks: '{} invoices are pulled one after another, and each time all those in the file are equally likely.'
    traits:
    - overdue
    - handwritten
    - disputed
    with_replacement: Each invoice goes back into the file before the next pick, so it can come up again.
    without_replacement: An invoice that has been picked is kept out of the file.
    tally: A first review has noted which of them are {}.
