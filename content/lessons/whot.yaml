seats: 3
setup:
  hands:
    - circles-7 stars-1 stars-5 triangles-14 whot squares-3
    - circles-4 triangles-11 crosses-10 triangles-13 crosses-7
    - stars-4 stars-7 triangles-7 squares-13 crosses-13
  stock: >-
    circles-10 triangles-10 circles-3 crosses-11 circles-13 triangles-4 crosses-3 circles-11 squares-7 squares-10
    triangles-12 circles-12 stars-3 squares-11
steps:
  - say: Welcome to Whot! Its cards come in five shapes. Be the first to play all of yours on the pile in the middle.
    show: [hand, pile]
  - say: Your card must match the top card's shape or its number. The top card is a circle, so play your 7 of circles.
    show: pile
    play: circles-7
    nudge: Keep the Whot for later. Play the 7 of circles.
    then: [circles-4, stars-4]
  - say: Some numbers do more. After a 1 you play again. Play your 1 of stars.
    play: stars-1
    nudge: Play the 1 first, and you get two turns.
  - say: A 2 makes the next player draw two, and a 5 three, unless they answer with the same number. Play your 5.
    play: stars-5
    nudge: Don't be shy. Play the 5 of stars.
    then: [accept, stars-7]
  - say: You have no star and no 7, but a Whot goes on anything and names the next shape. Choose triangles.
    show: pile
    play: whot triangles
    nudge: You hold a triangle. Play the Whot and choose triangles.
    then: [triangles-11, triangles-7]
  - say: Two cards left! Call "Last card" before you play down to one. If you forget and someone catches you, you draw two.
    play: call
    nudge: Call first, or you could be caught. Press Last card!
  - say: A 14 sends everyone else to market, to draw a card. Play it.
    play: triangles-14
    nudge: Play the 14 of triangles.
    then: [triangles-13, squares-13]
  - say: One card left. Can you finish it yourself?
    play: squares-3
    unaided: true
    nudge: No need to draw. Your 3 is a square, like the top card.
farewell: You won! An 8 skips the next player. If the stock runs out first, the lowest total in hand wins, and stars count double.
