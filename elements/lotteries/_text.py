"""Gambles and stated utilities as text."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from autosteer.element import a, cap, listing, money, number, table
from autosteer.element import percent as as_percent

Gamble = Iterable[tuple[int, int]]  # prizes and their percentages
# Prizes come from short lists, so the same ones recur.
dollars = lru_cache(maxsize=4096)(money)
_UTILITY_HEADING = table(["amount", "utility"], ()).rstrip()


def chances(gamble: Gamble) -> str:
    """$400 with probability 30% and $900 with probability 70%."""
    return listing([f"{dollars(prize)} with probability {percent}%" for prize, percent in gamble])


@lru_cache(maxsize=128)
def _a_chance(percent: int) -> str:
    return a(f"{percent}% chance")


def outcomes(gamble: Gamble, style: str) -> str:
    """The same as `chances`, in a story's own style: `probability`, `chance` or `brackets`."""
    if style == "chance":
        return listing([f"{_a_chance(percent)} of {dollars(prize)}" for prize, percent in gamble])
    if style == "brackets":
        return listing([f"{dollars(prize)} (probability {percent}%)" for prize, percent in gamble], "or")
    return chances(gamble)


@lru_cache(maxsize=1024)
def odds(top: int, bottom: int) -> str:
    """The chance `top` / `bottom` as a percentage."""
    return as_percent(Fraction(top, bottom))


def offer_list(offers: Iterable[tuple[str, int, str]], offer: str, pays: str, otherwise: str) -> str:
    """A list item for each name, prize and printed chance. `offer` has a slot for the name."""
    items = []
    for name, prize, chance in offers:
        terms = "for certain" if chance == "100%" else f"with probability {chance}, and otherwise {otherwise}"
        items.append(f"- {cap(offer.format(name))} {pays} {dollars(prize)} {terms}.")
    return "\n".join(items)


def plan_list(
    names: Sequence[str], amounts: Sequence[int], chance: Fraction, plan: str, worth: str, verb: str
) -> list[str]:
    """List items for a safe plan and a risky one. `amounts` are the sure one and the two risky ones."""
    sure, first, second = [money(amount) + worth if amount else "nothing" for amount in amounts]
    safe, risky = map(plan.format, names)
    return [
        f"- Under {safe}, {sure} is {verb} for certain.",
        f"- Under {risky}, {first} is {verb} with probability {odds(*chance.as_integer_ratio())}, "
        f"and otherwise {second} is {verb}.",
    ]


def picks(item: str, link: str, kinds: Sequence[str], sources: Sequence[str], part: int) -> list[str]:
    """The events on which Ellsberg's known and unknown bets win. Part 1 bets against those of part 0."""
    verb = f"is {link}" if link else "is"
    if sources:
        return [f"the {item} picked from {source} {verb} {kinds[part]}" for source in sources]
    counted, vague, other, *shared = kinds
    winners = ([vague, other], [counted, other]) if part else ([counted, *shared], [vague, *shared])
    return [f"the {item} picked {verb} {' or '.join(either)}" for either in winners]


def venture_list(
    names: Iterable[str], ventures: Sequence[tuple[int, int, Iterable[tuple[int, int]]]], phrases: Sequence[str]
) -> str:
    """A sentence for each gain, its chance and the losses. Several make a list."""
    bullet = "- " if len(ventures) > 1 else ""
    lines = [
        f"{bullet}{cap(name)} {_results([(gain, percent), *losses], phrases)}."
        for name, (gain, percent, losses) in zip(names, ventures, strict=False)
    ]
    return "\n".join(lines)


def _results(gamble: Gamble, phrases: Iterable[str]) -> str:
    """Earns $400 if it sells (probability 30%) or loses $90 if it flops (probability 70%). Spare phrases go unused."""
    pairs = zip(gamble, phrases, strict=False)
    return listing([f"{said.format(dollars(size))} (probability {percent}%)" for (size, percent), said in pairs], "or")


def weighted_sum(gamble: Gamble, utility: Callable[[int], int], fee: int = 0) -> str:
    """30% × 20 + 70% × 30."""
    return " + ".join(f"{percent}% × {number(utility(prize - fee))}" for prize, percent in gamble)


def utility_text(form: str, constant: int, points: Sequence[tuple[int, int]]) -> str:
    """Completes "the utility of receiving x dollars is"."""
    if form == "table":
        return f"given by this table:{_UTILITY_HEADING}{''.join(map(_utility_row, points))}\n\n"
    return f"u(x) = {constant}√x." if form == "root" else f"u(x) = (x / {number(constant)})²."


@lru_cache(maxsize=4096)
def _utility_row(point: tuple[int, int]) -> str:
    return f"\n| {dollars(point[0])} | {number(point[1])} |"


def menu_list(
    names: Sequence[str], gambles: Iterable[Gamble], fees: Sequence[int], offer: str, style: str, cost: str
) -> str:
    """A list item for each gamble. `offer` has slots for a name and the outcomes, and `cost` for a fee."""
    items = []
    for place, gamble in enumerate(gambles):
        item = f"- {cap(offer.format(names[place], outcomes(gamble, style)))}."
        items.append(f"{item} {cost.format(dollars(fees[place]))}" if fees[place] else item)
    return "\n".join(items)


def prospect_list(
    names: Sequence[str], gambles: Iterable[Sequence[Gamble]], events: Sequence[str], offer: str, style: str
) -> str:
    """A list item for each prospect, which is one gamble or a gamble for each of two events."""
    items = []
    for place, row in enumerate(gambles):
        first = offer.format(names[place], outcomes(row[0], style))
        if len(row) == 1:
            items.append(f"- {cap(first)}.")
        else:
            second = offer.format(names[place], outcomes(row[1], style))
            items.append(f"- If {events[0]}, {first}. If {events[1]}, {second}.")
    return "\n".join(items)
