examples: (10 - 4) * (3 + A), skip

rules:
  - - Everyone gets {turns} questions of {cards} cards, in turn and equally hard. Make {target} from each card
      exactly once, with + − × ÷ and brackets. There is always a way.
    - {if: worth, then: " {worth:and}."}
  - Fractions and negative numbers on the way are fine. A leading minus is not, nor is joining digits.
  - if: extended
    then: You may also use ^ for a power with a whole exponent (2 ^ 3 ^ 2 is 2 ^ 9), and % for the remainder
      of two whole numbers, which binds like × and takes the divisor's sign.
  - A wrong answer costs only time. Skipping scores 0 and shows a solution. Each hint shows one more step, and
    the answer then scores 0. Both end a streak.
  - "Points for an answer: {times}, and {slowest} after that."
  - if: bonuses
    then: "Bonuses: +{bonus[quick]} for a quick answer, one worth {quick} or more; +{bonus[streak]} for the
      third right answer in a row, and each after it; and +{bonus[quick_streak]} more if it is the third or
      later quick one in a row."
  - "The grade goes by points without bonuses: from {grades}, and F below."

kind: sums

options:
  cards:
    title: Cards
    about: Cards in a question. Five get twice the time, six four times.
  operators:
    title: Operators
    about: Basic is + − × ÷. Extended adds powers (^) and remainders (%).
  difficulty:
    title: Difficulty
    about: Harder questions have fewer solutions, or need fractions. Rising runs from easy to hard.
  bonuses:
    title: Bonuses
    about: Extra points for quick answers and for streaks.

plays:
  skip: {label: Skip}
  hint: {label: Hint}
  answer: {label: "Makes {number}"}

refusals:
  divides_by_zero: That divides by zero.
  remainder: A remainder needs whole numbers.
  exponent: A power needs a whole exponent.
  zero_to_zero: Zero to the power of zero has no value.
  large_power: That power is too large.
  too_long: An answer can have {most} characters at most.
  empty: Type an answer.
  extended: "{sign} needs the extended operators."
  character:
    - {if: printable, then: '"{character}"', else: That character}
    - " is not a card, a sign or a bracket."
  unopened: A bracket is closed that was never opened.
  no_sign: Put a sign between each two numbers.
  two_readings: a {sign} b(c) can be read two ways. Put in the ×, or more brackets.
  unclosed: A bracket is still open.
  ends_early: A number is missing at the end.
  minus: A minus needs a number before it.
  no_number: A number is missing before "{sign}".
  overused:
    - "You can use {value} only "
    - {if: once, then: once., else: {if: twice, then: twice., else: "{times} times."}}
  no_card: No card here is worth {value}.
  unused: {if: several, then: "The {values:and} are unused.", else: "The {values[0]} is unused."}
  wrong: That makes {made}, not {target}.
