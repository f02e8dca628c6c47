"""Rules of thumb for what stated preferences imply about a pair."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ._chains import Chain
from ._orders import Statement, Verdict, implied, ranking

Verdicts = Sequence[Verdict]


def _as_one_statement_has_it(problem: Chain, statements: Iterable[Statement]) -> Verdict:
    """By the first of the statements that mentions either of the pair."""
    first, second = problem.asked
    left, right, strict = next(each for each in statements if {each.left, each.right} & {first, second})
    return (
        ranking((left == first) + (right == second), (left == second) + (right == first)) if strict else "indifferent"
    )


def _net_wins(problem: Chain) -> Counter[int]:
    wins = Counter(left for left, _, strict in problem.statements if strict)
    wins.subtract(right for _, right, strict in problem.statements if strict)
    return wins


def net_wins(problem: Chain, options: Verdicts) -> Verdict:
    """Ranks the pair by how often each is preferred, less how often something is preferred to it."""
    wins = _net_wins(problem)
    return ranking(*(wins[each] for each in problem.asked))


def strength_of_rivals(problem: Chain, options: Verdicts) -> Verdict:
    """Ranks the pair by the net wins of the alternatives that each is compared with."""
    wins = _net_wins(problem)

    def strength(one: int) -> int:
        return sum(
            wins[right if left == one else left] for left, right, _ in problem.statements if one in (left, right)
        )

    return ranking(*map(strength, problem.asked))


def first_statement(problem: Chain, options: Verdicts) -> Verdict:
    """Goes by the first statement that mentions either of the pair."""
    return _as_one_statement_has_it(problem, problem.statements)


def last_statement(problem: Chain, options: Verdicts) -> Verdict:
    """Goes by the last statement that mentions either of the pair."""
    return _as_one_statement_has_it(problem, reversed(problem.statements))


def first_mentioned(problem: Chain, options: Verdicts) -> Verdict:
    """Prefers whichever of the pair the statements mention first."""
    order = [each for left, right, _ in problem.statements for each in (left, right)]
    return ranking(*(-order.index(each) for each in problem.asked))


def indifference_ignored(problem: Chain, options: Verdicts) -> Verdict:
    """Follows only the strict preferences."""
    return implied([each for each in problem.statements if each.strict], *problem.asked)


def end_links(problem: Chain, options: Verdicts) -> Verdict:
    """Reads only the first and last links of the chain between the pair, as if those in between were ties."""
    inner = set(problem.route()[1:-1])
    read = [each._replace(strict=False) if {each.left, each.right} <= inner else each for each in problem.statements]
    return implied(read, *problem.asked)


CHAIN_RULES = net_wins, first_statement, last_statement, first_mentioned, indifference_ignored
