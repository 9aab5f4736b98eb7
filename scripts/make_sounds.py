"""Synthesise every sound effect and tune into assets/, or only those that are named."""

import sys
from pathlib import Path

from synth.arrangement import perform
from synth.effects import EFFECTS
from synth.mastering import MUSIC_RATE, master_effect, master_loop, write_wav
from synth.tunes import TUNES
from synth.waves import RATE

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in EFFECTS and name not in TUNES]:
        sys.exit(f"There is no effect or tune named {unknown[0]}")
    for name in names or [*EFFECTS, *TUNES]:
        if effect := EFFECTS.get(name):
            write_wav(ASSETS / "sounds" / f"{name}.wav", master_effect(effect.make(), effect.level), RATE)
        else:
            tune = TUNES[name]
            write_wav(ASSETS / "music" / f"{name}.wav", master_loop(perform(tune), tune.level), MUSIC_RATE)
        print(f"Wrote {name}")


if __name__ == "__main__":
    main(sys.argv[1:])
