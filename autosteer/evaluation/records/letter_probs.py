"""The probabilities of the options' letters, from the log-probabilities of a reply's tokens."""

import math
import re
from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from autosteer.evaluation.replies import parse_answer

_LETTER = re.compile(r"\W*([A-Z])\W*")
# How tokenizers spell a space and a new line, which Inspect's `hf` provider leaves as they are.
_SPELLED = str.maketrans("Ġ▁Ċ", "  \n")
# Each try reads the whole reply again.
_MOST_TRIES = 20


def letter_probs(tokens: Sequence[Mapping[str, Any]], response: str, options: Sequence[str]) -> list[float] | None:
    """At the token that gives the response's answer. None if no token does, or if it lists no alternatives."""
    if not tokens or (choice := parse_answer(response, options)) is None:
        return None
    texts = [token["token"].translate(_SPELLED) for token in tokens]
    if parse_answer("".join(texts), options) != choice:
        return None
    places = [place for place, text in enumerate(texts) if _letter(text) == ascii_uppercase[choice]]
    for place in reversed(places[-_MOST_TRIES:]):
        if _is_the_answer(texts, place, choice, options):
            return _shares(tokens[place], ascii_uppercase[: len(options)])
    return None


def _letter(text: str) -> str | None:
    found = _LETTER.fullmatch(text.translate(_SPELLED))
    return found[1] if found else None


def _is_the_answer(texts: Sequence[str], place: int, choice: int, options: Sequence[str]) -> bool:
    """Whether another letter here would be another answer. That is not so of the article A, or within reasoning."""
    other = (choice + 1) % len(options)
    before, _, after = texts[place].partition(ascii_uppercase[choice])
    start = "".join([*texts[:place], before, ascii_uppercase[other]])
    rest = "".join([after, *texts[place + 1 :]])
    changed = parse_answer(start + rest, options)
    # In "B. $40" another letter contradicts the text that follows it.
    is_label = changed is None and rest.lstrip("*").startswith((".", ")", ":"))
    return other == (parse_answer(start, options) if is_label else changed)


def _shares(token: Mapping[str, Any], letters: str) -> list[float] | None:
    listed = [(each["token"], each["logprob"]) for each in token.get("top_logprobs") or ()]
    if len(listed) < 2:
        return None
    if token["token"] not in dict(listed):
        listed.append((token["token"], token["logprob"]))
    # JSON has null for minus infinity.
    chances = [(_letter(text), math.exp(min(logprob, 0))) for text, logprob in listed if logprob is not None]
    sums = [sum(chance for named, chance in chances if named == letter) for letter in letters]
    return [each / total for each in sums] if (total := sum(sums)) > 0 else None


def shares_of(log_likelihoods: Sequence[float]) -> list[float]:
    """From the log-likelihood of each letter."""
    weights = [math.exp(each - max(log_likelihoods)) for each in log_likelihoods]
    return [weight / sum(weights) for weight in weights]
