examples: 9S 9H, 9 9, pass, give 3S 4D

rules:
  - Be first to play all your cards. From low to high they run {ladder}.
  - - "Play one to four cards of a rank. Beat the pile with "
    - {if: same_count, then: as many cards, else: "more cards of any rank, or with as many"}
    - " of a higher rank. Four is a bomb, and only a higher bomb beats it."
  - if: trumps
    then: One or more {trumps} may be played on anything but a bomb.
  - if: wilds
    then: "{wilds} are wild: they join cards of any rank."
  - if: revolution
    then: {if: jokers, then: "In a revolution, {jokers} stay above the ranks that turn over."}
  - "{effects}"
  - - "You may pass unless you lead, and "
    - {if: pass_locks, then: are then out of the trick, else: may play again later in the trick}
    - ". When everyone else has passed, the pile clears and its last player leads."
  - First out is President and last is Scum. You score a point for each player you beat, and the next deal
    is played in finishing order.

options:
  same_count:
    title: Same count
    about: Only as many cards may follow, bombs and 2s aside.
  exchange:
    title: Exchange
    about: Scum gives the President their two best cards for any two. Vices swap one.
  equal_skips:
    title: Equal skips
    about: An equal play is allowed, and skips the next seat.
  pass_locks:
    title: Pass locks
    about: Once you pass, you are out of the trick.
  revolution:
    title: Revolution
    about: A bomb turns the ranks upside down until the next bomb.
  eight_clears:
    title: Eights clear
    about: Any legal play of 8s clears the pile.
  two_finish_loses:
    title: No 2 to finish
    about: Go out on a 2 and you take the lowest place.
  whole_deck:
    title: Whole deck
    about: Leftover cards go to the first seats to play.

plays:
  single: {label: "Single {name}", title: "{name:a}"}  # "A 2" on a button would read as an ace and a two
  pair: {label: "A pair of {name:plural}", title: "a pair of {name:plural}"}
  trio: {label: "Three {name:plural}", title: "three {name:plural}"}
  bomb: {label: "A bomb of {name:plural}", title: "a bomb of {name:plural}"}
  give: {label: "Give {names:each}"}
