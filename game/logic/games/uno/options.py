"""The terms that UNO is played on: its fixed numbers and its options."""

from pydantic import Field

from game.logic.kernel.options import Options

LEAST_STOCK = 21
CATCH_COST = 2
CHALLENGE_COST = 2
"""What a failed challenge adds to the penalty."""
MOST_MOVES = 2000


class UnoOptions(Options):
    hand_size: int = Field(default=7, ge=1, le=21)
    challenge: bool = True
    calling: bool = True
    first_out_wins: bool = False
    chains: bool = False
    stacking: bool = False
    seven_zero: bool = False
    jump_in: bool = False
    draw_until_playable: bool = False
    open_hands: bool = False
