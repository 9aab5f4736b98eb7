# yaml-language-server: $schema=../.schema/cards.json
# Edit, save, and start a new table. `cardcade check` finds mistakes.
cards:
  tornado:
    art: 🌪️                    # an emoji, or a PNG or JPEG beside this file
    colours: [red, yellow, green, blue]
    points: 30
    abilities:
      - {when: played, do: [pass hands]}

# To alter a shipped card, name only the fields that change:
# change:
#   seven: {wild: true}
