"""The Workshop: a gallery, a card maker, a deck builder, a balance lab and the list of mods."""
