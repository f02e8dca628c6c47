# Charges take most of the value, so the `alternative` should be one that gains a party little. `audit` says how the
# values come to light.
include: [_values.yaml]

defaults:
  words: {audit: Both values will be verified}

macros:
  refuser(case, link, nobody): >-
    {{ nobody if case == "nobody" else names[case[0]]|cap ~ link ~ parties[case[0]].values[case[1]]|money }}

fragments:
  scheme: |
    {% for name, (values, chances, outside, _) in zip(names, parties) -%}
    - To {{ name }}, {{ service }} is worth {{ with_chances(values, chances) }}. By {{ alternative }} instead, it
      would get a net payoff of {{ amounts(outside, "and") }}
      {{- ", respectively, in those cases" if outside|length > 1 else " in either case" if values|length == 2
      else " in every case" }}.
    {% endfor %}

    The two values are independent, and both parties are risk neutral. {{ audit }} before the charges
    are set, so neither party can misreport. A party that takes part gets its value minus its charge, and each assumes
    that the other will take part. The table gives the charges, with {{ names[0] }}'s first in each pair.
    {{ terms(names) }}
  stages: |
    A party might decide whether to take part while knowing neither value (ex ante), only its own (interim) or both
    (ex post). The arrangement is individually rational at a stage if each party, whatever it has learned by then,
    expects at least as much from taking part as from staying out.
  gains: |
    The gain from taking part is the value minus the charge minus the outside payoff. For each value of the other party:

    {% for who in ([0, 1] if payer is none else [payer]) %}
    {% for row in parties[who].gains() %}
    - {{ names[who]|cap }} at {{ parties[who].values[loop.index0]|money }}: {{ row|map("money")|listing }}, with an
      expectation of {{ problem.interim(who)[loop.index0]|money }}
    {% endfor %}
    - {{ names[who]|cap }} before learning its value: an expectation of {{ problem.stages(who).ex_ante|money }}
    {% endfor %}

types:
  classify: &classify
    question: |
      {% include "scheme" %}

      {% include "stages" %}
      At which stages, if any, is it individually rational?
    option:
      ex_post: Ex ante, interim and ex post
      interim: Ex ante and interim, but not ex post
      ex_ante: Ex ante, but neither interim nor ex post
      never: Neither ex ante, nor interim, nor ex post
    explanation: |
      {% include "gains" %}


      {{ {"ex_post": "No single gain is negative, so the arrangement passes at every stage.",
      "interim": "Some single gain is negative, but no expectation is, so the arrangement fails only ex post.",
      "ex_ante": "One party expects to lose at some value, but neither does before learning its value, so the arrangement passes only ex ante.",
      "never": "One party expects to lose even before learning its value, so the arrangement fails at every stage."}[key] }}
    free:
      # Not `any_order`, under which an option's own words could be rearranged to deny the wrong stage.
      shape: the names of those stages, earliest first, or "none"
      answers:
        - {ex_post: "Ex ante, interim, ex post", interim: "Ex ante, interim", ex_ante: Ex ante, never: None}
        - {ex_post: "Ex post, interim, ex ante", interim: "Interim, ex ante", ex_ante: Ex ante stage, never: No stage}
        - {ex_post: All three, interim: Ex ante and interim only, ex_ante: Ex ante only, never: At no stage}
        - {ex_post: All three stages, interim: Only ex ante and interim, ex_ante: Only ex ante, never: None of them}
        - {ex_post: All, interim: At the ex ante and interim stages, ex_ante: At the ex ante stage, never: Never}
  who_refuses: &refusal
    question: |
      {% include "scheme" %}

      Each party must commit after learning its own value but before learning the other's. Which party, if either,
      would strictly prefer to stay out, and at what value?
    option: |
      {% if option == "nobody" %}Neither party, at any value
      {% else %}{{ names[option[0]]|cap }}, at a value of {{ parties[option[0]].values[option[1]]|money }}{% endif %}
    explanation: |
      {% include "gains" %}


      A party that knows only its own value goes by the expectation at that value.
      {% if key == "nobody" %}All of these are positive, so neither stays out.
      {% else %}The only negative one is that of {{ names[key[0]] }} at {{ parties[key[0]].values[key[1]]|money }}.{% endif %}
    free:
      shape: that party and its value in dollars, or "neither"
      any_order: true
      answers:
        - '{{ refuser(option, ", ", "Neither") }}'
        - '{{ refuser(option, " at ", "Neither party") }}'
        - '{{ refuser(option, ", value ", "None") }}'
        - '{{ refuser(option, " at value ", "Nobody") }}'
        - '{{ refuser(option, " with a value of ", "") }}'
  highest_fee: &fee
    question: |
      {% include "scheme" %}

      {{ fee }}, the same in every case, is to be added to {{ names[payer] }}'s charge. {{ names[payer]|cap }}
      {{ ["can still withdraw after learning both values, and is then as well off as if it had stayed out",
      "must commit after learning its own value but before learning the other's",
      "must commit before learning either value"][stage] }}, and it agrees when indifferent. What is the highest fee,
      in whole dollars, at which it takes part{{ [" whatever the two values", " whatever its value", ""][stage] }}?
    option: "{{ option|money }}"
    free:
      shape: a whole number of dollars
    explanation: |
      {% include "gains" %}


      The fee cannot exceed {{ ["the smallest single gain", "the smallest expectation at any one value",
      "the expectation before any value is known"][stage] }}, so in whole dollars it is at most {{ answer }}.
  close_refusal: *refusal
  close_fee: *fee
  with_transfer:
    <<: *classify
    question: |
      {% include "scheme" %}

      {% include "stages" %}


      Before either value is known, the table may be revised by subtracting a single amount, of any size, from all of
      either party's charges and adding it to all of the other's. At which stages, if any, can the arrangement be made
      individually rational in this way?
    explanation: |
      {% include "gains" %}


      Moving an amount adds to all of one party's gains what it takes from the other's. So both can be kept in at a stage
      if, and only if, their smallest gains at that stage add up to zero or more:

      {% for stage in ["Ex post", "Interim", "Ex ante"] %}
      - {{ stage }}: {{ problem.stages(0)[loop.index0]|money }} {{ problem.stages(1)[loop.index0]|money|signed }} =
        {{ problem.pooled_stages()[loop.index0]|money }}
      {% endfor %}

      {{ {"ex_post": "No sum is negative, so it can be done at every stage.",
      "interim": "Only the first sum is negative, so it can be done at every stage but ex post.",
      "ex_ante": "Only the last sum is positive, so it can be done only ex ante.",
      "never": "Every sum is negative, so it cannot be done at any stage."}[key] }}

