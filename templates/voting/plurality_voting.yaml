include: [_ballots.yaml, ../_names.yaml]
fragments:
  poll: |
    {{ ballots(voters, kinds) }}
    {% if gone %}
    {{ withdrawal.format(gone|listing) }} The rankings of the other {{ kinds }} do not change.
    {% endif %}
    The vote is by plurality: the {{ voters }} each cast one vote, for the {{ kind }} that they rank
    highest{{ " among those that remain" if gone else "" }}, and the {{ kind }} with the most votes wins.
types:
  winner:
    question: '{% include "poll" %} Which {{ kind }} wins?'
    option: "{{ names[option]|cap }}"
    free:
      shape: the name of one {{ kind }}
      answers:
        - "{{ names[option]|cap }}"
        - "{{ own_words(names[option], names) }}"
        - "{{ kind }} {{ names[option] }}"
        - "{{ names[option] }} {{ kind }}"
    explanation: |
      Add up the groups that rank each {{ kind }} highest{{ ", leaving out " ~ gone|listing if gone else "" }}:

      {% for candidate, groups in backing.items() %}
      - {{ names[candidate]|cap }}: {{ groups|join(" + ") }} = {{ groups|sum }}
      {% endfor %}

      {{ answer }} has the most votes.
  tally:
    question: '{% include "poll" %} How many votes does {{ names[asked] }} receive?'
    option: "{{ option }}"
    explanation: |
      {{ "With " ~ gone|listing ~ " out of the running, the" if gone else "The" }} groups that rank {{ names[asked] }}
      highest have {{ backing[asked]|map("number")|listing }} {{ voters }}, so it receives
      {{ backing[asked]|join(" + ") }} = {{ answer }} votes.

defaults:
  ranges: {bloc: [5, 40]}

stories:
  - number: 1
    domain: entertainment
    role: festival director
    setup: >-
      A film festival gives one audience award. <Name> <has> surveyed the pass holders who saw every film in
      competition, and <wants> to forecast tonight's ballot.
    words:
      voters: pass holders
      kind: film
      kinds: films
      candidates: [Low Tide, Paper Moonlight, The Orchard, Night Ferry, Salt Road, Winter Guest]
      withdrawal: Just before the vote, the festival disqualifies {} for having been shown on television.

  - number: 2
    domain: entertainment
    setup: >-
      A community theater lets its subscribers pick the play that closes the season. A questionnaire has revealed how
      they rank the shortlist.
    words:
      voters: subscribers
      kind: play
      kinds: plays
      candidates: [The Lodger, Glass Harbor, Second Act, The Heir, Quiet Street, Late Supper]
      withdrawal: The theater then fails to secure the rights to {}.

  - number: 3
    domain: public_policy
    role: budget officer
    setup: >-
      A town has set aside money for one project, to be chosen by the residents who attend its budget assembly. <Name>
      <knows> their preferences from the registration forms.
    words:
      voters: residents
      kind: project
      kinds: projects
      candidates: [the skate park, the footbridge, the dog run, the bandstand, the bus shelter, the splash pad]
      withdrawal: New cost estimates force the town to drop {} before the vote.

  - number: 4
    domain: public_policy
    setup: >-
      A league of municipalities will lobby the state on a single issue this year. Each mayor has ranked the issues by
      their importance at home.
    ranges: {bloc: [3, 22]}
    words:
      voters: mayors
      kind: issue
      kinds: issues
      candidates: [broadband, flood control, road repair, school aid, policing, water quality]
      withdrawal: After the governor promises action, the league takes {} off its ballot.

  - number: 5
    domain: sports
    role: club secretary
    setup: >-
      A running club travels to one out-of-town race each fall. <Name> <is> organizing the vote on where to go, and
      <has> heard how every runner ranks the destinations.
    ranges: {bloc: [3, 22]}
    words:
      voters: runners
      kind: destination
      kinds: destinations
      candidates: [Bear Lake, Cedar Falls, Elk Ridge, Fox Hollow, Granite Bay, Heron Point]
      withdrawal: Because entries have closed early, the club takes {} off the ballot.

  - number: 6
    domain: sports
    setup: >-
      A minor-league baseball team is changing its mascot and has left the decision to its season-ticket holders. A
      fan site has published their rankings.
    ranges: {bloc: [20, 140]}
    words:
      voters: ticket holders
      kind: mascot
      kinds: mascots
      candidates: [the otter, the falcon, the bison, the hornet, the pelican, the badger]
      withdrawal: A trademark dispute removes {} from the ballot.

  - number: 7
    domain: food
    role: cafeteria manager
    setup: >-
      An office building has room for one more food counter. After a month of tastings, <name> <puts> the choice to
      the employees.
    words:
      voters: employees
      kind: counter
      kinds: counters
      candidates: [the taco bar, the noodle bar, the salad bar, the grill, the pizza oven, the curry stand]
      withdrawal: The fire inspector rules out {} on the eve of the vote.

  - number: 8
    domain: food
    setup: >-
      A grocery cooperative buys all its coffee from one roaster, and the contract is up for renewal. The members have
      ranked the bidders at a blind tasting and will vote at the annual meeting.
    words:
      voters: members
      kind: roaster
      kinds: roasters
      candidates: [Blue Kettle, Copper Drum, Early Bird, Highland, Ironwood, Juniper]
      withdrawal: Before the meeting, the cooperative drops {} for failing a supplier audit.

  - number: 9
    pool: example
    domain: education
    role: teacher
    setup: >-
      The graduating class will take one trip together. <Name> <has> collected the students' rankings and <is> about
      to call for a show of hands.
    ranges: {bloc: [3, 16]}
    words:
      voters: students
      kind: trip
      kinds: trips
      candidates: [the zoo, the aquarium, the planetarium, the water park, the canyon, the capitol]
      withdrawal: A shortage of buses then rules out {}.

  - number: 10
    pool: example
    domain: technology
    setup: >-
      The contributors to an open-source project are choosing a name for its next release. They have argued long
      enough for everyone's ranking to be known.
    words:
      voters: contributors
      kind: name
      kinds: names
      candidates: [Basalt, Comet, Drift, Ember, Fjord, Glacier]
      withdrawal: The project's lawyer strikes {} from the list.
