"""The sound effects, each registered under its file name with the loudness it should have."""

from collections.abc import Callable
from dataclasses import dataclass

from synth.drums import kick
from synth.mixing import in_room, layer
from synth.notation import hertz, pitch
from synth.voices import Voice, bell, electric_piano, lead, pluck, synth_bass
from synth.waves import Signal, clock, gate, glide, noise, saw, sine, strike, swell

Recipe = Callable[[], Signal]

# Loudness in dBFS: the more often a sound is heard, the quieter it is.
FAINT, SOFT, PLAIN, BOLD = -37, -27, -22, -17


@dataclass(frozen=True)
class Effect:
    make: Recipe
    level: float


EFFECTS: dict[str, Effect] = {}


def effect(level: float, name: str = "") -> Callable[[Recipe], Recipe]:
    def register(make: Recipe) -> Recipe:
        EFFECTS[name or make.__name__] = Effect(make, level)
        return make

    return register


def run(voice: Voice, notes: str, apart: float, seconds: float) -> Signal:
    """Notes of one length, started `apart` seconds after each other; 0 makes a chord."""
    return layer(*((n * apart, voice(hertz(pitch(note)), seconds)) for n, note in enumerate(notes.split())))


def rustle(seconds: float, low: float, high: float, peak: float) -> Signal:
    t = clock(seconds)
    return noise(t, low, high) * swell(t, peak)


def tap(hz: float, decay: float, grit: float) -> Signal:
    """One small thing hitting another: a sagging tone and a shorter burst of noise."""
    t = clock(7 * decay)
    body = sine(t, glide(t, 1.4 * hz, hz, decay / 3)) * strike(t, decay, attack=0.001)
    return body + grit * noise(t, 900, 4500) * strike(t, decay / 2, attack=0.001)


@effect(SOFT - 2)
def slide() -> Signal:
    # Mostly over within 50 ms, so that a deal is heard as separate cards rather than as hiss.
    t = clock(0.1)
    return noise(t, 1100, 4800) * strike(t, 0.022, attack=0.018)


@effect(SOFT)
def flip() -> Signal:
    return layer((0, 0.25 * rustle(0.06, 1500, 5500, peak=0.7)), (0.05, tap(520, 0.008, grit=0.6)))


@effect(PLAIN - 2)
def snap() -> Signal:
    return tap(210, 0.02, grit=0.55)


@effect(SOFT)
def sweep() -> Signal:
    return layer(
        (0, rustle(0.26, 1300, 4500, peak=0.4)),
        (0.08, rustle(0.3, 450, 2000, peak=0.35)),
        (0.3, 1.5 * tap(190, 0.014, grit=0.2)),
    )


@effect(SOFT)
def shuffle() -> Signal:
    # A riffle quickens as the thumbs run out of cards; then the deck is squared with two taps.
    # Each card differs a little, because identical taps this close together fuse into a buzz.
    cards = [tap(420 + n * 67 % 200, 0.005 + n / 20_000, grit=1) for n in range(26)]
    riffle = [(0.55 * (n / len(cards)) ** 0.8, (0.3 + n / 60) * card) for n, card in enumerate(cards)]
    squaring = [(start, tap(200, 0.014, grit=0.3)) for start in (0.8, 0.92)]
    return layer(*riffle, (0.54, 0.2 * rustle(0.22, 1100, 4500, peak=0.3)), *squaring)


@effect(FAINT)
def tick() -> Signal:
    return tap(1500, 0.005, grit=0.05)


@effect(SOFT)
def click() -> Signal:
    return layer((0, tap(700, 0.009, grit=0.12)), (0.03, 0.6 * tap(1050, 0.009, grit=0.05)))


@effect(SOFT)
def select() -> Signal:
    t = clock(0.12)
    return (sine(t, glide(t, 480, 880, 0.025)) + 0.08 * noise(t, 1500, 5000)) * strike(t, 0.03, attack=0.006)


