"""A code of version 1 hashes the text that its cards had then."""

from game.logic.content import load_content, shipped_content
from game.logic.modes.deal_code import Deal
from tests.mods import write

MOD = {
    "cards.yaml": """\
cards:
  coil:
    {type: spell, cost: 1, abilities: {when: played, do: [{damage: 1, to: chosen minion}, {draw: 1, to: it}]}}
  swords: {type: spell, cost: 1, abilities: {when: played, do: [destroy, {heal: 3, to: it}]}}
""",
    "decks/owners.yaml": "game: sorcery\ncards: {coil: 6, swords: 6, master_summoner: 6}",
}


def test_a_released_code_opens_though_its_mods_cards_now_read_differently(tmp_path):
    content = load_content(write(tmp_path / "mod", MOD), shipped_content())
    match = Deal.from_code("VGN3-0000-0000-8JZS-WVCR-J3", content).dealt()
    assert match.rules.faces["coil"].text.endswith("its owner draws 1 card.")
    assert match.rules.pack.deck_ids == ("owners", "forge")
    assert match.view(0).hand == ("master-summoner", "coil", "master-summoner", "master-summoner", "swords")
