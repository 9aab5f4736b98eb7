"""Tries a card at many tables, beside a twin that lacks its last effect, and judges what differs.

The judging reads only the card's words and the two states. It knows nothing of selectors, events or effects.
"""

from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, product

from game.logic.games.sorcery import Sorcery, SorceryState
from game.logic.games.sorcery.events import TriggersDropped
from game.logic.games.sorcery.moves import END
from game.logic.games.sorcery.resolver import Resolver
from game.logic.kernel.card_text import with_text
from game.logic.kernel.cards import Ability, Effect, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.pack import Pack
from game.logic.match import rules_for

USUAL = {
    "friendly minions": 3, "enemy minions": 3, "cards in hand": 2, "fallen minions": 2, "charges": 4,
    "magic": 5, "life": 10, "its attack": 2, "defence": 6, "deck": 7, "their hand": 2, "haste": 0,
}  # fmt: skip
TABLES = [
    USUAL,
    USUAL | {"friendly minions": 2, "enemy minions": 2, "cards in hand": 0, "their hand": 0},
    USUAL | {"friendly minions": 0, "enemy minions": 4, "cards in hand": 1},
    USUAL | {"friendly minions": 4, "enemy minions": 1},
    USUAL | {"friendly minions": 5},
    USUAL | {"friendly minions": 1, "enemy minions": 1},
    USUAL | {"defence": 1},
    USUAL | {"deck": 0},
    USUAL | {"haste": 1},
]
MOST = {"friendly minions": 5, "enemy minions": 5, "cards in hand": 5, "life": 20}
NOTHING = Effect("magic", 0)


def face_of(card, kind, *abilities):
    numbers = {"minion": {"attack": 2, "defence": 9}, "ritual": {"charges": 4}}.get(kind, {})
    return Face(card=card, family=card, name=card, rank=card, type=kind, abilities=abilities, **numbers)


PROPS = {
    face.card: with_text(face, {})
    for face in (
        face_of("post", "minion"),
        face_of("frog", "minion"),
        face_of("newt", "minion"),
        face_of("idol", "ritual", Ability("played", (NOTHING,))),
        face_of("tongs", "enchantment", Ability("activated", (NOTHING,), cost=3)),
        face_of("haste", "enchantment", Ability("always", (Effect("actions", to="self"),))),
        face_of("raise and draw", "spell", Ability("played", (Effect("revive"), Effect("draw")))),
        face_of("hum", "spell", Ability("played", (NOTHING,))),
        face_of("raise", "spell", Ability("played", (Effect("revive"),))),
        *(
            face_of(f"gift {card}", "spell", Ability("played", (Effect("summon", to="enemy", what=card),)))
            for card in ("post", "card", "twin")
        ),
        face_of("shoo", "spell", Ability("played", (Effect("return", to="chosen minion"),))),
        face_of("kill", "spell", Ability("played", (Effect("destroy", to="chosen minion"),))),
        face_of(
            "cull",
            "spell",
            Ability(
                "played", (Effect("destroy", to="chosen minion"), Effect("destroy", to="its neighbours"))
            ),
        ),
        face_of("prick", "spell", Ability("played", (Effect("damage", to="chosen minion"),))),
    )
}
WAYS_TO_SET_OFF = {
    "played": ["card"], "activated": ["use"], "always": [""],
    "enters": ["card", "raise", "raise and draw", "gift"],
    "leaves": ["kill", "shoo", "cull"], "dies": ["kill", "cull"], "attacks": ["attack"],
    "is damaged": ["prick"], "survives damage": ["prick"], "turn starts": ["end"], "turn ends": ["end"],
    "spell is played": ["hum"],
}  # fmt: skip
"""A card to play, or else one of the verbs."""
VERBS = ("", "use", "attack", "end")
_SHIPPED = rules_for("sorcery", 2)


def rules_with(*faces, attack=2):
    faces = PROPS | {face.card: face for face in faces}
    faces = {card: replace(face, attack=attack) if face.attack else face for card, face in faces.items()}
    return Sorcery(_SHIPPED.game, 2, _SHIPPED.options, Pack(("", ""), (("post",), ("post",)), faces, ""))


def rules_for_trying(face):
    [ability] = face.abilities
    idle = Effect("charge", 0, ability.do[-1].to)  # which is aimed as the effect is
    twin = face_of("twin", face.type, replace(ability, do=(*ability.do[:-1], idle)))
    return rules_with(face, twin, attack=next(tables_for(ability), USUAL)["its attack"])


@cache
def rules_with_no_abilities(kind):
    return rules_with(face_of("card", kind), face_of("twin", kind))


# Tables. The card is seat 0's.


def add_minion(steps, seat, card, counts, place=5, under=()):
    minion = steps.enter(seat, card, "played", place)
    under += ("haste",) * counts["haste"] + ("tongs", "tongs")
    steps.state.put(replace(minion, defence=counts["defence"], enchantments=under))


