# The three `goods` have like prices, and level 1 uses the first two. `letters` stand for the prices. An amount reads
# "4 `unit`s `link` `good` `kind`". The `cheapest` price goes by the cent, or it would be rounder than the other options.
macros:
  lot(good, size): "{{ size|count(unit) }} {{ link }} {{ goods[good] }}{{ ' ' ~ kind if kind else '' }}"
  purchase(row): "{{ lot(0, equations[row].amounts[0]) }}, {{ lot(1, equations[row].amounts[1]) }} and {{ lot(2, equations[row].amounts[2]) }}"
  total(row): "{{ Fraction(equations[row].cents|abs, 100)|places(2)|money }}"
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
    question: Give the answer to the nearest cent.
    option: "{{ option|places(2)|money }}"
    explanation: |
      {% if level == 3 %}
      Let {{ symbols }} be the dollars per {{ unit }} for {{ named }}{{ ' ' ~ kind if kind else '' }}, respectively. The three facts say
      that {{ equations|each(written)|listing }}.
      {% endif %}
      {% for good, left in eliminations %}
      Combining the equations so that {{ letters[good] }} cancels leaves {{ left|each(written)|listing }}.
      {% endfor %}
      Dividing gives {{ answer }} per {{ unit }}.

defaults:
  words: {kind: ""}
