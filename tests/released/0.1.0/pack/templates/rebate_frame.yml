fragments:
  terms: A rebate of {{ rebate|money }} comes off the bill{% if fee %}, and a fee of {{ fee|money }} is added{% endif %}.
types:
  default:
    question: |
      {% set unit = "in all" %}
      These are the {{ stock.values }} of {{ stock.items }}. The dearest costs {{ dearest|money }}.
      {% for line in order %}
      - Lot {{ line + 1 }}: {{ shares[line]|count("unit") }} at {{ prices[line]|money }}{{ "." if loop.last else ";" }}
      {% endfor %}

      {% include "terms" %} What <does> <name> pay for the {{ (asked + 1)|ordinal }} lot by number?
    option: "{{ option|money }} {{ unit }}"
    explanation: "{{ shares[asked] }} × {{ prices[asked]|money }} {{ (fee - rebate)|money|signed }} gives {{ answer }}."
defaults:
  ranges: {rebate: [1, 9, 0.25]}
stories:
  - number: 1
    pool: main
    domain: retail
    role: grocer
    setup: <Name> <buys> crates for <his> business from {{ people[0] }}.
    words: {stock: {items: crates, values: prices}}
  - number: 2
    pool: main
    domain: food
    role: cook
    setup: <Name> <buys> pans for <his> business from {{ people[0] }}.
    words: {stock: {items: pans, values: prices}}
  - number: 3
    pool: main
    domain: travel
    role: guide
    setup: <Name> <buys> maps for <his> business from {{ people[0] }}.
    words: {stock: {items: maps, values: prices}}
  - number: 4
    pool: main
    domain: sports
    role: coach
    setup: <Name> <buys> nets for <his> business from {{ people[0] }}.
    words: {stock: {items: nets, values: prices}}
  - number: 5
    pool: main
    domain: retail
    role: tailor
    setup: <Name> <buys> buttons for <his> business from {{ people[0] }}.
    words: {stock: {items: buttons, values: prices}}
  - number: 6
    pool: main
    domain: food
    role: baker
    setup: <Name> <buys> trays for <his> business from {{ people[0] }}.
    words: {stock: {items: trays, values: prices}}
  - number: 7
    pool: main
    domain: travel
    role: pilot
    setup: <Name> <buys> charts for <his> business from {{ people[0] }}.
    words: {stock: {items: charts, values: prices}}
  - number: 8
    pool: main
    domain: sports
    role: rower
    setup: <Name> <buys> oars for <his> business from {{ people[0] }}.
    words: {stock: {items: oars, values: prices}}
  - number: 9
    pool: example
    domain: retail
    role: potter
    setup: <Name> <buys> glazes for <his> business from {{ people[0] }}.
    words: {stock: {items: glazes, values: prices}}
  - number: 10
    pool: example
    domain: food
    role: miller
    setup: <Name> <buys> sacks for <his> business from {{ people[0] }}.
    words: {stock: {items: sacks, values: prices}}
