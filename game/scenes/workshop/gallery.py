"""The gallery: every card, narrowed by search and filters, beside a close-up of one."""

from collections.abc import Callable
from functools import partial

from game.logic.english import sentence_case
from game.scenes.workshop.bench import Bench
from game.scenes.workshop.card_draft import maker_games
from game.scenes.workshop.exhibits import Exhibit, each_once, exhibits_of, matching
from game.scenes.workshop.grid import CardGrid, Showcase
from game.scenes.workshop.maker import CardMaker
from game.scenes.workshop.page import MAIN, SIDE, SIDE_FOOT, TOP_ROW, WorkshopPage
from game.scenes.workshop.picker import Offer
from game.scenes.workshop.trial import try_card
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import Rect
from game.ui.scrolling import Scroll
from game.ui.window import Window

_ORDERS: dict[str, Callable[[Exhibit], tuple[object, ...]]] = {
    "Mods first": lambda exhibit: (":" not in exhibit.family.id,),
    "Name": lambda exhibit: (exhibit.face.name.casefold(),),
    "Cost": lambda exhibit: (not exhibit.face.type, exhibit.face.cost, exhibit.face.points),
}


class Gallery(WorkshopPage):
    title, icon, accent = "Gallery", "🖼️", theme.CYAN

    def __init__(self, window: Window, bench: Bench, pages: list[WorkshopPage]) -> None:
        super().__init__(window, bench, pages)
        area = Rect.between(MAIN.left + 12, TOP_ROW.bottom + 12, MAIN.right - 38, MAIN.bottom - 8)
        self.grid = CardGrid(bench.printer, area, self.accent)
        self._showcase = Showcase(bench.printer, SIDE, self.accent)
        self._filters = {"Search": "", "Game": "", "Kind": "", "From": "", "Sort": next(iter(_ORDERS))}
        self._by_game: dict[str, list[Exhibit]] = {}
        self._offers: dict[str, list[Offer[str]]] = {}
        self._chosen: Exhibit | None = None

    def refresh(self) -> None:
        content = self.bench.content
        games = sorted(content.games, key=lambda game: content.games[game] not in content.duels)
        by_game = {game: exhibits_of(content, game) for game in games}
        everything = each_once(exhibit for exhibits in by_game.values() for exhibit in exhibits)
        self._by_game = {"": everything, **by_game}
        kinds = dict.fromkeys(exhibit.kind for exhibits in by_game.values() for exhibit in exhibits)
        sources, anything = dict.fromkeys(exhibit.source for exhibit in everything), Offer("", "All")
        self._offers = {
            "Game": [anything, *(Offer(game.id, game.title) for game in content.games.values())],
            "Kind": [anything, *(Offer(kind, sentence_case(kind)) for kind in kinds)],
            "From": [anything, *(Offer(source, source) for source in sources)],
            "Sort": [Offer(order, order) for order in _ORDERS],
        }
        self._narrow()

    def _set(self, name: str, value: str) -> None:
        self._filters[name] = value
        self._narrow()
        self.grid.scroll.go_to(0)

    def _narrow(self) -> None:
        search, game, kind, source, order = self._filters.values()
        fitting = (
            exhibit
            for exhibit in matching(self._by_game[game], search)
            if kind in ("", exhibit.kind) and source in ("", exhibit.source)
        )
        shown = sorted(fitting, key=_ORDERS[order])
        self.grid.show(shown)
        same = (exhibit for exhibit in shown if self._chosen and exhibit.id == self._chosen.id)
        self._choose(next(same, shown[0] if shown else None))

    def _choose(self, exhibit: Exhibit | None) -> None:
        self._chosen = exhibit
        sections = {sentence_case(exhibit.face.title): exhibit.notes} if exhibit else {}
        self._showcase.show(exhibit.face if exhibit else None, sections)

    def act(self, action: Action) -> None:
        """The close-up follows the keys. The pointer must click, as it crosses cards to reach it."""
        before = self.focus
        super().act(action)
        if self.focus != before and (control := self.control(self.focus)) and control.scroll:
            control.press()

    def scrolls(self) -> list[Scroll]:
        return [self.grid.scroll]

    def own_controls(self) -> list[Control]:
        search, *places = TOP_ROW.columns(len(self._filters), 12)
        controls: list[Control] = [
            self.text_field(
                "Search", "Search", search, self._filters["Search"], 60, partial(self._set, "Search")
            )
        ]
        for (name, offers), rect in zip(self._offers.items(), places, strict=True):
            controls.append(
                self.choice(name, name, rect, offers, self._filters[name], partial(self._set, name))
            )
        controls += self.grid.controls(self._choose, self._chosen.id if self._chosen else "")
        controls += self._showcase.controls()
        if (chosen := self._chosen) and chosen.game in maker_games(self.bench.content):
            remix, play = SIDE_FOOT.columns(2, 16)
            trial = partial(try_card, self.window, self.bench.content, chosen.family.id, chosen.game)
            controls += [
                Button("Remix", remix, partial(self._remix, chosen), colour=theme.LILAC),
                Button("Try it", play, trial, colour=self.accent),
            ]
        return controls

    def _remix(self, exhibit: Exhibit) -> None:
        self.turn_to(CardMaker).start_from(exhibit)

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.panel(MAIN)
        self._showcase.paint(canvas)
        self.grid.paint(canvas)
        if chosen := self._chosen:
            place = f"{chosen.family.place.file}:{chosen.family.place.line}"
            canvas.text(place, SIDE.x, SIDE.bottom - 110, theme.NOTE, theme.LILAC, room=SIDE.width - 48)

    def hint(self) -> str:
        shown = f"{len(self.grid.exhibits):,} of {len(self._by_game['']):,} cards"
        return f"{shown}. Save a card's file in any editor, and it is redrawn here."
