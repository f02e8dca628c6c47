"""A working element for a user to rewrite."""

from pathlib import Path

from autosteer.engine.benchmarks import STEER
from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.packs import BUILT_IN, PACK_FILE, expect_element_name, files_by_name
from autosteer.engine.version import __version__

_HERE = Path(__file__).parent


def write_starter(name: str, pack: Path) -> list[Path]:
    """Returns the files written."""
    expect_element_name(name, name)
    if name in load_catalog() and load_catalog().entry(name).benchmark.name == STEER and pack.resolve() != BUILT_IN:
        raise AutosteerError(f"{name} is a built-in element; `autosteer list --element {name}` says how to add stories")
    if taken := files_by_name(pack / "elements", ".py").get(name) or files_by_name(
        pack / "templates", ".yaml", ".yml"
    ).get(name):
        raise AutosteerError(f"{taken} already exists")
    words = name.replace("_", " ").title()
    filler = (_HERE / "filler.py").read_text(encoding="utf-8")
    texts = {
        pack / "elements" / f"{name}.py": filler.replace(
            "class Starter", f"class {words.replace(' ', '')}Element"
        ).replace('"Starter"', f'"{words}"'),
        pack / "templates" / f"{name}.yaml": (_HERE / "stories.yaml").read_text(encoding="utf-8"),
        pack / "balance" / f"{name}.json": (_HERE / "balance.json").read_text(encoding="utf-8"),
    }
    # A pack that has other elements may be older, and it is for its author to say that they meet today's checks.
    if not any((pack / part).exists() for part in ("elements", "templates", PACK_FILE)):
        texts[pack / PACK_FILE] = f"written_for: {__version__}\n"
    for path, text in texts.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return list(texts)
