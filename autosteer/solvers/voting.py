"""Voting rules on complete, strict ballots. `majority_graph` is the second route.

Candidates are integers, and keep their numbers when one withdraws. No rule breaks a tie: it returns everyone who
could win, in ascending order.
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations, compress, filterfalse, permutations, product

from autosteer.errors import AutosteerError

Ranking = tuple[int, ...]  # best first
Bloc = tuple[int, Ranking]  # the number of voters, and their ranking
Profile = tuple[Bloc, ...]

_BAD_PROFILE = "a profile needs blocs of at least one voter that rank the same candidates once each"


@lru_cache(maxsize=4096)
def _field(ranking: Ranking) -> tuple[int, ...]:
    """The candidates in ascending order, or none if one is ranked twice."""
    return tuple(sorted(ranking)) if len(set(ranking)) == len(ranking) else ()


class _Ballots(dict[Ranking, int]):
    """Each ranking as one long integer, with a lane of `width` bits for each (a, b) that holds 1 if a is above b."""

    def __init__(self, field: tuple[int, ...], width: int) -> None:
        if not field:
            raise AutosteerError(_BAD_PROFILE)
        self.field, self.width = field, width
        self.lanes = {pair: lane * width for lane, pair in enumerate(permutations(field, 2))}
        self.ones = self._marking(self.lanes)
        self.rows = [(a, self._marking((a, b) for b in field if b != a)) for a in field]

    def _marking(self, pairs: Iterable[tuple[int, int]]) -> int:
        return sum([1 << self.lanes[pair] for pair in pairs])

    def __missing__(self, ranking: Ranking) -> int:
        if _field(ranking) != self.field:
            raise AutosteerError(_BAD_PROFILE)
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
                raise AutosteerError(_BAD_PROFILE)
            voters += count
        # No tally exceeds the electorate, so the top bit of each lane is free.
        ballots = _ballots(_field(profile[0][1]) if profile else (), 16 + voters.bit_length() // 16 * 16)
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
        """The sets of three, in ascending order, among which there are `transitivity_failures`."""
        better = self._reaching(min(quota, self.voters + 1))
        return [triple for triple, lanes, failing in self._ballots.triples if better & lanes in failing]


def candidates(profile: Profile) -> tuple[int, ...]:
    """Everyone on the ballot."""
    field = _field(profile[0][1]) if profile else ()
    for count, ranking in profile:
        if count <= 0 or _field(ranking) != field:
            field = ()
    if not field:
        raise AutosteerError(_BAD_PROFILE)
    return field


def electorate(profile: Profile) -> int:
    """The number of voters."""
    return sum([count for count, _ in profile])


def withdraw(profile: Profile, *leaving: int) -> Profile:
    """The same blocs with these candidates struck off their ballots."""
    if not leaving:
        return profile
    return tuple([(count, tuple(filterfalse(leaving.__contains__, ranking))) for count, ranking in profile])


def winners(scores: Mapping[int, int | Fraction]) -> tuple[int, ...]:
    """The candidates with the highest score."""
    best = max(scores.values())
    return tuple(sorted([candidate for candidate, score in scores.items() if score == best]))


def standings(scores: Mapping[int, int | Fraction]) -> Ranking:
    """The candidates from the highest score down. Those who tie stay in the order given."""
    return tuple(sorted(scores, key=scores.__getitem__, reverse=True))


def margins(profile: Profile) -> dict[tuple[int, int], int]:
    """Pairwise majority margins: at (a, b), the voters who prefer a to b less those who prefer b to a."""
    return Contests(profile).margins()


def plurality_scores(profile: Profile) -> dict[int, int]:
    """Each candidate's first places."""
    scores = dict.fromkeys(candidates(profile), 0)
    for count, ranking in profile:
        scores[ranking[0]] += count
    return scores


def borda_scores(profile: Profile, *, last_place: int = 0) -> dict[int, int]:
    """The Borda count: a ballot gives `last_place` points to its last candidate, and one more for each place up."""
    scores = dict.fromkeys(candidates(profile), 0)
    first_place = last_place + len(scores) - 1
    for count, ranking in profile:
        points = count * first_place
        for candidate in ranking:
            scores[candidate] += points
            points -= count
    return scores


