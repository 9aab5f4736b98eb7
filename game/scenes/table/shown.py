"""The table as it is shown at this moment. Animations move it on, and then it settles to the table model."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.logic.kernel.cards import Card
from game.logic.table.model import Fact, Player, Role, TableModel
from game.room.connection import Connection
from game.scenes.table.bubbles import paint_tag
from game.scenes.table.cards import BEATEN, HELD_UP, SHOWCASE, STOCK, TableCards, ZoneKey, hand_of
from game.scenes.table.hand import Hand
from game.scenes.table.layout import CENTRE, TableLayout, fan, set_back
from game.storage.settings import Settings
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, card_rect, paint_card, paint_sprites
from game.ui.fireworks import Fireworks
from game.ui.geometry import Point
from game.ui.motion import Pose

_LOG_LINES = 12
_ROOM_FOR_TAGS = 14
"""In a larger hand, the tags of neighbours are staggered."""
_SPEECH_SECONDS = 1.4
_BANNER_RISE, _SHOWCASE_SCALE = 272, 1.16


@dataclass
class News:
    """A line that is typed out letter by letter."""

    words: str = ""
    is_refusal: bool = False
    age: float = 0


class ShownTable:
    def __init__(
        self, settings: Settings, connection: Connection, layout: TableLayout, first: TableModel
    ) -> None:
        self.settings, self._people = settings, connection.people
        self.layout, self.fireworks = layout, Fireworks(settings, Point(CENTRE.x, CENTRE.y - _BANNER_RISE))
        self.cards = TableCards(connection.rules.pack, self._poses)
        self.hand = Hand(connection.rules, layout, settings)
        self.near = (*connection.people, 0)[0]
        self.model = first
        """The one that is being acted out, or that the table has settled to."""
        self.players: Sequence[Player] = ()
        self.facts: dict[tuple[str, int | None], Fact] = {}
        """By id and seat."""
        self.turn: int | None = None
        self.stock_size: int | None = None
        """None while the stock is out of sight."""
        self.time = 0.0
        """Stands still under reduced motion, and drives whatever drifts or pulses."""
        self.speech: dict[int, tuple[str, float]] = {}
        """What each seat is saying, and for how many seconds more."""
        self.news, self.log = News(), deque[str](maxlen=_LOG_LINES)
        self.begin_deal(first)

    def say(self, seat: int, words: str) -> None:
        self.speech[seat] = words, _SPEECH_SECONDS

    def announce(self, words: str, *, is_refusal: bool = False) -> None:
        self.news = News(words, is_refusal)

    def tell(self, *lines: str) -> None:
        self.log.extend(lines)
        if lines:
            self.announce(lines[-1])

    def reveal_fact(self, fact_id: str) -> None:
        """Show a fact as the move leaves it, ahead of the rest."""
        self.facts.pop((fact_id, None), None)
        if fact := self.model.fact(fact_id):
            self.facts[fact_id, None] = fact

    def begin_deal(self, model: TableModel) -> None:
        """Forget the last deal, but for its tally."""
        self.hand.forget_arrangements()
        self.speech, self.facts, self.turn = {}, {}, None
        self.log.clear()
        self.players = [replace(player, role=Role(), says="") for player in model.players]
        self._seat_everyone(model)

    def settle(self, model: TableModel) -> None:
        self.model, self.players, self.turn, self.hand.seat = model, model.players, model.turn, model.seat
        if model.results:  # a seat with no title is known by its place
            places = {seat: Role("", each.place) for each in model.results.finishes for seat in each.seats}
            self.players = [
                each if each.role.title else replace(each, role=places[each.seat]) for each in model.players
            ]
        self.facts = {(fact.id, None): fact for fact in model.facts}
        self.facts |= {(fact.id, player.seat): fact for player in model.players for fact in player.facts}
        self.stock_size = stock.face_down if (stock := model.zone(STOCK.id)) else None
        self._seat_everyone(model)
        self.cards.settle(dict(self._contents(model)))

    def _contents(self, model: TableModel) -> Iterator[tuple[ZoneKey, Sequence[Card | None]]]:
        for zone in model.zones:
            if zone.id not in (STOCK.id, "hand") and zone.shape != "folded" and not zone.in_play:
                yield (
                    ZoneKey(zone.id, zone.seat),
                    [*(piece.card for piece in zone.pieces), *[None] * zone.face_down],
                )
        for player in model.players:
            shown = held.pieces if (held := model.zone("hand", player.seat)) else ()
            cards = [piece.card for piece in (model.hand if player.seat == model.seat else shown)]
            yield hand_of(player.seat), self.hand.ordered(cards) or [None] * (player.cards or 0)

    def _seat_everyone(self, model: TableModel) -> None:
        """Turn the table toward whoever holds the screen, or is about to."""
        if model.seat is not None:
            self.near = model.seat
        elif model.turn in self._people:
            self.near = model.turn
        self.layout.seat([player.seat for player in model.players], self.near)
        self.cards.rearrange()

    def cover(self, seat: int, public: TableModel) -> None:
        """Turn a hand down at once, and drop any fact that only its owner had, such as a card counter."""
        self.hand.picked = []
        self.cards.zones.pop(HELD_UP, None)
        self.mark_hand(None, None)
        self.facts = {key: fact for key, fact in self.facts.items() if public.fact(*key)}
        for sprite in () if public.zone("hand", seat) else self.cards.zones[hand_of(seat)]:
            sprite.turn_to(None, at_once=True)

    def mark_hand(self, usable: frozenset[Card] | None, pointed: int | None) -> None:
        if (usable, pointed) != (self.hand.usable, self.hand.pointed):
            self.hand.usable, self.hand.pointed = usable, pointed
            self.cards.rearrange()

    def update(self, seconds: float, paced: float) -> None:
        self.time += 0 if self.settings.reduced_motion else seconds
        self.news.age += seconds
        said = self.speech.items()
        self.speech = {seat: (words, left - seconds) for seat, (words, left) in said if left > seconds}
        self.cards.update(paced)
        self.fireworks.update(seconds, paced)

    def paint_cards(self, canvas: Canvas) -> None:
        """All but the near hand, which goes over the buttons."""
        if self.stock_size is not None:
            canvas.still(
                self._paint_stock, self.stock_size, self.turn is not None or bool(self.model.results)
            )
        self.cards.paint(canvas, self.fireworks.paint_behind, but=hand_of(self.near))

    def paint_near_hand(self, canvas: Canvas) -> None:
        sprites = self.cards.zones[hand_of(self.near)]
        paint_sprites(canvas, sorted(sprites, key=lambda sprite: sprite.held))
        untagged = list(sprites)
        for piece in (piece for piece in self.model.hand if piece.tag):
            if sprite := next((each for each in untagged if each.card == piece.card), None):
                untagged.remove(sprite)
                is_lower = len(sprites) > _ROOM_FOR_TAGS and sprites.index(sprite) % 2
                canvas.still(_paint_tag, piece.tag, sprite.glide.pose, 60 if is_lower else 16)

    def _paint_stock(self, canvas: Canvas, size: int, counted: bool) -> None:
        stock = self.layout.stock
        canvas.box(card_rect(stock).grown(-2), theme.CREAM.faded(0.25), 14, outline=3)
        for layer in range(min(5, -(-size // 8))):
            paint_card(canvas, self.cards.back, stock._replace(x=stock.x - 2 * layer, y=stock.y - 3 * layer))
        if counted:
            paint_tag(canvas, str(size), stock.x - 4, card_rect(stock).bottom - 10, theme.CREAM)

    def _poses(self, key: ZoneKey, sprites: list[CardSprite]) -> list[Pose]:
        is_face_up = any(sprite.card for sprite in sprites)
        if key == hand_of(self.near):
            poses = self.hand.poses(sprites)
            return poses if self._people or is_face_up else list(map(set_back, poses))
        for sprite in sprites:
            sprite.halo, sprite.dimmed = None, key == BEATEN
        if key == SHOWCASE:
            if len(sprites) == 1:  # a wild, which is dark
                sprites[0].halo = theme.CREAM
            return fan(len(sprites), Pose(*CENTRE, scale=_SHOWCASE_SCALE), 132, 480, spread=44)
        if key.id == "hand" and key.seat is not None:
            return self.layout.far_hand(key.seat, len(sprites), face_up=is_face_up)
        zone = self.model.zone(*key)
        return self.layout.poses(
            key, [sprite.card or "" for sprite in sprites], zone.shape if zone else "row"
        )


def _paint_tag(canvas: Canvas, tag: str, pose: Pose, down: float) -> None:
    """Low on the strip of a card that its neighbour leaves in sight."""
    canvas.pill(tag, card_rect(pose).left + 46 * pose.scale, pose.y + down, theme.NOTE, theme.INK, theme.CYAN)
