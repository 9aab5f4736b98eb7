"""A swung lounge number in F, whose melody leaves long gaps because it is heard for hours."""

from synth import drums, voices
from synth.arrangement import Drummer, Part, Player, Section, Tune


def tune() -> Tune:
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
