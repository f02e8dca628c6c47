# Each story states all the rules in its own sentences, and its `query` asks the question.
# `names` are eight surveys, each of which reads well after "the". `good` and `bad` are their two results.
macros:
  # 2,000 (probability 40%) or 3,000 (probability 60%)
  prospects: '{{ range(venture.demands|length)|each(prospect)|listing("or") }}'
  prospect(state): "{{ venture.demands[state] }} (probability {{ venture.chances[state] }}%)"
  required: the {{ names[first] }}
  move(branch): >
    {% if branch.survey is none %}settle on {{ branch.units }} {{ units }}
    {%- else %}buy the {{ names[branch.survey] }}{% endif %}
  dollars(value): "{{ value|places(2)|money }}"

fragments:
  surveys: |
    | {{ heading }} | Fee |{% for demand in venture.demands %} {{ good|cap }} if demand is {{ demand }} |{% endfor %}
    | --- | --- |{% for demand in venture.demands %} --- |{% endfor %}
    {% for fee, rates in venture.surveys %}
    | {{ names[loop.index0]|cap }} | {{ fee|money }} |{% for rate in rates %} {{ rate }}% |{% endfor %}
    {% endfor %}

types:
  default:
    question: "{{ query }}"
    option: "{{ dollars(option) }}"
    explanation: |
      Profit before fees is {{ price|money }} for each unit sold, less {{ cost|money }} for each unit paid for. Its
      expectation is linear between the possible levels of demand, so one of those levels is a best quantity. After
      any results, Bayes' rule gives the chance of each level, and so the expected profit of the best quantity.
      {% if limit > 1 %}
      Work backward from the point at which no more can be bought. At each earlier point, compare stopping with each
      remaining purchase, which is worth the average value after its two results, less its fee.
      {% endif %}

      A best plan {{ "begins" if limit > 2 else "runs" }} as follows. Each value is the expected profit from that point
      on, leaving out fees already paid, and figures are rounded where need be.

      {% for branch, later in plan %}
      - If {{ required }} is {{ [good, bad][loop.index0] }} (probability {{ branch.chance|percent }}),
        {{ move(branch) }}, for a value of {{ dollars(branch.worth) }}.
        {% for next in later %}
        If that is {{ [good, bad][loop.index0] }}, {{ move(next) }} ({{ dollars(next.worth) }}).
        {% endfor %}
      {% endfor %}

      Weighting the two branches by their probabilities and subtracting the {{ venture.surveys[first].fee|money }} fee
      for {{ required }} gives {{ answer }}.

