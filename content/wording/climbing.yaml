chosen: ""  # a label already says how its cards are read

examples:
  - "9S 9H, 9 9, "
  - {if: runs, then: "5H 6H 7H, "}
  - {if: wilds, then: "5H 6H BJ run-4-6, "}
  - {if: hands, then: "5H 6S 7D 8D 9C, "}
  - pass
  - {if: gives, then: ", give 3S 4D"}

rules:
  - - "Be first to play all your cards. "
    - {if: hand_size, then: "Each player is dealt {hand_size}. "}
    - From low to high they run {ladder}.
    - {if: suits, then: " Within a rank the suits rise {suits}."}
  - - if: leaders
      then:
        - "Whoever holds {leaders} leads"
        - &when {if: titles, then: " the first deal", else: {if: winner_leads, then: " the first deal"}}
        - ", and must play it."
        - {if: lowest_leads, then: " If it is not dealt, the lowest card stands in."}
      else:
        if: lowest_leads
        then: ["Whoever holds the lowest card dealt leads", *when, ", and must play it."]
  - - "Play {shapes}. Beat the pile with "
    - if: has_sets_alone
      then: [{if: same_count, then: as many cards, else: "more cards of any rank, or with as many"}, " of a higher rank"]
      else: ["a higher play of the same shape and size", {if: same_count, else: ", or with a longer one of that shape"}]
    - {if: equal_skips, then: ". An equal play will do too, and skips the next player"}
    - "."
    - {if: suits, then: " The highest card decides, by rank and then suit."}
    - if: has_bombs
      then:
        if: has_long_sets
        then: " Four or more is a bomb, and only a higher or longer bomb beats it."
        else: " Four is a bomb, and only a higher bomb beats it."
  - if: five_card_hands
    then:
      - "Five-card hands rise straight, flush, full house, four with a fifth, straight flush, and "
      - {if: same_kind, then: "follow only their own kind. ", else: "any beats a lower kind. "}
      - "A full house or four goes by its set, and a flush by its "
      - {if: suits, then: {if: flush_by_suit, then: suit and then its top rank, else: top rank and then its suit}, else: top rank}
      - "."
      - {if: runs, then: " Five in a row are a straight, and not a run."}
  - if: has_sequences
    then:
      - if: has_twos
        then:
          - {if: two_in_runs, then: "A 2 may be in a ", else: "No 2 may be in a "}
          - {if: has_runs, then: [run, {if: five_card_hands, then: " or a straight"}], else: straight}
          - ". "
      - Ranks in a row never turn the corner.
  - if: chops
    then:
      - "Chops rise three pairs in a row, four of a rank, four pairs in a row"
      - {if: five_pairs_chop, then: ", five pairs in a row"}
      - ", and a higher one beats a lower"
      - {if: has_bombs, then: ", though a bomb beats them all"}
      - "."
      - {if: pair_runs, then: {if: has_fours, else: &only " Only those that are plays here count."}, else: *only}
      - if: has_twos
        then:
          - " Any of them beats a single 2, and "
          - {if: four_chops_pair, then: four of a rank or four pairs, else: four pairs}
          - " beat a pair of 2s. "
          - {if: five_pairs_chop, then: Five pairs beat up to three 2s., else: Nothing chops three 2s.}
  - if: trumps
    then: ["One or more {trumps} may be played on anything", {if: has_bombs, then: " but a bomb"}, "."]
  - if: wilds
    then:
      - "{wilds} are wild: they join cards of any rank"
      - if: has_sets_alone
        then: "."
        else: ", and fill any gap. If your cards can be read in two ways, you choose; typed, they are the stronger."
  - if: joker_beaters
    then: A lone joker falls to {joker_beaters}, and then the pile clears.
  - if: revolution
    then:
      - if: has_fours
        then: ["Four of a rank", {if: runs, then: {if: run_revolution, then: ", or a run of four or more,"}}, &turns " turns the ranks upside down, until the next such play. "]
        else: {if: runs, then: {if: run_revolution, then: ["A run of four or more", *turns]}}
      - {if: jokers, then: "In a revolution, {jokers} stay above the ranks that turn over."}
  - if: suit_lock
    then:
      - Two plays running in the same suits lock the trick to those suits.
      - {if: wilds, then: " A wild takes any suit under a lock, and makes none."}
      - {if: joker_beaters, then: " A lone joker falls even so."}
      - {if: trumps, then: " It does not bind {trumps}."}
      - {if: has_bombs, then: " It does not bind a bomb."}
      - {if: chops, then: " It does not bind a chop of another shape."}
  - "{effects}"
  - {if: has_effects, then: {if: only_sets_act, then: {if: has_sets_alone, else: A card does that only alone or in a set.}}}
  - - "You may pass unless you lead, and "
    - {if: pass_locks, then: are then out of the trick, else: may play again later in the trick}
    - ". When everyone else has passed, the pile clears and its last player leads."
  - - if: first_out_wins
      then: "The first out wins, and the others are placed by the cards that they hold. "
      else: {if: titles, else: "Play goes on for the places. "}
    - {if: titles, then: "First out is President and last is Scum. "}
    - by: scoring
      places: You score a point for each player you beat
      cards:
        - The winner collects 1 for each card left in another hand
        - {if: double_from, then: ", 2 a card from a hand of {double_from} or more"}
        - {if: triple_from, then: ", and 3 a card from {triple_from} or more"}
    - if: titles
      then: ", and the next deal is played in finishing order."
      else:
        if: winner_leads
        then: ". The winner leads the next deal."
        else: {if: lowest_leads, then: ".", else: {if: leaders, then: ".", else: ". The first lead moves on by one each deal."}}
  - {if: exchange, then: "Before that deal, Scum gives the President their two best cards for any two, and any vices swap one."}
  - {if: two_finish_loses, then: ["Go out on ", {if: trumps, then: ["{trumps}", {if: has_twos, then: " or 2s"}], else: 2s}, " and you take the lowest place."]}

