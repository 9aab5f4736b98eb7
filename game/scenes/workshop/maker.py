"""The card maker: a form on the left, and on the right the card as the loader reads it."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.english import as_sentence
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.card_draft import CardDraft, maker_games
from game.scenes.workshop.exhibits import Exhibit
from game.scenes.workshop.form import Form
from game.scenes.workshop.grid import Showcase
from game.scenes.workshop.ideas import creatures, idea, pictures
from game.scenes.workshop.listing import paint_listing
from game.scenes.workshop.page import FIELD, MAIN, SIDE, SIDE_FOOT, TOP_ROW, WorkshopPage
from game.scenes.workshop.picker import Offer
from game.scenes.workshop.saving import save_to_a_mod
from game.scenes.workshop.trial import try_card
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.fields import scrolled
from game.ui.geometry import Rect, side_by_side
from game.ui.scrolling import Scroll
from game.ui.window import Window

MAX_NAME = 40
_STEP = 72
_FORM = Rect(MAIN.x - 8, TOP_ROW.bottom + 10 + 3.5 * _STEP, TOP_ROW.width - 16, 7 * _STEP)
_YAML = Rect.between(TOP_ROW.left, _FORM.bottom + 10, TOP_ROW.right, MAIN.bottom - 20)


class CardMaker(WorkshopPage):
    title, icon, accent = "Card maker", "🔨", theme.ORANGE

    def __init__(self, window: Window, bench: Bench, pages: list[WorkshopPage]) -> None:
        super().__init__(window, bench, pages)
        self._scroll = Scroll("form", _FORM, _STEP)
        self._showcase = Showcase(bench.printer, SIDE, self.accent)
        self._minions: list[Offer[str]] = []
        duel = bench.content.duels[0]
        self._draft = self._kept = CardDraft.new(duel, "Grumpy Hedgehog", "🦔")

    def own_pictures(self) -> Iterable[Picture]:
        return [emoji(creature.value, Tile.icon_size(TOP_ROW)) for creature in creatures()]

    def refresh(self) -> None:
        games = (game.id for game in self.bench.content.duels)
        faces = (face for game in games for face in self.bench.content.typed_faces(game).values())
        self._minions = [
            Offer(face.card, face.name, note=f"{face.attack}/{face.defence}. {face.text}")
            for face in faces
            if face.type == "minion"
        ]
        self._change(self._draft)

    def start_from(self, exhibit: Exhibit) -> None:
        self.unless_unsaved(partial(self._begin, CardDraft.copy_of(exhibit, self.bench.content)))

    def _begin(self, draft: CardDraft) -> None:
        self._kept = draft
        self._change(draft)

    def _change(self, draft: CardDraft) -> None:
        self._draft, self._proof = draft, draft.proof(self.bench.content)
        self._form = Form(self, draft, self._minions, self._change)
        self._yaml = tuple(draft.listing.splitlines()[1:])
        grown = len(self._form.lines) - self._scroll.rows
        self._scroll.rows = len(self._form.lines)
        self._scroll.move(_STEP * grown * (self.focus == "add"))
        if content := self._proof.content:
            game, family = draft.game.id, content.families[self._proof.family]
            face = family.faces(draft.game)[0]
            face = content.typed_faces(game).get(face.card, face)
            self._showcase.show(face, {face.name: Exhibit(face, family, game).notes})
        else:
            mistakes = [as_sentence(mistake) for mistake in self._proof.mistakes]
            self._showcase.find_fault({"Not playable yet": mistakes})

    @property
    def unsaved(self) -> str:
        return "" if self._draft == self._kept else self._draft.face.name or "your card"

    def _set(self, trait: str, value: str) -> None:
        self._change(self._draft.changed(**{trait: value}))

    def _switch_game(self, game: str) -> None:
        face = self._draft.face
        if game != self._draft.game.id:
            fresh = CardDraft.new(self.bench.content.games[game], face.name, str(face.art))
            if self._draft.changed(name=self._kept.face.name, art=self._kept.face.art) == self._kept:
                self._begin(fresh)  # the name and picture come along, so nothing is lost
            else:
                self.unless_unsaved(partial(self._begin, fresh))

    def _roll(self) -> None:
        name, art = idea()
        self._change(self._draft.changed(name=name, art=art))

    def _save(self) -> None:
        save_to_a_mod(
            self, f"cards/{self._draft.id}.yaml", self._draft.text, partial(self._begin, self._draft)
        )

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def own_controls(self) -> list[Control]:
        draft, face, accent, scroll = self._draft, self._draft.face, self.accent, self._scroll
        widths = [340, TOP_ROW.width - 340 - 220 - 210 - 30, 220, 210]
        game, name, art, roll = side_by_side(widths, TOP_ROW.x, TOP_ROW.y, FIELD, 10)
        games = [Offer(each.id, each.title) for each in maker_games(self.bench.content).values()]
        browse = partial(self.ask, "Picture", pictures(), str(face.art), partial(self._set, "art"), 15)
        fields = [each for at in scroll.near() for each in self._form.lines[at].controls(scroll.row(at))]
        controls: list[Control] = [
            self.choice("Game", "Game", game, games, draft.game.id, self._switch_game),
            self.text_field("Name", "Name", name, face.name, MAX_NAME, partial(self._set, "name")),
            Tile("Picture", art, browse, icon=str(face.art), colour=accent),
            Tile("Surprise", roll, self._roll, icon="🎲", colour=accent),
            *scrolled(scroll, fields, accent),
            *self._showcase.controls(),
        ]
        if content := self._proof.content:
            trial = partial(try_card, self.window, content, self._proof.family, draft.game.id)
            save, play = SIDE_FOOT.columns(2, 16)
            controls += [
                Button("Save", save, self._save, colour=theme.GREEN),
                Button("Try it", play, trial, colour=accent),
            ]
        return controls

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.panel(MAIN)
        self._showcase.paint(canvas)
        with canvas.clipped(_FORM):
            for ability, lines in groupby(enumerate(self._form.lines), lambda each: each[1].ability):
                rows = [self._scroll.row(at) for at, _ in lines]
                if ability is not None:
                    box = Rect.between(_FORM.left, rows[0].top + 2, _FORM.right, rows[-1].bottom - 2)
                    canvas.box(box, self.accent.faded(0.14), 18, to=self.accent.faded(0.05))
        canvas.still(paint_listing, _YAML, self._yaml)

    def hint(self) -> str:
        return (
            "Below the form is the YAML that Save writes. “Try it” deals you the card, and keeps no record."
        )
