import re

import pytest
from rich.cells import cell_len

from game.bots.advice import explained_hints
from game.bots.bot import ranked_moves
from tests.games import GAMES
from tests.terminal.playing import ERASE, moves_made, piped, room_with, typed


def short_deal(game="president", **more):
    return room_with(game, "Mei,bot,bot", "3S 9S 9H", "4S 5D", "6C 7C", **more)


def test_the_table_shows_counts_what_to_beat_and_what_the_bots_did():
    shown = typed(room_with("president", "bot,Mei,bot", "7S", "3S 9S 9H", "6C 7C"))
    assert "Fox plays a 7  7♠" in shown
    assert "Beat a 7 from Fox" in shown
    assert re.search(r"Fox \(normal\) +President +out +0", shown)
    assert re.search(r"▶ +Mei +3 +0", shown)


def test_every_playable_card_is_bracketed_and_no_other():
    shown = typed(room_with("president", "bot,Mei,bot", "7S 7H", "3S 9S 9H 9D", "6C 7C"))
    assert "3♠ [9♠] [9♥] [9♦]" in shown
    assert "Or type pass" in shown


def test_the_bots_cards_are_never_shown():
    shown = typed(short_deal(), "table", "moves", "hint")
    assert not any(card in shown for card in ("4♠", "5♦", "6♣", "7♣"))


def test_a_refusal_says_why_and_asks_again():
    room = short_deal()
    shown = typed(room, "pass", "", "KD", "9 9")
    assert "You lead, so you cannot pass." in shown
    assert "You have no King of diamonds." in shown
    assert "Mei plays a pair of 9s" in moves_made(room)


def test_asking_for_hints_cycles_through_every_move_best_first():
    room = short_deal()
    ranked = [str(hint.move) for hint in explained_hints(room.match.rules, room.match.view(0))]
    assert re.findall(r"Hint \d of 3: (.+?)  ", typed(room, *["hint"] * 4)) == [*ranked, ranked[0]]


@pytest.mark.parametrize(
    ("command", "answer"),
    [("help", "give 3S 4D"), ("RULES", "Revolution: Four of a rank"), ("moves", "9S 9H  A pair of 9s")],
)
def test_a_command_answers_and_uses_no_turn(command, answer):
    room = short_deal(options={"revolution": True})
    assert answer in typed(room, command).split("Mei>")[1]
    assert room.moves_made == 0


def test_nothing_is_played_after_quit():
    room = short_deal()
    typed(room, "quit", "9 9")
    assert room.moves_made == 0


def test_results_give_places_titles_tally_and_the_wager():
    shown = typed(short_deal(wager="Scum buys lunch"), "9 9", "3")
    assert re.search(r"1st +Mei +President +\+2 +2", shown)
    assert re.search(r"3rd +\w+ +Scum +0 +0", shown)
    assert "The wager: Scum buys lunch" in shown


@pytest.mark.parametrize(("answers", "deal"), [([""], 2), (["what", "Yes"], 2), (["n", "y"], 1), ([], 1)])
def test_the_next_deal_is_offered(answers, deal):
    room = short_deal()
    assert "Next deal?" in typed(room, "9 9", "3", *answers)
    assert room.series.standings.deal == deal


def test_one_person_is_never_covered():
    shown = typed(short_deal(), "9 9", "3", "")
    assert ERASE not in shown
    assert "Pass to" not in shown


def test_names_are_text_not_markup():
    names = "[red]x[/red]", ":smile:", "[/]"
    shown = typed(room_with("president", ",".join(names), "3S", "4S", "5S", wager="[b]tea"), "", "3", "", "4")
    assert all(re.search(rf"(1st|2nd|3rd) +{re.escape(name)}", shown) for name in names)
    assert "[b]tea" in shown


def test_typed_escape_codes_are_not_echoed():
    shown = piped(short_deal(), "\x1b[31m\x9b2J\n")
    assert "Line 1" in shown
    assert not {"\x1b", "\x9b"} & set(shown)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_without_suits_gets_letters(encoding):
    shown = piped(room_with("president", "梅,bot,bot", "3S 9H", "4S", "6C"), "rules", encoding=encoding)
    assert "[3S] [9H]" in shown


def test_eight_long_names_fit_eighty_columns_unbroken():
    names = [letter * 20 for letter in "ABCDEFG梅"]
    room = room_with("president", ",".join(names), *[f"{rank}S" for rank in range(3, 11)])
    shown = piped(room, "\n".join(map(str, range(3, 11))))
    assert max(map(cell_len, shown.splitlines())) <= 80
    assert all(name in shown.split("results")[1] for name in names)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_played_to_its_results(game):
    seats = ",".join(["Mei", *["bot"] * (GAMES[game].usual_seats - 1)])
    rehearsal, script = room_with(game, seats), []
    while not rehearsal.match.outcome:
        if (due := rehearsal.bot_due) is not None:
            rehearsal.tick(due)
        else:
            # Moves that could be made out of turn are left out, since a script would make them sooner.
            view = rehearsal.match.view(0)
            shouts = rehearsal.match.rules.shouts(view, 0)
            script.append(
                next(move for move in ranked_moves(rehearsal.match.rules, view) if move not in shouts)
            )
            rehearsal.play(0, script[-1])
    room = room_with(game, seats)
    assert f"results of {GAMES[game].deal_word} 1" in piped(room, "\n".join(map(str, script)))
    assert room.match.outcome == rehearsal.match.outcome
