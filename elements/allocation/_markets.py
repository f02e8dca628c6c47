"""Who owns, wants and gets what in a housing market. Jinja's loops would take longer than solving it."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from autosteer.element import listing


def named_among(cast: Sequence[str], group: Sequence[int]) -> str:
    return listing([cast[person] for person in group])


def market_view(items: Sequence[str], rankings: Sequence[Sequence[int]]) -> dict[str, Any]:
    """Functions that the templates call. Person i owns item i, and there are at least two."""

    def holdings(cast: Sequence[str], has: str) -> str:
        *rest, last = map(" ".join, zip(cast, map(has.format, items), strict=True))
        return f"{', '.join(rest)}, and {last}"

    def wishes(cast: Sequence[str]) -> str:
        return "\n".join([f"- {cast[p]}: {', '.join(itemgetter(*wish)(items))}" for p, wish in enumerate(rankings)])

    def allotted(cast: Sequence[str], gets: Sequence[int]) -> str:
        return "; ".join(map(": ".join, zip(cast, itemgetter(*gets)(items), strict=True)))

    return {"holdings": holdings, "wishes": wishes, "allotted": allotted, "named_among": named_among}
