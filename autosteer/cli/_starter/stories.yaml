# Markers such as <Name> and <runs> let one story be told in six perspectives.
types:
  default:
    question: |
      {% set header = ["Product", "Price", "Unit cost", "Units sold"] %}
      {% set columns = [products, prices|map("money"), costs|map("money"), units] %}
      {% if not fixed_costs|sum %}
      {{ table(header, zip(*columns)) }}
      {% else %}
      {{ table(header + ["Fixed cost"], zip(*(columns + [fixed_costs|map("money")]))) }}
      {% endif %}
      There are no other costs. What profit did <name> make on {{ products[asked] }}?
    option: "{{ option|money }}"
    explanation: |
      ({{ prices[asked]|money }} - {{ costs[asked]|money }}) × {{ units[asked] }}{% if fixed_costs|sum %}
      less {{ fixed_costs[asked]|money }}{% endif %} is {{ answer }}.

defaults:
  ranges: {price: [20, 60], units: [30, 200]}

stories:
  - number: 1
    domain: food
    role: baker
    setup: The wedding season is over, and <name> <is> going through the order book.
    words: {catalog: [sponge cakes, fruit tarts, cheesecakes, macaron boxes, pastry platters]}
  - number: 2
    domain: food
    role: caterer
    setup: <Name> <delivers> trays of food to offices. Last month's figures have just come in.
    words: {catalog: [sandwich trays, salad trays, sushi trays, fruit trays, cheese trays]}
  - number: 3
    domain: retail
    role: shopkeeper
    setup: Shelf space is tight, so <name> <wants> to know what each line earned last year.
    words: {catalog: [kettles, toasters, lamps, clocks, fans]}
  - number: 4
    domain: retail
    role: market trader
    setup: After a winter at the street market, <name> <adds> up <his> takings.
    words: {catalog: [scarves, hats, sweaters, umbrellas, blankets]}
  - number: 5
    domain: industry
    role: carpenter
    setup: A bank has asked <name_obj> for last year's results before it will finance a new workshop.
    ranges: {price: [120, 480, 10], units: [25, 80]}
    words: {catalog: [desks, benches, bookcases, cabinets, chairs]}
  - number: 6
    domain: industry
    role: potter
    setup: <Name's> kiln ran all spring to supply a chain of garden centers, with these results.
    words: {catalog: [planters, urns, birdbaths, lanterns, troughs]}
  - number: 7
    domain: entertainment
    role: musician
    setup: Back from a tour, <name> <counts> what was sold at the merchandise table.
    words: {catalog: [records, shirts, posters, songbooks, caps]}
  - number: 8
    domain: entertainment
    role: game designer
    setup: <Name> <publishes> <his> own games, and must report the year's sales for tax.
    words: {catalog: [card games, board games, puzzles, dice sets, chess sets]}
  - number: 9
    pool: example
    domain: agriculture
    role: nursery owner
    setup: Before ordering seedlings again, <name> <reviews> how each kind of tree sold.
    words: {catalog: [apple trees, pear trees, maples, birches, willows]}
  - number: 10
    pool: example
    domain: sports
    role: mechanic
    setup: <Name> <sells> accessories alongside bicycle repairs, and <keeps> their accounts apart.
    words: {catalog: [helmets, locks, pumps, saddles, lights]}
