"""Times the reading of short replies, and of long ones that repeat themselves: python benchmarks/replies.py"""

import time
from collections.abc import Sequence

import autosteer
from autosteer.evaluation.replies import parse_answer

SHORT = (
    "B",
    "Answer: B",
    "**Answer: B**",
    "The correct answer is (B).",
    "Weighing the payoffs, the answer is B because it gives the most.",
    "<think>Weigh the payoffs.</think>\nB",
    "B. {option}",
    "The answer is {option}.",
)
LOOPS = (
    *("The answer is ", "Answer: B\n", "Answer: A\nAnswer: B\n", "answer to ", "If the answer is B, ", "I choose B. "),
    *("B is correct. ", "Wait, no. ", "No, ", "A. ", "A\n", "B or ", "(", "142857", "1,", "1 ", "1=", "a", " ", "\n"),
    *("<think>", "</think>", "<think></think>", "<answer>", "<", "<|", "<a_", "\\boxed{", "\\boxed{B}", "\\text{"),
    *("\\frac{", "\\frac12", "\\", "\\a", "{", "{}", "$", "$1", "$a$", "*", "2*", "~~", "'", "'a' ", '"', '"a":"'),
    *('"answer":"', '"answer":1', "&amp;", "\x1b[", "é", "…", "答案", "⟦", ". ", ",", "-", "\nQuestion:\nA. x"),
)
FRAMES = ("{}", "Answer: B\n{}", "Answer: {}", "{}\nAnswer: B")
MEGABYTE = 1_000_000


def cpu_seconds(replies: Sequence[tuple[str, Sequence[str]]]) -> float:
    start = time.process_time()
    for reply, options in replies:
        parse_answer(reply, options)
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
    options = ["$120", "Housing", "No, never", "1"]
    looping = sorted(
        (cpu_seconds([(frame.format(loop * (MEGABYTE // len(loop.encode()))), options)]), frame, loop)
        for frame in FRAMES
        for loop in LOOPS
    )
    print(f"Seconds for the slowest of {len(looping)} looping replies of 1 MB:")
    for seconds, frame, loop in looping[:-11:-1]:
        print(f"{seconds:8.2f}  {loop!r} in {frame!r}")


if __name__ == "__main__":
    main()
