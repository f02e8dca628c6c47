# `states` are the weak state and the strong one. A setup speaks of doubt about the item only if values are interdependent.
include: [_prices.yaml]

defaults:
  words:
    rules: # an auction is described, and never named
      first_price: bids are sealed, and the highest bidder wins and pays its own bid
      dutch: the price falls continuously until a bidder claims the item and pays that price
      second_price: bids are sealed, and the highest bidder wins and pays the second-highest bid
      english: >-
        the price rises continuously, bidders drop out publicly and for good, and the last one left pays the price at
        which its last rival dropped out

fragments:
  model: |
    {{ turnout.format(bidders|word)|cap }}
    {% if own_weight == 100 %}
    Each has made a private estimate of what {{ item }} is worth in its own business. A bidder's value is exactly its own
    estimate, whatever else it might learn.
    {% else %}
    {{ signals }} No bidder sees another's estimate.
    The true value of {{ item }} to a bidder is {{ own_weight }}% of its own estimate plus {{ 100 - own_weight }}% of
    {{ "its rival's estimate" if bidders == 2 else "the average of its rivals' estimates" }}.
    {% endif %}


    {% if not strong_chance %}
    The estimates are independent and uniformly distributed between {{ low|money }} and {{ high|money }}.
    {% else %}
    {% if shared %}
    The estimates all depend on one condition that the bidders cannot observe for themselves: {{ subject }} is {{ states[1] }} with probability
    {{ strong_chance }}% and {{ states[0] }} otherwise. Given that condition, the estimates are independent. If
    {{ subject }} is {{ states[0] }}, each estimate is
    {% else %}
    Each bidder's estimate comes from its own appraiser, who is optimistic with probability {{ strong_chance }}% and
    cautious otherwise. Nobody observes which, and both the appraisers' outlooks and their draws are independent across
    bidders. A cautious estimate is
    {% endif %}
    a uniform draw between {{ low|money }} and {{ high|money }}.
    {{ "If " ~ subject ~ " is " ~ states[1] ~ ", each" if shared else "An optimistic one" }} is the
    {{ "higher" if draws == 2 else "highest" }} of {{ draws|word }} independent draws from that same distribution.
    {% endif %}
    The bidders are risk neutral and know all this.
  equilibrium: There is no reserve price, and the bidders play the symmetric equilibrium.
  weighing: |
    The rivals' estimates then average {{ problem.rivals_mean()|places(2)|money }}, and {{ own_weight }}% ×
    {{ signal|money }} + {{ 100 - own_weight }}% × {{ problem.rivals_mean()|places(2)|money }} is {{ answer }} to the nearest
    dollar.
  ranked: |
    {% set tied, above = problem.ranking %}
    {% set below = bidders - 1 - tied - above %}
    {% set strong = market.strong_posterior(signal, below, tied, above) %}
    {% if strong_chance %}
    Let u {{ Fraction(signal - low, high - low)|equals }} {{ Fraction(signal - low, high - low)|about }} be the
    estimate's position in the range. If {{ subject }} is {{ states[1] }}, the distribution function is u^{{ draws }}
    rather than u. By Bayes' rule, the bidder's estimate and this ranking give that condition a probability of about
    {{ strong|sig(4)|percent }}.
    {% endif %}
    {% if below %}
    An estimate below {{ signal|money }} has a mean of {{ market.mean_between(low, signal, strong)|places(2)|money }}.
    {% endif %}
    {% if above %}
    An estimate above {{ signal|money }} has a mean of {{ market.mean_between(signal, high, strong)|places(2)|money }}.
    {% endif %}
    {% include "weighing" %}

