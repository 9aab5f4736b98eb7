"""A person's go at one question: what they have typed or joined, and the controls that they do it with."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.logic.english import listed
from game.logic.errors import IllegalMove
from game.logic.games.make24 import Make24
from game.logic.games.make24.arithmetic import Expression, spelt, steps_of, value_of, written
from game.logic.games.make24.parser import LONGEST_ANSWER, as_printed, numbers_typed
from game.logic.games.make24.rules import HINT, SKIP, answer
from game.logic.kernel.cards import Card
from game.logic.kernel.moves import Move
from game.scenes.games.make24 import layout
from game.scenes.games.make24.entry import SumField, value_so_far
from game.scenes.games.make24.keys import MAPLE, SIZE, Block
from game.scenes.games.make24.spread import Spread
from game.scenes.table.hand_input import slot_id
from game.ui import theme
from game.ui.actions import Action
from game.ui.audio import Audio
from game.ui.controls import Button, Control, Hotspot
from game.ui.geometry import MIDDLE, Rect
from game.ui.layout import Box, row
from game.ui.text_entry import TextField, Typing

_BRACKETS = "()"
_PRICED_HINT = "Hint · no points"
ENTRY, _UNDO = "answer", "undo"


class Attempt:
    """Typing and joining are two ways to one answer, so taking up either sets the other aside."""

    def __init__(
        self,
        rules: Make24,
        cards: Sequence[Card],
        spread: Spread,
        audio: Audio,
        send: Callable[[Move | str], None],
    ) -> None:
        """`send` raises IllegalMove."""
        self._rules, self._cards, self._spread, self._audio, self._send = rules, cards, spread, audio, send
        self._workings = spread.workings
        self.refusal = ""
        self._clear_text()

    def _clear_text(self) -> None:
        field = TextField("", layout.ENTRY, id="entry", text="", limit=LONGEST_ANSWER, change=self._typed)
        self.typing = Typing(field)
        self._typed("")

    def _typed(self, text: str) -> None:
        self.refusal = self._fault = ""
        self.numbers = numbers_typed(text, self._rules.letters)
        self._value = value_so_far(self._rules, text)
        try:
            self._rules.judge(self._rules.read(text), self._cards)
        except IllegalMove as fault:
            self._fault = str(fault)

    def type(self, text: str) -> bool:
        """Whether any of it was taken. Letters that name no card are left to be shortcuts."""
        shown = as_printed(text)
        kept = "".join(each for each in shown if not each.isalpha() or each in self._rules.letters)
        if not (kept.strip() or (kept and self.typing.text)):
            return False
        self._workings.start_over()
        if not self.typing.insert(kept):
            self._refuse(f"An answer can have {LONGEST_ANSWER} characters at most.")
        return True

    def undo(self) -> None:
        if self.typing.text:
            self.typing.edit(Action.END)
            self.typing.edit(Action.ERASE)
        else:
            self._clear_text()
            self._workings.undo()
        self._audio.play("slide")

    def _pick(self, slot: int) -> None:
        """A sum that waits for a number takes the card's."""
        if self.typing.text.rstrip().endswith((*self._rules.signs, "(")):
            self.type(str(self._workings.heaps[slot].value))
            self._audio.play("select")
            return
        self._clear_text()
        joins = self._workings.joins
        try:
            self._workings.pick(slot)
        except IllegalMove as refusal:
            self._refuse(str(refusal))
            return
        joined = self._workings.joins > joins
        self._audio.play("snap" if joined else "select", pitch=1 + 0.08 * joins)
        if joined and (expression := self._workings.finished):
            self._try(answer(expression))

    def _choose_sign(self, sign: str) -> None:
        if self.typing.text or sign in _BRACKETS:
            self.type(sign)
        elif self._workings.picked is None:
            self._refuse("Pick a card first.")
        else:
            self._workings.sign, self.refusal = sign, ""

    def _try(self, move: Move | str) -> None:
        try:
            self._send(move)
        except IllegalMove as refusal:
            self._refuse(str(refusal))

    def _refuse(self, why: str) -> None:
        self.refusal = why
        self._audio.play("refuse")

    @property
    def advice(self) -> str:
        workings = self._workings
        if not self._fault:
            return "That's it! Press Enter"
        if self.typing.text:
            unused = Counter(self._rules.values(self._cards)) - Counter(self.numbers)
            if unused:
                return f"Still to use: {listed(map(str, unused.elements()))}"
            return self._fault
        if workings.picked is None:
            return "Pick a card, a sign and another card to join them"
        return "Now pick the other card" if workings.sign else "Now pick a sign, or a different card"

    def presses_toward(self, answer: Expression) -> list[str]:
        """The id of the control that joins the cards one step nearer to it."""
        workings, steps = self._workings, list(steps_of(answer))
        made = [value_of(each) for heap in workings.heaps.values() for each in steps_of(heap.expression)]
        if workings.finished or Counter(made) != Counter(map(value_of, steps[: workings.joins])):
            return [_UNDO]
        step = steps[workings.joins]

        def holding(value: object, but: int | None = None) -> list[int]:
            return [slot for slot, heap in workings.heaps.items() if heap.value == value and slot != but]

        lefts, rights = holding(value_of(step.left)), holding(value_of(step.right), but=workings.picked)
        if workings.picked not in lefts:
            return [slot_id(lefts[0]) if lefts and not workings.sign else _UNDO]
        if workings.sign != step.sign:
            return [f"sign {step.sign}"]
        return [slot_id(rights[0]) if rights else _UNDO]

    def controls(self) -> list[Control]:
        workings, signs = self._workings, self._rules.signs
        cards = [
            Hotspot(
                "Card",
                self._spread.slots[slot].grown(8),
                partial(self._pick, slot),
                id=slot_id(slot),
                sound="",
            )
            for slot in workings.heaps
        ]
        blocks = (
            Block(
                sign, SIZE, partial(self._choose_sign, sign), id=f"sign {sign}", chosen=sign == workings.sign
            )
            for sign in signs + _BRACKETS
        )
        undo = Button(
            "Undo", SIZE._replace(width=190, height=70), self.undo, id=_UNDO, colour=MAPLE, sound=""
        )
        size, skip, ask = Rect(0, 0, 250, 76), partial(self._try, SKIP), partial(self._try, HINT)
        submit = Button("Answer", size, partial(self._try, self.typing.text), id="submit", key="Enter")
        buttons = row(
            Button("Skip", size, skip, id="skip", colour=theme.LILAC, shortcut=Action.PASS),
            submit if self.typing.text else Box(width=size.width),
            Button(_PRICED_HINT, size, ask, id="hint", colour=theme.CYAN, shortcut=Action.HINT),
            gap=20,
        )
        keys = row(*blocks, Box(), undo, gap=20).controls_at(MIDDLE, layout.KEYS_Y)
        return [
            *cards,
            *keys,
            self._entry(),
            *buttons.controls_at(MIDDLE, layout.BUTTONS_Y, room=layout.BUTTONS_WIDTH),
        ]

    def _entry(self) -> SumField:
        workings, text, value = self._workings, self.typing.text, self._value
        joined = [heap for heap in workings.heaps.values() if len(heap.cards) > 1]
        if joined:
            text = ",".join(written(heap.expression) for heap in joined)
            value = spelt(joined[0].value) if len(joined) == 1 else ""
        return SumField(
            "Or type your answer",
            layout.ENTRY,
            partial(self._try, self.typing.text) if self.typing.text else lambda: None,
            id=ENTRY,
            sound="",
            text=text,
            limit=LONGEST_ANSWER,
            change=self._typed,
            typing=None if joined else self.typing,
            value=value,
        )
