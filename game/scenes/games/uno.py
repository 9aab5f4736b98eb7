"""UNO on the table: the colour in force, a mounting penalty, calls, catches and challenges."""

from collections.abc import Iterator

from game.art.lettering import sign
from game.art.picture import Picture
from game.logic.games.uno import events
from game.logic.games.uno.rules import Uno
from game.logic.games.uno.state import UnoView
from game.logic.kernel.cards import Face
from game.logic.kernel.events import Event, Played
from game.scenes.games.shedding import SheddingPresenter
from game.scenes.table import layout
from game.scenes.table.presenter import Script
from game.scenes.table.sorting import Rank
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.motion import overshoot

_BANNERS = (
    "UNO!",
    "CAUGHT!",
    "CHALLENGE!",
    "BLUFF!",
    "NO BLUFF!",
    "JUMP IN!",
    "DRAW 4!",
)


class UnoPresenter(SheddingPresenter[Uno, UnoView]):
    accent = theme.PINK
    _penalty, _mounted_at = 0, -1.0

    def pictures(self) -> Iterator[Picture]:
        yield from super().pictures()
        yield from map(self.banner_sign, _BANNERS)

    def rank_of(self, face: Face) -> Rank:
        return face.wild, face.points, face.rank, self.rules.rank_order[face.card]

    def settle(self, view: UnoView) -> None:
        super().settle(view)
        self.suit, self._penalty = "" if view.waiting == "lead" else view.colour, view.penalty

    def asks_for_cards(self, view: UnoView) -> bool:
        return view.waiting != "colour"

    def standing_speech(self, view: UnoView) -> dict[int, str]:
        return dict.fromkeys(view.called, "UNO!")

    def paint_marks(self, canvas: Canvas, view: UnoView) -> None:
        super().paint_marks(canvas, view)
        if self._penalty:
            x, y = layout.PILE.x + 410, layout.PILE.y - 20
            age = self.stage.time - self._mounted_at
            scale = 0.6 + 0.4 * overshoot(age / 0.3) if self.stage.fireworks.allowed else 1
            canvas.disc(x, y, 92 * scale, theme.NIGHT.faded(0.85), blur=14)
            canvas.picture(sign(f"+{self._penalty}", 76, self.accent), x, y, scale=scale)

    def perform(self, event: Event) -> Script:
        stage, names = self.stage, self.stage.table.names
        match event:
            case Played(seat, cards, choice=choice, kind=kind):
                yield from super().perform(event)
                self.suit = choice or self.rules.faces[cards[0]].suit
                if kind == "wild draw":
                    yield from self.explode(
                        f"DRAW {self.rules.deck.penalties[cards[0]]}!", caption=event.tell(names)
                    )
            case events.ColourNamed(seat, colour):
                yield from self.name_suit(seat, colour)
            case events.PenaltyMounted(total=total):
                self._penalty, self._mounted_at = total, stage.time
                stage.audio.play("coin", pitch=0.7 + 0.04 * min(total, 20))
                yield 0.4
            case events.CalledUno(seat):
                stage.say(seat, "UNO!")
                yield from self.proclaim("UNO!", names[seat], "call", seconds=0.35)
            case events.Caught(by=by):
                stage.say(by, "Caught you!")
                yield from self.proclaim("CAUGHT!", event.tell(names))
            case events.JumpedIn(seat):
                yield from self.proclaim("JUMP IN!", names[seat], "whoosh", seconds=0.3)
            case events.Challenged():
                yield from self._try_challenge(event)
            case events.Buried():
                yield 1
            case _:
                yield from super().perform(event)

    def _try_challenge(self, event: events.Challenged) -> Script:
        names = self.stage.table.names
        self.stage.say(event.seat, "Challenge!")
        yield from self.proclaim(
            "CHALLENGE!", f"Did {names[event.accused]} hold {event.colour}?", seconds=1.1
        )
        verdict = f"{names[event.accused]} held {'' if event.guilty else 'no '}{event.colour}"
        yield from self.explode("BLUFF!" if event.guilty else "NO BLUFF!", caption=verdict)
