"""Writing mods for tests."""

import io
import zipfile

from PIL import Image

from game.logic.content import load_content, shipped_content


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def add_mod(home, mod, files):
    """A text stands for a lone cards.yaml."""
    return write(home.folder / "mods" / mod, {"cards.yaml": files} if isinstance(files, str) else files)


def modded(folder, files):
    return load_content(write(folder / "mod", files), shipped_content(), mod="mod")


def zipped(path, files, packing=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", packing) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def picture(size=(60, 80), kind="PNG", colour="teal", mode="RGB"):
    data = io.BytesIO()
    Image.new(mode, size, colour).save(data, kind)
    return data.getvalue()


def many_games(count):
    """With the longest names and blurbs there can be, and a deal of an hour."""
    about = "Grandmother wrote these rules on a napkin. " * 5
    game = "{{name: Aunt Wilhelmina Wednesdays {:03}, about: {}, based_on: president, minutes: 60}}".format
    return "games:\n" + "".join(f"  game_{at}: {game(at, about[:200])}\n" for at in range(count))
