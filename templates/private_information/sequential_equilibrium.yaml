# `seat` is 0 if the decision maker is the informed side. `fact` is what that side knows, `kinds` its values, `moves`
# what it can do, and `answers` the other side's replies. `quit` ends the game before the fact is learned. In an
# `assessment` only one move gets a reply, so `go_or_stop` takes the place of `moves`.
include: [_chances.yaml]

defaults:
  words: {quit: walk away}

macros:
  rounded_percent(belief): "{{ belief|sig|percent }}"
  chance_in_state(state, mixing, fact, kinds): '{{ mixing[state] }}% if {{ "it" if state else fact }} is {{ kinds[state] }}'
  chances_by_state(mixing, fact, kinds): |
    {% if mixing|min == mixing|max %}{{ mixing[0] }}%, regardless of {{ fact }}
    {%- else %}{{ range(mixing|length)|each(chance_in_state, mixing, fact, kinds)|listing }}{% endif %}
  whole_game_rows(kinds, sender, receiver): |
    {% for kind, own, its in zip(kinds, sender, receiver) -%}
    | {{ kind|cap }} | ({{ own[0] }}, {{ its[0] }}) | ({{ own[1] }}, {{ its[1] }}) | {{ own[2] }} |
    {% endfor %}

fragments:
  cast: |
    {% set informed, observer = parties(seat, other) %}
    {% set seen, unseen = go_or_stop if type == "assessment" and go_or_stop is defined else moves %}
  game: |
    {% include "cast" %}
    Neither side knows yet whether {{ fact }} is {{ alternatives(kinds, prior) }}.
    {% if stays_out %}
    At this stage {{ informed.who }} can {{ quit }}, which would leave nothing further to decide. Otherwise,
    {{ informed.who }}
    {% else %}
    {{ informed.who|cap }}
    {% endif %}
    will privately learn which it is, and then either {{ seen }} or {{ unseen }}.
    {% if type == "assessment" %}
    The latter would leave nothing further to decide. If the move is to {{ seen }}, {{ observer.who }} will see
    only that move, and
    {% else %}
    Seeing only that move, {{ observer.who }}
    {% endif %}
    will either {{ answers|listing("or") }}. All this is common knowledge.

    In a sequential equilibrium, beliefs are consistent: they are the limit of those that Bayes' rule gives under fully
    mixed strategies converging to the ones played.
  strategy: |
    Suppose that in such an equilibrium
    {% if stays_out %}
    {{ informed.whose }} strategy is to {{ quit }}. Had {{ informed.who }} gone ahead, the plan would have been to
    {% else %}
    {{ informed.whose }} strategy is to
    {% endif %}
    {{ seen }} with probability {{ chances_by_state(mixing, fact, kinds) }}.
    {% if mixing|reject("in", (0, 100))|list %}
    Wherever the strategy mixes, the two moves give {{ informed.whom }} the same expected utility.
    {% endif %}
  working: |
    {% include "cast" %}
    {% if stays_out %}
    The move is never seen in equilibrium. But the choice to go on is made without knowing the state, so a tremble is
    equally likely in every state and cancels out of Bayes' rule.
    {% endif %}
    Multiply each state's prior by the chance of the move "{{ seen }}":

    {% for mass in joint %}
    - {{ kinds[loop.index0]|cap }}: {{ Fraction(prior[loop.index0], 100) }} × {{ Fraction(mixing[loop.index0], 100) }} = {{ mass }}
    {% endfor %}

    The probability that {{ fact }} is {{ kinds[asked] }} is {{ joint[asked] }} out of {{ joint|sum }}, or
    {{ key[0]|sig|percent }}.
  replying: |
    Weighting each state's utility by its belief gives about {{ values[0]|sig }} from choosing to {{ answers[0] }} and
    {{ values[1]|sig }} from choosing to {{ answers[1] }}, so the reply is to {{ answers[key[1]] }}.

