"""Random information sets, and games that lead to them."""

from operator import mul

from autosteer.element import Brief, Redraw, Rng, require

from ._information_sets import InformationSet, Rows, WholeGame, best_reply, plans_with

CANDIDATE_MIXINGS = 40
LEAST_STEP = 1.035  # the ratio of neighboring beliefs on offer
LEAST_SHIFT = 1.1  # the ratio of the nearest one and the prior
CLOSE_CALL = 0.1  # the better reply's lead, as a share of how much that lead varies between the states


def draw_payoffs(rng: Rng, prior: tuple[int, ...], mixings: list[tuple[int, ...]], reply: int) -> Rows:
    """The receiver's payoffs. The reply is clearly best after each of the mixings, but not in every state."""
    for _ in range(30):
        drawn = tuple(rng.integers(1, 30, 2) for _ in prior)
        leads = [first - second for first, second in drawn]
        if min(leads) < 0 < max(leads):
            best = best_reply(prior, mixings[0], drawn)
            if best is not None and all(best_reply(prior, mixing, drawn) == best for mixing in mixings[1:]):
                return drawn if best == reply else tuple(row[::-1] for row in drawn)
    raise Redraw("no payoffs make the reply clearly best")


def draw_whole_game(rng: Rng, brief: Brief, prior: tuple[int, ...], asked: int) -> WholeGame:
    plan, reply = brief.evenly(plans_with(asked)), brief.evenly((0, 1))
    # With a swing, the best move in one state turns on the reply. The reply is the same whichever move is
    # made there, so no other equilibrium exists, even in mixed strategies.
    swing = rng.choice([state for state in range(3) if state != asked]) if brief.sizes["swing"] else None
    swung = tuple(100 - chance if state == swing else chance for state, chance in enumerate(plan))
    sender: list[tuple[int, ...]] = []
    for state, chance in enumerate(plan):
        low, middle, high = sorted(rng.sample(range(1, 31), 3))
        if state == swing:
            sender.append((high, low, middle) if bool(chance) == (reply == 0) else (low, high, middle))
        else:
            sender.append((*rng.shuffled((middle, high)), low) if chance else (*rng.shuffled((low, middle)), high))
    staying = sum([p * max(row[reply], row[2]) for p, row in zip(prior, sender, strict=True)]) // 100
    outside = staying + rng.between(2, 6) if brief.sizes["unreached"] else None
    return WholeGame(prior, outside, asked, draw_payoffs(rng, prior, [plan, swung], reply), tuple(sender))


def rough_belief(prior: tuple[int, ...], mixing: tuple[int, ...], state: int) -> float:
    return prior[state] * mixing[state] / sum(map(mul, prior, mixing))


def close_mixings(rng: Rng, prior: tuple[int, ...], asked: int, count: int, rises: bool) -> list[tuple[int, ...]]:
    """Mixings that give neighboring beliefs, all on one side of the prior."""
    drawn = [rng.sample(range(10, 95, 5), len(prior)) for _ in range(CANDIDATE_MIXINGS)]
    sign = 1 if rises else -1
    shifts = {mixing: (100 * rough_belief(prior, mixing, asked) / prior[asked]) ** sign for mixing in drawn}
    spaced, least = [], LEAST_SHIFT
    for mixing in sorted(shifts, key=shifts.__getitem__):
        if shifts[mixing] > least:
            spaced.append(mixing)
            least = shifts[mixing] * LEAST_STEP
    require(len(spaced) >= count, "too few beliefs lie on one side of the prior")
    start = rng.below(len(spaced) - count + 1)
    return spaced[start : start + count]


def close_payoffs(rng: Rng, prior: tuple[int, ...], mixing: tuple[int, ...], reply: int) -> Rows:
    """The reply is clearly best, but a somewhat different belief would overturn it."""
    beliefs = [rough_belief(prior, mixing, state) for state in range(len(prior))]
    while True:
        payoffs = draw_payoffs(rng, prior, [mixing], reply)
        leads = [first - second for first, second in payoffs]
        if abs(sum(map(mul, beliefs, leads))) < CLOSE_CALL * (max(leads) - min(leads)):
            return payoffs


def draw_update(rng: Rng, brief: Brief, prior: tuple[int, ...], asked: int) -> InformationSet:
    """Each belief on offer is right equally often. In half of the questions, one of them is the prior."""
    with_reply = brief.type == "update_and_reply"
    count = brief.options // 2 if with_reply else brief.options
    with_prior, rises = brief.evenly((True, False)), brief.evenly((True, False))
    mixings = close_mixings(rng, prior, asked, count - with_prior, rises)
    if with_prior:
        mixings.append((rng.between(10, 90, 5),) * len(prior))
    mixing = mixings.pop(rng.below(count))
    payoffs = close_payoffs(rng, prior, mixing, brief.evenly((0, 1))) if with_reply else ()
    return InformationSet(prior, mixing, brief.sizes["unreached"], asked, payoffs, tuple(mixings))
