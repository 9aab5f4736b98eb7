"""Setting up duels by card name."""

from dataclasses import replace

from game.logic import Match
from game.logic.content import load_content, shipped_content
from game.logic.games.sorcery.resolver import Resolver
from game.logic.kernel import vocabulary
from game.logic.kernel.targets import IN_A_DUEL

WHENS, EFFECTS, COUNTS = (
    [word for word in words if word in vocabulary.DUEL_WORDS]
    for words in (vocabulary.TRIGGERS, vocabulary.VERBS, vocabulary.COUNTS)
)


def targets_of(verb):
    return [to for to in vocabulary.VERBS[verb].targets if to in IN_A_DUEL]


def names(text):
    return [name.strip() for name in text.split(",") if name.strip()]


def duel(
    hand="", mine="", theirs="", *, their_hand="", magic=10, life=(20, 20), rules=None, content=None, seed=1
):
    """Seat 0 to move. `mine` and `theirs` are in play and ready. Cards past five are the deck."""
    setup = {"decks": [names(hand), names(their_hand)]}
    match = Match.new("sorcery", seed=seed, rules=rules, setup=setup, content=content)
    state, faces = match.state, {face.name: face for face in match.rules.faces.values()}
    steps = Resolver(state, match.rules.index)
    for seat, written in enumerate((mine, theirs)):
        for name, *enchantments in (entry.split(" + ") for entry in names(written)):
            if faces[name].type == "ritual":
                steps.begin_ritual(seat, faces[name].card)
            else:
                minion = steps.enter(seat, faces[name].card, "played")
                state.put(replace(minion, enchantments=tuple(faces[each].card for each in enchantments)))
        steps.restate()
        steps.ready(seat)
    state.magic[0], state.life = magic, list(life)
    return Match(match.rules, state)


def board(match, seat):
    return ", ".join(f"{m.name} {m.attack}/{m.defence}" for m in match.view(None).boards[seat])


def log(events):
    return [event.tell(["Ann", "Ben"]) for event in events]


def with_cards(folder, text):
    """The shipped content and these entries of `cards:`."""
    (folder / "mod.yaml").write_text(
        "cards:\n" + "".join(f"  {line}\n" for line in text.splitlines()), "utf-8"
    )
    return load_content(folder / "mod.yaml", shipped_content())
