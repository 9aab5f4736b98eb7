"""The deck builder: cards to add on the left, and the deck with its curve on the right."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.analysis.balance import GAME
from game.logic.content.deck_lists import SUFFIXES
from game.logic.content.definitions import MAX_DECK
from game.logic.content.sources import source_at
from game.logic.english import counted
from game.logic.errors import SetupError
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.deck_draft import DeckDraft
from game.scenes.workshop.deck_list import CardLine, paint_curve
from game.scenes.workshop.exhibits import Exhibit, each_once, exhibits_of, matching
from game.scenes.workshop.grid import CardGrid
from game.scenes.workshop.lab import BalanceLab
from game.scenes.workshop.page import BODY, FIELD, WorkshopPage
from game.scenes.workshop.picker import Offer
from game.scenes.workshop.saving import save_to_a_mod
from game.storage.authoring import id_for
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.fields import scrolled, stepper, stepper_width
from game.ui.geometry import Rect
from game.ui.scrolling import Scroll
from game.ui.window import Window

_SHELF = Rect.between(BODY.left, BODY.top, 1170, BODY.bottom)
_DECK = Rect.between(1190, BODY.top, BODY.right, BODY.bottom)
_FILTERS, _HEAD = (Rect(each.x, each.top + 48, each.width - 44, FIELD) for each in (_SHELF, _DECK))
_CURVE = Rect(_DECK.x, _DECK.top + 168, _HEAD.width, 152)
_STEP = 56
_LIST = Rect(_DECK.x - 8, _CURVE.bottom + 10 + 4.5 * _STEP, _HEAD.width - 16, 9 * _STEP)
_FOOT = Rect(_DECK.x, _DECK.bottom - 54, _HEAD.width, 64)
_MAX_NAME = 40


class DeckBuilder(WorkshopPage):
    title, icon, accent = "Decks", "🃏", theme.VIOLET

    def __init__(self, window: Window, bench: Bench, pages: list[WorkshopPage]) -> None:
        super().__init__(window, bench, pages)
        area = Rect.between(_SHELF.left + 12, _FILTERS.bottom + 12, _SHELF.right - 38, _SHELF.bottom - 8)
        self._grid = CardGrid(bench.printer, area, self.accent)
        self._scroll = Scroll("deck", _LIST, _STEP)
        self._draft = self._kept = DeckDraft("My deck", GAME.id, {})
        self._search = ""

    def refresh(self) -> None:
        cards = each_once(exhibits_of(self.bench.content, self._draft.game), by_family=True)
        self._cards = {each.family.id: each for each in cards}
        self._narrow(self._search)
        self._change(self._draft)

    def _narrow(self, search: str) -> None:
        self._search = search
        self._grid.show(sorted(matching(self._cards.values(), search), key=lambda each: each.face.cost))

    def _begin(self, draft: DeckDraft) -> None:
        self._draft = self._kept = draft
        self.refresh()

    def _change(self, draft: DeckDraft) -> None:
        content, cards = self.bench.content, self._cards
        self._draft, self._curve = draft, draft.curve(content)
        self._rows = sorted(
            draft.counts, key=lambda family: cards[family].face.cost if family in cards else -1
        )
        self._scroll.rows = len(self._rows)

    def _count(self, family: str, count: int) -> None:
        self._change(self._draft.with_count(self.bench.content, family, count))
        if count:
            self._scroll.reveal(self._scroll.row(self._rows.index(family)).y)

    def _add(self, exhibit: Exhibit, more: int = 1) -> None:
        self._count(exhibit.family.id, max(0, self._draft.counts.get(exhibit.family.id, 0) + more))

    @property
    def unsaved(self) -> str:
        return "" if self._draft == self._kept else self._draft.name or "your deck"

    # Opening, saving and sharing.

    def _switch_game(self, game: str) -> None:
        if game != self._draft.game:
            self.unless_unsaved(partial(self._begin, DeckDraft("My deck", game, {})))

    def _ask_which(self) -> None:
        game = self._draft.game
        decks = self.bench.content.decks_for(game).values()
        offers = [
            Offer(DeckDraft(deck.name, game, dict(deck.counts)), deck.name, note=deck.id) for deck in decks
        ]
        offers.insert(0, Offer(DeckDraft("My deck", game, {}), "An empty deck", "✨"))
        self.ask("Start from", offers, None, lambda draft: self.unless_unsaved(partial(self._begin, draft)))

    def _save(self) -> None:
        draft, content = self._draft, self.bench.content
        draft.check(content)
        save_to_a_mod(
            self,
            f"decks/{id_for(draft.name)}.yaml",
            partial(draft.text, content),
            partial(self._begin, draft),
        )

    def _export(self) -> None:
        self._draft.check(self.bench.content)
        text = self._draft.as_list(list(self._cards.values()))
        self.window.set_clipboard_text(text)
        file = self.window.home.write_new("exports", self._draft.name, text)
        self.tell("The list is on the clipboard" + (f", and in {file}" if file else "."))

    def _paste(self) -> None:
        self._import("The clipboard", self.window.get_clipboard_text().encode(), self._draft.name)

    def _import(self, file: str, data: bytes, name: str) -> None:
        listed, notes = self._draft.from_list(file, data, list(self._cards.values()))
        draft = replace(listed, name=name[:_MAX_NAME])
        draft.check(self.bench.content)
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
        self._draft.check(self.bench.content)
        self.turn_to(BalanceLab).test(self._draft.deck)

    # The screen.

    def other_actions(self) -> dict[Action, str]:
        return {Action.DELETE: "Take a copy out"} if self._grid.laid_out(self.focus) else {}

    def act(self, action: Action) -> None:
        """Delete, which a right click also means, takes a copy out."""
        card = self._grid.laid_out(self.focus)
        if action in (Action.DELETE, Action.ERASE) and card:
            self._add(card, -1)
        else:
            super().act(action)

    def scrolls(self) -> list[Scroll]:
        return [self._grid.scroll, self._scroll]

    def own_controls(self) -> list[Control]:
        draft, accent = self._draft, self.accent
        search, game, start = _FILTERS.columns(3, 12)
        games = [Offer(each.id, each.title) for each in self.bench.content.games.values()]
        name = Rect.between(_HEAD.left, _HEAD.top, _HEAD.right - 190, _HEAD.bottom)
        deeds = [
            ("Paste", self._paste),
            ("Export", self._export),
            *[("Test", self._test)] * (draft.game == GAME.id),
        ]
        *places, save = _FOOT.columns(len(deeds) + 1, 12)
        return [
            self.text_field("Search", "Search", search, self._search, 60, self._narrow),
            self.choice("Game", "Game", game, games, draft.game, self._switch_game),
            Tile("Start from a deck", start, self._ask_which, icon="📂", colour=accent),
            *self._grid.controls(self._add, counts=draft.counts),
            self.text_field(
                "Name",
                "Name",
                name,
                draft.name,
                _MAX_NAME,
                lambda new: self._change(replace(self._draft, name=new)),
            ),
            *scrolled(self._scroll, [each for at in self._scroll.near() for each in self._line(at)], accent),
            *(
                Button(label, rect, deed, colour=theme.LILAC)
                for (label, deed), rect in zip(deeds, places, strict=True)
            ),
            Button("Save", save, self._save, colour=theme.GREEN),
        ]

    def _line(self, at: int) -> list[Control]:
        family, row = self._rows[at], self._scroll.row(at).grown(-2)
        width, card = stepper_width(row.height), self._cards.get(family)
        buttons = Rect(row.right - width / 2, row.y, width, row.height)
        line = Rect.between(row.left, row.top, buttons.left - 6, row.bottom)
        count, change = self._draft.counts[family], partial(self._count, family)
        return [
            CardLine(
                family,
                line,
                id=f"{family} line",
                sound="",
                takes_keys=False,
                face=card.face if card else None,
            ),
            *stepper(family, "", buttons, count, range(MAX_DECK + 1), change, self.accent),
        ]

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.panel(_SHELF)
        canvas.panel(_DECK)
        self._grid.paint(canvas)
        size = counted(sum(self._curve.values()), "card")
        canvas.text(size, _HEAD.right - 4, _HEAD.y, theme.TITLE, self.accent, align="right", room=172)
        canvas.still(paint_curve, _CURVE, tuple(self._curve.items()), self.accent)
        if not self._rows:
            canvas.text("Pick cards on the left to add them.", _LIST.x, _LIST.y, theme.STRONG, theme.MIST)

    def hint(self) -> str:
        if card := self._grid.laid_out(self.focus):
            return f"{card.face.name}: {' '.join(card.notes[:1])}"
        return "A right click or Delete takes a card out. To import a list, paste it or drop its file here."
