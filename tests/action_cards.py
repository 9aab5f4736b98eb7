"""A small mod whose cards ask players to pick and to look, for the tests of each screen."""

from game.logic.match import rules_for
from tests.mods import modded

ABILITIES = {
    "spy": "{when: played, do: [peek]}",
    "lamp": "{when: played, do: [reveal]}",
    "beggar": "{when: played, do: [{demand: 1, from: next player}]}",
    "gift": "{when: played, do: [{give: 2}]}",
    "trap": "{when: drawn, do: [{steal: 1, from: next player}]}",
}


def party_content(folder, copies=2):
    cards = "".join(f"  {key}: {{colours: [red], abilities: [{each}]}}\n" for key, each in ABILITIES.items())
    deck = f"based_on: uno\ncards: {dict.fromkeys(ABILITIES, copies)}"
    return modded(folder, {"cards.yaml": f"cards:\n{cards}", "decks/party.yaml": deck})


def party_rules(folder, seats):
    return rules_for("uno", seats, decks="party", content=party_content(folder))
