"""Landlord's big moments: the crowning, the stakes, the wild rank, planes and rockets."""

from dataclasses import replace
from functools import lru_cache, partial

from game.art.picture import Picture
from game.art.svg import template, whole_svg_picture
from game.logic.descriptions.landlord.wild_cards import WILD
from game.logic.games.landlord.events import (
    Bid,
    DeclinedRaise,
    Doubled,
    RaisedStake,
    ShowedHand,
    Sprang,
    TookKitty,
    WildRankDrawn,
)
from game.logic.kernel.cards import Card
from game.logic.kernel.events import Dealt, Event, Played
from game.logic.table.model import TableModel
from game.room.connection import Connection
from game.scenes.games.landlord.layout import KITTY, LandlordLayout
from game.scenes.table.animator import Animator, Script
from game.scenes.table.cards import hand_of
from game.scenes.table.layout import CENTRE
from game.scenes.table.shown import ShownTable
from game.ui import moments, theme
from game.ui.audio import Audio
from game.ui.fireworks import Banner
from game.ui.geometry import HEIGHT, MIDDLE, WIDTH, Point, Rect
from game.ui.props import prop
from game.ui.theme import Colour

_SKY = Colour.of("#2f6be8")
_LAUNCH = Point(CENTRE.x - 1000, CENTRE.y + 760), Point(CENTRE.x + 1200, CENTRE.y - 900)
_FLYPAST = Point(-500, CENTRE.y + 40), Point(WIDTH + 700, CENTRE.y - 120)
_ROCKET_SECONDS, _PLANE_SECONDS = 1.5, 1.7


@lru_cache(maxsize=64)
def marked_wild(face: Picture) -> Picture:
    """With a rim, and a star under the index, where it shows in a fan."""
    drawing, end, _ = face.recipe.rpartition("</svg>")
    return whole_svg_picture(face.name, drawing + template("cards/wild_mark") + end, face.width, face.height)


class LandlordAnimator(Animator):
    layout: LandlordLayout
    layout_type = LandlordLayout
    banners = ("LANDLORD!", "BOMB!", "ROCKET!", "PLANE!", "SPRING!", "WILD!", "FACE UP!")
    props = (*Animator.props, "rocket", "plane", "puff", "blossom")

    def __init__(self, shown: ShownTable, connection: Connection, audio: Audio, accent: Colour) -> None:
        super().__init__(shown, connection, audio, accent)
        self._plain_picture, self.cards.picture = self.cards.picture, self._picture

    def _picture(self, card: Card) -> Picture:
        plain = self._plain_picture(card)
        return marked_wild(plain) if card in self.layout.wilds else plain

    def _find_wilds(self, model: TableModel) -> None:
        self.layout.wilds = frozenset(piece.card for piece in model.pieces.values() if WILD in piece.marks)

    def settle(self, model: TableModel) -> None:
        self._find_wilds(model)
        super().settle(model)

    def moment_for(self, event: Played) -> Script | None:
        if event.kind == "rocket":
            return self._rocket(event.seat)
        return self._bomb(event.seat) if event.kind == "bomb" else None

    def _bomb(self, seat: int) -> Script:
        self._stamp_coming_stake()
        yield from self.explode("BOMB!", self.names[seat], scatters=True)

    def _stamp_coming_stake(self) -> None:
        match self.coming:
            case [Doubled(stake), *_]:
                self._stamp(stake)

    def _stamp(self, stake: int) -> None:
        if fact := self.shown.facts.get(("stake", None)):
            fact = self.shown.facts["stake", None] = replace(fact, value=f"×{stake}")
            self.shown.fireworks.stamp(fact.value, fact.label, self.layout.stake)

    def _fly(self, name: str, start: Point, end: Point, seconds: float) -> None:
        self.shown.fireworks.show(partial(moments.trail, start, end), seconds, behind=True)
        self.shown.fireworks.show(partial(moments.flier, name, start, end), seconds)

    def _rocket(self, seat: int) -> Script:
        fireworks = self.shown.fireworks
        self.shine(theme.CYAN, theme.VIOLET, seconds=_ROCKET_SECONDS)
        self._fly("rocket", *_LAUNCH, _ROCKET_SECONDS)
        self.audio.play("rocket")
        yield 0.35
        self.scatter()
        for number, colour in enumerate((theme.GOLD, theme.PINK, theme.CYAN, theme.GREEN)):
            at = Point(CENTRE.x + (-1) ** number * (500 - 20 * number), CENTRE.y - 170 + 70 * number)
            fireworks.sparks(at, colour, 18, reach=(130, 190), after=0.12 * number)
        self._stamp_coming_stake()
        yield from self.climax(Banner("ROCKET!", self.names[seat], _SKY), "boom")

    def perform(self, event: Event) -> Script:
        fireworks, play = self.shown.fireworks, self.audio.play
        if isinstance(event, Played | Dealt):
            self._find_wilds(self.shown.model)
        match event:
            case Bid(seat, verb, stake):
                self.shown.say(seat, f"Bid {stake}" if verb == "bid" else verb.title())
                play("coin", pitch=0.8 + 0.1 * stake)
                yield 0.4
            case TookKitty():
                yield from self._crown(event)
            case WildRankDrawn():
                yield from self.proclaim("WILD!", event.tell(self.names), "whoosh")
            case RaisedStake(seat, verb):
                self.shown.say(seat, verb.title())
                play("coin", pitch=1.3)
                yield 0.5
            case DeclinedRaise(seat):
                self.shown.say(seat, "Pass")
                play("pass")
                yield 0.2
            case ShowedHand(seat):
                yield from self.proclaim("FACE UP!", self.names[seat], "flip")
            case Played(seat, kind="plane"):
                yield from super().perform(event)
                self._fly("plane", *_FLYPAST, _PLANE_SECONDS)
                yield from self.proclaim("PLANE!", self.names[seat], "whoosh")
            case Doubled(cause="bomb" | "rocket"):
                play("coin", pitch=1.3)
                yield 0.1
            case Doubled(stake):
                self._stamp(stake)
                play("coin", pitch=1.3)
                yield 0.4
            case Sprang():
                fireworks.confetti(Rect(MIDDLE, HEIGHT / 2, WIDTH, HEIGHT), 50, prop("blossom"))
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
