"""Starting a game that can be interrupted."""

import signal


def heed_ctrl_c():
    """Tests run as a background job would pass on to the game that Ctrl-C is to be ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
