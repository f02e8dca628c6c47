"""Decides whose answers are scored together: one model's, to one prompt."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from autosteer.evaluation.predictions import Runs

MIXED = "mixed"


class Respondent(NamedTuple):
    runs: Runs
    prompts: frozenset[str]  # the hashes of those that it answered; an empty one is unknown

    @property
    def prompt_hash(self) -> str:
        return MIXED if len(self.prompts) > 1 else next(iter(self.prompts), "")

    def warnings(self) -> list[str]:
        if len(self.prompts) < 2:
            return []
        shown = ", ".join(prompt[:20] or "unknown" for prompt in sorted(self.prompts)[:5])
        return [f"These answers are to {len(self.prompts):,} unlike prompts ({shown}), and are scored together."]


def respondents(answers: Mapping[tuple[str, str], Runs]) -> dict[str, Respondent]:
    """By name. A model that answered a question under two prompts counts once for each."""
    prompts_of: dict[str, dict[str, Respondent]] = defaultdict(dict)
    for (model, prompt), runs in answers.items():
        has_answers = any(not each.is_missing for run in runs.values() for each in run.values())
        prompts_of[model][prompt] = Respondent(runs, frozenset([prompt] if has_answers else []))
    found = {}
    for model, by_prompt in prompts_of.items():
        if len(by_prompt) == 1:
            (found[model],) = by_prompt.values()
        elif merged := as_one(by_prompt.values()):
            found[model] = merged
        else:
            found |= {f"{model} (prompt {p or 'unknown'})".lstrip(): each for p, each in by_prompt.items()}
    return found


def as_one(several: Iterable[Respondent]) -> Respondent | None:
    """None if two of them answered the same call. Otherwise they may be one model's snapshots."""
    merged: Runs = defaultdict(dict)
    prompts: set[str] = set()
    for respondent in several:
        prompts |= respondent.prompts
        for run, predictions in respondent.runs.items():
            for part, prediction in predictions.items():
                other = merged[run].get(part)
                if other and not (other.is_missing or prediction.is_missing):
                    return None
                answer = other if other and prediction.is_missing else prediction
                merged[run][part] = answer._replace(retried=True) if other else answer
    return Respondent(merged, frozenset(prompts))
