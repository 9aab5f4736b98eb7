"""`python -m game` is the `cardcade` command."""

from multiprocessing import freeze_support

from game.cli import main

if __name__ == "__main__":
    freeze_support()  # a frozen build starts its worker by running itself again
    main()
