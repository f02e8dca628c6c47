"""Bayesian and signaling games as text."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product

from autosteer.element import Exact, cap, headed, listing, percent, sig

from ..game_trees._text import Party
from ._bayesian import BayesianGame
from ._signaling import Assessment, SignalingGame


def chances(kinds: Sequence[str], prior: Sequence[int]) -> str:
    """Each kind that has a percentage, with it."""
    return listing([f"{kind} with probability {chance}%" for kind, chance in zip(kinds, prior, strict=False)])


def chances_by_state(mixing: Sequence[int], fact: str, kinds: Sequence[str]) -> str:
    """The percentage chance of a move for each value of a private fact."""
    if len(set(mixing)) == 1:
        return f"{mixing[0]}%, regardless of {fact}"
    return listing([f"{chance}% if {'it' if at else fact} is {kinds[at]}" for at, chance in enumerate(mixing)])


def rounded_percent(belief: Fraction) -> str:
    """To three figures. Beliefs recur, and two integers are much quicker to look up than a fraction."""
    return _rounded_percent(*belief.as_integer_ratio())


@lru_cache(maxsize=4096)
def _rounded_percent(top: int, bottom: int) -> str:
    return percent(sig(Fraction(top, bottom)))


def _belief_list(kinds: Sequence[str], beliefs: Sequence[Exact]) -> str:
    return listing([f"{belief!s} on {kind}" for kind, belief in zip(kinds, beliefs, strict=False)])


def _plan_text(moves: Sequence[str], plan: Sequence[int], fact: str, kinds: Sequence[str]) -> str:
    """What a player does for each value of a private fact."""
    if len(set(plan)) == 1:
        return f"{moves[plan[0]]} regardless of {fact}" if len(plan) > 1 else moves[plan[0]]
    return listing([f"{moves[move]} if {'it' if at else fact} is {kinds[at]}" for at, move in enumerate(plan)])


@lru_cache(maxsize=1024)
def _plan_texts(moves: tuple[str, ...], types: int, fact: str, kinds: tuple[str, ...]) -> dict[tuple[int, ...], str]:
    return {plan: _plan_text(moves, plan, fact, kinds) for plan in product(range(len(moves)), repeat=types)}


def plan_texts(moves: Sequence[str], types: int, fact: str, kinds: Sequence[str]) -> dict[tuple[int, ...], str]:
    """Every plan of a player with this many types, in words."""
    return _plan_texts(tuple(moves), types, fact, tuple(kinds))


def type_tables(
    game: BayesianGame, facts: Sequence[str], kinds: Sequence[Sequence[str]], moves: Sequence[Sequence[str]]
) -> str:
    """A payoff table for each pair of types."""
    (up, down), (left, right) = map(cap, moves[0]), map(cap, moves[1])
    tables = []
    for row, games in enumerate(game.games):
        for column, one in enumerate(games):
            other = f" and {facts[1]} is {kinds[1][column]}" if len(games) > 1 else ""
            ((a, b), (c, d)), ((e, f), (g, h)) = one.row_payoffs, one.column_payoffs
            tables.append(
                f"If {facts[0]} is {kinds[0][row]}{other}:\n\n| Action | {left} | {right} |\n| --- | --- | --- |\n"
                f"| {up} | ({a}, {e}) | ({b}, {f}) |\n| {down} | ({c}, {g}) | ({d}, {h}) |"
            )
    return "\n\n".join(tables)


def signal_table(
    game: SignalingGame, fact: str, kinds: Sequence[str], moves: Sequence[str], replies: Sequence[str]
) -> str:
    """Both players' payoffs, with a row for each state and message."""
    lines = []
    for state, (sender, receiver) in enumerate(zip(game.sender, game.receiver, strict=True)):
        for message in (0, 1):
            lines.append(
                f"| {cap(kinds[state])} | {cap(moves[message])} | {_pairs(sender[message], receiver[message])} |"
            )
    return headed((fact, "first move", *replies[: len(game.sender[0][0])]), lines)


def whole_game_rows(kinds: Sequence[str], sender: Sequence[Sequence[int]], receiver: Sequence[Sequence[int]]) -> str:
    """For each state, both players' payoffs from two replies, and the sender's from the other move."""
    rows = zip(kinds, sender, receiver, strict=False)
    return "\n".join([f"| {cap(kind)} | ({a}, {x}) | ({b}, {y}) | {c} |" for kind, (a, b, c), (x, y) in rows])


def _pairs(first: Sequence[int], second: Sequence[int]) -> str:
    return " | ".join([f"({one}, {second[at]})" for at, one in enumerate(first)])


def assessment_list(
    assessment: Assessment,
    players: Sequence[Party],
    fact: str,
    kinds: Sequence[str],
    moves: Sequence[str],
    replies: Sequence[str],
) -> str:
    """The sender's move in each state, then the reply and beliefs after each move."""
    sender, receiver = players[0].who, players[1].who
    lines = [f"- If {fact} is {kinds[at]}, {sender} will {moves[sent]}." for at, sent in enumerate(assessment.messages)]
    for sent, reply in enumerate(assessment.replies):
        held = _belief_list(kinds, assessment.beliefs[sent])
        lines.append(f'- After the move "{moves[sent]}", {receiver} will {replies[reply]}, putting probability {held}.')
    return "\n".join(lines)
