"""What games with action cards show alike: the direction of play, the suit in force, and what a card does."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from game.art.cards import PAINTS
from game.art.picture import Picture
from game.art.svg import symbol
from game.logic.games.shedding import SheddingRules, SheddingView
from game.logic.kernel.cards import SUITS, Card
from game.logic.kernel.events import DiscardedSuit, Event, HandsMoved, KeptTurn, SwappedHands
from game.scenes.table import layout
from game.scenes.table.presenter import PILE_SHOWN, Presenter, Script
from game.scenes.table.tableau import PILE, Contents, Zone, hand_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, card_rect
from game.ui.geometry import Point
from game.ui.motion import Pose
from game.ui.theme import Colour

RulesT = TypeVar("RulesT", bound=SheddingRules[Any, Any, Any])
ViewT = TypeVar("ViewT", bound=SheddingView)

_ARROWS = 14
_SUIT_SIZE = 72
_DISCARDING = Zone("discarding")


class SheddingPresenter(Presenter[RulesT, ViewT]):
    suit = ""
    """The suit or colour in force, in a game that has one."""

    def pictures(self) -> Iterator[Picture]:
        yield from super().pictures()
        yield from (symbol(face.suit, _SUIT_SIZE) for face in self.rules.faces.values() if face.suit)
        yield from map(self.banner_sign, ("REVERSE", "SWAP!", "PASS HANDS!"))

    def contents(self, view: ViewT) -> Contents:
        return {PILE: view.pile[view.swept :][-PILE_SHOWN:]}

    def poses(self, zone: Zone, sprites: Sequence[CardSprite]) -> list[Pose]:
        if zone == _DISCARDING:
            return layout.fan(len(sprites), layout.PILE._replace(x=layout.PILE.x + 430, scale=0.7), 50, 300)
        return super().poses(zone, sprites)

    def perform(self, event: Event) -> Script:
        stage, tableau = self.stage, self.tableau
        match event:
            case HandsMoved(routes):
                words = "SWAP!" if isinstance(event, SwappedHands) else "PASS HANDS!"
                yield from self.proclaim(words, event.tell(stage.table.names), "whoosh", seconds=0.4)
                tableau.exchange({hand_of(source): hand_of(to) for source, to in routes})
                stage.audio.play("shuffle")
                yield 0.6
            case DiscardedSuit(seat, cards, suit):
                stage.say(seat, f"No more {suit}!")
                tableau.move(hand_of(seat), _DISCARDING, cards)
                stage.audio.play("slide")
                yield 0.9
                tableau.sweep(_DISCARDING, layout.OFF_TABLE)
                stage.audio.play("sweep")
                yield 0.25
            case KeptTurn(seat):
                stage.say(seat, "Again!")
                stage.audio.play("call", pitch=1.2)
                yield 0.4
            case _:
                yield from super().perform(event)

    def sweep_pile(self) -> None:
        self.suit = ""
        super().sweep_pile()

    def describe(self, card: Card) -> str:
        return self.rules.describe(card)

    @cached_property
    def _can_reverse(self) -> bool:
        return self.rules.seats > 1 and any(self.rules.does(card, "reverse") for card in self.rules.faces)

    def paint_marks(self, canvas: Canvas, view: ViewT) -> None:
        if self.suit:
            canvas.still(self._paint_suit_in_force, self.suit)
        for arrow in range(_ARROWS if self._can_reverse else 0):
            around = math.tau * arrow / _ARROWS + 0.12 * self.stage.time * view.direction
            x, y = 500 * math.cos(around), 150 * math.sin(around)
            heading = math.atan2(
                150 * math.cos(around) * view.direction, -500 * math.sin(around) * view.direction
            )
            tint = theme.CREAM.faded(min(0.6, max(0, abs(x) - 290) / 160))  # they fade before the piles
            canvas.picture(
                symbol("arrow", 40),
                layout.PILE.x + x,
                layout.PILE.y + 16 + y,
                angle=math.degrees(heading),
                tint=tint,
            )

    def _paint_suit_in_force(self, canvas: Canvas, suit: str) -> None:
        paint, (x, y, *_) = Colour.of(PAINTS[suit]), layout.PILE
        if suit in SUITS:
            ground, mark = theme.CREAM, canvas.look.suit_ink(suit, paint)
        else:
            ground, mark = paint, theme.INK if paint.green > 0.7 else theme.CREAM
            canvas.box(card_rect(layout.PILE).grown(26), paint, 40, blur=34)
        canvas.disc(x + 220, y - 16, 64, theme.NIGHT.faded(0.4), blur=10)
        canvas.disc(x + 220, y - 20, 62, ground)
        canvas.disc(x + 220, y - 20, 62, theme.CREAM, outline=5)
        canvas.picture(symbol(suit, _SUIT_SIZE), x + 220, y - 20, tint=mark)
        canvas.pill(suit.title(), x + 220, y + 62)

    def name_suit(self, seat: int, suit: str) -> Script:
        self.suit = suit
        self.stage.say(seat, f"{suit.title()}!")
        colour = theme.CREAM if suit in SUITS else Colour.of(PAINTS[suit])
        self.stage.fireworks.sparks(Point(layout.PILE.x, layout.PILE.y), colour, 22)
        self.stage.audio.play("call", pitch=0.8)
        yield 0.35
