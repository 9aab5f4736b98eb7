"""Turns a view into the table model. As it stands, it suits a game with hands, a stock and one pile."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from game.logic.descriptions.clincher import deciding
from game.logic.descriptions.score_sheet import name_of, places_among, score_sheet, sides_of
from game.logic.english import counted, listed, sentence_case
from game.logic.kernel.alterations import alterations
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.events import (
    DiscardedCards,
    DiscardedSuit,
    DrawnCardActs,
    Drew,
    Event,
    Gave,
    Played,
    Revealed,
    TurnedUp,
)
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules, ViewT
from game.logic.kernel.seats import Table
from game.logic.kernel.telling import Names
from game.logic.kernel.view import Outcome, Standings, finish_of, winners_of
from game.logic.table.model import (
    Clincher,
    Fact,
    Finish,
    Illustration,
    LogLine,
    Offer,
    Piece,
    Player,
    Results,
    Role,
    Score,
    TableModel,
    Topic,
    Zone,
    seat_id,
)
from game.logic.table.picking import FollowUp, Picking
from game.logic.wording import filled, wording

RulesT = TypeVar("RulesT", bound=AnyRules)
WINNER = Role("winner", "Winner")
PILE_SHOWN = 6
_LOG_LINES, _MOST_NAMED = 30, 3


class OptionWords(NamedTuple):
    title: str
    about: str


class Description(Generic[RulesT, ViewT]):
    picks_sets: ClassVar[bool] = False
    has_hands: ClassVar[bool] = True
    typing_advice: ClassVar[str] = "Letter case and card order do not matter."
    figures: ClassVar[Mapping[str, int]] = {}
    """The fixed numbers that its options' words name."""

    def __init__(self, rules: RulesT) -> None:
        self.rules, self.faces = rules, rules.faces

    # What a game may say.

    def situation(self, view: ViewT, names: Names) -> str:
        """What must be beaten, matched or chosen now."""
        return "Play a card"

    def why_not(self, view: ViewT, move: Move) -> str:
        """Why a move is not legal, though the seat may act and holds the cards."""
        return "That move cannot be made now."

    def page_facts(self) -> dict[str, object]:
        """What fills the blanks of the engine's rules page, beside the options."""
        return {}

    def illustrations(self) -> Iterable[Illustration]:
        """For the rules page: a few plays that these rules allow or refuse."""
        return ()

    def zones(self, view: ViewT, names: Names) -> Iterable[Zone]:
        """The cards outside the hands."""
        yield Zone("stock", "Stock", face_down=view.stock_size)
        yield self.zone("pile", "Pile", view.pile[-PILE_SHOWN:], shape="pile")

    def facts(self, view: ViewT) -> Iterable[Fact]:
        return ()

    def seat_facts(self, view: ViewT, seat: int) -> Iterable[Fact]:
        return ()

    def role(self, view: ViewT, seat: int) -> Role:
        """A seat's title or part in the deal."""
        return WINNER if view.outcome and seat in winners_of(view.outcome.places) else Role()

    def says(self, view: ViewT, seat: int) -> str:
        """Words that stand until play comes round."""
        return ""

    def card_text(self, card: Card) -> str:
        """What a card does at this table; empty if it is plain."""
        return self.faces[card].text

    def hand(self, view: ViewT) -> tuple[Piece, ...]:
        pieces = self.pieces("hand", view.hand)
        return tuple(replace(piece, pick=self.rules.kind_of(piece.card)) for piece in pieces)

    def offer(self, view: ViewT, move: Move, names: Names) -> Offer:
        return Offer(
            move=move,
            label=move.named(names),
            picks=tuple(map(self.rules.kind_of, move.cards)),
            action=move.verb,
            action_label=move.verb.title(),
            aim="" if move.target is None else seat_id(move.target),
        )

    def attempt(self, model: TableModel, picked: Sequence[Piece], near: Offer | None, aim: str) -> Move:
        """The move that picks stand for when they fit no offer. `near` would have fitted, but for the aim."""
        verb = next((offer.move.verb for offer in model.offers if offer.picks), "play")
        target = next((player.seat for player in model.players if seat_id(player.seat) == aim), None)
        return Move(verb, tuple(piece.card for piece in picked), near.move.choice if near else "", target)

    def keys(self, view: ViewT) -> tuple[tuple[str, ...], ...]:
        return ()

    def notes(self, view: ViewT, names: Names) -> Iterable[str]:
        """What the results should tell of a finished deal, beyond its places and points."""
        return ()

    def clincher(self, view: ViewT, winners: Sequence[int], names: Names) -> Clincher | None:
        if not (found := deciding(view.history, winners)):
            return None
        return Clincher(found.title, found.event.tell(names), self.pieces("clincher", found.cards))

    def scores(self, view: ViewT, seat: int) -> Iterable[Score]:
        """The items of a seat's points, in a game where those are worth reading."""
        return ()

    def beat_after(self, event: Event) -> float:
        """Seconds for which bots hold back, so that a screen with no animation can be read."""
        return 0

    def log_line(self, event: Event, names: Names) -> LogLine:
        """For an event as the viewer has seen it."""
        match event:
            case Played() | DiscardedSuit() | DiscardedCards() | Drew() | Gave() | Revealed():
                return LogLine(event.tell(names), self.pieces("log", event.cards))
            case TurnedUp() | DrawnCardActs():
                return LogLine(event.tell(names), self.pieces("log", [event.card]))
        return LogLine(event.tell(names))

    # What is the same for all.

    def describe(self, view: ViewT, table: Table, standings: Standings) -> TableModel:
        rules, names, turn = self.rules, table.names, view.turn
        is_mine = turn == view.seat and bool(view.legal_moves)  # a replay has a viewer, but no moves
        zones = [*self.zones(view, names), *self._open_hands(view, names)]
        return TableModel(
            title=rules.game.title,
            deal=standings.deal,
            deal_word=rules.game.deal_word,
            seat=view.seat,
            turn=turn,
            whose_turn="" if turn is None else "Your turn" if is_mine else f"{names[turn]}'s turn",
            situation="" if turn is None else self.situation(view, names),
            players=tuple(self._players(view, table, standings)),
            zones=tuple(sorted(zones, key=lambda zone: zone.seat is not None and zone.seat == view.seat)),
            hand=self.hand(view) if self.has_hands else (),
            facts=tuple(self.facts(view)),
            suits=rules.pack.suits,
            offers=tuple(self._offers(view, names)),
            picks_sets=self.picks_sets,
            picks_in_order=rules.order_matters,
            keys=self.keys(view),
            timed=rules.timed,
            log=tuple(event.tell(names) for event in view.history[-_LOG_LINES:]),
            sheet=score_sheet(rules, names, standings),
            results=self._results(view, view.outcome, table, standings) if view.outcome else None,
        )

    @property
    def examples(self) -> str:
        """Moves as they are typed."""
        return str(wording(self.rules.game.engine)["examples"])

    def how_to_play(self) -> list[str]:
        """The rules as they stand with these options and cards, a paragraph each."""
        facts = self.rules.options.model_dump() | self.page_facts()
        page = (filled(part, facts) for part in wording(self.rules.game.engine)["rules"])
        return [paragraph for part in page for paragraph in part.splitlines()]

    @classmethod
    def option_words(cls, game: Game) -> dict[str, OptionWords]:
        """For every rule of its engine, whether or not players may switch it."""
        written = (wording("common")["options"] | wording(game.engine).get("options", {})).items()
        return {key: OptionWords(each["title"], filled(each["about"], cls.figures)) for key, each in written}

    def refusal(self, view: ViewT, move: Move) -> str:
        """Why the view's seat may not make a move. Coming from the view, it tells no secret."""
        if not view.legal_moves:
            return self.why_not_now(view)
        for card in Counter(move.cards) - Counter(view.hand):
            title = self.faces[card].title if card in self.faces else card
            return f"You have {'no other' if card in view.hand else 'no'} {title}."
        return self.why_not(view, move)

    def why_not_now(self, view: ViewT) -> str:
        return f"The {self.rules.game.deal_word} is over." if view.outcome else "It is not your turn."

    def picking(self, model: TableModel) -> Picking:
        return Picking(model, self)

    def question(self, model: TableModel, topic: Topic, offers: dict[str, Offer]) -> FollowUp:
        if topic == "action":
            return FollowUp(topic, "Do what?", {key: offer.action_label for key, offer in offers.items()})
        if topic == "choice":
            kinds = {f"a {model.suits[each].kind}" if each in model.suits else "one" for each in offers}
            kind = kinds.pop() if len(kinds) == 1 else "one"
            return FollowUp(topic, f"Choose {kind}", {choice: sentence_case(choice) for choice in offers})
        players = {seat_id(each.seat): self.target_label(each) for each in model.players}
        labels = {piece.pick: piece.title for piece in model.pieces.values()} | players | {"": "No target"}
        title = "Choose a player" if offers.keys() <= players.keys() else "Choose a target"
        return FollowUp(topic, title, {aim: labels[aim] for aim in offers})

    def target_label(self, player: Player) -> str:
        return f"{counted(player.cards or 0, 'card')} · {player.name}"

    def pieces(self, where: str, cards: Iterable[Card]) -> tuple[Piece, ...]:
        twins, pieces = Counter[Card](), []
        for card in cards:
            twins[card] += 1
            pieces.append(self.piece(f"{where} {card} {twins[card]}", card))
        return tuple(pieces)

    def piece(self, piece_id: str, card: Card) -> Piece:
        face = self.faces[card]
        return Piece(
            piece_id,
            card,
            sentence_case(face.title),
            self._text_with_changes(face),
            flavour=face.quoted_flavour,
            short=face.short,
            tint=face.own_suit.colour if face.own_suit else "",
            is_familiar=":" not in face.family,  # which only a mod's id has
        )

    def _text_with_changes(self, face: Face) -> str:
        """Followed by whatever a mod has changed that only the banner on its picture would tell."""
        text = self.card_text(face.card)
        if not (face.altered and (changes := alterations(face, "text"))):
            return text
        return " ".join([f"{text.removesuffix('.')}.", *changes] if text else changes)

    def zone(
        self, zone_id: str, title: str, cards: Iterable[Card], seat: int | None = None, **how: Any
    ) -> Zone:
        return Zone(zone_id, title, self.pieces(f"{zone_id} {seat}", cards), seat=seat, **how)

    def _open_hands(self, view: ViewT, names: Names) -> Iterator[Zone]:
        for seat, cards in enumerate(view.open_hands if self.has_hands else ()):
            if cards and seat != view.seat:
                yield self.zone("hand", f"{names[seat]} holds", cards, seat)

    def _players(self, view: ViewT, table: Table, standings: Standings) -> Iterator[Player]:
        teams, viewer = self.rules.teams(view), view.seat if view.seat in table.people else None
        for seat in view.order:
            who, team = table.seats[seat], next((team for team in teams if seat in team), None)
            partners = [other for other in team or () if other != seat]
            company = listed("you" if other == viewer else table.names[other] for other in partners)
            together = [Fact("team", "With", company)] if partners else []
            yield Player(
                seat=seat,
                name=who.name,
                avatar=who.avatar,
                bot=who.bot,
                role=self._role_in_match(view, seat, standings),
                team=teams.index(team) if team else None,
                cards=view.hand_sizes[seat] if self.has_hands else None,
                tally=standings.tally[seat],
                facts=(*self.seat_facts(view, seat), *together),
                says="" if view.outcome else self.says(view, seat),
                typed=str(seat + self.rules.first_seat),
            )

    def _role_in_match(self, view: ViewT, seat: int, standings: Standings) -> Role:
        """At the end of a match, the winner is whoever won that, and not its last deal."""
        role = self.role(view, seat)
        if standings.decides_match and role in (WINNER, Role()):
            return WINNER if seat in winners_of(standings.places) else Role()
        return role

    def _offers(self, view: ViewT, names: Names) -> Iterator[Offer]:
        shouts = () if view.seat is None else self.rules.shouts(view, view.seat)
        hints = [self.rules.hint] if self.rules.hint and view.legal_moves else []
        for move in (*view.legal_moves, *hints):
            offer = self.offer(view, move, names)
            yield replace(offer, is_shout=True) if move in shouts else offer

    def _results(self, view: ViewT, outcome: Outcome, table: Table, standings: Standings) -> Results:
        names, word = table.names, self.rules.game.deal_word
        items = [tuple(self.scores(view, seat)) for seat in range(self.rules.seats)]
        # A lone deal keeps its own places, which can part seats that scored alike.
        places = standings.places if standings.decides_match else outcome.places
        sides = sides_of(
            self.rules, lambda at: (places[at], outcome.points[at], standings.tally[at], items[at])
        )
        places = places_among(sides, places)
        finishes = (
            Finish(
                seats=side,
                name=name_of(side, names),
                place=finish_of(places, side[0]),
                points=outcome.points[side[0]],
                scores=items[side[0]],
            )
            for side in sorted(sides, key=lambda side: places[side[0]])
        )
        headline = self.headline(view, [names[seat] for seat in winners_of(outcome.places)], standings)
        notes = [*self.notes(view, names), *self._wager(table, places, standings)]
        if standings.decides_match:
            notes.insert(0, headline)
            headline = self._match_headline([names[seat] for seat in winners_of(places)], standings)
        return Results(
            headline=headline,
            places=places,
            finishes=tuple(finishes),
            notes=tuple(notes),
            clincher=self.clincher(view, winners_of(outcome.places), names),
            is_final=standings.over,
            onward=f"Next {word}" if not standings.over else "" if standings.scores is None else "Rematch",
        )

    def _wager(self, table: Table, places: Sequence[int], standings: Standings) -> Iterator[str]:
        """It falls on whoever is last: in the match if that has an end, and otherwise in each deal."""
        if not table.wager:
            return
        yield f"The wager: {table.wager}"
        is_open = not standings.over and bool(self.rules.options.deals or self.rules.target)
        places = standings.places if is_open else places
        last = [table.names[seat] for seat, place in enumerate(places) if place == max(places) > 1]
        who = listed(last) if len(last) <= _MOST_NAMED else f"The {len(last)} in last place"
        if last:
            yield f"{who} {'would owe it, so far' if is_open else 'owe it' if last[1:] else 'owes it'}."
        elif places[1:] and not is_open:
            yield "Nobody owes it."

    def headline(self, view: ViewT, winners: Sequence[str], standings: Standings) -> str:
        """Who won the deal."""
        word = self.rules.game.deal_word
        if standings.over and standings.deal == 1:
            return _verdict(winners, f"the {word}" if standings.scores is None else "the game")
        return _verdict(winners, f"{word} {standings.deal}")

    def _match_headline(self, winners: Sequence[str], standings: Standings) -> str:
        if self.rules.seats == 1:
            return f"{listed(winners)} finishes on {counted(standings.tally[0], 'point')}"
        return _verdict(winners, "the game")


def _verdict(winners: Sequence[str], won: str) -> str:
    if not winners:
        return f"{sentence_case(won)} is a draw"
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'} {won}"


AnyDescription: TypeAlias = Description[Any, Any]
