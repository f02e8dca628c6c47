"""A pack's files past a limit are refused, with the limit."""

import pytest

import autosteer
from autosteer.engine.yaml_files import read_yaml
from tests.support.toy_pack import make_pack


def chain(levels, link, first):
    return "\n".join([first, *(link.replace("THIS", f"n{n}").replace("LAST", f"n{n - 1}") for n in range(1, levels))])


YAML = {
    "nine aliases, ten deep": (
        chain(10, f"THIS: &THIS [{', '.join(['*LAST'] * 9)}]", "n0: &n0 [x]"),
        "aliases written out, it is over the limit of 10,000,000 characters",
    ),
    "merges": (chain(40, "THIS: &THIS {<<: [*LAST, *LAST]}", "n0: &n0 {a: 1}"), "over the limit of 10,000,000"),
    "brackets": ("[" * 51 + "]" * 51, "line 1: it is nested over the limit of 50 levels"),
    "endless brackets": ("[" * 200_000, "line 1: .*nest"),
    "a chain of aliases": (chain(60, "THIS: &THIS [*LAST]", "n0: &n0 [x]"), "line 50: it is nested over the limit"),
    "a cycle": ("a: &a [*a]", "inside its own anchor"),
    "size": ("#" * 10_000_001, "over the limit of 10 MB"),
    "an exponent": ("a: !!float 1e999999999", "over the limit of 3 digits"),
    "a tag": ("a: !!bool maybe", "does not fit its `!!` tag"),
}


@pytest.mark.parametrize("file", ["pack.yaml", "templates/toy.yaml", "templates/_shared.yaml"])
@pytest.mark.parametrize("case", YAML)
def test_yaml(tmp_path, file, case):
    text, message = YAML[case]
    (make_pack(tmp_path, ("defaults:", "include: [_shared.yaml]\ndefaults:")) / file).write_text(text)
    with pytest.raises(autosteer.AutosteerError, match=f"{file}.*{message}"):
        autosteer.sample("toy", packs=tmp_path)


def test_aliases_within_the_limits_work(tmp_path):
    (tmp_path / "a.yaml").write_text("a: &a {x: &one 1}\nb: {<<: *a, y: [*one, *a]}")
    assert read_yaml(tmp_path / "a.yaml")["b"] == {"x": 1, "y": [1, {"x": 1}]}


@pytest.mark.parametrize(("kind", "use"), [("fragments", '{% include "NAME" %}'), ("macros", "{{ NAME }}")])
@pytest.mark.parametrize(("levels", "uses", "message"), [(30, 3, "1,000,000 characters"), (2000, 1, "50 levels")])
def test_snippets_that_use_each_other(tmp_path, kind, use, levels, uses, message):
    snippets = chain(levels, f"  THIS: '{use.replace('NAME', 'LAST') * uses}'", f"{kind}:\n  n0: x")
    top = use.replace("NAME", f"n{levels - 1}")
    make_pack(tmp_path, ("defaults:", f"{snippets}\ndefaults:"), ("question: Each", f"question: Each {top}"))
    with pytest.raises(autosteer.AutosteerError, match=f"toy.yaml: .*over the limit of {message}"):
        autosteer.sample("toy", packs=tmp_path)


@pytest.mark.parametrize(
    ("line", "message"),
    [("#" * 10_000_001, "over the limit of 10 MB"), ("x = " + "[" * 200_000, "too many nested")],
    ids=["size", "nesting"],
)
def test_a_filler(tmp_path, line, message):
    make_pack(tmp_path, ("@dataclass(", f"{line}\n@dataclass("))
    with pytest.raises(autosteer.AutosteerError, match=f"toy.py.*{message}"):
        autosteer.sample("toy", packs=tmp_path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a:\n\tb: 1", "not tabs"), ("```yaml\na: 1\n```", "code fence"), ("a:\xa01\nb: 2", "no-break space")],
)
def test_what_pasting_spoils_is_named(tmp_path, text, cause):
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(autosteer.AutosteerError, match=cause):
        read_yaml(tmp_path / "a.yaml")
