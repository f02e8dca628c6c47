# An item is a sentence, its lowest and highest amount in dollars and, for a round sum such as a fee, a step.
# The sentence must leave no doubt about which way the money went.
# As few as two items are listed, so the period must be short enough for any two to be all that happened.
# `due` and `owed` mention money that has yet to come in or go out.
fragments:
  entries: |
    {{ heading }}

    {% for incoming, label, cents in entries %}
    - {{ (receipts if incoming else payments)[label][0].format(dollars(cents)) }}
    {% endfor %}

    {% if pending %}{{ (due if pending.incoming else owed)[0].format(dollars(pending.cents)) }}{% endif %}
  working: |
    {% if pending %}The {{ dollars(pending.cents) }} has not changed hands, so it does not count.{% endif %}
    {% if opening_known %}
    Start from the opening balance, add what came in and subtract what went out:
    {% else %}
    Work back from the closing balance, subtracting what came in and adding what went out:
    {% endif %}
    {{ dollars(known_cents) }}
    {%- for entry in entries %} {{ "+" if entry.incoming == opening_known else "-" }} {{ dollars(entry.cents) }}{% endfor %}
    = {{ answer }}.

types:
  running_total: &sentences
    question: |
      {% if opening_known %}
      {{ start|cap }}, {{ fund }} held {{ dollars(known_cents) }}. {% include "entries" %}
      How much did {{ fund }} hold {{ end }}?
      {% else %}
      {% include "entries" %}
      {{ end|cap }}, {{ fund }} held {{ dollars(known_cents) }}. How much did it hold {{ start }}?
      {% endif %}
    option: "{{ dollars(option) }}"
    explanation: '{% include "working" %}'
  missing_amount: *sentences

defaults:
  ranges: {balance: [3200, 9400]}

