"""A small pack that tests can bend."""

FILLER = '''
from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import AnswerElement, require


@dataclass(frozen=True)
class Order:
    price: Fraction
    bought: int


class Toy(AnswerElement[Order]):
    """Multiply."""

    title = "Toy"
    module = "1.1"
    types = {"default": "A total."}
    levels = ("One product.",)
    mistakes = {"miscounted": "Takes another quantity."}

    def draw(self, rng, brief):
        return Order(rng.fraction(brief.ranges["price"]), rng.whole(brief.ranges["bought"]))

    def solve(self, problem):
        """Multiplies."""
        return problem.price * problem.bought

    def check(self, problem):
        """Adds."""
        return sum([problem.price] * problem.bought)

    def distractors(self, problem, rng):
        return [("miscounted", problem.price * (problem.bought + extra)) for extra in (1, 2, 3)]
'''

TEMPLATES = """
types:
  default:
    question: Each {{ item }} costs {{ price|money }}. What <does> <name> pay for {{ bought|count(item) }}?
    option: "{{ option|money }}"
    explanation: "{{ bought }} × {{ price|money }} = {{ answer }}."
defaults:
  ranges: {price: [1, 900, 0.25], bought: [2, 40]}
stories:
  - {number: 1, domain: retail, role: florist, setup: <Name> <runs> a shop., words: {item: vase}}
  - {number: 2, domain: retail, role: grocer, setup: <Name> <opens> a stall., words: {item: crate}}
  - {number: 3, domain: food, role: cook, setup: <Name> <fits> out a café., words: {item: pan}}
  - {number: 4, pool: example, domain: travel, role: guide, setup: <Name> <plans> a tour., words: {item: map}}
"""


def make_pack(folder, *edits, name="toy"):
    """Each edit is a piece of the filler or the templates, and what to put in its place."""
    texts = {f"elements/{name}.py": FILLER, f"templates/{name}.yaml": TEMPLATES}
    for old, new in edits:
        assert any(old in text for text in texts.values()), old
        texts = {path: text.replace(old, new) for path, text in texts.items()}
    for path, text in texts.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder
