"""The deck builder: cards to add on the left, and the deck with its curve on the right."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.art.duel_faces import COST
from game.art.svg import emoji
from game.logic.content.deck_lists import SUFFIXES
from game.logic.content.definitions import MAX_DECK
from game.logic.content.sources import source_at
from game.logic.english import counted
from game.logic.errors import SetupError
from game.logic.kernel.cards import Face
from game.scenes.workshop.cards import GameCard, by_family, cards_of, matching, successor
from game.scenes.workshop.deck_draft import DeckDraft, deck_in_list
from game.scenes.workshop.grid import CardGrid, no_match
from game.scenes.workshop.lab import BalanceLab
from game.scenes.workshop.page import FIELD, WorkshopPage, Workspace, fields, footer
from game.scenes.workshop.picker import Answer
from game.scenes.workshop.saving import save_to_a_mod
from game.storage.authoring import id_for
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import CachedControl, Tile
from game.ui.fields import scrolling, stepper_box
from game.ui.geometry import CANVAS, Rect
from game.ui.layout import Box, Drawing, Paragraph, Slot, Text, padded, row
from game.ui.plates import GAP, plate
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_MAX_NAME, _STEP, _DECK_WIDTH = 40, 64, 680


class DeckBuilder(WorkshopPage):
    id, title, icon, accent = "decks", "Decks", "cards", theme.VIOLET

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._grid, self._scroll = CardGrid(self), Scroll("deck", CANVAS, _STEP)
        self._draft = self._kept = DeckDraft(self.content.duels[0], {})
        self._search = ""

    def refresh(self) -> None:
        game = successor(self._draft.game, self.content)
        self._draft, self._kept = replace(self._draft, game=game), replace(self._kept, game=game)
        self._cards = by_family(cards_of(self.content, self._draft.game))
        self._narrow(self._search)
        self._change(self._draft)

    def _narrow(self, search: str) -> None:
        self._search = search
        self._grid.show(sorted(matching(self._cards.values(), search), key=lambda card: card.face.cost))

    def _begin(self, draft: DeckDraft) -> None:
        self._draft = self._kept = draft
        self.refresh()

    def _change(self, draft: DeckDraft) -> None:
        cards, self._draft, self._curve = self._cards, draft, draft.curve(self.content)
        self._rows = sorted(draft.counts, key=lambda key: cards[key].face.cost if key in cards else -1)
        self._scroll.rows = len(self._rows)

    def _rename(self, name: str) -> None:
        self._change(replace(self._draft, name=name))

    def _count(self, family: str, count: int) -> None:
        self._change(self._draft.with_count(self.content, family, count))
        if count > 0:
            self._scroll.reveal(self._scroll.row(self._rows.index(family)).y)

    def _add(self, card: GameCard, more: int = 1) -> None:
        self._count(card.family.id, self._draft.counts.get(card.family.id, 0) + more)

    @property
    def unsaved(self) -> str:
        return "" if self._draft == self._kept else self._draft.name or "your deck"

    # Opening, saving and sharing.

    def _switch_game(self, game_id: str) -> None:
        if (game := self.content.games[game_id]) != self._draft.game:
            self.unless_unsaved(partial(self._begin, DeckDraft(game, {})))

    def _ask_which(self) -> None:
        game = self._draft.game
        answers = [Answer(DeckDraft(game, {}), "An empty deck", "new")]
        for deck in self.content.decks_for(game.id).values():
            answers.append(Answer(DeckDraft(game, dict(deck.counts), deck.name), deck.name, note=deck.id))
        self.ask("Start from", answers, None, lambda draft: self.unless_unsaved(partial(self._begin, draft)))

    def _save(self) -> None:
        (draft := self._draft).check(self.content)
        file = f"decks/{id_for(draft.name)}.yaml"
        save_to_a_mod(self, lambda mod: {file: draft.text(self.content, mod)}, partial(self._begin, draft))

    def _export(self) -> None:
        self._draft.check(self.content)
        text = self._draft.as_list(self._cards)
        self.window.set_clipboard_text(text)
        file = self.window.home.write_new("exports", self._draft.name, text)
        self.tell("The list is on the clipboard" + (f", and in {file}" if file else "."))

    def _paste(self) -> None:
        self._import("The clipboard", self.window.get_clipboard_text().encode(), self._draft.name)

    def _import(self, file: str, data: bytes, name: str) -> None:
        deck = deck_in_list(file, data, self._cards)
        draft, notes = DeckDraft(self._draft.game, dict(deck.counts), name[:_MAX_NAME]), deck.notes
        draft.check(self.content)
        if name != draft.name:
            notes += (f"Its name is cut to {_MAX_NAME} characters.",)

        def take() -> None:
            self._change(draft)
            if notes:
                self.tell(" ".join(notes), theme.GOLD)

        self.unless_unsaved(take)

    def take_file(self, file: Path) -> None:
        if file.suffix.lower() not in SUFFIXES:
            super().take_file(file)
            return
        try:
            data = source_at(file).files[0].read_text_file()
        except OSError as error:
            raise SetupError(f"{file.name}: {error.strerror}") from None
        self._import(file.name, data, file.stem)

    def _test(self) -> None:
        self._draft.check(self.content)
        self.turn_to(BalanceLab).test(self._draft.deck)

    # The screen.

    def other_actions(self) -> dict[Action, str]:
        return {Action.DELETE: "Take a copy out"} if self._grid.laid_out(self.focus) else {}

    def act(self, action: Action) -> None:
        """Delete, which a right click also means, takes a copy out."""
        if action in (Action.DELETE, Action.ERASE) and (card := self._grid.laid_out(self.focus)):
            self._add(card, -1)
        else:
            super().act(action)

    def scrolls(self) -> list[Scroll]:
        return [self._grid.scroll, self._scroll]

    def body(self) -> Box:
        draft, accent = self._draft, self.accent
        filters = fields(
            self.text_field("search", "Search", FIELD, self._search, 60, self._narrow),
            self.game_choice(self.content.games.values(), draft.game.id, self._switch_game),
            Tile("Start from a deck", FIELD, self._ask_which, id="start", icon="folder", colour=accent),
        )
        cards = self._grid.box(self._add, None, draft.counts) if self._grid.cards else no_match()
        return row(plate(filters, cards), self._deck_plate(), gap=GAP)

    def _deck_plate(self) -> Box:
        name = self.text_field("name", "Name", FIELD, self._draft.name, _MAX_NAME, self._rename)
        size = Text(counted(sum(self._curve.values()), "card"), theme.TITLE, self.accent)
        curve = partial(_paint_curve, tuple(self._curve.items()), self.accent)
        advice = Paragraph(
            "Pick cards on the left to add them.", theme.STRONG, theme.MIST, "centre", grows=True
        )
        return plate(
            row(Slot(name, grows=True), size, gap=20),
            Drawing(curve, height=96 + 2 * self.look.height(theme.NOTE)),
            scrolling(self._scroll, self._row, self.look, self.accent) if self._rows else advice,
            footer(
                ("paste", "Paste", self._paste, theme.LILAC),
                ("export", "Export", self._export, theme.LILAC),
                ("test", "Test", self._test, theme.LILAC),
                ("save", "Save", self._save, theme.GREEN),
            ),
            edge=self.accent,
            width=_DECK_WIDTH,
        )

    def _row(self, at: int) -> Box:
        family = self._rows[at]
        face = self._cards[family].face if family in self._cards else None
        held = _HeldCard(family, FIELD, id=f"{family} line", sound="", takes_keys=False, face=face)
        count, change = self._draft.counts[family], partial(self._count, family)
        buttons = stepper_box(family, "", count, range(MAX_DECK + 1), change, self.look, self.accent)
        return padded(row(Slot(held, grows=True), buttons, gap=10), 4, 0)

    def hint(self) -> str:
        if card := self._grid.laid_out(self.focus):
            return f"{card.face.name}: {' '.join(card.notes[:1])}"
        return "A right click or Delete takes a card out. To import a list, paste it or drop its file here."


class _HeldCard(CachedControl):
    face: Face | None
    """None for a card whose mod has since gone."""

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, face = self.rect, self.face
        canvas.box(rect, theme.PANEL, 14)
        left = rect.left + 14
        if face and face.type:
            canvas.disc(left + 16, rect.y, 19, Colour.of(COST.paint))
            canvas.text(str(face.cost), left + 16, rect.y, theme.SMALL_LABEL)
            left += 48
        if face and face.art:
            canvas.picture(emoji(face.art, 38), left + 19, rect.y)
            left += 50
        name, colour = (face.name, theme.CREAM) if face else (f"{self.label} (missing)", theme.ROSE)
        canvas.text(name, left, rect.y, theme.SMALL_LABEL, colour, align="left", room=rect.right - 12 - left)


def _paint_curve(bars: Sequence[tuple[str, int]], accent: Colour, canvas: Canvas, area: Rect) -> None:
    canvas.box(area, theme.NIGHT, 16)
    line = canvas.look.height(theme.NOTE) + 8
    floor, tallest = area.bottom - line, max(1, *(count for _, count in bars))
    for (label, count), column in zip(bars, area.grown(-16).columns(len(bars), 14), strict=True):
        top = floor - 4 - (area.height - 2 * line - 8) * count / tallest
        bar = Rect.between(column.left, top, column.right, floor)
        canvas.box(bar, accent if count else theme.EDGE, 6, to=accent.toward(theme.INK, 0.5))
        canvas.text(str(count or ""), column.x, top - line / 2, theme.SMALL_LABEL, room=column.width)
        canvas.text(label, column.x, floor + line / 2, theme.NOTE, theme.LILAC, room=column.width)
