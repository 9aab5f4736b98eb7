"""What the rules page of a matching game says of the cards in force, and the examples that it pictures."""

from collections.abc import Callable, Collection, Iterator

from game.logic.descriptions.matching.prompts import suit_word
from game.logic.descriptions.shedding import kinds_among
from game.logic.english import listed, sentence_case, with_article
from game.logic.games.matching import Matching, MatchingState, scoring
from game.logic.games.matching.options import CATCH_COST, CHALLENGE_COST, LARGEST_SET, MOST_MOVES
from game.logic.kernel.cards import Card, Cards, Face
from game.logic.kernel.chance import Dice
from game.logic.table.model import Illustration

_MOST_ILLUSTRATIONS = 6


def page_facts(rules: Matching) -> dict[str, object]:
    options, kinds, by_two = rules.options, rules.kinds, rules.seats == 2

    def named(cards: Collection[Card]) -> str:
        return listed(kinds_among(rules.pack, cards))

    wilds_that_cancel = rules.wilds - kinds.threats if options.wilds_cancel else ()
    suit, suitless = suit_word(rules), {card for card, face in rules.faces.items() if not face.suit}
    is_scored = rules.seats > 1 and options.first_out_wins and options.penalty_scoring
    return {
        "alone": rules.seats == 1,
        "races": rules.seats > 1 and options.first_out_wins,
        "suit": suit,
        "rank": "rank" if suit == "suit" else "number",
        "wilds": f"Cards with no {suit}"
        if rules.wilds == suitless and len(suitless) > 2
        else named(rules.wilds),
        "barred": " ".join(
            f"{named(cards)} may not go on {with_article(face.name)}."
            for face in rules.pack.families
            if (cards := kinds.barred_on[face.family])
        ),
        "not_last": "" if options.any_last_card else named(kinds.not_last),
        "loners": named(kinds.loners),
        "wild_draws": named(kinds.wild_draws),
        "threats": named(kinds.threats),
        "cancellers": named(kinds.cancels_any.union(kinds.cancels_own, wilds_that_cancel)),
        "reverses": named(kinds.skipping_reverses),
        "clears": rules.clears,
        "has_actions": any(rules.effects.values()),
        "has_finishers": any(each.when == "last card" for own in rules.abilities.values() for each in own),
        "hands_move": rules.swaps | rules.passes | kinds.shuffles,
        "call_words": options.call_words,
        "hand_limit": rules.hand_limit,
        "may_be_endless": options.reshuffle and not options.most_reshuffles,
        "counts_points": is_scored or (options.lowest_total_wins and rules.seats > 1),
        "worth": _worth(rules),
        "prize": scoring.prize(rules, 0),
        "prize_step": "every two cards" if by_two else "each card",
        "prize_for_fewest": scoring.PRIZE_FOR_FEWEST // (2 if by_two else 1),
        "least_prize": scoring.LEAST_PRIZE_WITH_RESHUFFLES,
        "patience_cost": scoring.PATIENCE_COST,
        "largest_set": LARGEST_SET,
        "challenge_cost": CHALLENGE_COST,
        "catch_cost": CATCH_COST,
        "most_moves": MOST_MOVES,
    }


def _worth(rules: Matching) -> str:
    """Such as "Skips and Reverses 20; Wilds 50; other cards their number"."""
    faces = rules.faces.values()
    numbered = [face for face in faces if face.name.isdecimal()]
    doubled = [
        suit
        for suit in rules.suits
        if {face.points == 2 * int(face.name) for face in numbered if face.suit == suit} == {True}
    ]
    odd = [
        face
        for face in faces
        if face not in numbered or (face.suit not in doubled and face.points != int(face.name))
    ]
    parts = [
        f"{listed(kinds_among(rules.pack, [face.card for face in odd if face.points == points]))} {points}"
        for points in sorted({face.points for face in odd}, reverse=True)
    ]
    parts += [f"{listed(doubled)} twice their number"] if doubled else []
    parts += [f"{'other' if parts else 'all'} cards their number"] if len(odd) < len(faces) else []
    return "; ".join(parts)


