# The three `goods` have like prices, and level 1 uses the first two. `letters` stand for the prices. An amount reads
# "4 `unit`s `link` `good`". The `cheapest` price goes by the cent, or it would be rounder than the other options.
macros:
  lot(good, size): "{{ size|count(unit) }} {{ link }} {{ goods[good] }}"
  purchase(row): "{{ lot(0, equations[row].amounts[0]) }}, {{ lot(1, equations[row].amounts[1]) }} and {{ lot(2, equations[row].amounts[2]) }}"
  total(row): "{{ Fraction(equations[row].cents|abs, 100)|money }}"
  given(): "{% for size in equations[2].amounts %}{% if size < 0 %}{{ lot(loop.index0, -size) }}{% endif %}{% endfor %}"
  taken(): "{% for size in equations[2].amounts %}{% if size > 0 %}{{ lot(loop.index0, size) }}{% endif %}{% endfor %}"
  either(gain, loss): "{{ gain if equations[2].cents > 0 else loss }}"
  written(equation): "{{ summed(*zip(equation.amounts, letters[:equation.amounts|length])) }} = {{ Fraction(equation.cents, 100)|places(2) }}"
  symbols: "{{ letters[:equations|length]|listing }}"
  named: "{{ goods[:equations|length]|listing }}"
fragments:
  system: |
    {% for equation in equations %}

    {{ written(equation) }}
    {% endfor %}

types:
  default:
    question: Answer to the nearest cent.
    option: "{{ option|places(2)|money }}"
    explanation: |
      {% if level == 3 %}
      Let {{ symbols }} be the dollars per {{ unit }} for {{ named }}. The three facts say
      that {{ equations|each(written)|listing }}.
      {% endif %}
      {% for good, left in eliminations %}
      Combining the equations so that {{ letters[good] }} cancels leaves {{ left|each(written)|listing }}.
      {% endfor %}
      Dividing gives {{ answer }} per {{ unit }}.

