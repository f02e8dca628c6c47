# `verbs` tell an amount as a gain and as a loss, after `worth` if it is in goods.
# Steps of `stake` are multiples of 20, so means are whole.
include: [../_names.yaml]

fragments:
  plans: |
    {% set safe, risky = plan_list(names[shown], problem.told(shown), chance, plan, worth, verbs[shown]) %}
    {{ risky if listed_first[shown] else safe }}
    {{ safe if listed_first[shown] else risky }}
  stakes: |
    {{ at_stake.format(stake|money) }} Whatever is not {{ verbs[0] }} is {{ verbs[1] }}.
  tastes: |
    The choice has no other costs or benefits. <Name> <maximizes> the expected utility of final wealth
    {%- if mirrored %}, and <is> either strictly risk-averse at every level of wealth or strictly risk-seeking at every
    level{% endif %}.
  why: |
    {% if mirrored %}
    In each version the sure amount, {{ problem.told(0)[0]|money }}, is the expected value of the risky
    alternative. Someone who is risk-averse throughout takes the sure amount both times, and someone who is risk-seeking throughout never does.
    {% else %}
    Out of {{ stake|money }}, keeping {{ problem.told(0)[0]|money }} is the same as losing
    {{ problem.told(1)[0]|money }}, and the risky alternatives match in the same way. The final outcomes are identical, so
    the choice must be too.
    {% endif %}

types:
  two_part:
    question: |
      {% set shown = frame %}
      {% include "stakes" %}

      {% include "plans" %}

      {% include "tastes" %}

      <Name> <is> not indifferent between the two. Which should <he> choose?
    option: &name "{{ plan.format(name_of[frame][option])|cap }}"
    explanation: '{% include "why" %}'
  stated_prior:
    question: |
      {% set shown = earlier[0] %}
      {% include "stakes" %}

      {% include "tastes" %}

      Two proposals are made at first:

      {% include "plans" %}

      <Name> strictly <prefers> {{ plan.format(name_of[shown][earlier[1]]) }}. Before anything is done, both
      proposals fall through, and two others are put forward:

      {% set shown = frame %}
      {% include "plans" %}

      Which should <name> choose now?
    option: *name
    free:
      shape: the name of one of the two that are now on offer
      answers:
        - *name
        - "{{ name_of[frame][option] }}"
        - "{{ without_noun(plan, name_of[frame][option]) }}"
    explanation: |
      {% include "why" %}

      <Name> preferred the {{ key }} alternative before, and so should take {{ plan.format(name_of[frame][key]) }}.

defaults:
  words:
    plan: the {} plan
    verbs: [saved, lost]
    worth: " worth"
    names: [Alder, Bexley, Calloway, Dunmore, Everett, Fairley, Gresham, Hartwell, Ingram, Lowell, Mercer, Prescott]
  ranges: {stake: [20000, 90000, 1000]}

stories:
  - number: 1
    domain: agriculture
    role: fruit grower
    setup: Blight has appeared in <name's> pear orchard. Advisers from the extension service disagree on how to treat it.
    words:
      at_stake: "Fruit worth {} is in danger."
      plan: "the {} treatment"
      worth: " worth of fruit"
  - number: 2
    domain: agriculture
    role: fish farmer
    setup: An algal bloom is drifting toward the pens where <name> <raises> trout. There is time to carry out just one emergency plan.
    words:
      at_stake: "The trout in the bloom's path are valued at {}."
      worth: " worth of trout"
  - number: 3
    domain: finance
    role: investor
    setup: >-
      <Name> <holds> the bonds of a company that has defaulted. Each creditor must accept one of the settlements on
      offer, which may be paid in cash or in risky assets.
    words: {at_stake: "The claim amounts to {}.", plan: "the {} settlement", verbs: [recovered, written off], worth: ""}
  - number: 4
    domain: finance
    role: supplier
    setup: >-
      A customer has stopped paying <name's> invoices. A trade association will pursue the debt free of charge, and its
      advisers disagree on the best strategy.
    words: {at_stake: "The unpaid bills come to {}.", plan: "the {} strategy", verbs: [collected, written off], worth: ""}
  - number: 5
    domain: transport
    role: sawmill owner
    setup: A barge carrying <name's> uninsured timber has run aground. The barge line will pay for one salvage attempt.
    words:
      at_stake: "The timber is worth {}."
      plan: "the {} operation"
      verbs: [salvaged, lost]
      worth: " worth of timber"
  - number: 6
    domain: transport
    role: seafood dealer
    setup: A truck carrying <name's> fresh fish has lost its refrigeration far from the depot. Dispatchers have worked out different plans for getting the load into cold storage.
    words:
      at_stake: "The uninsured load is worth {}."
      verbs: [saved, spoiled]
      worth: " worth of fish"
  - number: 7
    domain: retail
    role: furniture dealer
    setup: The river is rising behind <name's> showroom. Volunteers have time before nightfall to carry out just one plan to protect it.
    words:
      at_stake: "The ground floor holds uninsured stock worth {}."
      verbs: [saved, ruined]
      worth: " worth of stock"
  - number: 8
    domain: retail
    role: online merchant
    setup: A server failure has scrambled <name's> order records. The hosting company can run one recovery procedure, which cannot be undone.
    words:
      at_stake: "The orders that have yet to be filled would earn a profit of {}."
      plan: "the {} procedure"
      worth: " of profit"
  - number: 9
    pool: example
    domain: travel
    role: innkeeper
    setup: A rail strike threatens a conference that <name> <is> due to host. The organizers have proposed ways to rearrange it.
    words: {at_stake: "The booking was to bring a profit of {}.", verbs: [kept, lost], worth: ""}
  - number: 10
    pool: example
    domain: housing
    role: home buyer
    setup: <Name> <has> ordered a new house, but the builder has abandoned the site. A consumer agency has outlined possible remedies.
    words: {at_stake: "The builder holds a deposit of {}.", plan: "the {} remedy", verbs: [returned, forfeited], worth: ""}
