"""UNO's rules page, written from the options and the cards in use."""

from typing import TYPE_CHECKING

from game.logic.english import counted, listed
from game.logic.games.uno.options import CATCH_COST, CHALLENGE_COST, MOST_MOVES
from game.logic.games.uno.scoring import GAME_POINTS, PATIENCE_COST, PATIENCE_POINTS

if TYPE_CHECKING:
    from game.logic.games.uno.rules import Uno


def paragraphs(rules: "Uno") -> list[str]:
    options = rules.options
    drawing = "until a card fits" if options.draw_until_playable else "one card"
    dealt = counted(options.hand_size, "card") + ", face up" * options.open_hands
    written = [
        f"Everyone gets {dealt}, and one card is turned up to start the pile. Play all of yours.",
        "Play a card that matches the colour, number or symbol, or play a wild and name a colour. "
        f"Or draw {drawing}; then you may play only that card, and otherwise you pass.",
        options.chains
        and "After a number or a plain wild, go on with cards of the same number or with wilds, then pass.",
        *rules.effects_sheet(),
        _wild_draws(rules),
        *(_in_company(rules) if rules.seats > 1 else []),
        "An empty stock is refilled from the pile. If there is nothing to draw and everyone passes, "
        f"or after {MOST_MOVES:,} moves, the deal ends and the cards in hand decide it.",
        _scoring(rules),
    ]
    return [paragraph for paragraph in written if paragraph]


def _wild_draws(rules: "Uno") -> str:
    cards = rules.families_where(lambda face: face.card in rules.deck.wild_draws)
    if not cards or (rules.seats == 1 and rules.options.challenge):
        return ""
    if not rules.options.challenge:
        return f"{cards} may be played only from a hand without the colour in force."
    return (
        f"{cards} may always be played, and the next player accepts or challenges. If its player held "
        "the colour in force before it, they draw instead and the challenger plays on. If not, the "
        f"challenger draws {CHALLENGE_COST} more. A last card cannot be challenged."
    )


def _in_company(rules: "Uno") -> list[str]:
    """The rules that mean nothing in a patience."""
    options = rules.options
    reverses = rules.families_where(lambda face: rules.does(face.card, "reverse"))
    stacks = rules.families_where(lambda face: bool(rules.deck.penalties[face.card]))
    swaps = any(rules.does(card, "swap hands") or rules.does(card, "pass hands") for card in rules.faces)
    applies = {
        f"When only two players hold cards, {reverses} also skip.": bool(reverses),
        "A last card still takes effect. A card turned up at the start acts on the first player, "
        "who names the colour if it is wild.": True,
        "A last card moves no hands." + " A new hand of one card counts as called." * options.calling: swaps,
        f"{stacks} stack, each on its own kind, and whoever accepts draws the sum."
        + " A stacked card cannot be challenged." * options.challenge: options.stacking and bool(stacks),
        "If you hold the twin of a coloured top card, you may jump in with it out of turn, unless a "
        "penalty is waiting. Play goes on from you.": options.jump_in,
        "Call UNO on your turn with two cards, or as soon as you hold one. If you do not, anyone still in "
        f"may catch you until the next card is played or drawn, and you draw {CATCH_COST}. "
        "A call lapses when you draw.": options.calling,
    }
    return [paragraph for paragraph, in_force in applies.items() if in_force]


def _scoring(rules: "Uno") -> str:
    if rules.seats == 1:
        return (
            f"Alone, action cards have no effect. Shedding your hand scores {PATIENCE_POINTS}, "
            f"less {PATIENCE_COST} for each card drawn."
        )
    if not rules.options.first_out_wins:
        return "Play goes on until one player is left. You score a point for each player you beat."
    named = [f"{face.name} {face.points}" for face in rules.pack.families if face.name != str(face.points)]
    return (
        "The first player out wins the deal, and scores the cards that the others hold: "
        f"{listed(['numbers at face value', *named])}. The first to {GAME_POINTS} wins the game."
    )
