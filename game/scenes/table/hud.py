"""Everything at the table that is not a card or a button: seats, facts, speech and the prompt."""

import math
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.art.headlines import PALE
from game.art.picture import Picture
from game.art.suits import suit_symbol
from game.logic.kernel.suits import Suit
from game.logic.table.model import Fact, Player
from game.scenes.portrait import Expression, expert_star, portrait
from game.scenes.suits import ground_and_ink, paint_symbol
from game.scenes.table import seats
from game.scenes.table.badges import badge_pictures
from game.scenes.table.bubbles import YOUR_TURN, Tail, paint_bubble, tail_pictures
from game.scenes.table.cards import hand_of
from game.scenes.table.layout import SeatPlace
from game.scenes.table.prompt import Prompt, paint_prompt
from game.scenes.table.seats import NamePlate
from game.scenes.table.shown import ShownTable
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect
from game.ui.geometry import Point, Rect
from game.ui.layout import Text, column
from game.ui.look import Look
from game.ui.motion import Glide, Pose, overshoot
from game.ui.theme import Colour

_SUIT_SIZE, _SUIT_RADIUS, _SUIT_TYPE = 56, 48, theme.Type(theme.LABEL.font, 36)
_TO_READ = 3
_PALEST_INK = 0.3


@lru_cache(maxsize=16)
def light_of(suit: Suit | None) -> Colour | None:
    """A colour of the pack as a lamp would show it. A suit that is no colour has none."""
    if not (suit and suit.is_colour):
        return None
    red, green, blue, _ = ground_and_ink(suit)[0]
    brightest = max(red, green, blue)
    return Colour(*(part / brightest if brightest else 1 for part in (red, green, blue)))


def suit_in_force(shown: ShownTable) -> Suit | None:
    fact = shown.facts.get(("suit", None))
    return shown.model.suits.get(fact.suit) if fact else None


@dataclass(frozen=True, eq=False)
class SeatPlaces:
    """A seat's plate, and where its portrait and that are."""

    plate: NamePlate
    spot: SeatPlace
    rect: Rect
    has_backs: bool


def _paint_labels(canvas: Canvas, places: SeatPlaces, count: int, tag: tuple[str, Colour] | None) -> None:
    spot, rect = places.spot, places.rect
    if count:
        scale = 0.82 if spot.is_small or spot.side == "near" else 1
        seats.paint_count(canvas, count, seats.count_place(spot, rect, places.has_backs), scale)
    if tag:
        seats.paint_seat_tag(canvas, *tag, spot, rect)


