"""A calypso in F for steel pan, ukulele and congas."""

from synth import drums, voices
from synth.arrangement import Drummer, Part, Player, Section, Tune


def tune() -> Tune:
    pan = Player(voices.steel_pan, 0, room=0.35, echo=0.12)
    marimba = Player(voices.marimba, -3, room=0.35)
    ukulele = Player(voices.pluck, -7, floor="C4", room=0.25)
    bass = Player(voices.upright_bass, -2, floor="G1")
    kick = Drummer(drums.kick, -8)
    conga = Drummer(drums.conga, -10, room=0.25)
    claves = Drummer(drums.wood_block, -17, room=0.3)
    shaker = Drummer(drums.brush, -19, room=0.15)

    groove: dict[Part, str] = {
        ukulele: ". . x o . o x . . . x o . o x .",
        bass: "1 - - 3 - - 5 - | 1 - - 5 - - 8 5",
        kick: "x . x .",
        conga: ". . . o . . x x . . . o . . x o",
        claves: "x . . x . . x . | . . x . x . . .",
        shaker: "x o o x o o x o x o o x o o x o",
    }
    tide = """A4 - - C5 - - F5 - A5 - G5 - F5 - - - | D5 - - F5 - - Bb5 - A5 - G5 - F5 - - - |
              E5 - - G5 - - E5 - C5 - D5 - E5 - G5 - | F5 F5 F5 F5 F5 - - - . . . . C5 - Bb4 - |
              A4 - - C5 - - F5 - A5 - Bb5 - C6 - - - | Bb5 - - G5 - - D5 - G5 - A5 - Bb5 - - - |
              G5 - - E5 - - C5 - Bb4 - C5 - E5 - G5 - | F5 F5 F5 F5 F5 - - - . . . . . . . ."""
    breeze = """F5 - - D5 - Bb4 D5 F5 | G5 - - E5 - - . . | E5 - - C5 - A4 C5 E5 | F5 - - D5 - - . . |
                D5 - - Bb4 - G4 Bb4 D5 | E5 - G5 - Bb5 - G5 E5 | F5 - A5 - - F5 - C5 | Eb5 - - C5 - A4 - ."""
    call = "D5 - D5 F5 - . . . | C5 - C5 F5 - . . . | Bb4 - D5 G5 - F5 - D5 | E5 - C5 - Bb4 - G4 ."

    verse = Section("Fmaj Bbmaj C7 Fmaj Fmaj Gm C7 Fmaj", {**groove, pan: tide})
    bridge = Section("Bbmaj Cmaj Am Dm Gm C7 Fmaj F7", {**groove, marimba: breeze})
    tag = Section("Bbmaj Fmaj Gm C7", {**groove, pan: call, conga: "x . o o x . o x . o x . x o x o"})
    return Tune(bpm=104, sections=(verse, bridge, tag), level=-23)
