"""Turns what the player picks and presses into moves, and says why when one is refused."""

from collections.abc import Callable, Sequence
from functools import partial

from game.logic.english import counted
from game.logic.kernel.cards import SUITS
from game.logic.kernel.moves import Move
from game.scenes.table import buttons
from game.scenes.table.hand_input import slot_id
from game.scenes.table.move_builder import MoveBuilder
from game.scenes.table.play import PlayScene
from game.ui import theme
from game.ui.card_sprite import CardSprite
from game.ui.controls import Control, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.theme import Colour


class Turn:
    """The player's options in one view. The scene makes a new one for each update."""

    def __init__(self, scene: PlayScene) -> None:
        self._scene, self._window, self._show = scene, scene.window, scene.show
        self._connection = connection = scene.connection
        self.view = view = scene.view
        self._hand, rules, self.is_mine = scene.show.hand, connection.rules, scene.is_my_turn
        self.builder = MoveBuilder(view.legal_moves, rules.kind_of)
        self.shouts: dict[str, dict[int, list[Move]]] = {}
        """What can be tried out of turn: by verb, then by which of the people at this screen."""
        for seat in () if view.outcome else connection.people:
            for move in rules.shouts(view, seat):
                # Beside a hand, another person's call would have to name them, and so invite them to look.
                is_offered = view.seat is None or move.verb != "call"
                if move in view.legal_moves if seat == view.seat else is_offered:
                    self.shouts.setdefault(move.verb, {}).setdefault(seat, []).append(move)
        self._situation = "" if view.outcome else rules.situation(view, connection.table.names)
        self._hinted: Move | None = None

    def controls(self) -> list[Control]:
        offered = [verb for verb in self.shouts if not self._must_wait(verb)]
        if self._scene.hot_seat.is_lent:
            offered = [verb for verb in offered if self.view.seat in self.shouts[verb]]
        shouts = buttons.shout_buttons({verb: self._shout_label(verb) for verb in offered}, self.shout)
        if not self.is_mine:
            return shouts
        plain = [move for move in self.builder.plain if move.verb not in self.shouts]
        label = next((move.verb.title() for move in self.builder.with_cards), None)
        play = self.play_picked if self._hand.picked else None
        sets = self._show.presenter.plays_sets
        row = buttons.turn_row(
            plain, label, send=self.send, play=play, hint=self.hint, browse=self.browse, sets=sets
        )
        return row + shouts

    @property
    def _speaker(self) -> int | None:
        return self._scene.hot_seat.speaker(self.view)

    def _must_wait(self, verb: str) -> bool:
        """Whoever has just played has a moment for a call of their own before the others may catch them."""
        seat, by_seat = self._speaker, self.shouts[verb]
        may_call = any(seat in each and not each[seat][0].cards for each in self.shouts.values())
        theirs = seat not in by_seat and not any(moves[0].cards for moves in by_seat.values())
        return may_call and theirs and not self._scene.moment_has_passed

    def browse(self) -> None:
        """Point at the first card that can be played."""
        usable = (at for at, card in enumerate(self._hand.cards) if self.builder.is_usable(card))
        self._scene.move_focus(slot_id(next(usable, 0)))

    def prompt(self) -> tuple[str, Colour]:
        view = self.view
        if view.turn is None:
            return "", theme.CREAM
        if self._scene.hot_seat.is_lent and view.seat is None:
            return "Someone wants to jump in", theme.CREAM
        if self._scene.hot_seat.is_lent:
            words = (
                "Jump in with your twin" if self.builder.with_cards else "You have no twin to jump in with"
            )
            return f"{words} · Hide gives the screen back", theme.GOLD
        if not self.is_mine:
            return f"{self._connection.table.names[view.turn]}'s turn · {self._situation}", theme.CREAM
        if len(matching := self.builder.matching(self._hand.picked_cards)) == 1:
            return matching[0].named(self._connection.table.names), theme.GOLD
        if self._hand.picked and not matching and self.builder.with_cards:
            return f"That is no play yet · {self._situation}", theme.ROSE
        return f"Your turn · {self._situation}", theme.GREEN

    def press_card(self, sprite: CardSprite) -> None:
        if self._show.presenter.plays_sets or not self._can_play(sprite):
            self.toggle(sprite)
        else:
            self.play([sprite])

    def toggle(self, sprite: CardSprite) -> None:
        self._hand.toggle(sprite, alone=not self._show.presenter.plays_sets)
        self._window.audio.play("select", pitch=1 + 0.04 * len(self._hand.picked))
        self._show.tableau.rearrange()

    def _can_play(self, sprite: CardSprite) -> bool:
        return self.is_mine or (sprite.card is not None and self.builder.is_usable(sprite.card))

    def play(self, sprites: Sequence[CardSprite]) -> None:
        """Play these cards: with the rest of the picked ones, or with those that they clearly call for."""
        hand = self._hand
        if not self._show.presenter.plays_sets:
            hand.picked = list(sprites)
        elif hand.picked:
            hand.picked += [sprite for sprite in sprites if sprite not in hand.picked]
        else:
            hand.picked = list(sprites)
            hand.pick(self.builder.completion(hand.picked_cards, hand.cards))
        self._show.tableau.rearrange()
        if self._can_play(sprites[0]):
            self.play_picked()

    def play_picked(self) -> None:
        cards = self._hand.picked_cards
        match self.builder.matching(cards):
            case []:
                verb = next((move.verb for move in self.builder.with_cards), "play")
                self.send(Move(verb, tuple(cards)))  # the rules will say what is wrong with it
            case [move]:
                self.send(move)
            case moves:
                self._ask_which(moves)

    def _ask_which(self, moves: list[Move], seat: int | None = None) -> None:
        note = ""
        if len(choices := dict.fromkeys(move.choice for move in moves)) > 1:
            title, across = f"Choose a {'suit' if moves[0].choice in SUITS else 'colour'}", 4
            answers: list[Control] = [
                buttons.choice_button(
                    choice, UNPLACED, partial(self._ask_which, [m for m in moves if m.choice == choice], seat)
                )
                for choice in choices
            ]
            hinted = self._hinted.choice.title() if self._hinted in moves and self._hinted else ""
        elif len(moves) > 1:
            title, across = "Choose a player", 3
            note = "".join(map(self._show.presenter.describe, moves[0].cards[:1]))
            answers = [self._seat_tile(move.target or 0, partial(self.send, move, seat)) for move in moves]
            hinted = f"seat {self._hinted.target}" if self._hinted in moves and self._hinted else ""
        else:
            self.send(moves[0], seat)
            return
        question = Question(
            self._window, title, answers, self._show.presenter.accent, across=across, note=note
        )
        question.focus = hinted or question.focus
        self._window.open_scene(question)

    def _seat_tile(self, seat: int, press: Callable[[], None]) -> Tile:
        who = self._connection.table.seats[seat]
        label = f"{counted(self.view.hand_sizes[seat], 'card')} · {who.name}"
        return Tile(label, UNPLACED._replace(width=480, height=72), press, id=f"seat {seat}", icon=who.avatar)

    def _shouter(self, verb: str) -> int:
        """A call is the same from anyone, but those who have just played have more need of theirs."""
        return min(self.shouts[verb], key=lambda seat: (seat != self._speaker, seat == self.view.turn))

    def _shout_label(self, verb: str) -> str:
        seat = self._shouter(verb)
        if (move := self.shouts[verb][seat][0]).cards:
            return "Jump in"
        is_named = (
            self.view.seat is None
            and seat != self._speaker
            and (len(self.shouts[verb]) == 1 or verb == "call")
        )
        return f"{move.label} · {self._connection.table.names[seat]}" if is_named else move.label

    def shout(self, verb: str) -> None:
        by_seat, seat, scene = self.shouts[verb], self._shouter(verb), self._scene
        if not (by_seat[seat][0].cards and scene.hot_seat.needs_the_screen(seat)):
            self._ask_which(by_seat[seat], seat)
        elif len(by_seat) == 1:
            scene.lend(seat)
        else:
            scene.conceal()
            answers = [self._seat_tile(at, partial(scene.lend, at)) for at in by_seat]
            accent = self._show.presenter.accent
            self._window.open_scene(Question(self._window, "Who jumps in?", answers, accent, across=3))

    def send(self, move: Move, seat: int | None = None) -> None:
        keeps_picks = move.verb in self.shouts and not move.cards
        if self._scene.send(move, seat):
            keeps_picks = keeps_picks or bool(move.cards)  # the cards leave the hand as they are played
        else:
            keeps_picks = self._show.presenter.plays_sets
        if not keeps_picks:
            self._hand.picked = []
        self._show.tableau.rearrange()

    def hint(self) -> None:
        """Pick the expert's choice; asked again, its next best."""
        self._show.animator.finish()
        self._scene.focus = buttons.HINT  # so that an Enter pressed too soon makes no move
        self._scene.adviser.ask(self.view, self._pick_hinted, lambda: self._hand.picked_cards)

    def _pick_hinted(self, move: Move) -> None:
        self._hinted = move
        self._hand.pick(move.cards)
        self._show.tableau.rearrange()
        shouted = f"shout {move.verb}" if move.verb in self.shouts else str(move)
        self._scene.focus = buttons.PLAY if move.cards else shouted