def illustrations(rules: Matching) -> list[Illustration]:
    return list(_Examples(rules).all())[:_MOST_ILLUSTRATIONS]


class _Examples:
    """It tries cards of the pack on one another, and keeps only what the rules really allow or refuse."""

    def __init__(self, rules: Matching) -> None:
        self._rules, self._faces = rules, list(rules.faces.values())
        suited = [face for face in self._faces if face.suit and face.card not in rules.wilds]
        self._plain = [face for face in suited if not rules.abilities[face.card]] or suited

    def all(self) -> Iterator[Illustration]:
        rules, plain, suit = self._rules, self._plain, suit_word(self._rules)
        wilds = [face for face in self._faces if face.card in rules.wilds]
        rank = "rank" if suit == "suit" else "number"
        yield from self._pair(f"The same {suit}", plain, plain, lambda a, b: a.suit == b.suit and a != b)
        yield from self._pair(f"The same {rank}", plain, plain, lambda a, b: a.rank == b.rank and a != b)
        yield from self._pair(f"Another {suit} and {rank}", plain, plain, _differ, is_allowed=False)
        yield from self._pair("{over:a} is wild", plain, wilds, _differ)
        if rules.options.sets:
            yield from self._set(rank)
        yield from self._pair(
            "Not on {under:a}", self._faces, self._faces, lambda a, b: a.family in b.not_on, is_allowed=False
        )
        yield from self._answers()

    def _answers(self) -> Iterator[Illustration]:
        rules, penalties = self._rules, self._rules.penalties
        threats = [face for face in self._faces if face.card in penalties.answerable]
        sizes = rules.kinds.penalties

        def cancels(under: Face, over: Face) -> bool:
            return over.card in penalties.cancellers(1, under.card)

        yield from self._pair("It cancels the penalty", threats, self._faces, cancels)
        if rules.options.stacking:
            biggest_first = sorted(threats, key=lambda face: -sizes[face.card])
            yield from self._pair("It passes the sum on", threats, biggest_first, lambda a, b: a != b)
            yield from self._pair("These do not stack", biggest_first, threats, _differ, is_allowed=False)

    def _pair(
        self,
        caption: str,
        unders: list[Face],
        overs: list[Face],
        suits: Callable[[Face, Face], bool],
        *,
        is_allowed: bool = True,
    ) -> Iterator[Illustration]:
        for under, over in ((under, over) for under in unders for over in overs if suits(under, over)):
            exists = under != over or self._rules.pack.cards.count(over.card) > 1
            if exists and self._allows(under, (over.card,)) == is_allowed:
                words = caption.replace("{over:a}", with_article(over.name))
                words = words.replace("{under:a}", with_article(under.name))
                yield Illustration(sentence_case(words), (under.card,), (over.card,), is_allowed)
                return

    def _set(self, rank: str) -> Iterator[Illustration]:
        for under in self._plain[:1]:
            for first in (face for face in self._plain if face.suit == under.suit and face != under):
                others = [face.card for face in self._plain if face.rank == first.rank and face != first]
                if others and self._allows(under, play := (first.card, *others[:2])):
                    yield Illustration(f"Several of a {rank}, if the first fits", (under.card,), play)
                    return

    def _allows(self, under: Face, play: Cards) -> bool:
        """As if the seat before had just played that card, and with a card to spare."""
        rules, seat = self._rules, min(1, self._rules.seats - 1)
        hands = [[*play, play[0]] for _ in range(rules.seats)]
        order, suit = tuple(range(rules.seats)), under.suit or next(iter(rules.suits), "")
        state = MatchingState(dice=Dice(0), order=order, turn=seat, hands=hands, pile=[under.card])
        state.suit, state.rank = rules.to_match_after(0, under.card, suit, "")
        if under.card in rules.penalties.answerable:
            state.waiting, state.threat, state.attacker = "answer", under.card, 0
        return any(move.cards == play for move in rules.legal_moves(state, seat))


def _differ(one: Face, other: Face) -> bool:
    return one.rank != other.rank and (one.suit != other.suit or not one.suit)
