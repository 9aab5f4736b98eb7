# Words that serve every game. The other files here are named for engines.
# game/logic/wording.py explains the templates.

# A `label` goes on a button, and a `title` into a sentence.
plays:
  pass: {label: Pass}
  draw: {label: Draw}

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