shapes:
  - {if: several, then: "one to {most} cards of the same rank", else: a single card}
  - {if: runs, then: ["a run of {least} or more", {if: suited_runs, then: " in one suit"}]}
  - {if: pair_runs, then: three or more pairs in a row}
  - {if: five_card_hands, then: a five-card hand}

options:
  hand_size:
    title: Hand size
    about: How many cards each player is dealt. With 0 the deck is shared out.
  whole_deck:
    title: Whole deck
    about: When the deck is shared out, leftover cards go to the first seats to play.
  titles:
    title: Titles
    about: Places earn titles from President to Scum, and the next deal is played in their order.
  exchange:
    title: Exchange
    about: Scum gives the President their two best cards for any two. Vices swap one.
  lowest_leads:
    title: Lowest leads
    about: The lowest card's holder leads and must play it, unless titles or a winner decide.
  winner_leads:
    title: Winner leads
    about: The winner of one deal leads the next, with any play.
  largest_set:
    title: Largest set
    about: The most cards of one rank in a play, wilds included.
  runs:
    title: Runs
    about: Cards whose ranks are in a row may be played together.
  shortest_run:
    title: Shortest run
    about: The fewest cards in a run, where runs are played.
  suited_runs:
    title: Suited runs
    about: A run must be all of one suit.
  pair_runs:
    title: Pair runs
    about: Three or more pairs in a row may be played together.
  two_in_runs:
    title: 2s in runs
    about: A 2 may be in a run or a straight, unless it is a trump.
  five_card_hands:
    title: Five-card hands
    about: Straights, flushes, full houses, fours with a fifth and straight flushes may be played.
  wild_rank:
    title: Wild rank
    about: A rank, such as 7, whose cards are wild.
  same_count:
    title: Same count
    about: Only as many cards may follow, any bombs, chops and trumps aside.
  equal_skips:
    title: Equal skips
    about: An equal play is allowed, and skips the next seat.
  suits_rank:
    title: Suits rank
    about: Between plays of one rank, the higher suit wins.
  suit_order:
    title: Suit order
    about: Where suits rank, their names from low to high. Any that are left out come lowest.
  same_kind:
    title: Same kind
    about: A five-card hand follows only its own kind, so a flush does not beat a straight.
  flush_by_suit:
    title: Flush by suit
    about: Where suits rank, flushes go by suit first and then by top rank.
  bombs:
    title: Bombs
    about: Four or more of a rank beat any play but a higher or longer bomb.
  chops:
    title: Chops
    about: Three or four pairs in a row, or four of a rank, beat a single 2. Four pairs beat two 2s.
  four_chops_pair:
    title: Four chops a pair
    about: With chops, four of a rank also beat a pair of 2s.
  five_pairs_chop:
    title: Five pairs chop
    about: With chops, five pairs in a row are the highest, and beat three 2s.
  pass_locks:
    title: Pass locks
    about: Once you pass, you are out of the trick.
  suit_lock:
    title: Suit lock
    about: Two plays running in the same suits lock the trick to them.
  revolution:
    title: Revolution
    about: Four of a rank turns the ranks upside down until the next four.
  run_revolution:
    title: Runs revolt
    about: With revolution, a run of four or more makes one too.
  eight_clears:
    title: Eights clear
    about: Any legal play of 8s clears the pile.
  only_sets_act:
    title: Only sets act
    about: A card that clears or does anything else does so only alone or in a set.
  two_finish_loses:
    title: No 2 to finish
    about: Go out on a 2 and you take the lowest place.
  first_out_wins:
    title: First out wins
    about: The deal ends when it has a winner. The rest are placed by cards left.
  scoring:
    title: Scoring
    about: A point for each player you beat (places), or the winner collects for cards left (cards).
  double_from:
    title: Double from
    about: When cards are scored, a hand of this many pays 2 a card. With 0 none does.
  triple_from:
    title: Triple from
    about: When cards are scored, a hand of this many pays 3 a card. With 0 none does.

