# Capital earns a constant return, so output is proportional to it. `output` is a year's, for each $1,000 of capital.
macros:
  row(project): "| {{ project.cost|money }} | {{ project.value|money }} |"
  plans(): |
    | {{ project|cap }} | Cost today | Value after {{ years }} years without the tax |
    | --- | --- | --- |
    {% for plan in projects %}
    | {{ loop.index }} {{ row(plan) }}
    {% endfor %}
  dollars(amount): "{{ amount|places(0)|money }}"

types:
  default:
    question: "{{ 'Round to three significant figures.' if level < 3 else 'Give the amount in dollars.' }}"
    option: "{{ option|money if level == 3 else option|sig|money if level == 1 else option|sig }}"
    explanation: |
      {% if level == 3 %}
      Without the tax, a project must grow by more than {{ required|percent }} a year, to over
      {{ 1 + required }}^{{ years }} ≈ {{ problem.hurdles[0]|places(3) }} times its cost. With the tax, it must earn more than
      {{ required|percent }}/{{ 1 - tax }} {{ (required / (1 - tax))|equals }} {{ (required / (1 - tax))|about|percent }} a year before tax,
      which untaxed would multiply its cost by about {{ problem.hurdles[2]|places(3) }}.
      The tax drops the projects whose multiples lie between the two:
      {% for plan in problem.dropped(problem.hurdles[2]) %}
      {{ plan.value|money }}/{{ plan.cost|money }} {{ Fraction(plan.value, plan.cost)|equals }} {{ Fraction(plan.value, plan.cost)|about }}{{ '.' if loop.last else ';' }}
      {% endfor %}
      Investment falls by {{ answer }}.
      {% else %}
      {% set net = rate * (1 - tax) %}
      Capital grows by {{ rate|percent }} a year without the tax, and by {{ rate|percent }} × {{ 1 - tax }} = {{ net|percent }} with it.
      {% if level == 1 %}
      It reaches {{ capital|money }} × {{ 1 + rate }}^{{ years }} ≈ {{ dollars(problem.reached(rate)) }} in the first case and
      {{ capital|money }} × {{ 1 + net }}^{{ years }} ≈ {{ dollars(problem.reached(net)) }} in the second.
      {% else %}
      Output in the first year is {{ capital * output / 1000 }} either way, and then grows with capital. The total without the tax is
      {{ capital * output / 1000 }} × ({{ 1 + rate }}^{{ years }} - 1)/{{ rate }} ≈ {{ problem.reached(rate)|sig(6) }}, and with it
      {{ capital * output / 1000 }} × ({{ 1 + net }}^{{ years }} - 1)/{{ net }} ≈ {{ problem.reached(net)|sig(6) }}.
      {% endif %}
      The difference rounds to {{ answer }}.
      {% endif %}

defaults:
  ranges: {rate: [0.06, 0.12, 0.005], cost: [200000, 950000, 50000]}
