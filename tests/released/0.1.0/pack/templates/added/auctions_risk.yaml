stories:
- number: 101
  domain: agriculture
  role: farm agent
  setup: This is a further story. A retiring farmer has asked <name_obj> to auction a tractor. Word of the sale
    has gone around the neighborhood.
  ranges:
    top_value:
    - 18000
    - 60000
    - 100
  words:
    item: the tractor
    turnout: '{} farms will bid.'
    venues:
    - the county fair
    - the machinery yard
