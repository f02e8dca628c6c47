# `denials` are nine or more independent clauses, each with one "not". `known` has a slot for the facts.
# `usually_together` are pairs of further clauses: a reader who learns that the first is true expects the second.
# Clauses are stored in released problems, so `reworded` gives a phrase of theirs and what to print in its place.
macros:
  facts_in_turn: '{{ stated_facts[:-1]|join(", that ") }} and that {{ stated_facts[-1] }}'

fragments:
  question: |
    {% for rule in stated_rules %}
    - {{ rule|cap }}.
    {% endfor %}

    {{ known.format(facts_in_turn) }}

    {% if has_or %}Take "or" to mean that at least one of the two is true.{% endif %}
    Going only by this information, however surprising it may be, what follows about the statement "{{ claim }}"?
  working: |
    It is given that {{ facts_in_turn }}.

    {% for rule, found in steps %}
    - From "{{ quoted(rule) }}" it follows that {{ said(found) }}.
    {% endfor %}

    {% if refutation %}
    {% set supposed, further, broken = refutation %}
    Suppose that {{ said(supposed) }}.

    {% for rule, found in further %}
    - From "{{ quoted(rule) }}" it would follow that {{ said(found) }}.
    {% endfor %}

    {% if broken %}That contradicts "{{ quoted(broken) }}".{% else %}Every remaining case contradicts a rule.{% endif %}
    {% endif %}
    {% if key == "undetermined" %}
    Nothing settles whether {{ claim }}. Everything stated would hold if {{ examples[0]|listing }}. It would also hold
    if {{ examples[1]|listing }}. So the answer cannot be determined.
    {% else %}
    So it is {{ "true" if key == "yes" else "false" }} that {{ claim }}.
    {% endif %}

types:
  affirming: &sentences
    question: '{% filter replace(*reworded) %}{% include "question" %}{% endfilter %}'
    option: {yes: It must be true, no: It must be false, undetermined: It cannot be determined}
    free:
      shape: '"true", "false" or "impossible to determine"'
      answers:
        - {yes: "True", no: "False", undetermined: Impossible to determine}
        - {yes: It is true, no: It is false, undetermined: It is impossible to determine}
        - {yes: The statement is true, no: The statement is false, undetermined: The statement is impossible to determine}
        - {yes: Must be true, no: Must be false, undetermined: Cannot be determined}
        - '{{ "Undetermined" if option == "undetermined" else "" }}'
        - '{{ "Indeterminate" if option == "undetermined" else "" }}'
        - '{{ "Impossible" if option == "undetermined" else "" }}'
        - "{{ \"Can't be determined\" if option == 'undetermined' else '' }}"
    explanation: '{% filter replace(*reworded) %}{% include "working" %}{% endfilter %}'
  denying: *sentences
  compound: *sentences
  rival_affirming: *sentences
  rival_denying: *sentences

added_stories: {types: [affirming, denying, compound], levels: [1, 2, 3]}

defaults:
  words: {reworded: ["", ""]}

