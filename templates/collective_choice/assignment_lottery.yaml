# Each story states the rule in its own sentences. `names` are 13 things to assign, and `named` puts one in a
# sentence. `query` has slots for the person and the thing.
macros:
  who: "{{ people[person] }}"
  name(thing): "{{ names[thing] }}"

fragments:
  lists: |
    | {{ columns|join(" | ") }} |
    | --- | --- |
    {% for ranking in rankings %}
    | {{ people[loop.index0] }} | {{ ranking|each(name)|join(", ") }} |
    {% endfor %}

defaults:
  words: {named: "{}"}

types:
  default:
    question: "{{ query.format(who, named.format(names[room])) }}"
    option: "{{ option|places(4)|percent }}"
    explanation: |
      All {{ all_orders }} orders are equally likely. Go through the turns, keeping count of the ways to reach each
      position, where a position is who is still waiting and what is still free. Whenever {{ who }} could choose next,
      credit that choice with the ways to get there times the orders of those left. Going down {{ who }}'s list:

      {% for thing, count in orders %}
      - {{ named.format(names[thing])|cap }}: {{ count|count("order") }}
      {% endfor %}

      The chance of {{ named.format(names[room]) }} is {{ orders[-1][1] }} out of {{ all_orders }}, or {{ answer }}.

stories:
  - number: 1
    domain: housing
    setup: |
      A student house has {{ size|word }} single rooms, known by their colors, for its {{ size|word }} residents.

      {% include "lists" %}

      Names are drawn from a hat, so that every order is equally likely. When a resident's name comes out, that resident
      takes the best room on their list that is still empty.
    words:
      columns: [Resident, Rooms from best to worst]
      names: [blue, green, red, gold, gray, white, pink, teal, brown, cream, plum, olive, amber]
      named: the {} room
      query: What is the probability that {} gets {}, as a percentage to two decimal places?

  - number: 2
    domain: housing
    setup: |
      A housing authority has finished {{ size|word }} cottages, each on a different street, and has approved the same number of
      applicants. It holds these preference forms:

      {% include "lists" %}

      A computer shuffles the applicants uniformly at random and works down the resulting queue, giving each the
      highest-ranked cottage that has not yet been given out.
    words:
      columns: [Applicant, "Streets, first choice first"]
      names: [Ash, Birch, Cedar, Elm, Fir, Holly, Larch, Maple, Oak, Pine, Spruce, Willow, Poplar]
      named: "{} Street"
      query: How likely is {} to be housed on {}? Give a percentage with two decimal places.

  - number: 3
    domain: education
    setup: |
      A university can send one exchange student to each of {{ size|word }} partner cities. The {{ size|word }} students
      who qualified have ranked them.

      {% include "lists" %}

      To be fair, the office assigns priority numbers by lot, with no ties and no ordering favored over another. The
      student with top priority is sent to their favorite city, the next to their favorite of the remaining cities, and so forth.
    words:
      columns: [Student, Cities in order of preference]
      names: [Lima, Oslo, Rome, Seoul, Cairo, Paris, Tokyo, Accra, Delhi, Quito, Prague, Sydney, Madrid]
      query: Before the numbers are assigned, what is the percentage chance, to two decimal places, that {} will go to {}?

  - number: 4
    domain: education
    setup: |
      In an economics seminar, {{ size|word }} participants must each present a different topic, and there are just
      enough topics to go around.

      {% include "lists" %}

      The instructor shuffles a deck with one card per participant, thoroughly, and turns the cards over one by one.
      Whoever is named claims their most preferred unclaimed topic. No swapping follows.
    words:
      columns: [Participant, "Topics, most preferred first"]
      names: [trade, taxes, growth, banking, wages, housing, energy, health, pensions, auctions, migration, inflation, poverty]
      query: In what percentage of all shuffles does {} end up presenting {}? Round to two decimal places.

  - number: 5
    domain: labor
    setup: |
      A hospital has {{ size|word }} newly qualified nurses and one vacancy in each of {{ size|word }} departments.

      {% include "lists" %}

      Since none has seniority, the union contract calls for random serial dictatorship: an order of the nurses is picked
      with equal probability from all possible orders, and each in turn fills the open vacancy that they like most.
    words:
      columns: [Nurse, Departments from most to least liked]
      names: [surgery, oncology, maternity, cardiology, pediatrics, emergency, neurology, dialysis, geriatrics, radiology,
        psychiatry, orthopedics, urology]
      query: Find the probability that {} is posted to {}, in percent and correct to two decimal places.

  - number: 6
    domain: labor
    setup: |
      A bus depot is reassigning its {{ size|word }} routes, one to a driver. The drivers' wishes are on file:

      {% include "lists" %}

      Each driver pulls a numbered token blindly from a bag. In the order of their numbers, they walk up to the board and
      sign for the route they want most among those that nobody has signed for.
    words:
      columns: [Driver, "Routes, most wanted first"]
      names: [airport, harbor, campus, market, stadium, hospital, beach, zoo, mall, station, hill, river, museum]
      named: the {} route
      query: With what probability will {} be driving {}? State it as a percentage rounded to two decimal places.

  - number: 7
    domain: community
    setup: |
      In a community garden {{ size|word }} plots have come free, and the {{ size|word }} people at the head of the
      waiting list will get one apiece. They differ about sun, soil and slope.

      {% include "lists" %}

      At the spring meeting a raffle puts them in a purely random sequence, in which they stake out their top choice of
      whatever remains.
    words:
      columns: [Gardener, Plots from top choice down]
      names: [gate, pond, shed, fence, hedge, well, corner, orchard, bench, path, wall, terrace, compost]
      named: the {} plot
      query: What are the chances, expressed in percent to two decimal places, of {} staking out {}?

  - number: 8
    domain: community
    setup: |
      A club owns a lakeside cabin and lends it out a week at a time. This summer {{ size|word }} weeks are on offer, and
      the same number of members have asked for one.

      {% include "lists" %}

      The secretary repeatedly selects one of the members not yet served, each with the same chance, and books that member
      into the first entry on their list that is still vacant.
    words:
      columns: [Member, List of weeks by starting date]
      names: [June 6, June 13, June 20, June 27, July 4, July 11, July 18, July 25, August 1, August 8, August 15, August 22,
        August 29]
      named: the week of {}
      query: Calculate the chance that {} is booked for {}, to two decimal places of a percent.

  - number: 9
    pool: example
    domain: sports
    setup: |
      At a riding competition, the {{ size|word }} finalists compete on borrowed horses, which they have watched warm up.

      {% include "lists" %}

      A fair draw settles who selects first, who second, and so on to the last. Naturally, each rider selects the horse
      they rate highest of those still in the stable.
    words:
      columns: [Rider, "Horses, highest rated first"]
      names: [Blaze, Comet, Dancer, Echo, Flint, Gypsum, Hazel, Indigo, Jet, Kestrel, Lark, Mistral, Nimbus]
      query: What percentage of draws would put {} on {}? Answer to two decimal places.

  - number: 10
    pool: example
    domain: retail
    setup: |
      A craft market marks its {{ size|word }} stalls by nearby landmarks, and has a trader for every stall.

      {% include "lists" %}

      Rather than reward early arrival, the manager lines the traders up at random, any lineup being as probable as any
      other. From the front of the line to the back, they set up at their preferred stall among the unoccupied ones.
    words:
      columns: [Trader, Stalls in descending preference]
      names: [fountain, clock, arch, steps, statue, cafe, bank, chapel, bridge, library, tower, gate, mill]
      named: the {} stall
      query: Work out how probable it is that {} sets up at {}. Use a percentage with two decimal places.