stories:
  - number: 1
    domain: energy
    role: finance director
    words: {project: site}
    ranges: {capital: [2000000, 9000000, 250000], rate: [0.05, 0.1, 0.005], output: [1.4, 2.2, 0.1], cost: [1000000, 4000000, 250000]}
    setup: |
      <Name> <is> assessing how a proposed {{ tax|percent }} tax on earnings would affect a solar power company.
      {% if level < 3 %}
      The company has {{ capital|money }} of capital. All of its capital, old or new, earns {{ rate|percent }} a year after costs and depreciation but before tax.
      At the end of each year the company pays any tax due and puts the remaining earnings into more panels. It has no other source of funds.
      {% if level == 2 %}Each $1,000 of capital in place at the start of a year generates {{ output }} megawatt-hours during that year.{% endif %}

      {% if level == 1 %}
      How much less capital would the company have after {{ years }} years with the tax than without it?
      {% else %}
      In total over the next {{ years }} years, how many fewer megawatt-hours would the company generate because of the tax?
      {% endif %}
      {% else %}
      The company is considering six sites. Each site earns its own constant annual return on its capital, and grows by reinvesting its earnings.
      The tax would be taken from each year's earnings before they are reinvested.

      {{ plans() }}

      Shareholders can earn {{ required|percent }} a year after tax elsewhere. With or without the tax, the company develops a site if and only if its after-tax return is higher than that.
      By how much would the tax reduce the company's investment today?
      {% endif %}
  - number: 2
    domain: energy
    words: {project: wind farm}
    ranges: {capital: [10000000, 60000000, 1000000], rate: [0.05, 0.1, 0.005], output: [1.8, 3, 0.1], cost: [4000000, 16000000, 500000]}
    setup: |
      A country's parliament is debating whether to start taxing wind farms' earnings at {{ tax|percent }}, payable at each year's end.
      {% if level < 3 %}
      One operator has {{ capital|money }} invested in turbines and grows only by reinvesting everything it keeps, also at each year's end.
      Its return on capital before tax, net of depreciation, will stay at {{ rate|percent }} a year however large it grows.
      {% if level == 2 %}Its annual output is {{ output }} megawatt-hours for every $1,000 of capital that it begins the year with.{% endif %}

      {% if level == 1 %}
      If the tax starts now, by how much will it have reduced the operator's capital at the end of {{ years }} years?
      {% else %}
      If the tax starts now, how many megawatt-hours of this operator's output will be lost over the first {{ years }} years combined?
      {% endif %}
      {% else %}
      Developers have plans for six wind farms. Each would earn its own constant pretax return on capital and reinvest all of its after-tax earnings every year.

      {{ plans() }}

      A farm gets built if and only if its annual return after tax exceeds {{ required|percent }}, the going rate abroad.
      What is the total cost of the farms that would be built without the tax but not with it?
      {% endif %}
  - number: 3
    domain: agriculture
    role: tomato grower
    words: {project: greenhouse}
    ranges: {capital: [400000, 2000000, 50000], output: [300, 600, 25]}
    setup: |
      <Name> <owns> a greenhouse business whose earnings have never been taxed. From now on, {{ tax|percent }} of each year's earnings will go in tax.
      {% if level < 3 %}
      The business starts this year with capital of {{ capital|money }}. Its earnings, after allowing for wear, always equal {{ rate|percent }} of the capital it starts the year with.
      Whatever is left after tax is spent on more greenhouse space at the end of the year, and no other money goes in or out.
      {% if level == 2 %}Every $1,000 of capital yields {{ output }} pounds of tomatoes a year.{% endif %}

      {% if level == 1 %}
      After {{ years }} years, how much smaller will the capital of the business be than if the earnings had stayed untaxed?
      {% else %}
      In total over the next {{ years }} years, how many fewer pounds of tomatoes will the business grow than if its earnings had stayed untaxed?
      {% endif %}
      {% else %}
      The business has plans for six new greenhouses. Each would earn a steady percentage of its capital every year, and whatever is left after tax would be used to extend it, at the same return.

      {{ plans() }}

      The business can afford all six, but any money not spent on them goes into tax-exempt bonds at {{ required|percent }}, compounded yearly.
      If the aim is to maximize wealth in {{ years }} years, how much less should the business now spend on new greenhouses because of the tax?
      {% endif %}
  - number: 4
    domain: agriculture
    words: {project: farm}
    ranges: {capital: [3000000, 12000000, 500000], output: [150, 300, 10]}
    setup: |
      A province is about to end the tax exemption of its trout farms. They will owe {{ tax|percent }} of their net earnings every year.
      {% if level < 3 %}
      Together the farms hold {{ capital|money }} of capital. They cannot borrow or attract investors, so they expand solely by plowing back all their after-tax earnings at the close of each year.
      The pretax net return on their capital is a constant {{ rate|percent }} a year.
      {% if level == 2 %}The annual harvest is {{ output }} pounds of trout per $1,000 of capital held when the year opens.{% endif %}

      {% if level == 1 %}
      How much less capital will the industry have after {{ years }} years of the tax, compared with keeping the exemption?
      {% else %}
      By how many pounds will the total harvest fall over the first {{ years }} years of the tax, compared with keeping the exemption?
      {% endif %}
      {% else %}
      Six new farms have permits. Each would earn its own constant pretax rate of return and plow back all its after-tax earnings annually.

      {{ plans() }}

      Investors will finance any farm whose after-tax return is above {{ required|percent }} a year, and no others. That requirement does not depend on the province's taxes.
      How much of today's investment in new farms will the province lose by ending the exemption?
      {% endif %}
  - number: 5
    domain: manufacturing
    role: accountant
    words: {project: project}
    ranges: {capital: [800000, 4000000, 100000], output: [2, 4, 0.25]}
    setup: |
      <Name> <keeps> the books of a family brewery. The family has asked what an annual profit tax of {{ tax|percent }} would mean, compared with no tax.
      {% if level < 3 %}
      The brewery's capital is {{ capital|money }} today, and a year's profit before tax is always {{ rate|percent }} of that year's opening capital.
      The family neither draws money out nor puts money in, so all profit after tax is added to capital at year-end.
      {% if level == 2 %}The brewery makes {{ output }} barrels of beer a year per $1,000 of opening capital.{% endif %}

      {% if level == 1 %}
      What should <name> report as the reduction in the brewery's capital {{ years }} years from today?
      {% else %}
      What should <name> report as the cumulative loss of production over the coming {{ years }} years, in barrels?
      {% endif %}
      {% else %}
      The brewery has six independent projects in view. A project's pretax profit is a fixed percentage of its opening capital each year, and all profit after tax is added to that capital.

      {{ plans() }}

      The family funds exactly those projects that return more than {{ required|percent }} a year after any tax.
      By how much would the tax reduce today's spending on projects?
      {% endif %}
  - number: 6
    domain: manufacturing
    words: {project: mill}
    ranges: {capital: [20000000, 90000000, 5000000], output: [0.8, 1.6, 0.1], cost: [10000000, 40000000, 1000000]}
    setup: |
      A paper company is comparing two versions of a bill. One leaves the income from recycling mills untaxed, and the other taxes it at {{ tax|percent }} every year.
      {% if level < 3 %}
      The company has {{ capital|money }} of capital in its recycling mill. Under either version, the mill's pretax income net of depreciation is {{ rate|percent }} of its capital a year.
      The mill reinvests its entire after-tax income at each year's end and makes no other investment.
      {% if level == 2 %}For each $1,000 of capital, the mill turns out {{ output|count('ton') }} of paper annually.{% endif %}

      {% if level == 1 %}
      By how much does the mill's capital differ between the two versions after {{ years }} years?
      {% else %}
      By how many tons does the mill's total output in years 1 through {{ years }} differ between the two versions?
      {% endif %}
      {% else %}
      The company could build any or all of six such mills. Each has a constant pretax rate of return, and its entire after-tax income would be reinvested in it annually at that rate.

      {{ plans() }}

      Under either version, the board approves a mill only if its after-tax return tops {{ required|percent }} a year, and approves all that do.
      By how much does the initial outlay on mills differ between the two versions?
      {% endif %}
  - number: 7
    domain: transportation
    role: policy analyst
    words: {project: fleet}
    ranges: {capital: [1500000, 8000000, 250000], output: [400, 700, 25], cost: [500000, 2500000, 100000]}
    setup: |
      <Name> <is> writing a report on a plan to introduce {{ tax|percent|a }} yearly tax on the returns to capital in trucking.
      {% if level < 3 %}
      The report follows a typical carrier from January 1, when the tax would begin. Its fleet is then worth {{ capital|money }}, and at any size earns a net return of {{ rate|percent }} a year before tax.
      Each December 31, the carrier uses the whole of that year's after-tax return, and nothing else, to enlarge the fleet.
      {% if level == 2 %}Trucks cover {{ output }} miles a year for each $1,000 that they are worth.{% endif %}

      {% if level == 1 %}
      How much lower would the fleet's value be after {{ years }} full years as a result of the tax?
      {% else %}
      How many fewer miles would the fleet cover in its first {{ years }} years under the tax, taken together, than it would have untaxed?
      {% endif %}
      {% else %}
      Six new fleets have been proposed. Each would earn an unchanging annual rate of return before tax, and would use the whole of each year's after-tax return to buy more trucks.

      {{ plans() }}

      Investors can earn {{ required|percent }} a year after tax in other industries. They fund every fleet whose after-tax return is higher, and no others.
      How much start-up investment would the tax deter?
      {% endif %}
  - number: 8
    domain: transportation
    words: {project: terminal}
    ranges: {capital: [5000000, 25000000, 500000], output: [40, 100, 5], cost: [2000000, 9000000, 500000]}
    setup: |
      A river port has so far been a tax-free zone. Starting today, its cargo terminals must hand over {{ tax|percent }} of their earnings at the end of every year.
      {% if level < 3 %}
      The grain terminal has capital worth {{ capital|money }}. Present and future capital alike earn {{ rate|percent }} annually, after upkeep and before tax.
      All earnings that the terminal retains become new capital for the following year, and it raises no outside money.
      {% if level == 2 %}It handles {{ output }} tons of grain a year with each $1,000 of capital.{% endif %}

      {% if level == 1 %}
      At the end of year {{ years }}, how far will the terminal's capital fall short of what it would have been in a tax-free zone?
      {% else %}
      Summed over the {{ years }} years from today, how many tons of grain traffic will the terminal lose because of the tax?
      {% endif %}
      {% else %}
      Six new terminals are on the drawing board. Each would earn its own constant annual return on capital before tax, and all earnings left after tax would become new capital.

      {{ plans() }}

      Tax or no tax, a terminal goes ahead whenever its owners' annual return after tax is greater than {{ required|percent }}, and is shelved otherwise.
      What is the combined cost of the terminals that are shelved only because of the tax?
      {% endif %}
  - number: 9
    pool: example
    domain: manufacturing
    role: coffee roaster
    words: {project: roastery}
    ranges: {capital: [200000, 900000, 25000], output: [150, 350, 10]}
    setup: |
      <Name> <wants> to know how much {{ tax|percent|a }} tax on yearly earnings holds back <his> coffee business.
      {% if level < 3 %}
      Its capital now stands at {{ capital|money }} and brings a steady net return of {{ rate|percent }} a year before tax.
      Once each year is over, <name> <pays> the tax and <reinvests> the rest of the earnings at that same return. Nothing else is invested.
      {% if level == 2 %}Each $1,000 of capital roasts {{ output }} pounds of coffee a year.{% endif %}

      {% if level == 1 %}
      With no tax, how much more capital would the business have in {{ years }} years?
      {% else %}
      With no tax, how many more pounds would the business roast altogether during the {{ years }} years ahead?
      {% endif %}
      {% else %}
      <Name> could open up to six roasteries. Each brings a steady annual return on its capital before tax, and expands by reinvesting all that remains of its earnings.

      {{ plans() }}

      The business opens just those that yield more than {{ required|percent }} a year once any tax is paid. With no tax, how much more would it invest today?
      {% endif %}
  - number: 10
    pool: example
    domain: services
    words: {project: branch}
    ranges: {capital: [600000, 3000000, 100000], output: [1000, 2000, 100]}
    setup: |
      A commercial laundry faces a new tax that takes {{ tax|percent }} of its profit each year.
      {% if level < 3 %}
      It has {{ capital|money }} of equipment, and makes an annual pretax profit of {{ rate|percent }} on any amount of equipment, after replacing what wears out.
      Its expansion is financed entirely by its after-tax profit, all of which buys equipment as each year ends.
      {% if level == 2 %}Equipment worth $1,000 washes {{ output }} pounds of linen a year.{% endif %}

      {% if level == 1 %}
      Find the value of the equipment that the laundry will lack in {{ years }} years owing to the tax.
      {% else %}
      Find the total drop, owing to the tax, in the pounds of linen washed over {{ years }} years starting now.
      {% endif %}
      {% else %}
      It has studied six possible branches. Each would make a constant rate of pretax profit on its equipment, and spend every year's after-tax profit on more equipment.

      {{ plans() }}

      The laundry sets up each branch whose after-tax rate of profit clears {{ required|percent }} a year. Find the drop in its initial investment owing to the tax.
      {% endif %}
