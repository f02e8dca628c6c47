# Shorter ways to name a thing, for answers given without the options.
macros:
  # The words that no other name has: "Arden" for Lake Arden among lakes. So it never fits another name.
  own_words(name, among): |
    {% set taken = (among|reject("eq", name)|join(" ")|lower).split() -%}
    {% for piece in name.split() if piece|lower not in taken %}{{ piece.removesuffix("'s") }} {% endfor %}
  # The same for several of `among`, given by their places. A name with no word of its own stays whole.
  short_names(places, among): |
    {% for place in places %}{{ own_words(among[place], among)|trim or among[place] }} {% endfor %}
  # "Norwood Press" for the Norwood Press contract, where `label` is "the {} Press contract".
  without_noun(label, name): |
    {% set start = label.rsplit(" ", 1)[0].removesuffix("'s") -%}
    {{ start.format(name) if "{}" in start else "" }}
  # "the sealed case" for "opening the sealed case", unless another name ends in the same way.
  without_verb(name, among): |
    {% set verb, _, rest = name.partition(" ") -%}
    {% if verb.endswith("ing") and (among|join("|") ~ "|").count(rest ~ "|") == 1 %}{{ rest }}{% endif %}
