# `states` run from the one that the tests look for to the ordinary one; level 1 leaves out the middle one.
# Where the other two would not cover every case, `other_state` then replaces the last.
# Shares and positives are ranges of percentages. In the close types the first state is common, and `preselection` says why.
macros:
  # 20% of loans are risky and 80% are safe
  shares(percents, states, cases): "{{ range(percents|length)|each(state_share, percents, states, cases)|listing }}"
  state_share(state, percents, states, cases): >
    {{ percents[state] }}% {% if state == 0 %}of {{ cases }} {% endif %}{{ states[state].plural }}
  # 20 are risky and 80 are safe
  headcounts(sizes, states): "{{ range(sizes|length)|each(state_count, sizes, states)|listing }}"
  state_count(state, sizes, states): "{{ sizes[state] }} {{ states[state].plural }}"
  # 90% of risky loans and 5% of safe loans, or 18 of the risky loans and 4 of the safe loans
  positive_rates(row, states, as_counts): "{{ range(row|length)|each(state_rate, row, states, as_counts)|listing }}"
  state_rate(state, row, states, as_counts): >
    {{ row[state] }}{{ " of the" if as_counts else "% of" }} {{ states[state].group }}
  # 18/20, or 0.9
  proportion(some, out_of): '{{ some ~ "/" ~ out_of if as_counts else Fraction(some, out_of) }}'

fragments:
  shown_states: |
    {% set shown = states if sizes|length == 3 else [states[0], other_state if other_state is defined else states[2]] %}
  evidence: |
    {% for row in positives %}
    {{ tests[loop.index0].rates.format(positive_rates(row, shown, as_counts)) }}
    {% endfor %}
    {% if results|length == 2 %}
    Assume that within each of the three groups, {{ both_tests }} are independent.
    {% endif %}
  query: |
    {{ tests[0].positive|cap if results[0] else tests[0].negative|cap }}
    {%- if results|length == 2 %}, and {{ tests[1].positive if results[1] else tests[1].negative }}{% endif %}.
    What is the probability that the {{ case }} {{ shown[asked].singular }}?
  working: |
    {% include "shown_states" %}
    For each group, multiply its base rate by the chance of what was observed:

    {% for state in range(sizes|length) %}
    - {{ shown[state].group|cap }}: {{ proportion(sizes[state], sizes|sum) }}
      {% for some in problem.matching(state) %}
      × {{ proportion(some, problem.out_of(state)) }}
      {% endfor %}
      {{ joint[state]|equals }} {{ joint[state]|about }}
    {% endfor %}

    The {{ shown[asked].group }} account for {{ joint[asked]|about }} out of a total of {{ joint|sum|about }}, or
    {{ answer }}.

types:
  probabilities: &percentages
    question: |
      {% include "shown_states" %}
      {{ preselection if preselected is defined else "" }}
      {{ base_rates.format(shares(sizes, shown, cases)) }}
      {% include "evidence" %}

      {{ pick }}
      {% include "query" %}
    option: "{{ option|sig|percent }}"
    explanation: '{% include "working" %}'
  frequencies: &counts
    question: |
      {% include "shown_states" %}
      {{ preselection if preselected is defined else "" }}
      {{ records.format(sizes|sum|number) }} Of these, {{ headcounts(sizes, shown) }}.
      {% include "evidence" %}

      Take these {{ cases }} as representative, and use the proportions as probabilities. {{ pick }}
      {% include "query" %}
    option: "{{ option|sig|percent }}"
    explanation: '{% include "working" %}'
  close_probabilities: *percentages
  close_frequencies: *counts

added_stories: {types: [probabilities, frequencies], levels: [1, 2, 3]}

defaults:
  words: {preselection: "", both_tests: the two results}
  ranges:
    cases: [400, 2400, 20]
    target_share: [8, 35]
    preselected_share: [33, 45]
    middle_share: [12, 35]
    target_positive: [52, 98]
    ordinary_positive: [2, 42]

