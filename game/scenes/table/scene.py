"""What the scenes of all games share: a connection, a pause menu, the rules, and a place for each seat."""

from collections.abc import Callable, Mapping

from game.bots.banter import Banter, Reaction
from game.logic.kernel.rulebook import rules_page
from game.logic.kernel.view import Outcome, View
from game.logic.modes.arcade_run import Payout
from game.room.connection import Connection
from game.scenes.table.bubbles import Bubbles, Remark
from game.scenes.table.pause import Pause
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.dialogs import Page
from game.ui.geometry import Point
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window


class TableScene(Scene):
    """At a live table it is updated even while another scene lies over it."""

    tune = "table"
    gallery = Point(0, 96)
    """A clear spot, above which the words of those with no seat can show."""
    view: View
    """The latest, which the show may not have caught up with."""

    def __init__(self, window: Window, connection: Connection, accent: Colour) -> None:
        super().__init__(window)
        self.connection, self.accent = connection, accent
        self.is_live = window.companion.is_live
        self.pays: Callable[[Outcome], Mapping[int, Payout]] = lambda _: {}
        """In a run, what the deal is worth to the people's seats."""
        self.bubbles, self.banter = Bubbles(), Banter(connection.table)

    def portrait_place(self, seat: int) -> Point:
        raise NotImplementedError

    @property
    def payouts(self) -> Mapping[int, Payout]:
        return self.pays(self.view.outcome) if self.view.outcome else {}

    def voice(self, reaction: Reaction | None) -> None:
        """Let a bot have its say, unless the player would rather they kept quiet."""
        if reaction and self.window.settings.bot_reactions:
            name = self.connection.table.names[reaction.seat]
            self.bubbles.say(reaction.seat, Remark(name, reaction.words, theme.REACTION_SECONDS))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.bubbles.update(seconds)

    def paint_bubbles(self, canvas: Canvas) -> None:
        self.bubbles.paint(
            canvas, self.portrait_place, self.gallery, still=self.window.settings.reduced_motion
        )

    @property
    def is_on_top(self) -> bool:
        return self.window.scene is self

    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        self.conceal()
        self.window.open_scene(Pause(self.window, self.connection, self.accent))

    def open_rules(self) -> None:
        self.conceal()
        rules = self.connection.rules
        self.window.open_scene(
            Page(self.window, rules.game.title, rules_page(rules), self.accent, Action.RULES)
        )
