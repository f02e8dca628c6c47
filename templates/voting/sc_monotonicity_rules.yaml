include: [_ballots.yaml]
macros:
  change(switch): |
    {% set bloc, switchers, new = switch %}{% set size, old = profile[bloc] -%}
    Of the {{ size }} {{ voters }} with the ranking {{ order(old) }}, {{ switchers }} switch to {{ order(new) }}.
fragments:
  first_vote: |
    {{ ballots(voters, kinds) }}
    The two {{ kinds }} with the most first choices go to a runoff, which is won by the one that more {{ voters }}
    rank above the other. On these ballots, {{ winner }} wins.
  definition: |
    Consider the kind of change in which some voters move the winner up their rankings, while the order of the other
    {{ kinds }} stays the same on every ballot. A voting rule is monotonic if no such change can make the winner lose.
types:
  default:
    question: |
      {% include "first_vote" %}

      {{ revote }} The ballots stay the same, except as follows (rankings run from best to worst):

      {% for switch in switches %}
      - {{ change(switch) }}
      {% endfor %}

      {% include "definition" %} Compare the second vote with the first. Is the change of that kind, and what
      happens to the winner?
    option:
      violated: It is of that kind, and the winner changes, so monotonicity is violated
      passed: It is of that kind, and the winner stays the same, so this change shows no violation
      no_test_new_winner: It is not of that kind, and the winner changes
      no_test_same_winner: It is not of that kind, and the winner stays the same
    explanation: |
      {% if lowered %}
      Some {{ voters }} move {{ winner }} down their rankings, so the definition does not cover this change.
      {% elif reordered %}
      {{ winner|cap }} moves up, but some {{ voters }} also move {{ names[reordered[0][0]] }} above
      {{ names[reordered[0][1]] }}, so the definition does not cover this change.
      {% else %}
      On every changed ballot, {{ winner }} moves up and the others keep their order, so the definition covers
      this change.
      {% endif %}
      In the second vote, the first choices are {{ figures_for(first_round.values(), names) }}.
      In the runoff, {{ final[0][0] }} beats {{ final[1][0] }} by {{ final[0][1] }} to {{ final[1][1] }}, so the winner
      {{ "stays the same" if final[0][0] == winner else "changes" }}.
      {{ "More support has cost " ~ winner ~ " the vote, which violates monotonicity." if key == "violated" else "" }}
  forecasts:
    question: |
      {% include "first_vote" %}

      {{ revote }} Four observers each give a hypothetical example of how the ballots could change from the first vote
      to the second. In each example, all the other ballots stay as in the table (rankings run from best to worst).

      {% for switches in forecasts %}
      - {{ people[loop.index0] }}: {{ switches|each(change)|join(" ") }}
      {% endfor %}

      {% include "definition" %} Whose example shows that this rule is not monotonic?
    option: "{{ people[option] }}'s"
    free:
      shape: the name of one person
      answers: ["{{ people[option] }}", "{{ people[option] }}'s example"]
    explanation: |
      A violation needs both a change that only raises {{ winner }} and a new winner.

      {% for count in recounts %}
      {% set final = count.final %}
      - In {{ people[loop.index0] }}'s example,
        {% if count.reordered %}
        some {{ voters }} also move {{ names[count.reordered[0][0]] }} above {{ names[count.reordered[0][1]] }}, so the
        definition does not cover the change.
        {% else %}
        the definition covers the change. The first choices become {{ figures_for(count.first_round.values(), names) }}.
        In the runoff, {{ final[0][0] }} beats {{ final[1][0] }} by {{ final[0][1] }} to {{ final[1][1] }}, so
        {{ "the winner stays the same" if final[0][0] == winner else "monotonicity is violated" }}.
        {% endif %}
      {% endfor %}

added_stories: {types: [default], levels: [1, 2, 3]}

defaults:
  # `camp` is about how many voters put each of the three leading alternatives first.
  ranges: {camp: [24, 70]}

