"""Mods with accented file names, unusual pictures and faults that no reader foresaw."""

import base64
import io
import os
import struct
import sys
import zipfile
from unicodedata import normalize

import pytest
from PIL import Image

from game.logic.content import ContentError
from game.storage import mod_files, mod_loading
from game.storage.authoring import save_into
from game.storage.mod_sharing import install
from game.storage.mods import installed_content, mods_of
from game.storage.yaml_text import deck_text
from tests.mods import add_mod, modded, picture, zipped

CARD = "cards: {imp: {type: minion, defence: 1, art: %s}}"


def unmarked_zip(path, files, encoding):
    """With names in that encoding, and no flag to say which it is."""

    class Unmarked(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits

    return zipped(path, {Unmarked(name): data for name, data in files.items()})


@pytest.mark.parametrize(
    ("name", "form", "encoding"),
    [
        ("piñata", "NFD", "utf-8"),
        ("piñata", "NFC", "utf-8"),
        ("火龙", "NFC", "utf-8"),
        ("piñata", "NFC", "cp437"),
        ("größe", "NFC", "cp437"),
        ("ведьма", "NFC", "cp866"),
    ],
)
def test_a_zip_finds_its_accented_files_whichever_system_made_it(home, tmp_path, name, form, encoding):
    spelt = normalize(form, name)
    files = {
        f"{spelt}/cards.yaml": CARD % f"{name}.png",
        f"{spelt}/{spelt}.png": picture(),
        f"{spelt}/decks/{spelt}.txt": "4 Imp",
        f"__MACOSX/{spelt}/._{spelt}.png": b"\0\5",
    }
    added = install(mods_of(home), unmarked_zip(tmp_path / "sent.zip", files, encoding)).mod
    assert (added.id, added.problems) == (name, ())
    assert installed_content(home).decks[f"{name}:{name}"].name == name


def test_a_folder_from_macos_finds_its_accented_files(home):
    files = {"cards.yaml": CARD % "fée.png", normalize("NFD", "fée.png"): picture()}
    add_mod(home, normalize("NFD", "Fée"), files)
    [mod] = mods_of(home).installed
    assert (mod.name, mod.loaded) == ("Fée", True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such names")
def test_file_names_that_are_no_text_can_still_be_shown_and_saved(home):
    add_mod(home, os.fsdecode(b"f\xe9e"), {os.fsdecode(b"decks/f\xe9e.txt"): "4 Banish"})
    assert installed_content(home).decks["f_e:f?e"].name == mods_of(home)["f_e"].file == "f?e"


def test_windows_keeps_a_mod_zipped_if_it_could_not_hold_its_files(home, tmp_path, monkeypatch):
    monkeypatch.setattr(mod_files, "ON_WINDOWS", True)
    files = {"con/cards.yaml": CARD % "aux.png", "con/aux.png": picture()}
    added = install(mods_of(home), zipped(tmp_path / "sent.zip", files)).mod
    assert (added.id, added.path.name, added.loaded) == ("con", "con_.zip", True)


def test_a_deck_called_nul_is_saved_under_a_name_that_windows_accepts(home):
    mods = mods_of(home)
    folder = mods.create("Pets", examples=False).path
    for count in (4, 5):
        save_into(mods, "pets", {"decks/nul.yaml": deck_text("Nul", "sorcery", {"banish": count})})
    assert [file.name for file in (folder / "decks").iterdir()] == ["nul_.yaml"]
    assert mods.content.decks["pets:nul_"].counts == {"banish": 5}


def saved(image, kind="PNG", **how):
    data = io.BytesIO()
    image.save(data, kind, **how)
    return data.getvalue()


def as_shown(tmp_path, data):
    content = modded(tmp_path, {"cards.yaml": CARD % "a.png", "a.png": data})
    kept = base64.b64decode(content.families["mod:imp"].traits["art"].data)
    return Image.open(io.BytesIO(kept)).convert("RGBA")


def plain(mode, colour):
    return Image.new(mode, (40, 20), colour)


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (saved(plain("I;16", 0x6000)), (96, 96, 96, 255)),
        (saved(plain("I;16", 0x00F0)), (0, 0, 0, 255)),
        (saved(plain("I;16", 0x6000), transparency=0x6000), (96, 96, 96, 0)),
        (saved(plain("I;16", 0x6000), transparency=0x60), (96, 96, 96, 255)),
        (saved(plain("LA", (96, 128))), (96, 96, 96, 128)),
        (saved(plain("1", 0)), (0, 0, 0, 255)),
        (saved(plain("P", (200, 0, 0)), transparency=b"\x80"), (200, 0, 0, 128)),
        (saved(plain("CMYK", (0, 255, 255, 0)), "JPEG"), (255, 0, 0, 255)),
        (saved(plain("RGB", "red"), "JPEG", progressive=True), (255, 0, 0, 255)),
        (saved(plain("RGB", "red"), save_all=True, append_images=[plain("RGB", "blue")]), (255, 0, 0, 255)),
    ],
    ids=range(10),
)
def test_a_picture_keeps_its_colour_however_it_is_stored(tmp_path, data, colour):
    assert as_shown(tmp_path, data).getpixel((5, 5)) == pytest.approx(colour, abs=3)


