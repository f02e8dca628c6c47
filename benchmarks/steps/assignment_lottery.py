"""Counts orders forward, merging equal positions and dropping those in which the person can't get the room."""

from collections import Counter
from fractions import Fraction
from math import factorial

from elements.collective_choice.assignment_lottery import Lottery


def counted(problem: Lottery) -> tuple[Fraction, int]:
    rankings, steps, orders = problem.preferences.rankings, 0, 0
    everyone, better = frozenset(range(len(rankings))), frozenset(rankings[problem.person][: problem.place])
    ways_to = Counter({(everyone - {problem.person}, everyone): 1})
    while ways_to:
        before, ways_to = ways_to, Counter()
        for (rivals, free), ways in before.items():
            if better.isdisjoint(free):
                orders += ways * factorial(len(rivals))
                steps += 1
            for rival in rivals:
                room = next(room for room in rankings[rival] if room in free)
                others, left = rivals - {rival}, free - {room}
                # Every better room must go to someone who prefers it to the one asked about.
                wanted = {each for one in others for each in rankings[one][: rankings[one].index(problem.room)]}
                if room != problem.room and better & left <= wanted:
                    ways_to[others, left] += ways
                    steps += 1
    return Fraction(orders, factorial(len(rankings))), steps
