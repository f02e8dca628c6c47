# Each story states the rules in its own sentences. `names` are ten voters, `choices` are four candidates in
# alphabetical order, which breaks ties, and `columns` head the voters, their weights and their rankings. Where a lot
# decides who starts, `lot` says so and `lot_query` asks for the expectation.
macros:
  choice(candidate): "{{ choices[candidate] }}"
  slate: '{{ field|each(choice)|listing }}'
  voters: "{{ in_order|length|word }}"

fragments:
  roll: |
    | {{ columns|join(" | ") }} |
    | --- | --- | --- |
    {% for voter in in_order %}
    | {{ names[loop.index0] }} | {{ voter.weight }} | {{ voter.ranking|each(choice)|join(", ") }} |
    {% endfor %}
    {% if by_lot %}

    {{ lot }}
    {% endif %}

defaults:
  words:
    names: [Alder, Brandt, Castillo, Duval, Eriksen, Farouk, Gupta, Hale, Ito, Joshi]

types:
  default:
    question: "{{ lot_query if by_lot else query }}"
    option: "{{ option|places(3) if by_lot else option }}"
    explanation: |
      Work backward from the last voter. For each set of running tallies, find the result that each vote would lead to,
      given how the later voters respond. The voter takes the best of these results, by way of the highest-ranked vote
      that leads to it.
      {% if by_lot %}
      Each start is a game of its own:

      {% for winner, tally in endings %}
      - If {{ names[loop.index0] }} starts, {{ choice(winner) }} wins with {{ tally }}.
      {% endfor %}

      The mean of these tallies is {{ answer }}.
      {% else %}
      From the start, this gives these votes:

      {% for voter in in_order %}
      - {{ names[loop.index0] }}: {{ voter.weight }} for {{ choice(votes[loop.index0]) }}{% if votes[loop.index0] != voter.ranking[0] %}, since backing {{ choice(voter.ranking[0]) }} would end worse{% endif %}.
      {% endfor %}

      So {{ choice(finish[0]) }} wins with {{ answer }}, and {{ choice(finish[1]) }} is second with {{ tallies[finish[1]] }}.
      {% endif %}
      If every vote were sincere, the winning tally would be {{ sincere }}.

