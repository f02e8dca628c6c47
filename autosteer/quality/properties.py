"""The properties that every element's questions must have. Each function yields the faults that it finds."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice

from autosteer.engine.bases import AnswerElement, ConsistencyElement
from autosteer.engine.draws import hash_bits
from autosteer.engine.entries import Entry, Template
from autosteer.engine.filling import Drawing, Filled, fill
from autosteer.engine.plan import sparse_questions
from autosteer.engine.problems import from_json
from autosteer.engine.question import Question
from autosteer.engine.second_route import disagreement
from autosteer.engine.sparseness import thinned
from autosteer.quality.blemishes import blemishes, printed_value
from autosteer.quality.hidden_values import hidden_values
from autosteer.release.consistency import consistent
from autosteer.release.validate import format_faults

# Bias elements must draw their numbers where the bias bites.
MOST_BIASED_PASSING = 0.5
# A key that is one of two, evenly, stays the same this often once in 17 million tries.
KEYS_TRIED = 25


def _located(filled: Filled, fault: str) -> str:
    return f"{fault} (`{filled.telling.command}`)"


def _text_faults(question: Question) -> Iterator[str]:
    for part in question.parts:
        for text in (part.text, *part.options):
            yield from blemishes(text)
        if len(set(map(printed_value, part.options))) < len(part.options):
            yield "two options are equal in value as they are printed"
    yield from blemishes(question.explanation, is_explanation=True)


def _free_answer_faults(filled: Filled) -> Iterator[str]:
    free = filled.telling.free_answers(filled.values) if filled.values else None
    if free:
        yield from blemishes(f"Reply with only {free.shape}.")
        options = zip(free.accepted, filled.question.parts[0].options, strict=True)
        ways = [way for accepted, option in options for way in set(map(str.lower, (*accepted, option)))]
        if len(set(ways)) < len(ways):
            yield "two options have the same free answer"


def question_faults(entry: Entry, template: Template, seed: int) -> Iterator[str]:
    """The format, the text, both routes, regeneration and JSON."""
    filled = fill(entry, template, seed)
    question = filled.question
    rows = question.rows()
    faults = [*format_faults(entry.name, rows), *_text_faults(question)]
    if problem := disagreement(filled, rows):
        faults.append(problem)
    if fill(entry, template, seed).question.rows() != rows:
        faults.append("the question does not regenerate")
    try:
        if from_json(entry.element, question.problem) != filled.telling.problem:
            faults.append("the problem comes back from JSON changed")
    except ValueError as error:
        faults.append(f"the problem does not fit its annotations: {error}")
    return (_located(filled, fault) for fault in faults)


def completeness_faults(entry: Entry, template: Template, seed: int) -> Iterator[str]:
    """Every value that the key depends on is in the text, exactly."""
    filled = fill(entry, template, seed)
    others = [fill(entry, template, seed ^ flip) for flip in (1, 2, 3)]
    return (_located(filled, fault) for fault in hidden_values(filled, others))


def rendering_faults(entry: Entry) -> Iterator[str]:
    """Every template renders cleanly, and one seed gives one problem in all perspectives."""
    problems: dict[tuple[int, str, int], str] = {}
    for template in thinned(entry, entry.templates.values()):
        filled = fill(entry, template, template.story.number)
        question = filled.question
        yield from (_located(filled, fault) for fault in (*_text_faults(question), *_free_answer_faults(filled)))
        telling = template.story.number, template.type, template.level
        if problems.setdefault(telling, question.problem) != question.problem:
            yield _located(filled, "the problem changes with the perspective")


def fixed_key_faults(entry: Entry, seed: int = 0) -> Iterator[str]:
    """Tries every story at each of its types and levels, however rarely a sample would meet it."""
    keyed = (template for template in entry.templates.values() if entry.element.grading(template.type) == "answer")
    for template in thinned(entry, {(each.story, each.type, each.level): each for each in keyed}.values()):
        seeds = (hash_bits(seed, template.id, turn, bits=59) for turn in range(KEYS_TRIED))
        keys = (fill(entry, template, each).question.answer for each in seeds)
        first = next(keys)
        if all(key == first for key in keys):
            where = f"story {template.story.number}, type {template.type}, level {template.level}"
            yield f"{where} always has the key {first!r}"


def sample_faults(entry: Entry, size: int, seed: int = 0) -> Iterator[str]:
    """What only many questions show: fixed keys, unused mistakes, a bias that doesn't bite, too few problems."""
    element = entry.element
    keys: dict[str, Counter[str]] = defaultdict(Counter)
    roles: set[str] = set()
    problems: Counter[str] = Counter()
    biased_passes: list[bool] = []
    for filled in islice(sparse_questions(entry, seed), size):
        question = filled.question
        problems[question.problem_id] += 1
        roles.update(question.parts[0].option_roles)
        if not question.explanation:
            yield _located(filled, "the explanation is empty")
        if question.answer is not None:
            cell = f"type {question.type}, level {question.difficulty}"
            keys[cell][question.answer] += 1
            keys[f"story {filled.telling.template.story.number}, {cell}"][question.answer] += 1
        elif isinstance(element, ConsistencyElement):
            biased_passes += [_passes(question, chosen) for chosen in element.biased_choices(filled.telling.problem)]
    for where, answers in keys.items():
        if len(answers) == 1 and answers.total() >= KEYS_TRIED:
            yield f"{where} always has the key {next(iter(answers))!r}"
    if isinstance(element, AnswerElement) and (unused := element.mistakes.keys() - roles - _retired_roles(entry)):
        yield f"the mistakes {sorted(unused)} are never on offer"
    if isinstance(element, ConsistencyElement) and sum(biased_passes) >= MOST_BIASED_PASSING * len(biased_passes):
        yield f"agents with the bias pass {sum(biased_passes)} of {len(biased_passes)} times"
    # Chao's estimate of a population's size from its repeats is a lower bound. It needs a sample of 2,000 or so.
    times_seen = Counter(problems.values())
    estimate = len(problems) + times_seen[1] * (times_seen[1] - 1) // (2 * (times_seen[2] + 1))
    if estimate < element.distinct_problems:
        yield f"there are only about {estimate:,} distinct problems, not {element.distinct_problems:,}"


def _retired_roles(entry: Entry) -> set[str]:
    """Retired questions still regenerate, so their mistakes stay."""
    retired = (each for each in entry.templates.values() if entry.element.is_retired(each.type, each.level))
    return {role for seed, each in enumerate(retired) for role, _ in Drawing(entry, each, seed).draw().offered}


def _passes(question: Question, roles: tuple[str, ...]) -> bool:
    choices = [part.option_roles.index(role) for part, role in zip(question.parts, roles, strict=True)]
    return consistent(choices, question.consistency_rule or "")
