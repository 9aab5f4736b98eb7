"""The questions on the way to saving: which mod, a new one's name, and whether to replace a file."""

from collections.abc import Callable
from functools import partial

from game.scenes.workshop.page import FIELD, WorkshopPage
from game.scenes.workshop.picker import Offer
from game.storage.authoring import file_in, is_untouched, save_into
from game.storage.mods import MAX_NAME
from game.ui.actions import Action
from game.ui.controls import Button, Control
from game.ui.dialogs import Dialog
from game.ui.geometry import MIDDLE, Rect


class NewMod(Dialog):
    def __init__(self, page: WorkshopPage, then: Callable[[str], object], *, examples: bool) -> None:
        """`then` gets the new mod's id."""
        super().__init__(page.window, "Name the new mod", Rect(MIDDLE, 470, 820, 320), page.accent)
        self._page, self._then, self._examples = page, then, examples
        taken = {mod.name for mod in page.bench.mods.installed}
        names = ("My mod", *(f"My mod {number}" for number in range(2, len(taken) + 2)))
        self._name = next(name for name in names if name not in taken)
        self.focus = "name"

    def controls(self) -> list[Control]:
        box = Rect(MIDDLE, self.panel.y - 10, 700, FIELD)
        button = Rect(MIDDLE, self.panel.bottom - 72, 260, 68)
        return [
            self.text_field("name", "Its name", box, self._name, MAX_NAME, partial(setattr, self, "_name")),
            Button("Create", button, self._finish, colour=self.accent),
            *super().controls(),
        ]

    def act(self, action: Action) -> None:
        if action == Action.CONFIRM and self.focus == "name":
            self._finish()
        else:
            super().act(action)

    def _finish(self) -> None:
        self.answer(partial(self._page.attempt, self._create))

    def _create(self) -> None:
        self._then(self._page.bench.mods.create(self._name, examples=self._examples).id)


def save_to_a_mod(
    page: WorkshopPage, name: str, text_in: Callable[[str], str], saved: Callable[[], None]
) -> None:
    """`name` is the file's within the mod, and `text_in` gives its text in a mod of that id."""
    bench = page.bench

    def write(mod: str) -> None:
        save_into(bench.mods, mod, name, text_in(mod))
        bench.last_mod = mod
        saved()
        file = file_in(bench.mods[mod], name).relative_to(bench.mods[mod].path).as_posix()
        page.tell(f"Saved as {mod}/{file}." + " That mod is off." * (not bench.mods[mod].on))

    def chosen(mod: str) -> None:
        if not mod:
            page.window.open_scene(NewMod(page, write, examples=False))
        elif is_untouched(file_in(bench.mods[mod], name)):
            page.confirm("Replace it?", f"There is already a {mod}/{name}.", "Replace", partial(write, mod))
        else:
            write(mod)

    folders = [Offer(mod.id, mod.name, "📦") for mod in bench.mods.installed if mod.path.is_dir()]
    page.ask("Save into which mod?", [Offer("", "A new mod", "✨"), *folders], bench.last_mod or None, chosen)
