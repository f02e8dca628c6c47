# `classes` are plural nouns, at least eight. `unit` is what they classify. An implausible story has `nested`: pairs of
# classes of which, in real life, the first lies within the second.
fragments:
  question: |
    {% for premise in premises %}
    - {{ said[premise]|cap }}.
    {% endfor %}

    Take these statements as true and assume nothing else.
    {% if has_some %}
    "Some" means at least one, and possibly all.
    {% endif %}
    {{ proposal }}

    {% for candidate in candidates %}
    - {{ said[candidate]|cap }}.
    {% endfor %}

    Which of these three conclusions, if any, follows necessarily from the statements?
  option: '{{ said[option]|cap if option else "None of the three conclusions follows" }}'
  working: |
    {% if key %}
    Any counterexample to "{{ said[key] }}" would contradict one of these statements:
    {% for premise in needed %}{{ said[premise] }}{{ "." if loop.last else ";" }} {% endfor %}
    So that conclusion follows. The other two do not.
    {% else %}
    None of the conclusions follows.
    {% endif %}
    In each case below, all the statements are true and the conclusion is false.

    {% for candidate, individuals in refuted.items() %}
    - "{{ said[candidate]|cap }}" fails if there is just
      {% for member in individuals %}
      one {{ unit }}, counted only among the {{ member|listing }}{{ "." if loop.last else "; and" }}
      {% else %}
      one {{ unit }}, which belongs to none of the classes.
      {% endfor %}
    {% endfor %}

types:
  plausible: &sentences
    question: '{% include "question" %}'
    option: '{% include "option" %}'
    free:
      shape: one of the three conclusions, copied word for word, or "none"
      answers:
        - '{{ said[option]|cap if option else "None" }}'
        - '{{ "None of them" if not option else "" }}'
        - '{{ "None follows" if not option else "" }}'
        - '{{ "None of the three" if not option else "" }}'
        - '{{ "None of the conclusions" if not option else "" }}'
        - '{{ "None of the conclusions follows" if not option else "" }}'
    explanation: '{% include "working" %}'
  implausible: *sentences
  invented: *sentences
  rival_chains: *sentences

added_stories: {types: [plausible, implausible, invented], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: finance
    role: credit analyst
    types: [plausible, rival_chains]
    setup: >-
      <Name> <is> reviewing a regional bank's business customers. The files themselves are confidential, but a summary
      says that among these firms:
    words:
      unit: firm
      proposal: Three members of the credit committee each draw a conclusion.
      classes: [exporters, family businesses, manufacturers, recent borrowers, patent holders, government suppliers,
                unionized firms, dividend payers, property owners]
  - number: 2
    domain: finance
    role: trainee broker
    types: [invented, rival_chains]
    setup: >
      <Name> <has> joined a trading desk that sorts securities into classes with in-house nicknames. A security can
      belong to several classes. The desk's handbook never defines the classes, but it does say:
    words:
      unit: security
      proposal: Three other newcomers have each jotted down a conclusion.
      classes: [brindles, corvets, daskets, fennicks, glimmets, harlocks, jorrels, morvins, tessels]
  - number: 3
    domain: labor
    role: personnel officer
    types: [plausible, rival_chains]
    setup: >
      A hospital has surveyed its workforce ahead of pay talks. <Name> <receives> the findings without the individual
      responses. Among the hospital's employees:
    words:
      unit: employee
      proposal: Three conclusions are put forward at the bargaining table.
      classes: [union members, night workers, graduates, part-timers, homeowners, rail commuters, parents,
                recent hires, pension savers]
  - number: 4
    domain: labor
    role: job candidate
    types: [implausible, rival_chains]
    setup: >
      <Name> <is> taking a consulting firm's reasoning test. One problem describes the workers of an imaginary town,
      where people may hold several jobs and titles need not mean what they do elsewhere. In that town:
    words:
      unit: worker
      proposal: The test then offers three conclusions.
      classes: [surgeons, doctors, plumbers, lawyers, judges, pilots, teachers, professors, manual workers]
      nested: [[surgeons, doctors], [plumbers, manual workers], [professors, teachers]]
  - number: 5
    domain: trade
    role: customs agent
    types: [implausible, rival_chains]
    setup: >-
      <Name> <is> taking a course in reading tariff codes. To stop trainees from relying on what they know about
      food, one exercise uses a made-up code whose categories overlap and are deliberately absurd. In that code:
    words:
      unit: product
      proposal: The exercise then lists three conclusions.
      classes: [apples, fruits, vegetables, carrots, cheeses, dairy products, beverages, wines, cereals]
      nested: [[apples, fruits], [carrots, vegetables], [cheeses, dairy products], [wines, beverages]]
  - number: 6
    domain: trade
    role: freight forwarder
    types: [invented, rival_chains]
    setup: >
      Dockworkers at a foreign port have their own names for kinds of cargo, and one shipment can go by several names.
      <Name> <does> not know what the names mean, but <has> learned this much from the harbor master:
    words:
      unit: shipment
      proposal: Three shipping clerks offer one conclusion apiece.
      classes: [bolvas, dremmets, fandles, gorsets, kelvars, lumbrels, nargets, pindles, sorvels]
  - number: 7
    domain: entertainment
    role: proofreader
    types: [implausible, rival_chains]
    setup: >
      <Name> <is> checking the rules of a fantasy trading game in which a creature can be of several kinds at once, with no
      regard for real zoology. According to the rulebook:
    words:
      unit: creature
      proposal: Players on the game's forum have posted three conclusions.
      classes: [whales, mammals, fish, sharks, birds, sparrows, reptiles, lizards, insects]
      nested: [[whales, mammals], [sharks, fish], [sparrows, birds], [lizards, reptiles]]
  - number: 8
    domain: entertainment
    role: acquisitions manager
    types: [plausible, rival_chains]
    setup: >
      <Name> <is> bidding for a studio's back catalog on behalf of a streaming service. The seller will not release the
      list of titles yet, but guarantees these facts about the films in it:
    words:
      unit: film
      proposal: The valuation team is debating three possible conclusions.
      classes: [comedies, sequels, award winners, box-office hits, co-productions, book adaptations, musicals,
                summer releases, period films]
  - number: 9
    pool: example
    domain: agriculture
    role: agronomist
    types: [plausible, rival_chains]
    setup: >
      <Name> <is> planning visits to the farms of one valley. The latest agricultural census reports the following
      about those farms:
    words:
      unit: farm
      proposal: Readers of the local newspaper have written in with three conclusions.
      classes: [organic farms, dairy producers, tenant farms, grant recipients, wheat growers, cooperative members,
                irrigated farms, direct sellers]
  - number: 10
    pool: example
    domain: transport
    role: toll auditor
    types: [implausible, rival_chains]
    setup: >-
      <Name> <is> taking an exam on applying regulations to the letter. One question invents a toll bridge whose
      vehicle classes overlap and bear no relation to their everyday names. Under its bylaws:
    words:
      unit: vehicle
      proposal: The examiners propose three conclusions.
      classes: [bicycles, trucks, motor vehicles, buses, taxis, cars, tractors, motorcycles]
      nested: [[trucks, motor vehicles], [buses, motor vehicles], [motorcycles, motor vehicles]]
  - number: 11
    pool: example
    domain: industry
    role: purchasing agent
    types: [invented, rival_chains]
    setup: >
      <Name> <is> ordering from a supplier that groups its parts into overlapping product lines with coined names. The
      catalog's preface states:
    words:
      unit: part
      proposal: Three sales representatives have each drawn a conclusion.
      classes: [zentrons, quillets, vornets, trelliks, plexors, marvets, dovrins, crandets]
