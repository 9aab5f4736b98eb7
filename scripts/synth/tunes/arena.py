"""Fantasy synth in D minor over a galloping bass: a prowl, a charge, a hush, and the prowl with bells."""

from synth import drums, voices
from synth.arrangement import Drummer, Part, Player, Section, Tune


def tune() -> Tune:
    lead = Player(voices.lead, -1, room=0.45, echo=0.3)
    bells = Player(voices.bell, -5, room=0.6, echo=0.4)
    pad = Player(voices.pad, -6, floor="F3", room=0.6)
    harp = Player(voices.pluck, -10, floor="A3", room=0.4, echo=0.4)
    bass = Player(voices.synth_bass, -4, floor="G1")
    kick = Drummer(drums.kick, -5)
    tom = Drummer(drums.tom, -8, room=0.45)
    snare = Drummer(drums.snare, -8, room=0.5)
    hat = Drummer(drums.hat, -19, room=0.1)
    cymbal = Drummer(drums.cymbal, -16, room=0.4)

    groove: dict[Part, str] = {
        pad: "o",
        harp: "1 5 8 3 5 8 5 3",
        bass: "1 - 1 1 1 - 1 1 1 - 1 1 8 - 5 -",
        kick: "x . . o x . . .",
        tom: ". | . . . . . o . o | . | . . . . . . . . . . x o x . x o",
        snare: ". x . x",
        hat: "x . o o x . o o x . o o x . o o",
    }
    # The mystery is in the E flat chord, a semitone above home, and in the C sharp that leads back.
    stalk = """D5 - - A4 D5 E5 F5 - | E5 - D5 - A4 - - . | G4 - - Bb4 D5 - G5 - | F5 - Eb5 - D5 - - . |
               D5 - - F5 A5 - G5 F5 | E5 - - D5 Bb4 - D5 - | C#5 - - E5 G5 - F5 E5 | A4 - - - - - . ."""
    rally = """G5 - - - - F5 G5 Bb5 | A5 - - F5 - - D5 - | F5 - - - - D5 F5 A5 | G5 - - E5 - - C5 - |
               D5 - G5 - Bb5 - A5 G5 | Bb5 - - G5 - - Eb5 - | E5 - - G5 - - Bb5 - | A5 - - - E5 - C#5 -"""
    answer = ". | . . . . . D6 F6 A6 | . | . . . . . G5 Bb5 D6 | . | . | . | . . A5 C#6 E6 G6 E6 C#6"
    ripple = "1 3 5 8 5 3 1 3 5 8 5 3 8 5 3 5"
    crash = "x | . | . | . | . | . | . | ."

    prowl = Section("Dm7 Dm7 Ebmaj7 Ebmaj7 Bbmaj7 Gm6 A7 A7", {**groove, lead: stalk})
    charge = Section(
        "Gm7 Dm7 Bbmaj7 C7 Gm7 Ebmaj7 Gm6 A7",
        {**groove, lead: rally, pad: "x", harp: ripple, kick: "x x x x", cymbal: crash},
    )
    hush = Section(
        "Dm6 Bbm6 Gm6 A7",
        {
            bells: "A5 - - B5 - - F5 - | G5 - - Db6 - - F5 - | Bb5 - - D6 - - E6 - | C#6 - A5 -",
            pad: "x",
            harp: groove[harp],
            bass: "1 - - 1 - - 1 -",
            tom: "x . . o . . o .",
            snare: ". | . | . | . . . . . . . . o . o o x o x x",
            hat: "o o o o",
        },
    )
    reprise = Section(prowl.chords, {**prowl.patterns, bells: answer, harp: ripple, cymbal: crash})
    return Tune(bpm=126, sections=(prowl, charge, hush, reprise), level=-23)
