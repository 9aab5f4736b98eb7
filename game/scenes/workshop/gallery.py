"""The gallery: every card, narrowed by search and filters, beside a close-up of one."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.logic.english import sentence_case
from game.scenes.workshop.card_draft import maker_games
from game.scenes.workshop.cards import GameCard, cards_of, every_card, kind_of, matching, try_card
from game.scenes.workshop.grid import CardGrid, CloseUp
from game.scenes.workshop.maker import CardMaker
from game.scenes.workshop.page import MAIN, SIDE, WorkshopPage, Workspace, footer, top_row
from game.scenes.workshop.picker import Answer
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scrolling import Scroll

_ALL = Answer[str | None](None, "All")
_ORDERS: list[Answer[Callable[[GameCard], tuple[object, ...]]]] = [
    Answer(lambda card: (not card.mod,), "Mods first"),
    Answer(lambda card: (card.face.name.casefold(),), "Name"),
    Answer(lambda card: (not card.face.type, card.face.cost, card.face.points), "Cost"),
]


class Gallery(WorkshopPage):
    id, title, icon, accent = "gallery", "Gallery", "gallery", theme.CYAN

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.grid, self._close_up = CardGrid(self, MAIN), CloseUp(self)
        self._values: dict[str, Any] = dict.fromkeys(("kind", "mod"))
        self._values |= {"search": "", "game": "", "order": _ORDERS[0].value}
        self._chosen: GameCard | None = None

    def refresh(self) -> None:
        cards = every_card(self.content)
        self._by_game = {"": cards}
        """A game's own are found once it is chosen, since a mod may have thousands."""
        if self._values["game"] not in self.content.games:  # its mod has gone
            self._values["game"] = ""
        kinds = dict.fromkeys(kind_of(card.face) for card in cards)
        mods = dict.fromkeys(card.mod for card in cards)
        self._filters: dict[str, tuple[str, list[Answer[Any]]]] = {
            "kind": ("Kind", [_ALL, *(Answer(kind, sentence_case(kind)) for kind in kinds)]),
            "mod": ("From", [_ALL, *(Answer(mod, mod or "Cardcade") for mod in mods)]),
            "order": ("Sort", _ORDERS),
        }
        for name, (_, answers) in self._filters.items():
            if all(answer.value != self._values[name] for answer in answers):  # its mod has gone
                self._values[name] = answers[0].value
        self._narrow()

    def _set(self, name: str, value: object) -> None:
        self._values[name] = value
        self._narrow()
        self.grid.scroll.go_to(0)

    def _narrow(self) -> None:
        values = self._values
        if (game := values["game"]) not in self._by_game:
            self._by_game[game] = cards_of(self.content, self.content.games[game])
        found = matching(self._by_game[game], values["search"])
        found = (card for card in found if values["kind"] in (None, kind_of(card.face)))
        shown = sorted((card for card in found if values["mod"] in (None, card.mod)), key=values["order"])
        self.grid.show(shown)
        same = (card for card in shown if self._chosen and card.id == self._chosen.id)
        self._choose(next(same, shown[0] if shown else None))

    def _choose(self, card: GameCard | None) -> None:
        self._chosen = card
        self._close_up.show(
            card.face if card else None, {sentence_case(card.face.title): card.close_look} if card else {}
        )

    def act(self, action: Action) -> None:
        """The close-up follows the keys. The pointer must click, as it crosses cards to reach it."""
        before = self.focus
        super().act(action)
        if self.focus != before and (card := self.grid.laid_out(self.focus)):
            self._choose(card)

    def scrolls(self) -> list[Scroll]:
        return [self.grid.scroll]

    def own_controls(self) -> Iterator[Control]:
        values, (box, game, *places) = self._values, top_row(MAIN).columns(2 + len(self._filters), 12)
        yield self.text_field("search", "Search", box, values["search"], 60, partial(self._set, "search"))
        games, show = self.content.games.values(), partial(self._set, "game")
        yield self.game_choice(game, games, values["game"], show, offers_all=True)
        for (name, (title, answers)), rect in zip(self._filters.items(), places, strict=True):
            yield self.choice(name, title, rect, answers, values[name], partial(self._set, name))
        yield from self.grid.controls(self._choose, self._chosen, {})
        yield from self._close_up.controls()
        if (card := self._chosen) and card.game in maker_games(self.content):
            yield from footer(
                SIDE,
                ("remix", "Remix", lambda: self.turn_to(CardMaker).start_from(card), theme.LILAC),
                ("try", "Try it", partial(try_card, self.window, self.content, card), self.accent),
            )

    def paint_behind(self, canvas: Canvas) -> None:
        self.grid.paint(canvas)
        self._close_up.paint(canvas)
        if chosen := self._chosen:
            place = f"{chosen.family.place.file}:{chosen.family.place.line}"
            canvas.text(place, SIDE.x, SIDE.bottom - 110, theme.NOTE, theme.LILAC, room=SIDE.width - 48)

    def hint(self) -> str:
        shown = f"{len(self.grid.cards):,} of {len(self._by_game['']):,} cards"
        return f"{shown}. Save a card's file in any editor, and it is redrawn here."
