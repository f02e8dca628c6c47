# `denials` are eight or more independent clauses, each with one "not". `known` has a slot for the two facts.
fragments:
  question: |
    {% for rule in stated_rules %}
    - {{ rule|cap }}.
    {% endfor %}

    {{ known.format(stated_facts|join(" and that ")) }}
    {% if type == "compound" %}"Or" means that at least one of the two is true.{% endif %}
    Going only by this information, is it true that {{ claim }}, is it false, or can it not be determined?
  working: |
    It is given that {{ stated_facts|join(" and that ") }}.

    {% for rule, forward, found in steps %}
    - Take "{{ rule }}". {{ 'Its "if" part is true' if forward else 'Its "then" part is false' }}, and it follows that
      {{ found }}.
    {% endfor %}

    {% if key == "undetermined" %}
    Nothing settles whether {{ claim }}. Everything stated would hold if {{ examples[0]|listing }}. It would also hold
    if {{ examples[1]|listing }}. So the answer cannot be determined.
    {% else %}
    {% if not by_steps %}Supposing that the claim is {{ "false" if key == "yes" else "true" }} leads to a contradiction.{% endif %}
    So it is {{ "true" if key == "yes" else "false" }} that {{ claim }}.
    {% endif %}

types:
  affirming: &sentences
    question: '{% include "question" %}'
    option: {yes: It must be true, no: It must be false, undetermined: It cannot be determined}
    explanation: '{% include "working" %}'
  denying: *sentences
  compound: *sentences

stories:
  - number: 1
    domain: finance
    role: bank examiner
    setup: >
      <Name> <is> inspecting a lender's books. A search of its database has shown that the following is true of every
      loan, without exception:
    words:
      known: One loan's file is incomplete. It shows only that {}.
      denials: [the loan is not secured, the rate is not fixed, the borrower is not a corporation,
                the loan is not insured, the payments are not monthly, the loan is not syndicated,
                the contract is not in dollars, the loan was not arranged by a broker, early repayment is not allowed]
  - number: 2
    domain: finance
    role: pension trustee
    setup: >
      <Name> <is> comparing the funds on an investment platform. The platform's guide accurately describes every fund
      in its range as follows:
    words:
      known: The fact sheet for one fund says that {}.
      denials: [the fund is not actively managed, the fund is not listed on an exchange, dividends are not reinvested,
                currency risk is not hedged, the fund is not based abroad, there is not an exit fee,
                the fund is not open to new investors, the holdings are not published daily]
  - number: 3
    domain: trade
    role: logistics coordinator
    setup: >
      <Name> <is> tracing a shipment whose paperwork has gone astray. Every shipment that the carrier handled this
      month fits this description:
    words:
      known: The depot can confirm that {}.
      denials: [the shipment is not refrigerated, the freight was not prepaid, the shipment is not going by sea,
                the goods are not on pallets, the container was not inspected, the buyer is not a wholesaler,
                the cargo is not insured, the shipment is not bound for Canada]
  - number: 4
    domain: trade
    role: trade economist
    setup: >
      <Name> <is> coding a country's tariff schedule for a study. Having checked it line by line, a colleague reports
      that this holds for every product:
    words:
      known: About one product, the notes record that {}.
      denials: [the product is not subject to a quota, an import license is not required, the duty is not seasonal,
                the product is not made domestically, the duty is not charged by weight,
                a certificate of origin is not needed, the rate is not under review, the product is not exempt from sales tax]
  - number: 5
    domain: housing
    role: relocation agent
    setup: >
      <Name> <is> looking for an apartment for a client. All the apartments that one landlord offers conform to the
      following, with no exceptions:
    words:
      known: A brief advertisement for one of them reveals that {}.
      denials: [the apartment is not furnished, pets are not allowed, heating is not included in the rent,
                the lease is not renewable, the apartment is not on the top floor, parking is not provided,
                the kitchen has not been renovated, a guarantor is not required]
  - number: 6
    domain: housing
    role: property appraiser
    setup: >
      <Name> <has> to value a house without visiting it. A complete survey of the development where it stands
      established this about every house there:
    words:
      known: The land registry adds, for this house, that {}.
      denials: [the house is not on a corner lot, the roof has not been replaced, the house is not mortgaged,
                the basement is not finished, the house is not rented out, the yard is not fenced,
                the house is not heated by gas, the garage is not attached]
  - number: 7
    domain: technology
    role: support engineer
    setup: >
      <Name> <is> handling a billing query at a software company. The way the system is built, every customer account
      satisfies the following at all times:
    words:
      known: The console shows, for the account in question, that {}.
      denials: [the account is not billed annually, automatic renewal is not on, the account is not on the premium plan,
                backups are not enabled, the data is not stored in Europe, a discount is not in force,
                the account is not shared, usage alerts are not active]
  - number: 8
    domain: technology
    role: equipment dealer
    setup: >
      <Name> <is> pricing a sealed lot of used laptops. The refurbisher has examined them all, and correctly certifies
      the following for each one:
    words:
      known: The label on one box states that {}.
      denials: [the battery has not been replaced, the laptop is not under warranty, the keyboard is not backlit,
                a charger is not included, the case is not scratched, the memory has not been upgraded,
                the laptop was not leased, the screen is not matte]
  - number: 9
    pool: example
    domain: travel
    role: travel agent
    setup: >
      <Name> <is> rebooking a passenger. Every ticket that the airline has issued on this route fits the following:
    words:
      known: The passenger's receipt shows that {}.
      denials: [the ticket is not refundable, a checked bag is not included, the seat is not reserved,
                the ticket was not bought online, the flight is not overnight, a meal is not provided,
                the ticket is not for a round trip, the fare was not paid by card]
  - number: 10
    pool: example
    domain: food
    role: coffee buyer
    setup: >
      <Name> <is> about to bid at a coffee auction. The auctioneer vouches that this is true of every lot on sale:
    words:
      known: The entry for the next lot says that {}.
      denials: [the coffee is not organic, the beans were not dried in the sun, the lot is not from a cooperative,
                the coffee was not grown in shade, there is not a reserve price, the crop was not picked by hand,
                the lot is not vacuum packed, a sample is not available]
