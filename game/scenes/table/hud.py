"""Everything at the table that is not a card or a button: seats, facts, speech and the info bar."""

import math
from collections.abc import Container, Iterable, Iterator, Sequence

from game.art.icons import ICONS
from game.art.picture import Picture
from game.art.suits import suit_symbol
from game.art.svg import emoji
from game.logic.english import signed
from game.logic.kernel.suits import Suit
from game.logic.table.model import Fact, Player, Role
from game.scenes.portrait import expert_star, paint_portrait, portrait
from game.scenes.suits import ground_and_ink, paint_symbol
from game.scenes.table.cards import hand_of
from game.scenes.table.layout import CENTRE, INFO_WIDTH, PILE_POSE
from game.scenes.table.shown import ShownTable
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect
from game.ui.geometry import MIDDLE, Rect
from game.ui.layout import Grid, Panel, Text, column, row
from game.ui.motion import Glide, Pose, overshoot
from game.ui.theme import Colour

_PLATE_WIDTH, _SUIT_SIZE = 244, 72
BADGE_SIZE = 62
_TO_READ = 3
_TAG = theme.Type(theme.LABEL.font, 30)


def badge(role: Role) -> Picture | None:
    return emoji(role.id, BADGE_SIZE) if role.id in ICONS else None


class Hud:
    def __init__(self, shown: ShownTable, accent: Colour, shown_elsewhere: Container[str]) -> None:
        """`shown_elsewhere` has the ids of the facts that the game paints itself."""
        self._shown, self._layout, self._accent = shown, shown.layout, accent
        self._shown_elsewhere = shown_elsewhere
        self._plates = {seat: Glide(Pose(spot.x, spot.y)) for seat, spot in shown.layout.spots.items()}
        self._speech_ages: dict[int, float] = {}

    def pictures(self, suits: Iterable[Suit]) -> Iterator[Picture]:
        yield from (portrait(player.avatar) for player in self._shown.players)
        yield from (expert_star(), *(suit_symbol(suit, _SUIT_SIZE) for suit in suits))

    def update(self, seconds: float) -> None:
        for seat, spot in self._layout.spots.items():
            if (plate := self._plates[seat]).pose[:2] != spot[:2]:
                plate.send(Pose(spot.x, spot.y), theme.FLIGHT_SECONDS)
                plate.step(seconds)
        self._speech_ages = {seat: self._speech_ages.get(seat, 0) + seconds for seat in self._speech}

    @property
    def _speech(self) -> dict[int, str]:
        standing = {player.seat: player.says for player in self._shown.players if player.says}
        return standing | {seat: words for seat, (words, _) in self._shown.speech.items()}

    def _facts(self) -> dict[int | None, tuple[Fact, ...]]:
        by_seat: dict[int | None, tuple[Fact, ...]] = {}
        for (fact_id, seat), fact in self._shown.facts.items():
            if fact_id not in self._shown_elsewhere:
                by_seat[seat] = (*by_seat.get(seat, ()), fact)
        return by_seat

    @property
    def bar_facts(self) -> list[Fact]:
        return [fact for fact in self._facts().get(None, ()) if not (fact.suit or fact.counts)]

    def paint_facts(self, canvas: Canvas) -> None:
        """Those of the whole table, which lie under the cards."""
        suits = tuple(self._shown.model.suits.values())
        canvas.still(_paint_facts, self._facts().get(None, ()), suits, self._layout.counter_y)

    def paint_seats(self, canvas: Canvas) -> None:
        shown, facts = self._shown, self._facts()
        for player in shown.players:
            seat = player.seat
            (x, y, _, _), has_turn = self._plates[seat].pose, seat == shown.turn
            if has_turn:
                canvas.disc(x, y, 66, theme.GREEN.faded(0.65 + 0.25 * math.sin(4 * shown.time)), blur=22)
            own = facts.get(seat, ())
            looks = (
                player.name,
                player.role.title,
                player.team,
                player.tally,
                own,
                x,
                y,
                has_turn,
            )  # and not its count
            canvas.repeat(looks, _paint_seat, canvas, player, own, x, y, has_turn)
            if self._layout.counts_hands:
                canvas.still(_paint_count, len(shown.cards.zones[hand_of(seat)]), x + 62, y + 4)

    def paint_speech(self, canvas: Canvas) -> None:
        for seat, words in self._speech.items():
            spot, popped = self._layout.spots[seat], overshoot(self._speech_ages.get(seat, 0) / 0.2)
            taller = 28 if spot.side == "top" and self._facts().get(seat) else 0
            with canvas.layer(down=taller + 16 * (1 - popped), opacity=min(1, popped)):
                canvas.still(_paint_words, words, *spot.bubble)

    def paint_info(self, canvas: Canvas, prompt: str, colour: Colour, tip: str = "") -> None:
        """What just happened (or a tip in its place), and under it what is wanted now."""
        news = self._shown.news
        words, ink = (tip, theme.CYAN) if tip else (news.words, theme.ROSE if news.is_refusal else theme.MIST)
        letters = len(words) if tip else min(len(words), int(news.age * theme.LETTERS_A_SECOND))
        if words or prompt:
            place = Rect(MIDDLE, self._layout.info_y, self._layout.info_width, 0)
            canvas.still(_paint_info, words, ink, letters, prompt, colour, place)

    def paint_line(self, canvas: Canvas, prompt: str, colour: Colour) -> None:
        """One line, for a table with its log in sight: a fresh refusal, or else the prompt."""
        if (news := self._shown.news).is_refusal and news.age < _TO_READ:
            prompt, colour = news.words, theme.ROSE
        if prompt:
            canvas.pill(prompt, MIDDLE, self._layout.info_y, theme.STRONG, colour, room=INFO_WIDTH + 200)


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


