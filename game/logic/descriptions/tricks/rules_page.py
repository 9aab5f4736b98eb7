"""The facts that fill the rules page of a game of tricks, whatever its mix of rules and cards."""

from collections.abc import Iterable

from game.logic.descriptions.tricks.phrases import WAYS, any_of, each_of, groups
from game.logic.english import counted, listed, signed
from game.logic.games.tricks import Tricks
from game.logic.games.tricks.play import is_always_trump
from game.logic.kernel.cards import Card

_MOST_NAMED = 4


def page_facts(rules: Tricks) -> dict[str, object]:
    options, deck = rules.options, rules.deck
    unseen = max(0, len(deck.cards) - rules.seats * deck.hand_size)
    always = [card for card in deck.cards if is_always_trump(rules.faces[card], options)]
    opener = deck.opener(deck.cards)
    has_bids = options.bidding != "none"
    return {
        "dealt": deck.hand_size,
        "ladder": _ladder(rules),
        "left_out": _left_out(rules),
        "unseen": unseen,
        "gift": rules.gift_size(deck.hand_size),
        "directions": _directions(rules),
        "passing_rotates": options.passing == "rotating",
        "trump_choice": _trump_choice(rules, unseen),
        "suits": ", ".join(deck.suits),
        "always_trumps": each_of(rules, always),
        "has_trumps": options.trumps != "none" or bool(always),
        "has_ties": _has_ties(rules),
        "opener": rules.faces[opener].title if opener else "",
        "penalties": any_of(rules, deck.penalties),
        "penalty_suits": listed(deck.penalty_suits),
        "book_size": rules.scoring.book,
        "each_trick": _number(options.trick_score),
        "each_over": _number(options.over_score),
        "card_points": _card_points(rules),
        "moon_cards": each_of(rules, deck.moon_cards).replace("each ", "every "),
        "has_honours": options.honours and options.trumps != "none",
        "has_bids": has_bids,
        "is_exact": options.bidding == "exact",
        "has_overs": options.bidding == "at_least"
        or (has_bids and options.nil and options.nil_tricks != "ignored"),
    }


def _number(points: int) -> str:
    return signed(points).removeprefix("+")


def _ladder(rules: Tricks) -> str:
    """A card whose strength is not that of the rest of its rank has a rung of its own."""
    faces = sorted((rules.faces[card] for card in dict.fromkeys(rules.pack.cards)), key=lambda f: f.strength)
    rungs = []
    for face in faces:
        strengths = [other.strength for other in faces if other.rank == face.rank]
        rungs.append(face.rank if face.strength == max(strengths, key=strengths.count) else face.card)
    return " ".join(dict.fromkeys(rungs))


def _left_out(rules: Tricks) -> str:
    cards = rules.deck.left_out
    if len(cards) > _MOST_NAMED:
        return f"{counted(len(cards), 'card')}, the lowest plain ones first"
    return listed(
        f"{'one' if card in rules.deck.cards else 'the'} {rules.faces[card].title}" for card in cards
    )


def _directions(rules: Tricks) -> str:
    return listed(WAYS[way] for way in rules.rotation.directions if way != "none")


def _trump_choice(rules: Tricks, unseen: int) -> str:
    trumps = rules.options.trumps
    if trumps == "top_card" and not unseen:
        return "last_card"
    return "fixed" if trumps in rules.deck.suits else trumps


def _has_ties(rules: Tricks) -> bool:
    def has_twins(trumps: str) -> bool:
        play = rules.play_with["" if trumps == "none" else trumps]
        return len({(play.suits[0][card], play.powers[0][card]) for card in cards}) < len(cards)

    cards = rules.deck.cards
    return any(map(has_twins, rules.rotation.trumps or rules.deck.suits))


def _card_points(rules: Tricks) -> str:
    def worth(points: int) -> Iterable[Card]:
        return (card for card in rules.deck.cards if rules.deck.points[card] == points)

    values = sorted({rules.deck.points[card] for card in rules.deck.cards} - {0}, key=abs)
    return listed(
        f"{group.each_one} {signed(each)}" for each in values for group in groups(rules, {*worth(each)})
    )
