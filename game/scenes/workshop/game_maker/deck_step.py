"""The step that chooses a game's deck, and adds cards to it."""

from dataclasses import replace
from functools import partial

from game.logic.content.definitions import MAX_DECK, Family
from game.logic.english import counted
from game.scenes.workshop.card_draft import maker_games
from game.scenes.workshop.game_maker.draft import Cards, GameDraft
from game.scenes.workshop.game_maker.steps import Step
from game.scenes.workshop.grid import face_box
from game.scenes.workshop.maker import CardMaker
from game.scenes.workshop.page import FIELD
from game.scenes.workshop.picker import Answer
from game.ui import theme
from game.ui.controls import Tile
from game.ui.fields import scrolling, stepper_box
from game.ui.geometry import CANVAS, at_least
from game.ui.layout import Box, Confined, Paragraph, Text, column, padded, row
from game.ui.plates import inset
from game.ui.scrolling import Scroll

_STEP, _SCALE = 176, 0.54


class DeckStep(Step):
    title, icon = "Deck", "cards"

    def begin(self) -> None:
        self._scroll = Scroll("added", CANVAS, _STEP)

    def show(self, draft: GameDraft) -> None:
        super().show(draft)
        self._scroll.rows = len(draft.added)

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

    def box(self) -> Box:
        draft, page, accent, counts = self.draft, self.page, self.page.accent, self.draft.counts
        decks = [Answer(key, deck.name) for key, deck in draft.content.decks_for(draft.parent.id).items()]
        decks += [] if draft.deck else [Answer("", "Only the cards below")]
        deck = page.choice(
            "deck", "Deck", decks, draft.deck, lambda key: self.change(replace(self.draft, deck=key))
        )
        new = Tile("New card", FIELD, self._make_card, id="new card", icon="card_maker", colour=accent)
        tools = row(
            Confined(deck, grows=True),
            Tile("Add a card", FIELD, self._ask_which, id="add card", icon="mod", colour=accent),
            new if draft.parent in maker_games(draft.content) else None,
            gap=12,
        )
        size = counted(sum(counts[face.family] for face in draft.faces()), "card")
        about = "Add a joker or a card from your mods, or make a new one with a photo on it."
        added: Box = padded(Paragraph(about, theme.STRONG, theme.MIST, "centre"), 160, 0, grows=True)
        if draft.added:
            added = scrolling(self._scroll, self._row, page.look, accent)
        return column(
            tools, Text(f"{size} in all", theme.STRONG, theme.MIST, "left"), added, gap=12, grows=True
        )

    def _row(self, at: int) -> Box:
        draft, page, key = self.draft, self.page, [*self.draft.added][at]
        faces, change = draft.faces(Cards(key)), partial(self._set_copies, key)
        face, caption = draft.as_dealt(faces[0]), "Of each" if faces[1:] else "Copies"
        notes = Paragraph(" ".join(draft.notes_on(face)[:2]), theme.NOTE, theme.MIST, grows=True)
        line = row(
            face_box(page.workspace.images, face, _SCALE),
            Confined(
                column(Text(face.name, theme.LABEL, page.accent, "left"), notes, gap=4), down=0, grows=True
            ),
            stepper_box(key, caption, draft.added[key], range(1, MAX_DECK), change, page.look, page.accent),
            Tile(
                "Remove",
                at_least(56, 56),
                partial(change, 0),
                id=f"remove {key}",
                mark="cross",
                colour=theme.PINK,
            ),
            gap=16,
        )
        return padded(inset(line), 0, 4)

    def hint(self) -> str:
        return (
            "A card that you add is dealt only in this game. Under Powers, you can change what it does here."
        )
