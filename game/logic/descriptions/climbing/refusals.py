"""Why cards cannot be played in a climbing game."""

from contextlib import suppress
from dataclasses import replace

from game.logic.descriptions.log import title_of
from game.logic.errors import IllegalMove
from game.logic.games.climbing import Climbing, ClimbingOptions, ClimbingView, typed
from game.logic.games.climbing.beating import beats, chop_rank
from game.logic.games.climbing.ladder import TWO, Ladder
from game.logic.games.climbing.plays import HANDS, Play, Shape, Shapes
from game.logic.kernel.moves import Move
from game.logic.wording import Refusal, filled, wording

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")


def shapes_allowed(options: ClimbingOptions) -> str:
    """Such as "one to four cards of the same rank, or a five-card hand"."""
    facts = options.model_dump() | {
        "several": options.largest_set > 1,
        "most": _NUMBERS[options.largest_set - 1],
        "least": _NUMBERS[options.shortest_run - 1],
    }
    return ", or ".join(filter(None, (filled(each, facts) for each in wording("climbing")["shapes"])))


def card_to_open_with(rules: Climbing, view: ClimbingView) -> str:
    face = rules.faces[rules.opening_card(view.hand)]
    return face.title if rules.heeds_suits else face.name


def why_no_play(rules: Climbing, view: ClimbingView, move: Move) -> str:
    """Empty if the cards themselves may be played."""
    assert view.seat is not None
    with suppress(IllegalMove):  # ranks alone stand for the cards that make a play of them, if any do
        every = [play.move for play in rules.plays(view.seat, view.hand, view.upside_down)]
        move = typed.meant(move, every, rules.parse)
    options, plays = rules.seat_options[view.seat], rules.readings(view, move)
    if not plays:
        return str(_no_shape(rules, view, move, options))
    if rules.allowed(view, view.seat, view.hand, plays):
        return ""
    if not (top := rules.top(view)):
        return str(Refusal("climbing.must_open", card=card_to_open_with(rules, view)))
    if any(beats(play, top, (), rules.ladder, options) for play in plays):
        return str(Refusal("climbing.locked", suits=dict.fromkeys(view.suit_lock)))
    nearest = next((play for play in plays if play.shape is top.shape), plays[0])
    return str(_too_low(nearest, top, view.upside_down and rules.ladder.turns_over(top.lead), options))


def _no_shape(rules: Climbing, view: ClimbingView, move: Move, options: ClimbingOptions) -> Refusal:
    if others := rules.readings(view, replace(move, choice="")):
        return Refusal("climbing.other_reading", ways=[play.move for play in others])
    cards = tuple(rules.in_order(move.cards))
    with_twos = options.model_copy(update={"two_in_runs": True})
    if Shapes(rules.faces, Ladder(rules.faces, with_twos), with_twos).readings(cards, False):
        return Refusal("climbing.two_in_run")
    if Shapes(rules.faces, rules.ladder, options.model_copy(update={"suited_runs": False})).readings(
        cards, False
    ):
        return Refusal("climbing.mixed_run")
    return Refusal("climbing.no_shape", shapes=shapes_allowed(options))


def _too_low(play: Play, top: Play, low_wins: bool, options: ClimbingOptions) -> Refusal:
    title = title_of(top.gist)
    if top.bomb:
        if top.bomb > play.bomb > 0:
            return Refusal("climbing.short_bomb", count=top.size)
        return Refusal("climbing.only_a_bomb", low_wins=low_wins)
    if (play.shape, play.size) == (top.shape, top.size):
        if play.height[:2] == top.height[:2] and play.height < top.height and play.shape is not Shape.FLUSH:
            return Refusal("climbing.lower_suit", top=title)
        return Refusal("climbing.too_low", top=title, low_wins=low_wins)
    if options.chops and chop_rank(play, options):
        if chop_rank(top, options):
            return Refusal("climbing.lower_chop", top=title)
        if top.shape is Shape.SET:
            return Refusal("climbing.no_chop", top=title, is_twos=top.lead.rank == TWO)
    if play.shape in HANDS and top.shape in HANDS and not options.same_kind:
        return Refusal("climbing.lower_kind", play=title_of(play.gist), top=title)
    if play.size != top.size and (play.shape is top.shape or top.shape in HANDS):
        exactly = options.same_count or top.shape in HANDS
        return Refusal("climbing.wrong_count", exactly=exactly, count=top.size, top=title)
    return Refusal("climbing.wrong_shape", top=title)
