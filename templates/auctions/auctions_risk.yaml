include: [_prices.yaml]

defaults:
  words:
    seller: the seller
    rules: # an auction is described, and never named
      first_price: bids are sealed, and the highest bidder wins and pays its own bid
      dutch: the price falls continuously until a bidder claims the item and pays that price
      second_price: bids are sealed, and the highest bidder wins and pays the second-highest bid
      english: >-
        the price rises continuously, bidders drop out publicly and for good, and the last one left pays the price at
        which its last rival dropped out

fragments:
  model: |
    {{ turnout.format(bidders|word)|cap }} Each knows only its own value for {{ item }}, and the values are independent and
    uniformly distributed between {{ low|money }} and {{ high|money }}. All buyers in this market have the same attitude to
    risk, and each maximizes expected utility. Losing gives a utility of 0, and paying more than one's value gives less. Winning
    with a surplus (value minus price) of x dollars gives a utility of
    {% if inferred %}
    x^r.

    The bidders know r, and it can be inferred from an earlier sale in the same market. That sale had
    {{ attitude.bidders|word }} bidders, whose private values were independent and uniform between zero and a known
    maximum. Bids were sealed, there was no reserve price, and the highest bidder won and paid its own bid. In
    equilibrium, each bid was {{ attitude.share|fraction }} of the bidder's value.
    {% else %}
    {{ "x" if attitude == 1 else "x^" ~ attitude if attitude.denominator == 1 else "x^(" ~ attitude|fraction ~ ")" }}.
    {% endif %}

    {{ "In the present sale, the" if inferred else "The" }} bidders know all this and play the symmetric equilibrium, and there is no reserve price.
  shading: |
    When the winner pays its own bid, each of n bidders with utility x^r bids (n - 1)/(n - 1 + r) of its value
    {{- ", both measured from the lowest possible value" if low else "" }}.
    {% if inferred %}
    The earlier auction gives {{ attitude.bidders - 1 }}/({{ attitude.bidders - 1 }} + r) = {{ attitude.share|fraction }}, so
    {% else %}
    Here
    {% endif %}
    r = {{ problem.exponent|fraction }}: the bidders are risk
    {{ "averse" if problem.exponent < 1 else "neutral" if problem.exponent == 1 else "seeking" }}. With n = {{ bidders }},
    the share is {{ share|fraction }}.
  revenues: |
    {% for gross in problem.revenues() %}
    {% if own_bid[loop.index0] %}
    When the winner's own bid sets the price, expected revenue is the bid at the expected highest value:
    {{ low|money ~ " +" if low else "" }} {{ share|fraction }} × {{ bidders }}/{{ bidders + 1 }}
    {% else %}
    When the runner-up sets the price, bidding up to one's value is dominant whatever the attitude to risk, so expected
    revenue is the expected second-highest value:
    {{ low|money ~ " +" if low else "" }} {{ bidders - 1 }}/{{ bidders + 1 }}
    {% endif %}
    × {{ (high - low)|money }} {{ "=" if (100 * gross).denominator == 1 else "≈" }} {{ gross|places(2)|money }}.
    {% endfor %}

types:
  format: &format
    question: |
      {% include "model" %}
      The same bidders would take part at either of two venues:

      {% for kind in formats %}
      - At {{ venues[loop.index0] }}, {{ rules[kind] }}. {{ "This venue charges " ~ seller ~ " a fee of " ~ fees[loop.index0]|money ~ "." if fees else "" }}
      {% endfor %}

      {% if fees %}
      Which venue gives {{ seller }} the higher expected revenue net of the fee?
      {% else %}
      Which venue, if either, gives {{ seller }} the higher expected revenue?
      {% endif %}
    option:
      first: "{{ venues[0]|cap }} gives strictly more"
      second: "{{ venues[1]|cap }} gives strictly more"
      same: The two venues give exactly the same
    explanation: |
      {% include "shading" %}

      {% include "revenues" %}

      {% if fees %}
      Net of fees, that leaves {{ (problem.revenues()[0] - fees[0])|places(2)|money }} at {{ venues[0] }} and
      {{ (problem.revenues()[1] - fees[1])|places(2)|money }} at {{ venues[1] }}.
      {% endif %}
      {{ answer }}.
    free:
      shape: the name of the venue{% if not fees %}, or "neither"{% endif %}
      answers:
        - {first: "{{ venues[0]|cap }}", second: "{{ venues[1]|cap }}", same: Neither}
        - {first: "At {{ venues[0] }}", second: "At {{ venues[1] }}", same: Neither venue}
        - {first: The first venue, second: The second venue, same: The same}
        - {first: The first, second: The second, same: Equal}
        - '{{ "None" if option == "same" else "" }}'
  bid: &bid
    question: |
      {% include "model" %}
      The sale takes place at {{ venues[0] }}, where {{ rules[formats[0]] }}.

      One bidder's value is {{ value|money }}.
      {{ "At what price does it plan to claim the item" if formats[0] == "dutch" else "What does it bid" }}, to the
      nearest dollar?
    option: "{{ nearest_dollar(option) }}"
    explanation: |
      {% if formats[0] == "dutch" %}Choosing a price at which to claim the item is the same as making a sealed bid.{% endif %}

      {% include "shading" %}
      To the nearest dollar, the bid is {{ low|money ~ " +" if low else "" }} {{ share|fraction }} ×
      {{ (value - low)|money }}, or {{ answer }}.
  revenue: &revenue
    question: |
      {% include "model" %}
      The sale takes place at {{ venues[1] }}, where {{ rules[formats[0]] }}.

      What is {{ seller }}'s expected revenue, to the nearest dollar?
    option: "{{ nearest_dollar(option) }}"
    explanation: |
      {% if own_bid[0] %}
      {% include "shading" %}

      {% endif %}
      {% include "revenues" %}
  close_bid: *bid
  close_revenue: *revenue
  close_format: *format

