examples: 5H, QS

rules:
  - Everyone gets {hand_size} cards. Those who sit opposite are partners.
  - Follow suit if you can. The highest card of the suit led wins the trick, and each trick scores 1.

plays:
  card: {label: "{card:capital}", title: "the {card}"}
