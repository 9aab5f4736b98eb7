examples: red-5, wild green, draw, pass, call, catch, accept, challenge, colour green

rules:
  - - Everyone gets {hand_size:#card}
    - {if: open_hands, then: ", face up"}
    - ", and one card is turned up to start the pile. Play all of yours."
  - - "Play a card that matches the colour, number or symbol, or play a wild and name a colour. Or draw "
    - {if: draw_until_playable, then: until a card fits, else: one card}
    - ; then you may play only that card, and otherwise you pass.
  - if: chains
    then: After a number or a plain wild, go on with cards of the same number or with wilds, then pass.
  - "{effects}"
  - if: wild_draws
    then:
      if: challenge
      then:
        if: alone
        else: "{wild_draws} may always be played, and the next player accepts or challenges. If its player
          held the colour in force before it, they draw instead and the challenger plays on. If not, the
          challenger draws {challenge_cost} more. A last card cannot be challenged."
      else: "{wild_draws} may be played only from a hand without the colour in force."
  - if: alone
    else:
      - if: reverses
        then: "When only two players hold cards, {reverses} also skip.\n"
      - "A last card still takes effect. A card turned up at the start acts on the first player, who names
        the colour if it is wild.\n"
      - if: hands_move
        then: [A last card moves no hands., {if: calling, then: " A new hand of one card counts as called."}, "\n"]
      - if: stacking
        then:
          if: stacks
          then:
            - "{stacks} stack, each on its own kind, and whoever accepts draws the sum."
            - {if: challenge, then: " A stacked card cannot be challenged."}
            - "\n"
      - if: jump_in
        then: "If you hold the twin of a coloured top card, you may jump in with it out of turn, unless a
          penalty is waiting. Play goes on from you.\n"
      - if: calling
        then: Call UNO on your turn with two cards, or as soon as you hold one. If you do not, anyone still
          in may catch you until the next card is played or drawn, and you draw {catch_cost}. A call lapses
          when you draw.
  - An empty stock is refilled from the pile. If there is nothing to draw and everyone passes, or after
    {most_moves:,} moves, the deal ends and the cards in hand decide it.
  - if: alone
    then: Alone, action cards have no effect. Shedding your hand scores {patience_points}, less
      {patience_cost} for each card drawn.
    else:
      if: first_out_wins
      then: "The first player out wins the deal, and scores the cards that the others hold: {worth:and}.
        The first to {game_points} wins the game."
      else: Play goes on until one player is left. You score a point for each player you beat.

options:
  hand_size:
    title: Starting cards
    about: How many cards everyone is dealt.
  challenge:
    title: Challenge
    about: A Draw Four may be a bluff, and may be challenged.
  calling:
    title: Calling
    about: Call UNO for your last card, or be caught and draw two.
  first_out_wins:
    title: First out wins
    about: The first player out scores the cards the others hold. A game is 500.
  chains:
    title: Chains
    about: After a number or a Wild, go on with that number or with wilds.
  stacking:
    title: Stacking
    about: Answer a Draw Two or Four with another, and pass the sum on.
  seven_zero:
    title: Seven-zero
    about: A 7 swaps two hands, and a 0 passes every hand along.
  jump_in:
    title: Jump in
    about: Play the twin of the top card out of turn.
  draw_until_playable:
    title: Draw until playable
    about: Drawing goes on until a card fits.
  open_hands:
    title: Open hands
    about: Everyone's cards lie face up.

plays:
  card: {label: "{card:capital}", title: "{card:a}"}
  jump: {label: Jump in}
  call: {label: UNO!}
  catch: {label: Catch!}
  challenge: {label: Challenge}
  accept: {label: "Draw {number}"}
  colour: {label: "{choice:capital}"}