def contest_points(profile: Profile, win: int, tie: int, loss: int = 0) -> dict[int, int]:
    """Each candidate's total, with these whole points for each head-to-head win, tie and loss."""
    margin = margins(profile)
    points = dict.fromkeys(_field(profile[0][1]), 0)
    for (candidate, _), lead in margin.items():
        points[candidate] += win if lead > 0 else loss if lead else tie
    return points


def copeland_scores(profile: Profile, *, tie: int | Fraction = Fraction(1, 2), loss: int = 0) -> dict[int, Fraction]:
    """Copeland's method: 1 for each head-to-head win, and the given points for each tie and loss."""
    scale = tie.denominator
    units = contest_points(profile, scale, tie.numerator, loss * scale)
    return {candidate: Fraction(total, scale) for candidate, total in units.items()}


def condorcet_winner(profile: Profile) -> int | None:
    """The candidate who beats every other by a strict majority, if there is one."""
    return beating_all(Contests(profile).wins())


def beating_all(wins: Mapping[int, int]) -> int | None:
    """The Condorcet winner, given each candidate's number of head-to-head wins."""
    for candidate, won in wins.items():
        if won == len(wins) - 1:
            return candidate
    return None


def runoff_pairs(profile: Profile) -> tuple[tuple[int, int], ...]:
    """The two candidates with the most first places: several pairs if there is a tie for a place in the run-off."""
    scores = plurality_scores(profile)
    most = sum(sorted(scores.values())[-2:])
    return tuple([(a, b) for a, b in combinations(scores, 2) if scores[a] + scores[b] == most])


def head_to_head(profile: Profile, a: int, b: int) -> int:
    """The majority margin of a over b alone."""
    return sum([count if ranking.index(a) < ranking.index(b) else -count for count, ranking in profile])


def runoff_winners(profile: Profile) -> tuple[int, ...]:
    """Plurality with a run-off between the top two: everyone who wins under some way of breaking ties."""
    finals = [final for pair in runoff_pairs(profile) for final in permutations(pair)]
    # A lone candidate faces no run-off.
    return tuple(sorted({a for a, b in finals if head_to_head(profile, a, b) >= 0})) or candidates(profile)


def preferred_pairs(profile: Profile, quota: int) -> tuple[tuple[int, int], ...]:
    """Each (a, b) such that at least `quota` voters prefer a to b."""
    least = 2 * quota - electorate(profile)
    return tuple([pair for pair, margin in margins(profile).items() if margin >= least])


def pareto_violations(profile: Profile, social: Ranking) -> tuple[tuple[int, int], ...]:
    """Each (a, b) such that every voter prefers a to b, although the social ranking puts b higher."""
    return each_pareto_violations(profile, [social])[0]


def each_pareto_violations(profile: Profile, socials: Iterable[Ranking]) -> list[tuple[tuple[int, int], ...]]:
    """The `pareto_violations` of each social ranking."""
    ballots = _ballots(_field(profile[0][1]) if profile else (), 1)
    unanimous = ballots.ones
    for count, ranking in profile:
        if count <= 0:
            raise AutosteerError(_BAD_PROFILE)
        unanimous &= ballots[ranking]
    agreed = [(pair, bit) for pair, bit in ballots.lanes.items() if unanimous >> bit & 1]
    return [
        tuple([pair for pair, bit in agreed if broken >> bit & 1]) if (broken := unanimous & ~ballots[social]) else ()
        for social in socials
    ]


def transitivity_failures(profile: Profile, quota: int) -> tuple[tuple[int, int, int], ...]:
    """Each (a, b, c) with a at least as good as b, and b at least as good as c, but c better than a.

    Society prefers one candidate to another if `quota` voters, a majority, do. Otherwise it is indifferent.
    """
    better = preferred_pairs(profile, quota)
    return relation_failures(_field(profile[0][1]), better)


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


def only_raises(candidate: int, before: Ranking, after: Ranking) -> bool:
    """Whether the candidate moves up a ballot while the others keep their order."""
    old, new = before.index(candidate), after.index(candidate)
    return new < old and before[:old] + before[old + 1 :] == after[:new] + after[new + 1 :]
