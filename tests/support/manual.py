"""The examples in the README and the docs."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def commands(page):
    lines = (line for block in blocks(page, "console") for line in block.replace("\\\n", "").splitlines())
    return [shlex.split(line, comments=True) for line in lines]