types:
  ranking:
    question: |
      {% include "model" %}
      The same bidders would take part at either of two venues:

      {% for kind in formats %}
      - At {{ venues[loop.index0] }}, {{ rules[kind] }}.{% if announced[loop.index0] %} This venue is committed to finding out whether {{ subject }} is {{ states[1] }} and announcing it truthfully before the bidding, at no cost.{% elif true in announced %} This venue announces nothing beforehand.{% endif %}
      {% endfor %}

      {% include "equilibrium" %}
      Which venue, if either, gives the seller the higher expected revenue?
    option:
      first: "{{ venues[0]|cap }} gives strictly more"
      second: "{{ venues[1]|cap }} gives strictly more"
      same: The two venues give exactly the same
    explanation: |
      {% if not shared %}
      The estimates are independent and the bidders are symmetric and risk neutral, so revenue equivalence holds.
      {% else %}
      The shared condition makes the estimates affiliated, so revenue rises with how closely the price is linked to the
      other bidders' information.
      {% for kind in formats %}
      At {{ venues[loop.index0] }},
      {% if announced[loop.index0] %}
      the announcement leaves the estimates independent, so any format earns as much as an ascending auction, whose price
      the announcement would not change.
      {% elif kind == "english" %}
      the ascending price reflects every loser's estimate, which is the closest link of any format.
      {% elif kind != "second_price" %}
      the winner pays a price that depends on its own estimate alone, which earns the least of any format.
      {% elif market.linkage(kind, false) == 2 %}
      the runner-up sets the price, just as in an ascending auction, since
      {{ "there are no earlier exits to learn from" if bidders == 2 else "rivals' estimates do not affect a bidder's value" }}.
      {% else %}
      the price reflects the runner-up's estimate but not the other losers', which earns more than paying one's own bid
      and less than an ascending auction.
      {% endif %}
      {% endfor %}
      {% endif %}
      {{ answer }}.
    free:
      shape: the name of the venue, or "neither"
      answers:
        - {first: "{{ venues[0]|cap }}", second: "{{ venues[1]|cap }}", same: Neither}
        - {first: "At {{ venues[0] }}", second: "At {{ venues[1] }}", same: Neither venue}
        - {first: The first venue, second: The second venue, same: The same}
        - {first: The first, second: The second, same: Equal}
        - '{{ "None" if option == "same" else "" }}'
  value_given_rank:
    question: |
      {% include "model" %}


      One bidder's estimate is {{ signal|money }}. When the auction is over, all that it learns about the other estimates is that
      {% if above == 0 %}
      its own was the highest.
      {% elif above == bidders - 1 %}
      its own was the lowest.
      {% else %}
      exactly {{ above|word }} of them exceeded its own.
      {% endif %}
      Given this, what is the expected value of {{ item }} to that bidder, to the nearest dollar?
    option: "{{ nearest_dollar(option) }}"
    explanation: |
      The rank is news about the rivals: {{ "none" if not above else "all" if above == bidders - 1 else above|word }} of
      their estimates exceeded the bidder's own.
      {% include "ranked" %}
  sealed_bid:
    question: |
      {% include "model" %}


      At {{ venues[0] }}, {{ rules.second_price }}.
      {% include "equilibrium" %}
      What does a bidder whose estimate is {{ signal|money }} bid, to the nearest dollar?
    option: "{{ nearest_dollar(option) }}"
    explanation: |
      A small change in the bid matters only if the top rival bids the same. So the equilibrium bid is the expected value
      given that one rival's estimate is also {{ signal|money }} and every other is lower.
      {% include "ranked" %}
  exit_price:
    question: |
      {% include "model" %}


      At {{ venues[1] }}, {{ rules.english }}.
      {% include "equilibrium" %}
      So far, {{ exits|length|word }} {{ "bidder has" if exits|length == 1 else "bidders have" }} dropped out, at
      {{ exits|map("money")|listing }}. One of the {{ (bidders - exits|length)|word }} still in has an estimate of
      {{ signal|money }}. If nobody else leaves first, at what price does this bidder drop out, to the nearest dollar?
    option: "{{ nearest_dollar(option) }}"
    explanation: |
      A bidder drops out at what its value would be if everyone still in had the same estimate as its own, given the
      estimates revealed so far. Working back,
      {{ "the exit reveals an estimate of" if exits|length == 1 else "the exits reveal estimates of" }}
      {{ market.revealed_signals(exits)|map("places", 2)|map("money")|listing }}. The bidder counts each remaining rival at
      {{ signal|money }}, since winning at the margin would mean just that.
      {% include "weighing" %}

