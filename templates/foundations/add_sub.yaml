# `due` and `owed` mention money that has yet to come in or go out.
fragments:
  entries: |
    {{ heading }}

    {% for entry in entries %}
    - {{ (receipts if entry.incoming else payments)[entry.label].format(dollars(entry.cents)) }}
    {% endfor %}

    {% if pending %}{{ (due if pending.incoming else owed).format(dollars(pending.cents)) }}{% endif %}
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
  ranges: {balance: [1800, 7900], entry: [60, 480]}

stories:
  - number: 1
    domain: retail
    role: bookseller
    setup: <Name> <runs> a secondhand bookstore and <reconciles> its bank account at the end of each week.
    words:
      fund: the account
      start: on Monday morning
      end: on Friday night
      heading: "The week's only transactions were these:"
      receipts:
        - Sales at the counter brought in {}.
        - A collector paid {} for an atlas.
        - The insurer sent the store a refund of {}.
        - Online orders earned {}.
      payments:
        - A box of first editions was bought for {}.
        - The electricity bill of {} was paid.
        - A customer was refunded {}.
        - New shelving cost {}.
      due: A school has ordered books worth {}, which it will pay for next month.
      owed: A sign painter has quoted {} for work that has not been ordered.
  - number: 2
    domain: retail
    setup: A garden center keeps its cash in a safe, and the manager must account for every movement in or out.
    words:
      fund: the safe
      start: at opening time
      end: at closing time
      heading: "The log shows all of the day's movements:"
      receipts:
        - The cashier handed in {}.
        - A landscaper paid the {} owed for some shrubs.
        - The café handed in {}.
        - Change worth {} arrived from the bank.
      payments:
        - A courier took {} from the safe to the bank.
        - A grower was paid {} for seedlings.
        - Temporary staff drew {} in wages.
        - A plumber charged {} and was paid on the spot.
      due: A customer has promised to bring {} tomorrow for a reserved fountain.
      owed: A bill of {} for compost will be paid next week.
  - number: 3
    domain: community
    role: club treasurer
    setup: <Name> <keeps> the books of a rowing club and <is> preparing a report for its members.
    words:
      fund: the club's fund
      start: at the start of the quarter
      end: at the end of the quarter
      heading: "These were the quarter's only transactions:"
      receipts:
        - Members paid dues of {}.
        - A raffle raised {}.
        - An old boat was sold for {}.
        - A former captain gave the club {}.
      payments:
        - Regatta entries cost {}.
        - The dock was repaired for {}.
        - The club paid a coach {}.
        - The club donated {} to the river patrol.
      due: A sponsor has pledged {} for next year.
      owed: The committee has approved {} for oars, but has not yet spent it.
  - number: 4
    domain: community
    setup: A neighborhood food pantry is being audited, and the auditor is retracing its finances for March.
    words:
      fund: the pantry's account
      start: at the beginning of March
      end: at the end of March
      heading: "The statement for the month lists only the following:"
      receipts:
        - A local church sent the pantry {}.
        - A bake sale yielded {}.
        - A wholesaler returned an overpayment of {}.
        - Collection boxes brought in {}.
      payments:
        - Canned goods were bought for {}.
        - The van was serviced for {}.
        - The pantry sent a family {} for groceries.
        - Volunteers were reimbursed {}.
      due: A bequest of {} is expected in the summer.
      owed: An invoice of {} for a freezer was not paid until May.
  - number: 5
    domain: housing
    role: landlord
    setup: <Name> <rents> out rooms in an old house and <keeps> a separate account for the property.
    words:
      fund: the property account
      start: two weeks ago
      end: last night
      heading: "Over the past two weeks, nothing went in or out except as follows:"
      receipts:
        - A tenant paid {} toward the rent.
        - A new tenant put down a deposit of {}.
        - A neighbor paid {} to use the garage.
        - A refund of {} arrived from the water company.
      payments:
        - A roofer charged {} to patch a leak, and was paid.
        - A departing tenant got back a deposit of {}.
        - An installment of property tax cost {}.
        - Paint and brushes cost {}.
      due: One tenant still owes {} in back rent.
      owed: An electrician estimates that rewiring the porch would cost {}.
  - number: 6
    domain: housing
    setup: The owners of an apartment building share a reserve for upkeep. One of them has asked to see the figures for June.
    words:
      fund: the reserve
      start: when June began
      end: when June ended
      heading: "The building's manager gives a complete list for the month:"
      receipts:
        - Owners paid in {}.
        - The laundry room took in {}.
        - The insurer paid out {} on a claim.
        - Parking permits were sold for {}.
      payments:
        - The elevator inspection cost {}.
        - The gardener was paid {}.
        - The insurance premium cost {}.
        - A broken door was replaced for {}.
      due: Late fees of {} have been charged but not collected.
      owed: Window cleaning, at {}, is to be done and paid for in August.
  - number: 7
    domain: entertainment
    role: tour manager
    setup: <Name> <has> just come home from a short tour with a folk band, whose money all passes through one account.
    words:
      fund: the band's account
      start: before the tour
      end: after the tour
      heading: "Here is everything that came in or went out on the road:"
      receipts:
        - A theater paid the band {}.
        - T-shirt sales made {}.
        - A radio session earned {}.
        - A canceled hotel booking brought a refund of {}.
      payments:
        - The band paid a sound engineer {}.
        - Fuel came to {}.
        - Motel rooms cost {}.
        - An amplifier was repaired for {}.
      due: Royalties of {} will not arrive until the winter.
      owed: The band thought about buying a keyboard for {}, but decided against it.
  - number: 8
    domain: entertainment
    setup: An amateur theater has finished its spring play, and the board wants to know where the production's money went.
    words:
      fund: the production fund
      start: before rehearsals
      end: after the last night
      heading: "Nothing passed through the production fund except the following:"
      receipts:
        - Tickets brought in {}.
        - Advertisers paid {} for space in the program.
        - Refreshments were sold for {}.
        - Another company paid {} to borrow the lights.
      payments:
        - Renting costumes cost {}.
        - The playwright's agent was paid {}.
        - Lumber for the set cost {}.
        - The printer was paid {} for posters.
      due: An application for an arts grant of {} is still undecided.
      owed: The hall would normally have cost {}, but its owner waived the fee.
  - number: 9
    pool: example
    domain: agriculture
    role: beekeeper
    setup: <Name> <sells> honey and <is> bringing the business's books up to date.
    words:
      fund: the business account
      start: in early summer
      end: in late fall
      heading: "The season's transactions, in full, were these:"
      receipts:
        - A grocer paid {} for honey.
        - An orchard paid {} for pollination.
        - Candles sold for {}.
        - Teaching a class for beginners brought in {}.
      payments:
        - Jars cost {}.
        - New queens were bought for {}.
        - The fee for a market stall was {}.
        - A helper was paid {}.
      due: A bakery will pay {} next spring for an advance order.
      owed: A new extractor, priced at {}, will have to wait until next year.
  - number: 10
    pool: example
    domain: education
    setup: The parents' association at an elementary school is closing its books for the term.
    words:
      fund: the association's account
      start: on the first day of term
      end: on the last day of term
      heading: "The secretary has recorded every transaction:"
      receipts:
        - The book fair raised {}.
        - Parents gave {}.
        - Used uniforms sold for {}.
        - A car wash made {}.
      payments:
        - A bus for a field trip cost {}.
        - The association gave the library {}.
        - Prizes cost {}.
        - A visiting author was paid {}.
      due: A local firm has promised {} for next term.
      owed: Next term's picnic is expected to cost {}.
