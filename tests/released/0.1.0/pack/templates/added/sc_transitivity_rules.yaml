stories:
- number: 101
  domain: law
  role: parliamentarian
  setup: This is a further story. A bar association is revising its rule on referral fees. <Name> <worries> that
    the outcome may depend on the order in which the drafts come to the floor, and <has> canvassed the delegates.
  words:
    voters: delegates
    kind: draft
    kinds: drafts
    candidates:
    - the Abbott draft
    - the Baird draft
    - the Cho draft
    - the Diaz draft
    - the Engel draft
