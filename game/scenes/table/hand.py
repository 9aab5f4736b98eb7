"""The hand nearest the player: its order, the picked cards, and how they rise, dim and follow the pointer."""

from collections.abc import Sequence

from game.logic.kernel.cards import Card
from game.logic.kernel.rules import AnyRules
from game.scenes.table import layout
from game.scenes.table.layout import TableLayout
from game.scenes.table.sorting import Sorting
from game.storage.settings import Settings
from game.ui import theme
from game.ui.card_sprite import CardSprite
from game.ui.geometry import Point
from game.ui.motion import Pose

PICK_LIFT, _HOVER_LIFT, _SINK, _MAKE_ROOM = 42, 30, 22, 22
_PLAYABLE = theme.GOLD.faded(0.8)


class Hand:
    def __init__(self, rules: AnyRules, places: TableLayout, settings: Settings) -> None:
        self._rules, self._places, self.layout = rules, places, places.near_hand
        self.seat: int | None = None
        self.sprites: list[CardSprite] = []
        self._picked: list[CardSprite] = []
        self.pointed: int | None = None
        self.usable: frozenset[Card] | None = None
        """None while no card is asked for, when none is dimmed."""
        self._usual = Sorting(rules.suits_matter, places.high_cards_first, not places.sorts_hand)
        self._chosen = self._sorting = self._usual.as_set(settings)
        self._own_orders: dict[int | None, list[Card]] = {}

    @property
    def by_suit(self) -> bool:
        return self._sorting.by_suit

    @property
    def cards(self) -> list[Card]:
        return _cards(self.sprites)

    @property
    def picked(self) -> list[CardSprite]:
        """Only those still face up in the hand, since an event can take cards away at any moment."""
        return [sprite for sprite in self._picked if sprite.card and sprite in self.sprites]

    @picked.setter
    def picked(self, sprites: list[CardSprite]) -> None:
        self._picked = sprites

    def ordered(self, cards: Sequence[Card]) -> list[Card]:
        """Sorted, but for any that the player has arranged, which come first."""
        faces = (self._rules.faces[card] for card in cards)
        rest, arranged = self._sorting.applied(faces, self._places.rank_of, self._places.suit_of), []
        for card in self._own_orders.get(self.seat, ()):
            if card in rest:
                rest.remove(card)
                arranged.append(card)
        return arranged + rest

    def switch_sort(self) -> None:
        if not self._own_orders.pop(self.seat, None):
            self._sorting = self._sorting._replace(by_suit=not self.by_suit)

    def follow(self, settings: Settings) -> bool:
        """Take up the order in the settings. Returns whether that has changed."""
        if (chosen := self._usual.as_set(settings)) == self._chosen:
            return False
        self._chosen = self._sorting = chosen
        self.forget_arrangements()
        return True

    def forget_arrangements(self) -> None:
        self._own_orders.clear()

    def shift(self, sprite: CardSprite, to: int) -> None:
        self.sprites.remove(sprite)
        self.sprites.insert(to, sprite)
        self._own_orders[self.seat] = self.cards

    def carry(self, sprites: Sequence[CardSprite], to: Point, speed: float) -> None:
        for sprite, pose in zip(
            sprites, layout.fan(len(sprites), Pose(to.x, to.y + 60), 44, 500), strict=True
        ):
            sprite.held = True
            sprite.lean(speed)
            sprite.glide.send(pose, 0.06)

    def poses(self, sprites: list[CardSprite]) -> list[Pose]:
        """Sort the sprites, mark them, and say where each should be."""
        if len(_cards(sprites)) == len(sprites):
            spare, sprites[:] = sprites.copy(), []
            for card in self.ordered(_cards(spare)):
                sprites.append(spare.pop([each.card for each in spare].index(card)))
        self.sprites = sprites
        self._picked = self.picked  # a card that was covered is not picked when it shows again
        resting = self.layout(len(sprites))
        pointed = self.pointed if self.pointed is not None and self.pointed < len(sprites) else None
        for sprite in sprites:
            sprite.dimmed = bool(sprite.card) and self.usable is not None and sprite.card not in self.usable
        # Where any card will do, or some are picked already, a glow on the rest would tell nothing.
        glow = _PLAYABLE if not self._picked and any(sprite.dimmed for sprite in sprites) else None
        poses = []
        for at, (sprite, (x, y, angle, scale)) in enumerate(zip(sprites, resting, strict=True)):
            picked = sprite in self._picked
            sprite.is_raised = picked or at == pointed
            resting_halo = None if sprite.dimmed else glow
            sprite.halo = theme.GOLD if picked else theme.CYAN if at == pointed else resting_halo
            lift = PICK_LIFT if picked else _HOVER_LIFT if at == pointed else -_SINK if sprite.dimmed else 0
            if pointed is not None and at != pointed and abs(y - resting[pointed].y) < 70:
                x += _MAKE_ROOM * 0.7 ** (abs(at - pointed) - 1) * (1 if at > pointed else -1)
            swell = 1 if at != pointed else 1.03 if picked else 1.1  # which keeps it under the prompt
            poses.append(Pose(x, y - lift * scale, angle, scale * swell))
        return poses


def _cards(sprites: Sequence[CardSprite]) -> list[Card]:
    return [sprite.card for sprite in sprites if sprite.card]