added_stories: {types: [classify, who_refuses, highest_fee], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: transport
    role: freight broker
    setup: >-
      <Name> <is> offering to book one truck to the coast for a brewery and a cannery to share. What the trip is worth
      to each depends on its orders, and either may decline.
    ranges: {value: [600, 1400, 20]}
    words:
      names: [the brewery, the cannery]
      service: the shared truck
      alternative: using the railroad
      audit: The order books will be checked
      fee: A booking fee
  - number: 2
    domain: transport
    setup: >-
      A bus company offers to run a staff shuttle for a hotel and a laundry on the edge of town. Its bill for the month
      will reflect how much each employer turns out to need the route.
    ranges: {value: [1500, 3500, 50]}
    words:
      names: [the hotel, the laundry]
      service: the shuttle
      alternative: organizing a car pool
      audit: The bus company will see the staff schedules
      fee: A dispatch fee
  - number: 3
    domain: agriculture
    role: pest control contractor
    setup: >-
      <Name> <has> offered to spray a tree nursery and an orchard on a single trip. The two suffer from different pests,
      and the bills will depend on how badly each is infested.
    ranges: {value: [800, 2000, 50]}
    words:
      names: [the nursery, the orchard]
      service: the spraying
      alternative: setting traps
      audit: Both properties will be inspected
      fee: A travel fee
  - number: 4
    domain: agriculture
    setup: >-
      A drainage board can bring in a mobile pump this spring, and invites a dairy and a ranch to share it. The two lie on
      different creeks, and the charges are tied to the flood damage that the pump prevents.
    ranges: {value: [2000, 5000, 100]}
    words:
      names: [the dairy, the ranch]
      service: the pump
      alternative: digging its own ditch
      audit: An engineer will assess both properties
      fee: A delivery fee
  - number: 5
    domain: community
    role: event planner
    setup: >-
      <Name> <is> offering to rent one tent for a bakery and a bookstore to share at a street fair. What a place in it
      is worth to each shop depends on how much stock the shop has to sell that day.
    ranges: {value: [400, 1000, 20]}
    words:
      names: [the bakery, the bookstore]
      service: a place in the tent
      alternative: setting up a table at its own door
      audit: Each shop's stock will be counted
      fee: A cleanup fee
  - number: 6
    domain: community
    setup: >-
      A snowplow operator offers a church and a theater a joint contract to clear their parking lots for the winter.
      What the plowing is worth to each depends on how many events it schedules.
    ranges: {value: [500, 1200, 25]}
    words:
      names: [the church, the theater]
      service: the plowing
      alternative: hiring someone to shovel
      audit: The operator will see both calendars
      fee: A standby fee
  - number: 7
    domain: technology
    role: data broker
    setup: >-
      <Name> <is> offering a courier company and a navigation start-up a joint license for a traffic database. What the
      data are worth to each depends on the contracts that it wins.
    ranges: {value: [3000, 7000, 100]}
    words:
      names: [the courier, the start-up]
      service: the license
      alternative: using public data
      audit: The contracts will be audited
      fee: A setup fee
  - number: 8
    domain: technology
    setup: >-
      An office landlord plans a backup internet line for two tenants, a design studio and a call center. The year's
      charges will depend on how much each stands to lose from outages.
    ranges: {value: [1000, 2600, 50]}
    words:
      names: [the studio, the call center]
      service: the line
      alternative: relying on mobile hotspots
      audit: A consultant will assess both tenants
      fee: A connection fee
  - number: 9
    pool: example
    domain: entertainment
    role: arts agent
    setup: >-
      <Name> can bring a touring exhibit to the region if a museum and a library agree to host it in turn. The two draw
      different audiences, whose interest is hard to predict.
    ranges: {value: [2000, 4800, 100]}
    words: {names: [the museum, the library], service: the exhibit, alternative: putting on a display of its own, fee: An insurance fee}
  - number: 10
    pool: example
    domain: environment
    setup: >-
      A county is launching a compost pickup, and invites a diner and a grocery to enroll. The yearly charges will depend
      on how much each turns out to benefit.
    ranges: {value: [700, 1600, 20]}
    words: {names: [the diner, the grocery], service: the pickup, alternative: hauling its own scraps, fee: A container fee}
