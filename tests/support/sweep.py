"""Splits off the sweep: the tests that repeat for every element, which take half of the time.

A plain run has them for one element of each benchmark and for the topics with uncommitted changes. `--sweep` runs the
rest. A run that names its tests, by path or with `-k`, leaves none out.
"""

import subprocess
from pathlib import Path

ALWAYS = {"bayes_rule", "mrs_utility", "voting_power"}


def pytest_addoption(parser):
    parser.addoption(
        "--sweep", action="store_true", help="Run only the tests of every element that a plain run leaves."
    )


def pytest_collection_modifyitems(config, items):
    is_sweep, is_plain = config.getoption("sweep"), not (config.getoption("file_or_dir") or config.getoption("keyword"))
    if is_sweep or is_plain:
        put_off = untouched(changed_files(config.rootpath)) - ALWAYS
        kept = {item for item in items if is_put_off(item, put_off) == is_sweep}
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = [item for item in items if item in kept]


def changed_files(root):
    status = subprocess.run(["git", "status", "--porcelain", "-uall"], cwd=root, capture_output=True, text=True)
    return [Path(line.split()[-1]) for line in status.stdout.splitlines()]


def untouched(changed):
    # The comparisons with other libraries load this file without the engine's dependencies.
    from autosteer.engine.catalog import load_catalog

    catalog = load_catalog()
    names = {
        part
        for path in changed
        if path.parts[0] in ("elements", "templates", "balance")
        for part in (path.parent.name, path.stem)
    }
    entries = map(catalog.entry, catalog.select(benchmark=catalog.benchmarks.keys()))
    return {entry.name for entry in entries if names.isdisjoint((entry.name, entry.filler.parent.name))}


def is_put_off(item, elements):
    values = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return bool(item.get_closest_marker("sweep")) and any(type(value) is str and value in elements for value in values)
