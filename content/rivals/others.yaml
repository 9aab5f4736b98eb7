# For seats that are no rival.

# The faces that people choose from, in the order that they are handed out.
avatars: [🐼, 🐯, 🐰, 🐸, 🐵, 🦄, 🐧, 🐙, 🐶, 🐱, 🦁, 🐨, 🐲, 👽, 👻, 🐷]

# What a bot says that a player has seated under a name of their own.
voice:
  won: ["That was fun!", "Good game!"]
  lost: ["Well played!", "Next time!"]
  caught: ["Oops!", "Fair enough!"]
  hit: ["Ouch!", "Oh, my!"]
  coup: ["Ta-da!", "How about that?"]
  last_card: ["One left!", "Nearly there!"]
  stumped: ["No idea!", "That's a hard one."]
