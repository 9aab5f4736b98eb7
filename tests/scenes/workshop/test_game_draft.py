"""What the game maker's form shows is what its files mean."""

import random
from dataclasses import replace

import pytest

from game.logic.content import shipped_content
from game.logic.engines import engine_of
from game.logic.errors import SetupError
from game.logic.kernel.vocabulary import VERBS
from game.logic.match import rules_for
from game.scenes.workshop.game_maker.draft import Cards, GameDraft
from game.scenes.workshop.game_maker.files import check_fits, files_of, new_id, reopened, saved_games
from game.scenes.workshop.game_maker.powers import powers_in
from game.scenes.workshop.game_maker.trial import trial_of
from game.storage.authoring import save_into
from game.storage.mods import mods_of
from tests.games import GAMES

SHOWN = "abilities", "wild", "trump", "not_last", "beats_joker", "leads", "strength", "points", "trick_points"
SHOWN += ("altered",)


def like(game):
    return GameDraft.based_on(shipped_content(), GAMES[game])


def pressed(draft, cards, *words):
    powers = {power.word: power for power in powers_in(draft.parent)}
    for word in words:
        draft = powers[word].switched(draft, cards)
    return draft


def edited_at_random(draft, dice):
    face, powers = dice.choice(draft.faces()), powers_in(draft.parent)
    cards = dice.choice(
        [
            each
            for each in (Cards(face.family), Cards(face.family, face.suit), Cards(suit=face.suit))
            if any(each)
        ]
    )
    if powers and dice.random() < 0.6:
        return dice.choice(powers).switched(draft, cards)
    option = dice.choice([*engine_of(draft.parent).options_type.described().values()])
    return draft.with_rule(option.key, dice.choice(option.choices or ["", "7", "No: #1"]))


@pytest.fixture
def mods(home):
    mods = mods_of(home)
    mods.create("Ours", examples=False)
    return mods


@pytest.mark.parametrize("game", GAMES)
def test_any_draft_loads_as_it_is_shown_and_reopens_as_it_was(game, mods):
    draft, dice = like(game), random.Random(game)
    assert trial_of(draft).rules
    for _ in range(8):
        if trial_of(edit := edited_at_random(draft, dice)).rules:
            draft = edit
    save_into(mods, "ours", files_of(draft, "game", "ours"))
    rules = rules_for("ours:game", draft.usual_seats, content=mods.content)
    assert all(getattr(rules.options, key) == draft.rule(key) for key in rules.options.described())
    for face in (draft.as_dealt(face) for face in draft.faces() if face.card in rules.faces):
        assert [getattr(rules.faces[face.card], key) for key in SHOWN] == [
            getattr(face, key) for key in SHOWN
        ]
    assert reopened(mods, next(saved_games(mods))) == draft


@pytest.mark.parametrize("game", ["crazy_eights", "president"])
def test_every_verb_of_the_engine_is_a_power_that_loads_and_can_be_taken_back(game):
    draft, powers = like(game), powers_in(GAMES[game])
    assert {power.word for power in powers} >= engine_of(draft.parent).words & VERBS.keys()
    for power in powers:
        changed = power.switched(draft, Cards("queen"))
        assert power.note and power.held_by(changed, Cards("queen")) and trial_of(changed).rules
        assert power.switched(changed, Cards("queen")) == draft


def test_a_changed_card_has_the_banner_that_it_will_have_at_the_table():
    draft = like("president").with_trait(Cards("five"), "strength", 20)
    dealt = trial_of(draft).rules.faces
    assert {face.altered for face in draft.faces(Cards("five"))} == {("higher",)}
    assert all(face.altered == dealt[face.card].altered for face in draft.faces())


def test_a_draw_comes_before_its_skip_in_whatever_order_they_are_pressed():
    draft = like("crazy_eights")
    assert pressed(draft, Cards("five"), "skip", "draw") == pressed(draft, Cards("five"), "draw", "skip")


def test_a_power_for_a_whole_suit_leaves_its_cards_their_own():
    draft = pressed(like("mau_mau"), Cards(suit="hearts"), "reverse")
    verbs = {
        face.card: [each.verb for each in face.abilities[0].do] for face in draft.faces() if face.abilities
    }
    assert (verbs["7H"], verbs["7S"], verbs["9H"]) == (
        ["draw", "skip", "reverse"],
        ["draw", "skip"],
        ["reverse"],
    )


def test_a_mistake_names_rules_and_cards_as_the_form_does():
    def mistake(draft):
        return " ".join(trial_of(draft).mistakes)

    doubled = like("president").with_rule("double_from", 5)
    assert mistake(doubled) == '"Double from" needs "Scoring: cards"; set that too, or undo "Double from".'
    jokers = like("crazy_eights").with_copies("red_joker", 1)
    assert mistake(jokers) == 'Red Joker has no suit to match; under Powers, give it "wild: true".'
    assert mistake(jokers.with_rule("wild_rank", "Z")).startswith('Wild rank: unknown rank "Z"')
    assert mistake(like("uno").with_rule("call", " ")) == '"The call" cannot be left empty.'
    assert mistake(like("uno").with_rule("wild_rank", " ")) == ""


@pytest.mark.parametrize(
    "name", ["Hearts", "Standard", "No", "007", "#1: 'best'", "../up", "龍", "Zoë’s 🎉", "x" * 30]
)
def test_any_name_survives_and_hides_nothing_that_the_game_builds_on(mods, name):
    draft = replace(like("hearts"), name=name).with_copies("two", 1)
    save_into(mods, "ours", files_of(draft, new_id(draft), "ours"))
    (saved,) = saved_games(mods)
    assert (saved.game.title, saved.game.based_on) == (name, ("hearts",)) and saved.key not in GAMES
    assert reopened(mods, saved) == draft


def test_a_deck_that_no_mod_holds_is_written_out_in_full():
    draft = GameDraft.of_table(shipped_content(), "sorcery", {}, "Rocks = earth_elemental*9 banish*2", 2)
    assert trial_of(draft).rules.pack.decks[0].count("earth-elemental") == 9


def test_it_will_not_save_where_a_shipped_cards_id_means_another(mods):
    (mods["ours"].path / "cards.yaml").write_text("cards: {queen: {suits: [hearts]}}")
    mods.reload()
    draft = pressed(like("crazy_eights"), Cards("queen"), "wild").kept_up_with(mods.content)
    with pytest.raises(SetupError, match='"queen" means one of its own'):
        check_fits(draft, "ours")


def test_a_deck_that_only_shares_the_games_name_is_not_taken_for_its_own(mods):
    save_into(mods, "ours", {"decks/royal.yaml": "{based_on: standard, game: president, cards: {king: 2}}"})
    draft = replace(like("president").kept_up_with(mods.content), deck="ours:royal")
    save_into(mods, "ours", files_of(draft, "royal", "ours"))
    (saved,) = saved_games(mods)
    assert saved.file_names == ["games/royal.yaml"] and reopened(mods, saved) == draft
