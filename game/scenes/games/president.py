"""President on the table: the play to beat lies in a row, on top of the rest of the trick."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from game.art.picture import Picture
from game.logic.games.president import President, PresidentView, Revolted
from game.logic.kernel.events import Event, Played
from game.scenes.games.shedding import SheddingPresenter
from game.scenes.table import layout
from game.scenes.table.presenter import Script
from game.scenes.table.tableau import PILE, Contents, Zone
from game.ui import theme
from game.ui.card_sprite import CardSprite
from game.ui.motion import Pose

BEATEN = Zone("beaten")


class PresidentPresenter(SheddingPresenter[President, PresidentView]):
    accent = theme.GOLD
    plays_sets = True
    stock = layout.PILE
    keeps_stock_in_sight = False
    badges: ClassVar = {"President": "👑", "Vice-President": "🎩", "Vice-Scum": "🧹", "Scum": "💩"}

    def pictures(self) -> Iterator[Picture]:
        yield from super().pictures()
        yield from map(self.banner_sign, ("BOMB!", "REVOLUTION!"))

    def contents(self, view: PresidentView) -> Contents:
        *beaten, top = view.trick or [()]
        return {BEATEN: [card for play in beaten for card in play], PILE: top}

    def poses(self, zone: Zone, sprites: Sequence[CardSprite]) -> list[Pose]:
        if zone not in (BEATEN, PILE):
            return super().poses(zone, sprites)
        for sprite in sprites:
            sprite.dimmed = zone == BEATEN
        if zone == BEATEN:
            under = layout.PILE._replace(scale=0.7)
            spots = (layout.askew(sprite.card or "", under, 3) for sprite in sprites)
            return [spot._replace(x=under.x + (spot.x - under.x) * 5) for spot in spots]
        row = layout.fan(len(sprites), layout.PILE, 76, 300, spread=16)
        return [layout.askew(sprite.card or "", pose, 0.3) for sprite, pose in zip(sprites, row, strict=True)]

    def sweep_pile(self) -> None:
        self.tableau.sweep(BEATEN, layout.OFF_TABLE)
        super().sweep_pile()

    def standing_speech(self, view: PresidentView) -> dict[int, str]:
        return dict.fromkeys((*view.passed, *view.locked), "Pass")

    def perform(self, event: Event) -> Script:
        match event:
            case Played(kind=kind):
                self.tableau.move_all(PILE, BEATEN)
                yield from super().perform(event)
                if kind == "bomb":
                    yield from self.explode("BOMB!", [BEATEN])
            case Revolted():
                caption = event.tell(()).removeprefix("Revolution: ").capitalize()
                yield from self.explode("REVOLUTION!", caption=caption, sound="stinger")
            case _:
                yield from super().perform(event)
