# Each story states the rule in its own sentences. `names` are 23 members, and `columns` head the members and each
# kind of weight.
macros:
  member: "{{ names[asked] }}"
  members: "{{ by_member|length|word }}"
  total(criterion): "{{ weights[criterion]|sum }}"

fragments:
  roll: |
    | {{ columns[:1 + quotas|length]|join(" | ") }} |
    |{{ " --- |" * (1 + quotas|length) }}
    {% for row in by_member %}
    | {{ names[loop.index0] }} | {{ row|join(" | ") }} |
    {% endfor %}

defaults:
  words:
    names: [Alder, Brandt, Castillo, Duval, Eriksen, Farouk, Gupta, Hale, Ito, Jansen, Kowalski, Lund, Mensah, Novak, Ortiz,
      Pruitt, Quinn, Rossi, Sato, Tran, Usman, Vogel, Walsh]

types:
  default:
    question: "{{ query.format(problem.coalitions|number, member) }}"
    option: "{{ option }}"
    explanation: |
      The other members can form {{ problem.coalitions }} coalitions. Split those members into two halves, list the
      totals of each half's coalitions in order, and count the pairs that together reach a threshold.

      - Without {{ member }}, a coalition wins if it reaches {{ quotas|map("number")|listing }}. There are {{ without }} of these.
      - With {{ member }}, the others need only reach {{ helped|map("number")|listing }}. There are {{ with_member }} of these.

      So {{ member }} is decisive for {{ with_member }} - {{ without }} = {{ answer }} of the coalitions.

stories:
  - number: 1
    domain: finance
    setup: |
      A private company has {{ members }} shareholders, each of whom votes all of their shares either for or against a
      merger.

      {% include "roll" %}

      Under the charter, the merger goes through if at least {{ quotas[0] }} of the {{ total(0) }} common shares are
      voted for it{% if is_double %} and so are at least {{ quotas[1] }} of the {{ total(1) }} preferred shares{% endif %}.
      {{ member }} wants to know how often their own vote matters.
    words:
      columns: [Shareholder, Common shares, Preferred shares]
      query: In how many of the {} ways that the other shareholders could vote does the outcome depend on how {} votes?

  - number: 2
    domain: finance
    setup: |
      An insolvent wholesaler has put a restructuring plan to its {{ members }} creditors. Each has one vote for every
      $1,000 that it is owed{% if is_double %}, with secured and unsecured debts counted in separate classes{% endif %}.

      {% include "roll" %}

      The plan binds everyone once the accepting creditors hold {{ quotas[0] }} or more votes for unsecured
      debt{% if is_double %} together with {{ quotas[1] }} or more for secured debt{% endif %}, and otherwise it
      lapses. No creditor may split its votes. A creditor's bargaining strength comes from the cases in which it can save
      the plan by accepting or sink it by refusing.
    words:
      columns: [Creditor, Votes for unsecured debt, Votes for secured debt]
      query: There are {} possible lists of acceptances from the remaining creditors. How many of them leave the outcome up to {}?

  - number: 3
    domain: agriculture
    setup: |
      The {{ members }} farms of an irrigation district decide on canal works by a ballot in which each says yes or no.

      {% include "roll" %}

      Works are authorized when the farms saying yes cover no fewer than {{ quotas[0] }}
      acres{% if is_double %} and also own no fewer than {{ quotas[1] }} water shares{% endif %}. Call a group of farms
      a swing for a farm outside it if the group cannot authorize works alone but can once that farm joins.
    words:
      columns: [Farm, Acres, Water shares]
      query: Among all {} groups that leave it out, how many are swings for the {} farm?

  - number: 4
    domain: agriculture
    setup: |
      A dairy cooperative weights each of its {{ members }} members by the size of the member's
      herd{% if is_double %}, and separately by the capital units that the member has paid in{% endif %}.

      {% include "roll" %}

      To change the milk contract, its supporters need a minimum of {{ quotas[0] }} cows between
      them{% if is_double %} as well as a minimum of {{ quotas[1] }} capital units{% endif %}. Suppose that {{ member }}
      votes last, after everyone else has declared for or against a change.
    words:
      columns: [Member, Cows, Capital units]
      query: Of the {} patterns of declarations that are possible, how many leave the decision in the hands of {}?

  - number: 5
    domain: politics
    setup: |
      At a party's convention, each of {{ members }} county delegations votes as a bloc, and none abstains.

      {% include "roll" %}

      An amendment to the platform carries if the counties backing it have at least {{ quotas[0] }} delegates in
      total{% if is_double %}, provided that they also contain at least {{ quotas[1] }} of the party's local branches{% endif %}.
      A county is pivotal when reversing its vote, with all the rest unchanged, would reverse the result.
    words:
      columns: [County, Delegates, Branches]
      names: &places [Ashford, Belmont, Carlow, Denton, Elgin, Fairview, Granby, Harlan, Irving, Jasper, Kendall, Linden,
        Marlow, Newell, Oakley, Preston, Quincy, Ridgely, Selby, Trenton, Upton, Verona, Weston]
      query: For how many of the other counties' {} combinations of votes is {} pivotal?

  - number: 6
    domain: politics
    setup: |
      A regional transit board has one seat for each of {{ members }} towns, but a town's vote counts in proportion to
      its population{% if is_double %} in one tally and to its bus stops in another{% endif %}.

      {% include "roll" %}

      The budget is adopted if, and only if, the towns in favor add up to {{ quotas[0] }} or more in the population
      column{% if is_double %} and to {{ quotas[1] }} or more in the column of stops{% endif %}.
      Residents of {{ member }} doubt that their influence matches their numbers, so an analyst goes through every set
      of the other towns that might be in favor.
    words:
      columns: [Town, Population in hundreds, Bus stops]
      names: *places
      query: How many of those {} sets would fall short without {} and succeed with it?

  - number: 7
    domain: energy
    setup: |
      An oil field lies under the leases of {{ members }} producers, who have agreed to run it jointly.

      {% include "roll" %}

      A new drilling program needs the consent of producers whose working interests sum to {{ quotas[0] }} units or
      above{% if is_double %} and whose wells number {{ quotas[1] }} or above{% endif %}, and nothing more. Consent is
      given in full or withheld. Banzhaf measured a participant's power by counting the coalitions of the others that
      lose by themselves and win with the participant's help.
    words:
      columns: [Producer, Units of working interest, Wells]
      query: Out of {} coalitions, what is that count for {}?

  - number: 8
    domain: energy
    setup: |
      Each of the {{ members }} municipal utilities in a power pool will either sign or decline a contract for a new
      transmission line.

      {% include "roll" %}

      The line gets built exactly when the signers' peak loads come to {{ quotas[0] }} megawatts at the
      least{% if is_double %} while their own generating capacity comes to {{ quotas[1] }} megawatts at the least{% endif %}.
      The utility in {{ member }} hopes to hold out for better terms, which it can do if the line will be built with its
      signature and not without.
    words:
      columns: [Utility, Peak load (MW), Capacity (MW)]
      names: *places
      query: Its fellow utilities can reply in {} different ways. In how many of them can {} hold out?

  - number: 9
    pool: example
    domain: housing
    setup: |
      The {{ members }} landlords who own a block of apartments are voting on whether to replace the roof.

      {% include "roll" %}

      According to the bylaws, the job is approved if those who back it hold {{ quotas[0] }} ownership points or
      better{% if is_double %}, plus {{ quotas[1] }} tenancies or better{% endif %}. Every landlord returns a sealed ballot
      marked one way or the other.
    words:
      columns: [Landlord, Ownership points, Tenancies]
      query: Leaving one envelope unopened, the rest could read in {} ways. In how many is the matter still undecided if that envelope is from {}?

  - number: 10
    pool: example
    domain: labor
    setup: |
      A union has negotiated a wage agreement, which its {{ members }} locals must now ratify or reject.

      {% include "roll" %}

      Ratification takes locals with a combined membership of {{ quotas[0] }} and
      up{% if is_double %}, who must moreover represent {{ quotas[1] }} workplaces and up{% endif %}. A local's whole
      weight goes to the side that it takes.
    words:
      columns: [Local, Members, Workplaces]
      names: *places
      query: Considering all {} ways for the other locals to line up, how often does ratification hinge on {}?
