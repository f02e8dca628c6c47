# Each buyer wants at most one `item`. `slope` is the number lost for each dollar of price, and `people` is the size of
# the crowd at level 3, where the stock may or may not run short.
include: [../micro/_numbers.yaml, _dollars.yaml]
macros:
  curve(): Q = {{ buyers.formula("P") }}
  moves(): "{{ 'rise' if new_price > price else 'fall' }}"
  changes(): "{{ 'fall' if new_price > price else 'rise' }}"
  resets(): "{{ 'raise' if new_price > price else 'cut' }}"
  span(): "{{ buyers.least|money }} and {{ buyers.most|money }}"
  expected(): "{{ 'expected ' if buyers.by_lottery else '' }}"

types:
  default:
    question: Ignore income effects. Round to three significant figures.
    option: "{{ option|sig|money }}"
    explanation: |
      {% if level == 1 %}
      Demand falls to zero at a price of {{ dollars(demand.zero_price) }}, and {{ sold|count(item) }} are sold at {{ price|money }}.
      Consumer surplus is the triangle below the demand curve and above the price. Its base is {{ sold }} and its height is {{ dollars(height) }}. Half of
      their product is {{ answer }} to three significant figures.
      {% elif level == 2 %}
      The quantity goes from {{ sold }} at {{ price|money }} to {{ demand.quantity(new_price) }} at {{ new_price|money }}. The change in
      consumer surplus is the trapezoid to the left of the demand curve between the two prices:
      {{ height|money }} × ({{ sold }} + {{ demand.quantity(new_price) }}) / 2, or {{ answer }} to three significant figures.
      {% else %}
      The number willing to pay {{ price|money }} is {{ buyers.size }} × ({{ buyers.most }} - {{ price }}) / ({{ buyers.most }} - {{ buyers.least }}),
      or {{ roughly(demand.quantity(price)) }}.
      {% if sold < buyers.stock %}
      That is fewer than the {{ buyers.stock|count(item) }} available, so all of them buy.
      {% elif buyers.by_lottery %}
      Only {{ buyers.stock }} can be served, and the lottery picks them at random from that group.
      {% else %}
      Only the {{ buyers.stock }} with the highest values are served.
      {% endif %}
      The values of those served are spread evenly from {{ dollars(buyers.cutoff(price, buyers.by_lottery)) }} to {{ buyers.most|money }}, so
      their mean gain over the price is {{ dollars(buyers.mean_gain(price, buyers.by_lottery)) }}. Multiplying by the number served gives
      {{ answer }} to three significant figures.
      {% endif %}

