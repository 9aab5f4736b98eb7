Expert=None
