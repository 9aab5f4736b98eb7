examples:
  - "{cards}"
  - {if: bids, then: ", bid 3"}
  - {if: gift, then: ", give {gift}"}

rules:
  - - "Everyone gets {dealt:#card}. From low to high they run {ladder}."
    - {if: left_out, then: " The deck is played without {left_out}."}
    - {if: unseen, then: " That leaves {unseen:#card} out of play."}
    - {if: partners, then: " Those who sit opposite are partners, and each gets all of their side's points."}
  - if: directions
    then:
      - "First, everyone gives away {gift:#card}, face down"
      - if: passing_rotates
        then: ". From deal to deal they go {directions}, and then there is a deal with no passing."
        else: ", {directions}."
      - " They arrive once all have given."
  - - by: trump_choice
      none: {if: always_trumps, then: "", else: There are no trumps.}
      last_card: The dealer's last card is shown, and its suit is trumps.
      top_card: The top card of the stock is shown, and its suit is trumps.
      rotating: "Trumps go by turns: {suits}, and then a deal with no trump suit."
      fixed: "{trumps:capital} are trumps."
    - {if: always_trumps, then: " These are always trumps, whatever suit they show: {always_trumps}."}
  - if: has_bids
    then:
      - "Everyone bids the tricks that they expect to take, from 0 to {dealt}."
      - {if: partners, then: " Partners' bids and tricks are added together."}
      - {if: uneven_bids, then: " The last bidder may not make all the bids add up to {dealt}."}
  - - if: opener
      then:
        - "Whoever holds the {opener} leads it."
        - {if: unseen, then: " If nobody holds it, the lowest card of its suit leads."}
      else: The player after the dealer leads.
    - " Everyone plays one card"
    - {if: follow_suit, then: ", and must follow suit if they can.", else: ", of any suit."}
    - if: has_trumps
      then:
        - {if: must_trump, then: " With none of the suit led, you must play a trump if you have one."}
        - " The highest trump takes the trick, or else the highest card of the suit led."
      else: " The highest card of the suit led takes the trick."
    - {if: has_ties, then: " Of equal cards, the first one played wins."}
    - " The taker leads next."
  - - if: trumps_wait
      then: {if: has_trumps, then: "Trumps may not be led until one has been played, unless you hold nothing else. "}
    - if: clean_first_trick
      then: {if: penalties, then: "You may not play {penalties} to the first trick, unless you have no choice. "}
    - if: penalty_suit_waits
      then:
        if: penalty_suits
        then:
          - "{penalty_suits:capital} may not be led until "
          - {if: any_penalty_breaks, then: "{penalties}", else: one}
          - " has been played, unless you hold "
          - {if: penalty_hand_leads, then: only cards that cost points., else: nothing else.}
  - - if: trick_score
      then: ["Each trick ", {if: book_size, then: "past {book_size} "}, "scores {each_trick}. "]
    - {if: card_points, then: "Cards score for whoever takes them: {card_points}. "}
    - if: moon_cards
      then:
        - "Take {moon_cards} and you shoot the moon: "
        - by: moon
          others_lose: "your penalties cost you nothing, and count against each of your rivals instead. "
          taker_gains: "your penalties count for you instead of against you. "
    - {if: has_honours, then: "Holding three of the trump suit's four highest cards scores 2, and all four scores 4."}
  - if: has_bids
    then:
      - {if: is_exact, then: Take exactly your bid, else: Take at least your bid}
      - " and you score "
      - if: bid_score
        then: ["{bid_score} for each trick bid", {if: bid_bonus, then: ", and {bid_bonus} more"}]
        else: "{bid_bonus}"
      - {if: has_overs, then: {if: over_score, then: ", and {each_over} for each trick over"}}
      - ". Otherwise "
      - if: bid_score
        then:
          by: failed_bid
          loses_bid: you lose {bid_score} for each trick bid.
          loses_gap: you lose {bid_score} for each trick that you are out by.
          nothing: the bid scores nothing.
        else: the bid scores nothing.
  - if: has_bids
    then:
      if: nil
      then:
        - "A bid of 0 is nil. It wins {nil_score} if you take no trick, and loses {nil_score} if you take any. "
        - by: nil_tricks
          over: ["Its tricks count as tricks over", {if: partners, then: ", and do not help your partner's bid"}, "."]
          help: {if: partners, then: Its tricks help your partner's bid., else: Its tricks count as tricks over.}
          ignored: Its tricks count towards no bid, and are not tricks over.
        - if: partners
          then: {if: nils_together, then: " If both partners bid nil, a trick for either fails both."}
  - if: has_overs
    then:
      if: bags
      then:
        - "Tricks over are counted from deal to deal. When you reach {bag_limit} you lose {bag_penalty}, and "
        - {if: bags_carry, then: "any past {bag_limit} carry on.", else: the count starts again from 0.}
  - - if: target
      then: {if: low_score_loses, then: "Falling to −{losing_score} loses the match. "}
    - {if: first_moves_on, then: The deal moves one seat to the left each time., else: The same player always deals.}

options:
  hand_size:
    title: Starting cards
    about: How many cards everyone is dealt. With 0, the deck is shared out as far as it goes evenly.
  trim_deck:
    title: Trim the deck
    about: Spare cards are the lowest plain ones, taken out before the shuffle. Otherwise they are unseen.
  partners:
    title: Partners
    about: Those who sit opposite play as one side, and share its points.
  first_moves_on:
    title: Deal moves on
    about: The first seat moves on by one each deal.
  passing:
    title: Passing
    about: Where everyone gives cards before play. Rotating goes left, right, across and then nowhere.
  pass_size:
    title: Cards to pass
    about: How many cards everyone gives, when cards are passed.
  trumps:
    title: Trumps
    about: A suit, none, each by turns, or that of the dealer's last card or, if there is a stock, its top card.
  trump_rank:
    title: Trump rank
    about: Cards of this rank, such as 7 or J, are trumps whatever suit they show.
  follow_suit:
    title: Follow suit
    about: You must play a card of the suit led if you have one.
  must_trump:
    title: Must trump
    about: With none of the suit led, you must play a trump if you have one.
  trumps_wait:
    title: Break trumps
    about: Trumps may not be led until one has been played, unless you hold nothing else.
  clean_first_trick:
    title: Clean first trick
    about: No card that costs points may go on the first trick, unless you have no choice.
  penalty_suit_waits:
    title: Break the suit
    about: A suit whose cards all cost points may not be led until it is broken, unless you hold nothing else.
  any_penalty_breaks:
    title: Any penalty breaks
    about: Any card that costs points breaks the penalty suit. Otherwise only a card of that suit does.
  penalty_hand_leads:
    title: No forced lead
    about: If all your cards cost points, you may lead any of them before the penalty suit is broken.
  trick_score:
    title: Points a trick
    about: What each trick scores, whatever was bid.
  book:
    title: Book
    about: Only tricks past a side's even share score. For two sides and thirteen tricks, that is past six.
  honours:
    title: Honours
    about: A side that held three of the trump suit's four highest cards scores 2, or 4 for all four.
  moon:
    title: Shoot the moon
    about: Take every card that costs points, and either the others lose those points or you gain them.
  suit_shoots_moon:
    title: Suit shoots moon
    about: Taking the whole penalty suit shoots the moon, even without the other cards that cost points.
  bidding:
    title: Bidding
    about: Everyone bids tricks before play, and must take at least that many, or exactly that many.
  uneven_bids:
    title: Uneven bids
    about: The last bidder may not make the bids add up to the number of tricks.
  bid_score:
    title: Points a bid trick
    about: What each trick of a bid is worth.
  bid_bonus:
    title: Bid bonus
    about: Extra points for making a bid, whatever its size.
  failed_bid:
    title: Failed bid
    about: A failed bid loses all that its tricks were worth, or only the gap to those taken, or nothing.
  over_score:
    title: Points a trick over
    about: What each trick over scores, for a side that makes its bid.
  nil:
    title: Nil
    about: A bid of 0 wins or loses points of its own, apart from a partner's bid.
  nil_score:
    title: Points for nil
    about: What a nil wins or loses.
  nil_tricks:
    title: A nil's tricks
    about: The tricks of a failed nil count as tricks over, or help the partner's bid, or are ignored.
  nils_together:
    title: Nils together
    about: When both partners bid nil, a trick for either fails both.
  bags:
    title: Bags
    about: Tricks over are counted from deal to deal, and too many cost points.
  bag_limit:
    title: Bag limit
    about: How many tricks over bring the penalty.
  bag_penalty:
    title: Bag penalty
    about: What it costs to reach the limit of tricks over.
  bags_carry:
    title: Bags carry on
    about: Tricks over past the limit carry on. Otherwise the count starts again from 0.
  low_score_loses:
    title: Low score loses
    about: A match that is played up to a target also ends when a side falls to the losing score.
  losing_score:
    title: Losing score
    about: How far below zero the losing score lies.

plays:
  card: {label: "{card:capital}", title: "the {card}"}
  give: {label: "Give {names:and}"}
  bid: {label: "Bid {number}"}
  nil: {label: Bid nil}

refusals:
  give_first: First give {count:#card}, as in "give {example}".
  gift_size: Give exactly {count:#card}.
  nothing_to_give: There is nothing to give now.
  bid_first: No card is played until everyone has bid. Bid from 0 to {most}.
  bid_range: Bid a number of tricks from 0 to {most}.
  uneven_bids: You bid last, and may not make the bids add up to {most}.
  no_bids: {if: has_bids, then: The bidding is over., else: There is no bidding in this game.}
  one_card: Play one card, and nothing else.
  opener: You must lead the {card} to the first trick.
  follow_suit:
    - "You hold {suit}, so you must follow suit."
    - {if: disguised, then: " The {disguised} counts as a trump."}
  must_trump: You have no {suit}, so you must play a trump.
  clean_first_trick: The {card} costs points, so it may not go on the first trick.
  trumps_wait: "{suit:capital} may not be led until one has been played."
  penalty_suit_waits: "{suit:capital} may not be led until {breakers} has been played."

# The items of a score. `count` is of tricks or cards.
scores:
  tricks: {label: Tricks, working: ["{count} taken", {if: book, then: ", {past} past {book}"}]}
  honours: {label: Honours, working: "{count} of the top 4 trumps"}
  penalties: {label: Penalties, working: "{cards}"}
  prizes: {label: Bonus, working: "{cards}"}
  moon: {label: Shot the moon, working: "{cards}"}
  others_moon: {label: Moon, working: A rival shot it}
  bid_made: {label: Bid made, working: "bid {count}, took {counted}"}
  bid_failed: {label: Bid failed, working: "bid {count}, took {counted}"}
  over: {label: Tricks over, working: "{count} over"}
  bags: {label: Too many over, working: "{count} in all"}
  nil_made: {label: Nil made, working: no tricks}
  nil_failed: {label: Nil failed, working: "took {count}"}

# Under the pictures of the rules page.
captions:
  follows: Follow suit. The higher card is winning.
  must_follow: Not while you hold {led}.
  discards: ["With no {led}", {if: must_trump, then: " and no trump"}, " you may play another suit, but it cannot win."]
  must_trump: With no {led}, not while you hold a trump.
  trumps: [{if: if_trumps, then: "Say {if_trumps} are trumps. "}, "With no {led}, even the lowest trump wins."]
  trumps_wait: [{if: if_trumps, then: "Say {if_trumps} are trumps. "}, Trumps are not led until one has been played.]
  opener: The {card} leads the first trick.
  clean_first_trick: Not on the first trick, unless you have no choice.
  penalty_suit_waits: "{suit:capital} are not led until {breakers} has been played."
