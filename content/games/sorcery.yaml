# yaml-language-server: $schema=../schema/cards.json
games:
  sorcery:
    name: Sorcery
    about: A duel of minions, spells and rituals. Bring the other player's life to 0.
    engine: sorcery
    seats: 2
    usual_seats: 2
    minutes: 12
    deck: default
    menu_place: 6
    colour: "#b18cff"
    room: arena
    showcase: [blizzard, bone-golem, fire-elemental]
    deal_word: duel
    options: [fatigue, second_magic, refill, mulligan, testing]
    presets:
      Even start: {second_magic: 2}
      Rising magic: {refill: true}
    sandbox: {testing: true}
