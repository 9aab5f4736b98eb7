"""The duel's table: pick what is to act, then aim it, by click, drag or keys."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.games.sorcery import Sorcery, SorceryView
from game.logic.games.sorcery.preview import Preview
from game.logic.kernel.moves import Move
from game.logic.table.model import Offer, Piece, seat_id
from game.logic.table.picking import Picking
from game.room.connection import Connection
from game.scenes.games.sorcery.aiming import paint_arrow, paint_preview
from game.scenes.games.sorcery.animator import DuelAnimator
from game.scenes.games.sorcery.layout import BOARD, SIDE_PANEL
from game.scenes.games.sorcery.tokens import paint_numbers
from game.scenes.table.animated import ZOOM, AnimatedTable
from game.scenes.table.buttons import PLAY, hint_button, offer_button
from game.scenes.table.hand_input import DRAG_AFTER, card_slots, pointed_card, slot_id
from game.scenes.table.hint_panels import paint_hint_card
from game.scenes.table.hud import paint_log
from game.ui import theme
from game.ui.actions import ARROWS, Action, button_name
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, card_rect
from game.ui.controls import Button, Control, Hotspot, Tile
from game.ui.geometry import Point, Rect
from game.ui.layout import column
from game.ui.motion import Pose
from game.ui.theme import Colour
from game.ui.window import Window

_SIDE_BUTTON = Rect(0, 0, 244, 76)
_RIGHT_END = "right end"


class DuelTable(AnimatedTable):
    tune, gallery = "duel", Point(490, 110)
    animator: DuelAnimator
    view: SorceryView
    _by_pointer = False
    """Whether the last input came from the pointer, and not the keys."""
    _grip: tuple[str, Point] | None = None
    """What the pointer went down on, and where."""
    _carried: CardSprite | None = None

    def __init__(self, window: Window, connection: Connection) -> None:
        super().__init__(window, connection, DuelAnimator)

    def pictures(self) -> Iterable[Picture]:
        rules = self.connection.rules
        return [
            *super().pictures(),
            *(card_face(rules.faces[card], ZOOM) for card in dict.fromkeys(rules.pack.cards)),
        ]

    def position_changed(self) -> None:
        super().position_changed()
        self._previews: dict[Move, Preview] = {}
        self.turn.put_back()

    # Things on the table go by the ids of their controls.

    def _control_of(self, piece: Piece) -> str:
        shown = self.turn.pieces() if piece in self.model.hand else []
        return slot_id(shown.index(piece)) if piece in shown else piece.id

    @property
    def _source(self) -> str:
        """What is being aimed, if anything."""
        return self._control_of(self.turn.aiming.picked[0]) if self.turn.aiming else ""

    @property
    def _targets(self) -> dict[str, str]:
        """Each one's aim. A move that is aimed at nothing has its own source for a target."""
        return {aim or (_RIGHT_END if self._is_placing else self._source): aim for aim in self.turn.aims}

    @property
    def _is_placing(self) -> bool:
        """Whether a minion is to go either left of another or on the right of them all."""
        return "" in self.turn.aims and len(self.turn.aims) > 1

    def _picking(self, thing: str) -> Picking:
        return self.turn.start.of([piece.id] if (piece := self.piece_at(thing)) else [])

    def _can_act(self, thing: str) -> bool:
        piece = None if self.model.picks_sets else self.piece_at(thing)
        return piece is not None and piece.pick in self.turn.start.usable

    def _pending(self, thing: str) -> Offer | None:
        """What pressing this would do at once."""
        if not (aiming := self.turn.aiming):
            offers = [] if self.animator.busy or not self._can_act(thing) else self._picking(thing).offers
            offers = [offer for offer in offers if offer.move.verb != "discard"]
        else:
            offers = aiming.answered("aim", self._targets[thing]).offers if thing in self._targets else []
        return offers[0] if len(offers) == 1 else None

    def _press(self, thing: str) -> None:
        self.animator.finish()
        turn, piece = self.turn, self.piece_at(thing)
        if self.model.picks_sets and self.is_my_turn and piece:  # for a mulligan
            turn.show(turn.picking.toggled(piece.id))
        elif turn.aiming and (
            thing in self._targets or not (self._can_act(thing) or piece in self.model.hand)
        ):
            turn.commit(turn.aiming.answered("aim", self._targets.get(thing, thing)))  # or to be told why not
        elif thing == self._source:
            turn.put_back()
        elif piece:
            turn.put_back()
            board = self.model.zone("board", self.model.seat)
            is_own = piece in self.model.hand or (board is not None and piece in board.pieces)
            if self.is_my_turn and is_own:
                turn.commit(self._picking(thing), self._why_unplayable(piece))
            else:
                self._inspect(thing)

    def _why_unplayable(self, piece: Piece) -> str:
        """For a card that can only be discarded, as at a table for testing."""
        if piece not in self.model.hand or piece.card in self.turn.usable:
            return ""
        return self.description.refusal(self.view, self.description.attempt(self.model, [piece], None, ""))

    def _inspect(self, thing: str) -> None:
        if piece := self.piece_at(thing):
            self.look_at(piece.title, [*self.description.pieces("under", piece.under), piece])

    def paint_large(self, canvas: Canvas, piece: Piece, pose: Pose) -> None:
        super().paint_large(canvas, piece, pose)
        paint_numbers(canvas, piece.numbers, piece.trends, pose)

    # Hints and lessons.

    def presses_toward(self, move: Move) -> list[str]:
        offer = self.offer_of(move)
        if not (picked := self.turn.start.toward(offer).picked):
            return [offer.id]
        if self.model.picks_sets:
            return [*map(self._control_of, self.turn.picking.toggles_toward(offer))] or [PLAY]
        is_aimed = self.turn.aiming and self.turn.aiming.picked == picked
        targets = (thing for thing, aim in self._targets.items() if is_aimed and aim == offer.aim)
        return [next(targets, (offer.aim if is_aimed else "") or self._control_of(picked[0]))]

    def point_out(self, move: Move) -> None:
        offer = self.offer_of(move)
        self.turn.put_back()
        if offer.picks and not self.model.picks_sets:
            self.turn.aim(self.turn.start.toward(offer).answered("action", offer.action), [offer.aim])
        super().point_out(move)
        self.drop_refusal()

    # Input.

    def controls(self) -> list[Control]:
        cards = (
            card_slots(self.shown.hand, lambda _: self._press(self.focus))
            if self.model.seat is not None
            else []
        )
        return [] if self.is_watched else [*self._pieces(), *cards, *self._buttons()]

    def _pieces(self) -> list[Control]:
        tokens, layout = self.animator.tokens.items(), self.shown.layout
        places = [(token.piece.title, name, card_rect(token.sprite.glide.goal)) for name, token in tokens]
        if self._is_placing:
            places.append(("On the right", _RIGHT_END, self._right_end()))
        if self.turn.aiming:
            places += [
                (who.name, seat_id(who.seat), layout.seat_area(who.seat)) for who in self.model.players
            ]
        return [
            Hotspot(label, rect, partial(self._press, name), id=name, sound="")
            for label, name, rect in places
        ]

    def _right_end(self) -> Rect:
        return card_rect(self.animator.layout.next_place(len(self.turn.aims) - 1))

    def _buttons(self) -> list[Control]:
        plain = {offer.move.verb: offer for offer in self.model.offers if not (offer.picks or self.dealing)}
        presses = {verb: partial(self.turn.press, offer) for verb, offer in plain.items()}
        buttons, forfeit = self.zone_controls(), None
        if onward := plain.get("end") or plain.get("keep"):
            side = column(self._onward(onward), replace(hint_button(self.hint), rect=_SIDE_BUTTON), gap=18)
            buttons += side.controls_at(SIDE_PANEL.x, SIDE_PANEL.bottom + 22, down=1)
        if draw := plain.get("draw"):
            place = self.animator.layout.graveyard(self.shown.near).moved(0, 66)
            buttons.append(
                Tile(draw.label, place, presses["draw"], id=draw.id, icon="cards", shortcut=Action.DRAW)
            )
        if giving_up := plain.get("forfeit"):
            forfeit = replace(self.tool("concede", giving_up.label, presses["forfeit"]), id=giving_up.id)
        return [*buttons, *self.common_buttons(forfeit)]

    def _onward(self, offer: Offer) -> Button:
        """It ends the turn, or the mulligan with whatever is picked."""
        turn = self.turn
        button = replace(offer_button(offer, partial(turn.press, offer)), rect=_SIDE_BUTTON)
        if not self.model.picks_sets:  # it lights up once there is nothing else to do
            return replace(button, colour=theme.LILAC if turn.start.usable else theme.GOLD)
        if turn.picking.picked:
            button = replace(
                button, label=turn.picking.label, press=partial(turn.commit, turn.picking), id=PLAY
            )
        return replace(button, shortcut=Action.END_TURN)

    def other_actions(self) -> dict[Action, str]:
        return {Action.INSPECT: "Inspect"} if self.piece_at(self.focus) else {}

    def act(self, action: Action) -> None:
        self._by_pointer = False
        self._release()
        if self.turn.aiming and action in (Action.BACK, Action.DELETE):
            self.focus = self._source
            self.turn.put_back()
            self.drop_refusal()
        elif self.turn.aiming and action in (*ARROWS, Action.NEXT, Action.PREVIOUS):
            self._next_target(-1 if action in (Action.LEFT, Action.UP, Action.PREVIOUS) else 1)
        elif action in (Action.INSPECT, Action.DELETE):
            self._inspect(self.focus)
        elif action in (*ARROWS, Action.CONFIRM) and self.is_my_turn and not self.control(self.focus):
            self.move_focus(self.presses_toward(self.model.offers[0].move)[0])
        else:
            super().act(action)

    def _next_target(self, step: int) -> None:
        targets = [each for each in self.controls() if each.id in self._targets]
        order = [each.id for each in sorted(targets, key=lambda each: (each.rect.y > BOARD.y, each.rect.x))]
        self.move_focus(order[(order.index(self.focus) + step) % len(order) if self.focus in order else 0])

    def hover(self, point: Point) -> None:
        self._by_pointer = True
        super().hover(point)

    def pointer_down(self, point: Point) -> None:
        self.hover(point)
        super().pointer_down(point)
        if (control := self.control_at(point)) is None:
            self.turn.put_back()
        elif self._can_act(control.id) and control.id not in self._targets:
            piece = self.piece_at(control.id)
            self._grip = None if piece and self._why_unplayable(piece) else (control.id, point)

    def pointer_drag(self, point: Point) -> None:
        if not self._grip or math.dist(point, self._grip[1]) < DRAG_AFTER:
            return
        source, before, hand = self._grip[0], self.pointer, self.shown.hand
        if self._source != source and self._can_act(source):
            self.animator.finish()
            picking = self._picking(source)
            picking = picking.answered("action", picking.offers[0].action)
            self.turn.aim(picking, [offer.aim for offer in picking.offers])
            if source in self._targets and hand.picked:  # it needs no target, so it is carried
                self._carried = hand.picked[0]
        self.let_go()
        self.hover(point)
        if self._carried:
            hand.carry([self._carried], point, point.x - before.x)

    def pointer_up(self, point: Point) -> None:
        carried, source = self._carried, self._source
        dragged = self._grip and self._grip[0] == source and not self.is_pushing
        self._release()
        if not dragged:
            super().pointer_up(point)
            return
        is_aimed = self.focus != source and any(each.id == self.focus for each in self._pieces())
        if carried and BOARD.holds(point):
            self._press(source)
        elif not carried and is_aimed and (self.focus in self._targets or not self._can_act(self.focus)):
            self._press(self.focus)
        self.turn.put_back()

    def _release(self) -> None:
        if self._carried:
            self._carried.held = False
            self.shown.cards.rearrange()
        self._grip = self._carried = None

    # Painting.

    def update(self, seconds: float) -> None:
        turn, is_asked = self.turn, self.is_my_turn and not self.animator.busy
        if turn.aiming and not (self._by_pointer or self.focus in self._targets or self.adviser.is_showing):
            self.focus = next(iter(self._targets))
        self.shown.mark_hand(
            turn.usable if is_asked else None, None if turn.aiming else pointed_card(self.focus)
        )
        halos = dict.fromkeys(turn.aims, theme.PINK) | {self._source: theme.GOLD}
        for name, token in self.animator.tokens.items():
            token.ready = is_asked and not turn.aiming and name in turn.start.usable
            token.sprite.halo = theme.GREEN if token.ready else halos.get(name)
        super().update(seconds)

    def paint_table(self, canvas: Canvas) -> None:
        source, layout = self._source, self.shown.layout
        pending = None if self.is_watched else self._pending(source if self._carried else self.focus)
        for rect in (layout.seat_area(seat) for seat in layout.spots if seat_id(seat) in self.turn.aims):
            canvas.box(rect.grown(4), theme.PINK.faded(0.7), 30, outline=10, blur=12)
            canvas.box(rect, theme.PINK, 26, outline=4)
        if self._is_placing:
            self._paint_places(canvas)
        self._paint_sidebar(canvas)
        self.paint_front(canvas, lambda: self._pieces() + self._buttons())
        for sprite in self.shown.hand.picked if self.model.picks_sets else ():
            pose = sprite.glide.pose
            canvas.pill("Swap", pose.x, card_rect(pose).top - 14, theme.LABEL, theme.INK, theme.GOLD)
        if source and source not in self._targets:
            self._paint_arrow(canvas, locked=bool(pending))
        self.hud.paint_line(canvas, *self._prompt(pending))
        if pending and isinstance(rules := self.connection.rules, Sorcery):
            if pending.move not in self._previews:
                self._previews[pending.move] = rules.preview(self.view, pending.move)
            paint_preview(canvas, self._previews[pending.move], self.animator)

    def _prompt(self, pending: Offer | None) -> tuple[str, Colour]:
        if self.animator.busy or not self.is_my_turn:
            return "" if self.animator.busy else self.model.prompt, theme.CREAM
        if self.adviser.hint and self.turn.hinted:
            return f"Hint: {self.turn.hinted.label}", theme.CYAN
        if pending:
            return pending.label, theme.GOLD
        if self.turn.aiming:
            return "Choose the minion to stand left of" if self._is_placing else "Choose a target", theme.GOLD
        return self.model.prompt, theme.GREEN

    def _paint_places(self, canvas: Canvas) -> None:
        end = self._right_end()
        canvas.panel(end, theme.PINK, 18, theme.NIGHT.faded(0.35))
        canvas.text("On the right", end.x, end.y + 40, theme.SMALL_LABEL, room=end.width - 24)
        if self.focus in self._targets and (token := self.animator.tokens.get(self.focus)):
            rect = card_rect(token.sprite.glide.goal)
            canvas.box(Rect(rect.left - 17, rect.y, 12, rect.height + 30), theme.GOLD, 6)

    def _paint_sidebar(self, canvas: Canvas) -> None:
        piece = None if self.is_watched else self.piece_at(self.focus)
        if self.adviser.is_showing and (not piece or self.focus in self._targets):
            paint_hint_card(canvas, self.adviser, SIDE_PANEL, self.shown.time)
        elif piece:
            self.paint_large(canvas, piece, Pose(SIDE_PANEL.x, SIDE_PANEL.top + 196, scale=1.4))
            way = button_name(Action.INSPECT) if canvas.shows_controller else "Right-click or I"
            canvas.text(f"{way}: more", SIDE_PANEL.x, SIDE_PANEL.bottom - 18, theme.NOTE, theme.MIST)
        else:
            canvas.panel(SIDE_PANEL, radius=22, fill=theme.INK)
            canvas.still(paint_log, tuple(self.shown.log), SIDE_PANEL.grown(-14), False)

    def _paint_arrow(self, canvas: Canvas, *, locked: bool) -> None:
        def art_of(thing: str) -> Point | None:
            control = self.control(thing)
            return Point(control.rect.x, control.rect.y - 60) if control else None

        start, end = art_of(self._source), art_of(self.focus) if locked else self.pointer
        is_aiming = self._by_pointer and not isinstance(self.control(self.focus), Button | Tile)
        if start and end and (locked or is_aiming):
            paint_arrow(canvas, start, end, self.shown.time, locked=locked)
