"""One true thing in favour of a move in a climbing game."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from game.bots.climbing.heuristics import Normal
from game.bots.reasons import Reason
from game.bots.shedding.reasons import Reasons
from game.logic.games.climbing import Climbing, ClimbingState, ClimbingView
from game.logic.games.climbing.beating import beats
from game.logic.games.climbing.plays import Play
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.moves import Move


class ClimbingReasons(Reasons[Climbing, ClimbingState]):
    view: ClimbingView

    def without_a_play(self) -> Iterator[Reason]:
        if gift := self.move.cards:
            if self._are_lowest(gift):
                yield Reason("gives_lowest")
            if not self._breaks_a_set(gift):
                yield Reason("gives_whole_sets")
            yield Reason("gives")
        answers = [self._play(move) for move in self.view.legal_moves if move.cards]
        if not answers:
            yield Reason("cannot_beat")
        if all(self._breaks_a_set(answer.cards) for answer in answers):
            yield Reason("answers_break_sets")
        if all(answer.is_trump for answer in answers):
            names = dict.fromkeys(answer.lead.name for answer in answers)
            yield Reason("only_trumps", names=[Reason("a_card", name=name) for name in names])
        yield Reason("saves_answers")

    def for_plain_play(self) -> Iterator[Reason]:
        play, after, left = self.move.cards, self.after, len(self.left)
        fewest = min(self._rivals.values())
        if after.turn == self.seat and not after.trick:
            yield Reason("wins_lead", left=left)
        if self._is_unbeatable():
            yield Reason("unbeatable_set", left=left)
        if after.upside_down != self.view.upside_down and not self.rules.options.bombs:
            yield Reason("revolts")
        has_sets_alone = self.rules.seat_options[self.seat].has_sets_alone
        if fewest < len(play):
            yield Reason("set_too_long" if has_sets_alone else "play_too_long", held=fewest, played=len(play))
        if self._are_lowest(play):
            yield Reason("sheds_weakest", several=len(play) > 1)
        if not has_sets_alone:
            plan = Normal(self.rules, self.view, Random(0)).planner(after.upside_down).plan(self.left)
            yield Reason(
                "tops_trick" if self.view.trick else "leads_trick", played=len(play), plays=len(plan)
            )
        if not self._breaks_a_set(play):
            yield Reason("tops_whole" if self.view.trick else "leads_whole", left=left)

    @cached_property
    def _rivals(self) -> dict[int, int]:
        """How many cards each holds."""
        return {seat: size for seat, size in enumerate(self.view.hand_sizes) if size and seat != self.seat}

    def _play(self, move: Move) -> Play:
        return self.rules.shapes[self.seat].read(move.cards, move.choice, self.view.upside_down)

    def _is_unbeatable(self) -> bool:
        """Whatever the lock, since the listed plays of many cards may not be in every suit."""
        rules, upside_down, unseen = self.rules, self.after.upside_down, self.rules.unseen(self.view)
        top = rules.shapes[self.seat].read(self.move.cards, self.move.choice, upside_down)
        return not any(
            answer.size <= size and beats(answer, top, (), rules.ladder, rules.seat_options[seat])
            for seat, size in self._rivals.items()
            for answer in rules.plays(seat, unseen, upside_down)
        )

    def _are_lowest(self, cards: Cards) -> bool:
        shapes = self.rules.shapes[self.seat]

        def height(card: Card) -> tuple[object, ...]:
            return card in shapes.wilds, shapes.read((card,), "", self.view.upside_down).height

        return sorted(map(height, cards)) == sorted(map(height, self.view.hand))[: len(cards)]

    def _breaks_a_set(self, cards: Cards) -> bool:
        faces = self.rules.faces
        families = {faces[card].family for card in cards}
        return sum(faces[card].family in families for card in self.view.hand) > len(cards)
