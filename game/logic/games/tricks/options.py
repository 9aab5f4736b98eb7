"""Every rule that a game of tricks may set. content/wording/tricks.yaml says what each one means."""

from typing import ClassVar, Literal, TypeAlias

from pydantic import Field

from game.logic.kernel.options import Options, Text

Direction: TypeAlias = Literal["none", "left", "right", "across"]
LARGEST_HAND = 52
_OF_BIDS = "uneven_bids", "bid_score", "bid_bonus", "failed_bid", "over_score", "nil", "bags"


class TricksOptions(Options):
    needs: ClassVar = {
        **{rule: [{"bidding": True}] for rule in _OF_BIDS},
        **{rule: [{"nil": True}] for rule in ("nil_score", "nil_tricks", "nils_together")},
        **{rule: [{"bags": True}] for rule in ("bag_limit", "bag_penalty", "bags_carry")},
        **{rule: [{"penalty_suit_waits": True}] for rule in ("any_penalty_breaks", "penalty_hand_leads")},
        "pass_size": [{"passing": True}],
        "suit_shoots_moon": [{"moon": True}],
        "losing_score": [{"low_score_loses": True}],
    }

    # The deal.
    hand_size: int = Field(default=0, ge=0, le=LARGEST_HAND)
    trim_deck: bool = False
    partners: bool = False
    first_moves_on: bool = True
    passing: Literal[Direction, "rotating"] = "none"
    pass_size: int = Field(default=3, ge=1, le=4)
    trumps: Literal["none", "last_card", "top_card", "rotating", "spades", "hearts", "clubs", "diamonds"] = (
        "none"
    )
    trump_rank: Text = ""

    # What may be played.
    follow_suit: bool = True
    must_trump: bool = False
    trumps_wait: bool = False
    clean_first_trick: bool = False
    penalty_suit_waits: bool = False
    any_penalty_breaks: bool = True
    penalty_hand_leads: bool = False

    # Points for tricks and cards.
    trick_score: int = Field(default=1, ge=-20, le=20)
    book: bool = False
    honours: bool = False
    moon: Literal["none", "others_lose", "taker_gains"] = "none"
    suit_shoots_moon: bool = False

    # Bids.
    bidding: Literal["none", "at_least", "exact"] = "none"
    uneven_bids: bool = False
    bid_score: int = Field(default=10, ge=0, le=50)
    bid_bonus: int = Field(default=0, ge=0, le=100)
    failed_bid: Literal["loses_bid", "loses_gap", "nothing"] = "loses_bid"
    over_score: int = Field(default=1, ge=-10, le=10)
    nil: bool = False
    nil_score: int = Field(default=100, ge=1, le=500)
    nil_tricks: Literal["over", "help", "ignored"] = "over"
    nils_together: bool = False
    bags: bool = False
    bag_limit: int = Field(default=10, ge=2, le=20)
    bag_penalty: int = Field(default=100, ge=1, le=500)
    bags_carry: bool = True

    # The match.
    low_score_loses: bool = False
    losing_score: int = Field(default=200, ge=1, le=9999)


PERSONAL = frozenset({
    "trump_rank", "follow_suit", "must_trump", "trumps_wait", "clean_first_trick", "penalty_suit_waits",
    "nil_score",
})  # fmt: skip
