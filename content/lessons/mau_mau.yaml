seats: 3
setup:
  hands:
    - 9H 7H 8S JC 10D
    - QH 7S KC AC 9C
    - KH 7D 9S QS AD
  stock: 10H KS 10C AH QC KD 10S 8H AS 9D QD 8C 8D JD JH
steps:
  - say: Welcome to Mau-Mau! Be the first to play all your cards. You take turns to put one card on the pile in the middle.
    show: [hand, pile]
  - say: Your card must match the top card's suit or its rank. The top card is a heart, so play your 9 of hearts.
    show: pile
    play: 9H
    nudge: That is allowed, but start gently. Play the 9 of hearts.
    then: [QH, KH]
  - say: A 7 makes the next player draw two, unless they pass it on with a 7 of their own. Try yours!
    play: 7H
    nudge: Don't be shy. Play the 7 of hearts.
    then: [7S, accept]
  - say: Fox passed it on, so Owl drew four and lost a turn. An 8 bites too, for it skips the next player. Play your 8 of spades.
    show: rivals
    play: 8S
    nudge: Keep the Jack for now. Play the 8 of spades.
    then: QS
  - say: Two cards left! Call "Mau" before you play down to one. If you forget and someone catches you, you draw two.
    play: call
    nudge: Call first, or you could be caught. Press Mau!
  - say: A Jack is wild. It goes on anything but another Jack, and you name the next suit. Choose diamonds, the suit of your last card.
    play: JC diamonds
    nudge: Your last card is a diamond. Play the Jack and choose diamonds.
    then: [draw, pass, AD]
  - say: Fox had no diamond, so drew a card and passed. One card left. Can you finish it yourself?
    play: 10D
    unaided: true
    nudge: No need to draw. Your 10 is a diamond, like the top card.
farewell: You won, and you score the cards that the others still hold. When a rival forgets to call, press Catch!
