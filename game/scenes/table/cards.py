"""The cards on the table, by zone: events move them about, and then they are settled to match the model."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.art import cards as card_art
from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.kernel.cards import Card
from game.logic.kernel.pack import Pack
from game.logic.table.model import PEEK
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, paint_sprites
from game.ui.geometry import Point
from game.ui.motion import Pose
from game.ui.physics import Blast


class ZoneKey(NamedTuple):
    id: str
    seat: int | None = None


def hand_of(seat: int) -> ZoneKey:
    return ZoneKey("hand", seat)


def front_of(seat: int) -> ZoneKey:
    return ZoneKey("front", seat)


STOCK, PILE, BEATEN = ZoneKey("stock"), ZoneKey("pile"), ZoneKey("beaten")
HELD_UP = ZoneKey(PEEK)
"""Cards that are shown large in the middle, over whatever lies there."""
SHOWCASE = ZoneKey("showcase")
"""The cards of a big play, enlarged for its moment on their way to where they land."""
Contents = Mapping[ZoneKey, Sequence[Card | None]]
"""What lies in each zone, in the order the zones are painted. None is a card face down."""


class TableCards:
    def __init__(self, pack: Pack, layout: Callable[[ZoneKey, list[CardSprite]], list[Pose]]) -> None:
        self.zones: dict[ZoneKey, list[CardSprite]] = defaultdict(list)
        self.picture: Callable[[Card], Picture] = cache(lambda card: card_face(pack.faces[card]))
        """A pack may know thousands of cards beyond its decks, so those are drawn only if they turn up."""
        self.pictures = [self.picture(card) for card in dict.fromkeys(pack.cards)]
        self.back = card_art.card_back(pack.back)
        self._layout = layout
        self._leaving: list[CardSprite] = []
        self._flying: set[CardSprite] = set()
        self._blast: Blast | None = None
        self._stale: set[ZoneKey] = set()

    def rearrange(self, *zones: ZoneKey) -> None:
        """Lay these zones out again, or else all of them."""
        self._stale.update(zones or self.zones)

    def deal(self, start: Pose, to: ZoneKey, card: Card | None) -> None:
        """Fly a new card in."""
        self._land([CardSprite(start, self.back)], to, [card])

    def move(
        self, source: ZoneKey, to: ZoneKey, cards: Sequence[Card | None], *, face_up: bool = True
    ) -> None:
        """Fly cards across, turning them up or down on the way."""
        held = self.zones[source]
        sprites = [_take(held, card) or _take(held, None) or held.pop() for card in cards[: len(held)]]
        self._land(sprites, to, cards if face_up else [None] * len(cards))
        self.rearrange(source)

    def move_all(self, source: ZoneKey, to: ZoneKey) -> None:
        self._flying.update(self.zones[source])
        self.zones[to] += self.zones.pop(source)  # so that what lands there next is painted over them
        self.rearrange()

    def exchange(self, routes: Mapping[ZoneKey, ZoneKey]) -> None:
        """Fly whole zones to each other's places, face down."""
        for to, sprites in [(to, self.zones.pop(source)) for source, to in routes.items()]:
            self._land(sprites, to, [None] * len(sprites))

    def sweep(self, zone: ZoneKey, to: Pose, keep: int = 0) -> None:
        """Fly all but the top `keep` cards off the table."""
        sprites = self.zones.get(zone, [])
        while len(sprites) > keep:
            self._dismiss(sprite := sprites.pop(0))
            sprite.turn_to(None)
            sprite.glide.send(to, 1.5 * theme.FLIGHT_SECONDS)

    def scatter(self, zones: Iterable[ZoneKey], centre: Point) -> None:
        glides = [sprite.glide for zone in zones for sprite in self.zones.get(zone, ())]
        self._blast = Blast(glides, centre, (card_art.WIDTH, card_art.HEIGHT))

    def spin(self, seconds: float) -> None:
        """Turn every card round once."""
        for sprite in (sprite for sprites in self.zones.values() for sprite in sprites if not sprite.held):
            sprite.glide.spin(seconds)

    def settle(self, contents: Contents) -> None:
        """Make the table show just this, whatever it showed before."""
        before, self.zones, self._blast = self.zones, defaultdict(list), None
        fresh = []
        for zone, cards in contents.items():
            spare = before[zone]
            found = [_take(spare, card) for card in reversed(cards)][::-1]
            for card, sprite in zip(cards, found, strict=True):
                if sprite is None and not spare:
                    fresh.append(sprite := CardSprite(Pose(0, 0), self.back))
                sprite = sprite or spare.pop(0)
                # A hand that is being covered must not be seen for one more frame.
                sprite.turn_to(self._picture(card), at_once=card is None or sprite in fresh)
                self.zones[zone].append(sprite)
        for sprite in (sprite for spare in before.values() for sprite in spare):
            self._dismiss(sprite)
        self.rearrange()
        self._arrange(put=fresh)

    def update(self, seconds: float) -> None:
        if self._stale:
            self._arrange()
        for sprites in (*self.zones.values(), self._leaving):
            for sprite in sprites:
                sprite.update(seconds)
        self._leaving = [sprite for sprite in self._leaving if sprite.opacity > 0]
        if self._blast and not self._blast.update(seconds):
            self._blast = None
            self._flying.update(sprite for sprites in self.zones.values() for sprite in sprites)
            self.rearrange()

    def come_to_rest(self) -> None:
        """End every flight, flip and fade at once."""
        self.update(4 * theme.FLIGHT_SECONDS)

    def paint(self, canvas: Canvas, paint_sights: Callable[[Canvas], None], *, but: ZoneKey) -> None:
        """A moment's sights go under the cards, but hide a pile that would vie with those on show."""
        showcase = self.zones.get(SHOWCASE, ())
        hidden = PILE if showcase else None
        if hidden:
            paint_sprites(canvas, self.zones.get(hidden, ()))
        paint_sights(canvas)
        lying = (sprites for zone, sprites in self.zones.items() if zone not in (but, hidden, SHOWCASE))
        for sprites in (self._leaving, *lying, showcase):
            paint_sprites(canvas, sprites)

    def _picture(self, card: Card | None) -> Picture | None:
        return None if card is None else self.picture(card)

    def _land(self, sprites: list[CardSprite], to: ZoneKey, cards: Sequence[Card | None]) -> None:
        for sprite, card in zip(sprites, cards, strict=False):
            sprite.turn_to(self._picture(card))
            sprite.halo, sprite.dimmed, sprite.held, sprite.is_raised = None, False, False, False
        self.zones[to] += sprites
        self._flying.update(sprites)
        self.rearrange(to)

    def _dismiss(self, sprite: CardSprite) -> None:
        sprite.leaving, sprite.halo = True, None
        self._leaving.append(sprite)

    def _arrange(self, put: Sequence[CardSprite] = ()) -> None:
        for zone in self._stale & self.zones.keys():
            sprites = self.zones[zone]
            for sprite, pose in zip(sprites, self._layout(zone, sprites), strict=True):
                if sprite in put:
                    sprite.glide.put(pose)
                elif sprite in self._flying:
                    sprite.glide.throw(pose, theme.FLIGHT_SECONDS)
                elif not sprite.held:
                    sprite.glide.send(pose, theme.SHIFT_SECONDS)
        self._flying.clear()
        self._stale.clear()


def _take(sprites: list[CardSprite], card: Card | None) -> CardSprite | None:
    """Remove and return the last sprite of that card or, among twins, the one that the player picked."""
    twins = [sprite for sprite in sprites if sprite.card == card]
    if not twins:
        return None
    sprite = max(reversed(twins), key=lambda twin: twin.is_raised)
    sprites.remove(sprite)
    return sprite
