import pickle

from game.logic.kernel.events import Passed
from game.logic.kernel.history import History


def test_a_history_reads_as_the_tuple_of_its_events_and_never_changes():
    history, events, kept = History(), (), []
    for seat in range(200):
        history, events = history.then([Passed(seat)] * (seat % 3)), events + (Passed(seat),) * (seat % 3)
        kept.append((history, events))
    for history, events in kept[1:]:
        assert history == events == history == History.of(events) and hash(history) == hash(events)
        assert (len(history), [*history], [*reversed(history)]) == (len(events), [*events], [*events[::-1]])
        assert (history[0], history[-1], history[-70:]) == (events[0], events[-1], events[-70:])
        assert history != events[1:]
    assert pickle.loads(pickle.dumps(history)) == history


def test_histories_that_branch_are_each_pickled_whole_at_any_length():
    same = Passed(0)
    for length in (0, 1, 63, 64, 65, 128, 200):
        for first in (1, 2):
            history = History.of([Passed(first), *[same] * length][:length])
            assert pickle.loads(pickle.dumps(history)) == history
