include: [_ballots.yaml, ../_names.yaml]
types:
  default:
    question: |
      {{ ballots(voters, kinds) }}
      A Condorcet winner is {{ kind|a }} that beats each of the others in a head-to-head majority vote, with all the
      {{ voters }} voting by these rankings. Which {{ kind }}, if any, is the Condorcet winner?
    option: '{{ "There is no Condorcet winner" if option == "none" else names[option]|cap }}'
    free:
      shape: the name of one {{ kind }}, or "none"
      answers:
        - '{{ "None" if option == "none" else names[option]|cap }}'
        - '{% if option != "none" %}{{ own_words(names[option], names) }}{% endif %}'
        - '{% if option != "none" %}{{ kind }} {{ names[option] }}{% endif %}'
        - '{% if option != "none" %}{{ names[option] }} {{ kind }}{% endif %}'
        - '{{ "No Condorcet winner" if option == "none" else "" }}'
        - '{{ "No winner" if option == "none" else "" }}'
        - '{{ "None, there is no Condorcet winner" if option == "none" else "" }}'
        - '{{ "There is none" if option == "none" else "" }}'
        - '{{ "None of them" if option == "none" else "" }}'
        - '{{ "No " ~ kind if option == "none" else "" }}'
    explanation: |
      The head-to-head votes are:
      {{ contests() }}
      {% if key == "none" %}
      Every {{ kind }} loses at least once:
      {% for name in names %}{{ name }} to {{ names[beaten_by[loop.index0]] }}{{ "." if loop.last else "," }} {% endfor %}
      So there is no Condorcet winner.
      {% else %}
      {{ answer }} wins every one of its contests, so it is the Condorcet winner.
      {% endif %}

defaults:
  ranges: {bloc: [6, 30]}

stories:
  - number: 1
    domain: politics
    role: floor leader
    setup: >-
      <Name> must unite the governing party behind one tax bill. A bill will not survive if the party's legislators
      would vote to replace it with one of the others, so <name> <has> asked them to rank the bills.
    words:
      voters: legislators
      kind: bill
      kinds: bills
      candidates: [the Alder bill, the Boyce bill, the Crane bill, the Dunmore bill, the Ellery bill, the Foss bill]

  - number: 2
    domain: politics
    setup: >-
      A newly formed province has yet to choose its capital. Its constitutional convention wants a town that no rival
      could unseat in a later vote, and has collected a ranking from each delegate.
    words:
      voters: delegates
      kind: town
      kinds: towns
      candidates: [Ashby, Brockton, Corwen, Delmar, Eastvale, Fairlee]

  - number: 3
    domain: housing
    role: property manager
    setup: >-
      <Name> <looks> after a condominium whose reserve fund will cover one improvement this year. Last year's choice was
      overturned at the next meeting, so this time <name> <has> surveyed the owners before making a proposal.
    words:
      voters: owners
      kind: improvement
      kinds: improvements
      candidates: [a gym, a roof deck, a playground, a bike room, a new lobby, a guest suite]

  - number: 4
    domain: housing
    setup: >-
      A housing cooperative has commissioned rival designs for its new building. Under the bylaws, any member may call
      a vote between the adopted design and another. The members have all ranked the designs.
    words:
      voters: members
      kind: design
      kinds: designs
      candidates: [Atrium, Terrace, Cloister, Lantern, Arcade, Pavilion]

  - number: 5
    domain: labor
    role: negotiator
    setup: >-
      <Name> <bargains> for a union. The employer has offered several contract packages of equal cost, each known by its
      main benefit. <Name> <wants> to recommend one that would survive a challenge from any of the others, and <has>
      polled the workers.
    ranges: {bloc: [20, 90]}
    words:
      voters: workers
      kind: package
      kinds: packages
      candidates: [extra leave, higher pay, a shorter week, a larger pension, dental insurance, child care]

  - number: 6
    domain: labor
    setup: >-
      The nurses at a hospital are to move to a single new shift pattern. Several patterns, each with a code name, have
      been tried on the wards, and every nurse has ranked them.
    words:
      voters: nurses
      kind: shift pattern
      kinds: shift patterns
      candidates: [Amber, Cobalt, Jade, Ruby, Slate, Violet]

  - number: 7
    domain: transport
    role: transit planner
    setup: >-
      <Name> must recommend a site for a county's new ferry landing, and <hopes> to find one that a majority would
      prefer to any alternative. The regular riders have ranked the possible sites.
    ranges: {bloc: [25, 95]}
    words:
      voters: riders
      kind: site
      kinds: sites
      candidates: [Gull Point, Mill Wharf, Otter Cove, Pine Spit, Salt Quay, Tern Bay]

  - number: 8
    domain: transport
    setup: >-
      An association of trucking firms is settling on one standard for electronic freight documents. Each firm has one
      vote, and its ranking reflects the software that it already owns.
    words:
      voters: firms
      kind: standard
      kinds: standards
      candidates: [Cargolex, Freightmark, Haulnet, Loadline, Routeform, Waybridge]

  - number: 9
    pool: example
    domain: education
    role: dean
    setup: >-
      <Name> <is> to propose one new language for a college's curriculum. The faculty can challenge the proposal with
      any other language, so <name> <has> gathered each professor's ranking in advance.
    words:
      voters: professors
      kind: language
      kinds: languages
      candidates: [Arabic, Hindi, Italian, Korean, Portuguese, Swahili]

  - number: 10
    pool: example
    domain: agriculture
    setup: >-
      The growers in a cider cooperative have agreed to market all their output under one brand. They differ over the
      name, and each has ranked the shortlist.
    words:
      voters: growers
      kind: name
      kinds: names
      candidates: [Old Press, Windfall, Long Row, Red Ladder, First Frost, Hill Barrel]
