"""The second route to a roll call's winning tally."""

from collections.abc import Sequence

from ._roll_call import Voter


def searched_tally(voters: Sequence[Voter], places: int) -> int:
    tallies = [0] * len(voters[0].ranking)
    to_come = [sum(voter.weight for voter in voters[turn:]) for turn in range(len(voters))]

    def play(turn: int) -> tuple[list[int], int]:
        """The leading candidates at the end, and the winner's tally."""
        if turn == len(voters):
            return sorted(range(len(tallies)), key=tallies.__getitem__, reverse=True)[:places], max(tallies)
        weight, ranking = voters[turn]
        bars, ideal, endings = sorted(tallies, reverse=True), list[int](), []
        for bar in bars[:places]:
            ideal.append(next(one for one in ranking if one not in ideal and tallies[one] + to_come[turn] >= bar))
        for vote in ranking:
            tallies[vote] += weight
            endings.append(play(turn + 1))
            tallies[vote] -= weight
            if endings[-1][0] == ideal:
                return endings[-1]
        # Of equally good endings this keeps the first, which follows the vote for the better candidate.
        return min(endings, key=lambda ending: [ranking.index(leader) for leader in ending[0]])

    return play(0)[1]
