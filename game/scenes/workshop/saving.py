"""The questions on the way to saving: which mod, a new one's name, and whether to replace a file."""

from collections.abc import Callable, Collection
from functools import partial

from game.scenes.workshop.page import WorkshopPage
from game.scenes.workshop.picker import Answer
from game.storage.authoring import Files, file_in, is_untouched, save_into
from game.storage.file_names import endings
from game.storage.mods import MAX_NAME, NEW_MOD
from game.ui.controls import Button
from game.ui.dialogs import UNPLACED, FittedDialog, confirm
from game.ui.geometry import FIT
from game.ui.layout import Aligned, Box, column


class NewMod(FittedDialog):
    def __init__(self, page: WorkshopPage, then: Callable[[str], object], *, examples: bool) -> None:
        """`then` gets the new mod's id."""
        super().__init__(page.window, "Name the new mod", page.accent)
        self._page, self._then, self._examples = page, then, examples
        taken = {mod.name for mod in page.mods.installed}
        names = (NEW_MOD + ending for ending in endings(" {}"))
        self._name = next(name for name in names if name not in taken)
        self.focus = "name"

    def body(self) -> Box:
        field = self.text_field(
            "name", "Its name", FIT, self._name, MAX_NAME, partial(setattr, self, "_name")
        )
        field.submit = self._finish
        create = Button("Create", UNPLACED, self._finish, id="create", colour=self.accent, key="Enter")
        return column(field, Aligned(create), gap=32)

    def _finish(self) -> None:
        create = partial(self._page.mods.create, self._name, examples=self._examples)
        self.answer(partial(self._page.wait_for, create, lambda made: self._then(made.id)))


def save_to_a_mod(page: WorkshopPage, files_in: Callable[[str], Files], saved: Callable[[], object]) -> None:
    """`files_in` gives the files for a mod of that id. The first is the one that the player is told of.

    `saved` finds that mod in the workspace's `last_mod`.
    """

    def write(mod: str) -> None:
        save_into_mod(page, mod, (), files_in(mod), saved)

    def chosen(mod: str) -> None:
        if mod:
            write(mod)
        else:
            page.window.open_scene(NewMod(page, write, examples=False))

    answers = [Answer("", "A new mod", "new")]
    answers += (Answer(mod.id, mod.name, "mod") for mod in page.mods.installed if mod.path.is_dir())
    if answers[1:]:
        page.ask("Save into which mod?", answers, page.workspace.last_mod or None, chosen)
    else:
        chosen("")


def save_into_mod(
    page: WorkshopPage, mod: str, before: Collection[str], files: Files, saved: Callable[[], object]
) -> None:
    """The files take the place of those that were written `before`. It asks before replacing any other."""
    mods = page.mods

    def write() -> None:
        page.wait_for(partial(save_into, mods, mod, {**dict.fromkeys(before), **files}), tell)

    def tell(_: None) -> None:
        page.workspace.last_mod = mod
        saved()
        file = file_in(mods[mod], next(iter(files))).relative_to(mods[mod].path).as_posix()
        page.tell(f"Saved as {mod}/{file}." + ("" if mods[mod].on else " That mod is off."))

    others = (name for name in files if name not in before and is_untouched(file_in(mods[mod], name)))
    if taken := next(others, None):
        note = f"There is already a {mod}/{taken}."
        confirm(page.window, "Replace it?", "Replace", write, note)
    else:
        write()
