"""Sorcery's rules page."""

from game.logic.games.sorcery.options import (
    FATIGUE_TURN,
    FULL_BOARD,
    FULL_HAND,
    LIFE,
    MAGIC,
    MOST_MOVES,
    MOST_REFILL,
    MOST_TURNS,
    SorceryOptions,
)
from game.logic.kernel.vocabulary import KEYWORDS


def sheet(options: SorceryOptions) -> list[str]:
    income = (
        f"your magic refills, to a limit that grows from {MAGIC} to {MOST_REFILL}"
        if options.refill
        else "you gain 1 magic and keep what you did not spend"
    )
    limit = (
        f" From your {FATIGUE_TURN}th turn you lose 1, then 2, then 3 life and so on as each turn starts, "
        f"and a turn ends by itself after {MOST_MOVES} moves."
        if options.fatigue
        else f" After {MOST_TURNS} turns each, the duel is a draw."
    )
    return [
        f"Each player has {LIFE} life, {MAGIC} magic, a deck and {FULL_HAND} cards. Bring the other player's "
        "life to 0 to win; if both fall at once it is a draw. Players take turns to start.",
        f"Each turn {income}, and you draw if you hold fewer than {FULL_HAND} cards. Then make any number of "
        f"moves, and end your turn.{limit}",
        f"Your board holds {FULL_BOARD} minions and one ritual. A minion has one action a turn, from the "
        "turn after it enters. It spends that to attack the other player or an enemy minion, or, with magic, "
        "to use an ability. Two minions damage each other, damage stays, and a minion with no defence left "
        "goes to its graveyard.",
        "A spell happens once. An enchantment stays on a minion, yours or not, and enchantments apply from "
        "oldest to newest. A ritual replaces your last, spends charges each time it fires, and lies idle "
        "with too few.",
        "Triggers fire in order: the active player's minions from the left, their ritual, then the other "
        "player's likewise. Triggers that they cause wait their turn.",
        " ".join(f"{word.title()}: {meaning}" for word, meaning in KEYWORDS.items()),
    ]
