"""Make 24's table: it takes each question from the gate, through an attempt, to its verdict."""

from collections import deque
from collections.abc import Iterable

from game.art.cards import card_back
from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.games.make24 import Make24, Make24View
from game.logic.games.make24.scoring import Answered, marks_of
from game.logic.kernel.moves import Move
from game.logic.kernel.seats import Seat
from game.room.connection import Connection, Update
from game.scenes.games.make24 import chalk, hud, layout
from game.scenes.games.make24.attempt import ENTRY, Attempt
from game.scenes.games.make24.fuse import paint_clock
from game.scenes.games.make24.spread import Spread
from game.scenes.games.make24.verdict import Verdict
from game.scenes.portrait import portrait
from game.scenes.table.bubbles import YOUR_TURN, Tail, paint_tag, tail_pictures
from game.scenes.table.hand_input import slot_id
from game.scenes.table.layout import around
from game.scenes.table.scene import TableScene
from game.scenes.table.top_bar import TopBar
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.fireworks import Fireworks
from game.ui.geometry import MIDDLE, WIDTH, Point, Rect
from game.ui.layout import Aligned, Box
from game.ui.window import Window

READY, HURRY, NEXT = "ready", "hurry", "next"
_WAY_ON = Rect(MIDDLE, layout.BUTTONS_Y, 350, 84)
_TAG_REACH = 120
_EDITS = {Action.LEFT, Action.RIGHT, Action.START, Action.END, Action.ERASE, Action.DELETE}


