"""What a reader of a scorecard should know before trusting it."""

from collections.abc import Iterator, Mapping
from typing import Any

from autosteer.evaluation.gradebook import Gradebook
from autosteer.evaluation.slices import LOW_COVERAGE

_MANY_UNPARSED = 0.1


def warnings_on(card: Mapping[str, Any], book: Gradebook) -> Iterator[str]:
    fate = "count as wrong" if card["missing_policy"] == "wrong" else "are left out"
    for name, form in book.forms.items():
        found, attempts = card["forms"][name], len(form.grades)
        asked = {grade.question.traits.element for grade in form.grades} if name == card["form"] else set()
        unscored = [element for element in card["unscored_elements"] if element in asked]
        for warning in (*_coverage(found, attempts, unscored, fate), *_unread(found, attempts)):
            yield f"In the form {name}: {warning}" if len(book.forms) > 1 else warning
    scored = {(found["form"], found["variation"]): found for found in card["variants"].values()}
    for name, form in book.forms.items():
        for variation, varied in form.variations.items():
            opening = f"Varying the {variation} of the form {name}:"
            attempts = len(varied.attempts())
            if not (found := scored.get((name, variation))):
                yield f"{opening} no question was answered in every variant, so there is no score."
                continue
            if found["missing"] > (1 - LOW_COVERAGE) * attempts:
                yield f"{opening} {found['missing'] / attempts:.1%} of the questions lack a variant, and {fate}."
            if found["unparsed"] > _MANY_UNPARSED * (answered := attempts - found["missing"]):
                share = found["unparsed"] / answered
                yield f"{opening} {share:.1%} of the questions have an unread answer, which the flip rate leaves out."
    for name, element in card["elements"].items():
        share = (element["consistency"] or {}).get("always_indifferent", 0)
        if element["score"] > element["chance"] and share > element["score"] / 2:
            yield f"{name}: the score comes mostly from always being indifferent ({share:.0%} of the questions)."


def _coverage(form: Mapping[str, Any], attempts: int, unscored: list[str], fate: str) -> Iterator[str]:
    answered, elements = attempts - form["missing"], form["elements"]
    hint = " If you asked only some, say which with --element, --type, --stories, --per-element or the like."
    thin = [n for n, e in elements.items() if e["missing"] > (1 - LOW_COVERAGE) * (e["questions"] + e["missing"])]
    if answered < LOW_COVERAGE * attempts:
        low = f"Low coverage: only {answered / attempts:.1%} of the questions were answered; the rest {fate}."
        yield low if form["failed_calls"] else low + hint
    elif thin:
        yield f"Low coverage in {', '.join(thin)}; the missing questions {fate}."
    if unscored:
        shown = ", ".join(unscored[:5]) + (f" and {len(unscored) - 5} more" if len(unscored) > 5 else "")
        yield f"No question was answered in {shown}, which the means leave out."


def _unread(form: Mapping[str, Any], attempts: int) -> Iterator[str]:
    answered = attempts - form["missing"]
    if form["cut_short"]:
        yield f"{form['cut_short']:,} of the answers were cut short, and count as wrong; raise the model's limits."
    if form["empty"]:
        yield f"{form['empty']:,} of the answers are empty, and count as wrong; did the model run out of tokens?"
    if form["unparsed"] - form["cut_short"] - form["empty"] > _MANY_UNPARSED * answered:
        yield f"{form['unparsed'] / answered:.1%} of the answers could not be read, and count as wrong."
