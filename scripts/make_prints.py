"""Draws the slow pictures that every player sees, into assets/prints: python -m scripts.make_prints

A print is found by its picture's recipe, so one that is out of date is only slower, and never wrong.
"""

import re
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.art import cast, prints
from game.art.cards import card_back, styled
from game.art.duel_pieces import FITTINGS, fitting
from game.art.faces import card_face
from game.art.hall import every_piece
from game.art.picture import Picture
from game.art.rooms import thumbnail
from game.art.svg import rasterise
from game.logic.content import shipped_content
from game.logic.kernel.game import ROOMS
from game.logic.match import rules_for
from game.scenes.games.make24 import chalk
from game.scenes.games.shedding import arrow
from game.scenes.games.sorcery.tokens import token_pictures
from game.scenes.menu.exhibits import halos
from game.scenes.menu.zoom import zoom_pictures
from game.scenes.poster import poster_of
from game.scenes.run.road import round_cabinet
from game.scenes.slots.cabinet import MachineBackdrop, loose_parts
from game.scenes.slots.reels import symbol_art
from game.scenes.table.badges import badge_pictures
from game.scenes.table.bubbles import tail_pictures
from game.scenes.table.podium import podium_pictures
from game.storage.settings import BACKS
from game.ui.backdrop import HALL, Backdrop
from game.ui.look import USUAL_LOOK
from game.ui.props import every_prop

_LARGE = 1_000_000
"""Pixels, from which an opaque picture is a JPEG: that is several times quicker to read than a WebP."""


def shipped_pictures() -> dict[str, Picture]:
    """By key, in the usual style."""
    usual = map(USUAL_LOOK.style, _pictures())
    return {prints.key_of(each): each for each in usual if each.recipe.startswith("<svg")}


def _pictures() -> Iterator[Picture]:
    content = shipped_content()
    assert content.machine
    for room in HALL, *ROOMS:
        yield from (*Backdrop(room).pictures(), *Backdrop(room, has_table=False).pictures())
    for room in ROOMS:
        yield from (*Backdrop(room).table_pictures(), thumbnail(room))
    for game in content.games.values():
        faces = rules_for(game.id, game.usual_seats).faces.values()
        yield from (*map(card_face, faces), *poster_of(game.id, content).art())
    duel = content.pack("sorcery", tuple(content.decks_for("sorcery"))).faces.values()
    yield from (*map(card_face, duel), *token_pictures(duel), *map(fitting, FITTINGS))
    yield from (styled(card_back(), back=back) for back in BACKS)
    yield from (*cast.everyday_pictures(), *podium_pictures())
    yield from (*every_prop(), *badge_pictures(), *tail_pictures(), *chalk.pictures(), arrow())
    yield from (*every_piece(), *halos(), *zoom_pictures(), *map(round_cabinet, range(1, 6)))
    yield from (*MachineBackdrop().pictures(), *loose_parts(), *map(symbol_art, content.machine.symbols))


def _print(stem: Path, svg: str, width: float, height: float) -> None:
    image = rasterise(svg, width, height)
    if width * height > _LARGE and image.getchannel("A").getextrema()[0] > 200:
        image.convert("RGB").save(stem.with_suffix(".jpg"), quality=86, subsampling=0, optimize=True)
    else:
        image.save(stem.with_suffix(".webp"), quality=92, method=4)


def main() -> None:
    wanted, have = shipped_pictures(), prints.shipped_prints()
    prints.SHIPPED.mkdir(exist_ok=True)
    for key in have.keys() - wanted.keys():
        have[key].unlink()
    with ProcessPoolExecutor() as pool:
        jobs = []
        for key in wanted.keys() - have.keys():
            picture = wanted[key]
            words = re.findall(r"[a-z0-9]+", picture.name.lower())
            stem = prints.SHIPPED / "-".join([*words, key])
            jobs.append(pool.submit(_print, stem, picture.recipe, picture.width, picture.height))
        for job in jobs:
            job.result()
    print(f"{len(wanted)} prints, of which {len(jobs)} are new")


if __name__ == "__main__":
    main()