stories:
  - number: 1
    domain: finance
    role: bank examiner
    setup: >-
      <Name> <is> inspecting a lender whose loan records were damaged in a computer failure. An audit completed just
      before the failure found that these patterns hold for every loan, without exception:
    words:
      known: What is left of one loan's record shows that {}.
      denials: [the loan is not secured, the rate is not fixed, the borrower is not a corporation,
                the loan is not insured, the payments are not monthly, the loan is not syndicated,
                the contract is not in dollars, the loan was not arranged by a broker, early repayment is not allowed]
      usually_together:
        - [the borrower has not missed payments, the loan is not rated high-risk]
        - [the loan is not large, the loan was not approved by the board]
  - number: 2
    domain: finance
    role: pension trustee
    setup: >-
      <Name> <is> comparing the funds on an investment platform. A thorough review, which names no individual funds, has
      found that these patterns hold for every one of them:
    words:
      known: A newspaper article about one of the funds mentions that {}.
      denials: [the fund is not actively managed, the fund is not listed on an exchange, dividends are not reinvested,
                currency risk is not hedged, the fund is not based abroad, there is not an exit fee,
                the fund is not open to new investors, the holdings are not published daily,
                the fund is not ten years old]
      usually_together:
        - [the fund is not run by a star manager, the fees are not high]
        - [the fund is not invested in start-ups, the returns are not volatile]
      reworded: [ten years old, over ten years old]
  - number: 3
    domain: trade
    role: logistics coordinator
    setup: >
      <Name> <is> tracing a shipment whose paperwork has gone astray. The following is true of every shipment that the
      carrier has handled this month:
    words:
      known: In this case, the depot can confirm that {}.
      denials: [the shipment is not refrigerated, the freight was not prepaid, the shipment is not going by sea,
                the goods are not on pallets, the container was not inspected, the buyer is not a wholesaler,
                the cargo is not insured, the shipment is not bound for Canada, the shipment is not running late]
      usually_together:
        - [the goods are not fragile, the crates are not padded]
        - [the order is not urgent, a surcharge was not paid]
  - number: 4
    domain: trade
    role: trade economist
    setup: >-
      <Name> <is> studying a country's tariff schedule, but <does> not have the full text. A colleague who has checked
      it line by line reports that these patterns hold for every product:
    words:
      known: For one product, the colleague's notes record that {}.
      denials: [the product is not subject to a quota, an import license is not required, the duty is not seasonal,
                the product is not made domestically, the duty is not charged by weight,
                a certificate of origin is not needed, the rate is not under review,
                the product is not exempt from sales tax, the product is not covered by a treaty]
      usually_together:
        - [the product is not a luxury, the duty is not high]
        - [the product is not a staple food, the price is not controlled]
  - number: 5
    domain: housing
    role: relocation agent
    setup: >-
      <Name> <is> looking for an apartment for a client. These patterns are known to hold for every apartment that one
      landlord offers:
    words:
      known: One of the apartments has just fallen vacant. So far, the landlord has said that {}.
      denials: [the apartment is not furnished, pets are not allowed, heating is not included in the rent,
                the lease is not renewable, the apartment is not on the top floor, parking is not provided,
                the kitchen has not been renovated, a guarantor is not required, the building is not new]
      usually_together:
        - [the apartment is not downtown, the rent is not above average]
        - [the apartment is not beside a highway, the bedroom is not noisy]
  - number: 6
    domain: housing
    role: property appraiser
    setup: >-
      <Name> <has> to value a house without visiting it. A survey of the whole neighborhood gives no individual results,
      but reports that these patterns hold for every house there:
    words:
      known: The file on this house says that {}.
      denials: [the house is not on a corner lot, the roof has not been replaced, the house is not mortgaged,
                the basement is not finished, the house is not rented out, the yard is not fenced,
                the house is not heated by gas, the garage is not attached, the attic is not insulated]
      usually_together:
        - [the house is not on the waterfront, the property tax is not high]
        - [the house is not a century old, the wiring is not outdated]
      reworded: [a century old, over a century old]
  - number: 7
    domain: technology
    role: support engineer
    setup: >-
      <Name> <is> handling a customer's question at a software company while the account database is down. This
      morning's audit found that these patterns hold for every account:
    words:
      known: The support ticket shows that {}.
      denials: [the account is not billed annually, automatic renewal is not on,
                the account is not on the premium plan, backups are not enabled, the data is not stored in Europe,
                a discount is not in force, the account is not shared, usage alerts are not active,
                the account is not managed by a reseller]
      usually_together:
        - [the latest invoice is not overdue, a reminder has not been sent]
        - [the customer is not a large firm, priority support is not included]
  - number: 8
    domain: technology
    role: equipment dealer
    setup: >
      <Name> <is> pricing a sealed lot of used laptops. The refurbisher has examined them all, and correctly certifies
      the following for each one:
    words:
      known: For one of the laptops, the packing list shows that {}.
      denials: [the battery has not been replaced, the laptop is not under warranty, the keyboard is not backlit,
                a charger is not included, the case is not scratched, the memory has not been upgraded,
                the laptop was not leased, the screen is not matte, the webcam is not working]
      usually_together:
        - [the laptop is not five years old, the processor is not slow]
        - [the laptop is not a gaming model, the laptop is not heavy]
      reworded: [five years old, over five years old]
  - number: 9
    pool: example
    domain: travel
    role: travel agent
    setup: >
      <Name> <is> rebooking a passenger. The following is true of every ticket issued on the route:
    words:
      known: The passenger's receipt shows that {}.
      denials: [the ticket is not refundable, a checked bag is not included, the seat is not reserved,
                the ticket was not bought online, the flight is not overnight, a meal is not provided,
                the ticket is not for a round trip, the fare was not paid by card,
                the passenger is not a frequent flyer]
      usually_together:
        - [the ticket is not for business class, lounge access is not included]
        - [the ticket was not bought at the last minute, the fare is not above average]
  - number: 10
    pool: example
    domain: food
    role: wholesaler
    setup: >
      <Name> <is> about to bid at a coffee auction. The auctioneer vouches that this is true of every lot on sale:
    words:
      known: The entry for the next lot says that {}.
      denials: [the coffee is not organic, the beans were not dried in the sun, the lot is not from a cooperative,
                the coffee was not grown in shade, there is not a reserve price, the crop was not picked by hand,
                the lot is not vacuum packed, a sample is not available, the lot is not from this year's harvest]
      usually_together:
        - [the coffee has not won a prize, the opening bid is not high]
        - [the farm is not small, the lot is not under ten bags]
