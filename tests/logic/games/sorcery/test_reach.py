"""Every phrase that may follow `to` in a duel reaches what it says."""

from collections import Counter

import pytest

from game.logic import IllegalMove
from game.logic.kernel.targets import IN_A_DUEL
from game.logic.kernel.vocabulary import VERBS
from tests.sorcery_positions import duel, with_cards

BY_RELATION = ("self", "it", "neighbours", "its neighbours", "its owner")
PHRASES = [phrase for phrase in IN_A_DUEL if phrase not in BY_RELATION]


@pytest.fixture(scope="module")
def probes(tmp_path_factory):
    """For each phrase, a minion that can be used to harm whatever the phrase reaches."""
    cards = [
        "idol: {type: ritual, charges: 9, abilities: {when: always, do: {gain: 0/0, to: all minions}}}",
        "post: {type: minion, defence: 5}",
    ]
    for at, to in enumerate(PHRASES):
        effect = f"{{damage: 1, to: {to}}}" if to in VERBS["damage"].targets else f"{{destroy: {to}}}"
        cards.append(f"probe{at}: {{type: minion, defence: 5, abilities: {{when: activated, do: {effect}}}}}")
    return with_cards(tmp_path_factory.mktemp("probes"), "\n".join(cards))


def pieces(match):
    """How each thing stands, by its seat, kind and id. The probe is the first."""
    view = match.view(None)
    found = {(m.seat, "minion", m.id): m.defence for board in view.boards for m in board}
    found |= {(ritual.seat, "ritual", 0): ritual.charges for ritual in view.rituals if ritual}
    return found | {(seat, "player", 0): life for seat, life in enumerate(view.life)}


def meant_by(phrase, everything):
    """Read from the words alone, and not through a Selector."""
    kinds = [kind for kind in ("minion", "ritual", "player") if kind in phrase]
    kinds = kinds or (["player"] if phrase in ("you", "enemy") else ["minion", "player"])
    seats = [1] if "enem" in phrase else [0] if "friendly" in phrase or "you" in phrase else [0, 1]
    allowed = everything[1:] if "other" in phrase else everything
    return {thing for thing in allowed if thing[0] in seats and thing[1] in kinds}


@pytest.mark.parametrize("phrase", PHRASES)
def test_a_phrase_reaches_what_it_says_in_a_duel(probes, phrase):
    def table(seed=1):
        mine = f"Probe{PHRASES.index(phrase)}, Post, Post, Idol"
        return duel(mine=mine, theirs="Post, Post, Post, Idol", content=probes, seed=seed)

    def harmed(match, move):
        match.play(0, move)
        return {thing for thing, standing in before.items() if pieces(match).get(thing) != standing}

    before = pieces(table())
    meant = meant_by(phrase, list(before))
    uses = [move for move in table().view(0).legal_moves if move.verb == "use"]
    if "chosen" in phrase:
        assert Counter(frozenset(harmed(table(), use)) for use in uses) == Counter(map(frozenset, zip(meant)))
    elif "random" in phrase:
        number, reached = min(int(phrase[0]) if phrase[0].isdecimal() else 1, len(meant)), set()
        for seed in range(60):
            reached |= (hit := harmed(table(seed), *uses))
            assert len(hit) == number and hit <= meant
            if reached == meant:
                break
        assert reached == meant
    else:
        assert harmed(table(), *uses) == meant


def test_a_minion_that_must_choose_another_is_told_so(probes):
    match = duel(mine=f"Probe{PHRASES.index('chosen other minion')}, Post", content=probes)
    with pytest.raises(IllegalMove, match="must be aimed at another minion"):
        match.play(0, "use 1 1 1")
