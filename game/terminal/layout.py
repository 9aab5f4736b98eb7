"""The table model as things to print: the log, the board, a hand and the results. It knows no game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from game.logic.english import counted, listed, signed, unsigned
from game.logic.table.model import Fact, LogLine, Piece, Player, Results, TableModel, Zone
from game.terminal.cards import card_boxes, card_in_play, card_line, card_list, unfamiliar_texts
from game.terminal.pages import FRAME, panel, tabulated
from game.terminal.score_sheet import score_sheet
from game.terminal.screen import NARROW, style_of
from game.terminal.tricks import trick_in_play

_GAUGE, _DEALS_IN_RESULTS = 10, 8


def has_cards_in_play(model: TableModel) -> bool:
    return any(zone.in_play for zone in model.zones)


def log_line(line: LogLine) -> Text:
    text = Text(line.text if line.weight == "heading" else f"  {line.text}", style_of("log", line.weight))
    return Text.assemble(text, "  ", card_line(line.pieces)) if line.pieces else text


@dataclass(frozen=True)
class TextLayout:
    model: TableModel
    width: int

    def board(self) -> RenderableType:
        model = self.model
        players = self._sides() if has_cards_in_play(model) else [self._player_list(), ""]
        prompt = [Text(model.prompt, "heading")] if model.prompt else []
        trick = trick_in_play(model, self.width - FRAME)
        standing = model.sheet.standing if model.sheet else f"{model.deal_word} {model.deal}"
        title = f"{model.title} · {standing.lower()}"
        return panel(title, *players, *trick, *self._zones(model.zones), *self._facts(), *prompt)

    def hand(self, new: Sequence[Piece] = ()) -> RenderableType:
        model = self.model
        assert model.seat is not None
        usable = model.playable or ()
        lines: list[RenderableType] = []
        if model.keys:
            lines.append(Text.assemble(("Spell it with ", "aside"), "  ".join(map(" ".join, model.keys))))
        if any(piece.typed for piece in model.hand):
            lines.append(card_list(model.hand, self.width, usable))
        elif model.hand:
            lines += [card_line(model.hand, usable), *unfamiliar_texts(model.hand)]
        if new:
            lines.append(Text.assemble(("New: ", "aside"), card_line(new)))
        lines += self._examples()
        player = model.player(model.seat)
        count = "" if player.cards is None else f" · {counted(player.cards, 'card')}"
        return panel(player.name + count, *lines)

    def results(self, results: Results) -> RenderableType:
        model = self.model
        lines: list[RenderableType] = [
            Text(results.headline, "heading"),
            *results.notes,
            "",
            self._places(results),
        ]
        lines += self._scores(results)
        sheet, progress = model.sheet, f"{model.deal_word} {model.deal}"
        progress = sheet.progress.lower() if sheet else progress
        title = (
            f"{model.title} · {'final results' if results.is_final and sheet else f'results of {progress}'}"
        )
        earlier = []
        if sheet and len(sheet.rows) > 1:
            earlier.append(score_sheet(sheet, model.deal_word, self.width, _DEALS_IN_RESULTS))
        if has_cards_in_play(model):
            return Group(self.board(), *earlier, panel(title, *lines))
        own = [] if model.seat is None else [Zone("hand", "You hold", model.hand)]
        left = self._zones([*model.zones, *own])
        return Group(*earlier, panel(title, *lines, *["", *left] if left else ()))

    # Players.

    def _player_list(self) -> Grid:
        model, is_aimed = self.model, any(offer.aim for offer in self.model.offers)
        rows: list[dict[str, Text | str]] = [
            {
                " ": "▶" if player.seat == model.turn else "",
                "Seat": player.typed if is_aimed else "",
                **self._named(_name(player), self._notes(player)),
                "Cards": "" if player.cards is None or model.trick else str(player.cards or "out"),
                "Tally": _tally(player),
            }
            for player in model.players
        ]
        styles = ["turn" if player.seat == model.turn else "" for player in model.players]
        return tabulated(rows, ("Seat", "Cards", "Tally"), styles)

    def _places(self, results: Results) -> Grid:
        rows: list[dict[str, Text | str]] = []
        for finish in results.finishes:
            player = self.model.player(finish.seats[0])
            named = self._named(Text(finish.name), [Text(player.role.title)])
            rows.append(
                {"Place": finish.place, **named, "Points": signed(finish.points), "Tally": _tally(player)}
            )
        styles = ["heading" if results.places[each.seats[0]] == 1 else "" for each in results.finishes]
        return tabulated(rows, ("Points", "Tally"), styles)

    def _named(self, name: Text, about: Sequence[Text]) -> dict[str, Text]:
        """The cells for a name and what stands beside it, or under it where there is no room."""
        notes = Text(" · ").join(about)
        if self.width >= NARROW:
            return {"Player": name, "": notes}
        return {"Player": Text.assemble(name, "\n ", notes) if notes else name}

    def _notes(self, player: Player) -> list[Text]:
        zones = [zone for zone in self.model.zones if zone.seat == player.seat and zone.shape == "folded"]
        folded = (Text(f"{zone.id.title()} {len(zone.pieces)}", "aside") for zone in zones)
        notes = Text(player.role.title), *map(self._fact, player.facts), *folded, Text(player.says, "notice")
        return [note for note in notes if note]

    def _sides(self) -> list[RenderableType]:
        """Each player behind their own cards, and the viewer nearest."""
        near = self.model.player(self.model.seat or 0)
        far = [line for player in self.model.players if player is not near for line in self._side(player)]
        return [*far, Rule(style="frame"), *reversed([*self._side(near)]), ""]

    def _side(self, player: Player) -> Iterator[RenderableType]:
        """From the player's edge of the table to its middle."""
        has_turn = player.seat == self.model.turn
        name = Text.assemble("▶ " if has_turn else "  ", (player.typed, "typed"), " ", _name(player))
        name.stylize_before("heading" if has_turn else "turn")
        counts = {"Hand": player.cards, "Tally": _tally(player) if player.tally else None}
        notes = self._notes(player) + [
            Text(f"{at} {n}", "aside") for at, n in counts.items() if n is not None
        ]
        line = Text("  ").join(notes)
        if (gap := self.width - FRAME - name.cell_len - line.cell_len) > 0:
            yield Text.assemble(name, " " * gap, line)
        else:
            yield Group(name, Padding(Columns(notes, padding=(0, 2)), (0, 0, 0, 4)))
        for zone in self.model.zones:
            if zone.in_play and zone.seat == player.seat:
                if zone.holds_one:
                    yield from map(card_in_play, zone.pieces)
                elif zone.pieces:
                    yield card_boxes(zone.pieces, self.width - FRAME)
                else:
                    yield Text(f"  {zone.title}: none", "aside")

    # The rest of the table.

    def _zones(self, zones: Sequence[Zone]) -> list[RenderableType]:
        """Those with cards in sight, and the facts that count several things."""
        rows: list[tuple[str, RenderableType]] = []
        for zone in zones:
            if zone.pieces and not zone.in_play and zone.shape in ("row", "pile"):
                shown = zone.pieces[-1:] if zone.shape == "pile" else zone.pieces
                texts = unfamiliar_texts(shown)
                names = [card_line(shown)] if len(texts) < len(shown) else []
                rows.append((zone.title, Group(*names, *texts)))
        rows += [(fact.label, self._counts(fact)) for fact in self.model.facts if fact.counts]
        grid = Grid.grid(
            Column(style="aside", max_width=self.width * 2 // 5, overflow="fold"), padding=(0, 2)
        )
        grid.add_column(overflow="fold")
        for title, contents in rows:
            grid.add_row(title, contents)
        return [grid] if rows else []

    def _fact(self, fact: Fact) -> Text:
        if suit := self.model.suits.get(fact.suit):
            return Text(" ".join((fact.text, *suit.signs[:1])), style_of("tint", suit.colour))
        return _plain_fact(fact)

    def _counts(self, fact: Fact) -> Text:
        """Each number under what it counts, where a row of them has room."""
        heads = " ".join(f"{what:>2}" for what, _ in fact.counts)
        if len(heads) > self.width * 3 // 5 - FRAME:
            return Text(_counted(fact))
        numbers = " ".join(f"{count:>{max(2, len(what))}}" for what, count in fact.counts)
        return Text.assemble((heads, "turn"), "\n", numbers)

    def _facts(self) -> list[Text]:
        facts = []
        for zone in self.model.zones:
            if zone.taker is not None:
                facts.append(Text.assemble(zone.title, (f' (type "{zone.id}")', "aside")))
            elif zone.shape == "folded" and zone.seat is None:
                facts.append(Text(f"{zone.title} {len(zone.pieces) + zone.face_down}"))
            elif zone.face_down:
                facts.append(Text(f"{zone.title} {zone.face_down}"))
        facts += [self._fact(fact) for fact in self.model.facts if not (fact.counts or fact.seats)]
        sides = [self._fact(fact) for fact in self.model.facts if fact.seats]
        return [Text(" · ").join(line) for line in (facts, sides) if line]

    def _examples(self) -> list[Text]:
        """Each move that is not simply cards, but one for each verb with picks, which may make hundreds."""
        worded = [offer for offer in self.model.offers if offer.id.startswith(offer.move.verb)]
        examples: dict[str, str] = {}
        for offer in worded:
            examples.setdefault(offer.move.verb if offer.picks or offer.key else offer.id, offer.id)
        if numbered := [offer for offer in worded if offer.key][1:]:
            examples[numbered[-1].move.verb] += f" to {numbered[-1].id}"
        lead = "Or type " if self.model.keys or len(worded) < len(self.model.offers) else "Type "
        return (
            [Text.assemble((lead, "aside"), (listed(examples.values(), "or"), "typed"))] if examples else []
        )

    def _scores(self, results: Results) -> Iterator[RenderableType]:
        for finish in results.finishes:
            grid = Grid.grid(padding=(0, 2))
            for score in finish.scores:
                cells = score.label, score.working, score.note, signed(score.points)
                if self.width < NARROW:
                    grid.add_row("\n ".join(filter(None, cells[:2])), *cells[2:])
                else:
                    grid.add_row(*cells)
            if finish.scores:
                yield from ("", Text(finish.name, "aside"), grid)


def _name(player: Player) -> Text:
    return Text.assemble(player.name, (f" ({player.bot})" if player.bot else "", "aside"))


def _tally(player: Player) -> str:
    return unsigned(player.tally)


def _counted(fact: Fact) -> str:
    return " ".join(f"{what}×{count}" for what, count in fact.counts)


def _plain_fact(fact: Fact) -> Text:
    if fact.counts:
        return Text(f"{fact.label} {_counted(fact)}")
    if fact.share is None:
        return Text(fact.text)
    full = ceil(fact.share * _GAUGE)  # rounded up, so that the least still shows
    return Text.assemble("█" * full, ("░" * (_GAUGE - full), "aside"), f" {fact.text}", style="gauge")