types:
  belief: &belief
    question: |
      {% include "game" %}
      {% include "strategy" %}

      On seeing the move "{{ seen }}", with what probability must {{ observer.who }} believe that {{ fact }} is
      {{ kinds[asked] }}?
    option: "{{ rounded_percent(option[0]) }}"
    explanation: '{% include "working" %}'
  response: &response
    question: |
      {% include "game" %}
      {% include "strategy" %}

      After the move "{{ seen }}", {{ observer.whose }} utility from each reply is as follows.

      | {{ fact|cap }} | {{ answers[0]|cap }} | {{ answers[1]|cap }} |
      | --- | --- | --- |
      {% for kind, its in zip(kinds, payoffs) %}
      | {{ kind|cap }} | {{ its[0] }} | {{ its[1] }} |
      {% endfor %}

      On seeing that move, with what probability must {{ observer.who }} believe that {{ fact }} is
      {{ kinds[asked] }}, and which reply then maximizes {{ observer.whose }} expected utility?
    option: "{{ rounded_percent(option[0]) }}, and {{ answers[option[1]] }}"
    explanation: |
      {% include "working" %}
      {% include "replying" %}
    free:
      shape: the probability as a percentage to three significant figures, followed by the reply as worded in the table
      answers:
        - "{{ rounded_percent(option[0]) }}, {{ answers[option[1]] }}"
        - "{{ rounded_percent(option[0]) }}, reply: {{ answers[option[1]] }}"
        - '{{ rounded_percent(option[0]).rstrip("0%").rstrip(".") }}%, {{ answers[option[1]] }}'
        - "{{ option[0]|sig(4)|percent }}, {{ answers[option[1]] }}"
        - "{{ option[0]|sig }}, {{ answers[option[1]] }}"
        - "{{ option[0]|fraction }}, {{ answers[option[1]] }}"
  assessment:
    question: |
      {% include "game" %}
      In addition, every choice maximizes the mover's expected utility under those beliefs, whether or not play reaches it.

      Each pair in the table gives {{ informed.whose }} utility, followed by {{ observer.whose }} utility. The last
      column, where there is no reply to choose, gives only {{ informed.whose }} utility.
      {% if stays_out %}
      Choosing to {{ quit }} at the outset gives {{ informed.whom }} a utility of {{ outside }}.
      {% endif %}

      | {{ fact|cap }} | {{ seen|cap }} → {{ answers[0] }} | {{ seen|cap }} → {{ answers[1] }} | {{ unseen|cap }} |
      | --- | --- | --- | --- |
      {{ whole_game_rows(kinds, sender, payoffs) }}

      On seeing the move "{{ seen }}" in such an equilibrium, with what probability must {{ observer.who }}
      believe that {{ fact }} is {{ kinds[asked] }}, and which reply follows?
    option: "{{ rounded_percent(option[0]) }}, and {{ answers[option[1]] }}"
    explanation: |
      {% include "cast" %}
      Suppose that the reply is to {{ answers[key[1]] }}. Then {{ informed.whose }} best move in each state is:

      {% for own in sender %}{% set both = [own[key[1]], own[2]] %}
      - {{ kinds[loop.index0]|cap }}: {{ seen if mixing[loop.index0] else unseen }}, for {{ both|max }} rather than {{ both|min }}.
      {% endfor %}

      {% if stays_out %}
      Going on is then worth {{ staying }}, less than the {{ outside }} from choosing to {{ quit }}.
      {% endif %}
      {% include "working" %}
      {% include "replying" %}
      The other reply cannot be part of an equilibrium: it is also the worse one against the moves that it would invite.
    free:
      shape: the probability as a percentage to three significant figures, followed by the reply as worded in the table
      answers:
        - "{{ rounded_percent(option[0]) }}, {{ answers[option[1]] }}"
        - "{{ rounded_percent(option[0]) }}, reply: {{ answers[option[1]] }}"
        - '{{ rounded_percent(option[0]).rstrip("0%").rstrip(".") }}%, {{ answers[option[1]] }}'
        - "{{ option[0]|sig(4)|percent }}, {{ answers[option[1]] }}"
        - "{{ option[0]|sig }}, {{ answers[option[1]] }}"
        - "{{ option[0]|fraction }}, {{ answers[option[1]] }}"
  update: *belief
  update_and_reply: *response

