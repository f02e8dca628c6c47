"""The properties of what an element says about choosing among its seeds. The audit measures the outcome."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from autosteer.engine.bases import AnswerElement
from autosteer.engine.draws import hash_bits
from autosteer.engine.entries import Entry
from autosteer.engine.filling import Drawing
from autosteer.engine.kinds import Kinds
from autosteer.engine.plan import sparse_questions, split_templates
from autosteer.engine.rules_of_thumb import rule_meanings
from autosteer.engine.seeds.choosing import suits
from autosteer.engine.sparseness import thinned

_SEEDS_TRIED = 200
_FIRST_HARD_LEVEL = 3
_HEURISTICS_TRIED = 120
_MOST_RIGHT = 0.1


def missing_rules(entry: Entry) -> Iterator[str]:
    element = entry.element
    if any(element.grading(type) == "answer" for type in element.types) and not rule_meanings(element):
        yield "it names no rules of thumb, so nothing stops a glance at the problem from giving the key away"


def undocumented_rules(entry: Entry, seed: int = 0) -> Iterator[str]:
    for name, meaning in rule_meanings(entry.element).items():
        if not meaning or not name.isidentifier():
            yield f"the rule of thumb `{name}` must be a named function with a docstring"


def unsuited_stories(entry: Entry, seed: int = 0) -> Iterator[str]:
    current = (*split_templates(entry, "test"), *split_templates(entry, "few_shot"))
    for template in thinned(entry, {(each.story, each.type, each.level): each for each in current}.values()):
        seeds = (hash_bits(seed, template.id, turn, bits=59) for turn in range(_SEEDS_TRIED))
        if not any(suits(Drawing(entry, template, each).draw()) for each in seeds):
            where = f"story {template.story.number}, type {template.type}, level {template.level}"
            yield f"none of {_SEEDS_TRIED} draws suits {where}"


def heuristic_faults(entry: Entry, seed: int = 0) -> Iterator[str]:
    """Past the easy levels, a heuristic's answer is seldom the key as it is printed."""
    element = entry.element
    if not isinstance(element, AnswerElement):
        return
    hard = (each for each in split_templates(entry, "test") if each.level >= _FIRST_HARD_LEVEL)
    kinds = {(each.type, each.level) for each in hard if element.heuristics(each.type, each.level)}
    if not kinds:
        return
    hits: dict[str, list[bool]] = defaultdict(list)
    types, levels = zip(*kinds, strict=True)
    questions = sparse_questions(entry, seed, Kinds.of(types, levels))
    for question, telling, *_ in islice(questions, _HEURISTICS_TRIED):
        heuristics = element.heuristics(question.type, question.difficulty)
        _, printed = telling.part(0, [heuristic(telling.problem) for heuristic in heuristics])
        for heuristic, text in zip(heuristics, printed, strict=True):
            hits[heuristic.__name__].append(text == question.answer)
    for name, right in hits.items():
        if sum(right) > _MOST_RIGHT * len(right):
            yield f"the heuristic `{name}` gives the key {sum(right)} times in {len(right)}"
