"""Rules of thumb for what follows about two mixtures."""

from collections.abc import Sequence
from operator import eq, mul

from ._mixtures import STRICT, TOP, Mixtures
from ._orders import Verdict, ranking

Verdicts = Sequence[Verdict]


def higher_mean(problem: Mixtures, options: Verdicts) -> Verdict:
    """Prefers the offer with more money on average."""
    return ranking(*(sum(map(mul, chances, problem.prizes)) for chances in problem.asked))


def likelier_top_prize(problem: Mixtures, options: Verdicts) -> Verdict:
    """Prefers the offer that is likelier to pay the largest prize."""
    return ranking(*(chances[TOP] for chances in problem.asked))


def safer(problem: Mixtures, options: Verdicts) -> Verdict:
    """Prefers the offer that is less likely to pay nothing."""
    return ranking(*(-chances[0] for chances in problem.asked))


def stated_side(problem: Mixtures, options: Verdicts) -> Verdict:
    """Prefers the safer offer if the stated strict preference is for the safer lottery, and otherwise the riskier."""
    better, worse = problem.lotteries[STRICT : STRICT + 2]
    return ranking(*((better[0] - worse[0]) * chances[0] for chances in problem.asked))


def last_statement(problem: Mixtures, options: Verdicts) -> list[Verdict]:
    """Answers with indifference if that was stated last, and otherwise guesses a strict preference."""
    return ["first", "second"] if problem.tie_first else ["indifferent"]


def same_printed_chance(problem: Mixtures, options: Verdicts) -> list[Verdict]:
    """Calls the pair open if the two-stage offers print different chances, and otherwise guesses a ranking."""
    (_, one, _), (_, other, _) = problem.stages
    return [option for option in options if (option == "undetermined") == (one != other)]


def matching_columns(problem: Mixtures, options: Verdicts) -> list[Verdict]:
    """Calls the pair open if its rows agree on fewer than two prizes, and otherwise guesses a ranking."""
    is_open = sum(map(eq, *problem.asked)) < 2
    return [option for option in options if (option == "undetermined") == is_open]