stories:
  - number: 1
    domain: finance
    role: claims manager
    setup: >-
      <Name> <reviews> the auto insurance claims that adjusters have referred as suspicious. A full investigation is
      costly, so each claim is screened first.
    ranges: {target_share: [5, 22], middle_share: [10, 28]}
    words:
      both_tests: the software's verdict and the outcome of the interview
      case: claim
      cases: referred claims
      states:
        - {group: fabricated claims, plural: are fabricated, singular: is fabricated}
        - {group: inflated claims, plural: are real but inflated, singular: is real but inflated}
        - {group: honest claims, plural: are honest, singular: is honest}
      base_rates: Years of audits show that {}.
      records: An audit has established the truth about {} referred claims.
      tests:
        - rates: The insurer's screening software flags {}.
          positive: the software flags it
          negative: the software does not flag it
        - rates: A telephone interview raises doubts about {}.
          positive: the interview raises doubts
          negative: the interview raises no doubts
      pick: A newly referred claim reaches <name's> desk.

  - number: 2
    domain: finance
    role: venture investor
    setup: >-
      Before backing a young company, <name> <wants> to know how large its market really is. That becomes clear
      only years later, so the decision rests on early signs.
    ranges: {cases: [200, 900, 10]}
    words:
      both_tests: first-year sales and the analyst's verdict
      case: start-up
      cases: start-ups
      states:
        - {group: start-ups with a large market, plural: have a large market, singular: has a large market}
        - {group: start-ups with a mid-sized market, plural: have a mid-sized one, singular: has a mid-sized market}
        - {group: start-ups with a small market, plural: have a small one, singular: has a small market}
      base_rates: In one sector, {}.
      records: A database covers {} older start-ups in one sector, and the size of each one's market is now known.
      tests:
        - rates: First-year sales beat the target at {}.
          positive: its first-year sales beat the target
          negative: its first-year sales did not beat the target
        - rates: An outside analyst's early report is favorable for {}.
          positive: the analyst's report is favorable
          negative: the analyst's report is unfavorable
      pick: Another start-up in the same sector has completed its first year and asks for funding.

  - number: 3
    domain: health
    role: physician
    setup: At a liver clinic, <name> <sees> patients who have been referred by their family doctors.
    words:
      both_tests: the results of the blood test and the scan
      case: patient
      cases: patients
      states:
        - {group: patients with cirrhosis, plural: have cirrhosis, singular: has cirrhosis}
        - {group: patients with hepatitis alone, plural: have hepatitis alone, singular: has hepatitis alone}
        - {group: patients with neither disease, plural: have neither disease, singular: has neither cirrhosis nor hepatitis}
      other_state: {group: patients without cirrhosis, plural: do not, singular: does not have cirrhosis}
      base_rates: The clinic's records show that {}.
      records: The clinic holds confirmed diagnoses for {} referred patients.
      tests:
        - rates: A blood test comes back positive for {}.
          positive: the blood test is positive
          negative: the blood test is negative
        - rates: An ultrasound scan looks abnormal in {}.
          positive: the scan looks abnormal
          negative: the scan looks normal
      pick: Today <name> <examines> a newly referred patient.

  - number: 4
    domain: health
    setup: >-
      Vaccine loses strength if it gets warm in transit. Measuring its strength in a laboratory takes
      weeks, so a regional depot relies on quicker checks.
    ranges: {target_share: [6, 20], middle_share: [10, 26]}
    words:
      preselection: Some of the depot's trucks have unreliable refrigeration.
      both_tests: the color of the label and the look of the vial
      case: carton
      cases: cartons
      states:
        - {group: spoiled cartons, plural: are spoiled, singular: is spoiled}
        - {group: weakened cartons, plural: are merely weakened, singular: is merely weakened}
        - {group: full-strength cartons, plural: are at full strength, singular: is at full strength}
      base_rates: On the depot's worst route, {}.
      records: A laboratory has tested {} cartons from the depot's worst route.
      tests:
        - rates: A heat-sensitive label turns dark on {}.
          positive: its label has turned dark
          negative: its label has not turned dark
        - rates: A sample vial looks cloudy in {}.
          positive: its sample vial looks cloudy
          negative: its sample vial looks clear
      pick: Another carton arrives by that route.

  - number: 5
    domain: industry
    role: quality engineer
    setup: >-
      <Name> <inspects> castings at a foundry that is having trouble with a new alloy. The only sure way to judge a
      casting is to cut it open, which destroys it.
    ranges: {target_share: [5, 20], middle_share: [10, 28]}
    words:
      both_tests: the results of the acoustic test and the X-ray
      case: casting
      cases: castings
      states:
        - {group: cracked castings, plural: are cracked, singular: is cracked}
        - {group: porous castings, plural: are porous but not cracked, singular: is porous but not cracked}
        - {group: sound castings, plural: are sound, singular: is sound}
      base_rates: As the line now runs, {}.
      records: A trial run of {} castings has been tested and then cut open.
      tests:
        - rates: An acoustic test rejects {}.
          positive: the acoustic test rejects it
          negative: it passes the acoustic test
        - rates: An X-ray shows a shadow in {}.
          positive: the X-ray shows a shadow
          negative: the X-ray shows no shadow
      pick: <Name> <takes> a casting off the line at random.

  - number: 6
    domain: industry
    role: exploration geologist
    setup: >-
      Drilling is expensive, so <name> <surveys> each site before advising a mining company whether to go ahead.
      The company considers only a shortlist of promising sites near working copper mines.
    ranges: {cases: [200, 800, 10]}
    words:
      both_tests: the results of the magnetic survey and the soil samples
      case: site
      cases: shortlisted sites
      states:
        - {group: rich sites, plural: hold a rich copper deposit, singular: holds a rich deposit}
        - {group: thin sites, plural: hold a thin deposit, singular: holds a thin deposit}
        - {group: barren sites, plural: are barren, singular: is barren}
      base_rates: Past drilling shows that {}.
      records: The company's files describe {} shortlisted sites, all surveyed and later drilled.
      tests:
        - rates: A magnetic survey finds an anomaly at {}.
          positive: the magnetic survey finds an anomaly
          negative: the magnetic survey finds no anomaly
        - rates: Soil samples show traces of copper at {}.
          positive: the soil shows traces of copper
          negative: the soil shows no trace of copper
      pick: An undrilled site has just been added to the shortlist.

  - number: 7
    domain: labor
    role: recruiter
    setup: >-
      <Name> <is> filling several programming jobs. How well an applicant can do the job is hidden at first, and no method of
      selection reveals it perfectly.
    words:
      both_tests: the result of the exercise and the panel's verdict
      case: applicant
      cases: applicants
      states:
        - {group: strong applicants, plural: are strong programmers, singular: is a strong programmer}
        - {group: middling applicants, plural: are middling, singular: is a middling programmer}
        - {group: weak applicants, plural: are weak, singular: is a weak programmer}
      base_rates: Long experience shows that {}.
      records: A follow-up study has measured the true ability of {} applicants.
      tests:
        - rates: A coding exercise is passed by {}.
          positive: this applicant passes the coding exercise
          negative: this applicant fails the coding exercise
        - rates: The interview panel recommends {}.
          positive: the panel recommends hiring
          negative: the panel does not recommend hiring
      pick: A new application comes in.

  - number: 8
    domain: labor
    setup: >-
      A labor inspectorate cannot visit every restaurant, so it looks for signs that an employer pays less than the
      minimum wage.
    ranges: {target_share: [6, 24], middle_share: [12, 30], target_positive: [52, 94]}
    words:
      preselection: Underpayment is rife in the city that the inspectorate covers.
      both_tests: high turnover and late filing
      case: restaurant
      cases: restaurants
      states:
        - {group: routine offenders, plural: underpay routinely, singular: underpays routinely}
        - {group: occasional offenders, plural: underpay only occasionally, singular: underpays only occasionally}
        - {group: compliant restaurants, plural: always comply, singular: always complies}
      base_rates: Surveys of workers show that {}.
      records: The inspectorate has full audits of {} randomly chosen restaurants.
      tests:
        - rates: Staff turnover is high at {}.
          positive: its staff turnover is high
          negative: its staff turnover is not high
        - rates: The payroll tax return arrives late from {}.
          positive: its payroll return arrived late
          negative: its payroll return arrived on time
      pick: An inspector opens the file of an unaudited restaurant at random.

  - number: 9
    pool: example
    domain: consumer_goods
    role: car dealer
    setup: <Name> <is> bidding at an auction, where there is no time to take a transmission apart.
    words:
      preselection: The cars all come from taxi fleets.
      both_tests: the whine and the state of the fluid
      case: car
      cases: cars
      states:
        - {group: cars with a failing transmission, plural: have a failing transmission, singular: has a failing transmission}
        - {group: cars with a worn transmission, plural: have one that is only worn, singular: has a transmission that is only worn}
        - {group: cars with a good transmission, plural: have a good one, singular: has a good transmission}
      base_rates: At this auction, {}.
      records: A trade association has road-tested and then stripped down {} cars sold at this auction.
      tests:
        - rates: A short test drive reveals a whine in {}.
          positive: it whines on the test drive
          negative: it runs quietly on the test drive
        - rates: The fluid is discolored in {}.
          positive: its fluid is discolored
          negative: its fluid is clean
      pick: The next car comes up for sale.

  - number: 10
    pool: example
    domain: agriculture
    setup: A grain cooperative has to decide where to store each load of wheat before the laboratory has graded it.
    words:
      both_tests: the meter's reading and the foreman's verdict
      case: load
      cases: loads
      states:
        - {group: premium loads, plural: are of premium grade, singular: is of premium grade}
        - {group: standard loads, plural: are of standard grade, singular: is of standard grade}
        - {group: feed loads, plural: are fit only for feed, singular: is fit only for feed}
      base_rates: This season, {}.
      records: So far this season the laboratory has graded {} loads.
      tests:
        - rates: A handheld protein meter reads high for {}.
          positive: the meter reads high
          negative: the meter does not read high
        - rates: The foreman, judging by eye, approves {}.
          positive: the foreman approves the load
          negative: the foreman does not approve the load
      pick: A truck pulls in with one more load.
