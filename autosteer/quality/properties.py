"""The properties that every element's questions must have. Each function yields the faults that it finds."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice

from autosteer.catalog import Entry, Template
from autosteer.element import AnswerElement, ConsistencyElement
from autosteer.filling import fill
from autosteer.problems import from_json
from autosteer.quality.blemishes import blemishes, printed_value
from autosteer.quality.hidden_values import hidden_values
from autosteer.question import Question
from autosteer.release.consistency import consistent
from autosteer.release.plan import planned_questions
from autosteer.release.validate import format_faults
from autosteer.scene import regenerate_command
from autosteer.second_route import disagreement

# Bias elements must draw their numbers where the bias bites.
MOST_BIASED_PASSING = 0.5


def _located(question: Question, fault: str) -> str:
    return f"{fault} (`{regenerate_command(question._scene.entry, question._scene.template, question.seed)}`)"


def _text_faults(question: Question) -> Iterator[str]:
    for part in question.parts:
        for text in (part.text, *part.options):
            yield from blemishes(text)
        if len(set(map(printed_value, part.options))) < len(part.options):
            yield "two options are equal in value as they are printed"
    yield from blemishes(question.explanation, is_explanation=True)


def question_faults(entry: Entry, template: Template, seed: int) -> Iterator[str]:
    """The format, the text, both routes, regeneration and JSON."""
    question = fill(entry, template, seed)
    rows = question.rows()
    faults = [*format_faults(entry.name, rows), *_text_faults(question)]
    if problem := disagreement(question._scene, rows):
        faults.append(problem)
    if fill(entry, template, seed).rows() != rows:
        faults.append("the question does not regenerate")
    try:
        if from_json(entry.element, question.problem) != question._scene.problem:
            faults.append("the problem comes back from JSON changed")
    except ValueError as error:
        faults.append(f"the problem does not fit its annotations: {error}")
    return (_located(question, fault) for fault in faults)


def completeness_faults(entry: Entry, template: Template, seed: int) -> Iterator[str]:
    """Every value that the key depends on is in the text, exactly."""
    question = fill(entry, template, seed)
    others = [fill(entry, template, seed ^ flip) for flip in (1, 2, 3)]
    return (_located(question, fault) for fault in hidden_values(question, others))


def rendering_faults(entry: Entry) -> Iterator[str]:
    """Every template renders cleanly, and one seed gives one problem in all perspectives."""
    problems: dict[tuple[int, str, int], str] = {}
    for template in entry.templates.values():
        question = fill(entry, template, template.story.number)
        yield from (_located(question, fault) for fault in _text_faults(question))
        telling = template.story.number, template.type, template.level
        if problems.setdefault(telling, question.problem) != question.problem:
            yield _located(question, "the problem changes with the perspective")


def sample_faults(entry: Entry, size: int, seed: int = 0) -> Iterator[str]:
    """What only many questions show: fixed keys, unused mistakes, a bias that doesn't bite, too few problems."""
    element = entry.element
    keys: dict[str, Counter[str]] = defaultdict(Counter)
    roles: set[str] = set()
    problems: Counter[str] = Counter()
    biased_passes: list[bool] = []
    for question in islice(planned_questions(entry, seed), size):
        problems[question.problem_id] += 1
        roles.update(question.parts[0].option_roles)
        if not question.explanation:
            yield _located(question, "the explanation is empty")
        if question.answer is not None:
            cell = f"type {question.type}, level {question.difficulty}"
            keys[cell][question.answer] += 1
            keys[f"story {question._scene.template.story.number}, {cell}"][question.answer] += 1
        elif isinstance(element, ConsistencyElement):
            biased_passes += [_passes(question, chosen) for chosen in element.biased_choices(question._scene.problem)]
    for where, answers in keys.items():
        if len(answers) == 1 and answers.total() >= 25:
            yield f"{where} always has the key {next(iter(answers))!r}"
    if isinstance(element, AnswerElement) and size >= 2_000 and (unused := element.mistakes.keys() - roles):
        yield f"the mistakes {sorted(unused)} are never on offer"
    if isinstance(element, ConsistencyElement) and sum(biased_passes) >= MOST_BIASED_PASSING * len(biased_passes):
        yield f"agents with the bias pass {sum(biased_passes)} of {len(biased_passes)} times"
    # Chao's estimate of a population's size from its repeats is a lower bound, and needs a large sample.
    times_seen = Counter(problems.values())
    estimate = len(problems) + times_seen[1] * (times_seen[1] - 1) // (2 * (times_seen[2] + 1))
    if size >= 2_000 and estimate < element.distinct_problems:
        yield f"there are only about {estimate:,} distinct problems, not {element.distinct_problems:,}"


def _passes(question: Question, roles: tuple[str, ...]) -> bool:
    choices = [part.option_roles.index(role) for part, role in zip(question.parts, roles, strict=True)]
    return consistent(choices, question.consistency_rule or "")
