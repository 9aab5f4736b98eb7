# yaml-language-server: $schema=../.schema/cards.json
cards:
  gremlin:
    type: minion
    art: 👺  # an emoji, or a PNG or JPEG beside this file
    cost: 2
    attack: 2
    defence: 1
    abilities:
      - {when: leaves, who: self, do: [{damage: 2, to: enemy}]}