added_stories: {types: [format, bid, revenue], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: agriculture
    role: broker
    setup: >-
      A retiring farmer is selling a tractor at auction, and has asked <name_obj> what to expect.
    ranges: {top_value: [18000, 60000, 100]}
    words: {seller: the farmer, item: the tractor, turnout: "{} farming companies have registered to bid.", venues: [the county fair, the machinery yard]}
  - number: 2
    domain: agriculture
    setup: A growers' cooperative sells its best lot of coffee by auction each year. The proceeds are shared among its members.
    ranges: {top_value: [4000, 16000, 20]}
    words: {seller: the cooperative, item: the lot, turnout: "This year, {} roasters have registered.", venues: [the harvest festival, the export exchange]}
  - number: 3
    domain: law
    role: bankruptcy trustee
    setup: >-
      An insolvent print shop must auction its one valuable asset, an offset press. The shop's creditors have asked
      <name_obj> for a forecast of how the sale will go.
    ranges: {top_value: [20000, 90000, 200]}
    words: {seller: the shop, item: the press, turnout: "The notice of sale has drawn {} printing firms.", venues: [the auction house, the liquidator's warehouse]}
  - number: 4
    domain: law
    setup: A will directs that a concert piano be auctioned for the benefit of the heirs. None of the interested buyers plans to resell it.
    ranges: {top_value: [15000, 50000, 100]}
    words: {seller: the estate, item: the piano, turnout: "The executor has heard from {} music schools.", venues: [the estate gallery, the instrument fair]}
  - number: 5
    domain: public_policy
    role: parks official
    setup: >-
      The city is auctioning the summer lease on a kiosk in its main park. <Name> <has> to brief the council on how the
      sale is likely to go.
    ranges: {top_value: [6000, 24000, 50]}
    words: {seller: the city, item: the lease, turnout: "{} catering businesses have qualified.", venues: [the civic auction hall, the property exchange]}
  - number: 6
    domain: public_policy
    setup: A transit authority has retired a minibus. By statute, surplus property must go to auction.
    ranges: {top_value: [7000, 22000, 50]}
    words: {seller: the authority, item: the minibus, turnout: "After the viewing day, {} tour companies remain interested.", venues: [the state depot, the vehicle mart]}
  - number: 7
    domain: technology
    role: broker
    setup: >-
      <Name> <is> advising a client who no longer needs a short web address. The address will be auctioned among the
      companies whose brand names happen to match it.
    ranges: {top_value: [3000, 15000, 20]}
    words: {seller: the client, item: the address, turnout: "There are {} such companies.", venues: [the registrar's marketplace, the brokers' exchange]}
  - number: 8
    domain: technology
    setup: A research institute is replacing an electron microscope. It will auction the old one to help pay for the new.
    ranges: {top_value: [30000, 95000, 250]}
    words: {seller: the institute, item: the microscope, turnout: "{} testing laboratories want the old microscope for their own work.", venues: [the equipment exchange, the trade show]}
  - number: 9
    pool: example
    domain: sports
    role: volunteer
    setup: >-
      A soccer club is auctioning the right to advertise on next season's shirts. <Name> <keeps> the club's books and
      <wants> to know what to expect.
    ranges: {top_value: [3000, 12000, 20]}
    words: {seller: the club, item: the sponsorship, turnout: "{} local businesses are in the running.", venues: [the supporters' dinner, the chamber of commerce]}
  - number: 10
    pool: example
    domain: food
    setup: A fishing crew has landed a large tuna. The fish has to be auctioned this morning, while it is fresh.
    ranges: {top_value: [2500, 9000, 10]}
    words: {seller: the crew, item: the fish, turnout: "{} restaurants have sent buyers.", venues: [the harbor market, the wholesale hall]}
