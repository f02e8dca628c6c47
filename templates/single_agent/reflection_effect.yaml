# `verbs` tell an amount as a gain and as a loss. Steps of `stake` are multiples of 20, so means are whole.
fragments:
  plans: |
    {% set amounts = problem.told(shown) %}
    {% for side in (["risky", "safe"] if listed_first[shown] else ["safe", "risky"]) %}
    - Under {{ plan.format(name_of[shown][side]) }},
      {% if side == "safe" %}
      exactly {{ amounts[0]|money }} is {{ verbs[shown] }} for certain.
      {% else %}
      {{ amounts[1]|money if amounts[1] else "nothing" }} is {{ verbs[shown] }} with probability {{ chance|percent }},
      and otherwise {{ amounts[2]|money if amounts[2] else "nothing" }} is {{ verbs[shown] }}.
      {% endif %}
    {% endfor %}
  tastes: |
    <Name> <maximizes> the expected utility of <his> final wealth, and no plan costs <him> anything more.
    {% if mirrored %}
    <He> <is> either strictly risk-averse at every level of wealth or strictly risk-seeking at every level.
    {% endif %}
  why: |
    {% if mirrored %}
    In each version the sure amount, {{ problem.told(0)[0]|money }}, is the mean of the risky plan. Someone who is
    risk-averse throughout takes the sure plan both times, and someone who is risk-seeking throughout never does.
    {% else %}
    Out of {{ stake|money }}, keeping {{ problem.told(0)[0]|money }} is the same as losing
    {{ problem.told(1)[0]|money }}, and the risky plans match in the same way. The final outcomes are identical, so
    the choice must be too.
    {% endif %}

types:
  two_part:
    question: |
      {% set shown = frame %}
      {{ at_stake.format(stake|money) }}

      {% include "plans" %}

      {% include "tastes" %}

      <He> <is> not indifferent between the two. Which should <he> choose?
    option: &name "{{ plan.format(name_of[frame][option])|cap }}"
    explanation: '{% include "why" %}'
  stated_prior:
    question: |
      {% set shown = earlier[0] %}
      {{ at_stake.format(stake|money) }} Whatever is not {{ verbs[0] }} is {{ verbs[1] }}.
      {% include "tastes" %}

      At first there are two possibilities:

      {% include "plans" %}

      <He> strictly <prefers> {{ plan.format(name_of[shown][earlier[1]]) }}. Before anything is done, both fall
      through and two others are put forward:

      {% set shown = frame %}
      {% include "plans" %}

      Which should <name> choose now?
    option: *name
    explanation: |
      {% include "why" %}

      <Name> preferred the {{ key }} plan before, and so should take {{ plan.format(name_of[frame][key]) }}.

defaults:
  words:
    plan: the {} plan
    verbs: [saved, lost]
    names: [Alder, Bexley, Calloway, Dunmore, Everett, Fairley, Gresham, Hartwell, Ingram, Lowell, Mercer, Prescott]
  ranges: {stake: [20000, 90000, 1000]}

stories:
  - number: 1
    domain: agriculture
    role: orchard owner
    setup: Blight has appeared in <name's> pear orchard. Advisers from the extension service disagree on how to treat it.
    words: {at_stake: "Fruit worth {} is in danger.", plan: "the {} treatment"}
  - number: 2
    domain: agriculture
    role: fish farmer
    setup: An algal bloom is drifting toward the pens where <name> <raises> trout. There is time for just one response.
    words: {at_stake: "The stock in its path is valued at {}."}
  - number: 3
    domain: finance
    role: bondholder
    setup: A company whose bonds <name> <holds> has defaulted. Each creditor must sign up to one settlement.
    words: {at_stake: "The claim amounts to {}.", plan: "the {} settlement", verbs: [recovered, written off]}
  - number: 4
    domain: finance
    role: supplier
    setup: A customer has stopped paying <name's> invoices. A trade association offers free help from collection agencies.
    words: {at_stake: "The unpaid bills come to {}.", plan: "the {} agency's approach", verbs: [collected, forfeited]}
  - number: 5
    domain: transport
    role: cargo owner
    setup: A barge carrying <name's> uninsured timber has run aground. The barge line will pay for one salvage attempt.
    words: {at_stake: "There is {} of timber on board.", plan: "the {} operation", verbs: [salvaged, lost]}
  - number: 6
    domain: transport
    role: trucker
    setup: The cooling unit on <name's> truck has failed far from the depot. Dispatchers suggest different detours.
    words: {at_stake: "The load of seafood, which <he> <owns>, is worth {}.", plan: "the {} detour", verbs: [preserved, spoiled]}
  - number: 7
    domain: retail
    role: furniture seller
    setup: The river is rising behind <name's> showroom. Volunteers can carry out one scheme to protect it before nightfall.
    words: {at_stake: "The ground floor holds {} of uninsured stock.", verbs: [saved, ruined]}
  - number: 8
    domain: retail
    role: online merchant
    setup: A server failure has scrambled <name's> order records. The hosting company will try one repair, which cannot be undone.
    words: {at_stake: "Orders that would earn {} are affected.", plan: "the {} repair", verbs: [retained, lost]}
  - number: 9
    pool: example
    domain: travel
    role: hotelier
    setup: A rail strike threatens a conference at <name's> hotel. The organizers propose ways to rearrange it.
    words: {at_stake: "The booking was to earn {}.", verbs: [kept, lost]}
  - number: 10
    pool: example
    domain: housing
    role: home buyer
    setup: The builder of <name's> future house has abandoned the site. A consumer agency has outlined possible remedies.
    words: {at_stake: "The builder holds a deposit of {}.", plan: "the {} remedy", verbs: [returned, forfeited]}
