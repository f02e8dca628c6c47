import shutil

import pytest
from huggingface_hub import DatasetCard

import autosteer
from autosteer.release.card_edits import hashes, with_edits
from tests.released.fixtures import FIRST
from tests.support.commands import cli, error_line
from tests.support.datasets import snapshot
from tests.support.hub_server import REPO

SECTION = "## Contact\n\nWrite to the café.\n\n```sh\nmail us\n```\n\n"
BULLET = "- We tested only small models.\n"


def edited(text):
    text = text.replace("## Limits\n\n", f"{SECTION}## Limits\n\n{BULLET}")
    text = text.replace("pretty_name: autosteer", "pretty_name: Ours\nviewer: false")
    return text.replace("## Splits\n", "## The two splits\n") + "\nThanks for reading.\n"


def rebuild(folder):
    autosteer.build(folder, elements=["bayes_rule", "trigger"], per_cell=1, floor=30)
    return (folder / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_edits_survive_rebuilds_in_their_places(dataset, tmp_path, encoding):
    untouched = shutil.copytree(dataset, tmp_path / "untouched")
    card = dataset / "README.md"
    card.write_text(edited(card.read_text(encoding="utf-8")), encoding=encoding, newline="\r\n")
    rebuilt, expected = rebuild(dataset), DatasetCard(edited(rebuild(untouched)))
    assert (DatasetCard(rebuilt).text, DatasetCard(rebuilt).data.to_dict()) == (expected.text, expected.data.to_dict())
    assert rebuild(dataset) == rebuilt


@pytest.mark.parametrize("edit", [str, edited])
def test_a_card_of_the_first_release_keeps_its_edits_and_nothing_else(tmp_path, edit):
    old, cardless = (shutil.copytree(FIRST / "dataset", tmp_path / name) for name in ("old", "cardless"))
    (cardless / "README.md").unlink()
    (old / "README.md").write_text(edit((old / "README.md").read_text(encoding="utf-8")), encoding="utf-8")
    assert DatasetCard(rebuild(old)).text == DatasetCard(edit(rebuild(cardless))).text


@pytest.mark.parametrize(
    ("base", "mine", "fresh", "merged"),
    [
        ("10 rows\nin all", "Ten rows", "20 rows\nin all", "Ten rows\n\n20 rows\nin all"),
        ("```\na 1\n```", "```\na 1 -x\n```", "```\na 2\n```", "```\na 1 -x\n```\n\n```\na 2\n```"),
        ("Note.\n\nEnd.", "Note.\n\nEnd.\n\nNote.", "Note.\n\nEnd.", "Note.\n\nEnd.\n\nNote."),
        ("One\ntwo", "One  \ntwo", "One\ntwo", "One  \ntwo"),
        ("| a |\n\n# End", "| a |\n\nMine.\n\n# End", "| a |\n| b |\n\n# End", "| a |\n| b |\n\nMine.\n\n# End"),
    ],
)
def test_blocks_stay_whole(base, mine, fresh, merged):
    assert with_edits(fresh, mine, hashes(base)) == merged


def test_the_header_keeps_comments_and_spelling(dataset):
    card, mine = dataset / "README.md", "language:\n- no  # Norwegian\nversion: 1.10\n"
    text = card.read_text(encoding="utf-8").replace("language:\n- en\n", mine)
    card.write_text(text.replace("configs:", "# approved\nconfigs:"), encoding="utf-8")
    rebuild(dataset)
    assert [rebuild(dataset).count(line) for line in (*mine.splitlines(), "# approved")] == [1] * 4


def test_a_broken_header_stops_a_build_before_it_changes_anything(dataset):
    (dataset / "README.md").write_text("---\ntags: [a\n---\nMine.")
    before = snapshot(dataset)
    assert "README.md: its header is not YAML" in error_line(cli("build", "--element", "trigger", "--out", dataset))
    assert snapshot(dataset) == before


def test_a_push_keeps_edits_made_here_and_on_the_hub(hub, dataset):
    def pushed():
        assert cli("push", REPO, "--from", dataset).exit_code == 0
        return hub.files()["README.md"].decode()

    card = dataset / "README.md"
    plain = pushed()
    card.write_text(plain + "\nWritten here.\n", encoding="utf-8")
    hub.add_commit(hub.files() | {"README.md": edited(pushed()).encode()})
    rebuild(dataset)
    both = pushed()
    assert [both.count(text) for text in ("Written here.", SECTION, BULLET, "viewer: false", "`trigger`")] == [1] * 5
    assert "nothing to commit" in cli("push", REPO, "--from", dataset).stdout
    card.write_text(card.read_text(encoding="utf-8").replace("Written here.", "Changed here."), encoding="utf-8")
    assert [pushed().count(text) for text in ("Written here.", "Changed here.", SECTION)] == [0, 1, 1]
