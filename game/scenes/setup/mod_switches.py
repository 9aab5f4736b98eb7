"""Switching the mods that bear on a table while it is being set up."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from game.scenes.setup.decks import OfferedDecks
from game.scenes.setup.draft import TableDraft
from game.storage.mods import mods_of
from game.storage.table_mods import TableMod
from game.ui.dialogs import confirm
from game.ui.window import Window


class ModSwitches:
    def __init__(
        self, window: Window, offered: OfferedDecks, draft: TableDraft, follow: Callable[[], object]
    ) -> None:
        """`follow` brings the draft into step with what is offered, after a switch."""
        self._window, self._offered, self._draft, self._follow = window, offered, draft, follow
        self._decks_before: dict[str, list[str]] = {}
        """For each mod that was switched here, those that were chosen as it went off."""

    def listing(self) -> Sequence[TableMod]:
        return self._offered.mods_at(self._draft.decks, self._decks_before)

    def switch(self, mod: TableMod) -> None:
        """A deck goes with its mod and comes back with it. The game itself goes only after a question."""
        mods, game = mods_of(self._window.home), self._draft.game.id

        def switch() -> bool:
            mods.switch(mod.id, not mod.on)
            if not (is_game_kept := game in mods.content.games):
                mods.switch(mod.id, mod.on)
            return is_game_kept

        self._window.waiting.add(
            switch, lambda done: self._follow_switch(mod) if done.result() else self._offer_to_leave(mod)
        )

    def _follow_switch(self, mod: TableMod) -> None:
        before = self._decks_before.get(mod.id, [])
        self._decks_before[mod.id] = self._draft.decks if mod.on else []
        self._offered.look()
        self._follow()
        for at, deck in enumerate(before):
            if deck.startswith(f"{mod.id}:") and deck in self._offered.decks:
                self._draft.set_deck(at, deck)

    def _offer_to_leave(self, mod: TableMod) -> None:
        window = self._window

        def leave() -> None:
            window.close_scene()
            window.waiting.add(partial(mods_of(window.home).switch, mod.id, not mod.on), Future.result)
            window.waiting.afterwards(self._offered.look)

        way = "off" if mod.on else "on"
        note = f"With {mod.name} {way}, this game leaves the menu. The Workshop's Mods page switches it back."
        confirm(window, f"Put {self._draft.game.title} away?", f"Switch {way}", leave, note)
