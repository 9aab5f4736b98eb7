"""The gallery: every card, narrowed by search and filters, beside a close-up of one."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeAlias

from game.logic.content import Content
from game.logic.english import sentence_case
from game.scenes.workshop.background import Background
from game.scenes.workshop.card_draft import maker_games
from game.scenes.workshop.cards import GameCard, cards_of, every_card, kind_of, matching, try_card
from game.scenes.workshop.grid import CardGrid, CloseUp, no_match
from game.scenes.workshop.maker import CardMaker
from game.scenes.workshop.page import FIELD, WorkshopPage, Workspace, fields, footer
from game.scenes.workshop.picker import Answer
from game.ui import theme
from game.ui.actions import Action
from game.ui.layout import Box, Text, row
from game.ui.plates import GAP, plate
from game.ui.scrolling import Scroll

_ALL = Answer[str | None](None, "All")
_ORDERS: list[Answer[Callable[[GameCard], tuple[object, ...]]]] = [
    Answer(lambda card: (not card.mod,), "Mods first"),
    Answer(lambda card: (card.face.name.casefold(),), "Name"),
    Answer(lambda card: (not card.face.type, card.face.cost, card.face.points), "Cost"),
]


_Filters: TypeAlias = dict[str, tuple[str, list[Answer[Any]]]]


class _Catalogue:
    """The cards of some content. Each list is made when first wanted, since a mod may have thousands."""

    def __init__(self, content: Content) -> None:
        self._content, self._by_game = content, dict[str, list[GameCard]]()

    def cards(self, game: str = "") -> list[GameCard]:
        if game not in self._by_game:
            content = self._content
            self._by_game[game] = cards_of(content, content.games[game]) if game else every_card(content)
        return self._by_game[game]

    @cached_property
    def filters(self) -> _Filters:
        kinds = dict.fromkeys(kind_of(card.face) for card in self.cards())
        return _filters(kinds, dict.fromkeys(card.mod for card in self.cards()))


def _filters(kinds: Iterable[str], mods: Iterable[str]) -> _Filters:
    return {
        "kind": ("Kind", [_ALL, *(Answer(kind, sentence_case(kind)) for kind in kinds)]),
        "mod": ("From", [_ALL, *(Answer(mod, mod or "Cardcade") for mod in mods)]),
        "order": ("Sort", _ORDERS),
    }


class _Found(NamedTuple):
    cards: list[GameCard]
    total: int
    filters: _Filters
    values: dict[str, Any]


def _find(catalogue: _Catalogue, values: dict[str, Any]) -> _Found:
    for name, (_, answers) in catalogue.filters.items():
        if all(answer.value != values[name] for answer in answers):  # its mod has gone
            values[name] = answers[0].value
    found = matching(catalogue.cards(values["game"]), values["search"])
    found = (card for card in found if values["kind"] in (None, kind_of(card.face)))
    shown = sorted((card for card in found if values["mod"] in (None, card.mod)), key=values["order"])
    return _Found(shown, len(catalogue.cards()), catalogue.filters, values)


class Gallery(WorkshopPage):
    id, title, icon, accent = "gallery", "Gallery", "gallery", theme.CYAN

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.grid, self._close_up = CardGrid(self), CloseUp(self)
        self._values: dict[str, Any] = dict.fromkeys(("kind", "mod"))
        self._values |= {"search": "", "game": "", "order": _ORDERS[0].value}
        self._chosen: GameCard | None = None
        self._filters, self._total, self._search = _filters((), ()), 0, Background(self._show)

    def refresh(self) -> None:
        self._catalogue = _Catalogue(self.content)
        if self._values["game"] not in self.content.games:  # its mod has gone
            self._values["game"] = ""
        self._narrow()

    def work(self) -> None:
        self._search.update()

    def _set(self, name: str, value: object) -> None:
        self._values[name] = value
        self._narrow()
        self.grid.scroll.go_to(0)

    def _narrow(self) -> None:
        self._search.ask(partial(_find, self._catalogue, dict(self._values)))

    def _show(self, found: _Found) -> None:
        shown, self._total, self._filters, self._values = found
        self.grid.show(shown)
        same = (card for card in shown if self._chosen and card.id == self._chosen.id)
        self._choose(next(same, shown[0] if shown else None))
        self.rearrange()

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

    def body(self) -> Box:
        values, games = self._values, self.content.games.values()
        filters = fields(
            self.text_field("search", "Search", FIELD, values["search"], 60, partial(self._set, "search")),
            self.game_choice(games, values["game"], partial(self._set, "game"), offers_all=True),
            *(
                self.choice(name, title, answers, values[name], partial(self._set, name))
                for name, (title, answers) in self._filters.items()
            ),
        )
        cards = (
            self.grid.box(self._choose, self._chosen, {})
            if self.grid.cards or not self._total
            else no_match()
        )
        return row(plate(filters, cards), self._close_up.box(*self._about_the_chosen()), gap=GAP)

    def _about_the_chosen(self) -> Iterator[Box]:
        if not (card := self._chosen):
            return
        yield Text(f"{card.family.place.file}:{card.family.place.line}", theme.NOTE, theme.LILAC)
        if card.game in maker_games(self.content):
            yield footer(
                ("remix", "Remix", lambda: self.turn_to(CardMaker).start_from(card), theme.LILAC),
                ("try", "Try it", partial(try_card, self.window, self.content, card), self.accent),
            )

    def hint(self) -> str:
        shown = f"{len(self.grid.cards):,} of {self._total:,} cards"
        return f"{shown}. Save a card's file in any editor, and it is redrawn here." if self._total else ""
