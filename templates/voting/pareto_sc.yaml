include: [../_names.yaml]

macros:
  ballot_table(heading, members): "{{ ranking_table(names, heading, zip(members, rankings)) }}"
fragments:
  members: |
    The {{ names|length|word }} {{ kinds }} are {{ names|listing }}. The table gives the rankings of all
    {{ rankings|length|word }} {{ voters }}.
    {{ ballot_table("name", people.first(rankings|length)) }}
    The Pareto principle says that whenever all the {{ voters }} prefer one {{ kind }} to another, the group's ranking
    must put the first above the second.
types:
  pair: &pair
    question: |
      {% include "members" %}
      A draft of the group's ranking was drawn up before the {{ voters }} gave their views. From best to worst, it is:

      {{ order(proposals[0]) }}

      Consider only these three pairs:

      {% for one, other in challenged %}
      - {{ names[one]|cap }} and {{ names[other] }}
      {% endfor %}

      On which of these pairs, if any, does the draft violate the Pareto principle?
    option: '{{ "None of the three pairs" if option == "none" else names[option[0]]|cap ~ " and " ~ names[option[1]] }}'
    free:
      shape: the names of the two {{ kinds }} in one of those pairs, or "none"
      any_order: true
      answers:
        - '{{ "None" if option == "none" else names[option[0]]|cap ~ " and " ~ names[option[1]] }}'
        - '{{ "No pair" if option == "none" else short_names(option, names) }}'
        - '{{ "None of them" if option == "none" else short_names(option, names) ~ " " ~ kinds }}'
        - '{{ "None of these pairs" if option == "none" else names[option[0]] ~ " vs " ~ names[option[1]] }}'
        - '{{ "None of the pairs" if option == "none" else "" }}'
        - '{{ "No violation" if option == "none" else "" }}'
    explanation: |
      The principle is violated only where the draft goes against every one of the {{ voters }}.

      {% for higher, lower, agreeing in backers %}
      - It puts {{ names[higher] }} above {{ names[lower] }}.
        {% if agreeing %}
        So does {{ people[agreeing[0]] }}, so this is no violation.
        {% else %}
        Everyone prefers {{ names[lower] }}, so this is a violation.
        {% endif %}
      {% endfor %}
  ranking:
    question: |
      {% include "members" %}
      Four rankings have been proposed for the group, each from best to worst:

      {% for proposal in proposals %}
      - {{ order(proposal) }}
      {% endfor %}

      Which of them satisfies the Pareto principle?
    option: "{{ order(option) }}"
    free:
      shape: that ranking, written out on one line from best to worst
      answers:
        - "{{ order(option) }}"
        - "{{ short_names(option, names) }}"
    explanation: |
      A ranking fails if it reverses a pair on which everyone agrees.

      {% for proposal, broken in zip(proposals, violations) %}
      {% if broken %}
      - {{ order(proposal) }} fails, as everyone prefers {{ names[broken[0][0]] }} to {{ names[broken[0][1]] }}.
      {% else %}
      - {{ order(proposal) }} reverses no such pair. Wherever it overrules a majority, someone agrees with it.
      {% endif %}
      {% endfor %}
  close_pair: *pair

added_stories: {types: [pair, ranking], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: public_policy
    role: clerk
    setup: >-
      <Name> <works> for a city council, which must send the state a single ranked list of its requests for capital
      funding. <Name> <has> asked the councilors for their own priorities, against which any draft will be checked.
    words:
      voters: councilors
      kind: request
      kinds: requests
      candidates: [the library, the firehouse, the seawall, the pool, the bypass, the clinic]

  - number: 2
    domain: public_policy
    setup: >-
      A parks commission publishes the order in which it will renovate its parks. Critics say that in past years the
      order has ignored the commissioners' own views.
    words:
      voters: commissioners
      kind: park
      kinds: parks
      candidates: [Adams Park, Birch Green, Canal Park, Dover Field, Elm Common, Ferry Park]

  - number: 3
    domain: finance
    role: analyst
    setup: >-
      <Name> <works> for a venture fund, whose partners must agree on a joint ranking of the start-ups that they might
      back. Ahead of their investment meeting, <name> <has> collected each partner's own ranking.
    words:
      voters: partners
      kind: start-up
      kinds: start-ups
      candidates: [Brightloop, Cartwheel, Dovetail, Fernly, Gridlark, Hatchway]

  - number: 4
    domain: finance
    setup: >-
      Several heirs own an estate jointly and must tell the executor which assets they would most like to keep. A
      mediator is helping them to turn their separate wishes into one ranking.
    words:
      voters: heirs
      kind: asset
      kinds: assets
      candidates: [the cabin, the orchard, the sailboat, the townhouse, the art collection, the bookshop]

  - number: 5
    domain: education
    role: professor
    setup: >-
      <Name> <chairs> an economics department and must send the dean a ranking of the subfields in which to hire.
      The ranking must never go against the unanimous opinion of the department's planning committee.
    words:
      voters: committee members
      kind: subfield
      kinds: subfields
      candidates: [trade, labor, finance, econometrics, development, history]

  - number: 6
    domain: education
    setup: >-
      The trustees of a school have each read the bids to run its after-school program. Their joint ranking will
      decide the order in which the bidders are interviewed.
    words:
      voters: trustees
      kind: bidder
      kinds: bidders
      candidates: [Bright Hours, Camp Acorn, Discovery Den, Kidworks, Little Scholars, Playfield]

  - number: 7
    domain: travel
    role: travel agent
    setup: >-
      <Name> <is> arranging a vacation for a group of friends. To book the best island that still has rooms, <name>
      <needs> one ranking for the whole group.
    words:
      voters: friends
      kind: island
      kinds: islands
      candidates: [Crete, Madeira, Malta, Sardinia, Corsica, Mallorca]

  - number: 8
    domain: travel
    setup: >-
      The directors of a small airline are setting priorities for new routes. Aircraft will be assigned down the
      board's ranking as they are delivered.
    words:
      voters: directors
      kind: destination
      kinds: destinations
      candidates: [Boise, Fresno, Omaha, Spokane, Tucson, Tulsa]

  - number: 9
    pool: example
    domain: housing
    role: rental agent
    setup: >-
      <Name> <is> helping some students to find a house to share, and <needs> a single ranking from them before filing
      applications.
    words:
      voters: students
      kind: house
      kinds: houses
      candidates: [Maple Lodge, Rose Cottage, Hill House, The Gables, Ivy Court, Mill End]

  - number: 10
    pool: example
    domain: entertainment
    setup: >-
      The musicians in a band are ranking their new songs, to tell their label which to release first. Each has
      written down a personal order.
    words:
      voters: musicians
      kind: song
      kinds: songs
      candidates: [Afterglow, Bad Penny, Coastline, Daybreak, Echo Park, Freefall]
