"""How much wording the train and test halves of the stories share: python benchmarks/shared_wording.py

It takes the five-word runs in questions, outside tables and with numbers masked, and finds the share that training
questions have too. Runs are counted as often as they occur, and elements count equally.

no split:  fresh questions from an element's train half, against that half
element:   its test half, against its train half
benchmark: its test half, against the train halves of all the benchmark's elements
"""

import re
from collections.abc import Iterator
from statistics import fmean

import autosteer

RUN = 5
SEEN, ASKED = 600, 150  # questions of each element
LEVELS = 3  # higher ones are slow to make, and mostly add data

Run = tuple[str, ...]


def runs(text: str) -> Iterator[Run]:
    """No run crosses a line, so none spans a table."""
    for line in text.lower().splitlines():
        if not line.lstrip().startswith("|"):
            words = re.findall(r"#|[^\W\d_]+(?:['’][^\W\d_]+)?", re.sub(r"\d+(?:[.,/]\d+)*", " # ", line))
            yield from zip(*(words[start:] for start in range(RUN)), strict=False)


def drawn_runs(info: autosteer.ElementInfo, stories: str, seed: int, questions: int) -> list[Run]:
    levels = range(1, min(len(info.levels), LEVELS) + 1)
    drawn = autosteer.sample(info.element, questions, seed=seed, difficulty=levels, stories=stories)
    return [run for question in drawn for part in question.parts for run in runs(part.text)]


def shares(benchmark: str) -> dict[str, list[float]]:
    infos = autosteer.elements(benchmark=benchmark)
    seen = [set(drawn_runs(info, "train", 0, SEEN)) for info in infos]
    seen_anywhere = set().union(*seen)
    found = {}
    for info, own in zip(infos, seen, strict=True):
        fresh, unseen = (drawn_runs(info, half, 1, ASKED) for half in ("train", "test"))
        pairs = ((fresh, own), (unseen, own), (unseen, seen_anywhere))
        found[info.element] = [fmean(run in known for run in asked) for asked, known in pairs]
    return found


if __name__ == "__main__":
    for benchmark in ("steer", "steer_me", "advanced"):
        found = shares(benchmark)
        found[f"mean of {len(found)}"] = list(map(fmean, zip(*found.values(), strict=True)))
        print(f"{benchmark:32}{'no split':>11}{'element':>11}{'benchmark':>11}")
        for name, row in found.items():
            print(f"  {name:30}" + "".join(f"{share:11.1%}" for share in row), flush=True)
