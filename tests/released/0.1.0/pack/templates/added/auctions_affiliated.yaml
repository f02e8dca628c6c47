stories:
- number: 101
  domain: energy
  role: state land commissioner
  setup: This is a further story. <Name> <is> auctioning the right to drill on a tract of public land. {% if own_weight
    < 100 %}Nobody can be sure how much gas lies under it.{% endif %}
  ranges:
    top_signal:
    - 200000
    - 900000
    - 1000
  words:
    item: the lease
    turnout: '{} drilling companies will bid.'
    subject: the basin
    states:
    - poor
    - rich
    venues:
    - the land office
    - the minerals exchange
    signals: Each has turned its own seismic survey into a dollar estimate.
