"""Zither and bamboo flute on the five notes D, E, F sharp, A and B, with a wood block and a gong."""

from synth import drums, voices
from synth.arrangement import Drummer, Part, Player, Section, Tune


def tune() -> Tune:
    flute = Player(voices.flute, -1, room=0.55, echo=0.22)
    solo = Player(voices.zither, -1, room=0.45, echo=0.2)
    zither = Player(voices.zither, -6, floor="A3", room=0.4)
    reeds = Player(voices.pad, -14, floor="F#3", room=0.6)
    bass = Player(voices.upright_bass, -5, floor="A1")
    drum = Drummer(drums.tom, -12, room=0.4)
    block = Drummer(drums.wood_block, -15, room=0.4)
    gong = Drummer(drums.gong, -12, room=0.5)

    groove: dict[Part, str] = {
        zither: "1 5 8 5 3 5 8 5",
        reeds: "o",
        bass: "1 - - 5 8 - 5 -",
        drum: "x . . . . . o . | x . . o . . . .",
        block: ". . x . . o x . | . . x . o o x .",
        gong: "x | . | . | . | . | . | . | .",
    }
    river = """F#5 - F#5 A5 B5 D6 B5 A5 | F#5 - - E5 F#5 - . . | E5 - E5 F#5 B5 - A5 F#5 | E5 - - - - - . . |
               D5 - E5 F#5 A5 - F#5 E5 | D5 - B4 - - - A4 B4 | E5 - F#5 E5 B4 - A4 B4 | D5 - - - - - . ."""
    ripples = """B4 - D5 - E5 - F#5 - B5 B5 B5 B5 A5 - F#5 - | A5 - F#5 E5 D5 - - . |
                 B4 - E5 - F#5 - B5 - E5 E5 E5 E5 F#5 - E5 - | B4 - A4 B4 E5 - - . |
                 F#5 - A5 - B5 - D6 - B5 B5 B5 B5 A5 - B5 - | F#5 - A5 F#5 E5 - D5 - |
                 E5 - F#5 - B4 - - D5 | E5 - - - - - - - A4 B4 D5 E5 F#5 A5 B5 D6"""

    song = Section("D6 Bm7 Esus2 Asus2 D6 Bm7 Asus2 D6", {**groove, flute: river})
    answer = Section(
        "Bm7 D6 Esus2 Asus2 Bm7 D6 Esus2 Asus2",
        {**groove, solo: ripples, zither: "x - . 5 o - 5 .", reeds: "x"},
    )
    return Tune(bpm=82, sections=(song, answer), level=-19)
