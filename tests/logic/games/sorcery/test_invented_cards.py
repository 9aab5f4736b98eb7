"""Whatever can be said in the vocabulary is refused with a reason, or plays."""

import json
import random

import pytest

from game.bots import make_bot
from game.logic import Match, View
from game.logic.content import ContentError, load_content
from game.logic.games.sorcery import events as told
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Drew
from game.logic.kernel.vocabulary import KEYWORDS, TRIGGERS, TYPES, VERBS
from tests.sorcery_positions import COUNTS, EFFECTS, WHENS, targets_of

SEEDS = [seed if seed < 6 else pytest.param(seed, marks=pytest.mark.full) for seed in range(80)]
MINIONS = [f"card{number}" for number in range(6)]
CARDS = 14
MOST_MOVES = 2 * 40 * 101


def invent_effect(chance, lasting):
    name = chance.choice([name for name in EFFECTS if (VERBS[name].lasting if lasting else VERBS[name].once)])
    verb = VERBS[name]
    value = {
        "": True,
        "number": chance.randint(1, 3),
        "change": chance.randint(-2, 3),
        "pair": f"{chance.randint(-2, 3)}/{chance.randint(-2, 3)}",
        "card": chance.choice(MINIONS),
        "keyword": chance.choice(list(KEYWORDS)),
    }[verb.takes]
    effect = {name: value, "to": chance.choice(targets_of(name))}
    if verb.scales and chance.random() < 0.25:
        effect["per"] = chance.choice(COUNTS)
    if verb.repeats:
        effect["count"] = chance.randint(1, 3)
    return effect


def invent_ability(chance, kind):
    when = "played" if kind == "spell" else chance.choice(WHENS)
    ability = {
        "when": when,
        "do": [invent_effect(chance, when == "always") for _ in range(chance.randint(1, 2))],
    }
    if TRIGGERS[when]:
        ability["who"] = chance.choice(list(TRIGGERS[when]))
    if when == "activated":
        ability["cost"] = chance.randint(0, 2)
    if chance.random() < 0.2:
        test = chance.choice(["at least", "at most"])
        ability["if"] = {test: f"{chance.randint(0, 4)} {chance.choice(COUNTS)}"}
    return ability


def invent_card(chance, kind):
    card = {"type": kind, "cost": chance.randint(0, 2)}
    if kind == "minion":
        card |= {"attack": chance.randint(0, 3), "defence": chance.randint(1, 4)}
        card["keywords"] = chance.sample(list(KEYWORDS), chance.randint(0, 2))
    if kind == "ritual":
        card |= {"charges": chance.randint(1, 6), "upkeep": chance.randint(0, 1)}
    return card | {"abilities": [invent_ability(chance, kind) for _ in range(chance.randint(1, 3))]}


def invent_content(chance, folder):
    """Cards that are refused are invented afresh, until all of them load."""
    kinds = {f"card{n}": "minion" if n < len(MINIONS) else TYPES[n % len(TYPES)] for n in range(CARDS)}
    (folder / "deck.yaml").write_text(json.dumps({"game": "sorcery", "cards": dict.fromkeys(kinds, 2)}))
    cards, refused = {}, list(kinds)
    while True:
        cards |= {card: invent_card(chance, kinds[card]) for card in refused}
        (folder / "cards.yaml").write_text(json.dumps({"cards": cards}))
        try:
            return load_content(folder)
        except ContentError as error:
            refused = sorted({problem.message.partition(":")[0] for problem in error.problems})


class Onlooker:
    """Keeps a table from events alone, as a scene does between two views."""

    def __init__(self, view):
        self.boards = [{minion.id: minion for minion in board} for board in view.boards]
        self.life, self.magic, self.held = list(view.life), list(view.magic), list(view.hand_sizes)
        self.rituals = list(view.rituals)

    def see(self, event):
        match event:
            case told.Left(minion, how):
                del self.boards[minion.seat][minion.id]
                self.held[minion.seat] += how == "returned"
            case told.Reclaimed(seat):
                self.held[seat] += 1
            case told.Swapped(seat, count):
                self.held[seat] -= count
            case told.Entered(minion, _, int(left_of)):
                board = list(self.boards[minion.seat].items())
                board.insert(list(self.boards[minion.seat]).index(left_of), (minion.id, minion))
                self.boards[minion.seat] = dict(board)
            case told.MinionEvent(minion):
                self.boards[1 - minion.seat].pop(minion.id, None)
                self.boards[minion.seat][minion.id] = minion
            case told.TurnBegan(seat, _, board):
                self.boards[seat] = {minion.id: minion for minion in board}
            case told.PlayerDamaged(seat, _, life) | told.PlayerHealed(seat, _, life):
                self.life[seat] = life
            case told.MagicChanged(seat, _, magic):
                self.magic[seat] = magic
            case told.RitualBegan(ritual) | told.RitualCharged(ritual):
                self.rituals[ritual.seat] = ritual
            case told.RitualEnded(ritual):
                self.rituals[ritual.seat] = None
            case told.Cast(seat) | told.Discarded(seat):
                self.held[seat] -= 1
            case Drew(seat, count):
                self.held[seat] += count

    def table(self):
        return [list(board.values()) for board in self.boards], self.life, self.magic, self.held, self.rituals


@pytest.mark.parametrize("seed", SEEDS)
def test_invented_cards_play_to_the_end_and_can_be_saved_and_followed(seed, tmp_path):
    chance = random.Random(seed)
    content = invent_content(chance, tmp_path)
    rules = {"refill": seed % 2 == 0, "mulligan": seed % 4 < 2}
    match = Match.new("sorcery", seed=seed, rules=rules, decks="deck", content=content)
    assert all(face.text.endswith(".") for face in match.rules.faces.values())
    bots = [
        make_bot("sorcery", level, seed, content=content)
        for level in ("random", "normal" if seed % 3 else "random")
    ]
    for number in range(MOST_MOVES):
        view = match.view(match.turn)
        move, onlooker = bots[view.seat].choose(view), Onlooker(view)
        twin = Match.from_json(match.to_json()) if number % 20 == 10 else None
        events = match.play(view.seat, str(move))
        if twin:
            assert twin.play(view.seat, move) == events and twin.state == match.state
            assert View.from_data(json.loads(view.to_json())) == view
            assert match.rules.view(match.rules.guess(view, Dice(seed)), view.seat) == view
            match.rules.preview(view, move)
        for event in events:
            onlooker.see(event)
            assert event.tell(["Ann", "Ben"])
        after = match.view(None)
        assert onlooker.table() == Onlooker(after).table()
        assert max(*after.hand_sizes, *map(len, after.boards)) <= 5 and min(after.magic) >= 0
        assert all(minion.defence > 0 <= minion.actions for board in after.boards for minion in board)
        if match.outcome:
            return
    pytest.fail("the duel did not end")