def _paint_seat(
    canvas: Canvas, who: Player, facts: Sequence[Fact], x: float, y: float, has_turn: bool
) -> None:
    colour, is_expert = theme.GREEN if has_turn else theme.LILAC, who.bot == "expert"
    team = None if who.team is None else theme.TEAMS[who.team % len(theme.TEAMS)]
    ring = colour if has_turn else theme.GOLD if is_expert else team or colour
    paint_portrait(canvas, who.avatar, x, y, 52, ring, ring=7 if has_turn or is_expert else 4)
    title = who.role.title or (f"{who.bot.title()} bot" if who.bot else "Score")
    lines = column(
        Text(who.name, _TAG),
        Text(f"{title} · {signed(who.tally)}", theme.NOTE, theme.MIST),
        Text(" · ".join(fact.text for fact in facts), theme.NOTE, team or theme.CYAN),
    )
    edge = colour if has_turn else team or theme.EDGE
    plate = Panel(lines, edge, radius=18, padding=(8, 5), glow=0.5 if has_turn else 0, width=_PLATE_WIDTH)
    plate.paint_at(canvas, x, y + 40, down=1, room=_PLATE_WIDTH)
    if is_expert:
        canvas.picture(expert_star(), x - _PLATE_WIDTH / 2 + 10, y + 42)
    if picture := badge(who.role):
        canvas.picture(picture, x - 50, y - 34, angle=-24)


def _paint_count(canvas: Canvas, count: int, x: float, y: float) -> None:
    if count:
        canvas.disc(x, y, 27, theme.GOLD if count <= 2 else theme.CREAM)
        canvas.text(str(count), x, y, theme.LABEL, theme.INK, room=48)


def _paint_words(canvas: Canvas, words: str, x: float, y: float) -> None:
    canvas.pill(words, x, y, _TAG, theme.INK, theme.CREAM, room=240)


def _paint_info(
    canvas: Canvas, news: str, ink: Colour, letters: int, prompt: str, colour: Colour, place: Rect
) -> None:
    lines = column(Text(news, theme.NOTE, ink, letters=letters), Text(prompt, theme.STRONG, colour), gap=2)
    bar = Panel(lines, None, theme.INK.faded(0.94), 26, (28, 9), width=356, height=54)
    bar.paint_at(canvas, place.x, place.y, room=place.width)


def _paint_facts(canvas: Canvas, facts: Sequence[Fact], suits: Sequence[Suit], counter_y: float) -> None:
    for fact in facts:
        if suit := next((suit for suit in suits if suit.name == fact.suit), None):
            _paint_suit_in_force(canvas, fact, suit)
        elif fact.counts:
            _paint_counts(canvas, fact, counter_y)


def _paint_counts(canvas: Canvas, fact: Fact, y: float) -> None:
    names = [
        Text(name, theme.SMALL_LABEL, theme.CREAM if left else theme.LILAC, width=46)
        for name, left in fact.counts
    ]
    numbers = [
        Text(str(left or "–"), theme.NOTE, theme.GOLD if left >= 4 else theme.CYAN if left else theme.LILAC)
        for _, left in fact.counts
    ]
    cells = row(Text(fact.label, theme.NOTE, theme.MIST), Grid([names, numbers], (5, 2)), gap=18)
    Panel(cells, None, theme.INK.faded(0.9), 20, (20, 8)).paint_at(canvas, MIDDLE, y, room=INFO_WIDTH)


def _paint_suit_in_force(canvas: Canvas, fact: Fact, suit: Suit) -> None:
    x, y = CENTRE.x + 220, CENTRE.y - 20
    ground, ink = ground_and_ink(suit, canvas.look.four_colours)
    if suit.is_colour:
        canvas.box(card_rect(PILE_POSE).grown(26), ground, 40, blur=34)
    canvas.disc(x, y + 4, 64, theme.NIGHT.faded(0.4), blur=10)
    canvas.disc(x, y, 62, ground)
    canvas.disc(x, y, 62, theme.CREAM, outline=5)
    paint_symbol(canvas, suit, x, y, _SUIT_SIZE, ink)
    canvas.pill(fact.value, x, y + 82)
