"""Takes the markup off a model's text, so that a reader sees only its words."""

import html
import re
import unicodedata

# Stands where a box or answer tags opened.
BOX = "\x1d"

_STYLED = re.compile(r"\\(?:text|math)[a-z]*\s*\{([^{}]*)\}")
_BOXED = re.compile(r"\\(?:boxed|fbox)\s*\{((?:[^{}]|\{[^{}]*\})*)\}|<answer>\s*(.*?)\s*</answer>", re.DOTALL)
_DECORATION = re.compile(
    r"\x1b\[[\d;]*m|\x00|<\|\w+\|>|</?(?:s|b|i|p|em|strong|span|code|eos|end_of_turn)>|\\[()\[\],;! ]|[*_`$\\\"“”#]"
    r"|(?<!\w)'(?=[A-Ja-j]')|(?<=(?<!\w)'[A-Ja-j])'"
)
# 1,250.50 and 1250.5 are the same number.
_NEEDLESS_IN_NUMBERS = re.compile(r"(?<=\d),(?=\d{3}\b)|(?<=\d)\.0+\b")
_TRAILING_ZEROS = re.compile(r"(\.\d*[1-9])0+\b")


def plain(text: str) -> str:
    """Single spaces, and no blank lines."""
    text = unicodedata.normalize("NFKC", html.unescape(text)).replace("−", "-").replace("’", "'")
    text = _DECORATION.sub("", _BOXED.sub(rf"{BOX}\1\2.", _STYLED.sub(r"\1", text)))
    text = _TRAILING_ZEROS.sub(r"\1", _NEEDLESS_IN_NUMBERS.sub("", text))
    return "\n".join(" ".join(words) for line in text.split("\n") if (words := re.findall(r"[^ \t\r]+", line)))
