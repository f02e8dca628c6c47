# Amounts reach about 200 times the square of `scale`. The first of `names` is the sure thing.
types:
  default:
    question: |
      - {{ names[0]|cap }} pays {{ gambles[0][0][0]|money }} for certain.
      {% for gamble in gambles[1:] %}
      - {{ names[loop.index]|cap }} pays {{ chances(gamble) }}.
      {% endfor %}

      <Name> <is> risk-seeking and <maximizes> expected utility.
      {% if savings %}
      <He> already <has> {{ savings|money }} in savings. With x dollars in all, savings included, <his> utility is
      {% else %}
      <His> utility from receiving x dollars is
      {% endif %}
      {{ stated }} Which should <he> choose?
    option: "{{ names[option]|cap }}"
    explanation: |
      Weight the utility of each {{ "total, savings included," if savings else "amount" }} by its probability:

      {% for gamble in problem.totals() %}
      - {{ names[loop.index0]|cap }}: {{ weighted_sum(gamble, utility.of) }} = {{ utility.expected(gamble) }}
      {% endfor %}

      Expected utility is highest for {{ names[key] }}.

defaults:
  ranges: {scale: [5, 12]}

stories:
  - number: 1
    domain: entertainment
    role: game show contestant
    setup: The host offers <name_obj> a last chance to leave with the money won so far.
    words: {names: [the banker's offer, the sealed case, the bonus wheel]}

  - number: 2
    domain: entertainment
    role: actor
    setup: An independent film has cast <name_obj>, and its producer is open to sharing the takings.
    words: {names: [the flat fee, the box office deal, the streaming deal]}

  - number: 3
    domain: sports
    role: boxer
    setup: <Name> <is> negotiating the purse for a regional title fight.
    words: {names: [the guaranteed purse, the win bonus deal, the gate share]}

  - number: 4
    domain: sports
    role: horse owner
    setup: <Name's> colt is in good form. A sponsor wants it for a parade on the biggest race day of the year.
    words: {names: [the parade, the sprint, the steeplechase]}

  - number: 5
    domain: technology
    role: programmer
    setup: A start-up that is short of cash owes <name_obj> for a prototype.
    words: {names: [the cash payment, the stock grant, the revenue share]}

  - number: 6
    domain: technology
    role: domain name owner
    setup: A web address that <name> registered years ago has suddenly drawn interest.
    words: {names: [the standing bid, the open auction, the brokered sale]}

  - number: 7
    domain: industry
    role: prospector
    setup: <Name> <has> staked a gold claim that a mining company would like to work.
    words: {names: [the outright sale, the royalty, the joint venture]}

  - number: 8
    domain: industry
    role: salvage diver
    setup: The owner of a sunken freighter asks <name_obj> to search the wreck.
    words: {names: [the fixed rate, the finder's fee, the cargo share]}

  - number: 9
    pool: example
    domain: finance
    role: bond owner
    setup: A savings bank lets <name_obj> swap this year's interest for a place in a prize draw.
    words: {names: [the ordinary interest, the summer draw, the winter draw]}

  - number: 10
    pool: example
    domain: retail
    role: toy designer
    setup: A chain of stores wants to stock a puzzle that <name> invented.
    words: {names: [the lump sum, the sales royalty, the holiday bonus deal]}