stories:
  - number: 1
    domain: politics
    role: political scientist
    setup: >-
      <Name> <is> studying how a party's national committee picks the city for its convention, and <wants> to know
      whether the procedure can punish a city for gaining support. The committee begins with a straw poll.
    words:
      voters: committee members
      kind: city
      kinds: cities
      candidates: [Arlen, Bexley, Carver, Dayton Falls, Elmont]
      revote: A week of lobbying follows, and then the binding vote.

  - number: 2
    domain: politics
    setup: >-
      A citizens' assembly has been asked to recommend one map of electoral districts. It holds a trial vote before
      hearing from the public.
    words:
      voters: assembly members
      kind: map
      kinds: maps
      candidates: [the River map, the County map, the Compact map, the Valley map, the Coastal map]
      revote: After the hearings, the assembly votes again.

  - number: 3
    domain: community
    role: treasurer
    setup: >-
      <Name> <keeps> the books of a congregation that will vote on how to spend a bequest, and <has> been asked whether
      its voting rule is sound. The first vote is only advisory.
    words:
      voters: congregants
      kind: project
      kinds: projects
      candidates: [the organ, the garden, the kitchen, the bell tower, the nursery]
      revote: The final vote is held a month later.

  - number: 4
    domain: community
    setup: >-
      A neighborhood association is choosing a mural for a railroad underpass. The first ballot is taken when only
      sketches are available.
    words:
      voters: neighbors
      kind: mural
      kinds: murals
      candidates: [Harvest, Night Train, Kites, The Loom, River Life]
      revote: Once full-color drawings arrive, the vote is repeated.

  - number: 5
    domain: industry
    role: plant manager
    setup: >-
      <Name> <is> letting a factory's machinists choose the maker of their new lathes, but <has> doubts about the voting
      rule. A first vote is taken after the sales presentations.
    ranges: {camp: [20, 45]}
    words:
      voters: machinists
      kind: maker
      kinds: makers
      candidates: [Axelrod, Brandt, Corvin, Dressler, Eckert]
      revote: A hands-on trial leads to a second vote.

  - number: 6
    domain: industry
    setup: >-
      A standards body for battery makers is selecting a connector. Its rules require two readings, with a ballot of
      the member companies at each.
    ranges: {camp: [20, 45]}
    words:
      voters: companies
      kind: connector
      kinds: connectors
      candidates: [Duolock, Flexpin, Gripline, Hexport, Snapfit]
      revote: The second reading comes three months later.

  - number: 7
    domain: agriculture
    role: consultant
    setup: >-
      <Name> <is> reviewing the voting rule of a dairy cooperative, which will sell all its milk to one processor. The
      farmers cast a preliminary ballot when the offers come in.
    words:
      voters: farmers
      kind: processor
      kinds: processors
      candidates: [Clover Hill, Dalefresh, Greenmead, Milkwood, Valley Gold]
      revote: The farmers tour the plants and then vote again.

  - number: 8
    domain: agriculture
    setup: >-
      An irrigation district needs a site for a new reservoir. The growers who will pay for it cast ranked ballots in
      the spring.
    words:
      voters: growers
      kind: site
      kinds: sites
      candidates: [Antelope Flat, Box Canyon, Coyote Wash, Dry Fork, Juniper Gap]
      revote: The result is only provisional, and the vote is held again in the fall.

  - number: 9
    pool: example
    domain: education
    role: faculty adviser
    setup: >-
      <Name> <is> checking the rule by which a student union chooses the charity for its annual fund drive. The students
      begin with a nonbinding vote.
    words:
      voters: students
      kind: charity
      kinds: charities
      candidates: [Book Bridge, Clean Wells, Food Link, Safe Harbor, Warm Homes]
      revote: The binding vote takes place a week later.

  - number: 10
    pool: example
    domain: sports
    setup: >-
      A sailing club will adopt one class of boat for its races. The members take a first vote in the spring.
    words:
      voters: members
      kind: boat
      kinds: boats
      candidates: [the Curlew, the Dart, the Merlin, the Osprey, the Petrel]
      revote: After a summer of trials, the members vote again.
