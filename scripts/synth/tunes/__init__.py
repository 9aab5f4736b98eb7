"""The score of each room's looping music, written in the text that `notation` describes."""

from synth.tunes import arena, beach, classroom, diner, hall, palace, parlour, rooftop, teahouse

# All sit below the bolder effects, so that equal volume settings already give a fair balance.
TUNES = {
    room.__name__.rpartition(".")[2]: room.tune()
    for room in (arena, beach, classroom, diner, hall, palace, parlour, rooftop, teahouse)
}
