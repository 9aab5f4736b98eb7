"""The rules that a climbing game's file may set. Each has its words in content/wording/climbing.yaml."""

from typing import ClassVar, Literal

from pydantic import Field

from game.logic.kernel.options import Options, Text


class ClimbingOptions(Options):
    needs: ClassVar = {
        **{rule: [{"runs": True}] for rule in ("shortest_run", "suited_runs", "run_revolution")},
        **{rule: [{"scoring": "cards"}] for rule in ("double_from", "triple_from")},
        **{rule: [{"chops": True}] for rule in ("four_chops_pair", "five_pairs_chop")},
        "suit_order": [{"suits_rank": True}],
        "same_kind": [{"five_card_hands": True}],
        "flush_by_suit": [{"five_card_hands": True}, {"suits_rank": True}],
        "bombs": [{"largest_set": 4}],
        "chops": [{"pair_runs": True}, {"largest_set": 4}],
        "revolution": [{"largest_set": 4, "run_revolution": True}],
    }

    # The deal, and who leads.
    hand_size: int = Field(default=0, ge=0, le=26)
    whole_deck: bool = False
    titles: bool = True
    exchange: bool = False
    lowest_leads: bool = False
    winner_leads: bool = False

    # What may be played.
    largest_set: int = Field(default=4, ge=1, le=8)
    runs: bool = False
    shortest_run: int = Field(default=3, ge=3, le=7)
    suited_runs: bool = False
    pair_runs: bool = False
    two_in_runs: bool = False
    five_card_hands: bool = False
    wild_rank: Text = ""

    # What beats what.
    same_count: bool = False
    equal_skips: bool = False
    suits_rank: bool = False
    suit_order: Text = ""
    same_kind: bool = False
    flush_by_suit: bool = False
    bombs: bool = True
    chops: bool = False
    four_chops_pair: bool = False
    five_pairs_chop: bool = False

    # What a play or a pass sets off.
    pass_locks: bool = False
    suit_lock: bool = False
    revolution: bool = False
    run_revolution: bool = False
    eight_clears: bool = False
    only_sets_act: bool = False

    # The end.
    two_finish_loses: bool = False
    first_out_wins: bool = False
    scoring: Literal["places", "cards"] = "places"
    double_from: int = Field(default=0, ge=0, le=26)
    triple_from: int = Field(default=0, ge=0, le=26)

    @property
    def has_sets_alone(self) -> bool:
        return not (self.runs or self.pair_runs or self.five_card_hands)

    @property
    def heeds_suits(self) -> bool:
        return self.suits_rank or self.suit_lock or self.five_card_hands or (self.runs and self.suited_runs)
