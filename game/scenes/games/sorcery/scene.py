"""The duel's scene: pick what is to act, then aim it, by click, drag or keys."""

import math
from collections.abc import Iterable
from functools import partial

from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.english import listed
from game.logic.games.sorcery import DuelMove, Minion, Ritual, SorceryView
from game.logic.kernel.cards import Card
from game.room.connection import Connection
from game.scenes.games.sorcery import layout
from game.scenes.games.sorcery.aiming import paint_arrow, paint_preview
from game.scenes.games.sorcery.command import Command
from game.scenes.games.sorcery.inspect import ZOOM, Graveyard, Inspect, paint_close_up
from game.scenes.games.sorcery.orders import Orders, piece_id, player_id
from game.scenes.games.sorcery.presenter import DuelPresenter
from game.scenes.games.sorcery.sidebar import paint_log
from game.scenes.table.hand_input import DRAG_AFTER, card_slots, pointed_card
from game.scenes.table.hint_panels import paint_hint_card
from game.scenes.table.play import PlayScene, tool_rect
from game.ui import theme
from game.ui.actions import ARROWS, Action, button_name
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, card_rect
from game.ui.controls import Button, Control, Hotspot, Tile
from game.ui.geometry import Point, Rect
from game.ui.motion import Pose
from game.ui.window import Window

_DEEDS = {"play": "play a card", "attack": "attack", "use": "use an ability", "end": "end the turn"}
_END_TURN = Rect(layout.SIDE_PANEL.x, 600, 244, 76)


