# `first` is the years from today to the first payment. A story that `may_be_endless` must word both endings. At level 3
# its sentences must agree with `grows_from`: the `amount` is either the first payment or today's price.
macros:
  when: "{{ 'today' if first == 0 else 'one year from today' if first == 1 else first ~ ' years from today' }}"
  is_endless: "{{ 'yes' if payments == 'endless' else '' }}"
  sum: "{{ amount|money }}"
  interest: "{{ rate|percent }}"
  rise: "{{ growth|percent }}"

types:
  default:
    question: Round the dollar amount to three significant figures.
    option: "{{ option|sig|money }}"
    explanation: |
      {% if level == 1 %}
      A dollar grows to {{ 1 + rate }}^{{ first }} ≈ {{ ((1 + rate) ** first)|sig(5) }} dollars in {{ first }} years, so the present value is
      {{ sum }} / {{ ((1 + rate) ** first)|sig(5) }}, which rounds to {{ answer }}.
      {% else %}
      The first payment falls {{ when }} and is
      {% if growth and grows_from == 'today' %}{{ sum }} × {{ 1 + growth }}^{{ first }} ≈ {% endif %}{{ opening|places(0)|money }}.
      {% set net = '(' ~ rate|number ~ ' ' ~ (-growth)|number|signed ~ ')' if growth else rate|number %}
      One year before it,
      {% if is_endless %}
      the perpetuity is worth {{ opening|places(0)|money }} / {{ net }}
      {% else %}
      the {{ payments }} payments are worth {{ opening|places(0)|money }} × (1 - ({{ 1 + growth }}/{{ 1 + rate }})^{{ payments }}) / {{ net }}
      {% endif %}
      ≈ {{ year_before|places(0)|money }}.
      {% if first == 0 %}
      That date was a year ago, so multiply by {{ 1 + rate }}. The result
      {% elif first == 1 %}
      That date is today, so this is the present value. It
      {% else %}
      Dividing by {{ 1 + rate }}{{ '^' ~ (first - 1) if first > 2 else '' }} brings that back to today. The result
      {% endif %}
      rounds to {{ answer }}.
      {% endif %}

defaults:
  words: {may_be_endless: false, grows_from: first_payment}
  ranges: {rate: [0.04, 0.075, 0.001], wait: [9, 20], term: [12, 25], delay: [3, 8], growth: [0.015, 0.035, 0.005]}

