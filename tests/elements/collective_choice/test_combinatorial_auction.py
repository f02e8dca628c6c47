from itertools import combinations

from elements.collective_choice._packing import Bid
from elements.collective_choice.combinatorial_auction import Auction
from tests.support.elements import agreed_key, drawn

NAME = "combinatorial_auction"


def revenue(*bids):
    return agreed_key(NAME, Auction(tuple(Bid(*bid) for bid in bids)))


def test_one_item_sells_at_the_second_price():
    assert revenue((0, (1,), 9), (1, (1,), 7), (2, (1,), 4)) == 7


def test_two_small_bidders_pay_nothing_in_ausubel_and_milgroms_example():
    assert revenue((0, (1, 2), 2), (1, (1,), 2), (2, (2,), 2)) == 0


def test_all_of_a_winners_bids_are_removed_together():
    assert revenue((0, (1,), 6), (0, (2,), 6), (0, (1, 2), 11), (1, (1, 2), 8)) == 8


def test_an_item_may_stay_unsold():
    assert revenue((0, (1, 2), 10), (1, (2, 3), 6), (2, (1,), 1)) == 7


def test_the_revenue_with_a_misread_bid_is_that_of_the_auction_with_that_bid():
    for auction in (each.problem for each in drawn(NAME, 3, level=3)):
        for bid in auction.bids:
            for by in (-3 * auction.unit, 3 * auction.unit):
                moved = (each._replace(amount=each.amount + by * (each == bid)) for each in auction.bids)
                assert auction.revenue(bid, by) == revenue(*moved)


def test_the_accepted_bids_beat_every_other_set_that_fits():
    for auction in (each.problem for each in drawn(NAME, 10, level=2)):
        sets = (bids for size in range(6) for bids in combinations(auction.bids, size))
        fitting = [bids for bids in sets if all(set(a.items).isdisjoint(b.items) for a, b in combinations(bids, 2))]
        second, best = sorted(fitting, key=lambda bids: sum(bid.amount for bid in bids))[-2:]
        assert set(best) == set(auction.accepted)
        assert sum(bid.amount for bid in second) < sum(bid.amount for bid in best)