@cache
def table_of_props(counts):
    counts = dict(counts)
    state = SorceryState.dealt(Dice(sum(counts.values())), 0, [[], []], [counts["magic"], 5])
    state.hands, state.turns = [["post"] * counts["cards in hand"], ["post"] * counts["their hand"]], [1, 1]
    state.decks, state.life = [["post"] * counts["deck"], ["post"] * 7], [counts["life"], 10]
    state.graveyards = [("post",) * counts["fallen minions"], ("post",) * 2]
    steps = Resolver(state, rules_with(attack=counts["its attack"]).index)
    for seat, side in enumerate(("friendly minions", "enemy minions")):
        steps.charge(steps.begin_ritual(seat, "idol"), 0 if seat else counts["charges"] - 4)
        for _ in range(counts[side]):
            add_minion(steps, seat, "post", counts)
    return state


def laid_out(rules, card, counts, actor, way):
    """The state, and the id that the card's minion has or will have."""
    face = rules.faces[card]
    [ability] = face.abilities
    is_arriving = ability.when == "played" or (ability.when, ability.who) == ("enters", "self")
    is_standing = not is_arriving and face.type != "ritual"
    others = max(0, counts["friendly minions"] - is_standing)
    state = table_of_props(tuple((counts | {"friendly minions": others}).items())).copy()
    steps, own = Resolver(state, rules.index), state.last_id + 1
    if is_standing:
        host, under = (card, ()) if face.type == "minion" else ("post", (card,))
        add_minion(steps, 0, host, counts, 1, under)
    elif not is_arriving:
        steps.charge(steps.begin_ritual(0, card), counts["charges"] - 4)
    elif way.startswith("raise"):
        state.graveyards[0] = (*state.graveyards[0][1:], card)
    steps.restate()
    steps.ready(0), steps.ready(1)
    state.turn = actor
    played = card if is_arriving else "post"
    if way not in VERBS:
        held = {"card": played, "gift": f"gift {played}"}.get(way, way)
        state.hands[actor] = [held, *state.hands[actor][:4]]
    return state, own


def tables_for(ability):
    """A count that a condition names is set near its number, since the move may change it."""
    near = {each.count: (each.number, each.number + 1, each.number - 1) for each in ability.conditions}
    for table, *numbers in product(TABLES, *near.values()):
        counts = table | dict(zip(near, numbers, strict=True))
        if all((name == "life") <= number <= MOST.get(name, 99) for name, number in counts.items()):
            yield counts


def openings(rules, state, way, own):
    """Each move that might set the ability off, with the thing that "it" would then be."""
    actor = state.turn
    if not way:
        yield None, None
    for move in rules.legal_moves(state, actor):
        aimed = move.aim and state.at(move.aim)
        it = aimed and ((aimed.kind, aimed.id) if aimed.kind == "minion" else (aimed.kind, aimed.seat))
        mover = move.verb in ("use", "attack") and state.boards[actor][move.place].id
        if move.verb == way == "use" and (mover, move.ability) == (own, 0):
            yield move, it
        elif move.verb == way == "attack" and move.aim.kind == "player":
            yield move, ("minion", mover)
        elif move.verb == way == "end":
            yield move, ("player", actor)
        elif (move.verb, move.place) == ("play", 0) and way not in VERBS:
            yield move, ("player", actor) if way == "hum" else it


@dataclass
class Trial:
    rules: Sorcery
    face: Face
    before: SorceryState
    got: SorceryState
    without: SorceryState
    """What came of the same move with the twin."""
    own: tuple
    it: tuple | None
    arrivals: int
    """The seat of a minion that the move itself brings in."""
    was_cut_short: bool = False


def trials(rules):
    face = rules.faces["card"]
    [ability] = face.abilities
    actors = (0, 1) if ability.who else (0,)
    for counts, way, actor in product(tables_for(ability), WAYS_TO_SET_OFF[ability.when], actors):
        arrivals = actor ^ (way == "gift")
        if (ability.when, ability.who, arrivals) == ("enters", "self", 1):
            continue
        before, number = laid_out(rules, "card", counts, actor, way)
        twins = laid_out(rules, "twin", counts, actor, way)[0]
        for move, it in openings(rules, before, way, number):
            own = ("ritual", 0) if face.type == "ritual" else ("minion", number)
            if (face.type, ability.when) == ("enchantment", "played"):
                own = it
            it = {"turn starts": ("player", 1 - actor), "enters": ("minion", before.last_id + 1)}.get(
                ability.when, it
            )
            trial = Trial(rules, face, before, before.copy(), twins.copy(), own, it, arrivals)
            if not ability.who or is_named(trial, ability.who, it):
                if move:
                    events = rules.resolve(trial.got, actor, move)
                    trial.was_cut_short = any(isinstance(event, TriggersDropped) for event in events)
                    rules.resolve(trial.without, actor, move)
                yield trial


# The judge.


def minion_in(state, thing):
    return next((each for board in state.boards for each in board if ("minion", each.id) == thing), None)


