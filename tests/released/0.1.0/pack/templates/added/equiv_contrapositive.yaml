stories:
- number: 101
  domain: law
  role: contract lawyer
  setup: 'This is a further story. <Name> <is> editing a memo on a client''s supply agreements. One sentence describes
    a pattern that holds across all of them:

    '
  words:
    purpose: The client wants the sentence recast without any change in meaning.
    thing: agreement
    predicates:
      exclusivity: is not exclusive
      indexation: does not index prices
      arbitration: does not provide for arbitration
      liability: does not cap liability
      subcontracting: does not permit subcontracting
      duration: does not run for over five years
      the deposit: does not require a deposit
      confidentiality: is not confidential
      discounts: does not grant a volume discount
    usually_together:
    - - duration
      - indexation
    - - exclusivity
      - discounts