stories:
  - number: 1
    domain: food
    role: cafe owner
    words: {goods: [Colombian, Kenyan, Sumatran], unit: pound, link: of, letters: [c, k, s]}
    ranges: {amount: [10, 45, 5], cheapest: [7, 12, 0.01]}
    setup: |
      <Name> <buys> coffee beans from a roaster whose invoices show only weights and a total. Prices per pound have not changed all year,
      and there are no other charges.
      {% if level < 3 %}
      Writing {{ symbols }} for the dollar prices of a pound of {{ named }}, <he> <turns> {{ equations|length|word }} of the invoices
      into equations{{ ", the last of them for an exchange of beans" if level == 2 else "" }}:
      {% include "system" %}
      {% else %}
      In March <he> paid {{ total(0) }} for {{ purchase(0) }}. April's order of {{ purchase(1) }} came to {{ total(1) }}.
      After paying for May's order, <he> had {{ given() }} in it switched to {{ taken() }}, and the roaster
      {{ either("billed", "refunded") }} <him> the difference of {{ total(2) }}.
      {% endif %}

      What does the roaster charge for a pound of {{ goods[asked] }}?
  - number: 2
    domain: food
    words: {goods: [almonds, cashews, hazelnuts], unit: pound, link: of, letters: [x, y, z]}
    ranges: {amount: [20, 90, 10], cheapest: [4, 7, 0.01]}
    setup: |
      A snack company blends nuts in batches, and its accounts record the ingredient cost of each batch at fixed contract prices.
      {% if level < 3 %}
      The records of two batches{{ " and of one change of recipe" if level == 2 else "" }} imply the following, where {{ symbols }} are
      what {{ named }} cost, respectively, in dollars a pound:
      {% include "system" %}
      {% else %}
      The party mix consists of {{ purchase(0) }}, and costs {{ total(0) }} a batch. The holiday mix, at {{ total(1) }}, is made of
      {{ purchase(1) }}. When {{ given() }} in a third recipe were replaced with {{ taken() }}, the cost of that batch
      {{ either("rose", "fell") }} by {{ total(2) }}.
      {% endif %}

      A rival supplier has put in a bid for the {{ goods[asked] }}. What price per pound does it have to beat?
  - number: 3
    domain: labor
    role: builder
    words: {goods: [carpentry, masonry, roofing], unit: hour, link: of, letters: [c, m, r]}
    ranges: {amount: [8, 36, 4], cheapest: [36, 56, 0.01]}
    setup: |
      <Name> <hires> tradespeople through an agency, which bills one flat hourly rate for each trade and nothing else. The rate card has gone missing.
      {% if level < 3 %}
      From past bills{{ " and a revised quote" if level == 2 else "" }}, <name> <knows> that the rates {{ symbols }} for {{ named }}, in dollars, satisfy:
      {% include "system" %}
      {% else %}
      A garage that took {{ purchase(0) }} was billed at {{ total(0) }}. For a porch, the agency supplied {{ purchase(1) }} and
      charged {{ total(1) }}. On a third job, canceling {{ given() }} and booking an extra {{ taken() }}
      {{ either("raised", "lowered") }} the quote by {{ total(2) }}.
      {% endif %}

      How much should <name> budget for each hour of {{ goods[asked] }} on the next job?
  - number: 4
    domain: labor
    role: translator
    words: {goods: [legal text, medical text, technical text], unit: page, link: of, letters: [u, v, w]}
    ranges: {amount: [6, 24, 3], cheapest: [22, 38, 0.01]}
    setup: |
      <Name> <translates> for a publisher that pays by the page, at a rate that depends only on the subject.
      {% if level < 3 %}
      Let {{ symbols }} be <his> pay in dollars for a page of {{ named }}, in that order.
      Two pay statements{{ " and a change to one assignment" if level == 2 else "" }} show that:
      {% include "system" %}
      {% else %}
      One month <he> earned {{ total(0) }} by translating {{ purchase(0) }}. The next, <he> delivered {{ purchase(1) }} and
      received {{ total(1) }}. This month <he> passed {{ given() }} to a colleague and took over {{ taken() }} in return,
      which left <him> with {{ total(2) }} {{ either("more", "less") }} in pay.
      {% endif %}

      How much <does> <name> earn per page of {{ goods[asked] }}?
  - number: 5
    domain: finance
    role: financial adviser
    words: {goods: [the bond fund, the equity fund, the property fund], unit: share, link: of, letters: [b, e, p]}
    ranges: {amount: [20, 90, 10], cheapest: [18, 60, 0.01]}
    setup: |
      <Name> <is> checking yesterday's mutual fund trades. All of them went through at the day's closing prices, with no commission.
      {% if level < 3 %}
      With {{ symbols }} standing for the share prices in dollars of {{ named }}, two clients' purchases{{ " and a third client's switch between funds" if level == 2 else "" }} give:
      {% include "system" %}
      {% else %}
      One client invested {{ total(0) }} and received {{ purchase(0) }}. Another bought {{ purchase(1) }} for {{ total(1) }}.
      A third sold {{ given() }} to buy {{ taken() }}, and
      {{ either("had to add " ~ total(2) ~ " in cash", "had " ~ total(2) ~ " left over") }}.
      {% endif %}

      At what price did a share of {{ goods[asked] }} close?
  - number: 6
    domain: finance
    words: {goods: [the bank, the utility, the railroad], unit: share, link: in, letters: [b, u, r]}
    ranges: {amount: [100, 450, 50], cheapest: [2, 4.5, 0.01]}
    setup: |
      An accountant is preparing returns for family trusts that hold stock in
      {{ "a bank and a utility" if level == 1 else "a bank, a utility and a railroad" }}. Their statements don't break down dividend income by company.
      {% if level < 3 %}
      If {{ named }} paid annual dividends of {{ symbols }} dollars a share, respectively, then the incomes of two
      trusts{{ " and the gap in income between two others" if level == 2 else "" }} require:
      {% include "system" %}
      {% else %}
      No holding changed during the year. The first trust, which owns {{ purchase(0) }}, collected {{ total(0) }}. The second collected {{ total(1) }}
      on {{ purchase(1) }}. The third owns only {{ taken() }}, and its dividends were {{ total(2) }} {{ either("higher", "lower") }} than
      those of the fourth, which owns only {{ given() }}.
      {% endif %}

      What dividend per share should the accountant report for {{ goods[asked] }}?
  - number: 7
    domain: transport
    role: shipping manager
    words: {goods: [Denver, Omaha, Tulsa], unit: pallet, link: to, letters: [d, m, t]}
    ranges: {amount: [3, 10], cheapest: [120, 240, 0.01]}
    setup: |
      <Name> <sends> freight with a carrier whose only charge is a set amount per pallet for each destination.
      {% if level < 3 %}
      Using {{ symbols }} for the dollar charges to {{ named }}, <he> <reads> these equations off two weekly
      bills{{ " and a correction to a third" if level == 2 else "" }}:
      {% include "system" %}
      {% else %}
      Shipping {{ purchase(0) }} cost {{ total(0) }} in the first week. In the second, the bill was {{ total(1) }} for {{ purchase(1) }}.
      The third week's bill listed {{ given() }} by mistake, in place of {{ taken() }}, and correcting it
      {{ either("increased", "reduced") }} the amount due by {{ total(2) }}.
      {% endif %}

      A customer in {{ goods[asked] }} has agreed to reimburse the freight on one pallet. How much is that?
  - number: 8
    domain: transport
    words: {goods: [the harbor route, the airport route, the campus route], unit: trip, link: "on", letters: [h, p, c]}
    ranges: {amount: [12, 54, 6], cheapest: [55, 110, 0.01]}
    setup: |
      A city pays a private bus operator a fixed sum for each trip, which differs by route. It publishes the timetables and the daily payments, but not the contract.
      {% if level < 3 %}
      A reporter denotes the dollars paid per trip on {{ named }} by {{ symbols }}, and deduces from the published figures that:
      {% include "system" %}
      {% else %}
      Saturday's service is {{ purchase(0) }}, for which the city pays {{ total(0) }}. On Sunday it pays {{ total(1) }} for {{ purchase(1) }}.
      A new weekday timetable dropped {{ given() }} and added {{ taken() }}, {{ either("costing", "saving") }} the city
      {{ either("an extra ", "") }}{{ total(2) }} a day.
      {% endif %}

      How much does the operator get for one trip on {{ goods[asked] }}?
  - number: 9
    pool: example
    domain: food
    role: caterer
    words: {goods: [cod, haddock, trout], unit: pound, link: of, letters: [c, h, t]}
    ranges: {amount: [4, 18, 2], cheapest: [9, 15, 0.01]}
    setup: |
      <Name> <gets> fish from a wholesaler that has held its prices steady all season and delivers for free.
      {% if level < 3 %}
      According to <his> receipts, the per-pound prices of {{ named }}, which are {{ symbols }} dollars, solve this system:
      {% include "system" %}
      {% else %}
      For a wedding <he> spent {{ total(0) }} on {{ purchase(0) }}, and for a banquet {{ total(1) }} on {{ purchase(1) }}.
      Changing a later order from {{ given() }} to {{ taken() }} made it {{ total(2) }} {{ either("more expensive", "cheaper") }}.
      {% endif %}

      Find the wholesale price of {{ goods[asked] }} per pound.
  - number: 10
    pool: example
    domain: labor
    words: {goods: [chemistry, physics, statistics], unit: hour, link: of, letters: [c, p, s]}
    ranges: {amount: [2, 9], cheapest: [24, 42, 0.01]}
    setup: |
      A tutoring center sets its tutors' hourly wages by subject alone.
      {% if level < 3 %}
      Its payroll yields the equations below, in which {{ symbols }} are the dollar wages for teaching {{ named }}.
      {% include "system" %}
      {% else %}
      Monday's payroll of {{ total(0) }} covered {{ purchase(0) }}. Tuesday's covered {{ purchase(1) }}, and amounted to {{ total(1) }}.
      On Wednesday, a tutor who taught just {{ taken() }} made {{ total(2) }} {{ either("more", "less") }} than one who taught just {{ given() }}.
      {% endif %}

      What is the hourly wage for {{ goods[asked] }}?
