"""Why a move in a game of tricks is not legal. The rule that bars a card is the one that is named."""

from game.logic.descriptions.tricks.phrases import any_of
from game.logic.games.tricks import Tricks, TricksView
from game.logic.kernel.cards import Card
from game.logic.kernel.moves import Move
from game.logic.wording import Refusal


def why_not(rules: Tricks, view: TricksView, move: Move) -> Refusal:
    held = len(view.hand)
    if view.phase == "giving":
        count = rules.gift_size(held)
        if move.verb == "give":
            return Refusal("tricks.gift_size", count=count)
        example = move.cards if len(move.cards) == count else view.hand[:count]
        return Refusal("tricks.give_first", count=count, example=" ".join(example))
    if move.verb == "give":
        return Refusal("tricks.nothing_to_give")
    if view.phase == "bidding":
        if move.verb != "bid":
            return Refusal("tricks.bid_first", most=held)
        if move.choice == str(barred := rules.barred_bid(view.bids, held)) and (barred or 0) >= 0:
            return Refusal("tricks.uneven_bids", most=held)
        return Refusal("tricks.bid_range", most=held)
    if move.verb == "bid":
        return Refusal("tricks.no_bids", has_bids=bool(view.bids))
    if move != Move("play", move.cards) or len(move.cards) != 1:
        return Refusal("tricks.one_card")
    return _barred(rules, view, move.cards[0])


def _barred(rules: Tricks, view: TricksView, card: Card) -> Refusal:
    assert view.seat is not None
    play, face, trick = rules.play_with[view.trumps], rules.faces[card], view.trick
    led = play.led(trick.leader, trick.cards)
    limits = play.limits(view.seat, view.hand, led, len(view.leaders) == 1, view.broken)
    limit, allowed = next((limit, cards) for limit, cards in limits if card not in cards)
    match limit:
        case "opener":
            return Refusal("tricks.opener", card=rules.faces[allowed[0]].title)
        case "follow_suit":
            # A trump that shows another suit may be the card that was led, the one tried, or the one owed.
            puzzling = (rules.faces[each] for each in (card, *trick.cards[:1], *allowed))
            disguised = next((each.title for each in puzzling if (each.suit == led) == (each is face)), "")
            return Refusal("tricks.follow_suit", suit=led, disguised=disguised)
        case "must_trump":
            return Refusal("tricks.must_trump", suit=led)
        case "clean_first_trick":
            return Refusal("tricks.clean_first_trick", card=face.title)
        case "trumps_wait":
            return Refusal("tricks.trumps_wait", suit=face.suit if face.suit == play.trumps else "trumps")
    breakers = rules.deck.penalties if view.options.any_penalty_breaks else rules.deck.in_penalty_suit
    return Refusal("tricks.penalty_suit_waits", suit=face.suit, breakers=any_of(rules, breakers))
