"""UNO in the window: a mounting penalty, calls, catches and challenges."""

from game.art.lettering import sign
from game.logic.games.uno import Uno, events
from game.logic.kernel.cards import Face
from game.logic.kernel.events import Event, Played
from game.scenes.games.shedding import SheddingAnimator
from game.scenes.table.animator import Script
from game.scenes.table.layout import CENTRE, TableLayout
from game.scenes.table.sorting import Rank
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.motion import overshoot


class UnoLayout(TableLayout):
    def rank_of(self, face: Face) -> Rank:
        return face.wild, face.points, face.rank, self.rules.rank_order[face.card]


class UnoAnimator(SheddingAnimator):
    rules: Uno
    layout_type, own_facts = UnoLayout, ("penalty",)
    banners = (
        *SheddingAnimator.banners,
        "UNO!",
        "CAUGHT!",
        "CHALLENGE!",
        "BLUFF!",
        "NO BLUFF!",
        "JUMP IN!",
        "DRAW 4!",
    )
    _mounted_at = -1.0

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
            case Played(cards=cards, kind="wild draw"):
                yield from super().perform(event)
                yield from self.explode(f"DRAW {self.rules.deck.penalties[cards[0]]}!", event.tell(names))
            case events.ColourNamed(seat, colour):
                yield from self.name_suit(seat, colour)
            case events.PenaltyMounted(total=total):
                shown.reveal_fact("penalty")
                self._mounted_at = shown.time
                self.audio.play("coin", pitch=0.7 + 0.04 * min(total, 20))
                yield 0.4
            case events.CalledUno(seat):
                shown.say(seat, "UNO!")
                yield from self.proclaim("UNO!", names[seat], "call", seconds=0.35)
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
            case events.Buried():
                yield 1
            case _:
                yield from super().perform(event)
