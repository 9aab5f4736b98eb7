seats: 4
setup:
  hands:
    - 2C 9C AH KH AS
    - KC 9D 10C 7H 8D
    - AC QC 3C 4C 5C
    - 6H 7D QS 5H 4D
steps:
  - say: Welcome to Hearts! Everyone plays one card, and the highest card of the first suit takes all four. That is a trick. Aces are high.
    show: hand
  - say: Here you want to lose tricks. Each heart that you take costs you 1 point, and the Queen of spades costs 13.
  - say: First, everyone gives three cards away. High cards take tricks, so pick both Aces and the King, then press Give.
    show: hand
    play: give AH KH AS
    nudge: That is allowed, but your high cards are the danger. Give both Aces and the King.
    then: [give 10C 7H 8D, give 3C 4C 5C, give QS 5H 4D]
  - say: Oh dear, you were given the Queen of spades! We will deal with her soon. The 2 of clubs always starts the first trick, so play it.
    show: hand
    play: 2C
    nudge: Play the 2 of clubs.
    then: [KC, AC, 3C, QC, 4C]
  - say: Whoever takes a trick starts the next. It is clubs again, and you must follow suit if you can. Your 9 is safely under that Queen.
    play: 9C
    nudge: Play your 9 of clubs.
    then: [AS, 10C, 5C]
  - say: More clubs, and you have none left. Now you may play any card, and it cannot take the trick. Which would you most like to lose?
    play: QS
    unaided: true
    nudge: That is allowed, but this is your chance to be rid of the Queen of spades.
    then: [AH, 7H, 6H]
  - say: Hearts may be led only after a heart or that Queen has been played. Now one has been led, so slip under it with your 5.
    play: 5H
    nudge: Play your 5 of hearts.
    then: [KH, 9D, 8D, 7D]
  - say: One more trick to dodge. Play your last card.
    play: 4D
    nudge: Play your 4 of diamonds.
farewell: Not a point lost! The game ends when someone falls to −100. One twist remains. Take every heart and the Queen, and all the others lose 26 instead.
