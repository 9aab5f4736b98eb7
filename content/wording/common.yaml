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

# What a move's choice adds to the label of its cards. An engine whose labels tell it already has its own.
chosen: ", naming {choice}"

# A `label` goes on a button, and a `title` into a sentence.
plays:
  pass: {label: Pass}
  draw: {label: Draw}

# Where a card's text departs from the pattern in naming a target.
targets:
  self: this
  it: it
  neighbours: its neighbours
  its neighbours: its neighbours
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
  two_readings: That can be read more than one way. Type {ways:or}.
  which_rival: Choose {rivals:or} to swap hands with, as in "{play} {rivals[0]}".
