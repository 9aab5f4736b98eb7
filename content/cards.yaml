# Every card of every game. docs/cards.md explains the format; `cardcade check` finds mistakes.
cards:

  # The standard deck. Each entry is a family: one card for each of its suits.
  # `strength` orders cards from low to high, and `points` is what one costs if you are left holding it.
  three:
    rank: 3
    suits: [spades, hearts, clubs, diamonds]
    strength: 3
    points: 3
  four:
    rank: 4
    suits: [spades, hearts, clubs, diamonds]
    strength: 4
    points: 4
  five:
    rank: 5
    suits: [spades, hearts, clubs, diamonds]
    strength: 5
    points: 5
  six:
    rank: 6
    suits: [spades, hearts, clubs, diamonds]
    strength: 6
    points: 6
  seven:
    rank: 7
    suits: [spades, hearts, clubs, diamonds]
    strength: 7
    points: 7
  eight:
    rank: 8
    suits: [spades, hearts, clubs, diamonds]
    strength: 8
    points: 50
    games:
      crazy_eights: {wild: true}
      president:
        abilities:
          - {when: played, if: {option: eight_clears}, do: [clear]}
  nine:
    rank: 9
    suits: [spades, hearts, clubs, diamonds]
    strength: 9
    points: 9
  ten:
    rank: 10
    suits: [spades, hearts, clubs, diamonds]
    strength: 10
    points: 10
  jack:
    name: Jack
    rank: J
    suits: [spades, hearts, clubs, diamonds]
    art: 💂
    strength: 11
    points: 10
  queen:
    name: Queen
    rank: Q
    suits: [spades, hearts, clubs, diamonds]
    art: 👸
    strength: 12
    points: 10
    games:
      crazy_eights:
        abilities:
          - {when: played, if: {option: action_cards}, do: [{skip: 1}]}
  king:
    name: King
    rank: K
    suits: [spades, hearts, clubs, diamonds]
    art: 🤴
    strength: 13
    points: 10
  ace:
    name: Ace
    rank: A
    suits: [spades, hearts, clubs, diamonds]
    strength: 14
    points: 1
    games:
      crazy_eights:
        abilities:
          - {when: played, if: {option: action_cards}, do: [reverse]}
  two:
    rank: 2
    suits: [spades, hearts, clubs, diamonds]
    strength: 15
    points: 2
    games:
      crazy_eights:
        abilities:
          - {when: played, if: {option: action_cards}, do: [{draw: 2, to: next player}]}
      president:
        trump: true
        abilities:
          - {when: played, do: [clear]}
  black_joker:
    name: Black Joker
    rank: BJ
    art: 🃏
    strength: 16
  red_joker:
    name: Red Joker
    rank: RJ
    art: 🤡
    strength: 17
