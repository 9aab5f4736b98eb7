"""The terms that UNO is played on: its fixed numbers and its options."""

from game.logic.kernel.options import Options, option

LEAST_STOCK = 21
CATCH_COST = 2
CHALLENGE_COST = 2
"""What a failed challenge adds to the penalty."""
MOST_MOVES = 2000


class UnoOptions(Options):
    hand_size: int = option(7, "Starting cards", "How many cards everyone is dealt.", ge=1, le=21)
    challenge: bool = option(True, "Challenge", "A Draw Four may be a bluff, and may be challenged.")
    calling: bool = option(True, "Calling", "Call UNO for your last card, or be caught and draw two.")
    first_out_wins: bool = option(
        False, "First out wins", "The first player out scores the cards the others hold. A game is 500."
    )
    chains: bool = option(False, "Chains", "After a number or a Wild, go on with that number or with wilds.")
    stacking: bool = option(False, "Stacking", "Answer a Draw Two or Four with another, and pass the sum on.")
    seven_zero: bool = option(False, "Seven-zero", "A 7 swaps two hands, and a 0 passes every hand along.")
    jump_in: bool = option(False, "Jump in", "Play the twin of the top card out of turn.")
    draw_until_playable: bool = option(False, "Draw until playable", "Drawing goes on until a card fits.")
    open_hands: bool = option(False, "Open hands", "Everyone's cards lie face up.")
