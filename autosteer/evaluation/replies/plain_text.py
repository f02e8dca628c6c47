"""Takes Markdown, LaTeX, HTML and JSON off a model's text, so that a reader sees only its words."""

import html
import re

# These stand around what was in a box, in answer tags or in a JSON field for the answer.
BOX, BOX_END = "⟦", "⟧"

_FULL_WIDTH = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = str.maketrans(
    _FULL_WIDTH
    | dict.fromkeys("−–\u2010\u2011", "-")
    | dict.fromkeys("\u200b\ufeff\ufe0f", "")
    | dict.fromkeys("“”„«»「」", '"')
    | dict.fromkeys("\u2018’", "'")
    | dict.fromkeys("⇒⟹➡", "→")
    | {"—": " — ", "。": ". ", "、": ", ", "…": "...", "≻": ">", "【": "[", "】": "]", "½": " 1/2"}
    # The one letter whose lower case is longer, which would shift every position after it.
    | {"İ": "I"}
)
_SYMBOLS = {
    **dict.fromkeys(("times", "cdot", "ast"), " × "),
    **dict.fromkeys(("to", "rightarrow", "Rightarrow", "longrightarrow", "Longrightarrow", "implies"), " → "),
    **dict.fromkeys(("approx", "simeq"), " ≈ "),
    **dict.fromkeys(("left", "right", "displaystyle", "big", "Big", "large", "Large", "bf", "rm"), ""),
    **dict.fromkeys(("quad", "qquad"), " "),
    "div": " / ",
    "succ": " > ",
    "neq": " ≠ ",
    "ne": " ≠ ",
    **dict.fromkeys(("ge", "geq"), " ≥ "),
    **dict.fromkeys(("le", "leq"), " ≤ "),
    "pm": " ± ",
    "therefore": "therefore ",
    "lor": " or ",
    "boxed": BOX,
    "fbox": BOX,
}
_BRACED = r"\{((?:[^{}]++|\{[^{}]*+\})*+)\}"
_ANSWER_FIELD = r"(?i:(?:final|correct|my)?[_ ]?answer(?:[_ ]?(?:letter|choice|option))?)"
_JSON_VALUE = r"""(?:"((?:[^"\\\n]|\\.){0,2000}+)"|'([^'\n]{0,2000}+)'|\[([^][]{0,200}+)\]|([-\w.]++))"""

# Each step runs only if its clue is in the text. No pattern may look far past the next place where it could start.
_STEPS = [
    (clue, re.compile(pattern), replacement)
    for clue, pattern, replacement in (
        ("\x1b", r"\x1b\[[\d;]*+m", ""),
        ("\0", "\0", ""),
        ("~~", r"~~[^~\n]++~~", ""),
        (":", rf"""["']{_ANSWER_FIELD}["']\s*+:\s*+{_JSON_VALUE}""", rf"\n{BOX}\1\2\3\4{BOX_END}\n"),
        ('\\"', r'\\"(?=[^\n⟦⟧]{0,200}+⟧)', ""),
        # Beside a field for the answer, the other fields are working.
        (BOX, r'"\w++"\s*+:\s*+"(?:[^"\\\n]|\\[^\n])*+"', ""),
        ('",', r'",\s*+(?="\w++":)', "\n"),
        ("ANSWER]", r"\[(/?)ANSWER\]", r"<\1answer>"),
        (">", r"<([A-Z])>", r"(\1)"),
        (">", r"<(?i:(?:final_?)?answer)>", BOX),
        ("_box|>", r"<\|begin_of_box\|>", BOX),
        ("_box|>", r"<\|end_of_box\|>", BOX_END),
        ("</", r"</(?i:(?:final_?)?answer)>", BOX_END),
        (">", r"<br ?/?>|</(?:p|li|div|h\d)>", "\n"),
        (">", r"<\|[\w▁]++\|>|</?(?:[biups]|em|strong|span|code|li|[ou]l|div|h\d|response|output|solution)>", ""),
        ("$", r"\$(?<![\\\w]\$)(?=\S)([^$\n]++)(?<![\s\\])\$(?!\d)", r"\1"),
        ("{,}", r"\{,\}", ","),
        ("\\", r"\\(?:begin|end|color|textcolor)\{\w++\*?\}", ""),
        ("\\", rf"\\(?:(?:text|math)[a-z]{{0,6}}|mbox|underline|boldsymbol) ?{_BRACED}", r"\1"),
        ("\\", r"\\(?:text|math)[a-z]{0,6} ?\{([^{}]*+)\}", r"\1"),
        ("frac", r"(?<=\d)(?=\\[dt]?frac)", " "),
        ("frac", r"\\[dt]?frac ?(?:\{(-?[\d.,]++)\}|(\d)) ?(?:\{([\d.,]++)\}|(\d))", r"\1\2/\3\4"),
        ("frac", r"\\[dt]?frac ?\{([^{}]*+)\} ?\{([^{}]*+)\}", r"(\1)/(\2)"),
        ("box", rf"\\(?:boxed|fbox) ?{_BRACED}", rf"{BOX}\1{BOX_END}"),
        ("\\", r"\\(?:[()\[\]!]|(?=[$%&*_#{}]))", ""),
        ("\\", r"\\[,;: \\]", " "),
        ("*", r"\*(?:(?<=[\d)]\*)\*?(?=[\d(])|(?<=[\d)%] \*)(?= ))", "×"),
        ("```", r"```(?:[a-z]{2,12}(?=\n))?", ""),
        ("$", r"\$(?! ?-?\.?\d)", ""),
        ("'", r"'(?<!\w')([^'\n]{1,80}+)'(?!\w)", r"\1"),
        (">", r"[-=]>", "→"),
    )
]
_COMMAND = re.compile(r"\\([A-Za-z]++)")
_DECORATION = str.maketrans("_", " ", '*`"{}#')
_MARKUP = re.compile(r"""[^A-Za-z0-9 .,:;!?%()/=+-]""")
_BULLETS = ("- ", "+ ", "• ", "> ")
_ENTITY = re.compile(r"&(?:[a-z]{2,8}|#\d{1,6}|#x[\da-fA-F]{1,5});")
_CLOSING_BOLD = re.compile(r"\*\*[^*\n]{1,200}\*\*[a-z ]{0,40}[.!]?$")


def ends_in_bold(text: str) -> bool:
    """As a conclusion does. If the line above does too, it is a list."""
    if "**" not in text:
        return False
    *above, last = [line.rstrip() for line in text.rstrip()[-1000:].split("\n") if line.strip()] or [""]
    return bool(_CLOSING_BOLD.search(last)) and not (above and _CLOSING_BOLD.search(above[-1]))


def plain(text: str) -> str:
    """Single spaces, and no blank lines."""
    if _MARKUP.search(text):
        text = _without_markup(text)
    lines = (" ".join(words) for line in text.splitlines() if (words := line.split()))
    return "\n".join([line[2:] if line.startswith(_BULLETS) else line for line in lines])


def _without_markup(text: str) -> str:
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if not text.isascii():
        text = text.translate(_LOOKALIKES)
    for clue, pattern, replacement in _STEPS:
        if clue in text:
            text = pattern.sub(replacement, text)
    return _COMMAND.sub(lambda command: _SYMBOLS.get(command[1], command[0]), text).translate(_DECORATION)