stories:
  - number: 1
    domain: retail
    role: retired teacher
    setup: <Name> <runs> a secondhand bookstore and <is> checking its bank statement for the last two days.
    words:
      fund: the account
      start: at the start of the first day
      end: at the end of the second day
      heading: "These were the only transactions on the two days:"
      receipts:
        - ["Sales at the counter brought in {}.", 400, 1400]
        - ["A collector paid {} for an atlas.", 180, 900, 5]
        - ["The insurer sent the store a refund of {}.", 40, 260]
        - ["Online orders earned {}.", 150, 800]
      payments:
        - ["A box of first editions was bought for {}.", 250, 1300, 5]
        - ["The electricity bill of {} was paid.", 120, 420]
        - ["A customer was refunded {}.", 12, 90]
        - ["New shelving cost {}.", 180, 850]
      due: ["A school has ordered books worth {} and will pay next month.", 150, 700]
      owed: ["A sign painter has quoted {} for a new sign, but nothing has been paid.", 200, 650, 5]
  - number: 2
    domain: retail
    setup: A garden center keeps its cash in a safe, and the manager must account for every movement in or out.
    words:
      fund: the safe
      start: at opening time
      end: at closing time
      heading: "The log shows all of the day's movements:"
      receipts:
        - ["The cashier handed in {} from the register.", 500, 1900]
        - ["A landscaper paid the garden center {} for shrubs.", 150, 950]
        - ["The garden center's café handed in {}.", 140, 620]
        - ["A customer left a cash deposit of {} on a greenhouse.", 100, 500, 10]
      payments:
        - ["A courier took {} from the safe to the bank.", 600, 1900, 10]
        - ["A grower was paid {} for seedlings.", 160, 880]
        - ["Temporary staff drew {} in wages.", 180, 720]
        - ["A plumber charged {} and was paid on the spot.", 90, 380]
      due: ["A customer has promised to bring {} tomorrow for a reserved fountain.", 180, 750]
      owed: ["A bill of {} for compost will be paid next week.", 120, 560]
  - number: 3
    domain: community
    role: treasurer
    setup: <Name> <is> preparing a financial report for the members of a rowing club.
    words:
      fund: the club's fund
      start: at the start of last month
      end: at the end of last month
      heading: "These were last month's only transactions:"
      receipts:
        - ["Members paid dues of {}.", 450, 1800, 15]
        - ["A raffle raised {}.", 140, 680]
        - ["An old boat was sold for {}.", 500, 1900, 25]
        - ["A former captain gave the club {}.", 100, 750, 25]
      payments:
        - ["Regatta entries cost {}.", 180, 760]
        - ["The dock was repaired for {}.", 450, 1900]
        - ["The club paid a coach {}.", 300, 1200, 10]
        - ["The club donated {} to the river patrol.", 50, 400, 25]
      due: ["A sponsor has pledged {} for next year.", 300, 1500, 50]
      owed: ["The committee has approved {} for oars, but has not yet spent it.", 400, 1400]
  - number: 4
    domain: community
    setup: A neighborhood food pantry is being audited, and the auditor is retracing its finances for March.
    words:
      fund: the pantry's account
      start: at the beginning of March
      end: at the end of March
      heading: "The statement for the month lists only the following:"
      receipts:
        - ["A local church sent the pantry {}.", 150, 900, 5]
        - ["A bake sale yielded {}.", 140, 620]
        - ["A wholesaler returned an overpayment of {}.", 40, 280]
        - ["Collection boxes brought in {}.", 90, 540]
      payments:
        - ["Canned goods were bought for {}.", 350, 1300]
        - ["The van was serviced for {}.", 160, 740]
        - ["The pantry sent a family {} for groceries.", 60, 240, 5]
        - ["Volunteers were reimbursed {}.", 45, 290]
      due: ["A bequest of {} is expected in the summer.", 500, 2500, 100]
      owed: ["An invoice of {} for a freezer was not paid until May.", 450, 1100]
  - number: 5
    domain: housing
    role: property owner
    setup: <Name> <rents> out the rooms of an old house and <keeps> a separate bank account for the property.
    words:
      fund: the property account
      start: at the start of last week
      end: at the end of last week
      heading: "These were last week's only transactions:"
      receipts:
        - ["A tenant paid {} in rent.", 450, 950, 5]
        - ["A new tenant put down a deposit of {}.", 450, 950, 25]
        - ["A neighbor paid {} to use the garage.", 60, 180, 5]
        - ["A refund of {} arrived from the water company.", 25, 160]
      payments:
        - ["A roofer was paid {} to patch a leak.", 180, 640]
        - ["A departing tenant got back a deposit of {}.", 450, 950, 25]
        - ["An installment of property tax cost {}.", 480, 1350]
        - ["Paint and brushes cost {}.", 45, 260]
      due: ["One tenant still owes {} in back rent.", 200, 900, 5]
      owed: ["An electrician estimates that rewiring the porch would cost {}.", 250, 900, 10]
  - number: 6
    domain: housing
    setup: The owners of an apartment building share a reserve for upkeep. One of them has asked to see last week's figures.
    ranges: {balance: [9000, 28000]}
    words:
      fund: the reserve
      start: when the week began
      end: when the week ended
      heading: "The building's manager gives a complete list of the week's transactions:"
      receipts:
        - ["Owners paid {} in dues.", 1200, 3400, 5]
        - ["The laundry room took in {}.", 140, 480]
        - ["The reserve received {} from an insurance claim.", 450, 2200]
        - ["Parking permits were sold for {}.", 120, 640, 20]
      payments:
        - ["The elevator inspection cost {}.", 220, 580, 5]
        - ["The gardener was paid {}.", 180, 720]
        - ["The insurance premium cost {}.", 900, 2600]
        - ["A broken door was replaced for {}.", 380, 1400]
      due: ["Late fees of {} have been charged but not collected.", 50, 275, 25]
      owed: ["Window cleaning, at {}, is to be done and paid for next month.", 300, 950, 10]
  - number: 7
    domain: entertainment
    role: business manager
    setup: <Name> <keeps> the books for a folk band that is on tour, and <is> going through its latest weekly bank statement.
    words:
      fund: the band's account
      start: at the start of the week
      end: at the end of the week
      heading: "Here is everything that came in or went out during the week:"
      receipts:
        - ["A concert hall paid the band {}.", 700, 2200, 25]
        - ["T-shirt sales brought in {}.", 180, 860]
        - ["A radio session earned {}.", 150, 600, 5]
        - ["A canceled hotel booking brought a refund of {}.", 90, 340]
      payments:
        - ["The band paid a sound engineer {}.", 350, 1200, 5]
        - ["Fuel came to {}.", 190, 680]
        - ["Motel rooms cost {}.", 420, 1600]
        - ["An amplifier was repaired for {}.", 85, 320]
      due: ["Royalties of {} will not arrive until the winter.", 120, 780]
      owed: ["The band thought about buying a keyboard for {}, but decided against it.", 450, 1400]
  - number: 8
    domain: entertainment
    setup: An amateur theater keeps a separate fund for its spring play, and the board gets a report on it every week.
    words:
      fund: the fund
      start: at the start of the week
      end: at the end of the week
      heading: "The latest report lists all of the week's transactions:"
      receipts:
        - ["Tickets brought in {}.", 900, 2900]
        - ["Advertisers paid {} for space in the program.", 150, 750, 25]
        - ["Refreshments were sold for {}.", 120, 540]
        - ["Renting the theater's lights to a school brought in {}.", 75, 350, 5]
      payments:
        - ["Costume rentals cost {}.", 280, 1100]
        - ["The playwright's agent was paid {}.", 400, 1400, 5]
        - ["Lumber for the set cost {}.", 240, 980]
        - ["The printer was paid {} for posters.", 70, 290]
      due: ["An application for an arts grant of {} is still undecided.", 500, 2500, 50]
      owed: ["The hall would normally have cost {}, but its owner waived the fee.", 600, 1800, 25]
  - number: 9
    pool: example
    domain: agriculture
    role: beekeeper
    setup: <Name> <is> bringing the books of a small honey business up to date.
    words:
      fund: the business account
      start: at the start of July
      end: at the end of July
      heading: "These were the only transactions in July:"
      receipts:
        - ["A grocer paid {} for honey.", 180, 840]
        - ["Pollinating an orchard earned {}.", 350, 1400, 5]
        - ["Candles sold for {}.", 60, 380]
        - ["Teaching a class for beginners brought in {}.", 120, 540, 5]
      payments:
        - ["Jars cost {}.", 110, 480]
        - ["New queens were bought for {}.", 90, 420]
        - ["A stall at the market cost {}.", 150, 600, 5]
        - ["A helper was paid {}.", 280, 1200]
      due: ["A bakery will pay {} next spring for an advance order.", 150, 640]
      owed: ["A new extractor, priced at {}, will have to wait until next year.", 450, 1400]
  - number: 10
    pool: example
    domain: education
    setup: The parents' association at an elementary school is closing its books for the term.
    words:
      fund: the association's account
      start: at the start of the term
      end: at the end of the term
      heading: "The secretary has recorded every transaction:"
      receipts:
        - ["The book fair raised {}.", 450, 1700]
        - ["Parents donated {}.", 300, 1400, 5]
        - ["Used uniforms sold for {}.", 80, 420]
        - ["A car wash made {}.", 140, 560]
      payments:
        - ["A bus for a field trip cost {}.", 320, 880]
        - ["The association gave the library {}.", 200, 1200, 25]
        - ["Prizes cost {}.", 45, 240]
        - ["A visiting author was paid {}.", 300, 1100, 25]
      due: ["A local firm has promised {} for next term.", 200, 900, 25]
      owed: ["Next term's picnic is expected to cost {}.", 180, 650, 10]
