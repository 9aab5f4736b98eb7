examples: 5H, QS

rules:
  - Everyone gets {hand_size} cards. Those who sit opposite are partners.
  - Follow suit if you can. The highest card of the suit led wins the trick, and each trick scores 1.

options:
  hand_size:
    title: Starting cards
    about: How many cards everyone is dealt.

plays:
  card: {label: "{card:capital}", title: "the {card}"}
