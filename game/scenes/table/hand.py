"""The hand nearest the player: its order, the picked cards, and how they rise, dim and follow the pointer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.logic.cards import COLOURS, SUITS, Card, Face
from game.scenes.table import layout
from game.scenes.table.presenter import AnyPresenter
from game.storage.settings import Settings
from game.ui import theme
from game.ui.card_sprite import CardSprite
from game.ui.geometry import Point
from game.ui.motion import Pose

PICK_LIFT, _HOVER_LIFT, _SINK, _MAKE_ROOM = 46, 30, 22, 22
_MOST_TILT = 12


class Sorting(NamedTuple):
    by_suit: bool
    high_first: bool

    def as_set(self, settings: Settings) -> "Sorting":
        """A game's usual sorting, less whatever the player has chosen otherwise."""
        return Sorting(
            {"rank": False, "suit": True}.get(settings.hand_order, self.by_suit),
            {"rising": False, "falling": True}.get(settings.hand_direction, self.high_first),
        )

    def key(self, face: Face, rank: int) -> tuple[object, ...]:
        suit = (face.wild, (*SUITS, *COLOURS, "").index(face.suit)) if self.by_suit else ()
        return suit, -rank if self.high_first else rank


class Hand:
    def __init__(self, presenter: AnyPresenter) -> None:
        self._presenter, self._rules, self.layout = presenter, presenter.rules, presenter.near_hand
        self.seat: int | None = None
        self.sprites: list[CardSprite] = []
        self.picked: list[CardSprite] = []
        self.pointed: int | None = None
        self.is_usable: Callable[[Card], bool] | None = None
        """None while no card is asked for, when none is dimmed."""
        self._settings = presenter.stage.fireworks.settings
        self._usual = Sorting(self._rules.game.suits_matter, presenter.high_cards_first)
        self._chosen = self._usual.as_set(self._settings)
        self.by_suit = self._chosen.by_suit
        self._own_orders: dict[int | None, list[Card]] = {}

    @property
    def cards(self) -> list[Card]:
        return _cards(self.sprites)

    @property
    def picked_cards(self) -> list[Card]:
        return _cards(self.picked)

    def ordered(self, cards: Sequence[Card]) -> list[Card]:
        """Sorted, but for any that the player has arranged, which come first."""
        if not self._presenter.sorts_hand:
            return list(cards)
        if (chosen := self._usual.as_set(self._settings)) != self._chosen:
            self._chosen, self.by_suit = chosen, chosen.by_suit
            self.forget_arrangements()
        rules, sorting, arranged = self._rules, chosen._replace(by_suit=self.by_suit), []
        rest = sorted(cards, key=lambda card: sorting.key(rules.faces[card], rules.rank_order[card]))
        for card in self._own_orders.get(self.seat, ()):
            if card in rest:
                rest.remove(card)
                arranged.append(card)
        return arranged + rest

    def switch_sort(self) -> None:
        if not self._own_orders.pop(self.seat, None):
            self.by_suit = not self.by_suit

    def forget_arrangements(self) -> None:
        self._own_orders.clear()

    def shift(self, sprite: CardSprite, to: int) -> None:
        self.sprites.remove(sprite)
        self.sprites.insert(to, sprite)
        self._own_orders[self.seat] = self.cards

    def toggle(self, sprite: CardSprite, *, alone: bool) -> None:
        if sprite in self.picked:
            self.picked.remove(sprite)
        else:
            self.picked = [sprite] if alone else [*self.picked, sprite]

    def pick(self, cards: Sequence[Card]) -> None:
        spare, self.picked = [*self.picked, *(each for each in self.sprites if each not in self.picked)], []
        for card in cards:
            self.picked += [each for each in spare if each.card == card and each not in self.picked][:1]

    def carry(self, sprites: Sequence[CardSprite], to: Point, speed: float) -> None:
        tilt = max(-_MOST_TILT, min(_MOST_TILT, speed * 0.5))
        for sprite, pose in zip(
            sprites, layout.fan(len(sprites), Pose(to.x, to.y + 60), 44, 500), strict=True
        ):
            sprite.held = True
            sprite.glide.send(pose._replace(angle=pose.angle + tilt), 0.06)

    def poses(self, sprites: list[CardSprite]) -> list[Pose]:
        """Sort the sprites, mark them, and say where each should be."""
        if len(_cards(sprites)) == len(sprites):
            spare, sprites[:] = sprites.copy(), []
            for card in self.ordered(_cards(spare)):
                sprites.append(spare.pop([each.card for each in spare].index(card)))
        self.sprites = sprites
        self.picked = [sprite for sprite in self.picked if sprite in sprites and sprite.card]
        resting = self.layout(len(sprites))
        pointed = self.pointed if self.pointed is not None and self.pointed < len(sprites) else None
        poses = []
        for at, (sprite, (x, y, angle, scale)) in enumerate(zip(sprites, resting, strict=True)):
            picked = sprite in self.picked
            sprite.dimmed = bool(self.is_usable and sprite.card and not self.is_usable(sprite.card))
            sprite.halo = theme.GOLD if picked else theme.CYAN if at == pointed else None
            lift = PICK_LIFT if picked else _HOVER_LIFT if at == pointed else -_SINK * sprite.dimmed
            if pointed is not None and at != pointed and abs(y - resting[pointed].y) < 70:
                x += _MAKE_ROOM * 0.7 ** (abs(at - pointed) - 1) * (1 if at > pointed else -1)
            poses.append(Pose(x, y - lift * scale, angle, scale * (1.1 if at == pointed else 1)))
        return poses


def _cards(sprites: Sequence[CardSprite]) -> list[Card]:
    return [sprite.card for sprite in sprites if sprite.card]
