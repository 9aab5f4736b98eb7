"""Writing Sorcery's cards: the forms that are read, and what a mistake is told."""

import pytest

from game.logic.content import ContentError, load_content, shipped_content
from tests.sorcery_positions import with_cards

EMBER_SMITH = """\
ember_smith:
  name: Ember Smith
  type: minion
  art: 🔨                      # an emoji
  cost: 3
  attack: 2
  defence: 3
  abilities:
    - {when: activated, cost: 1, do: [{damage: 1, to: chosen minion}]}
    - {when: leaves, who: self, do: [{draw: 1}]}
"""


def card(kind, ability):
    numbers = {"minion": "defence: 1, ", "ritual": "charges: 1, "}.get(kind, "")
    return f"imp: {{type: {kind}, {numbers}abilities: [{{{ability}}}]}}"


def spell(effect):
    return card("spell", f"when: played, do: [{effect}]")


def test_a_card_reads_the_same_in_any_case_and_with_quoted_numbers(tmp_path):
    shouted = EMBER_SMITH.replace("chosen minion", "Chosen_Minion").replace("when: l", "When: L")
    for text in (EMBER_SMITH, shouted.replace("cost: 3", 'cost: "3"')):
        face = with_cards(tmp_path, text).typed_faces("sorcery")["ember-smith"]
        assert (face.cost, face.attack, face.defence, face.abilities[0].cost) == (3, 2, 3, 1)
        assert face.text == "Pay 1: deal 1 damage to a minion. When this leaves: you draw 1 card."


@pytest.mark.parametrize(
    ("written", "text"),
    [
        (spell("destroy"), "Destroy a minion."),
        (spell("{summon: Air Elemental, to: enemy}"), "The enemy summons an Air Elemental."),
        (
            spell("{gain: −1/-2, to: chosen minion}, {give: guard, to: it}"),
            "A minion gets −1/−2 and gains guard.",
        ),
        (spell("{heal: 2, per: enemy minions}"), "You heal 2 per enemy minion."),
        (
            card("minion", "when: turn ends, if: {at most: 1 card in hand, at least: 2 life}, do: draw"),
            "Turn end: if you hold at most 1 card and you have 2+ life, you draw 1 card.",
        ),
        (card("enchantment", "when: always, do: {multiply: x3/x1}"), "Its minion has ×3/×1."),
    ],
)
def test_text_is_generated(tmp_path, written, text):
    assert with_cards(tmp_path, written).typed_faces("sorcery")["imp"].text == text


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (spell("{damge: 1}"), 'unknown effect "damge"; did you mean "damage"?'),
        (spell("{damage: 1, to: chosen minon}"), 'did you mean "chosen minion"?'),
        (spell("{damage: 1, to: your ritual}"), '"damage" cannot go to "your ritual"'),
        (spell("{damage: 1, per: frendly minion}"), 'did you mean "friendly minions"?'),
        (spell("{gain: 2, to: all minions}"), "gain takes attack/defence"),
        (spell("{gain: +1/+1}"), 'a spell has no "self"'),
        (spell("summon"), '"summon" needs a card'),
        (spell("{summon: air_elementl}"), 'did you mean "air_elemental"?'),
        (spell("{summon: blizzard}"), 'unknown minion "blizzard"'),
        (spell("{draw: 1, count: 2}"), '"draw" takes no "count"'),
        (spell("{silence: chosen minion}"), 'needs "when: always"'),
        (spell("{skip: 1}"), 'Sorcery cannot use "skip"'),
        (spell("{draw: 1, to: next player}"), 'Sorcery cannot use "next player"'),
        (spell("destroy, {damage: 1, to: chosen player}"), "a move has one target"),
        (spell("{damage: 1, to: it}"), "here there is neither"),
        (card("spell", "when: turn ends, do: draw"), 'takes only "when: played"'),
        (card("minion", "when: turn ends, do: destroy"), "nobody chooses"),
        (card("minion", "when: always, do: draw"), '"draw" happens once'),
        (card("minion", "when: enters, who: you, do: draw"), 'unknown "who" "you"'),
        (card("minion", "when: played, who: self, do: draw"), '"who" goes with enters'),
        (card("minion", "when: played, cost: 1, do: draw"), '"cost" goes with'),
        (card("minion", "when: played, if: {at least: life}, do: draw"), "a number and what to count"),
        (card("ritual", "when: enters, do: draw"), "must say who enters"),
        ("imp: {type: minion, attack: 1}", 'a minion needs "defence"'),
        ("imp: {type: minion, defens: 1}", 'did you mean "defence"?'),
        ("imp: {type: minion, defence: 1, keywords: gaurd}", 'did you mean "guard"?'),
        ("imp: {type: spell, attack: 1}", 'only a minion has "attack"'),
    ],
)
def test_a_mistake_is_told_once_with_its_line_and_cure(tmp_path, written, message):
    with pytest.raises(ContentError) as error:
        with_cards(tmp_path, written)
    [problem] = map(str, error.value.problems)
    assert problem.startswith("mod.yaml:2: imp: ") and message in problem


@pytest.mark.parametrize(
    ("game", "family", "message"),
    [("uno", "blizzard", "blizzard: needs colours"), ("sorcery", "ace", "Sorcery needs a type")],
)
def test_a_card_stays_in_the_games_that_accept_its_words(tmp_path, game, family, message):
    (tmp_path / "mine.yaml").write_text(f"game: {game}\ncards: {{{family}: 1}}")
    with pytest.raises(ContentError, match=message):
        load_content(tmp_path / "mine.yaml", shipped_content())
