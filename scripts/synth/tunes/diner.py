"""Twelve-bar rock and roll in A over a boogie bass: a guitar, then a saxophone, then both."""

from synth import drums, voices
from synth.arrangement import Drummer, Part, Player, Section, Tune


def tune() -> Tune:
    guitar = Player(voices.twang, -1, room=0.3, echo=0.2)
    sax = Player(voices.saxophone, -2, room=0.35)
    piano = Player(voices.electric_piano, -6, floor="A3", room=0.2)
    bass = Player(voices.upright_bass, -2, floor="A1")
    kick = Drummer(drums.kick, -7)
    snare = Drummer(drums.snare, -7, room=0.3)
    clap = Drummer(drums.clap, -12, room=0.3)
    ride = Drummer(drums.hat, -18, room=0.2)

    groove: dict[Part, str] = {
        piano: ". o . x . o . x",
        bass: "1 3 5 7 | 8 7 5 3 | 1 3 5 7 | 8 7 5 3 | 1 3 5 7 | 8 7 5 3 | 1 3 5 7 | 8 7 5 3 |"
        "1 3 5 3 | 1 3 5 3 | 1 3 5 7 | 8 5 3 1",
        kick: "x . x .",
        snare: ". x . x | . x . x | . x . x | . . x . . o x o",
        ride: "x . x o x . x o",
    }
    riff = """A4 A4 C5 C#5 E5 - F#5 E5 | A5 - F#5 E5 - - . . |
              A4 A4 C5 C#5 E5 - F#5 E5 | G5 - F#5 E5 - - . . |
              D5 D5 F5 F#5 A5 - B5 A5 | F#5 - D5 B4 - - . . | A4 A4 C5 C#5 E5 - F#5 E5 | A4 - - - . . . . |
              B4 B4 E5 - G#5 - E5 - | A4 A4 D5 - F#5 - D5 C5 | C#5 - A4 - F#4 - A4 - | E4 - - - . . . ."""
    honk = """E5 - - - - C#5 E5 F#5 | - - E5 - . . . . | . A4 A4 A4 C5 C#5 A4 F#4 | A4 - - - . . . . |
              F#5 - - - - D5 F#5 A5 | - - F#5 - D5 - C5 - | C#5 - A4 - - - . . | . . . E4 F#4 A4 C5 C#5 |
              E5 - E5 - D5 B4 - - | D5 - D5 - C5 A4 - - | A4 - C#5 E5 F#5 - E5 - | B4 - - - . . . ."""
    stabs = (
        ". | . . . . . A4 A4 . | . | . . . . . E4 G4 . | . | . . . . . A4 A4 . | . | . . . E4 F#4 A4 - . |"
    )
    stabs += "G#4 | F#4 | E4 | . . . B3 D4 - E4 -"

    blues, handclaps = "A6 A6 A6 A7 D6 D6 A6 A6 E7 D7 A6 E7", ". . x x . . x ."
    sections = (
        Section(blues, {**groove, guitar: riff}),
        Section(blues, {**groove, sax: honk, piano: "x o x o x o x o"}),
        Section(blues, {**groove, guitar: riff, sax: stabs, clap: handclaps}),
    )
    return Tune(bpm=172, sections=sections, level=-23, swing=0.11)
