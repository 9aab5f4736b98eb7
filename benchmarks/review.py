"""How long a review of one deal takes in each game, and how the Replays menu lists 1,000 replays."""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from game.analysis.review import Review, costliest, decisions, worth_weighing
from game.bots.bot import bot_for
from game.logic.content import shipped_content
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.storage.home import Home
from game.storage.replays import open_replay, replay_file, replay_files

MANY, A_PAGE = 1000, 6


def record(game: str, seed: int, home: Home) -> Path:
    """An `easy` bot plays the person's seat, so that there are mistakes to find."""
    seats = shipped_content().games[game].usual_seats
    table = Table((Seat(), *[Seat(bot="normal")] * (seats - 1)))
    room = Room.new(rules_for(game, seats), table, home, seed, keep=lambda _: None)
    while (seat := room.match.turn) is not None:
        bot = bot_for(room.match.rules, "normal" if seat else "easy", room.moves_made)
        room.play(seat, bot.choose(room.match.view(seat)))
    file = replay_file(home, room.table, 1)
    assert file
    return file


def measure(game: str, deals: int, home: Home) -> str:
    seconds, sizes, wanted, weighed, marked = [], [], 0, 0, 0
    for seed in range(deals):
        replay = open_replay(file := record(game, seed, home))
        began = time.perf_counter()
        review = Review(replay, 0)
        while review.progress < 1:
            time.sleep(0.02)
        findings = review.finish()
        seconds.append(time.perf_counter() - began)
        sizes.append(file.stat().st_size / 1000)
        wanted += len(worth_weighing(decisions(replay, 0)))
        weighed += len(findings)
        marked += len(costliest(findings))
    return (
        f"{game:12}  {median(seconds):8.1f}  {max(seconds):9.1f}  {f'{weighed} of {wanted}':>13}  "
        f"{marked / deals:12.1f}  {median(sizes):7.1f}"
    )


def seconds_for_a_page(home: Home) -> float:
    began = time.process_time()
    for file in replay_files(home)[:A_PAGE]:
        open_replay(file)
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=list(shipped_content().games))
    parser.add_argument("--deals", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        print("Game          Median s  Longest s  Moves weighed  Marks a deal  File KB")
        for game in arguments.game or shipped_content().games:
            print(measure(game, arguments.deals, home), flush=True)
        files = replay_files(home)
        for count in (A_PAGE, MANY):
            for number in range(count - len(replay_files(home))):
                file = files[number % len(files)]
                file.with_name(f"0-{count}-{number}{file.suffix}").write_bytes(file.read_bytes())
            seconds = min(seconds_for_a_page(home) for _ in range(5))
            print(
                f"A page of the Replays menu, among {len(replay_files(home))}: {1e3 * seconds:.0f} ms of CPU"
            )


if __name__ == "__main__":
    main()
