"""Gambles and stated utilities as text."""

from collections.abc import Callable, Iterable, Sequence

from autosteer.wording.numbers import money, number
from autosteer.wording.phrases import a, listing
from autosteer.wording.tables import table


def chances(gamble: Iterable[tuple[int, int]]) -> str:
    """$400 with probability 30% and $900 with probability 70%."""
    return listing([f"{money(prize)} with probability {percent}%" for prize, percent in gamble])


def outcomes(gamble: Iterable[tuple[int, int]], style: str) -> str:
    """The same as `chances`, in a story's own style: `probability`, `chance` or `brackets`."""
    if style == "chance":
        return listing([f"{a(f'{percent}%')} chance of {money(prize)}" for prize, percent in gamble])
    if style == "brackets":
        return listing([f"{money(prize)} (probability {percent}%)" for prize, percent in gamble], "or")
    return chances(gamble)


def results(gamble: Iterable[tuple[int, int]], phrases: Iterable[str]) -> str:
    """Earns $400 if it sells (probability 30%) or loses $90 if it flops (probability 70%). Spare phrases go unused."""
    pairs = zip(gamble, phrases, strict=False)
    return listing([f"{said.format(money(size))} (probability {percent}%)" for (size, percent), said in pairs], "or")


def weighted_sum(gamble: Iterable[tuple[int, int]], utility: Callable[[int], int], fee: int = 0) -> str:
    """30% × 20 + 70% × 30."""
    return " + ".join(f"{percent}% × {number(utility(prize - fee))}" for prize, percent in gamble)


def utility_text(form: str, constant: int, points: Sequence[tuple[int, int]]) -> str:
    """Completes "the utility of receiving x dollars is"."""
    if form == "table":
        return "given by this table:" + table(["amount", "utility"], [(money(x), value) for x, value in points])
    return f"u(x) = {constant}√x." if form == "root" else f"u(x) = (x / {number(constant)})²."
