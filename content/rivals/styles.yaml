# The ways of playing that a rival can have, each with the words that set-up shows.
# A style chooses only among moves that the bot's level rates about equal.

bold: "Bold: big cards first"
hoarding: "Hoarding: saves the best"
vengeful: "Vengeful: hits back hard"
dogged: "Dogged: fights when behind"
tricky: "Tricky: shuns the obvious"
