examples: 5H, 8S clubs, draw

rules:
  - Everyone gets {dealt} cards, and one is turned up. Be first to play all of yours.
  - - "Play one card of the pile's suit or rank. Or, even if you could play, draw "
    - {if: draw_until_playable, then: "until a card fits, and play on.", else: "one, which ends your turn."}
  - if: wilds
    then:
      - "{wilds} are wild: play one on anything and name a suit. The next card must be of that suit, or wild"
      - {if: rank_survives, then: ", or of the rank that lay under the wild card"}
      - . As your last card it names none. A card turned up at the start is ordinary.
  - "{effects}"
  - if: reshuffle
    then: If the stock runs out for the third time, the deal ends and fewest cards wins.
    else: If the stock runs out before anyone is out, the deal ends and fewest cards wins.
  - if: penalty_scoring
    then: "The winners share the points of the cards that the others hold: {worth}."
    else:
      - Going out scores 100, less 1 for each card that anyone has drawn (with two players, 50 less 1 for
        every two)
      - {if: reshuffle, then: ", and {least} at least"}
      - . Holding fewest scores 40 (with two players, 20), or half of that each in a tie.

options:
  rank_survives:
    title: Rank survives
    about: After a wild card, the rank under it still plays.
  draw_until_playable:
    title: Draw until playable
    about: Drawing goes on until a card fits, and the turn stays yours.
  reshuffle:
    title: Reshuffle
    about: The pile refills an empty stock, twice at most.
  action_cards:
    title: Action cards
    about: Some cards skip, reverse or make the next seat draw.
  penalty_scoring:
    title: Penalty scoring
    about: The winner scores the cards the others hold.

plays:
  card: {label: "{card:capital}", title: "the {card}"}
