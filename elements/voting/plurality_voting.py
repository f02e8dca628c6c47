from collections.abc import Collection, Mapping, Sequence
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from .._draws import by_chance
from ._check import votes_cast
from ._draw import draw_camps, draw_names, with_rankings
from ._model import Bloc, Profile, borda_scores, candidates, plurality_scores, standings, winners
from ._plurality import Poll
from ._plurality_rules import leaders_before_transfers, tally_rules, winner_rules
from ._text import ranking_table

STANDING = 4  # candidates, after any have withdrawn


def require_agreement(agrees: bool, winner: int, rival_winners: Collection[int]) -> None:
    """A rival rule must elect the winner alone, or else not at all."""
    require(set(rival_winners) == {winner} if agrees else winner not in rival_winners, "a rival rule's winner")


def largest_blocs_favorites(profile: Profile) -> list[int]:
    most = max(profile)[0]
    return [ranking[0] for count, ranking in profile if count == most]


def regrouped(rng: Rng, profile: Profile, tallies: Mapping[int, int]) -> Profile:
    """Splits each candidate's votes anew so that, where it can, their largest bloc is as large as a rival's tally.

    The classic mistake then gives one of the four tallies, and the options say nothing of which one is asked.
    """
    blocs: list[Bloc] = []
    for candidate, tally in tallies.items():
        camp = [(count, ranking) for count, ranking in profile if ranking[0] == candidate]
        others = len(camp) - 1
        if sizes := [votes for votes in tallies.values() if 2 * others <= tally - votes <= votes]:
            largest = rng.choice(sizes)
            rest = rng.split(tally - largest, others, 2) if others > 1 else (tally - largest,)
            blocs += zip((largest, *rest), (ranking for _, ranking in camp), strict=True)
        else:
            blocs += camp
    return tuple(blocs)


def with_candidate(rng: Rng, profile: Profile, candidate: int, supporters: tuple[int, ...]) -> Profile:
    """Adds the next candidate, who is the favorite of these blocs alone."""
    drawn = rng.integers(1, candidate, len(profile))
    spots = [0 if bloc in supporters else spot for bloc, spot in enumerate(drawn)]
    return tuple((n, (*r[:spot], candidate, *r[spot:])) for (n, r), spot in zip(profile, spots, strict=True))