stories:
  - number: 1
    domain: politics
    setup: |
      A party convention is choosing its nominee for governor from {{ slate }}. The {{ voters }} county delegations are
      called in the order below, and each announces all of its votes for a single candidate.

      {% include "roll" %}

      Whoever has the most votes is nominated{% if second_counts %}, and whoever comes second runs for lieutenant
      governor, even with no votes{% endif %}. Of candidates who are level, the one whose name is earlier in the alphabet
      finishes ahead. A delegation wants the best nominee that it
      can get{% if second_counts %} and, only among outcomes with the same nominee, the best running mate, by the same
      ranking{% endif %}. When several announcements would lead to an equally good outcome, it makes the one for the
      candidate it ranks highest. All of this is common knowledge, and each delegation foresees how later ones will respond.
    words:
      columns: [Delegation, Votes, "Ranking, best first"]
      names: [Adams, Benton, Clay, Douglas, Essex, Fulton, Greene, Holt, Jasper, Knox]
      choices: [Keller, Moreno, Patel, Walsh]
      query: In the subgame-perfect equilibrium, how many votes does the nominee receive?
      lot: The chair first draws one county's name from a hat. The call begins there, and after the last row continues from the first.
      lot_query: Before the draw, how many votes does the nominee receive on average in subgame-perfect equilibrium? Give three decimal places.

  - number: 2
    domain: politics
    setup: |
      A new parliament elects its speaker by a single roll call, with {{ slate }} standing. Party discipline is strict, so
      each of the {{ voters }} parties puts every one of its seats behind one name, and none abstains. They declare
      publicly, working down this table{{ "" if by_lot else " from its first row" }}.

      {% include "roll" %}

      A plurality is enough{% if second_counts %}, and the runner-up becomes deputy speaker, even if no
      party declared for them{% endif %}. Any tie goes to the name that comes first alphabetically.
      {% if second_counts %}Parties judge a result by the speaker, and look to the deputy only when the
      speaker is the same. One order of preference serves for both posts.{% else %}Parties judge a result by who
      becomes speaker.{% endif %} Of the declarations that would bring about its best attainable result, a party picks the
      name that it likes most. The parties' preferences and habits are no secret, and all of them reason by backward induction.
    words:
      columns: [Party, Seats, "Candidates, most preferred first"]
      names: [Agrarian, Civic, Freedom, Green, Heritage, Labor, National, Reform, Unity, Workers]
      choices: [Berg, Costa, Novak, Sato]
      query: How many seats back the speaker who is elected?
      lot: To be fair, the party that declares first is picked by an even lottery, and those above it take their turns at the end, again from the top down.
      lot_query: To three decimal places, what is the expected number of seats backing the elected speaker, before that lottery?

  - number: 3
    domain: finance
    setup: |
      The {{ voters }} owners of a private company are meeting to appoint a chief executive from a shortlist of {{ slate }}.
      Each share carries one vote. Taking turns in the order of the table below, each owner must say aloud which one person
      gets all of their votes.

      {% include "roll" %}

      The job goes to the person with the largest total{% if second_counts %}, and the one with the next largest becomes chief
      operating officer, even if that total is zero{% endif %}.
      Equal totals are decided in favor of the name earlier in the alphabet.
      {% if second_counts %}An owner's ranking applies to both jobs, but no improvement in the second job makes up for a worse
      chief executive.{% else %}An owner's first concern is to see the job filled from as high in their ranking as
      possible.{% endif %} If two votes would end in the same {{ "appointments" if second_counts else "appointment" }}, the
      owner casts the one for the person higher in their ranking. The owners know all this about one another and think
      ahead perfectly, but cannot make binding deals.
    words:
      columns: [Owner, Shares, "Candidates, first choice to last"]
      choices: [Lund, Mensah, Rossi, Tran]
      query: How many shares will be voted for the new chief executive?
      lot: The owners cut cards to see who speaks first, so each is as likely to. Once the bottom row has spoken, the turn passes to the top row.
      lot_query: Taking the expectation over the cut, how many shares will be voted for the new chief executive? Round to three decimals.

  - number: 4
    domain: finance
    setup: |
      Rival offers for a bankrupt retailer have come from {{ slate }}. The court polls the {{ voters }} creditors one after
      another in open session, {{ "going down the table" if by_lot else "from the top of the table to the bottom" }}. Each has to endorse exactly one bidder, with all of
      the votes shown beside its name.

      {% include "roll" %}

      The most heavily endorsed bidder buys the business{% if second_counts %}, and the second is named backup
      buyer whether or not anyone endorsed it{% endif %},
      with ties going to the alphabetically earlier bidder. {% if second_counts %}Since a sale rarely falls
      through, creditors compare outcomes by the buyer first and use the backup, ranked the same way, just to separate
      those with one buyer.{% else %}Creditors care first about which bidder that is.{% endif %} A creditor left
      with several equally good endorsements gives the one for the bidder that it likes best. Every creditor
      reasons by backward induction, and these facts are commonly known.
    words:
      columns: [Creditor, Votes, "Bidders, favorite first"]
      names: [Anchor Bank, Bay Leasing, Crest Capital, Delta Freight, Elm Realty, First Mutual, Gale Textiles, Harbor Trust, Iris Media, Jade Foods]
      choices: [Kestrel, Meridian, Pinnacle, Vantage]
      query: How many votes does the successful bidder end up with?
      lot: The clerk selects the opening creditor uniformly at random, and returns to the head of the table for those that were skipped.
      lot_query: Averaged over the clerk's selection, how many votes does the successful bidder end up with, correct to three decimal places?

  - number: 5
    domain: agriculture
    setup: |
      A grain cooperative will build an elevator at one of these towns: {{ slate }}. Its {{ voters }} member farms hold
      the votes given in the table. At the annual meeting they stand up in turn, {{ "row by row" if by_lot else "first row first" }}, and each
      commits its whole holding to one town.

      {% include "roll" %}

      The elevator is built in the town that draws the most votes{% if second_counts %}, and a small fuel depot in the town
      that draws the second most{% endif %}. Where towns draw equally{% if second_counts %}, even if they draw
      nothing{% endif %}, the one nearer the start of the alphabet is preferred. Each farm wants the
      elevator as near as possible{% if second_counts %}, and subject to that, the depot as near as possible{% endif %}.
      Where its vote could go to more than one town without harming that aim, it names the nearest of those towns. As old
      neighbors, the farmers know that they all behave this way, and each anticipates the votes still to come.
    words:
      columns: [Farm, Votes, "Towns, shortest haul first"]
      choices: [Linden, Marlow, Preston, Selby]
      query: How many votes go to the town that gets the elevator?
      lot: The members sit around a circle in this order, and a fair spinner shows where the voting begins. It goes around once.
      lot_query: Ahead of the spin, how many votes can the winning town be expected to get? Answer with three decimals.

  - number: 6
    domain: agriculture
    setup: |
      An irrigation district can reline one canal this year, and the contenders are {{ slate }}. The secretary reads out
      the {{ voters }} landowners' names in the order of this table.
      On being called, a landowner must assign all of their water
      shares to one canal, in everyone's hearing.

      {% include "roll" %}

      The canal with more shares than any other is relined{% if second_counts %} now, and the one in second place some years
      later, though it may have received no shares{% endif %}. In a dead heat, the bylaws favor the canal that is
      alphabetically first. Landowners act to get the most useful canal
      relined{% if second_counts %} now and, second to that, to get the most useful one into second
      place{% endif %}. Among assignments that do this equally well, they give their shares to the canal that they rank higher.
      Assume common knowledge and subgame-perfect play.
    words:
      columns: [Landowner, Water shares, "Canals, most useful first"]
      choices: [Highline, Mesa, Orchard, Willow]
      query: How many water shares are assigned to the canal that comes out on top?
      lot: By custom the reading opens at a name chosen by lot, with equal chances, and wraps around from the foot of the list to its head.
      lot_query: What is the mean, over the possible openings, of the shares assigned to the winning canal? State it to the nearest thousandth.

  - number: 7
    domain: sports
    setup: |
      The cities bidding to stage a rowing championship are {{ slate }}. At the congress, {{ voters }} national federations
      vote once each, openly and in the listed order. A federation has a vote for each of its clubs, and may neither split
      nor withhold them.

      {% include "roll" %}

      First place in the count earns the championship{% if second_counts %} and second place the junior regatta, for
      which a count of zero can suffice{% endif %}; between cities on the same count, the earlier in alphabetical order
      prevails. {% if second_counts %}Federations rank hosts alike for the two
      events, and would never accept a worse championship host for a better junior one.{% else %}What matters most to a
      federation is where the championship is held.{% endif %} Whenever the hosting would turn out the same, a federation
      would sooner be seen supporting a city it ranks higher. Everyone understands everyone's motives and calculates the
      rest of the ballot before voting.
    words:
      columns: [Federation, Clubs, "Hosts, in descending preference"]
      names: [Austria, Belgium, Croatia, Denmark, Estonia, Finland, Greece, Hungary, Ireland, Latvia]
      choices: [Lucerne, Munich, Poznan, Seville]
      query: How many votes will the championship's host have when the count closes?
      lot: A public draw, equally likely to fall on any federation, fixes the first voter. The list is treated as a loop, with the top following the bottom.
      lot_query: Before this draw, what is the host's expected final count, rounded to three decimal places?

  - number: 8
    domain: sports
    setup: |
      A youth soccer association is selecting a uniform supplier, and has samples from {{ slate }}. Each of its {{ voters }}
      leagues carries one vote per team. They reply to a shared email thread one at a time, 
      {{ "in the order of the rows" if by_lot else "from the top row to the bottom" }}, and every reply must back a single supplier.

      {% include "roll" %}

      The best-backed supplier gets the uniform contract{% if second_counts %}, while the next gets a minor order for
      balls, even if nobody backed it{% endif %}. Should backing be equal, the supplier that comes sooner in the alphabet
      is placed higher. A league's overriding goal is a uniform
      supplier that it rates highly{% if second_counts %}, and its next goal is a highly rated ball supplier{% endif %}. Its
      last consideration, used only to break ties, is to back a supplier that it rates as highly as possible. The ratings
      and goals are known to all, and each league predicts later replies correctly for anything that it might write.
    words:
      columns: [League, Teams, "Suppliers, highest rated first"]
      names: [Bayside, Central, Eastern, Foothill, Lakeland, Metro, Northern, Riverside, Valley, Western]
      choices: [Apex, Kinetic, Stride, Victor]
      query: In equilibrium, how many teams' votes go to the supplier that wins the uniform contract?
      lot: The organizer rolls a fair die with a face for each league to name the first to reply. Leagues above that one then reply last, in their listed order.
      lot_query: In equilibrium, how many teams' votes does the winning supplier get in expectation? Keep three digits after the point.

  - number: 9
    pool: example
    domain: housing
    setup: |
      A housing cooperative of {{ voters }} buildings is hiring a management firm, having interviewed {{ slate }}. Each
      building's representative controls a vote for every apartment. They speak in succession, down the rows of the table,
      and each is
      obliged to give the building's entire vote to one firm.

      {% include "roll" %}

      The firm with the highest score is hired{% if second_counts %}, and the one just behind it is kept on call for
      emergencies, even on a score of zero{% endif %}. Among tied firms, the alphabetically earliest comes out
      ahead. Representatives seek the manager they trust
      most{% if second_counts %} and then, holding the manager fixed, the most trusted firm on call{% endif %}. Given a choice
      of ways to achieve that, they vote for the more trusted firm. Their views and methods are common knowledge, and they
      look ahead to the end of the meeting.
    words:
      columns: [Building, Apartments, "Firms, most trusted first"]
      names: [Aspen, Birch, Cedar, Dogwood, Elm, Fir, Hawthorn, Juniper, Laurel, Maple]
      choices: [Keystone, Northgate, Sterling, Tower]
      query: What score does the hired firm finish with?
      lot: Straws are drawn to settle which building opens. The others follow cyclically, the first row coming after the last.
      lot_query: What score does the hired firm finish with on average over the drawing of straws, to three decimals?

  - number: 10
    pool: example
    domain: labor
    setup: |
      A union's {{ voters }} locals are electing a president, and {{ slate }} are running. Under the block-vote system, a
      local's delegates all go to one contender. Locals take the microphone in the order of the rows below, and none
      may pass.

      {% include "roll" %}

      The front-runner after the last local has spoken is president{% if second_counts %}, with the second-placed contender
      as vice president, with or without any votes{% endif %}. A draw favors the surname that is first in alphabetical
      order. Every local maneuvers for its most
      acceptable president{% if second_counts %} and, as a strictly secondary matter, its most acceptable vice
      president{% endif %}. If different votes serve it just as well, it goes with the most acceptable contender among them.
      Each local knows how the others think, and works out their reactions in full.
    words:
      columns: [Local, Delegates, "Contenders, most acceptable first"]
      names: [Akron, Buffalo, Dayton, Erie, Flint, Gary, Lansing, Peoria, Toledo, Warren]
      choices: [Jansen, Ortiz, Quinn, Vogel]
      query: How many delegates' votes does the incoming president collect?
      lot: The starting local is raffled, one ticket each, and from the final row the microphone goes back to the first until all have spoken.
      lot_query: Prior to the raffle, find the incoming president's expected vote to three decimal places.
