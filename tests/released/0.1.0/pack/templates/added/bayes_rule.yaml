stories:
- number: 101
  domain: finance
  role: claims manager
  setup: This is a further story. <Name> <decides> which auto insurance claims to send for investigation. An inquiry
    is costly, so every claim is screened first.
  ranges:
    target_share:
    - 5
    - 22
    middle_share:
    - 10
    - 28
  words:
    case: claim
    cases: claims
    states:
    - group: fabricated claims
      plural: are fabricated
      singular: is fabricated
    - group: inflated claims
      plural: are real but inflated
      singular: is real but inflated
    - group: honest claims
      plural: are honest
      singular: is honest
    base_rates: Years of audits show that {}.
    records: An audit has established the truth about {} claims.
    tests:
    - rates: The insurer's screening software flags {}.
      positive: the software flags it
      negative: the software does not flag it
    - rates: A telephone interview raises doubts about {}.
      positive: the interview raises doubts
      negative: the interview raises no doubts
    pick: A new claim reaches <name's> desk.
