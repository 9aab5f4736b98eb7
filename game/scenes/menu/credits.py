"""Who made what."""

CREDITS = {
    "Cardcade": [
        "Code, card designs, sounds and music by the Cardcade contributors, under the MIT licence.",
    ],
    "Pictures": [
        "Twemoji, by Twitter, Inc. and other contributors (github.com/jdecked/twemoji), "
        "under Creative Commons Attribution 4.0 (creativecommons.org/licenses/by/4.0).",
    ],
    "Type, under the SIL Open Font License 1.1": [
        "Bungee, by David Jonathan Ross. Lilita One, by Juan Montoreano. "
        "Atkinson Hyperlegible, by the Braille Institute of America.",
    ],
    "Built with": [
        "Python Arcade, pyglet, Pymunk and Chipmunk2D, NumPy, Pillow, resvg, pydantic, PyYAML, Rich, Typer, "
        "platformdirs, aiohttp, yarl, Segno, ifaddr, watchfiles and chardet.",
    ],
    "Trademarks": ["UNO is a trademark of Mattel. This game is unrelated to Mattel, and not endorsed by it."],
}
