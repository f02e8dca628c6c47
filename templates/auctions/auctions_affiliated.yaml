# `states` are the weak state and the strong one. In the model, the state moves the estimates and the estimates alone set
# the values, so `signals` says why a rival's estimate matters to a bidder, and no setup names another cause.
# `slant` says why a bidder's own estimate counts for more than a rival's, and is told only where it does.
include: [_prices.yaml]

added_stories: {types: [ranking, value_given_rank, sealed_bid, exit_price], levels: [1, 2, 3]}

defaults:
  words:
    seller: the seller
    buyers: businesses
    rules: # an auction is described, and never named
      first_price: bids are sealed, and the highest bidder wins and pays its own bid
      dutch: the price falls continuously until a bidder claims the item and pays that price
      second_price: bids are sealed, and the highest bidder wins and pays the second-highest bid
      english: >-
        the price rises continuously, bidders drop out publicly and for good, and the last one left pays the price at
        which its last rival dropped out
    labels: {first_price: first-price, dutch: descending, second_price: second-price, english: ascending}

fragments:
  model: |
    {{ turnout.format(bidders|word)|cap }}
    {% if own_weight == 100 %}
    Each has privately worked out an estimate of what {{ item }} is worth in its own business. A bidder's value is exactly
    that estimate.
    {% else %}
    {{ signals }}{{ " " ~ slant if slant is defined and own_weight * bidders > 100 else "" }} No bidder sees another's estimate.
    Together, the estimates settle the value of {{ item }} to each bidder: it is {{ own_weight }}% of its own estimate plus {{ 100 - own_weight }}% of
    {{ "its rival's estimate" if bidders == 2 else "the average of its rivals' estimates" }}.
    {% endif %}


    {% if not strong_chance %}
    The estimates are independent and uniformly distributed between {{ low|money }} and {{ high|money }}.
    {% else %}
    {% if shared %}
    The estimates all depend on one condition that no bidder observes directly: {{ subject }} is {{ states[1] }} with probability
    {{ strong_chance }}% and {{ states[0] }} otherwise. Given that condition, the estimates are independent. If
    {{ subject }} is {{ states[0] }}, each estimate is
    {% else %}
    Each bidder's own prospects are good with probability {{ strong_chance }}% and ordinary otherwise. No bidder observes
    anyone's prospects directly, and both prospects and estimates are independent across bidders. With ordinary prospects, an estimate is
    {% endif %}
    a uniform draw between {{ low|money }} and {{ high|money }}.
    {{ "If " ~ subject ~ " is " ~ states[1] ~ ", each" if shared else "With good prospects, it" }} is the
    {{ "higher" if draws == 2 else "highest" }} of {{ draws|word }} independent draws from that same distribution.
    {% if shared %}
    The condition affects only how the estimates are drawn: given the estimates, knowing it would not change any bidder's value.
    {% endif %}
    {% endif %}
    The bidders are risk neutral and know all this.
  equilibrium: There is no reserve price, and the bidders play the symmetric equilibrium of Milgrom and Weber.
  weighing: |
    The rivals' estimates then average {{ (bidder if bidder is defined else problem).rivals_mean()|places(2)|money }}, and {{ own_weight }}% ×
    {{ signal|money }} + {{ 100 - own_weight }}% × {{ (bidder if bidder is defined else problem).rivals_mean()|places(2)|money }} is {{ answer }} to the nearest
    dollar.
  ranked: |
    {% set tied, above = (bidder if bidder is defined else problem).ranking %}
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
  scenarios: |
    {% set used = cases|map(attribute="formats")|sum(start=())|unique|sort %}
    {% set private = cases|map(attribute="own_weight")|unique|list == [100] %}
    {% set noun = "value" if private else "estimate" %}
    {% set linked, separate = cases|selectattr("shared")|list, cases|rejectattr("shared")|list %}
    {% set formats_vary = cases|map(attribute="formats")|unique|list|length > 1 %}
    {% set two = cases[0].formats|length == 2 %}
    The bidders are {{ buyers }}.
    {% if private %}
    Each has established exactly what {{ item }} is worth in its own business. It does not know its rivals' values, and
    would not revise its own on learning them.
    {% else %}
    {{ signals }} No bidder sees another's estimate. A bidder's value is a weighted average of its own estimate and the
    mean of its rivals' estimates.
    {% endif %}
    The table below sets out {{ cases|length|word }} scenarios for the sale.

    An ordinary {{ noun }} is a uniform draw between {{ low|money }} and {{ high|money }}, and a favorable one is the
    {{ "higher" if draws == 2 else "highest" }} of {{ draws|word }} such draws. All draws are independent.
    {% if linked %}
    {{ "Where the table calls the " ~ noun ~ "s linked, they" if separate else "The " ~ noun ~ "s" }} depend on whether
    {{ subject }} is {{ states[1] }}, which no bidder observes. With probability {{ strong_chance }}% it is, and all of
    the {{ noun }}s are favorable. Otherwise, all are ordinary.
    {% endif %}
    {% if linked and separate %}
    Where the table calls them separate, each is favorable with probability {{ strong_chance }}%, independently of the
    others and of whether {{ subject }} is {{ states[1] }}.
    {% elif separate %}
    Each {{ noun }} is favorable with probability {{ strong_chance }}%, independently of the others.
    {% endif %}
    A bidder sees the amount of its own {{ noun }}, but not which kind it is.
    {% if linked %}
    Whether {{ subject }} is {{ states[1] }} affects only how the {{ noun }}s are drawn: once they are drawn, learning it
    would not change any bidder's value.
    {% endif %}

    {% if formats_vary %}
    The auction formats are these:

    {% for kind in used %}
    - {{ labels[kind]|cap }}: {{ rules[kind] }}.
    {% endfor %}
    {% elif two %}
    The sale could be held at either of two venues:

    {% for kind in cases[0].formats %}
    - At {{ venues[loop.index0] }}, {{ rules[kind] }}.
    {% endfor %}
    {% else %}
    In the auction, {{ rules[used[0]] }}.
    {% endif %}

    {% set columns = ["Scenario", "Bidders"] + ([] if private else ["Weight on own estimate"])
      + ([noun|cap ~ "s"] if linked and separate else [])
      + ([] if not formats_vary else ["Format at " ~ venues[0], "Format at " ~ venues[1]] if two else ["Format"]) %}
    | {{ columns|join(" | ") }} |
    |{{ " --- |" * columns|length }}
    {% for case in cases %}
    | {{ loop.index }} | {{ case.bidders }} |{{ "" if private else " " ~ case.own_weight ~ "% |" }}
      {{- (" Linked |" if case.shared else " Separate |") if linked and separate else "" }}
      {%- for kind in case.formats if formats_vary %} {{ labels[kind]|cap }} |{% endfor %}{{ "" }}
    {% endfor %}

    The bidders are risk neutral, and know all this and which scenario holds. {% include "equilibrium" %}

  sealed_sale: |
    At {{ venues[0] }}, {{ rules.second_price }}.
    {% include "equilibrium" %}
    What does a bidder whose estimate is {{ signal|money }} bid, to the nearest dollar?
  sealed_working: |
    A small change in the bid matters only if the top rival bids the same. So the equilibrium bid is the expected value
    given that one rival's estimate is also {{ signal|money }} and every other is lower.
    {% include "ranked" %}
  open_sale: |
    At {{ venues[1] }}, {{ rules.english }}. There is no reserve price, and the bidders play the symmetric equilibrium
    of Milgrom and Weber. In it, each bidder infers the estimates of those who have left from the prices at which they
    left, and drops out when the price reaches what its value would be if everyone still in had the same estimate as its own.

    So far, {{ exits|length|word }} {{ "bidder has" if exits|length == 1 else "bidders have" }} dropped out, at
    {{ exits|map("money")|listing }}. One of the {{ (bidders - exits|length)|word }} still in has an estimate of
    {{ signal|money }}. If nobody else leaves first, at what price does this bidder drop out, to the nearest dollar?
  open_working: |
    Working back from the rule for dropping out,
    {{ "the exit reveals an estimate of" if exits|length == 1 else "the exits reveal estimates of" }}
    {{ market.revealed_signals(exits)|map("places", 2)|map("money")|listing }}. The bidder counts each remaining rival at
    {{ signal|money }}, since winning at the margin would mean just that.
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
      Which venue, if either, gives {{ seller }} the higher expected revenue?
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


      {% include "sealed_sale" %}
    option: "{{ nearest_dollar(option) }}"
    explanation: '{% include "sealed_working" %}'
  exit_price:
    question: |
      {% include "model" %}


      {% include "open_sale" %}
    option: "{{ nearest_dollar(option) }}"
    explanation: '{% include "open_working" %}'
  revenue_gap:
    question: |
      {% include "scenarios" %}


      In which scenario, if any, is {{ seller }}'s expected revenue strictly higher at {{ venues[0] }} than at {{ venues[1] }}?
    option: &scenario '{{ "In none of the scenarios" if option == "none" else "In scenario " ~ (option + 1) }}'
    explanation: |
      Revenue rises with how closely the price is linked to the losing bidders' information.

      {% for case in cases %}
      - In scenario {{ loop.index }},
        {% if not case.shared %}
        the bidders' information is independent, so revenue equivalence holds.
        {% elif case.formats[1] in ("first_price", "dutch") %}
        the values are affiliated, so a price set by the runner-up earns more than one set by the winner.
        {% elif case.bidders == 2 %}
        two bidders have no earlier exits to learn from, so the formats earn the same.
        {% elif case.own_weight == 100 %}
        values are private, so bidders bid their values in both formats, which earn the same.
        {% else %}
        the ascending auction at {{ venues[case.formats.index("english")] }} earns more, as its exits reveal affiliated
        estimates that matter to the remaining bidders.
        {% endif %}
      {% endfor %}

      So {{ venues[0] }} earns strictly more {{ answer|lower }}.
    free: &scenario_number
      shape: the number of the scenario, or "none"
      answers:
        - '{{ "None" if option == "none" else option + 1 }}'
        - '{{ "No scenario" if option == "none" else "Scenario " ~ (option + 1) }}'
  disclosure:
    question: |
      {% include "scenarios" %}


      At no cost, {{ seller }} can commit to finding out whether {{ subject }} is {{ states[1] }} and announcing it
      truthfully before the bidding. In which scenario, if any, would that strictly raise the expected revenue?
    option: *scenario
    explanation: |
      After the announcement, the bidders' information is independent, so every format earns what an ascending auction does.

      {% for case in cases %}
      - In scenario {{ loop.index }},
        {% if not case.shared %}
        the announcement says nothing about the estimates, so it changes nothing.
        {% elif case.formats[0] == "english" %}
        the ascending price depends only on what the bidders know privately, so the announcement changes nothing.
        {% elif case.formats[0] != "second_price" %}
        the winner's own bid sets the price, which earns less than an ascending auction, so the announcement helps.
        {% elif case.bidders == 2 or case.own_weight == 100 %}
        the second-price auction already earns as much as an ascending one, since
        {{ "there are only two bidders" if case.bidders == 2 else "values are private" }}.
        {% else %}
        the second price leaves out the lower estimates and so earns less than an ascending auction. The announcement helps.
        {% endif %}
      {% endfor %}

      So the announcement raises the revenue {{ answer|lower }}.
    free: *scenario_number
  bid:
    question: |
      {% include "model" %}


      {% if exits is defined %}{% include "open_sale" %}{% else %}{% include "sealed_sale" %}{% endif %}
    option: "{{ nearest_dollar(option) }}"
    explanation: '{% if exits is defined %}{% include "open_working" %}{% else %}{% include "sealed_working" %}{% endif %}'