@effect(PLAIN - 2)
def refuse() -> Signal:
    t = clock(0.12)
    envelope = gate(t, 0.01, 0.05)
    return layer((0, saw(t, 165, 800) * envelope), (0.13, saw(t, 139, 700) * envelope))


@effect(PLAIN - 2, name="pass")
def knock() -> Signal:
    knuckle = layer((0, tap(175, 0.022, grit=0.08)), (0, 0.6 * tap(430, 0.012, grit=0.1)))
    return in_room(layer((0, knuckle), (0.13, 0.8 * knuckle)), 0.12)


@effect(PLAIN)
def turn() -> Signal:
    return in_room(run(bell, "G5 C6", apart=0.11, seconds=0.25), 0.25)


@effect(PLAIN - 2)
def whoosh() -> Signal:
    # Overlapping bands of noise pass for one filter sweeping up and back.
    centres = (400, 650, 1100, 1900, 2600, 1500, 800)
    return layer(*((n * 0.04, rustle(0.18, 0.8 * hz, 1.3 * hz, peak=0.5)) for n, hz in enumerate(centres)))


@effect(BOLD - 1)
def boom() -> Signal:
    t = clock(1.1)
    thump = sine(t, glide(t, 170, 46, 0.07)) * strike(t, 0.2)
    rumble = 0.45 * noise(t, 90, 600) * strike(t, 0.24, attack=0.01)
    return thump + rumble + 0.25 * noise(t, 500, 3000) * strike(t, 0.08)


@effect(BOLD - 1)
def rocket() -> Signal:
    t = clock(0.65)
    climb = (0.2 * sine(t, glide(t, 300, 2200, 0.6)) + 0.14 * noise(t, 600, 3500)) * swell(t, 0.8)
    sparks = run(bell, "G6 E6 C7 G6 E7", apart=0.06, seconds=0.05)
    return in_room(layer((0, climb), (0.58, 0.7 * boom()), (0.66, 0.14 * sparks)), 0.15)


@effect(BOLD - 2)
def stinger() -> Signal:
    pickup = run(pluck, "G4 C5", apart=0.06, seconds=0.05)
    stab = run(lead, "C4 G4 D5 G5", apart=0, seconds=0.25)
    return in_room(layer((0, pickup), (0.12, 0.5 * stab), (0.12, kick())), 0.45)


@effect(BOLD - 2)
def call() -> Signal:
    # Two syllables, the second scooped upwards with the filter opening like a mouth.
    short, long = clock(0.1), clock(0.24)
    first = saw(short, glide(short, 480, 659, 0.02), 1500) * gate(short, 0.01, 0.03)
    second = saw(long, glide(long, 680, 1047, 0.03), glide(long, 1300, 3200, 0.04)) * gate(long, 0.01, 0.16)
    return in_room(layer((0, 0.8 * first), (0.1, second)), 0.2)


@effect(PLAIN - 2)
def coin() -> Signal:
    return layer((0, 0.3 * tap(2600, 0.006, grit=0.3)), (0, run(bell, "E6 G6 C7", apart=0.04, seconds=0.05)))


@effect(BOLD)
def win() -> Signal:
    fanfare = layer(
        (0, run(lead, "E4 G4 C5 D5 E5", apart=0.09, seconds=0.07)),
        (0.5, 0.55 * run(lead, "A4 C5 F5", apart=0, seconds=0.18)),
        (0.78, 0.55 * run(lead, "B4 D5 A5", apart=0, seconds=0.18)),
        (1.06, 0.55 * run(lead, "E4 C5 E5 G5", apart=0, seconds=0.75)),
        (0.5, 0.7 * run(synth_bass, "F2 G2", apart=0.28, seconds=0.25)),
        (1.06, 0.7 * run(synth_bass, "C3", apart=0, seconds=0.75)),
        (1.06, kick()),
        (1.06, 0.06 * rustle(0.9, 4000, 9500, peak=0.02)),
        (1.2, 0.35 * run(bell, "C6 E6 G6 D7 C7", apart=0.08, seconds=0.2)),
    )
    return in_room(fanfare, 0.5)


