"""How a finished deal's stake came about, in a sentence and item by item."""

from collections import Counter
from collections.abc import Iterator

from game.logic.english import counted, listed, sentence_case, with_article
from game.logic.games.landlord import Doubled, LandlordView
from game.logic.games.landlord.events import Doubler
from game.logic.table.model import Score

_ITEMS: dict[str, tuple[Doubler, ...]] = {
    "Open hand": ("show",),
    "Bombs": ("bomb", "rocket"),
    "Spring": ("spring",),
}


def how_it_grew(view: LandlordView) -> str:
    """What follows the final stake, if it ever doubled."""
    causes = _causes(view)
    return f": {view.stake >> causes.total()}, doubled for {_in_words(causes)}" if causes else ""


def itemised(view: LandlordView, seat: int) -> Iterator[Score]:
    """Each item has what it added to those before it, so that they sum to the seat's points."""
    assert view.outcome
    causes, points, peasants = _causes(view), view.outcome.points[seat], len(view.order) - 1
    is_landlord, bid = seat == view.landlord, view.stake >> causes.total() << causes["rob"]
    so_far = bid * (peasants if is_landlord else 1) * (1 if points > 0 else -1)
    auction = f"Bid {bid}" if view.options.bidding == "points" else f"Called at {bid}"
    if view.bidder is None:
        auction = f"No bid, so {bid}"
    yield Score("Auction", auction, counted(peasants, "peasant") if is_landlord else "the stake", so_far)
    for label, kinds in _ITEMS.items():
        if own := Counter({kind: causes[kind] for kind in kinds if causes[kind]}):
            factor = 2 ** own.total()
            yield Score(label, sentence_case(_in_words(own)), f"×{factor}", so_far * (factor - 1))
            so_far *= factor
    if points != so_far:
        is_redoubled = view.landlord in view.doubled
        doubles = counted(len({*view.doubled} - {view.landlord}), "double") if is_landlord else "Doubled"
        factor_note = f"×{4 if is_redoubled else 2}" + (" each" if is_landlord else "")
        yield Score(
            "Doubling", doubles + (", redoubled" if is_redoubled else ""), factor_note, points - so_far
        )


def _causes(view: LandlordView) -> Counter[Doubler]:
    return Counter(event.cause for event in view.history if isinstance(event, Doubled))


def _in_words(causes: Counter[Doubler]) -> str:
    nouns = {"open hand" if cause == "show" else cause: times for cause, times in causes.items()}
    return listed(with_article(noun) if times == 1 else counted(times, noun) for noun, times in nouns.items())
