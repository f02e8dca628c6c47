# `cost` is the range of what was spent and of each further cost. It starts at 20 steps or more.
types:
  default:
    question: |
      {{ outlay.format(spent|money) }}
      {% if refund_percent %}
      If <name> <switches> or <stops>, {{ recovery.format(refund_percent ~ "%") }}; the rest cannot be recovered.
      {% else %}
      None of that money can be recovered.
      {% endif %}
      {{ "<He>" if refund_percent else "<Name>" }} <has> three choices:

      - {{ finishing.format(remaining|money, revenue|money) }}
      - {{ switching.format(switch_cost|money, switch_revenue|money) }}
      - <He> can stop and do neither.

      {% if committed %}
      The {{ remaining|money }} needed to finish includes {{ committed|money }} for {{ contract }}. That bill has not
      been paid yet, but a signed contract makes it due in full whichever of the three <he> <chooses>.
      {% endif %}
      All these amounts are certain, and there are no other costs or benefits. <Name> <wants> to end up with as much
      money as possible and <does> not discount the future. What should <he> do?
    option: "{{ actions[option] }}"
    free:
      shape: 'one word for the choice: "finish", "switch" or "stop"'
      answers:
        - "{{ option|cap }}"
        - {finish: Finish it, switch: Switch projects, stop: Do neither}
        - {finish: Complete, switch: Switching, stop: Neither}
        - '{{ "Continue" if option == "finish" else "" }}'
        - '{{ "Finish " ~ actions.finish.partition(" ")[2] if option == "finish" else "" }}'
    explanation: |
      {% if refund_percent %}
      Leaving recovers {{ refund_percent }}% of {{ spent|money }}, or {{ refund|money }}. The rest is gone
      whatever happens.
      {% else %}
      The {{ spent|money }} is gone whatever happens.
      {% endif %}
      {% if committed %}
      So is the {{ committed|money }} under contract, which leaves {{ (remaining - committed)|money }} as the avoidable
      cost of finishing.
      {% endif %}
      Count only what depends on the choice:

      - Finishing adds {{ revenue|money }} - {{ (remaining - committed)|money }} = {{ value.finish|money }}.
      - Switching adds {{ switch_revenue|money }} - {{ switch_cost|money }}
        {% if refund %}+ {{ refund|money }}{% endif %} = {{ value.switch|money }}.
      - Stopping adds {{ value.stop|money }}.

      The best of these is to {{ key }}.

