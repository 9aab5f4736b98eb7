"""Why a card could not do what its text says in a climbing game."""

from collections.abc import Iterator, Sequence

from game.logic.games.climbing.judge import Judge
from game.logic.games.shedding.flaws import Flaws
from game.logic.kernel.cards import Ability, Effect, Face

_LONG_PLAYS = ("runs", "pair_runs", "five_card_hands")


class ClimbingFlaws(Flaws[Judge]):
    def goes_on(self, face: Face, under: Face) -> bool:
        """A set or a bomb may go on a higher card, and so may anything while the ranks are upside down."""
        is_alone = sum(self.rules.faces[card].strength == face.strength for card in self.rules.pack.cards) < 2
        turns_over = self.may_be("revolution") or any(e.verb == "flip ranks" for _, _, e in self.in_the_deck)
        is_higher = face.trump or face.wild or face.strength >= under.strength
        return is_higher or turns_over or not is_alone or self._has_long_plays

    def lies_on_top_of_a_draw(self, under: Face) -> bool:
        """Only a play makes anyone draw, and a wild may join that play."""
        return (
            under.wild or self._has_long_plays or under.strength in {face.strength for face in self._drawers}
        )

    @property
    def _drawers(self) -> list[Face]:
        return [face for face, when, effect in self.in_the_deck if when != "drawn" and effect.verb == "draw"]

    @property
    def _has_long_plays(self) -> bool:
        return any(map(self.may_be, _LONG_PLAYS)) and self.may_be("only_sets_act", on=False)

    @property
    def most_played(self) -> int:
        is_open = self._has_long_plays or "largest_set" in self.rules.game.options
        return len(self.rules.pack.cards) if is_open else self.rules.options.largest_set

    def of_the_engine(self, face: Face, ability: Ability, effects: Sequence[Effect]) -> Iterator[str]:
        if ability.when == "drawn" and not self._drawers:
            yield 'nobody ever draws; write "when: played", or give another card a "draw"'
        if self.most_seats == 2 and any(effect.verb == "reverse" for effect in ability.do):
            yield '"reverse" changes nothing between two players; delete it'
        stops_all = any(effect.verb == "miss turn" and self.reaches_all(effect) for effect in effects)
        if stops_all and any(effect.verb == "flip ranks" for effect in effects):
            yield 'nobody is left to answer, so the pile clears and undoes "flip ranks"; delete one'
