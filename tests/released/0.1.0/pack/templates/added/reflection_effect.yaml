stories:
- number: 101
  domain: agriculture
  role: fruit grower
  setup: This is a further story. Blight has appeared in <name's> pear orchard. Advisers from the extension service
    disagree on how to treat it.
  words:
    at_stake: Fruit worth {} is in danger.
    plan: the {} treatment
