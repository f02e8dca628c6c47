"""Holds every element to a passed audit of its present questions, recorded in release/audits/.

Auditing them all takes longer than CI has, and gives the same result until an element's questions change. So a record
names the digests that it was made for, and is made again when they change.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click
import msgspec

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.quality.audit.report import ElementAudit, summarise
from autosteer.release.workers import available_cores

AUDITS, DIGESTS = Path(__file__).with_name("audits"), Path(__file__).with_name("digests")


class Record(msgspec.Struct):
    questions: str
    audit: ElementAudit


def fingerprint(name: str) -> str:
    return hashlib.sha256((DIGESTS / f"{name}.txt").read_text().encode()).hexdigest()[:16]


def recorded(name: str) -> ElementAudit | None:
    """None unless the audit was of the present questions."""
    path = AUDITS / f"{name}.json"
    record = msgspec.json.decode(path.read_bytes(), type=Record) if path.exists() else None
    return record.audit if record and record.questions == fingerprint(name) else None


def abridged(audit: ElementAudit) -> ElementAudit:
    """Without the slices and the rules that pass, but for the one farthest from chance."""
    farthest = max(audit.rules, key=lambda rule: abs(rule.excess) * (rule.questions >= 400), default=None)
    rules = tuple(rule for rule in audit.rules if rule is farthest or not rule.passed)
    return replace(audit, guessing=audit.guessing and replace(audit.guessing, slices=()), rules=rules, policies=())


def record(names: list[str], workers: int) -> None:
    for audit in autosteer.audit(elements=names, workers=workers).elements:
        encoded = msgspec.json.encode(Record(fingerprint(audit.element), abridged(audit)))
        (AUDITS / f"{audit.element}.json").write_bytes(msgspec.json.format(encoded, indent=1) + b"\n")


def faults(benchmark: str) -> Iterator[str]:
    audits = {name: recorded(name) for name in load_catalog().select(benchmark=benchmark)}
    yield from (f"{name} has no audit of its present questions" for name, audit in audits.items() if not audit)
    report = summarise([audit for audit in audits.values() if audit])
    yield from (f"{audit.element} failed its audit" for audit in report.elements if not audit.passed)
    if report.mean_excess:
        click.echo(f"{benchmark}: a mean excess of {report.mean_excess.points:+.2f} points")
    if not report.mean_passed:
        yield f"the mean excess of {benchmark} is past the bar"


@click.command(help=__doc__)
@click.argument("elements", nargs=-1)
@click.option("--write", is_flag=True, help="First audit these elements, or else all whose questions have changed.")
@click.option("--workers", default=available_cores())
def main(elements: tuple[str, ...], write: bool, workers: int) -> None:
    catalog = load_catalog()
    due = list(elements) or [name for name in catalog.select(benchmark=list(catalog.benchmarks)) if not recorded(name)]
    if write and due:
        record(due, workers)
    if found := [fault for benchmark in catalog.benchmarks for fault in faults(benchmark)]:
        raise click.ClickException("\n".join([*found, "`make generated` audits what has changed."]))


if __name__ == "__main__":
    main()
