"""The duel's table: pick what is to act, then aim it, by click, drag or keys."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.art import duel_pieces
from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.games.sorcery import Sorcery, SorceryView
from game.logic.games.sorcery.preview import Preview
from game.logic.kernel.moves import Move
from game.logic.table.model import Offer, Piece, Zone, seat_id
from game.logic.table.picking import Picking
from game.room.connection import Connection
from game.scenes.games.sorcery import heroes, sidebar
from game.scenes.games.sorcery.aiming import paint_arrow, paint_preview
from game.scenes.games.sorcery.animator import DuelAnimator
from game.scenes.games.sorcery.layout import BESIDE_COVER, BOARD, END_TURN, HINT_PLACE, token_rect
from game.scenes.games.sorcery.tokens import ON_A_CARD, paint_numbers
from game.scenes.table.animated import ZOOM, AnimatedTable
from game.scenes.table.bubbles import YOUR_TURN, paint_tag
from game.scenes.table.buttons import PLAY, hint_button, offer_button
from game.scenes.table.cards import hand_of
from game.scenes.table.hand_input import DRAG_AFTER, card_slots, pointed_card, slot_id
from game.scenes.table.hint_panels import paint_hint_card
from game.scenes.table.prompt import Prompt, paint_prompt
from game.scenes.table.seats import paint_count
from game.ui import theme
from game.ui.actions import ARROWS, Action, button_name
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, card_rect
from game.ui.controls import Button, Control, Hotspot, Tile
from game.ui.geometry import Point, Rect
from game.ui.motion import Pose
from game.ui.theme import Colour
from game.ui.window import Window

_RIGHT_END = "right end"
_TO_READ_A_REFUSAL = 4


class DuelTable(AnimatedTable):
    tune, gallery = "duel", Point(470, 220)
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
        yield from super().pictures()
        if self.backdrop.is_plain(self.look):
            yield from map(duel_pieces.fitting, duel_pieces.FITTINGS)

    def portrait_place(self, seat: int) -> Point:
        return BESIDE_COVER if self.cover and seat == self.shown.near else super().portrait_place(seat)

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
        face = self.connection.rules.faces[piece.card]
        sharp = card_face(face, ZOOM)
        picture, zoom = (sharp, ZOOM) if canvas.is_ready(sharp) else (card_face(face), 1)
        with canvas.layer(pose.x, pose.y, scale=pose.scale):
            canvas.box(card_rect(Pose(0, 4)), theme.NIGHT.faded(0.7), 30, blur=20)
            canvas.picture(picture, 0, 0, scale=1 / zoom)
            if piece.numbers not in ((face.attack, face.defence), (face.charges,)) or any(piece.trends):
                paint_numbers(canvas, piece, ON_A_CARD, 0.64)

    def folded_button(self, zone: Zone, place: Rect) -> Control:
        tile = super().folded_button(zone, place)
        return Hotspot(tile.label, place, tile.press, id=tile.id)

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
        places = [(token.piece.title, name, token_rect(token.glide.goal)) for name, token in tokens]
        if self._is_placing:
            places.append(("On the right", _RIGHT_END, self._right_end()))
        if self.turn.aiming:
            places += [
                (who.name, seat_id(who.seat), layout.seat_area(who.seat)) for who in self.model.players
            ]
        return [
            Control(label, rect, partial(self._press, name), id=name, sound="")
            for label, name, rect in places
        ]

    def _right_end(self) -> Rect:
        return token_rect(self.animator.layout.next_place(len(self.turn.aims) - 1))

    def _buttons(self) -> list[Control]:
        plain = {offer.move.verb: offer for offer in self.model.offers if not (offer.picks or self.dealing)}
        presses = {verb: partial(self.turn.press, offer) for verb, offer in plain.items()}
        buttons, forfeit = self.zone_controls(), None
        if onward := plain.get("end") or plain.get("keep"):
            buttons += [self._onward(onward), replace(hint_button(self.hint), rect=HINT_PLACE)]
        if draw := plain.get("draw"):
            place = Rect(*self.animator.layout.deck(self.shown.near)[:2], 140, 52).moved(0, 122)
            buttons.append(Tile(draw.label, place, presses["draw"], id=draw.id, shortcut=Action.DRAW))
        if giving_up := plain.get("forfeit"):
            forfeit = replace(self.tool("concede", giving_up.label, presses["forfeit"]), id=giving_up.id)
        return [*buttons, *self.common_buttons(forfeit)]

    def _onward(self, offer: Offer) -> Button:
        """It ends the turn, or the mulligan with whatever is picked."""
        turn = self.turn
        button = replace(offer_button(offer, partial(turn.press, offer)), rect=END_TURN)
        if not self.model.picks_sets:  # it turns green once there is nothing else to do
            return replace(button, colour=theme.GOLD if turn.start.usable else theme.GREEN)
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
            self.animator.finish()  # after which it may have nothing left to do
        if self._source != source and self._can_act(source):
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
            token.is_lifted, token.has_focus = (
                name == self._source,
                name == self.focus and not self.is_watched,
            )
            token.is_ready = is_asked and name in turn.start.usable and (token.is_lifted or not turn.aiming)
            token.halo = halos.get(name) or (theme.GREEN.faded(0.6) if token.is_ready else None)
        super().update(seconds)

    def paint_seats(self, canvas: Canvas) -> None:
        shown, animator = self.shown, self.animator
        for who in shown.players:
            seat, has_turn, thing = who.seat, who.seat == shown.turn, seat_id(who.seat)
            glow = theme.GREEN if has_turn else None
            if thing in self.turn.aims:
                glow = theme.CYAN if thing == self.focus else theme.PINK
            life, magic = animator.count("life", seat), animator.count("magic", seat)
            flash = animator.flashes[seat]
            struck = flash.colour.faded(flash.share), flash.reel if shown.fireworks.allowed else 0
            with canvas.layer(*self.portrait_place(seat)):
                with canvas.ambient():
                    canvas.still(heroes.paint_face, who.avatar, self.expression_of(seat), glow, *struck)
                canvas.still(heroes.paint_hero, heroes.Hero.of(who, life, magic, has_turn=has_turn))
                if has_turn and seat == shown.model.seat and not self.is_watched:
                    canvas.still(paint_tag, YOUR_TURN, 0, 156)
            if hand := shown.cards.zones[hand_of(seat)]:
                place = animator.layout.count_place(seat, len(hand), face_up=any(each.card for each in hand))
                canvas.still(paint_count, len(hand), place, 0.82)

    def paint(self, canvas: Canvas) -> None:
        if self.backdrop.is_plain(canvas.look):
            canvas.still(heroes.paint_fittings, self.animator.layout)
        super().paint(canvas)

    def paint_table(self, canvas: Canvas) -> None:
        source, hand = self._source, self.shown.hand
        pending = None if self.is_watched else self._pending(source if self._carried else self.focus)
        if self._is_placing:
            self._paint_places(canvas)
        if not self.cover:
            if not self.shown.layout.has_coach:
                canvas.still(sidebar.paint_latest, tuple(self.shown.log))
            prompt = Prompt(*self._prompt(pending), *self._reason(pending), trim=self.accent)
            canvas.still(paint_prompt, prompt, self.shown.layout.prompt_place)
        self._paint_sidebar(canvas)
        self.paint_front(canvas, self._buttons)
        for sprite in hand.picked if self.model.picks_sets else ():
            pose = sprite.glide.pose
            canvas.pill("Swap", pose.x, card_rect(pose).top - 14, theme.LABEL, theme.INK, theme.GOLD)
        if source and source not in self._targets:
            self._paint_arrow(canvas, locked=bool(pending))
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

    def _reason(self, pending: Offer | None) -> tuple[str, Colour]:
        """Why a move was refused, or else why an attack has so few targets."""
        if (news := self.shown.news).is_refusal and news.age < _TO_READ_A_REFUSAL:
            return news.words, theme.ROSE
        aiming = self.turn.aiming
        is_attack = aiming and not pending and all(offer.action == "attack" for offer in aiming.offers)
        targets = map(self.model.pieces.get, self.turn.aims)
        if is_attack and any(piece and "guard" in piece.marks for piece in targets):
            return "A guard must be attacked first", theme.MIST
        return "", theme.MIST

    def _paint_places(self, canvas: Canvas) -> None:
        end = self._right_end()
        tint = theme.CYAN if self.focus == _RIGHT_END else theme.PINK
        canvas.picture(duel_pieces.piece("hoop"), end.x, end.y, scale=0.84, tint=tint)
        canvas.pill("On the right", end.x, end.y + 30, room=end.width - 24)
        if self.focus in self._targets and (token := self.animator.tokens.get(self.focus)):
            rect = token_rect(token.glide.goal)
            canvas.panel(Rect(rect.left - 9, rect.y, 12, rect.height), theme.GOLD, 6, theme.GOLD, glow=1)

    def _paint_sidebar(self, canvas: Canvas) -> None:
        piece = None if self.is_watched or self.cover else self.piece_at(self.focus)
        if self.adviser.is_showing and (not piece or self.focus in self._targets):
            paint_hint_card(canvas, self.adviser, sidebar.HINT_CARD, self.shown.time)
        elif piece:
            self.paint_large(canvas, piece, sidebar.LARGE_CARD)
            way = button_name(Action.INSPECT) if canvas.shows_controller else "Right-click or I"
            canvas.still(sidebar.paint_notes, sidebar.notes_on(piece), way)

    def _paint_arrow(self, canvas: Canvas, *, locked: bool) -> None:
        source, target = self.control(self._source), self.control(self.focus)
        is_aiming = self._by_pointer and not isinstance(target, Button | Tile)
        if source and (locked or is_aiming):
            start, end = Point(source.rect.x, source.rect.y - 60), self.pointer
            if locked and target:
                end = Point(target.rect.x, target.rect.y - 20)
                end = end.toward(start, 36 / max(36, math.dist(start, end)))
            with canvas.ambient():
                paint_arrow(canvas, start, end, self.shown.time, locked=locked)
