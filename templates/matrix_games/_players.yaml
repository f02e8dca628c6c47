# `g` puts a two-player game into words, by the methods of `Telling` in elements/matrix_games/_text.py.
# A story's `moves` and `actions` give the decision maker's, then the rival's if they differ.
fragments:
  names: "{% set g = tell(moves, rival) %}"
