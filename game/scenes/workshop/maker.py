"""The card maker: a form on the left, and on the right the card as the loader reads it."""

import random
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import yaml

from game.art.icons import emoji_for
from game.art.lettering import emoji_in, wrapped
from game.art.svg import emoji
from game.logic.content import Content, ContentError
from game.logic.kernel.game import Game
from game.resources import CONTENT
from game.scenes.workshop.background import Background
from game.scenes.workshop.card_draft import CardDraft, maker_games
from game.scenes.workshop.cards import GameCard, try_card, warnings_about
from game.scenes.workshop.form import STEP, CardForm
from game.scenes.workshop.grid import CloseUp
from game.scenes.workshop.page import FIELD, WorkshopPage, Workspace, footer, may_be_a_mod
from game.scenes.workshop.picker import Answer, Picker
from game.scenes.workshop.saving import save_to_a_mod
from game.storage.authoring import id_for
from game.storage.file_names import endings
from game.storage.photos import read_photo
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Tile
from game.ui.geometry import CANVAS, Rect
from game.ui.layout import Box, Confined, Drawing, Live, Slot, row
from game.ui.look import Look
from game.ui.plates import GAP, plate
from game.ui.scrolling import Scroll

_MAX_NAME = 40
_YAML_LINES, _SPACE, _HANG, _NARROW = 7, 8, 6, 0.4
_IDEAS = yaml.safe_load((CONTENT / "art" / "card_ideas.yaml").read_bytes())


@cache
def _pictures() -> list[Answer[str]]:
    pictures = (chr(code) for first, last in _IDEAS["pictures"] for code in range(first, last + 1))
    return [Answer(each, name := unicodedata.name(each).title(), each, name) for each in pictures]


def _creatures() -> list[Answer[str]]:
    return [each for each in _pictures()[: _IDEAS["creatures"]] if each.label.isalpha()]


class _PicturePicker(Picker[str]):
    def drop(self, file: Path) -> None:
        self.window.close_scene()
        self.window.scene.drop(file)


class _Loaded(NamedTuple):
    """What the loader makes of a draft: a card with its content and notes, or else only mistakes."""

    card: tuple[GameCard, Content] | None
    notes: dict[str, list[str]]


def _load(draft: CardDraft, installed: Content) -> _Loaded:
    try:
        card, content = draft.loaded(installed)
    except ContentError as error:
        return _Loaded(None, {"Not playable yet": draft.mistakes(error)})
    heed = {"Warning": warnings} if (warnings := warnings_about(content, card)) else {}
    return _Loaded((card, content), {**heed, card.face.name: card.close_look})


