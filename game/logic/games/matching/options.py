"""The terms that a matching game is played on: its fixed numbers and its rules.

content/wording/matching.yaml says what each rule does.
"""

from typing import ClassVar, Literal

from pydantic import Field, field_validator

from game.logic.kernel.options import Options, Text

CATCH_COST = 2
CHALLENGE_COST = 2
"""What a failed challenge adds to the penalty."""
LARGEST_SET = 4
"""Every order of a set is a move of its own, so this keeps their list short in a deck of many packs."""
LONGEST_CALL = 16
"""Characters that fit on its button."""
MOST_MOVES = 2000


class MatchingOptions(Options):
    needs: ClassVar = {
        "each_card_acts": [{"sets": True}],
        "most_reshuffles": [{"reshuffle": True}],
        "stack_on": [{"stacking": True}],
        "call": [{"calling": True}],
        "first_out_target": [{"first_out_wins": True}],
    }

    # The deal.
    hand_size: int = Field(default=7, ge=1, le=21)
    least_stock: int = Field(default=2, ge=1, le=99)
    opening_card_acts: bool = False
    open_hands: bool = False
    sort_by_suit: bool = False
    suitless_cards: bool = True

    # Playing.
    wild_rank: Text = ""
    rank_survives: bool = False
    sets: bool = False
    each_card_acts: bool = True
    chains: bool = False
    jump_in: bool = False
    reverse_skips: bool = True
    must_lead: bool = True
    action_cards: bool = False
    seven_zero: bool = False

    # Drawing.
    play_drawn_card: bool = True
    draw_until_playable: bool = False
    reshuffle: bool = True
    most_reshuffles: int = Field(default=0, ge=0, le=9)
    empty_stock_ends: bool = False
    knock_out_at: int = Field(default=0, ge=0, le=50)

    # Penalties.
    stacking: bool = False
    stack_on: Literal["same", "smaller", "any"] = "same"
    wilds_cancel: bool = False
    cancel_whole_sum: bool = True
    play_after_penalty: bool = False
    last_resort_draws: bool = False
    challenge: bool = False

    # The last card, and the score.
    calling: bool = True
    call: Text = "Last card"
    any_last_card: bool = False
    last_card_acts: bool = True
    first_out_wins: bool = True
    lowest_total_wins: bool = False
    penalty_scoring: bool = True
    first_out_target: int = Field(default=0, ge=0, le=9999)

    @field_validator("stacking", mode="before")
    @classmethod
    def _same_is_on(cls, written: object) -> object:
        """People write `stacking: same`, which is how `stack_on` stands unless it is changed."""
        return True if written == "same" else written

    @property
    def call_words(self) -> str:
        return self.call.rstrip("! ") or "Last card"

    @property
    def hand_limit(self) -> int:
        """The cards that knock a seat out, which are always more than it is dealt; 0 if none do."""
        return self.knock_out_at and max(self.knock_out_at, self.hand_size + 1)
