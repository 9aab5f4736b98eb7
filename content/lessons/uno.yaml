seats: 3
setup:
  hands:
    - red-7 blue-3 blue-draw2 green-2
    - red-1 yellow-8 blue-8 green-9 green-4 red-6
    - yellow-1 yellow-3 blue-6 blue-4 green-5 green-7
  stock: red-5 wild red-2 yellow-6 blue-1 green-8 red-9 yellow-4 blue-5 green-1 red-4 yellow-9 blue-7
steps:
  - say: Welcome to UNO! Be the first to play all your cards. You take turns to put one card on the pile in the middle.
    show: [hand, pile]
  - say: Your card must match the top card's colour, number or symbol. The top card is red, so play your red 7.
    show: pile
    play: red-7
    nudge: You may always draw, but you have a match. Play the red 7.
    then: [red-1, yellow-1]
  - say: You have no yellow and no 1. When nothing matches, draw a card.
    show: pile
    play: draw
    nudge: Press Draw.
  - say: A Wild! You may play a card you have just drawn, or pass and keep it. Wilds go on anything, so save this one. Pass.
    play: pass
    nudge: That is allowed, but a Wild is best near the end. Press Pass.
    then: [yellow-8, yellow-3]
  - say: Matching the number changes the colour. Put your blue 3 on the yellow 3.
    show: pile
    play: blue-3
    nudge: Try matching the number. Play the blue 3.
    then: [blue-8, blue-6]
  - say: Some cards bite. Skip costs the next player a turn, and Reverse changes direction. Your +2 makes Fox draw two and miss a turn. Play it!
    play: blue-draw2
    nudge: Don't be shy. Play the blue +2.
    then: blue-4
  - say: Two cards left! Call UNO before you play down to one. If you forget and someone catches you, you draw two.
    play: call
    nudge: Call first, or you could be caught. Press UNO!
  - say: Now play your Wild, and name the colour of your last card. Choose green.
    play: wild green
    nudge: Your last card is green. Play the Wild and choose green.
    then: [green-9, call, green-5]
  - say: One card left. Can you finish it yourself?
    play: green-2
    unaided: true
    nudge: No need to draw. Your 2 is green, like the top card.
    then: [green-4, green-7]
farewell: You won! The others play on for their places. When a rival forgets to call UNO, press Catch. A Wild +4 makes the next player draw four.
