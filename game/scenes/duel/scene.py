"""The duel's scene: pick what is to act, then aim it, by click, drag or keys."""

import math
from dataclasses import replace
from functools import partial

from game.bots.bot import hints
from game.logic.cards import Card
from game.logic.sorcery import DuelMove, Minion, Preview, Ritual, Sorcery, SorceryView
from game.room.connection import Connection
from game.scenes.dialogs import UNPLACED, Question
from game.scenes.duel import layout
from game.scenes.duel.aiming import paint_arrow, paint_preview
from game.scenes.duel.inspect import Graveyard, Inspect, paint_close_up
from game.scenes.duel.orders import Orders, piece_id, player_id
from game.scenes.duel.presenter import DuelPresenter
from game.scenes.duel.sidebar import paint_log
from game.scenes.table.hand_input import DRAG_AFTER, card_slots, pointed_card
from game.scenes.table.play import PlayScene, tool_rect
from game.ui import theme
from game.ui.actions import ARROWS, Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, card_rect
from game.ui.controls import Button, Control, Hotspot, Tile
from game.ui.geometry import Point, Rect
from game.ui.motion import Pose
from game.ui.window import Window

_END_TURN = Rect(layout.SIDE_PANEL.x, 600, 244, 76)


class DuelScene(PlayScene):
    tune = "duel"
    view: SorceryView

    def __init__(self, window: Window, connection: Connection) -> None:
        self._pointer: Point | None = None
        self._grip: tuple[str, Point] | None = None
        """What the pointer went down on, and where."""
        self._carried: CardSprite | None = None
        super().__init__(window, connection, DuelPresenter)
        assert isinstance(self.show.presenter, DuelPresenter) and isinstance(connection.rules, Sorcery)
        self._presenter, self._rules = self.show.presenter, connection.rules

    def view_changed(self) -> None:
        self._orders = Orders(self.view)
        self._previews: dict[DuelMove, Preview] = {}
        self._hints: list[DuelMove] = []
        self._disarm()

    # Arming and aiming.

    def _disarm(self) -> None:
        self._source = ""
        self._targets: dict[str, DuelMove] = {}
        self.show.hand.picked = []
        self.show.cloth.rearrange()

    def _arm(self, moves: list[DuelMove]) -> None:
        self._source, self._targets = self._orders.source_of(moves[0]), self._orders.targets(moves)
        if (at := pointed_card(self._source)) is not None:
            self.show.hand.picked = self.show.hand.sprites[at : at + 1]
            self.show.cloth.rearrange()
        if self._pointer is None:
            self.focus = next(iter(self._targets))
        self.window.audio.play("select")

    def _begin(self, moves: list[DuelMove]) -> None:
        if moves[0].aim:
            self._arm(moves)
        else:
            self.send(moves[0])

    def _press(self, thing: str) -> None:
        self.show.animator.finish()
        if thing in self._targets:
            self.send(self._targets[thing])
        elif thing == self._source:
            self._disarm()
        elif self._source and thing in self._orders.spots and thing not in self._orders.by_source:
            self._explain(replace(next(iter(self._targets.values())), aim=self._orders.spots[thing]))
        else:
            self._disarm()
            self._choose_deed(thing)

    def _choose_deed(self, source: str) -> None:
        at, spot = pointed_card(source), self._orders.spots.get(source)
        match self._orders.deeds(source):
            case [moves] if moves[0].verb in ("play", "attack"):
                self._begin(moves)
            case [] if self.is_my_turn and at is not None:
                self._explain(f"play {at + 1}")
            case [] if self.is_my_turn and spot and spot.kind == "minion" and spot.seat == self.view.seat:
                self._explain(f"attack {spot.place + 1}")
            case []:
                self._inspect(source)
            case deeds:
                size = UNPLACED._replace(width=900, height=68)
                answers = [
                    Tile(self._name_deed(moves[0]), size, partial(self._begin, moves), colour=theme.VIOLET)
                    for moves in deeds
                ]
                self.window.open_scene(Question(self.window, "Do what?", answers, theme.VIOLET, across=1))

    def _name_deed(self, move: DuelMove) -> str:
        if move.verb != "use":
            return move.verb.title()
        ability = self.view.boards[self.view.seat or 0][move.place or 0].abilities[move.ability]
        return f"Pay {ability.cost}: {ability.text}"

    def _explain(self, move: DuelMove | str) -> None:
        self.refuse(self._rules.why_not(self.view, move) or "")

    def _hint(self) -> None:
        self.show.animator.finish()
        self._hints = self._hints or [
            move for move in hints(self._rules, self.view) if isinstance(move, DuelMove)
        ]
        move = self._hints.pop(0)
        self._disarm()
        self._pointer, self.focus = None, move.verb
        if move.place is not None:
            self._arm([move])
        self.show.hud.announce(f"Hint: {move.label}", theme.CYAN)

    def _confirm_forfeit(self) -> None:
        answers = [
            Button("Fight on", UNPLACED, colour=theme.LILAC),
            Button("Forfeit", UNPLACED, partial(self.send, self._orders.plain["forfeit"]), colour=theme.ROSE),
        ]
        self.window.open_scene(Question(self.window, "Give up the duel?", answers, theme.VIOLET))

    # Looking closely.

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
            self.window.open_scene(Inspect(self.window, self._rules.faces, *found))

    def _browse_graveyard(self, seat: int) -> None:
        owner = self.connection.table.names[seat]
        self.window.open_scene(Graveyard(self.window, self._rules.faces, owner, self.view.graveyards[seat]))

    # Input.

    def controls(self) -> list[Control]:
        hand = self.show.hand
        cards = card_slots(hand, lambda _: self._press(self.focus)) if self.view.seat is not None else []
        return [*self._pieces(), *cards, *self._buttons()]

    def _pieces(self) -> list[Control]:
        names = self.connection.table.names
        places = [
            (token.piece.name, piece_id(number), card_rect(token.sprite.glide.goal))
            for number, token in self._presenter.tokens.items()
        ]
        for seat in self.view.order if self._source else ():
            places.append((names[seat], player_id(seat), layout.player(near=seat == self.show.near)))
        return [
            Hotspot(name, rect, partial(self._press, thing), id=thing, sound="")
            for name, thing, rect in places
        ]

    def _buttons(self) -> list[Control]:
        accent, plain = theme.VIOLET, {} if self.dealing else self._orders.plain
        buttons: list[Control] = []
        for seat, cards in enumerate(self.view.graveyards):
            rect, browse = (
                layout.graveyard(near=seat == self.show.near),
                partial(self._browse_graveyard, seat),
            )
            buttons.append(
                Tile(
                    f"Graveyard {len(cards)}", rect, browse, id=f"graveyard {seat}", icon="🪦", colour=accent
                )
            )
        if plain:
            # It turns gold once there is nothing else to do.
            colour = theme.LILAC if self._orders.by_source else theme.GOLD
            buttons += [
                Button(
                    "End turn",
                    _END_TURN,
                    partial(self.send, plain["end"]),
                    id="end",
                    colour=colour,
                    shortcut=Action.END_TURN,
                ),
                Button("Hint", _END_TURN.moved(0, 98), self._hint, colour=theme.CYAN, shortcut=Action.HINT),
                Tile("Forfeit", tool_rect(2), self._confirm_forfeit, id="forfeit", icon="🏳️", colour=accent),
            ]
        if "draw" in plain:
            buttons.append(
                Tile(
                    "Draw",
                    tool_rect(3),
                    partial(self.send, plain["draw"]),
                    id="draw",
                    icon="🃏",
                    shortcut=Action.DRAW,
                )
            )
        return buttons + self.common_buttons()

    def act(self, action: Action) -> None:
        self._pointer = None
        self._release()
        if self._source and action in (Action.BACK, Action.DELETE):
            self.focus = self._source
            self._disarm()
            self.show.hud.announce("")
        elif self._source and action in (*ARROWS, Action.NEXT, Action.PREVIOUS):
            order = [
                each.id
                for each in sorted(self.controls(), key=lambda each: (each.rect.y // 300, each.rect.x))
                if each.id in self._targets
            ]
            step = -1 if action in (Action.LEFT, Action.UP, Action.PREVIOUS) else 1
            self.move_focus(
                order[(order.index(self.focus) + step) % len(order) if self.focus in order else 0]
            )
        elif action in (Action.INSPECT, Action.DELETE):
            self._inspect(self.focus)
        elif action in (*ARROWS, Action.CONFIRM) and self.is_my_turn and not self.control(self.focus):
            self.move_focus(next(iter(self._orders.by_source), "end"))
        else:
            super().act(action)

    def hover(self, point: Point) -> None:
        self._pointer = point
        super().hover(point)

    def pointer_down(self, point: Point) -> None:
        super().pointer_down(point)
        self._pointer, control = point, self.control_at(point)
        if control is None:
            self._disarm()
        elif control.id in self._orders.by_source and control.id not in self._targets:
            self._grip = control.id, point

    def pointer_drag(self, point: Point) -> None:
        if not self._grip or math.dist(point, self._grip[1]) < DRAG_AFTER:
            return
        source, before = self._grip[0], self._pointer or point
        if self._source != source and (deeds := self._orders.deeds(source)):
            self.show.animator.finish()
            self._arm(deeds[0])
            if source in self._targets and self.show.hand.picked:
                self._carried = self.show.hand.picked[0]
        self.let_go()
        self.hover(point)
        if self._carried:
            self.show.hand.carry([self._carried], point, point.x - before.x)

    def pointer_up(self, point: Point) -> None:
        dragged, carried = self._grip and self._grip[0] == self._source and not self.is_pushing, self._carried
        self._release()
        if not dragged:
            super().pointer_up(point)
        elif carried and layout.BOARD.holds(point):
            self.send(self._targets[self._source])
        elif not carried and self.focus in self._orders.spots and self.focus != self._source:
            self._press(self.focus)
            self._disarm()
        else:
            self._disarm()

    def _release(self) -> None:
        if self._carried:
            self._carried.held = False
            self.show.cloth.rearrange()
        self._grip = self._carried = None

    # Painting.

    def update(self, seconds: float) -> None:
        asked = self.is_my_turn and not self.show.animator.busy
        self.show.mark_hand(
            self._orders.is_playable if asked else None, None if self._source else pointed_card(self.focus)
        )
        for number, token in self._presenter.tokens.items():
            thing = piece_id(number)
            ready = asked and not self._source and thing in self._orders.by_source
            marked = theme.GOLD if thing == self._source else theme.PINK if thing in self._targets else None
            token.sprite.halo = marked or (theme.GREEN if ready else None)
            token.ready = ready
        super().update(seconds)

    def _pending(self) -> DuelMove | None:
        """The move that letting go or clicking now would make."""
        if self._source:
            return self._targets.get(self._source if self._carried else self.focus)
        plays = [move for move in self._orders.by_source.get(self.focus, ()) if move.verb == "play"]
        return plays[0] if plays and not plays[0].aim and not self.show.animator.busy else None

    def paint(self, canvas: Canvas) -> None:
        show = self.show
        with canvas.layer(*show.stage.fireworks.offset):
            show.paint(canvas)
            for seat in show.stage.spots:
                if player_id(seat) in self._targets:
                    rect = layout.player(near=seat == show.near)
                    canvas.box(rect.grown(4), theme.PINK.faded(0.7), 30, outline=10, blur=12)
                    canvas.box(rect, theme.PINK, 26, outline=4)
            self._paint_sidebar(canvas)
            show.hud.paint_line(canvas, *self._prompt())
            if self.cover:
                self.cover.paint(canvas)
            self.paint_controls(canvas, self._pieces() + self._buttons())
            if not self.cover:
                show.paint_near_hand(canvas)
            self._paint_aim(canvas)
        show.stage.fireworks.paint(canvas)

    def _prompt(self) -> tuple[str, theme.Colour]:
        if self.show.animator.busy or self.view.turn is None:
            return "", theme.CREAM
        if not self.is_my_turn:
            return f"{self.connection.table.names[self.view.turn]}'s turn", theme.CREAM
        if move := self._pending():
            return move.label, theme.GOLD
        if self._source:
            return "Choose a target", theme.GOLD
        advice = "play a card, or send a ready minion" if self._orders.by_source else "nothing is left to do"
        return f"Your turn: {advice}", theme.GREEN

    def _paint_sidebar(self, canvas: Canvas) -> None:
        if found := self._card_of(self.focus):
            panel = layout.SIDE_PANEL
            paint_close_up(
                canvas, self._rules.faces[found[0]], found[1], Pose(panel.x, panel.top + 196, scale=1.4)
            )
            canvas.text(
                "Right-click or I: more", panel.x, panel.bottom - 18, theme.NOTE, theme.MIST, room=panel.width
            )
        else:
            canvas.still(paint_log, tuple(self.show.log))

    def _paint_aim(self, canvas: Canvas) -> None:
        move = self._pending()
        if (
            source := self._source and not self._carried and self.control(self._source)
        ) and self._source not in self._targets:
            target = self.control(self.focus) if move else None
            end = Point(target.rect.x, target.rect.y - 60) if target else self._pointer
            if end:
                paint_arrow(
                    canvas,
                    Point(source.rect.x, source.rect.y - 60),
                    end,
                    self.show.stage.time,
                    locked=bool(move),
                )
        if move:
            if move not in self._previews:
                self._previews[move] = self._rules.preview(self.view, move)
            paint_preview(canvas, self._previews[move], self._presenter)
