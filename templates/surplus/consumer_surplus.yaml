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
      Each Saturday, {{ buyers.size }} people consider making the trip. Their willingness to pay is uniformly distributed between {{ span() }}.
      Treat the distribution as continuous. The ferry can carry {{ buyers.stock }} passengers in all each Saturday.
      {% if buyers.by_lottery %}
      If there is excess demand at this fare, a free lottery among those willing to pay it decides who may buy a ticket. Tickets cannot be resold.
      {% else %}
      If there is excess demand at this fare, the seats go to those who value the trip most.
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
      There are {{ buyers.size }} commuters, and each wants at most one permit. Treat them as a continuum, with willingness to pay uniformly distributed between {{ span() }}.
      The town issues at most {{ buyers.stock }} permits a month, and resale is not allowed.
      {% if buyers.by_lottery %}
      Everyone willing to pay the price applies, and if permits run short, each applicant has the same chance of getting one.
      {% else %}
      If permits run short, they are sold at the posted price to the commuters who value them most.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      If the price were to {{ moves() }} to {{ new_price|money }}, by how much would the drivers' monthly consumer surplus {{ changes() }}?
      {% else %}
      What is the drivers' total {{ expected() if level == 3 else '' }}consumer surplus per month?
      {% endif %}
  - number: 3
    domain: recreation
    role: budget analyst
    words: {item: permit}
    ranges: {price: [20, 60], slope: [15, 60, 5], people: [1000, 4000, 100]}
    setup: |
      <Name> <is> studying the benefits of a state park's canyon trail. A permit to hike the trail costs {{ price|money }}.
      {% if level < 3 %}
      The season's demand for permits is {{ curve() }}, where P is the fee in dollars. The park issues as many permits as hikers want.
      {% else %}
      A survey finds {{ buyers.size }} people interested in hiking the trail once this season. Their values for the hike follow a continuous uniform distribution between {{ span() }}.
      To protect the canyon, the park caps permits at {{ buyers.stock }}.
      {% if buyers.by_lottery %}
      If the cap binds, permits are drawn at random among the hikers prepared to pay the fee. Resale is banned.
      {% else %}
      Assume that if the cap binds, the hikers with the highest values get the permits, at no cost beyond the fee.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      The park has proposed a fee of {{ new_price|money }} instead. By how much would the hikers' consumer surplus for the season {{ changes() }}?
      {% else %}
      What is the hikers' combined {{ expected() if level == 3 else '' }}consumer surplus over the season?
      {% endif %}
  - number: 4
    domain: recreation
    words: {item: place}
    ranges: {price: [45, 95], slope: [10, 50, 5], people: [1500, 5000, 100]}
    setup: |
      A running club is asking the city to sponsor its annual half marathon, and wants to show what runners gain from the race. The entry fee is {{ price|money }}.
      {% if level < 3 %}
      Demand for places is {{ curve() }}, where P is the entry fee in dollars. There is no limit on the number of runners.
      {% else %}
      The race is limited to {{ buyers.stock }} runners. Among the {{ buyers.size }} people interested in entering, willingness to pay for a place is distributed uniformly
      between {{ span() }}. Treat this distribution as continuous.
      {% if buyers.by_lottery %}
      If the race is oversubscribed, the club picks entrants at random from everyone willing to pay the fee. Only those picked pay, and places cannot be transferred.
      {% else %}
      If the race is oversubscribed, assume that the runners who value a place most get in.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      The club is considering whether to {{ resets() }} the fee to {{ new_price|money }}. Find the amount by which the runners' consumer surplus would {{ changes() }}.
      {% else %}
      Find the entrants' total {{ expected() if level == 3 else '' }}consumer surplus from the race.
      {% endif %}
  - number: 5
    domain: arts
    role: concert promoter
    words: {item: ticket}
    ranges: {price: [25, 70], slope: [15, 70, 5], people: [1500, 5000, 100]}
    setup: |
      <Name> <has> priced tickets for an outdoor jazz show at {{ price|money }}.
      {% if level < 3 %}
      Ticket demand is {{ curve() }}, where Q is the number of tickets and P is their price in dollars. The venue is large enough that the show cannot sell out.
      {% else %}
      The venue holds {{ buyers.stock }} people. There are {{ buyers.size }} fans who might buy one ticket each, and their reservation prices are uniformly distributed between {{ span() }}.
      Treat the fans as a continuum.
      {% if buyers.by_lottery %}
      In the event of excess demand, the right to buy is raffled for free among the fans who want a ticket at that price. Resale is prohibited.
      {% else %}
      In the event of excess demand, assume that the fans with the highest reservation prices get the tickets at face value.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      Before sales open, the price is changed to {{ new_price|money }}. How much consumer surplus does the audience {{ 'lose' if new_price > price else 'gain' }} as a result?
      {% else %}
      How large is the audience's {{ expected() if level == 3 else '' }}consumer surplus from the show?
      {% endif %}
  - number: 6
    domain: arts
    words: {item: ticket}
    ranges: {price: [12, 30, 0.5], slope: [60, 240, 20], people: [2000, 8000, 100]}
    setup: |
      A museum charges {{ price|money }} for admission to a traveling exhibition. For a grant application, the museum needs to measure the benefit to visitors.
      {% if level < 3 %}
      Weekly demand for admission is {{ curve() }}, where P is the ticket price in dollars. The galleries can hold everyone who comes.
      {% else %}
      In a given week, {{ buyers.size }} people are interested in visiting once. Their valuations of a visit have a continuous uniform distribution between {{ span() }}.
      To protect the artworks, the museum admits at most {{ buyers.stock }} visitors a week.
      {% if buyers.by_lottery %}
      Everyone willing to pay for admission requests a ticket. If requests exceed the limit, the museum chooses among them at random. Tickets are not transferable.
      {% else %}
      If requests for tickets exceed the limit, assume that the people who value a visit most are admitted.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      Under a proposed budget, the ticket price would {{ moves() }} to {{ new_price|money }}. What is the size of the resulting {{ changes() }} in weekly consumer surplus?
      {% else %}
      What is the visitors' total {{ expected() if level == 3 else '' }}consumer surplus per week?
      {% endif %}
  - number: 7
    domain: education
    role: college administrator
    words: {item: place}
    ranges: {price: [120, 300, 5], slope: [3, 9], people: [500, 1500, 25]}
    setup: |
      <Name> <is> reviewing a program of evening language courses, for which tuition is {{ price|money }} a term.
      {% if level < 3 %}
      Enrollment per term follows the demand function {{ curve() }}, where P is tuition in dollars. Classes are added as needed, so every applicant gets a place.
      {% else %}
      The program has {{ buyers.stock }} places. There are {{ buyers.size }} prospective students, each interested in one course. Their willingness to pay
      is continuously and uniformly distributed between {{ span() }}.
      {% if buyers.by_lottery %}
      All who are willing to pay the tuition apply. If applicants outnumber places, admission is by a free random draw. Places cannot be traded.
      {% else %}
      If applicants outnumber places, those with the highest willingness to pay are admitted. Everyone admitted pays the same tuition.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      The program may {{ resets() }} tuition to {{ new_price|money }}. By how much would this change {{ 'reduce' if new_price > price else 'increase' }} the students' consumer surplus in a term?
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
      Families' demand for places each summer is {{ curve() }}, where P is the camp fee in dollars. The district hires enough staff to take every child who registers.
      {% else %}
      The district has staff for {{ buyers.stock }} campers, and {{ buyers.size }} families each have one eligible child. The families' valuations of a place are
      uniformly distributed between {{ span() }}. Treat the families as a continuum.
      {% if buyers.by_lottery %}
      Every family willing to pay the fee registers, and if too many do, places are assigned by lottery. Families pay only if they win, and may not sell a place.
      {% else %}
      If too many families register, assume that the places go to those with the highest valuations.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      Next summer the fee will {{ moves() }} to {{ new_price|money }}, with demand unchanged. How much {{ 'lower' if new_price > price else 'higher' }} will the families' consumer surplus be?
      {% else %}
      What is the families' total {{ expected() if level == 3 else '' }}consumer surplus from one summer's camp?
      {% endif %}
  - number: 9
    pool: example
    domain: recreation
    role: city economist
    words: {item: membership}
    ranges: {price: [50, 120, 2], slope: [10, 30, 5], people: [1000, 3000, 100]}
    setup: |
      <Name> <has> been asked how much residents gain from the municipal pool, where a summer membership sells for {{ price|money }}.
      {% if level < 3 %}
      Residents demand {{ curve() }} memberships when the price is P dollars, and nobody is turned away.
      {% else %}
      No more than {{ buyers.stock }} memberships are sold, one per person. For the town's {{ buyers.size }} swimmers, the value of a membership has a continuous uniform distribution between {{ span() }}.
      {% if buyers.by_lottery %}
      If memberships run short, buyers are drawn at random from the swimmers willing to pay the price. A membership cannot be resold.
      {% else %}
      If memberships run short, assume that they go to the swimmers who value them most, at the posted price.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      The mayor wants to {{ resets() }} the price of a membership to {{ new_price|money }}. Compute the size of the season's {{ 'loss' if new_price > price else 'gain' }} in consumer surplus.
      {% else %}
      Compute the members' aggregate {{ expected() if level == 3 else '' }}consumer surplus for the season.
      {% endif %}
  - number: 10
    pool: example
    domain: arts
    words: {item: ticket}
    ranges: {price: [14, 32, 0.5], slope: [20, 90, 10], people: [800, 2600, 50]}
    setup: |
      A film festival sells seats at its opening night for {{ price|money }} apiece. The organizers would like to know how good a deal that is for moviegoers.
      {% if level < 3 %}
      Demand for seats is {{ curve() }} at a price of P dollars. The festival can open enough screens to seat everyone.
      {% else %}
      The theater seats {{ buyers.stock }}, and the festival has {{ buyers.size }} members, who may buy one seat each. Members' reservation prices are spread uniformly and continuously between {{ span() }}.
      {% if buyers.by_lottery %}
      Every member willing to pay the price orders a seat. If there are more orders than seats, a lottery decides which are filled. There is no resale.
      {% else %}
      If there are more orders than seats, assume that the members with the highest reservation prices are seated.
      {% endif %}
      {% endif %}

      {% if level == 2 %}
      How much would consumer surplus {{ changes() }} if a seat cost {{ new_price|money }} instead?
      {% else %}
      What total {{ expected() if level == 3 else '' }}consumer surplus does opening night yield?
      {% endif %}
