from tests.terminal.sittings import ERASE, room_with, typed


def two_people():
    return room_with("president", "Mei,bot,Tom", "3S KH QH", "4S 3D", "9C JD AD")


def test_no_screenful_holds_two_hands_or_a_hand_and_the_cover():
    screens = typed(two_people(), "", "3", "", "9", "pass", "").split(ERASE)
    holders = [("K♥" in screen, "A♦" in screen, "Pass to" in screen) for screen in screens]
    assert all(sum(shown) <= 1 for shown in holders)
    assert all(map(any, zip(*holders, strict=True)))


def test_a_covered_hand_gives_no_hints_and_takes_no_moves():
    room = two_people()
    shown = typed(room, "hint", "moves", "table", "3S")
    assert "Pass to Mei" in shown
    assert "The hands are covered" in shown
    assert not any(card in shown for card in ("3♠", "KH", "K♥"))
    assert room.moves_made == 0


def test_the_recap_tells_only_what_a_person_missed():
    *_, toms, _, meis, _ = typed(two_people(), "", "3", "", "9", "").split(ERASE)
    assert "Mei plays a 3\n  Fox plays a 4" in toms
    assert "Fox plays a 4\n  Tom plays a 9" in meis
    assert "Mei plays a 3" not in meis


def test_a_person_sees_the_card_they_drew_before_the_cover_drops():
    room = room_with("crazy_eights", "Mei,Tom", "3S", "4S", stock="9H QD KD KC")
    _, meis, cover = typed(room, "", "draw", "").split(ERASE)
    assert meis.index("New: Q♦") < meis.index("Enter covers your hand")
    assert "Pass to Tom" in cover
    assert "Q♦" not in cover


def test_cards_forced_on_a_covered_hand_are_pointed_out_to_its_holder_alone():
    hands, options = ("3H 4C 5C", "2H 6C"), {"action_cards": True}
    room = room_with("crazy_eights", "Mei,Tom", *hands, options=options, stock="9H QD KD KC JC")
    screens = typed(room, "", "3H", "", "2H", "").split(ERASE)
    assert [screen for screen in screens if "Q♦" in screen] == [screens[-2]]
    assert "New: Q♦ K♦" in screens[-2]


def test_leaving_takes_the_hand_off_the_screen():
    assert typed(two_people(), "", "quit").endswith(ERASE)
