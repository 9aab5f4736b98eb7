# The characters that bots play as, by id. A seat stores the id, so never change one.
# A bot takes the first whose name is free, and an expert looks among those of rank `expert` first.
# Each is drawn in assets/art/cast under its id, and has one of the styles in styles.yaml.
# Lessons call the first few by name. A voice has lines for each moment, short enough for a speech bubble.

fox:
  name: Fox
  face: 🦊
  rank: regular
  style: tricky
  voice:
    won: ["Outfoxed!", "All part of the plan."]
    lost: ["Outfoxed, me?", "Sly. I like it."]
    caught: ["Who, me?", "Worth a try!"]
    hit: ["My poor tail!", "Now that was sly."]
    coup: ["Surprise!", "A little trick of mine."]
    last_card: ["Don't mind me…", "Just the one."]
    stumped: ["No trick for that.", "Too sly for me."]

owl:
  name: Owl
  face: 🦉
  rank: regular
  style: dogged
  voice:
    won: ["As I calculated.", "What a hoot!"]
    lost: ["Most instructive.", "Wisely played."]
    caught: ["An oversight.", "I stand corrected."]
    hit: ["Hoo! Goodness.", "My feathers!"]
    coup: ["By the book.", "Elementary."]
    last_card: ["One remains.", "The final chapter."]
    stumped: ["I must read up.", "Most puzzling."]

bear:
  name: Bear
  face: 🐻
  rank: regular
  style: bold
  voice:
    won: ["Honey for all!", "Time for a nap."]
    lost: ["Bear hug anyway?", "I can bear it."]
    caught: ["Paw in the jar.", "I was dozing."]
    hit: ["Oof. I felt that.", "That woke me up."]
    coup: ["Big paws!", "Rawr!"]
    last_card: ["One more bite.", "Nearly nap time."]
    stumped: ["Too sleepy.", "My head hurts."]

raccoon:
  name: Raccoon
  face: 🦝
  rank: regular
  style: hoarding
  voice:
    won: ["Mine, all mine!", "What a haul!"]
    lost: ["I've been robbed!", "Keep the loot."]
    caught: ["It wasn't me!", "Red-pawed!"]
    hit: ["Hey, my stash!", "Yikes!"]
    coup: ["Yoink!", "Look what I found!"]
    last_card: ["One last shiny.", "Nothing to see here."]
    stumped: ["Can't pick this lock.", "Rubbish!"]

wolf:
  name: Wolf
  face: 🐺
  rank: regular
  style: vengeful
  voice:
    won: ["Awoooo!", "Top of the pack!"]
    lost: ["You lead the pack.", "A fine hunt."]
    caught: ["You tracked me.", "Good nose."]
    hit: ["Yelp!", "That had teeth."]
    coup: ["Pounce!", "Huff and puff!"]
    last_card: ["Closing in.", "I smell the finish."]
    stumped: ["Lost the scent.", "The trail is cold."]

parrot:
  name: Parrot
  face: 🦜
  rank: regular
  style: tricky
  voice:
    won: ["Pretty winner!", "Crackers all round!"]
    lost: ["Good game! Good game!", "Again! Again!"]
    caught: ["Busted! Busted!", "Me, too quiet?"]
    hit: ["Squawk!", "Ouch! Ouch!"]
    coup: ["Clever bird!", "Ta-da! Ta-da!"]
    last_card: ["One! One!", "Last card! Last card!"]
    stumped: ["Polly's puzzled.", "Say that again?"]

turtle:
  name: Turtle
  face: 🐢
  rank: regular
  style: hoarding
  voice:
    won: ["Slow and steady.", "Oh, am I first?"]
    lost: ["I'll get there.", "No hurry. Well done."]
    caught: ["I was getting to it.", "Too slow again."]
    hit: ["Into my shell!", "Glad of the shell."]
    coup: ["Snap!", "Worth the wait."]
    last_card: ["One more step.", "Almost… there…"]
    stumped: ["Give me a year.", "Still thinking…"]

hedgehog:
  name: Hedgehog
  face: 🦔
  rank: regular
  style: vengeful
  voice:
    won: ["Me? Really?", "Oh, how lovely!"]
    lost: ["That was nice anyway.", "Good for you!"]
    caught: ["Eep! Sorry!", "Oh dear, oh dear."]
    hit: ["Curling up now.", "Eep!"]
    coup: ["Sorry! Prickly.", "Did I do that?"]
    last_card: ["Um, one left.", "Don't look at me."]
    stumped: ["Oh, bother.", "A prickly one."]

