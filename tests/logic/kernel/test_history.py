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
