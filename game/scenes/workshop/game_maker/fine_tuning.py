"""A dialog that edits a rank's abilities with the card maker's form, and so with every word that it has."""

from collections.abc import Iterator

from game.scenes.workshop.card_draft import CardDraft
from game.scenes.workshop.form import CardForm
from game.scenes.workshop.game_maker.draft import Cards
from game.scenes.workshop.game_maker.steps import Step
from game.scenes.workshop.picker import Answer
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.dialogs import Dialog
from game.ui.fields import scrolled
from game.ui.geometry import MIDDLE, Rect
from game.ui.scrolling import Scroll

_PANEL, _STEP = Rect(MIDDLE, 540, 1400, 860), 72
_ROWS = Rect(MIDDLE - 8, _PANEL.top + 104 + 3.5 * _STEP, 1280, 7 * _STEP)
_WORDS = Rect.between(_ROWS.left, _ROWS.bottom + 10, _ROWS.right, _PANEL.bottom - 116)


class FineTuning(Dialog):
    def __init__(self, step: Step, cards: Cards) -> None:
        face = step.draft.faces(cards)[0]
        title = cards.suit.title() if not cards.family else face.title if cards.suit else face.name
        super().__init__(step.page.window, f"{title}: abilities", _PANEL, step.page.accent)
        self._step, self._cards, self._scroll = step, cards, Scroll("abilities", _ROWS, _STEP)
        self.focus = "done"
        self._lay_out()

    def _lay_out(self) -> None:
        draft = self._step.draft
        face, usual = draft.faces(self._cards)[0], draft.content.usual_pack(draft.parent)
        minions = [Answer(each.card, each.name) for each in draft.faces() if each.type == "minion"]
        form = CardForm(self._step.page, CardDraft(draft.parent, face, usual), minions, self._change)
        self._rows = form.rows[form.ability_rows[0].start if form.ability_rows else -1 :]
        self._scroll.rows = len(self._rows)
        self._words = " ".join(draft.notes_on(face)) or "It has no power yet."

    def _change(self, card: CardDraft) -> None:
        self._step.change(self._step.draft.with_trait(self._cards, "abilities", card.face.abilities))
        self._lay_out()

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def own_controls(self) -> Iterator[Control]:
        scroll = self._scroll
        fields = [each for at in scroll.near() for each in self._rows[at].controls(scroll.row(at))]
        yield from scrolled(scroll, fields, self.accent)
        yield Button(
            "Done", Rect(MIDDLE, _PANEL.bottom - 66, 260, 68), self.back, id="done", colour=self.accent
        )

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.box(_WORDS, theme.NIGHT, 16)
        canvas.paragraph(self._words, _WORDS.inset(left=20, right=20), theme.NOTE, theme.MIST, "centre")