@effect(PLAIN)
def lose() -> Signal:
    # It falls, but lands on a major chord: a shrug rather than a taunt.
    sigh = run(electric_piano, "E5 D5", apart=0.2, seconds=0.15)
    rest = run(electric_piano, "F3 C4 E4 A4", apart=0.015, seconds=0.5)
    return in_room(layer((0, sigh), (0.4, 0.55 * rest)), 0.3)


@effect(PLAIN - 2)
def lever() -> Signal:
    # The teeth pass faster and sound lower as the arm comes down; then it meets its stop.
    ratchet = [(0.34 * (n / 8) ** 0.85, (0.5 + n / 20) * tap(1150 - 70 * n, 0.006, 0.5)) for n in range(8)]
    t = clock(0.25)
    spring = sine(t, 310 * (1 + 0.04 * sine(t, 24))) * strike(t, 0.06)
    return layer(*ratchet, (0.36, tap(150, 0.022, grit=0.3)), (0.37, 0.2 * spring))


@effect(FAINT)
def reel() -> Signal:
    # Played about 14 times a second, so each click is over long before the next.
    return tap(820, 0.004, grit=0.2)


@effect(PLAIN - 1)
def clunk() -> Signal:
    stop = layer((0, tap(135, 0.028, grit=0.2)), (0, 0.55 * tap(370, 0.016, grit=0.2)))
    return layer((0, stop), (0.05, 0.25 * tap(640, 0.007, grit=0.4)))


@effect(PLAIN)
def hit() -> Signal:
    t = clock(0.24)
    punch = sine(t, glide(t, 300, 85, 0.025)) * strike(t, 0.055)
    smack = 0.4 * noise(t, 400, 3200) * strike(t, 0.028)
    return in_room(punch + smack, 0.12)


@effect(PLAIN)
def spell() -> Signal:
    # A whole-tone run belongs to no key, and its slightly sharp twin beats against it as a shimmer.
    def glint(hz: float, seconds: float) -> Signal:
        return bell(hz, seconds) + 0.6 * bell(1.009 * hz, seconds)

    sparks = run(glint, "D5 F#5 G#5 C6 D6 F#6 G#6 C7", apart=0.04, seconds=0.15)
    return in_room(layer((0, 0.2 * rustle(0.6, 3000, 8000, peak=0.45)), (0.03, sparks)), 0.4)


@effect(PLAIN - 2)
def heal() -> Signal:
    t = clock(0.7)
    glow = (sine(t, hertz(pitch("F4"))) + sine(t, hertz(pitch("C5")))) * swell(t, 0.35)
    return in_room(layer((0, 0.3 * glow), (0.04, run(bell, "F5 A5 C6 F6", apart=0.09, seconds=0.3))), 0.35)


@effect(PLAIN)
def summon() -> Signal:
    # A rush of air, the weight coming down, and an open fifth ringing as the dust settles.
    landing = layer(
        (0, tap(110, 0.05, grit=0.15)),
        (0, 0.3 * run(pluck, "D3 A3 D4", apart=0.008, seconds=0.2)),
        (0.02, 0.05 * rustle(0.3, 700, 3000, peak=0.1)),
    )
    return in_room(layer((0, 0.12 * rustle(0.11, 400, 1800, peak=0.8)), (0.08, landing)), 0.25)


@effect(SOFT + 1)
def death() -> Signal:
    # The pieces grow smaller and rarer, and fall unevenly so that they make no rhythm.
    pieces = [tap(170 + n * 113 % 310, 0.014 - n / 2500, grit=0.35) for n in range(16)]
    rubble = [(0.55 * (n / 16) ** 1.3 + n * 7 % 5 / 250, 0.88**n * piece) for n, piece in enumerate(pieces)]
    return in_room(layer(*rubble, (0, 0.22 * rustle(0.65, 150, 1100, peak=0.15))), 0.15)
