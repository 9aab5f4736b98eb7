# yaml-language-server: $schema=../schema/deck.json
name: Standard 54
game: daifugo
based_on: standard
cards: {black_joker: 1, red_joker: 1}
