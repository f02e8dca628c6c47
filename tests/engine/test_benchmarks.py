import json

import pytest

import autosteer
from autosteer.engine.catalog import Catalog
from autosteer.release.reading import read_rows
from tests.support.commands import cli, error_line
from tests.support.datasets import write_predictions
from tests.support.toy_pack import make_pack

SHOP = """
benchmarks:
  shop:
    title: Shopping
    settings: {1: Retail}
    aliases: {store: 1}
    modules: {"1.1": Arithmetic, "1.10": Bills}
    elements: [add_sub]
"""
SMALL = ("--per-cell", 0, "--floor", 4, "--workers", 1)


def shop_pack(folder, declared=SHOP, module="shop/1.10", name="toy"):
    make_pack(folder, ('"1.1"', f'"{module}"'), name=name)
    (folder / "pack.yaml").write_text(declared)
    return folder


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shop_pack(tmp_path / "pack")


def listed(*arguments):
    return [info["element"] for info in json.loads(cli("list", "--json", *arguments).stdout)]


def test_a_benchmark_holds_its_own_elements_and_those_that_it_borrows(pack):
    assert listed("--pack", pack, "--benchmark", "shop") == ["add_sub", "toy"]
    assert listed("--pack", pack, "--benchmark", "shop", "--module", "bills") == ["toy"]
    assert listed("--pack", pack, "--benchmark", "shop", "--module", "1.1") == ["add_sub"]
    assert listed("--pack", pack, "--benchmark", "shop", "--setting", "retail") == ["add_sub", "toy"]


def test_the_default_is_steer_but_an_element_is_found_anywhere(pack):
    catalog = Catalog([pack])
    assert catalog.select() == Catalog([]).select()
    assert catalog.select("toy") == ["toy"]
    assert len(catalog.select(benchmark=["steer", "shop"])) == 63
    assert next(autosteer.stream(benchmark="shop", start=1, packs=pack)).element == "toy"


@pytest.mark.parametrize("choice", [("--benchmark", "shop"), ("--element", "toy")])
def test_a_benchmark_is_built_into_and_read_from_a_folder_of_its_name(pack, tmp_path, choice):
    assert 'load_dataset("shop"' in cli("build", "--pack", pack, *choice, *SMALL).stdout
    rows = list(read_rows(tmp_path / "shop", "toy"))
    assert (rows[0]["setting"], rows[0]["module"]) == ("Retail", "Bills")
    assert "the benchmark `shop`" in (tmp_path / "shop" / "README.md").read_text()
    card = autosteer.score(write_predictions(tmp_path / "p.jsonl", rows), benchmark="shop")
    assert card["modules"]["Bills"]["score"] == 1
    assert cli("export", "--benchmark", "shop").exit_code == 0
    assert cli("export", "--benchmark", "shop", "--setting", "store", "--pack", pack).exit_code == 0
    assert cli("report", "p.jsonl", "--benchmark", "shop").exit_code == 0


def test_a_benchmark_is_chosen_from_a_dataset_that_has_several(pack):
    cli("build", "--pack", pack, "--element", "toy", "--element", "mult_div", "--out", "both", *SMALL)

    def exported(*choice):
        lines = cli("export", "--data", "both", "--out", "-", *choice).stdout.splitlines()
        return {json.loads(line)["element"] for line in lines}

    assert exported() == {"toy", "mult_div"}
    assert (exported("--benchmark", "shop"), exported("--benchmark", "steer")) == ({"toy"}, {"mult_div"})
    assert "did you mean 'shop'" in error_line(cli("export", "--data", "both", "--benchmark", "shops"))
    assert "--out" in error_line(cli("build", "--pack", pack, "--benchmark", "shop", "--benchmark", "steer"))


def test_the_site_and_the_documents_follow_the_benchmark(pack, tmp_path):
    assert "2 elements" in cli("site", "--pack", pack, "--benchmark", "shop").stdout
    cli("docs", "--pack", pack, "--benchmark", "shop")
    assert "## Retail" in (tmp_path / "ELEMENTS.md").read_text()


def test_a_pack_can_add_a_module_to_steer(tmp_path):
    pack = shop_pack(tmp_path, 'benchmarks: {steer: {modules: {"1.6": Bills}}}', "1.6")
    assert Catalog([pack]).select(settings="foundations")[-1] == "toy"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"1.10"', "1.10", "a module's id is in quotes"),
        ('"1.10"', '"2.1"', "shop has no setting '2'"),
        ("    title: Shopping\n", "", "the new benchmark shop needs a `title`"),
        ("shop:", "steer:", "steer exists"),
        ("shop:\n    title: Shopping", "steer:", "1 is already 'Foundations' in steer"),
        ("shop:", "../shop:", "must be in snake case"),
        ("add_sub", "add_subs", "did you mean 'add_sub'"),
        ("benchmarks:", "written_for: soon\nbenchmarks:", "`written_for` is a version"),
    ],
)
def test_a_mistake_in_the_declaration_is_named(tmp_path, old, new, expected):
    line = error_line(cli("list", "--pack", shop_pack(tmp_path, SHOP.replace(old, new))))
    assert "pack.yaml" in line
    assert expected in line


@pytest.fixture
def later_release(tmp_path):
    """A built-in pack that has gained a benchmark `shop`, with the elements `toy` and `rival`."""
    declared = (
        SHOP.replace("    elements: [add_sub]\n", "") + "  steer: {title: STEER, settings: {1: A}, modules: {'1.1': B}}"
    )
    shop_pack(tmp_path / "later", declared, name="rival")
    return shop_pack(tmp_path / "later", declared)


def test_a_users_element_wins_over_a_later_built_in_one(later_release, tmp_path):
    mine = make_pack(tmp_path / "mine", ("a shop", "my shop"))
    catalog = Catalog([mine], later_release)
    assert {story.file for story in catalog.entry("toy").stories} == {mine / "templates" / "toy.yaml"}
    assert (catalog.select(), catalog.select(benchmark="shop")) == (["toy"], ["rival"])


def test_a_users_benchmark_wins_over_a_later_built_in_one(later_release, tmp_path):
    declared = 'benchmarks: {shop: {title: Mine, settings: {7: Stalls}, modules: {"7.1": Fruit}}}'
    catalog = Catalog([shop_pack(tmp_path / "mine", declared, "shop/7.1", "fruit")], later_release)
    assert catalog.select(benchmark="shop") == ["fruit"]
    assert catalog.entry("rival").module == "Bills"