def exif(*tags):
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + b"".join(tags) + bytes(4)


ON_ITS_SIDE = struct.pack("<HHII", 0x112, 3, 1, 6)
RESOLUTION_AS_TEXT = struct.pack("<HHI4s", 0x11A, 2, 3, b"72")


@pytest.mark.parametrize(
    ("tags", "size"),
    [
        (exif(ON_ITS_SIDE), (20, 40)),
        (exif(ON_ITS_SIDE, RESOLUTION_AS_TEXT), (20, 40)),
        (exif(struct.pack("<HHI4s", 0x112, 2, 3, b"up")), (40, 20)),
        (b"Exif\0\0nonsense", (40, 20)),
    ],
)
def test_a_photo_is_shown_upright_whatever_else_its_tags_hold(tmp_path, tags, size):
    assert as_shown(tmp_path, saved(plain("RGB", "red"), "JPEG", exif=tags)).size == size


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_half_a_picture_is_named(tmp_path, kind):
    data = saved(Image.linear_gradient("L"), kind)
    with pytest.raises(ContentError, match=r'"a\.png" is not a whole PNG or JPEG'):
        as_shown(tmp_path, data[: len(data) // 2])


@pytest.mark.parametrize(
    "failure", [struct.error("odd"), MemoryError(), RecursionError(), KeyError("\udce9")]
)
@pytest.mark.parametrize(("module", "step"), [(mod_files, "read_layer"), (mod_loading, "merged")])
def test_a_mod_is_skipped_and_named_whatever_reading_it_raises(home, monkeypatch, module, step, failure):
    real = getattr(module, step)

    def failing(*arguments):
        if any(getattr(each, "id", each) == "bad" for each in arguments[1:]):
            raise failure
        return real(*arguments)

    monkeypatch.setattr(module, step, failing)
    for mod in ("bad", "good"):
        add_mod(home, mod, CARD % "👺")
    assert [card for card in installed_content(home).families if ":" in card] == ["good:imp"]
    [notice] = home.take_notices()
    assert notice.startswith('The mod "Bad" is skipped: bad:1: this could not be read')


MANY = range(400)


@pytest.mark.parametrize(
    "files",
    [
        {"cards.yaml": "".join(f"imp{n}: {{}}\n" for n in MANY)},
        {"cards.yaml": "cards:\n  imp:\n" + "".join(f"    key{n}: 1\n" for n in MANY)},
        {"cards.yaml": "presets:\n  uno:\n" + "".join(f"    mix{n}: {{stacking: 9}}\n" for n in MANY)},
        {"cards.yaml": "change:\n" + "".join(f"  imp{n}: {{cost: 1}}\n" for n in MANY)},
        {f"{n}.yaml": "[" for n in MANY},
        {f"decks/{n}.txt": "2 Ump" for n in MANY},
        {f"decks/{n}.yaml": "{game: uno, cards: {ump: 1}}" for n in MANY},
        {f"decks/{n}.yaml": "based_on: nothing" for n in MANY},
    ],
    ids=range(8),
)
def test_mistakes_stop_at_a_hundred(tmp_path, files):
    with pytest.raises(ContentError) as error:
        modded(tmp_path, files)
    *mistakes, last = str(error.value).splitlines()
    assert len(mistakes) == 100 and last.startswith("There may be more")
