# For seats that are no rival.

# The faces that people are given, in this order: those of the drawn cast, and then plain emoji.
# A person may also choose a rival's.
players: [🐼, 🐯, 🐰, 🐸]
emoji: [🐵, 🦄, 🐧, 🐙, 🐶, 🐱, 🦁, 🐨, 🐲, 👽, 👻, 🐷]

# What a bot says that a player has seated under a name of their own.
voice:
  won: ["That was fun!", "Good game!"]
  lost: ["Well played!", "Next time!"]
  caught: ["Oops!", "Fair enough!"]
  hit: ["Ouch!", "Oh, my!"]
  coup: ["Ta-da!", "How about that?"]
  last_card: ["One left!", "Nearly there!"]
  stumped: ["No idea!", "That's a hard one."]
