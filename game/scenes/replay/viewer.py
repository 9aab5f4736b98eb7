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
from game.scenes.table.buttons import LOWER_ROW
from game.scenes.table.hud import paint_log
from game.storage.replays import Replay
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Switch, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.fields import Choice
from game.ui.geometry import Point, Rect
from game.ui.layout import Box, Controls, Drawing, Item, Panel, Pinned, Slot, Text, column, row, spring
from game.ui.loading import paint_progress
from game.ui.plates import rule
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

TIMELINE = "timeline"
_LEAP, _ROOM_LIGHT = 10, 0.6
_KEY = Rect(0, 0, 62, 56)
_SETTLING = 0.5, 0.5
"""Time that is let pass unseen after a jump, so that the cards are already in their places."""


class Viewer(Scene):
    way_home = "To the replay"

    def __init__(self, window: Window, replay: Replay, seat: int | None = None) -> None:
        super().__init__(window)
        self.replay, self.seat, self._all_open = replay, replay.player if seat is None else seat, False
        self._accent, self._code = Colour.of(replay.rules.game.colour), replay.code
        self._is_large = self._follows_pointer = self.is_weighing = False
        self._review: Review | None = None
        self._findings: tuple[Finding, ...] = ()
        self._lay_table(0)
        self.backdrop = self.table.backdrop._replace(has_table=False, light=_ROOM_LIGHT)
        self.focus = TIMELINE

    def pictures(self) -> Iterable[Picture]:
        return [*self.table.pictures(), *self.table.backdrop.table_pictures(self.look)]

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

    def arranged_for(self) -> object:
        playback, review = self.playback, (self._review, self._findings, self.is_weighing)
        return playback, playback.at, playback.is_playing, len(self.table.view.history), review

    def arrange(self) -> Box:
        if self._is_large:
            back = Tile("Controls", LOWER_ROW, self._resize, id="size", colour=self._accent)
            return Pinned(Slot(back), LOWER_ROW)
        desk = column(
            Text(self._caption(), theme.STRONG), Controls(self._timeline, grows=True), self._buttons(), gap=10
        )
        plates = (desk, layout.DESK), (column(*self._side(), gap=10), layout.SIDE)
        return column(
            *(Pinned(Panel(box, self._accent, radius=24, padding=(16, 16)), at) for box, at in plates)
        )

    def _timeline(self, place: Rect) -> Iterator[Control]:
        steps = self.replay.recording.steps
        yield Timeline(
            "Timeline",
            place,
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

    def _buttons(self) -> Box:
        playback, tile = self.playback, partial(Tile, colour=self._accent)
        label, mark = ("Pause", "pause") if playback.is_playing else ("Play", "play")
        offers = (each or Box() for each in self._offers())  # each keeps its place
        return row(
            tile("Back", _KEY, self.back, id="back"),
            tile("Step back", _KEY, partial(self.seek, playback.at - 1), id="step back", mark="step back"),
            tile(label, _KEY._replace(width=84), self._play_or_pause, id="play", mark=mark, chosen=True),
            tile("Step on", _KEY, self._step_on, id="step on", mark="step"),
            tile("Zoom", _KEY, self._resize, id="size"),
            row(*offers, gap=14, even=True, grows=True),
            gap=12,
        )

    def _offers(self) -> list[Control | None]:
        small = partial(Button, style=theme.SMALL_LABEL)
        question = "Weigh the rest" if self._findings else review_question(self.replay, self.seat)
        is_weighed = self._review and (self.is_weighing or self._review.is_whole)
        review = small(question, _KEY, self.review, id=REVIEW) if question and not is_weighed else None
        if self.window.remote_play.is_live:  # the room would play on behind a second table
            return [review, None, None]
        take = partial(self._retry, self.playback.at, self.seat)
        ask = partial(self._ask_for_a_seat, "Play this deal from which seat?", partial(self._retry, 0))
        take_over = small("Take over from here", _KEY, take, id="take over", colour=theme.GREEN)
        reseat = small("Play from another seat", _KEY, ask, id="another seat", colour=theme.LILAC)
        return [review, None if self.playback.is_over else take_over, reseat]

    def _side(self) -> Iterator[Item]:
        replay, accent, view = self.replay, self._accent, self.table.view
        who, ask = (
            replay.table.seats[self.seat],
            partial(self._ask_for_a_seat, "Watch from which seat?", self._look_from),
        )
        yield Choice("Seen by", _KEY, ask, id="seen by", value=who.name, icon=who.avatar, colour=accent)
        if not replay.recording.steps[0].face_up:
            flip = self._open_or_close_hands
            yield Switch("Open hands", _KEY, flip, id="open hands", on=self._all_open, colour=accent)
        yield rule()
        if self._all_open:
            yield Drawing(
                lambda canvas, at: paint_open_hands(canvas, at, replay.rules, replay.table, view), grows=True
            )
            return
        log = Drawing(
            lambda canvas, at: paint_log(canvas, self.table.model.log, at.grown(-6), True), grows=True
        )
        if self._review and self._findings:
            costly = list(notes.costly_moves(replay, self._findings, self.playback.at, self._lay_table))
            yield notes.verdict_box(replay, self.seat, self._findings, self._review)
            yield from costly
            yield spring() if costly else log
            yield notes.basis_box(self._findings, self._review)
            return
        yield log
        if code := self._code:
            yield Controls(
                lambda at: [code_tile(self.window, replay, code, self.seat, at)],
                height=16 + 3 * self.look.height(theme.NOTE),
            )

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
            canvas.still(self.table.backdrop.paint_table)
            self.table.paint(canvas)
        if finding := self._better_move:
            x, y, width, height = self.table.note_place
            place = Rect(x * scale, y * scale, width, height * scale)
            canvas.still(notes.paint_better_move, finding, tuple(self.replay.table.names), place)
        super().paint(canvas)
        if self._review and self.is_weighing:
            bar = Drawing(partial(paint_progress, share=self._review.progress), width=660, height=36)
            wait = column(Text("Weighing each move", theme.TITLE), bar, gap=24)
            Panel(wait, theme.GOLD, radius=30, padding=(48, 36), glow=0.6).paint_at(canvas, *layout.TABLE[:2])

    def _caption(self) -> str:
        replay, at = self.replay, self.playback.at
        if self.playback.is_over:
            return f"The end · {replay.result}"
        words = f"Move {at + 1} of {replay.moves}"
        if finding := self._finding:
            played = finding.played.named(replay.table.names)
            return f"{words} · Played: {played} · {notes.percent(finding.chance)} to win"
        return words
