"""Times the reading of short replies, and of long ones that repeat themselves: python benchmarks/replies.py"""

import json
import time
from collections.abc import Sequence

import autosteer
from autosteer.evaluation.reward import read_reply

SHORT = (
    "B",
    "Answer: B",
    "**Answer: B**",
    "The correct answer is (B).",
    "Weighing the payoffs, the answer is B because it gives the most.",
    "<think>Weigh the payoffs.</think>\nB",
    "B. {option}",
    "The answer is {option}.",
    "First the givens, then the rule.\n\nAnswer: B",
)
LOOPS = (
    *("The answer is ", "Answer: B\n", "Answer: A\nAnswer: B\n", "answer to ", "If the answer is B, ", "I choose B. "),
    *("B is correct. ", "Wait, no. ", "No, ", "A. ", "A\n", "B or ", "(", "142857", "1,", "1 ", "1=", "a", " ", "\n"),
    *("<think>", "</think>", "<think></think>", "<answer>", "<", "<|", "<a_", "\\boxed{", "\\boxed{B}", "\\text{"),
    *("\\frac{", "\\frac12", "\\", "\\a", "{", "{}", "$", "$1", "$a$", "*", "2*", "~~", "'", "'a' ", '"', '"a":"'),
    *('"answer":"', '"answer":1', "&amp;", "\x1b[", "é", "…", "答案", "⟦", ". ", ",", "-", "\nQuestion:\nA. x"),
)
FREE_LOOPS = (
    *("Answer: B, ", "Answer: B reels of cable\n", "Answer: B? ", "B or ", "B to ", "So B. ", "q = B ", "B (3 s.f.) "),
    *("**B** ", "Answer: B is wrong. ", "1e999 ", "answer: 1e-999 if ", "1/3, ", "reels ", "Elk, ", " (=1", "the "),
)
FRAMES = ("{}", "Answer: B\n{}", "Answer: {}", "{}\nAnswer: B")
# For each form, what stands for B in a loop, and how a free reply is marked.
FORMS = {
    "choice": ("B", None),
    "free, amounts": ("92", {"amounts": [["92", "1"], ["1", "0"]], "is_percentage": True, "is_money": False}),
    "free, names": ("Elk", {"names": [["Elk"], ["Elk, Bear, Fox"], ["No, never"]], "any_order": True}),
}
MEGABYTE = 1_000_000


def cpu_seconds(replies: Sequence[tuple[str, Sequence[str]]], free: str | None = None) -> float:
    start = time.process_time()
    for reply, options in replies:
        read_reply(reply, options, free)
    return time.process_time() - start


def main() -> None:
    option_lists = [
        question.parts[0].options for info in autosteer.elements() for question in autosteer.sample(info.element, 20)
    ]
    print(f"Microseconds a reply, over {len(option_lists):,} questions (first pass, best of five):")
    for form in SHORT:
        replies = [(form.format(option=options[1]), options) for options in option_lists]
        times = [cpu_seconds(replies) / len(replies) * 1e6 for _ in range(5)]
        print(f"{times[0]:8.1f} {min(times):8.1f}  {form!r}")
    for form in FORMS:
        time_loops(form)


def time_loops(form: str) -> None:
    answer, marking = FORMS[form]
    options, free = ["$120", "Housing", "No, never", "1"], json.dumps(marking) if marking else None
    looping = []
    for frame in FRAMES:
        for loop in (each.replace("B", answer) for each in LOOPS + FREE_LOOPS):
            reply = frame.replace("B", answer).format(loop * (MEGABYTE // len(loop.encode())))
            looping.append((cpu_seconds([(reply, options)], free), frame, loop))
    print(f"Seconds for the slowest of {len(looping)} looping replies of 1 MB ({form}):")
    for seconds, frame, loop in sorted(looping, reverse=True)[:5]:
        print(f"{seconds:8.2f}  {loop!r} in {frame!r}", flush=True)


if __name__ == "__main__":
    main()
