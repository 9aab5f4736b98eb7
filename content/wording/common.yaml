# Words that serve every game. A file that is named for an engine has that engine's own.
# game/logic/wording.py explains the templates.

options:
  deals:
    title: Deals
    about: The match ends after this many deals. With 0 there is no limit.
  target:
    title: Target
    about: The match ends at this score, or this far below 0 where points are only lost. With 0 there is none.

match:
  length:
    if: deals
    then: ["{deals:#{word}}", {if: target, then: ", or to {target}"}]
    else: {if: target, then: "To {target}", else: Play on}
  end:
    - if: target
      then:
        - "The match ends when {who} "
        - {if: counts_down, then: falls to, else: reaches}
        - " {target}"
        - {if: deals, then: ", or after {deals:#{word}}"}
        - ". The highest total wins, and a tie for the lead at the target plays another {word}."
      else:
        if: deals
        then: The match ends after {deals:#{word}}, and the highest total wins.
        else: Points add up from {word} to {word}, for as long as you care to play.

# On a rules page, what leads up to a card's effects; and the rules of any such effects that the deck has.
actions:
  when:
    played: When you play {card}
    drawn: When you draw {card}
    last card: When you play {card} as your last card
  rules:
    - if: has_tests
      then: "A card's conditions are tested, and its counts taken, before any of its effects, and without the card
        itself in your hand or on the pile.\n"
    - if: has_standings
      then: "Of players who tie for fewest or most cards, a card means the one who plays soonest after you.\n"
    - if: has_drawn
      then: "A card that acts when drawn is shown to everyone, and stays in your hand. Cards that are dealt do not
        act.\n"
    - if: has_reveals
      then: "A hand that is shown lies face up until everyone else has had a turn.\n"
    - if: has_losses
      then: "Discarded cards go under the pile and have no effect. Anyone whom a card leaves with no hand is out.\n"

# What an effect asks of the player that it waits for, by the move that answers.
requests:
  give: {if: one, then: "Give a card to {other:who}", else: "Give {count} cards to {other:who}, one at a time"}
  discard: {if: one, then: Discard a card, else: "Discard {count} cards, one at a time"}
  done: {if: is_stock, then: Look at the top of the stock, else: "Look at {other:who}'s hand"}

# What a move's choice adds to the label of its cards. An engine whose labels tell it already has its own.
chosen: ", naming {choice}"

# A `label` goes on a button, and a `title` into a sentence.
plays:
  pass: {label: Pass}
  draw: {label: Draw}
  give: {label: "Give the {card}"}
  discard: {label: "Discard the {card}"}
  done: {label: Done}

# Where a card's text departs from the pattern in naming a target.
targets:
  self: this
  it: it
  neighbours: its neighbours
  its neighbours: its neighbours
  its owner: its owner
  you: you
  your ritual: your ritual
  enemy ritual: the enemy's ritual
  both players: each player
  all players: each player
  other players: everyone else
  leading player: whoever has fewest cards
  leading other player: the rival with fewest cards
  trailing player: whoever has most cards
  trailing other player: the rival with most cards
  all enemy minions: enemy minions
  all friendly minions: your minions
  all other friendly minions: your other minions
  all friendly minions and players: you and your minions
  all other friendly minions and players: you and your other minions

refusals:
  no_seat: "There is no seat {seat}: seats run from 0 to {last}."
  too_long: A move can have {most} characters at most.
  empty: Type a move.
  not_understood: '"{word:.20}" is not a card or a move in this game.'
  run_together: '"{word:.20}" could be {ways:or}. Put spaces between the cards.'
  too_few:
    if: held
    then: You do not have that many {wanted:or}.
    else: You do not have any {wanted:or}.
  which_kind: '"{word:.20}" could be {kinds:or}. Say which.'
  which_card: Say which {face.name}, as in {face.card}.
  request:
    if: picks
    then: 'First pick one card to {example.verb}, as in "{example}".'
    else: 'First say "{example}", once you have looked.'
  two_readings: That can be read more than one way. Type {ways:or}.
  which_rival: ["Choose {rivals:or}", {if: swaps, then: " to swap hands with"}, ', as in "{play} {rivals[0]}".']
