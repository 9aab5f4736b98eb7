"""A table in the window. Playing, watching and being taught differ only in their connection."""

from collections.abc import Callable, Mapping, Sequence

from game.bots.banter import Banter, Reaction
from game.logic.engines import description_of
from game.logic.kernel.moves import Move
from game.logic.kernel.view import Outcome, View
from game.logic.modes.arcade_run import Payout
from game.logic.rules_page import RulesPage, rules_page
from game.logic.table.model import Fact, TableModel
from game.room.connection import Connection, Update
from game.scenes.backdrops import backdrop_of
from game.scenes.portrait import Expression
from game.scenes.rules_sheet import RulesOverlay
from game.scenes.table.bubbles import Bubble, Bubbles, Tail
from game.scenes.table.moods import Moods
from game.scenes.table.pause import Pause
from game.scenes.table.results import ResultsScene
from game.scenes.table.score_sheet import SCORES, SheetDialog
from game.scenes.table.top_bar import CORNER, Standing, TopBar, paint_bar, tool_place
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control, IconButton, Tile
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window


class TableScene(Scene):
    """At a live table it is updated even while another scene lies over it."""

    gallery = Point(0, 190)
    """A clear spot, above which the words of those with no seat can show."""
    coach_place: Rect
    view: View
    model: TableModel
    """The latest, which the animation may not have caught up with."""

    def __init__(self, window: Window, connection: Connection) -> None:
        super().__init__(window)
        self.connection, self.description = connection, description_of(connection.rules)
        self.accent = Colour.of(connection.rules.game.colour)
        self.backdrop = backdrop_of(connection.rules.game)
        self.is_live, self.is_watched = window.remote_play.is_live, connection.purpose == "watch"
        self.pays: Callable[[Outcome], Mapping[int, Payout]] = lambda _: {}
        """In a run, what the deal is worth to the people's seats."""
        self.bubbles, self.banter = Bubbles(), Banter(connection.table)
        self.moods = Moods(connection.rules)

    # What a kind of table supplies.

    def portrait_place(self, seat: int) -> Point:
        raise NotImplementedError

    def portrait_radius(self, seat: int) -> float:
        return 52

    def speech_place(self, seat: int) -> Tail:
        x, y = self.portrait_place(seat)
        return Tail(x, y - self.portrait_radius(seat) - 2)

    def next_deal(self) -> None:
        raise NotImplementedError

    @property
    def is_still(self) -> bool:
        """Whether the last move has been shown."""
        raise NotImplementedError

    @property
    def note_place(self) -> Rect:
        """In a replay, a note that lies here hides nothing that a move depends on."""
        raise NotImplementedError

    def sight(self, name: str) -> list[Rect]:
        """Where something that a lesson talks about is; nowhere, if this table has none."""
        raise NotImplementedError

    def presses_toward(self, move: Move) -> list[str]:
        """The ids of the controls that bring a move nearer, from where the player has got to."""
        raise NotImplementedError

    def point_out(self, move: Move) -> None:
        """Single out a move, as a hint does."""
        self.focus = next(iter(self.presses_toward(move)), "")

    def put_back(self) -> None:
        """Let go of whatever was picked for a move that was not made."""

    def drop_refusal(self) -> None:
        """Take down the reason that a move was refused."""

    def paint_banners(self, canvas: Canvas) -> None:
        """Again, over a coach who stands where they fly."""

    # What it can use.

    def describe(self, update: Update) -> TableModel:
        return self.description.describe(update.view, self.connection.table, update.standings)

    def expression_of(self, seat: int) -> Expression:
        return self.moods.expression(
            seat, self.portrait_place, may_blink=not self.window.settings.reduced_motion
        )

    def hear(self, update: Update) -> Reaction | None:
        """Let the faces react to an update. Returns what a bot would say of it."""
        self.moods.hear(update.events, update.view)
        return self.banter.hear(update.events, update.view)

    def voice(self, reaction: Reaction | None) -> None:
        """Let a bot have its say, unless the player would rather they kept quiet."""
        if reaction and self.window.settings.bot_reactions and not self.is_watched:
            name = self.connection.table.names[reaction.seat]
            self.bubbles.say(reaction.seat, Bubble(name, reaction.words, theme.REACTION_SECONDS))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.bubbles.update(seconds)
        self.moods.update(seconds)

    def paint_bubbles(self, canvas: Canvas) -> None:
        still = self.window.settings.reduced_motion
        self.bubbles.paint(canvas, self.speech_place, self.gallery, still=still)

    @property
    def is_on_top(self) -> bool:
        return self.window.scene is self

    @property
    def has_results(self) -> bool:
        """A lesson ends with the coach's farewell instead."""
        return self.model.results is not None and self.connection.purpose == "play"

    @property
    def bar(self) -> TopBar:
        """It keeps room for every tool that may come, so that its plates stay put."""
        connection = self.connection
        sheet = self.model.sheet if connection.purpose == "play" else None
        tools = 0 if self.is_watched else 4 + self.is_live + (len(connection.people) > 1)
        return TopBar.of(self.model.title, self.accent, sheet, connection.table, tools, self.look)

    def paint_bar(self, canvas: Canvas, facts: Sequence[Fact]) -> None:
        canvas.still(paint_bar, self.bar, tuple(facts))

    def tool(self, tool_id: str, label: str, press: Callable[[], object], key: Action | None = None) -> Tile:
        """For `bar_controls`. Its id is its symbol's too."""
        return IconButton(label, CORNER, press, id=tool_id, mark=tool_id, shortcut=key, colour=self.accent)

    def bar_controls(self, *own_tools: Control | None) -> list[Control]:
        """The match's standing, and these tools before those that every table has."""
        tools = [
            *filter(None, own_tools),
            *self.window.remote_play.controls(CORNER),
            self.tool("rules", "Rules", self.open_rules, Action.RULES),
            self.tool("pause", "Pause", self.back),
        ]
        for at, tool in enumerate(reversed(tools)):
            tool.rect = tool_place(at)
        if not ((bar := self.bar).standing and (sheet := self.model.sheet)):
            return tools
        place = bar.standing_place
        return [
            Standing("Scores", place, self._open_scores, id=SCORES, sheet=sheet, colour=self.accent),
            *tools,
        ]

    def _open_scores(self) -> None:
        self.conceal()
        self.window.open_scene(SheetDialog(self.window, lambda: self.model, self.accent))

    def back(self) -> None:
        self.conceal()
        self.window.open_scene(Pause(self.window, self.connection, self._rules_page(), self.accent))

    def open_rules(self) -> None:
        self.conceal()
        self.window.open_scene(RulesOverlay(self.window, self.connection.rules.game, self._rules_page()))

    def _rules_page(self) -> RulesPage:
        return rules_page(self.connection.rules, is_one_deal=self.model.sheet is None)

    def open_results(self) -> None:
        payouts = self.pays(self.view.outcome) if self.view.outcome else {}
        self.window.open_scene(
            ResultsScene(self.window, self.connection, self.model, payouts, self.next_deal)
        )
