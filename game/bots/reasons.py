"""Why a move is good, as an id with its facts. Its sentence is in `content/wording/hints.yaml`."""

from game.logic.wording import filled, wording

_LONGEST = 90


class Reason:
    def __init__(self, id: str, **facts: object) -> None:
        self.id, self.facts = id, facts

    def __str__(self) -> str:
        hints = wording("hints")
        templates = [hints["reasons"][self.id], *hints["shorter"].get(self.id, ())]
        ways = [filled(template, self.facts) for template in templates]
        return next((way for way in ways if len(way) <= _LONGEST), ways[-1])
