"""Chooses among the seeds of a place: a draw must suit its story, and rules of thumb must stay near chance."""

from collections.abc import Iterable
from functools import cache
from itertools import islice

from autosteer.engine.draws import hash_bits
from autosteer.engine.entries import Entry, Template
from autosteer.engine.filling import Draw, Drawing, Filled, fill
from autosteer.engine.rules_of_thumb import Rule, rules_for
from autosteer.engine.seeds.stored_weights import stored_weights
from autosteer.engine.seeds.tells import Glance
from autosteer.engine.seeds.weighing import Weights, fitted_weights
from autosteer.engine.sparseness import thinning
from autosteer.engine.telling import filler_error

MOST_SEEDS = 2_000
PILOT = 2_500
# Weights from a smaller share would be noise.
_MOST_THINNING = 10


def chosen(entry: Entry, template: Template, seeds: Iterable[int]) -> Filled:
    """The question of the first seed that is kept. A story that no draw suits gets its last, and `check` says so."""
    weights, rules = _weighed_rules(entry, template.type, template.level)
    for seed in islice(seeds, MOST_SEEDS):
        drawing, luck = Drawing(entry, template, seed), hash_bits("kept", seed, bits=32) / 2**32
        while suits(draw := drawing.draw()) and (not weights.by_tell or luck < weights.chance(Glance(draw, rules))):
            if filled := drawing.worded(draw):
                return filled
    return fill(entry, template, seed)


def suits(draw: Draw) -> bool:
    try:
        return draw.entry.element.suits_story(draw.problem, draw.brief)
    except Exception as error:
        raise filler_error(error, draw.entry, draw.template, draw.seed) from error


def pilot(entry: Entry, type: str, level: int, size: int) -> list[Glance]:
    """Draws that suit the element's own stories, taken in turn. Other packs' stories leave the weights alone."""
    own_file = entry.home.template_files[entry.name]
    fitting = [each for each in entry.templates.values() if (each.type, each.level) == (type, level)]
    own = [each for each in fitting if each.story.file == own_file and each.story.pool == "main"]
    templates = list({each.story: each for each in own or fitting}.values())
    places = range(size // entry.element.level_growth // min(thinning(entry.element, level), _MOST_THINNING))
    rules = rules_for(entry.element, type, level)
    return [Glance(_suitable_draw(entry, templates[place % len(templates)], place), rules) for place in places]


def _suitable_draw(entry: Entry, template: Template, place: int) -> Draw:
    for turn in range(MOST_SEEDS):
        draw = Drawing(entry, template, hash_bits("pilot", place, turn, bits=59)).draw()
        if suits(draw):
            break
    return draw


@cache
def _weighed_rules(entry: Entry, type: str, level: int) -> tuple[Weights, list[Rule]]:
    rules = rules_for(entry.element, type, level)
    if not rules:
        return Weights(), []
    weights = stored_weights(entry, type, level) or fitted_weights(pilot(entry, type, level, PILOT))
    return weights, rules
