"""Measures autosteer beside reasoning-gym, in one run: python benchmarks/speed.py"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice

import reasoning_gym

import autosteer

PEER_TASKS = (
    *("basic_arithmetic", "chain_sum", "gsm_symbolic", "syllogism", "coin_flip", "dice", "knights_knaves"),
    *("propositional_logic", "family_relationships", "simple_equations", "polynomial_equations"),
    *("simple_integration", "fraction_simplification", "time_intervals", "leg_counting", "course_schedule"),
)
AUTOSTEER = (sys.executable, "-m", "autosteer")
# Enough to meet every story and type, and so to compile their templates.
WARM_UP = 200
SECONDS = 0.5


def rate(questions: Iterator[object]) -> float:
    """Questions per CPU-second, after warming up."""
    for _ in islice(questions, WARM_UP):
        pass
    count, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < SECONDS:
        count += sum(1 for _ in islice(questions, 48))
    return count / elapsed


def best_of_three(*command: str) -> float:
    """Wall-clock seconds, each run in an empty folder."""
    times = []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    peer = {task: rate(iter(reasoning_gym.create_dataset(task, size=10**9, seed=0))) for task in PEER_TASKS}
    ours = {info.element: rate(autosteer.stream(info.element, consistency=True)) for info in autosteer.elements()}
    for title, rates in (("reasoning-gym", peer), ("autosteer", ours)):
        print(f"{title}: geometric mean {statistics.geometric_mean(rates.values()):,.0f} questions per CPU-second")
        print(*(f"  {rates[name]:9,.0f}  {name}" for name in sorted(rates, key=rates.__getitem__)), sep="\n")
    peer_mean = statistics.geometric_mean(peer.values())
    print(f"our mean against the peer's: {statistics.geometric_mean(ours.values()) / peer_mean:.2f}")
    print(f"our slowest against the peer's mean: {min(ours.values()) / peer_mean:.2f}", flush=True)
    one, two = (best_of_three(*AUTOSTEER, "build", "--workers", workers) for workers in "12")
    print(f"default build: {one:.1f} s on one worker, {two:.1f} s on two, {one / two:.2f} times as fast")
    sample = best_of_three(*AUTOSTEER, "sample", "bayes_rule")
    importing = best_of_three(sys.executable, "-c", "import reasoning_gym")
    print(f"`autosteer sample bayes_rule`: {sample:.2f} s, {sample / importing:.2f} of importing reasoning_gym")


if __name__ == "__main__":
    main()
