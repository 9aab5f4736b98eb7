"""The powers that one press gives or takes. They come from the vocabulary, so new words appear too."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from game.logic.content import shipped_content
from game.logic.content.definitions import SWITCHES
from game.logic.engines import engine_of
from game.logic.english import as_sentence, sentence_case
from game.logic.kernel.cards import Ability, Effect, Face
from game.logic.kernel.game import Game
from game.logic.kernel.vocabulary import VERBS, describe
from game.scenes.workshop.game_maker.draft import Cards, GameDraft

_SWITCH_NOTES = {
    "wild": "It stands in for any card.",
    "trump": "It beats every card that is not a trump.",
    "not_last": "Nobody may go out with it.",
    "beats_joker": "Alone, it beats a lone joker and clears the pile.",
    "leads": "Whoever holds it leads it first.",
}


@dataclass(frozen=True)
class Power:
    """A switch of a card, such as "wild", or the effect that a verb usually has."""

    word: str
    effect: Effect | None = None

    @property
    def label(self) -> str:
        amount = f" {self.effect.amount}" if self.effect and self.effect.amount > 1 else ""
        return sentence_case(self.word.replace("_", " ")) + amount

    @property
    def note(self) -> str:
        return as_sentence(describe(self.effect)) if self.effect else _SWITCH_NOTES.get(self.word, "")

    def held_by(self, draft: GameDraft, cards: Cards) -> "Power | None":
        """As the first of those cards has it, if all of them do."""
        faces = draft.faces(cards)
        if not self.effect:
            return self if all(getattr(face, self.word) for face in faces) else None
        found = [
            [
                each
                for ability in draft.in_force(face.abilities)
                for each in ability.do
                if each.verb == self.word
            ]
            for face in faces
        ]
        return replace(self, effect=found[0][0]) if all(found) else None

    def switched(self, draft: GameDraft, cards: Cards) -> GameDraft:
        gives, effect = not self.held_by(draft, cards), self.effect
        if not effect:
            return draft.with_trait(cards, self.word, gives)
        inherited = {face.card: face.abilities for face in replace(draft, traits={}).faces(cards)}

        def change(face: Face) -> tuple[Ability, ...]:
            """A card that is back to doing what it did gets back what an option may switch on, too."""
            new = (
                _with(_without(face.abilities, self.word), effect)
                if gives
                else _without(face.abilities, self.word)
            )
            return (
                inherited[face.card] if draft.in_force(new) == draft.in_force(inherited[face.card]) else new
            )

        return draft.with_abilities(cards, change)


def powers_in(game: Game) -> list[Power]:
    """Those that the shipped games use most come first. A duel's need targets, so they are not one press."""
    engine, usual = engine_of(game), _usual_effects()
    verbs = [verb for verb in {**usual, **VERBS} if verb in engine.words and not engine.own_decks]
    return [
        *(Power(switch) for switch in SWITCHES if switch in engine.words),
        *(Power(verb, usual.get(verb) or Effect(verb, to=VERBS[verb].to)) for verb in verbs),
    ]


@cache
def _usual_effects() -> dict[str, Effect]:
    """For each verb, its commonest form on shipped cards: a draw is 2, by the next player."""
    content, usual = shipped_content(), dict[str, Effect]()
    games = (game for game in content.games.values() if game not in content.duels)
    faces = (face for game in games for face in content.usual_pack(game).families)
    counts = Counter(effect for face in faces for ability in face.abilities for effect in ability.do)
    for effect, _ in counts.most_common():
        usual.setdefault(effect.verb, effect)
    return usual


def _without(abilities: tuple[Ability, ...], verb: str) -> tuple[Ability, ...]:
    rest = (replace(each, do=tuple(one for one in each.do if one.verb != verb)) for each in abilities)
    return tuple(each for each in rest if each.do)


def _with(abilities: tuple[Ability, ...], effect: Effect) -> tuple[Ability, ...]:
    """In the vocabulary's order, whatever the order of the presses, so that a draw comes before its skip."""
    plain = next((each for each in abilities if each == Ability("played", each.do)), Ability("played", ()))
    do = sorted((*plain.do, effect), key=lambda each: list(VERBS).index(each.verb))
    return *(each for each in abilities if each is not plain), replace(plain, do=tuple(do))
