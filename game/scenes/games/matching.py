"""A matching game in the window: a mounting penalty, calls, catches, challenges and knock-outs."""

from collections.abc import Iterator

from game.art.lettering import sign
from game.art.picture import Picture
from game.logic.games.matching import Matching, events
from game.logic.kernel.events import Drew, Event, Played
from game.scenes.games.shedding import SheddingAnimator
from game.scenes.games.shedding_layouts import MatchingLayout
from game.scenes.table.animator import Script
from game.scenes.table.cards import ZoneKey, hand_of
from game.scenes.table.layout import CENTRE
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.fireworks import BANNER_SIZE
from game.ui.geometry import Point
from game.ui.motion import overshoot

_GATHERED = ZoneKey("gathered")


class MatchingAnimator(SheddingAnimator):
    rules: Matching
    layout_type, own_facts = MatchingLayout, ("penalty",)
    _mounted_at = -1.0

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
        yield from (sign(words, BANNER_SIZE, self.accent) for words in banners)

    def paint_marks(self, canvas: Canvas) -> None:
        super().paint_marks(canvas)
        if penalty := self.shown.facts.get(("penalty", None)):
            x, y, age = CENTRE.x + 410, CENTRE.y - 20, self.shown.time - self._mounted_at
            scale = 0.6 + 0.4 * overshoot(age / 0.3) if self.shown.fireworks.allowed else 1
            canvas.disc(x, y, 92 * scale, theme.NIGHT.faded(0.85), blur=14)
            canvas.picture(sign(penalty.value, 76, self.accent), x, y, scale=scale)

    def perform(self, event: Event) -> Script:
        shown, names = self.shown, self.names
        match event:
            case Played(cards=cards, kind="wild draw") if cards[-1] not in self.rules.varying:
                yield from super().perform(event)
                yield from self.explode(f"DRAW {self.rules.kinds.penalties[cards[-1]]}!", event.tell(names))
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
            case Drew(forced=True):
                shown.reveal_fact("penalty")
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
                yield from self.explode("BLUFF!" if guilty else "NO BLUFF!", verdict)
            case events.SkippedEveryone(seat):
                for player in shown.players:
                    if player.seat != seat and player.cards:
                        shown.say(player.seat, "Skipped")
                self.audio.play("whoosh")
                yield 0.6
            case events.RouletteBegan():
                yield from self.explode("ROULETTE!", event.tell(names), "stinger")
            case events.ShuffledHands():
                yield from self._shuffle_hands(event)
            case events.KnockedOut():
                yield from self._knock_out(event)
            case events.Buried():
                yield 1
            case _:
                yield from super().perform(event)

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
        self.shown.fireworks.sparks(Point(*self.layout.spots[event.seat][:2]), theme.ROSE, 30)
        self.cards.move(hand_of(event.seat), _GATHERED, event.cards)
        yield from self.explode("KNOCKED OUT!", event.tell(self.names))
        self.cards.sweep(_GATHERED, self.layout.off_table)
        self.audio.play("sweep")
        yield 0.3


def _shouted(call: str) -> str:
    return f"{call.upper()}!"
