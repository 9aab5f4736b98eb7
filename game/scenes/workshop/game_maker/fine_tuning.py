"""A dialog that edits a rank's abilities with the card maker's form, and so with every word that it has."""

from game.scenes.workshop.card_draft import CardDraft
from game.scenes.workshop.form import STEP, CardForm
from game.scenes.workshop.game_maker.draft import Cards
from game.scenes.workshop.game_maker.steps import Step
from game.scenes.workshop.picker import Answer
from game.ui import theme
from game.ui.controls import Button
from game.ui.dialogs import UNPLACED, FittedDialog
from game.ui.geometry import CANVAS
from game.ui.layout import Aligned, Box, Panel, Paragraph, column
from game.ui.scrolling import Scroll

_WIDTH, _MARGIN, _WIDEST_ROW, _ROWS_IN_SIGHT = 1152, 24, 920, 8


class FineTuning(FittedDialog):
    """It lies over the game maker's form, so that the preview can be seen to follow it."""

    x, dimming = _MARGIN + _WIDTH / 2, 0.2

    def __init__(self, step: Step, cards: Cards) -> None:
        face = step.draft.faces(cards)[0]
        title = cards.suit.title() if not cards.family else face.title if cards.suit else face.name
        super().__init__(step.page.window, f"{title}: abilities", step.page.accent, _WIDTH)
        self._step, self._cards, self._scroll = step, cards, Scroll("abilities", CANVAS, STEP)
        self.focus = "done"
        self._lay_out()

    def _lay_out(self) -> None:
        draft = self._step.draft
        face, usual = draft.faces(self._cards)[0], draft.content.usual_pack(draft.parent)
        minions = [Answer(each.card, each.name) for each in draft.faces() if each.type == "minion"]
        form = CardForm(
            self._step.page, CardDraft(draft.parent, face, usual), minions, self._change, _WIDEST_ROW
        )
        self._form, self._first = (
            form,
            form.ability_rows[0].start if form.ability_rows else len(form.rows) - 1,
        )
        self._scroll.rows = len(form.rows) - self._first
        self._words = " ".join(draft.notes_on(face)) or "It has no power yet."

    def _change(self, card: CardDraft) -> None:
        self._step.change(self._step.draft.with_trait(self._cards, "abilities", card.face.abilities))
        self._lay_out()

    def update(self, seconds: float) -> None:
        self._step.page.go_on(seconds)
        super().update(seconds)

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def body(self) -> Box:
        form = self._form.box(self._scroll, self._first)
        form.height = _ROWS_IN_SIGHT * STEP
        words = Paragraph(
            self._words, theme.NOTE, theme.MIST, "centre", height=2.3 * self.look.height(theme.NOTE)
        )
        done = Button("Done", UNPLACED, self.back, id="done", colour=self.accent)
        return column(form, Panel(words, None, theme.NIGHT, 16), Aligned(done), gap=18)