whale:
  name: Whale
  face: 🐳
  rank: regular
  style: bold
  voice:
    won: ["A whale of a time!", "Smooth sailing."]
    lost: ["Oh, whale.", "Swimmingly done."]
    caught: ["Beached!", "Hard to hide, me."]
    hit: ["What a wave!", "Blub."]
    coup: ["Splash!", "Making waves!"]
    last_card: ["Land ahoy!", "One last dive."]
    stumped: ["Too deep for me.", "All at sea."]

bee:
  name: Bee
  face: 🐝
  rank: regular
  style: dogged
  voice:
    won: ["Sweet!", "The bee's knees!"]
    lost: ["Back to work!", "Sweetly played!"]
    caught: ["Busy, busy. Oops!", "Stuck in honey!"]
    hit: ["That stings!", "Bzzt!"]
    coup: ["Zing!", "Buzz buzz!"]
    last_card: ["One last flower!", "Beeline for home!"]
    stumped: ["My head's buzzing.", "Un-bee-lievable."]

shark:
  name: Shark
  face: 🦈
  rank: expert
  style: vengeful
  voice:
    won: ["Fin.", "A pleasure, truly."]
    lost: ["You've got teeth.", "A bigger fish!"]
    caught: ["Hooked.", "Nicely netted."]
    hit: ["Only a nibble.", "Now it's a game."]
    coup: ["Chomp.", "From the deep!"]
    last_card: ["Circling…", "Dun-dun…"]
    stumped: ["Murky waters.", "That one got away."]

dragon:
  name: Dragon
  face: 🐉
  rank: expert
  style: hoarding
  voice:
    won: ["One for the hoard.", "Still got the spark."]
    lost: ["A worthy knight!", "Take the gold."]
    caught: ["You saw the smoke.", "Keen eyes, knight."]
    hit: ["Right in the scales!", "Bold of you."]
    coup: ["Feel the heat!", "Whoosh!"]
    last_card: ["One last ember.", "Spreading my wings."]
    stumped: ["A true riddle.", "Up in smoke."]

wizard:
  name: Wizard
  face: 🧙
  rank: expert
  style: tricky
  voice:
    won: ["As foretold.", "Not magic. Practice."]
    lost: ["Now that was magic.", "I did not foresee it."]
    caught: ["My spell slipped.", "You saw the sleeve."]
    hit: ["My hat!", "A potent hex!"]
    coup: ["Abracadabra!", "Behold!"]
    last_card: ["For my last trick…", "One card to vanish."]
    stumped: ["The orb is cloudy.", "Beyond my arts."]

eagle:
  name: Eagle
  face: 🦅
  rank: expert
  style: dogged
  voice:
    won: ["A clean landing.", "Fine view up here."]
    lost: ["You flew higher.", "I salute you."]
    caught: ["Sharp eyes.", "I blinked."]
    hit: ["Turbulence!", "Merely ruffled."]
    coup: ["Swoop!", "Out of the sun!"]
    last_card: ["Final approach.", "Nest in sight."]
    stumped: ["Lost in cloud.", "I can't spot it."]

kraken:
  name: Kraken
  face: 🦑
  rank: expert
  style: vengeful
  voice:
    won: ["Ten arms, all up!", "The tide was mine."]
    lost: ["Sail on, captain.", "Back to the deep."]
    caught: ["All tangled up.", "Wrong arm!"]
    hit: ["I inked a little.", "Mind the arms!"]
    coup: ["Released!", "Up from below!"]
    last_card: ["Ten arms, one card.", "The tide is turning."]
    stumped: ["Tied in knots.", "Unfathomable."]

peacock:
  name: Peacock
  face: 🦚
  rank: expert
  style: bold
  voice:
    won: ["Do applaud.", "Simply dazzling."]
    lost: ["You wore it better.", "Bravo, darling!"]
    caught: ["I was preening.", "How embarrassing."]
    hit: ["Not the feathers!", "The drama!"]
    coup: ["Feast your eyes!", "With a flourish!"]
    last_card: ["And for my finale…", "Watch closely."]
    stumped: ["Not my best look.", "Sums, darling? No."]
