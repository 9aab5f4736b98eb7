"""The scores of the looping music, written in the text that `notation` describes."""

from synth import drums, voices
from synth.arrangement import Drummer, Part, Player, Section, Tune


def menu() -> Tune:
    """City pop in C: a skipping verse, a chorus of long notes, a breather, and the verse with bells."""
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


def table() -> Tune:
    """A swung lounge number in F, whose melody leaves long gaps because it is heard for hours."""
    vibes = Player(voices.vibraphone, -1, room=0.4, echo=0.16)
    solo = Player(voices.electric_piano, -4, room=0.4, echo=0.2)
    keys = Player(voices.electric_piano, -3, floor="E3", room=0.3)
    pad = Player(voices.pad, -14, floor="A3", room=0.6)
    bass = Player(voices.upright_bass, -3, floor="G1")
    kick = Drummer(drums.kick, -9)
    rim = Drummer(drums.rim, -14, room=0.35)
    brush = Drummer(drums.brush, -19, room=0.2)

    groove: dict[Part, str] = {
        keys: "x - - o - - . . | . o - - x - - .",
        bass: "1 - - 5 8 - 5 - | 1 - - 1 5 - 3 -",
        kick: "x . . o x . . .",
        rim: ". . x . . . x . | . . x . . o . .",
        brush: "o . x o o . x o",
    }
    stroll = """. D5 F5 D5 Bb4 - - A4 | G4 - - - . . . . | . C5 E5 C5 A4 - - G4 | F4 - - A4 - - . . |
                . D5 F5 D5 Bb4 - D5 F5 | G5 - - E5 - - . . | . E5 - C5 - - A4 C5 | D5 - - - - - . ."""
    drift = """F5 - - - - D5 F5 A5 | G5 - - F5 - - Db5 - | E5 - - - - - . . | . . . A4 C5 D5 F5 - |
               F5 - - - - C5 Db5 F5 | Eb5 - - Db5 - - Bb4 - | C5 - - A4 - - - - | ."""
    aside = ". . . F4 A4 - D5 - | Db5 - - Bb4 - - . . | . . . E4 G4 - C5 - | A4 - - F#4 - - . ."

    theme = Section("Gm7 C7 Fmaj7 Dm7 Gm7 C7 Am7 D7", {**groove, vibes: stroll})
    bridge = Section(
        "Bbmaj7 Bbm6 Am7 Dm7 Dbmaj7 Eb7 Fmaj7 Fmaj7",
        {**groove, vibes: drift, pad: "x", bass: "1 3 5 3 | 1 - 5 - 8 - 5 3"},
    )
    turnaround = Section("Bbmaj7 Eb7 Am7 D7", {**groove, solo: aside, keys: "x - - .", rim: ". . . o"})
    return Tune(bpm=84, sections=(theme, bridge, turnaround), level=-23, swing=0.13)


def duel() -> Tune:
    """Fantasy synth in D minor over a galloping bass: a prowl, a charge, a hush, and the prowl with bells."""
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


# All sit below the bolder effects, so that equal volume settings already give a fair balance.
TUNES = {"menu": menu(), "table": table(), "duel": duel()}
