"""The table of a climbing game: the play to beat, on top of the rest of the trick."""

from collections.abc import Iterable
from dataclasses import replace

from game.logic.descriptions.climbing.illustrations import illustrations
from game.logic.descriptions.climbing.refusals import card_to_open_with, shapes_allowed, why_no_play
from game.logic.descriptions.log import title_of
from game.logic.descriptions.shedding import SheddingDescription
from game.logic.english import counted, listed, ordinal, sentence_case, with_article
from game.logic.games.climbing import Climbing, ClimbingView
from game.logic.games.climbing.ladder import TWO
from game.logic.games.climbing.plays import BOMB
from game.logic.games.climbing.scoring import rate
from game.logic.kernel.cards import JOKERS, Card, Face
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.telling import Names
from game.logic.table.model import Fact, Illustration, Offer, Piece, Role, Score, TableModel, Topic, Zone
from game.logic.table.picking import FollowUp
from game.logic.wording import filled, wording


class ClimbingDescription(SheddingDescription[Climbing, ClimbingView]):
    picks_sets = True

    def situation(self, view: ClimbingView, names: Names) -> str:
        rules = self.rules
        if view.request:
            return self.asked(view, names)
        if view.debts:
            return f"Give {names[view.debts[0].to]} any {counted(view.debts[0].count, 'card')}"
        if view.must_open and view.seat == view.turn:
            return f"Lead with your {card_to_open_with(rules, view)}"
        if view.must_open:
            return "Lead with the lowest card" if view.options.lowest_leads else "Lead the first trick"
        if not (top := rules.top(view)) or view.last_player is None:
            has_sets_alone = rules.seat_options[view.turn or 0].has_sets_alone
            return "Lead any card or set" if has_sets_alone else "Lead any card or combination"
        suits = f", in {_in_words(view.suit_lock)}" if view.suit_lock else ""
        if view.last_player == view.turn:
            return f"Play again: beat {title_of(top.gist)}{suits}, or pass"
        return f"Beat {title_of(top.gist)} from {names[view.last_player]}{suits}"

    def zones(self, view: ClimbingView, names: Names) -> Iterable[Zone]:
        yield self.zone("beaten", "Beaten", [card for play in view.trick[:-1] for card in play])
        if (top := self.rules.top(view)) and (seat := view.last_player) is not None:
            yield self.zone("pile", f"{names[seat]} played", self.rules.shapes[seat].laid_out(top))
        else:
            yield self.zone("pile", "To beat", ())
        yield from self.peeked(view, names)

    def facts(self, view: ClimbingView) -> Iterable[Fact]:
        yield from super().facts(view)
        if view.upside_down:
            yield Fact(
                "revolution",
                "Until the pile clears, low beats high" if view.flipped else "Revolution: low beats high",
            )
        if lock := view.suit_lock:
            yield Fact("suit_lock", "Locked to", _in_words(lock))
        if len(suits := self.rules.ladder.suits) > 1:
            yield Fact("suit_order", "Suits rise", " ".join(map(self._sign, suits)))

    def _sign(self, suit: str) -> str:
        return (*self.rules.pack.suits[suit].signs, suit)[0]

    def role(self, view: ClimbingView, seat: int) -> Role:
        """A seat keeps its title from the last deal until it earns a new one."""
        if not view.options.titles:
            return super().role(view, seat)
        place, last = (
            view.places[seat] or (view.order.index(seat) + 1 if view.ranked else 0),
            self.rules.seats,
        )
        if view.outcome:
            place += view.places[:seat].count(place)  # of seats that tie, the earlier goes first
        titles = {0: Role(), 1: Role("president", "President"), last: Role("scum", "Scum")}
        if last >= 4:
            titles |= {2: Role("vice_president", "Vice-President"), last - 1: Role("vice_scum", "Vice-Scum")}
        return titles.get(place, Role("citizen", "Citizen"))

    def says(self, view: ClimbingView, seat: int) -> str:
        return "Pass" if seat in (*view.passed, *view.locked) else ""

    def card_text(self, card: Card) -> str:
        face, usual = self.faces[card], super().card_text(card)
        traits = [
            "wild" if self._is_wild(face) and not face.wild else "",
            usual[:1].lower() + usual[1:],
            "beats a lone joker, and then the pile clears" if face.beats_joker else "",
        ]
        return sentence_case("; ".join(filter(None, traits)))

    def hand(self, view: ClimbingView) -> tuple[Piece, ...]:
        """Cards that are wild for this seat alone say so in its hand."""
        own = self.rules.shapes[view.seat or 0].wilds
        return tuple(
            replace(piece, text=f"Wild for you. {piece.text}".strip())
            if piece.card in own and not self._is_wild(self.faces[piece.card])
            else piece
            for piece in super().hand(view)
        )

    def _is_wild(self, face: Face) -> bool:
        return face.wild or face.rank.casefold() == self.rules.options.wild_rank.casefold()

    def question(self, model: TableModel, topic: Topic, offers: dict[str, Offer]) -> FollowUp:
        if topic != "choice":
            return super().question(model, topic, offers)
        labels = {choice: replace(offer.move, target=None).label for choice, offer in offers.items()}
        return FollowUp(topic, "Play them as what?", labels)

    def scores(self, view: ClimbingView, seat: int) -> Iterable[Score]:
        if view.options.scoring != "cards":
            return
        places = view.places
        payers = [other for other in view.order if places[other] > 1] if places[seat] == 1 else [seat]
        for payer in payers:
            held, each = view.hand_sizes[payer], rate(view.hand_sizes[payer], view.options)
            label, sign = (
                ("Left in hand", -1) if payer == seat else (f"From {ordinal(places[payer])} place", 1)
            )
            yield Score(label, f"{counted(held, 'card')} × {each}", "", sign * held * each)

    def why_not(self, view: ClimbingView, move: Move) -> str:
        if view.debts:
            return f"First give back {counted(view.debts[0].count, 'card')}."
        if move.verb == "give":
            return "There is nothing to give now."
        if move.verb == PASS.verb:
            return "A pass takes no cards." if view.trick else "You lead, so you cannot pass."
        return why_no_play(self.rules, view, move) or self._wrong_target(view, move)

    def _wrong_target(self, view: ClimbingView, move: Move) -> str:
        ways = (self.rules.check(view, replace(move, target=at)) for at in (None, *view.order))
        legal = tuple(dict.fromkeys(filter(None, ways)))
        said = legal and self.wrong_seat(replace(view, legal_moves=legal), legal[0])
        return said or super().why_not(view, move)

    # The rules page.

    @property
    def examples(self) -> str:
        options = self.rules.options
        facts = {
            "runs": options.runs,
            "hands": options.five_card_hands and not options.runs,
            "wilds": options.runs and any(map(self._is_wild, self.faces.values())),
            "gives": options.exchange or "exchange" in self.rules.game.options,
        }
        return filled(wording("climbing")["examples"], facts)

    def illustrations(self) -> Iterable[Illustration]:
        return illustrations(self.rules)

    def page_facts(self) -> dict[str, object]:
        rules, options = self.rules, self.rules.options
        ladder = sorted(rules.pack.families, key=lambda face: (face.trump, face.strength))
        jokers = self.families_where(lambda face: face.strength in rules.ladder.jokers)
        twos = [face for face in self.faces.values() if face.rank == TWO and not face.trump]
        has_runs = options.runs or options.pair_runs
        return super().page_facts() | {
            "ladder": self._ladder(ladder),
            "suits": ", ".join(rules.ladder.suits),
            "shapes": shapes_allowed(options),
            "has_sets_alone": options.has_sets_alone,
            "has_runs": has_runs,
            "has_sequences": has_runs or options.five_card_hands,
            "has_fours": options.largest_set >= BOMB,
            "has_bombs": options.largest_set >= BOMB and options.bombs,
            "has_long_sets": options.largest_set > BOMB,
            "has_twos": bool(twos),
            "has_effects": bool(rules.acts_when_played),
            "trumps": self.families_where(lambda face: face.trump),
            "wilds": self.families_where(self._is_wild),
            "jokers": jokers,
            "joker_beaters": self._cards_where("beats_joker") if jokers else "",
            "leaders": self._cards_where("leads"),
        }

    def _ladder(self, faces: list[Face]) -> str:
        """Ranks of one strength are joined by "=", unless they are just the two jokers."""
        rungs: dict[tuple[bool, int], list[str]] = {}
        for face in faces:
            rungs.setdefault((face.trump, face.strength), []).append(face.rank)
        return " ".join("Joker" if {*ranks} == {*JOKERS} else "=".join(ranks) for ranks in rungs.values())

    def _cards_where(self, trait: str) -> str:
        """Such as "the 3 of spades", or "a 3" where every suit has the trait."""
        faces = [face for face in self.faces.values() if getattr(face, trait)]
        lacking = {face.family for face in self.faces.values() if not getattr(face, trait)}
        names = (f"the {face.title}" if face.family in lacking else with_article(face.name) for face in faces)
        return listed(dict.fromkeys(names), "or")


def _in_words(lock: tuple[str, ...]) -> str:
    return listed(dict.fromkeys(lock))
