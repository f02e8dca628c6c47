# Each story states the rules in its own sentences, for a posted price, a common reserve and personal reserves.
# `bidder` labels the table's rows, and `out` heads the column for a bidder who would pay nothing. The slot in `query`
# takes the story's word for what the seller chooses: `price`, `reserve`, or the plural of that.
macros:
  size: "{{ chances|length|word }}"

fragments:
  odds: |
    {% if shared %}
    | {{ bidder }} | {{ out }} |{% for value in values %} {{ value|money }} |{% endfor %}
    |{{ " --- |" * (values|length + 2) }}
    {% for row in chances %}
    | {{ bidder }} {{ loop.index }} | {{ 100 - row|sum }}% |{% for chance in row %} {{ chance }}% |{% endfor %}
    {% endfor %}
    {% else %}
    | {{ bidder }} | {{ out }} | Possible values and their probabilities |
    | --- | --- | --- |
    {% for row in chances %}
    | {{ bidder }} {{ loop.index }} | {{ 100 - row|sum }}% | {% for value, chance in zip(values, row) if chance %}{{ value|money }} ({{ chance }}%){{ "" if loop.last else ", " }}{% endfor %} |
    {% endfor %}
    {% endif %}

types:
  default:
    question: '{{ query.format(price if rule == "posted" else reserve if rule == "common" else reserve ~ "s") }}'
    option: "{{ option|places(2)|money }}"
    explanation: |
      Only the listed values are worth trying, since raising an amount to a buyer's next possible value loses no bid.
      {% if rule == "posted" %}
      A price is received unless every buyer's value is below it, which leaves {{ fallback|money }}.
      {% elif rule == "common" %}
      The seller gets {{ fallback|money }} if nobody meets the reserve, the reserve if one bidder does, and otherwise the
      second-highest value.
      {% else %}
      The price reaches a value if two valid bids do, or one from a bidder whose reserve is that high. Let L(v, G) be the
      least expected shortfall of the seller's receipts below v, with only the group G bidding and no reserve above v. For
      an empty group it is v - {{ fallback|money }}. Otherwise it is the least of these:

      - for a member whose reserve is v, the chance that this member's value is below v, times L for the rest of G at v;
      - with every reserve at most the next lower value u, L(u, G) plus v - u times the chance that fewer than two members
        of G reach v.
      {% endif %}

      {% if rule == "personal" %}
      Working up to the top value and the whole group gives these reserves:

      {% for amount in reserves %}
      - {{ bidder }} {{ loop.index }}: {{ amount|money }}
      {% endfor %}

      They can be expected to bring in {{ answer }}, against {{ common|max|places(2)|money }} for the best common reserve.
      {% else %}
      Expected revenue is then:

      {% for revenue in common %}
      - at {{ values[loop.index0]|money }}: {{ revenue|places(2)|money }}
      {% endfor %}

      The best choice is {{ reserves[0]|money }}, which gives {{ answer }}.
      {% endif %}

