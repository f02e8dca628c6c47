"""Views of questions, and what a reply to one earns."""

from contextlib import suppress

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.evaluation.forms.asking import Asking, LeftOut
from autosteer.evaluation.forms.views import view
from autosteer.evaluation.reward import read_reply


def viewed(rows, form, variation="", variant="", packs=()):
    return view(rows, Asking(form, variation, variant), load_catalog(packs))


def views_of(element, count, form, **choices):
    """The first row of each sampled question that the form doesn't leave out."""
    rows = []
    for question in autosteer.sample(element, count, **choices):
        with suppress(LeftOut):
            rows.append(viewed(question.rows(), form, packs=choices.get("packs", ()))[0])
    return rows


def read(row, response):
    return read_reply(response, row["options"], row["free"])
