"""Run-off elections near a cycle, and changes of ballots that may or may not unseat the winner."""

from collections.abc import Sequence
from contextlib import suppress

from autosteer.element import Brief, Redraw, Rng, require

from ._draw import draw_names
from ._model import Bloc, Profile, Ranking
from ._runoff import VERDICTS, Forecasts, Revote, Switch, runoff_winner, with_switches

ATTEMPTS = 12  # at each forecast, for one election
Move = tuple[int, int, int]  # a bloc, how many of it switch, and the winner's new spot in their ranking


def draw_cycle(rng: Rng, label: Ranking, base: int, moving: int, lead: int) -> Profile:
    """Three camps of `base` voters or a few more, each of whose favorites tends to beat the next one's.

    `label` gives the winner, the runner-up, who is `lead` ahead of the third, and perhaps a weak fourth.
    """
    winner, runner_up, third = label[:3]
    blocs: list[Bloc] = []
    for first, second, last, voters in (
        (winner, runner_up, third, base + rng.between(1, 2 * moving)),
        (runner_up, third, winner, base + lead),
        (third, winner, runner_up, base),
    ):
        minority = rng.between(2, voters // 2)
        blocs += (voters - minority, (first, second, last)), (minority, (first, last, second))
    if len(label) == 4:
        spots, fourth = rng.integers(1, 3, len(blocs)), label[3]
        blocs = [(n, (*r[:spot], fourth, *r[spot:])) for (n, r), spot in zip(blocs, spots, strict=True)]
        blocs.append((rng.between(3, base // 2), (fourth, *rng.shuffled(label[:3]))))
    return rng.shuffled(blocs)


def draw_bloc(rng: Rng, profile: Profile, favorites: Ranking) -> int:
    return rng.choice([bloc for bloc, (_, ranking) in enumerate(profile) if ranking[0] in favorites])


def draw_side_move(rng: Rng, profile: Profile, label: Ranking, most: int) -> Move:
    """Voters who favor neither finalist raise the winner."""
    source = draw_bloc(rng, profile, label[2:])
    return source, rng.between(2, most), rng.below(profile[source][1].index(label[0]))


def switches_for(rng: Rng, profile: Profile, winner: int, moves: Sequence[Move], spoiled: int | None) -> list[Switch]:
    """In the move that is `spoiled`, two other candidates change places too."""
    switches = []
    for move, (bloc, voters, spot) in enumerate(moves):
        require(voters < profile[bloc][0], "a bloc is too small")
        others = list(profile[bloc][1])
        others.remove(winner)
        if move == spoiled:
            place = rng.below(len(others) - 1)
            others.insert(place, others.pop(place + 1))
        others.insert(spot, winner)
        switches.append(Switch(bloc, voters, tuple(others)))
    return switches


def draw_revote(rng: Rng, brief: Brief) -> Revote:
    is_test, upset = brief.evenly(list(VERDICTS))
    lowers = brief.evenly((True, False, False)) and not is_test
    size = brief.sizes["candidates"]
    label = rng.shuffled(range(size))
    winner, runner_up = label[:2]
    base = rng.whole(brief.ranges["camp"])
    moving = rng.between(2, base // 5)
    # The switchers leave the runner-up, which may then lose its place in the run-off to a stronger opponent.
    lead = rng.between(1, moving - 1 if upset and not lowers else moving + moving // 2)
    profile = draw_cycle(rng, label, base, moving, lead)

    moves = [(draw_bloc(rng, profile, (runner_up,)), moving, 0)]
    if brief.sizes["switches"] == 2:
        moves.append(draw_side_move(rng, profile, label, moving + 1))
    if lowers:
        moves[-1] = (draw_bloc(rng, profile, (winner,)), moves[-1][1], rng.between(1, size - 1))
    spoiled = None if is_test or lowers else rng.below(len(moves))
    switches = switches_for(rng, profile, winner, moves, spoiled)
    require(runoff_winner(profile) == winner, "another winner")
    require((runoff_winner(with_switches(profile, switches)) != winner) == upset, "another verdict")
    return Revote(draw_names(rng, brief, size), profile, rng.shuffled(switches))


def draw_forecasts(rng: Rng, brief: Brief) -> Forecasts:
    """One violation, two tests that the rule passes, and a new winner after a change that is no test.

    In all four the winner gains first choices from the runner-up. Too few leave the run-off as it was, and too many
    carry it against the new opponent as well.
    """
    size = brief.sizes["candidates"]
    label, base = rng.shuffled(range(size)), rng.whole(brief.ranges["camp"])
    winner = label[0]
    profile = draw_cycle(rng, label, base, base // 6, rng.between(3, max(3, base // 5)))
    require(runoff_winner(profile) == winner, "another winner")

    def forecast(is_test: bool, upset: bool) -> tuple[Switch, ...]:
        for _ in range(ATTEMPTS):
            source = draw_bloc(rng, profile, label[1:2])
            moves = [(source, rng.between(2, max(2, min(profile[source][0] - 1, base // 2))), 0)]
            if brief.sizes["switches"] == 2:
                moves.append(draw_side_move(rng, profile, label, max(2, base // 8)))
            with suppress(Redraw):
                switches = switches_for(rng, profile, winner, moves, None if is_test else rng.below(len(moves)))
                if (runoff_winner(with_switches(profile, switches)) != winner) == upset:
                    return rng.shuffled(switches)
        raise Redraw("no change has this verdict")

    forecasts = [forecast(True, True), forecast(True, False), forecast(True, False), forecast(False, True)]
    require(set(forecasts[1]) != set(forecasts[2]), "two forecasts are the same")
    return Forecasts(draw_names(rng, brief, size), profile, rng.shuffled(forecasts))
