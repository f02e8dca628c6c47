"""The fragments and macros of a template file, which are pasted into each template that uses them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from autosteer.engine.limits import DEEPEST

_MOST_CHARACTERS = 1_000_000
_INCLUDE = re.compile(r"""\{%\s*include\s+["'](\w+)["']\s*%\}""")
_TAG = re.compile(r"\{\{.*?(?:\}\}|\Z)|\{%.*?(?:%\}|\Z)", re.DOTALL)
# Text in quotes, and what follows a dot or a bar, is matched only to be passed over.
_NAME = re.compile(r"""(?:"[^"]*"|'[^']*'|[.|]\w+)|([A-Za-z_]\w*)""")


@dataclass(frozen=True)
class Snippets:
    fragments: Mapping[str, str]
    macros: Mapping[str, str]  # each name and the Jinja that defines it

    def __or__(self, other: "Snippets") -> "Snippets":
        return Snippets({**self.fragments, **other.fragments}, {**self.macros, **other.macros})

    def pasted(self, source: str) -> str:
        """The source with its fragments in place, where they see its variables."""
        characters = 0

        def paste(text: str, within: tuple[str, ...]) -> str:
            nonlocal characters
            characters += len(text)
            _expect_limits(characters, len(within))

            def fragment(match: re.Match[str]) -> str:
                name = match[1]
                if name not in self.fragments or name in within:
                    raise ValueError(f"the fragment {name!r} is missing or includes itself")
                return paste(self.fragments[name], (*within, name)).rstrip()

            return _INCLUDE.sub(fragment, text)

        return paste(source, ())

    def definitions(self, source: str, hidden: Collection[str] = ()) -> str:
        """Of the macros that the source needs, each after those that it uses. `hidden` names are not macros."""
        sizes, ordered = dict.fromkeys(hidden, 0), []

        def visit(text: str, depth: int) -> int:
            """Returns the text's length with every use of a macro written out."""
            characters = len(text)
            _expect_limits(characters, depth)
            for name in _NAME.findall(" ".join(_TAG.findall(text))):
                if name in self.macros and name not in sizes:
                    sizes[name] = 0  # a macro may call itself
                    definition = self.pasted(self.macros[name])
                    sizes[name] = visit(definition, depth + 1)
                    ordered.append(definition)
                characters += sizes.get(name, 0)
                _expect_limits(characters, depth)
            return characters

        visit(source, 0)
        # The source starts on a line of its own, as it would without them.
        return "".join(ordered) + "\n" * bool(ordered)


def _expect_limits(characters: int, depth: int) -> None:
    if depth > DEEPEST:
        raise ValueError(f"fragments or macros are nested over the limit of {DEEPEST} levels")
    if characters > _MOST_CHARACTERS:
        raise ValueError(
            f"with fragments and macros written out, a template is over the limit of {_MOST_CHARACTERS:,} characters"
        )


def define_macro(head: str, body: str) -> tuple[str, str]:
    """Its name and its Jinja. `offer(prize)` is called with arguments, and a bare `rules` is a variable."""
    named = re.fullmatch(r"([a-z_]\w*)(\(.*\))?", head)
    if not named:
        raise ValueError(f"the macro {head!r} must be a name, or a name with arguments such as `offer(prize)`")
    tag = "macro" if named[2] else "set"
    # The body starts on a line of its own, and the comment keeps its last line from being one of tags alone.
    return named[1], f"{{% {tag} {head} -%}}\n{body.strip()}{{% end{tag} %}}{{##}}"