stories:
  - number: 1
    domain: retail
    role: store owner
    setup: |
      <Name> <has> one chance to order a new ski jacket for the winter, in any quantity. Jackets cost
      {{ cost|money }} wholesale and sell for {{ price|money }}. Any left in spring are given to charity and
      bring in nothing. The number of jackets that customers will want is {{ prospects }}.

      A research firm sells the studies below. Each comes back either favorable or unfavorable, and the table shows how
      often it is favorable at each level of demand.

      {% include "surveys" %}

      The board insists on {{ required }}
      {%- if limit == 1 %}, and the order is due too soon for a second study. Its result will arrive in time to guide
      the order.
      {% else %} as the first study. After that, <name> may commission others one by one, reading each result before
      choosing another study or placing the order. The deadline allows at most {{ limit|word }} studies in all, and none
      can be repeated. For a given level of demand, their results are independent.
      {% endif %}
    words:
      heading: Study
      units: jackets
      good: favorable
      bad: unfavorable
      names: [shopper survey, focus group, window display test, email poll, resort bookings report, competitor review,
              search trends report, online ad test]
      query: >
        If <name> <acts> so as to maximize expected profit net of research fees, what is that expected profit, to the
        nearest cent?
    ranges: {price: [180, 240, 10], cost: [80, 120, 10], lowest_demand: [400, 900, 100], demand_gap: [200, 500, 100]}

  - number: 2
    domain: retail
    role: toy importer
    setup: |
      A single shipment of a talking robot, tied to this year's hit movie, can reach <name's> warehouse before the
      holidays. It can be of any size. Each robot costs {{ cost|money }} delivered and brings in {{ price|money }} if
      sold, but the license ends in January, when unsold stock must be scrapped at no gain or cost. Holiday demand, in
      robots, will be {{ prospects }}.

      Before sizing the shipment, <name> can pay for market tests, whose verdict is always "strong" or "weak". Here are
      their fees and their chances of a strong verdict:

      {% include "surveys" %}

      {% if limit == 1 %}
      The factory will wait for just one verdict, and the studio's contract says that it must come from {{ required }},
      at <name's> expense.
      {% else %}
      The studio's contract makes <name_obj> run and pay for {{ required }} before anything else. Further tests are
      optional, and each can be picked once the previous verdict is in. The factory will wait for no more than
      {{ limit|word }} tests, counting the first. No test is run twice, and verdicts are independent conditional on demand.
      {% endif %}
    words:
      heading: Test
      units: robots
      good: strong
      bad: weak
      names: [playroom trial, parent panel, wish list count, toy fair showing, catalog test, retailer poll,
              video ad test, mall demonstration]
      query: >
        To the nearest cent, what is the highest expected profit that <name> can plan for today, after the fees for
        the tests that are run?
    ranges: {price: [35, 45, 5], cost: [15, 24], lowest_demand: [3000, 6000, 1000], demand_gap: [1000, 3000, 500]}

  - number: 3
    domain: agriculture
    role: farmer
    setup: |
      <Name> must decide by June how many heritage turkeys to raise for Thanksgiving. There is room for a flock of any
      size. Rearing a bird costs {{ cost|money }}, and a buyer pays {{ price|money }} for it. Birds that find no buyer go
      to a food bank, which pays nothing. From past years, <name> <puts> the number of birds wanted at {{ prospects }}.

      The growers' cooperative offers several ways to sound out the market. Each yields one of two readings, upbeat or
      gloomy, with the following chances of an upbeat one.

      {% include "surveys" %}

      {% if limit == 1 %}
      Only one inquiry can be finished before the poults are bought, and this year every member has to pay for
      {{ required }}.
      {% else %}
      Every member has to start by paying for {{ required }}. Having seen a reading, a member can either fix the flock's
      size or ask for an inquiry not yet tried, up to a total of {{ limit|word }}, the compulsory one included. Once
      demand is given, the readings are mutually independent.
      {% endif %}
    words:
      heading: Inquiry
      units: turkeys
      good: upbeat
      bad: gloomy
      names: [butcher canvass, restaurant canvass, market stall poll, postcard survey, grocery scan report,
              telephone survey, caterer poll, tasting day]
      query: >
        Before any reading is known, what profit can <name> expect from the policy that is best on average? Subtract
        all that is paid to the cooperative, and answer to the nearest cent.
    ranges: {price: [90, 120, 10], cost: [40, 60, 5], lowest_demand: [1000, 2000, 100], demand_gap: [400, 800, 100]}

  - number: 4
    domain: agriculture
    role: nursery manager
    setup: |
      Poinsettias take months to grow, so <name> <has> to choose the size of the December crop in summer. Greenhouse
      space is no constraint. Growing a plant costs {{ cost|money }}. It fetches {{ price|money }} if someone wants it, and
      is otherwise composted. The number of plants wanted will be {{ prospects }}.

      An adviser can prepare forecasts, each of which simply says "high" or "low". Here are their prices, and their
      probabilities of saying "high":

      {% include "surveys" %}

      The owners have told <name_obj> to buy {{ required }}
      {%- if limit == 1 %} and no other, and to plant after reading it.
      {% else %} first, and have capped the number of forecasts, that one among them, at {{ limit|word }}. Within the
      cap, whether to go on and which forecast to take next can depend on everything learned so far. Each is available
      only once. Conditional on the true demand, the forecasts are independent of one another.
      {% endif %}
    words:
      heading: Forecast
      units: plants
      good: high
      bad: low
      names: [florist survey, garden center survey, supermarket outlook, church order estimate, hotel order estimate,
              household poll, wholesaler outlook, school fundraiser estimate]
      query: >
        The owners care only about the crop's expected profit, net of whatever the adviser is paid. How large can <name>
        make it, to the nearest cent?
    ranges: {price: [10, 13], cost: [4, 7], lowest_demand: [10000, 20000, 1000], demand_gap: [4000, 8000, 1000]}

  - number: 5
    domain: entertainment
    role: publisher
    setup: |
      <Name> <is> bringing out a souvenir book for a band's farewell tour. There will be one print run, of any length, at
      {{ cost|money }} a copy. Every copy sold earns {{ price|money }}, and the rest are pulped for nothing. The number
      of copies that fans ask for will be {{ prospects }}.

      Interest can be gauged ahead of printing. A gauge turns out promising or disappointing; the likelihood that it is
      promising depends on demand, as listed here.

      {% include "surveys" %}

      {% if limit == 1 %}
      <Name> <has> promised the band to pay for {{ required }}, and the presses roll as soon as its outcome is known.
      {% else %}
      <Name> <has> promised the band to begin with {{ required }}. The schedule has room for {{ limit|word }} different
      gauges altogether, taken in succession, but printing can start after any of them. Nothing beyond the first has to
      be booked until the outcomes before it are known. Holding demand fixed, the outcomes are statistically independent.
      {% endif %}
    words:
      heading: Gauge
      units: copies
      good: promising
      bad: disappointing
      names: [fan club poll, cover test, bookseller canvass, sample chapter release, newsletter test, radio promotion,
              streaming analysis, ticket holder survey]
      query: >
        Being neutral to risk, <name> <follows> the best strategy. What does the book earn in expectation, after
        printing and the fees incurred? Give the amount to the nearest cent.
    ranges: {price: [25, 35, 5], cost: [11, 16], lowest_demand: [4000, 8000, 1000], demand_gap: [2000, 4000, 500]}

  - number: 6
    domain: entertainment
    role: concert promoter
    setup: |
      For a one-night show in a park, <name> <rents> temporary seating, which must be reserved well ahead. Any number of
      seats can be had, at {{ cost|money }} apiece whether or not they are filled. A ticket sells for {{ price|money }},
      nobody is admitted without a seat, and a sponsor covers every other expense of the night. The number of people
      wanting tickets is {{ prospects }}.

      An agency will check the public's mood in the ways tabulated below, reporting it as either warm or cool. The
      percentages are the probabilities of a warm report.

      {% include "surveys" %}

      {% if limit == 1 %}
      <Name> <has> already signed for {{ required }}, though its fee is unpaid and its report is yet to come. The seats
      will be reserved right after that report.
      {% else %}
      <Name> <has> already signed for {{ required }}, though its fee is unpaid and its report is yet to come. There
      is time for at most {{ limit|word }} checks, this one included, before the seats must be
      reserved. After every report, <name> <is> free to reserve or, time permitting, to order any unused check. Reports
      are conditionally independent, given the true demand.
      {% endif %}
    words:
      heading: Check
      units: seats
      good: warm
      bad: cool
      names: [street poll, radio call-in, poster test, campus survey, playlist analysis, mailing list test,
              record store canvass, web ad trial]
      query: >
        Rounded to the nearest cent, what is the greatest attainable expected value of ticket sales minus seat rental
        and the fees paid to the agency?
    ranges: {price: [45, 60, 5], cost: [20, 30], lowest_demand: [2000, 4000, 500], demand_gap: [1000, 2000, 500]}

  - number: 7
    domain: travel
    role: tour operator
    setup: |
      An airline will sell <name_obj> any number of seats on next summer's flights to an island, in one
      nonrefundable block at {{ cost|money }} per seat. Each traveler who books takes one seat and brings in
      {{ price|money }}, net of hotel costs. No seats can be added later. The season's count of would-be travelers will be
      {{ prospects }}.

      Consultants offer assessments that end in a positive or a negative finding. Their charges follow, along with how
      likely a positive finding is.

      {% include "surveys" %}

      The island's tourist board licenses only those who buy {{ required }}
      {%- if limit == 1 %}, so <name> will do so. The airline's offer lapses just after that finding is due, too early
      for any other.
      {% else %}, so <name> will get that finding first. The airline's offer stays open long enough for at most
      {{ (limit - 1)|word }} more, with no repeats. Every decision to continue, and with what,
      is made knowing all earlier findings. Apart from their common dependence on demand, the findings are independent.
      {% endif %}
    words:
      heading: Assessment
      units: seats
      good: positive
      bad: negative
      names: [travel agent poll, brochure test, flight search analysis, repeat customer survey, hotel booking review,
              travel show canvass, rival fare review, consumer confidence report]
      query: >
        Suppose that <name> <proceeds> optimally and <is> risk neutral. What is the season's expected profit to the
        nearest cent, counting what the consultants are paid as a cost?
    ranges: {price: [500, 650, 50], cost: [240, 320, 20], lowest_demand: [300, 600, 50], demand_gap: [100, 200, 50]}

  - number: 8
    domain: travel
    role: campground owner
    setup: |
      <Name> <plans> to put up furnished tents for one weekend, when a total eclipse will draw visitors to the area.
      The supplier needs a firm number, however large, and bills {{ cost|money }} for each tent, occupied or empty. An
      occupied tent yields {{ price|money }}. Requests for tents will number {{ prospects }}.

      Some indicators of the turnout are for sale. An indicator is either encouraging or discouraging, and is
      encouraging with the frequency shown.

      {% include "surveys" %}

      {% if limit == 1 %}
      As a condition of the county permit, <name> must purchase {{ required }}. The supplier's cutoff leaves time to
      look at that indicator but at none of the rest.
      {% else %}
      As a condition of the county permit, <name> must purchase {{ required }} ahead of any other. Indicators are
      compiled one after another, each only once, and the supplier's cutoff leaves time for a maximum of
      {{ limit|word }}, including that one. <Name> <sees> each before deciding which, if any, to get next. Treat them as
      independent at any one level of demand.
      {% endif %}
    words:
      heading: Indicator
      units: tents
      good: encouraging
      bad: discouraging
      names: [astronomy club poll, motel occupancy report, traffic projection, rental car tally, web search index,
              trial listing, visitor bureau estimate, camper survey]
      query: >
        Under the plan that maximizes it, what is the weekend's expected profit once the tents and any
        indicators purchased are paid for? State it to the nearest cent.
    ranges: {price: [400, 500, 50], cost: [180, 260, 20], lowest_demand: [150, 300, 50], demand_gap: [100, 200, 50]}

  - number: 9
    pool: example
    domain: food
    role: baker
    setup: |
      Fruitcakes need months to mature, so <name> <makes> the year's supply in one batch, which can be of any size.
      Ingredients and labor come to {{ cost|money }} a cake, the price is {{ price|money }}, and leftovers are given
      away. The number of cakes sold, if stock were no obstacle, would be {{ prospects }}.

      Trials can shed light on this. Every trial is judged good or poor, and the table gives its cost and its chance of being
      judged good.

      {% include "surveys" %}

      {% if limit == 1 %}
      A business partner has made <name_obj> agree to hold {{ required }}, and only that trial, before baking.
      {% else %}
      A business partner has made <name_obj> agree to open with {{ required }} and to hold no more than
      {{ limit|word }} trials overall, all different. Otherwise <name> can take things as they come, picking a new trial
      or starting to bake after each judgment. With demand held constant, one judgment says nothing about any others.
      {% endif %}
    words:
      heading: Trial
      units: cakes
      good: good
      bad: poor
      names: [counter tasting, sample mailing, gift buyer survey, food fair stand, coupon test, deli canvass,
              packaging test, online preview]
      query: >
        Taking off the cost of every trial held, what is the most that <name> can expect to make, to the nearest cent?
    ranges: {price: [30, 40, 5], cost: [14, 20], lowest_demand: [2000, 5000, 500], demand_gap: [1000, 2000, 500]}

  - number: 10
    pool: example
    domain: health
    role: clinic director
    setup: |
      Flu vaccine for the fall is ordered just once, and <name> can request any number of doses at {{ cost|money }}
      each. Insurers reimburse {{ price|money }} for a dose that is given, while unused doses expire. The patients
      seeking a shot will number {{ prospects }}.

      Analysts sell projections that call the season either busy or quiet. A busy call has the probability given below.

      {% include "surveys" %}

      {% if limit == 1 %}
      The trustees' policy is to obtain {{ required }}, wait for its call, and then order with no further analysis.
      {% else %}
      The trustees' policy is to obtain {{ required }} at the outset, and to permit {{ limit|word }} distinct projections
      at most, that being one. <Name> <hears> each call before settling whether to obtain another, and which. The calls
      are independent draws once the number of patients is fixed.
      {% endif %}
    words:
      heading: Projection
      units: doses
      good: busy
      bad: quiet
      names: [patient survey, employer canvass, insurance claims report, pharmacy sales report, school nurse poll,
              overseas season review, appointment trend report, senior center poll]
      query: >
        What is the largest expected surplus of reimbursements over spending on doses and projections that <name> can
        achieve, to the nearest cent?
    ranges: {price: [35, 45, 5], cost: [16, 23], lowest_demand: [4000, 8000, 1000], demand_gap: [1000, 3000, 500]}
