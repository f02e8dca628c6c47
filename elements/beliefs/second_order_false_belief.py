from collections.abc import Mapping, Sequence
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, RuleOfThumb

from ._draw import LEVELS, TYPES, draw_episode, is_given_away_by_exits
from ._model import Episode, recall, unaware_actors
from ._rules_of_thumb import SECOND_ORDER_RULES
from ._text import evidence, narration


class SecondOrderFalseBelief(AnswerElement[Episode]):
    """Tell what one person thinks another believes, which may be neither the truth nor what either believes."""

    id = "1.5.b"
    title = "Second-Order False Belief"
    module = "1.5"
    prerequisites = ("first_order_false_belief",)
    distinct_problems = 30_000
    types = TYPES
    levels = LEVELS
    mistakes = {
        "real_belief": "Gives what the other person really believes.",
        "true_state": "Gives the true state.",
        "own_belief": "Gives the thinker's own belief.",
        "first_state": "Gives the state at the start, as if nothing had been learned since.",
        "passing_state": "Gives another state that held for a while.",
    }

    def option_count(self, type: str, level: int) -> int:
        return int(LEVELS[level - 1].sizes["states"])

    def draw(self, rng: Rng, brief: Brief) -> Episode:
        return draw_episode(rng, brief, order=2)

    def solve(self, problem: Episode) -> int:
        """Plays the events forward, updating the beliefs of everyone who sees or hears each one."""
        return problem.outcome[problem.thinker][problem.subject]

    def check(self, problem: Episode) -> int:
        """Searches back from the end for the latest evidence, and traces a message to what its sender saw."""
        return recall(problem.events, problem.thinker, problem.subject)

    def distractors(self, problem: Episode, rng: Rng) -> list[tuple[str, int]]:
        thinks, thinker, subject = problem.outcome, problem.thinker, problem.subject
        names = {0: "first_state", thinks[thinker][thinker]: "own_belief"}
        names |= {len(problem.states) - 1: "true_state", thinks[subject][subject]: "real_belief"}
        states = range(len(problem.states))
        return [(names.get(state, "passing_state"), state) for state in states if state != thinks[thinker][subject]]

    def suits_story(self, problem: Episode, brief: Brief) -> bool:
        # Nobody can fetch a thing from an unknown place, and finding a surprise would be evidence of its own.
        return not unaware_actors(problem)

    def is_retired(self, type: str, level: int) -> bool:
        return is_given_away_by_exits(type, level)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Episode]]:
        return SECOND_ORDER_RULES

    def view(self, problem: Episode, part: int) -> Mapping[str, Any]:
        return narration(problem)

    def workings(self, problem: Episode) -> Mapping[str, Any]:
        return evidence(problem)
