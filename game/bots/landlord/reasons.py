"""One true thing in favour of a Landlord move."""

from game.bots.landlord.heuristics import Normal
from game.bots.landlord.splitting import without
from game.bots.reasons import Reason
from game.logic.games.landlord.combinations import EXPLOSIVES, RUN_RANKS, Combination, Kind
from game.logic.games.landlord.ladder import FULL_DECK
from game.logic.kernel.moves import PASS, Move


def reason_for(normal: Normal, move: Move) -> Reason:
    """`normal` has the position worked out: the sides, and how the hand splits."""
    if normal.view.landlord is None:
        held, dealt = (sum(counts[RUN_RANKS.stop :]) for counts in (normal.hand, FULL_DECK))
        return Reason("stays_peasant" if move == PASS else "bids", held=held, dealt=dealt)
    play = normal.rules.combination(move.cards)
    return _for_play(normal, play) if play else _for_pass(normal)


def _for_pass(normal: Normal) -> Reason:
    if normal.partner_holds_trick:
        return Reason("partner_on_top")
    answers = [normal.rules.combination(move.cards) for move in normal.view.legal_moves if move.cards]
    if not answers:
        return Reason("cannot_beat")
    return Reason(
        "only_bombs" if all(each and each.kind in EXPLOSIVES for each in answers) else "waits_a_trick"
    )


def _for_play(normal: Normal, play: Combination) -> Reason:
    rules, view, played = normal.rules, normal.view, len(play.ranks)
    if played == len(view.hand):
        return Reason("wins_deal")
    unseen, plays = rules.unseen(view), len(normal.splitter.combinations(without(normal.hand, play)))
    if not rules.cache.holding(*unseen).answers(play):
        return Reason("unbeatable_play", plays=plays)
    feeds = play.kind == Kind.SINGLE and normal.partner is not None and view.hand_sizes[normal.partner] == 1
    if feeds and view.to_beat is None and max(rules.ladder.ranks(unseen)) > play.rank:
        return Reason("feeds_partner")
    if play.kind != Kind.SINGLE and 1 in normal.opponents:
        return Reason("blocks_last_card")
    if play.kind in EXPLOSIVES:
        return Reason("bombs", plays=plays)
    if play.kickers:
        return Reason("carries_kickers", plays=plays)
    if play.ranks[0] == min(rules.ladder.ranks(view.hand)):
        return Reason("sheds_lowest", several=played > 1, plays=plays)
    return Reason("tops_trick" if view.to_beat else "leads_trick", played=played, plays=plays)