stories:
  - number: 1
    domain: energy
    role: state land commissioner
    setup: <Name> <is> auctioning the right to drill on a tract of public land. {% if own_weight < 100 %}Nobody can be sure how much gas lies under it.{% endif %}
    ranges: {top_signal: [200000, 900000, 1000]}
    words: {item: the lease, turnout: "{} drilling companies will bid.", subject: the basin, states: [poor, rich], venues: [the land office, the minerals exchange],
      signals: Each has turned its own seismic survey into a dollar estimate.}
  - number: 2
    domain: energy
    setup: A utility is selling a year's output from a small hydroelectric plant. {% if own_weight < 100 %}What the power is worth depends on rain that has yet to fall.{% endif %}
    ranges: {top_signal: [80000, 300000, 500]}
    words: {item: the contract, turnout: "The sale has attracted {} power traders.", subject: the watershed, states: [depleted, well supplied], venues: [the power exchange, the utility's head office],
      signals: Every trader has commissioned an estimate of the contract's worth.}
  - number: 3
    domain: agriculture
    role: forester
    setup: On behalf of a family trust, <name> <is> putting a stand of oak up for auction. {% if own_weight < 100 %}Rot often shows only when a tree is felled.{% endif %}
    ranges: {top_signal: [30000, 120000, 200]}
    words: {item: the timber, turnout: "{} sawmills are interested.", subject: the stand, states: [diseased, healthy], venues: [the timber exchange, the landowners' association],
      signals: Each has had a different sample of trees examined and has received an estimate.}
  - number: 4
    domain: agriculture
    setup: A stud farm is auctioning a yearling that has never raced. {% if own_weight < 100 %}Buyers can only guess at its future winnings.{% endif %}
    ranges: {top_signal: [20000, 90000, 100]}
    words: {item: the horse, turnout: "{} racing stables have come to bid.", subject: the yearling's natural ability, states: [ordinary, exceptional], venues: [the spring sale, the breeders' ring],
      signals: A separate inspection has given each stable an estimate.}
  - number: 5
    domain: finance
    role: bank workout officer
    setup: <Name> <has> been told to auction a bundle of overdue loans. {% if own_weight < 100 %}How much of the debt can be recovered is anyone's guess.{% endif %}
    ranges: {top_signal: [100000, 500000, 1000]}
    words: {item: the bundle, turnout: "{} collection firms have signed up.", subject: the pool of borrowers, states: [deeply distressed, recovering], venues: [the debt marketplace, the bank's trading desk],
      signals: Each has had some of the files reviewed to obtain an estimate.}
  - number: 6
    domain: finance
    setup: An insurer has paid out on a flooded warehouse and now owns the contents. It will auction them as a single lot{% if own_weight < 100 %}, unopened{% endif %}.
    ranges: {top_signal: [15000, 70000, 100]}
    words: {item: the lot, turnout: "There are {} salvage dealers in the market.", subject: the stock, states: [badly soaked, mostly dry], venues: [the salvage yard, the claims exchange],
      signals: A brief walk-through has left each dealer with an estimate.}
  - number: 7
    domain: entertainment
    role: literary agent
    setup: <Name> <represents> a first-time novelist and <plans> to auction the rights to the manuscript. {% if own_weight < 100 %}Sales of a debut are hard to foresee.{% endif %}
    ranges: {top_signal: [40000, 160000, 250]}
    words: {item: the book, turnout: "{} publishers want to bid.", subject: demand for the genre, states: [weak, strong], venues: [the book fair, the rights exchange],
      signals: Each has obtained an estimate from a reader of its own.}
  - number: 8
    domain: entertainment
    setup: The makers of a documentary are auctioning its distribution rights. {% if own_weight < 100 %}The film has not yet been shown to the public.{% endif %}
    ranges: {top_signal: [60000, 250000, 500]}
    words: {item: the film, turnout: "{} distributors are competing.", subject: interest in the topic, states: [narrow, broad], venues: [the festival market, the producers' exchange],
      signals: Private test screenings have given each of them an estimate.}
  - number: 9
    pool: example
    domain: housing
    role: county tax collector
    setup: <Name> must auction an abandoned house for unpaid taxes. {% if own_weight < 100 %}Buyers may look at it only from the street.{% endif %}
    ranges: {top_signal: [70000, 240000, 500]}
    words: {item: the house, turnout: "{} renovation firms have paid a deposit.", subject: the structure, states: [decayed, sound], venues: [the courthouse, the county annex],
      signals: Each has arranged for an estimate from the curb.}
  - number: 10
    pool: example
    domain: trade
    setup: A mine is auctioning a large uncut emerald. {% if own_weight < 100 %}Its flaws will be known only once it has been cut.{% endif %}
    ranges: {top_signal: [12000, 60000, 100]}
    words: {item: the stone, turnout: "{} gem houses have been invited.", subject: the seam, states: [low grade, high grade], venues: [the gem bourse, the mine's showroom],
      signals: Each has had the stone examined under a lamp and been given an estimate.}
