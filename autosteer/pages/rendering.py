"""The HTML templates and the style sheet that the report and the site share."""

import re
import shlex
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from autosteer.pages.prose import blocks, typeset


@cache
def _jinja() -> Environment:
    loader = PackageLoader("autosteer.pages", "html")
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.tests["searching"] = lambda text, pattern: bool(re.search(pattern, text))
    jinja.filters.update(
        blocks=blocks,
        typeset=typeset,
        first_sentence=lambda text: re.split(r"(?<=[^.]\.) (?=[A-Z])", text)[0],
        quoted=shlex.quote,
        percent="{:.1%}".format,
        points=lambda share: f"{100 * share:+.1f}",
        span=lambda interval: "({:.0f} to {:.0f})".format(*(100 * end for end in interval)),
        thousands="{:,}".format,
        words=lambda name: name.replace("_", " "),
        letter=lambda place: "ABCDEFGHIJ"[place],
    )
    return jinja


def render_page(template: str, **context: Any) -> str:
    return _jinja().get_template(template).render(context)