stories:
  - number: 1
    domain: agriculture
    role: grain grower
    setup: |
      <Name> <is> selling a used tractor, and {{ size }} neighbors have come to look at it. What each would pay at most
      is private and independent of the others, with these probabilities:

      {% include "odds" %}

      {% if rule == "posted" %}
      <Name> will name one take-it-or-leave-it price. The tractor goes at that price if any neighbor values it at least
      that much.
      {% else %}
      <Name> will hold a sealed-bid auction, having first
      {% if rule == "common" %}announced one reserve that applies to everybody.{% else %}given each neighbor a reserve,
      which may differ from one to the next.{% endif %}
      Interested neighbors bid their values. Any bid strictly under {{ "the" if rule == "common" else "the bidder's" }}
      reserve is thrown out before the rest are ranked. The highest remaining bid wins, with ties drawn by lot, and the
      winner pays the larger of {{ "the" if rule == "common" else "their own" }} reserve and the best other remaining bid,
      if there is one.
      {% endif %}
      Failing a sale, a dealer takes the tractor for {{ fallback|money }}.
    ranges: {lowest_value: [14000, 24000, 1000], value_gap: [1500, 2500, 500]}
    words:
      bidder: Neighbor
      out: Not interested
      price: price
      reserve: reserve
      query: By choosing the {}, how high can the expected proceeds from the tractor be made, counting the dealer's money? Round to the nearest cent.

  - number: 2
    domain: agriculture
    role: cattle breeder
    setup: |
      {{ size|cap }} ranches may want a young bull from <name's> herd for breeding. If it goes unsold, the packer will pay
      {{ fallback|money }} for it. Each ranch knows its own valuation. These are statistically independent, and past sales suggest
      the following distributions:

      {% include "odds" %}

      {% if rule == "posted" %}
      The catalog will list a single firm price, and every ranch whose valuation is that high or higher will ask for the
      bull. The first to call has the sale.
      {% else %}
      {% if rule == "common" %}The catalog will list one minimum bid for all ranches.{% else %}<Name> will write to each
      ranch privately with a minimum bid, which can differ from ranch to ranch.{% endif %}
      A ranch submits its true valuation if that equals or exceeds {{ "the" if rule == "common" else "its" }} minimum, and
      otherwise stays home. The top bidder, picked at random if several are level, gets the bull. It pays the highest bid
      submitted by any other ranch, but never less than {{ "the" if rule == "common" else "its own" }} minimum. A lone
      bidder pays just that minimum.
      {% endif %}
    ranges: {lowest_value: [4000, 6000, 200], value_gap: [400, 800, 100]}
    words:
      bidder: Ranch
      out: Needs no bull
      price: price
      reserve: minimum bid
      query: With the {} chosen to maximize expected proceeds, from a ranch or the packer, what are those proceeds to the nearest cent?

  - number: 3
    domain: technology
    role: podcast publisher
    setup: |
      <Name> <offers> the sole sponsorship of next season through an ad platform, where {{ size }} brands are registered.
      An unsold season is filled with network ads that pay {{ fallback|money }}. The platform estimates how likely each
      brand is to put each value on the sponsorship, and one brand's value says nothing about any of the others':

      {% include "odds" %}

      {% if rule == "posted" %}
      The listing carries one buy-now price, which <name> <sets> beforehand. Brands click to buy whenever their value is
      no less than it, and the earliest click is accepted.
      {% else %}
      Beforehand, <name> <enters>
      {% if rule == "common" %}one price floor to cover every brand.{% else %}an individual price floor for each
      brand.{% endif %}
      Any brand that is running a campaign bids its true value.
      The software first drops every bid that is lower than {{ "the" if rule == "common" else "its brand's" }} floor, then
      awards the season to the largest survivor, breaking ties randomly. The charge is
      {{ "the" if rule == "common" else "the winner's" }} floor or the largest surviving rival bid, whichever is greater.
      {% endif %}
    ranges: {lowest_value: [8000, 14000, 500], value_gap: [1000, 1750, 250]}
    words:
      bidder: Brand
      out: No campaign
      price: price
      reserve: floor
      query: With the best choice of {}, what does the season earn on average, network ads included? Round to the nearest cent.

  - number: 4
    domain: technology
    role: domain broker
    setup: |
      <Name> <holds> a short web address that {{ size }} startups might want. Their valuations of it are
      independent draws from the rows below, and <name> cannot observe them.

      {% include "odds" %}

      {% if rule == "posted" %}
      Every startup will be emailed the same nonnegotiable quote. A deal closes at the quoted amount provided that some startup
      values the address at that much or more.
      {% else %}
      {% if rule == "common" %}Every startup will be emailed the same minimum offer.{% else %}Each startup will be emailed a
      minimum offer, which can be tailored to the recipient.{% endif %}
      A startup whose valuation is at least that minimum replies by offering its full valuation, and the others play no
      further part. The address goes to the biggest offer, or a random one of the biggest. The buyer is billed
      {{ "the minimum" if rule == "common" else "the minimum in its own email" }}, raised to match the best competing offer
      if that is higher.
      {% endif %}
      With no takers, the address is sold wholesale for {{ fallback|money }}.
    ranges: {lowest_value: [5000, 9000, 500], value_gap: [600, 1200, 200]}
    words:
      bidder: Startup
      out: No use for it
      price: quote
      reserve: minimum offer
      query: Find the highest expected receipts from the address, wholesale or otherwise, that the choice of {} can achieve, to the nearest cent.

  - number: 5
    domain: entertainment
    role: film producer
    setup: |
      The overseas rights to <name's> documentary have been screened for {{ size }} distributors. Since they serve
      unrelated audiences, their valuations are mutually independent. A sales agent puts the odds as follows:

      {% include "odds" %}

      {% if rule == "posted" %}
      The agent needs one asking price to circulate, and there will be no haggling. Any distributor that values the film at
      that figure or above will accept, and one of those signs an exclusive deal.
      {% else %}
      The agent needs
      {% if rule == "common" %}a single threshold to circulate to all of them.{% else %}a threshold to send to each
      distributor, and these need not be equal.{% endif %}
      Every distributor that wants the film offers its valuation, but an offer counts only if it is at or above
      {{ "the" if rule == "common" else "that distributor's" }} threshold. The best offer that counts takes the rights, with a draw to settle a dead heat. The fee is
      the runner-up among the offers that count, tied ones included, but never less than
      {{ "the" if rule == "common" else "the winner's" }} threshold, which is also what a lone qualifier pays.
      {% endif %}
      Should nobody sign, an educational library will license the film for {{ fallback|money }}.
    ranges: {lowest_value: [20000, 36000, 2000], value_gap: [2500, 5000, 500]}
    words:
      bidder: Distributor
      out: Passes
      price: asking price
      reserve: threshold
      query: To the nearest cent, how large can the agent make the expected income from these rights by choosing the {}, allowing for the library?

  - number: 6
    domain: entertainment
    role: festival organizer
    setup: |
      <Name> <has> one beer concession to award for a music weekend. Run by volunteers, the stand would clear
      {{ fallback|money }} for the festival, and that is what happens if no brewery takes it. There are
      {{ size }} in the area. The table shows the chances of what the concession is worth to each brewery, independently of the rest.

      {% include "odds" %}

      {% if rule == "posted" %}
      A flat fee is published in advance. Breweries apply when the concession is worth the fee or more to them, and one
      applicant is selected and pays it.
      {% else %}
      {% if rule == "common" %}One starting fee, common to all the breweries, is published in advance.{% else %}Each
      brewery is quoted a starting fee in advance, and the quotes may differ.{% endif %}
      A brewery enters when the concession is worth at least {{ "the" if rule == "common" else "its" }} starting fee to it,
      and then tenders that whole worth. The entrant with the highest tender is selected, by lottery among equals. It pays
      {{ "the" if rule == "common" else "its own" }} starting fee unless another entrant tendered more than that fee, in
      which case it pays the highest such tender.
      {% endif %}
    ranges: {lowest_value: [6000, 10000, 500], value_gap: [750, 1250, 250]}
    words:
      bidder: Brewery
      out: Unavailable
      price: fee
      reserve: starting fee
      query: With the most profitable {}, how much should the festival expect to make from beer, to the nearest cent?

  - number: 7
    domain: industry
    role: plant liquidator
    setup: |
      <Name> must dispose of a milling machine from a closed factory. A salvage yard has guaranteed {{ fallback|money }}
      if it is left over, but {{ size }} workshops may be willing to pay more. Their willingness to pay is independent
      across shops and distributed like this:

      {% include "odds" %}

      {% if rule == "posted" %}
      The creditors insist on one fixed price tag. The machine sells for the amount on the tag so long as some shop is
      willing to pay that or more.
      {% else %}
      The creditors insist on a second-price sale,
      {% if rule == "common" %}with a uniform cutoff that <name> may pick.{% else %}but let <name_obj> assign every shop
      a cutoff of its own.{% endif %}
      Shops write down their actual willingness to pay. Figures that fall short of
      {{ "the" if rule == "common" else "the writer's" }} cutoff are shredded and affect nothing. Of those kept, the greatest
      buys the machine (lots decide between equal figures), at {{ "the" if rule == "common" else "the buyer's" }}
      cutoff or the greatest figure kept from another shop, whichever raises more.
      {% endif %}
    ranges: {lowest_value: [10000, 18000, 1000], value_gap: [1200, 2200, 200]}
    words:
      bidder: Shop
      out: No need
      price: price
      reserve: cutoff
      query: What is the expected recovery on the machine, salvage included, with the {} chosen to maximize it? Round to the nearest cent.

  - number: 8
    domain: industry
    role: woodland owner
    setup: |
      A stand of oak on <name's> land is ready to cut, and {{ size }} sawmills are within hauling distance. Its value to a
      mill depends on that mill's order book, which is confidential and independent of all other mills' books. A forester
      supplies these probabilities:

      {% include "odds" %}

      {% if rule == "posted" %}
      The sale notice will state one lump sum for the timber. A mill agrees to it unless its value is strictly lower, and
      the contract goes to whichever agrees first.
      {% else %}
      {% if rule == "common" %}The sale notice will state one reserve price for all mills alike.{% else %}Each mill's sale
      notice will state a reserve price meant for that mill alone.{% endif %}
      A mill sends in its value as a bid, unless that is strictly lower than {{ "the" if rule == "common" else "its" }}
      reserve, when it sends nothing. The contract goes to the leading bid received, and equal leaders have equal chances.
      The successful mill pays the least that would have both met {{ "the" if rule == "common" else "its" }} reserve
      and matched every other bid received.
      {% endif %}
      If no mill responds, the stand is cut for firewood and nets {{ fallback|money }}.
    ranges: {lowest_value: [12000, 20000, 1000], value_gap: [1500, 3000, 500]}
    words:
      bidder: Mill
      out: Yard is full
      price: lump sum
      reserve: reserve price
      query: Taking the firewood into account, what expected revenue does the sale yield with the optimal {}, to the nearest cent?

  - number: 9
    pool: example
    domain: sports
    role: marina manager
    setup: |
      <Name> <is> letting the last deep-water berth for a year, and there are {{ size }} yacht owners on the waiting list.
      Left vacant, it would earn {{ fallback|money }} from visiting boats. The owners' private values for the lease are
      independent, and the likelihood of each is shown here:

      {% include "odds" %}

      {% if rule == "posted" %}
      One rent is advertised to the whole list. The berth is let at that rent if it does not exceed the value of at least
      one owner.
      {% else %}
      {% if rule == "common" %}One base rent is quoted to the whole list.{% else %}Every owner is quoted a personal base
      rent.{% endif %}
      Owners who value the lease below {{ "the" if rule == "common" else "their" }} base rent withdraw, and the remainder
      declare their values honestly. Whoever declares most gets the lease, by ballot if need be. The rent is then the
      maximum of {{ "the" if rule == "common" else "that owner's" }} base rent and all the other declarations.
      {% endif %}
    ranges: {lowest_value: [6000, 10000, 500], value_gap: [700, 1300, 100]}
    words:
      bidder: Owner
      out: Gone elsewhere
      price: rent
      reserve: base rent
      query: With the best choice of {}, what are the berth's expected earnings for the year, let or vacant, to the nearest cent?

  - number: 10
    pool: example
    domain: retail
    role: antiques dealer
    setup: |
      <Name> <knows> {{ size }} collectors who might buy a longcase clock, and can always pass it to the trade for
      {{ fallback|money }} once they have declined. Their tastes are independent, so each one's limit is a separate draw
      from this table:

      {% include "odds" %}

      {% if rule == "posted" %}
      The clock is shown to them all with one final price attached. It finds a buyer exactly when some collector's limit is
      as high as that price.
      {% else %}
      They are invited to a private auction,
      {% if rule == "common" %}all on the same minimum.{% else %}each with a minimum that may be unlike the
      others'.{% endif %}
      Only collectors whose limits are as high as {{ "the minimum" if rule == "common" else "their minimums" }} attend, and
      they hand in their limits. The keenest of them, or one of the keenest by chance, has the clock for the top limit among
      the other attendees or for {{ "the" if rule == "common" else "the buyer's own" }} minimum, whichever costs more.
      Someone attending alone pays just that minimum.
      {% endif %}
    ranges: {lowest_value: [4000, 7000, 500], value_gap: [500, 900, 100]}
    words:
      bidder: Collector
      out: Doesn't want it
      price: price
      reserve: minimum
      query: With the best choice of {}, how much does the clock fetch in expectation, from a collector or the trade, to the nearest cent?
