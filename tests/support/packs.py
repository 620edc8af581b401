"""Small packs, and the sounds and archives that go with them."""

import zipfile
from dataclasses import replace

from rig.voice import gcin_syllable, in_a_room, quiet
from tutor.audio.files import read_audio
from tutor.files.paths import LESSONS
from tutor.packs.folder import blank_pack, read_pack, write_pack
from tutor.packs.library import available_packs, is_bundled
from tutor.packs.model import Item, Lesson, Pack


def pack_of(folder, *items, lang="zh", title="Week 3"):
    return with_items(blank_pack(folder, title, lang), *items)


def with_items(pack, *items):
    return write_pack(replace(pack, lessons=(Lesson("Words", items=items),)))


def said(zhuyin, speaker="5"):
    """A real syllable, as a take: with quiet before and after."""
    return in_a_room(quiet(0.4), gcin_syllable(zhuyin, speaker), quiet(0.4))


def english_reading(index=0):
    """The text of a bundled drill, and a synthetic voice reading it."""
    pack = read_pack(LESSONS / "english-drills")
    item = pack.items[index]
    return item.text, read_audio(pack.path(item.recordings[0].file))


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def week(folder, texts, **changes):
    """A pack in a folder, with an item for each word of `texts`. All have the same id and title."""
    pack = Pack("Week 3", "zh", "week-3", lessons=(Lesson("Words", items=tuple(map(Item, texts.split()))),))
    return write_pack(replace(pack, **changes), folder).folder


def in_library():
    """The texts of each pack that is not built in."""
    return [" ".join(pack.texts) for pack in available_packs() if not is_bundled(pack)]
