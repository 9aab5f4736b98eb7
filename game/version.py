"""Which Cardcade this is."""


def version() -> str:
    from importlib import metadata  # slow to import, and seldom wanted

    try:
        return metadata.version("cardcade")
    except metadata.PackageNotFoundError:
        return "(a checkout that is not installed)"
