"""Helper modules, levels, phrasings, macros and included files."""

import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from tests.support.commands import cli, error_line
from tests.support.toy_pack import make_pack

IMPORTING = (
    ("from autosteer.element", "from .._prices import total\nfrom autosteer.element"),
    ("return problem.price * problem.bought", "return total(problem)"),
)


def with_helper(folder, body="problem.price * problem.bought", name="toy"):
    make_pack(folder, *IMPORTING, name=name)
    (folder / "elements" / "v1.2 shop").mkdir()
    (folder / "elements" / f"{name}.py").rename(folder / "elements" / "v1.2 shop" / f"{name}.py")
    (folder / "elements" / "_prices.py").write_text(f"def total(problem):\n    return {body}\n")
    return folder


def text(pack, story=1):
    return autosteer.regenerate("toy", f"toy/main/{story}112", 1, packs=pack).parts[0].text


def test_two_packs_keep_their_helpers_apart(tmp_path):
    packs = [with_helper(tmp_path / "one", "1", "one"), with_helper(tmp_path / "two", "2", "two")]
    assert [autosteer.sample(name, packs=packs)[0].answer for name in ("one", "two")] == ["$1", "$2"]


def test_a_helper_works_in_other_processes(tmp_path):
    pack = with_helper(tmp_path / "pack")
    (built,) = autosteer.build(tmp_path / "out", elements="toy", floor=2000, packs=pack, workers=2)
    assert built.test == 2000


def test_a_helper_is_part_of_the_digests(tmp_path):
    one, two = (load_catalog(with_helper(tmp_path / body, body)) for body in "12")
    assert one.user_packs[0].digest != two.user_packs[0].digest
    assert one.entry("toy").digest != two.entry("toy").digest


def test_an_error_in_a_helper_names_its_line(tmp_path):
    assert "_prices.py, line 2: ZeroDivisionError" in error_line(
        cli("sample", "toy", "--pack", with_helper(tmp_path, "1 / 0"))
    )


def test_a_level_gives_its_sizes_to_the_filler(tmp_path):
    edits = (
        ("AnswerElement, require", "AnswerElement, Level"),
        ('("One product.",)', '(Level("Few.", bought=3), Level("Many.", bought=70))'),
        ('rng.whole(brief.ranges["bought"])', 'brief.sizes["bought"]'),
    )
    pack = make_pack(tmp_path, *edits)
    assert '"bought":70' in autosteer.sample("toy", difficulty=2, packs=pack)[0].problem
    assert autosteer.elements("toy", packs=pack)[0].levels == ["Few.", "Many."]


def test_a_story_picks_its_phrasing(tmp_path):
    phrasing = "    phrasings:\n      curt: {question: '{{ bought }} at {{ price|money }}. Total?'}\ndefaults:"
    pack = make_pack(tmp_path, ("defaults:", phrasing), ("role: grocer,", "role: grocer, phrasing: curt,"))
    assert text(pack, 2).endswith("Total?")
    assert "What do you pay" in text(pack, 1)


def test_macros_use_each_other_and_may_come_from_a_shared_file(tmp_path):
    macros = "include: [_shop.yaml]\nmacros:\n  lots: '{{ [1, 2]|each(lot, item)|listing }}'\n  unused: '{{ 1 / 0 }}'\n"
    pack = make_pack(tmp_path, ("defaults:", f"{macros}defaults:"), ("Each {{", "Take {{ lots }}. Each {{"))
    (pack / "templates" / "_shop.yaml").write_text(
        "macros:\n  lot(size, thing): |\n    a lot\n    of {{ size|count(thing) }}\n"
    )
    assert "a lot of 1 vase and a lot of 2 vases. Each vase" in text(pack)


def test_a_line_of_tags_leaves_no_blank_line_in_or_after_a_macro(tmp_path):
    loop = "    {%% for size in [1, 2] %%}\n    - %s\n    {%% endfor %%}\n"
    macros = f"macros:\n  lot(size): lot {{{{ size }}}}\n  lots(first): |\n{loop % '{{ first }} {{ size }}'}"
    listed = (
        "|\n"
        + "".join(f"  {line}\n" for line in (loop % "{{ lot(size) }}").splitlines())
        + "      {{ lots('box') }}\n      Each"
    )
    pack = make_pack(tmp_path, ("defaults:", f"{macros}defaults:"), ("question: Each", f"question: {listed}"))
    assert "- lot 1\n- lot 2\n- box 1\n- box 2\n" in text(pack)


def test_a_storys_word_hides_a_macro_in_its_own_setup(tmp_path):
    edits = ("defaults:", "macros: {place: a macro}\ndefaults:"), ("{item: vase}", "{item: vase, place: a word}")
    pack = make_pack(tmp_path, *edits, ("<Name> <runs> a shop.", '"<Name> <runs> {{ place }}."'))
    assert text(pack).startswith("You run a word.")


@pytest.mark.parametrize(("listed", "levels"), [("", {1}), ("levels: [2],", {2})])
def test_an_added_story_gets_only_the_levels_kept_for_it_unless_it_lists_others(tmp_path, listed, levels):
    edits = ('("One product.",)', '("Old.", "New.")'), ("defaults:", "added_stories: {levels: [1]}\ndefaults:")
    home, extra = make_pack(tmp_path / "home", *edits), tmp_path / "extra"
    (extra / "templates").mkdir(parents=True)
    (extra / "templates" / "toy.yaml").write_text(f"stories: [{{number: 9, {listed} domain: law, setup: A court.}}]")
    stories = {story.number: set(story.levels) for story in load_catalog([home, extra]).entry("toy").stories}
    assert (stories[1], stories[9]) == ({1, 2}, levels)
