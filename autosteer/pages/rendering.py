"""The HTML templates and the style sheet that the report and the site share."""

import shlex
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

# Questions use only paragraphs, lists and tables. Anything else, HTML included, stays text.
_MARKDOWN = MarkdownIt("zero").enable(["list", "table"])


def _prose(text: str) -> Markup:
    html = _MARKDOWN.render(text)
    return Markup(
        html.replace("<table>", '<div class="scroll" tabindex="0"><table>').replace("</table>", "</table></div>")
    )


@cache
def _jinja() -> Environment:
    loader = PackageLoader("autosteer.pages", "html")
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.filters.update(
        prose=_prose,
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
