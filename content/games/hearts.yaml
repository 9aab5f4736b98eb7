# yaml-language-server: $schema=../schema/cards.json
games:
  hearts:
    name: Hearts
    about: Dodge every heart and the queen of spades, or dare to take them all.
    engine: tricks
    seats: 4
    minutes: 4
    deck: standard
    menu_place: 7
    colour: "#ff5d7a"
    room: parlour
    showcase: [AH, QS, 10H]
    rules:
      target: 100
      passing: rotating
      trick_score: 0
      clean_first_trick: on
      penalty_suit_waits: on
      moon: others_lose
    options:
      - passing
      - pass_size
      - clean_first_trick
      - penalty_suit_waits
      - any_penalty_breaks
      - penalty_hand_leads
      - moon
      - suit_shoots_moon
      - partners
    presets:
      No holds barred: {clean_first_trick: off, penalty_suit_waits: off}
      Keep your hand: {passing: none}
      Partners: {partners: on}
    cards:
      two: {strength: 2}
      two of clubs: {leads: true}
      hearts: {trick_points: -1}
      queen of spades: {trick_points: -13}
