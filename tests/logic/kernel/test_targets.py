"""Every phrase that selectors compose is read, worded and played; any other is refused with a fix."""

from itertools import product

import pytest

from game.bots import make_bot
from game.logic import Match
from game.logic.content import ContentError
from game.logic.kernel.targets import ROUND_A_TABLE, TARGETS, Selector
from game.logic.kernel.vocabulary import TRIGGERS
from tests.logic.games.test_action_cards import with_cards as action_cards
from tests.mods import modded
from tests.sorcery_positions import with_cards

RELEASED = {
    "self": "this", "it": "it", "you": "you", "enemy": "the enemy", "both players": "each player",
    "chosen player": "a player", "next player": "the next player", "other players": "everyone else",
    "chosen minion": "a minion", "chosen friendly minion": "a friendly minion",
    "chosen enemy minion": "an enemy minion", "chosen minion or player": "a minion or player",
    "chosen minion or ritual": "a minion or ritual", "random minion": "a random minion",
    "random friendly minion": "a random friendly minion", "random enemy minion": "a random enemy minion",
    "random enemy": "a random enemy", "all minions": "every minion", "all friendly minions": "your minions",
    "all enemy minions": "enemy minions", "all other minions": "every other minion",
    "all other friendly minions": "your other minions", "all enemies": "every enemy",
    "your ritual": "your ritual", "enemy ritual": "the enemy's ritual",
}  # fmt: skip


def test_a_released_phrase_is_stored_and_worded_as_it_was():
    assert {TARGETS[phrase].phrase: TARGETS[phrase].words for phrase in RELEASED} == RELEASED
    assert list(TRIGGERS["turn ends"]) == ["you", "enemy", "any player"]
    assert [who.words for who in TRIGGERS["enters"].values()] == [
        *("this", "a minion", "another minion"),
        *("a friendly minion", "another friendly minion", "an enemy minion"),
    ]


def test_a_selector_is_parsed_from_its_phrase_spelt_out():
    for phrase in TARGETS.keys() - {"self", "it", "neighbours", "its neighbours", "its owner"}:
        assert Selector.parse(TARGETS[phrase].spelt_out) == TARGETS[phrase]


def test_any_words_lead_to_a_selector_that_makes_sense():
    how_many = ("", "chosen", "random", "all", "both", "next", "0 random", "2", "3 chosen", "9 random")
    what = ("minion", "players", "ritual", "minion or player", "ritual or player", "minions rituals players")
    for words in product(how_many, ("", "other"), ("", "friendly", "enemy"), what):
        meant = Selector.parse(" ".join(words))
        for _ in range(5):
            meant = fault[1] if (fault := meant.fault()) else meant
        assert TARGETS[meant.phrase] == meant


def spell(folder, effect):
    content = with_cards(folder, f"zap: {{type: spell, abilities: {{when: played, do: [{effect}]}}}}")
    return content.typed_faces("sorcery")["zap"]


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("{damage: 1, to: 3 Random-Enemies}", "Deal 1 damage to 3 random enemies."),
        ("{heal: 2, to: 2 random enemies}", "2 random enemies heal 2."),
        ("{heal: 2, to: all friendly minions and players}", "You and your minions heal 2."),
        ("{heal: 2, to: all minions and players}", "Every minion and player heals 2."),
        ("{damage: 2, to: chosen enemy minion or player}", "Deal 2 damage to an enemy."),
        ("{disenchant: 2 random minions}", "2 random minions lose their newest enchantment."),
        ("{destroy: all rituals}", "Destroy every ritual."),
        ("{charge: 2, to: chosen ritual}", "A ritual gains 2 charges."),
        ("{draw: 1, to: random player}", "A random player draws 1 card."),
    ],
)
def test_a_composed_target_reads_well_on_the_card(tmp_path, effect, text):
    assert spell(tmp_path, effect).text == text


def test_a_phrase_spelt_out_is_stored_in_its_short_form(tmp_path):
    assert (
        spell(tmp_path, "{heal: 1, to: all enemy minions and players}").abilities[0].do[0].to == "all enemies"
    )


