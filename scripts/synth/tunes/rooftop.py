"""Late-night funk in E minor: a popping bass, a clipped guitar and handclaps under a saxophone."""

from synth import drums, voices
from synth.arrangement import Drummer, Part, Player, Section, Tune


def tune() -> Tune:
    sax = Player(voices.saxophone, -1, room=0.45, echo=0.25)
    synth = Player(voices.lead, -3, room=0.4, echo=0.35)
    keys = Player(voices.electric_piano, -5, floor="G3", room=0.35)
    guitar = Player(voices.pluck, -11, floor="D4", room=0.2)
    pad = Player(voices.pad, -11, floor="B3", room=0.6)
    bass = Player(voices.synth_bass, -2, floor="A1")
    kick = Drummer(drums.kick, -4)
    clap = Drummer(drums.clap, -8, room=0.4)
    hat = Drummer(drums.hat, -18, room=0.1)
    conga = Drummer(drums.conga, -15, room=0.3)

    groove: dict[Part, str] = {
        keys: "x - - - - - o - - - . . . . . . | x - - o - - . .",
        guitar: ". . o . x . . o . o . . x . o .",
        bass: "1 - - 8 . . 1 - . 1 5 - 7 - 8 . | 1 - - 1 . . 8 . 1 - . 5 . 3 5 -",
        kick: "x . . o . . x . . . x . . . . .",
        clap: ". x . x",
        hat: "x o o o x o o o x o o o x o x o",
    }
    skyline = """. . B4 D5 E5 - - G5 - - E5 - D5 - E5 - | - - C#5 A4 - - . . |
                 . . B4 D5 E5 - - G5 - - A5 - G5 - E5 - | G5 - F#5 E5 - - . . |
                 . . E5 G5 B5 - - A5 - - G5 - E5 - G5 - | F#5 - - D5 - B4 D5 - |
                 E5 - - C5 - - A4 - . . B4 - C5 - E5 - | D#5 - - - B4 - . ."""
    lights = """G5 - - B5 - - E5 - | F#5 - - A5 - - D5 - | F#5 - A5 - B5 - A5 F#5 | G5 - - E5 - - . . |
                G5 - - C6 - - B5 A5 | A5 - - F#5 - - D5 - | D5 F#5 - A5 - B5 - - | A5 - F#5 - D#5 - . ."""

    verse = Section("Em7 A7 Em7 A7 Cmaj7 Bm7 Am7 B7", {**groove, sax: skyline})
    chorus = Section("Cmaj7 D7 Bm7 Em7 Am7 D7 Gmaj7 B7", {**groove, synth: lights, pad: "x", kick: "x x x x"})
    rest = Section("Em7 A7 Cmaj7 B7", {**groove, keys: "o", conga: "x . o o . x . o x . o . x x . o"})
    return Tune(bpm=102, sections=(verse, chorus, rest), level=-21.5)
