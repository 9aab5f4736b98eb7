# The words of hints and reviews, by the id of the reason that game/bots/ finds true.
# game/logic/wording.py explains the blanks.

reasons:
  # The odds
  odds_about: About {percent}% to win
  odds_least: Under 1% to win
  odds_most: Over 99% to win

  # Any game
  only_move: It is your only move.
  best_tried: Nothing that was tried did clearly better when the deal was played on.
  runner_up: It is worth a look, but is not the first choice.
  not_shortlisted: You may play this, but it is not on the expert's shortlist.
  no_expert: The expert is away for a moment, so a normal bot ranked the moves.
  cannot_beat: Nothing in your hand beats it.

  # The shedding games
  empties_hand: It empties your hand.
  changes_hand: It changes your hand.
  changes_hand_to: It changes your hand, leaving you {left:#card}.
  shrinks_hand: It takes you from {held} cards down to {left}.
  rival_draws: It makes a rival draw {drawn:#card}.
  rivals_draw: It makes your rivals draw {drawn:#card}.
  for_its_effect: Its effect comes into play here.
  parts_with: It counts as one of the cards that you must part with.
  sheds: It sheds {played:#card}, leaving you {left}.

  # The matching games
  cannot_match: Nothing in your hand can be played now.
  only_wilds: Only a wild card could be played, and that will keep.
  keeps_matches: It keeps the cards that you could play for later.
  keeps_turn: The turn stays with you.
  skips_rival: It costs a rival their turn.
  rival_drew_on_suit: It leaves the pile on {suit}, where the next player last chose to draw.
  more_of_suit: It leaves the pile on {suit}, and you hold {more} more of that {kind}.
  saves_wild: It sheds a card without spending your wild.
  last_of_suit: It rids your hand of {suit}.
  calls: With one card and no call, you could be caught and draw {cost}.
  catches: A rival has one card and has not called, which costs them {cost}.
  challenges: If they held any {suit}, they draw the {penalty} instead of you.
  accepts: A challenge that failed would cost you {cost} more cards.
  names_suit: You hold {held:#card} in {suit}.
  names_for_roulette: The fewer in sight, the sooner it comes, and you can see {seen:#card} in {suit}.
  drawn_card_misfits: The card that you drew cannot be played.
  threatens_draw: It threatens the next player with {penalty:#card} to draw.
  jumps_in: Jumping in sheds a card out of turn.
  cancels: It saves you from drawing {penalty:#card}.
  spins_roulette: The next player must draw until what they name comes up.
  risks_knock_out: It spends no card, but at {limit} you are knocked out.
  empties_stock: It empties the stock, which ends the deal.
  lowers_total: The stock is nearly gone, and it brings your total down to {total}.

  # The climbing games
  gives_lowest: You hold nothing lower.
  gives_whole_sets: It breaks up none of your sets.
  gives: It settles what you owe in the exchange.
  answers_break_sets: Every answer would break up a set.
  only_trumps: Only {names:or} would beat it, and that will keep.
  a_card: "{name:a}"
  saves_answers: It saves your answers for later.
  wins_lead: It wins you the lead at once, leaving you {left:#card}.
  unbeatable_set: Nobody can beat it, leaving you {left:#card}.
  set_too_long: A rival is down to {held:#card}, too few to match a set of {played}.
  play_too_long: A rival is down to {held:#card}, too few to match a play of {played}.
  revolts: It turns the ranks over.
  sheds_weakest: ["It sheds your weakest ", {if: several, then: cards, else: card}, "."]
  tops_whole: It tops the pile without breaking up a set, leaving you {left:#card}.
  leads_whole: It leads without breaking up a set, leaving you {left:#card}.

  # Tricks
  gives_penalties: It passes on cards that cost {cost:#point}.
  gives_suit: It gives away all your {suit}.
  gives_high: It passes on high cards, which are apt to take tricks.
  bids_nil: You hold no suit's top card, so you may be able to lose every trick.
  bids_tricks: ["A rough count of your high cards ", {if: trumps, then: "and {trumps:#trump} "}, "comes to {tricks:#trick}."]
  leads_lowest: It is the lowest of your {suit}, and keeps the higher ones back.
  first_trick_is_safe: Nobody may choose to put a penalty on the first trick, so a high card is fairly safe.
  leads_low: Of the {suit} that you have not seen, {higher} can take the trick off you.
  sure_trick: Nobody can beat it, so the trick is yours.
  draws_trumps: It draws trumps, of which {unseen} may still be in other hands.
  top_of_suit: No higher card of {suit} can be played on it.
  partner_may_trump: Your partner has no {suit}, and may be able to trump.
  longest_suit: You have no longer suit than this one, of {held} cards.
  covers_nil: It takes the trick off your partner, who bid nil.
  trumps_trick: It trumps the trick, and only a higher trump beats it.
  forces_higher: It goes ahead in the trick, and it takes a higher card to beat it.
  clean_trick: You play last, and the trick that you take costs no points.
  may_be_overtaken: It is your lowest of the suit, and someone may yet beat it.
  sheds_penalty: It sheds a card that costs {cost:#point} on a trick that you do not take.
  under_nil: It leaves the trick with a rival who bid nil.
  keeps_nil: It loses the trick, which keeps your nil alive.
  ducks: It cannot take the trick, which you are better off without.
  lowest_of_suit: It gives up this trick for the lowest of your {suit}.

  # Landlord
  stays_peasant: A peasant has a partner to lean on, and you hold {held} of the {dealt} highest cards, the 2s and jokers.
  bids: The landlord gets the kitty and the lead, and you hold {held} of the {dealt} highest cards, the 2s and jokers.
  raises_stake: It doubles what you stand to win, and your hand can go in {plays:#play}.
  keeps_stake: It risks no more on a hand that needs {plays:#play} to go out.
  partner_on_top: It lets your partner's play stand.
  only_bombs: Only a bomb or the rocket would beat it, and that will keep.
  waits_a_trick: It saves your answers for a later trick.
  wins_deal: It empties your hand and wins the deal.
  unbeatable_play: Nobody can beat it, and the rest of your hand can go in {plays:#play}.
  feeds_partner: Your partner has one card left, and a single may let them out.
  blocks_last_card: A rival is down to one card, which cannot follow this.
  bombs: Only a bigger blast beats it, and the rest of your hand can go in {plays:#play}.
  carries_kickers: It carries off spare cards, and the rest of your hand can go in {plays:#play}.
  sheds_lowest: ["It sheds your lowest ", {if: several, then: cards, else: card}, ", and the rest of your hand can go in {plays:#play}."]
  tops_trick: It tops the trick, and the rest of your hand can go in {plays:#play}.
  leads_trick: It sheds {played:#card}, and the rest of your hand can go in {plays:#play}.

  # Make 24
  skips_question: It gives up this question, for no points.
  shows_step: It shows a step of this question, for no points.
  solves_after_hint: It makes {target}, though after a hint it earns no points.
  solves: It makes {target}, and earns {points} points at this time on the clock.

  # Sorcery
  wins_duel: It wins the duel.
  leads_to_win: It leads to a sure win this turn.
  keeps_cards: It keeps your cards and magic for a better moment.
  keeps_magic: It keeps your {magic} magic for a later turn.
  keeps_minions: It keeps your minions out of any more fights this turn.
  nothing_to_do: You have no card to play and no minion ready to act.
  # {named} and {counted} are from the phrases at the end.
  removes: It {named}.
  removes_at_cost: It {named}, at the cost of your {lost:and}.
  removes_and_survives: It {named}, and your attacker survives.
  removes_several: It {counted}.
  may_remove: With luck it {named}.
  may_wound: With luck it wounds their {name}.
  hits_enemy: It takes the enemy from {before} life down to {after}.
  strengthens: It raises your {name} from {before} to {after}.
  weakens: It wears their {name} down from {before} to {after}.
  heals: It brings your life back up to {life}.
  adds_minion: It adds {name}, {numbers}, to your side.
  adds_minions: It adds {count} minions to your side.
  draws: It draws {drawn:#card}.
  raises_magic: It raises your magic to {magic}.
  begins_ritual: It leaves {name} working for you, with {charges:#charge}.
  ends_ritual: It ends their ritual, {name}.
  gives_action: It gives {minion} an extra action this turn.
  gives_keywords: It gives {minion} {keywords:and}.
  freezes: It freezes {minion}, which misses its next chance to act.
  breaks_shield: It breaks the shield of {minion}.
  keeps_hand: It keeps the {early:#card} in your hand that you can afford in your first turn.
  swaps_dear: It swaps {count:#card} that you could not afford in your first turn.
  swaps: It gives you {count:#new card} to start with.
  silences: It silences {minion}.
  disenchants: It strips an enchantment from {minion}.
  uses_card: It puts {name} to use, and makes room in your hand.
  uses_action: It puts a minion's action to use.
  is_legal: The rules allow it.
  # Phrases within those
  your_minion: your {name}
  their_minion: their {name}
  destroys_named: destroys their {name}
  destroys_counted: destroys {count} of their minions
  steals_named: wins their {name} over to your side
  steals_counted: wins {count} of their minions over to your side
  returns_named: clears their {name} off the board
  returns_counted: clears {count} of their minions off the board
  transforms_named: turns their {name} into something else
  transforms_counted: turns {count} of their minions into something else

# A mod's names may be of any length. These are tried in turn while a sentence has over 90 characters.
shorter:
  removes: ["It {counted}."]
  removes_at_cost: ["It {named}.", "It {counted}."]
  removes_and_survives: ["It {named}.", "It {counted}."]
  may_remove: ["With luck it {counted}."]
  may_wound: ["With luck it wounds one of their minions."]
  strengthens: ["It raises a minion from {before} to {after}."]
  weakens: ["It wears a minion down from {before} to {after}."]
  adds_minion: ["It adds 1 minion to your side."]
  begins_ritual: ["It leaves a ritual working for you, with {charges:#charge}."]
  ends_ritual: ["It ends their ritual."]
  gives_action: ["It gives a minion an extra action this turn."]
  gives_keywords: ["It gives a minion {keywords:and}."]
  freezes: ["It freezes a minion."]
  breaks_shield: ["It breaks a shield."]
  silences: ["It silences a minion."]
  disenchants: ["It strips an enchantment from a minion."]
  uses_card: ["It puts a card to use."]