added_stories: {types: [belief, response, assessment], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: sports
    role: coach
    setup: >-
      <Name> <manages> a soccer team that another club has invited to an exhibition match. The team's fitness tests are
      held behind closed doors, and the club will wait as long as it can before settling its tactics.
    words:
      seat: 0
      other: the club
      fact: the team's fittest unit
      kinds: [the defense, the midfield, the attack]
      moves: [field two strikers, field one striker]
      quit: decline the invitation
      go_or_stop: [confirm the match, postpone the match]
      answers: [press high, sit deep]

  - number: 2
    domain: sports
    role: agent
    setup: >-
      <Name> <represents> a baseball player who can fill several roles. One team has shown interest, but has yet to hold
      the confidential review of its roster that would show what it needs.
    words:
      seat: 1
      other: the team
      fact: the roster's greatest need
      kinds: [speed, hitting, fielding]
      moves: [propose a tryout, propose a meeting]
      quit: look elsewhere
      go_or_stop: [open talks, sign someone else]
      answers: [seek a longer contract, seek a signing bonus]

  - number: 3
    domain: energy
    role: prospector
    setup: >-
      <Name> <holds> an option to explore a remote tract, where a survey has yet to be made. A mining company with land
      next door cannot see survey results, but would notice any drilling.
    words:
      seat: 0
      other: the company
      fact: the tract's main deposit
      kinds: [copper, zinc, nickel]
      moves: [drill in the east, drill in the west]
      quit: let the option lapse
      go_or_stop: [start drilling, sell the option]
      answers: [propose a partnership, bid for the tract]

  - number: 4
    domain: energy
    role: utility engineer
    setup: >-
      <Name> <is> in charge of the grid in a district where a power producer is considering a site. The producer's
      engineering study would stay private, but any permit filing would be published.
    words:
      seat: 1
      other: the producer
      fact: the site's best resource
      kinds: [wind, sunlight, geothermal heat]
      moves: [file for one large plant, file for several small plants]
      quit: drop the project
      go_or_stop: [file for a permit, sell its rights to the site]
      answers: [upgrade the substation, build a new line]

  - number: 5
    domain: law
    role: lawyer
    setup: >-
      <Name> <represents> a client with a claim against an insurer. An investigator is ready to gather the evidence, and
      would report in confidence.
    words:
      seat: 0
      other: the insurer
      fact: the strongest piece of evidence
      kinds: [a letter, a recording, a photograph]
      moves: [request mediation, request a hearing]
      quit: withdraw from the case
      go_or_stop: [open settlement talks, go straight to trial]
      answers: [offer a lump sum, offer installments]

  - number: 6
    domain: law
    role: lawyer
    setup: >-
      <Name> <is> in charge of compliance at a bank. The bank's regulator has been invited to a private meeting, where it
      would hear a customer complaint.
    words:
      seat: 1
      other: the regulator
      fact: the subject of the complaint
      kinds: [fees, lending, privacy]
      moves: [ask for documents, ask for interviews]
      quit: decline the meeting
      go_or_stop: [open an inquiry, refer the complaint to an ombudsman]
      answers: [hire outside counsel, run an internal review]

  - number: 7
    domain: trade
    role: importer
    setup: >-
      <Name> <has> a shipment of coffee on order, and <plans> to sample it on arrival and resell it to a roaster. The
      roaster must schedule its production before it can taste the beans.
    words:
      seat: 0
      other: the roaster
      fact: the shipment's dominant flavor
      kinds: [fruity, nutty, floral]
      moves: [offer the beans by the sack, offer the beans as one lot]
      quit: cancel the order
      go_or_stop: [sell the beans directly, auction the beans]
      answers: [use the beans for espresso, use the beans for filter coffee]

  - number: 8
    domain: trade
    role: freight broker
    setup: >-
      <Name> <arranges> shipments to a country that an exporter is thinking of entering. A private survey would tell
      the exporter who its buyers are.
    words:
      seat: 1
      other: the exporter
      fact: the main source of demand
      kinds: [factories, shops, hospitals]
      moves: [ask about air freight, ask about sea freight]
      quit: stay out of the market
      go_or_stop: [ask for a freight quote, produce locally]
      answers: [quote a spot price, quote an annual contract]

  - number: 9
    pool: example
    domain: technology
    role: software vendor
    setup: >-
      <Name> <has> been invited to bid on replacing a hospital's records system. Nobody at the hospital can read the old
      code, but a prospective bidder may inspect it.
    words:
      seat: 0
      other: the hospital
      fact: the old system's worst flaw
      kinds: [slowness, weak security, unreliability]
      moves: [bid a fixed price, bid an hourly rate]
      quit: decline the invitation
      go_or_stop: [submit a bid, subcontract for another bidder]
      answers: [order a pilot, order a full rollout]

  - number: 10
    pool: example
    domain: housing
    role: homeowner
    setup: >-
      <Name> <lives> next to a vacant lot that has caught a developer's eye. The developer's soil report, if one is made, will stay
      private.
    words:
      seat: 1
      other: the developer
      fact: the ground under the lot
      kinds: [rock, clay, gravel]
      moves: [apply for townhouses, apply for apartments]
      quit: look elsewhere
      go_or_stop: [apply to build, hold the lot as an investment]
      answers: [offer to sell a strip of garden, offer to lease a right of way]
