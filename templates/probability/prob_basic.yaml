macros:
  # 3 red pens and 4 blue pens
  stock(counts, kinds, item): "{{ range(counts|length)|each(kind_in_stock, counts, kinds, item)|listing }}"
  kind_in_stock(kind, counts, kinds, item): "{{ counts[kind] }} {{ kinds[kind] }} {{ item }}s"
  tallies(counts, traits, inclusive): |
    {% filter trim %}
    {% for group, count in counts %}
    {% if group|length == 3 %}
    - {{ count }} are all three.
    {% else %}
    - {{ count }} are {% if group|length == 2 %}both {{ traits[group[0]] }} and {% endif %}{{ traits[group[-1]] }}
      {%- if not inclusive and group|length < traits|length %}{{ traits_lacked(group, traits) }}{% endif %}.
    {% endif %}
    {% endfor %}
    {% endfilter %}
  traits_lacked(group, traits): |
    {% for trait in range(traits|length) if trait not in group -%}
    {{ " nor" if not loop.first else " but not" if loop.last else " but neither" }} {{ traits[trait] }}
    {%- endfor %}

fragments:
  lot: |
    {{ holds.format(stock(counts, kinds, item)) }}
    {% if draws == 1 %}
    {{ one_pick }}

    What is the probability that {{ pick }} {{ "is" if wanted[0][1] else "is not" }} {{ kinds[wanted[0][0]]|a }} {{ item }}?
    {% else %}
    {{ several_picks.format(draws|word)|cap }} {{ with_replacement if replaced else without_replacement }}

    {% if wanted[0][1] == draws %}
    What is the probability that all {{ draws|word }} picks are {{ kinds[wanted[0][0]] }} {{ item }}s?
    {% else %}
    What is the probability that exactly
    {% for kind, number in wanted %}
    {{ number|word }} {{ "of the " ~ draws|word ~ " picks" if loop.first else "" }}
    {{ "is " ~ kinds[kind]|a ~ " " ~ item if number == 1 else "are " ~ kinds[kind] ~ " " ~ item ~ "s" }}{{ ", in any order?" if loop.index == 2 else "?" if loop.last else " and exactly" }}
    {% endfor %}
    {% endif %}
    {% endif %}
  working: |
    {% if draws == 1 %}
    Of {{ total }} equally likely {{ item }}s, {{ counts[wanted[0][0]] if wanted[0][1] else total - counts[wanted[0][0]] }} qualify, which is
    {% elif replaced %}
    Every pick is from all {{ total }} {{ item }}s.
    {% if problem.orders() > 1 %}
    The event can happen in {{ problem.orders() }} orders, so its probability is {{ problem.orders() }} ×
    {% else %}
    The probability is
    {% endif %}
    {% for count, number in problem.parts() %}{{ "" if loop.first else " × " }}({{ count }}/{{ total }}){{ "^" ~ number if number > 1 else "" }}{% endfor %}, or
    {% else %}
    Without replacement, all sets of {{ draws|word }} {{ item }}s are equally likely. The share that qualify is
    {% for count, number in problem.parts() %}({{ count }} choose {{ number }}) {{ "÷" if loop.last else "×" }} {% endfor %}
    ({{ total }} choose {{ draws }}), or
    {% endif %}
    {{ answer }} to three significant figures.

types:
  draws: &draws
    question: '{% include "lot" %}'
    option: "{{ option|sig|percent }}"
    explanation: '{% include "working" %}'
  overlap: &overlap
    question: |
      {% set shown = traits[:2] if counts|length == 3 else traits %}
      {{ holds.format(total|number ~ " " ~ item ~ "s") }} {{ tally.format(shown|listing("or")) }}
      {% if inclusive %}
      Each count below includes every {{ item }} fitting the description, so the counts overlap.
      {% else %}
      No {{ item }} appears in more than one of the counts below.
      {% endif %}

      {{ tallies(counts, shown, inclusive) }}
      {% if counts|length == 6 %}
      - No {{ item }} is all three.
      {% endif %}

      {{ one_pick }} What is the probability that {{ pick }} is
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
  close_overlap: *overlap
  close_draws: *draws

