"""Dated payments as text."""

from functools import lru_cache

from autosteer.element import count, money


@lru_cache(maxsize=512)
def when(date: int, unit: str = "month") -> str:
    """In 3 months, or immediately."""
    return f"in {count(date, unit)}" if date else "immediately"


def dated(wait: tuple[int, int, int, int]) -> tuple[str, str]:
    """The sooner and the later payment of a wait: $100 immediately, and $120 in 6 months."""
    small, large, start, gap = wait
    return f"{money(small)} {when(start)}", f"{money(large)} {when(start + gap)}"


def payment_plan(schedule: tuple[int, int, int], unit: str) -> str:
    """$100 in 3 months, or 2 monthly payments of $50, starting immediately."""
    amount, start, payments = schedule
    paid = money(amount) if payments == 1 else f"{payments} {unit}ly payments of {money(amount)}, starting"
    return f"{paid} {when(start, unit)}"
