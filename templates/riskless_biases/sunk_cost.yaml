# `cost` is the range of what was spent and of each further cost. It starts at 20 steps or more.
# For `rival_projects`, `projects` are three things of one `kind`, `completion` heads the column of costs to come and
# `proceeds` that of revenues, `salvage` says how money is recovered, `creditors` who holds the contracts, and
# `finish` is the verb. The setup should say why a project may no longer repay its whole cost.
types:
  default:
    question: |
      {{ outlay.format(spent|money) }}
      {% if refund_percent %}
      If <name> <switches> or <stops>, {{ recovery.format(refund_percent ~ "%") }}; the rest cannot be recovered.
      {% else %}
      None of that money can be recovered.
      {% endif %}
      <Name> <has> three choices:

      - {{ finishing.format(remaining|money, revenue|money) }}
      - {{ switching.format(switch_cost|money, switch_revenue|money) }}
      - <Name> can stop and do neither.

      {% if committed %}
      The {{ remaining|money }} needed to finish includes {{ committed|money }} for {{ contract }}. That bill has not
      been paid yet, but a signed contract makes it due in full whatever the choice.
      {% endif %}
      All these amounts are certain, and there are no other costs or benefits. <Name> <wants> to end up with as much
      money as possible and <does> not discount the future. What should <name> do?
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
  rival_projects:
    question: |
      | {{ kind|cap }} | Already spent |{{ " Share recoverable |" if level > 1 else "" }} {{ completion }} |
      {{- " Part of that cost owed even if abandoned |" if level > 2 else "" }} {{ proceeds }} |
      | --- | --- | --- | --- |{{ " --- |" * (level - 1) }}
      {% for each in ventures %}
      | {{ projects[loop.index0]|cap }} | {{ each.spent|money }} |{{ " " ~ each.refund_percent ~ "% |" if level > 1 else "" }}
      {{- " " ~ each.remaining|money }} |{{ " " ~ each.committed|money ~ " |" if level > 2 else "" }} {{ each.revenue|money }} |
      {% endfor %}


      The two that are not chosen will be abandoned.
      {% if level > 1 %}
      {{ salvage }} recovers the share shown of what has already been spent on it.
      {% else %}
      None of the money already spent can be recovered.
      {% endif %}
      {% if level > 2 %}
      Part of each {{ kind }}'s remaining cost is under contract. That part has not been paid yet, but is due to
      {{ creditors }} in full even if the {{ kind }} is abandoned.
      {% endif %}

      All these amounts are certain, and there are no other costs or benefits. <Name> <wants> to end up with as much
      money as possible and <does> not discount the future. Which {{ kind }} should <name> {{ finish }}?
    option: The {{ projects[option] }}
    free:
      shape: the name of one {{ kind }}, as it is given in the table
      answers:
        - "{{ projects[option]|cap }}"
    explanation: |
      {% if level > 1 %}
      Spending that cannot be recovered{{ ", like what is owed under contract," if level > 2 else "" }} is lost
      whichever {{ kind }} is chosen. Finishing one brings in its revenue, less the costs that could still be avoided
      and the sum that abandoning it would recover:
      {% else %}
      The money already spent is lost whichever {{ kind }} is chosen. Finishing one brings in its revenue, less the
      costs still to come:
      {% endif %}

      {% for each in ventures %}
      - {{ projects[loop.index0]|cap }}: {{ each.revenue|money }} - {{ (each.remaining - each.committed)|money }}
        {{- " - " ~ each.refund()|money if level > 1 else "" }} = {{ each.gain()|money }}.
      {% endfor %}

      The gain is largest for the {{ projects[key] }}.

added_stories: {types: [default], levels: [1, 2, 3]}

defaults:
  words: {finish: finish}

