"""Each setting for sight and taste takes effect in every game, and is kept."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PIL import ImageChops, ImageStat

from game.art.lettering import enlarged, fitted, width_of
from game.storage.settings import SETTINGS, Settings, load_settings
from game.ui import theme
from game.ui.look import stark_ground, stark_ink
from game.ui.system_window import monitors
from tests.games import GAMES
from tests.scenes.players import Mouse

CHANGES = {
    "text_size": ("Screen", "text_size largest", "largest"),
    "high_contrast": ("Screen", "High contrast", True),
    "four_colours": ("Cards", "Four-colour deck", True),
    "hand_order": ("Cards", "hand_order suit", "suit"),
    "hand_direction": ("Cards", "hand_direction falling", "falling"),
    "back": ("Cards", "back ember", "ember"),
    "cloth": ("Cards", "cloth wine", "wine"),
}


def differ(before, after):
    return max(ImageStat.Stat(ImageChops.difference(before, after)).extrema[0]) > 40


def change_in_play(pilot, *names):
    pilot.press("ESCAPE")
    for name in ("Settings", "Cards", *names, "Done", "Resume"):
        pilot.click(name)
    pilot.wait(0.5)


def test_each_change_shows_in_the_preview_at_once_and_is_kept(launch):
    pilot = launch((640, 360))
    pilot.click("Settings")
    pilot.wait(0.5)
    preview = (392, 44, 628, 344)
    for page, control, _ in CHANGES.values():
        pilot.click(page)
        before = pilot.screenshot().crop(preview)
        pilot.click(control)
        assert differ(before, pilot.screenshot().crop(preview)), control
    pilot.click("Play")
    pilot.click("Bots react to big moments")
    wanted = {key: value for key, (*_, value) in CHANGES.items()}
    assert load_settings(pilot.window.home) == replace(Settings(), bot_reactions=False, **wanted)


@pytest.mark.parametrize("game", GAMES)
def test_each_change_to_the_look_reaches_every_game(launch, game):
    pilot = launch((640, 360))
    settings = pilot.window.settings
    settings.reduced_motion, settings.speed = True, "instant"
    room = pilot.sit(game, ["Mei", *["bot:easy"] * (GAMES[game].usual_seats - 1)], seed=3)
    suits = room.match.rules.pack.suits.values()
    pilot.wait(3)
    keys = ["cloth", "text_size", "high_contrast"]
    keys += ["back"] * (game != "make24") + ["four_colours"] * any(suit.four_colour for suit in suits)
    if pilot.find("Ready"):
        pilot.click("Ready")
        pilot.wait(1)
    for key in keys:
        before = pilot.screenshot()
        setattr(settings, key, CHANGES[key][2])
        assert differ(before, pilot.screenshot()), key


@pytest.mark.parametrize(
    ("game", "hand", "choice", "shown"),
    [
        ("president", "3D 9S KH", "hand_order suit", "9S KH 3D"),
        ("president", "3D 9S KH", "hand_direction falling", "KH 9S 3D"),
        ("crazy_eights", "3D 9S KH", "hand_order rank", "3D 9S KH"),
        ("landlord", "3D 9S KH", "hand_direction rising", "3D 9S KH"),
        ("uno", "red-7 blue-2 red-1", "hand_order rank", "red-1 blue-2 red-7"),
    ],
)
def test_a_hand_takes_its_new_order_in_mid_deal(pilot, game, hand, choice, shown):
    others = ["green-3 green-4", "green-5 green-6"] if game == "uno" else ["4S 4H", "5S 5H"]
    extra = {
        "landlord": {"kitty": "QS QH 2D"},
        "uno": {"stock": "red-9 red-8"},
        "crazy_eights": {"stock": "6D 7D"},
    }
    pilot.sit(game, ["Mei", "bot:easy", "bot:easy"], hands=[hand, *others], **extra.get(game, {}))
    pilot.wait_for_person()
    assert pilot.scene.shown.hand.cards != shown.split()
    change_in_play(pilot, choice)
    assert pilot.scene.shown.hand.cards == shown.split()


def test_a_duels_hand_is_sorted_by_cost_on_request_and_the_card_clicked_is_the_card_played(pilot):
    mine = ["Earth Elemental", "Air Elemental", "Bone Golem", "Air Elemental"]
    room = pilot.sit("sorcery", ["Mei", "bot:easy"], rules={"testing": True}, decks=[mine, ["Recharge"]])
    pilot.wait_for_person()
    hand, faces = pilot.scene.shown.hand, room.match.rules.faces
    change_in_play(pilot, "hand_order rank")
    assert [faces[card].name for card in hand.cards] == [mine[at] for at in (1, 3, 2, 0)]
    pilot.click("card 2")
    pilot.click("Play")
    assert [minion.name for minion in room.match.view(0).boards[0]] == ["Bone Golem"]
    pilot.wait_for_person()
    Mouse(pilot).take_turn()
    pilot.wait_for_person()
    change_in_play(pilot, "hand_order usual")
    assert tuple(hand.cards) == room.match.view(0).hand


@pytest.mark.parametrize("room", [40, 120, 200, 260, 900])
def test_larger_text_stays_in_its_room_and_loses_no_letter_by_growing(room):
    words, (font, size) = "Wilhelmina's turn", theme.NOTE
    shown, grown, squeeze = enlarged(words, font, size, room, 30)
    assert shown == fitted(words, font, size, room)[0]
    assert width_of(shown, font, grown) * squeeze <= room + 0.01
    assert grown == 30 or room < 260


def test_text_that_was_laid_out_at_its_larger_size_is_not_enlarged_again():
    larger = {size * scale for size in theme.SMALL_SIZES for scale in theme.TEXT_SCALES.values() if scale > 1}
    assert not larger & set(theme.SMALL_SIZES)


@pytest.mark.parametrize("ink", [theme.CREAM, theme.MIST, theme.LILAC, theme.GOLD, theme.PINK, theme.VIOLET])
def test_high_contrast_gives_text_on_panels_seven_to_one(ink):
    def light(colour):
        linear = [((part + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    assert light(stark_ink(ink)) / light(stark_ground(theme.PANEL)) >= 7


def screen(x):
    return SimpleNamespace(x=x, y=0, width=1920, height=1080)


def test_monitors_are_the_main_one_and_then_left_to_right_with_mirrors_counted_once():
    screens = [screen(1920), screen(0), screen(-1920), screen(0)]
    display = SimpleNamespace(get_default_screen=lambda: screens[1], get_screens=lambda: screens)
    assert [each.x for each in monitors(display)] == [0, -1920, 1920]


def test_the_window_goes_to_the_chosen_monitor_or_says_that_it_is_unplugged(launch, monkeypatch):
    pilot, places = launch(), []
    with monkeypatch.context() as patch:
        for module in ("game.ui.window", "game.scenes.settings"):
            patch.setattr(f"{module}.monitors", lambda _: [screen(0), screen(1920)])
        pilot.window.set_location = lambda *place: places.append(place)
        for name in ("Settings", "Screen", "monitor 1"):
            pilot.click(name)
    assert places[-1] == (1920 + 320, 180)
    pilot = launch()
    assert pilot.sees("Monitor 2 is not connected") and pilot.window.settings.monitor == 1


@pytest.mark.parametrize(("key", "value"), [("cloth", "tartan"), ("monitor", -1), ("text_size", 3)])
def test_a_value_that_no_setting_has_is_named(key, value):
    with pytest.raises(ValueError, match=f"{key} cannot be"):
        SETTINGS.load({key: value})