# A gist has a suit only where that may settle a tie.
plays:
  single:  # "A 2" on a button would read as an ace and a two
    label: {if: suit, then: "The {card}", else: "Single {name}"}
    title: {if: suit, then: "the {card}", else: "{name:a}"}
  pair: {label: ["A pair of {name:plural}", &high {if: suit, then: " ({suit} high)"}], title: ["a pair of {name:plural}", *high]}
  trio: {label: ["Three {name:plural}", *high], title: ["three {name:plural}", *high]}
  four: {label: "Four {name:plural}", title: "four {name:plural}"}
  set: {label: "A set of {number} {name:plural}", title: "a set of {number} {name:plural}"}
  bomb: {label: "A bomb of {name:plural}", title: "a bomb of {name:plural}"}
  run: {label: ["A run, {name} to ", &top {if: suit, then: "the {last} of {suit}", else: "{last}"}], title: ["a run from {name} to ", *top]}
  pair_run: {label: ["Pairs, {name} to {last}", *high], title: ["pairs from {name} to {last}", *high]}
  straight: {label: ["A straight to ", *top], title: ["a straight to ", *top]}
  flush: {label: "A flush to the {card}", title: "a flush to the {card}"}
  full_house: {label: "A full house of {name:plural}", title: "a full house of {name:plural}"}
  quads: {label: "Four {name:plural} with a fifth", title: "four {name:plural} with a fifth"}
  straight_flush: {label: ["A straight flush to ", *top], title: ["a straight flush to ", *top]}
  give: {label: "Give {names:each}"}
  give_cards: {label: "Give {names:and}"}

refusals:
  which_suits: Say which suits, as in {ways:or}.
  no_shape: Play {shapes}.
  other_reading: Those cards can only be {ways:or}.
  two_in_run: A 2 cannot be in a run or a straight.
  mixed_run: A run must be all of one suit.
  must_open: Your first play must include your {card}.
  locked: The trick is locked to {suits:and}.
  only_a_bomb: ["Only a ", {if: low_wins, then: lower, else: higher}, " bomb beats a bomb."]
  short_bomb: You need a bomb of at least {count} cards.
  too_low: ["That does not beat {top}", {if: low_wins, then: ": the ranks are upside down"}, "."]
  lower_suit: "That does not beat {top}: the rank is the same, and your suit is lower."
  lower_kind: "{play:capital} is a lower kind of hand than {top}."
  lower_chop: That is a lower chop than {top}.
  no_chop: {if: is_twos, then: "That is too low a chop to beat {top}.", else: "A chop beats only 2s and lower chops, and not {top}."}
  wrong_count: ["You need ", {if: exactly, then: exactly, else: at least}, " {count:#card} to beat {top}."]
  wrong_shape: You need a play of the same shape to beat {top}.

illustrations:
  higher: With as many cards, the higher rank wins.
  lower: {if: allowed, then: "{play:capital} beats {top}.", else: "Too low: {play} does not beat {top}."}
  more: {if: allowed, then: "More cards beat fewer, however low they are.", else: "Follow with as many cards: a pair does not go on a single."}
  suit: "The rank is the same, so the suit decides: {play} wins."
  run: A run is followed by a higher run of the same length.
  hand: {if: allowed, then: Any flush beats any straight., else: "A flush does not follow a straight: keep to the kind."}
  house: A full house goes by its three, whatever its pair.
  chop: {if: allowed, then: "Three pairs in a row chop {top}.", else: Three pairs are too low a chop for two 2s.}
  trump: "{play:capital} is a trump, and beats even {top}."
  bomb: Four of a rank is a bomb, and beats even {top}.
  wild: A wild card takes the rank of the card that it joins.
  joker: "A lone joker falls to this card, and the pile clears."
