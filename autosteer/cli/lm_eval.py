import shlex
from pathlib import Path

import click

from autosteer.cli import _options


@click.command()
@_options.data
@click.option("--out", type=_options.PATH, metavar="DIR", help="[default: steer_tasks, or <benchmark>_tasks]")
@_options.benchmark
@_options.elements
@_options.per_element
@_options.shots
@_options.chain_of_thought
def command(
    data: str | None,
    out: Path | None,
    benchmark: tuple[str, ...],
    elements: tuple[str, ...],
    per_element: int | None,
    shots: int,
    chain_of_thought: bool,
) -> None:
    """Write a task folder for lm-eval's --include_path."""
    from autosteer.evaluation.harnesses.lm_eval_tasks import task_prefix, write_tasks
    from autosteer.release.sources import open_dataset

    folder, names = open_dataset(data, elements, benchmark)
    prefix = task_prefix(benchmark)
    out = out or Path(f"{prefix}_tasks")
    groups = write_tasks(folder, names, out, prefix, per_element, shots, chain_of_thought)
    click.echo(f"Wrote {len(names)} tasks ({prefix}_<element>) and {len(groups)} groups to {out}. Run them with:\n")
    click.echo(
        f"lm_eval --include_path {shlex.quote(str(out))} --tasks {prefix} --log_samples --output_path logs --model ..."
    )
    click.echo("\nMost backends stop at 256 tokens. For a model that reasons, add --gen_kwargs max_gen_toks=4096.")
