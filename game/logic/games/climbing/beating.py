"""Whether one play beats another."""

from collections import Counter

from game.logic.games.climbing.ladder import TWO, Ladder
from game.logic.games.climbing.options import ClimbingOptions
from game.logic.games.climbing.plays import HANDS, Play, Shape

CHOPS = ((Shape.PAIR_RUN, 6), (Shape.SET, 4), (Shape.PAIR_RUN, 8), (Shape.PAIR_RUN, 10))
"""By shape and size, from low to high. The last is a chop only with `five_pairs_chop`."""


def beats(play: Play, top: Play, lock: tuple[str, ...], ladder: Ladder, options: ClimbingOptions) -> bool:
    """By the rules of the seat that would play it, and with the trick locked to these suits."""
    if play.bomb != top.bomb:
        return play.bomb > top.bomb
    if play.size == top.size and play.shape is top.shape:
        if play.lead.beats_joker and fells_joker(play, top, ladder):
            return True
        is_better = play.height > top.height or (play.height == top.height and options.equal_skips)
    elif play.is_trump or (options.chops and chops(play, top, options)):
        return True
    elif play.shape in HANDS and top.shape in HANDS:
        is_better = HANDS.index(play.shape) > HANDS.index(top.shape) and not options.same_kind
    else:
        is_better = play.shape is top.shape and play.size > top.size and not options.same_count
    return is_better and (not lock or play.is_trump or play.bomb > 0 or keeps_to(play, lock))


def fells_joker(play: Play, top: Play, ladder: Ladder) -> bool:
    return play.lead.beats_joker and play.size == top.size == 1 and top.lead.strength in ladder.jokers


def keeps_to(play: Play, lock: tuple[str, ...]) -> bool:
    """Wilds and jokers take any suit."""
    matched = (Counter(play.suits) & Counter(lock)).total() + play.size - len(play.suits)
    return matched >= min(play.size, len(lock))


def chop_rank(play: Play, options: ClimbingOptions) -> int:
    """From 1 for the lowest chop; 0 if it is none."""
    ranked = CHOPS if options.five_pairs_chop else CHOPS[:-1]
    return ranked.index(form) + 1 if (form := (play.shape, play.size)) in ranked else 0


def chops(play: Play, top: Play, options: ClimbingOptions) -> bool:
    """Whether it beats a lower kind of chop, or as many 2s as its kind can."""
    own, other = chop_rank(play, options), chop_rank(top, options)
    if not own or other:
        return own > other
    most_twos = (1, 2 if options.four_chops_pair else 1, 2, 3)[own - 1]
    return top.shape is Shape.SET and top.lead.rank == TWO and top.size <= most_twos