stories:
  - number: 1
    domain: technology
    role: game developer
    setup: <Name> <runs> a small software studio, where a racing game is half built. The team can handle one title at a time.
    ranges: {cost: [60000, 180000, 2000]}
    words:
      outlay: So far <he> <has> put {} into the game.
      recovery: another studio will buy the artwork for {} of that sum
      finishing: Completing the game will take a further {}, and a publisher will then pay {} for it.
      switching: Switching the team to a puzzle app will cost {}, and the app will sell for {}.
      contract: the soundtrack
      actions: {finish: Complete the racing game, switch: Switch to the puzzle app, stop: Stop and do neither}

  - number: 2
    domain: housing
    role: builder
    setup: >-
      <Name> <has> begun turning the upper floor of a warehouse into apartments, and <is> free to abandon the work.
      With rents falling, the building's owner has used a clause in the contract to reprice the job.
    ranges: {cost: [150000, 450000, 5000]}
    words:
      outlay: The conversion has swallowed {} to date.
      recovery: suppliers will take back unused fittings and refund {} of that outlay
      finishing: For another {} <he> can complete the apartments, for which the owner will pay {}.
      switching: For {} <he> can switch to building storage units, for which the owner will pay {}.
      contract: a custom elevator
      actions: {finish: Complete the apartments, switch: Switch to storage units, stop: Stop and do neither}

  - number: 3
    domain: agriculture
    role: grower
    setup: >-
      A late frost has thinned the tomato crop that <name> planted on a rented field. There is just time to plow it
      under and sow something else.
    ranges: {cost: [6000, 18000, 200]}
    words:
      outlay: Seedlings, stakes and drip lines have already cost {}.
      recovery: a neighbor will buy the stakes and drip lines for {} of that total
      finishing: Bringing the tomatoes to harvest will cost {} more, and a cannery will pay {} for them.
      switching: Switching the field to beans will cost {}, and the beans will fetch {}.
      contract: a picking crew
      actions: {finish: Harvest the tomatoes, switch: Switch to beans, stop: Stop and do neither}

  - number: 4
    domain: entertainment
    role: concert promoter
    setup: >-
      <Name> <has> been preparing a jazz weekend at a lakeside park. Advance orders now show exactly how many tickets
      it would sell, and a comedy tour has asked about the same dates.
    ranges: {cost: [30000, 90000, 1000]}
    words:
      outlay: <He> <has> paid out {} in deposits and publicity.
      recovery: cancellation clauses return {} of those payments
      finishing: Going through with the jazz weekend means spending another {} and taking {} at the box office.
      switching: Switching to the comedy tour means spending {} and taking {}.
      contract: the headline band
      actions: {finish: Hold the jazz weekend, switch: Switch to the comedy tour, stop: Stop and do neither}

  - number: 5
    domain: energy
    role: drilling contractor
    setup: >-
      A geothermal well that <name> <is> drilling has run into unexpectedly hard rock. The client pays only for a
      completed well, and imposes no penalty otherwise.
    ranges: {cost: [300000, 900000, 10000]}
    words:
      outlay: Reaching the present depth has cost <him> {}.
      recovery: pulling out the casing and selling it recoups {} of that cost
      finishing: Drilling the rest of the way will cost {}, and the client will then pay {}.
      switching: Switching the rig to a water well in the next valley will cost {}, and that job pays {}.
      contract: a set of diamond drill bits
      actions: {finish: Complete the geothermal well, switch: Switch to the water well, stop: Stop and do neither}

  - number: 6
    domain: transport
    role: mechanic
    setup: >-
      <Name> <restores> old vehicles for resale in a garage with a single bay. Stripping the paint from a camper van
      has revealed more rust than <he> expected.
    ranges: {cost: [3000, 9000, 100]}
    words:
      outlay: The van and its parts have cost {} up to now.
      recovery: a salvage yard will take the van for {} of that amount
      finishing: Another {}, labor included, will make the van fit to sell for {}.
      switching: Switching to an old pickup means spending {} to buy and repair it, after which it will sell for {}.
      contract: custom upholstery
      actions: {finish: Finish the camper van, switch: Switch to the pickup, stop: Stop and do neither}

  - number: 7
    domain: education
    role: training provider
    setup: >-
      <Name> <is> partway through recording an online accounting course, and the platform that is to buy it has just
      revised its price list. The recording schedule has room for only one course.
    ranges: {cost: [12000, 36000, 400]}
    words:
      outlay: Scripts and filming have run to {}.
      recovery: a college will license the existing lessons for {} of what they cost
      finishing: Recording the remaining lessons will cost {}, and the platform will pay {} for the full course.
      switching: Switching to a short course on spreadsheets will cost {}, and the platform will pay {} for that.
      contract: the presenter's fee
      actions: {finish: Finish the accounting course, switch: Switch to the spreadsheet course, stop: Stop and do neither}

  - number: 8
    domain: food
    role: caterer
    setup: >-
      For this year's county fair, <name> <has> been building a barbecue stand. The organizers have just moved <his>
      booth to another corner of the grounds, which changes what each kind of food will earn.
    ranges: {cost: [1500, 4500, 50]}
    words:
      outlay: <He> <has> spent {} on the stand.
      recovery: returning the smoker brings back {} of that spending
      finishing: Finishing and running the barbecue stand will cost {} more, against sales of {}.
      switching: Switching to a lemonade cart will cost {}, against sales of {}.
      contract: an order of brisket that cannot be resold
      actions: {finish: Open the barbecue stand, switch: Switch to the lemonade cart, stop: Stop and do neither}

  - number: 9
    pool: example
    domain: industry
    role: manufacturer
    setup: >-
      The customer for a bottling machine that <name> <is> assembling has gone out of business. Another buyer has
      come forward, and so has a different job for the same workshop.
    ranges: {cost: [15000, 45000, 500]}
    words:
      outlay: The unfinished machine represents {} of spending.
      recovery: its motors can be sold for {} of that figure
      finishing: It will take {} to complete the machine, and the new buyer offers {}.
      switching: It will take {} to switch to building a conveyor, which has a buyer at {}.
      contract: custom control software
      actions: {finish: Complete the bottling machine, switch: Switch to the conveyor, stop: Stop and do neither}

  - number: 10
    pool: example
    domain: travel
    role: tour operator
    setup: <Name> <has> been organizing a bus tour of the coast, and bookings have now closed. The bus is free for one week only.
    ranges: {cost: [6000, 16000, 200]}
    words:
      outlay: Hotel deposits have come to {} so far.
      recovery: the hotels will hand back {} of that amount
      finishing: Running the tour will cost an additional {} and bring in fares of {}.
      switching: Switching the bus to a school trip will cost {} and bring in {}.
      contract: a local guide
      actions: {finish: Run the coastal tour, switch: Switch to the school trip, stop: Stop and do neither}
