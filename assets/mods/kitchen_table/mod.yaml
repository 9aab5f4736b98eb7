# yaml-language-server: $schema=../.schema/cards.json
mod:
  name: Kitchen Table
  about: One family's Crazy Eights, in which 2s pile up and nobody dares go out on the queen of spades.
