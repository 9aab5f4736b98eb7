"""Synthesise every sound effect and tune into assets/."""

from pathlib import Path

from synth.arrangement import perform
from synth.effects import EFFECTS
from synth.mastering import MUSIC_RATE, master_effect, master_loop, write_wav
from synth.tunes import TUNES
from synth.waves import RATE

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def main() -> None:
    for name, effect in EFFECTS.items():
        write_wav(ASSETS / "sounds" / f"{name}.wav", master_effect(effect.make(), effect.level), RATE)
    for name, tune in TUNES.items():
        write_wav(ASSETS / "music" / f"{name}.wav", master_loop(perform(tune), tune.level), MUSIC_RATE)
    print(f"Wrote {len(EFFECTS)} effects and {len(TUNES)} tunes to {ASSETS}")


if __name__ == "__main__":
    main()
