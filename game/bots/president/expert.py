"""President's `expert`."""

from collections.abc import Iterator

from game.bots.president.features import PresidentFeatures
from game.bots.president.heuristics import Normal
from game.bots.reasons import Reason
from game.bots.shedding import expert
from game.bots.shedding.reasons import Reasons
from game.logic.games.president import President, PresidentState, PresidentView
from game.logic.kernel.cards import Card, Cards


class PresidentReasons(Reasons[President, PresidentState]):
    view: PresidentView

    def without_a_play(self) -> Iterator[Reason]:
        if gift := self.move.cards:
            if self._are_lowest(gift):
                yield Reason("gives_lowest")
            if not self._breaks_a_set(gift):
                yield Reason("gives_whole_sets")
            yield Reason("gives")
        answers = [move.cards for move in self.view.legal_moves if move.cards]
        if not answers:
            yield Reason("cannot_beat")
        if all(map(self._breaks_a_set, answers)):
            yield Reason("answers_break_sets")
        leads = [self.rules.lead_face(answer) for answer in answers]
        if all(face.trump for face in leads):
            names = dict.fromkeys(face.name for face in leads)
            yield Reason("only_trumps", names=[Reason("a_card", name=name) for name in names])
        yield Reason("saves_answers")

    def for_plain_play(self) -> Iterator[Reason]:
        rules, play, after, left = self.rules, self.move.cards, self.after, len(self.left)
        sizes = [size for seat, size in enumerate(self.view.hand_sizes) if size and seat != self.seat]
        if after.turn == self.seat and not after.trick:
            yield Reason("wins_lead", left=left)
        answers = (
            move.cards for move in rules.plays(rules.unseen(self.view)) if len(move.cards) <= max(sizes)
        )
        if not any(rules.beats(answer, play, after.upside_down) for answer in answers):
            yield Reason("unbeatable_set", left=left)
        if min(sizes) < len(play):
            yield Reason("set_too_long", held=min(sizes), played=len(play))
        if self._are_lowest(play):
            yield Reason("sheds_weakest", several=len(play) > 1)
        if not self._breaks_a_set(play):
            yield Reason("tops_whole" if self.view.trick else "leads_whole", left=left)

    def _are_lowest(self, cards: Cards) -> bool:
        def height(card: Card) -> tuple[bool, tuple[bool, int]]:
            return self.rules.faces[card].wild, self.rules.height((card,), self.view.upside_down)

        return sorted(map(height, cards)) == sorted(map(height, self.view.hand))[: len(cards)]

    def _breaks_a_set(self, cards: Cards) -> bool:
        kinds = set(map(self.rules.kind_of, cards))
        return sum(self.rules.kind_of(card) in kinds for card in self.view.hand) > len(cards)


class Expert(expert.Expert[President, PresidentView, PresidentState]):
    baseline, features_type, reasons = Normal, PresidentFeatures, PresidentReasons
    UNLEARNT = ("give",)
    WORK = 1500
    CLOSE = 2.5
    STUDY = 1.5
