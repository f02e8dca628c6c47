"""A pack whose rule of thumb finds the key too often, unless seeds are chosen."""

FILLER = '''
from dataclasses import dataclass

from autosteer.element import AnswerElement, highest


@dataclass(frozen=True)
class Offers:
    prices: tuple[int, ...]
    fees: tuple[int, ...]
    is_urgent: bool


def dearest_price(problem, options):
    """Ignores the fees."""
    return highest(options, lambda offer: problem.prices[offer])


def totals_from_prices(problem):
    """Gives the place of the highest price."""
    return problem.prices.index(max(problem.prices))


class Dearest(AnswerElement[Offers]):
    """Add up."""

    title = "Dearest"
    module = "1.1"
    types = {"default": "The dearest offer.", "again": "The same."}
    levels = ("Four offers.", "Four again.")
    mistakes = {"cheaper": "Takes a cheaper one."}

    def draw(self, rng, brief):
        is_urgent = brief.evenly([False, True])
        # The rule does better on urgent orders, so choosing seeds would make those rarer.
        fees = rng.integers(1, 600 if is_urgent else 2_000, 4)
        return Offers(rng.integers(1, 900, 4), fees, is_urgent)

    def solve(self, problem):
        """Adds."""
        return max(range(4), key=lambda offer: problem.prices[offer] + problem.fees[offer])

    def check(self, problem):
        """Adds too."""
        totals = list(map(sum, zip(problem.prices, problem.fees)))
        return totals.index(max(totals))

    def distractors(self, problem, rng):
        return [("cheaper", offer) for offer in range(4) if offer != self.solve(problem)]

    def rules_of_thumb(self, type, level):
        return [dearest_price]
'''

TEMPLATES = """
types:
  default: &sentences
    question: Prices are {{ prices|map("money")|listing }}, and fees {{ fees|map("money")|listing }}. Which costs most?
    option: The {{ (option + 1)|ordinal }} offer
    explanation: Add them up.
  again: *sentences
stories:
  - {number: 1, domain: retail, setup: A shop has four offers.}
  - {number: 2, domain: retail, setup: A stall has four offers.}
  - {number: 3, pool: example, domain: travel, setup: A guide has four offers.}
"""


def make_thumb_pack(folder, *methods, edits=()):
    """Each method is added to the element. Each edit is a piece of the filler, and what to put in its place."""
    filler = "\n".join([FILLER, *(f"    {method}" for method in methods)])
    for old, new in edits:
        assert old in filler, old
        filler = filler.replace(old, new)
    files = {"elements/dearest.py": filler, "templates/dearest.yaml": TEMPLATES, "pack.yaml": "written_for: 0.2.0"}
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder
