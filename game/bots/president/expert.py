"""President's `expert`."""

from collections.abc import Iterator

from game.bots.president.features import PresidentEye
from game.bots.president.heuristics import Normal
from game.bots.shedding import expert
from game.bots.shedding.reasons import Reasons
from game.logic.english import counted, listed, with_article
from game.logic.games.president import President, PresidentState, PresidentView
from game.logic.kernel.cards import Card, Cards


class PresidentReasons(Reasons[President, PresidentState]):
    view: PresidentView

    def without_a_play(self) -> Iterator[str]:
        if gift := self.move.cards:
            if self._are_lowest(gift):
                yield "You hold nothing lower."
            if not self._breaks_a_set(gift):
                yield "It breaks up none of your sets."
            yield "It settles what you owe in the exchange."
        answers = [move.cards for move in self.view.legal_moves if move.cards]
        if not answers:
            yield "Nothing in your hand beats it."
        if all(map(self._breaks_a_set, answers)):
            yield "Every answer would break up a set."
        leads = [self.rules.lead_face(answer) for answer in answers]
        if all(face.trump for face in leads):
            names = listed(dict.fromkeys(with_article(face.name) for face in leads), "or")
            yield f"Only {names} would beat it, and that will keep."
        yield "It saves your answers for later."

    def for_plain_play(self) -> Iterator[str]:
        rules, play, after = self.rules, self.move.cards, self.after
        rest = f"leaving you {counted(len(self.left), 'card')}"
        sizes = [size for seat, size in enumerate(self.view.hand_sizes) if size and seat != self.seat]
        if after.turn == self.seat and not after.trick:
            yield f"It wins you the lead at once, {rest}."
        answers = (
            move.cards for move in rules.plays(rules.unseen(self.view)) if len(move.cards) <= max(sizes)
        )
        if not any(rules.beats(answer, play, after.upside_down) for answer in answers):
            yield f"Nobody can beat it, {rest}."
        if min(sizes) < len(play):
            yield f"A rival is down to {counted(min(sizes), 'card')}, too few to match a set of {len(play)}."
        if self._are_lowest(play):
            yield f"It sheds your weakest {'cards' if play[1:] else 'card'}."
        if not self._breaks_a_set(play):
            yield f"It {'tops the pile' if self.view.trick else 'leads'} without breaking up a set, {rest}."

    def _are_lowest(self, cards: Cards) -> bool:
        def height(card: Card) -> tuple[bool, tuple[bool, int]]:
            return self.rules.faces[card].wild, self.rules.height((card,), self.view.upside_down)

        return sorted(map(height, cards)) == sorted(map(height, self.view.hand))[: len(cards)]

    def _breaks_a_set(self, cards: Cards) -> bool:
        kinds = set(map(self.rules.kind_of, cards))
        return sum(self.rules.kind_of(card) in kinds for card in self.view.hand) > len(cards)


class Expert(expert.Expert[President, PresidentView, PresidentState]):
    instinct, eye_type, reasons = Normal, PresidentEye, PresidentReasons
    REFLEXES = ("give",)
    WORK = 1500
    CLOSE = 2.5
    STUDY = 1.5
