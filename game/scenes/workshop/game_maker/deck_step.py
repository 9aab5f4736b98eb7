"""The step that chooses a game's deck, and adds cards to it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.art.cards import HEIGHT, WIDTH
from game.logic.content.definitions import MAX_DECK, Family
from game.logic.english import counted
from game.logic.kernel.cards import Face
from game.scenes.forms import remove_tile
from game.scenes.workshop.card_draft import maker_games
from game.scenes.workshop.game_maker.draft import Cards, GameDraft
from game.scenes.workshop.game_maker.steps import AREA, BAR, Step
from game.scenes.workshop.grid import paint_face
from game.scenes.workshop.maker import CardMaker
from game.scenes.workshop.page import FIELD
from game.scenes.workshop.picker import Answer
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.fields import scrolled, stepper
from game.ui.geometry import Rect
from game.ui.scrolling import Scroll

_TOP = Rect(AREA.x, AREA.top + FIELD / 2, AREA.width, FIELD)
_SIZE = _TOP.moved(0, FIELD + 4)
_LIST = AREA.inset(top=2 * FIELD + 4, right=BAR)
_STEP, _SCALE, _COUNT = 164, 0.54, 270


class DeckStep(Step):
    title, icon = "Deck", "cards"

    def begin(self) -> None:
        self._scroll = Scroll("added", _LIST, _STEP)

    def show(self, draft: GameDraft) -> None:
        super().show(draft)
        self._added = [draft.as_dealt(draft.faces(Cards(family))[0]) for family in draft.added]
        self._scroll.rows, counts = len(self._added), draft.counts
        self._size = sum(counts[face.family] for face in draft.faces())
        self._decks = [
            Answer(key, deck.name) for key, deck in draft.content.decks_for(draft.parent.id).items()
        ]
        self._decks += [] if draft.deck else [Answer("", "Only the cards below")]

    def _set_copies(self, family: str, count: int) -> None:
        self.change(self.draft.with_copies(family, count))

    def _add(self, family: str) -> None:
        self._set_copies(family, self.draft.added.get(family, 1))
        self._scroll.reveal(self._scroll.row([*self.draft.added].index(family)).y)

    def _ask_which(self) -> None:
        """The mods' cards and then the shipped ones that have no suit, since those fit any deck."""
        draft, is_duel = self.draft, self.draft.parent in self.draft.content.duels
        held = draft.counts

        def fits(card: Family) -> bool:
            return (
                card.id not in held
                and bool(card.says("type")) == is_duel
                and (":" in card.id or not card.suits)
            )

        cards = sorted(filter(fits, draft.content.families.values()), key=lambda card: ":" not in card.id)
        answers = [Answer(card.id, card.faces(draft.parent)[0].name, note=card.id) for card in cards]
        if answers:
            self.page.ask("Add which card?", answers, None, self._add)
        else:
            self.page.tell("The deck has every card that would fit it.", theme.GOLD)

    def _make_card(self) -> None:
        page, parent = self.page, self.draft.parent

        def welcome(family: str) -> None:
            page.turn_to(type(page))
            if family not in page.content.families:
                page.tell(
                    "The card is saved, but its mod is off. Switch that on, and add the card.", theme.ROSE
                )
            elif self.draft.parent.id == parent.id:
                self._add(family)
                page.tell("The new card is in the deck.")

        page.turn_to(CardMaker).make_for(parent, welcome)

    def scrolls(self) -> list[Scroll]:
        return [self._scroll]

    def controls(self) -> Iterator[Control]:
        draft, accent = self.draft, self.page.accent
        deck, buttons = _TOP.inset(right=580), _TOP.inset(left=_TOP.width - 568).columns(2, 12)
        yield self.page.choice(
            "deck",
            "Deck",
            deck,
            self._decks,
            draft.deck,
            lambda key: self.change(replace(self.draft, deck=key)),
        )
        yield Tile("Add a card", buttons[0], self._ask_which, id="add card", icon="mod", colour=accent)
        if draft.parent in maker_games(draft.content):
            yield Tile(
                "New card", buttons[1], self._make_card, id="new card", icon="card_maker", colour=accent
            )
        yield from scrolled(
            self._scroll, [each for at in self._scroll.near() for each in self._row(at)], accent
        )

    def _row(self, at: int) -> Iterator[Control]:
        key, row = self._added[at].family, self._scroll.row(at).inset(right=16)._replace(height=FIELD)
        count, change = row.inset(left=row.width - _COUNT - 70, right=70), partial(self._set_copies, key)
        caption = "Of each" if self.draft.faces(Cards(key))[1:] else "Copies"
        yield from stepper(
            key, caption, count, self.draft.added[key], range(1, MAX_DECK), change, self.page.accent
        )
        yield remove_tile(key, row, partial(change, 0))

    def paint(self, canvas: Canvas) -> None:
        canvas.text(
            f"{counted(self._size, 'card')} in all",
            _SIZE.left + 8,
            _SIZE.y,
            theme.STRONG,
            theme.MIST,
            align="left",
        )
        if not self._added:
            about = "Add a joker or a card from your mods, or make a new one with a photo on it."
            canvas.paragraph(about, _LIST.inset(left=200, right=200), theme.STRONG, theme.MIST, "centre")
        with canvas.clipped(_LIST):
            for at in self._scroll.near():
                self._paint_card(canvas, self._added[at], self._scroll.row(at).grown(-3))

    def _paint_card(self, canvas: Canvas, face: Face, row: Rect) -> None:
        canvas.box(row, theme.INK, 18)
        picture = Rect(row.left + 66, row.y, WIDTH * _SCALE, HEIGHT * _SCALE)
        paint_face(canvas, self.page.workspace.images, face, picture)
        left, room = picture.right + 20, row.right - _COUNT - 100 - picture.right - 20
        canvas.text(face.name, left, row.y - 40, theme.LABEL, self.page.accent, align="left", room=room)
        for line, note in enumerate(self.draft.notes_on(face)[:2]):
            canvas.text(note, left, row.y + 4 + 36 * line, theme.NOTE, theme.MIST, align="left", room=room)

    def hint(self) -> str:
        return (
            "A card that you add is dealt only in this game. Under Powers, you can change what it does here."
        )
