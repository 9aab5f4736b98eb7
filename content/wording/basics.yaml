# A game in a few pictured lines, for set-up. `before` and `after` stand round the rules page's examples.
#
# A line's `words` are a template with the facts of that page, and it is left out if they come to nothing.
# Its `picture` is one or two of: hand, back, card, gap, or the id of an icon.

# These stand out wherever they occur, and so do numbers.
stressed: [beat, beats, bid, bomb, chop, colour, draw, fewest, kitty, last, life, lowest, magic, number, pass,
  rank, rocket, suit, trump, trumps, wild, win, wins]

engines:
  matching:
    before:
      - {picture: [hand], words: "Everyone gets {hand_size:#card}"}
    after:
      - picture: [back, card]
        words:
          if: draw_until_playable
          then: Or draw until a card fits
          else: {if: play_drawn_card, then: "Or draw 1, and play it if it fits", else: "Or draw 1, ending your turn"}
      - picture: [chat]
        words: {if: calling, then: {if: alone, else: 'Call "{call_words}" for your last card'}}
      - {picture: [card, trophy], words: Play your last card to win}
      - picture: [gap, card]
        words:
          if: alone
          else:
            if: reshuffle
            else:
              - {if: empty_stock_ends, then: "No stock? ", else: "All stuck? "}
              - {if: lowest_total_wins, then: Lowest total wins, else: Fewest cards win}
  climbing:
    before:
      - picture: [hand]
        words: [{if: hand_size, then: "Everyone gets {hand_size:#card}. "}, "Beat the pile, or pass"]
    after:
      - {picture: [card, gap], words: "When all the others pass, the pile clears and you lead"}
      - picture: [card, trophy]
        words: {if: titles, then: Play your last card first to be President, else: Play your last card first to win}
  landlord:
    before:
      - picture: [hand, landlord]
        words: [{if: by_points, then: Bid, else: Call or rob}, " to be landlord, and take the kitty"]
    after:
      - {picture: [card, trophy], words: The first one out wins for their side}
  tricks:
    before:
      - picture: [hand]
        words: ["Everyone gets {dealt:#card}", {if: directions, then: ", and gives away {gift}"}]
      - picture: [scores]
        words: {if: has_bids, then: Bid the tricks that you expect to take}
    after:
      - picture: [card, trophy]
        words:
          if: has_bids
          then: {if: is_exact, then: Take exactly your bid to score, else: Take at least your bid to score}
      - picture: [card, scores]
        words: {if: trick_score, then: ["Each trick ", {if: book_size, then: "past {book_size} "}, "scores {each_trick}"]}
      - picture: [card, scores]
        words: {if: card_points, then: "{card_points:capital}"}
  make24:
    before:
      - {picture: [hand], words: "Everyone gets {turns} questions of {cards} cards"}
    after:
      - {picture: [rush, trophy], words: "The quicker you make {target}, the more you score"}
  sorcery:
    before:
      - {picture: [hand], words: "Start with {life} life, {magic} magic and {full_hand} cards"}
      - picture: [magic, card]
        words: ["Cards cost magic. ", {if: refill, then: It refills each turn, else: You gain 1 each turn}]
    after:
      - {picture: [life, trophy], words: Bring their life to 0 to win}