@pytest.mark.parametrize(
    ("to", "message"),
    [
        ("enemy minion", 'must say how many: chosen, random or all; did you mean "chosen enemy minion"?'),
        ("2 chosen minions", 'a move has one target; did you mean "chosen minion"?'),
        ("random enemy player", 'each side has one player; did you mean "enemy"?'),
        ("all other enemy minions", '"other" leaves nothing out here; did you mean "all enemy minions"?'),
        ("9 random minions", 'from 1 to 5; did you mean "5 random minions"?'),
        ("every enemy minion", 'did you mean "all enemy minions"?'),
        ("enemy random minions", 'did you mean "random enemy minion"?'),
        ("randon minion", 'did you mean "random minion"?'),
        ("random other minion", 'a spell is no minion, so "other" leaves nothing out; write "random minion"'),
        ("all rituals", '"damage" cannot go to "all rituals"'),
        ("previous player", '"damage" cannot go to "previous player"'),
    ],
)
def test_a_senseless_target_is_refused_with_its_place_and_a_fix(tmp_path, to, message):
    with pytest.raises(ContentError) as caught:
        spell(tmp_path, f"{{damage: 1, to: {to}}}")
    [problem] = caught.value.problems
    assert (problem.file, problem.line) == ("mod.yaml", 2) and message in problem.message


@pytest.fixture(scope="module")
def drawers(tmp_path_factory):
    """For each game, a deck with a card for each phrase, which makes whomever it reaches draw."""
    files = {"cards.yaml": "cards:\n"}
    for game, base, suit in (("uno", "uno", "colours: red"), ("crazy_eights", "standard", "suits: hearts")):
        ids = [f"{game[0]}{at}x" for at in range(len(ROUND_A_TABLE))]
        for key, to in zip(ids, ROUND_A_TABLE, strict=True):
            ability = f"{{when: played, do: {{draw: 1, to: {to}}}}}"
            files["cards.yaml"] += f"  {key}: {{{suit}, abilities: {ability}}}\n"
        files[f"decks/{game}_too.yaml"] = f"game: {game}\nbased_on: {base}\ncards: {dict.fromkeys(ids, 1)}"
    return modded(tmp_path_factory.mktemp("drawers"), files)


@pytest.mark.parametrize("phrase", ROUND_A_TABLE)
@pytest.mark.parametrize("game", ["uno", "crazy_eights"])
def test_a_phrase_reaches_whom_it_says_round_a_table(drawers, game, phrase):
    def drew(seed):
        at = ROUND_A_TABLE.index(phrase)
        card, plain = (f"red-u{at}x", "red-{}") if game == "uno" else (f"c{at}xH", "{}H")
        hands = [" ".join(map(plain.format, ranks)) for ranks in ("23", "445", "56", "6889")]
        hands[0] += f" {card}"
        stock = " ".join(map(plain.format, (9, 7, 7, 7, 7, 7, 7, 7)))
        setup = {"hands": hands, "stock": stock}
        match = Match.new(game, 4, seed, setup=setup, decks=f"{game}_too", content=drawers)
        match.play(0, f"{card} 2" if "chosen" in phrase else card)
        gains = [now - was for now, was in zip(match.view(None).hand_sizes, (2, 3, 2, 4), strict=True)]
        assert {*gains} <= {0, 1}
        return {seat for seat, gain in enumerate(gains) if gain}

    named = {"you": {0}, "next player": {1}, "previous player": {3}, "chosen player": {2}}
    named |= {each: {2 if "leading" in each else 3} for each in ROUND_A_TABLE if "ing " in each}
    meant = named.get(phrase, {1, 2, 3} if "other" in phrase else {0, 1, 2, 3})
    if "random" in phrase:
        tries = [drew(seed) for seed in range(12)]
        assert {*map(len, tries)} == {min(int(phrase[0]) if phrase[0].isdecimal() else 1, len(meant))}
        assert set().union(*tries) == meant
    else:
        assert drew(1) == meant


@pytest.mark.parametrize("game", ["uno", "crazy_eights", "president"])
def test_bots_play_out_a_deal_with_every_phrase_round_a_table(tmp_path, game):
    cards = {f"zap{at}x": (f"{{draw: 1, to: {to}}}", "") for at, to in enumerate(ROUND_A_TABLE)}
    content = action_cards(tmp_path, game, cards)
    match, bot = Match.new(game, 4, 1, decks="d", content=content), make_bot(game, seed=1, content=content)
    for _ in range(2000):
        match.play(match.turn, bot.choose(match.view(match.turn)))
        if match.outcome:
            return
    pytest.fail("the deal did not end")
