from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import perm
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, nearest, require


class Procedure(NamedTuple):
    merged: bool
    replaced: bool


# The options are the answers under these, and the one in the text is drawn independently of them.
PROCEDURES = (Procedure(True, True), Procedure(True, False), Procedure(False, True), Procedure(False, False))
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

    def history(self) -> tuple[int, int]:
        """How many draws have been of the run's kind, and how many of the other."""
        return self.earlier[0] + self.run, self.earlier[1]

    def likelihoods(self, procedure: Procedure) -> list[int]:
        """The number of ways in which each possible pool gives the history."""
        hits, misses = self.history()
        size, pools = self.stock(procedure.merged)
        if procedure.replaced:
            return [marked**hits * (size - marked) ** misses for marked in pools]
        return [perm(marked, hits) * perm(size - marked, misses) for marked in pools]

    def continuation(self, procedure: Procedure) -> Fraction:
        """The chance that the run goes on, had the history come from this procedure."""
        size, pools = self.stock(procedure.merged)
        hits_gone, misses_gone = (0, 0) if procedure.replaced else self.history()
        likelihoods = self.likelihoods(procedure)
        going_on = sum(ways * (marked - hits_gone) for ways, marked in zip(likelihoods, pools, strict=True))
        return Fraction(going_on, sum(likelihoods) * (size - hits_gone - misses_gone))

    @cached_property
    def continuations(self) -> dict[Procedure, Fraction]:
        """Under the procedures whose answers are on offer. The last and hardest comes with the third pool."""
        return {procedure: self.continuation(procedure) for procedure in PROCEDURES[: len(self.marked) + 1]}

    def procedure(self) -> Procedure:
        return Procedure(self.merged, self.replaced)

    def asked(self, continuation: Fraction) -> Fraction:
        return continuation if self.asks_run else 1 - continuation


def opening_odds(problem: Draws, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the odds before any draw."""
    return nearest(options, problem.asked(Fraction(sum(problem.marked), problem.size * len(problem.marked))))


def run_goes_on(problem: Draws, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option on which the run is likeliest to go on."""
    return nearest(options, problem.asked(Fraction(1)))


def run_ends(problem: Draws, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option on which the run is likeliest to end."""
    return nearest(options, problem.asked(Fraction(0)))


def observed_share(problem: Draws, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the share among the draws so far."""
    hits, misses = problem.history()
    return nearest(options, problem.asked(Fraction(hits, hits + misses)))


def even_odds(problem: Draws, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to a half."""
    return nearest(options, Fraction(1, 2))


class GamblersFallacy(AnswerElement[Draws]):
    """Let a run change the odds only if it depletes the pool or is evidence about it."""

    id = "2.5.a"
    title = "Avoidance of the Gambler's Fallacy"
    module = "2.5"
    prerequisites = ("prob_basic", "bayes_rule")
    types = {"default": "Find the chance of an outcome after a run, which may leave it lower, higher or unchanged."}
    levels = (
        Level(
            "A run of draws that are independent, deplete the pool, or are evidence of which pool it is.",
            pools=2,
            mixed=False,
        ),
        Level("Mixed draws come before the run, and outweigh it half of the time.", pools=2, mixed=True),
        Level(
            "Three pools, and the draws may both deplete an unknown one and be evidence about it.", pools=3, mixed=True
        ),
    )
    mistakes = {
        "reversal_due": "Makes the run too likely to end, by misjudging what the draws remove or reveal.",
        "hot_hand": "Makes the run too likely to go on, by misjudging what the draws remove or reveal.",
        "history_ignored": "Keeps the opening odds, although the draws are not independent.",
    }

    def option_count(self, type: str, level: int) -> int:
        return int(self.levels[level - 1].sizes["pools"]) + 1

    def draw(self, rng: Rng, brief: Brief) -> Draws:
        pools = brief.sizes["pools"]
        (merged, replaced), outweighed = brief.evenly(PROCEDURES[: brief.options]), brief.evenly((True, False))
        size, run = rng.whole(brief.ranges["size"]), rng.between(3, 6)
        hits, misses = rng.between(2, 3) if brief.sizes["mixed"] else 0, 0
        marked = rng.sample(range(max(size // 4, hits + run + 1), 3 * size // 4), pools)
        if hits:
            balancing = (hits + run) * (pools * size - sum(marked)) // sum(marked)
            misses = balancing + (rng.between(3, 6) if outweighed else -rng.between(2, 5))
            require(2 <= misses < size - max(marked), "a pool could not have given the history")
        problem = Draws(size, marked, (hits, misses), run, merged, replaced, rng.coin())
        chances = sorted(map(float, problem.continuations.values()))
        require(all(high - low > LEAST_GAP for low, high in pairwise(chances)), "two procedures nearly agree")
        return problem

    def solve(self, problem: Draws) -> Fraction:
        """Counts the sequences that give the history, with and without one more of the run."""
        return problem.asked(problem.continuation(problem.procedure()))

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
        chances = dict(problem.continuations)
        right = chances.pop(problem.procedure())
        for procedure, chance in chances.items():
            if procedure.merged and procedure.replaced:
                yield "history_ignored", problem.asked(chance)
            else:
                yield "reversal_due" if chance < right else "hot_hand", problem.asked(chance)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Draws]]:
        return opening_odds, run_goes_on, run_ends, observed_share, even_odds

    def workings(self, problem: Draws) -> Mapping[str, Any]:
        likelihoods = problem.likelihoods(problem.procedure())
        return {"beliefs": [Fraction(ways, sum(likelihoods)) for ways in likelihoods]}
