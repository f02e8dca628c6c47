# What the elements on voting share. `ballots` and `contests` need a problem that is an `Election`.
macros:
  ballots(voters, kinds): |
    The {{ names|length|word }} {{ kinds }} are {{ names|listing }}.
    The table covers all {{ problem.electorate }} {{ voters }}.
    Each row gives a ranking and how many {{ voters }} share it.
    {{ ranking_table(names, "number of " ~ voters, profile) }}
  # A list that stands as a paragraph of its own.
  contests(): '{{ "\n\n" }}{{ problem.contests|each(contest_line)|join("\n") }}{{ "\n\n" }}'
  contest_line(contest): |
    {% set one, other, ayes, noes = contest -%}
    - {{ names[one]|cap }} against {{ names[other] }}: {{ ayes }} to {{ noes }}
  # 3 for Arlen, 2 for Bexley and 0 for Carver
  figures_for(figures, named): "{{ zip(figures, named)|each(figure_for)|listing }}"
  figure_for(pair): "{{ pair[0] }} for {{ pair[1] }}"
