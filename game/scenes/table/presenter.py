"""How a game looks on the table. This base suits a game with hands, a stock and one pile."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from game.art.lettering import sign
from game.art.picture import Picture
from game.logic.english import ordinal, signed
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.events import (
    Cleared,
    Dealt,
    Drew,
    Event,
    Gave,
    Passed,
    Played,
    Refilled,
    Reversed,
    Skipped,
    TurnedUp,
    WentOut,
)
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import View
from game.scenes.table import layout
from game.scenes.table.felt import paint_felt
from game.scenes.table.sorting import Rank
from game.scenes.table.stage import Stage
from game.scenes.table.tableau import PILE, Contents, Zone, hand_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, card_rect, paint_card
from game.ui.fireworks import BANNER_SIZE
from game.ui.geometry import Point
from game.ui.motion import Pose
from game.ui.theme import Colour

RulesT = TypeVar("RulesT", bound=AnyRules)
ViewT = TypeVar("ViewT", bound=View)
Script: TypeAlias = Iterator[float]
"""An animation: it sets things going, and yields the seconds to wait before its next step."""

PILE_SHOWN = 6
_DEAL_GAP, _LONGEST_DEAL = 0.05, 1.3


class Presenter(Generic[RulesT, ViewT]):
    accent: ClassVar[Colour]
    plays_sets: ClassVar[bool] = False
    """Whether a click picks a card for a set, rather than playing it."""
    sweeps: ClassVar[bool] = False
    """Whether dragging across the hand picks cards."""
    sorts_hand: ClassVar[bool] = True
    high_cards_first: ClassVar[bool] = False
    stock: ClassVar[Pose] = layout.PILE._replace(x=layout.PILE.x - 220)
    keeps_stock_in_sight: ClassVar[bool] = True
    info_y: ClassVar[float] = layout.INFO_Y
    note_foot: ClassVar[int] = 724
    """In a replay, a note that ends here hides nothing that a move depends on."""
    badges: ClassVar[dict[str, str]] = {"Winner": "🏆"}
    """An emoji to wear for each role."""

    def __init__(self, rules: RulesT, stage: Stage) -> None:
        self.rules, self.stage, self.tableau = rules, stage, stage.tableau
        self.stock_size = 0
        self.dealing = False
        self.chain = 0
        """How many steps of the present move have been shown."""

    # The table at rest.

    def settle(self, view: ViewT) -> None:
        """Take from the view whatever the scripts keep count of as they run."""
        self.stock_size = view.stock_size

    def contents(self, view: ViewT) -> Contents:
        """The cards outside the hands."""
        return {PILE: view.pile[-PILE_SHOWN:]}

    def poses(self, zone: Zone, sprites: Sequence[CardSprite]) -> list[Pose]:
        """Where the cards of one of those zones lie."""
        return [layout.askew(sprite.card or "", layout.PILE) for sprite in sprites]

    def spots(self, order: Sequence[int], near: int) -> dict[int, layout.Spot]:
        return layout.spots(order, near)

    def near_hand(self, count: int) -> list[Pose]:
        return layout.near_hand(count)

    def caption(self, seat: int, role: str, score: int) -> str:
        """The line under a seat's name."""
        level = self.stage.table.seats[seat].bot
        return f"{role or (f'{level.title()} bot' if level else 'Score')} · {signed(score)}"

    def far_hand(self, seat: int, count: int, *, face_up: bool) -> list[Pose]:
        return layout.far_hand(count, self.stage.spots[seat], face_up=face_up)

    def standing_speech(self, view: ViewT) -> dict[int, str]:
        """Words that stay beside seats, such as a pass that still stands."""
        return {}

    def asks_for_cards(self, view: ViewT) -> bool:
        """False when the turn is about something else, so that the hand is not dimmed for nothing."""
        return True

    def describe(self, card: Card) -> str:
        """What a card does, for when it is pointed at; empty if it is plain."""
        return ""

    def pictures(self) -> Iterator[Picture]:
        """The game's own art, to be drawn before the table opens."""
        yield from ()

    def make_way_for_coach(self) -> None:
        """Move whatever lies at the top of the table, where a lesson's coach stands."""

    def banner_sign(self, words: str) -> Picture:
        return sign(words, BANNER_SIZE, self.accent)

    def rank_of(self, face: Face) -> Rank:
        """What a hand is sorted by, suits apart."""
        return (self.rules.rank_order[face.card],)

    def paint_felt(self, canvas: Canvas) -> None:
        paint_felt(canvas, self.rules.game.title, self.accent)

    def paint_marks(self, canvas: Canvas, view: ViewT) -> None:
        """Whatever the game shows on the felt, under the cards."""

    def paint_stock(self, canvas: Canvas, size: int, counted: bool) -> None:
        stock = self.stock
        canvas.box(card_rect(stock).grown(-2), theme.CREAM.faded(0.25), 14, outline=3)
        for layer in range(min(5, -(-size // 8))):
            paint_card(
                canvas, self.tableau.back, stock._replace(x=stock.x - 2 * layer, y=stock.y - 3 * layer)
            )
        if counted:
            canvas.pill(str(size), stock.x - 4, card_rect(stock).bottom - 38, edge=theme.CREAM)

    # The table in motion.

    def update(self, seconds: float) -> None:
        """Move whatever the game keeps outside the tableau."""

    def chain_step(self) -> float:
        """The wait for one more step of a chain. Each is a little shorter than the last."""
        self.chain += 1
        return max(0.08, 0.25 * 0.9 ** (self.chain - 1))

    def perform(self, event: Event) -> Script:
        stage, tableau = self.stage, self.tableau
        match event:
            case Dealt():
                yield from self._deal(event)
            case TurnedUp(card):
                self.from_stock(PILE, card, "flip")
                yield 0.4
            case Played(seat, cards):
                tableau.move(hand_of(seat), self.landing(seat), cards)
                stage.speech.pop(seat, None)
                yield theme.FLIGHT_SECONDS * 0.7
                stage.audio.play("snap")
                yield 0.15
            case Passed(seat):
                stage.say(seat, "Pass")
                stage.audio.play("pass")
                yield 0.15
            case Drew(seat, count, cards, forced):
                if forced:
                    stage.say(seat, f"+{count}")
                for step in range(count):
                    self.from_stock(
                        hand_of(seat), cards[step] if cards else None, pitch=1 + 0.05 * min(step, 12)
                    )
                    yield self.chain_step()
            case Gave(seat, to, count, cards):
                yield 0.4
                tableau.move(hand_of(seat), hand_of(to), cards if to == stage.viewer else [None] * count)
                stage.audio.play("slide")
                yield 0.7
            case Skipped(seat):
                stage.say(seat, "Skipped")
                stage.audio.play("whoosh")
                yield 0.5
            case Reversed():
                yield from self.proclaim("REVERSE", sound="whoosh", seconds=0.5)
            case Cleared():
                yield 0.45
                self.sweep_pile()
                stage.speech.clear()
                stage.audio.play("sweep")
                yield 0.25
            case Refilled(count):
                tableau.sweep(PILE, self.stock, keep=1)
                self.stock_size = count
                stage.audio.play("shuffle")
                yield 0.7
            case WentOut(seat, place):
                stage.say(seat, f"Out {ordinal(place)}!")
                stage.fireworks.sparks(Point(*stage.spots[seat][:2]), theme.GOLD, 24)
                stage.audio.play("stinger")
                yield 0.7
            case _:
                yield 0.6  # long enough to read in the info bar

    def landing(self, seat: int) -> Zone:
        """Where a seat's play goes."""
        return PILE

    def sweep_pile(self) -> None:
        self.tableau.sweep(PILE, layout.OFF_TABLE)

    def from_stock(self, to: Zone, card: Card | None, sound: str = "slide", pitch: float = 1) -> None:
        self.tableau.deal(self.stock, to, card)
        self.stock_size = max(0, self.stock_size - 1)
        self.stage.audio.play(sound, pitch)

    def proclaim(
        self, words: str, caption: str = "", sound: str = "stinger", seconds: float = 0.95
    ) -> Script:
        self.stage.fireworks.banner(words, self.accent, caption)
        self.stage.audio.play(sound)
        yield seconds

    def explode(
        self, words: str, zones: Sequence[Zone] = (), caption: str = "", sound: str = "boom"
    ) -> Script:
        """The big moment: a banner, sparks, a shake, and cards sent sliding."""
        fireworks, centre = self.stage.fireworks, Point(layout.PILE.x, layout.PILE.y)
        fireworks.sparks(centre, theme.GOLD)
        fireworks.shake()
        if fireworks.allowed:
            self.tableau.scatter(zones, centre)
        yield from self.proclaim(words, caption, sound)

    def _deal(self, event: Dealt) -> Script:
        for zone in list(self.tableau.zones):
            self.tableau.sweep(zone, self.stock)
        self.dealing, self.stock_size = True, len(self.rules.pack.cards)
        self.stage.audio.play("shuffle")
        yield 0.35
        gap = min(_DEAL_GAP, _LONGEST_DEAL / max(1, sum(event.sizes)))
        for turn in range(max(event.sizes)):
            for seat, size in enumerate(event.sizes):
                if turn < size:
                    self.from_stock(hand_of(seat), event.hands[seat][turn] if event.hands[seat] else None)
                    yield gap
        self.dealing = False
        yield theme.FLIGHT_SECONDS


AnyPresenter: TypeAlias = Presenter[Any, Any]
