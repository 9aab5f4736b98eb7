"""A bot: a level's strategy and a seeded source of whims."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from game.bots import crazy_eights, landlord, make24, president, sorcery, uno
from game.bots.strategy import Levels, Strategy
from game.logic.content import Content, shipped_content
from game.logic.english import unknown
from game.logic.errors import IllegalMove, SetupError
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import View
from game.logic.match import rules_of

LEVELS: dict[str, Levels] = {
    "president": president.LEVELS,
    "crazy_eights": crazy_eights.LEVELS,
    "uno": uno.LEVELS,
    "landlord": landlord.LEVELS,
    "make24": make24.LEVELS,
    "sorcery": sorcery.LEVELS,
}
"""By engine."""
FALLBACK_LEVEL = "normal"
"""Plays, and advises, wherever there is no time or no worker for an expert."""


def check_level(game: Game, level: str) -> None:
    if level not in LEVELS[game.engine]:
        raise SetupError(unknown("bot level", level, LEVELS[game.engine]))


class Bot:
    """Get one from `make_bot`."""

    def __init__(self, game: Game, level: str, seed: int | None, rules: Callable[[View], AnyRules]) -> None:
        check_level(game, level)
        self._game = game.id
        self._strategy, self._random, self._rules = LEVELS[game.engine][level], Random(seed), rules

    def choose(self, view: View) -> Move:
        """One of the view's legal moves. Raises IllegalMove if it has none."""
        if not view.legal_moves:
            raise IllegalMove("This seat has no move to make.")
        return self._judge(view).ranked()[0]

    def delay(self, view: View) -> float:
        """The seconds it would take over its move; infinite if it would rather not act."""
        return self._judge(view).delay()

    def _judge(self, view: View) -> Strategy[Any, Any]:
        if view.game != self._game:
            raise SetupError(f"this bot plays {self._game}, and the view is of {view.game}")
        return self._strategy(self._rules(view), view, self._random)


def make_bot(
    game: str, level: str = "normal", seed: int | None = None, *, content: Content | None = None
) -> Bot:
    """Raises SetupError for an unknown game or level."""
    return Bot((content or shipped_content()).game(game), level, seed, partial(rules_of, content=content))


def bot_for(rules: AnyRules, level: str, seed: int) -> Bot:
    """A bot for a table whose cards may have come from a save, and be in no Content."""
    return Bot(rules.game, level, seed, lambda _: rules)


def decide(rules: AnyRules, view: View, level: str, seed: int) -> Move:
    """What the bot of this seed plays once it has taken its delay, which draws on the same whims."""
    bot = bot_for(rules, level, seed)
    bot.delay(view)
    return bot.choose(view)


def ranked_moves(rules: AnyRules, view: View) -> list[Move]:
    """The legal moves, best first at a quick look. Asking again gives the same answer."""
    return LEVELS[rules.game.engine][FALLBACK_LEVEL](rules, view, Random(0)).ranked()
