"""The card maker: a form on the left, and on the right the card as the loader reads it."""

import random
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import accumulate
from pathlib import Path

import yaml

from game.art.icons import emoji_for
from game.art.lettering import emoji_in, wrapped
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.content import Content, ContentError
from game.logic.content.layer import is_yaml
from game.logic.kernel.game import Game
from game.resources import CONTENT
from game.scenes.workshop.card_draft import CardDraft, maker_games
from game.scenes.workshop.cards import GameCard, cards_of, try_card, warnings_about
from game.scenes.workshop.form import CardForm
from game.scenes.workshop.grid import CloseUp
from game.scenes.workshop.page import FIELD, MAIN, SIDE, WorkshopPage, Workspace, footer, top_row
from game.scenes.workshop.picker import Answer, Picker
from game.scenes.workshop.saving import save_to_a_mod
from game.storage.authoring import id_for
from game.storage.file_names import endings
from game.storage.mod_files import ARCHIVES
from game.storage.photos import read_photo
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.fields import scrolled
from game.ui.geometry import Rect, side_by_side
from game.ui.scrolling import Scroll

_MAX_NAME, _STEP = 40, 72
_TOP = top_row(MAIN)
_FORM = Rect(MAIN.x - 8, _TOP.bottom + 10 + 3.5 * _STEP, _TOP.width - 16, 7 * _STEP)
_YAML = Rect.between(_TOP.left, _FORM.bottom + 10, _TOP.right, MAIN.bottom - 20)
_LINE, _SPACE, _HANG, _NARROW = 30, 8, 6, 520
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


class CardMaker(WorkshopPage):
    id, title, icon, accent = "card maker", "Card maker", "card_maker", theme.ORANGE

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._scroll, self._close_up = Scroll("form", _FORM, _STEP), CloseUp(self)
        self._draft = self._kept = CardDraft.new(
            self.content, self.content.duels[0], "Grumpy Hedgehog", emoji_for("first_draft")
        )
        self._loaded: tuple[GameCard, Content] | None = None
        self._awaited_by: Callable[[str], object] | None = None

    def own_pictures(self) -> Iterable[Picture]:
        """What Surprise may bring, on the picture's tile and in the YAML."""
        for creature in _creatures():
            yield emoji(creature.value, Tile.icon_size(_TOP))
            yield from (picture for picture, _ in emoji_in(creature.value, *theme.NOTE))

    def refresh(self) -> None:
        faces = (card.face for game in self.content.duels for card in cards_of(self.content, game))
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
        if file.is_dir() or is_yaml(file.name) or file.suffix.lower() in ARCHIVES:
            super().take_file(file)
            return
        self._change(self._draft.pictured(read_photo(file), fills_card=bool(self._draft.face.backdrop)))
        self.tell("The picture is on the card, and will be saved with it.")

    def _begin(self, draft: CardDraft, awaited_by: Callable[[str], object] | None = None) -> None:
        self._kept, self._awaited_by = draft, awaited_by
        self._change(draft)

    def _change(self, draft: CardDraft) -> None:
        self._draft, self._yaml, self._loaded = draft, draft.text, None
        self._form = CardForm(self, draft, self._minions, self._change)
        grown, self._scroll.rows = len(self._form.rows) - self._scroll.rows, len(self._form.rows)
        self._scroll.move(_STEP * grown if self.focus == "add abilities" else 0)
        try:
            card, content = self._loaded = draft.loaded(self.content)
        except ContentError as error:
            self._close_up.find_fault({"Not playable yet": draft.mistakes(error)})
        else:
            warnings = warnings_about(content, card)
            heed = {"Warning": warnings} if warnings else {}
            self._close_up.show(card.face, {**heed, card.face.name: card.close_look})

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
        creature, mood = random.choice(_creatures()), random.choice(_IDEAS["moods"])
        self._change(self._draft.changed(name=f"{mood} {creature.label}").pictured(creature.value))

    def _save(self) -> None:
        draft, awaited_by = self._draft, self._awaited_by

        def saved() -> None:
            self._begin(draft)
            if awaited_by:
                awaited_by(f"{self.workspace.last_mod}:{draft.id}")

        save_to_a_mod(self, lambda mod: draft.files(self.mods[mod]), saved)

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def own_controls(self) -> Iterator[Control]:
        face, accent, scroll = self._draft.face, self.accent, self._scroll
        game, name, art, roll = side_by_side([340, _TOP.width - 800, 220, 210], _TOP.x, _TOP.y, FIELD, 10)
        icon = "gallery" if self._draft.photo else str(face.art)
        fields = [each for at in scroll.near() for each in self._form.rows[at].controls(scroll.row(at))]
        yield self.game_choice(game, maker_games(self.content), self._draft.game.id, self._switch_game)
        yield self.text_field("name", "Name", name, face.name, _MAX_NAME, self._rename)
        yield Tile("Picture", art, self._ask_picture, id="art", icon=icon, colour=accent)
        yield Tile("Surprise", roll, self._surprise, id="surprise", icon="random", colour=accent)
        yield from scrolled(scroll, fields, accent)
        yield from self._close_up.controls()
        if self._loaded:
            trial = partial(try_card, self.window, self._loaded[1], self._loaded[0])
            save = "Add to game" if self._awaited_by else "Save"
            yield from footer(SIDE, ("save", save, self._save, theme.GREEN), ("try", "Try it", trial, accent))

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.panel(MAIN)
        self._close_up.paint(canvas)
        with canvas.clipped(_FORM):
            for rows in self._form.ability_rows:
                top, bottom = self._scroll.row(rows[0]).top, self._scroll.row(rows[-1]).bottom
                box = Rect.between(_FORM.left, top + 2, _FORM.right, bottom - 2)
                canvas.box(box, self.accent.faded(0.14), 18, to=self.accent.faded(0.05))
        canvas.still(_paint_yaml, self._yaml)

    def hint(self) -> str:
        if self._awaited_by:
            return "“Add to game” saves the card, puts it in your game's deck, and takes you back there."
        return (
            "Below the form is the YAML that Save writes. “Try it” deals you the card, and keeps no record."
        )


def _paint_yaml(canvas: Canvas, text: str) -> None:
    """In two columns: the short lines on the left, and the abilities beside them."""
    canvas.box(_YAML, theme.NIGHT, 16)
    inside, lines = _YAML.grown(-10), text.splitlines()[1:]
    fitting, middle = int(inside.height // _LINE), inside.left + _NARROW
    heights = accumulate(len(list(_yaml_rows([line], _NARROW))) for line in lines)
    split = sum(height <= fitting for height in heights)
    split = min(split, next((at for at, line in enumerate(lines) if "abilities:" in line), split))
    for left, right, these in ((inside.left, middle, lines[:split]), (middle, inside.right, lines[split:])):
        rows = list(_yaml_rows(these, right - left))
        if len(rows) > fitting:
            rows[fitting - 1 :] = [(4, "…")]
        for at, (indent, words) in enumerate(rows):
            x, y = left + _SPACE * indent, inside.top + (at + 0.5) * _LINE
            canvas.text(words, x, y, theme.NOTE, theme.MIST, align="left", room=right - x)


def _yaml_rows(lines: Sequence[str], width: float) -> Iterator[tuple[int, str]]:
    """Each with its indent, in spaces."""
    for line in lines:
        indent = len(line) - len(line.lstrip())
        for at, words in enumerate(wrapped(line, *theme.NOTE, width - _SPACE * (indent + _HANG))):
            yield indent + _HANG if at else indent, words
