"""City pop in C: a skipping verse, a chorus of long notes, a breather, and the verse with bells."""

from synth import drums, voices
from synth.arrangement import Drummer, Part, Player, Section, Tune


def tune() -> Tune:
    lead = Player(voices.lead, 0, room=0.3, echo=0.28)
    bells = Player(voices.bell, -6, room=0.5, echo=0.3)
    keys = Player(voices.electric_piano, -4, floor="G3", room=0.25)
    pad = Player(voices.pad, -7, floor="E3", room=0.5)
    arpeggio = Player(voices.pluck, -11, floor="C4", room=0.3, echo=0.4)
    bass = Player(voices.synth_bass, -4, floor="G1")
    kick = Drummer(drums.kick, -4)
    snare = Drummer(drums.snare, -5, room=0.4)
    hat = Drummer(drums.hat, -17, room=0.1)
    cymbal = Drummer(drums.cymbal, -14, room=0.3)

    groove: dict[Part, str] = {
        keys: "x - . x - . o . | x - . x . o - .",
        pad: "o",
        bass: "1 - . 1 8 - 1 - . 1 1 - 8 - 5 -",
        kick: "x x x x",
        snare: ". x . x | . x . x | . x . x | . . x . . . x o",
        hat: "o x o x o x o x",
    }
    ripple = "1 5 8 5 3 5 8 5 1 5 8 5 3 5 7 5"
    hook = """A4 C5 E5 - - C5 E5 G5 | - - F5 - D5 - . . | G4 B4 D5 - - B4 D5 G5 | - - E5 - C5 - . . |
              F5 - E5 F5 - A5 - F5 | D5 - - B4 - D5 F5 - | E5 - - - - - . . | . . G5 - E5 - C5 Bb4"""
    soaring = """A5 - - - - G5 A5 C6 | Ab5 - - G5 - - F5 - | G5 - - - - E5 G5 B5 | A5 - - G5 - - E5 - |
                 F5 - - A5 - - C6 - | B5 - - G5 - - E5 - | A5 - - C6 - - A5 - | B5 - - - G5 - - ."""
    answer = ". | . . . . . . B5 D6 | . | . . . . . . A5 C6 | . | . | . . G5 B5 C6 E6 G6 - | ."
    crash = "x | . | . | . | . | . | . | ."

    verse = Section("Fmaj7 G7 Em7 Am7 Dm7 G7 Cmaj7 C7", {**groove, lead: hook})
    chorus = Section(
        "Fmaj7 Fm6 Em7 A7 Dm7 Em7 Fmaj7 G7",
        {**groove, lead: soaring, pad: "x", bass: "1 8 1 8 1 8 5 8", arpeggio: ripple, cymbal: crash},
    )
    breather = Section(
        "Abmaj7 Bb7 Dm7 G7",
        {
            bells: "C6 - - G5 - - Eb5 - | D6 - - Bb5 - - F5 - | C6 - - A5 - - F5 - | B5 - D6 -",
            pad: "x",
            arpeggio: ripple,
            bass: "1 - - 1 - - 5 -",
            kick: "x . x .",
            snare: ". | . | . | . . . . o . . . o . o o x o x x",
            hat: "o o o o",
        },
    )
    reprise = Section(verse.chords, {**verse.patterns, bells: answer, arpeggio: ripple, cymbal: crash})
    return Tune(bpm=112, sections=(verse, chorus, breather, reprise), level=-19)
