"""Measures autosteer beside reasoning-gym, in one run: python benchmarks/speed.py"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from itertools import islice

import reasoning_gym

import autosteer
from autosteer.engine.draws import Rng

PEER_TASKS = (
    *("basic_arithmetic", "chain_sum", "gsm_symbolic", "syllogism", "coin_flip", "dice", "knights_knaves"),
    *("propositional_logic", "family_relationships", "simple_equations", "polynomial_equations"),
    *("simple_integration", "fraction_simplification", "time_intervals", "leg_counting", "course_schedule"),
)
# More than a run uses. It cannot be endless, as one task lists that many choices in advance.
PEER_SIZE = 500_000
AUTOSTEER = (sys.executable, "-m", "autosteer")
# Enough to meet every story and type, and so to compile their templates.
WARM_UP = 200
ROUNDS, SECONDS_A_TURN = 4, 0.3


def rates(generators: Mapping[str, Iterator[object]]) -> dict[str, float]:
    """Questions per CPU-second, after warming up. They take turns, so that a slow spell of the machine hits all."""
    for questions in generators.values():
        list(islice(questions, WARM_UP))
    counts, seconds = dict.fromkeys(generators, 0), dict.fromkeys(generators, 0.0)
    for turn in range(ROUNDS):
        for name in Rng(turn).shuffled(list(generators)):
            start = time.process_time()
            while (elapsed := time.process_time() - start) < SECONDS_A_TURN:
                counts[name] += len(list(islice(generators[name], 10)))
            seconds[name] += elapsed
    return {name: counts[name] / seconds[name] for name in generators}


def best_of_three(*command: str) -> float:
    """Wall-clock seconds, each run in an empty folder."""
    times = []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            times.append(time.perf_counter() - start)
    return min(times)


def compare_rates() -> None:
    tasks = {task: iter(reasoning_gym.create_dataset(task, size=PEER_SIZE, seed=0)) for task in PEER_TASKS}
    streams = {info.element: autosteer.stream(info.element, consistency=True) for info in autosteer.elements()}
    measured = rates(tasks | streams)
    peer, ours = ({name: measured[name] for name in names} for names in (tasks, streams))
    for title, rate in (("reasoning-gym", peer), ("autosteer", ours)):
        print(f"{title}: geometric mean {statistics.geometric_mean(rate.values()):,.0f} questions per CPU-second")
        print(*(f"  {rate[name]:9,.0f}  {name}" for name in sorted(rate, key=rate.__getitem__)), sep="\n")
    peer_mean = statistics.geometric_mean(peer.values())
    print(f"our mean against the peer's: {statistics.geometric_mean(ours.values()) / peer_mean:.2f}")
    print(f"our slowest against the peer's mean: {min(ours.values()) / peer_mean:.2f}", flush=True)


def time_commands() -> None:
    one, two = (best_of_three(*AUTOSTEER, "build", "--workers", workers) for workers in "12")
    print(f"default build: {one:.1f} s on one worker, {two:.1f} s on two, {one / two:.2f} times as fast")
    sample = best_of_three(*AUTOSTEER, "sample", "bayes_rule")
    importing = best_of_three(sys.executable, "-c", "import reasoning_gym")
    print(f"`autosteer sample bayes_rule`: {sample:.2f} s, {sample / importing:.2f} of importing reasoning_gym")


if __name__ == "__main__":
    compare_rates()
    time_commands()