stories:
  - number: 1
    domain: food
    role: cafe owner
    words: {goods: [Colombian, Kenyan, Sumatran], kind: beans, unit: pound, link: of, letters: [c, k, s]}
    ranges: {amount: [10, 45, 5], cheapest: [7, 12, 0.01]}
    setup: |
      <Name> <buys> {{ named }} coffee beans from a roaster whose invoices show only the weights and a total. Each kind of bean has a fixed price per pound,
      and there are no other charges.
      {% if level < 3 %}
      Two orders{{ " and a change to a third" if level == 2 else "" }} give the equations below, where {{ symbols }} are the prices of
      {{ named }} beans, respectively, in dollars per pound.
      {% include "system" %}
      {% else %}
      March's invoice was {{ total(0) }} for {{ purchase(0) }}. April's order of {{ purchase(1) }} came to {{ total(1) }}.
      Before May's order was shipped, <name> replaced {{ given() }} with {{ taken() }}, which
      {{ either("raised", "lowered") }} the invoice by {{ total(2) }}.
      {% endif %}

      What does the roaster charge for a pound of {{ goods[asked] }} beans?
  - number: 2
    domain: food
    words: {goods: [almonds, cashews, hazelnuts], unit: pound, link: of, letters: [x, y, z]}
    ranges: {amount: [20, 90, 10], cheapest: [4, 7, 0.01]}
    setup: |
      A snack company buys nuts at fixed contract prices and blends them in batches. A production report lists the weights used, but gives only the total cost of the nuts in each batch.
      {% if level < 3 %}
      Let {{ symbols }} be the prices per pound of {{ named }}, respectively, in dollars.
      The records of two batches{{ " and of one change of recipe" if level == 2 else "" }} imply that:
      {% include "system" %}
      {% else %}
      A batch of party mix consists of {{ purchase(0) }}, and costs {{ total(0) }}. A batch of holiday mix costs {{ total(1) }} and is made of
      {{ purchase(1) }}. When {{ given() }} in a third recipe were replaced with {{ taken() }}, the cost of a batch
      {{ either("rose", "fell") }} by {{ total(2) }}.
      {% endif %}

      What price per pound does the company pay for {{ goods[asked] }}?
  - number: 3
    domain: labor
    role: builder
    words: {goods: [carpentry, masonry, roofing], unit: hour, link: of, letters: [c, m, r]}
    ranges: {amount: [8, 36, 4], cheapest: [36, 56, 0.01]}
    setup: |
      <Name> <hires> tradespeople through an agency, which charges a flat hourly rate for each trade and no other fees. The agency's paperwork shows the hours and a total, but not the rates.
      {% if level < 3 %}
      The hourly rates for {{ named }} are {{ symbols }} dollars, respectively. Two past bills{{ " and a revision to a quote" if level == 2 else "" }} show that the rates satisfy:
      {% include "system" %}
      {% else %}
      Repairing a garage took {{ purchase(0) }}, and the agency's bill was {{ total(0) }}. For work on a porch, the agency supplied {{ purchase(1) }} and
      charged {{ total(1) }}. On a third job, canceling {{ given() }} and booking an extra {{ taken() }}
      {{ either("raised", "lowered") }} the bill by {{ total(2) }}.
      {% endif %}

      How much does an hour of {{ goods[asked] }} cost <name_obj>?
  - number: 4
    domain: labor
    role: translator
    words: {goods: [financial, medical, technical], kind: text, unit: page, link: of, letters: [f, m, t]}
    ranges: {amount: [6, 24, 3], cheapest: [22, 38, 0.01]}
    setup: |
      <Name> <works> part-time for an agency that pays for translations by the page, at a rate that depends only on the subject. The agency's pay statements list page counts and total pay, but omit the rates.
      {% if level < 3 %}
      Write {{ symbols }} for the pay, in dollars per page, for {{ named }} texts, respectively.
      Two pay statements{{ " and a change to one assignment" if level == 2 else "" }} lead to these equations:
      {% include "system" %}
      {% else %}
      In June <name> earned {{ total(0) }} by translating {{ purchase(0) }}. July's pay was {{ total(1) }}
      for {{ purchase(1) }}. In August the agency withdrew {{ given() }} and assigned {{ taken() }} instead,
      which {{ either("raised", "reduced") }} that month's pay by {{ total(2) }}.
      {% endif %}

      How much <does> <name> earn per page of {{ goods[asked] }} text?
  - number: 5
    domain: finance
    role: financial adviser
    words: {goods: [the bond fund, the equity fund, the property fund], unit: share, link: of, letters: [b, e, p]}
    ranges: {amount: [20, 90, 10], cheapest: [18, 60, 0.01]}
    setup: |
      <Name> <is> reviewing a brokerage's summary of the trades that its clients made yesterday in {{ "a bond fund and an equity fund" if level == 1 else "a bond fund, an equity fund and a property fund" }}.
      The summary shows only share counts and dollar totals. Every trade went through at the day's closing price, with no commission.
      {% if level < 3 %}
      The closing share prices of {{ named }} were {{ symbols }} dollars, respectively.
      Two clients' purchases{{ " and a third client's switch between funds" if level == 2 else "" }} give the following system:
      {% include "system" %}
      {% else %}
      One client invested {{ total(0) }} and received {{ purchase(0) }}. Another bought {{ purchase(1) }} for a total of {{ total(1) }}.
      A third sold {{ given() }} to buy {{ taken() }}, and
      {{ either("had to add " ~ total(2) ~ " in cash", "had " ~ total(2) ~ " left over") }}.
      {% endif %}

      What was the closing price of a share of {{ goods[asked] }}?
  - number: 6
    domain: finance
    words: {goods: [the bank, the utility, the railroad], unit: share, link: in, letters: [b, u, r]}
    ranges: {amount: [100, 450, 50], cheapest: [2, 4.5, 0.01]}
    setup: |
      An accountant is preparing last year's tax returns for {{ 'two' if level == 1 else 'four' }} family trusts that hold stock in
      {{ "two privately held companies: a bank and a utility" if level == 1 else "three privately held companies: a bank, a utility and a railroad" }}. The trusts' statements don't break down dividend income by company.
      {% if level < 3 %}
      Last year {{ named }} paid dividends of {{ symbols }} dollars a share, respectively. The dividend incomes of {{ 'the two' if level == 1 else 'two of the' }}
      trusts{{ " and the difference in income between the other two" if level == 2 else "" }} give these equations:
      {% include "system" %}
      {% else %}
      No holding changed during the year. The first trust collected {{ total(0) }} in dividends on {{ purchase(0) }}. The second collected {{ total(1) }}
      on {{ purchase(1) }}. The third held nothing but {{ taken() }}, and the fourth nothing but {{ given() }}.
      The third trust collected {{ total(2) }} {{ either("more", "less") }} than the fourth.
      {% endif %}

      What dividend per share did {{ goods[asked] }} pay last year?
  - number: 7
    domain: transport
    role: shipping manager
    words: {goods: [Denver, Memphis, Tulsa], unit: pallet, link: to, letters: [d, m, t]}
    ranges: {amount: [3, 10], cheapest: [120, 240, 0.01]}
    setup: |
      <Name> <sends> freight with a carrier whose only charge is a set amount per pallet for each destination. The carrier's bills give just the pallet counts and the amount due.
      {% if level < 3 %}
      The charges per pallet to {{ named }} are {{ symbols }} dollars, respectively. The following equations come from two weekly
      bills{{ " and a correction to a third" if level == 2 else "" }}:
      {% include "system" %}
      {% else %}
      In the first week of the month, shipping {{ purchase(0) }} cost {{ total(0) }}. In the second week, the bill was {{ total(1) }} for {{ purchase(1) }}.
      The third week's bill mistakenly listed {{ given() }} in place of {{ taken() }}. Correcting the mistake
      {{ either("increased", "reduced") }} the amount due by {{ total(2) }}.
      {% endif %}

      What does it cost to ship one pallet to {{ goods[asked] }}?
  - number: 8
    domain: transport
    words: {goods: [the harbor route, the stadium route, the campus route], unit: trip, link: "on", letters: [h, s, c]}
    ranges: {amount: [12, 54, 6], cheapest: [55, 110, 0.01]}
    setup: |
      A city pays a private bus operator a fixed sum per trip, and the sum differs by route. The city publishes its timetables and its total daily payments, but not the rates per trip.
      {% if level < 3 %}
      Let {{ symbols }} stand for the dollars paid per trip on {{ named }}, respectively.
      From two days' payments{{ " and the effect of a timetable change" if level == 2 else "" }}, a reporter deduces that:
      {% include "system" %}
      {% else %}
      Saturday's service consists of {{ purchase(busier) }}, and the city pays {{ total(busier) }} for the day.
      On Sunday it pays {{ total(1 - busier) }} for {{ purchase(1 - busier) }}.
      A new weekday timetable dropped {{ given() }} and added {{ taken() }} each day, {{ either("costing", "saving") }} the city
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
      Per pound, {{ named }} cost {{ symbols }} dollars, respectively. According to two receipts{{ " and a change to a later order" if level == 2 else "" }}, the prices solve this system:
      {% include "system" %}
      {% else %}
      For a wedding, <name> spent {{ total(0) }} on {{ purchase(0) }}. The fish for a banquet, {{ purchase(1) }}, cost {{ total(1) }}.
      Changing a later order from {{ given() }} to {{ taken() }} made the order {{ total(2) }} {{ either("more expensive", "cheaper") }}.
      {% endif %}

      What is the wholesale price of {{ goods[asked] }} per pound?
  - number: 10
    pool: example
    domain: labor
    words: {goods: [chemistry, physics, statistics], unit: hour, link: of, letters: [c, p, s]}
    ranges: {amount: [2, 9], cheapest: [24, 42, 0.01]}
    setup: |
      A tutoring center pays its tutors an hourly wage that depends on the subject alone.
      {% if level < 3 %}
      Tutors in {{ named }} earn {{ symbols }} dollars an hour, respectively. Two days' payrolls{{ " and a comparison of two tutors' pay" if level == 2 else "" }} give the equations:
      {% include "system" %}
      {% else %}
      Monday's payroll of {{ total(0) }} covered {{ purchase(0) }}. Tuesday's covered {{ purchase(1) }}, and amounted to {{ total(1) }}.
      On Wednesday, a tutor who taught {{ taken() }} made {{ total(2) }} {{ either("more", "less") }} than one who taught {{ given() }}. Neither taught anything else.
      {% endif %}

      What is the hourly wage for {{ goods[asked] }}?
