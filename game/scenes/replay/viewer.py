"""The replay viewer: the real table, the controls that move it through the deal, and the review."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from game.analysis.review import NOTICEABLE, Finding, Review, costliest
from game.art.picture import Picture
from game.logic.kernel.view import winners_of
from game.room.playback import Playback
from game.room.retry import take_over
from game.scenes import routes
from game.scenes.forms import refusal_toasted
from game.scenes.games.tables import table_scene
from game.scenes.replay import layout, notes
from game.scenes.replay.open_hands import paint_open_hands
from game.scenes.replay.timeline import Timeline
from game.scenes.table.afterword import REVIEW, code_tile, review_question
from game.scenes.table.hud import paint_log
from game.storage.replays import Replay
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Switch, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.fields import Choice
from game.ui.geometry import MIDDLE, Point, Rect, side_by_side
from game.ui.loading import paint_progress
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

TIMELINE = "timeline"
_LEAP = 10
_SETTLING = 0.5, 0.5
"""Time that is let pass unseen after a jump, so that the cards are already in their places."""


class Viewer(Scene):
    tune = "table"
    way_home = "To the replay"

    def __init__(self, window: Window, replay: Replay, seat: int | None = None) -> None:
        super().__init__(window)
        self.replay, self.seat, self._all_open = replay, replay.player if seat is None else seat, False
        self._accent, self._code = Colour.of(replay.rules.game.colour), replay.code
        self._is_large = self._follows_pointer = self.is_weighing = False
        self._review: Review | None = None
        self._findings: tuple[Finding, ...] = ()
        self._lay_table(0)
        self.focus = TIMELINE

    def pictures(self) -> Iterable[Picture]:
        return self.table.pictures()

    # Moving through the deal.

    def _lay_table(self, at: int) -> None:
        self.playback = Playback(self.replay, self.seat, at, all_open=self._all_open)
        self.table = table_scene(self.window, self.playback)
        for seconds in _SETTLING:
            self.table.update(seconds)
        if finding := self._better_move:
            self.table.point_out(finding.best.move)
            self.table.update(_SETTLING[0])

    def seek(self, at: int) -> None:
        self.playback.is_playing = False
        if (at := max(0, min(at, self.replay.moves))) != self.playback.at:
            self._lay_table(at)

    def _step_on(self) -> None:
        self.playback.is_playing = False
        self.playback.step()
        if self._better_move:
            self._lay_table(self.playback.at)

    def _play_or_pause(self) -> None:
        if self.playback.is_playing:
            self.playback.is_playing = False
            if self._better_move:
                self._lay_table(self.playback.at)
        else:
            if self.playback.is_over:
                self._lay_table(0)
            self.playback.is_playing = True

    def _look_again(self) -> None:
        was_playing = self.playback.is_playing
        self._lay_table(self.playback.at)
        self.playback.is_playing = was_playing

    def _open_or_close_hands(self) -> None:
        self._all_open = not self._all_open
        self._look_again()

    def _look_from(self, seat: int) -> None:
        if seat != self.seat:
            self._drop_review()
            self.seat = seat
            self._look_again()

    def _resize(self) -> None:
        self._is_large = not self._is_large
        self.focus = "size"

    # The review.

    def review(self) -> None:
        self.playback.is_playing = False
        self.focus = TIMELINE
        with refusal_toasted(self.window):
            self._review, self.is_weighing = Review(self.replay, self.seat, self._findings), True

    def _drop_review(self) -> None:
        self._stop_weighing()
        self._review, self._findings = None, ()

    def _stop_weighing(self) -> None:
        if self._review and self.is_weighing:
            self._findings, self.is_weighing = tuple(self._review.finish()), False

    def _take_findings(self) -> None:
        self._stop_weighing()
        if not self._findings:
            self.window.toast("The expert could not weigh this deal's moves. Try again.")
        elif costly := costliest(self._findings):
            self._lay_table(costly[0].at)

    @property
    def _finding(self) -> Finding | None:
        """On the move about to be made."""
        return next((each for each in self._findings if each.at == self.playback.at), None)

    @property
    def _better_move(self) -> Finding | None:
        finding = self._finding
        return finding if finding and finding.cost > NOTICEABLE and not self.playback.is_playing else None

    # Playing again.

    def _retry(self, at: int, seat: int) -> None:
        self.playback.is_playing = False
        self._stop_weighing()  # it would slow the bots, and could not be cut off in time
        with refusal_toasted(self.window):
            self.window.go(routes.Play(take_over(self.replay, seat, at)))

    def _ask_for_a_seat(self, title: str, pick: Callable[[int], None]) -> None:
        rect = UNPLACED._replace(width=440, height=72)
        seats = [
            Tile(who.name, rect, partial(pick, at), id=f"seat {at}", icon=who.avatar, chosen=at == self.seat)
            for at, who in enumerate(self.replay.table.seats)
        ]
        self.window.open_scene(Question(self.window, title, seats, self._accent, across=3))

    # Input.

    def own_controls(self) -> Iterator[Control]:
        if self._is_large:
            yield Tile("Controls", Rect(1786, 1022, 204, 56), self._resize, id="size", colour=self._accent)
            return
        steps = self.replay.recording.steps
        yield Timeline(
            "Timeline",
            layout.TIMELINE,
            id=TIMELINE,
            at=self.playback.at,
            seek=self.seek,
            colour=self._accent,
            moves=self.replay.moves,
            turns=tuple(at for at, step in enumerate(steps[1:]) if step.seat == self.seat),
            findings=self._findings,
            won=self.seat in winners_of(self.replay.outcome.places),
            decided_at=self.replay.decided_at,
        )
        yield from self._desk()
        yield from self._side()

    def _desk(self) -> Iterator[Control]:
        playback, accent, small = self.playback, self._accent, partial(Button, style=theme.SMALL_LABEL)
        leave, back, play, on, size, review, retry, reseat = side_by_side(
            [110, 62, 84, 62, 110, 280, 300, 318], layout.DESK.x, layout.BUTTONS_Y, 56, 10
        )
        label, mark = ("Pause", "pause") if playback.is_playing else ("Play", "play")
        step_back = partial(self.seek, playback.at - 1)
        yield Tile("Back", leave, self.back, id="back", colour=accent)
        yield Tile("Step back", back, step_back, id="step back", mark="step back", colour=accent)
        yield Tile(label, play, self._play_or_pause, id="play", mark=mark, colour=accent, chosen=True)
        yield Tile("Step on", on, self._step_on, id="step on", mark="step", colour=accent)
        yield Tile("Zoom", size, self._resize, id="size", colour=accent)
        question = "Weigh the rest" if self._findings else review_question(self.replay, self.seat)
        if question and not (self._review and (self.is_weighing or self._review.is_whole)):
            yield small(question, review, self.review, id=REVIEW)
        if not self.window.remote_play.is_live:  # the room would play on behind a second table
            if not playback.is_over:
                take = partial(self._retry, playback.at, self.seat)
                yield small("Take over from here", retry, take, id="take over", colour=theme.GREEN)
            ask = partial(self._ask_for_a_seat, "Play this deal from which seat?", partial(self._retry, 0))
            yield small("Play from another seat", reseat, ask, id="another seat", colour=theme.LILAC)

    def _side(self) -> Iterator[Control]:
        who, accent, is_open = self.replay.table.seats[self.seat], self._accent, self._all_open
        ask = partial(self._ask_for_a_seat, "Watch from which seat?", self._look_from)
        yield Choice(
            "Seen by", layout.SEEN_BY, ask, id="seen by", value=who.name, icon=who.avatar, colour=accent
        )
        if not self.replay.recording.steps[0].face_up:
            flip = self._open_or_close_hands
            yield Switch("Open hands", layout.ALL_OPEN, flip, id="open hands", on=is_open, colour=accent)
        if not is_open:
            yield from notes.costly_moves(self.replay, self._findings, self.playback.at, self._lay_table)
            if self._code and not self._findings:
                yield code_tile(self.window, self.replay, self._code, self.seat, layout.CODE)

    def other_actions(self) -> dict[Action, str]:
        return {
            Action.START: "To the start",
            Action.PAGE_UP: f"{_LEAP} moves back",
            Action.PAGE_DOWN: f"{_LEAP} moves on",
            Action.END: "To the end",
        }

    def hover(self, point: Point) -> None:
        self._follows_pointer = True
        super().hover(point)

    def act(self, action: Action) -> None:
        # Left and Right step through the deal, unless the keys themselves have moved on to the buttons.
        if (self._follows_pointer and action in (Action.LEFT, Action.RIGHT)) or not self.control(self.focus):
            self.focus = TIMELINE
        self._follows_pointer = False
        is_scrubbing = self.focus == TIMELINE or self._is_large
        if action == Action.SELECT or (action == Action.CONFIRM and self.focus == TIMELINE):
            self._play_or_pause()
        elif action == Action.LEFT and is_scrubbing:
            self.seek(self.playback.at - 1)
        elif action == Action.RIGHT and is_scrubbing:
            self._step_on()
        elif action in (Action.START, Action.END):
            self.seek(self.replay.moves if action == Action.END else 0)
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self.seek(self.playback.at + (_LEAP if action == Action.PAGE_DOWN else -_LEAP))
        else:
            super().act(action)

    def scroll(self, lines: int) -> None:
        self.seek(self.playback.at + lines)

    def drop(self, file: Path) -> None:
        self.window.go(routes.Replay(file))

    def back(self) -> None:
        if self._is_large:
            self._resize()
        else:
            self._drop_review()
            super().back()

    # Each frame.

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.table.update(seconds)
        if self._review and self.is_weighing and self._review.progress == 1:
            self._take_findings()

    def paint(self, canvas: Canvas) -> None:
        scale = 1 if self._is_large else layout.SCALE
        with canvas.layer(scale=scale):
            self.table.paint(canvas)
        if finding := self._better_move:
            x, foot = MIDDLE * scale, self.table.note_foot * scale
            notes.paint_better_move(canvas, finding, self.replay.table.names, x, foot)
        if not self._is_large:
            shown = self.playback, self.playback.at, len(self.table.view.history), self._findings
            canvas.repeat(shown, self._paint_panels, canvas)
        self.paint_controls(canvas)
        if self._review and self.is_weighing:
            panel = Rect(layout.TABLE.x, layout.TABLE.y, 760, 190)
            canvas.panel(panel, theme.GOLD, 32, glow=0.6)
            canvas.text("Weighing each move", panel.x, panel.y - 36, theme.TITLE)
            paint_progress(canvas, Rect(panel.x, panel.y + 40, 660, 36), self._review.progress)

    def _paint_panels(self, canvas: Canvas) -> None:
        replay, view = self.replay, self.table.view
        canvas.panel(layout.DESK)
        canvas.panel(layout.SIDE)
        canvas.text(
            self._caption(), layout.DESK.x, layout.CAPTION_Y, theme.STRONG, room=layout.TIMELINE.width
        )
        if self._all_open:
            paint_open_hands(canvas, layout.SIDE_BODY, replay.rules, replay.table, view)
            return
        if self._review and self._findings:
            notes.paint_verdict(canvas, replay, self.seat, self._findings, self._review)
        if not costliest(self._findings):
            area = layout.UNDER_VERDICT if self._findings else layout.STORY
            paint_log(canvas, self.table.model.log, area, True)

    def _caption(self) -> str:
        replay, at = self.replay, self.playback.at
        if self.playback.is_over:
            return f"The end · {replay.result}"
        words = f"Move {at + 1} of {replay.moves}"
        if finding := self._finding:
            played = finding.played.named(replay.table.names)
            return f"{words} · Played: {played} · {notes.percent(finding.chance)} to win"
        return words
