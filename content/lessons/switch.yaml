seats: 3
setup:
  hands:
    - 5H 5C 2S JH AD 6D
    - 9C 2D 10H 7H QD 4H
    - 9S JS 3H 7D QC 4C
  stock: 9H 3C 3S 6C 10C 7S 4S QS 6S 10S 7C 3D 4D
steps:
  - say: Welcome to Switch! Be the first to play all your cards. A card must match the top card's suit or its rank.
    show: [hand, pile]
  - say: Cards of one rank may go down together, if the first fits. Pick the 5 of hearts, then the 5 of clubs, and play them.
    show: pile
    play: 5H 5C
    nudge: You can shed two at once. Pick the 5 of hearts first, then the 5 of clubs.
    then: [9C, 9S]
  - say: The last card that you picked lay on top. Now attack! A 2 makes the next player draw two, unless they pass it on with another.
    play: 2S
    nudge: Keep the Ace for later. Play the 2 of spades.
    then: [2D, accept]
  - say: Fox passed it on, so Owl drew four. You may not go out with an Ace, King, 8, 2 or black Jack, so spend your wild Ace now. Choose spades.
    show: rivals
    play: AD spades
    nudge: Play the Ace, and choose spades.
    then: [draw, pass, JS]
  - say: Ouch, a black Jack costs five cards! You can answer it, but that will leave you one card. So first call "Last card".
    show: pile
    play: call
    nudge: Call first, or you could be caught and draw two. Press Last card!
  - say: A red Jack cancels any number of black ones. Play yours.
    play: JH
    nudge: No need to draw five. Play the Jack of hearts.
    then: [7H, 7D]
  - say: One card left, and it is a plain one. Can you finish it yourself?
    play: 6D
    unaided: true
    nudge: No need to draw. Your 6 is a diamond, like the top card.
farewell: You won! There are two more cards to meet. An 8 skips the next player, and a King changes the direction of play.
