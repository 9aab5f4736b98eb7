# What the Workshop's card maker offers, so that a card can be made without typing.

# Runs of Unicode in which every character is an emoji.
pictures: [
  [0x1F400, 0x1F43E], [0x1F980, 0x1F9AE], [0x1F9D9, 0x1F9DF], [0x1F478, 0x1F483], [0x1F525, 0x1F52E],
  [0x1F300, 0x1F320], [0x1F330, 0x1F335], [0x1F337, 0x1F37C], [0x1F380, 0x1F393], [0x1F3A0, 0x1F3C4],
  [0x1F484, 0x1F4B0], [0x1F9E8, 0x1F9FF], [0x1F600, 0x1F637], [0x1F680, 0x1F6A9],
]

# So many of the first pictures are creatures. "Surprise" names a card after one, with a mood before it.
creatures: 90
moods: [Grumpy, Royal, Sneaky, Ancient, Dancing, Haunted, Tiny, Thunder, Lucky, Midnight]
