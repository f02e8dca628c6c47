include: [_players.yaml]

fragments:
  replies: |
    {% include "names" %}
    An outcome is an equilibrium if each side's choice is a best response to the other's.

    {% for player in range(2) %}
    - {{ g.whose(player)|cap }} best response is
      {% for other in g.order(1 - player) %}
      {{ g.action(player, replies[player][other]) }} against {{ g.action(1 - player, other) }}
      {{- "." if loop.last else " and" if loop.revindex == 2 else "," }}
      {% endfor %}
    {% endfor %}

    {% for cell in equilibria %}
    {{ "The best responses meet" if loop.first else "They meet again" }} where {{ g.cell(cell) }}.
    {% else %}
    The best responses never meet, so there is no equilibrium in pure strategies.
    {% endfor %}

types:
  which:
    question: |
      {% include "names" %}
      {{ g.rules(unit) }}
      This game has at most one Nash equilibrium in pure strategies. Which outcome, if any, is that equilibrium?
    option: "{{ g.cell(option)|cap if option else 'There is no Nash equilibrium in pure strategies' }}"
    explanation: '{% include "replies" %}'
    free:
      shape: the name of {{ g.whose(0) }} action followed by that of {{ g.whose(1) }} action, or "none"
      answers:
        - '{{ g.action(0, option[0]) ~ ", " ~ g.action(1, option[1]) if option else "None" }}'
        - '{{ g.does(1, option[1]) ~ " and " ~ g.does(0, option[0]) if option else "No equilibrium" }}'
        - '{{ move_of(0, option[0]) ~ ", " ~ move_of(1, option[1]) if option else "There is none" }}'
        - >-
          {% if option %}{{ imperative(move_of(0, option[0])) }}, {{ imperative(move_of(1, option[1])) }}
          {% else %}No pure Nash equilibrium{% endif %}
        - >-
          {% if option %}{{ g.whom(0) }}: {{ g.action(0, option[0]) }}; {{ g.whom(1) }}: {{ g.action(1, option[1]) }}
          {% else %}No Nash equilibrium in pure strategies{% endif %}
  count: &count
    question: |
      {% include "names" %}
      {{ g.rules(unit) }}
      How many Nash equilibria in pure strategies does this game have?
    option: "{{ option }}"
    explanation: |
      {% include "replies" %}
      {% if key %}That makes {{ key|count("equilibrium", "equilibria") }} in pure strategies.{% endif %}
  close_count: *count

added_stories: {types: [which, count], levels: [1, 2, 3]}

stories:
  - number: 1
    domain: retail
    role: entrepreneur
    setup: >-
      <Name> <is> choosing a location for a new coffee shop, and a bakery chain is looking for a storefront in the same
      small town. Each business can draw customers away from the other, but can also bring it new ones by changing where
      people shop.
    words:
      rival: the bakery chain
      moves: ["opens near the {}"]
      actions: [[harbor, station, university, hospital, courthouse]]
      unit: yearly profits at the new locations, in thousands of dollars
  - number: 2
    domain: retail
    role: shopkeeper
    setup: >-
      <Name> <runs> a bookstore next door to a gift shop. Each store will feature one kind of item in its holiday
      window, and how many passers-by step into either store depends on the two displays together.
    words:
      rival: the gift shop
      moves: ["displays {}"]
      actions: [[cookbooks, thrillers, atlases, biographies], [candles, puzzles, ceramics, scarves]]
      unit: added holiday profits in hundreds of dollars
  - number: 3
    domain: technology
    role: developer
    setup: >-
      <Name> <is> choosing the genre of a video game that will launch with a new virtual reality headset. The
      headset's maker is deciding which feature to add to the device. Each product helps to sell the other, and
      different features suit different genres.
    words:
      rival: the headset maker
      moves: ["builds a {} game", "adds {}"]
      actions: [[racing, puzzle, rhythm, strategy], [eye tracking, hand tracking, spatial audio, voice control]]
      unit: added profits in hundreds of thousands of dollars
  - number: 4
    domain: technology
    role: start-up founder
    setup: >-
      <Name> <sells> a scheduling app and <has> the staff to adapt it to just one industry this year. A payroll firm,
      whose software partly overlaps with the app and partly complements it, faces the same decision.
    words:
      rival: the payroll firm
      moves: ["targets {}"]
      actions: [[clinics, hotels, schools, gyms, warehouses]]
      unit: added profits in tens of thousands of dollars
  - number: 5
    domain: entertainment
    role: film distributor
    setup: >-
      <Name> <is> choosing the month in which to release a comedy, and a studio is choosing the month for a thriller
      with the same star. The two films compete for the star's fans, but publicity for either one also promotes the
      other.
    words:
      rival: the studio
      moves: ["releases the comedy in {}", "releases the thriller in {}"]
      actions: [[March, April, June, September, October]]
      unit: profits on the films, in hundreds of thousands of dollars
  - number: 6
    domain: entertainment
    role: promoter
    setup: >-
      <Name> <runs> a music club and <is> booking a band for a Saturday night. The small theater across the street is
      choosing its show for the same night, and many people visit both places in one evening.
    words:
      rival: the theater
      moves: ["books a {} band", "stages a {}"]
      actions: [[jazz, salsa, folk, soul], [farce, musical, mystery, cabaret]]
      unit: the night's profits in hundreds of dollars
  - number: 7
    domain: agriculture
    role: farmer
    setup: >-
      <Name> <has> one field left to sow, and so does the estate next door. Pests, pollinators and runoff all cross
      the boundary, so each crop can help or harm the one on the other side.
    words:
      rival: the estate
      moves: ["sows {}"]
      actions: [[barley, canola, flax, sunflowers, peas]]
      unit: each side's net return from its own field, in thousands of dollars
  - number: 8
    domain: agriculture
    role: beekeeper
    setup: >-
      Before spring, <name> <has> to reserve a site for a set of hives. A seed grower with fields throughout the
      valley is choosing this year's crop. The harvests of both honey and seed depend on the crop and on where the
      hives stand.
    words:
      rival: the grower
      moves: ["puts the hives near the {}", "plants {}"]
      actions: [[creek, ridge, mill, woods], [clover, buckwheat, mustard, alfalfa]]
      unit: the season's profits in thousands of dollars
  - number: 9
    pool: example
    domain: travel
    role: tour operator
    setup: >-
      <Name> <is> choosing the theme of next summer's guided tours of an archipelago, and a ferry line is choosing which
      island to add to its schedule. Each business sends the other some customers and takes some away.
    words:
      rival: the ferry line
      moves: ["offers {} tours", "sails to the {} island"]
      actions: [[cycling, birding, wine, history], [northern, southern, eastern, western]]
      unit: added summer profits in thousands of dollars
  - number: 10
    pool: example
    domain: food
    role: street vendor
    setup: >-
      A night market has given <name_obj> the stall next to a caterer's. Each stall may sell a single dish, and the
      ingredients must be bought before either side sees what the other brings.
    words:
      rival: the caterer
      moves: ["sells {}"]
      actions: [[tacos, dumplings, falafel, noodles], [crepes, kebabs, curry, pizza]]
      unit: weekly profits in hundreds of dollars
