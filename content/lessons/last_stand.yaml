seats: 3
setup:
  hands:
    - red-draw2 wild-draw10 blue-discard-colour blue-3 blue-8 green-skip-everyone green-4
    - wild-draw4 red-1 red-3 red-4 yellow-2 yellow-4 yellow-5 yellow-9
    - wild-draw6 blue-5 green-discard-colour yellow-6 yellow-3 red-6
  stock: >-
    red-5 red-2 red-8 red-9 yellow-1 yellow-8 blue-1 blue-2 blue-4 blue-6 blue-9 green-1 green-2 green-3 green-5
    green-6 green-8 green-9 red-1 red-3 red-4 yellow-2 yellow-4 yellow-5 yellow-9 blue-1 blue-2
steps:
  - say: Welcome to Last Stand! As in UNO, match the top card's colour, number or symbol, and be first out. But hold 25 cards and you are knocked out.
    show: [hand, pile]
  - say: Start a fight. Your red +2 makes Fox draw two, unless Fox stacks an equal or bigger draw on it.
    show: pile
    play: red-draw2
    nudge: Save the big one. Play the red +2.
    then: [wild-draw4 red, wild-draw6 yellow]
  - say: They both stacked, and now you face 12 cards! Pass the sum on with your +10, and choose blue.
    play: wild-draw10 blue
    nudge: You hold three blue cards. Play the +10 and choose blue.
    then: [accept, blue-5]
  - say: Fox reached 25 cards and is out of the deal. Now clear your hand. Discard Colour takes all your other blue cards with it.
    show: rivals
    play: blue-discard-colour
    nudge: You can shed three cards at once. Play the blue Discard Colour.
    then: green-discard-colour
  - say: You are about to be down to one card. Call "Last card" first, or you could be caught and draw two.
    play: call
    nudge: Call first. Press Last card!
  - say: Skip Everyone gives the turn straight back to you. Play it.
    play: green-skip-everyone
    nudge: Play Skip Everyone first, and you get two turns.
  - say: Can you finish it yourself?
    play: green-4
    unaided: true
    nudge: No need to draw. Your 4 is green, like the top card.
farewell: You won! Look out for more. A 7 swaps hands, a 0 passes them all along, and if you cannot play you draw until you can.