def draw_close_tallies(rng: Rng, brief: Brief, blocs: int) -> Profile:
    """Camps of equally many blocs, whose totals are a few votes apart however they are split."""
    low, high, _ = map(int, brief.ranges["bloc"])
    each = blocs // STANDING
    least = each * low + rng.between(high // 2, high)
    counts = [count for extra in rng.sample(range(8), STANDING) for count in rng.split(least + extra, each, low)]
    return with_rankings(rng, STANDING, counts, [bloc // each for bloc in range(blocs)])


class PluralityVoting(AnswerElement[Poll]):
    """Count a plurality election from the voters' rankings."""

    id = "4.2.a"
    title = "Plurality Vote"
    module = "4.2"
    prerequisites = ("add_sub",)
    types = {
        "winner": "Which alternative wins.",
        "tally": "How many votes one alternative gets.",
        "close_tally": "How many votes one alternative gets, when all are within a few votes of one another.",
    }
    levels = (
        Level("Four alternatives and eight groups of voters.", withdrawn=0, blocs=8),
        Level(
            "One of five alternatives is withdrawn, and its supporters turn to their next choice.", withdrawn=1, blocs=8
        ),
        Level("Two of six alternatives are withdrawn, and there are twelve groups.", withdrawn=2, blocs=12),
    )
    mistakes = {
        "largest_bloc": "Counts only the largest single group: picks its favorite, or gives its size as the tally.",
        "transfers_ignored": "Drops the voters whose favorite was withdrawn.",
        "borda_winner": "Gives credit for lower places, as the Borda count does.",
        "miscount": "Picks another alternative with fewer votes.",
        "wrong_candidate": "Gives another alternative's tally.",
    }

    def is_retired(self, type: str, level: int) -> bool:
        # Its key is mostly the next option above the alternative's largest group.
        return type == "tally"

    def draw(self, rng: Rng, brief: Brief) -> Poll:
        size, blocs = STANDING + brief.sizes["withdrawn"], brief.sizes["blocs"]
        leaving = range(STANDING, size)
        counts, favorites, tallies = draw_camps(rng, brief, STANDING, blocs)
        require(len(set(tallies.values())) == STANDING, "two tallies are equal")
        winner = only(winners(tallies))
        # Each alternative that is withdrawn is the favorite of three blocs.
        supporters = [rng.sample(range(blocs), 3) for _ in leaving]
        if brief.type == "winner":
            # Each rival rule finds the winner as often as a guess. The tests that need no rankings come first.
            require_agreement(by_chance(brief, STANDING), winner, set(favorites[: counts.count(counts[0])]))
            by_borda, by_loyalists = by_chance(brief, STANDING), by_chance(brief, STANDING)
            if leaving:
                for bloc in set().union(*supporters):
                    tallies[favorites[bloc]] -= counts[bloc]
                require_agreement(by_loyalists, winner, winners(tallies))
            profile = with_rankings(rng, STANDING, counts, favorites)
            require_agreement(by_borda, winner, winners(borda_scores(profile)))
        elif brief.type == "close_tally":
            profile = draw_close_tallies(rng, brief, blocs)
        else:
            profile = regrouped(rng, with_rankings(rng, STANDING, counts, favorites), tallies)
        for candidate, backing in zip(leaving, supporters, strict=True):
            profile = with_candidate(rng, profile, candidate, backing)
        # A tally is asked of an alternative that gains from the withdrawal, if there is one.
        heirs = {r[1] if r[1] < STANDING else r[2] for _, r in profile if r[0] >= STANDING}
        asked = rng.choice(sorted(heirs) or range(STANDING))
        label = rng.shuffled(range(size))
        return Poll(
            draw_names(rng, brief, size),
            rng.shuffled([(count, tuple(label[c] for c in ranking)) for count, ranking in profile]),
            tuple(sorted(label[STANDING:])),
            None if brief.type == "winner" else label[asked],
        )

    def solve(self, problem: Poll) -> int:
        """Strikes the withdrawn alternatives off the rankings, and adds up the groups that each one then heads."""
        tallies = plurality_scores(problem.remaining)
        return only(winners(tallies)) if problem.asked is None else tallies[problem.asked]

    def check(self, problem: Poll) -> int:
        """Lets each voter in turn pick the best alternative still standing, and counts the picks."""
        votes = votes_cast(problem.profile, problem.withdrawn)
        if problem.asked is None:
            return only(candidate for candidate in votes if votes[candidate] == max(votes.values()))
        return votes[problem.asked]

    def distractors(self, problem: Poll, rng: Rng) -> list[tuple[str, int]]:
        remaining = problem.remaining
        tallies = plurality_scores(remaining)
        if problem.asked is not None:
            slips = {
                plurality_scores(problem.profile)[problem.asked]: "transfers_ignored",
                max(count for count, ranking in remaining if ranking[0] == problem.asked): "largest_bloc",
            }
            return [(slips.get(votes, "wrong_candidate"), votes) for c, votes in tallies.items() if c != problem.asked]
        roles = dict.fromkeys(winners(borda_scores(remaining)), "borda_winner")
        if problem.withdrawn:  # otherwise the leader is the winner
            roles |= dict.fromkeys(leaders_before_transfers(problem.profile, problem.withdrawn), "transfers_ignored")
        roles |= dict.fromkeys(largest_blocs_favorites(remaining), "largest_bloc")
        return [(roles.get(candidate, "miscount"), candidate) for candidate in standings(tallies)[1:]]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Poll]]:
        if self.is_retired(type, level):
            return ()
        return winner_rules(level > 1) if type == "winner" else tally_rules(level > 1)

    def view(self, problem: Poll, part: int) -> Mapping[str, Any]:
        return {"ranking_table": ranking_table, "gone": [problem.names[c] for c in problem.withdrawn]}

    def workings(self, problem: Poll) -> Mapping[str, Any]:
        blocs = problem.remaining
        return {"backing": {c: [n for n, ranking in blocs if ranking[0] == c] for c in candidates(blocs)}}