class CardMaker(WorkshopPage):
    id, title, icon, accent = "card maker", "Card maker", "card_maker", theme.ORANGE

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._scroll, self._close_up = Scroll("form", CANVAS, STEP), CloseUp(self)
        self._loading, self._next_surprise = Background(self._show), random.choice(_creatures())
        self._draft = self._kept = CardDraft.new(
            self.content, self.content.duels[0], "Grumpy Hedgehog", emoji_for("first_draft")
        )
        self._loaded: tuple[GameCard, Content] | None = None
        self._awaited_by: Callable[[str], object] | None = None

    def _draw_ahead(self, canvas: Canvas, _: Rect) -> None:
        """What Surprise will bring, on the picture's tile and in the YAML."""
        creature = self._next_surprise.value
        canvas.is_ready(emoji(creature, Tile.icon_size(FIELD)))
        for picture, _share in emoji_in(creature, *canvas.look.sized(theme.NOTE)):
            canvas.is_ready(picture)

    def refresh(self) -> None:
        faces = (face for game in self.content.duels for face in self.content.typed_faces(game.id).values())
        self._minions = [
            Answer(face.card, face.name, note=f"{face.attack}/{face.defence}. {face.text}")
            for face in faces
            if face.type == "minion"
        ]
        self._kept = self._kept.kept_up_with(self.content)
        self._change(self._draft.kept_up_with(self.content))

    def start_from(self, card: GameCard) -> None:
        self.unless_unsaved(partial(self._begin, CardDraft.copy_of(self.content, card)))

    def make_for(self, game: Game, then: Callable[[str], object]) -> None:
        """Begin a card for that game. Once it is saved, `then` gets its id, such as "my_mod:gran"."""
        taken = {family.short_id for family in self.content.families.values()}
        names = (f"New card{ending}" for ending in endings(" {}"))
        name = next(name for name in names if id_for(name) not in taken)
        draft = CardDraft.new(self.content, game, name, emoji_for("new"))
        self.unless_unsaved(partial(self._begin, draft, then))
        self.focus = "name"

    def take_file(self, file: Path) -> None:
        if may_be_a_mod(file):
            super().take_file(file)
            return
        self._change(self._draft.pictured(read_photo(file), fills_card=bool(self._draft.face.backdrop)))
        self.tell("The picture is on the card, and will be saved with it.")

    def _begin(self, draft: CardDraft, awaited_by: Callable[[str], object] | None = None) -> None:
        self._kept, self._awaited_by = draft, awaited_by
        self._change(draft)

    def _change(self, draft: CardDraft) -> None:
        self._draft, self._yaml = draft, draft.text
        self._form = CardForm(self, draft, self._minions, self._change)
        grown, self._scroll.rows = len(self._form.rows) - self._scroll.rows, len(self._form.rows)
        self._scroll.move(STEP * grown if self.focus == "add abilities" else 0)
        self._loading.ask(partial(_load, draft, self.content))

    def _show(self, loaded: _Loaded) -> None:
        self._loaded = loaded.card
        if loaded.card:
            self._close_up.show(loaded.card[0].face, loaded.notes)
        else:
            self._close_up.find_fault(loaded.notes)
        self.rearrange()

    def work(self) -> None:
        self._loading.update()

    @property
    def unsaved(self) -> str:
        return "" if self._draft == self._kept else self._draft.face.name or "your card"

    def _rename(self, name: str) -> None:
        self._change(self._draft.changed(name=name))

    def _ask_picture(self) -> None:
        def choose(art: str) -> None:
            self._change(self._draft.pictured(art))

        title, now = "Pick a picture, or drop a photo here", str(self._draft.face.art)
        self.window.open_scene(_PicturePicker(self.window, title, _pictures(), now, choose, self.accent))

    def _switch_game(self, game_id: str) -> None:
        if (game := self.content.games[game_id]) != self._draft.game:
            blank = CardDraft.new(self.content, game, self._kept.face.name, self._kept.face.art)
            draft = blank.looking_like(self._draft)

            def begin() -> None:
                self._begin(blank.looking_like(self._kept))
                self._change(draft)

            if self._draft.looking_like(self._kept) == self._kept:
                begin()  # its looks come along, so nothing is lost
            else:
                self.unless_unsaved(begin)

    def _surprise(self) -> None:
        creature, mood = self._next_surprise, random.choice(_IDEAS["moods"])
        self._next_surprise = random.choice(_creatures())
        self._change(self._draft.changed(name=f"{mood} {creature.label}").pictured(creature.value))

    def _try(self) -> None:
        self._loading.finish()
        if self._loaded:
            try_card(self.window, self._loaded[1], self._loaded[0])

    def _save(self) -> None:
        self._loading.finish()
        if not self._loaded:
            return
        draft, awaited_by = self._draft, self._awaited_by

        def saved() -> None:
            self._begin(draft)
            if awaited_by:
                awaited_by(f"{self.workspace.last_mod}:{draft.id}")

        save_to_a_mod(self, lambda mod: draft.files(self.mods[mod]), saved)

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def body(self) -> Box:
        face, accent = self._draft.face, self.accent
        icon = "gallery" if self._draft.photo else str(face.art)
        game = self.game_choice(maker_games(self.content), self._draft.game.id, self._switch_game)
        head = row(
            Confined(game, width=340),
            Slot(self.text_field("name", "Name", FIELD, face.name, _MAX_NAME, self._rename), grows=True),
            Tile("Picture", FIELD, self._ask_picture, id="art", icon=icon, colour=accent),
            Tile("Surprise", FIELD, self._surprise, id="surprise", icon="random", colour=accent),
            gap=12,
        )
        text = Drawing(
            partial(_paint_yaml, self._yaml), height=_YAML_LINES * _line_height(self.look) + 20, grows=True
        )
        save = "Add to game" if self._awaited_by else "Save"
        buttons = footer(("save", save, self._save, theme.GREEN), ("try", "Try it", self._try, accent))
        form = plate(head, self._form.box(self._scroll), row(text, Live(self._draw_ahead)), gap=10)
        return row(form, self._close_up.box(buttons if self._loaded else None), gap=GAP)

    def hint(self) -> str:
        if self._awaited_by:
            return "“Add to game” saves the card, puts it in your game's deck, and takes you back there."
        return (
            "Below the form is the YAML that Save writes. “Try it” deals you the card, and keeps no record."
        )


def _line_height(look: Look) -> float:
    return look.height(theme.NOTE) + 2


def _paint_yaml(text: str, canvas: Canvas, rect: Rect) -> None:
    """In two columns: the short lines on the left, and the abilities beside them."""
    canvas.box(rect, theme.NIGHT, 16)
    inside, lines, style = rect.grown(-10), text.splitlines()[1:], canvas.look.sized(theme.NOTE)
    middle = inside.left + _NARROW * inside.width
    heights = accumulate(len(list(_yaml_rows([line], middle - inside.left, style))) for line in lines)
    split = sum(height <= _YAML_LINES for height in heights)
    split = min(split, next((at for at, line in enumerate(lines) if "abilities:" in line), split))
    for left, right, these in ((inside.left, middle, lines[:split]), (middle, inside.right, lines[split:])):
        rows = list(_yaml_rows(these, right - left, style))
        if len(rows) > _YAML_LINES:
            rows[_YAML_LINES - 1 :] = [(4, "…")]
        for at, (indent, words) in enumerate(rows):
            x, y = left + _SPACE * indent, inside.top + (at + 0.5) * _line_height(canvas.look)
            canvas.text(words, x, y, style, theme.MIST, align="left", room=right - x)


def _yaml_rows(lines: Sequence[str], width: float, style: theme.Type) -> Iterator[tuple[int, str]]:
    """Each with its indent, in spaces."""
    for line in lines:
        indent = len(line) - len(line.lstrip())
        for at, words in enumerate(wrapped(line, *style, width - _SPACE * (indent + _HANG))):
            yield indent + _HANG if at else indent, words
