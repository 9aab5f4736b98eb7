"""Landlord on the table: the kitty and a card counter above, and each seat's last play in front of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from game.art import cards as card_art
from game.art.picture import Picture
from game.logic.games.landlord import Bid, Doubled, Landlord, LandlordView, Sprang, TookKitty
from game.logic.kernel.cards import Cards
from game.logic.kernel.events import Cleared, Event, Passed, Played
from game.scenes.table import layout
from game.scenes.table.presenter import Presenter, Script
from game.scenes.table.tableau import Contents, Zone, hand_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite
from game.ui.fireworks import flying_icon, spark_icon
from game.ui.geometry import HEIGHT, MIDDLE, WIDTH, Point, Rect
from game.ui.motion import Pose

KITTY = Zone("kitty")
_COUNTER = Rect(MIDDLE, 206, 900, 76)
_FRONT_Y = 362
_DISCARDS = Pose(MIDDLE, 380, 30, 0.3)
_BANNERS = ("LANDLORD!", "BOMB!", "ROCKET!", "PLANE!", "SPRING!")
_ROCKET, _PLANE, _BLOSSOM = "🚀", "✈️", "🌸"


def front_of(seat: int) -> Zone:
    return Zone("front", seat)


class LandlordPresenter(Presenter[Landlord, LandlordView]):
    accent = theme.ORANGE
    plays_sets = sweeps = high_cards_first = True
    stock = layout.PILE._replace(y=350, scale=0.7)
    keeps_stock_in_sight = False
    info_y, note_foot = 512, 550
    badges: ClassVar = {"Landlord": "👑", "Peasant": "🌾"}
    _kitty = Rect(MIDDLE, 84, 330, 140)
    _counts: Sequence[tuple[str, int]] = ()

    def pictures(self) -> Iterator[Picture]:
        yield from (flying_icon(_ROCKET), flying_icon(_PLANE), spark_icon(_BLOSSOM))
        yield from map(self.banner_sign, _BANNERS)

    def make_way_for_coach(self) -> None:
        self._kitty = self._kitty._replace(y=_FRONT_Y)

    def settle(self, view: LandlordView) -> None:
        super().settle(view)
        self._counts = self.rules.counter(view) if view.hand and not view.outcome else ()

    def asks_for_cards(self, view: LandlordView) -> bool:
        return view.landlord is not None

    def contents(self, view: LandlordView) -> Contents:
        # The near seat's last play makes way for its buttons.
        shown = [
            seat for seat in view.order if not (seat == view.turn and self.stage.spots[seat].side == "near")
        ]
        fronts = {
            front_of(seat): self._body_first(move.cards) for seat in shown if (move := view.last_plays[seat])
        }
        return {KITTY: view.kitty or [None] * view.stock_size, **fronts}

    def _body_first(self, cards: Cards) -> Cards:
        """A play as people lay it out: the body from high to low, and then its kickers."""
        kind_of, order = self.rules.kind_of, self.rules.rank_order
        alike = Counter(map(kind_of, cards))
        return tuple(sorted(cards, key=lambda card: (alike[kind_of(card)], order[card]), reverse=True))

    def poses(self, zone: Zone, sprites: Sequence[CardSprite]) -> list[Pose]:
        if zone.seat is None:
            return layout.fan(len(sprites), Pose(MIDDLE, self._kitty.y, scale=0.44), 96, 220, spread=0)
        if self.stage.spots[zone.seat].side == "near":
            return layout.fan(len(sprites), Pose(MIDDLE, 656, scale=0.66), 52, 600, spread=6)
        return self._row(zone.seat, len(sprites), margin=310, y=_FRONT_Y, scale=0.72)

    def far_hand(self, seat: int, count: int, *, face_up: bool) -> list[Pose]:
        if face_up:
            return self._row(seat, count, margin=30, y=630, scale=0.58)
        return super().far_hand(seat, count, face_up=face_up)

    def _row(self, seat: int, count: int, *, margin: float, y: float, scale: float) -> list[Pose]:
        """A row that starts from the seat's own edge of the table, and stops short of the middle."""
        span = min(70 * scale * (count - 1), 500)
        x = margin + (card_art.WIDTH * scale + span) / 2
        centre = Pose(x if self.stage.spots[seat].side == "left" else WIDTH - x, y, scale=scale)
        return layout.fan(count, centre, 70 * scale, span, spread=4)

    def standing_speech(self, view: LandlordView) -> dict[int, str]:
        moves = view.said if view.landlord is None else view.last_plays
        return {
            seat: move.label
            for seat, move in enumerate(moves)
            if move and not move.cards and seat != view.turn
        }

    def paint_marks(self, canvas: Canvas, view: LandlordView) -> None:
        canvas.panel(self._kitty, fill=theme.INK)
        if self._counts:
            canvas.still(self._paint_counter, tuple(self._counts))

    def _paint_counter(self, canvas: Canvas, counts: Sequence[tuple[str, int]]) -> None:
        canvas.box(_COUNTER, theme.INK.faded(0.9), 20)
        canvas.text("Unseen", _COUNTER.left + 64, _COUNTER.y, theme.NOTE, theme.MIST)
        cells = Rect.between(_COUNTER.left + 120, 0, _COUNTER.right - 12, 0).columns(len(counts), 0)
        for cell, (rank, count) in zip(cells, counts, strict=True):
            canvas.text(
                rank, cell.x, _COUNTER.y - 16, theme.SMALL_LABEL, theme.CREAM if count else theme.LILAC
            )
            colour = theme.GOLD if count == 4 else theme.CYAN if count else theme.LILAC
            canvas.text(str(count or "–"), cell.x, _COUNTER.y + 17, theme.NOTE, colour)

    def landing(self, seat: int) -> Zone:
        return front_of(seat)

    def perform(self, event: Event) -> Script:
        stage, names = self.stage, self.stage.table.names
        match event:
            case Bid(seat, verb, stake):
                stage.say(seat, f"Bid {stake}" if verb == "bid" else verb.title())
                stage.audio.play("coin", pitch=0.8 + 0.1 * stake)
                yield 0.4
            case TookKitty():
                yield from self._crown(event)
            case Played(seat, cards, kind=kind):
                self.tableau.sweep(front_of(seat), _DISCARDS)
                yield from super().perform(replace(event, cards=self._body_first(cards)))
                yield from self._set_piece(
                    kind, names[seat], [zone for zone in self.tableau.zones if zone.name == "front"]
                )
            case Passed(seat):
                self.tableau.sweep(front_of(seat), _DISCARDS)
                yield from super().perform(event)
            case Cleared():
                yield 0.45
                for seat in stage.spots:
                    self.tableau.sweep(front_of(seat), _DISCARDS)
                stage.audio.play("sweep")
                yield 0.2
            case Doubled():
                stage.fireworks.sparks(Point(1730, 54), theme.GOLD, 16)
                stage.audio.play("coin", pitch=1.3)
                yield 0.4
            case Sprang():
                stage.fireworks.sparks(Point(MIDDLE, 420), self.accent, 40, icon=_BLOSSOM)
                yield from self.proclaim("SPRING!", event.tell(names), seconds=1.2)
            case _:
                yield from super().perform(event)

    def _crown(self, event: TookKitty) -> Script:
        """Show the kitty, then hand it over. The table keeps a copy in sight."""
        for sprite, card in zip(self.tableau.zones[KITTY], event.cards, strict=False):
            sprite.turn_to(self.tableau.picture(card))
        self.stage.audio.play("flip")
        yield 0.9
        for card in event.cards:
            seen = card if event.seat == self.stage.viewer else None
            self.tableau.deal(Pose(MIDDLE, self._kitty.y, scale=0.44), hand_of(event.seat), seen)
            self.stage.audio.play("slide")
            yield 0.1
        yield from self.proclaim("LANDLORD!", self.stage.table.names[event.seat], seconds=0.7)

    def _set_piece(self, kind: str, name: str, fronts: Sequence[Zone]) -> Script:
        fireworks = self.stage.fireworks
        match kind:
            case "bomb":
                yield from self.explode("BOMB!", fronts, name)
            case "rocket":
                fireworks.fly(_ROCKET, Point(MIDDLE, HEIGHT + 200), Point(MIDDLE, -500), angle=-45)
                self.stage.audio.play("rocket")
                yield 0.6
                yield from self.explode("ROCKET!", fronts, name)
            case "plane":
                fireworks.fly(_PLANE, Point(-200, 560), Point(WIDTH + 500, 300), angle=38)
                yield from self.proclaim("PLANE!", name, "whoosh")
