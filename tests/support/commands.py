"""Runs autosteer as a user does."""

import subprocess
import sys

from click.testing import CliRunner

from autosteer.cli.main import main


def cli(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def python(code, **options):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, **options)


def error_line(result):
    """The message of a command that failed as it should: non-zero, in one line."""
    assert result.exit_code != 0
    (line,) = result.stderr.strip().splitlines()
    return line
