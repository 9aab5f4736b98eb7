"""Telling one emoji from other text by its shape, which spares the rules from loading a table of them."""

import re

_PICTURE = (
    r"[\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u21aa\u231a-\u23fa\u24c2\u25aa-\u27bf\u2934\u2935"
    r"\u2b05-\u2b55\u3030\u303d\u3297\u3299\U0001f004\U0001f0cf\U0001f170-\U0001faff]"
)
_STYLE = r"[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"  # in colour, a skin tone, a region's flag
_FLAG = r"[\U0001f1e6-\U0001f1ff]{2}"
_KEYCAP = r"[0-9#*]\ufe0f?\u20e3"
_JOINED = rf"{_PICTURE}{_STYLE}(\u200d{_PICTURE}{_STYLE})*"
EMOJI = re.compile(f"{_FLAG}|{_KEYCAP}|{_JOINED}")


def is_emoji(text: str) -> bool:
    return EMOJI.fullmatch(text) is not None
