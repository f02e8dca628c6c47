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
  tally: &tally
    question: '{% include "poll" %} How many votes does {{ names[asked] }} receive?'
    option: "{{ option }}"
    explanation: |
      {{ "With " ~ gone|listing ~ " out of the running, the" if gone else "The" }} groups that rank {{ names[asked] }}
      highest have {{ backing[asked]|map("number")|listing }} {{ voters }}, so it receives
      {{ backing[asked]|join(" + ") }} = {{ answer }} votes.
  close_tally: *tally

added_stories: {types: [winner, tally], levels: [1, 2, 3]}

defaults:
  ranges: {bloc: [5, 40]}

stories:
  - number: 1
    domain: entertainment
    role: publicist
    setup: >-
      <Name> <handles> the press for a film festival and <wants> to forecast tonight's vote for the audience award. Only
      pass holders who saw every film in competition may vote, and a survey has shown how they rank the films.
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
      withdrawal: Unable to secure the rights, the theater takes {} off the ballot.

  - number: 3
    domain: public_policy
    role: town clerk
    setup: >-
      <Name> <is> preparing for a budget assembly, at which the residents who attend will choose one project to fund.
      Every resident ranked the projects when registering, so <name> can work out the result in advance.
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
      local importance.
    ranges: {bloc: [3, 22]}
    words:
      voters: mayors
      kind: issue
      kinds: issues
      candidates: [broadband, flood control, road repair, school aid, policing, water quality]
      withdrawal: The governor has just agreed to fund {}, which the league therefore takes off its ballot.

  - number: 5
    domain: sports
    role: coach
    setup: >-
      <Name> <takes> a running club to one out-of-town race each fall, and <lets> the runners vote on where to go. Every
      runner has given <name_obj> a ranking of the destinations.
    ranges: {bloc: [3, 22]}
    words:
      voters: runners
      kind: destination
      kinds: destinations
      candidates: [Bear Lake, Cedar Falls, Elk Ridge, Fox Hollow, Granite Bay, Heron Point]
      withdrawal: The club takes {} off the ballot, because registration there has already closed.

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
    role: facilities manager
    setup: >-
      <Name> <has> room for one more food counter in an office cafeteria, and will put the choice to a vote of the
      employees. After a month of tastings, every employee has ranked the counters.
    words:
      voters: employees
      kind: counter
      kinds: counters
      candidates: [the taco bar, the noodle bar, the salad bar, the grill, the pizza oven, the curry stand]
      withdrawal: On the eve of the vote, the caterer withdraws {}.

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
      <Name> <is> organizing a trip for the graduating class. The students have ranked the places that they could visit,
      and <name> <is> about to call for a show of hands.
    ranges: {bloc: [3, 16]}
    words:
      voters: students
      kind: destination
      kinds: destinations
      candidates: [the zoo, the aquarium, the planetarium, the water park, the canyon, the capitol]
      withdrawal: Before the vote, the principal rules out {} as too costly.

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
      withdrawal: The project's lawyer strikes {} from the list for fear of a trademark dispute.
