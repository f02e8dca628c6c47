"""The tags that say where each shortcut leads, so that scoring needs neither the element nor its solvers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from autosteer.engine.rules_of_thumb import function_name, rules_for
from autosteer.engine.telling import Telling, filler_error

_RULE, _HEURISTIC = "rule:", "heuristic:"


def shortcut_tags(telling: Telling, values: Sequence[Any]) -> list[str]:
    """Such as `rule:base_rate=0,2`, with the places of the options picked, and `heuristic:take_favorite=$6,910`."""
    try:
        return list(_tags(telling, values))
    except Exception as error:
        raise filler_error(error, telling.entry, telling.template, telling.seed) from error


def _tags(telling: Telling, values: Sequence[Any]) -> Iterator[str]:
    element: Any = telling.entry.element
    kind = telling.template.type, telling.template.level
    for rule in rules_for(element, *kind):
        places = [str(place) for place, share in enumerate(rule.shares(telling.problem, values)) if share]
        if len(places) < len(values):
            yield f"{_RULE}{rule.name}={','.join(places)}"
    if heuristics := element.heuristics(*kind):
        _, printed = telling.part(0, [heuristic(telling.problem) for heuristic in heuristics])
        yield from (f"{_HEURISTIC}{function_name(each)}={text}" for each, text in zip(heuristics, printed, strict=True))


def has_shortcut_tags(tags: Iterable[str]) -> bool:
    return any(tag.startswith((_RULE, _HEURISTIC)) for tag in tags)


def rule_picks(tags: Iterable[str]) -> dict[str, list[int]]:
    named = _named(tags, _RULE).items()
    return {rule: [int(place) for place in places.split(",") if place.isdecimal()] for rule, places in named}


def heuristic_answers(tags: Iterable[str]) -> dict[str, str]:
    """As an option would print each."""
    return _named(tags, _HEURISTIC)


def _named(tags: Iterable[str], prefix: str) -> dict[str, str]:
    return dict(tag.removeprefix(prefix).partition("=")[::2] for tag in tags if tag.startswith(prefix))
