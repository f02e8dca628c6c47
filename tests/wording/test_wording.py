from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autosteer.engine.draws import Rng
from autosteer.wording.numbers import sig
from autosteer.wording.paragraphs import reflow
from autosteer.wording.people import Cast
from autosteer.wording.rendering import render
from autosteer.wording.voice import PERSPECTIVES, Voice


def text(source):
    return render(source, {})


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1250", "1,250"),
        ("Fraction(-7, 2)|money", "-$3.50"),
        ("Fraction(3, 8)|percent", "37.5%"),
        ("Fraction(1, 4)|sig|percent", "25.0%"),
        ("Fraction(9996, 10000)|sig", "1.00"),
        ("123456|sig|money", "$123,000"),
        ("Fraction(-1, 1000)|places(2)", "0.00"),
        ("Fraction(-5, 2)|places(0)", "-3"),
        ("Fraction(1, 3000)|about", "0.000333"),
        ("-5|money|signed", "- $5"),
        ("1|count('box', 'boxes')", "1 box"),
        ("'80% chance'|a", "an 80% chance"),
        ("'180% rise'|a", "a 180% rise"),
        ("'$11,000 fee'|a", "an $11,000 fee"),
        ("'unit'|a ~ ', ' ~ 'uninsured van'|a ~ ', ' ~ 'hour'|a", "a unit, an uninsured van, an hour"),
        ("['x', 'y', 'z']|listing('or')", "x, y or z"),
        ("112|ordinal", "112th"),
    ],
)
def test_filters(expression, expected):
    assert text("{{ " + expression + " }}") == expected


@pytest.mark.parametrize("expression", ["Fraction(1, 3)", "Fraction(1, 3)|money", "0.5", "(1, 2)", "none", "true"])
def test_inexact_and_python_values_are_not_printed(expression):
    with pytest.raises((ValueError, TypeError)):
        text("{{ " + expression + " }}")


@settings(max_examples=200)
@given(st.integers(-(10**7), 10**7), st.integers(1, 10**7))
def test_significant_figures_agree_with_the_decimal_module(top, bottom):
    units, places = sig(Fraction(top, bottom))
    assert Decimal(units).scaleb(-places) == Context(prec=3, rounding=ROUND_HALF_UP).divide(top, bottom)


def test_reflow_keeps_lists_and_tables():
    source = "One\n  line.\n- a\n  more\n- b\n\n\nNext\n| x |\n| y |\nEnd"
    assert reflow(source) == "One line.\n\n- a more\n- b\n\nNext\n\n| x |\n| y |\n\nEnd"


STORY = "<Name> <is> busy; <he> <watches> <his> van and <tries>. It pays <name_obj>. <Does> <he> know <name's> rate?"


@pytest.mark.parametrize(
    ("perspective", "expected"),
    {
        "first_person": "I am busy; I watch my van and try. It pays me. Do I know my rate?",
        "second_person": "You are busy; you watch your van and try. It pays you. Do you know your rate?",
        "anon": "An owner is busy; they watch their van and try. It pays the owner. Do they know the owner's rate?",
        "woman": "{0} is busy; she watches her van and tries. It pays {0}. Does she know {0}'s rate?",
    }.items(),
)
def test_perspectives(perspective, expected):
    cast = Cast(Rng(0).below)
    assert Voice(perspective, "owner", cast).tell(STORY) == expected.format(cast.decision_maker(is_man=False))


def test_other_people_are_the_same_in_every_perspective():
    casts = [Cast(Rng(0).below) for _ in PERSPECTIVES]
    for perspective, cast in zip(PERSPECTIVES, casts, strict=True):
        Voice(perspective, "owner", cast)
    assert len({tuple(cast.first(8)) for cast in casts}) == 1
    assert len({name[0] for name in [*casts[0].first(8), casts[0].decision_maker(None)]}) == 9


def test_less_common_jinja_still_works():
    source = """{% macro twice() %}{{ caller() }}{{ caller() }}{% endmacro %}
    {%- for x in [1, 2, 3] if x > 1 %}{% call twice() %}{{ loop.cycle("a", "b") }}{% endcall %}{% endfor %}
    {{- [{"n": 1}, {"n": 2}]|map(attribute="n")|sum }}{{ [[1], [2, 3]]|map("join")|list|join("/") }}"""
    assert text(source) == "aabb31/23"
