"""The menu.

Loading the games takes about as long as opening the window, so the first frame is painted from the sheet that
the last run left in the cache. `doors`, which imports everything else, is loaded straight after that frame.
"""
