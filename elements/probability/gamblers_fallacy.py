from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import perm
from operator import mul, sub, truediv
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, require

# (merged, replaced). The options are the answers under these, and the one in the text is drawn independently of them.
PROCEDURES = ((True, True), (True, False), (False, True), (False, False))
LEAST_GAP = 0.015


@dataclass(frozen=True)
class Draws:
    """Draws from equal pools put together, or from an unknown one of them. The run is of the story's first kind."""

    size: int  # of each pool
    marked: tuple[int, ...]  # items of that kind, by pool
    earlier: tuple[int, int]  # draws of either kind before the run
    run: int
    merged: bool
    replaced: bool
    asks_run: bool  # whether the question is about the run's kind or the other

    def stock(self, merged: bool) -> tuple[int, tuple[int, ...]]:
        """The size of the pool in use, and the numbers of marked items that it may have begun with."""
        return (self.size * len(self.marked), (sum(self.marked),)) if merged else (self.size, self.marked)

    def procedures(self) -> tuple[tuple[bool, bool], ...]:
        """Those whose answers are on offer. The last and hardest comes with the third pool."""
        return PROCEDURES[: len(self.marked) + 1]

    @cached_property
    def continuations(self) -> dict[tuple[bool, bool], tuple[int, int]]:
        return {procedure: continuation(self, *procedure) for procedure in self.procedures()}

    def asked(self, going_on: int, total: int) -> Fraction:
        return Fraction(going_on if self.asks_run else total - going_on, total)


def sequences(problem: Draws, merged: bool, replaced: bool) -> list[int]:
    """The number of ways in which each possible pool gives the history."""
    hits, misses = problem.earlier[0] + problem.run, problem.earlier[1]
    size, pools = problem.stock(merged)
    if replaced:
        return [marked**hits * (size - marked) ** misses for marked in pools]
    return [perm(marked, hits) * perm(size - marked, misses) for marked in pools]


def continuation(problem: Draws, merged: bool, replaced: bool) -> tuple[int, int]:
    """The numerator and denominator of the chance that the run goes on, had the history come from this procedure."""
    size, pools = problem.stock(merged)
    hits, misses = (0, 0) if replaced else (problem.earlier[0] + problem.run, problem.earlier[1])
    if merged:
        return pools[0] - hits, size - hits - misses
    ways = sequences(problem, merged, replaced)
    return sum(map(mul, ways, pools)) - hits * sum(ways), (size - hits - misses) * sum(ways)


class GamblersFallacy(AnswerElement[Draws]):
    """Let a run change the odds only if it depletes the pool or is evidence about it."""

    id = "2.5.a"
    title = "Avoidance of the Gambler's Fallacy"
    module = "2.5"
    prerequisites = ("prob_basic", "bayes_rule")
    types = {"default": "Find the chance of an outcome after a run, which may leave it lower, higher or unchanged."}
    levels = (
        "A run of draws that are independent, deplete the pool, or are evidence of which pool it is.",
        "Mixed draws come before the run, and outweigh it half of the time.",
        "Three pools, and the draws may both deplete an unknown one and be evidence about it.",
    )
    mistakes = {
        "reversal_due": "Makes the run too likely to end, by misjudging what the draws remove or reveal.",
        "hot_hand": "Makes the run too likely to go on, by misjudging what the draws remove or reveal.",
        "history_ignored": "Keeps the opening odds, although the draws are not independent.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 4 if level == 3 else 3

    def draw(self, rng: Rng, brief: Brief) -> Draws:
        pools = brief.options - 1
        (merged, replaced), outweighed = brief.evenly(PROCEDURES[: brief.options]), brief.evenly((True, False))
        size, run = rng.whole(brief.ranges["size"]), rng.between(3, 6)
        hits, misses = 0 if brief.level == 1 else rng.between(2, 3), 0
        marked = rng.sample(range(max(size // 4, hits + run + 1), 3 * size // 4), pools)
        if hits:
            balancing = (hits + run) * (pools * size - sum(marked)) // sum(marked)
            misses = balancing + (rng.between(3, 6) if outweighed else -rng.between(2, 5))
            require(2 <= misses < size - max(marked), "a pool could not have given the history")
        problem = Draws(size, marked, (hits, misses), run, merged, replaced, rng.coin())
        chances = sorted([going_on / total for going_on, total in problem.continuations.values()])
        require(min(map(sub, chances[1:], chances)) > LEAST_GAP, "two procedures nearly agree")
        return problem

    def solve(self, problem: Draws) -> Fraction:
        """Counts the sequences that give the history, with and without one more of the run."""
        return problem.asked(*continuation(problem, problem.merged, problem.replaced))

    def check(self, problem: Draws) -> Fraction:
        """Replays the draws, updating the pools' contents and the belief in each after every one."""
        pools = [[marked, problem.size - marked] for marked in problem.marked]
        if problem.merged:
            pools = [[sum(counts) for counts in zip(*pools, strict=True)]]
        beliefs = [Fraction(1)] * len(pools)
        for kind in [1] * problem.earlier[1] + [0] * (problem.earlier[0] + problem.run):
            for place, pool in enumerate(pools):
                beliefs[place] *= Fraction(pool[kind], sum(pool))
                pool[kind] -= not problem.replaced
        asked = 0 if problem.asks_run else 1
        joint = [belief * pool[asked] / sum(pool) for belief, pool in zip(beliefs, pools, strict=True)]
        return Fraction(sum(joint), sum(beliefs))

    def distractors(self, problem: Draws, rng: Rng) -> Iterator[tuple[str, Fraction]]:
        stated = problem.merged, problem.replaced
        key = truediv(*problem.continuations[stated])
        for procedure, (going_on, total) in problem.continuations.items():
            if procedure != stated:
                name = "history_ignored" if all(procedure) else "reversal_due" if going_on < key * total else "hot_hand"
                yield name, problem.asked(going_on, total)

    def workings(self, problem: Draws) -> Mapping[str, Any]:
        ways = sequences(problem, problem.merged, problem.replaced)
        return {"beliefs": [Fraction(count, sum(ways)) for count in ways]}