class Make24Table(TableScene):
    coach_place = layout.COACH
    view: Make24View

    def __init__(self, window: Window, connection: Connection) -> None:
        super().__init__(window, connection)
        assert isinstance(connection.rules, Make24)
        self._rules = connection.rules
        self._due: deque[Update] = deque()
        self._fireworks = Fireworks(window.settings)
        self.spread: Spread | None = None
        """None while the cards wait for a person to be ready."""
        self._attempt: Attempt | None = None
        self._verdict: Verdict | None = None
        self._results_shown = False
        self._receive()
        self._begin_question()

    def pictures(self) -> Iterable[Picture]:
        yield from map(card_face, self._rules.faces.values())
        yield from (portrait(seat.avatar) for seat in self.connection.table.seats)
        yield from (card_back(self._rules.pack.back), *chalk.pictures(), *tail_pictures())

    def _plate(self, seat: int) -> Rect:
        return layout.plates(len(self.view.order))[seat]

    def portrait_place(self, seat: int) -> Point:
        return hud.portrait_place(self._plate(seat))

    def portrait_radius(self, seat: int) -> float:
        return hud.portrait_radius(self._plate(seat))

    def speech_place(self, seat: int) -> Tail:
        """Above the desk, where it hides no other seat."""
        return Tail(self.portrait_place(seat).x, layout.BOARD.bottom + 20)

    @property
    def bar(self) -> TopBar:
        return super().bar._replace(kept_clear=0)

    @property
    def _is_unattended(self) -> bool:
        """Whether play goes on under any other scene, so that it neither waits nor hides a question."""
        return self.is_live or self.connection.purpose != "play"

    # Lessons.

    @property
    def is_still(self) -> bool:
        return self.spread is None or self._attempt is not None

    @property
    def note_place(self) -> Rect:
        return layout.NOTE

    def sight(self, name: str) -> list[Rect]:
        cards = self.spread.slots if self.spread else []
        return {"hand": around(cards), "clock": [layout.FUSE]}.get(name, [])

    def presses_toward(self, move: Move) -> list[str]:
        return self._attempt.presses_toward(self._rules.read(move.choice)) if self._attempt else []

    def put_back(self) -> None:
        if self.spread:
            self.spread.workings.start_over()

    # The round.

    def _receive(self) -> None:
        for notice in self.connection.take_notices():
            self.window.toast(notice)
        # A remote table moves on during a verdict, and each answer must meet its own cards.
        self._due += iter(self.connection.receive, None)
        while self._due and not self._verdict:
            update = self._due.popleft()
            assert isinstance(update.view, Make24View)
            self.view, self.model = update.view, self.describe(update)
            for event in update.events:
                if isinstance(event, Answered) and self.spread:
                    by_bot = event.seat not in self.connection.people
                    self._verdict = Verdict(
                        event, self.spread, self.window.audio, self._fireworks, by_bot=by_bot
                    )
                    self._attempt = None
                    self._offer(NEXT)
            self.voice(self.hear(update))

    def _offer(self, control_id: str) -> None:
        self.focus, self._offered_at = control_id, self.age

    @property
    def _question(self) -> object:
        return self.model.deal, self.view.question

    def _begin_question(self) -> None:
        self.spread = self._attempt = self._verdict = None
        self._shown, self._asked = self.model, self._question
        self._results_shown &= self.view.outcome is not None
        self._offer(READY)
        is_gated = self.view.turn in self.connection.people and len(self.view.order) > 1
        if not self.view.outcome and (self._is_unattended or not is_gated):
            self._deal()

    def _deal(self) -> None:
        self.spread = Spread(
            [self._rules.faces[card] for card in self.view.cards], card_back(self._rules.pack.back)
        )
        self.window.audio.play("flip")
        if self.view.turn in self.connection.people:
            self._attempt = Attempt(self._rules, self.view.cards, self.spread, self.window.audio, self._send)
        self._offer(ENTRY if self._attempt else HURRY)

    def _send(self, move: Move | str) -> None:
        assert self.view.turn is not None
        self.connection.send(self.view.turn, move)
        self._receive()

    def _tick(self, seconds: float) -> None:
        self.connection.tick(seconds)
        self._receive()

    def _hurry(self) -> None:
        """The bot is charged all of its time, though nobody sits through it."""
        self._tick(self.connection.bot_due or 0)

    def next_deal(self) -> None:
        self.connection.next_deal()
        self._receive()
        self._begin_question()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fireworks.update(seconds)
        pace = theme.PACES[self.window.settings.speed]
        if self.spread:
            pointed = next((slot for slot in self.spread.workings.heaps if slot_id(slot) == self.focus), None)
            self.spread.update(seconds * pace, self._attempt.numbers if self._attempt else (), pointed)
        self._receive()
        if self._verdict:
            # It is there to be read, unless the table has moved on or a clock is running for this screen.
            is_late = self._due or (self.is_live and self.view.turn in self.connection.people)
            self._verdict.update(seconds * (theme.PACES["4x"] if is_late else min(pace, theme.PACES["2x"])))
            if self._verdict.is_over:
                self._begin_question()
        elif self._question != self._asked:  # a new round, or a return from being cut off
            self._begin_question()
        elif self.view.outcome and self.is_on_top and not self._results_shown:
            self._results_shown = True
            self.open_results()
        elif self.spread and self.spread.is_dealt:
            self._tick(seconds if self._attempt else seconds * pace)

    # Input.

    def controls(self) -> list[Control]:
        own = self._attempt.controls() if self._attempt else self._way_on()
        return [] if self.is_watched else [*own, *self.bar_controls()]

    def _way_on(self) -> list[Control]:
        if self._verdict:
            return [Button("Next", _WAY_ON, self._begin_question, id=NEXT, key="Enter")]
        if self.spread:
            hurry = Button("Hurry up", _WAY_ON, self._hurry, id=HURRY, colour=theme.LILAC, key="Enter")
            return [] if self.is_live else [hurry]
        if self.view.turn is None:
            return [Button("Results", _WAY_ON, self.open_results, id="results")] if self.has_results else []
        return self._gate(self.view.turn).controls_at(MIDDLE, layout.GATE_Y, look=self.look)

    def _gate(self, seat: int) -> Box:
        ready = Aligned(Button("Ready", _WAY_ON, self._deal, id=READY, key="Enter"))
        return hud.gate(self.connection.table.seats[seat], self.model.facts[0].text, ready)

    def activate(self, control: Control) -> None:
        if control.id not in (READY, NEXT) or self.age - self._offered_at >= theme.DEAF_SECONDS:
            super().activate(control)

    def other_actions(self) -> dict[Action, str]:
        return {Action.PASTE: "Paste an answer"} if self._attempt else {}

    def act(self, action: Action) -> None:
        attempt = self._attempt
        if attempt is None:
            super().act(action)
        elif action == Action.PASTE:
            self.type(self.window.get_clipboard_text())
        elif action in _EDITS and attempt.typing.text and (self.focus == ENTRY or action == Action.ERASE):
            attempt.typing.edit(action)
        elif action in (Action.ERASE, Action.DELETE):
            attempt.undo()
        elif shortcut := next((each for each in self.controls() if each.shortcut == action), None):
            self.activate(shortcut)  # even from the line being typed, whose letters are other ones
        else:
            super().act(action)

    def type(self, text: str) -> None:
        if self._attempt and (text.strip() or self.focus == ENTRY) and self._attempt.type(text):
            self.focus = ENTRY

    def hover(self, point: Point) -> None:
        # A nudge of the mouse must not turn the Enter that ends an answer into a press of Skip.
        if not (self._attempt and self._attempt.typing.text):
            super().hover(point)

    def pointer_up(self, point: Point) -> None:
        if self._attempt and layout.ENTRY.holds(point):
            self.let_go()  # a click on the line is for typing there, not for handing it in
        super().pointer_up(point)
        if self._attempt and self._attempt.typing.text:
            self.focus = ENTRY

    # Painting.

    def paint(self, canvas: Canvas) -> None:
        self._paint_round(canvas)
        self.paint_bubbles(canvas)

    def _paint_round(self, canvas: Canvas) -> None:
        view, table, verdict = self.view, self.connection.table, self._verdict
        seat = verdict.answered.seat if verdict else view.turn
        self._paint_seats(canvas, seat)
        facts = (self._shown if verdict else self.model).facts
        self.paint_bar(canvas, [fact for fact in facts if fact.id == "question"])
        if seat is None:
            canvas.text("The round is over", MIDDLE, layout.GATE_Y, theme.HEADING, chalk.WHITE)
            self.paint_controls(canvas)
        if seat is None or not (self.is_on_top or self._is_unattended):
            return  # the clock has stopped, so nothing of the question may show
        if self.spread is None:
            self._gate(seat).paint_at(canvas, MIDDLE, layout.GATE_Y)
        else:
            canvas.still(hud.paint_streak, marks_of(view.history, seat).streak)
            self.spread.paint(canvas)
            if verdict:
                answered = verdict.answered
                paint_clock(canvas, answered.seconds, len(answered.values), 0, scores=answered.base > 0)
                verdict.paint(canvas, table.names[seat])
            else:
                seconds = view.clock + self.connection.waited
                paint_clock(canvas, seconds, len(view.cards), self.drift, scores=not view.hints)
                self._paint_message(canvas, table.seats[seat])
        self.paint_controls(canvas)
        self._fireworks.paint(canvas)

    def _paint_seats(self, canvas: Canvas, turn: int | None) -> None:
        view = self.view
        for seat, who in enumerate(self.connection.table.seats):
            plate, marks = self._plate(seat), marks_of(view.history, seat)
            canvas.still(hud.paint_plate, plate, who.name, marks, view.questions_for(seat), seat == turn)
            with canvas.ambient():
                canvas.still(hud.paint_face, plate, who, seat == turn, self.expression_of(seat))
        if self._attempt and turn is not None and len(view.order) == 2:
            x = min(max(self.portrait_place(turn).x, _TAG_REACH), WIDTH - _TAG_REACH)
            paint_tag(canvas, YOUR_TURN, x, layout.BOARD.bottom)

    def _paint_message(self, canvas: Canvas, who: Seat) -> None:
        attempt = self._attempt
        if attempt is None:
            hud.paint_thinker(canvas, who, self.drift)
            return
        words, colour = attempt.advice, theme.CREAM
        if attempt.refusal:
            words, colour = attempt.refusal, theme.ROSE
        elif hint := self.model.fact("hint"):
            words, colour = hint.text, theme.CYAN
        hud.paint_message(canvas, words, colour)
