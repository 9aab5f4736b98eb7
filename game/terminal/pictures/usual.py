"""A view as things to print: cards, the log, the table, a hand and the results."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeAlias

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table as Grid
from rich.text import Text

from game.logic.english import counted, listed, signed
from game.logic.games.shedding import SheddingRules, SheddingView
from game.logic.kernel.cards import Card
from game.logic.kernel.events import DiscardedSuit, Drew, Event, Gave, Played, TurnedUp
from game.logic.kernel.rules import AnyRules, ViewT
from game.logic.kernel.seats import Table
from game.logic.kernel.view import Outcome, Standings, finish_of, winners_of
from game.terminal.screen import THEME

_PIPS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}


class Pictures(Generic[ViewT]):
    """These suit a game of shedding cards. Any other overrides what it must."""

    advice: ClassVar[str] = "Letter case and card order do not matter. [Bracketed] cards can be played."
    """For the help, under the examples of moves."""
    commands: ClassVar[Mapping[str, str]] = {}
    """What `page` answers, each with its meaning."""
    counts_cards: ClassVar[bool] = True
    """Whether the sizes of the hands and the stock matter."""

    def __init__(self, rules: AnyRules, table: Table) -> None:
        self.rules, self.table = rules, table

    def card(self, card: Card) -> Text:
        face = self.rules.faces[card]
        style = THEME.styles.get(f"suit.{face.suit}", "")
        return Text(face.rank + _PIPS[face.suit] if face.suit in _PIPS else card, style)

    def cards(self, cards: Sequence[Card]) -> Text:
        return Text(" ").join(map(self.card, cards))

    def event(self, event: Event) -> Text:
        """A line of the log, with whichever of its cards the viewer may see."""
        line = Text(f"  {event.tell(self.table.names)}")
        match event:
            case Played(cards=cards) | DiscardedSuit(cards=cards) | Drew(cards=cards) | Gave(cards=cards) if (
                cards
            ):
                return Text.assemble(line, "  ", self.cards(cards))
            case TurnedUp(card=card):
                return Text.assemble(line, "  ", self.card(card))
        return line

    def board(self, view: ViewT, standings: Standings) -> RenderableType:
        roles, seats = self.rules.roles(view), self.table.seats
        aimed = any(move.target is not None for move in view.legal_moves)
        grid = _grid("", "Seat" if aimed else "", "Player", "", "Cards" * self.counts_cards, "Tally")
        for at in view.order:
            grid.add_row(
                "▶" if at == view.turn else "",
                str(at) if aimed else "",
                Text.assemble(seats[at].name, (f" ({seats[at].bot})" if seats[at].bot else "", "aside")),
                roles[at],
                str(view.hand_sizes[at] or "out") * self.counts_cards,
                _score(standings.tally[at]),
                style="turn" if at == view.turn else "",
            )
        facts = Text(" · ".join(self._facts(view)), "aside")
        situation = Text(self.rules.situation(view, self.table.names), "heading")
        lines = [*self._open_hands(view, but=view.seat), "", *[facts] * bool(facts), situation]
        return panel(f"{self.rules.game.title} · {self.rules.game.deal_word} {standings.deal}", grid, *lines)

    def hand(self, view: ViewT, new: Sequence[Card]) -> RenderableType:
        assert view.seat is not None
        title = f"{self.table.names[view.seat]} · {counted(len(view.hand), 'card')}"
        return panel(title, *self.hand_lines(view, new))

    def hand_lines(self, view: ViewT, new: Sequence[Card]) -> list[RenderableType]:
        """Brackets mark the playable cards, so that the mark survives where colour does not."""
        # The legal moves name one of each kind of card, and its twins will do as well.
        playable = {self.rules.kind_of(card) for move in view.legal_moves for card in move.cards}
        cards = Text(" ").join(
            Text.assemble("[", self.card(card), "]", style="turn")
            if self.rules.kind_of(card) in playable
            else self.card(card)
            for card in view.hand
        )
        moves = self.other_moves(view, "Or type " if playable else "Type ")
        return [cards, *self._strangers(view.hand), *self.new_line(new), *moves]

    def _strangers(self, hand: Sequence[Card]) -> list[Text]:
        """What the cards from mods do, since there is no pointing at them here."""
        if not isinstance(rules := self.rules, SheddingRules):
            return []
        lines = dict.fromkeys(rules.describe(card) for card in hand if ":" in rules.faces[card].family)
        return [Text(line, "aside") for line in lines if line]

    def new_line(self, new: Sequence[Card]) -> list[Text]:
        return [Text.assemble(("New: ", "aside"), self.cards(new))] if new else []

    def other_moves(self, view: ViewT, lead: str) -> list[Text]:
        offers = self.offers(view)
        return [Text.assemble((lead, "aside"), (listed(offers, "or"), "typed"))] if offers else []

    def offers(self, view: ViewT) -> list[str]:
        """The moves to spell out under the hand."""
        return [str(move) for move in view.legal_moves if not move.cards]

    def page(self, words: Sequence[str], view: ViewT) -> RenderableType | None:
        """What one of `commands` shows, or None for any other words. Raises IllegalMove."""
        return None

    def results(self, view: ViewT, outcome: Outcome, standings: Standings) -> RenderableType:
        names, roles = self.table.names, self.rules.roles(view)
        grid = _grid("Place", "Player", "", "Points", "Tally")
        for at in sorted(view.order, key=outcome.places.__getitem__):
            place = finish_of(outcome.places, at)
            title = "" if roles[at] == place else roles[at]
            row = place, names[at], title, signed(outcome.points[at]), _score(standings.tally[at])
            grid.add_row(*row, style="heading" if at in winners_of(outcome.places) else "")
        lines = self._open_hands(view, but=None)
        if self.table.wager:
            lines += ["", Text.assemble(("The wager: ", "aside"), self.table.wager)]
        if standings.over:
            winners = listed(names[at] for at in winners_of(standings.places))
            verdict = f"goes to {winners}, with" if winners else "is a draw, at"
            lines += ["", Text(f"The game {verdict} {max(standings.tally)}.", "heading")]
        return panel(
            f"{self.rules.game.title} · results of {self.rules.game.deal_word} {standings.deal}", grid, *lines
        )

    def _facts(self, view: ViewT) -> list[str]:
        facts = [f"Stock {view.stock_size}"] if view.stock_size and self.counts_cards else []
        if isinstance(view, SheddingView) and view.direction < 0:
            facts.append("Play goes up the list")
        return list(dict.fromkeys(facts + self.rules.facts(view)))

    def _open_hands(self, view: ViewT, but: int | None) -> list[RenderableType]:
        grid = Grid.grid(padding=(0, 2))
        for at, hand in enumerate(view.open_hands):
            if hand and at != but:
                grid.add_row(Text(f"{self.table.names[at]} holds", "aside"), self.cards(hand))
        return ["", grid] if grid.rows else []


AnyPictures: TypeAlias = Pictures[Any]


def _score(points: int) -> str:
    return signed(points).removeprefix("+")


def _grid(*headings: str) -> Grid:
    grid = Grid(box=None, header_style="aside", pad_edge=False, collapse_padding=True, padding=(0, 1))
    for heading in headings:
        is_number = heading in ("Seat", "Cards", "Points", "Tally")
        grid.add_column(heading, justify="right" if is_number else "left", overflow="fold")
    return grid


def panel(title: str, *contents: RenderableType) -> Panel:
    return Panel(Group(*contents), title=Text(title, "heading"), title_align="left", border_style="frame")