class DuelScene(PlayScene):
    tune = "duel"
    gallery = Point(490, 110)
    view: SorceryView

    def __init__(self, window: Window, connection: Connection) -> None:
        self._pointer = Point(0, 0)
        self._grip: tuple[str, Point] | None = None
        """What the pointer went down on, and where."""
        self._carried: CardSprite | None = None
        super().__init__(window, connection, DuelPresenter)
        assert isinstance(self.show.presenter, DuelPresenter)
        self._presenter, self._faces = self.show.presenter, connection.rules.faces

    def pictures(self) -> Iterable[Picture]:
        dealt = dict.fromkeys(self.connection.rules.pack.cards)
        return [*super().pictures(), *(card_face(self._faces[card], ZOOM) for card in dealt)]

    def view_changed(self) -> None:
        self._command = Command(self, self.view, self._inspect)

    # Looking closely.

    @property
    def orders(self) -> Orders:
        return self._command.orders

    def _card_of(self, thing: str) -> tuple[Card, Minion | Ritual | None] | None:
        cards, at = self.show.hand.cards, pointed_card(thing)
        if at is not None and at < len(cards):
            return cards[at], None
        pieces = (
            token.piece for token in self._presenter.tokens.values() if piece_id(token.piece.id) == thing
        )
        return next(((piece.card, piece) for piece in pieces), None)

    def _inspect(self, thing: str) -> None:
        if found := self._card_of(thing):
            self.window.open_scene(Inspect(self.window, self._faces, *found))

    def _browse_graveyard(self, seat: int) -> None:
        owner = self.connection.table.names[seat]
        self.window.open_scene(Graveyard(self.window, self._faces, owner, self.view.graveyards[seat]))

    # Input.

    def controls(self) -> list[Control]:
        hand = self.show.hand
        cards = (
            card_slots(hand, lambda _: self._command.press(self.focus)) if self.view.seat is not None else []
        )
        return [*self._pieces(), *cards, *self._buttons()]

    def _pieces(self) -> list[Control]:
        names = self.connection.table.names
        places = [
            (token.piece.name, piece_id(number), card_rect(token.sprite.glide.goal))
            for number, token in self._presenter.tokens.items()
        ]
        for seat in self.view.order if self._command.source else ():
            places.append((names[seat], player_id(seat), layout.player(near=seat == self.show.near)))
        return [
            Hotspot(name, rect, partial(self._command.press, thing), id=thing, sound="")
            for name, thing, rect in places
        ]

    def _buttons(self) -> list[Control]:
        accent, plain = theme.VIOLET, {} if self.dealing else self._command.orders.plain
        buttons: list[Control] = []
        for seat, cards in enumerate(self.view.graveyards):
            rect = layout.graveyard(near=seat == self.show.near)
            browse = partial(self._browse_graveyard, seat)
            buttons.append(
                Tile(
                    f"Graveyard {len(cards)}", rect, browse, id=f"graveyard {seat}", icon="🪦", colour=accent
                )
            )
        if plain:
            # It turns gold once there is nothing else to do.
            colour = theme.LILAC if self._command.orders.by_source else theme.GOLD
            buttons += [
                Button(
                    "End turn",
                    _END_TURN,
                    partial(self.send, plain["end"]),
                    id="end",
                    colour=colour,
                    shortcut=Action.END_TURN,
                ),
                Button(
                    "Hint",
                    _END_TURN.moved(0, 98),
                    self._command.hint,
                    colour=theme.CYAN,
                    shortcut=Action.HINT,
                ),
                Tile(
                    "Forfeit",
                    tool_rect(2),
                    self._command.confirm_forfeit,
                    id="forfeit",
                    icon="🏳️",
                    colour=accent,
                ),
            ]
        if "draw" in plain:
            buttons.append(
                Tile(
                    "Draw",
                    layout.graveyard(near=True).moved(0, 72),
                    partial(self.send, plain["draw"]),
                    id="draw",
                    icon="🃏",
                    shortcut=Action.DRAW,
                )
            )
        return buttons + self.common_buttons()

    def other_actions(self) -> dict[Action, str]:
        return {Action.INSPECT: "Inspect"} if self._card_of(self.focus) else {}

    def act(self, action: Action) -> None:
        command, self.by_pointer = self._command, False
        self._release()
        if command.source and action in (Action.BACK, Action.DELETE):
            self.focus = command.source
            command.disarm()
            self.show.hud.announce("")
        elif command.source and action in (*ARROWS, Action.NEXT, Action.PREVIOUS):
            self._next_target(-1 if action in (Action.LEFT, Action.UP, Action.PREVIOUS) else 1)
        elif action in (Action.INSPECT, Action.DELETE):
            self._inspect(self.focus)
        elif action in (*ARROWS, Action.CONFIRM) and self.is_my_turn and not self.control(self.focus):
            self.move_focus(next(iter(command.orders.by_source), "end"))
        else:
            super().act(action)

    def _next_target(self, step: int) -> None:
        targets = [each for each in self.controls() if each.id in self._command.targets]
        order = [
            each.id for each in sorted(targets, key=lambda each: (each.rect.y > layout.BOARD.y, each.rect.x))
        ]
        self.move_focus(order[(order.index(self.focus) + step) % len(order) if self.focus in order else 0])

    def hover(self, point: Point) -> None:
        self._pointer, self.by_pointer = point, True
        super().hover(point)

    def pointer_down(self, point: Point) -> None:
        self.hover(point)
        super().pointer_down(point)
        command, control = self._command, self.control_at(point)
        if control is None:
            command.disarm()
        elif control.id in command.orders.by_source and control.id not in command.targets:
            self._grip = control.id, point

    def pointer_drag(self, point: Point) -> None:
        if not self._grip or math.dist(point, self._grip[1]) < DRAG_AFTER:
            return
        command, source, before = self._command, self._grip[0], self._pointer
        if command.source != source and (deeds := command.orders.deeds(source)):
            self.show.animator.finish()
            command.arm(deeds[0])
            if source in command.targets and self.show.hand.picked:  # it needs no target, so it is carried
                self._carried = self.show.hand.picked[0]
        self.let_go()
        self.hover(point)
        if self._carried:
            self.show.hand.carry([self._carried], point, point.x - before.x)

    def pointer_up(self, point: Point) -> None:
        command, carried = self._command, self._carried
        dragged = self._grip and self._grip[0] == command.source and not self.is_pushing
        self._release()
        if not dragged:
            super().pointer_up(point)
            return
        if carried and layout.BOARD.holds(point):
            command.press(command.source)
        elif not carried and self.focus in command.targets.keys() - {command.source}:
            command.press(self.focus)
        elif not carried and self.focus in command.orders.spots.keys() - command.orders.by_source.keys():
            command.press(self.focus)  # to be told why it is no target
        self._command.disarm()

    def _release(self) -> None:
        if self._carried:
            self._carried.held = False
            self.show.tableau.rearrange()
        self._grip = self._carried = None

    # Painting.

    def update(self, seconds: float) -> None:
        command, asked = self._command, self.is_my_turn and not self.show.animator.busy
        pointed = None if command.source else pointed_card(self.focus)
        self.show.mark_hand(command.orders.is_playable if asked else None, pointed)
        halos = dict.fromkeys(command.targets, theme.PINK) | {command.source: theme.GOLD}
        for number, token in self._presenter.tokens.items():
            token.ready = asked and not command.source and piece_id(number) in command.orders.by_source
            token.sprite.halo = theme.GREEN if token.ready else halos.get(piece_id(number))
        super().update(seconds)

    def paint(self, canvas: Canvas) -> None:
        show, command = self.show, self._command
        pending = command.pending(command.source if self._carried else self.focus)
        with canvas.layer(*show.stage.fireworks.offset):
            show.paint(canvas)
            for seat in show.stage.spots:
                if player_id(seat) in command.targets:
                    rect = layout.player(near=seat == show.near)
                    canvas.box(rect.grown(4), theme.PINK.faded(0.7), 30, outline=10, blur=12)
                    canvas.box(rect, theme.PINK, 26, outline=4)
            self._paint_sidebar(canvas)
            if self.cover:
                self.cover.paint(canvas)
            self.paint_controls(canvas, self._pieces() + self._buttons())
            if not self.cover:
                show.paint_near_hand(canvas)
            if command.source and command.source not in command.targets:
                self._paint_arrow(canvas, locked=bool(pending))
            show.hud.paint_line(canvas, *self._prompt(pending))
            if pending:
                paint_preview(canvas, command.preview(pending), self._presenter)
        show.stage.fireworks.paint(canvas)
        self.paint_bubbles(canvas)

    def _prompt(self, pending: DuelMove | None) -> tuple[str, theme.Colour]:
        if self.show.animator.busy or self.view.turn is None:
            return "", theme.CREAM
        if not self.is_my_turn:
            return f"{self.connection.table.names[self.view.turn]}'s turn", theme.CREAM
        if hint := self.adviser.hint:
            return f"Hint: {hint.move.label}", theme.CYAN
        if pending or self._command.source:
            return pending.label if pending else "Choose a target", theme.GOLD
        verbs = {move.verb for move in self.view.legal_moves}
        deeds = [words for verb, words in _DEEDS.items() if verb in verbs]
        return f"Your turn: {listed(deeds, 'or')}", theme.GREEN

    def _paint_sidebar(self, canvas: Canvas) -> None:
        found = self._card_of(self.focus)
        if self.adviser.is_showing and (not found or self.focus == self._command.hinted):
            paint_hint_card(canvas, self.adviser, layout.SIDE_PANEL, self.show.stage.time)
        elif found:
            panel, (card, piece) = layout.SIDE_PANEL, found
            paint_close_up(canvas, self._faces[card], piece, Pose(panel.x, panel.top + 196, scale=1.4))
            way = button_name(Action.INSPECT) if canvas.shows_controller else "Right-click or I"
            canvas.text(f"{way}: more", panel.x, panel.bottom - 18, theme.NOTE, theme.MIST)
        else:
            canvas.still(paint_log, tuple(self.show.log))

    def _paint_arrow(self, canvas: Canvas, *, locked: bool) -> None:
        def art_of(thing: str) -> Point | None:
            control = self.control(thing)
            return Point(control.rect.x, control.rect.y - 60) if control else None

        start, end = art_of(self._command.source), art_of(self.focus) if locked else self._pointer
        is_aiming = self.by_pointer and not isinstance(self.control(self.focus), Button | Tile)
        if start and end and (locked or is_aiming):
            paint_arrow(canvas, start, end, self.show.stage.time, locked=locked)
