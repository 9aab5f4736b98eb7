examples: 5H, QS

rules:
  - Everyone gets {hand_size} cards. Those who sit opposite are partners.
  - Add a card to the count without passing 31. When nobody can, the last card scores 1 and the count restarts.

options:
  hand_size:
    title: Starting cards
    about: How many cards everyone is dealt.

plays:
  card: {label: "{card:capital}", title: "the {card}"}
