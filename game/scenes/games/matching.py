"""A matching game in the window: a mounting penalty, calls, catches, challenges and knock-outs."""

from collections.abc import Iterator
from functools import partial

from game.art.picture import Picture
from game.logic.games.matching import Matching, events
from game.logic.kernel.events import Drew, Event, Played
from game.scenes.games.shedding import SheddingAnimator
from game.scenes.games.shedding_layouts import MatchingLayout
from game.scenes.table.animator import Script
from game.scenes.table.cards import ZoneKey, hand_of
from game.scenes.table.layout import CENTRE
from game.ui import moments, theme
from game.ui.canvas import Canvas
from game.ui.fireworks import Banner, banner_picture
from game.ui.motion import overshoot
from game.ui.props import paint_seal
from game.ui.theme import Colour

_GATHERED = ZoneKey("gathered")
_HEAVY, _MOST_COMETS = 4, 10
"""The least penalty that is hurled at its victim, and the most blows that it comes as."""
_COMET_SECONDS, _VOLLEY_SECONDS, _WIDEST_BEND = 0.36, 0.3, 190


class MatchingAnimator(SheddingAnimator):
    rules: Matching
    layout_type, own_facts = MatchingLayout, ("penalty",)
    props = (*SheddingAnimator.props, "comet")
    _mounted_at = -1.0
    _hurled: tuple[int, int] | None = None
    """The seat and size of the penalty last hurled, which is not hurled again when it is drawn."""

    def pictures(self) -> Iterator[Picture]:
        """With only those banners that these rules and cards can fly."""
        rules, options, kinds = self.rules, self.rules.options, self.rules.kinds
        banners = [
            *((_shouted(options.call_words), "CAUGHT!") if options.calling else ()),
            *(("CHALLENGE!", "BLUFF!", "NO BLUFF!") if options.challenge else ()),
            *(["JUMP IN!"] if options.jump_in else ()),
            *(["CANCELLED!"] if kinds.cancels_any or kinds.cancels_own or options.wilds_cancel else ()),
            *(["ROULETTE!"] if kinds.roulettes else ()),
            *(["SHUFFLE!"] if kinds.shuffles else ()),
            *(["KNOCKED OUT!"] if rules.hand_limit else ()),
            *sorted({f"DRAW {kinds.penalties[card]}!" for card in kinds.wild_draws}),
        ]
        yield from super().pictures()
        yield from map(banner_picture, banners)

    def paint_marks(self, canvas: Canvas) -> None:
        super().paint_marks(canvas)
        if penalty := self.shown.facts.get(("penalty", None)):
            age = self.shown.time - self._mounted_at
            scale = 0.6 + 0.4 * overshoot(age / 0.3) if self.shown.fireworks.allowed else 1
            canvas.still(paint_seal, *self.layout.penalty, penalty.value, "", 0.7 * scale)

    def moment_for(self, event: Played) -> Script | None:
        if event.kind == "wild draw" and event.cards[-1] not in self.rules.varying:
            return self._wild_draw(event)
        return super().moment_for(event)

    def perform(self, event: Event) -> Script:
        shown, names = self.shown, self.names
        match event:
            case events.SuitNamed(seat, suit):
                yield from self.name_suit(seat, suit)
            case events.PenaltyMounted(total=total):
                shown.reveal_fact("penalty")
                self._mounted_at = shown.time
                self.audio.play("coin", pitch=0.7 + 0.04 * min(total, 20))
                yield 0.4
            case events.PenaltyCancelled():
                shown.reveal_fact("penalty")
                yield from self.proclaim("CANCELLED!", event.tell(names), "sweep", seconds=0.7)
            case Drew(seat, count, forced=True):
                shown.reveal_fact("penalty")
                if count >= _HEAVY and (seat, count) != self._hurled:
                    yield from self._hurl(seat, count)
                self._hurled = None
                yield from super().perform(event)
            case events.CalledOut(seat, call):
                shown.say(seat, f"{call}!")
                yield from self.proclaim(_shouted(call), names[seat], "call", seconds=0.35)
            case events.Caught(by=by):
                shown.say(by, "Caught you!")
                yield from self.proclaim("CAUGHT!", event.tell(names))
            case events.JumpedIn(seat):
                yield from self.proclaim("JUMP IN!", names[seat], "whoosh", seconds=0.3)
            case events.Challenged(seat=seat, accused=accused, colour=colour, guilty=guilty):
                shown.say(seat, "Challenge!")
                yield from self.proclaim("CHALLENGE!", f"Did {names[accused]} hold {colour}?", seconds=1.1)
                verdict = f"{names[accused]} held {'' if guilty else 'no '}{colour}"
                yield from self.proclaim("BLUFF!" if guilty else "NO BLUFF!", verdict, "boom")
            case events.SkippedEveryone(seat):
                for player in shown.players:
                    if player.seat != seat and player.cards:
                        shown.say(player.seat, "Skipped")
                self.audio.play("whoosh")
                yield 0.6
            case events.RouletteBegan():
                self.shine(*self._colours)
                yield from self.proclaim("ROULETTE!", event.tell(names))
            case events.ShuffledHands():
                yield from self._shuffle_hands(event)
            case events.KnockedOut():
                yield from self._knock_out(event)
            case events.Buried():
                yield 1
            case _:
                yield from super().perform(event)

    @property
    def _colours(self) -> list[Colour]:
        suits = self.rules.pack.suits.values()
        return [_glowing(Colour.of(suit.colour)) for suit in suits if suit.is_colour] or [*theme.PLAYERS]

    def _wild_draw(self, event: Played) -> Script:
        self.shine(*self._colours)
        words = f"DRAW {self.rules.kinds.penalties[event.cards[-1]]}!"
        yield from self.climax(Banner(words, event.tell(self.names), theme.PINK), "whoosh", 0.3, shakes=False)
        for later in self.coming:
            match later:
                case events.PenaltyMounted(seat, count) | Drew(seat, count, forced=True):
                    yield from self._hurl(seat, count)
                    break
        yield 0.1

    def _hurl(self, seat: int, count: int) -> Script:
        """A comet of each colour in turn flies at the victim."""
        fireworks, victim, colours = self.shown.fireworks, self.place_of(seat), self._colours
        self._hurled, comets = (seat, count), min(max(count, _HEAVY), _MOST_COMETS)
        for number in range(comets):
            share, colour = number / (comets - 1), colours[number % len(colours)]
            after, bend = _VOLLEY_SECONDS * share, _WIDEST_BEND * (1 - 0.7 * share) * (-1) ** number
            fireworks.show(partial(moments.comet, CENTRE, victim, bend, colour), _COMET_SECONDS, after=after)
            fireworks.sparks(victim, colour, 8, reach=(110, 240), after=after + _COMET_SECONDS)
        yield _COMET_SECONDS
        fireworks.shake()
        fireworks.pop(f"+{count}", victim, theme.GOLD, burst=True)
        self.audio.play("boom")
        yield _VOLLEY_SECONDS

    def _shuffle_hands(self, event: events.ShuffledHands) -> Script:
        yield from self.proclaim("SHUFFLE!", event.tell(self.names), "whoosh", seconds=0.4)
        for seat in self.layout.spots:
            self.cards.sweep(hand_of(seat), self.layout.off_table)
        self.audio.play("shuffle")
        yield 0.6
        for turn in range(max(event.sizes)):
            for seat, (size, hand) in enumerate(zip(event.sizes, event.hands, strict=True)):
                if turn < size:
                    self.cards.deal(self.layout.off_table, hand_of(seat), hand[turn] if hand else None)
            self.audio.play("slide")
            yield 0.07

    def _knock_out(self, event: events.KnockedOut) -> Script:
        self.shown.fireworks.sparks(self.place_of(event.seat), theme.ROSE, 30)
        self.cards.move(hand_of(event.seat), _GATHERED, event.cards)
        self.shown.fireworks.shake()
        yield from self.proclaim("KNOCKED OUT!", event.tell(self.names), "boom")
        self.cards.sweep(_GATHERED, self.layout.off_table)
        self.audio.play("sweep")
        yield 0.3


def _glowing(colour: Colour) -> Colour:
    """As bright as its hue can be."""
    brightest = max(*colour[:3], 0.01)
    return Colour(*(part / brightest for part in colour[:3])).toward(theme.WHITE, 0.1)


def _shouted(call: str) -> str:
    return f"{call.upper()}!"