stories:
  - number: 1
    domain: transportation
    role: transit planner
    words: {item: ticket}
    ranges: {price: [10, 24, 0.5], slope: [30, 100, 10], people: [800, 2400, 50]}
    setup: |
      <Name> <is> measuring what the Saturday ferry to an island is worth to its passengers. A round trip costs {{ price|money }}.
      {% if level < 3 %}
      Saturday demand for round trips is {{ curve() }}, where P is the fare in dollars. The boats have room for everyone who wants to go.
      {% else %}
      Each Saturday, {{ buyers.size }} people consider making the trip. What they would pay for it is spread evenly between {{ span() }}; treat the
      spread as continuous. The boats can carry {{ buyers.stock }} people.
      {% if buyers.by_lottery %}
      If more than that want to go at this fare, a free lottery among them decides who may buy a ticket, and tickets cannot be resold.
      {% else %}
      Assume that if more than that want to go at this fare, the seats go to those who value the trip most.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      The ferry authority plans to {{ resets() }} the fare to {{ new_price|money }}. By how much would the passengers' consumer surplus {{ changes() }} each Saturday?
      {% else %}
      What is the passengers' total {{ expected() if level == 3 else '' }}consumer surplus on one Saturday?
      {% endif %}
  - number: 2
    domain: transportation
    words: {item: permit}
    ranges: {price: [40, 90], slope: [6, 24, 2], people: [600, 2000, 50]}
    setup: |
      A town sells monthly permits for its commuter parking lots at {{ price|money }} each, and the council wants to know how much drivers benefit.
      {% if level < 3 %}
      At a price of P dollars, the number of permits demanded per month is {{ curve() }}. The lots are large enough that nobody is turned away.
      {% else %}
      There are {{ buyers.size }} commuters, each with a use for one permit. Model their willingness to pay as a continuum, uniformly distributed between {{ span() }}.
      The town issues at most {{ buyers.stock }} permits a month, and they are not transferable.
      {% if buyers.by_lottery %}
      Everyone willing to pay the price applies, and if permits run short, each applicant has the same chance of getting one.
      {% else %}
      Suppose that any shortage is resolved in favor of the commuters with the highest willingness to pay.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      If the price were to {{ moves() }} to {{ new_price|money }}, by how much would the drivers' monthly consumer surplus {{ changes() }}?
      {% else %}
      How much {{ expected() if level == 3 else '' }}consumer surplus do the permits give drivers per month, in total?
      {% endif %}
  - number: 3
    domain: recreation
    role: budget analyst
    words: {item: permit}
    ranges: {price: [20, 60], slope: [15, 60, 5], people: [1000, 4000, 100]}
    setup: |
      <Name> <is> writing a report for a state park on the benefits of its canyon trail. A permit to hike the trail costs {{ price|money }}.
      {% if level < 3 %}
      From visitor surveys, <he> <estimates> the season's demand for permits as {{ curve() }}, with the fee P measured in dollars. There is no limit on the number issued.
      {% else %}
      A survey finds {{ buyers.size }} people interested in hiking it once this season. Their values for the hike follow a continuous uniform distribution between {{ span() }}.
      To protect the canyon, the park caps permits at {{ buyers.stock }}.
      {% if buyers.by_lottery %}
      Should the cap bind, permits are drawn at random among the hikers prepared to pay the fee. Resale is banned.
      {% else %}
      The report assumes that, should the cap bind, the hikers with the highest values get the permits, at no cost beyond the fee.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      The park has proposed a fee of {{ new_price|money }} instead. How large a {{ changes() }} in the season's consumer surplus should <name> report?
      {% else %}
      What figure should <name> report for the hikers' combined {{ expected() if level == 3 else '' }}consumer surplus over the season?
      {% endif %}
  - number: 4
    domain: recreation
    words: {item: place}
    ranges: {price: [45, 95], slope: [10, 50, 5], people: [1500, 5000, 100]}
    setup: |
      A running club is asking the city to sponsor its annual half marathon, and wants to show what runners gain from the race. The entry fee is {{ price|money }}.
      {% if level < 3 %}
      The club accepts all comers, and the number of entries at a fee of P dollars is given by the demand curve {{ curve() }}.
      {% else %}
      The course is licensed for {{ buyers.stock }} runners. Across the {{ buyers.size }} runners in the area, willingness to pay for a place is distributed uniformly
      between {{ span() }}. Work with the continuous distribution.
      {% if buyers.by_lottery %}
      If the race is oversubscribed, the club picks entrants at random from those who signed up. Only those picked pay, and places cannot be passed on.
      {% else %}
      If the race is oversubscribed, take it that the runners who value a place most are the ones who get in.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      The club expects to {{ resets() }} the fee to {{ new_price|money }}. Find the amount by which the runners' consumer surplus would {{ changes() }}.
      {% else %}
      Find the {{ expected() if level == 3 else '' }}consumer surplus of all the entrants together.
      {% endif %}
  - number: 5
    domain: arts
    role: concert promoter
    words: {item: ticket}
    ranges: {price: [25, 70], slope: [15, 70, 5], people: [1500, 5000, 100]}
    setup: |
      <Name> <has> priced tickets for an outdoor jazz show at {{ price|money }}, and <wonders> how much value that leaves with the audience.
      {% if level < 3 %}
      Ticket demand is {{ curve() }}, where Q is the number sold and P is in dollars. The field is too big to sell out.
      {% else %}
      The venue holds {{ buyers.stock }} people. There are {{ buyers.size }} fans who might buy one ticket each, and their reservation prices are uniform between {{ span() }}.
      Treat the fans as a continuum.
      {% if buyers.by_lottery %}
      In the event of excess demand, the right to buy is raffled for free among the fans who want a ticket at that price. Tickets cannot change hands.
      {% else %}
      In the event of excess demand, assume that the fans with the highest reservation prices get the tickets at face value.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      Before sales open, <name> <decides> to charge {{ new_price|money }} instead. How much consumer surplus does the audience {{ 'lose' if new_price > price else 'gain' }} as a result?
      {% else %}
      How large is the audience's {{ expected() if level == 3 else '' }}consumer surplus from the show?
      {% endif %}
  - number: 6
    domain: arts
    words: {item: ticket}
    ranges: {price: [12, 30, 0.5], slope: [60, 240, 20], people: [2000, 8000, 100]}
    setup: |
      A museum charges {{ price|money }} for admission to a traveling exhibition. Its grant application must put a dollar figure on the benefit to visitors.
      {% if level < 3 %}
      Weekly demand for admission is {{ curve() }} when a ticket costs P dollars, and the galleries can hold everyone who comes.
      {% else %}
      In a given week, {{ buyers.size }} people think about visiting once. What a visit is worth to them is evenly distributed between {{ span() }}, and may be regarded as continuous.
      To protect the artworks, the museum admits at most {{ buyers.stock }} visitors a week.
      {% if buyers.by_lottery %}
      When requests for tickets exceed that limit, the museum fills a random selection of them. Tickets are valid only for the person named.
      {% else %}
      When requests for tickets exceed that limit, assume that the people who value a visit most are admitted.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      Under the proposed budget, admission would {{ moves() }} to {{ new_price|money }}. What is the size of the resulting {{ changes() }} in weekly consumer surplus?
      {% else %}
      What is the {{ expected() if level == 3 else '' }}consumer surplus of one week's visitors, taken together?
      {% endif %}
  - number: 7
    domain: education
    role: college administrator
    words: {item: place}
    ranges: {price: [120, 300, 5], slope: [3, 9], people: [500, 1500, 25]}
    setup: |
      <Name> <is> reviewing a program of evening language courses, for which tuition is {{ price|money }} a term.
      {% if level < 3 %}
      Enrollment per term follows the demand function {{ curve() }}, where tuition is P dollars. Classes are added as needed, so every applicant gets a place.
      {% else %}
      The program has {{ buyers.stock }} places. Each of {{ buyers.size }} adults would take one course if it were cheap enough. The highest acceptable tuition
      varies uniformly across these adults between {{ span() }}, and can be treated as continuous.
      {% if buyers.by_lottery %}
      If applicants outnumber places, admission is by a random draw that costs nothing to enter. Places cannot be traded.
      {% else %}
      If applicants outnumber places, suppose that admission goes to those who would accept the highest tuition, although all pay the same.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      The board may {{ resets() }} tuition to {{ new_price|money }}. By what amount would that {{ 'reduce' if new_price > price else 'increase' }} the students' consumer surplus in a term?
      {% else %}
      Calculate the total {{ expected() if level == 3 else '' }}consumer surplus that students receive in a term.
      {% endif %}
  - number: 8
    domain: education
    words: {item: place}
    ranges: {price: [80, 200, 5], slope: [3, 12], people: [600, 1800, 25]}
    setup: |
      A school district is evaluating its one-week summer science camp, which costs families {{ price|money }} per child.
      {% if level < 3 %}
      Families' demand for places each summer is {{ curve() }}, with P the charge in dollars. The district hires enough staff to take every child who registers.
      {% else %}
      The district has staff for {{ buyers.stock }} campers, and {{ buyers.size }} families each have one eligible child. Approximate the families' valuations of a place by a
      continuous, even spread between {{ span() }}.
      {% if buyers.by_lottery %}
      Any excess of registrations is settled by lottery. Families pay only if they win, and may not sell a place.
      {% else %}
      The evaluation supposes that, if too many register, the families with the greatest valuations obtain the places.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      Next summer the charge will {{ moves() }} to {{ new_price|money }}, with demand unchanged. How much {{ 'lower' if new_price > price else 'higher' }} will the families' consumer surplus be?
      {% else %}
      In all, how much {{ expected() if level == 3 else '' }}consumer surplus does one summer's camp create for families?
      {% endif %}
  - number: 9
    pool: example
    domain: recreation
    role: city economist
    words: {item: season ticket}
    ranges: {price: [50, 120, 2], slope: [10, 30, 5], people: [1000, 3000, 100]}
    setup: |
      <Name> <has> been asked how much residents gain from the municipal pool, where a season pass sells for {{ price|money }}.
      {% if level < 3 %}
      Residents buy {{ curve() }} passes when the price is P dollars, and the pool sells as many as they want.
      {% else %}
      No more than {{ buyers.stock }} passes are sold, one per person. For the town's {{ buyers.size }} swimmers, the value of a pass is continuously and uniformly distributed between {{ span() }}.
      {% if buyers.by_lottery %}
      If passes are scarce, the names of would-be buyers are drawn from a hat. A pass carries its holder's photograph and cannot be sold on.
      {% else %}
      If passes are scarce, assume they end up with the swimmers who value them most, at the posted price.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      The mayor wants to {{ resets() }} the price of a pass to {{ new_price|money }}. Compute the size of the season's {{ 'loss' if new_price > price else 'gain' }} in consumer surplus.
      {% else %}
      Compute the pass holders' aggregate {{ expected() if level == 3 else '' }}consumer surplus for the season.
      {% endif %}
  - number: 10
    pool: example
    domain: arts
    words: {item: ticket}
    ranges: {price: [14, 32, 0.5], slope: [20, 90, 10], people: [800, 2600, 50]}
    setup: |
      A film festival sells seats at its opening night for {{ price|money }} apiece. The organizers would like to know how good a deal that is for moviegoers.
      {% if level < 3 %}
      They put demand at {{ curve() }} seats for a price of P dollars, and can open as many screens as it takes to seat everyone.
      {% else %}
      The theater seats {{ buyers.stock }}, and the festival has {{ buyers.size }} members, who may buy one seat each. Members' maximum prices form a uniform continuum between {{ span() }}.
      {% if buyers.by_lottery %}
      If there are more orders than seats, orders are filled in random order until the theater is full. There is no resale.
      {% else %}
      If there are more orders than seats, assume that the members with the highest maximum prices are seated.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      How much would consumer surplus {{ changes() }} if a seat cost {{ new_price|money }} instead?
      {% else %}
      What total {{ expected() if level == 3 else '' }}consumer surplus does opening night yield?
      {% endif %}
