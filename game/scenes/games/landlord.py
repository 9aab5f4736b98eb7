"""Landlord in the window: the kitty above, each seat's last play in front of it, and planes and rockets."""

from collections.abc import Iterator, Sequence

from game.art import cards as card_art
from game.art.picture import Picture
from game.logic.games.landlord import Doubled, TookKitty
from game.logic.games.landlord.events import Bid, Sprang
from game.logic.kernel.events import Event, Played
from game.scenes.table.animator import Animator, Script
from game.scenes.table.cards import ZoneKey, hand_of
from game.scenes.table.layout import CENTRE, TableLayout, fan
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.fireworks import flying_icon, spark_icon
from game.ui.geometry import HEIGHT, MIDDLE, WIDTH, Point, Rect
from game.ui.motion import Pose
from game.ui.theme import Colour

KITTY = ZoneKey("kitty")
_FRONT_Y = 362


class LandlordLayout(TableLayout):
    stock, off_table = Pose(MIDDLE, 350, scale=0.7), Pose(MIDDLE, 380, 30, 0.3)
    info_y, note_foot = 512, 550
    sweeps = high_cards_first = True

    @property
    def kitty(self) -> Pose:
        return Pose(MIDDLE, _FRONT_Y if self.has_coach else 84, scale=0.44)

    def poses(self, zone: ZoneKey, cards: Sequence[str], shape: str) -> list[Pose]:
        if zone.seat is None:
            return fan(len(cards), self.kitty, 96, 220, spread=0)
        if self.spots[zone.seat].side == "near":
            return fan(len(cards), Pose(MIDDLE, 656, scale=0.66), 52, 600, spread=6)
        return self._row(zone.seat, len(cards), margin=310, y=_FRONT_Y, scale=0.72)

    def far_hand(self, seat: int, count: int, *, face_up: bool) -> list[Pose]:
        if face_up:
            return self._row(seat, count, margin=30, y=630, scale=0.58)
        return super().far_hand(seat, count, face_up=face_up)

    def _row(self, seat: int, count: int, *, margin: float, y: float, scale: float) -> list[Pose]:
        """A row that starts from the seat's own edge of the table, and stops short of the middle."""
        span = min(70 * scale * (count - 1), 500)
        x = margin + (card_art.WIDTH * scale + span) / 2
        centre = Pose(x if self.spots[seat].side == "left" else WIDTH - x, y, scale=scale)
        return fan(count, centre, 70 * scale, span, spread=4)

    def paint_felt(self, canvas: Canvas, accent: Colour) -> None:
        super().paint_felt(canvas, accent)
        canvas.panel(Rect(self.kitty.x, self.kitty.y, 330, 140), fill=theme.INK)


class LandlordAnimator(Animator):
    layout: LandlordLayout
    layout_type = LandlordLayout
    banners = ("LANDLORD!", "BOMB!", "ROCKET!", "PLANE!", "SPRING!")

    def pictures(self) -> Iterator[Picture]:
        yield from (*super().pictures(), flying_icon("rocket"), flying_icon("plane"), spark_icon("blossom"))

    def perform(self, event: Event) -> Script:
        fireworks, play = self.shown.fireworks, self.audio.play
        match event:
            case Bid(seat, verb, stake):
                self.shown.say(seat, f"Bid {stake}" if verb == "bid" else verb.title())
                play("coin", pitch=0.8 + 0.1 * stake)
                yield 0.4
            case TookKitty():
                yield from self._crown(event)
            case Played(seat, kind="rocket"):
                yield from super().perform(event)
                fireworks.fly("rocket", Point(MIDDLE, HEIGHT + 200), Point(MIDDLE, -500), angle=-45)
                play("rocket")
                yield 0.6
                yield from self.explode("ROCKET!", self.names[seat], scatters=True)
            case Played(seat, kind="plane"):
                yield from super().perform(event)
                fireworks.fly("plane", Point(-200, 560), Point(WIDTH + 500, 300), angle=38)
                yield from self.proclaim("PLANE!", self.names[seat], "whoosh")
            case Doubled():
                fireworks.sparks(Point(1730, 54), theme.GOLD, 16)
                play("coin", pitch=1.3)
                yield 0.4
            case Sprang():
                fireworks.sparks(CENTRE, self.accent, 40, icon="blossom")
                yield from self.proclaim("SPRING!", event.tell(self.names), seconds=1.2)
            case _:
                yield from super().perform(event)

    def _crown(self, event: TookKitty) -> Script:
        """Show the kitty, then hand it over. The table keeps a copy in sight."""
        for sprite, card in zip(self.cards.zones[KITTY], event.cards, strict=False):
            sprite.turn_to(self.cards.picture(card))
        self.audio.play("flip")
        yield 0.9
        for card in event.cards:
            seen = card if event.seat == self.shown.model.seat else None
            self.cards.deal(self.layout.kitty, hand_of(event.seat), seen)
            self.audio.play("slide")
            yield 0.1
        yield from self.proclaim("LANDLORD!", self.names[event.seat], seconds=0.7)
