"""Counts and percentages of cases, in a story's own words."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from autosteer.element import listing, money, number

States = Sequence[Mapping[str, str]]


def shares(percents: Sequence[int], states: States, cases: str) -> str:
    """20% of loans are risky and 80% are safe."""
    rest = [f"{percents[place]}% {states[place]['plural']}" for place in range(1, len(states))]
    return listing([f"{percents[0]}% of {cases} {states[0]['plural']}", *rest])


def headcounts(sizes: Sequence[int], states: States) -> str:
    """20 are risky and 80 are safe."""
    return listing([f"{number(size)} {states[place]['plural']}" for place, size in enumerate(sizes)])


def positive_rates(positives: Sequence[int], states: States, as_counts: bool) -> str:
    """90% of risky loans and 5% of safe loans, or 18 of the risky loans and 4 of the safe loans."""
    of = " of the" if as_counts else "% of"
    return listing([f"{number(found)}{of} {states[place]['group']}" for place, found in enumerate(positives)])


def outcomes(
    percents: Sequence[int], payoffs: Sequence[int], outcome: str, cases: Sequence[str], results: Sequence[str]
) -> str:
    """A list of payoffs, in which one beyond the last of the `percents` has the remaining probability."""
    lines = []
    for place, payoff in enumerate(payoffs):
        chance = f"probability {percents[place]}%" if place < len(percents) else "the remaining probability"
        result = results[0].format(money(payoff)) if payoff > 0 else results[1].format(money(-payoff))
        lines.append(f"- With {chance}, {outcome.format(cases[place])} and {result}.")
    return "\n".join(lines)


def stock(counts: Sequence[int], kinds: Sequence[str], item: str) -> str:
    """3 red pens and 4 blue pens."""
    return listing([f"{count} {kinds[kind]} {item}s" for kind, count in enumerate(counts)])


def tallies(counts: Sequence[tuple[tuple[int, ...], int]], traits: Sequence[str], inclusive: bool) -> str:
    """A list with an item for each group of traits, which says how many have them."""
    traits = tuple(traits)
    return "\n".join([f"- {count} are {_having(group, traits, inclusive)}." for group, count in counts])


@lru_cache(maxsize=1024)
def _having(group: tuple[int, ...], traits: tuple[str, ...], inclusive: bool) -> str:
    if len(group) == 3:
        return "all three"
    had = traits[group[0]] if len(group) == 1 else f"both {traits[group[0]]} and {traits[group[1]]}"
    lacked = [trait for place, trait in enumerate(traits) if place not in group]
    if inclusive or not lacked:
        return had
    return f"{had} but {'neither' if len(lacked) == 2 else 'not'} {' nor '.join(lacked)}"