stories:
  - number: 1
    domain: energy
    role: economist
    setup: >-
      The state is auctioning a lease to drill for gas on public land, and has asked <name_obj> to analyze the sale.
    ranges: {top_signal: [200000, 900000, 1000]}
    words: {item: the lease, turnout: "{} drilling companies will bid.", subject: the surrounding basin, states: [poor in gas, rich in gas], venues: [the land office, the minerals exchange],
      seller: the state, buyers: drilling companies,
      signals: "Each company has surveyed a different part of the land and turned its findings into a dollar estimate for the whole.",
      slant: "Each chose the part nearest its own wells."}
  - number: 2
    domain: energy
    setup: A utility is auctioning a contract for a year's output from a small hydroelectric plant.
    ranges: {top_signal: [80000, 300000, 500]}
    words: {item: the contract, turnout: "The sale has attracted {} power traders.", subject: regional demand, states: [slack, strong], venues: [the power exchange, the utility's head office],
      seller: the utility, buyers: power traders,
      signals: "Each trader has an estimate of what the power would earn in its own district, but the winner may sell some of it in the others' districts."}
  - number: 3
    domain: agriculture
    role: forester
    setup: >-
      A family trust is auctioning the timber in a stand of oak. <Name> <advises> the trust and <is> working out how the
      bidders will reason.
    ranges: {top_signal: [30000, 120000, 200]}
    words: {item: the timber, turnout: "{} sawmills are interested.", subject: the soil, states: [thin, fertile], venues: [the timber exchange, the landowners' association],
      seller: the trust, buyers: sawmills,
      signals: "Each sawmill has graded a different part of the stand and formed an estimate for the whole.",
      slant: "Each chose the part with the sizes that it uses most."}
  - number: 4
    domain: agriculture
    setup: A stud farm is auctioning a yearling racehorse.
    ranges: {top_signal: [20000, 90000, 100]}
    words: {item: the horse, turnout: "{} racing stables have come to bid.", subject: the horse's constitution, states: [delicate, robust], venues: [the spring sale, the breeders' ring],
      seller: the farm, buyers: racing stables,
      signals: "Each stable has tested a different trait of the horse and estimated the horse's worth from the result.",
      slant: "Each chose the trait that it prizes most."}
  - number: 5
    domain: finance
    role: credit analyst
    setup: >-
      A bank is auctioning a bundle of overdue loans, and <name> <is> preparing a report on the sale.
    ranges: {top_signal: [100000, 500000, 1000]}
    words: {item: the bundle, turnout: "{} collection firms have signed up.", subject: the local economy, states: [stagnant, recovering], venues: [the debt marketplace, the bank's trading desk],
      seller: the bank, buyers: collection firms,
      signals: "Each firm has reviewed a different class of the loans and scaled its findings up to an estimate for the bundle.",
      slant: "Each chose the class that it handles best."}
  - number: 6
    domain: finance
    setup: An insurer has paid out on a flooded warehouse and now owns the contents, which it will auction as a single lot.
    ranges: {top_signal: [15000, 70000, 100]}
    words: {item: the lot, turnout: "There are {} salvage dealers in the market.", subject: the packaging, states: [flimsy, sturdy], venues: [the salvage yard, the claims exchange],
      seller: the insurer, buyers: salvage dealers,
      signals: "Each dealer has inspected a different aisle and made an estimate for the whole lot.",
      slant: "Each chose the aisle with the goods that it sells most easily."}
  - number: 7
    domain: entertainment
    role: literary agent
    setup: >-
      <Name> <represents> a first-time novelist, who wants to know what to expect from an auction of the world rights to
      the book.
    ranges: {top_signal: [40000, 160000, 250]}
    words: {item: the book, turnout: "{} publishers want to bid.", subject: demand for the genre, states: [weak, strong], venues: [the book fair, the rights exchange],
      seller: the novelist, buyers: publishers,
      signals: "Each publisher has estimated what the rights are worth from research in its home market, but the winner may also sell the book in the others' markets."}
  - number: 8
    domain: entertainment
    setup: >-
      A production company is auctioning the worldwide distribution rights to a documentary film.
    ranges: {top_signal: [60000, 250000, 500]}
    words: {item: the film, turnout: "{} distributors are competing.", subject: interest in the topic, states: [narrow, broad], venues: [the festival market, the producers' exchange],
      seller: the production company, buyers: distributors,
      signals: "Each distributor has estimated what the film is worth from test screenings in its own territory, though the winner may release the film in the other territories too."}
  - number: 9
    pool: example
    domain: housing
    role: consultant
    setup: >-
      The county is auctioning an abandoned house to recover unpaid taxes, and has asked <name_obj> to analyze the sale.
    ranges: {top_signal: [70000, 240000, 500]}
    words: {item: the house, turnout: "{} renovation firms have paid a deposit.", subject: the original workmanship, states: [shoddy, sound], venues: [the courthouse, the county annex],
      seller: the county, buyers: renovation firms,
      signals: "Each firm has inspected a different part of the house and made an estimate of the house's worth.",
      slant: "Each chose the part that it would find costliest to repair."}
  - number: 10
    pool: example
    domain: trade
    setup: A mine is auctioning a parcel of uncut emeralds.
    ranges: {top_signal: [12000, 60000, 100]}
    words: {item: the parcel, turnout: "{} gem houses have been invited.", subject: the seam, states: [low grade, high grade], venues: [the gem bourse, the mine's showroom],
      seller: the mine, buyers: gem houses,
      signals: "Each gem house has examined different stones and made an estimate for the parcel.",
      slant: "Each chose stones of the size that it cuts best."}
