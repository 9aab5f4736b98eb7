"""A view as things to print: cards, the log, the table, a hand and the results."""

from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table as Grid
from rich.text import Text

from game.logic.cards import Card
from game.logic.events import Drew, Event, Gave, Played, TurnedUp
from game.logic.rules import AnyRules
from game.logic.series import Standings
from game.logic.shedding import SheddingView
from game.logic.table import Table
from game.logic.view import Outcome, View
from game.logic.wording import counted, listed, ordinal, signed
from game.terminal.screen import THEME

_PIPS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}


class Pictures:
    def __init__(self, rules: AnyRules, table: Table) -> None:
        self._rules, self._table = rules, table

    def card(self, card: Card) -> Text:
        face = self._rules.faces[card]
        style = THEME.styles.get(f"suit.{face.suit}", "")
        return Text(face.rank + _PIPS[face.suit] if face.suit in _PIPS else card, style)

    def cards(self, cards: Iterable[Card]) -> Text:
        return Text(" ").join(map(self.card, cards))

    def event(self, event: Event) -> Text:
        """A line of the log, with whichever of its cards the viewer may see."""
        line = Text(f"  {event.tell(self._table.names)}")
        match event:
            case Played(cards=cards) | Drew(cards=cards) | Gave(cards=cards) if cards:
                return Text.assemble(line, "  ", self.cards(cards))
            case TurnedUp(card=card):
                return Text.assemble(line, "  ", self.card(card))
        return line

    def table(self, view: View, standings: Standings) -> Panel:
        roles, seats = self._rules.roles(view), self._table.seats
        aimed = any(move.target is not None for move in view.legal_moves)
        holding = not self._rules.game.timed  # a seat that waits for its time on the clock is not out
        grid = _grid("", "Seat" if aimed else "", "Player", "", "Cards" * holding, "Tally")
        for at in view.order:
            grid.add_row(
                "▶" if at == view.turn else "",
                str(at) if aimed else "",
                Text.assemble(seats[at].name, (f" ({seats[at].bot})" if seats[at].bot else "", "aside")),
                roles[at],
                str(view.hand_sizes[at] or "out") * holding,
                _score(standings.tally[at]),
                style="turn" if at == view.turn else "",
            )
        facts = Text(" · ".join(self._facts(view)), "aside")
        situation = Text(self._rules.situation(view, self._table.names), "heading")
        lines = [*self._open_hands(view, but=view.seat), "", *[facts] * bool(facts), situation]
        return _panel(f"{self._rules.game.title} · deal {standings.deal}", grid, *lines)

    def hand(self, view: View, new: Sequence[Card]) -> Panel:
        """Brackets mark the playable cards, so that the mark survives where colour does not."""
        assert view.seat is not None
        # The legal moves name one of each kind of card, and its twins will do as well.
        playable = {self._rules.kind_of(card) for move in view.legal_moves for card in move.cards}
        cards = [
            Text.assemble("[", self.card(card), "]", style="turn")
            if self._rules.kind_of(card) in playable
            else self.card(card)
            for card in view.hand
        ]
        lines = [Text(" ").join(cards)]
        if new and not self._rules.game.timed:
            lines.append(Text.assemble(("New: ", "aside"), self.cards(new)))
        if others := [str(move) for move in view.legal_moves if not move.cards]:
            lead = "Or type " if playable or self._rules.game.timed else "Type "
            lines.append(Text.assemble((lead, "aside"), (listed(others, "or"), "typed")))
        return _panel(f"{self._table.names[view.seat]} · {counted(len(view.hand), 'card')}", *lines)

    def results(self, view: View, outcome: Outcome, standings: Standings) -> Panel:
        names, roles = self._table.names, self._rules.roles(view)
        grid = _grid("Place", "Player", "", "Points", "Tally")
        for at in sorted(view.order, key=outcome.places.__getitem__):
            place = ordinal(outcome.places[at])
            title = "" if roles[at] == place else roles[at]
            row = place, names[at], title, signed(outcome.points[at]), _score(standings.tally[at])
            grid.add_row(*row, style="heading" if outcome.places[at] == 1 else "")
        lines = self._open_hands(view, but=None)
        if self._table.wager:
            lines += ["", Text.assemble(("The wager: ", "aside"), self._table.wager)]
        if standings.over:
            best = max(standings.tally)
            winners = listed(names[at] for at in view.order if standings.tally[at] == best)
            lines += ["", Text(f"The game goes to {winners}, with {best}.", "heading")]
        return _panel(f"{self._rules.game.title} · results of deal {standings.deal}", grid, *lines)

    def _facts(self, view: View) -> list[str]:
        facts = [f"Stock {view.stock_size}"] if view.stock_size and not self._rules.game.timed else []
        if isinstance(view, SheddingView) and view.direction < 0:
            facts.append("Play goes up the list")
        return list(dict.fromkeys(facts + self._rules.facts(view)))

    def _open_hands(self, view: View, but: int | None) -> list[RenderableType]:
        grid = Grid.grid(padding=(0, 2))
        for at, hand in enumerate(view.open_hands):
            if hand and at != but:
                grid.add_row(Text(f"{self._table.names[at]} holds", "aside"), self.cards(hand))
        return ["", grid] if grid.rows else []


def _score(points: int) -> str:
    return signed(points).removeprefix("+")


def _grid(*headings: str) -> Grid:
    grid = Grid(box=None, header_style="aside", pad_edge=False, collapse_padding=True, padding=(0, 1))
    for heading in headings:
        is_number = heading in ("Seat", "Cards", "Points", "Tally")
        grid.add_column(heading, justify="right" if is_number else "left", overflow="fold")
    return grid


def _panel(title: str, *contents: RenderableType) -> Panel:
    return Panel(Group(*contents), title=Text(title, "heading"), title_align="left", border_style="frame")
