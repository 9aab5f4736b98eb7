"""Why a card could not do what its text says in a matching game."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.logic.games.matching.effects import MatchingEffects
from game.logic.games.matching.kinds import CANCELS, is_penalty
from game.logic.games.matching.options import LARGEST_SET
from game.logic.games.shedding.flaws import Flaws
from game.logic.kernel.cards import Ability, Effect, Face


class MatchingFlaws(Flaws[MatchingEffects]):
    def of(self, face: Face) -> list[str]:
        advice = (
            'nobody can play it, since it has no suit to match; give it "suits", "colours" or "wild: true"'
        )
        return [advice, *super().of(face)] if self.is_idle(face) else super().of(face)

    def is_idle(self, face: Face) -> bool:
        is_matched = face.suit or any(other.suit and other.rank == face.rank for other in self.faces)
        return not is_matched and face.card not in self.rules.wilds

    def goes_on(self, face: Face, under: Face) -> bool:
        has_wild = not self.rules.wilds.isdisjoint((face.card, under.card))
        fits = has_wild or under.suit in ("", face.suit) or under.rank == face.rank
        return fits and under.family not in face.not_on

    @property
    def most_played(self) -> int:
        return LARGEST_SET if self.may_be("sets") else 1

    def last_card_acts(self) -> bool:
        return self.may_be("last_card_acts")

    def range_of(self, count: str, ability: Ability) -> tuple[int, int]:
        least, most = super().range_of(count, ability)
        is_never_bare = count == "cards in pile" and all(e.verb != "clear" for _, _, e in self.in_the_deck)
        return 1 if is_never_bare else least, most

    def of_the_engine(self, face: Face, ability: Ability, effects: Sequence[Effect]) -> Iterator[str]:
        if self.is_last_card(ability) and face.not_last and not self.may_be("any_last_card"):
            yield 'it can never be a last card; delete "not_last"'
        threats = [other for other, when, e in self.in_the_deck if when == "played" and is_penalty(e)]
        threats = [other for other in threats if self.may_lie_under(face, ability, other)]
        for verb in (effect.verb for effect in ability.do if effect.verb in CANCELS):
            own = "" if verb == "cancel" else " of its rank"
            if not any(face.rank == other.rank or not own for other in threats):
                yield f'"{verb}" has nothing to cancel; give a card{own} {{draw: 2, to: next player}}'
        verbs = [effect.verb for effect in effects if ability.when != "drawn"]
        if "skip" in verbs and "play again" in verbs:
            yield '"play again" takes the turn back, which undoes "skip"; delete one, or write "miss turn"'
        if "skip" in verbs and "roulette" in verbs:
            yield '"skip" makes "roulette" miss the next player, whom it skips anyway; delete "skip"'
        for first, second in combinations(verbs, 2):
            if (first, second) == ("roulette", "reverse"):
                yield '"roulette" comes last, so "reverse" turns it on another player; put "reverse" first'
            if (first, second) == ("skip", "reverse"):
                yield '"reverse" after "skip" sends the turn back the way it came; put "reverse" first'