stories:
  - number: 1
    domain: law
    role: plaintiff
    ranges: {lump: [80000, 600000, 5000], payment: [8000, 48000, 500]}
    setup: |
      <Name> <is> settling an injury claim. The insurer proposes a guaranteed
      {% if level == 1 %}
      payment of {{ sum }}, due {{ when }}.
      {% elif level == 2 %}
      series of {{ payments }} annual payments of {{ sum }}, with the first due {{ when }}.
      {% else %}
      schedule that pays nothing for the next {{ first - 1 }} years, and then pays at the end of each of the {{ payments }} years that follow.
      The first check is for {{ sum }}, and each later one is {{ rise }} larger than the one before.
      {% endif %}
      No tax is due on a settlement, and <name> can borrow and save at {{ interest }} a year, compounded annually.

      What cash settlement today would be worth exactly as much to <name_obj> as the insurer's proposal?
  - number: 2
    domain: law
    words: {grows_from: today}
    ranges: {lump: [60000, 400000, 5000], payment: [12000, 54000, 600], rate: [0.04, 0.065, 0.001], term: [12, 21], delay: [5, 16], growth: [0.015, 0.03, 0.005]}
    setup: |
      A divorce court has to value one spouse's retirement plan. The plan's benefits are certain, since they pass to an heir if the spouse dies.
      {% if level == 1 %}
      The plan will pay a lump sum of {{ sum }} exactly {{ when }}.
      {% elif level == 2 %}
      The plan has {{ payments }} yearly payments of {{ sum }} left to make, and the next one is due {{ when }}.
      {% else %}
      The spouse turns {{ 65 - first }} today, and the plan will pay on every birthday from the 65th through the {{ (64 + payments)|ordinal }}.
      The yearly benefit currently stands at {{ sum }}. It is raised by {{ rise }} on every future birthday, before as well as during retirement,
      and each payment includes that day's raise.
      {% endif %}
      The court discounts at an effective annual rate of {{ interest }}.

      What value should the court assign to the plan as of today?
  - number: 3
    domain: education
    role: donor
    words: {may_be_endless: true, grows_from: today}
    ranges: {lump: [50000, 400000, 5000], payment: [6000, 40000, 500], term: [15, 30], delay: [2, 6]}
    setup: |
      <Name> <wants> to make a single gift to a college today, to pay for
      {% if level == 1 %}
      the college's centennial celebration. The celebration will cost {{ sum }}, payable {{ when }}.
      {% elif level == 2 %}
      a scholarship of {{ sum }} a year. The first scholarship will be paid {{ when }}, and
      {{ 'the payments will continue in perpetuity' if is_endless else 'there will be ' ~ payments ~ ' annual payments in all' }}.
      {% else %}
      a scholarship that covers one full tuition bill each year {{ 'in perpetuity' if is_endless else 'for ' ~ payments ~ ' consecutive years' }}.
      A bill due today would be {{ sum }}, and tuition goes up {{ rise }} every year.
      The first bill that the gift must cover is the one due {{ when }}.
      {% endif %}
      The college will keep the gift in a fund that earns a guaranteed {{ interest }} a year, compounded annually.

      What is the smallest gift that will cover the cost?
  - number: 4
    domain: education
    ranges: {lump: [100000, 900000, 10000], payment: [10000, 90000, 1000], term: [10, 20], delay: [2, 5], growth: [0.015, 0.04, 0.005]}
    setup: |
      A foundation has just signed a binding pledge to a university library.
      {% if level == 1 %}
      The foundation will make a single payment of {{ sum }}, due {{ when }}.
      {% elif level == 2 %}
      The foundation will pay {{ payments }} yearly installments of {{ sum }} each, and the first will arrive {{ when }}.
      {% else %}
      Year 1 of the pledge begins today, and installments are due at the start of years {{ first + 1 }} through {{ first + payments }}, inclusive.
      The first installment is {{ sum }}, and the amount rises by {{ rise }} from each installment to the next.
      {% endif %}
      The university's accountants record pledges at present value, using {{ interest|a }} discount rate with annual compounding.

      What is the pledge's present value today?
  - number: 5
    domain: energy
    role: rancher
    words: {may_be_endless: true}
    ranges: {lump: [40000, 250000, 2500], payment: [5000, 30000, 250], rate: [0.05, 0.085, 0.001], term: [18, 30], delay: [3, 5]}
    setup: |
      <Name> <owns> some land and <holds> a contract that lets a utility run a power line across it.
      {% if level == 1 %}
      Under the contract, the only payment still to come is a lump sum of {{ sum }}, due {{ when }}.
      {% elif level == 2 %}
      The contract brings in a yearly rent of {{ sum }} {{ 'forever' if is_endless else 'and has ' ~ payments ~ ' payments left' }}. The next payment is due {{ 'later today' if first == 0 else when }}.
      {% else %}
      Construction starts today and will take {{ first - 1 }} years, after which the line will operate {{ 'forever' if is_endless else 'for ' ~ payments ~ ' years' }}.
      Rent is paid only for years of operation, at the end of each year. The rent is {{ sum }} for the first year of operation and rises by {{ rise }} annually after that.
      {% endif %}
      The utility is certain to pay. An investor would like to buy the contract and requires a return of {{ interest }} per year, compounded yearly.

      What is the highest price that <name> can get from the investor for the contract today?
  - number: 6
    domain: energy
    ranges: {lump: [150000, 950000, 10000], payment: [20000, 120000, 1000], rate: [0.055, 0.09, 0.001], wait: [8, 15], term: [10, 22], delay: [2, 4], growth: [-0.04, -0.015, 0.005]}
    setup: |
      {% if level == 1 %}
      A family trust has sold a geothermal field to a power company. Part of the price is deferred: the company must pay {{ sum }} in one lump sum {{ when }}.
      The trust has found a buyer for the right to this payment.
      {% elif level == 2 %}
      A family trust leases a geothermal field to a power company, and has found a buyer for the right to the remaining rent.
      The buyer will collect {{ payments }} payments of {{ sum }} at yearly intervals, starting {{ when }}.
      {% else %}
      A family trust has found a buyer for royalties that it is due to receive from a geothermal field.
      The field has just opened and will produce for {{ first + payments - 1 }} years, with one royalty paid at each year's end.
      The trust will keep the {{ 'first royalty' if first == 2 else 'first ' ~ (first - 1)|word ~ ' royalties' }}, and the buyer gets all the rest.
      The buyer's first royalty will be {{ sum }}. Because the field's output is declining, each later royalty will be {{ (-growth)|percent }} smaller than the previous one.
      {% endif %}
      {% set bought = ['the payment', 'the rent', 'the royalties'][level - 1] %}
      The buyer treats {{ bought }} as certain and uses a discount rate of {{ interest }} a year, compounded annually.

      How much {{ "are the buyer's royalties worth" if level == 3 else 'is this right worth to the buyer' }} today?
  - number: 7
    domain: public_policy
    words: {may_be_endless: true, grows_from: today}
    ranges: {lump: [120000, 800000, 10000], payment: [6000, 45000, 500], rate: [0.04, 0.06, 0.001], wait: [12, 25], term: [20, 30], delay: [3, 7], growth: [0.015, 0.03, 0.005]}
    setup: |
      A town will take over a developer's new footbridge, provided that the developer pays up front for
      {% if level == 1 %}
      one replacement of the bridge's deck. The work will be done and paid for {{ when }}, and will cost {{ sum }} at that time.
      {% elif level == 2 %}
      the bridge's upkeep. The town will face {{ 'an unending series of' if is_endless else payments }} annual maintenance bills of {{ sum }}, with the first bill payable {{ when }}.
      {% else %}
      the town's share of the upkeep. A warranty covers all maintenance for the coming {{ first - 1 }} years. The town will pay for maintenance in
      {{ 'every year after that, without end' if is_endless else 'the ' ~ payments ~ ' years after that' }}. Each year's bill is paid at the end of that year, at the prices then in effect.
      At today's prices a year of maintenance costs {{ sum }}, and prices rise {{ rise }} per year.
      {% endif %}
      The town will hold the developer's money in a reserve that earns {{ interest }} annual interest, compounded each year.

      How much must the town collect from the developer today to cover {{ 'the replacement' if level == 1 else 'these maintenance bills' if level == 2 else 'its share' }} exactly?
  - number: 8
    domain: public_policy
    role: waste hauler
    words: {grows_from: today}
    ranges: {lump: [400000, 3000000, 25000], payment: [30000, 150000, 2500], rate: [0.04, 0.065, 0.001], term: [15, 30], delay: [4, 14]}
    setup: |
      <Name> <owns> a landfill that {{ 'has closed' if level == 2 else 'will close in exactly ' ~ first ~ ' years' }}. State law requires that money be set aside now for
      {% if level == 1 %}
      capping the site. A contractor has agreed to do the work for {{ sum }}, payable on the day the landfill closes.
      {% elif level == 2 %}
      testing the groundwater. A laboratory will do the testing for {{ payments }} years, at a fee of {{ sum }} a year. The first annual fee is due {{ when }}.
      {% else %}
      testing the groundwater during the first {{ payments }} years after the closure.
      At the start of each year of testing, a laboratory will be paid the fee then in effect. The annual fee is {{ sum }} today and grows by {{ rise }} a year.
      {% endif %}
      The money goes into an escrow account with an annual percentage yield of {{ interest }}.

      What deposit today will meet the obligation and leave nothing over?
  - number: 9
    pool: example
    domain: entertainment
    role: retiree
    ranges: {lump: [100000, 900000, 10000], payment: [10000, 75000, 1000], term: [15, 30], delay: [2, 5]}
    setup: |
      <Name> <holds> a winning lottery ticket whose prize is
      {% if level == 1 %}
      {{ sum }}, to be paid out {{ when }}.
      {% elif level == 2 %}
      {{ sum }} a year for {{ payments }} years, with the first payout {{ when }}.
      {% else %}
      {{ payments }} yearly payouts that start at {{ sum }} and grow by {{ rise }} a year. The first payout will be made {{ when }}.
      {% endif %}
      The annual interest rate is {{ interest }}, and interest compounds yearly.

      Ignoring taxes, what is the present value of the prize?
  - number: 10
    pool: example
    domain: community
    words: {may_be_endless: true, grows_from: today}
    ranges: {lump: [20000, 150000, 1000], payment: [2000, 15000, 250], term: [20, 30]}
    setup: |
      A historical society is raising a fund to look after an old cemetery.
      {% if level == 1 %}
      The fund's only expense will be {{ sum }} for rebuilding the cemetery's wall {{ when }}.
      {% elif level == 2 %}
      The fund must pay a groundskeeper {{ sum }} once a year {{ 'forever' if is_endless else 'for ' ~ payments ~ ' years' }}, making the first payment {{ when }}.
      {% else %}
      The society has just paid the annual groundskeeping fee of {{ sum }}. The fee falls due on this date every year, and is {{ rise }} higher each time.
      A sponsor has promised to cover the next {{ (first - 1)|word }} payments, and the fund must cover
      {{ 'all later payments, forever' if is_endless else 'the ' ~ payments ~ ' that follow' }}.
      {% endif %}
      Money left in the fund grows by {{ interest }} a year.

      How large does the fund need to be today?
