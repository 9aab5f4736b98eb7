engine: sorcery
title: Sorcery
blurb: A duel of minions, spells and rituals. Bring the other player's life to 0.
seats: 2
usual_seats: 2
deck: default
menu_place: 6
colour: "#b18cff"
showcase: [blizzard, bone-golem, fire-elemental]
deal_word: duel
presets:
  Even start: {second_magic: 2}
  Rising magic: {refill: true}
sandbox: {testing: true}
