"""Acts out a deal of tricks: gifts go round, bids are called, and each trick is seen and then gathered."""

from functools import partial

from game.logic.games.tricks import events
from game.logic.kernel.events import Dealt, Event, Played
from game.logic.table.model import Fact, TableModel
from game.scenes.games.tricks import marks
from game.scenes.games.tricks.layout import ARRIVING, SHOWN, TrickLayout, gift_for
from game.scenes.table.animator import Animator, Script
from game.scenes.table.cards import front_of, hand_of
from game.scenes.table.layout import CENTRE
from game.ui import moments, theme
from game.ui.canvas import Canvas
from game.ui.fireworks import Banner
from game.ui.geometry import Point

_GATHERING = "gathering"
_MOON_SECONDS = 1.9


class TrickAnimator(Animator):
    layout: TrickLayout
    layout_type = TrickLayout
    banners = ("MOON SHOT!",)
    props = "moon", "cloud"
    own_facts = ("trumps", "tricks", *(f"side {side}" for side in range(4)))
    _winning: int | None = None
    """Whose card is marked."""

    def settle(self, model: TableModel) -> None:
        self.layout.follow(model)
        self._winning = _winning_in(model)
        super().settle(model)

    def perform(self, event: Event) -> Script:
        shown, cards, play, model = self.shown, self.cards, self.audio.play, self.shown.model
        self.layout.follow(model)
        match event:
            case Dealt():
                self._winning = None
                yield from super().perform(event)
            case events.ShowedTrumps(holder, card):
                source = self.layout.stock if holder is None else self.layout.winnings(holder)
                cards.deal(source, SHOWN, card)
                shown.reveal_fact("trumps")
                play("flip")
                yield 0.8
            case events.SetAside(seat, to, count, given):
                cards.move(hand_of(seat), gift_for(to), given or [None] * count)
                for sprite in cards.zones[gift_for(to)]:
                    sprite.turn_to(None, at_once=True)  # since the screen may be changing hands
                play("slide")
                yield 0.4
            case events.Received():
                yield from self._receive(event)
            case events.BidTricks(seat, tricks):
                shown.say(seat, model.player(seat).says)
                play("coin", pitch=0.8 + 0.04 * min(tricks, 13))
                yield 0.4
            case Played(seat, played):
                cards.move(hand_of(seat), front_of(seat), played)
                shown.turn = None
                yield theme.FLIGHT_SECONDS
                play("snap")
                last = model.zone("last")
                winning = _winning_in(model)
                self._winning = last.taker if winning is None and last else winning
                yield 0.1
            case events.BrokeSuit():
                shown.fireworks.sparks(Point(*self.layout.stock[:2]), self.accent, 18)
                play("call", pitch=0.8)
                yield 0.5
            case events.TookTrick(seat):
                yield from self._gather(seat)
            case events.ShotMoon():
                shown.fireworks.show(partial(moments.moonrise, CENTRE), _MOON_SECONDS)
                play("whoosh")
                yield 0.5
                banner = Banner("MOON SHOT!", event.tell(self.names), theme.EDGE)
                yield from self.climax(banner, "stinger", 1.2, shakes=False)
            case _:
                yield from super().perform(event)

    def _receive(self, event: events.Received) -> Script:
        """The viewer's own are held up to be seen before they join the hand."""
        source, arrived = gift_for(event.seat), event.cards or [None] * event.count
        if event.cards and event.seat == self.shown.model.seat:
            self.cards.move(source, ARRIVING, arrived)
            self.audio.play("flip")
            yield theme.TRICK_SECONDS
            source = ARRIVING
        self.cards.move(source, hand_of(event.seat), arrived)
        self.audio.play("slide")
        yield 0.15

    def _gather(self, taker: int) -> Script:
        """The cards slide under the one that won, and all go to its player."""
        yield theme.TRICK_SECONDS
        fronts = [front_of(seat) for seat in sorted(self.layout.spots, key=lambda seat: seat == taker)]
        gathered = front_of(taker)._replace(id=_GATHERING)
        for front in fronts:
            self.cards.move_all(front, gathered)
        self.audio.play("sweep")
        yield theme.FLIGHT_SECONDS + 0.05
        self._winning = None
        self.cards.sweep(gathered, self.layout.winnings(taker))
        yield 1.5 * theme.FLIGHT_SECONDS

    # Painting.

    def paint_marks(self, canvas: Canvas) -> None:
        layout = self.layout
        for seat in layout.spots if layout.is_in_play and not self.shown.model.results else ():
            canvas.still(marks.paint_slot, layout.slot(seat), seat == self.shown.turn)
        if self._winning is not None:
            canvas.still(marks.paint_glow, layout.slot(self._winning))
        if sides := self.sides:
            players = {player.seat: player for player in self.shown.players}
            canvas.repeat((self, *sides), marks.paint_sides, canvas, sides, players)

    def paint_over(self, canvas: Canvas) -> None:
        shown, layout = self.shown, self.layout
        if trumps := shown.facts.get(("trumps", None)):
            suit, has_card = shown.model.suits.get(trumps.suit), bool(self.cards.zones.get(SHOWN))
            canvas.still(marks.paint_trumps, trumps, suit, has_card)
        for player in shown.players:
            slot, lying = layout.slot(player.seat), self.cards.zones.get(front_of(player.seat))
            if lying and lying[0].glide.pose == slot:
                canvas.still(marks.paint_player, slot, player.avatar, player.team)
        if self._winning is not None:
            canvas.still(marks.paint_crown, layout.slot(self._winning))

    @property
    def sides(self) -> list[Fact]:
        return [fact for fact in self.shown.facts.values() if fact.seats]


def _winning_in(model: TableModel) -> int | None:
    return next((zone.seat for zone in model.trick if any(piece.tag for piece in zone.pieces)), None)
