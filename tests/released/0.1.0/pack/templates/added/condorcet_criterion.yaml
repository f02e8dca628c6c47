stories:
- number: 101
  domain: politics
  role: party whip
  setup: This is a further story. A governing party must unite behind one tax bill. <Name> <fears> that any bill
    will be amended away if most of the caucus prefers another, so <he> <has> asked the legislators to rank the
    drafts.
  words:
    voters: legislators
    kind: bill
    kinds: bills
    candidates:
    - the Alder bill
    - the Boyce bill
    - the Crane bill
    - the Dunmore bill
    - the Ellery bill
    - the Foss bill
