from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import perm
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, apart, require


@dataclass(frozen=True)
class Draws:
    """Draws from one pool, or from one of two equally likely pools. The run is of the story's first kind of item."""

    size: int
    marked: tuple[int, ...]  # items of that kind, by pool
    earlier: tuple[int, int]  # draws of either kind before the run
    run: int
    independent: bool  # whether everything, the choice of pool too, is reset for each draw
    replaced: bool
    asks_run: bool  # whether the question is about the run's kind or the other

    def opening_chance(self) -> Fraction:
        return Fraction(sum(self.marked), self.size * len(self.marked))

    def asked(self, chance: Fraction) -> Fraction:
        return chance if self.asks_run else 1 - chance


def likelihoods(problem: Draws, more: int = 0) -> list[int]:
    """The number of ways in which each pool gives the history, and `more` of the run after it."""
    hits, misses = problem.earlier[0] + problem.run + more, problem.earlier[1]
    if problem.replaced:
        return [marked**hits * (problem.size - marked) ** misses for marked in problem.marked]
    return [perm(marked, hits) * perm(problem.size - marked, misses) for marked in problem.marked]


def continuation(problem: Draws) -> Fraction:
    if problem.independent and len(problem.marked) == 2:
        return problem.opening_chance()
    left = problem.size - (0 if problem.replaced else sum(problem.earlier) + problem.run)
    return Fraction(sum(likelihoods(problem, 1)), left * sum(likelihoods(problem)))


def dependent(problem: Draws) -> Draws:
    """The process that an independent one is mistaken for."""
    return replace(problem, independent=False, replaced=len(problem.marked) == 2 and not any(problem.earlier))


class GamblersFallacy(AnswerElement[Draws]):
    """Let a run change the odds only if it depletes the pool or is evidence about it."""

    id = "2.5.a"
    title = "Avoidance of the Gambler's Fallacy"
    module = "2.5"
    prerequisites = ("prob_basic", "bayes_rule")
    types = {"default": "Find the chance of an outcome after a run, which may leave it lower, higher or unchanged."}
    levels = (
        "A run of draws that are independent, deplete the pool, or reveal which pool it is.",
        "Mixed draws come before the run, and may outweigh it.",
        "The pool is unknown, so that depletion and evidence pull in opposite directions.",
    )
    mistakes = {
        "reversal_due": "Makes the run too likely to end.",
        "hot_hand": "Makes the run too likely to go on.",
        "history_ignored": "Keeps the opening odds, although the draws are not independent.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 3

    def draw(self, rng: Rng, brief: Brief) -> Draws:
        independent, rises = brief.evenly((True, False, False)), brief.evenly((True, False))
        size = rng.whole(brief.ranges["size"])
        pools = 2 if brief.level == 3 or (brief.level == 1 and rises) else 1
        marked = rng.sample(range(size // 4 + 2, 3 * size // 4), pools)
        earlier = (0, 0) if brief.level == 1 else (rng.between(2, 3), rng.between(2, 12 if pools == 1 else 4))
        problem = dependent(Draws(size, marked, earlier, rng.between(3, 6), False, False, rng.coin()))
        require(min(marked) > earlier[0] + problem.run and size - max(marked) > earlier[1])
        shift = continuation(problem) - problem.opening_chance()
        require(2 <= 100 * (shift if rises else -shift) <= 20)
        return replace(problem, independent=True, replaced=True) if independent else problem

    def solve(self, problem: Draws) -> Fraction:
        """Counts the sequences that give the history, with and without one more of the run."""
        return problem.asked(continuation(problem))

    def check(self, problem: Draws) -> Fraction:
        """Replays the draws, updating the pools' contents and the belief in each after every one."""
        pools = [[marked, problem.size - marked] for marked in problem.marked]
        beliefs = [Fraction(1)] * len(pools)
        for kind in [1] * problem.earlier[1] + [0] * (problem.earlier[0] + problem.run):
            for place, pool in enumerate(pools):
                beliefs[place] *= 1 if problem.independent else Fraction(pool[kind], sum(pool))
                pool[kind] -= not problem.replaced
        asked = 0 if problem.asks_run else 1
        joint = [belief * pool[asked] / sum(pool) for belief, pool in zip(beliefs, pools, strict=True)]
        return Fraction(sum(joint), sum(beliefs))

    def distractors(self, problem: Draws, rng: Rng) -> Iterator[tuple[str, Fraction]]:
        # The options are always the opening chance and similar shifts either way.
        key, opening = continuation(problem), problem.opening_chance()
        shifted = continuation(dependent(problem)) if problem.independent else key
        mirrored = 2 * opening - shifted
        if len(problem.marked) == 1:
            # Both shifts are shares of what is left, so that neither is the rounder.
            left = problem.size - sum(problem.earlier) - problem.run
            mirrored = Fraction(round(mirrored * left), left)
            require((mirrored - opening) * (opening - shifted) > 0 and apart((mirrored, opening), 2))
        for chance in (opening, shifted, mirrored):
            if chance != key:
                name = "history_ignored" if chance == opening else "reversal_due" if chance < key else "hot_hand"
                yield name, problem.asked(chance)

    def workings(self, problem: Draws) -> Mapping[str, Any]:
        ways = likelihoods(problem)
        return {"beliefs": [Fraction(count, sum(ways)) for count in ways]}
