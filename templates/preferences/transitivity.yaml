# `offer` turns a name into a phrase. The stories give no attributes, which might seem to settle an open pair.
include: [_chains.yaml, ../_names.yaml]

fragments:
  stated: '{% include "preferences" %}'

types:
  pair: &pair
    question: '{% include "pair_question" %}'
    option:
      first: <Name> strictly <prefers> {{ x }} to {{ y }}
      second: <Name> strictly <prefers> {{ y }} to {{ x }}
      indifferent: <Name> <is> indifferent between the two
      undetermined: The statements do not settle how <name> <ranks> the two
    free:
      shape: >-
        the name of the one that must be strictly preferred, or else "indifferent" or "undetermined"
      answers:
        - {first: "{{ x|cap }}", second: "{{ y|cap }}", indifferent: Indifferent, undetermined: Undetermined}
        - first: "{{ names[asked[0]] }}"
          second: "{{ names[asked[1]] }}"
          indifferent: Indifference
          undetermined: Cannot be determined
        - first: "{{ without_noun(offer, names[asked[0]]) }}"
          second: "{{ without_noun(offer, names[asked[1]]) }}"
          indifferent: <He> <is> indifferent
          undetermined: Impossible to determine
        - first: "{{ x }} over {{ y }}"
          second: "{{ y }} over {{ x }}"
          indifferent: Indifferent between the two
          undetermined: Indeterminate
    explanation: '{% include "why" %}'
  cycle: &cycle
    question: '{% include "cycle_question" %}'
    option:
      first: Only the claim of indifference
      second: Both of the claims
      indifferent: Only the claim of strict preference
      undetermined: Neither of the claims
    free:
      shape: '"strict preference", "indifference", "both" or "neither"'
      any_order: true
      answers:
        - {first: Indifference, second: Strict preference and indifference, indifferent: Strict preference, undetermined: Neither}
        - {first: Only indifference, second: Both, indifferent: Only strict preference, undetermined: None}
        - {first: The indifference claim, second: Both claims, indifferent: The strict preference claim, undetermined: Neither claim}
        - first: The claim of indifference
          second: Strict preference as well as indifference
          indifferent: The claim of strict preference
          undetermined: None of them
    explanation: |
      {% include "why" %}
      So {{ answer|lower }} would contradict the earlier statements.
  long_pair: *pair
  long_cycle: *cycle

added_stories: {types: [pair, cycle], levels: [1, 2, 3]}

defaults:
  words:
    names: [Arden, Belmont, Carrick, Dorset, Eastham, Foxley, Glenmore, Halden, Iverson, Kingsley, Langdon, Medway,
      Newland, Oakley]

stories:
  - number: 1
    domain: food
    role: café owner
    setup: >-
      <Name> <is> choosing a coffee to serve at <his> café, and <has> spent the morning tasting roasters' samples, two
      at a time.
    words: {offer: "the {} roast", lead: "The tasting has left <name_obj> with these views:"}

  - number: 2
    domain: food
    role: grocer
    setup: >-
      <Name's> shop has shelf space for one more farmhouse cheddar. A trade fair offered plenty of samples, but too
      little time to compare every pair.
    words: {offer: "the {} cheddar", lead: "So far, <name> <is> sure of this much:"}

  - number: 3
    domain: labor
    role: nurse
    setup: >-
      <Name> <is> about to ask for a transfer within a large hospital group. The application calls for a ranking of the
      group's clinics.
    words: {offer: "the {} clinic", lead: "So far, <name> <has> compared these pairs:"}

  - number: 4
    domain: labor
    role: engineer
    setup: >-
      <Name> <is> thinking of changing jobs, and <has> talked over a set of hypothetical offers with a career counselor.
    words: {offer: "the {} offer", lead: "The conversation established the following:"}

  - number: 5
    domain: housing
    role: home buyer
    setup: >-
      <Name> <is> moving to a new city and <has> walked around many of its neighborhoods. A realtor wants to know where to concentrate the search.
    words: {offer: "{}", lead: "The realtor has learned the following:"}

  - number: 6
    domain: housing
    role: developer
    setup: >-
      <Name> <has> held a design competition for a row of townhouses, and <has> spent an afternoon comparing the
      architects' entries in pairs.
    words: {offer: "the {} design", lead: "<Name> came away with these views:"}

  - number: 7
    domain: public_policy
    role: council member
    setup: >-
      The town can afford to restore only one of its parks this year. <Name> <sits> on the committee that will decide,
      and <has> visited all the sites.
    words: {offer: "the {} Park project", lead: "<Name's> positions are on record:"}

  - number: 8
    domain: public_policy
    role: transit planner
    setup: >-
      Consultants have mapped possible routes for a new tram line. <Name> must recommend one to the mayor.
    words: {offer: "the {} route", lead: "<Name's> views so far are these:"}

  - number: 9
    pool: example
    domain: entertainment
    role: musician
    setup: >-
      <Name> <is> picking an instrument for a recording, and <has> spent the day in a showroom playing the same passage
      on one piano after another.
    words: {offer: "the {} piano", lead: "By closing time, <name> <is> sure of the following:"}

  - number: 10
    pool: example
    domain: travel
    role: retiree
    setup: >-
      Over many summers, <name> <has> stayed at every campground in a national forest. A friend who is planning a trip
      has asked for advice.
    words: {offer: "the {} campground", lead: "<Name> <has> these opinions to share:"}
