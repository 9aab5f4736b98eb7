seats: 3
setup:
  hands:
    - 9H QD 6C
    - QH 3D 10S KH 4D
    - QC 3S JS 2C 7D AH
  stock: 5H 8H 5D KS 2D 7S 4H JH 9S AD 6S 10D 2H 7H KD
steps:
  - say: Welcome to Crazy Eights! Be the first to play all your cards. You take turns to put one card on the pile in the middle.
    show: [hand, pile]
  - say: Each card has a rank, which is its number or letter, and a suit, which is its symbol. The suits are hearts, diamonds, clubs and spades.
    show: hand
  - say: Your card must match the top card's suit or its rank. The top card is a heart, so play your 9 of hearts.
    show: pile
    play: 9H
    nudge: You may always draw, but you have a match. Play the 9 of hearts.
    then: [QH, QC]
  - say: Matching the rank changes the suit. A Queen is on top, marked Q, so play your Queen of diamonds.
    show: pile
    play: QD
    nudge: That is allowed, but try matching the rank. Play your Queen.
    then: [3D, 3S]
  - say: You have no spade and no 3. When nothing matches, draw a card. That ends your turn.
    show: pile
    play: draw
    nudge: Press Draw.
    then: [10S, JS]
  - say: Lucky you! An 8 goes on anything, and you name the next suit. Play it and choose clubs, the suit of your last card.
    play: 8H clubs
    nudge: Your last card is a club. Play the 8 and choose clubs.
    then: [draw, 2C]
  - say: Fox had no club and drew. One card left. Can you finish it yourself?
    play: 6C
    unaided: true
    nudge: No need to draw. Your 6 is a club, like the top card.
farewell: You won! The fewer cards anyone draws, the more a win scores. If there is nothing left to draw, the smallest hand wins.
