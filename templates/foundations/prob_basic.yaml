fragments:
  lot: |
    {% set stock %}{% for count in counts %}{{ count }} {{ kinds[loop.index0] }} {{ item }}s;{% endfor %}{% endset %}
    {{ holds.format(stock.split(";")[:-1]|listing) }}
    {% if draws == 1 %}
    One {{ item }} is {{ picked }} at random, each being equally likely.

    What is the probability that this {{ item }} {{ "is" if wanted[0][1] else "is not" }} {{ kinds[wanted[0][0]]|a }} {{ item }}?
    {% else %}
    {{ draws|word|cap }} times in a row, {{ item|a }} is {{ picked }} at random, with all those available equally likely.
    Once {{ picked }}, {{ item|a }} {{ "remains available and can come up again" if replaced else "is set aside and cannot come up again" }}.

    What is the probability that exactly
    {% for kind, number in wanted %}
    {{ number|word }} {{ "of the " ~ draws|word ~ " picks" if loop.first else "" }}
    {{ "is " ~ kinds[kind]|a ~ " " ~ item if number == 1 else "are " ~ kinds[kind] ~ " " ~ item ~ "s" }}{{ ", in any order?" if loop.index == 2 else "?" if loop.last else " and exactly" }}
    {% endfor %}
    {% endif %}
  working: |
    {% if draws == 1 %}
    Of {{ total }} equally likely {{ item }}s, {{ counts[wanted[0][0]] if wanted[0][1] else total - counts[wanted[0][0]] }} qualify, which is
    {% elif replaced %}
    Every pick is from all {{ total }} {{ item }}s, and the event can happen in {{ problem.orders()|count("order") }}. Its
    probability is {{ problem.orders() }}
    {%- for count, number in problem.parts() %} × ({{ count }}/{{ total }}){{ "^" ~ number if number > 1 else "" }}{% endfor %}, or
    {% else %}
    Without replacement, all sets of {{ draws|word }} {{ item }}s are equally likely. The share that qualify is
    {% for count, number in problem.parts() %}({{ count }} choose {{ number }}) {{ "÷" if loop.last else "×" }} {% endfor %}
    ({{ total }} choose {{ draws }}), or
    {% endif %}
    {{ answer }} to three significant figures.

types:
  draws:
    question: '{% include "lot" %}'
    option: "{{ option|sig|percent }}"
    explanation: '{% include "working" %}'
  overlap:
    question: |
      {% set shown = traits[:2] if counts|length == 3 else traits %}
      {{ holds.format(total|number ~ " " ~ item ~ "s") }} They have been counted according to whether they are
      {{ shown|listing("or") }}.
      {% if inclusive %}
      Each count below takes in every {{ item }} fitting its description, whatever else is true of that {{ item }}.
      {% else %}
      No {{ item }} appears in more than one of the counts below.
      {% endif %}

      {% for group, count in counts %}
      - {{ count }} are {{ "all three" if group|length == 3 else traits[group[0]] if group|length == 1 else "both " ~ traits[group[0]] ~ " and " ~ traits[group[1]] }}
        {%- if not inclusive and group|length < shown|length %} but {{ "neither" if shown|length - group|length == 2 else "not" }}
        {% for place in range(shown|length) if place not in group %}{{ traits[place] }}{{ "" if loop.last else " nor " }}{% endfor %}{% endif %}.
      {% endfor %}
      {% if counts|length == 6 %}
      - No {{ item }} is all three.
      {% endif %}

      One {{ item }} is {{ picked }} at random, each being equally likely. What is the probability that this {{ item }} is
      {% if shown|length == 2 %}
      {{ shown|listing("or") ~ ", or both" if some else "neither " ~ shown|listing("nor") }}?
      {% else %}
      {{ shown|listing("or") ~ " (at least one of the three)" if some else "neither " ~ shown|join(" nor ") }}?
      {% endif %}
    option: "{{ option|sig|percent }}"
    explanation: |
      {{ "Correcting for the overlaps" if inclusive else "Since the counts do not overlap" }}, the number of {{ item }}s with
      at least one of these traits is {{ counts[0][1] }}
      {%- for group, count in counts[1:] %} {{ "-" if inclusive and group|length == 2 else "+" }} {{ count }}{% endfor %}
      = {{ problem.covered() }}{{ "" if some else ", which leaves " ~ (total - problem.covered())|number ~ " with none" }}.
      Out of {{ total }}, that is {{ answer }} to three significant figures.

stories:
  - number: 1
    domain: finance
    role: auditor
    setup: <Name> <has> no time to trace every payment that a client has made, so <he> <relies> on sampling.
    words:
      item: invoice
      kinds: [travel, consulting, equipment, catering]
      holds: "The file contains {}."
      picked: selected
      traits: [overdue, unsigned, disputed]
  - number: 2
    domain: finance
    setup: To train its new analysts, a bank has them value securities that a computer assigns.
    words:
      item: bond
      kinds: [municipal, corporate, federal, foreign]
      holds: "The computer's list consists of {}."
      picked: assigned
      traits: [callable, insured, inflation-linked]
  - number: 3
    domain: retail
    role: store manager
    setup: <Name> <is> running a prize drawing to bring shoppers in on a slow weekday.
    words:
      item: voucher
      kinds: [grocery, fuel, movie, clothing]
      holds: "A drum by the door holds {}."
      picked: drawn
      traits: [transferable, valid online, good for a year]
  - number: 4
    domain: retail
    setup: A chain sends mystery shoppers to its branches, and leaves the choice of branch to chance so that staff cannot prepare.
    words:
      item: store
      kinds: [downtown, suburban, airport, rural]
      holds: "The chain has {}."
      picked: chosen
      traits: [franchised, open late, newly renovated]
  - number: 5
    domain: trade
    role: customs officer
    setup: <Name> <makes> spot checks on the cargo waiting at a small port.
    words:
      item: container
      kinds: [textile, coffee, machinery, furniture]
      holds: "On the dock there are {}."
      picked: picked
      traits: [insured, leased, overweight]
  - number: 6
    domain: trade
    setup: A ministry has fewer import licenses than applicants, and awards them by lottery.
    words:
      item: importer
      kinds: [sugar, cheese, beef, rice]
      holds: "The entrants are {}."
      picked: drawn
      traits: [newly registered, foreign-owned, family-run]
  - number: 7
    domain: labor
    role: union researcher
    setup: <Name> <is> sampling a hospital's night staff for a survey about working hours.
    words:
      item: worker
      kinds: [kitchen, laundry, laboratory, security]
      holds: "The roster lists {}."
      picked: sampled
      traits: [part-time, newly hired, unionized]
  - number: 8
    domain: labor
    setup: Nobody at a courier firm wants weekend duty, so it is shared out by lot.
    words:
      item: driver
      kinds: [van, truck, scooter, car]
      holds: "The firm employs {}."
      picked: chosen
      traits: [part-time, newly hired, bilingual]
  - number: 9
    pool: example
    domain: agriculture
    role: produce buyer
    setup: <Name> <inspects> a delivery of fruit before paying the grower.
    words:
      item: crate
      kinds: [apple, pear, plum, peach]
      holds: "The truck carries {}."
      picked: picked
      traits: [organic, bruised, underweight]
  - number: 10
    pool: example
    domain: entertainment
    setup: A radio station fills its overnight hours from an automatic playlist.
    words:
      item: track
      kinds: [jazz, folk, soul, blues]
      holds: "The playlist has {}."
      picked: selected
      traits: [live, instrumental, remastered]
