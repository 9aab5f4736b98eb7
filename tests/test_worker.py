import os
import runpy
import signal
import subprocess
import sys
import time
from concurrent.futures import wait
from pathlib import Path

import pytest

from game.bots.bot import ranked_moves
from game.bots.thinking import SentRules
from game.logic import Match
from game.worker import Worker, WorkerLost
from tests.games import GAMES


@pytest.fixture(scope="module")
def worker():
    with Worker() as worker:
        yield worker


def test_the_worker_has_no_window(worker):
    probe = "__import__('game.analysis.balance') and 'arcade' in __import__('sys').modules"
    assert worker.submit(eval, probe).result() is False


def test_the_worker_has_one_thread_for_sums_before_anything_is_imported(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(
        "import os\n"
        "if __name__ == '__main__':\n"
        "    from game.worker import Worker\n"
        "    Worker().submit(int).result()\n"
        "else:\n"
        "    print(os.environ['OPENBLAS_NUM_THREADS'], flush=True)\n"
    )
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "8", "PYTHONPATH": str(Path(__file__).parents[1])}
    assert subprocess.check_output([sys.executable, program], env=environment).strip() == b"1"


def test_a_frozen_app_turns_into_its_worker_before_it_reads_its_arguments(monkeypatch):
    calls = []
    monkeypatch.setattr("multiprocessing.freeze_support", lambda: calls.append("freeze_support"))
    monkeypatch.setattr("game.cli.main", lambda: calls.append("main"))
    runpy.run_module("game", run_name="__main__")
    assert calls == ["freeze_support", "main"]


def test_rules_are_rebuilt_there_once_and_judge_as_they_do_here(worker):
    for game in [*GAMES, *GAMES]:
        match = Match.new(game, seed=1)
        view, sent = match.view(match.turn), SentRules(match.rules)
        assert worker.submit(ranked_moves, sent, view).result() == ranked_moves(match.rules, view)
        assert worker.submit(id, sent).result() == worker.submit(id, sent).result()


def test_a_job_that_fails_raises_here_and_costs_no_process(worker):
    before = worker.submit(os.getpid).result()
    with pytest.raises(ValueError, match="seven"):
        worker.submit(int, "seven").result()
    assert worker.submit(os.getpid).result() == before


def test_a_job_that_hangs_is_lost_and_the_next_has_a_new_process(worker):
    hung, after = worker.submit(time.sleep, 600, patience=0.05), worker.submit(abs, -1)
    assert isinstance(hung.exception(), WorkerLost)
    assert after.result() == 1


def test_a_busy_worker_ends_when_its_parent_is_killed():
    script = (
        "import time; from game.worker import Worker;"
        "Worker().submit(exec, 'print(1, flush=True)\\nwhile True: pass'); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline().strip() == b"1"
        parent.kill()
        parent.communicate(timeout=60)  # the output ends only when the worker, which shares it, has gone


def test_a_job_that_is_dropped_is_never_begun_and_costs_no_process(worker):
    before = worker.submit(os.getpid).result()
    worker.submit(time.sleep, 0.2)
    assert worker.submit(os._exit, 1).cancel()
    assert worker.submit(os.getpid).result() == before


def test_a_process_that_dies_between_jobs_costs_one_job(worker):
    os.kill(worker.submit(os.getpid).result(), signal.SIGTERM)
    time.sleep(0.3)  # so that the pool may notice first
    assert isinstance(worker.submit(int).exception(), WorkerLost)
    assert worker.submit(abs, -1).result() == 1


@pytest.mark.skipif(sys.platform == "win32", reason="there, that signal ends a process whatever it asks")
def test_ctrl_c_is_left_to_the_parent(worker):
    os.kill(before := worker.submit(os.getpid).result(), signal.SIGINT)
    assert worker.submit(os.getpid).result() == before


def test_stopping_loses_the_job_in_hand_and_cancels_the_rest():
    with Worker() as worker:
        in_hand, waiting = worker.submit(time.sleep, 600), worker.submit(int)
        while not in_hand.running():
            time.sleep(0.001)
    wait([in_hand, waiting])
    assert isinstance(in_hand.exception(), WorkerLost) and waiting.cancelled()


def test_a_program_leaves_quietly_without_waiting_for_its_jobs():
    script = "import time; from game.worker import Worker; Worker().submit(time.sleep, 600); time.sleep(0.01)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60).stderr == b""
