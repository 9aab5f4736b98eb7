"""Sorcery in the terminal: two boards face to face, and a hand numbered as `play` counts it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from game.logic.english import counted
from game.logic.games.sorcery import SorceryView
from game.logic.games.sorcery import events as told
from game.logic.games.sorcery.options import LIFE
from game.logic.kernel.cards import Card
from game.logic.kernel.events import Event
from game.logic.kernel.view import Outcome, Standings
from game.terminal.pictures.duel_cards import Minions, printed_numbers
from game.terminal.pictures.inspection import FORMS, inspect
from game.terminal.pictures.usual import Pictures, panel

_GAUGE = 10


class DuelPictures(Pictures[SorceryView]):
    advice = (
        "A target is a player's number, then a minion's number, r for the ritual or p for the player. "
        "[Bracketed] cards can be played."
    )
    commands: ClassVar = FORMS

    def card(self, card: Card) -> Text:
        face = self.rules.faces[card]
        return Text(face.name, f"type.{face.type}")

    def cards(self, cards: Sequence[Card]) -> Text:
        return Text(", ").join(map(self.card, cards))

    def event(self, event: Event) -> Text:
        """One move sets off many events, so what a player chose stands out from what followed."""
        line = super().event(event)
        match event:
            case told.TurnBegan():
                return Text(line.plain.strip(), "heading")
            case told.Cast() | told.Attacked() | told.Used() | told.Defeated() | told.Deadlocked():
                line.stylize("turn")
            case told.MagicChanged() | told.RitualCharged() | told.TurnEnded():
                line.stylize("aside")
        return line

    def page(self, words: Sequence[str], view: SorceryView) -> RenderableType | None:
        if words[:1] != ["inspect"]:
            return None
        return inspect(words[1:], view, self.rules.faces, self.table.names)

    def board(self, view: SorceryView, standings: Standings) -> RenderableType:
        near = view.seat or 0
        far_side, near_side = (list(self._side(view, seat)) for seat in (1 - near, near))
        title = f"{self.rules.game.title} · duel {standings.deal} · turn {max(view.turns)}"
        return panel(title, *far_side, Rule(style="frame"), *reversed(near_side))

    def results(self, view: SorceryView, outcome: Outcome, standings: Standings) -> RenderableType:
        return Group(self.board(view, standings), super().results(view, outcome, standings))

    def hand_lines(self, view: SorceryView, new: Sequence[Card]) -> list[RenderableType]:
        playable = {move.place for move in view.legal_moves if move.verb == "play"}
        fixed = (Column(no_wrap=True, justify=side) for side in ("center", "right"))
        grid = Grid.grid(*fixed, Column(max_width=20, overflow="fold"), Column(ratio=1), padding=(0, 1))
        grid.expand = True
        for place, card in enumerate(view.hand):
            face = self.rules.faces[card]
            grid.add_row(
                Text(f"[{place + 1}]", "ready") if place in playable else Text(f" {place + 1} ", "aside"),
                Text(f"{face.cost} magic", "magic"),
                self.card(card),
                Text.assemble((printed_numbers(face), "aside"), f" · {face.text}" * bool(face.text)),
            )
        return [grid, *self.new_line(new), *self.other_moves(view, "Type ")]

    def offers(self, view: SorceryView) -> list[str]:
        """One example of each verb, since the targets can make hundreds of moves."""
        return list({move.verb: str(move) for move in reversed(view.legal_moves)}.values())[::-1]

    def _side(self, view: SorceryView, seat: int) -> Iterator[RenderableType]:
        """From the player's edge of the table to its middle."""
        yield self._player(view, seat)
        if ritual := view.rituals[seat]:
            line = Grid.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))
            charges = counted(ritual.charges, "charge")
            name = Text.assemble(("  r ", "typed"), self.card(ritual.card), f", {charges}")
            line.add_row(name, Text(f"· {self.rules.faces[ritual.card].text}", "aside"))
            yield line
        if board := view.boards[seat]:
            yield Minions(board, self.rules.faces, may_act=seat == view.turn)
        else:
            yield Text("  No minions", "aside")

    def _player(self, view: SorceryView, seat: int) -> RenderableType:
        who, life, to_move = self.table.seats[seat], view.life[seat], seat == view.turn
        full = max(0, min(_GAUGE, -(-life * _GAUGE // LIFE)))  # rounded up, so that the living show some
        name = Text.assemble(
            "▶ " if to_move else "  ",
            (f"{seat + 1} ", "typed"),
            (who.name, "heading" if to_move else "turn"),
            (f" ({who.bot})" if who.bot else "", "aside"),
        )
        means = Text.assemble(
            ("█" * full, "life"),
            ("░" * (_GAUGE - full), "aside"),
            (f" {life:>2} life", "life"),
            (f" {view.magic[seat]:>2} magic", "magic"),
        )
        piles = (
            f"hand {view.hand_sizes[seat]} · deck {view.deck_sizes[seat]:>2} · "
            f"grave {len(view.graveyards[seat])}"
        )
        grid = Grid.grid(Column(ratio=1, overflow="fold"), padding=(0, 2), expand=True)
        grid.add_row(name, means, Text(piles, "aside"))
        return grid
