"""Games of tricks with any rules and cards, as a modder's file would make them."""

from dataclasses import replace

from game.logic import Match, SetupError
from game.logic.content import shipped_content
from game.logic.games.tricks import Tricks, TricksOptions
from game.logic.games.tricks.options import PERSONAL
from game.logic.kernel.game import Game

OPEN_GAME = Game(
    id="ours",
    engine="tricks",
    title="Ours",
    blurb="Every rule is an option.",
    seats=Tricks.seat_counts,
    usual_seats=4,
    deck="standard",
    options=tuple(TricksOptions.described()),
)


def rules_like(game, seats=4, traits=None, cards=None, **rules):
    """A shipped game, with any rule changed, other traits for some cards, and perhaps other cards."""
    about, pack = shipped_content().games[game], shipped_content().pack(game, ("standard",))
    faces = {card: replace(face, **(traits or {}).get(card, {})) for card, face in pack.faces.items()}
    pack = replace(pack, faces=faces, decks=(tuple(cards),) if cards else pack.decks)
    return Tricks(OPEN_GAME, seats, TricksOptions.read(about.rules | rules), pack)


def dealt(game, *hands, rules=None, traits=None, **setup):
    return Match.dealt(rules_like(game, len(hands), traits, **rules or {}), 1, {"hands": hands, **setup})


def _any_rules(chance, seats):
    options = TricksOptions.described().values()
    rules = {
        each.key: chance.choice(each.choices) for each in options if each.choices and chance.random() < 0.6
    }
    rules |= {
        "hand_size": chance.choice([0, 1, 2, 3, 4, 5, 6]),
        "trump_rank": chance.choice(["", "", "", "j"]),
    }

    def any_value(rule):
        return chance.choice(TricksOptions.described()[rule].choices or ["", "7"])

    personal = chance.sample(sorted(PERSONAL), chance.choice([0, 0, 3]))
    return rules | {"modifiers": [(chance.randrange(seats), rule, any_value(rule)) for rule in personal]}


def _any_cards(chance):
    faces = shipped_content().pack("whist", ("standard",)).faces
    suits = chance.sample(["spades", "hearts", "clubs", "diamonds"], chance.choice([1, 2, 4, 4, 4]))
    ranks = {"7", "J", *chance.sample(sorted({face.rank for face in faces.values()}), chance.randint(1, 8))}
    cards = [card for card, face in faces.items() if face.suit in suits and face.rank in ranks]
    traits = {card: {"trick_points": -1} for card in cards if faces[card].suit == suits[0] and len(ranks) % 2}
    odd = [{"trump": True}, {"leads": True}, {"strength": 9}, {"trick_points": chance.randint(-13, 13)}]
    for card in chance.sample(cards, min(len(cards), chance.randint(0, 5))):
        traits[card] = traits.get(card, {}) | chance.choice([*odd, {"suit": "", "trump": True}])
    return traits, cards * chance.choice([1, 1, 1, 2])


def any_mix(chance):
    """A deal under a mix of all the rules, modifiers and traits of cards that the engine accepts."""
    while True:
        seats = chance.choice(Tricks.seat_counts)
        try:
            rules = rules_like("whist", seats, *_any_cards(chance), **_any_rules(chance, seats))
            return Match.dealt(rules, chance.getrandbits(48), {})
        except SetupError:
            continue
