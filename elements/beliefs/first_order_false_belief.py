from collections.abc import Mapping, Sequence
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, RuleOfThumb

from ._draw import LEVELS, TYPES, draw_episode, is_given_away_by_exits
from ._model import Episode, recall, unaware_actors
from ._rules_of_thumb import FIRST_ORDER_RULES
from ._text import evidence, narration


class FirstOrderFalseBelief(AnswerElement[Episode]):
    """Tell what someone believes from what that person has seen and heard, whether or not it is still true."""

    id = "1.5.a"
    title = "First-Order False Belief"
    module = "1.5"
    distinct_problems = 30_000
    types = TYPES
    levels = LEVELS
    mistakes = {
        "true_state": "Gives the true state.",
        "another_persons_belief": "Gives what someone else believes.",
        "first_state": "Gives the state at the start, as if nothing had been learned since.",
        "passing_state": "Gives another state that held for a while.",
    }

    def option_count(self, type: str, level: int) -> int:
        return int(LEVELS[level - 1].sizes["states"])

    def draw(self, rng: Rng, brief: Brief) -> Episode:
        return draw_episode(rng, brief, order=1)

    def solve(self, problem: Episode) -> int:
        """Plays the events forward, updating the beliefs of everyone who sees or hears each one."""
        return problem.outcome[problem.thinker][problem.thinker]

    def check(self, problem: Episode) -> int:
        """Searches back from the end for the latest evidence, and traces a message to what its sender saw."""
        return recall(problem.events, problem.thinker, problem.thinker)

    def distractors(self, problem: Episode, rng: Rng) -> list[tuple[str, int]]:
        thinks, thinker = problem.outcome, problem.thinker
        names = {thinks[person][person]: "another_persons_belief" for person in range(problem.count)}
        names |= {0: "first_state", len(problem.states) - 1: "true_state"}
        states = range(len(problem.states))
        return [(names.get(state, "passing_state"), state) for state in states if state != thinks[thinker][thinker]]

    def suits_story(self, problem: Episode, brief: Brief) -> bool:
        # Nobody can fetch a thing from an unknown place, and finding a surprise would be evidence of its own.
        return not unaware_actors(problem)

    def is_retired(self, type: str, level: int) -> bool:
        return is_given_away_by_exits(type, level)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Episode]]:
        return FIRST_ORDER_RULES

    def view(self, problem: Episode, part: int) -> Mapping[str, Any]:
        return narration(problem)

    def workings(self, problem: Episode) -> Mapping[str, Any]:
        return evidence(problem)
