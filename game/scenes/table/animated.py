"""A table whose cards fly: it takes updates, holds the cover and runs the bots' clock."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.art.faces import card_face
from game.art.picture import Picture
from game.bots.banter import Reaction
from game.bots.thinking import THINKER
from game.logic.errors import IllegalMove
from game.logic.kernel.moves import Move
from game.logic.table.model import Offer, Piece, Zone
from game.room.connection import Connection, Update
from game.room.hot_seat import REST_SECONDS, Covering, HotSeat
from game.scenes.table.adviser import Adviser
from game.scenes.table.animator import Animator
from game.scenes.table.bubbles import Tail
from game.scenes.table.buttons import HINT
from game.scenes.table.cards import ZoneKey, hand_of
from game.scenes.table.celebration import results_pictures
from game.scenes.table.close_look import CloseLook, folded_tile, lying_cards
from game.scenes.table.cover import REVEAL, Cover
from game.scenes.table.hand_input import pointed_card
from game.scenes.table.hud import Hud, light_of, suit_in_force
from game.scenes.table.layout import around
from game.scenes.table.scene import TableScene
from game.scenes.table.shown import ShownTable
from game.scenes.table.turn import Turn
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect
from game.ui.controls import Button, Control
from game.ui.dialogs import Page, Question
from game.ui.geometry import Point, Rect
from game.ui.motion import Pose
from game.ui.window import Window

_MOMENT_TO_CALL = 2.5
_BEFORE_RESULTS, _TO_READ_A_REACTION, _TO_READ_OPEN_HANDS = 0.9, 1.8, 6
_SKIPPED_MOVES_A_FRAME, _BETWEEN_GLIMPSES = 4, 0.2
"""While a deal is skipped, the table catches up with it only every so many seconds."""
_DOUBLE_CLICK = 0.35


ZOOM = 2
"""How much larger a card is drawn for a close look."""


class AnimatedTable(TableScene):
    def __init__(self, window: Window, connection: Connection, animator_type: type[Animator]) -> None:
        super().__init__(window, connection)
        self.hot_seat = HotSeat(connection)
        first = self.hot_seat.receive()
        assert first, "a connection opens with an update"
        layout = animator_type.layout_type(connection.rules, has_coach=connection.purpose == "learn")
        self.shown = ShownTable(window.settings, connection, layout, model := self.describe(first))
        self.coach_place = layout.coach_place
        self.shown.tell(*model.log[: max(0, len(model.log) - len(first.events))])
        self.animator = animator_type(self.shown, connection, window.audio, self.accent)
        self.hud = Hud(self.shown, self.accent, animator_type.own_facts)
        self.cover: Cover | None = None
        self.skipping = False
        self._revealed_at = -math.inf
        self._chimed_for: int | None = None
        self._reaction: Reaction | None = None
        """Held until the animation has reached what it is about."""
        self.adviser = Adviser(connection.rules)
        if connection.people:
            THINKER.prepare(connection.rules)
        self._followed = model
        layout.follow(model)
        self._take(first)

    # What a kind of table supplies.

    def paint_table(self, canvas: Canvas) -> None:
        """What lies over the felt, the cards and the seats."""
        raise NotImplementedError

    def position_changed(self) -> None:
        """Work out afresh what the player can do."""
        self.turn = Turn(
            self.description.picking(self.model), self.shown, self.window, self.accent, self.send
        )

    def may_be_shouted_at(self) -> bool:
        """Whether a person at this screen could act out of turn."""
        return False

    # What it can use.

    @property
    def is_my_turn(self) -> bool:
        return self.model.seat == self.model.turn and bool(self.model.offers)

    @property
    def moment_has_passed(self) -> bool:
        """Whether the table has stood still for as long as a player is given to call."""
        return self._idle > _MOMENT_TO_CALL

    def lend(self, seat: int) -> None:
        """Call a person to the screen out of turn."""
        self.conceal()
        self.hot_seat.lend(seat)
        self.cover = None

    def conceal(self) -> None:
        if self.hot_seat.holder is not None or self.animator.is_last_look:
            self.hot_seat.hide()
            self._receive()
            self.animator.finish()
            self.shown.cards.come_to_rest()

    def _give_back(self) -> None:
        self.hot_seat.hide()
        self.cover = None

    def send(self, move: Move, seat: int | None = None) -> bool:
        """Make a move for the seat on show, or another. If it is refused, say why and return False."""
        seat = self.view.seat if seat is None else seat
        if seat is None:
            return False
        self.animator.finish()
        try:
            self.hot_seat.send(seat, move)
        except IllegalMove as refusal:
            self.refuse(str(refusal))
            return False
        self._receive()
        return True

    def refuse(self, reason: str) -> None:
        self.adviser.dismiss()
        self.shown.announce(reason, is_refusal=True)
        self.window.audio.play("refuse")

    def offer_of(self, move: Move) -> Offer:
        return self.description.offer(self.view, move, self.connection.table.names)

    def common_buttons(self, own_tool: Control | None) -> list[Control]:
        buttons = self.cover.controls(self.look) if self.cover else []
        if self.has_results and not self.animator.busy:
            buttons.append(
                Button(
                    "Results", self.shown.layout.results_place, self.open_results, id="results", key="Enter"
                )
            )
        hide = (
            self.tool("hide", "Hide", self.conceal, Action.HIDE) if self.hot_seat.holder is not None else None
        )
        log = self.tool("log", "Log", self._open_log, Action.LOG)
        return [*buttons, *self.bar_controls(hide, own_tool, log)]

    def portrait_place(self, seat: int) -> Point:
        return Point(*self.shown.layout.spots[seat][:2])

    def portrait_radius(self, seat: int) -> float:
        return self.shown.layout.spots[seat].radius

    def speech_place(self, seat: int) -> Tail:
        return self.shown.layout.tail(seat)

    def pictures(self) -> Iterable[Picture]:
        yield from (self.shown.cards.back, *self.shown.cards.pictures)
        yield from (*self.hud.pictures(), *self.animator.pictures(), *results_pictures())

    def resume(self) -> None:
        super().resume()
        if self.shown.hand.follow(self.window.settings) and not self.animator.busy:
            self.animator.settle(self.shown.model)
            self.position_changed()

    # Hints and lessons.

    def hint(self) -> None:
        """Single out the expert's choice; asked again, its next best."""
        self.animator.finish()
        self.focus = HINT  # so that an Enter pressed too soon makes no move
        self.adviser.ask(self.view, self.point_out, lambda: (self.turn.picking.picked, self.turn.aiming))

    def point_out(self, move: Move) -> None:
        self.turn.hinted = self.offer_of(move)
        self.turn.show(self.turn.picking.toward(self.turn.hinted))
        super().point_out(move)

    def put_back(self) -> None:
        self.turn.put_back()

    def drop_refusal(self) -> None:
        if self.shown.news.is_refusal:
            self.shown.announce(self.shown.log[-1])

    @property
    def is_still(self) -> bool:
        return not (self.animator.busy or self.shown.fireworks.has_banner)

    @property
    def note_place(self) -> Rect:
        return self.shown.layout.note_place or self.shown.layout.prompt_place

    def sight(self, name: str) -> list[Rect]:
        layout, near = self.shown.layout, self.shown.near
        if name in ("player", "rivals"):
            return [layout.seat_area(seat) for seat in layout.spots if (seat == near) == (name == "player")]
        sprites = self.shown.cards.zones.get(hand_of(near) if name == "hand" else ZoneKey(name), ())
        return around([card_rect(sprite.glide.goal) for sprite in sprites])

    # Looking closely.

    def piece_at(self, control_id: str) -> Piece | None:
        if (at := pointed_card(control_id)) is None:
            return self.model.pieces.get(control_id)
        return next(iter(self.turn.pieces()[at : at + 1]), None)

    def zone_controls(self) -> list[Control]:
        shown = self.shown
        folded = enumerate(zone for zone in shown.model.zones if zone.shape == "folded")
        buttons = [self.folded_button(zone, shown.layout.folded_place(zone, at)) for at, zone in folded]
        return [*buttons, *(() if self.animator.busy else lying_cards(shown, self.look_at))]

    def folded_button(self, zone: Zone, place: Rect) -> Control:
        return folded_tile(zone, place, self.look_at, self.accent)

    def look_at(self, title: str, pieces: Sequence[Piece]) -> None:
        picture = self.shown.cards.picture
        self.window.open_scene(CloseLook(self.window, title, pieces, self.accent, self.paint_large, picture))

    def paint_large(self, canvas: Canvas, piece: Piece, pose: Pose) -> None:
        canvas.box(card_rect(pose), theme.NIGHT.faded(0.6), 30, blur=20)
        face = card_face(self.connection.rules.faces[piece.card], ZOOM)
        canvas.picture(face, pose.x, pose.y, scale=pose.scale / ZOOM)

    # Painting.

    def paint(self, canvas: Canvas) -> None:
        shown = self.shown
        with canvas.layer(*shown.fireworks.offset):
            if self.skipping:  # nothing moves between glimpses, and the frame's time is wanted for the moves
                canvas.repeat((self, len(self.view.history)), self._paint_felt, canvas)
            else:
                self._paint_felt(canvas)
            self.paint_table(canvas)
        shown.fireworks.paint(canvas)
        self.paint_bubbles(canvas)

    def _paint_felt(self, canvas: Canvas) -> None:
        self.animator.paint_marks(canvas)
        self.hud.paint_facts(canvas)
        self.shown.paint_cards(canvas)
        self.paint_seats(canvas)
        self.paint_top(canvas)
        self.animator.paint_over(canvas)

    def paint_seats(self, canvas: Canvas) -> None:
        self.hud.paint_seats(canvas, self.expression_of)

    def paint_top(self, canvas: Canvas) -> None:
        self.paint_bar(canvas, self.hud.bar_facts)

    def paint_front(self, canvas: Canvas, buttons: Callable[[], list[Control]]) -> None:
        """The buttons, with the cover under them or the near hand over them."""
        if self.cover:
            self.cover.paint(canvas)
        if not self.is_watched:
            self.paint_controls(canvas, buttons())
        if not self.cover:
            self.shown.paint_near_hand(canvas)

    def paint_banners(self, canvas: Canvas) -> None:
        if self.shown.fireworks.has_banner:
            self.shown.fireworks.paint(canvas)

    # Time.

    def _receive(self) -> None:
        while update := self.hot_seat.receive():
            self._take(update)
        for notice in self.connection.take_notices():
            self.refuse(notice)

    def _catch_up(self) -> None:
        """Go straight to the latest position, with none of the sights and sounds on the way."""
        if updates := list(iter(self.hot_seat.receive, None)):
            self._take(replace(updates[-1], events=()))
            self.shown.log.clear()
            self.shown.tell(*self.model.log)
            self.shown.cards.come_to_rest()

    def _take(self, update: Update) -> None:
        if isinstance(update, Covering):
            self._close_private_scenes()
            self.let_go()
            if self.is_live:  # where the next person's timer is already running
                update = replace(update, last_look=None)
        self.view, self.model = update.view, self.describe(update)
        self._idle, self._results_shown = 0.0, False
        self.dealing = update.is_new_deal
        self.cover = None
        self.adviser.forget()
        self._reaction = self.hear(update) or self._reaction
        self.position_changed()
        last_look = update.last_look if isinstance(update, Covering) else None
        self.animator.queue(update, self.model, self.describe(last_look) if last_look else None)
        if self.hot_seat.is_lent and self.view.seat is not None:
            self.shown.turn = self.view.seat

    def _close_private_scenes(self) -> None:
        """Those that show a card of the hand, or ask how to play one."""
        scenes = self.window.scenes
        if self in scenes:
            at = scenes.index(self)
            scenes[at:] = [
                scene for scene in scenes[at:] if not (scene.is_private or isinstance(scene, Question))
            ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.skipping:
            self._receive()
        elif self._idle > _BETWEEN_GLIMPSES:
            self._catch_up()
        self.adviser.update()
        self.hud.update(self.animator.update(seconds))
        if not self.animator.busy:
            self._wait(seconds)
        self._follow()

    def _follow(self) -> None:
        """Keep the layout, and the light round the table, in step with what is shown."""
        if (model := self.shown.model) is not self._followed:
            self._followed = model
            self.shown.layout.follow(model)
            self.shown.cards.rearrange()
        if (glow := light_of(suit_in_force(self.shown))) != self.backdrop.glow:
            self.backdrop = self.backdrop._replace(glow=glow)

    def _wait(self, seconds: float) -> None:
        """The room's clock runs only while nothing moves, so that animations use up nobody's time."""
        view = self.view
        self._idle += seconds
        self.dealing = False
        self.voice(None if self.skipping else self._reaction)
        self._reaction = None
        if self.is_my_turn and self._chimed_for != view.seat:
            self.window.audio.play("turn")
        self._chimed_for = view.seat if self.is_my_turn else None
        if view.outcome:
            self.skipping = False
            wait = _TO_READ_A_REACTION if self.bubbles.latest else _BEFORE_RESULTS
            wait = _TO_READ_OPEN_HANDS if any(view.open_hands) else wait
            if self._idle > wait and not self._results_shown and self.is_on_top:
                self.open_results()
        elif self.hot_seat.may_call and not self.moment_has_passed:
            pass
        elif (seat := self.hot_seat.awaited) is not None:
            self.hot_seat.pass_on()
            self._hold_cover(seat, seconds)
        elif self.skipping:
            for _ in range(_SKIPPED_MOVES_A_FRAME):
                self.connection.tick(self.connection.bot_due or 0)
        elif not self.hot_seat.is_lent:
            self.hot_seat.pass_on()
            self.connection.tick(seconds * self._bots_pace)
            self._receive()

    @property
    def _bots_pace(self) -> float:
        """Bots keep human time while a person might beat them to it, and slower still if hands are hidden."""
        if not self.may_be_shouted_at():
            return theme.PACES[self.window.settings.speed]
        return 1 if self.view.seat is not None else 0.5

    def _hold_cover(self, seat: int, seconds: float) -> None:
        if self.cover is None:
            recap = self.hot_seat.recap(seat)
            who = self.connection.table.seats[seat]
            way_out = self._give_back if self.hot_seat.is_lent else None
            reveal, place = partial(self._reveal, seat, recap), self.shown.layout.cover_place
            self.cover = Cover(who, recap, self.accent, place, reveal, way_out)
            if self.hot_seat.was_cut_short:
                self.cover.armed_after = REST_SECONDS
            self.focus = REVEAL
        self.cover.update(seconds)

    def _reveal(self, seat: int, recap: list[str]) -> None:
        self.hot_seat.reveal(seat)
        self._receive()
        self.shown.announce(" · ".join(recap[-2:]))
        self.window.audio.play("flip")
        self._revealed_at = self.age

    def open_results(self) -> None:
        self._results_shown = True
        super().open_results()

    def next_deal(self) -> None:
        self.connection.next_deal()
        self._receive()

    # Input.

    def act(self, action: Action) -> None:
        if self.cover:
            self.cover.hear_press()
        is_too_soon = self.cover and self.focus == REVEAL and not self.control(REVEAL)
        if action == Action.CONFIRM and self.has_results and not self.control(self.focus):
            self.open_results()
        elif not (action == Action.CONFIRM and is_too_soon):
            super().act(action)

    def pointer_down(self, point: Point) -> None:
        if self.cover:
            self.cover.hear_press()
        self.adviser.stop_waiting()  # a hint that came now would pull the cards from under the pointer
        super().pointer_down(point)

    def control_at(self, point: Point) -> Control | None:
        # The cover's button lay over the hand, where the second half of a double click would play a card.
        return None if self.age - self._revealed_at < _DOUBLE_CLICK else super().control_at(point)

    def hover(self, point: Point) -> None:
        super().hover(point)
        if not self.cover and not self.control_at(point):
            self.focus = ""

    def _open_log(self) -> None:
        self.conceal()
        lines = [event.tell(self.connection.table.names) for event in self.view.history]
        title = f"{self.model.deal_word.title()} {self.model.deal}"
        page = Page(self.window, title, {"": lines}, self.accent, Action.LOG)
        page.reader.scroll_to_end()
        self.window.open_scene(page)
