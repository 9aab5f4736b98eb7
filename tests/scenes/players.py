"""People who play whole deals: one has only a mouse, one only a keyboard and one only a controller."""

from game.bots import make_bot
from game.logic.games.make24.arithmetic import steps_of, written
from game.logic.match import rules_of
from game.scenes.games.make24.scene import Make24Table
from game.scenes.games.sorcery.scene import DuelTable
from game.scenes.table.celebration import Celebration
from game.scenes.table.hand_input import slot_id
from game.ui.dialogs import Question
from scripts.gamepad import Gamepad

REVEAL, MORE_GAMES = "Show my cards", "more games"


def picked_cards(pilot):
    return [sprite.card for sprite in pilot.scene.shown.hand.picked]


class Mouse:
    def __init__(self, pilot):
        self.pilot = pilot

    def use(self, name):
        if not self.pilot.find(name) and self.pilot.find(MORE_GAMES):  # the hall has cabinets for only some
            self.press(MORE_GAMES)
        self.press(name)

    def press(self, name):
        self.pilot.click(name)

    def play_cards(self, places):
        for at in places:
            self.pilot.click(slot_id(at))
        if self.pilot.find("play picked") and self.pilot.scene.model.picks_sets:
            self.pilot.click("play picked")

    def take_turn(self):
        """Make the longest play that is on offer, with the cards themselves rather than a hint."""
        pilot = self.pilot
        if pilot.find(REVEAL):
            self.use(REVEAL)
            pilot.wait(0.5)
        table = pilot.scene
        if isinstance(table, DuelTable):
            self.make_a_duel_move(table)
            return
        before, hand = table.view, table.shown.hand.cards
        move = max(before.legal_moves, key=lambda move: (len(move.cards), move.verb not in ("pass", "draw")))
        if move.cards:
            places = []
            for card in move.cards:
                places.append(next(at for at, held in enumerate(hand) if held == card and at not in places))
            self.play_cards(places)
        else:
            self.use(f"shout {move.verb}" if pilot.find(f"shout {move.verb}") else str(move))
        while isinstance(pilot.scene, Question):
            self.use(pilot.scene.controls()[0].id)
        assert table.view != before, f"{move} was not taken: {pilot.shown()}"

    def make_a_duel_move(self, duel):
        """Whatever the `normal` bot would do, made with the cards and minions themselves."""
        before = duel.view
        offer = duel.offer_of(move := make_bot("sorcery", seed=0).choose(before))
        self.use(duel.presses_toward(move)[0])
        if isinstance(self.pilot.scene, Question):
            self.use(f"action {offer.action}")
        if offer.aim and duel.view == before:
            self.use(offer.aim)
        assert duel.view != before, f"{move} was not taken: {self.pilot.shown()}"

    def give_answer(self, solution):
        """By joining the cards."""
        for step in steps_of(solution):
            workings = self.pilot.scene.spread.workings
            heaps = {slot: heap.expression for slot, heap in workings.heaps.items()}
            left = next(slot for slot in heaps if heaps[slot] == step.left)
            right = next(slot for slot in heaps if heaps[slot] == step.right and slot != left)
            if workings.picked != left:
                self.use(slot_id(left))
            self.use(step.sign)
            self.use(slot_id(right))

    def play_a_round_of_make24(self):
        pilot = self.pilot
        while isinstance(scene := pilot.scene, Make24Table):
            if pilot.find("Skip"):
                self.give_answer(rules_of(scene.view).solution(scene.view.cards))
            elif way_on := next(filter(pilot.find, ("Ready", "Hurry up", "Next")), None):
                self.use(way_on)
            pilot.wait(0.25)

    def play_to_the_results(self):
        self.play_a_round_of_make24()
        self.pilot.wait_for_person()
        while not isinstance(self.pilot.scene, Celebration):
            self.take_turn()
            self.pilot.wait_for_person()
        self.pilot.wait(2)


class Keyboard(Mouse):
    def press(self, name):
        self.pilot.tab_to(name)
        self.pilot.press("ENTER")

    def give_answer(self, solution):
        self.pilot.type(written(solution))
        self.pilot.press("ENTER")

    def play_cards(self, places):
        pilot = self.pilot
        if not pilot.scene.focus.startswith("card "):
            pilot.tab_to(slot_id(0))
        for at in places:
            while pilot.scene.focus != slot_id(at):
                pilot.press("RIGHT")
            pilot.press("SPACE")
        pilot.press("ENTER")


class Controller(Mouse):
    def __init__(self, pilot):
        super().__init__(pilot)
        self.pad = Gamepad(pilot)

    def press(self, name):
        self.pad.use(name)

    def play_cards(self, places):
        pad = self.pad
        if not self.pilot.scene.focus.startswith("card "):
            pad.go_to(slot_id(0))
        for at in places:
            while self.pilot.scene.focus != slot_id(at):
                pad.press("right")
            pad.press("x")
        pad.press("a")
