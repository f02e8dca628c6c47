"""Compares how often something happens in a sample with the rate that a design implies."""

from math import sqrt


def _excess(hits, rate):
    """In standard errors."""
    return (sum(hits) - rate * len(hits)) / sqrt(len(hits) * rate * (1 - rate))


def assert_rate(hits, rate):
    assert abs(_excess(hits, rate)) < 3, f"{sum(hits)} of {len(hits)} is far from {rate:.1%}"


def assert_rate_at_most(hits, rate):
    assert _excess(hits, rate) < 3, f"{sum(hits)} of {len(hits)} is far above {rate:.1%}"
