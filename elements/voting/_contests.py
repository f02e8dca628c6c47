"""Head-to-head votes on complete, strict ballots, with all of an election's tallies packed into one long integer."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import combinations, compress, permutations, product

Ranking = tuple[int, ...]  # best first
Bloc = tuple[int, Ranking]  # the number of voters, and their ranking
Profile = tuple[Bloc, ...]

BAD_PROFILE = "a profile needs blocs of at least one voter that rank the same candidates once each"


@lru_cache(maxsize=4096)
def field_of(ranking: Ranking) -> tuple[int, ...]:
    """The candidates in ascending order, or none if one is ranked twice."""
    return tuple(sorted(ranking)) if len(set(ranking)) == len(ranking) else ()


class _Ballots(dict[Ranking, int]):
    """Each ranking as one long integer, with a lane of `width` bits for each (a, b) that holds 1 if a is above b."""

    def __init__(self, field: tuple[int, ...], width: int) -> None:
        if not field:
            raise ValueError(BAD_PROFILE)
        self.field, self.width = field, width
        self.lanes = {pair: lane * width for lane, pair in enumerate(permutations(field, 2))}
        self.ones = self._marking(self.lanes)
        self.rows = [(a, self._marking((a, b) for b in field if b != a)) for a in field]

    def _marking(self, pairs: Iterable[tuple[int, int]]) -> int:
        return sum([1 << self.lanes[pair] for pair in pairs])

    def __missing__(self, ranking: Ranking) -> int:
        if field_of(ranking) != self.field:
            raise ValueError(BAD_PROFILE)
        ballot = self._marking(combinations(ranking, 2))
        if len(self) < 1024:  # a large field has too many rankings to keep
            self[ranking] = ballot
        return ballot

    @cached_property
    def triples(self) -> list[tuple[tuple[int, ...], int, set[int]]]:
        """Each three candidates, their lanes, and the ways to mark strict preferences there that are intransitive."""
        pairs = list(permutations(range(3), 2))
        failing = [
            marks
            for marks in product((0, 1), repeat=len(pairs))
            if relation_failures((0, 1, 2), tuple(compress(pairs, marks)))
        ]
        triples: list[tuple[tuple[int, ...], int, set[int]]] = []
        for triple in combinations(self.field, 3):
            bits = [1 << self.lanes[pair] for pair in permutations(triple, 2)]
            triples.append((triple, sum(bits), {sum(compress(bits, marks)) for marks in failing}))
        return triples


_ballots = lru_cache(maxsize=256)(_Ballots)


class Contests:
    """All the head-to-head votes of a profile, which one multiplication a bloc counts."""

    __slots__ = ("_ballots", "_tallies", "voters")

    def __init__(self, profile: Profile) -> None:
        voters = tallies = 0
        for count, _ in profile:
            if count <= 0:
                raise ValueError(BAD_PROFILE)
            voters += count
        # No tally exceeds the electorate, so the top bit of each lane is free.
        ballots = _ballots(field_of(profile[0][1]) if profile else (), 16 + voters.bit_length() // 16 * 16)
        for count, ranking in profile:
            tallies += count * ballots[ranking]
        self.voters, self._ballots, self._tallies = voters, ballots, tallies

    def _reaching(self, quota: int) -> int:
        """1 in each lane whose tally is at least the quota: topping it up by the rest carries into the top bit."""
        ones, top = self._ballots.ones, self._ballots.width - 1
        return (self._tallies + ((1 << top) - quota) * ones) >> top & ones

    def votes(self) -> list[int]:
        """For each ordered pair, the voters who prefer the first."""
        tallies, mask = self._tallies, (1 << self._ballots.width) - 1
        return [tallies >> start & mask for start in self._ballots.lanes.values()]

    def margin(self, a: int, b: int) -> int:
        """The voters who prefer a to b less those who prefer b to a."""
        ballots = self._ballots
        return 2 * (self._tallies >> ballots.lanes[a, b] & (1 << ballots.width) - 1) - self.voters

    def margins(self) -> dict[tuple[int, int], int]:
        return {pair: self.margin(*pair) for pair in self._ballots.lanes}

    def has_tie(self) -> bool:
        half, odd = divmod(self.voters, 2)
        return not odd and self._reaching(half) != self._reaching(half + 1)

    def wins(self) -> dict[int, int]:
        """How many rivals each candidate beats by a strict majority."""
        won = self._reaching(self.voters // 2 + 1)
        return {candidate: (won & row).bit_count() for candidate, row in self._ballots.rows}

    def half_points(self) -> dict[int, int]:
        """For each candidate, 2 for each win and 1 for each tie."""
        # A win marks two bits of its lane, and a tie one.
        marks = self._reaching(self.voters // 2 + 1) << 1 | self._reaching((self.voters + 1) // 2)
        return {candidate: (marks & 3 * row).bit_count() for candidate, row in self._ballots.rows}

    def intransitive_triples(self, quota: int) -> list[tuple[int, ...]]:
        """The sets of three, in ascending order, among which there are `relation_failures`."""
        better = self._reaching(min(quota, self.voters + 1))
        return [triple for triple, lanes, failing in self._ballots.triples if better & lanes in failing]


def each_pareto_violations(profile: Profile, socials: Iterable[Ranking]) -> list[tuple[tuple[int, int], ...]]:
    """The `voting.pareto_violations` of each social ranking."""
    ballots = _ballots(field_of(profile[0][1]) if profile else (), 1)
    unanimous = ballots.ones
    for count, ranking in profile:
        if count <= 0:
            raise ValueError(BAD_PROFILE)
        unanimous &= ballots[ranking]
    agreed = [(pair, bit) for pair, bit in ballots.lanes.items() if unanimous >> bit & 1]
    return [
        tuple([pair for pair, bit in agreed if broken >> bit & 1]) if (broken := unanimous & ~ballots[social]) else ()
        for social in socials
    ]


def relation_failures(field: tuple[int, ...], better: tuple[tuple[int, int], ...]) -> tuple[tuple[int, int, int], ...]:
    """The failures of transitivity, if these are all the strict preferences among the candidates."""
    # Sets of candidates, as bits: those that each beats, and those that beat it.
    below, above = dict.fromkeys(field, 0), dict.fromkeys(field, 0)
    bit = {candidate: 1 << place for place, candidate in enumerate(field)}
    for higher, lower in better:
        below[higher] |= bit[lower]
        above[lower] |= bit[higher]
    everyone = (1 << len(field)) - 1
    return tuple(
        [
            (a, b, c)
            for c, a in better
            if (between := everyone ^ (above[a] | below[c]))
            for b in field
            if between & bit[b]
        ]
    )
