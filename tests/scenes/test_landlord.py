import pytest

from game.art.faces import card_face
from game.scenes.games.landlord.animator import marked_wild
from game.scenes.table.cards import front_of
from game.scenes.table.layout import CENTRE
from game.ui.geometry import Point
from tests.scenes.players import picked_cards

SEATS = ["Mei", "bot:normal", "bot:normal"]
WEAK = ["3H 5H 7H 9H", "3D 5D 7D 9D"]


def as_landlord(pilot, hand, kitty="KS KH 4D", others=WEAK):
    room = pilot.sit("landlord", SEATS, hands=[hand, *others], kitty=kitty)
    pilot.wait_for_person()
    pilot.click("Bid 3")
    pilot.wait_for_person()
    return room


def play(pilot, cards):
    for card in cards.split():
        pilot.click(card)
    pilot.click("Play")


def test_the_kitty_is_hidden_in_the_auction_and_then_shown_with_the_crown_and_the_stake(pilot):
    pilot.sit("landlord", SEATS, hands=["3S 4S", *WEAK], kitty="KS KH 4D")
    pilot.wait_for_person()
    assert "KS" not in pilot.shown() and not any(sprite.dimmed for sprite in pilot.scene.shown.hand.sprites)
    pilot.click("Bid 3")
    pilot.wait_for_person()
    assert pilot.shown().count("KS") == 2 and pilot.sees("crown") and pilot.sees("Stake ×3")
    assert pilot.sees("Kitty  K K 4") or pilot.sees("Kitty  4 K K")


def test_sweeping_picks_a_run_and_names_it_before_it_is_played(pilot):
    room = as_landlord(pilot, "5S 6S 7S 8S 9S 2C")
    pilot.drag("9S", "5S")
    assert picked_cards(pilot) == ["9S", "8S", "7S", "6S", "5S"] and pilot.sees("Straight")
    pilot.drag("7S", Point(960, 400))
    assert len(room.match.view(0).pile) == 5


def test_sweeping_back_over_picked_cards_puts_them_down(pilot):
    as_landlord(pilot, "5S 6S 7S 8S 9S 2C")
    pilot.drag("9S", "5S")
    pilot.drag("5S", "7S")
    assert picked_cards(pilot) == ["9S", "8S"]


def test_the_button_names_the_play_and_the_play_to_beat_lies_large_in_the_middle(pilot):
    room = as_landlord(pilot, "3S BJ RJ")
    play(pilot, "3S")
    room.play(1, "5H")
    room.play(2, "7D")
    pilot.wait_for_person()
    pilot.wait(0.5)
    zones = pilot.scene.shown.cards.zones
    beaten, to_beat = (zones[front_of(seat)][0].glide.pose for seat in (1, 2))
    assert to_beat.x == CENTRE.x and to_beat.scale > 1 > 2 * beaten.scale
    places = [pilot.find(name).rect for name in ("Pass", "Hint")]
    pilot.click("BJ")
    pilot.click("RJ")
    assert pilot.sees("Play rocket") and places == [pilot.find(name).rect for name in ("Pass", "Hint")]


def test_hint_cycles_through_the_plays(pilot):
    room = as_landlord(pilot, "5S 9S")
    seen = []
    for _ in range(len(room.match.view(0).legal_moves) + 1):
        pilot.press("H")
        seen.append(tuple(picked_cards(pilot)))
    assert len(set(seen[:-1])) == len(seen) - 1 and seen[-1] == seen[0]


def test_the_counter_shows_what_this_seat_has_not_seen(pilot):
    as_landlord(pilot, "2S 2H 2D RJ")
    shown = pilot.shown()
    ranks, counts = shown[shown.index("Unseen") + 1 :][:5], shown[shown.index("Unseen") + 16 :][:5]
    assert dict(zip(ranks, counts, strict=True)) == {"RJ": "–", "BJ": "1", "2": "1", "A": "4", "K": "2"}


