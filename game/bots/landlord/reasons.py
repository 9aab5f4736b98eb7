"""One true thing in favour of a Landlord move. `normal` has the position worked out: sides, and the split."""

from game.bots.landlord.heuristics import Normal
from game.bots.reasons import Reason
from game.logic.games.landlord.combinations import EXPLOSIVES, RUN_RANKS, Combination, Kind
from game.logic.kernel.moves import PASS, Move


def reason_for(normal: Normal, move: Move) -> Reason:
    view = normal.view
    if view.landlord is None:
        whole = normal.rules.ladder.counts(normal.rules.pack.cards)
        held, dealt = (sum(counts[RUN_RANKS.stop :]) for counts in (normal.hand, whole))
        return Reason("stays_peasant" if move == PASS else "bids", held=held, dealt=dealt)
    if view.asked:
        plays = len(normal.splitter.combinations(normal.hand))
        return Reason("keeps_stake" if move == PASS else "raises_stake", plays=plays)
    play = normal.read(move)
    return _for_play(normal, move, play) if play else _for_pass(normal)


def _for_pass(normal: Normal) -> Reason:
    if normal.partner_holds_trick:
        return Reason("partner_on_top")
    answers = [move for move in normal.view.legal_moves if move.cards]
    if not answers:
        return Reason("cannot_beat")
    only_bombs = all(each and each.kind in EXPLOSIVES for each in map(normal.read, answers))
    return Reason("only_bombs" if only_bombs else "waits_a_trick")


def _for_play(normal: Normal, move: Move, play: Combination) -> Reason:
    rules, view, played = normal.rules, normal.view, len(move.cards)
    if played == len(view.hand):
        return Reason("wins_deal")
    shown = (card for seat in rules.shown_seats(view) if seat != view.seat for card in view.open_hands[seat])
    others, plays = [*rules.unseen(view), *shown], len(normal.splitter.combinations(normal.left_by(move)))
    if not rules.caches[view.wild].holding(*others).answers(play):
        return Reason("unbeatable_play", plays=plays)
    feeds = play.kind == Kind.SINGLE and normal.partner is not None and view.hand_sizes[normal.partner] == 1
    if feeds and view.to_beat is None and max(rules.ladder.ranks(others)) > play.rank:
        return Reason("feeds_partner")
    if play.kind != Kind.SINGLE and 1 in normal.opponents:
        return Reason("blocks_last_card")
    if play.kind in EXPLOSIVES:
        return Reason("bombs", plays=plays)
    if play.kickers:
        return Reason("carries_kickers", plays=plays)
    if min(rules.ladder.ranks(move.cards)) == min(rules.ladder.ranks(view.hand)):
        return Reason("sheds_lowest", several=played > 1, plays=plays)
    return Reason("tops_trick" if view.to_beat else "leads_trick", played=played, plays=plays)
