"""Alternating offers over a shrinking sum. Player 0 proposes first, and a responder who is indifferent accepts."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Talks:
    sums: tuple[int, ...]  # what there is to divide in each round; each is less than the one before
    fallbacks: tuple[int, int]  # what the players get if the last offer is refused; together less than the last sum


def splits(talks: Talks) -> list[tuple[int, int]]:
    """Both payoffs from the offer made in each round: the responder gets just what refusing would bring."""
    found = []
    first, second = talks.fallbacks
    for turn in reversed(range(len(talks.sums))):
        if turn % 2:
            second = talks.sums[turn] - first
        else:
            first = talks.sums[turn] - second
        found.append((first, second))
    return found[::-1]


def outcome_by_search(talks: Talks, turn: int = 0) -> tuple[int, ...]:
    """The second route: tries every whole offer in every round, whether it would be accepted or refused."""
    if turn == len(talks.sums):
        return talks.fallbacks
    refused, proposer, total = outcome_by_search(talks, turn + 1), turn % 2, talks.sums[turn]
    offers = [(share, total - share) for share in range(total + 1)]
    results = [offer if offer[1 - proposer] >= refused[1 - proposer] else refused for offer in offers]
    return max(results, key=lambda result: result[proposer])
