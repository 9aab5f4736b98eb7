"""A marimba thinks aloud in C while a clock ticks, and a recorder has the answer."""

from synth import drums, voices
from synth.arrangement import Drummer, Part, Player, Section, Tune


def tune() -> Tune:
    marimba = Player(voices.marimba, 0, room=0.3)
    recorder = Player(voices.flute, -3, room=0.4)
    chimes = Player(voices.bell, -8, room=0.5, echo=0.2)
    strings = Player(voices.pluck, -8, floor="G3", room=0.35)
    bass = Player(voices.upright_bass, -3, floor="G1")
    kick = Drummer(drums.kick, -11)
    tick = Drummer(drums.wood_block, -16, room=0.25)
    tock = Drummer(drums.rim, -16, room=0.25)
    shaker = Drummer(drums.brush, -22, room=0.2)

    groove: dict[Part, str] = {
        strings: ". . x . . . x . | . . x . . o x .",
        bass: "1 . . . 5 . . . | 1 . . . 5 . 3 .",
        kick: "x . o .",
        tick: "x . x .",
        tock: ". x . x",
    }
    sums = """C5 . E5 . G5 E5 G5 . | A5 . G5 E5 C5 . . . | D5 . F5 . A5 F5 A5 . | B5 . A5 G5 D5 . . . |
              E5 F5 G5 . B4 . E5 . | C#5 D5 E5 . A4 . G5 . | F5 E5 D5 . A4 . C5 . | B4 . D5 . G4 . . ."""
    idea = """A5 - - G5 F5 - C5 - | Ab5 - - G5 F5 - D5 - | G5 - E5 - C5 - E5 G5 | A5 - - - - - . . |
              F#5 - - E5 D5 - A5 - | C6 - A5 - F#5 - D5 - | F5 - A5 - C6 - A5 F5 | G5 - - - - - . ."""
    ticks = ". | . . . . . G5 A5 C6 | . | . . . . . G5 B5 D6 | . | . | . | . . . . . D6 B5 G5"

    question = Section("C6 Am7 Dm7 G7 Em7 A7 Dm7 G7", {**groove, marimba: sums})
    answer = Section(
        "Fmaj7 Fm6 C6 A7 D7 D7 Dm7 G7",
        {**groove, recorder: idea, strings: "1 3 5 3 8 5 3 5", shaker: "o x " * 4},
    )
    again = Section(question.chords, {**question.patterns, chimes: ticks, shaker: "o x " * 4})
    return Tune(bpm=122, sections=(question, answer, again), level=-23, swing=0.06)
