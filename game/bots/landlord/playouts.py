"""A deal played to its end in a fraction of a millisecond, with each hand split once and played by habit."""

from game.bots.landlord.quick_split import quick_split
from game.bots.landlord.splitting import KICKER_KINDS, SETS, WITH_KICKERS
from game.logic.games.landlord import Landlord, LandlordState
from game.logic.games.landlord.combinations import (
    EXPLOSIVES,
    RUN_RANKS,
    SHAPES,
    SUITED_RANKS,
    Combination,
    Kind,
)
from game.logic.games.landlord.state import left_of

_CHEAP = 7
"""A partner's single or pair below this rank may be overtaken."""
_HIGH = RUN_RANKS[-1]
"""From this rank up, a set is broken to win a trick, and is too good for a kicker."""
_NEARLY_OUT = 2
"""Plays left in a hand."""
_KICKER_OF = {loaded: kicker for (body, kicker), loaded in WITH_KICKERS.items() if body == Kind.TRIO}


def wins_as_landlord(rules: Landlord, guess: LandlordState, seat: int) -> bool:
    """From the first lead, once the seat has any kitty that is left and any wild rank is drawn."""
    ladder, wild = rules.ladder, guess.wild
    if rules.options.wild_rank and wild is None:
        wild = SUITED_RANKS[guess.dice.seed % len(SUITED_RANKS)]
    hands = [hand + guess.stock if at == seat else hand for at, hand in enumerate(guess.hands)]
    splits = [quick_split(ladder.counts(hand), ladder.packs, wild) for hand in hands]
    return Playout(splits, seat, ladder.packs).landlord_wins(seat, None, seat)


class Playout:
    def __init__(self, splits: list[list[Combination]], landlord: int, packs: int) -> None:
        """A split, as `quick_split` makes it, for each seat."""
        self._landlord, self._kickers = landlord, KICKER_KINDS[packs]
        self._plays = [
            sorted((play for play in split if play.kind not in EXPLOSIVES), key=lambda play: play.rank)
            for split in splits
        ]
        self._bombs = [
            sorted((play for play in split if play.kind in EXPLOSIVES), key=lambda play: play.force)
            for split in splits
        ]
        self.moves = 0

    def landlord_wins(self, turn: int, top: Combination | None, holder: int) -> bool:
        """`holder` played `top`."""
        while self._plays[holder] or self._bombs[holder]:
            self.moves += 1
            if play := self._answer(turn, top, holder) if top and turn != holder else self._lead(turn):
                top, holder = play, turn
            turn = left_of(turn, len(self._plays))
        return holder == self._landlord

    def _lead(self, seat: int) -> Combination:
        plays, following = self._plays[seat], left_of(seat, len(self._plays))
        if not plays:
            return self._bombs[seat].pop(0)
        last_plays = {
            theirs[0].kind
            for other, theirs in enumerate(self._plays)
            if len(theirs) == 1 and (other == self._landlord) != (seat == self._landlord)
        }
        play = next((play for play in plays if play.kind not in last_plays), plays[-1])
        if self._landlord not in (seat, following) and len(theirs := self._plays[following]) == 1:
            play = next((each for each in plays if theirs[0].beats(each)), play)
        if len(plays) == 2 and plays[-1].rank > _HIGH:
            play = plays[-1]
        if play.kind in self._kickers:  # a trio would carry it for nothing
            play = next((each for each in plays if each.kind == Kind.TRIO and each.rank < _HIGH), play)
        plays.remove(play)
        if play.kind != Kind.TRIO:
            return play
        spare = (
            each for each in plays if each.kind in self._kickers and (each.rank < _HIGH or not plays[1:])
        )
        if kicker := next(spare, None):
            plays.remove(kicker)
            return Combination(WITH_KICKERS[Kind.TRIO, kicker.kind], play.rank)
        return play

    def _answer(self, seat: int, top: Combination, holder: int) -> Combination | None:
        plays, kind = self._plays[seat], top.kind
        is_partner = self._landlord not in (seat, holder)
        if is_partner and len(plays) > 1 and (top.rank >= _CHEAP or kind not in (Kind.SINGLE, Kind.PAIR)):
            return None
        for play in plays:
            if play.kind == kind and play.rank > top.rank and play.length == top.length:
                if is_partner and play.rank >= _HIGH and len(plays) > 1:
                    return None
                plays.remove(play)
                return play
        if is_partner:
            return None
        is_urgent = len(self._plays[holder]) <= _NEARLY_OUT
        if made := self._make(plays, top, is_urgent):
            return made
        if is_urgent or len(plays) <= _NEARLY_OUT + len(self._bombs[seat]):
            for bomb in self._bombs[seat]:
                if bomb.beats(top):
                    self._bombs[seat].remove(bomb)
                    return bomb
        return None

    def _make(self, plays: list[Combination], top: Combination, is_urgent: bool) -> Combination | None:
        """An answer that the split lacks: a trio with its kicker, or part of a set."""
        if kicker_kind := _KICKER_OF.get(top.kind):
            trio = next((each for each in plays if each.kind == Kind.TRIO and each.rank > top.rank), None)
            if trio and (kicker := next((each for each in plays if each.kind == kicker_kind), None)):
                plays.remove(trio)
                plays.remove(kicker)
                return Combination(top.kind, trio.rank)
        elif top.kind in (Kind.SINGLE, Kind.PAIR):
            for at, play in enumerate(plays):
                rest = SHAPES[play.kind].width - SHAPES[top.kind].width if play.length == 1 else 0
                if rest > 0 and play.rank > top.rank and (is_urgent or play.rank >= _HIGH):
                    plays[at] = Combination(SETS[rest], play.rank)
                    return Combination(top.kind, play.rank)
        return None
