"""Sets aside a model's reasoning, and whatever it wrote after its turn ended."""

import re

_TAG = r"(?:\w{1,12}[:_])?(?:think|thinking|thoughts?|reasoning|reason|reflection|scratchpad|analysis)"
_OPENERS = (
    rf"<(?=\w)(?i:{_TAG})(?: [^<>\n]{{0,80}})?>",
    r"\[THINK\]",
    "◁think▷",
    r"<\|(?:begin_of_thought|START_THINKING|inner_prefix|think)\|>",
    r"<\|channel\|>(?:analysis|commentary)",
    r"<\|channel>thought",
    "<unused94>",
    "Here is my thought process:",
    "Here are my reasoning steps:",
)
_CLOSERS = (
    rf"</(?i:{_TAG}) ?>",
    r"\[/THINK\]",
    "◁/think▷",
    r"<\|(?:end_of_thought|END_THINKING|inner_suffix|/think|content)\|>",
    r"<channel\|>",
    "<unused95>",
    r"\.\.\.done thinking\.",
)
# These open the reply proper, so all that precedes them is reasoning.
_REPLY_OPENERS = (r"<\|channel\|>final", "assistantfinal", r"\[BEGIN FINAL RESPONSE\]", "Here is my response:")
_MARKER = re.compile("|".join(_OPENERS + _CLOSERS + _REPLY_OPENERS))
_OPENER, _CLOSER = re.compile("|".join(_OPENERS)), re.compile("|".join(_CLOSERS))
# A server that drops special tokens runs the channel's name into the first word, and Ollama prints a line.
_BARE_OPENER = re.compile(r"\s*+(?:analysis[^\s:.,]|Thinking\.\.\.\n(?!\n))")
_TURN_END = re.compile(
    r"<\|(?:im_end|eot_id|endoftext|end_of_text|return|user)\|>|<end_of_turn>|<turn\|>|<eos>|</s>"
    r"|<\uff5cend▁of▁sentence\uff5c>|\[END FINAL RESPONSE\]"
)


def without_reasoning(reply: str) -> str:
    """Reasoning that never closes runs to the end. One that closes without opening was opened by the prompt."""
    kept: list[str] = []
    start = 0
    opener = "" if _BARE_OPENER.match(reply) else None
    for marker in _MARKER.finditer(reply):
        if _OPENER.match(marker[0]):
            if opener is None:
                kept.append(reply[start : marker.start()])
                opener = marker[0]
        elif opener is None or not _CLOSER.match(marker[0]):
            kept, start, opener = [], marker.end(), None
        elif _closes(marker[0], opener):
            start, opener = marker.end(), None
    if opener is None:
        kept.append(reply[start:])
    return _TURN_END.split("\n".join(kept), maxsplit=1)[0]


def _closes(closer: str, opener: str) -> bool:
    """A tag within reasoning, such as `</reflection>` within `<think>`, doesn't end it."""
    return not (closer.startswith("</") and opener) or closer[2:].rstrip(" >").lower() in opener.lower()
