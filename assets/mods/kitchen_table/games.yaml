# yaml-language-server: $schema=../.schema/cards.json
# A game of your own names the one that it is like, and then only what differs.
games:
  grans_eights:
    name: Gran's Eights
    about: Crazy Eights as Gran taught it. The 2s pile up, and you knock for your last card.
    based_on: crazy_eights
    colour: "#ff9ecb"
    room: parlour  # or a picture of your own, such as art/kitchen.jpg
    showcase: [2H, QS, 8D]
    rules: {hand_size: 5, stacking: on, reshuffle: on, calling: on, call: Knock, target: 100}
    options: [hand_size, stacking, calling]  # what players may still switch
    cards:
      two: {abilities: [{when: played, do: [{draw: 2, to: next player}, {skip: 1}]}]}
      jack: {abilities: [{when: played, do: [play again]}]}
      queen of spades:
        name: Gran
        art: 👵
        points: 40
        not_last: true
        abilities: [{when: played, do: [{draw: 1, to: other players}]}]
