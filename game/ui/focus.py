"""Where the arrow keys and Tab take the focus."""

from game.ui.actions import ARROWS, Action
from game.ui.controls import Control


def first_stop(controls: list[Control]) -> Control:
    """Where the keys begin. A list comes first, as scrolling it is what leaves the focus on nothing."""
    in_sight = (each for each in controls if each.takes_keys and each.scroll and each.scroll.shows(each.rect))
    return next(in_sight, controls[0])


def neighbour(start: Control, controls: list[Control], action: Action) -> Control:
    controls = [each for each in controls if each.id == start.id or _is_reachable(each, start, action)]
    if action not in ARROWS:
        at = [control.id for control in controls].index(start.id)
        return controls[(at + (-1 if action == Action.PREVIOUS else 1)) % len(controls)]
    across, down = ARROWS[action]

    def distance(control: Control) -> tuple[bool, bool, float]:
        """A list is run to its end before it is left, and controls in line come before any to one side."""
        a, b = start.rect, control.rect
        apart = abs(b.x - a.x), abs(b.y - a.y)
        touching = (a.width + b.width) / 2, (a.height + b.height) / 2
        along, sideways = (0, 1) if across else (1, 0)
        gap, aside = apart[along] - touching[along], apart[sideways]
        is_out_of_line = aside >= touching[sideways]
        leaves = bool(down and start.scroll and control.scroll is not start.scroll)
        return leaves, is_out_of_line, gap + (aside if is_out_of_line else aside / 20)

    def is_ahead(control: Control) -> bool:
        a, b = start.rect, control.rect
        if across:
            return (b.x - a.x) * across > min(a.width, b.width) / 2
        return (b.y - a.y) * down > min(a.height, b.height) / 2

    return min(filter(is_ahead, controls), key=distance, default=start)


def _is_reachable(control: Control, start: Control, action: Action) -> bool:
    if not (scroll := control.scroll) or not control.takes_keys:
        return control.takes_keys
    if scroll is start.scroll:
        return action in ARROWS or not scroll.is_one_stop
    return scroll.shows(control.rect)