stories:
  - number: 1
    domain: technology
    role: developer
    setup:
      default: >-
        <Name> <runs> a small software studio, where a racing game is half built. The team can handle one title at a
        time.
      rival_projects: >-
        <Name> <runs> a small studio with three games in development, all of them well over budget. The lead programmer
        has just left, and the remaining team can complete only one.
    ranges: {cost: [60000, 180000, 2000]}
    words:
      outlay: So far <name> <has> put {} into the game.
      recovery: another studio will buy the artwork for {} of that sum
      finishing: Completing the game will take a further {}, and a publisher will then pay {} for it.
      switching: Switching the team to a puzzle app will cost {}, and the app will sell for {}.
      contract: the soundtrack
      actions: {finish: Complete the racing game, switch: Switch to the puzzle app, stop: Stop and do neither}
      kind: game
      projects: [racing game, puzzle game, strategy game]
      completion: Cost to complete
      proceeds: Publisher's payment on completion
      salvage: Selling the artwork of an abandoned game
      creditors: the composers

  - number: 2
    domain: housing
    role: builder
    setup:
      default: >-
        <Name> <has> begun turning the upper floor of a warehouse into apartments, and <is> free to abandon the work.
        With rents falling, the building's owner has used a clause in the contract to reprice the job.
      rival_projects: >-
        <Name> <has> three modular buildings half assembled for a customer who has gone bankrupt. New buyers have made
        lower offers, but the lease on the assembly yard leaves time to finish only one.
    ranges: {cost: [150000, 450000, 5000]}
    words:
      outlay: The conversion has swallowed {} to date.
      recovery: suppliers will take back unused fittings and refund {} of that outlay
      finishing: For another {} <name> can complete the apartments, for which the owner will pay {}.
      switching: For {} <name> can switch to building storage units, for which the owner will pay {}.
      contract: a custom elevator
      actions: {finish: Complete the apartments, switch: Switch to storage units, stop: Stop and do neither}
      kind: building
      projects: [clinic, classroom block, dormitory]
      completion: Cost to finish
      proceeds: New buyer's offer
      salvage: Selling off the materials of an abandoned building
      creditors: subcontractors

  - number: 3
    domain: agriculture
    role: grower
    setup:
      default: >-
        A late frost has thinned the tomato crop that <name> planted on a rented field. There is just time to plow it
        under and sow something else.
      rival_projects: >-
        <Name> <has> planted tomatoes, peppers and beans for a cannery. A drought has cut the yields and raised the
        costs, and there is now enough water to bring only one of the crops to harvest.
    ranges: {cost: [6000, 18000, 200]}
    words:
      outlay: Seedlings, stakes and drip lines have already cost {}.
      recovery: a neighbor will pay {} of that total for the stakes and drip lines, which would be worn out by harvest time
      finishing: Bringing the tomatoes to harvest will cost {} more, and a cannery will pay {} for them.
      switching: Switching the field to beans will cost {}, and the beans will fetch {}.
      contract: a picking crew
      actions: {finish: Harvest the tomatoes, switch: Switch to beans, stop: Stop and do neither}
      kind: crop
      projects: [tomato crop, pepper crop, bean crop]
      completion: Cost to bring to harvest
      proceeds: Cannery's payment at harvest
      salvage: Stakes and drip lines are worthless after a harvest. Selling those of an abandoned crop
      creditors: a picking crew
      finish: bring to harvest

  - number: 4
    domain: entertainment
    role: concert promoter
    setup:
      default: >-
        <Name> <has> been preparing a jazz weekend at a lakeside park. Advance orders now show exactly how many
        tickets it would sell, and a comedy tour has asked about the same dates.
      rival_projects: >-
        <Name> <has> been preparing three summer festivals, but the sponsor has pulled out and the city will now license
        only one. A ticket agency will pay a fixed sum for all the tickets to the festival that is held.
    ranges: {cost: [30000, 90000, 1000]}
    words:
      outlay: <Name> <has> paid out {} in deposits and publicity.
      recovery: cancellation clauses return {} of those payments
      finishing: Going through with the jazz weekend means spending another {} and taking {} at the box office.
      switching: Switching to the comedy tour means spending {} and taking {}.
      contract: the headline band
      actions: {finish: Hold the jazz weekend, switch: Switch to the comedy tour, stop: Stop and do neither}
      kind: festival
      projects: [jazz festival, folk festival, comedy festival]
      completion: Further cost of staging
      proceeds: Agency's payment
      salvage: Claiming back the deposits on an abandoned festival
      creditors: the headline acts
      finish: stage

  - number: 5
    domain: energy
    role: drilling contractor
    setup:
      default: >-
        A geothermal well that <name> <is> drilling has run into unexpectedly hard rock. The client pays only for a
        completed well, and imposes no penalty otherwise.
      rival_projects: >-
        <Name> <has> started three geothermal wells on fixed-price contracts, and hard rock has put all three over
        budget. There is time to complete just one before the permits expire. The clients pay only for a completed well,
        and impose no penalty otherwise.
    ranges: {cost: [300000, 900000, 10000]}
    words:
      outlay: Reaching the present depth has cost <name_obj> {}.
      recovery: pulling out the casing and selling it recoups {} of that cost
      finishing: Drilling the rest of the way will cost {}, and the client will then pay {}.
      switching: Switching the rig to a water well in the next valley will cost {}, and that job pays {}.
      contract: a set of diamond drill bits
      actions: {finish: Complete the geothermal well, switch: Switch to the water well, stop: Stop and do neither}
      kind: well
      projects: [ridge well, valley well, lakeside well]
      completion: Cost to complete
      proceeds: Client's payment on completion
      salvage: Pulling out and selling the casing of an abandoned well
      creditors: equipment suppliers

  - number: 6
    domain: transport
    role: mechanic
    setup:
      default: >-
        <Name> <restores> old vehicles for resale in a garage with a single bay. Stripping the paint from a camper van
        has revealed more rust than expected.
      rival_projects: >-
        <Name> <is> restoring three old vehicles for resale, and all have turned out to be badly rusted. The lease on
        the garage is ending, which leaves time to finish only one.
    ranges: {cost: [3000, 9000, 100]}
    words:
      outlay: The van and its parts have cost {} up to now.
      recovery: a salvage yard will take the van for {} of that amount
      finishing: Another {}, labor included, will make the van fit to sell for {}.
      switching: Switching to an old pickup means spending {} to buy and repair it, after which it will sell for {}.
      contract: custom upholstery
      actions: {finish: Finish the camper van, switch: Switch to the pickup, stop: Stop and do neither}
      kind: vehicle
      projects: [camper van, pickup, convertible]
      completion: Cost to finish
      proceeds: Sale price once finished
      salvage: Selling an abandoned vehicle for parts
      creditors: an upholsterer

  - number: 7
    domain: education
    role: training provider
    setup:
      default: >-
        <Name> <is> partway through recording an online accounting course, and the platform that is to buy it has just
        revised its price list. The recording schedule has room for only one course.
      rival_projects: >-
        <Name> <is> partway through recording three online courses. The platform that was to buy them has lowered its
        offers and will now take only one.
    ranges: {cost: [12000, 36000, 400]}
    words:
      outlay: Scripts and filming have run to {}.
      recovery: a college will license the existing lessons for {} of what they cost
      finishing: Recording the remaining lessons will cost {}, and the platform will pay {} for the full course.
      switching: Switching to a short course on spreadsheets will cost {}, and the platform will pay {} for that.
      contract: the presenter's fee
      actions: {finish: Finish the accounting course, switch: Switch to the spreadsheet course, stop: Stop and do neither}
      kind: course
      projects: [accounting course, marketing course, statistics course]
      completion: Cost to finish
      proceeds: Platform's payment if finished
      salvage: Licensing the existing lessons of an abandoned course to a college
      creditors: the presenters

  - number: 8
    domain: food
    role: caterer
    setup:
      default: >-
        For this year's county fair, <name> <has> been building a barbecue stand. The organizers have just moved <his>
        booth to another corner of the grounds, which changes what each kind of food will earn.
      rival_projects: >-
        <Name> <has> been building three food stands for a county fair. The organizers have just shortened the fair, and
        announced that each vendor may open only one stand.
    ranges: {cost: [1500, 4500, 50]}
    words:
      outlay: <Name> <has> spent {} on the stand.
      recovery: returning the smoker unused brings back {} of that spending
      finishing: Finishing and running the barbecue stand will cost {} more, against sales of {}.
      switching: Switching to a lemonade cart will cost {}, against sales of {}.
      contract: an order of brisket that cannot be resold
      actions: {finish: Open the barbecue stand, switch: Switch to the lemonade cart, stop: Stop and do neither}
      kind: stand
      projects: [barbecue stand, taco stand, pancake stand]
      completion: Cost to finish and run
      proceeds: Sales if opened
      salvage: Returning the unused equipment of an abandoned stand
      creditors: food suppliers
      finish: open

  - number: 9
    pool: example
    domain: industry
    role: manufacturer
    setup:
      default: >-
        The customer for a bottling machine that <name> <is> assembling has gone out of business. Another buyer has
        come forward, and so has a different job for the same workshop.
      rival_projects: >-
        <Name> <is> assembling three custom machines at fixed prices, and the cost of parts has soared. The buyers pay
        only on delivery. All three machines need the same scarce controller, and only one controller can be had.
    ranges: {cost: [15000, 45000, 500]}
    words:
      outlay: The unfinished machine represents {} of spending.
      recovery: its motors can be sold for {} of that figure
      finishing: It will take {} to complete the machine, and the new buyer offers {}.
      switching: It will take {} to switch to building a conveyor, which has a buyer at {}.
      contract: custom control software
      actions: {finish: Complete the bottling machine, switch: Switch to the conveyor, stop: Stop and do neither}
      kind: machine
      projects: [bottling machine, labeling machine, packing machine]
      completion: Cost to complete
      proceeds: Price on delivery
      salvage: Selling the motors of an abandoned machine
      creditors: a software firm

  - number: 10
    pool: example
    domain: travel
    role: travel agent
    setup:
      default: >-
        <Name> <has> been organizing a bus tour of the coast, and bookings have now closed. The bus is free for one
        week only.
      rival_projects: >-
        <Name> <has> been organizing three bus tours for the same week, and bookings have closed well below
        expectations. Two of the three buses have now failed an inspection, so only one tour can run.
    ranges: {cost: [6000, 16000, 200]}
    words:
      outlay: Hotel deposits have come to {} so far.
      recovery: the hotels will hand back {} of that amount
      finishing: Running the tour will cost an additional {} and bring in fares of {}.
      switching: Switching the bus to a school trip will cost {} and bring in {}.
      contract: a local guide
      actions: {finish: Run the coastal tour, switch: Switch to the school trip, stop: Stop and do neither}
      kind: tour
      projects: [coastal tour, mountain tour, vineyard tour]
      completion: Further cost of running
      proceeds: Fares if it runs
      salvage: Canceling the hotels for an abandoned tour
      creditors: local guides
      finish: run