added_stories: {types: [draws, overlap], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: finance
    role: auditor
    setup: >-
      <Name> <is> reviewing a client's expenses. There is no time to trace every payment, so only a sample will be checked.
    words:
      item: invoice
      kinds: [travel, consulting, equipment, catering]
      holds: "The file contains {}."
      one_pick: "The first invoice to be checked is pulled at random from the whole file."
      pick: "it"
      several_picks: "{} invoices are pulled one after another. Each time, every invoice in the file has the same chance."
      traits: [overdue, handwritten, disputed]
      with_replacement: Each invoice goes back into the file before the next pick, so it can come up again.
      without_replacement: An invoice that has been picked is kept out of the file.
      tally: A first review has noted which of them are {}.
  - number: 2
    domain: finance
    setup: >-
      A bank trains its new analysts by having them value bonds. A computer hands out the assignments, so that
      nobody can choose the easy ones.
    words:
      item: bond
      kinds: [municipal, corporate, Treasury, foreign]
      holds: "The practice list consists of {}."
      one_pick: "A trainee is assigned one bond at random, with equal chances for all."
      pick: "it"
      several_picks: "The computer makes {} picks for a trainee, each time giving every bond on the list the same chance."
      traits: [callable, insured, inflation-linked]
      with_replacement: The computer keeps no record of its picks, so the same bond can come up again.
      without_replacement: The computer strikes each bond off the list once it is picked.
      tally: Their prospectuses show which are {}.
  - number: 3
    domain: retail
    role: store manager
    setup: >-
      <Name> <is> running a prize drawing to bring shoppers in on a slow weekday. The prizes are vouchers donated by
      local businesses.
    words:
      item: voucher
      kinds: [grocery, fuel, movie, clothing]
      holds: "A drum by the door holds {}."
      one_pick: "The first shopper draws one voucher without looking, so every voucher has the same chance."
      pick: "the voucher drawn"
      several_picks: "{} shoppers take turns picking a voucher without looking, so every voucher in the drum has the same chance."
      traits: [transferable, valid online, good for a year]
      with_replacement: After each pick the prize is noted and the voucher is returned to the drum.
      without_replacement: Each winner keeps the voucher, so it does not go back into the drum.
      tally: The small print shows which are {}.
  - number: 4
    domain: retail
    setup: >-
      A chain sends mystery shoppers to its branches. It leaves the choice of branch to chance so that staff cannot
      prepare.
    words:
      item: store
      kinds: [downtown, suburban, airport, rural]
      holds: "The chain has {}."
      one_pick: "The next visit goes to one store chosen at random, with equal chances for all."
      pick: "the store chosen"
      several_picks: "Head office picks a store for each of {} visits in turn, giving all eligible stores an equal chance."
      traits: [franchised, open late, newly renovated]
      with_replacement: A store that has been picked stays in the pool and may be picked again.
      without_replacement: No store can be picked twice.
      tally: Head office keeps track of which are {}.
  - number: 5
    domain: trade
    role: customs officer
    setup: >-
      <Name> <makes> spot checks on the cargo waiting at a small port. A computer chooses what to open, so that
      shippers cannot predict the checks.
    words:
      item: container
      kinds: [textile, coffee, machinery, furniture]
      holds: "On the dock there are {}."
      one_pick: "The computer selects one container, giving each the same chance."
      pick: "the one selected"
      several_picks: "The computer makes {} picks in a row, each time giving every container on the dock the same chance."
      traits: [insured, leased, overweight]
      with_replacement: A container stays on the dock after its check and can be picked again.
      without_replacement: A container leaves the dock once it is picked, so it cannot come up again.
      tally: The manifests show which are {}.
  - number: 6
    domain: trade
    setup: >-
      A ministry has more applicants than import licenses. To avoid any charge of favoritism, it awards the licenses by
      lottery.
    words:
      item: importer
      kinds: [sugar, cheese, beef, rice]
      holds: "This year, {} have applied."
      one_pick: "Every applicant is equally likely to win the first license."
      pick: "the winner"
      several_picks: "{} licenses are awarded in turn. For each, one name is picked at random from those in the lottery."
      traits: [newly registered, foreign-owned, family-run]
      with_replacement: A winner stays in the lottery and can win again.
      without_replacement: A winner's name is taken out of the lottery.
      tally: The applications show which are {}.
  - number: 7
    domain: labor
    role: union researcher
    setup: >-
      <Name> <is> studying working hours among a hospital's support staff. There is no time to interview everyone, so
      names are picked from the roster.
    words:
      item: worker
      kinds: [kitchen, laundry, laboratory, security]
      holds: "The roster lists {}."
      one_pick: "The first worker to be interviewed is chosen at random, with equal chances for all."
      pick: "this person"
      several_picks: "{} workers are picked at random, one after another."
      traits: [part-time, newly hired, unionized]
      with_replacement: The sampling is with replacement, so the same worker can come up more than once.
      without_replacement: The sampling is without replacement, so no worker can come up twice.
      tally: Personnel records show who is {}.
  - number: 8
    domain: labor
    setup: >-
      Nobody at a courier firm wants weekend duty. The dispatcher therefore assigns it by drawing names from a box.
    words:
      item: driver
      kinds: [van, truck, scooter, car]
      holds: "The firm employs {}."
      one_pick: "Every name goes into the box once, and one is drawn at random."
      pick: "the person chosen"
      several_picks: "Every name goes into the box once, and one is drawn at random for each of the next {} weekends."
      traits: [part-time, newly hired, bilingual]
      with_replacement: Each name goes back into the box, so a driver can be picked more than once.
      without_replacement: A name that has been drawn stays out of the box.
      tally: The staff list notes who is {}.
  - number: 9
    pool: example
    domain: agriculture
    role: produce buyer
    setup: >-
      Before a supermarket pays a grower, <name> <checks> a sample of each delivery.
    words:
      item: crate
      kinds: [apple, pear, plum, peach]
      holds: "The truck carries {}."
      one_pick: "One crate is opened at random, each being as likely as any other."
      pick: "it"
      several_picks: "{} crates are picked one by one, and any crate on the truck is as likely as any other."
      traits: [organic, export-grade, prewashed]
      with_replacement: Each crate is put back on the truck before the next pick and can come up again.
      without_replacement: Each crate picked is unloaded and not put back.
      tally: The packing list shows which are {}.
  - number: 10
    pool: example
    domain: entertainment
    setup: A radio station has no host on duty overnight. It fills those hours by shuffling a playlist.
    words:
      item: track
      kinds: [jazz, folk, soul, blues]
      holds: "The playlist has {}."
      one_pick: "The software picks the first track at random, favoring none."
      pick: "this track"
      several_picks: "The software picks {} tracks in a row at random, favoring none of those available."
      traits: [live, instrumental, remastered]
      with_replacement: The software allows repeats, so a track can come up again at once.
      without_replacement: The software never repeats a track.
      tally: Tags mark those that are {}.
