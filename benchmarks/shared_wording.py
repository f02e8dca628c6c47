"""How much wording the train and test halves of the stories share: python benchmarks/shared_wording.py

For each element, it takes the five-word runs in the questions of the test half, outside tables and with numbers masked,
and finds the share that the element's train half has too. Fresh questions from the train half give the share without a
split. Runs are counted as often as they occur, and elements count equally.
"""

import re
from collections.abc import Iterator
from statistics import fmean

import autosteer

RUN = 5
SEEN, ASKED = 600, 150  # questions of each element


def runs(text: str) -> Iterator[tuple[str, ...]]:
    """No run crosses a line, so none spans a table."""
    for line in text.lower().splitlines():
        if not line.lstrip().startswith("|"):
            words = re.findall(r"#|[^\W\d_]+(?:['’][^\W\d_]+)?", re.sub(r"\d+(?:[.,/]\d+)*", " # ", line))
            yield from zip(*(words[start:] for start in range(RUN)), strict=False)


def drawn_runs(element: str, stories: str, seed: int, questions: int) -> list[tuple[str, ...]]:
    drawn = autosteer.sample(element, questions, seed=seed, stories=stories)
    return [run for question in drawn for part in question.parts for run in runs(part.text)]


def shared(element: str) -> tuple[float, float]:
    """Of the runs in fresh questions from the train half, and then from the test half."""
    seen = set(drawn_runs(element, "train", 0, SEEN))
    same, other = (fmean(run in seen for run in drawn_runs(element, half, 1, ASKED)) for half in ("train", "test"))
    return same, other


if __name__ == "__main__":
    for benchmark in ("steer", "advanced"):
        print(f"{benchmark:32}  train   test")
        found = {}
        for info in autosteer.elements(benchmark=benchmark):
            same, other = found[info.element] = shared(info.element)
            print(f"  {info.element:30}  {same:5.0%}  {other:5.0%}", flush=True)
        same, other = map(fmean, zip(*found.values(), strict=True))
        print(f"  {f'mean of {len(found)}':30}  {same:5.0%}  {other:5.0%}\n")
