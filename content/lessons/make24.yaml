seats: 1
setup:
  puzzles: [2 4 8 10, A 3 5 7, 2 3 6 Q]
steps:
  - say: Welcome to Make 24! Add, subtract, multiply or divide the four cards to make exactly 24. Use every card once.
    show: hand
  - say: The quicker you answer, the more you score. I have stopped the clock for this lesson, so take your time.
    show: clock
  - say: Pick a card, a sign and another card to join them. Join 10 + 8, then add the 4, then the 2.
    play: 10 + 8 + 4 + 2
    nudge: Skip scores nothing, and you can do this one. Add all four cards.
  - say: An Ace is 1. Aim for two numbers that multiply to 24. Join 7 + 5, then 3 − 1, then multiply. Undo goes back.
    play: (7 + 5) * (3 - 1)
    nudge: Don't give up! Make 12 from 7 + 5, and 2 from 3 − 1. Then multiply.
  - say: Jack is 11, Queen 12 and King 13. Try this one yourself! Any way to 24 counts, and you may type it. Stuck? Press Hint.
    play: 3 * 2 + 6 + 12
    unaided: true
    nudge: The Queen is 12. Can the other three make 12 more? Hint shows the way.
farewell: Three out of three! A real round has five questions, and the most points wins. There a hint or a skip scores 0, but a wrong answer only costs time.