@pytest.mark.parametrize(
    ("cards", "banner", "stake"),
    [("8S 8H 8D 8C", "BOMB!", 6), ("BJ RJ", "ROCKET!", 6), ("JS JH JD QS QH QD", "PLANE!", 3)],
)
def test_big_plays_have_their_set_pieces_and_the_stake_follows(pilot, cards, banner, stake):
    as_landlord(pilot, cards)
    play(pilot, cards)
    pilot.wait_until(lambda: banner in pilot.shown(), seconds=3)
    pilot.wait_until(lambda: pilot.shown().count("Pass") == 1 and pilot.sees(f"Stake ×{stake}"), seconds=6)
    assert set(cards.split()) <= set(pilot.shown())


def test_a_spring_is_announced_and_all_hands_are_shown_at_the_end(pilot):
    as_landlord(pilot, "KD", kitty="KS KH 4D")
    play(pilot, "KD KS KH 4D")
    pilot.wait_until(lambda: "SPRING!" in pilot.shown(), seconds=4)
    pilot.wait_until(lambda: pilot.find("Results"))
    pilot.wait(0.5)
    assert set(" ".join(WEAK).split()) <= set(pilot.shown()) and pilot.sees("Landlord · +12")


def test_the_losing_side_gets_no_medal(pilot):
    as_landlord(pilot, "3S", kitty="3C 3H 3D", others=["5H 7H", "5D 7D"])
    play(pilot, "3S 3C 3H 3D")
    pilot.wait_until(lambda: pilot.find("Next deal"))
    pilot.wait(1)
    shown = pilot.shown()
    assert shown.count("stage cloud") == 2 and {"stage first", "stage second"} & {*shown} == {"stage first"}


def test_a_card_picked_in_the_auction_is_let_go_when_the_hands_are_thrown_in(pilot):
    room = pilot.sit("landlord", SEATS, hands=["3S 4S", *WEAK], kitty="KS KH 4D")
    pilot.wait_for_person()
    pilot.click("Pass")
    pilot.click("4S")
    (sprite,) = pilot.scene.shown.hand.picked
    room.play(1, "pass")
    room.play(2, "pass")
    pilot.wait_until(lambda: sprite.leaving)
    pilot.press("ENTER")
    assert not pilot.scene.shown.hand.picked and room.moves_made == 3


def test_the_counter_goes_with_the_hand_that_it_would_give_away(pilot):
    pilot.sit("landlord", ["Mei", "Tom", "bot:easy"], hands=["8S 8H 8D 8C 3S", *WEAK], kitty="KS KH 4D")
    for button in ("reveal", "Bid 3"):
        pilot.wait_for_person()
        pilot.wait(0.5)
        pilot.click(button)
    pilot.wait_for_person()
    assert pilot.sees("Unseen")
    play(pilot, "8S 8H 8D 8C")
    assert pilot.scene.animator.busy and not pilot.sees("Unseen")


def test_a_play_with_two_readings_is_asked_about_and_its_wild_card_is_marked(pilot):
    hands = ["4S 5S 6S 7S QS", *WEAK]
    room = pilot.sit("landlord", SEATS, rules={"wild_rank": True}, hands=hands, kitty="KS KH 4D", wild="QS")
    pilot.wait_for_person()
    pilot.click("Bid 3")
    pilot.wait_for_person()
    first = pilot.scene.shown.hand.sprites[0]
    assert pilot.sees("Wild Queens") and first.face is marked_wild(card_face(room.match.rules.faces["QS"]))
    play(pilot, "4S 5S 6S 7S QS")
    pilot.wait(0.5)
    assert pilot.sees("Straight from 4 to 8")
    pilot.click("Straight from 3 to 7")
    assert room.match.view(0).last_plays[0].choice == "straight 3-7"


def test_a_fourth_seat_doubles_its_own_stake_and_sees_only_the_landlords_open_hand(pilot):
    rules, hands = {"doubling": True, "open_hand": True}, ["3S 4S", "AS AH", *WEAK]
    room = pilot.sit("landlord", [*SEATS, "bot:normal"], rules=rules, hands=hands, first_bidder=1)
    for seat, move in ((1, "bid 3"), (2, "pass"), (3, "pass")):
        room.play(seat, move)
    pilot.wait_for_person()
    pilot.click("Double")
    for move in ("pass", "show", "AS"):
        room.play(1, move)
    pilot.wait_until(lambda: "AH" in pilot.shown())
    assert {"Stake 6", "Stake 12", "Stake 24"} <= set(pilot.shown())
    assert not set(" ".join(WEAK).split()) & set(pilot.shown())
