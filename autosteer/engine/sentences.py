"""Reads what an element's stories share: the sentences of each type, the fragments and the macros."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autosteer.engine.expecting import expect, mapping, text, texts, within
from autosteer.engine.snippets import Snippets, define_macro
from autosteer.engine.yaml_files import read_yaml

BEFORE_OPTION = "\x1e"
BEFORE_ANSWER = "\x1f"
_SENTENCES = ("question", "option", "explanation")


@dataclass(frozen=True)
class Sentences:
    """The Jinja of one type, in one phrasing."""

    question: str  # followed by an option for each of `_options`, which so see the variables that it sets
    explanation: str
    free: str | None  # the question, the shape of an answer without options, and the ways to give each option so
    any_order: bool  # whether such an answer is a set


def read_snippets(raw: Mapping[str, Any], file: Path) -> Snippets:
    """Those of the files that this one includes, and then its own."""
    snippets = Snippets({}, {})
    for name in texts(raw, "include"):
        shared = file.parent / name
        expect(shared.name.startswith("_"), f"the name of the included file {name!r} must start with an underscore")
        expect(shared.is_file(), f"the included file {name!r} does not exist")
        with within(shared):
            snippets |= _own_snippets(mapping(read_yaml(shared), (), ("fragments", "macros")))
    return snippets | _own_snippets(raw)


def read_phrasings(raw: Any, snippets: Snippets) -> dict[str | None, Sentences]:
    """A type's sentences by phrasing. None is the type's own, which a phrasing changes in part."""
    own = mapping(raw, _SENTENCES, ("phrasings", "free"))
    changes = {name: mapping(changed, (), _SENTENCES) for name, changed in mapping(own.get("phrasings", {})).items()}
    return {None: _sentences(own, snippets)} | {
        n: _sentences(own | changed, snippets) for n, changed in changes.items()
    }


def _own_snippets(raw: Mapping[str, Any]) -> Snippets:
    fragments, macros = (mapping(raw.get(key, {})) for key in ("fragments", "macros"))
    return Snippets(
        {name: text(source, name) for name, source in fragments.items()},
        dict(define_macro(str(head), text(body, head)) for head, body in macros.items()),
    )


def _sentences(raw: Mapping[str, Any], snippets: Snippets) -> Sentences:
    sources = {**raw, "option": _by_value(raw["option"])} if isinstance(raw["option"], dict) else raw
    question, option, explanation = (snippets.pasted(text(sources[name], name)) for name in _SENTENCES)
    asked = question + _for_each_option(option.strip())
    free = mapping(raw["free"], ("shape",), ("answers", "any_order")) if "free" in raw else {}
    unaided = question + snippets.pasted(_free_answers(free)) if free else ""
    expect(isinstance(free.get("any_order", False), bool), "`any_order` must be true or false")
    return Sentences(
        question=snippets.definitions(asked) + asked,
        explanation=snippets.definitions(explanation) + explanation,
        free=snippets.definitions(unaided) + unaided if free else None,
        any_order=free.get("any_order", False),
    )


def _for_each_option(source: str) -> str:
    return f"\n{{% for option in _options %}}{BEFORE_OPTION}{source}{{% endfor %}}"


def _free_answers(free: Mapping[str, Any]) -> str:
    listed = free.get("answers", [])
    expect(isinstance(listed, list), "`answers` must be a list")
    answers = (_by_value(answer) if isinstance(answer, dict) else text(answer, "answers") for answer in listed)
    return BEFORE_OPTION + text(free["shape"], "shape") + _for_each_option(BEFORE_ANSWER.join(answers))


def _by_value(options: Mapping[Any, Any]) -> str:
    """A value that is not listed fails as an undefined key."""
    cases = (f"{{% elif option == {value!r} %}}{text(source, value)}" for value, source in options.items())
    return "{% if false %}" + "".join(cases) + "{% else %}{{ {}[option] }}{% endif %}"
