stories:
- number: 101
  domain: politics
  role: election analyst
  setup: This is a further story. A party picks the city for its convention by a vote of its national committee.
    <Name> <is> studying whether the procedure can punish a city for gaining support, starting from a straw poll.
  words:
    voters: committee members
    kind: city
    kinds: cities
    candidates:
    - Arlen
    - Bexley
    - Carver
    - Dayton Falls
    - Elmont
    revote: A week of lobbying follows, and then the binding vote.