class Hud:
    def __init__(self, shown: ShownTable, accent: Colour, shown_elsewhere: Container[str]) -> None:
        """`shown_elsewhere` has the ids of the facts that the game paints itself."""
        self._shown, self._layout, self._accent = shown, shown.layout, accent
        self._shown_elsewhere = shown_elsewhere
        self._seats = {seat: Glide(_pose(spot)) for seat, spot in shown.layout.spots.items()}
        self._speech_ages: dict[int, float] = {}
        self._places: dict[int, tuple[object, SeatPlaces]] = {}

    def pictures(self) -> Iterator[Picture]:
        yield from (portrait(player.avatar) for player in self._shown.players)
        yield from (suit_symbol(suit, _SUIT_SIZE) for suit in self._shown.model.suits.values())
        yield from (expert_star(), *badge_pictures(), *tail_pictures())

    def update(self, seconds: float) -> None:
        for seat, spot in self._layout.spots.items():
            if (glide := self._seats[seat]).pose != _pose(spot):
                glide.send(_pose(spot), theme.FLIGHT_SECONDS)
                glide.step(seconds)
        self._speech_ages = {seat: self._speech_ages.get(seat, 0) + seconds for seat in self._speech}

    @property
    def _speech(self) -> dict[int, str]:
        standing = {player.seat: player.says for player in self._shown.players if player.says}
        return standing | {seat: words for seat, (words, _) in self._shown.speech.items()}

    def _facts(self, seat: int | None) -> list[Fact]:
        facts = self._shown.facts.items()
        return [fact for (name, at), fact in facts if at == seat and name not in self._shown_elsewhere]

    @property
    def bar_facts(self) -> list[Fact]:
        return [fact for fact in self._facts(None) if not fact.suit]

    def paint_facts(self, canvas: Canvas) -> None:
        """The suit or the colour in force, which lies under the cards."""
        if suit := suit_in_force(self._shown):
            words, layout = self._shown.facts["suit", None].value, self._layout
            canvas.still(_paint_suit_in_force, words, suit, layout.suit_in_force, layout.pile)

    # Seats.

    def seat_places(self, player: Player, look: Look) -> SeatPlaces:
        """On their way to a new place, or at rest. They are measured again only after a change."""
        seat, shown = player.seat, self._shown
        x, y, _, radius = pose = self._seats[seat].pose
        reasons = player, pose, look, shown.model, *shown.facts.values()
        if seat not in self._places or self._places[seat][0] != reasons:
            plate, has_backs = NamePlate.of(player, self._facts(seat)), self._has_backs(player)
            spot, rect = seats.measured(
                SeatPlace(x, y, self._layout.spots[seat].side, radius), plate, look, has_backs
            )
            self._places[seat] = reasons, SeatPlaces(plate, spot, rect, has_backs)
        return self._places[seat][1]

    def _has_backs(self, player: Player) -> bool:
        """Whether room is kept for them. Where hands are not counted, tricks are counted there instead."""
        is_hidden = bool(player.cards) and not self._shown.model.zone("hand", player.seat)
        return is_hidden or not self._layout.counts_hands

    def paint_seats(self, canvas: Canvas, expression_of: Callable[[int], Expression]) -> None:
        shown, tags = self._shown, self._tags()
        for player in shown.players:
            seat, has_turn = player.seat, player.seat == shown.turn
            places, expression = self.seat_places(player, canvas.look), expression_of(seat)
            spot, rim = places.spot, theme.GREEN if has_turn else places.plate.team
            with canvas.ambient():
                if has_turn:
                    light = theme.GREEN.faded(0.7 + 0.2 * math.sin(4 * shown.time))
                    canvas.disc(spot.x, spot.y, spot.radius + 16, light, blur=22)
                canvas.still(seats.paint_face, player.avatar, spot, rim, expression)
            count = len(shown.cards.zones[hand_of(seat)]) if self._layout.counts_hands else 0
            canvas.still(seats.paint_plate, places.plate, player.role, spot, places.rect, has_turn)
            canvas.still(_paint_labels, places, count, tags.get(seat))

    def _tags(self) -> dict[int | None, tuple[str, Colour]]:
        shown = self._shown
        words = YOUR_TURN if shown.turn == shown.model.seat else "Playing"
        return {self.next_up(): ("Next up", theme.CREAM), shown.turn: (words, theme.GREEN)}

    def next_up(self) -> int | None:
        """Unless a card says otherwise."""
        shown = self._shown
        if not self._layout.tells_next or shown.turn is None:
            return None
        order = [each.seat for each in shown.players if each.cards or each.seat == shown.turn]
        order = order[::-1] if ("reversed", None) in shown.facts else order
        at = order.index(shown.turn)
        others = order[at + 1 :] + order[:at]
        able = (seat for seat in others if ("missing", seat) not in shown.facts)
        return next(able, None) if len(others) > 1 else None

    def paint_speech(self, canvas: Canvas, tail_of: Callable[[int], Tail], busy: Container[int]) -> None:
        """The `busy` seats are saying something else."""
        for seat, words in self._speech.items():
            if seat not in busy:
                popped = overshoot(self._speech_ages.get(seat, 0) / 0.2)
                fill = theme.GOLD if words.endswith("!") else theme.CREAM
                with canvas.layer(down=16 * (1 - popped), opacity=min(1, popped)):
                    canvas.still(paint_bubble, (words,), tail_of(seat), fill)

    # The prompt.

    def paint_info(self, canvas: Canvas, words: str, colour: Colour, tip: str = "") -> None:
        """What just happened (or a tip in its place), and what is wanted now."""
        news, suit = self._shown.news, suit_in_force(self._shown)
        told, ink = (tip, theme.CYAN) if tip else (news.words, theme.ROSE if news.is_refusal else theme.MIST)
        letters = len(told) if tip else min(len(told), int(news.age * theme.LETTERS_A_SECOND))
        light = light_of(suit)
        key_ink = light.toward(theme.WHITE, _PALEST_INK) if light else theme.CYAN
        key_words = ((suit.name, key_ink),) if suit else ()
        trim = theme.ROSE if news.is_refusal else theme.EDGE if colour == theme.CREAM else light or theme.GOLD
        if suit and colour == theme.GOLD:  # against which a yellow would not stand out
            colour = theme.CREAM
        self._paint_prompt(canvas, Prompt(words, colour, told, ink, letters, key_words, trim))

    def paint_line(self, canvas: Canvas, words: str, colour: Colour) -> None:
        """Without the news, unless that is a fresh refusal."""
        if (news := self._shown.news).is_refusal and news.age < _TO_READ:
            words, colour = news.words, theme.ROSE
        self._paint_prompt(canvas, Prompt(words, colour, trim=self._accent))

    def _paint_prompt(self, canvas: Canvas, prompt: Prompt) -> None:
        canvas.still(paint_prompt, prompt, self._layout.prompt_place)


def _pose(spot: SeatPlace) -> Pose:
    return Pose(spot.x, spot.y, scale=spot.radius)


def paint_log(canvas: Canvas, entries: Sequence[str], area: Rect, newest_first: bool) -> None:
    """As many of the latest entries as fit."""
    texts, room = list[Text](), area.height
    for age, entry in enumerate(reversed(entries)):
        text = Text(entry, theme.NOTE, theme.MIST if age else theme.CREAM, "left", area.width)
        if (room := room - text.size(canvas.look)[1] - 10) < -10:
            break
        texts.append(text)
    lines = column(*(texts if newest_first else reversed(texts)), gap=10, width=area.width)
    y, down = (area.top, 1) if newest_first else (area.bottom, -1)
    lines.paint_at(canvas, area.x, y, down=down, room=area.width)


def _paint_suit_in_force(canvas: Canvas, words: str, suit: Suit, place: Point, pile: Pose) -> None:
    ground, ink = ground_and_ink(suit, canvas.look.four_colours)
    if light := light_of(suit):
        canvas.box(card_rect(pile).grown(20), light.faded(0.8), 40, blur=30)
    canvas.disc(*place, _SUIT_RADIUS + 4, theme.INK)
    canvas.disc(*place, _SUIT_RADIUS, ground)
    canvas.disc(*place, _SUIT_RADIUS, theme.CREAM, outline=6)
    paint_symbol(canvas, suit, *place, _SUIT_SIZE, ink)
    canvas.headline(words, place.x, place.y + _SUIT_RADIUS + 28, _SUIT_TYPE, PALE, room=156)