def seat_of(trial, thing):
    if thing[0] != "minion":
        return thing[1]
    minion = minion_in(trial.without, thing) or minion_in(trial.before, thing)
    return minion.seat if minion else trial.arrivals


def is_named(trial, phrase, thing):
    """Whether a `who` or a `to` takes in the thing."""
    if phrase == "self":
        return thing == trial.own
    kinds = [kind for kind in ("minion", "ritual", "player") if kind in phrase]
    kinds = kinds or (["player"] if phrase in ("you", "enemy") else ["minion", "player"])
    seats = [1] if "enem" in phrase else [0] if "friendly" in phrase or "you" in phrase else [0, 1]
    is_left_out = "other" in phrase and thing == trial.own
    return thing[0] in kinds and seat_of(trial, thing) in seats and not is_left_out


def things_named(trial):
    effect, it, states = trial.face.abilities[0].do[-1], trial.it, (trial.before, trial.without)
    last_clause = trial.face.text.rpartition(";")[2].lower().replace("its owner's hand", "")
    if it and effect.to in ("it", "its owner") and "its owner" in last_clause:
        was = minion_in(trial.before, it)
        return [("player", was.seat if was else trial.arrivals if it[0] == "minion" else it[1])]
    if effect.to == "it" or effect.to.startswith("chosen"):
        return [it] if it else []
    rows = [[("minion", each.id) for each in board] for state in states for board in state.boards]
    if effect.to.endswith("neighbours"):
        middle = trial.own if effect.to == "neighbours" else it
        if middle and not any(middle in row for row in rows):  # it came and went
            rows.append([*rows[trial.arrivals], middle])
        pairs = (pair for row in rows for pair in pairwise(row) if middle in pair)
        return [thing for pair in pairs for thing in pair if thing != middle]
    things = {trial.own, *(thing for row in rows for thing in row), *product(("player", "ritual"), (0, 1))}
    return [thing for thing in things if is_named(trial, effect.to, thing)]


def chances_to_act(trial, state, thing):
    """Over the rest of this turn and the next four, in which the card triggers no more."""
    rules = rules_with_no_abilities(trial.face.type) if trial.face.abilities[0].who else trial.rules
    state, chances = state.copy(), 0
    for _ in range(5):
        if (minion := minion_in(state, thing)) and minion.seat == state.turn:
            place, moves = state.boards[state.turn].index(minion), rules.legal_moves(state, state.turn)
            if any((move.verb, move.place) == ("attack", place) for move in moves):
                chances += minion.actions
        if not state.outcome:
            rules.resolve(state, state.turn, END)
    return chances


def measure(trial, state, thing, effect):
    """A number that the effect should raise, if it reached the thing. Lower, if its amount is negative."""
    kind, seat, minion = thing[0], seat_of(trial, thing), minion_in(state, thing)
    earlier = {each.verb for each in trial.face.abilities[0].do[:-1]}
    match kind, effect.verb:
        case "player", "damage":
            return -state.life[seat]
        case "player", "heal":
            return state.life[seat]
        case "player", "magic":
            return state.magic[seat]
        case "player", "draw":
            return -len(state.decks[seat])
        case "player", "discard":
            return -len(state.hands[seat])
        case "player", "summon":
            cards = *(each.card for each in state.boards[seat]), *state.graveyards[seat]
            return cards.count(effect.what) + ("transform" in earlier and len(cards))
        case "player", "revive":
            return state.last_id
        case "ritual", "destroy":
            return state.rituals[seat] is None
        case "ritual", "charge":
            return state.rituals[seat].charges if state.rituals[seat] else 0
        case "minion", "destroy":
            return 0 if minion else len(state.graveyards[seat])
        case "minion", "return":
            return 0 if minion else len(state.hands[seat])
        case "minion", "exile":
            return 0 if minion else sum(trial.rules.faces[card].type == "minion" for card in state.pile)
        case "minion", "actions" if minion and {"freeze", "actions"} & earlier:
            return minion.actions + minion.next_actions  # of which it may have no use
        case "minion", "actions":
            return chances_to_act(trial, state, thing)
        case "minion", "freeze":
            return -chances_to_act(trial, state, thing)
        case "minion", verb if minion and minion_in(trial.without, thing):
            return {
                "damage": minion.damage - ("shield" in minion.keywords),
                "heal": -minion.damage,
                "gain": min(minion.attack, minion.full_defence),
                "multiply": minion.full_defence,
                "give": effect.what in minion.keywords,
                "surcharge": sum(minion.prices),
                "silence": not minion.prices,
                "disenchant": -len(minion.enchantments),
                "transform": minion.card == effect.what,
                "take control": minion.seat == 0,
            }.get(verb, 0)
        case "minion", "damage":
            return 0 if minion else 99
    return 0


def shows_its_last_effect(trial):
    effect = trial.face.abilities[0].do[-1]
    return any(
        (measure(trial, trial.got, thing, effect) - measure(trial, trial.without, thing, effect))
        * effect.amount
        > 0
        for thing in things_named(trial)
    )
