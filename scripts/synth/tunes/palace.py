"""A slow march in G for horns, harpsichord, strings and kettledrums, with a gentler strain in E minor."""

from synth import drums, voices
from synth.arrangement import Drummer, Part, Player, Section, Tune


def tune() -> Tune:
    horn = Player(voices.horn, -1, room=0.55)
    flute = Player(voices.flute, -2, room=0.55)
    harpsichord = Player(voices.harpsichord, -7, floor="G3", room=0.35)
    strings = Player(voices.pad, -7, floor="G3", room=0.6)
    cello = Player(voices.upright_bass, -4, floor="A1", room=0.2)
    kettle = Drummer(drums.kettledrum, -7, room=0.5)
    snare = Drummer(drums.snare, -16, room=0.5)
    cymbal = Drummer(drums.cymbal, -18, room=0.5)

    march: dict[Part, str] = {
        harpsichord: "x - - - o - - o x - - - o - - -",
        strings: "x",
        cello: "1 5 8 5 | 1 3 5 1",
        kettle: "x . . . | . | . | . . . . o . o o",
        snare: ". . . . o . . o x . . . o . . . | . . . . o . . o x . o o x . o .",
    }
    procession = """G4 - - - - - D4 G4 B4 - - - G4 - - B4 | A4 - - F#4 D4 - A4 - |
                    B4 - - - - - G4 B4 E5 - - - D5 - - C5 | D5 - - - B4 - . . |
                    C5 - - - E5 - - D5 C5 - - - B4 - - A4 | B4 - D5 - G4 - - B4 |
                    A4 - - - - - B4 A4 F#4 - - - G4 - - A4 | G4 - - - - - . ."""
    courtly = """G5 - F#5 E5 B5 - - A5 | F#5 - E5 D#5 B4 - - . | E5 - G5 E5 C6 - B5 A5 | B5 - G5 - D5 - - . |
                 C5 E5 A5 - - G5 F#5 E5 | G5 - B5 - E5 - - . | E5 G5 A5 - C#5 - E5 G5 | F#5 - - - D5 - . ."""
    fanfare = """E5 - - E5 E5 - - - G4 - - - C5 - - E5 | D5 - - D5 D5 - - - G4 - - - B4 - - D5 |
                 C5 - E5 - A4 - B4 C5 | D5 - - - - - - - D4 - - D4 F#4 - - A4"""

    entry = Section("Gmaj Dmaj Em Bm Cmaj Gmaj D7 Gmaj", {**march, horn: procession})
    dance = Section(
        "Em B7 Cmaj Gmaj Am Em A7 Dmaj",
        {flute: courtly, harpsichord: "1 5 3 5 8 5 3 5", strings: "o", cello: "1 - 5 -", snare: ". o . o"},
    )
    salute = Section("Cmaj Gmaj Am D7", {**march, horn: fanfare, kettle: "x . o .", cymbal: "x | . | . | ."})
    return Tune(bpm=100, sections=(entry, dance, salute), level=-23)
