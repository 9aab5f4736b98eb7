# {suit} is the word "suit" or "colour", as the deck has it.
rules:
  - - Everyone gets {hand_size:#card}
    - {if: open_hands, then: ", face up"}
    - ", and one card is turned up to start the pile. "
    - {if: races, then: Be first to play all of yours., else: Play all of yours.}
  - - {by: suit, suit: Play a card of the pile's suit or rank, colour: "Play a card of the pile's colour, number or symbol"}
    - ". Or, even if you could play, draw "
    - if: play_drawn_card
      then:
        - {if: draw_until_playable, then: until a card fits, else: one card}
        - ; then you may play only that card, and otherwise you pass.
      else: {if: draw_until_playable, then: "until a card fits, and play on.", else: "one, which ends your turn."}
  - if: wilds
    then:
      - "{wilds} are wild: they need not match, and you name the next {suit}."
      - {if: rank_survives, then: " The {rank} that lay under a wild card may still be played."}
  - "{barred}"
  - if: sets
    then:
      - Up to {largest_set} cards of a {rank} may go down together, in the order that you pick them, if the
        first fits. The last lies on top
      - {if: each_card_acts, then: ", and each of them acts.", else: ", and it alone acts."}
      - {if: loners, then: " {loners} go down alone."}
  - if: chains
    then: After a card that leaves the order of play alone, go on with cards of that {rank} or with wilds,
      then pass.
  - "{effects}"
  - if: last_resort_draws
    then:
      if: challenge
      else: {if: wild_draws, then: "{wild_draws} may be played only from a hand without the {suit} in force."}
  - if: not_last
    then: "{not_last} may not be your last card."
  - if: alone
    else:
      - if: challenge
        then:
          if: wild_draws
          then: "{wild_draws} may always be played, and the next player accepts or challenges. If its player
            held the {suit} in force before it, they draw instead and the challenger plays on. If not, the
            challenger draws {challenge_cost} more. A last card cannot be challenged.\n"
      - if: threats
        then:
          - if: stacking
            then:
              - "{threats} stack, "
              - {by: stack_on, same: each on its own kind, smaller: each on an equal or smaller draw, any: any on any}
              - ", and whoever accepts draws the sum."
              - {if: challenge, then: " A stacked card cannot be challenged."}
              - "\n"
          - if: cancellers
            then:
              - "{cancellers} may answer a penalty that they cancel, and wipe out "
              - {if: cancel_whole_sum, then: the whole sum., else: "its latest card. The rest passes on."}
              - "\n"
      - if: reverses
        then: {if: reverse_skips, then: "When only two players hold cards, {reverses} also skip.\n"}
      - if: clears
        then: {if: must_lead, then: "After a clear you must lead, with any card.\n"}
      - if: has_actions
        then:
          - if: last_card_acts
            then:
              - A last card still takes effect
              - {if: hands_move, then: ", but moves no hands. ", else: ". "}
            else: ["A last card has no effect", {if: has_finishers, then: " but one that is meant for a last card"}, ". "]
      - if: opening_card_acts
        then: "The card that is turned up acts on the first player, who names the {suit} if it is wild.\n"
        else: "The card that is turned up is an ordinary one.\n"
      - if: jump_in
        then: "If you hold the twin of a top card that is not wild, you may jump in with it out of turn,
          unless a penalty is waiting. Play goes on from you.\n"
      - if: calling
        then:
          - Call "{call_words}" on your turn with two cards, or as soon as you hold one. If you do not, anyone
            still in may catch you until the next card is played or drawn, and you draw {catch_cost}. A call
            lapses when you draw.
          - {if: hands_move, then: " A new hand of one card counts as called."}
          - "\n"
      - if: hand_limit
        then:
          - At {hand_limit} cards you are knocked out. Your hand goes under the pile, face up, and any draw
            that you still owe lapses.
          - {if: races, then: " The last one standing also wins."}
  - - if: reshuffle
      then:
        - An empty stock is refilled from the pile
        - {if: most_reshuffles, then: ", {most_reshuffles:#time} at most. ", else: ". "}
    - if: empty_stock_ends
      then: [If the stock runs out, {if: reshuffle, then: " for good"}, ", the deal ends at once"]
      else: If there is nothing to draw and everyone passes, the deal ends
    - if: alone
      then: .
      else: {if: lowest_total_wins, then: ", and the lowest total in hand wins.", else: ", and fewest cards wins."}
    - {if: may_be_endless, then: " It also ends after {most_moves:,} moves."}
  - if: alone
    then: Alone, action cards have no effect. Shedding your hand scores {prize}, less {patience_cost} for each
      card drawn.
    else:
      if: first_out_wins
      then:
        if: penalty_scoring
        then:
          - The winner scores the cards that the others hold
          - {if: hand_limit, then: ", or were knocked out with"}
          - ", and a tie shares them."
        else:
          - Going out scores {prize}, less 1 for {prize_step} that anyone has drawn
          - {if: reshuffle, then: ", and {least_prize} at least"}
          - . Winning without going out scores {prize_for_fewest}, or half of that each in a tie.
      else: Play goes on until one player is left. You score a point for each player you beat.
  - if: counts_points
    then: "Cards count as follows: {worth}."

options:
  hand_size:
    title: Starting cards
    about: How many cards everyone is dealt.
  least_stock:
    title: Least stock
    about: The deal must leave this many cards, with the one that is turned up.
  opening_card_acts:
    title: Opening card acts
    about: The card that starts the pile acts on the first player.
  open_hands:
    title: Open hands
    about: Everyone's cards lie face up.
  sort_by_suit:
    title: Sort by suit
    about: A hand is listed by suit and points, and not by strength.
  suitless_cards:
    title: Suitless cards
    about: The deck may hold cards that have no suit and are not wild. One goes only on its own rank.
  wild_rank:
    title: Wild rank
    about: Cards of this rank, such as 7 or Queen, are wild as well.
  rank_survives:
    title: Rank survives
    about: After a wild card, the rank under it still plays.
  sets:
    title: Several of a rank
    about: Cards of one rank may go down together, if the first fits.
  each_card_acts:
    title: Each card acts
    about: Every card of a set takes effect, and not just the top one.
  chains:
    title: Chains
    about: After a plain card or a plain wild, go on with that rank or with wilds.
  jump_in:
    title: Jump in
    about: Play the twin of the top card out of turn.
  reverse_skips:
    title: Reverse skips
    about: Between two players, a change of direction also skips.
  must_lead:
    title: Must lead
    about: Whoever clears the pile must lead a card, and may not draw.
  action_cards:
    title: Action cards
    about: The cards that wait for this option skip, reverse or make others draw.
  seven_zero:
    title: Seven-zero
    about: UNO's 7 swaps two hands, and its 0 passes every hand along.
  play_drawn_card:
    title: Play the drawn card
    about: After drawing, play the card that you drew or else pass.
  draw_until_playable:
    title: Draw until playable
    about: Drawing goes on until a card fits, and the turn stays yours.
  reshuffle:
    title: Reshuffle
    about: The pile refills an empty stock.
  most_reshuffles:
    title: Most reshuffles
    about: How often the pile may refill the stock. With 0 there is no limit.
  empty_stock_ends:
    title: Empty stock ends
    about: Drawing the last card that there is ends the deal at once.
  knock_out_at:
    title: Knock-out at
    about: Hold this many cards, and more than were dealt, and you are out. With 0 nobody is.
  stacking:
    title: Stacking
    about: Answer a draw card with another, and pass the sum on.
  stack_on:
    title: Stack on
    about: A draw card stacks on the same rank, on an equal or smaller draw, or on any.
  wilds_cancel:
    title: Wilds cancel
    about: A wild that makes nobody draw may answer a penalty, and cancels it.
  cancel_whole_sum:
    title: Cancel the whole sum
    about: A cancel wipes out the whole penalty, and not just its latest card.
  play_after_penalty:
    title: Play after a penalty
    about: A card that makes you draw does not also cost you your turn.
  last_resort_draws:
    title: Last-resort draws
    about: Without challenges, a wild draw card needs a hand that lacks the suit in force.
  challenge:
    title: Challenge
    about: A wild draw card may be a bluff, and may be challenged.
  calling:
    title: Calling
    about: Call out for your last card, or be caught and draw two.
  call:
    title: The call
    about: What players call out for their last card.
  any_last_card:
    title: Any last card
    about: You may go out even with a card that is otherwise barred as a last one.
  last_card_acts:
    title: Last card acts
    about: The card that you go out with still takes effect.
  first_out_wins:
    title: First out wins
    about: The deal ends as soon as anyone is out, and only the winner scores.
  lowest_total_wins:
    title: Lowest total wins
    about: If the deal ends with nobody out, points in hand decide it, and not cards.
  penalty_scoring:
    title: Penalty scoring
    about: The winner scores the cards the others hold, and not a prize that draws wear down.
  first_out_target:
    title: Target for first out
    about: The target while the first out wins, unless the match has another length.

plays:
  card: {label: "{card:capital}", title: "the {card}"}
  twin: {label: "{card:capital}", title: "{card:a}"}
  set:
    label: [{by: number, 2: Two, 3: Three, 4: Four}, " {name:plural}", {if: suit, then: ", {suit} on top"}]
    title: [{by: number, 2: two, 3: three, 4: four}, " {name:plural}", {if: suit, then: " with {suit} on top"}]
  jump: {label: Jump in}
  call: {label: "{name}!"}
  catch: {label: Catch!}
  challenge: {label: Challenge}
  accept: {label: "Draw {number}"}
  colour: {label: "{choice:capital}"}
