"""Backward induction that remembers positions, drops hopeless candidates and stops at a voter's best possible result.

Once only two candidates are left in the running, everyone votes for the one that they prefer, so no search is needed.
A vote is skipped if nothing that it leaves possible would beat a result that the voter can already get.
"""

from fractions import Fraction
from functools import cache

from elements.collective_choice.strategic_voting import RollCall

Scores = tuple[int, ...]  # multiples of the tallies, less the candidates' numbers, which break ties
Result = tuple[int, ...]


def counted(problem: RollCall) -> tuple[Fraction, int]:
    tallies, steps = zip(*map(_one_game, problem.games), strict=True)
    return Fraction(sum(tallies), len(tallies)), sum(steps)


def _one_game(problem: RollCall) -> tuple[int, int]:
    voters, places = [problem.electorate.voters[each] for each in problem.order], problem.electorate.places
    count, steps = len(voters[0].ranking), 0
    to_come = [count * sum(voter.weight for voter in voters[turn:]) for turn in range(len(voters) + 1)]
    known: dict[tuple[int, tuple[tuple[int, int], ...]], Result] = {}

    @cache
    def later_lead(turn: int, one: int, other: int) -> int:
        nonlocal steps
        if turn == len(voters):
            return 0
        steps += 1
        weight, ranking = voters[turn]
        sign = 1 if ranking.index(one) < ranking.index(other) else -1
        return sign * count * weight + later_lead(turn + 1, one, other)

    def after(turn: int, scores: Scores, vote: int) -> Scores:
        return *scores[:vote], scores[vote] + count * voters[turn].weight, *scores[vote + 1 :]

    def hopes(turn: int, scores: Scores, ranking: tuple[int, ...]) -> tuple[list[int], Result]:
        """The candidates still in the running, and the best result that they leave possible by this ranking."""
        bars = sorted(scores, reverse=True)
        running = [each for each in ranking if scores[each] + to_come[turn] >= bars[places - 1]]
        winner = next(each for each in running if scores[each] + to_come[turn] >= bars[0])
        return running, (winner, *(each for each in running if each != winner))[:places]

    def result(turn: int, scores: Scores) -> Result:
        nonlocal steps
        steps += 1
        standing = sorted(range(count), key=lambda each: -scores[each])
        if turn == len(voters):
            return tuple(standing[:places])
        ranking, lead = voters[turn].ranking, scores[standing[0]]
        running, ideal = hopes(turn, scores, ranking)
        if len(running) == 1 or (places == 1 and turn == len(voters) - 1):
            return ideal
        if turn == len(voters) - 1:
            steps += 1
            if ideal[0] != standing[0]:
                return ideal[0], standing[0]
            # A vote can lift a candidate into second place only if it does not lift them into first.
            lifted = (each for each in running if scores[standing[1]] < scores[each] + to_come[turn] < lead)
            return standing[0], min(standing[1], next(lifted, standing[1]), key=ranking.index)
        if len(running) == 2:
            one, other = running
            is_ahead = scores[one] + later_lead(turn, one, other) > scores[other]
            return ((one, other) if is_ahead else (other, one))[:places]
        position = turn, tuple((each, lead - scores[each]) for each in running)
        if position not in known:
            best = [count]
            for vote in running + [each for each in ranking if each not in running][:1]:
                steps += 1
                following = after(turn, scores, vote)
                if [ranking.index(each) for each in hopes(turn + 1, following, ranking)[1]] < best:
                    best = min(best, [ranking.index(each) for each in result(turn + 1, following)])
                    known[position] = tuple(ranking[each] for each in best)
                if known[position] == ideal:
                    break
        return known[position]

    scores = tuple(count - 1 - each for each in range(count))
    final = result(0, scores)
    for turn, voter in enumerate(voters):
        choices = (after(turn, scores, vote) for vote in voter.ranking)
        scores = next(each for each in choices if result(turn + 1, each) == final)
    return max(scores) // count, steps
