"""Acts out each update's events, one small script after another. A game's subclass adds its big moments."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar, TypeAlias

from game.art.picture import Picture
from game.logic.english import ordinal
from game.logic.kernel import events
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.events import Event
from game.logic.table.model import TableModel
from game.room.connection import Connection, Update
from game.room.hot_seat import Covering
from game.scenes.suits import ground_and_ink
from game.scenes.table.cards import BEATEN, PILE, SHOWCASE, STOCK, ZoneKey, front_of, hand_of
from game.scenes.table.layout import CENTRE, TableLayout
from game.scenes.table.shown import ShownTable
from game.ui import moments, theme
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.fireworks import Banner, banner_picture
from game.ui.geometry import Point
from game.ui.props import prop_pictures
from game.ui.theme import Colour

Script: TypeAlias = Iterator[float]
"""An animation: it sets things going, and yields the seconds to wait before its next step."""

_DEAL_GAP, _LONGEST_DEAL, _LAST_LOOK = 0.05, 1.3, 1.0
MOMENT_SECONDS = 1.2
"""For which a big moment's sights last. Play goes on a little sooner, as they fade."""
_HELD_FOR, _EMBERS = 0.95, (420, 660)
_DISCARDING = ZoneKey("discarding")


class Animator:
    layout_type: ClassVar[type[TableLayout]] = TableLayout
    banners: ClassVar[tuple[str, ...]] = ()
    """Those that the game may fly, to be drawn before the table opens."""
    props: ClassVar[tuple[str, ...]] = ("starburst",)
    """Likewise, those of its big moments."""
    own_facts: ClassVar[tuple[str, ...]] = ()
    """The ids of those that `paint_marks` shows."""

    def __init__(self, shown: ShownTable, connection: Connection, audio: Audio, accent: Colour) -> None:
        self.shown, self.cards, self.layout = shown, shown.cards, shown.layout
        self.rules, self.names = connection.rules, connection.table.names
        self.audio, self.accent = audio, accent
        self.is_last_look = False
        """Whether a hand whose turn has passed is still face up, to show its owner their new cards."""
        self.chain = 0
        """How many steps of the present move have been shown."""
        self.coming: Sequence[Event] = ()
        """What the present move does after the event that is being shown."""
        self._scripts: deque[Script] = deque()
        self._wait = 0.0

    # What a game may add, beside `perform`.

    def pictures(self) -> Iterator[Picture]:
        yield from (*prop_pictures(*self.props), *map(banner_picture, self.banners))

    def moment_for(self, event: events.Played) -> Script | None:
        """For a play that is big enough to be shown large before it lands."""
        return self.explode("BOMB!", self.names[event.seat], scatters=True) if event.kind == "bomb" else None

    def settle(self, model: TableModel) -> None:
        self.shown.settle(model)

    def paint_marks(self, canvas: Canvas) -> None:
        """Whatever the game shows on the felt, under the cards."""

    def paint_over(self, canvas: Canvas) -> None:
        """Whatever it shows on top of the cards and the seats."""

    # Time.

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def queue(self, update: Update, model: TableModel, last_look: TableModel | None = None) -> None:
        if isinstance(update, Covering):
            self.finish()
            self.shown.announce("")  # a refusal may name a card
            self.is_last_look = bool(last_look)
        self._scripts.append(self._act_out(update, model, last_look))
        self._run(0)
        # Only now, so that the cards being played have left the hand face up.
        if isinstance(update, Covering) and not last_look:
            self.shown.cover(update.seat, model)

    def update(self, seconds: float) -> float:
        """Returns the seconds that pass for whatever moves."""
        # A table on another computer does not wait for the show, which hurries the more it is left behind.
        paced = seconds * theme.PACES[self.shown.settings.speed] * max(1, len(self._scripts) - 1) ** 2
        self._run(paced)
        self.shown.update(seconds, paced)
        return paced

    def finish(self) -> None:
        self._run(math.inf)

    def _run(self, seconds: float) -> None:
        self._wait -= seconds
        while self._scripts and self._wait <= 0:
            if (wait := next(self._scripts[0], None)) is None:
                self._scripts.popleft()
            else:
                self._wait += wait
        if not self._scripts:
            self._wait = 0

    def _act_out(self, update: Update, model: TableModel, last_look: TableModel | None) -> Script:
        shown, seen = self.shown, (isinstance(update, Covering) and update.last_look) or update
        shown.model = last_look or model
        shown.hand.seat, self.chain = shown.model.seat, 0
        if update.is_new_deal:
            shown.begin_deal(model)
        for at, event in enumerate(seen.events, 1):
            self.coming = seen.events[at:]
            shown.tell(event.tell(self.names))
            yield from self.perform(event)
        if last_look:
            turn = shown.turn  # nobody else may be named while the hand shows
            self.settle(last_look)
            shown.turn = turn
            yield _LAST_LOOK * theme.PACES[shown.settings.speed]  # as long at any speed
            self.is_last_look = False
        self.settle(model)

    # The scripts.

    def perform(self, event: Event) -> Script:
        shown, cards, play = self.shown, self.cards, self.audio.play
        match event:
            case events.Dealt():
                yield from self._deal(event)
            case events.TurnedUp(card=card):
                self._from_stock(PILE, card, "flip")
                yield 0.4
            case events.Played():
                yield from self._play(event)
            case events.Passed(seat):
                cards.sweep(front_of(seat), self.layout.off_table)
                shown.say(seat, "Pass")
                play("pass")
                yield 0.15
            case events.Drew(seat, count, drawn, forced):
                if forced:
                    shown.say(seat, f"+{count}")
                for step in range(count):
                    self._from_stock(
                        hand_of(seat), drawn[step] if drawn else None, pitch=1 + 0.05 * min(step, 12)
                    )
                    yield self.chain_step()
            case events.Gave(seat, to, count, given, is_stolen):
                if is_stolen:
                    shown.say(to, "Mine!")
                yield 0.4
                cards.move(
                    hand_of(seat), hand_of(to), given or [None] * count, face_up=to == shown.model.seat
                )
                play("slide")
                yield 0.7
            case events.Skipped(seat):
                shown.say(seat, "Skipped")
                play("whoosh")
                yield 0.5
            case events.Reversed():
                yield from self.proclaim("REVERSE", sound="whoosh", seconds=0.5)
            case events.Cleared():
                yield 0.45
                for zone in (BEATEN, PILE, *map(front_of, self.layout.spots)):
                    cards.sweep(zone, self.layout.off_table)
                shown.speech.clear()
                shown.reveal_fact("suit")
                play("sweep")
                yield 0.25
            case events.Refilled(count):
                cards.sweep(PILE, self.layout.stock, keep=1)
                shown.stock_size = count
                play("shuffle")
                yield 0.7
            case events.HandsMoved(routes):
                words = "SWAP!" if isinstance(event, events.SwappedHands) else "PASS HANDS!"
                yield from self.proclaim(words, event.tell(self.names), "whoosh", seconds=0.4)
                cards.exchange({hand_of(source): hand_of(to) for source, to in routes})
                play("shuffle")
                yield 0.6
            case events.DiscardedSuit(seat, discarded, suit):
                shown.say(seat, f"No more {suit}!")
                yield from self._discard(seat, discarded)
            case events.DiscardedCards(seat, discarded):
                yield from self._discard(seat, discarded)
            case events.KeptTurn(seat):
                shown.say(seat, "Again!")
                play("call", pitch=1.2)
                yield 0.4
            case events.WentOut(seat, place):
                shown.say(seat, f"Out {ordinal(place)}!")
                shown.fireworks.sparks(self.place_of(seat), theme.GOLD, 24)
                play("stinger")
                yield 0.7
            case _:
                yield 0.6  # long enough to read in the info bar

    def _deal(self, event: events.Dealt) -> Script:
        for zone in list(self.cards.zones):
            self.cards.sweep(zone, self.layout.stock)
        self.shown.stock_size = len(self.rules.pack.cards)
        self.audio.play("shuffle")
        yield 0.35
        gap = min(_DEAL_GAP, _LONGEST_DEAL / max(1, sum(event.sizes)))
        for turn in range(max(event.sizes)):
            for seat, size in enumerate(event.sizes):
                if turn < size:
                    self._from_stock(hand_of(seat), event.hands[seat][turn] if event.hands[seat] else None)
                    yield gap
        if not self.shown.model.zone(STOCK.id):
            self.shown.stock_size = None
        yield theme.FLIGHT_SECONDS

    def _play(self, event: events.Played) -> Script:
        """The cards land in front of the seat, if the game has such a zone, and otherwise on the pile."""
        shown, seat, model = self.shown, event.seat, self.shown.model
        landing = front_of(seat) if model.zone(*front_of(seat)) else PILE
        laid = [piece.card for piece in zone.pieces] if (zone := model.zone(*landing)) else []
        self.cards.sweep(front_of(seat), self.layout.off_table)
        if model.zone(BEATEN.id):
            self.cards.move_all(PILE, BEATEN)
        source, played = hand_of(seat), laid if sorted(laid) == sorted(event.cards) else event.cards
        shown.speech.pop(seat, None)
        if moment := self.moment_for(event):
            self.cards.move(source, SHOWCASE, played)
            source = SHOWCASE
            yield theme.FLIGHT_SECONDS
            yield from moment
        self.cards.move(source, landing, played)
        yield theme.FLIGHT_SECONDS * 0.85
        self.audio.play("snap")
        yield 0.12
        if event.choice in self.rules.pack.suits:
            yield from self.name_suit(seat, event.choice)
        shown.reveal_fact("suit")

    def _discard(self, seat: int, cards: Cards) -> Script:
        self.cards.move(hand_of(seat), _DISCARDING, cards)
        self.audio.play("slide")
        yield 0.9
        self.cards.sweep(_DISCARDING, self.layout.off_table)
        self.audio.play("sweep")
        yield 0.25

    def _from_stock(self, to: ZoneKey, card: Card | None, sound: str = "slide", pitch: float = 1) -> None:
        self.cards.deal(self.layout.stock, to, card)
        if self.shown.stock_size:
            self.shown.stock_size -= 1
        self.audio.play(sound, pitch)

    def name_suit(self, seat: int, suit: str) -> Script:
        self.shown.reveal_fact("suit")
        self.shown.say(seat, f"{suit.title()}!")
        self.shown.fireworks.sparks(CENTRE, ground_and_ink(self.rules.pack.suits[suit])[0], 22)
        self.audio.play("call", pitch=0.8)
        yield 0.35

    def place_of(self, seat: int) -> Point:
        return Point(*self.layout.spots[seat][:2])

    def chain_step(self) -> float:
        """The wait for one more step of a chain. Each is a little shorter than the last."""
        self.chain += 1
        return max(0.08, 0.25 * 0.9 ** (self.chain - 1))

    # Announcements and big moments.

    def proclaim(
        self, words: str, caption: str = "", sound: str = "stinger", seconds: float = 0.95
    ) -> Script:
        self.shown.fireworks.banner(words, self.accent, caption)
        self.audio.play(sound)
        yield seconds

    def climax(
        self, banner: Banner, sound: str, seconds: float = _HELD_FOR, *, shakes: bool = True
    ) -> Script:
        """What every big moment has, beside its own sights."""
        self.shown.fireworks.unfurl(banner, MOMENT_SECONDS)
        if shakes:
            self.shown.fireworks.shake()
        self.audio.play(sound)
        yield seconds

    def shine(self, *colours: Colour, seconds: float = MOMENT_SECONDS) -> None:
        """Rays from the middle of the table, behind the cards."""
        self.shown.fireworks.show(partial(moments.rays, CENTRE, colours), seconds, behind=True)

    def scatter(self) -> None:
        """Blow away what the cards on show have beaten."""
        if self.shown.fireworks.allowed:
            self.cards.scatter([BEATEN, *map(front_of, self.layout.spots)], CENTRE)

    def explode(
        self, words: str, caption: str = "", sound: str = "boom", *, scatters: bool = False
    ) -> Script:
        fireworks = self.shown.fireworks
        fireworks.show(partial(moments.starburst, CENTRE), MOMENT_SECONDS, behind=True)
        fireworks.sparks(CENTRE, theme.GOLD, 56, reach=_EMBERS, behind=True)
        if scatters:
            self.scatter()
        yield from self.climax(Banner(words, caption, theme.RED), sound)

    def lethal(self, at: Point, caption: str = "", words: str = "LETHAL!") -> Script:
        """For the blow that ends a duel. It needs `moments.LETHAL_PROPS`."""
        fireworks = self.shown.fireworks
        fireworks.show(partial(moments.rays, at, (theme.RED, theme.ORANGE)), MOMENT_SECONDS)
        fireworks.show(partial(moments.lethal_hit, at), MOMENT_SECONDS)
        fireworks.sparks(at, theme.ROSE, 36, after=0.2)
        self.audio.play("hit")
        yield 0.2
        yield from self.climax(Banner(words, caption, theme.WINE, theme.RED, at=CENTRE), "boom")
