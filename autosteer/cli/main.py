"""The `autosteer` command. Each sibling module without a leading underscore defines one `command`."""

import importlib
import os
import pkgutil
import sys
from typing import Any

import click

from autosteer import cli
from autosteer.engine.errors import AutosteerError, unknown
from autosteer.engine.version import __version__


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(cli.__path__))
        return sorted(name.replace("_", "-") for name in names if name != "main" and not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.list_commands(ctx):
            raise click.UsageError(str(unknown("command", cmd_name, self.list_commands(ctx))))
        command: click.Command = importlib.import_module(f"autosteer.cli.{cmd_name.replace('-', '_')}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """Turns every expected failure into one line and a non-zero exit."""
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            error.ctx = None  # leaves out the usage banner
            raise
        except BrokenPipeError:
            # The reader, such as `head`, has had enough. Python would complain again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(1)
        except AutosteerError as error:
            raise click.ClickException(str(error)) from error
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}") from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="autosteer")
def main() -> None:
    """Generate economic-reasoning questions for the benchmarks steer, steer_me and advanced."""
